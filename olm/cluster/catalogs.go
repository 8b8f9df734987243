package cluster

import (
	"context"
	"sync"
	"time"

	"github.com/olmwave/olmwave/olm"
)

const (
	// catalogRefresh is for content that changes with no sign on the CatalogSource.
	catalogRefresh = 30 * time.Minute
	// manifestsRefresh is shorter: the package server reads a catalog some time after its CatalogSource has changed.
	manifestsRefresh = 5 * time.Minute
	// maxDoubtDelay spaces the reads of a catalog that stays doubted, as under a plan whose bundle was withdrawn.
	maxDoubtDelay = 2 * time.Minute
)

// catalogWatcher holds a catalog's content for one state of its CatalogSource.
type catalogWatcher struct {
	read    func(context.Context) olm.CatalogAnswer
	changed func()
	alarm   alarm

	mu      sync.Mutex
	current olm.CatalogAnswer
	doubted bool
	// failures counts the reads that failed in a row, and rereads those that were made for the present doubt.
	failures, rereads int
	// reads counts those that succeeded.
	reads int
}

func watchCatalog(ctx context.Context, read func(context.Context) olm.CatalogAnswer, changed func()) *catalogWatcher {
	w := &catalogWatcher{read: read, changed: changed, alarm: newAlarm()}
	go w.run(ctx)
	return w
}

func (w *catalogWatcher) run(ctx context.Context) {
	for ctx.Err() == nil {
		w.record(w.read(ctx))
		w.changed()
		readAt := time.Now()
		for w.alarm.wait(ctx, w.interval()-time.Since(readAt)) {
			// The doubt has begun or ended, and with that the interval has changed.
		}
	}
}

func (w *catalogWatcher) record(answer olm.CatalogAnswer) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.doubted {
		w.rereads++
	}
	if answer.State == olm.Known {
		w.current, w.failures, w.reads = answer, 0, w.reads+1
		return
	}
	// The last good content stands, or one lost connection would restart a soak.
	w.failures++
	if w.current.State != olm.Known {
		w.current = answer
	}
}

// interval returns how long after the last read the next is due.
func (w *catalogWatcher) interval() time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case w.failures > 0:
		return doubled(time.Second, w.failures-1, maxRetryDelay)
	case !w.doubted && w.current.Catalog.Edgeless:
		return doubled(2*time.Second, w.reads-1, manifestsRefresh)
	case !w.doubted:
		return catalogRefresh
	case w.rereads == 0:
		return 0
	}
	return doubled(time.Second, w.rereads-1, maxDoubtDelay)
}

func (w *catalogWatcher) setDoubted(doubted bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.doubted != doubted {
		w.doubted, w.rereads = doubted, 0
		w.alarm.ring()
	}
}

func (w *catalogWatcher) answer() olm.CatalogAnswer {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.current
}

func doubled(first time.Duration, times int, longest time.Duration) time.Duration {
	return min(first<<min(times, 16), longest)
}
