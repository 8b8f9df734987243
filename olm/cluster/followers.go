package cluster

import (
	"context"
	"sync"
	"time"
)

// linger is how long a follower outlives the last decision that asked for it, while decisions are provisional.
const linger = 2 * time.Second

// followers keeps a goroutine for each request, which keeps that request's answer current.
type followers[R comparable, A any] struct {
	run     func(context.Context, R, *follower[A])
	changed func()

	mu     sync.Mutex
	active map[R]*follower[A]
}

// follower is one request's answer. The zero answer is Pending.
type follower[A any] struct {
	changed func()
	stop    context.CancelFunc
	wanted  time.Time
	// poked says that whatever kept the request from being answered may have changed.
	poked chan struct{}

	mu sync.Mutex
	// current makes the answer. It runs at most once for each change, and only if a decision asks.
	current func() A
}

func newFollowers[R comparable, A any](run func(context.Context, R, *follower[A]), changed func()) *followers[R, A] {
	return &followers[R, A]{run: run, changed: changed, active: map[R]*follower[A]{}}
}

func (fs *followers[R, A]) follow(ctx context.Context, wanted map[R]A, prune bool) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	now := time.Now()
	for request := range wanted {
		if fs.active[request] == nil {
			ctx, stop := context.WithCancel(ctx)
			fs.active[request] = &follower[A]{changed: fs.changed, stop: stop, poked: make(chan struct{}, 1)}
			go fs.run(ctx, request, fs.active[request])
		}
		fs.active[request].wanted = now
	}
	for request, f := range fs.active {
		if idle := now.Sub(f.wanted); idle > linger || prune && idle > 0 {
			f.stop()
			delete(fs.active, request)
		}
	}
}

func (fs *followers[R, A]) answer(request R) (answer A) {
	fs.mu.Lock()
	f := fs.active[request]
	fs.mu.Unlock()
	if f != nil {
		answer = f.answer()
	}
	return answer
}

// matching returns the followers of the requests that match.
func (fs *followers[R, A]) matching(match func(R) bool) map[R]*follower[A] {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	found := map[R]*follower[A]{}
	for request, f := range fs.active {
		if match(request) {
			found[request] = f
		}
	}
	return found
}

func (fs *followers[R, A]) poke(match func(R) bool) {
	for _, f := range fs.matching(match) {
		select {
		case f.poked <- struct{}{}:
		default:
		}
	}
}

func (f *follower[A]) answer() (answer A) {
	f.mu.Lock()
	current := f.current
	f.mu.Unlock()
	if current != nil {
		answer = current()
	}
	return answer
}

func (f *follower[A]) publish(answer A) { f.publishLazily(func() A { return answer }) }

func (f *follower[A]) publishLazily(answer func() A) {
	f.mu.Lock()
	f.current = sync.OnceValue(answer)
	f.mu.Unlock()
	f.changed()
}

// pause waits for d, where zero means for ever, and reports whether it was cut short by a poke.
func (f *follower[A]) pause(ctx context.Context, d time.Duration) (poked bool) {
	var timeout <-chan time.Time
	if d > 0 {
		timeout = time.After(d)
	}
	select {
	case <-f.poked:
		return true
	case <-timeout:
	case <-ctx.Done():
	}
	return false
}
