package loop

import (
	"time"

	"github.com/go-logr/logr"

	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// history is the Owner of the writes of receipts, which belong to no rollout.
type history struct{ keeper receipts.Keeper }

func (*history) Name() string { return "" }

// Remember only logs: the keeper sees in the cluster what is still to be written.
func (*history) Remember(o Outcome, _ time.Time, log logr.Logger) {
	if o.Err != nil {
		logFailure(log.WithValues("action", o.Action.Reason, "detail", o.Action.Message), o.Err)
	}
}

// keepHistory writes the receipts that have gathered.
func (r *Rollouts) keepHistory(t *Turn) {
	turn := receipts.Turn{Now: t.Now, Patient: r.progressing(), Last: r.Stopping()}
	for _, lane := range t.loop.busy {
		turn.UnderWay = append(turn.UnderWay, decision.ReceiptIDs(lane.batch.Actions)...)
	}
	writes, wake := r.history.keeper.Observe(t.Reader.Fork(), r.Namespace, turn)
	t.wakeAt(wake)
	if len(writes) > 0 {
		t.Start(&r.history, decision.Action{Reason: Publishing, Lane: "history", Message: "write the history", Writes: writes})
	}
}

// progressing reports whether any rollout is, so that more receipts are likely to follow.
func (r *Rollouts) progressing() bool {
	for _, report := range r.Reports() {
		if report != nil && report.Phase == status.Progressing {
			return true
		}
	}
	return false
}
