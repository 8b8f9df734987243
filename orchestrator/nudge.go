package orchestrator

import (
	"slices"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/orchestrator/decision"
)

// Each nudge costs OLM a pass over the namespace at five requests a second, so they are few and far between.
var nudges = decision.Backoff{Delays: []time.Duration{0, 20 * time.Second, time.Minute, 3 * time.Minute}}

const (
	// nudgeDelay is how long OLM gets when there is no sign that it went to sleep.
	nudgeDelay = 15 * time.Second
	// backlogDelay is how long it gets while it is at work anywhere. Nudges would only lengthen its queue.
	backlogDelay = 2 * time.Minute
)

// nudge wakes OLM's resolver, which takes no notice of CSVs and would otherwise sleep until its resync.
func (r *rollout) nudge(s *site) bool {
	if s.Upgrading() || s.AllAwaitPlans() {
		return false
	}
	// A failure to resolve is left over from the replacement that has just ended, or else a nudge does no harm.
	// BundleUnpacking is no sign that OLM is awake: it too can be left over.
	asleep := s.Condition(v1alpha1.SubscriptionResolutionFailed) != nil
	return (asleep || s.expectsPlan()) && r.wake(s, asleep)
}

// wake nudges OLM, at once if it is known to be asleep, and otherwise when it has had its time.
func (r *rollout) wake(s *site, asleep bool) bool {
	if !r.Enforcing() || s.foreign {
		return false
	}
	attempt := decision.Attempt{Key: nudgeKey(s.Name), Scope: decision.Fingerprint(r.circumstances(s), len(s.Holds), len(s.Plans))}
	if !asleep && !r.overslept(attempt.Key+"/"+attempt.Scope) || r.Try(&attempt, nudges) != decision.Go {
		return false
	}
	return r.Do(decision.Action{
		Reason: "Nudged", Namespace: s.Name, Message: "have OLM resolve " + s.Name + " again",
		Writes: s.Nudge(r.Now), Attempt: attempt, NoEvent: true,
	})
}

// overslept reports whether OLM has had its time to offer a plan.
func (r *rollout) overslept(clock string) bool {
	return r.Lasted(clock, nudgeDelay) && (r.Reached(r.Reader.LastActivity().Add(nudgeDelay)) || r.Lasted(clock, backlogDelay))
}

func nudgeKey(namespace string) string { return "nudge/" + namespace }

// expectsPlan reports whether the catalog has a hop that OLM has not offered yet.
func (s *site) expectsPlan() bool {
	missing := func(o *operator) bool { return o.sub != nil && o.next != nil && s.plan.Bundle(o.pkg) == nil }
	return slices.ContainsFunc(s.members, func(m *member) bool {
		return missing(&m.operator) && !m.stopped || m.signal == unknown && m.fault != nil && !m.reached()
	}) ||
		slices.ContainsFunc(s.dependencies, func(d *dependency) bool { return missing(&d.operator) })
}
