package daemon

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/cluster"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

const (
	concurrentLanes = 8
	// showTimeout frees a lane whose writes never show, as when the object was deleted at once.
	showTimeout = 30 * time.Second
	// earlyWait is how long an early action waits.
	earlyWait = 50 * time.Millisecond
	// maxRunUp is how long a runUp is kept, and how long an outrun lane waits for its watch.
	maxRunUp = time.Second
)

// lanes is the executor: every write that the daemon makes goes through it. A lane
// takes no more actions until the caches show its last ones, so nothing is done twice.
type lanes struct {
	*Daemon
	busy  map[string]*batch
	slots chan struct{}
	// runUps are by the key of a batch.
	runUps map[string]runUp
}

// runUp is what actions keep if they are put off before their first write, for being early or outrun.
// A new check would cost them up to 100 ms: the API server makes a kind's lists consistent no more often.
type runUp struct {
	check *cluster.Check
	since time.Time
}

// batch is one lane's actions from one decision.
type batch struct {
	record  *record
	actions []decision.Action
	runUp
	// early limits the work to the live check, which then overlaps the wait.
	early bool
	// The rest is the worker's until it has finished.
	outcomes []outcome
	// written holds the changes that the caches have yet to show.
	written []cluster.Written
	// putOff is set if the batch stopped short of its first write, and will be asked for again at once.
	putOff   bool
	finished atomic.Pointer[time.Time]
}

func (b *batch) key() string { return b.actions[len(b.actions)-1].Key() }

func newLanes(d *Daemon) *lanes {
	return &lanes{Daemon: d, busy: map[string]*batch{}, slots: make(chan struct{}, concurrentLanes), runUps: map[string]runUp{}}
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
			batches[a.Lane] = &batch{record: r, runUp: runUp{check, time.Now()}}
		}
		batches[a.Lane].actions = append(batches[a.Lane].actions, a)
	}
	for lane, b := range batches {
		earlier, resumed := ls.runUps[b.key()]
		if resumed {
			b.runUp = earlier
		}
		left := earlyWait - time.Since(b.since)
		if b.early = left > 0 && slices.ContainsFunc(b.actions, func(a decision.Action) bool { return a.Early }); b.early && resumed {
			ls.queue.AddAfter(everything, left)
			continue
		}
		delete(ls.runUps, b.key())
		ls.busy[lane] = b
		go ls.work(ctx, b)
	}
}

func (ls *lanes) work(ctx context.Context, b *batch) {
	defer ls.wake()
	defer func() { b.finished.Store(new(time.Now())) }()
	if !b.actions[0].Urgent {
		ls.slots <- struct{}{}
		defer func() { <-ls.slots }()
	}
	for i := range b.actions {
		o := outcome{record: b.record, action: &b.actions[i]}
		o.write, o.err = ls.perform(ctx, b, o.action)
		if b.putOff = b.early; b.early {
			continue
		}
		if behind, outrun := errors.AsType[*cluster.BehindError](o.err); outrun && len(b.written) == 0 {
			b.putOff, b.written = true, behind.Missed
		}
		if b.outcomes = append(b.outcomes, o); o.err != nil {
			return
		}
	}
}

func (ls *lanes) perform(ctx context.Context, b *batch, a *decision.Action) (failed olm.Write, err error) {
	ctx, cancel := ls.lease.bound(cluster.WithoutRetries(ctx))
	defer cancel()
	if err := b.check.Confirm(ctx, a.Preconditions); err != nil || b.early {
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
		patience := showTimeout
		if b.putOff {
			patience, ls.runUps[b.key()] = maxRunUp, b.runUp
		}
		outcomes, b.outcomes = append(outcomes, b.outcomes...), nil
		b.written = slices.DeleteFunc(b.written, ls.cache.Shows)
		if left := patience - time.Since(*finished); len(b.written) > 0 && left > 0 {
			ls.queue.AddAfter(everything, left)
		} else {
			delete(ls.busy, lane)
		}
	}
	maps.DeleteFunc(ls.runUps, func(_ string, r runUp) bool { return time.Since(r.since) > maxRunUp })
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
