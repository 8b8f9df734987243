package cluster

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/olmwave/olmwave/olm"
)

// Prometheus is where a Cache gets its metrics.
type Prometheus interface {
	// Query must end within a bounded time, since no report is published while a first answer is pending.
	Query(ctx context.Context, expression string) olm.MetricAnswer
	Interval() time.Duration
}

// UsePrometheus gives the Cache a Prometheus. It is called before the first decision.
func (c *Cache) UsePrometheus(p Prometheus) { c.prometheus = p }

// Metric implements olm.MetricSource.
func (c *Cache) Metric(request olm.MetricRequest) olm.MetricAnswer {
	if c.prometheus == nil {
		return olm.MetricAnswer{State: olm.Unavailable, Fault: olm.NoPrometheus}
	}
	if w := c.metrics.get(request); w != nil {
		return *w.latest.Load()
	}
	return olm.MetricAnswer{State: olm.Pending}
}

// metricWatcher holds the latest answer to a query. Unlike a catalog's content, a good answer does not outlast a failure.
type metricWatcher struct {
	latest atomic.Pointer[olm.MetricAnswer]
}

func (c *Cache) watchMetric(ctx context.Context, request olm.MetricRequest) *metricWatcher {
	w := &metricWatcher{}
	w.latest.Store(&olm.MetricAnswer{State: olm.Pending})
	go func() {
		for ctx.Err() == nil {
			w.record(c.prometheus.Query(ctx, request.Expression))
			// Even the same result is news, since a decision goes by its time too.
			c.changed()
			awaitTick(ctx, c.prometheus.Interval())
		}
	}()
	return w
}

func (w *metricWatcher) record(answer olm.MetricAnswer) {
	// Prometheus's own words may have times and addresses in them, and each change would be a status write.
	quotesPrometheus := answer.Fault == olm.QueryRefused || answer.Fault == olm.AnswerPartial
	if last := w.latest.Load(); quotesPrometheus && last.Fault == answer.Fault {
		answer.Err = last.Err
	}
	w.latest.Store(&answer)
}

// awaitTick waits for the next multiple of an interval. All queries are then asked together, and their answers make few decisions.
func awaitTick(ctx context.Context, interval time.Duration) {
	select {
	case <-time.After(time.Until(time.Now().Truncate(interval).Add(interval))):
	case <-ctx.Done():
	}
}
