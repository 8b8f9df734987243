package daemon

import (
	"errors"
	"sync/atomic"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/workqueue"

	"github.com/olmwave/olmwave/olm/cluster"
)

// replica is what a Daemon and a Hub both run on: a cache, a lease, and a queue that asks for decisions.
type replica struct {
	options Options
	client  *cluster.Client
	cache   *cluster.Cache
	lease   *lease
	// queue has one key. Rollouts share namespaces, so they are decided together, and a burst of events is one decision.
	queue workqueue.TypedDelayingInterface[string]

	unready atomic.Pointer[error]
}

const everything = "rollouts"

func newReplica(config *rest.Config, options Options, leaseName string, queueMetrics workqueue.MetricsProvider) (*replica, error) {
	client, err := cluster.NewClient(config)
	if err != nil {
		return nil, err
	}
	lease, err := newLease(config, options, leaseName)
	if err != nil {
		return nil, err
	}
	r := &replica{
		options: options, client: client, lease: lease,
		queue: workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[string]{Name: everything, MetricsProvider: queueMetrics}),
	}
	r.cache = cluster.NewCache(client, r.wake)
	r.setReady(errors.New("starting"))
	return r, nil
}

func (r *replica) wake() { r.queue.Add(everything) }

// wakeAt asks for a turn at a time, unless that is zero.
func (r *replica) wakeAt(t time.Time) {
	if t.IsZero() {
		return
	}
	delay := time.Until(t)
	if delay <= 0 {
		r.wake() // the queue would count it as a retry
		return
	}
	r.queue.AddAfter(everything, delay)
}

func (r *replica) setReady(obstacle error) { r.unready.Store(&obstacle) }

// Ready returns why the replica could not lead yet, or nil. A standby with synced caches is ready.
func (r *replica) Ready() error { return *r.unready.Load() }

// target returns the cluster for one term's executor.
func (r *replica) target() target {
	return struct {
		*cluster.Checker
		*cluster.Client
		*cluster.Cache
	}{cluster.NewChecker(r.client), r.client, r.cache}
}
