package cluster

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
)

// fakeCatalog notes when it is read.
type fakeCatalog struct {
	mu    sync.Mutex
	down  bool
	since time.Time
	reads []time.Duration
}

func (f *fakeCatalog) read(context.Context) olm.CatalogAnswer {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.reads = append(f.reads, time.Since(f.since))
	if f.down {
		return olm.CatalogAnswer{State: olm.Unavailable, Err: errors.New("down")}
	}
	return olm.CatalogAnswer{State: olm.Known, Catalog: olm.NewCatalog(nil, nil)}
}

func (f *fakeCatalog) setDown(down bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.down = down
}

// readsIn lets time pass, and returns the seconds at which the catalog was read since the last call.
func (f *fakeCatalog) readsIn(d time.Duration) (seconds []int) {
	time.Sleep(d)
	synctest.Wait()
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, at := range f.reads {
		seconds = append(seconds, int(at.Seconds()))
	}
	f.reads, f.since = nil, time.Now()
	return seconds
}

func TestADoubtedCatalogIsReadAtOnceAndThenEverLessOften(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		catalog := &fakeCatalog{since: time.Now()}
		w := watchCatalog(t.Context(), catalog.read, func() {})
		require.Equal(t, []int{0, 1800, 3600}, catalog.readsIn(time.Hour))

		w.setDoubted(true)
		require.Equal(t, []int{0, 1, 3, 7, 15, 31, 63, 127, 247, 367}, catalog.readsIn(400*time.Second))
		w.setDoubted(true)
		require.Empty(t, catalog.readsIn(time.Second), "the same doubt")

		w.setDoubted(false)
		require.Empty(t, catalog.readsIn(10*time.Minute))
		w.setDoubted(true)
		require.Equal(t, []int{0, 1}, catalog.readsIn(2*time.Second), "a new doubt")
	})
}

func TestAFailedReadKeepsTheLastContent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		catalog := &fakeCatalog{since: time.Now(), down: true}
		w := watchCatalog(t.Context(), catalog.read, func() {})
		require.Equal(t, []int{0, 1, 3, 7, 15, 25}, catalog.readsIn(30*time.Second))
		require.Equal(t, olm.Unavailable, w.answer().State)

		catalog.setDown(false)
		require.Equal(t, []int{5}, catalog.readsIn(5*time.Second))
		good := w.answer()
		require.Equal(t, olm.Known, good.State)

		catalog.setDown(true)
		require.Equal(t, []int{1800, 1801}, catalog.readsIn(1802*time.Second))
		require.Same(t, good.Catalog, w.answer().Catalog)
	})
}
