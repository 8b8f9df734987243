package daemon

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

const (
	// publishing is the reason of the actions that write reports and Events.
	publishing = "Publish"
	// publishEvery gathers the steps of a busy rollout into few writes.
	publishEvery = 3 * time.Second
)

// publish writes a rollout's ConfigMap and then its status, both from the one report, where they differ from it.
func (l *loop) publish(ctx context.Context, r *record, stored *orchestrator.Stored) {
	lane := "status/" + r.rollout.Name
	if r.rollout.UID == "" || r.report == nil || !l.lanes.free(lane) || l.stopping && r.flushed {
		return
	}
	if next := r.publishedAt.Add(publishEvery); !r.urgent && !l.stopping && time.Now().Before(next) {
		l.wakeAt(next)
		return
	}
	action := decision.Action{Reason: publishing, Lane: lane, Message: "write the status"}
	if write, differs := stored.Update(r.rollout, l.options.Namespace, r.memory, r.report); differs {
		action.Writes = append(action.Writes, write)
	}
	if short := r.report.Short(r.rollout.Status); !equality.Semantic.DeepEqual(short, r.rollout.Status) {
		write := olm.LoosePatch(v1alpha1.RolloutResource, r.rollout, olm.Fields{"status": olm.Fields{
			"observedGeneration": short.ObservedGeneration, "currentWave": short.CurrentWave, "conditions": short.Conditions,
		}})
		write.Subresource = "status"
		action.Writes = append(action.Writes, write)
	}
	r.urgent, r.flushed = false, l.stopping
	if len(action.Writes) > 0 {
		r.publishedAt = time.Now()
		l.lanes.start(ctx, r, []decision.Action{action}, l.client.NewCheck())
	}
}
