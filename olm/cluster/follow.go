package cluster

import (
	"context"
	"errors"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"github.com/olmwave/olmwave/olm"
)

const (
	firstRetry = 50 * time.Millisecond
	lastRetry  = 10 * time.Second
	// listTimeout keeps one API that hangs from making every decision provisional.
	listTimeout = 30 * time.Second
	// catalogRefresh is for content that changes with no sign on the CatalogSource.
	catalogRefresh = 5 * time.Minute
)

// followObjects keeps the answer to a request current, through its kind coming and going and through refusals.
func (c *Cache) followObjects(ctx context.Context, request olm.Request, f *follower[olm.Answer]) {
	var failing bool
	for delay := firstRetry; ctx.Err() == nil; delay = min(2*delay, lastRetry) {
		answer := c.client.locate(ctx, request.GroupVersionKind)
		if answer.State == olm.Known && request.View != nil {
			answer = failed(answer, c.watchObjects(ctx, request, answer, f))
			if apierrors.IsNotFound(answer.Err) {
				c.client.forget(request.Group)
			}
		}
		// While the API server is away, what it last said about a kind stands.
		if last := f.answer().State; answer.State != olm.Unavailable || answer.Resource.Resource != "" || last == olm.Pending {
			f.publish(answer)
		}
		// Discovery lags a little behind a CRD, so it is asked a few more times before only a poke counts.
		// So does that of an API server that has just come back.
		if failing && answer.Err == nil {
			delay = firstRetry
		}
		failing = answer.Err != nil
		wait := delay
		if answer.Err == nil && delay == lastRetry {
			wait = 0
		}
		if f.pause(ctx, wait) {
			delay = firstRetry / 2
		}
	}
}

// plainLists makes an informer list and then watch. For a few objects that is quicker than a streamed list.
type plainLists struct{ *cache.ListWatch }

func (plainLists) IsWatchListSemanticsUnSupported() bool { return true }

// watchObjects publishes a request's objects until they can no longer be read, and returns why.
func (c *Cache) watchObjects(ctx context.Context, request olm.Request, kind olm.Answer, f *follower[olm.Answer]) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	resource := c.client.resource(request.Query, kind)
	source := plainLists{&cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			// It runs to its end even if it is no longer wanted, since client-go logs an error for a list that is cut short.
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), listTimeout)
			defer cancel()
			options.ResourceVersion = "" // never from a server that is behind
			return resource.List(ctx, selecting(options, request.Name, request.Selector))
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			return resource.Watch(ctx, selecting(options, request.Name, request.Selector))
		},
	}}

	var informer cache.SharedIndexInformer
	var publishing sync.Mutex
	publish := func(metav1.Object) {
		publishing.Lock()
		defer publishing.Unlock()
		if informer.HasSynced() && ctx.Err() == nil {
			f.publishLazily(func() olm.Answer { return withItems(kind, informer.GetStore().List()) })
		}
	}
	informer = newInformer(source, &unstructured.Unstructured{}, func(object runtime.Object) metav1.Object {
		return request.View.Item(object.(*unstructured.Unstructured))
	}, publish)
	_ = informer.SetWatchErrorHandler(func(_ *cache.Reflector, err error) {
		if !informer.HasSynced() || apierrors.IsForbidden(err) || apierrors.IsNotFound(err) {
			if refusal, ok := errors.AsType[*apierrors.StatusError](err); ok {
				err = refusal
			}
			stop(err)
		}
	})

	c.starting <- struct{}{}
	go informer.RunWithContext(ctx)
	select {
	case <-informer.HasSyncedChecker().Done():
		publish(nil)
	case <-time.After(listTimeout):
		stop(errors.New("the API server did not answer in " + listTimeout.String()))
	case <-ctx.Done():
	}
	<-c.starting
	<-ctx.Done()
	publishing.Lock() // so that no stale objects are published after the error
	defer publishing.Unlock()
	return context.Cause(ctx)
}

func withItems(answer olm.Answer, items []any) olm.Answer {
	for _, item := range items {
		answer.Items = append(answer.Items, item.(*olm.Item))
	}
	olm.SortItems(answer.Items)
	return answer
}

// followCatalog reads a catalog, and again on a slow timer. It is the only thing that is polled.
func followCatalog(ctx context.Context, request olm.CatalogRequest, f *follower[olm.CatalogAnswer]) {
	for delay := time.Second; ctx.Err() == nil; f.pause(ctx, delay) {
		answer := readCatalog(ctx, request.Address)
		f.publish(answer)
		switch {
		case answer.State == olm.Known:
			delay = catalogRefresh
		case delay == catalogRefresh:
			delay = time.Second
		default:
			delay = min(2*delay, lastRetry)
		}
	}
}
