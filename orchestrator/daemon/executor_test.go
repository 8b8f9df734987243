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
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/cluster"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// fakeTarget notes what the executor does. Its settings are changed only while the executor rests.
type fakeTarget struct {
	checkErr   error
	checkTakes time.Duration
	// refusals are by the object's name.
	refusals map[string]error
	lagging  bool
	changes  atomic.Uint64
	// intentTakes is how long the write named intent takes.
	intentTakes time.Duration

	mu    sync.Mutex
	calls []string
}

func (f *fakeTarget) note(call string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.calls = append(f.calls, call)
}

func (f *fakeTarget) Check(context.Context, olm.Preconditions) (time.Time, error) {
	f.note("check")
	validUntil := time.Now().Add(checkLife)
	time.Sleep(f.checkTakes)
	return validUntil, f.checkErr
}

const checkLife = 3 * time.Second

func (f *fakeTarget) Changes() uint64 { return f.changes.Load() }

func (f *fakeTarget) Reset() { f.note("reset") }

func (f *fakeTarget) Write(_ context.Context, w olm.Write) (cluster.Written, error) {
	if w.Name == "intent" {
		time.Sleep(f.intentTakes)
	}
	f.note(w.Name)
	return cluster.Written{Write: w}, f.refusals[w.Name]
}

func (f *fakeTarget) Shows(cluster.Written) bool { return !f.lagging }

// executorOf returns an executor whose lease is certain for an hour.
func executorOf(target *fakeTarget) *executor[*rolloutState] {
	until := time.Now().Add(time.Hour)
	return newExecutor[*rolloutState](target, func() time.Time { return until }, func(time.Duration) {})
}

func writing(lane string, names ...string) decision.Action {
	a := decision.Action{Lane: lane}
	for _, name := range names {
		a.Writes = append(a.Writes, olm.Write{Name: name})
	}
	return a
}

func TestALaneStopsAtItsFirstFailure(t *testing.T) {
	gone, conflict := apierrors.NewNotFound(schema.GroupResource{}, "a"), apierrors.NewConflict(schema.GroupResource{}, "a", nil)
	unanswered := errors.New("the connection broke")
	for name, c := range map[string]struct {
		target  *fakeTarget
		cleanup bool
		calls   []string
		err     error
	}{
		"nothing fails":            {&fakeTarget{}, false, []string{"check", "a", "b", "check", "c"}, nil},
		"the cache is stale":       {&fakeTarget{checkErr: olm.ErrCacheStale}, false, []string{"check"}, olm.ErrCacheStale},
		"the lease runs out":       {&fakeTarget{checkTakes: 61 * time.Minute}, false, []string{"check"}, errLeaseLost},
		"a write conflicts":        {&fakeTarget{refusals: map[string]error{"a": conflict}}, false, []string{"check", "a"}, conflict},
		"a write is not answered":  {&fakeTarget{refusals: map[string]error{"b": unanswered}}, false, []string{"check", "a", "b", "reset"}, unanswered},
		"an object is gone":        {&fakeTarget{refusals: map[string]error{"a": gone}}, false, []string{"check", "a", "reset"}, gone},
		"a helper is gone already": {&fakeTarget{refusals: map[string]error{"a": gone}}, true, []string{"check", "a", "b", "check", "c"}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				e, first := executorOf(c.target), writing("apps", "a", "b")
				first.Cleanup = c.cleanup
				e.start(t.Context(), nil, first, writing("apps", "c"))
				time.Sleep(2 * time.Hour)

				outcomes := e.collect()
				require.Equal(t, c.calls, c.target.calls)
				require.Equal(t, c.err, outcomes[len(outcomes)-1].err)
				require.True(t, e.idle())
			})
		})
	}
}

func TestAnIntentIsStoredBesideTheCheckAndBeforeAnyWrite(t *testing.T) {
	refusal := errors.New("the connection broke")
	for name, c := range map[string]struct {
		target *fakeTarget
		calls  []string
		failed string
	}{
		"it is quick":   {&fakeTarget{intentTakes: 1, checkTakes: 2}, []string{"check", "intent", "a"}, ""},
		"it is slow":    {&fakeTarget{intentTakes: 3, checkTakes: 2}, []string{"check", "intent", "check", "a"}, ""},
		"it is refused": {&fakeTarget{intentTakes: 1, refusals: map[string]error{"intent": refusal}}, []string{"check", "intent"}, "intent"},
		"both fail":     {&fakeTarget{intentTakes: 1, refusals: map[string]error{"intent": refusal}, checkErr: olm.ErrCacheStale}, []string{"check", "intent"}, "intent"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				e, action := executorOf(c.target), writing("apps", "a")
				action.Intent = &olm.Write{Name: "intent"}
				e.start(t.Context(), nil, action)
				time.Sleep(time.Second)

				require.Equal(t, c.failed, e.collect()[0].write.Name)
				require.Equal(t, c.calls, c.target.calls)
			})
		})
	}
}

func TestALaneTakesNothingNewUntilItsWritesShow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		target, state := &fakeTarget{lagging: true}, &rolloutState{}
		e := executorOf(target)
		turn := func(actions ...decision.Action) []outcome[*rolloutState] {
			e.start(t.Context(), state, actions...)
			synctest.Wait()
			return e.collect()
		}
		require.Len(t, turn(writing("apps", "a")), 1)
		require.Empty(t, turn(writing("apps", "a")))
		require.Len(t, turn(writing("other", "b")), 1)
		require.Len(t, e.unseen(state), 2)
		require.Empty(t, e.unseen(&rolloutState{}))

		target.lagging = false
		turn()
		require.True(t, e.idle())

		target.lagging = true
		turn(writing("apps", "c"))
		time.Sleep(showTimeout)
		turn()
		require.True(t, e.idle(), "a write that never shows")
		require.Equal(t, []string{"check", "a", "check", "b", "check", "c"}, target.calls)
	})
}

func TestAnUrgentActionDoesNotQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		target := &fakeTarget{checkTakes: time.Second}
		e := executorOf(target)
		for lane := range concurrentLanes + 1 {
			e.start(t.Context(), nil, writing(string(rune('a'+lane)), "routine"))
		}
		synctest.Wait()
		scaleDown := writing("dormant", "urgent")
		scaleDown.Urgent = true
		e.start(t.Context(), nil, scaleDown)

		time.Sleep(1500 * time.Millisecond)
		require.Len(t, e.collect(), concurrentLanes+1)
		require.True(t, e.free("dormant"))
		time.Sleep(time.Second)
		require.Len(t, e.collect(), 1)
	})
}
