// Package daemon drives package loop against a cluster: it holds the lease, feeds the loop from informers, and makes the writes that it asks for.
package daemon

import (
	"context"
	"errors"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/client-go/rest"

	"github.com/olmwave/olmwave/metrics"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/prometheus"
	"github.com/olmwave/olmwave/orchestrator/loop"
)

// shutdownTimeout fits within a pod's default grace period.
const shutdownTimeout = 25 * time.Second

// Options configure a Daemon.
type Options struct {
	// Namespace holds the lease, the reports and the manifests' ConfigMaps.
	Namespace string
	Lease     LeaseTimes
	// Prometheus is asked the queries of gates. A hub has none.
	Prometheus prometheus.Options
}

// Daemon is one replica of olmwave.
type Daemon struct {
	*replica
	metrics *metrics.Metrics
}

// New makes a Daemon.
func New(config *rest.Config, options Options, m *metrics.Metrics) (*Daemon, error) {
	server, err := prometheus.New(options.Prometheus)
	if err != nil {
		return nil, err
	}
	r, err := newReplica(config, options, LeaseName, m.Workqueue())
	if err != nil {
		return nil, err
	}
	if server != nil {
		r.cache.UsePrometheus(server)
	}
	return &Daemon{r, m}, nil
}

// Run works until the context ends, and then leaves no hold behind.
func (d *Daemon) Run(ctx context.Context) error {
	defer d.queue.ShutDown()
	// The caches outlive ctx, since shutting down is a decision too.
	watching, stopWatching := context.WithCancel(context.WithoutCancel(ctx))
	defer stopWatching()
	if !d.awaitOLM(ctx) {
		return nil
	}
	d.setReady(errors.New("the caches have not synced"))
	cancelEarly := context.AfterFunc(ctx, stopWatching)
	synced := d.cache.Start(watching) == nil
	stillRunning := cancelEarly()
	if !synced || !stillRunning {
		return nil // told to stop while starting
	}
	d.setReady(nil)
	logr.FromContextOrDiscard(ctx).Info("Caches have synced")

	return d.lease.campaign(ctx, func(leading context.Context) {
		d.metrics.SetLeader(true)
		defer d.metrics.SetLeader(false)
		d.lead(leading, ctx)
	})
}

// lead decides until the lease is lost or, once told to stop, until nothing is left to tidy.
func (d *Daemon) lead(leading, running context.Context) {
	ctx, cancel := context.WithCancel(leading)
	defer cancel()
	defer context.AfterFunc(running, func() {
		time.AfterFunc(shutdownTimeout, cancel)
		d.wake()
	})()
	rollouts := &loop.Rollouts{Namespace: d.options.Namespace}
	driver := newDriver(ctx, d.replica, rollouts)
	driver.onEachWake(func() (done bool) {
		started := time.Now()
		if running.Err() != nil {
			rollouts.Stop(started)
		}
		d.measure(driver.turn(), rollouts)
		d.metrics.Reconciled(time.Since(started))
		return rollouts.WoundDown()
	})
	if rollouts.Stopping() {
		logLeftHolds(ctx, d.cache.Reader().Holds())
	}
}

// measure tells the metrics of a turn.
func (d *Daemon) measure(result loop.Result, rollouts *loop.Rollouts) {
	for _, o := range result.Outcomes {
		switch {
		case o.Err != nil:
			d.metrics.Failed(o.Action.Reason, o.Err)
		case o.Action.Reason != loop.Publishing:
			d.metrics.Done(o.Owner.Name(), o.Action)
		}
	}
	if result.Decided {
		d.metrics.Observe(rollouts.Reports())
		d.metrics.NextDecision(rollouts.NextDecision())
	}
}

// logLeftHolds says what has to be tidied by hand if no daemon follows.
func logLeftHolds(ctx context.Context, holds []*olm.CSV) {
	for _, hold := range holds {
		logr.FromContextOrDiscard(ctx).Info("A hold is left for the next leader. If there is none, delete it with olmwave release",
			"namespace", hold.Namespace, "hold", hold.Name)
	}
}

// awaitOLM waits for OLM's CRDs, and returns false if the context ends first.
func (d *Daemon) awaitOLM(ctx context.Context) bool {
	for delay := 250 * time.Millisecond; ; delay = min(2*delay, 10*time.Second) {
		err := d.client.CheckOLM(ctx)
		if err == nil {
			return true
		}
		if err.Error() != d.Ready().Error() {
			logr.FromContextOrDiscard(ctx).Info("Waiting for OLM", "reason", err.Error())
			d.setReady(err)
		}
		select {
		case <-time.After(delay):
		case <-ctx.Done():
			return false
		}
	}
}
