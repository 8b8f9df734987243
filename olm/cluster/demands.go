package cluster

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/olmwave/olmwave/olm"
)

// Demands implements olm.DemandsSource.
func (c *Cache) Demands(request olm.DemandsRequest) (_ *olm.Demands, answered bool) {
	w := c.demands.get(request)
	if w == nil {
		return nil, false
	}
	// The order matters, since the demands are stored first.
	answered = w.answered.Load()
	return w.demands.Load(), answered
}

// demandsWatcher asks a catalog for one bundle until it has it. A failure is an answer too, since preflight checks each hop in its turn.
type demandsWatcher struct {
	demands  atomic.Pointer[olm.Demands]
	answered atomic.Bool
}

func (c *Cache) watchDemands(ctx context.Context, request olm.DemandsRequest) *demandsWatcher {
	w := &demandsWatcher{}
	entry := &olm.Entry{Release: olm.Release{Package: request.Package, CSV: request.CSV}, Channel: request.Channel}
	keep := func(_ *olm.Entry, published olm.Published) { w.demands.Store(olm.DemandsOf(published.Manifests...)) }
	go func() {
		for failures := 0; ctx.Err() == nil; failures++ {
			c.fetching <- struct{}{}
			err := direct(request.Address).fetch(ctx, []*olm.Entry{entry}, keep)
			<-c.fetching
			if err == nil || failures == 0 {
				w.answered.Store(true)
				c.changed()
			}
			if err == nil {
				return
			}
			newAlarm().wait(ctx, doubled(time.Second, failures, catalogRefresh))
		}
	}()
	return w
}
