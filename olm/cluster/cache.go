package cluster

import (
	"cmp"
	"context"
	"maps"
	"strings"
	"sync/atomic"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"

	"github.com/olmwave/olmwave/olm"
)

// Cache follows a cluster: the kinds of a Snapshot always, and anything else for as long as decisions ask for it.
// Apart from Start, its methods are for one goroutine, the decision loop.
type Cache struct {
	client *Client
	// changed is called, from any goroutine, whenever a decision might come out differently.
	changed func()
	changes atomic.Uint64

	informers *snapshotInformers
	snapshot  *olm.Snapshot
	dirty     atomic.Bool
	v0Changed alarm
	version   atomic.Pointer[string]

	objects  *watchers[olm.Request, objectWatcher]
	catalogs *watchers[olm.CatalogRequest, catalogWatcher]
	metrics  *watchers[olm.MetricRequest, metricWatcher]
	demands  *watchers[olm.DemandsRequest, demandsWatcher]
	// prometheus is nil if there is none to ask.
	prometheus Prometheus
	// listing bounds how many new watchers list at once, and fetching how many bundles are asked for.
	listing, fetching chan struct{}
}

// NewCache makes a Cache that calls changed after every change.
func NewCache(client *Client, changed func()) *Cache {
	c := &Cache{client: client, informers: newSnapshotInformers(client), v0Changed: newAlarm(), listing: make(chan struct{}, concurrentReads)}
	c.changed = func() {
		c.changes.Add(1)
		changed()
	}
	c.objects = newWatchers(c.watchObjects)
	c.metrics = newWatchers(c.watchMetric)
	c.demands, c.fetching = newWatchers(c.watchDemands), make(chan struct{}, concurrentFetches)
	addresses := map[types.NamespacedName]*addressRecord{}
	c.catalogs = newWatchers(func(ctx context.Context, request olm.CatalogRequest) *catalogWatcher {
		if request.FromCatalogd() {
			return watchCatalog(ctx, func(ctx context.Context) olm.CatalogAnswer { return client.readClusterCatalog(ctx, request) }, c.changed)
		}
		name := request.NamespacedName
		addresses[name] = cmp.Or(addresses[name], &addressRecord{})
		manifests := func(ctx context.Context) olm.CatalogAnswer { return client.packageManifests(ctx, name) }
		return watchCatalog(ctx, withFallback(addresses[name], newCatalogReader(request.Address).read, manifests), c.changed)
	})
	for _, informer := range c.informers.byKind {
		_, _ = informer.AddEventHandler(onChange(func(metav1.Object) { // it fails only on an informer that has stopped
			c.dirty.Store(true)
			c.changed()
		}))
	}
	return c
}

// Start starts the watches, and returns once the first Snapshot is whole or the context ends.
func (c *Cache) Start(ctx context.Context) error {
	if c.client.lacksV0(ctx) {
		go c.awaitV0(ctx)
		return c.StartWithoutOLM(ctx)
	}
	return c.start(ctx, c.informers.start)
}

// StartWithoutOLM is Start for a cluster that need not have OLM. Its Snapshots are empty.
func (c *Cache) StartWithoutOLM(ctx context.Context) error {
	return c.start(ctx, func(context.Context) error { return nil })
}

func (c *Cache) start(ctx context.Context, startSnapshot func(context.Context) error) error {
	crds := c.watchCRDs(ctx)
	_ = c.rediscover(ctx) // if this fails, the watch of CRDs keeps asking
	if err := startSnapshot(ctx); err != nil {
		return err
	}
	if !cache.WaitFor(ctx, "", crds.HasSyncedChecker()) {
		return ctx.Err()
	}
	return nil
}

// awaitV0 starts the watches of a Snapshot if OLM v0 is installed later. Until then every Snapshot is empty.
func (c *Cache) awaitV0(ctx context.Context) {
	for tries := 0; c.client.checkV0(ctx) != nil; tries++ {
		// Discovery lags a little behind a CRD.
		if c.v0Changed.wait(ctx, doubled(firstRetryDelay, tries, time.Hour)) {
			tries = -1
		} else if ctx.Err() != nil {
			return
		}
	}
	if c.informers.start(ctx) == nil {
		c.dirty.Store(true)
		c.changed()
	}
}

// watchCRDs notices kinds that come and go. The watch is also made anew whenever the
// API server restarts, which is when its version and its own kinds can change.
func (c *Cache) watchCRDs(ctx context.Context) cache.SharedIndexInformer {
	factory := metadatainformer.NewSharedInformerFactoryWithOptions(onWatch{c.client.metadata, c.rediscover}, 0,
		metadatainformer.WithTransform(transform(func(crd *metav1.PartialObjectMetadata) metav1.Object {
			return &metav1.ObjectMeta{Name: crd.Name, ResourceVersion: crd.ResourceVersion}
		})))
	informer := factory.ForResource(apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions")).Informer()
	_, _ = informer.AddEventHandler(onChange(func(crd metav1.Object) { // it fails only on an informer that has stopped
		_, group, _ := strings.Cut(crd.GetName(), ".")
		c.client.forget(group)
		if group == olm.Subscriptions.Group {
			c.v0Changed.ring()
		}
		for request, w := range c.objects.all {
			if request.Group == group {
				w.alarm.ring()
			}
		}
	}))
	factory.Start(ctx.Done())
	return informer
}

// rediscover asks the API server afresh what it is and what it serves.
func (c *Cache) rediscover(ctx context.Context) error {
	version, err := c.client.serverVersion(ctx)
	if err != nil {
		return err
	}
	c.version.Store(&version)
	c.client.served.Clear()
	for _, w := range c.objects.all {
		w.alarm.ring()
	}
	c.changed()
	return nil
}

// Changes counts the changes so far. A Reader that is made afterwards shows them all. Any goroutine may call it.
func (c *Cache) Changes() uint64 { return c.changes.Load() }

// Reader returns the cluster as it is now known.
func (c *Cache) Reader() *olm.Reader {
	if c.dirty.Swap(false) || c.snapshot == nil {
		c.snapshot = c.informers.snapshot()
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
		return final || (!request.FromCatalogd() && (source == nil || source.ResourceVersion != request.Revision))
	})
	c.demands.keep(ctx, maps.Keys(wants.Demands), func(olm.DemandsRequest) bool { return final })
	if c.prometheus != nil {
		c.metrics.keep(ctx, maps.Keys(wants.Metrics), func(olm.MetricRequest) bool { return final })
	}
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
	c.metrics.stop()
	c.demands.stop()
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
