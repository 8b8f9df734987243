package daemon

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/cluster"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	concurrentLanes = 8
	// showTimeout frees a lane whose writes never show, as when the object was deleted at once.
	showTimeout = 30 * time.Second
	// earlyWait is how long an early action waits. A live check that is outrun costs more than that:
	// the API server's watch cache catches up with etcd for a consistent list only every 100 ms.
	earlyWait = 50 * time.Millisecond
	keptDeeds = 20
)

// lanes is the executor: every write that the daemon makes goes through it. A lane
// takes no more actions until the caches show its last ones, so nothing is done twice.
type lanes struct {
	*Daemon
	busy  map[string]*batch
	slots chan struct{}
	// early holds when the wait ends, for each lane that has an early action.
	early map[string]time.Time
}

// batch is one lane's actions from one decision.
type batch struct {
	record  *record
	actions []decision.Action
	// The rest is the worker's until it has finished.
	outcomes []outcome
	written  []cluster.Written
	finished atomic.Pointer[time.Time]
}

// outcome is how an action went. With an error, write is the one that failed.
type outcome struct {
	record *record
	action *decision.Action
	write  olm.Write
	err    error
}

func newLanes(d *Daemon) *lanes {
	return &lanes{Daemon: d, busy: map[string]*batch{}, slots: make(chan struct{}, concurrentLanes), early: map[string]time.Time{}}
}

func (ls *lanes) idle() bool { return len(ls.busy) == 0 }

func (ls *lanes) free(lane string) bool { return ls.busy[lane] == nil }

// start runs the actions whose lanes are free. The others will be asked for again if they are still needed.
func (ls *lanes) start(ctx context.Context, r *record, actions []decision.Action, check *cluster.Check) {
	batches := map[string]*batch{}
	for _, a := range actions {
		if !ls.free(a.Lane) {
			continue
		}
		if batches[a.Lane] == nil {
			batches[a.Lane] = &batch{record: r}
		}
		batches[a.Lane].actions = append(batches[a.Lane].actions, a)
	}
	for lane, b := range batches {
		if !ls.waits(lane, b) {
			delete(ls.early, lane)
			ls.busy[lane] = b
			go ls.work(ctx, b, check)
		}
	}
}

// waits reports whether a batch is left for a later decision, and sees to it that there is one.
func (ls *lanes) waits(lane string, b *batch) bool {
	if !slices.ContainsFunc(b.actions, func(a decision.Action) bool { return a.Early }) {
		return false
	}
	if ls.early[lane].IsZero() {
		ls.early[lane] = time.Now().Add(earlyWait)
	}
	left := time.Until(ls.early[lane])
	if left > 0 {
		ls.queue.AddAfter(everything, left)
	}
	return left > 0
}

func (ls *lanes) work(ctx context.Context, b *batch, check *cluster.Check) {
	defer ls.wake()
	defer func() { b.finished.Store(new(time.Now())) }()
	if !b.actions[0].Urgent {
		ls.slots <- struct{}{}
		defer func() { <-ls.slots }()
	}
	for i := range b.actions {
		o := outcome{record: b.record, action: &b.actions[i]}
		o.write, o.err = ls.perform(ctx, b, o.action, check)
		if b.outcomes = append(b.outcomes, o); o.err != nil {
			return
		}
	}
}

func (ls *lanes) perform(ctx context.Context, b *batch, a *decision.Action, check *cluster.Check) (failed olm.Write, err error) {
	ctx, cancel := ls.lease.bound(cluster.WithoutRetries(ctx))
	defer cancel()
	if err := check.Confirm(ctx, a.Evidence); err != nil {
		return a.Writes[0], err
	}
	for _, write := range a.Writes {
		// The context's timer may not have fired yet in a process that has just been thawed.
		if deadline, _ := ctx.Deadline(); time.Now().After(deadline) {
			return write, errLeaseLost
		}
		written, err := ls.client.Write(ctx, write)
		switch {
		case err == nil:
			b.written = append(b.written, written)
		case !a.Cleanup || !apierrors.IsNotFound(err):
			return write, err
		}
	}
	return failed, nil
}

// collect returns the outcomes that have come in, and frees the lanes whose writes the caches show.
func (ls *lanes) collect() (outcomes []outcome) {
	for lane, b := range ls.busy {
		finished := b.finished.Load()
		if finished == nil {
			continue
		}
		outcomes, b.outcomes = append(outcomes, b.outcomes...), nil
		b.written = slices.DeleteFunc(b.written, ls.cache.Shows)
		if left := showTimeout - time.Since(*finished); len(b.written) > 0 && left > 0 {
			ls.queue.AddAfter(everything, left)
		} else {
			delete(ls.busy, lane)
		}
	}
	return outcomes
}

// unseen returns a rollout's actions that the caches may not show yet.
func (ls *lanes) unseen(r *record) (actions []decision.Action) {
	for _, b := range ls.busy {
		if b.record == r {
			actions = append(actions, b.actions...)
		}
	}
	return actions
}

// recordOutcome tells the memory, the log, the metrics and the Events how an action went.
func (l *loop) recordOutcome(ctx context.Context, o outcome) {
	a, r, now := o.action, o.record, time.Now()
	log := logr.FromContextOrDiscard(ctx).WithValues("rollout", r.rollout.Name, "action", a.Reason, "namespace", a.Namespace, "detail", a.Message)
	switch {
	case errors.Is(o.err, cluster.ErrBehind):
		log.V(1).Info("Not done", "reason", o.err.Error())
		r.memory.Outrun(a, now)
	case o.err != nil:
		// Losing a race is routine: the next decision starts from what won it.
		if apierrors.IsConflict(o.err) || apierrors.IsNotFound(o.err) {
			log.V(1).Info("Not done", "reason", o.err.Error())
		} else {
			log.Error(o.err, "Not done")
		}
		l.metrics.Failed(a.Reason)
		r.memory.Failed(a, o.write, o.err, now)
	case a.Reason == publishing:
	default:
		log.Info("Done")
		l.metrics.Done(r.rollout.Name, a)
		r.memory.Succeeded(a, now)
		r.urgent = r.urgent || a.Repair || a.Attempt.Note != ""
		if !a.Quiet {
			r.remember(status.Deed{At: now.UTC().Truncate(time.Second), Reason: a.Reason, Namespace: a.Namespace, Message: status.Clip(a.Message)})
		}
	}
}
