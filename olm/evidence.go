package olm

import (
	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Evidence is what a decision relied on. A write that cannot be undone goes ahead only if the
// API server shows nothing newer. It comes in parts, so that many actions can share a large one.
type Evidence [][]Sighting

// Sighting is a selection of objects and the state in which a decision saw them.
type Sighting struct {
	Resource schema.GroupVersionResource
	// Namespace, Name and Selector select as in a Query.
	Namespace, Name, Selector string
	Seen                      []metav1.Object
}

// Evidence returns the objects that the Reader itself read, without those of its forks.
func (r *Reader) Evidence() Evidence {
	var sightings []Sighting
	for request := range r.requests {
		answer := r.wants.Objects[request]
		if answer.State != Known || request.View == nil {
			continue
		}
		s := Sighting{Resource: answer.Resource, Name: request.Name, Selector: request.Selector, Seen: seen(answer.Items)}
		if answer.Namespaced {
			s.Namespace = request.Namespace
		}
		sightings = append(sightings, s)
	}
	return Evidence{sightings}
}

// Progress returns what shows how far a namespace's operators have come.
func (s *Snapshot) Progress(ns *Namespace) Evidence {
	sightings := []Sighting{
		Subscriptions.sighting(ns.Name, seen(ns.Subscriptions)),
		ns.Approvals(),
		CSVs.sighting(ns.Name, append(seen(ns.CSVs), seen(ns.Holds)...)),
	}
	catalogs := map[string]bool{}
	for _, sub := range ns.Subscriptions {
		if name := sub.Catalog.Namespace; name != "" && !catalogs[name] {
			catalogs[name] = true
			sightings = append(sightings, CatalogSources.sighting(name, seen(s.Namespace(name).Catalogs)))
		}
	}
	return Evidence{sightings}
}

// Approvals returns what shows which of a namespace's plans have been approved.
func (ns *Namespace) Approvals() Sighting { return InstallPlans.sighting(ns.Name, seen(ns.Plans)) }

// Permission returns what says whether a namespace's operators may be upgraded.
func (ns *Namespace) Permission() Evidence {
	groups := OperatorGroups.sighting(ns.Name, seen(ns.Groups))
	// A second group could only lift checks, unless the first allows more than the default does.
	if len(ns.Groups) == 1 && ns.Groups[0].Spec.UpgradeStrategy != operatorsv1.UpgradeStrategyUnsafeFailForward {
		groups.Name = ns.Groups[0].Name
	}
	return Evidence{{groups, OperatorConditions.sighting(ns.Name, seen(ns.Conditions))}}
}

// AllSubscriptions returns what shows that no Subscription has appeared or changed anywhere.
func (s *Snapshot) AllSubscriptions() Sighting {
	var all []metav1.Object
	for _, ns := range s.namespaces {
		all = append(all, seen(ns.Subscriptions)...)
	}
	return Subscriptions.sighting("", all)
}

func (k *Kind) sighting(namespace string, objects []metav1.Object) Sighting {
	return Sighting{Resource: k.Resource(), Namespace: namespace, Selector: k.Selector, Seen: objects}
}

func seen[T metav1.Object](objects []T) []metav1.Object {
	out := make([]metav1.Object, len(objects))
	for i, object := range objects {
		out[i] = object
	}
	return out
}
