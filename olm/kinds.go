package olm

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	operatorsv2 "github.com/operator-framework/api/pkg/operators/v2"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Kind is one of the kinds that every Snapshot is made of.
type Kind struct {
	schema.GroupVersionKind
	Plural string
	// Selector is the label selector for the objects that matter. No others are listed or kept.
	Selector string
	// New returns an empty API object to decode into.
	New func() runtime.Object
	// Compact reduces such an API object to the little that olmwave needs of it.
	Compact func(runtime.Object) Object

	matches func(runtime.Object) bool
}

// Lenient decodes JSON without the checks that Kubernetes' own decoder lacks.
var Lenient = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// Object is a compacted object of one of the Kinds. It is shared and must not be changed.
type Object interface {
	metav1.Object
	addTo(*Namespace)
}

// The kinds of a Snapshot.
var (
	Subscriptions      = newKind(v1alpha1.SchemeGroupVersion.WithKind("Subscription"), "subscriptions", "", NewSubscription)
	InstallPlans       = newKind(v1alpha1.SchemeGroupVersion.WithKind("InstallPlan"), "installplans", "", NewPlan)
	CSVs               = newKind(v1alpha1.SchemeGroupVersion.WithKind("ClusterServiceVersion"), "clusterserviceversions", "!"+v1alpha1.CopiedLabelKey, NewCSV)
	CatalogSources     = newKind(v1alpha1.SchemeGroupVersion.WithKind("CatalogSource"), "catalogsources", "", NewCatalogSource)
	OperatorGroups     = newKind(operatorsv1.GroupVersion.WithKind("OperatorGroup"), "operatorgroups", "", NewOperatorGroup)
	OperatorConditions = newKind(operatorsv2.GroupVersion.WithKind("OperatorCondition"), "operatorconditions", "", NewOperatorCondition)
	Deployments        = newKind(appsv1.SchemeGroupVersion.WithKind("Deployment"), "deployments", "olm.owner.kind=ClusterServiceVersion", NewDeployment)

	Kinds = []*Kind{Subscriptions, InstallPlans, CSVs, CatalogSources, OperatorGroups, OperatorConditions, Deployments}
)

func newKind[T any, P interface {
	*T
	runtime.Object
}, O Object](gvk schema.GroupVersionKind, plural, selector string, compact func(P) O) *Kind {
	return &Kind{
		GroupVersionKind: gvk,
		Plural:           plural,
		Selector:         selector,
		New:              func() runtime.Object { return P(new(T)) },
		Compact:          func(in runtime.Object) Object { return compact(in.(P)) },
		matches: func(in runtime.Object) bool {
			_, ok := in.(P)
			return ok
		},
	}
}

// Compact reduces an API object of any of the Kinds.
func Compact(object runtime.Object) Object {
	return find(Kinds, func(k *Kind) bool { return k.matches(object) }).Compact(object)
}

// Resource returns the kind's resource.
func (k *Kind) Resource() schema.GroupVersionResource {
	return k.GroupVersion().WithResource(k.Plural)
}

// identity keeps what names one state of an object, and drops its bulky annotations and managed fields.
func identity(in metav1.Object) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace:         in.GetNamespace(),
		Name:              in.GetName(),
		UID:               in.GetUID(),
		ResourceVersion:   in.GetResourceVersion(),
		Generation:        in.GetGeneration(),
		CreationTimestamp: in.GetCreationTimestamp(),
		DeletionTimestamp: in.GetDeletionTimestamp(),
	}
}

// annotated is identity with the annotations, less kubectl's copy of the whole object.
func annotated(in metav1.Object) metav1.ObjectMeta {
	out := identity(in)
	out.Annotations = in.GetAnnotations()
	delete(out.Annotations, "kubectl.kubernetes.io/last-applied-configuration")
	return out
}
