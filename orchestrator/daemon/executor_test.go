package daemon

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/cluster"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/loop"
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

// bench is a loop with the real executor, whose lease is certain for an hour. It is the loop's Driver and Decider, and the Owner of its actions.
type bench struct {
	*loop.Loop
	ctx      context.Context
	executor *executor
	actions  []decision.Action
}

func newBench(t *testing.T, target *fakeTarget) *bench {
	until := time.Now().Add(time.Hour)
	b := &bench{ctx: t.Context(), executor: newExecutor(target, func() time.Time { return until }, func() {})}
	b.Loop = loop.New(b, b, logr.Discard())
	return b
}

func (*bench) Now() time.Time                                { return time.Now() }
func (*bench) Reader() *olm.Reader                           { return nil }
func (*bench) Follow(*olm.Reader)                            {}
func (b *bench) Start(batch *loop.Batch) loop.Job            { return b.executor.start(b.ctx, batch) }
func (*bench) Name() string                                  { return "" }
func (*bench) Remember(loop.Outcome, time.Time, logr.Logger) {}

func (b *bench) Decide(t *loop.Turn) bool {
	t.Start(b, b.actions...)
	return true
}

// turn asks for some actions, and returns the outcomes that had come in before.
func (b *bench) turn(actions ...decision.Action) []loop.Outcome {
	b.actions = actions
	return b.executor.inRound(b.Turn).Outcomes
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
				e, first := newBench(t, c.target), writing("apps", "a", "b")
				first.Cleanup = c.cleanup
				e.turn(first, writing("apps", "c"))
				time.Sleep(2 * time.Hour)

				outcomes := e.turn()
				require.Equal(t, c.calls, c.target.calls)
				require.Equal(t, c.err, outcomes[len(outcomes)-1].Err)
				require.True(t, e.Idle())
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
				e, action := newBench(t, c.target), writing("apps", "a")
				action.Intent = &olm.Write{Name: "intent"}
				e.turn(action)
				time.Sleep(time.Second)

				require.Equal(t, c.failed, e.turn()[0].Write.Name)
				require.Equal(t, c.calls, c.target.calls)
			})
		})
	}
}

func TestALaneTakesNothingNewUntilItsWritesShow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		target := &fakeTarget{lagging: true}
		e := newBench(t, target)
		turn := func(actions ...decision.Action) []loop.Outcome {
			e.turn(actions...)
			synctest.Wait()
			return e.turn()
		}
		require.Len(t, turn(writing("apps", "a")), 1)
		require.Empty(t, turn(writing("apps", "a")))
		require.Len(t, turn(writing("other", "b")), 1)

		target.lagging = false
		turn()
		require.True(t, e.Idle())

		target.lagging = true
		turn(writing("apps", "c"))
		time.Sleep(time.Until(e.Turn().Wake))
		turn()
		require.True(t, e.Idle(), "a write that never shows")
		require.Equal(t, []string{"check", "a", "check", "b", "check", "c"}, target.calls)
	})
}

func TestAnUrgentActionDoesNotQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		target := &fakeTarget{checkTakes: time.Second}
		e := newBench(t, target)
		for lane := range concurrentLanes + 1 {
			e.turn(writing(string(rune('a'+lane)), "routine"))
		}
		synctest.Wait()
		scaleDown := writing("dormant", "urgent")
		scaleDown.Urgent = true
		e.turn(scaleDown)

		time.Sleep(1500 * time.Millisecond)
		outcomes := e.turn()
		require.Len(t, outcomes, concurrentLanes+1)
		require.Equal(t, "dormant", outcomes[concurrentLanes].Action.Lane)
		time.Sleep(time.Second)
		require.Len(t, e.turn(), 1)
	})
}
