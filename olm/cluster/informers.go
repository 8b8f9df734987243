package cluster

import (
	"context"
	"errors"
	"io"
	"path"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/operator-framework/operator-lifecycle-manager/pkg/api/client/clientset/versioned"
	"github.com/operator-framework/operator-lifecycle-manager/pkg/api/client/informers/externalversions"
	metainternal "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	kubejson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	"github.com/olmwave/olmwave/olm"
)

// snapshotInformers are the informers for the kinds of a Snapshot. They keep only the compact forms.
type snapshotInformers struct {
	// kube has Kubernetes' own kinds, and operators has OLM's.
	kube      informers.SharedInformerFactory
	operators externalversions.SharedInformerFactory
	byKind    map[*olm.Kind]cache.SharedIndexInformer
	synced    atomic.Bool
}

func newSnapshotInformers(client *Client) *snapshotInformers {
	// The selector applies to every informer of the factory, and Deployments are its only kind.
	kube := informers.NewSharedInformerFactoryWithOptions(client.kube, 0,
		informers.WithTweakListOptions(selecting(olm.Deployments)), informers.WithTransform(transform(compact)))
	operators := externalversions.NewSharedInformerFactoryWithOptions(client.operators, 0, externalversions.WithTransform(transform(compact)))
	// A generated informer holds a whole list before it transforms any of it, wherever the API server
	// cannot stream lists. A cluster's plans and CSVs can take more than the daemon's memory limit.
	itemByItem := func(kind *olm.Kind) cache.SharedIndexInformer {
		return operators.InformerFor(kind.New(), func(versioned.Interface, time.Duration) cache.SharedIndexInformer {
			return cache.NewSharedIndexInformer(client.listWatch(kind, metav1.NamespaceAll), kind.New(), 0, nil)
		})
	}
	return &snapshotInformers{kube: kube, operators: operators, byKind: map[*olm.Kind]cache.SharedIndexInformer{
		olm.Subscriptions:      operators.Operators().V1alpha1().Subscriptions().Informer(),
		olm.CatalogSources:     operators.Operators().V1alpha1().CatalogSources().Informer(),
		olm.OperatorGroups:     operators.Operators().V1().OperatorGroups().Informer(),
		olm.OperatorConditions: operators.Operators().V2().OperatorConditions().Informer(),
		olm.InstallPlans:       itemByItem(olm.InstallPlans),
		olm.CSVs:               itemByItem(olm.CSVs),
		olm.Deployments:        kube.Apps().V1().Deployments().Informer(),
	}}
}

// start starts the informers, and returns once they have synced or the context ends.
func (s *snapshotInformers) start(ctx context.Context) error {
	s.kube.StartWithContext(ctx)
	s.operators.StartWithContext(ctx)
	err := errors.Join(s.kube.WaitForCacheSyncWithContext(ctx).AsError(), s.operators.WaitForCacheSyncWithContext(ctx).AsError())
	s.synced.Store(err == nil)
	return err
}

func (s *snapshotInformers) snapshot() *olm.Snapshot {
	if !s.synced.Load() {
		return olm.NewSnapshot(nil)
	}
	var objects []olm.Object
	for _, informer := range s.byKind {
		for _, object := range informer.GetStore().List() {
			objects = append(objects, object.(olm.Object))
		}
	}
	return olm.NewSnapshot(objects)
}

// selecting narrows a list or a watch to the objects of a kind that matter, so that copied CSVs and unrelated Deployments never leave the server.
func selecting(kind *olm.Kind) func(*metav1.ListOptions) {
	return func(options *metav1.ListOptions) { options.LabelSelector = kind.Selector }
}

// listWatch compacts a list while that arrives. Small pages would do too, but the API server may read those from etcd, copies and all.
func (c *Client) listWatch(kind *olm.Kind, namespace string) cache.ListerWatcher {
	client := c.typed[kind.GroupVersion()]
	source := cache.NewFilteredListWatchFromClient(client, kind.Plural, namespace, selecting(kind))
	source.ListWithContextFunc = func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		selecting(kind)(&options)
		return listCompact(ctx, client.Get().Namespace(namespace).Resource(kind.Plural), options, compactAs(kind))
	}
	return cache.ToListWatcherWithWatchListSemantics(source, listFirst{})
}

// listWatchView is listWatch for a request, whose kind has been found.
func (c *Client) listWatchView(request olm.Request, kind olm.Answer) cache.ListerWatcher {
	namespace := namespaceOf(request.Query, kind)
	root := path.Join("/apis", kind.Resource.Group, kind.Resource.Version)
	if kind.Resource.Group == "" {
		root = path.Join("/api", kind.Resource.Version)
	}
	return cache.ToListWatcherWithWatchListSemantics(&cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			narrow(&options, request.Name, request.Selector)
			options.ResourceVersion = "" // a cache of the API server may be behind
			list := c.core.Get().AbsPath(root).NamespaceIfScoped(namespace, namespace != "").Resource(kind.Resource.Resource)
			return listCompact(ctx, list, options, func(decoder *jsontext.Decoder) (metav1.Object, error) {
				whole := &unstructured.Unstructured{}
				text, err := decoder.ReadValue()
				if err != nil {
					return nil, err
				}
				err = kubejson.Unmarshal(text, &whole.Object)
				whole.SetGroupVersionKind(kind.Resource.GroupVersion().WithKind(request.Kind)) // the items of built-in kinds have none
				return request.View.Item(whole), err
			})
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			narrow(&options, request.Name, request.Selector)
			return c.dynamic.Resource(kind.Resource).Namespace(namespace).Watch(ctx, options)
		},
	}, listFirst{})
}

// itemDecoder reads one item of a list, and returns what is kept of it.
type itemDecoder func(*jsontext.Decoder) (metav1.Object, error)

func compactAs(kind *olm.Kind) itemDecoder {
	return func(decoder *jsontext.Decoder) (metav1.Object, error) {
		whole := kind.New()
		err := json.UnmarshalDecode(decoder, whole)
		return kind.Compact(whole), err
	}
}

func listCompact(ctx context.Context, request *rest.Request, options metav1.ListOptions, next itemDecoder) (runtime.Object, error) {
	body, err := request.SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion).SetHeader("Accept", runtime.ContentTypeJSON).Stream(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { _ = body.Close() }()
	return decodeList(next, body)
}

// decodeList compacts each item before it reads the next.
func decodeList(next itemDecoder, body io.Reader) (runtime.Object, error) {
	var in struct {
		Metadata metav1.ListMeta `json:"metadata"`
		Items    []listed        `json:"items"`
	}
	err := json.UnmarshalRead(body, &in, olm.Lenient, json.WithUnmarshalers(json.UnmarshalFromFunc(func(decoder *jsontext.Decoder, item *listed) (err error) {
		item.Object, err = next(decoder)
		return err
	})))
	if err != nil {
		return nil, err
	}
	list := &metainternal.List{ListMeta: in.Metadata}
	for _, item := range in.Items {
		list.Items = append(list.Items, item)
	}
	return list, nil
}

// listed is a compact object in the guise of an API object, which is all that a list can hold.
type listed struct{ metav1.Object }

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
type listFirst struct{}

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
