// Package daemon runs the orchestrator against a cluster: it feeds it snapshots, makes the writes it asks for, and publishes its reports.
package daemon

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/workqueue"

	"github.com/olmwave/olmwave/metrics"
	"github.com/olmwave/olmwave/olm/cluster"
)

// Options configure a Daemon.
type Options struct {
	// Namespace holds the lease, the reports and the manifests' ConfigMaps.
	Namespace string
	Lease     LeaseTimes
}

// Daemon is one replica of olmwave.
type Daemon struct {
	options Options
	client  *cluster.Client
	cache   *cluster.Cache
	lease   *lease
	metrics *metrics.Metrics
	// queue has one key. Rollouts share namespaces, so they are decided together, and a burst of events is one decision.
	queue workqueue.TypedDelayingInterface[string]

	unready atomic.Pointer[error]
}

const everything = "rollouts"

// New makes a Daemon.
func New(config *rest.Config, options Options, m *metrics.Metrics) (*Daemon, error) {
	client, err := cluster.NewClient(config)
	if err != nil {
		return nil, err
	}
	lease, err := newLease(config, options)
	if err != nil {
		return nil, err
	}
	d := &Daemon{
		options: options, client: client, lease: lease, metrics: m,
		queue: workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[string]{Name: everything, MetricsProvider: m.Workqueue()}),
	}
	d.cache = cluster.NewCache(client, d.wake)
	d.setReady(errors.New("starting"))
	return d, nil
}

func (d *Daemon) wake() { d.queue.Add(everything) }

func (d *Daemon) wakeAfter(delay time.Duration) {
	if delay <= 0 {
		d.wake() // the queue would count it as a retry
		return
	}
	d.queue.AddAfter(everything, delay)
}

func (d *Daemon) setReady(obstacle error) { d.unready.Store(&obstacle) }

// Ready returns why the daemon could not lead yet, or nil. A standby with synced caches is ready.
func (d *Daemon) Ready() error { return *d.unready.Load() }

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
