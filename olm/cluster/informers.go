package cluster

import (
	"cmp"
	"context"
	"time"

	"github.com/operator-framework/operator-lifecycle-manager/pkg/api/client/clientset/versioned"
	"github.com/operator-framework/operator-lifecycle-manager/pkg/api/client/informers/externalversions"
	"k8s.io/apimachinery/pkg/api/meta"
	metainternal "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/tools/cache"

	"github.com/olmwave/olmwave/olm"
)

// compactPageSize keeps a page of plans or CSVs to a few megabytes.
const compactPageSize = 50

// snapshotInformers are the informers for the kinds of a Snapshot. They keep only the compact forms.
type snapshotInformers struct {
	operators externalversions.SharedInformerFactory
	workloads informers.SharedInformerFactory
	byKind    map[*olm.Kind]cache.SharedIndexInformer
}

func newSnapshotInformers(client *Client) *snapshotInformers {
	operators := externalversions.NewSharedInformerFactoryWithOptions(client.operators, 0, externalversions.WithTransform(transform(compact)))
	workloads := informers.NewSharedInformerFactoryWithOptions(client.kube, 0,
		informers.WithTransform(transform(compact)),
		informers.WithTweakListOptions(func(options *metav1.ListOptions) { options.LabelSelector = olm.Deployments.Selector }))
	// A generated informer holds a whole list before it transforms any of it, wherever the API server
	// cannot stream lists. A cluster's plans and CSVs can take more than the daemon's memory limit.
	pageByPage := func(kind *olm.Kind) cache.SharedIndexInformer {
		return operators.InformerFor(kind.New(), func(versioned.Interface, time.Duration) cache.SharedIndexInformer {
			return cache.NewSharedIndexInformer(client.listWatch(kind, metav1.NamespaceAll), kind.New(), 0, nil)
		})
	}
	return &snapshotInformers{operators, workloads, map[*olm.Kind]cache.SharedIndexInformer{
		olm.Subscriptions:      operators.Operators().V1alpha1().Subscriptions().Informer(),
		olm.CatalogSources:     operators.Operators().V1alpha1().CatalogSources().Informer(),
		olm.OperatorGroups:     operators.Operators().V1().OperatorGroups().Informer(),
		olm.OperatorConditions: operators.Operators().V2().OperatorConditions().Informer(),
		olm.InstallPlans:       pageByPage(olm.InstallPlans),
		olm.CSVs:               pageByPage(olm.CSVs),
		olm.Deployments:        workloads.Apps().V1().Deployments().Informer(),
	}}
}

// start starts the informers, and returns once they have synced or the context ends.
func (s *snapshotInformers) start(ctx context.Context) error {
	s.operators.StartWithContext(ctx)
	s.workloads.StartWithContext(ctx)
	return cmp.Or(s.operators.WaitForCacheSyncWithContext(ctx).AsError(), s.workloads.WaitForCacheSyncWithContext(ctx).AsError())
}

func (s *snapshotInformers) snapshot() *olm.Snapshot {
	var objects []olm.Object
	for _, informer := range s.byKind {
		for _, object := range informer.GetStore().List() {
			objects = append(objects, object.(olm.Object))
		}
	}
	return olm.NewSnapshot(objects)
}

// listWatch selects the objects of a kind that matter, so that copied CSVs
// never leave the server. Its lists come in small pages, each compacted as it arrives.
func (c *Client) listWatch(kind *olm.Kind, namespace string) cache.ListerWatcher {
	source := cache.NewFilteredListWatchFromClient(c.typed[kind.GroupVersion()], kind.Plural, namespace,
		func(options *metav1.ListOptions) { options.LabelSelector = kind.Selector })
	return cache.ToListWatcherWithWatchListSemantics(&cache.ListWatch{
		WatchFuncWithContext: source.WatchWithContext,
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			// With a resourceVersion the API server may pass over the limit.
			page, err := source.ListWithContext(ctx, metav1.ListOptions{Limit: compactPageSize, Continue: options.Continue})
			if err != nil {
				return nil, err
			}
			return compactPage(page)
		},
	}, listFirst{})
}

func compactPage(page runtime.Object) (runtime.Object, error) {
	place := page.(metav1.ListInterface)
	list := &metainternal.List{ListMeta: metav1.ListMeta{ResourceVersion: place.GetResourceVersion(), Continue: place.GetContinue()}}
	return list, meta.EachListItemWithAlloc(page, func(whole runtime.Object) error {
		list.Items = append(list.Items, listed{olm.Compact(whole)})
		return nil
	})
}

// listed is a compact object in the guise of an API object, which is all that a list can hold.
type listed struct{ olm.Object }

func (listed) GetObjectKind() schema.ObjectKind { return schema.EmptyObjectKind }
func (l listed) DeepCopyObject() runtime.Object { return l } // it is never changed

// compact reduces an object of one of the Snapshot's kinds.
func compact(object runtime.Object) metav1.Object {
	if item, done := object.(listed); done {
		return item.Object
	}
	return olm.Compact(object)
}

// listFirst makes an informer list and then watch, where it would have the list streamed as events. Those take longer to start and to decode.
type listFirst struct{ dynamic.Interface }

func (listFirst) IsWatchListSemanticsUnSupported() bool { return true }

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
