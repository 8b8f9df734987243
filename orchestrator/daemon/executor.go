package daemon

import (
	"context"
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
)

// target is the cluster as the executor uses it.
type target interface {
	Check(context.Context, olm.Preconditions) (validUntil time.Time, err error)
	Reset()
	Write(context.Context, olm.Write) (cluster.Written, error)
	Shows(cluster.Written) bool
	Changes() uint64
}

// executor makes every write of the daemon. Actions run in lanes, and a lane takes
// no more actions until the caches show its last ones, so nothing is done twice. S is what the actions are for.
type executor[S comparable] struct {
	target target
	// certainUntil returns until when the lease is certain to be held.
	certainUntil func() time.Time
	// wakeAfter asks for a decision after a delay.
	wakeAfter func(time.Duration)

	busy  map[string]*batch[S]
	slots chan struct{}
	// round is the loop's own until it has ended, and then becomes lastRound.
	round     *round[S]
	lastRound atomic.Pointer[round[S]]
}

// batch is one lane's actions from one decision.
type batch[S comparable] struct {
	state   S
	actions []decision.Action
	round   *round[S]
	// The rest is the worker's until it has finished.
	outcomes []outcome[S]
	// unseen holds the changes that the caches have yet to show.
	unseen     []cluster.Written
	finishedAt atomic.Pointer[time.Time]
}

// outcome is how an action went. If a write failed, write is that one.
type outcome[S any] struct {
	state  S
	action *decision.Action
	write  olm.Write
	err    error
}

func newExecutor[S comparable](target target, certainUntil func() time.Time, wakeAfter func(time.Duration)) *executor[S] {
	return &executor[S]{target: target, certainUntil: certainUntil, wakeAfter: wakeAfter, busy: map[string]*batch[S]{}, slots: make(chan struct{}, concurrentLanes)}
}

func (e *executor[S]) idle() bool { return len(e.busy) == 0 }

func (e *executor[S]) free(lane string) bool { return e.busy[lane] == nil }

// start runs the actions whose lanes are free. The others will be asked for again if they are still needed.
func (e *executor[S]) start(ctx context.Context, state S, actions ...decision.Action) {
	byLane := map[string][]decision.Action{}
	for _, a := range actions {
		if !a.Preconditions.Empty() {
			e.round.asked[requestOf(state, &a)] = true
		}
		if e.free(a.Lane) {
			byLane[a.Lane] = append(byLane[a.Lane], a)
		}
	}
	for lane, actions := range byLane {
		e.busy[lane] = &batch[S]{state: state, actions: actions, round: e.round}
		go e.work(ctx, e.busy[lane])
	}
}

// work performs a batch's actions in turn, up to the first that fails.
func (e *executor[S]) work(ctx context.Context, b *batch[S]) {
	if !b.actions[0].Urgent {
		e.slots <- struct{}{}
		defer func() { <-e.slots }()
	}
	for i := range b.actions {
		o := outcome[S]{state: b.state, action: &b.actions[i]}
		o.write, o.err = e.perform(ctx, b, o.action)
		if b.outcomes = append(b.outcomes, o); o.err != nil {
			break
		}
	}
	b.finishedAt.Store(new(time.Now()))
	e.wakeAfter(0)
}

// perform makes an action's live check and then its writes, each once and only while the lease is certain.
func (e *executor[S]) perform(ctx context.Context, b *batch[S], a *decision.Action) (failed olm.Write, err error) {
	deadline := e.certainUntil()
	ctx, cancel := context.WithDeadlineCause(cluster.WithoutRetries(ctx), deadline, errLeaseLost)
	defer cancel()
	validUntil, failed, err := e.prepare(ctx, b, a)
	if err != nil {
		return failed, err
	}
	for i, write := range a.Writes {
		// Once the step itself has begun it is finished, since half a step is worse than either.
		if i == a.Prelude {
			if err := e.review(ctx, b, a, validUntil); err != nil {
				return write, err
			}
		}
		// The context's timer may not have fired yet in a process that has just been thawed.
		if time.Now().After(deadline) {
			return write, errLeaseLost
		}
		written, err := e.target.Write(ctx, write)
		switch {
		case err == nil:
			b.unseen = append(b.unseen, written)
		case apierrors.IsNotFound(err) && a.Cleanup:
		case apierrors.IsConflict(err):
			return write, err
		default:
			e.target.Reset() // the write may have been made all the same, which no earlier read would show
			return write, err
		}
	}
	return failed, nil
}

// collect returns the outcomes that have come in, and frees the lanes whose writes the caches show.
func (e *executor[S]) collect() (outcomes []outcome[S]) {
	for lane, b := range e.busy {
		finishedAt := b.finishedAt.Load()
		if finishedAt == nil {
			continue
		}
		outcomes, b.outcomes = append(outcomes, b.outcomes...), nil
		b.unseen = slices.DeleteFunc(b.unseen, e.target.Shows)
		if left := showTimeout - time.Since(*finishedAt); len(b.unseen) > 0 && left > 0 {
			e.wakeAfter(left)
		} else {
			delete(e.busy, lane)
		}
	}
	return outcomes
}

// unseen returns a rollout's actions that the caches may not show yet.
func (e *executor[S]) unseen(state S) (actions []decision.Action) {
	for _, b := range e.busy {
		if b.state == state {
			actions = append(actions, b.actions...)
		}
	}
	return actions
}
