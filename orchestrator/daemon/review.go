package daemon

import (
	"context"
	"fmt"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// The live check shows that a decision was not behind the API server. While it reads, the caches move on, and what they
// show by then may be a pause or a failure. So an action also has to be asked for by a decision that has seen all of that.

// errWithdrawn is a stale cache like any other: the next decision starts from what has changed.
var errWithdrawn = fmt.Errorf("a later decision does not ask for it, so %w", olm.ErrCacheStale)

// round is one turn of the loop, as the executor's workers see it.
type round[S comparable] struct {
	// changes is how many changes the caches had had when it began.
	changes uint64
	// asked holds its actions that have preconditions. It is read only once ended is closed.
	asked map[request[S]]bool
	// superseded is closed when the next round has ended.
	ended, superseded chan struct{}
}

// request is what makes the actions of two decisions the same. Their writes may name different resourceVersions.
type request[S comparable] struct {
	state        S
	key, message string
	attempt      decision.Attempt
}

func requestOf[S comparable](state S, a *decision.Action) request[S] {
	return request[S]{state: state, key: a.Key(), message: a.Message, attempt: a.Attempt}
}

// beginRound must come before the turn's snapshot is taken.
func (e *executor[S]) beginRound() {
	e.round = &round[S]{changes: e.target.Changes(), asked: map[request[S]]bool{}, ended: make(chan struct{}), superseded: make(chan struct{})}
}

// endRound lets the actions that the turn has asked for go ahead, and withdraws all others.
func (e *executor[S]) endRound() {
	if before := e.lastRound.Swap(e.round); before != nil {
		close(before.superseded)
	}
	close(e.round.ended)
}

// review waits for a round that has seen all that the caches now have, and fails unless that asks for the action and its check is still valid.
func (e *executor[S]) review(ctx context.Context, b *batch[S], a *decision.Action, validUntil time.Time) error {
	if a.Preconditions.Empty() {
		return nil
	}
	ctx, cancel := context.WithDeadline(ctx, validUntil)
	defer cancel()
	changes := e.target.Changes()
	for next := b.round.ended; ; {
		select {
		case <-next:
		case <-ctx.Done():
		}
		// The context's timer may not have fired yet in a process that has just been thawed.
		if ctx.Err() != nil || time.Now().After(validUntil) {
			return a.Preconditions.Failed(olm.ErrCheckExpired)
		}
		switch last := e.lastRound.Load(); {
		case last.changes < changes:
			next = last.superseded
		case last.asked[requestOf(b.state, a)]:
			return nil
		default:
			return a.Preconditions.Failed(errWithdrawn)
		}
	}
}
