package dump

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/klauspost/compress/s2"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	kubejson "k8s.io/apimachinery/pkg/util/json"

	"github.com/olmwave/olmwave/olm"
)

// object is what finds an object, with the object itself as compressed JSON.
type object struct {
	kind                             schema.GroupVersionKind
	namespace, name, resourceVersion string
	labels                           labels.Set
	// packed is nil for a copied CSV. Only a query for copies finds one, and then only its name and labels.
	packed []byte

	file   *file
	line   int
	list   *list
	ending ending
}

// compareIdentity orders by namespace and name. OLM's package server lists a package under one name for each catalog that has it.
func (o *object) compareIdentity(other *object) int {
	order := cmp.Or(cmp.Compare(o.namespace, other.namespace), cmp.Compare(o.name, other.name))
	if order != 0 || o.kind.Kind != "PackageManifest" {
		return order
	}
	return cmp.Or(cmp.Compare(o.labels["catalog-namespace"], other.labels["catalog-namespace"]), cmp.Compare(o.labels["catalog"], other.labels["catalog"]))
}

func (o *object) unpack() []byte {
	data, _ := s2.Decode(nil, o.packed) // It is our own.
	return data
}

func (o *object) decode(into runtime.Object) error {
	return explain(json.Unmarshal(o.unpack(), into, olm.Lenient))
}

// untyped keeps whole numbers whole, as the API machinery expects.
func (o *object) untyped() (*unstructured.Unstructured, error) {
	u := &unstructured.Unstructured{}
	var err error
	if o.packed != nil {
		err = kubejson.Unmarshal(o.unpack(), &u.Object)
	} else {
		u.SetNamespace(o.namespace)
		u.SetName(o.name)
		u.SetLabels(o.labels)
	}
	u.SetGroupVersionKind(o.kind)
	return u, err
}

// explain names the field that could not be decoded, as people write it.
func explain(err error) error {
	mistyped, ok := errors.AsType[*json.SemanticError](err)
	if !ok {
		return err
	}
	field := strings.Join(slices.Collect(mistyped.JSONPointer.Tokens()), ".")
	if mistyped.Err != nil {
		return fmt.Errorf("%s: %w", field, mistyped.Err)
	}
	if mistyped.JSONKind == '"' {
		return fmt.Errorf("%s has the wrong type; it cannot be text", field)
	}
	return fmt.Errorf("%s has the wrong type; text that looks like a number needs quotes", field)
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
