package simulation

import (
	"slices"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/orchestrator/simulation/apiserver"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// parentDelays are how long a parent's new version may take to get to its children. The last is longer than the daemon's own waits.
var parentDelays = []time.Duration{time.Second, 40 * time.Second, 12 * time.Minute}

// subscribe creates an operator's Subscription as it is in Git, or as its parent makes it.
func (r *run) subscribe(o *Operator) {
	sub := o.subscription()
	if o.Parent != "" && !o.Declared {
		owner := r.subscription(r.named(o.Parent))
		if owner == nil {
			return
		}
		sub.OwnerReferences = ownedBy(owner)
	}
	r.server.Create(sub)
}

func ownedBy(parent *operators.Subscription) []metav1.OwnerReference {
	return []metav1.OwnerReference{{APIVersion: operators.SubscriptionCRDAPIVersion, Kind: operators.SubscriptionKind, Name: parent.Name, UID: parent.UID}}
}

// named returns the operator of a package, or nil.
func (w *World) named(pkg string) *Operator {
	if i := slices.IndexFunc(w.Operators, func(o Operator) bool { return o.Package == pkg }); i >= 0 {
		return &w.Operators[i]
	}
	return nil
}

// startParents has each parent look after its children, some time after any change to OLM's objects in their namespace.
func (r *run) startParents() {
	for i := range r.Operators {
		child, woken := &r.Operators[i], false
		if child.Parent == "" {
			continue
		}
		r.server.Watch(func(change *history.Change) {
			if woken || change.Namespace != child.Namespace {
				return
			}
			woken = true
			r.schedule(timer{at: r.server.Now.Add(parentDelays[r.Schedule%3]), endless: true, do: func() {
				woken = false
				r.as(theParent, func() { r.lookAfter(child) })
			}})
		})
	}
}

// lookAfter does what odf-operator does, once its new version has started. It moves a child to its own channel,
// and approves a plan only if that takes the child to its own version.
func (r *run) lookAfter(child *Operator) {
	for _, csv := range history.List[*operators.ClusterServiceVersion](r.server.State, child.Namespace) {
		pkg, version := history.ParseCSVName(csv.Name)
		if pkg != child.Parent || csv.Status.Phase != operators.CSVPhaseSucceeded {
			continue
		}
		r.editSubscription(child, func(sub *operators.Subscription) { sub.Spec.Channel = child.channel(version.Minor) })
		sub, wanted := r.subscription(child), history.CSVName(child.Package, version.String())
		for _, plan := range r.pendingPlans(child) {
			awaited := sub != nil && sub.Status.InstallPlanRef != nil && sub.Status.InstallPlanRef.UID == plan.UID
			if awaited && slices.Equal(plan.Spec.ClusterServiceVersionNames, []string{wanted}) {
				apiserver.Update(r.server, plan, func(plan *operators.InstallPlan) { plan.Spec.Approved = true })
			}
		}
	}
}
