package cluster

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
)

// versions holds resourceVersions by UID.
type versions map[types.UID]string

func sawPlans(cached versions) olm.Preconditions {
	observed := olm.ObservedObjects{Selection: olm.Selection{Resource: olm.InstallPlans.Resource(), Namespace: "apps"}}
	for uid, version := range cached {
		observed.Seen = append(observed.Seen, &metav1.ObjectMeta{UID: uid, ResourceVersion: version, Generation: 1})
	}
	return olm.Preconditions{{observed}}
}

// checkerOf returns a Checker whose API server has a at 10 and b at 20, in revision 25.
func checkerOf(reads *atomic.Int32) *Checker {
	return &Checker{shared: map[olm.Selection]*liveRead{}, fetch: func(context.Context, olm.Selection, string) (liveObjects, error) {
		reads.Add(1)
		return liveObjects{revision: "25", byUID: map[types.UID]objectState{"a": {"10", 1}, "b": {"20", 1}}}, nil
	}}
}

func TestAReadConfirmsOnlyACacheThatHasCaughtUp(t *testing.T) {
	inStep := versions{"a": "10", "b": "20"}
	for name, c := range map[string]struct {
		// first is the cache when the read was made, and then is the cache of the next decision.
		first, then versions
		want        [2]bool
	}{
		"in step":                {inStep, inStep, [2]bool{true, true}},
		"moves on":               {inStep, versions{"a": "100", "b": "20"}, [2]bool{true, true}},
		"gains a later object":   {inStep, versions{"a": "10", "b": "20", "c": "26"}, [2]bool{true, true}},
		"catches up":             {versions{"a": "9", "b": "19"}, versions{"a": "10", "b": "26"}, [2]bool{false, true}},
		"moves, not enough":      {versions{"a": "8", "b": "20"}, versions{"a": "9", "b": "20"}, [2]bool{false, false}},
		"lacks an object":        {versions{"a": "10"}, versions{"a": "30"}, [2]bool{false, false}},
		"has a deleted object":   {versions{"a": "10", "b": "20", "c": "5"}, versions{"a": "10", "b": "20", "c": "24"}, [2]bool{false, false}},
		"has a replaced object":  {versions{"a": "10", "c": "15"}, versions{"a": "10", "c": "15"}, [2]bool{false, false}},
		"etcd lost a change":     {versions{"a": "500", "b": "20"}, versions{"a": "500", "b": "20"}, [2]bool{false, false}},
		"etcd lost an object":    {versions{"a": "10", "b": "20", "c": "500"}, versions{"a": "10", "b": "20", "c": "500"}, [2]bool{false, false}},
		"versions are opaque":    {inStep, versions{"a": "x", "b": "20"}, [2]bool{true, false}},
		"has nothing of the two": {versions{}, versions{}, [2]bool{false, false}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var reads atomic.Int32
				checker := checkerOf(&reads)
				for i, cached := range []versions{c.first, c.then} {
					if err := outcome(t, checker, sawPlans(cached)); c.want[i] {
						require.NoError(t, err, "check %d", i)
					} else {
						require.ErrorIs(t, err, olm.ErrCacheStale, "check %d", i)
					}
				}
				require.EqualValues(t, 1, reads.Load())
			})
		})
	}
}

func TestEveryViewOfASelectionIsChecked(t *testing.T) {
	var reads atomic.Int32
	both := append(sawPlans(versions{"a": "10", "b": "20"}), sawPlans(versions{"a": "9", "b": "20"})...)
	require.ErrorIs(t, outcome(t, checkerOf(&reads), both), olm.ErrCacheStale)
	require.EqualValues(t, 1, reads.Load())
}

func TestSpecOnlyPassesOverAChangeOfStatusAlone(t *testing.T) {
	check := func(p olm.Preconditions) error { return outcome(t, checkerOf(new(atomic.Int32)), p.SpecOnly()) }
	behind := sawPlans(versions{"a": "9", "b": "19"})
	require.NoError(t, check(behind))

	behind[0][0].Seen[0].SetGeneration(0)
	require.ErrorIs(t, check(behind), olm.ErrCacheStale)
	require.ErrorIs(t, check(sawPlans(versions{"a": "10"})), olm.ErrCacheStale)
}

func TestAReadServesOnlyBrieflyAndNotPastAReset(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var reads atomic.Int32
		checker := checkerOf(&reads)
		readsAfter := func(d time.Duration) int32 {
			time.Sleep(d)
			require.NoError(t, outcome(t, checker, sawPlans(versions{"a": "10", "b": "20"})))
			return reads.Load()
		}
		require.EqualValues(t, 1, readsAfter(0))
		require.EqualValues(t, 1, readsAfter(50*time.Millisecond))
		require.EqualValues(t, 2, readsAfter(time.Millisecond))
		checker.Reset()
		require.EqualValues(t, 3, readsAfter(0))
	})
}

func TestASlowCheckServesOnlyOneThatNeedsAllOfIt(t *testing.T) {
	for name, c := range map[string]struct {
		after      time.Duration
		namespaces []string
		quickReads int32
	}{
		"the same":            {shelfLife, []string{"slow", "quick"}, 1},
		"more":                {shelfLife, []string{"quick", "slow", "other"}, 1},
		"the same, too late":  {shelfLife + 1, []string{"quick", "slow"}, 2},
		"only its quick part": {0, []string{"quick"}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var quickReads atomic.Int32
				checker := &Checker{shared: map[olm.Selection]*liveRead{}, fetch: func(_ context.Context, s olm.Selection, _ string) (liveObjects, error) {
					switch s.Namespace {
					case "slow":
						time.Sleep(time.Second)
					case "quick":
						quickReads.Add(1)
					}
					return liveObjects{}, nil
				}}
				check := func(namespaces ...string) {
					var all []olm.ObservedObjects
					for _, name := range namespaces {
						all = append(all, (&olm.Namespace{Name: name}).Approvals())
					}
					require.NoError(t, outcome(t, checker, olm.Preconditions{all}))
				}
				check("quick", "slow")
				time.Sleep(c.after)
				check(c.namespaces...)
				require.Equal(t, c.quickReads, quickReads.Load())
			})
		})
	}
}

func TestManyNamespacesAreListedAsOfOneLatestRevision(t *testing.T) {
	for namespaces, want := range map[int]map[string]int{manyLists: {"": manyLists}, 30: {"": 1, "25": 30}} {
		var mu sync.Mutex
		reads := map[string]int{}
		checker := &Checker{shared: map[olm.Selection]*liveRead{}, fetch: func(_ context.Context, s olm.Selection, revision string) (liveObjects, error) {
			mu.Lock()
			defer mu.Unlock()
			reads[revision]++
			if s.Namespace == "7" {
				return liveObjects{revision: "25", byUID: map[types.UID]objectState{"a newer plan": {"24", 1}}}, nil
			}
			return liveObjects{revision: "25"}, nil
		}}
		var all []olm.ObservedObjects
		for i := range namespaces {
			all = append(all, (&olm.Namespace{Name: strconv.Itoa(i)}).Approvals())
		}
		require.ErrorContains(t, outcome(t, checker, olm.Preconditions{all}), "in 7: the cache differs")
		require.Equal(t, want, reads)
	}
}

func TestAReadThatHangsFailsTheCheckAndIsNamed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		checker := &Checker{shared: map[olm.Selection]*liveRead{}, fetch: func(ctx context.Context, _ olm.Selection, _ string) (liveObjects, error) {
			<-ctx.Done()
			return liveObjects{}, ctx.Err()
		}}
		failure, named := errors.AsType[*olm.CheckError](outcome(t, checker, sawPlans(nil)))
		require.True(t, named)
		require.EqualError(t, failure, "checking installplans.operators.coreos.com in apps: context deadline exceeded")
	})
}

func outcome(t *testing.T, checker *Checker, preconditions olm.Preconditions) error {
	_, err := checker.Check(t.Context(), preconditions)
	return err
}

func TestACheckIsAsOldAsItsOldestRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		checker := &Checker{shared: map[olm.Selection]*liveRead{}, fetch: func(context.Context, olm.Selection, string) (liveObjects, error) {
			time.Sleep(time.Second)
			return liveObjects{}, nil
		}}
		began := time.Now()
		for _, check := range []string{"the first", "one that shares its read"} {
			validUntil, err := checker.Check(t.Context(), sawPlans(nil))
			require.NoError(t, err)
			require.Equal(t, 3005*time.Millisecond, validUntil.Sub(began), check)
		}
	})
}
