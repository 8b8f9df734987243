package olm

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// PropertiesAnnotation holds, on a CSV, what the resolver knows about it.
const PropertiesAnnotation = "operatorframework.io/properties"

// Release is one version of a package as the resolver sees it, whether it is
// installed, in a plan or in a catalog. Names are never parsed: they need not hold a version.
type Release struct {
	CSV      string
	Package  string
	Version  semver.Version
	Provides []schema.GroupVersionKind
	Requires []Requirement
	// APIsUnknown says that nothing can be told from an API's absence in Provides.
	APIsUnknown bool
	// MaxOpenShiftVersion is the last platform minor that the release runs on, if it names one.
	MaxOpenShiftVersion string
}

func (r *Release) String() string {
	if r.Package == "" || r.Version.Equals(semver.Version{}) {
		return r.CSV
	}
	return r.Package + " " + r.Version.String()
}

// Needs reports whether r requires other's package or one of its APIs, at whatever version.
func (r *Release) Needs(other *Release) bool {
	return r.Package != other.Package && slices.ContainsFunc(r.Requires, func(q Requirement) bool { return q.Concerns(other) })
}

// Accepts reports whether other meets all that r requires of other's package.
func (r *Release) Accepts(other *Release) bool {
	return !slices.ContainsFunc(r.Requires, func(q Requirement) bool {
		return !q.Alternative && q.Concerns(other) && !q.MetBy(other)
	})
}

// Requirement is a dependency on a range of a package, or else on an API.
type Requirement struct {
	Package string
	Range   string
	API     schema.GroupVersionKind
	// Alternative marks one branch of an "any" constraint, which need not be met itself.
	Alternative bool
}

func (q Requirement) String() string {
	if q.Package != "" {
		return q.Package + " " + q.Range
	}
	return q.API.Kind + " (" + q.API.GroupVersion().String() + ")"
}

// Concerns reports whether the requirement is about r's package, be it met or not.
func (q Requirement) Concerns(r *Release) bool {
	if q.Package != "" {
		return q.Package == r.Package
	}
	return slices.ContainsFunc(r.Provides, func(api schema.GroupVersionKind) bool { return api.GroupKind() == q.API.GroupKind() })
}

// MetBy reports whether r satisfies the requirement, by OLM's own comparison.
func (q Requirement) MetBy(r *Release) bool {
	if q.Package == "" {
		return slices.Contains(r.Provides, q.API)
	}
	if q.Package != r.Package || q.Range == "" {
		return false
	}
	includes, err := semver.ParseRange(q.Range)
	return err == nil && includes(r.Version)
}

type property struct {
	Type  string          `json:"type"`
	Value json.RawMessage `json:"value"`
}

type propertyList struct {
	Properties []property `json:"properties"`
}

// propertyValue is the union of the shapes that packages, APIs and constraints take.
type propertyValue struct {
	PackageName  string `json:"packageName,omitempty"`
	VersionRange string `json:"versionRange,omitempty"`
	Version      string `json:"version,omitempty"`
	Group        string `json:"group,omitempty"`
	Kind         string `json:"kind,omitempty"`

	Package     *propertyValue  `json:"package,omitempty"`
	GVK         *propertyValue  `json:"gvk,omitempty"`
	All         *propertyValue  `json:"all,omitempty"`
	Any         *propertyValue  `json:"any,omitempty"`
	Constraints []propertyValue `json:"constraints,omitempty"`
}

func (v *propertyValue) api() schema.GroupVersionKind {
	return schema.GroupVersionKind{Group: v.Group, Version: v.Version, Kind: v.Kind}
}

// addProperties takes in a property list. What does not parse is left out: a
// release with no package is nobody's member or dependency, so it is never approved.
func (r *Release) addProperties(text string) {
	var list propertyList
	_ = json.Unmarshal([]byte(text), &list)
	for _, p := range list.Properties {
		r.addProperty(p.Type, p.Value)
	}
}

func (r *Release) addProperty(kind string, raw []byte) {
	var v propertyValue
	switch kind {
	case "olm.maxOpenShiftVersion":
		// One that is empty or repeated is kept in a form that does not parse, since OLM blocks the platform's upgrade for those.
		r.MaxOpenShiftVersion = strings.TrimPrefix(r.MaxOpenShiftVersion+" and "+cmp.Or(strings.Trim(string(raw), `"`), `""`), " and ")
	case "olm.package":
		if json.Unmarshal(raw, &v) == nil {
			r.Package = v.PackageName
			if version, err := semver.ParseTolerant(v.Version); err == nil {
				r.Version = version
			}
		}
	case "olm.gvk":
		if json.Unmarshal(raw, &v) == nil {
			r.provide(v.api())
		}
	case "olm.package.required", "olm.gvk.required", "olm.constraint":
		if json.Unmarshal(raw, &v) == nil {
			r.constrain(&v, false)
		}
	}
}

func (r *Release) constrain(v *propertyValue, alternative bool) {
	if v == nil {
		return
	}
	if v.PackageName != "" {
		r.require(Requirement{Package: v.PackageName, Range: v.VersionRange, Alternative: alternative})
	} else if v.Kind != "" {
		r.require(Requirement{API: v.api(), Alternative: alternative})
	}
	r.constrain(v.Package, alternative)
	r.constrain(v.GVK, alternative)
	r.constrain(v.All, alternative)
	r.constrain(v.Any, true)
	for i := range v.Constraints {
		r.constrain(&v.Constraints[i], alternative)
	}
}

func (r *Release) provide(api schema.GroupVersionKind) {
	if !slices.Contains(r.Provides, api) {
		r.Provides = append(r.Provides, api)
	}
}

func (r *Release) require(q Requirement) {
	if !slices.Contains(r.Requires, q) {
		r.Requires = append(r.Requires, q)
	}
}
