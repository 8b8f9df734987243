package act

import (
	"slices"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/orchestrator/assess"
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

// asleep reports a failure to resolve. That is left over from the replacement that has just ended, or else
// a nudge does no harm. BundleUnpacking is no sign that OLM is awake: it too can be left over.
func asleep(n *namespace) bool {
	return n.Subscriptions.Condition(operators.SubscriptionResolutionFailed) != nil
}

// expectsPlan reports whether OLM should resolve again, or the catalog has a hop that it has not offered yet.
func expectsPlan(n *namespace) bool {
	missing := func(o *assess.Operator) bool {
		return o.Subscription != nil && o.Next != nil && n.Pending.Bundle(o.Package) == nil
	}
	return asleep(n) || slices.ContainsFunc(n.Members, func(m *assess.Member) bool {
		inDoubt := m.State == assess.Unknown && m.Cause != assess.ReadingCatalog && m.Cause != assess.CatalogNotInDump
		return (missing(&m.Operator) && !m.Stopped) || (inDoubt && !m.Reached())
	}) || slices.ContainsFunc(n.Dependencies, func(d *assess.Dependency) bool { return missing(&d.Operator) })
}

// nudgeIfAsleep wakes OLM's resolver, which takes no notice of CSVs and would otherwise sleep until its resync.
func nudgeIfAsleep(n *namespace) {
	if !n.Upgrading() && !n.Subscriptions.AllAwaitPlans() && expectsPlan(n) {
		nudge(n, asleep(n))
	}
}

// nudge has OLM resolve the namespace, at once or when it has had its time to offer a plan.
func nudge(n *namespace, atOnce bool) {
	r := n.run
	if !r.Enforcing() || n.Owner != "" {
		return
	}
	attempt := decision.Attempt{Key: nudgeKey(n.Name), Scope: decision.Fingerprint(n.circumstances(), len(n.Holds), len(n.Plans))}
	clock := attempt.Key + "/" + attempt.Scope
	due := atOnce || (r.Lasted(clock, nudgeDelay) && (r.Reached(r.Reader.LastActivity().Add(nudgeDelay)) || r.Lasted(clock, backlogDelay)))
	if due && r.Try(&attempt, nudges) == decision.Go {
		r.Do(decision.Action{
			Reason: decision.Nudged, Namespace: n.Name, Message: "have OLM resolve " + n.Name + " again",
			Writes: n.Subscriptions.Nudge(r.Now), Attempt: attempt, NoEvent: true,
		})
	}
}

func nudgeKey(namespace string) string { return "nudge/" + namespace }
