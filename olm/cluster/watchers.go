package cluster

import (
	"context"
	"iter"
	"sync"
	"time"
)

// linger is how long a watcher outlives the last decision that asked for it, while decisions are provisional.
const linger = 2 * time.Second

// watchers keeps a watcher running for each request that decisions make.
type watchers[R comparable, W any] struct {
	// start starts a watcher, which runs until its context ends.
	start func(context.Context, R) *W

	mu      sync.Mutex
	running map[R]*running[W]
}

type running[W any] struct {
	watcher  *W
	stop     context.CancelFunc
	wantedAt time.Time
}

func newWatchers[R comparable, W any](start func(context.Context, R) *W) *watchers[R, W] {
	return &watchers[R, W]{start: start, running: map[R]*running[W]{}}
}

// keep starts the watchers that are wanted. It stops the others: at once if they are obsolete, and else after they have lingered.
func (ws *watchers[R, W]) keep(ctx context.Context, wanted iter.Seq[R], obsolete func(R) bool) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	now := time.Now()
	for request := range wanted {
		if ws.running[request] == nil {
			ctx, stop := context.WithCancel(ctx)
			ws.running[request] = &running[W]{watcher: ws.start(ctx, request), stop: stop}
		}
		ws.running[request].wantedAt = now
	}
	for request, r := range ws.running {
		if idle := now.Sub(r.wantedAt); idle > linger || (idle > 0 && obsolete(request)) {
			r.stop()
			delete(ws.running, request)
		}
	}
}

// stop stops every watcher.
func (ws *watchers[R, W]) stop() {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	for _, r := range ws.running {
		r.stop()
	}
	clear(ws.running)
}

// get returns a request's watcher, or nil.
func (ws *watchers[R, W]) get(request R) *W {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if r := ws.running[request]; r != nil {
		return r.watcher
	}
	return nil
}

// all yields every watcher with its request.
func (ws *watchers[R, W]) all(yield func(R, *W) bool) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	for request, r := range ws.running {
		if !yield(request, r.watcher) {
			return
		}
	}
}

// alarm ends a watcher's wait early. It stays set until that happens.
type alarm chan struct{}

func newAlarm() alarm { return make(alarm, 1) }

func (a alarm) ring() {
	select {
	case a <- struct{}{}:
	default:
	}
}

// wait waits for d, and reports whether the alarm cut that short.
func (a alarm) wait(ctx context.Context, d time.Duration) (rang bool) {
	select {
	case <-a:
		return true
	case <-time.After(d):
	case <-ctx.Done():
	}
	return false
}
