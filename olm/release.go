package olm

import (
	"slices"

	"github.com/blang/semver/v4"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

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
	// Prohibited says that it has the property olm.deprecated, with which OLM never selects it.
	Prohibited bool
	// MaxOpenShiftVersion is the last platform minor that the release runs on, if it names one.
	MaxOpenShiftVersion string

	// others are the properties that the fields do not hold. Another release's constraint may ask for any.
	others []property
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

// Accepts reports whether other meets all that r requires of other's package, by its name or by an API that it has in some version.
func (r *Release) Accepts(other *Release) bool {
	return !slices.ContainsFunc(r.Requires, func(q Requirement) bool {
		// Some other package may meet a constraint that does not insist on this one.
		if q.Constraint != nil {
			return q.RulesOut(other)
		}
		return q.Concerns(other) && !q.MetBy(other)
	})
}

func (r *Release) provide(api schema.GroupVersionKind) {
	if !slices.Contains(r.Provides, api) {
		r.Provides = append(r.Provides, api)
	}
}

func (r *Release) require(q Requirement) {
	if !slices.ContainsFunc(r.Requires, q.equal) {
		r.Requires = append(r.Requires, q)
	}
}
