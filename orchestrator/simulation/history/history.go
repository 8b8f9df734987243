// Package history describes what happened to a cluster, simulated or real, in terms that owe nothing to the daemon.
package history

import (
	"cmp"
	"path"
	"slices"
	"sort"
	"strings"
	"time"

	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Resources that have no Go type here, and are kept unstructured.
const (
	Rollouts        = "operatorrollouts"
	CRDs            = "customresourcedefinitions"
	ClusterVersions = "clusterversions"
	Policies        = "configurationpolicies"
)

// Key names an object.
type Key struct{ Resource, Namespace, Name string }

func (k Key) String() string { return path.Join(k.Resource, k.Namespace, k.Name) }

func (k Key) compare(other Key) int {
	if order := strings.Compare(k.Resource, other.Resource); order != 0 {
		return order
	}
	return cmp.Or(strings.Compare(k.Namespace, other.Namespace), strings.Compare(k.Name, other.Name))
}

// KeyOf returns an object's key.
func KeyOf(object metav1.Object) Key {
	return Key{resourceOf(object), object.GetNamespace(), object.GetName()}
}

func resourceOf(object metav1.Object) string {
	switch object := object.(type) {
	case *v1alpha1.Subscription:
		return "subscriptions"
	case *v1alpha1.InstallPlan:
		return "installplans"
	case *v1alpha1.ClusterServiceVersion:
		return "clusterserviceversions"
	case *v1alpha1.CatalogSource:
		return "catalogsources"
	case *operatorsv1.OperatorGroup:
		return "operatorgroups"
	case *appsv1.Deployment:
		return "deployments"
	case *corev1.ConfigMap:
		return "configmaps"
	case *Catalog:
		return "catalogs"
	default:
		resource, _ := meta.UnsafeGuessKindToResource(object.(*unstructured.Unstructured).GroupVersionKind())
		return resource.Resource
	}
}

// Change is one write. Neither it nor its object is ever modified.
type Change struct {
	Key
	Revision int64
	At       time.Time
	// Object is nil for a deletion.
	Object metav1.Object
}

// State is a cluster at one revision: the last change of each object that exists, in the order of their keys.
type State []*Change

func (s State) find(key Key) (int, bool) {
	return slices.BinarySearchFunc(s, key, func(c *Change, key Key) int { return c.compare(key) })
}

// With returns the state after a change, and leaves s as it is.
func (s State) With(change *Change) State {
	i, found := s.find(change.Key)
	rest := s[i:]
	if found {
		rest = rest[1:]
	}
	if change.Object == nil {
		return slices.Concat(s[:i], rest)
	}
	return slices.Concat(s[:i], State{change}, rest)
}

// Object returns an object, or nil.
func (s State) Object(key Key) metav1.Object {
	if i, found := s.find(key); found {
		return s[i].Object
	}
	return nil
}

// Select returns the objects of a resource in one namespace or, if that is empty, in all.
func (s State) Select(resource, namespace string) State {
	first, _ := s.find(Key{Resource: resource, Namespace: namespace})
	s = s[first:]
	return s[:sort.Search(len(s), func(i int) bool { return s[i].Resource != resource || (namespace != "" && s[i].Namespace != namespace) })]
}

// Get returns an object of a Go type, or nil.
func Get[T metav1.Object](s State, namespace, name string) (object T) {
	object, _ = s.Object(Key{resourceOf(object), namespace, name}).(T)
	return object
}

// List returns the objects of a Go type, as Select does.
func List[T metav1.Object](s State, namespace string) []T {
	var none T
	changes := s.Select(resourceOf(none), namespace)
	objects := make([]T, len(changes))
	for i, change := range changes {
		objects[i] = change.Object.(T)
	}
	return objects
}
