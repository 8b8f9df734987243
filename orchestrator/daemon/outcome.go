package daemon

import (
	"context"
	"errors"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/cluster"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// outcome is how an action went. With an error, write is the one that failed.
type outcome struct {
	record *record
	action *decision.Action
	write  olm.Write
	err    error
}

// recordOutcome tells the memory, the log, the metrics and the Events how an action went.
func (l *loop) recordOutcome(ctx context.Context, o outcome) {
	a, r, now := o.action, o.record, time.Now()
	log := logr.FromContextOrDiscard(ctx).WithValues("rollout", r.rollout.Name, "action", a.Reason, "namespace", a.Namespace, "detail", a.Message)
	switch _, outrun := errors.AsType[*cluster.BehindError](o.err); {
	case outrun:
		log.V(1).Info("Not done", "reason", o.err.Error())
		r.memory.Outrun(a, now)
	case o.err != nil:
		// Losing a race is routine: the next decision starts from what won it.
		if apierrors.IsConflict(o.err) || apierrors.IsNotFound(o.err) {
			log.V(1).Info("Not done", "reason", o.err.Error())
		} else {
			log.Error(o.err, "Not done")
		}
		l.metrics.Failed(a.Reason)
		r.memory.Failed(a, o.write, o.err, now)
	case a.Reason == publishing:
	default:
		log.Info("Done")
		l.metrics.Done(r.rollout.Name, a)
		r.memory.Succeeded(a, now)
		r.urgent = r.urgent || a.Repair || a.Attempt.Note != ""
		if !a.NoEvent {
			r.remember(status.RecentAction{At: now.UTC().Truncate(time.Second), Reason: a.Reason, Namespace: a.Namespace, Message: status.Clip(a.Message)})
		}
	}
}
