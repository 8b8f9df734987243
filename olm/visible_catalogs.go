package olm

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/types"
)

// excludeGlobalAnnotation on an OperatorGroup keeps the global catalogs out of its namespace's resolution.
const excludeGlobalAnnotation = "olm.operatorframework.io/exclude-global-namespace-resolution"

// GlobalNamespace returns the one whose catalogs all namespaces see, or nothing if that cannot be told. It is a flag of OLM's,
// which shows only in what OLM reports to Subscriptions. Until it has, one that names another namespace's catalog is the best sign.
func (s *Snapshot) GlobalNamespace() (named string) {
	for _, ns := range s.sorted {
		for _, sub := range ns.Subscriptions {
			if sub.GlobalNamespace != "" {
				return sub.GlobalNamespace
			}
			if sub.Catalog.Namespace != ns.Name {
				named = cmp.Or(named, sub.Catalog.Namespace)
			}
		}
	}
	return named
}

// VisibleCatalogs returns those that OLM takes a namespace's dependencies from, best first:
// by priority, then its own before the global ones, and then by name.
func (s *Snapshot) VisibleCatalogs(ns *Namespace) (names []types.NamespacedName) {
	namespaces := []string{ns.Name}
	if !slices.ContainsFunc(ns.Groups, func(g *OperatorGroup) bool { return g.Annotations[excludeGlobalAnnotation] == "true" }) {
		namespaces = slices.Compact(append(namespaces, s.GlobalNamespace()))
	}
	for _, namespace := range namespaces {
		var here []string
		for _, source := range s.Namespace(namespace).Catalogs {
			here = append(here, source.Name)
		}
		// A dump may lack the CatalogSources that its Subscriptions name.
		for _, sub := range ns.Subscriptions {
			if sub.Catalog.Namespace == namespace {
				here = append(here, sub.Catalog.Name)
			}
		}
		slices.Sort(here)
		for _, name := range slices.Compact(here) {
			names = append(names, types.NamespacedName{Namespace: namespace, Name: name})
		}
	}
	priority := func(name types.NamespacedName) int { return cmp.Or(s.CatalogSource(name), &CatalogSource{}).Priority }
	slices.SortStableFunc(names, func(a, b types.NamespacedName) int { return cmp.Compare(priority(b), priority(a)) })
	return names
}
