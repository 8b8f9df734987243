package cluster

import (
	"context"
	"maps"
	"strings"
	"sync/atomic"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"github.com/olmwave/olmwave/olm"
)

// Cache follows a cluster: the kinds of a Snapshot always, and anything else for as long as decisions ask for it.
// Apart from Start, its methods are for one goroutine, the decision loop.
type Cache struct {
	client *Client
	// changed is called, from any goroutine, whenever a decision might come out differently.
	changed func()

	informers map[*olm.Kind]cache.SharedIndexInformer
	snapshot  *olm.Snapshot
	dirty     atomic.Bool
	version   atomic.Pointer[string]

	objects  *watchers[olm.Request, objectWatcher]
	catalogs *watchers[olm.CatalogRequest, catalogWatcher]
	// listing bounds how many new watchers list at once.
	listing chan struct{}
}

// NewCache makes a Cache that calls changed after every change.
func NewCache(client *Client, changed func()) *Cache {
	c := &Cache{client: client, changed: changed, informers: map[*olm.Kind]cache.SharedIndexInformer{}, listing: make(chan struct{}, concurrentReads)}
	c.objects = newWatchers(c.watchObjects)
	c.catalogs = newWatchers(func(ctx context.Context, request olm.CatalogRequest) *catalogWatcher {
		return watchCatalog(ctx, func(ctx context.Context) olm.CatalogAnswer { return readCatalog(ctx, request.Address) }, changed)
	})
	for _, kind := range olm.Kinds {
		c.informers[kind] = newInformer(client.listWatch(kind, metav1.NamespaceAll), kind.New(),
			func(object runtime.Object) metav1.Object { return compact(kind, object) },
			func(metav1.Object) {
				c.dirty.Store(true)
				changed()
			})
	}
	return c
}

// newInformer makes an informer that keeps only what reduce makes of each object.
func newInformer(source cache.ListerWatcher, example runtime.Object, reduce func(runtime.Object) metav1.Object, changed func(metav1.Object)) cache.SharedIndexInformer {
	informer := cache.NewSharedIndexInformer(source, example, 0, nil)
	// Neither call fails on an informer that has not started.
	_ = informer.SetTransform(transform(reduce))
	_, _ = informer.AddEventHandler(onChange(changed))
	return informer
}

// transform makes an informer keep only what reduce makes of each object.
func transform[T runtime.Object](reduce func(T) metav1.Object) cache.TransformFunc {
	return func(object any) (any, error) {
		if whole, ok := object.(T); ok {
			return reduce(whole), nil
		}
		return object, nil // it has been here before
	}
}

// onChange treats an object's coming, changing and going alike.
func onChange(changed func(metav1.Object)) cache.ResourceEventHandler {
	notify := func(object any) {
		if gone, missed := object.(cache.DeletedFinalStateUnknown); missed {
			object = gone.Obj
		}
		changed(object.(metav1.Object))
	}
	return cache.ResourceEventHandlerFuncs{AddFunc: notify, UpdateFunc: func(_, object any) { notify(object) }, DeleteFunc: notify}
}

// Start starts the watches, and returns once the first Snapshot is whole or the context ends.
func (c *Cache) Start(ctx context.Context) error {
	informers := []cache.SharedIndexInformer{c.watchCRDs()}
	for _, informer := range c.informers {
		informers = append(informers, informer)
	}
	for _, informer := range informers {
		go informer.RunWithContext(ctx)
	}
	_ = c.refreshVersion(ctx) // if this fails, the watch of CRDs keeps asking
	for _, informer := range informers {
		select {
		case <-informer.HasSyncedChecker().Done():
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// watchCRDs notices kinds that come and go. The watch is also made anew whenever the
// API server restarts, which is when its version and its own kinds can change.
func (c *Cache) watchCRDs() cache.SharedIndexInformer {
	crds := c.client.metadata.Resource(apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions"))
	source := &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			return crds.List(ctx, options)
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			events, err := crds.Watch(ctx, options)
			if err != nil {
				return nil, err
			}
			if err := c.refreshVersion(ctx); err != nil {
				events.Stop() // the informer's next try then asks again
				return nil, err
			}
			c.client.served.Clear()
			for _, w := range c.objects.all {
				w.alarm.ring()
			}
			return events, nil
		},
	}
	return newInformer(source, &metav1.PartialObjectMetadata{},
		func(object runtime.Object) metav1.Object {
			crd := object.(metav1.Object)
			return &metav1.ObjectMeta{Name: crd.GetName(), ResourceVersion: crd.GetResourceVersion()}
		},
		func(crd metav1.Object) {
			_, group, _ := strings.Cut(crd.GetName(), ".")
			c.client.forget(group)
			for request, w := range c.objects.all {
				if request.Group == group {
					w.alarm.ring()
				}
			}
		})
}

func (c *Cache) refreshVersion(ctx context.Context) error {
	version, err := c.client.serverVersion(ctx)
	if err == nil && version != c.ServerVersion() {
		c.version.Store(&version)
		c.changed()
	}
	return err
}

// Reader returns the cluster as it is now known.
func (c *Cache) Reader() *olm.Reader {
	if c.dirty.Swap(false) || c.snapshot == nil {
		var objects []olm.Object
		for _, informer := range c.informers {
			for _, object := range informer.GetStore().List() {
				objects = append(objects, object.(olm.Object))
			}
		}
		c.snapshot = olm.NewSnapshot(objects)
	}
	return olm.NewReader(c.snapshot, c)
}

// Follow watches what a Reader asked for, and stops watching the rest.
func (c *Cache) Follow(ctx context.Context, reader *olm.Reader) {
	// A decision that is waiting for one read may not have got as far as asking for the others.
	wants, final := reader.Wants(), !reader.Pending()
	c.objects.keep(ctx, maps.Keys(wants.Objects), func(olm.Request) bool { return final })
	c.catalogs.keep(ctx, maps.Keys(wants.Catalogs), func(request olm.CatalogRequest) bool {
		// An update changes a CatalogSource several times, and each state's content is large.
		source := reader.CatalogSource(request.NamespacedName)
		return final || source == nil || source.ResourceVersion != request.Revision
	})
	for request, w := range c.catalogs.all {
		if doubted := wants.Doubted[request]; doubted || final {
			w.setDoubted(doubted)
		}
	}
}

// Unfollow stops watching all that Readers asked for.
func (c *Cache) Unfollow() {
	c.objects.stop()
	c.catalogs.stop()
}

// Answer implements olm.Source.
func (c *Cache) Answer(request olm.Request) olm.Answer {
	if w := c.objects.get(request); w != nil {
		return w.answer()
	}
	return olm.Answer{State: olm.Pending}
}

// Catalog implements olm.Source.
func (c *Cache) Catalog(request olm.CatalogRequest) olm.CatalogAnswer {
	if w := c.catalogs.get(request); w != nil {
		return w.answer()
	}
	return olm.CatalogAnswer{State: olm.Pending}
}

// ServerVersion implements olm.Source.
func (c *Cache) ServerVersion() string {
	if version := c.version.Load(); version != nil {
		return *version
	}
	return ""
}
