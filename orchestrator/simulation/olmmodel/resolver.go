package olmmodel

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/orchestrator/simulation/apiserver"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// keptPlans is how many plans OLM keeps in a namespace.
const keptPlans = 5

// continuePass takes the next step of OLM's syncResolvingNamespace.
func (o *OLM) continuePass(namespace string) {
	if rest := o.passes[namespace]; len(rest) > 0 {
		o.passes[namespace] = rest[1:]
		rest[0]()
	} else {
		o.beginPass(namespace)
	}
	if len(o.passes[namespace]) > 0 || o.missed[namespace] {
		o.enqueue(task{resolver, namespace})
	}
}

func (o *OLM) then(namespace string, step func()) {
	o.passes[namespace] = append(o.passes[namespace], step)
}

func (o *OLM) beginPass(namespace string) {
	delete(o.missed, namespace)
	if plans := history.List[*v1alpha1.InstallPlan](o.server.State, namespace); len(plans) > keptPlans {
		o.server.Delete(history.KeyOf(slices.MinFunc(plans, byGeneration)))
		return
	}
	subs := history.List[*v1alpha1.Subscription](o.server.State, namespace)
	changed, allPending := false, true
	for _, sub := range subs {
		generator, generated := sub.Annotations[generatedByAnnotation]
		if generated && sub.Status.InstallPlanRef == nil {
			// What this changes is saved only if the CSV then exists. Otherwise every pass ends here.
			plan := history.Get[*v1alpha1.InstallPlan](o.server.State, namespace, generator)
			if plan == nil {
				return
			}
			sub, changed = sub.DeepCopy(), true
			sub.Status.InstallPlanRef, sub.Status.State, sub.Status.CurrentCSV = reference(plan), v1alpha1.SubscriptionStateUpgradePending, sub.Spec.StartingCSV
		}
		if o.followCSV(sub) {
			return
		}
		allPending = allPending && sub.Status.InstallPlanRef != nil && sub.Status.State == v1alpha1.SubscriptionStateUpgradePending
	}
	if !changed && !allPending {
		o.then(namespace, func() { o.resolve(namespace, subs) })
	}
}

// followCSV moves installedCSV as soon as currentCSV exists, in whatever phase.
func (o *OLM) followCSV(sub *v1alpha1.Subscription) bool {
	state, installed := v1alpha1.SubscriptionState(v1alpha1.SubscriptionStateUpgradePending), sub.Status.InstalledCSV
	if o.csv(sub.Namespace, sub.Status.CurrentCSV) != nil {
		state, installed = v1alpha1.SubscriptionStateAtLatest, sub.Status.CurrentCSV
	}
	return sub.Status.CurrentCSV != "" && state != sub.Status.State && apiserver.Update(o.server, sub, func(sub *v1alpha1.Subscription) {
		sub.Status.State, sub.Status.InstalledCSV, sub.Status.LastUpdated = state, installed, o.server.Timestamp()
	})
}

// resolve lists the Subscriptions again, but takes the approval mode and the statuses that it writes back from the pass's first list.
func (o *OLM) resolve(namespace string, first []*v1alpha1.Subscription) {
	state := o.server.State
	subs := history.List[*v1alpha1.Subscription](state, namespace)
	selected, complaint := solve(state.Catalog(), subs, history.List[*v1alpha1.ClusterServiceVersion](state, namespace))
	if complaint != "" {
		failure := v1alpha1.SubscriptionCondition{
			Type: v1alpha1.SubscriptionResolutionFailed, Status: corev1.ConditionTrue, Reason: "ConstraintsNotSatisfiable", Message: "constraints not satisfiable: " + complaint,
		}
		for _, sub := range first {
			if !sub.Status.GetCondition(failure.Type).Equals(failure) {
				o.writeStatus(sub, func(status *v1alpha1.SubscriptionStatus) { status.SetCondition(failure) })
			}
		}
		return
	}
	var moved []*v1alpha1.Subscription
	plan := newPlan(namespace, first)
	for _, c := range selected {
		i := slices.IndexFunc(subs, func(sub *v1alpha1.Subscription) bool { return sub.Spec.Package == c.Package })
		if c.installed || (i >= 0 && subs[i].Status.CurrentCSV == c.CSV() && o.csv(namespace, c.CSV()) != nil) {
			continue
		}
		addBundle(plan, c, i < 0)
		if i >= 0 && subs[i].Status.CurrentCSV != c.CSV() {
			sub := subs[i].DeepCopy()
			sub.Status.CurrentCSV, moved = c.CSV(), append(moved, sub)
		}
	}
	// There is a new plan only if some currentCSV changes, and only those Subscriptions are pointed at it.
	if len(moved) > 0 {
		o.createPlan(plan, moved)
	}
	for _, sub := range first {
		failed := sub.Status.GetCondition(v1alpha1.SubscriptionResolutionFailed).Status == corev1.ConditionTrue
		if failed && !slices.ContainsFunc(moved, func(m *v1alpha1.Subscription) bool { return m.Name == sub.Name }) {
			o.writeStatus(sub, func(status *v1alpha1.SubscriptionStatus) {
				status.RemoveConditions(v1alpha1.SubscriptionResolutionFailed)
			})
		}
	}
}

// createPlan creates a plan, and writes its contents in a second call that is not retried.
func (o *OLM) createPlan(plan *v1alpha1.InstallPlan, moved []*v1alpha1.Subscription) {
	contents := plan.Status
	o.then(plan.Namespace, func() {
		for _, other := range history.List[*v1alpha1.InstallPlan](o.server.State, plan.Namespace) {
			plan.Spec.Generation = max(plan.Spec.Generation, other.Spec.Generation+1)
		}
		plan.Name, plan.Status = fmt.Sprint("install-", o.server.Revision+1), v1alpha1.InstallPlanStatus{}
		o.server.Create(plan)
	})
	o.then(plan.Namespace, func() {
		if history.Get[*v1alpha1.InstallPlan](o.server.State, plan.Namespace, plan.Name) != plan {
			o.passes[plan.Namespace] = nil
			return
		}
		apiserver.Update(o.server, plan, func(plan *v1alpha1.InstallPlan) { plan.Status = contents })
	})
	for _, sub := range moved {
		o.writeStatus(sub, func(status *v1alpha1.SubscriptionStatus) {
			status.InstallPlanRef, status.InstallPlanGeneration, status.State = reference(plan), plan.Spec.Generation, v1alpha1.SubscriptionStateUpgradePending
			status.RemoveConditions(v1alpha1.SubscriptionResolutionFailed)
		})
	}
}

// writeStatus will replace a Subscription's whole status with a changed copy of what the pass read, whatever has been written since.
func (o *OLM) writeStatus(read *v1alpha1.Subscription, change func(*v1alpha1.SubscriptionStatus)) {
	o.then(read.Namespace, func() {
		if latest := history.Get[*v1alpha1.Subscription](o.server.State, read.Namespace, read.Name); latest != nil {
			apiserver.Update(o.server, latest, func(sub *v1alpha1.Subscription) {
				sub.Status = *read.Status.DeepCopy()
				sub.Status.LastUpdated = o.server.Timestamp()
				change(&sub.Status)
			})
		}
	})
}

// mirrorPlans copies the phase of each Subscription's plan into its conditions.
func (o *OLM) mirrorPlans(namespace string) {
	for _, sub := range history.List[*v1alpha1.Subscription](o.server.State, namespace) {
		if sub.Status.InstallPlanRef == nil {
			continue
		}
		plan := history.Get[*v1alpha1.InstallPlan](o.server.State, namespace, sub.Status.InstallPlanRef.Name)
		status := sub.Status
		status.Conditions = slices.DeleteFunc(slices.Clone(status.Conditions), func(c v1alpha1.SubscriptionCondition) bool {
			return c.Type == v1alpha1.SubscriptionInstallPlanPending
		})
		switch {
		case plan == nil && status.State == v1alpha1.SubscriptionStateUpgradePending:
			status.InstallPlanRef, status.CurrentCSV, status.State = nil, "", v1alpha1.SubscriptionStateNone
		case plan == nil:
			status.SetCondition(v1alpha1.SubscriptionCondition{Type: v1alpha1.SubscriptionInstallPlanMissing, Status: corev1.ConditionTrue})
		case plan.Status.Phase != v1alpha1.InstallPlanPhaseComplete:
			status.SetCondition(v1alpha1.SubscriptionCondition{Type: v1alpha1.SubscriptionInstallPlanPending, Status: corev1.ConditionTrue, Reason: string(plan.Status.Phase)})
			fallthrough
		default:
			status.RemoveConditions(v1alpha1.SubscriptionInstallPlanMissing)
		}
		// Even the reset is saved only if the conditions change too.
		if len(status.Conditions) != len(sub.Status.Conditions) ||
			slices.ContainsFunc(status.Conditions, func(c v1alpha1.SubscriptionCondition) bool { return !slices.Contains(sub.Status.Conditions, c) }) {
			status.LastUpdated = o.server.Timestamp()
			apiserver.Update(o.server, sub, func(sub *v1alpha1.Subscription) { sub.Status = status })
			return
		}
	}
}

func byGeneration(a, b *v1alpha1.InstallPlan) int {
	return cmp.Compare(a.Spec.Generation, b.Spec.Generation)
}

func reference(plan metav1.Object) *corev1.ObjectReference {
	return &corev1.ObjectReference{Namespace: plan.GetNamespace(), Name: plan.GetName(), UID: plan.GetUID()}
}
