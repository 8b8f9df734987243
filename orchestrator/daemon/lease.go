package daemon

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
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

// LeaseTimes are the times of the leader election.
type LeaseTimes struct {
	// Duration is how long a standby waits for a leader that has gone silent.
	Duration time.Duration
	// RenewDeadline is how long after its last renewal was sent a leader goes on writing.
	RenewDeadline time.Duration
	// RetryPeriod is the time between renewals, and between a standby's tries.
	RetryPeriod time.Duration
}

// Validate says, in the words of the flags, why the times cannot work.
func (t LeaseTimes) Validate() error {
	switch {
	case t.Duration < time.Second || t.Duration%time.Second != 0:
		return errors.New("--lease-duration must be a whole number of seconds, as a Lease stores it")
	case t.RenewDeadline <= 0 || t.RenewDeadline >= t.Duration:
		return fmt.Errorf("--lease-renew-deadline must be above zero and below the lease's duration, %s", t.Duration)
	case t.RetryPeriod <= 0 || float64(t.RetryPeriod)*leaderelection.JitterFactor >= float64(t.RenewDeadline):
		return fmt.Errorf("--lease-retry-period must be above zero and below five sixths of the renew deadline, %s", t.RenewDeadline)
	}
	return nil
}

// lease is a leader lock that also knows until when it is certain to be held.
// client-go tells a leader that was frozen only after it has woken up and tried to renew.
type lease struct {
	resourcelock.Interface
	times      LeaseTimes
	validUntil atomic.Pointer[time.Time]

	// The rest belongs to one term, and only its elector uses it.
	resign context.CancelFunc
	// superseded is set once a replica that has led finds another's name in the lease.
	hasLed, superseded bool
}

func newLease(config *rest.Config, options Options, name string) (*lease, error) {
	config = rest.CopyConfig(config)
	config.Timeout = max(options.Lease.RenewDeadline/2, time.Second) // so that one slow request is not the only one
	client, err := coordinationv1.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	host, err := os.Hostname()
	if err != nil {
		return nil, err
	}
	return &lease{times: options.Lease, Interface: &resourcelock.LeaseLock{
		LeaseMeta:  metav1.ObjectMeta{Namespace: options.Namespace, Name: name},
		Client:     client,
		LockConfig: resourcelock.ResourceLockConfig{Identity: host + "_" + rand.String(8)},
	}}, nil
}

// certainUntil returns until when no other replica can have taken over, with a margin. No write is made after that.
func (l *lease) certainUntil() time.Time {
	if until := l.validUntil.Load(); until != nil {
		return *until
	}
	return time.Time{}
}

// Get notices a successor. Left alone, client-go would release the successor's lease
// as if it were still its own, and a third replica could then lead beside the second.
func (l *lease) Get(ctx context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	record, raw, err := l.Interface.Get(ctx)
	if err == nil && l.hasLed && record.HolderIdentity != l.Identity() {
		l.superseded = true
		l.validUntil.Store(nil)
		l.resign()
	}
	return record, raw, err
}

func (l *lease) Create(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	return l.write(ctx, record, l.Interface.Create)
}

func (l *lease) Update(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	return l.write(ctx, record, l.Interface.Update)
}

func (l *lease) write(ctx context.Context, record resourcelock.LeaderElectionRecord, send func(context.Context, resourcelock.LeaderElectionRecord) error) error {
	if l.superseded {
		return errLeaseLost
	}
	if record.HolderIdentity != l.Identity() {
		l.validUntil.Store(nil) // it is being released
		return send(ctx, record)
	}
	until := time.Now().Add(l.times.RenewDeadline)
	if err := send(ctx, record); err != nil {
		return err
	}
	l.hasLed = true
	l.validUntil.Store(&until)
	return nil
}

// campaign calls lead each time that it wins the lease, until ctx ends. Losing the lease, as while the API server
// is away, ends lead's own context. When ctx ends, lead is expected to finish; the lease is released only after it has.
func (l *lease) campaign(ctx context.Context, lead func(context.Context)) error {
	for {
		if err := l.term(ctx, lead); err != nil || ctx.Err() != nil {
			return err
		}
		logr.FromContextOrDiscard(ctx).Info("Lost the leader lease, and standing for it again")
	}
}

func (l *lease) term(ctx context.Context, lead func(context.Context)) error {
	electing, resign := context.WithCancel(context.WithoutCancel(ctx))
	defer resign()
	l.resign, l.hasLed, l.superseded = resign, false, false
	elected, ended := make(chan context.Context, 1), make(chan struct{})
	elector, err := leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
		Lock: l, Name: l.Describe(), ReleaseOnCancel: true,
		LeaseDuration: l.times.Duration, RenewDeadline: l.times.RenewDeadline, RetryPeriod: l.times.RetryPeriod,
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
	<-ended
	return nil
}
