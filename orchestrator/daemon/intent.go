package daemon

import (
	"context"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// prepare stores an action's intent and makes its live check, side by side. The check is always the last to end.
func (e *executor) prepare(ctx context.Context, j *job, a *decision.Action) (validUntil time.Time, failed olm.Write, err error) {
	if a.Intent == nil {
		validUntil, err = e.target.Check(ctx, a.Preconditions)
		return validUntil, failed, err
	}
	stored := make(chan error, 1)
	go func() {
		written, err := e.target.Write(ctx, *a.Intent)
		if err == nil {
			j.unseen = append(j.unseen, written)
		}
		stored <- err
	}()
	validUntil, err = e.target.Check(ctx, a.Preconditions)
	waited := len(stored) == 0
	// The intent's failure comes first, or the next try would take it as stored.
	if err := <-stored; err != nil {
		return validUntil, *a.Intent, err
	}
	if err == nil && waited {
		// This reads again only if the first reads have grown old meanwhile.
		validUntil, err = e.target.Check(ctx, a.Preconditions)
	}
	return validUntil, failed, err
}
