package olm

import (
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Overlay shows namespaced objects that have yet to be applied, to whoever asks for one by name.
type Overlay struct {
	objects map[Query]*unstructured.Unstructured
	answers map[Request]Answer
	// none is a kind in a namespace that is taken to have no objects if a dump does not show it.
	none Query
}

// NewOverlay makes an Overlay. Of two objects with one name, the later counts.
func NewOverlay(objects []*unstructured.Unstructured) *Overlay {
	o := &Overlay{objects: map[Query]*unstructured.Unstructured{}, answers: map[Request]Answer{}}
	for _, u := range objects {
		o.objects[Query{GroupVersionKind: u.GroupVersionKind(), Namespace: u.GetNamespace(), Name: u.GetName()}] = u
	}
	return o
}

// AssumeNone takes a dump that does not show a kind in a namespace to have none of it there.
func (o *Overlay) AssumeNone(kind schema.GroupVersionKind, namespace string) {
	o.none = Query{GroupVersionKind: kind, Namespace: namespace}
}

// On returns a Reader that passes all other questions on to r.
func (o *Overlay) On(r *Reader) *Reader {
	over := NewReader(r.Snapshot, overlaid{o, r})
	over.given = r.given
	over.wants.Catalogs = r.wants.Catalogs
	return over
}

type overlaid struct {
	*Overlay
	*Reader
}

func (o overlaid) Answer(request Request) Answer {
	object := o.objects[request.Query]
	if object == nil || request.View == nil {
		return o.pass(request)
	}
	if _, asked := o.answers[request]; !asked {
		o.answers[request] = Answer{State: Known, Namespaced: true, Items: []*Item{request.View.Item(object.DeepCopy())}}
	}
	return o.answers[request]
}

func (o overlaid) pass(request Request) Answer {
	answer := o.ask(request)
	if errors.Is(answer.Err, ErrNotInDump) && o.none == (Query{GroupVersionKind: request.GroupVersionKind, Namespace: request.Namespace}) {
		return Answer{State: Known, Namespaced: true}
	}
	return answer
}

func (o overlaid) Catalog(request CatalogRequest) CatalogAnswer {
	if request.FromCatalogd() {
		return o.ClusterCatalog(request)
	}
	return o.Reader.Catalog(request.NamespacedName)
}
