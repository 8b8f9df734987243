package daemon

import (
	"context"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/loop"
)

// round is one turn of the loop, as the executor's workers see it.
type round struct {
	// changes is how many changes the caches had had when it began. Its decisions have seen at least those.
	changes uint64
	// requests is read only once ended is closed.
	requests loop.Requests
	// superseded is closed when the next round has ended.
	ended, superseded chan struct{}
}

// inRound makes a turn. It then lets the actions that the turn has asked for go ahead, and withdraws all others.
func (e *executor) inRound(turn func() loop.Result) loop.Result {
	e.round = &round{changes: e.target.Changes(), ended: make(chan struct{}), superseded: make(chan struct{})}
	result := turn()
	e.round.requests = result.Requests
	before := e.lastRound.Swap(e.round)
	if before != nil {
		close(before.superseded)
	}
	close(e.round.ended)
	return result
}

// review waits for a round that has seen all that the caches now have.
// It fails unless that round asks for the job's next action, and the action's live check is still valid.
func (e *executor) review(ctx context.Context, j *job, validUntil time.Time) error {
	preconditions := j.batch.Next().Preconditions
	if preconditions.Empty() {
		return nil
	}
	ctx, cancel := context.WithDeadline(ctx, validUntil)
	defer cancel()
	changes := e.target.Changes()
	for next := j.round.ended; ; {
		select {
		case <-next:
		case <-ctx.Done():
		}
		// The context's timer may not have fired yet in a process that has just been thawed.
		if ctx.Err() != nil || time.Now().After(validUntil) {
			return preconditions.Failed(olm.ErrCheckExpired)
		}
		last := e.lastRound.Load()
		if last.changes >= changes {
			return last.requests.Review(j.batch)
		}
		next = last.superseded
	}
}
