package loop

import (
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Rollouts is the daemon's Decider.
type Rollouts struct {
	// Namespace holds the reports and the history.
	Namespace string
	// OnDecision, if set, is shown each decision before anything is done about it.
	OnDecision func(orchestrator.Decision)

	states       map[rolloutKey]*rolloutState
	history      history
	nextDecision time.Time
	// stoppedAt is when the daemon was told to stop, if it was.
	stoppedAt time.Time
	// woundDown is set if the last turn left a stopping daemon nothing to wait for.
	woundDown bool
}

// rolloutKey tells rollouts apart, and the stand-ins for deleted ones, which have no UID.
type rolloutKey struct {
	name string
	uid  types.UID
}

func keyOf(rollout *v1alpha1.OperatorRollout) rolloutKey {
	return rolloutKey{rollout.Name, rollout.UID}
}

// Decide makes one decision about every rollout.
func (r *Rollouts) Decide(t *Turn) bool {
	inputs, stored, ok := r.gather(t)
	if !ok {
		// What cannot be read cannot be tidied either.
		r.woundDown = r.Stopping() && !t.Reader.Pending()
		return false
	}
	decisions := orchestrator.DecideAll(inputs, t.Reader, t.Now)
	if r.OnDecision != nil {
		for _, d := range decisions {
			r.OnDecision(d)
		}
	}
	if r.Stopping() {
		r.windDown(t, decisions, stored)
	} else {
		r.carryOut(t, decisions, stored)
	}
	r.nextDecision = nextDecision(t, decisions)
	return true
}

// gather pairs each rollout with its memory. It returns false until both can be read.
func (r *Rollouts) gather(t *Turn) ([]orchestrator.Input, map[string]*orchestrator.Stored, bool) {
	listing := t.Reader.Fork()
	rollouts, answer := orchestrator.Rollouts(listing)
	stored, storedAnswer := orchestrator.ReadStored(t.Reader.Fork(), r.Namespace)
	if answer.State != olm.Known {
		logUnreadable(t, answer, olm.Query{GroupVersionKind: v1alpha1.RolloutKind})
	} else {
		logUnreadable(t, storedAnswer, orchestrator.StoredQuery(r.Namespace))
	}
	// Without the CRD there are no rollouts, but those that went with it may have left something behind.
	listed := answer.State == olm.Known || answer.State == olm.KindAbsent
	if !listed || storedAnswer.State != olm.Known {
		return nil, nil, false
	}
	// The daemon writes to the rollouts' status all the time, and no approval has to wait for that to show.
	preconditions := listing.Preconditions().SpecOnly()
	var inputs []orchestrator.Input
	states := map[rolloutKey]*rolloutState{}
	for _, rollout := range append(rollouts, orchestrator.Departed(rollouts, t.Reader)...) {
		state := r.states[keyOf(rollout)]
		if state == nil {
			state = recall(rollout, stored[rollout.Name], &r.history)
		}
		state.rollout = rollout
		states[keyOf(rollout)] = state
		in := orchestrator.Input{Rollout: rollout, Memory: state.memory, Previous: state.report, DaemonNamespace: r.Namespace, Preconditions: preconditions}
		in.Memory.Unseen = t.loop.unseen(state)
		if r.Stopping() {
			// To stop is to pause, which lifts the holds.
			in.Rollout = new(*rollout)
			in.Rollout.Spec.Paused = true
		}
		inputs = append(inputs, in)
	}
	r.states = states
	return inputs, stored, true
}

// logUnreadable logs why a read has failed, if it has.
func logUnreadable(t *Turn, answer olm.Answer, query olm.Query) {
	if answer.State != olm.Known && answer.State != olm.Pending {
		t.logWait(answer.Why(query))
	}
}

// carryOut remembers what was decided, starts the actions, and publishes.
func (r *Rollouts) carryOut(t *Turn, decisions []orchestrator.Decision, stored map[string]*orchestrator.Stored) {
	for _, d := range decisions {
		state := r.states[keyOf(d.Rollout)]
		state.adopt(d, t.Now)
		t.Start(state, d.Actions...)
		t.wakeAt(d.Wake)
		if !d.Provisional {
			r.publishWhenDue(t, state, stored[d.Rollout.Name])
		}
		state.sendEvents(t)
	}
	r.keepHistory(t)
}

// Reports returns the last whole report of each rollout by its name, or nil for one that has had none.
func (r *Rollouts) Reports() map[string]*status.Report {
	reports := map[string]*status.Report{}
	for key, state := range r.states {
		if state.exists() {
			reports[key.name] = state.report
		}
	}
	return reports
}

// NextDecision returns when the decisions will change though the cluster does not, or zero for never.
func (r *Rollouts) NextDecision() time.Time { return r.nextDecision }

func nextDecision(t *Turn, decisions []orchestrator.Decision) (next time.Time) {
	if !t.loop.Idle() {
		return t.Now
	}
	for _, d := range decisions {
		if d.Provisional {
			return t.Now
		}
		next = earlier(next, d.Wake)
	}
	return next
}
