package olm

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Graph maps each package to those that it depends on directly.
type Graph map[string][]string

// NewGraph finds, among releases, which package needs which, by name, through an API or through a constraint.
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
			var concerned []*Release
			switch {
			case q.Constraint != nil:
				concerned = filter(releases, q.Concerns)
			case q.Package != "":
				concerned = byPackage[q.Package]
			default:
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

// IsNeeded reports whether any package depends on one.
func (g Graph) IsNeeded(pkg string) bool {
	for _, dependencies := range g {
		if slices.Contains(dependencies, pkg) {
			return true
		}
	}
	return false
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
