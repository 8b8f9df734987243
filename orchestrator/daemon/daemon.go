// Package daemon runs the orchestrator against a cluster: it feeds it snapshots, makes the writes it asks for, and publishes its reports.
package daemon

import (
	"context"
	"errors"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/client-go/rest"

	"github.com/olmwave/olmwave/metrics"
)

// Options configure a Daemon.
type Options struct {
	// Namespace holds the lease, the reports and the manifests' ConfigMaps.
	Namespace string
	Lease     LeaseTimes
}

// Daemon is one replica of olmwave.
type Daemon struct {
	*replica
	metrics *metrics.Metrics
}

// New makes a Daemon.
func New(config *rest.Config, options Options, m *metrics.Metrics) (*Daemon, error) {
	r, err := newReplica(config, options, LeaseName, m.Workqueue())
	return &Daemon{r, m}, err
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
	if d.cache.Start(watching) != nil || !cancelEarly() {
		return nil // told to stop while starting
	}
	d.setReady(nil)
	logr.FromContextOrDiscard(ctx).Info("Caches have synced")

	return d.lease.campaign(ctx, func(leading context.Context) {
		d.metrics.SetLeader(true)
		defer d.metrics.SetLeader(false)
		newLoop(d).run(leading, ctx)
	})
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
