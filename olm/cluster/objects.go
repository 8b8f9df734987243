package cluster

import (
	"context"
	"errors"
	"math"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"github.com/olmwave/olmwave/olm"
)

const (
	firstRetryDelay = 50 * time.Millisecond
	maxRetryDelay   = 10 * time.Second
	forever         = time.Duration(math.MaxInt64)
	// listTimeout keeps one API that hangs from making every decision provisional.
	listTimeout = 30 * time.Second
)

// objectWatcher keeps the answer to a request current, through its kind coming and going and through refusals.
type objectWatcher struct {
	cache   *Cache
	request olm.Request
	// alarm rings when whatever kept the request from being answered may have changed.
	alarm alarm

	mu sync.Mutex
	// current makes the answer. It runs at most once for each change, and only if a decision asks.
	current func() olm.Answer
}

func (c *Cache) watchObjects(ctx context.Context, request olm.Request) *objectWatcher {
	w := &objectWatcher{cache: c, request: request, alarm: newAlarm(), current: func() olm.Answer { return olm.Answer{} }}
	go w.run(ctx)
	return w
}

func (w *objectWatcher) run(ctx context.Context) {
	var failing bool
	for tries := 0; ctx.Err() == nil; tries++ {
		err := w.try(ctx)
		// Discovery lags a little behind a CRD, and behind an API server that has just come
		// back. So even a clear answer is asked for a few more times before only the alarm counts.
		if failing && err == nil {
			tries = 0
		}
		failing = err != nil
		delay := doubled(firstRetryDelay, tries, maxRetryDelay)
		if !failing && delay == maxRetryDelay {
			delay = forever
		}
		if w.alarm.wait(ctx, delay) {
			tries = -1
		}
	}
}

// try finds the request's kind, and watches its objects for as long as that works.
func (w *objectWatcher) try(ctx context.Context) error {
	answer := w.cache.client.locate(ctx, w.request.GroupVersionKind)
	switch {
	case answer.State == olm.Unavailable && w.answer().State != olm.Pending:
		return answer.Err // while the API server is away, what it last said about a kind stands
	case answer.State == olm.Known && w.request.View != nil:
		answer = failed(answer, w.inform(ctx, answer))
		if apierrors.IsNotFound(answer.Err) {
			w.cache.client.forget(w.request.Group)
		}
	}
	w.publish(context.WithoutCancel(ctx), func() olm.Answer { return answer })
	return answer.Err
}

// relists paces the lists that follow a broken watch, as an informer does.
var relists = wait.Backoff{Duration: 800 * time.Millisecond, Cap: 30 * time.Second, Factor: 2, Jitter: 1, Steps: math.MaxInt32}

// inform publishes the request's objects until they can no longer be read, and returns why.
// It has a bare reflector, since there may be thousands, and an informer takes three times the memory.
func (w *objectWatcher) inform(wanted context.Context, kind olm.Answer) error {
	// The first list runs to its end even if it is no longer wanted, since client-go logs an error for one that is cut short.
	ctx, stop := context.WithCancelCause(context.WithoutCancel(wanted))
	defer stop(nil)
	w.cache.listing <- struct{}{}
	timeout := time.AfterFunc(listTimeout, func() { stop(errors.New("the API server did not answer in " + listTimeout.String())) })
	endFirstList := sync.OnceFunc(func() {
		timeout.Stop()
		<-w.cache.listing
	})
	defer endFirstList()

	synced, store := false, newItemStore(w.request.View)
	store.changed = func() {
		if !synced {
			synced = true
			endFirstList()
			forget := context.AfterFunc(wanted, func() { stop(nil) })
			context.AfterFunc(ctx, func() { forget() })
		}
		w.publish(ctx, func() olm.Answer { return withItems(kind, store.List()) })
	}
	reflector := cache.NewReflector(w.cache.client.listWatchView(w.request, kind), &unstructured.Unstructured{}, store, 0)
	_ = relists.DelayWithReset(clock.RealClock{}, 2*time.Minute).Until(ctx, true, true, func(ctx context.Context) (bool, error) {
		err := reflector.ListAndWatchWithContext(ctx)
		if err != nil && (!synced || apierrors.IsForbidden(err) || apierrors.IsNotFound(err)) {
			if refusal, ok := errors.AsType[*apierrors.StatusError](err); ok {
				err = refusal
			}
			stop(err)
		}
		return false, nil
	})
	return context.Cause(ctx)
}

// publish replaces the answer, unless the reflector that it comes from has been stopped.
func (w *objectWatcher) publish(ctx context.Context, answer func() olm.Answer) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if ctx.Err() == nil {
		w.current = sync.OnceValue(answer)
		w.cache.changed()
	}
}

func (w *objectWatcher) answer() olm.Answer {
	w.mu.Lock()
	current := w.current
	w.mu.Unlock()
	return current()
}

func withItems(answer olm.Answer, items []any) olm.Answer {
	for _, item := range items {
		answer.Items = append(answer.Items, item.(*olm.Item))
	}
	olm.SortItems(answer.Items)
	return answer
}
