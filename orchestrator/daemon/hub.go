package daemon

import (
	"context"
	"errors"
	"time"

	"k8s.io/client-go/rest"

	"github.com/olmwave/olmwave/metrics"
	"github.com/olmwave/olmwave/orchestrator/loop"
)

const (
	// HubLeaseName is the Lease that the leading hub holds, in its namespace.
	HubLeaseName = "olmwave-hub"
	// maxRest bounds the pause between two decisions, which keeps thousands of chattering clusters from taking a whole core.
	maxRest = 50 * time.Millisecond
)

// Hub is one replica of olmwave hub.
type Hub struct {
	*replica
	metrics *metrics.Hub
}

// NewHub makes a Hub.
func NewHub(config *rest.Config, options Options, m *metrics.Hub) (*Hub, error) {
	r, err := newReplica(config, options, HubLeaseName, nil)
	return &Hub{r, m}, err
}

// Run works until the context ends. The clusters go on without it, so there is nothing to wind down.
func (h *Hub) Run(ctx context.Context) error {
	defer h.queue.ShutDown()
	h.setReady(errors.New("the caches have not synced"))
	synced := h.cache.StartWithoutOLM(ctx) == nil
	if !synced {
		return nil // told to stop while starting
	}
	h.setReady(nil)
	return h.lease.campaign(ctx, func(leading context.Context) {
		h.metrics.SetLeader(true)
		defer h.metrics.SetLeader(false)
		h.lead(leading, ctx)
	})
}

// lead decides until the lease is lost or the hub is told to stop.
func (h *Hub) lead(leading, running context.Context) {
	ctx, cancel := context.WithCancel(leading)
	defer cancel()
	defer context.AfterFunc(running, cancel)()
	fleets := &loop.Fleets{Namespace: h.options.Namespace}
	driver := newDriver(ctx, h.replica, fleets)
	driver.onEachWake(func() (done bool) {
		started := time.Now()
		result := driver.turn()
		for _, o := range result.Outcomes {
			h.metrics.Acted(o.Action.Reason, o.Err)
		}
		if result.Decided {
			h.metrics.Observe(fleets.Reports())
		}
		took := time.Since(started)
		h.metrics.Reconciled(took)
		time.Sleep(min(3*took, maxRest))
		return false
	})
}
