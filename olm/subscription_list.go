package olm

import (
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
)

// SubscriptionList is the Subscriptions of a namespace, ordered by name.
type SubscriptionList []*Subscription

// Awaiting returns the Subscriptions that wait for a plan.
func (l SubscriptionList) Awaiting(p *Plan) []*Subscription {
	return filter(l, func(s *Subscription) bool { return s.Awaits(p) })
}

// AllAwaitPlans reports whether every Subscription waits for a plan. OLM then resolves nothing, whatever changes.
func (l SubscriptionList) AllAwaitPlans() bool {
	return !slices.ContainsFunc(l, func(s *Subscription) bool {
		return s.PlanName == "" || s.State != v1alpha1.SubscriptionStateUpgradePending
	})
}

// Manual reports whether new plans wait for approval. One Manual Subscription decides that for all.
func (l SubscriptionList) Manual() bool {
	return slices.ContainsFunc(l, func(s *Subscription) bool { return s.Manual })
}

// Condition returns a condition that is true on some Subscription. OLM puts
// the outcome of resolving and unpacking on all of them, whichever is at fault.
func (l SubscriptionList) Condition(kind v1alpha1.SubscriptionConditionType) *v1alpha1.SubscriptionCondition {
	for _, s := range l {
		if c := s.Condition(kind); c != nil {
			return c
		}
	}
	return nil
}
