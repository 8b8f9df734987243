package loop

import (
	"fmt"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// ErrWithdrawn is a stale cache like any other: the next decision starts from what has changed.
var ErrWithdrawn = fmt.Errorf("a later decision does not ask for it, so %w", olm.ErrCacheStale)

// Requests holds the actions with preconditions that one turn asked for, whether or not their lanes were free.
//
// The live check shows that a decision was not behind the API server. While it reads, the caches move on, and what they
// show by then may be a pause or a failure. So such an action also has to be asked for by a turn that has seen all of that.
type Requests map[request]bool

// request is what makes the actions of two decisions the same. Their writes may name different resourceVersions.
type request struct {
	owner        Owner
	key, message string
	attempt      decision.Attempt
}

func requestOf(owner Owner, a *decision.Action) request {
	return request{owner: owner, key: a.Key(), message: a.Message, attempt: a.Attempt}
}

func (r Requests) add(owner Owner, a *decision.Action) {
	if !a.Preconditions.Empty() {
		r[requestOf(owner, a)] = true
	}
}

// Review returns an error if the turn has withdrawn a batch's next action.
func (r Requests) Review(b *Batch) error {
	a := b.Next()
	if a.Preconditions.Empty() || r[requestOf(b.owner, a)] {
		return nil
	}
	return a.Preconditions.Failed(ErrWithdrawn)
}
