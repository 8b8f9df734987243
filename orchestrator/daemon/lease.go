package daemon

import (
	"context"
	"errors"
	"os"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"
	coordinationv1 "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
)

// LeaseName is the Lease that the leader holds, in the daemon's namespace.
const LeaseName = "olmwave"

var errLeaseLost = errors.New("lost the leader lease")

// lease is a leader lock that also knows until when it is certain to be held.
// client-go tells a leader that was frozen only after it has woken up and tried to renew.
type lease struct {
	resourcelock.Interface
	duration   time.Duration
	validUntil atomic.Pointer[time.Time]
	// resign ends the election.
	resign context.CancelFunc
	// superseded is set once a replica that has led finds another's name in the lease. Only the elector uses it.
	superseded bool
}

func newLease(config *rest.Config, options Options) (*lease, error) {
	config = rest.CopyConfig(config)
	config.Timeout = max(options.LeaseDuration/3, time.Second) // so that one slow request is not the only one
	client, err := coordinationv1.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	host, err := os.Hostname()
	if err != nil {
		return nil, err
	}
	l := &lease{duration: options.LeaseDuration, Interface: &resourcelock.LeaseLock{
		LeaseMeta:  metav1.ObjectMeta{Namespace: options.Namespace, Name: LeaseName},
		Client:     client,
		LockConfig: resourcelock.ResourceLockConfig{Identity: host + "_" + rand.String(8)},
	}}
	l.validUntil.Store(&time.Time{})
	return l, nil
}

// certainty is how long after a renewal was sent no other replica can have taken over, with a margin.
func (l *lease) certainty() time.Duration { return l.duration * 2 / 3 }

// Get notices a successor. Left alone, client-go would release the successor's lease
// as if it were still its own, and a third replica could then lead beside the second.
func (l *lease) Get(ctx context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	record, raw, err := l.Interface.Get(ctx)
	if hasLed := !l.validUntil.Load().IsZero(); err == nil && hasLed && record.HolderIdentity != l.Identity() {
		l.superseded = true
		l.validUntil.Store(&time.Time{})
		l.resign()
	}
	return record, raw, err
}

func (l *lease) Create(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	return l.renew(ctx, record, l.Interface.Create)
}

func (l *lease) Update(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	return l.renew(ctx, record, l.Interface.Update)
}

func (l *lease) renew(ctx context.Context, record resourcelock.LeaderElectionRecord, write func(context.Context, resourcelock.LeaderElectionRecord) error) error {
	if l.superseded {
		return errLeaseLost
	}
	until := time.Now().Add(l.certainty())
	err := write(ctx, record)
	if err == nil && record.HolderIdentity == l.Identity() {
		l.validUntil.Store(&until)
	}
	return err
}

// bound returns a context that ends when the lease is no longer certain. Every write is made under one.
func (l *lease) bound(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithDeadlineCause(ctx, *l.validUntil.Load(), errLeaseLost)
}

// hold waits for the lease and calls lead, whose context ends if the lease is lost.
// When ctx ends, lead is expected to finish; the lease is released only after it has.
func (l *lease) hold(ctx context.Context, lead func(context.Context)) error {
	electing, resign := context.WithCancel(context.WithoutCancel(ctx))
	defer resign()
	l.resign = resign
	elected, ended := make(chan context.Context, 1), make(chan struct{})
	elector, err := leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
		Lock: l, Name: LeaseName, ReleaseOnCancel: true,
		LeaseDuration: l.duration, RenewDeadline: l.certainty(), RetryPeriod: l.duration / 6,
		Callbacks: leaderelection.LeaderCallbacks{
			OnStartedLeading: func(leading context.Context) { elected <- leading },
			OnStoppedLeading: func() {},
		},
	})
	if err != nil {
		return err
	}
	go func() {
		defer close(ended)
		elector.Run(electing)
	}()
	select {
	case leading := <-elected:
		lead(leading)
	case <-ctx.Done():
	}
	resign()
	if <-ended; ctx.Err() == nil {
		return errLeaseLost
	}
	return nil
}
