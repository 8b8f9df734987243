package daemon

import (
	"context"
	"time"

	"github.com/go-logr/logr"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

const (
	// landingTimeout is how long a daemon that was told to stop waits for the plans under its holds to land.
	landingTimeout = 20 * time.Second
	// shutdownTimeout fits within a pod's default grace period.
	shutdownTimeout = 25 * time.Second
)

// windDown returns what a stopping daemon does about a rollout: it lifts the holds, and nothing else.
//
// A hold stays while its plan lands, and a finalizer keeps it even if the rollout is deleted. Only a daemon takes that
// finalizer off, and this one may be the last. So once it can wait no longer, it leaves the hold to go with its rollout.
func windDown(rollout string, decided []decision.Action, holds []*olm.CSV, overdue bool) (actions []decision.Action) {
	for _, a := range decided {
		if a.Cleanup {
			actions = append(actions, a)
		}
	}
	for _, hold := range holds {
		if overdue && hold.Labels[olm.HoldLabel] == rollout && releasable(hold) {
			actions = append(actions, decision.Action{
				Reason: "HoldUnanchored", Namespace: hold.Namespace, Lane: "hold/" + hold.Namespace, Cleanup: true, NoEvent: true,
				Message: "let the hold " + hold.Name + " go with its rollout", Writes: []olm.Write{hold.Unanchor()},
			})
		}
	}
	return actions
}

// releasable leaves out a hold that is being deleted, since it would go at once and leave its plan's CSV unclaimed.
func releasable(hold *olm.CSV) bool { return hold.Anchored() && hold.DeletionTimestamp == nil }

func (l *loop) stopping() bool { return !l.stoppedAt.IsZero() }

func (l *loop) overdue() bool { return time.Since(l.stoppedAt) >= landingTimeout }

// logLeftHolds says what has to be tidied by hand if no daemon follows.
func logLeftHolds(ctx context.Context, holds []*olm.CSV) {
	for _, hold := range holds {
		logr.FromContextOrDiscard(ctx).Info("A hold is left for the next leader. If there is none, delete it with olmwave release",
			"namespace", hold.Namespace, "hold", hold.Name)
	}
}
