package olm

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Graph maps each package to those that it depends on directly.
type Graph map[string][]string

// NewGraph finds, among releases, which package needs which, by name or through an API.
func NewGraph(releases []*Release) Graph {
	g, byPackage, byAPI := Graph{}, map[string][]*Release{}, map[schema.GroupKind][]*Release{}
	if !slices.ContainsFunc(releases, func(r *Release) bool { return len(r.Requires) > 0 }) {
		return g
	}
	for _, r := range releases {
		byPackage[r.Package] = append(byPackage[r.Package], r)
		for _, api := range r.Provides {
			byAPI[api.GroupKind()] = append(byAPI[api.GroupKind()], r)
		}
	}
	for _, r := range releases {
		for _, q := range r.Requires {
			concerned := byPackage[q.Package]
			if q.Package == "" {
				concerned = byAPI[q.API.GroupKind()]
			}
			for _, other := range concerned {
				if other.Package != r.Package {
					g.Add(r.Package, other.Package)
				}
			}
		}
	}
	return g
}

// Add records that parent depends on a package.
func (g Graph) Add(parent, dependency string) {
	if i, found := slices.BinarySearch(g[parent], dependency); !found && dependency != "" {
		g[parent] = slices.Insert(g[parent], i, dependency)
	}
}

// Dependencies returns all that a package depends on, nearest first. What a
// package that stop accepts depends on is not followed, and that package is left out.
func (g Graph) Dependencies(pkg string, stop func(string) bool) []string {
	found := []string{pkg}
	for i := 0; i < len(found); i++ {
		for _, next := range g[found[i]] {
			if !slices.Contains(found, next) && !stop(next) {
				found = append(found, next)
			}
		}
	}
	return found[1:]
}

// PinnedBy returns a release among others that would lose something it requires if next replaced its package's release there.
func PinnedBy(next *Release, others []*Release) *Release {
	replaced := filter(others, func(r *Release) bool { return r.Package == next.Package })
	return find(others, func(other *Release) bool {
		return other.Package != next.Package && slices.ContainsFunc(other.Requires, func(q Requirement) bool {
			lost := !q.MetBy(next) && (q.Package != "" || !next.APIsUnknown)
			return !q.Alternative && slices.ContainsFunc(replaced, q.MetBy) && lost && !metBeside(q, next, others)
		})
	})
}

// Unmet returns a requirement of next that the others do not meet and that no new package from the catalog would.
func (c *Catalog) Unmet(next *Release, others []*Release) (Requirement, bool) {
	isNew := func(e *Entry) bool {
		return !slices.ContainsFunc(others, func(r *Release) bool { return r.Package == e.Package })
	}
	for _, q := range next.Requires {
		if !q.Alternative && !q.MetBy(next) && !metBeside(q, next, others) && !slices.ContainsFunc(c.Meeting(q), isNew) {
			return q, true
		}
	}
	return Requirement{}, false
}

// Fits reports whether next can join the others without any of them moving. If so, OLM is sure to offer it or a better hop.
func (c *Catalog) Fits(next *Release, others []*Release) bool {
	_, unmet := c.Unmet(next, others)
	return !unmet && PinnedBy(next, others) == nil
}

// metBeside reports whether one of the others, not of next's package, meets q.
func metBeside(q Requirement, next *Release, others []*Release) bool {
	return slices.ContainsFunc(others, func(r *Release) bool { return r.Package != next.Package && q.MetBy(r) })
}
