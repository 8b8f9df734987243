package judge

import (
	"fmt"
	"math"
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const holdLabel = "olmwave.io/hold"

// State is the cluster at one revision: the last change of each object that exists.
type State map[string]Change

// Now returns the latest state.
func (h History) Now() State { return h.at(math.MaxInt64) }

func (h History) at(revision int64) State {
	state := State{}
	for _, change := range h {
		if change.Revision <= revision {
			state.apply(change)
		}
	}
	return state
}

func (s State) apply(change Change) {
	if s[change.Key] = change; change.Object == nil {
		delete(s, change.Key)
	}
}

// in returns a namespace's objects of one kind.
func in[T metav1.Object](s State, namespace string) (objects []T) {
	for _, change := range s {
		if object, ok := change.Object.(T); ok && object.GetNamespace() == namespace {
			objects = append(objects, object)
		}
	}
	return objects
}

// Shortfall says why an operator is not where its round must leave it, or nothing.
func (s State) Shortfall(o Operator) string {
	found := false
	for _, csv := range in[*v1alpha1.ClusterServiceVersion](s, o.Namespace) {
		switch pkg, _ := release(csv.Name); {
		case pkg != o.Package:
		case csv.Name != o.CSV():
			return fmt.Sprintf("%s is installed, not just %s", csv.Name, o.CSV())
		case csv.Status.Phase != v1alpha1.CSVPhaseSucceeded:
			return fmt.Sprintf("%s is %s", csv.Name, csv.Status.Phase)
		default:
			found = true
		}
	}
	claims := func(sub *v1alpha1.Subscription) bool { return sub.Status.InstalledCSV == o.CSV() }
	if !found || !slices.ContainsFunc(in[*v1alpha1.Subscription](s, o.Namespace), claims) {
		return o.CSV() + " is not installed"
	}
	return ""
}

// Unfinished returns what keeps a round from having finished cleanly.
func (s State) Unfinished(round Round) (violations []Violation) {
	for _, o := range round.Operators {
		if why := s.Shortfall(o); why != "" {
			violations = append(violations, Violation{Unfinished, why})
		}
	}
	for key, change := range s {
		if change.Object.GetLabels()[holdLabel] != "" {
			violations = append(violations, Violation{LeftoverHold, key + " is still there"})
		}
	}
	return violations
}

// staleness says why a plan must not be approved in this state, whoever's turn it is, or nothing.
func (s State) staleness(plan *v1alpha1.InstallPlan) string {
	if plan.Status.Phase != v1alpha1.InstallPlanPhaseRequiresApproval {
		return "it did not ask for approval"
	}
	for _, other := range in[*v1alpha1.InstallPlan](s, plan.Namespace) {
		if other.Status.Phase != "" && other.Spec.Generation > plan.Spec.Generation {
			return other.Name + " superseded it"
		}
	}
	subs := in[*v1alpha1.Subscription](s, plan.Namespace)
	if !slices.ContainsFunc(subs, func(sub *v1alpha1.Subscription) bool {
		return sub.Status.InstallPlanRef != nil && sub.Status.InstallPlanRef.UID == plan.UID
	}) {
		return "no Subscription referred to it"
	}
	for _, csv := range plan.Spec.ClusterServiceVersionNames {
		if !slices.ContainsFunc(subs, func(sub *v1alpha1.Subscription) bool {
			return sub.Status.CurrentCSV == csv && sub.Status.InstalledCSV != csv
		}) {
			return "no Subscription waited for " + csv
		}
	}
	csvs := in[*v1alpha1.ClusterServiceVersion](s, plan.Namespace)
	for _, csv := range csvs {
		if slices.ContainsFunc(csvs, func(old *v1alpha1.ClusterServiceVersion) bool { return old.Name == csv.Spec.Replaces }) {
			return csv.Name + " was still replacing its predecessor"
		}
	}
	return ""
}
