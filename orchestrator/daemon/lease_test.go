package daemon

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
)

var openShiftTimes = LeaseTimes{Duration: 137 * time.Second, RenewDeadline: 107 * time.Second, RetryPeriod: 26 * time.Second}

// fakeLock is a Lease on an API server that can be away. As there, an update fails if another came after the last read.
type fakeLock struct {
	mu           sync.Mutex
	record       resourcelock.LeaderElectionRecord
	away, edited bool
}

func (f *fakeLock) change(change func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change()
}

func (f *fakeLock) holder() (name string) {
	f.change(func() { name = f.record.HolderIdentity })
	return name
}

func (f *fakeLock) Get(context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.away {
		return nil, nil, errors.New("connection refused")
	}
	f.edited = false
	return new(f.record), []byte(f.record.HolderIdentity + f.record.RenewTime.String()), nil
}

func (f *fakeLock) Update(_ context.Context, record resourcelock.LeaderElectionRecord) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.away || f.edited {
		return errors.New("not updated")
	}
	f.record = record
	return nil
}

func (f *fakeLock) Create(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	return f.Update(ctx, record)
}
func (*fakeLock) RecordEvent(string) {}
func (*fakeLock) Identity() string   { return "me" }
func (*fakeLock) Describe() string   { return "fake" }

type candidate struct {
	*lease
	lock    *fakeLock
	terms   atomic.Int32
	leading atomic.Bool
	// stop tells it to stop, and waits until it has.
	stop func()
}

func stand(t *testing.T) *candidate {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	c, ended := &candidate{lock: &fakeLock{}}, make(chan error, 1)
	c.lease = &lease{Interface: c.lock, times: openShiftTimes}
	c.stop = sync.OnceFunc(func() {
		require.Empty(t, ended, "it ended of itself")
		cancel()
		require.NoError(t, <-ended)
	})
	go func() {
		ended <- c.campaign(ctx, func(leading context.Context) {
			c.terms.Add(1)
			c.leading.Store(true)
			defer c.leading.Store(false)
			select {
			case <-leading.Done():
			case <-ctx.Done():
			}
		})
	}()
	synctest.Wait()
	return c
}

func (c *candidate) mayWrite() bool { return time.Now().Before(c.certainUntil()) }

func TestALeaderRidesOutAnAPIServerThatIsAway(t *testing.T) {
	for outage, terms := range map[time.Duration]int32{time.Minute: 1, 2 * time.Minute: 1, 10 * time.Minute: 2} {
		synctest.Test(t, func(t *testing.T) {
			c := stand(t)
			defer c.stop()
			c.lock.change(func() { c.lock.away = true })
			time.Sleep(outage)
			require.Equal(t, outage < openShiftTimes.RenewDeadline, c.mayWrite(), outage)

			c.lock.change(func() { c.lock.away = false })
			time.Sleep(time.Minute)
			require.True(t, c.leading.Load() && c.mayWrite(), outage)
			require.Equal(t, terms, c.terms.Load(), outage)
		})
	}
}

func TestAnOldLeaderLeavesItsSuccessorsLeaseAloneUntilThatRunsOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := stand(t)
		defer c.stop()
		c.lock.change(func() { c.lock.record.HolderIdentity, c.lock.edited = "successor", true })
		time.Sleep(openShiftTimes.RetryPeriod + time.Second)
		require.False(t, c.leading.Load() || c.mayWrite())

		time.Sleep(openShiftTimes.RenewDeadline)
		require.Equal(t, "successor", c.lock.holder())
		time.Sleep(openShiftTimes.Duration)
		require.True(t, c.leading.Load() && c.mayWrite())
	})
}

func TestALeaderThatStopsReleasesTheLease(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := stand(t)
		require.Equal(t, "me", c.lock.holder())
		c.stop()
		require.Empty(t, c.lock.holder())
		require.False(t, c.mayWrite())
	})
}

func TestLeaseTimesThatCannotWorkAreRefusedByTheirFlag(t *testing.T) {
	require.NoError(t, openShiftTimes.Validate())
	for flag, times := range map[string]LeaseTimes{
		"--lease-duration":       {1500 * time.Millisecond, time.Second, time.Millisecond},
		"--lease-renew-deadline": {30 * time.Second, 30 * time.Second, time.Second},
		"--lease-retry-period":   {30 * time.Second, 20 * time.Second, 17 * time.Second},
	} {
		require.ErrorContains(t, times.Validate(), flag)
	}
}
