package daemon

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/go-logr/logr"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// keepHistory writes the receipts that have gathered. They belong to no rollout, so their action has no state.
func (l *loop) keepHistory(ctx context.Context, reader *olm.Reader) {
	progressing := slices.ContainsFunc(slices.Collect(maps.Values(l.reports())), func(r *status.Report) bool { return r != nil && r.Phase == status.Progressing })
	var underWay []string
	for _, b := range l.executor.busy {
		underWay = append(underWay, decision.ReceiptIDs(b.actions)...)
	}
	writes, wake := l.keeper.Observe(reader.Fork(), l.options.Namespace, receipts.Turn{Now: time.Now(), UnderWay: underWay, Patient: progressing, Last: l.stopping()})
	if l.wakeAt(wake); len(writes) > 0 {
		l.executor.start(ctx, nil, decision.Action{Reason: publishing, Lane: "history", Message: "write the history", Writes: writes})
	}
}

func (l *loop) recordHistoryOutcome(ctx context.Context, o outcome[*rolloutState]) {
	if o.err != nil {
		logFailure(logr.FromContextOrDiscard(ctx).WithValues("action", o.action.Reason, "detail", o.action.Message), o.err)
		l.metrics.Failed(o.action.Reason, o.err)
	}
}
