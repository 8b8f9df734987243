package cluster

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"

	"github.com/olmwave/olmwave/olm"
)

// itemStore is a reflector's store that keeps what a View makes of each object, and says when that changes.
type itemStore struct {
	cache.Store
	changed func()
}

func newItemStore(view olm.Viewer) *itemStore {
	return &itemStore{Store: cache.NewStore(cache.MetaNamespaceKeyFunc, cache.WithTransformer(transform(func(object runtime.Object) metav1.Object {
		if item, done := object.(listed); done {
			return item.Object
		}
		return view.Item(object.(*unstructured.Unstructured))
	})))}
}

func (s *itemStore) Add(object any) error    { return s.announce(s.Store.Add(object)) }
func (s *itemStore) Update(object any) error { return s.announce(s.Store.Update(object)) }
func (s *itemStore) Delete(object any) error { return s.announce(s.Store.Delete(object)) }

func (s *itemStore) Replace(objects []any, revision string) error {
	return s.announce(s.Store.Replace(objects, revision))
}

func (s *itemStore) announce(err error) error {
	if err == nil {
		s.changed()
	}
	return err
}
