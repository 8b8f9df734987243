package olm

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/blang/semver/v4"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// PropertiesAnnotation holds, on a CSV, what the resolver knows about it.
const PropertiesAnnotation = "operatorframework.io/properties"

// The types of property that the resolver reads.
const (
	packageProperty         = "olm.package"
	apiProperty             = "olm.gvk"
	labelProperty           = "olm.label"
	requiredPackageProperty = "olm.package.required"
	requiredAPIProperty     = "olm.gvk.required"
	requiredLabelProperty   = "olm.label.required"
	constraintProperty      = "olm.constraint"
	deprecatedProperty      = "olm.deprecated"
)

type property struct {
	Type  string          `json:"type"`
	Value json.RawMessage `json:"value"`
}

type propertyList struct {
	Properties []property `json:"properties"`
}

// propertyValue is the union of the shapes that packages, APIs and labels take.
type propertyValue struct {
	PackageName  string `json:"packageName,omitempty"`
	VersionRange string `json:"versionRange,omitempty"`
	Version      string `json:"version,omitempty"`
	Group        string `json:"group,omitempty"`
	Kind         string `json:"kind,omitempty"`
	Label        string `json:"label,omitempty"`
}

func (v propertyValue) api() schema.GroupVersionKind {
	return schema.GroupVersionKind{Group: v.Group, Version: v.Version, Kind: v.Kind}
}

// addProperties takes in a property list. What does not parse is left out: a
// release with no package is nobody's member or dependency, so it is never approved.
func (r *Release) addProperties(text string) {
	var list propertyList
	_ = json.Unmarshal([]byte(text), &list)
	for _, p := range list.Properties {
		r.addProperty(p)
	}
}

func (r *Release) addProperty(p property) {
	switch p.Type {
	case "olm.bundle.object", "olm.csv.metadata": // they are large, and no catalog serves them to OLM
	case packageProperty, apiProperty, requiredPackageProperty, requiredAPIProperty:
		var v propertyValue
		if json.Unmarshal(p.Value, &v) == nil {
			r.addField(p.Type, v)
		}
	default:
		r.addOther(p)
	}
}

func (r *Release) addField(kind string, v propertyValue) {
	switch kind {
	case packageProperty:
		r.Package = v.PackageName
		if version, err := semver.ParseTolerant(v.Version); err == nil {
			r.Version = version
		}
	case apiProperty:
		r.provide(v.api())
	case requiredPackageProperty:
		r.require(Requirement{Package: v.PackageName, Range: v.VersionRange})
	case requiredAPIProperty:
		r.require(Requirement{API: v.api()})
	}
}

func (r *Release) addOther(p property) {
	r.others = append(r.others, p)
	switch p.Type {
	case "olm.maxOpenShiftVersion":
		// One that is empty or repeated is kept in a form that does not parse, since OLM blocks the platform's upgrade for those.
		r.MaxOpenShiftVersion = strings.TrimPrefix(r.MaxOpenShiftVersion+" and "+cmp.Or(strings.Trim(string(p.Value), `"`), `""`), " and ")
	case deprecatedProperty:
		r.Prohibited = true
	case constraintProperty:
		r.require(parseConstraint(p.Value))
	case requiredLabelProperty:
		var v propertyValue
		if json.Unmarshal(p.Value, &v) == nil {
			r.require(Requirement{Constraint: labelled(v.Label)})
		}
	}
}

// addDependency takes in the older form of a requirement, which a catalog serves beside the properties or in their place.
func (r *Release) addDependency(kind string, value []byte) {
	var v propertyValue
	if json.Unmarshal(value, &v) != nil {
		return
	}
	switch kind {
	case packageProperty:
		r.require(Requirement{Package: v.PackageName, Range: v.Version})
	case apiProperty:
		r.require(Requirement{API: v.api()})
	case labelProperty:
		r.require(Requirement{Constraint: labelled(v.Label)})
	case constraintProperty:
		r.require(parseConstraint(value))
	}
}

// Properties returns the release's properties as its CSV's annotation has them.
func (r *Release) Properties() string { return encode(Fields{"properties": r.celProperties()}) }

// celProperties returns the release's properties as OLM gives them to a CEL rule.
func (r *Release) celProperties() (all []map[string]any) {
	add := func(kind string, value any) { all = append(all, map[string]any{"type": kind, "value": value}) }
	apiValue := func(api schema.GroupVersionKind) map[string]any {
		return map[string]any{"group": api.Group, "version": api.Version, "kind": api.Kind}
	}
	if r.Package != "" {
		add(packageProperty, map[string]any{"packageName": r.Package, "version": r.Version.String()})
	}
	for _, api := range r.Provides {
		add(apiProperty, apiValue(api))
	}
	for _, q := range r.Requires {
		switch {
		case q.wrapped, q.Constraint != nil: // it is among the others
		case q.Package != "":
			add(requiredPackageProperty, map[string]any{"packageName": q.Package, "versionRange": q.Range})
		default:
			add(requiredAPIProperty, apiValue(q.API))
		}
	}
	for _, p := range r.others {
		var value any
		if json.Unmarshal(p.Value, &value) == nil {
			add(p.Type, value)
		}
	}
	return all
}
