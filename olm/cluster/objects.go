package cluster

import (
	"context"
	"errors"
	"math"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"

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

// inform publishes the request's objects until they can no longer be read, and returns why.
func (w *objectWatcher) inform(wanted context.Context, kind olm.Answer) error {
	// The first list runs to its end even if it is no longer wanted, since client-go logs an error for one that is cut short.
	ctx, stop := context.WithCancelCause(context.WithoutCancel(wanted))
	defer stop(nil)
	informer := cache.NewSharedInformer(w.cache.client.listWatchView(w.request, kind), &unstructured.Unstructured{}, 0)
	publish := func() {
		if informer.HasSynced() {
			w.publish(ctx, func() olm.Answer { return withItems(kind, informer.GetStore().List()) })
		}
	}
	// None of these calls fails on an informer that has not started.
	_ = informer.SetTransform(transform(func(object runtime.Object) metav1.Object {
		if item, done := object.(listed); done {
			return item.Object
		}
		return w.request.View.Item(object.(*unstructured.Unstructured))
	}))
	_, _ = informer.AddEventHandler(onChange(func(metav1.Object) { publish() }))
	_ = informer.SetWatchErrorHandler(func(_ *cache.Reflector, err error) {
		if !informer.HasSynced() || apierrors.IsForbidden(err) || apierrors.IsNotFound(err) {
			if refusal, ok := errors.AsType[*apierrors.StatusError](err); ok {
				err = refusal
			}
			stop(err)
		}
	})

	w.cache.listing <- struct{}{}
	go informer.RunWithContext(ctx)
	select {
	case <-informer.HasSyncedChecker().Done():
		publish()
	case <-time.After(listTimeout):
		stop(errors.New("the API server did not answer in " + listTimeout.String()))
	case <-ctx.Done():
	}
	<-w.cache.listing
	defer context.AfterFunc(wanted, func() { stop(nil) })()
	<-ctx.Done()
	return context.Cause(ctx)
}

// publish replaces the answer, unless the informer that it comes from has been stopped.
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
