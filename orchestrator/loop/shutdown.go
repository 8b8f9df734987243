package loop

import (
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// landingTimeout is how long a daemon that was told to stop waits for the plans under its holds to land.
const landingTimeout = 20 * time.Second

// Stop makes every later turn wind down. Only the first call counts.
func (r *Rollouts) Stop(now time.Time) {
	if !r.Stopping() {
		r.stoppedAt = now
	}
}

// Stopping reports whether Stop was called.
func (r *Rollouts) Stopping() bool { return !r.stoppedAt.IsZero() }

// WoundDown reports whether a daemon that is stopping has nothing left to wait for.
func (r *Rollouts) WoundDown() bool { return r.woundDown }

// windDown is carryOut for a daemon that is stopping. Its decisions are about rollouts that only
// seem to be paused, so it keeps nothing of them but the failures, and publishes the report from before.
func (r *Rollouts) windDown(t *Turn, decisions []orchestrator.Decision, stored map[string]*orchestrator.Stored) {
	deadline := r.stoppedAt.Add(landingTimeout)
	overdue := !t.Now.Before(deadline)
	holds, cleaning := t.Reader.Holds(), false
	for _, d := range decisions {
		state := r.states[keyOf(d.Rollout)]
		state.memory.Failures = d.Memory.Failures
		actions := cleanups(d.Rollout.Name, d.Actions, holds, overdue)
		if len(actions) > 0 || state.retriesCleanup() {
			cleaning = true
		}
		t.Start(state, actions...)
		t.wakeAt(d.Wake)
		if !state.publishedLast && state.publishable(t) {
			state.publishedLast = true
			r.publish(t, state, stored[d.Rollout.Name])
		}
		state.sendEvents(t)
	}
	r.keepHistory(t)
	if !overdue {
		t.wakeAt(deadline)
	}
	landing := len(holds) > 0 && !overdue
	r.woundDown = !cleaning && !landing && t.loop.Idle()
}

// cleanups returns what a stopping daemon does about a rollout: it lifts the holds, and nothing else.
//
// A hold stays while its plan lands, and a finalizer keeps it even if the rollout is deleted. Only a daemon takes that
// finalizer off, and this one may be the last. So once it can wait no longer, it leaves the hold to go with its rollout.
func cleanups(rollout string, decided []decision.Action, holds []*olm.CSV, overdue bool) (actions []decision.Action) {
	for _, a := range decided {
		if a.Cleanup {
			actions = append(actions, a)
		}
	}
	for _, hold := range holds {
		if overdue && hold.Labels[olm.HoldLabel] == rollout && releasable(hold) {
			actions = append(actions, decision.Action{
				Reason: "HoldUnanchored", Namespace: hold.Namespace, Lane: "hold/" + hold.Namespace, Cleanup: true, NoEvent: true,
				Message: "let the hold " + hold.Name + " go with its rollout", Writes: []olm.Write{hold.Unanchor()},
			})
		}
	}
	return actions
}

// releasable leaves out a hold that is being deleted, since it would go at once and leave its plan's CSV unclaimed.
func releasable(hold *olm.CSV) bool { return hold.Anchored() && hold.DeletionTimestamp == nil }
