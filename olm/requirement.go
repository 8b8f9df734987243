package olm

import (
	"slices"
	"sync"

	"github.com/blang/semver/v4"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Requirement asks that some release in the namespace be in a range of a package, or provide an API, or else meet a constraint.
type Requirement struct {
	Package    string
	Range      string
	API        schema.GroupVersionKind
	Constraint *Constraint

	// wrapped is set if an olm.constraint holds it, be it only a package or an API.
	wrapped bool
}

func (q Requirement) String() string {
	switch {
	case q.Constraint != nil:
		return q.Constraint.words
	case q.Package != "":
		return q.Package + " " + q.Range
	}
	return q.API.Kind + " (" + q.API.GroupVersion().String() + ")"
}

func (q Requirement) equal(other Requirement) bool {
	if q.Constraint != nil && other.Constraint != nil {
		return q.Constraint.words == other.Constraint.words
	}
	return q == other
}

// MetBy reports whether r satisfies the requirement, by OLM's own comparison.
func (q Requirement) MetBy(r *Release) bool {
	switch {
	case q.Constraint != nil:
		return q.Constraint.metBy(r)
	case q.Package != "":
		return q.Package == r.Package && inRange(q.Range, r.Version)
	}
	return slices.Contains(r.Provides, q.API)
}

// Concerns reports whether the requirement is about r's package, be it met or not.
func (q Requirement) Concerns(r *Release) bool {
	switch {
	case q.Constraint != nil:
		return q.Constraint.concerns(r)
	case q.Package != "":
		return q.Package == r.Package
	}
	return slices.ContainsFunc(r.Provides, func(api schema.GroupVersionKind) bool { return api.GroupKind() == q.API.GroupKind() })
}

// OnlyPackage returns the one package that can meet the requirement, or nothing if others might.
func (q Requirement) OnlyPackage() string {
	if q.Constraint != nil {
		return q.Constraint.onlyPackage
	}
	return q.Package
}

// RulesOut reports whether the requirement cannot be met while r is installed. A namespace has one release of each package.
func (q Requirement) RulesOut(r *Release) bool {
	return r.Package != "" && q.OnlyPackage() == r.Package && !q.MetBy(r)
}

// Packages returns those that the requirement asks for by name.
func (q Requirement) Packages() (names []string) {
	if q.Package != "" {
		return []string{q.Package}
	}
	if q.Constraint != nil {
		for _, part := range q.Constraint.parts {
			names = append(names, part.Packages()...)
		}
	}
	return names
}

// parsedRanges holds a semver.Range by its text, since the same few are asked about again and again.
var parsedRanges sync.Map

// inRange takes a range that is empty or does not parse to include nothing.
func inRange(text string, v semver.Version) bool {
	parsed, known := parsedRanges.Load(text)
	if !known {
		var includes semver.Range
		if text != "" {
			includes, _ = semver.ParseRange(text)
		}
		parsed, _ = parsedRanges.LoadOrStore(text, includes)
	}
	includes := parsed.(semver.Range)
	return includes != nil && includes(v)
}
