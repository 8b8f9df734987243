package cluster

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/pager"

	"github.com/olmwave/olmwave/olm"
)

const (
	concurrentReads = 16
	pageSize        = 250
)

// Reading is a cluster as a command sees it: each thing is read once, when it is first asked for.
type Reading struct {
	client  *Client
	version string
	mu      sync.Mutex
	answers olm.Wants
}

// Read starts a Reading.
func (c *Client) Read(ctx context.Context) (*Reading, error) {
	version, err := c.serverVersion(ctx)
	if err != nil {
		return nil, fmt.Errorf("cannot reach the cluster: %w", err)
	}
	answers := olm.Wants{Objects: map[olm.Request]olm.Answer{}, Catalogs: map[olm.CatalogRequest]olm.CatalogAnswer{}}
	return &Reading{client: c, version: version, answers: answers}, nil
}

// Snapshot lists OLM's objects in one namespace, or in all. A kind that may not be read is unknown, unless it is Subscriptions.
func (r *Reading) Snapshot(ctx context.Context, namespace string) (*olm.Snapshot, error) {
	if err := r.client.CheckOLM(ctx); err != nil {
		return nil, err
	}
	if r.client.lacksV0(ctx) {
		return olm.NewSnapshot(nil), nil
	}
	objects, errs := make([][]olm.Object, len(olm.Kinds)), make([]error, len(olm.Kinds))
	var lists sync.WaitGroup
	for i, kind := range olm.Kinds {
		scope := namespace
		if kind == olm.CatalogSources {
			scope = metav1.NamespaceAll // those of the global namespace count everywhere
		}
		lists.Go(func() {
			errs[i] = eachItem(ctx, cache.ToListerWithContext(r.client.listWatch(kind, scope)).ListWithContext, func(object runtime.Object) {
				objects[i] = append(objects[i], object.(listed).Object.(olm.Object))
			})
		})
	}
	lists.Wait()
	var unknown []*olm.Kind
	for i, kind := range olm.Kinds {
		if apierrors.IsForbidden(errs[i]) && kind != olm.Subscriptions {
			unknown = append(unknown, kind)
		} else if errs[i] != nil {
			return nil, errs[i]
		}
	}
	return olm.NewSnapshot(slices.Concat(objects...), unknown...), nil
}

func eachItem(ctx context.Context, list pager.ListPageFunc, visit func(runtime.Object)) error {
	pages := pager.New(list)
	pages.PageSize, pages.PageBufferSize = pageSize, 1
	return pages.EachListItem(ctx, metav1.ListOptions{}, func(object runtime.Object) error {
		visit(object)
		return nil
	})
}

// Settle calls decide until it asks for nothing that has not been read. Only its last call counts.
func (r *Reading) Settle(ctx context.Context, snapshot *olm.Snapshot, decide func(*olm.Reader)) error {
	for ctx.Err() == nil {
		reader := olm.NewReader(snapshot, r)
		decide(reader)
		if !reader.Pending() {
			break
		}
		r.fetch(ctx, reader.Wants())
	}
	return ctx.Err()
}

func (r *Reading) fetch(ctx context.Context, wants olm.Wants) {
	var reads errgroup.Group
	reads.SetLimit(concurrentReads)
	for request, answer := range wants.Objects {
		if answer.State == olm.Pending {
			reads.Go(func() error { return store(&r.mu, r.answers.Objects, request, r.client.list(ctx, request)) })
		}
	}
	for request, answer := range wants.Catalogs {
		if answer.State == olm.Pending {
			reads.Go(func() error {
				return store(&r.mu, r.answers.Catalogs, request, r.client.findCatalog(ctx, request))
			})
		}
	}
	_ = reads.Wait() // a failure is an answer too
}

func store[K comparable, V any](mu *sync.Mutex, answers map[K]V, request K, answer V) error {
	mu.Lock()
	defer mu.Unlock()
	answers[request] = answer
	return nil
}

func (c *Client) list(ctx context.Context, request olm.Request) olm.Answer {
	answer := c.locate(ctx, request.GroupVersionKind)
	if answer.State != olm.Known || request.View == nil {
		return answer
	}
	resource := c.dynamic.Resource(answer.Resource).Namespace(namespaceOf(request.Query, answer))
	err := eachItem(ctx, func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		narrow(&options, request.Name, request.Selector)
		return resource.List(ctx, options)
	}, func(object runtime.Object) {
		answer.Items = append(answer.Items, request.View.Item(object.(*unstructured.Unstructured)))
	})
	if err != nil {
		return failed(answer, err)
	}
	olm.SortItems(answer.Items)
	return answer
}

// Answer implements olm.Source.
func (r *Reading) Answer(request olm.Request) olm.Answer { return r.answers.Objects[request] }

// Catalog implements olm.Source.
func (r *Reading) Catalog(request olm.CatalogRequest) olm.CatalogAnswer {
	return r.answers.Catalogs[request]
}

// ServerVersion implements olm.Source.
func (r *Reading) ServerVersion() string { return r.version }
