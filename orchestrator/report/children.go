package report

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// vanished words a child or a follower that has lost its Subscription.
func (m *member) vanished(o *assess.Operator) status.Finding {
	reason, role := status.ChildMissing, "child"
	if slices.Contains(m.Spec.Followers, o.Package) {
		reason, role = status.SubscriptionMissing, "follower"
	}
	const otherwise = "bring the Subscription back, or if it is meant to be gone, "
	forget := status.Change{Command: m.reporter.ForgetCommand(m.ns.Name, o.Package)}
	remedy := status.Fix(otherwise+"drop the operator from the rollout", "later waves go on without it", forget)
	if slices.ContainsFunc(m.Spec.Children, func(child v1alpha1.Child) bool { return child.Package == o.Package }) {
		role, remedy = "child", status.Refer(status.Owner, otherwise+"take it out of children")
	}
	return fault(reason, remedy, fmt.Sprintf("%s waits for its %s %s", m.Package, role, o.Package), "the Subscription to "+o.Package+" has been deleted")
}

// childBehind words a child that has not reached its parent's version, and has no hop to take.
func (m *member) childBehind(d *assess.Dependency) status.Finding {
	if d.Barred != nil {
		return m.reporter.barredWay(&d.Operator)
	}
	if bad := d.OnlyBadAt(m.Subscription.Channel, d.InStepWith.Version); bad != nil {
		return m.badChildRelease(bad)
	}
	symptom := fmt.Sprintf("%s has yet to follow %s", d.CSV, d.InStepWith)
	if channel := m.ns.Subscription(d.InStepWith.Package).Channel; d.Subscription.Channel != channel {
		return fault(status.ChildBehind, status.Refer(status.Owner, "see why "+d.InStepWith.Package+" does not move it"),
			symptom, fmt.Sprintf("its Subscription is still on channel %s, and not on %s", d.Subscription.Channel, channel))
	}
	return fault(status.ChildBehind, status.Refer(status.Owner, "declare a version of "+d.InStepWith.Package+" that its children can reach, and if the rollout has a lock, lock it again"),
		symptom, fmt.Sprintf("no upgrade that the rollout allows leads there in %s", d.Channel))
}
