package dump

import (
	"github.com/klauspost/compress/s2"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
)

// object is what finds an object, with the object itself as compressed JSON.
type object struct {
	kind                             schema.GroupVersionKind
	namespace, name, resourceVersion string
	labels                           labels.Set
	// packed is nil for a copied CSV.
	packed []byte

	file   *file
	line   int
	list   *list
	ending ending
}

func (o *object) decode(into any) error {
	data, err := s2.Decode(nil, o.packed)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// missing names a field whose absence shows that the last object of a YAML file was cut short.
// Fields are printed in alphabetical order, so it looks for late ones that are always set.
// An object that OLM has not yet seen has no status at all, which is no fault.
func (o *object) missing(typed runtime.Object) string {
	if o.ending == notLast {
		return ""
	}
	midLine := o.ending == inMidLine && o.resourceVersion != ""
	switch in := typed.(type) {
	case *v1alpha1.Subscription:
		if in.Spec == nil || in.Spec.Package == "" {
			return "spec.name"
		}
		if in.Status.LastUpdated.IsZero() && in.Status.State == "" && (midLine || len(in.Status.CatalogHealth) > 0) {
			return "status.lastUpdated"
		}
	case *v1alpha1.InstallPlan:
		if in.Status.Phase == "" && (midLine || len(in.Spec.ClusterServiceVersionNames) == 0 || len(in.Status.BundleLookups)+len(in.Status.Conditions) > 0) {
			return "status.phase"
		}
	case *v1alpha1.ClusterServiceVersion:
		if in.Status.Phase == "" && (midLine || in.Spec.InstallStrategy.StrategyName == "" || len(in.Status.Conditions) > 0) {
			return "status.phase"
		}
	}
	return ""
}
