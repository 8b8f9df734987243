package loop

import (
	"errors"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// Owner is what actions are made for: a rollout, a fleet or the history.
type Owner interface {
	// Name is that of the rollout or the fleet, if there is one.
	Name() string
	// Remember notes how an action went, for the next decision and in the log.
	Remember(o Outcome, now time.Time, log logr.Logger)
}

// Outcome is how an action went.
type Outcome struct {
	Owner  Owner
	Action *decision.Action
	// Write is the one that failed, if one did.
	Write olm.Write
	Err   error
}

// Batch is one lane's actions from one decision. They are performed in turn, up to the first that fails.
// Next and Record are for its Job alone, and the loop reads what was recorded only once that has finished.
type Batch struct {
	Actions []decision.Action

	owner    Owner
	outcomes []Outcome
}

// Next returns the action to perform now, or nil if the batch is over.
func (b *Batch) Next() *decision.Action {
	ended := len(b.outcomes)
	if ended == len(b.Actions) {
		return nil
	}
	if ended > 0 && b.outcomes[ended-1].Err != nil {
		return nil
	}
	return &b.Actions[ended]
}

// Record ends the action that Next returns.
func (b *Batch) Record(failed olm.Write, err error) {
	b.outcomes = append(b.outcomes, Outcome{Owner: b.owner, Action: b.Next(), Write: failed, Err: err})
}

// AlreadyGone reports whether a write failed only because what its action cleans up is gone. That is no failure.
func AlreadyGone(a *decision.Action, err error) bool { return a.Cleanup && apierrors.IsNotFound(err) }

func logFailure(log logr.Logger, err error) {
	// Losing a race is routine: the next decision starts from what won it.
	if errors.Is(err, olm.ErrCacheStale) || apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		log.V(1).Info("Not done", "reason", err.Error())
	} else {
		log.Error(err, "Not done")
	}
}
