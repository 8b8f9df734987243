package olm

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Snapshot is OLM's state at one moment. It is never changed once made.
type Snapshot struct {
	namespaces map[string]*Namespace
	sorted     []*Namespace
	unknown    []*Kind
	// gathered, if it is set, holds the only namespaces whose Deployments are known.
	gathered sets.Set[string]
	activity time.Time
}

// NewSnapshot arranges objects, given in any order, by namespace. Of the
// unknown kinds nothing could be read, which is not the same as there being none.
func NewSnapshot(objects []Object, unknown ...*Kind) *Snapshot {
	s := &Snapshot{namespaces: map[string]*Namespace{}, unknown: unknown}
	for _, object := range objects {
		ns := s.namespaces[object.GetNamespace()]
		if ns == nil {
			ns = &Namespace{Name: object.GetNamespace()}
			s.namespaces[ns.Name] = ns
		}
		object.addTo(ns)
	}
	s.sorted = slices.SortedFunc(maps.Values(s.namespaces), func(a, b *Namespace) int { return strings.Compare(a.Name, b.Name) })
	for _, ns := range s.sorted {
		ns.arrange()
		for _, sub := range ns.Subscriptions {
			if sub.LastUpdated.After(s.activity) {
				s.activity = sub.LastUpdated
			}
		}
	}
	return s
}

// LastActivity returns when OLM, by its own clock, last wrote to any Subscription.
func (s *Snapshot) LastActivity() time.Time { return s.activity }

// Knows reports whether the snapshot holds all objects of a kind, so that one that is not in it does not exist.
func (s *Snapshot) Knows(kind *Kind) bool { return !slices.Contains(s.unknown, kind) }

// KnowsDeployments reports whether the snapshot holds all the Deployments of a namespace.
func (s *Snapshot) KnowsDeployments(namespace string) bool {
	return s.Knows(Deployments) && (s.gathered == nil || s.gathered.Has(namespace))
}

// WithDeploymentsOf returns a snapshot that knows the Deployments of some namespaces alone, as a must-gather does.
func (s *Snapshot) WithDeploymentsOf(namespaces sets.Set[string]) *Snapshot {
	partial := *s
	partial.gathered = namespaces
	return &partial
}

// Namespace returns a namespace's objects. One that has none is empty, not nil.
func (s *Snapshot) Namespace(name string) *Namespace {
	if ns := s.namespaces[name]; ns != nil {
		return ns
	}
	return &Namespace{Name: name}
}

// Namespaces returns every namespace that has objects, by name.
func (s *Snapshot) Namespaces() []*Namespace { return s.sorted }

// Holds returns the holds of all namespaces.
func (s *Snapshot) Holds() (holds []*CSV) {
	for _, ns := range s.sorted {
		holds = append(holds, ns.Holds...)
	}
	return holds
}

// CatalogSource returns a CatalogSource, or nil.
func (s *Snapshot) CatalogSource(name types.NamespacedName) *CatalogSource {
	return named(s.Namespace(name.Namespace).Catalogs, name.Name)
}

// CatalogNames yields the name of every CatalogSource.
func (s *Snapshot) CatalogNames(yield func(types.NamespacedName) bool) {
	for _, ns := range s.sorted {
		for _, source := range ns.Catalogs {
			if !yield(types.NamespacedName{Namespace: ns.Name, Name: source.Name}) {
				return
			}
		}
	}
}

func (ns *Namespace) arrange() {
	sortByName(ns.Subscriptions)
	sortByName(ns.CSVs)
	sortByName(ns.Holds)
	sortByName(ns.Groups)
	sortByName(ns.Conditions)
	sortByName(ns.Catalogs)
	sortByName(ns.Deployments)
	slices.SortFunc(ns.Plans, func(a, b *Plan) int {
		return cmp.Or(cmp.Compare(a.Number, b.Number), strings.Compare(a.Name, b.Name))
	})
	for i, csv := range ns.CSVs {
		if csv.Package == "" {
			inferred := *csv
			inferred.Package = ns.inferPackage(csv)
			ns.CSVs[i] = &inferred
		}
	}
}

// inferPackage finds the package of a CSV that lacks properties, through the
// Subscription that claims it or its successor.
func (ns *Namespace) inferPackage(csv *CSV) string {
	names := []string{csv.Name}
	if next := ns.CSVs.Successor(csv); next != nil {
		names = append(names, next.Name)
	}
	for _, sub := range ns.Subscriptions {
		if slices.Contains(names, sub.InstalledCSV) || slices.Contains(names, sub.CurrentCSV) {
			return sub.Package
		}
	}
	return ""
}

func sortByName[T metav1.Object](objects []T) {
	slices.SortFunc(objects, func(a, b T) int { return strings.Compare(a.GetName(), b.GetName()) })
}

// named finds an object in a list that is sorted by name.
func named[T metav1.Object](sorted []T, name string) (found T) {
	if i, ok := slices.BinarySearchFunc(sorted, name, func(o T, name string) int { return strings.Compare(o.GetName(), name) }); ok {
		found = sorted[i]
	}
	return found
}

func find[T any](items []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i]
	}
	return nil
}

func filter[T any](items []*T, match func(*T) bool) (matches []*T) {
	for _, item := range items {
		if match(item) {
			matches = append(matches, item)
		}
	}
	return matches
}
