package daemon

import (
	"context"
	"errors"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// loop is a leader's one thread of decisions. Nothing in it blocks: reads and writes report back through the queue.
type loop struct {
	*Daemon
	executor *executor[*rolloutState]
	states   map[rolloutKey]*rolloutState
	keeper   receipts.Keeper
	// waitingFor is why no decision can be made, as last logged.
	waitingFor string
	// stoppedAt is when the daemon was told to stop, if it was.
	stoppedAt time.Time
}

// rolloutKey tells rollouts apart, and the stand-ins for deleted ones, which have no UID.
type rolloutKey struct {
	name string
	uid  types.UID
}

func keyOf(rollout *v1alpha1.OperatorRollout) rolloutKey {
	return rolloutKey{rollout.Name, rollout.UID}
}

func newLoop(d *Daemon) *loop {
	return &loop{Daemon: d, executor: newExecutor[*rolloutState](d.target(), d.lease.certainUntil, d.wakeAfter)}
}

// run decides until the lease is lost or, once told to stop, until nothing is left to tidy.
func (l *loop) run(leading, running context.Context) {
	ctx, cancel := context.WithCancel(leading)
	defer cancel()
	defer l.cache.Unfollow()
	context.AfterFunc(ctx, l.wake)
	defer context.AfterFunc(running, func() {
		time.AfterFunc(shutdownTimeout, cancel)
		l.wake()
	})()
	l.wake()
	for finished := false; !finished && ctx.Err() == nil; {
		key, _ := l.queue.Get()
		started := time.Now()
		if running.Err() != nil && !l.stopping() {
			l.stoppedAt = started
		}
		finished = l.turn(ctx) && l.stopping()
		l.metrics.Reconciled(time.Since(started))
		l.queue.Done(key)
	}
	if l.stopping() {
		logLeftHolds(ctx, l.cache.Reader().Holds())
	}
}

// turn makes one decision about every rollout, and reports whether that left nothing to wait for.
func (l *loop) turn(ctx context.Context) (settled bool) {
	// Lanes are freed before the snapshot is taken, so that it shows all that they did.
	for _, outcome := range l.executor.collect() {
		l.recordOutcome(ctx, outcome)
	}
	l.executor.beginRound()
	defer l.executor.endRound()
	reader := l.cache.Reader()
	defer l.cache.Follow(ctx, reader)
	inputs, stored, ok := l.gather(ctx, reader)
	if !ok {
		return !reader.Pending()
	}
	holds, cleaning := reader.Holds(), false
	decisions := orchestrator.DecideAll(inputs, reader, time.Now())
	for _, d := range decisions {
		state := l.states[keyOf(d.Rollout)]
		if l.stopping() {
			d.Actions = windDown(d.Rollout.Name, d.Actions, holds, l.overdue())
			state.memory.Failures = d.Memory.Failures
			cleaning = cleaning || len(d.Actions) > 0 || state.retriesCleanup()
		} else {
			state.adopt(d)
		}
		l.executor.start(ctx, state, d.Actions...)
		l.wakeAt(d.Wake)
		if !d.Provisional || l.stopping() {
			l.publish(ctx, state, stored[d.Rollout.Name])
		}
		l.sendEvents(ctx, state)
	}
	l.keepHistory(ctx, reader)
	l.metrics.Observe(l.reports())
	l.metrics.NextDecision(l.nextDecision(decisions))
	if l.stopping() && !l.overdue() {
		l.wakeAt(l.stoppedAt.Add(landingTimeout))
	}
	return !cleaning && l.executor.idle() && (len(holds) == 0 || l.overdue())
}

// gather pairs each rollout with its memory. It returns false until both can be read.
func (l *loop) gather(ctx context.Context, reader *olm.Reader) ([]orchestrator.Input, map[string]*orchestrator.Stored, bool) {
	listing := reader.Fork()
	rollouts, answer := orchestrator.Rollouts(listing)
	stored, storedAnswer := orchestrator.ReadStored(reader.Fork(), l.options.Namespace)
	l.logWait(ctx, answer, storedAnswer)
	if answer.State != olm.Known && answer.State != olm.KindAbsent || storedAnswer.State != olm.Known {
		return nil, nil, false
	}
	// The daemon writes to the rollouts' status all the time, and no approval has to wait for that to show.
	preconditions := listing.Preconditions().SpecOnly()
	var inputs []orchestrator.Input
	states := map[rolloutKey]*rolloutState{}
	for _, rollout := range append(rollouts, orchestrator.Departed(rollouts, reader.Snapshot)...) {
		state := l.states[keyOf(rollout)]
		if state == nil {
			state = recall(rollout, stored[rollout.Name])
		}
		state.rollout, states[keyOf(rollout)] = rollout, state
		in := orchestrator.Input{Rollout: rollout, Memory: state.memory, Previous: state.report, DaemonNamespace: l.options.Namespace, Preconditions: preconditions}
		in.Memory.Unseen = l.executor.unseen(state)
		if l.stopping() {
			// To stop is to pause, which lifts the holds.
			in.Rollout = new(*rollout)
			in.Rollout.Spec.Paused = true
		}
		inputs = append(inputs, in)
	}
	l.states = states
	return inputs, stored, true
}

// logWait logs, once, why nothing can be decided.
func (l *loop) logWait(ctx context.Context, rollouts, stored olm.Answer) {
	answer, query := rollouts, olm.Query{GroupVersionKind: v1alpha1.RolloutKind}
	if answer.State == olm.Known {
		answer, query = stored, orchestrator.StoredQuery(l.options.Namespace)
	}
	if answer.State == olm.Known || answer.State == olm.Pending {
		return
	}
	if why := answer.Why(query); why != l.waitingFor {
		l.waitingFor = why
		logr.FromContextOrDiscard(ctx).Info("Waiting", "reason", why)
	}
}

// recordOutcome tells the memory, the log, the metrics and the Events how an action went.
func (l *loop) recordOutcome(ctx context.Context, o outcome[*rolloutState]) {
	if o.state == nil {
		l.recordHistoryOutcome(ctx, o)
		return
	}
	a, rollout := o.action, o.state.rollout.Name
	l.keeper.Answered(a.Answers(o.write, o.err), time.Now())
	log := logr.FromContextOrDiscard(ctx).WithValues("rollout", rollout, "action", a.Reason, "namespace", a.Namespace, "detail", a.Message)
	if o.err == nil {
		if a.Reason != publishing {
			log.Info("Done")
			l.metrics.Done(rollout, a)
			o.state.succeeded(a, time.Now())
		}
		return
	}
	logFailure(log, o.err)
	l.metrics.Failed(a.Reason, o.err)
	o.state.memory.Failed(a, o.write, o.err, time.Now())
}

func logFailure(log logr.Logger, err error) {
	// Losing a race is routine: the next decision starts from what won it.
	if errors.Is(err, olm.ErrCacheStale) || apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		log.V(1).Info("Not done", "reason", err.Error())
	} else {
		log.Error(err, "Not done")
	}
}

func (l *loop) reports() map[string]*status.Report {
	reports := map[string]*status.Report{}
	for key, state := range l.states {
		if key.uid != "" {
			reports[key.name] = state.report
		}
	}
	return reports
}
