package olm

import (
	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Preconditions are what a decision relied on. A write that cannot be undone goes ahead only if the
// API server shows nothing newer. They come in parts, so that many actions can share a large one.
type Preconditions [][]ObservedObjects

// ObservedObjects is a selection of objects and the state in which a decision saw them.
type ObservedObjects struct {
	Resource schema.GroupVersionResource
	// Namespace, Name and Selector select as in a Query.
	Namespace, Name, Selector string
	Seen                      []metav1.Object
}

// Preconditions returns the objects that the Reader itself read, without those of its forks.
func (r *Reader) Preconditions() Preconditions {
	var observed []ObservedObjects
	for request := range r.requests {
		answer := r.wants.Objects[request]
		if answer.State != Known || request.View == nil {
			continue
		}
		s := ObservedObjects{Resource: answer.Resource, Name: request.Name, Selector: request.Selector, Seen: seen(answer.Items)}
		if answer.Namespaced {
			s.Namespace = request.Namespace
		}
		observed = append(observed, s)
	}
	return Preconditions{observed}
}

// Progress returns what shows how far a namespace's operators have come.
func (s *Snapshot) Progress(ns *Namespace) Preconditions {
	observed := []ObservedObjects{
		Subscriptions.observed(ns.Name, seen(ns.Subscriptions)),
		ns.Approvals(),
		CSVs.observed(ns.Name, append(seen(ns.CSVs), seen(ns.Holds)...)),
	}
	catalogs := map[string]bool{}
	for _, sub := range ns.Subscriptions {
		if name := sub.Catalog.Namespace; name != "" && !catalogs[name] {
			catalogs[name] = true
			observed = append(observed, CatalogSources.observed(name, seen(s.Namespace(name).Catalogs)))
		}
	}
	return Preconditions{observed}
}

// Approvals returns what shows which of a namespace's plans have been approved.
func (ns *Namespace) Approvals() ObservedObjects {
	return InstallPlans.observed(ns.Name, seen(ns.Plans))
}

// Permission returns what says whether a namespace's operators may be upgraded.
func (ns *Namespace) Permission() Preconditions {
	groups := OperatorGroups.observed(ns.Name, seen(ns.Groups))
	// A second group could only lift checks, unless the first allows more than the default does.
	if len(ns.Groups) == 1 && ns.Groups[0].Spec.UpgradeStrategy != operatorsv1.UpgradeStrategyUnsafeFailForward {
		groups.Name = ns.Groups[0].Name
	}
	return Preconditions{{groups, OperatorConditions.observed(ns.Name, seen(ns.Conditions))}}
}

// AllSubscriptions returns what shows that no Subscription has appeared or changed anywhere.
func (s *Snapshot) AllSubscriptions() ObservedObjects {
	var all []metav1.Object
	for _, ns := range s.namespaces {
		all = append(all, seen(ns.Subscriptions)...)
	}
	return Subscriptions.observed("", all)
}

func (k *Kind) observed(namespace string, objects []metav1.Object) ObservedObjects {
	return ObservedObjects{Resource: k.Resource(), Namespace: namespace, Selector: k.Selector, Seen: objects}
}

func seen[T metav1.Object](objects []T) []metav1.Object {
	out := make([]metav1.Object, len(objects))
	for i, object := range objects {
		out[i] = object
	}
	return out
}
