package olm

import (
	"errors"
	"fmt"
	"slices"

	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// Preconditions are what a decision relied on. A write that cannot be undone goes ahead only if the
// API server shows nothing newer. They come in parts, so that many actions can share a large one.
type Preconditions [][]ObservedObjects

// Selection selects objects of one resource. Namespace, Name and Selector select as in a Query.
type Selection struct {
	Resource                  schema.GroupVersionResource
	Namespaced                bool
	Namespace, Name, Selector string
}

func (s Selection) String() string {
	text := s.Resource.GroupResource().String()
	if s.Name != "" {
		text += " " + s.Name
	}
	if s.Namespace != "" {
		text += " in " + s.Namespace
	}
	return text
}

// ObservedObjects is a selection of objects and the state in which a decision saw them.
type ObservedObjects struct {
	Selection
	Seen []metav1.Object
	// SpecOnly lets the objects change in ways that leave their generation as it is.
	SpecOnly bool
}

// ErrCacheStale means that the API server shows something other than what a decision saw.
var ErrCacheStale = errors.New("the cache differs from the API server")

// ErrCheckExpired means that a check was too old by the time that its write could be sent.
var ErrCheckExpired = errors.New("the live check took too long to vouch for a write")

// CheckError is why preconditions could not be confirmed: ErrCacheStale, ErrCheckExpired, or a read that failed.
type CheckError struct {
	Selection Selection
	Err       error
}

func (e *CheckError) Error() string { return fmt.Sprintf("checking %s: %v", e.Selection, e.Err) }

func (e *CheckError) Unwrap() error { return e.Err }

// Failed returns the error of a check of the preconditions as a whole. There must be some.
func (p Preconditions) Failed(cause error) error {
	return &CheckError{Selection: slices.Concat(p...)[0].Selection, Err: cause}
}

// Empty reports whether there is nothing to check.
func (p Preconditions) Empty() bool {
	return !slices.ContainsFunc(p, func(part []ObservedObjects) bool { return len(part) > 0 })
}

// SpecOnly returns the preconditions of a decision that relied on nothing but the objects' specs.
func (p Preconditions) SpecOnly() Preconditions {
	all := slices.Concat(p...)
	for i := range all {
		all[i].SpecOnly = true
	}
	return Preconditions{all}
}

// BySelection groups what one read can confirm, in the order of first mention.
func (p Preconditions) BySelection() (groups [][]ObservedObjects) {
	index := map[Selection]int{}
	for _, observed := range slices.Concat(p...) {
		i, known := index[observed.Selection]
		if !known {
			i, groups = len(groups), append(groups, nil)
			index[observed.Selection] = i
		}
		groups[i] = append(groups[i], observed)
	}
	return groups
}

// Preconditions returns the objects that the Reader itself read, without those of its forks.
func (r *Reader) Preconditions() Preconditions {
	var observed []ObservedObjects
	for request := range r.requests {
		answer := r.wants.Objects[request]
		if answer.State != Known || request.View == nil {
			continue
		}
		s := Selection{Resource: answer.Resource, Namespaced: answer.Namespaced, Name: request.Name, Selector: request.Selector}
		if answer.Namespaced {
			s.Namespace = request.Namespace
		}
		observed = append(observed, ObservedObjects{Selection: s, Seen: seen(answer.Items)})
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
	catalogs := map[types.NamespacedName]bool{}
	for _, sub := range ns.Subscriptions {
		if name := sub.Catalog; name.Namespace != "" && name.Name != "" && !catalogs[name] {
			catalogs[name] = true
			observed = append(observed, CatalogSources.observed(name.Namespace, seen(s.Namespace(name.Namespace).Catalogs)).only(name.Name))
		}
	}
	return Preconditions{observed}
}

// Approvals returns what shows which of a namespace's plans have been approved.
func (ns *Namespace) Approvals() ObservedObjects {
	return InstallPlans.observed(ns.Name, seen(ns.Plans))
}

// Steering returns what shows which holds a namespace has.
func (ns *Namespace) Steering() ObservedObjects {
	holds := CSVs.observed(ns.Name, seen(ns.Holds))
	holds.Selector = HoldLabel
	return holds
}

// maxReadByName is where one list gets cheaper than a get of each object.
const maxReadByName = 4

// Permission returns what says whether a namespace's operators may be upgraded.
func (ns *Namespace) Permission() Preconditions {
	groups := OperatorGroups.observed(ns.Name, seen(ns.Groups))
	// A second group could only lift checks, unless the first allows more than the default does.
	if len(ns.Groups) == 1 && ns.Groups[0].Spec.UpgradeStrategy != operatorsv1.UpgradeStrategyUnsafeFailForward {
		groups = groups.only(ns.Groups[0].Name)
	}
	observed, conditions := []ObservedObjects{groups}, OperatorConditions.observed(ns.Name, seen(ns.Conditions))
	if len(ns.CSVs) > maxReadByName {
		return Preconditions{observed, {conditions}}
	}
	// An OperatorCondition counts only for the CSV of its name, and Progress shows any new CSV.
	for _, csv := range ns.CSVs {
		observed = append(observed, conditions.only(csv.Name))
	}
	return Preconditions{observed}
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
	return ObservedObjects{Selection: Selection{Resource: k.Resource(), Namespaced: true, Namespace: namespace, Selector: k.Selector}, Seen: objects}
}

// only narrows the selection to one name, whether or not that object exists. It is then checked without a list.
func (o ObservedObjects) only(name string) ObservedObjects {
	o.Name, o.Seen = name, slices.DeleteFunc(slices.Clone(o.Seen), func(object metav1.Object) bool { return object.GetName() != name })
	return o
}

func seen[T metav1.Object](objects []T) []metav1.Object {
	out := make([]metav1.Object, len(objects))
	for i, object := range objects {
		out[i] = object
	}
	return out
}
