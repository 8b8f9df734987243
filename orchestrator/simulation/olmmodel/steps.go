package olmmodel

import (
	"crypto/sha256"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

type manifest interface {
	metav1.Object
	runtime.Object
}

// Unpacked returns the ConfigMap that OLM keeps of a bundle that it has unpacked. Each file has its object's name.
func Unpacked(e *history.Entry) *corev1.ConfigMap {
	files := map[string]string{e.CSV(): encode(NewCSV("", e, ""))}
	for _, object := range e.Manifests {
		files[object.GetName()] = encode(object)
	}
	name := fmt.Sprintf("%.63s", fmt.Sprintf("%x", sha256.Sum256([]byte(e.Image()))))
	return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: CatalogNamespace, Name: name}, Data: files}
}

// unpackedReference is what a step may have in place of its manifest.
type unpackedReference struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	Replaces  string `json:"replaces"`
}

// execute never overwrites a CSV or a Subscription, and always anything else.
func (o *OLM) execute(plan *v1alpha1.InstallPlan, step *v1alpha1.Step) {
	if step.Status == v1alpha1.StepStatusPresent {
		return
	}
	var reference unpackedReference
	decode(step.Resource.Manifest, &reference)
	text := step.Resource.Manifest
	if reference.Name != "" {
		text = history.Get[*corev1.ConfigMap](o.server.State, reference.Namespace, reference.Name).Data[step.Resource.Name]
	}
	switch step.Resource.Kind {
	case v1alpha1.ClusterServiceVersionKind:
		csv := decode(text, &v1alpha1.ClusterServiceVersion{})
		if reference.Name != "" {
			csv.Namespace, csv.Spec.Replaces = plan.Namespace, reference.Replaces
		}
		o.server.Create(csv)
	case v1alpha1.SubscriptionKind:
		o.server.Create(decode(text, &v1alpha1.Subscription{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{generatedByAnnotation: plan.Name}}}))
	case "ConfigMap":
		configMap := decode(text, &corev1.ConfigMap{})
		configMap.Namespace, configMap.ManagedFields = plan.Namespace, WrittenBy("catalog")
		if csv := o.csv(plan.Namespace, step.Resolving); csv != nil {
			configMap.OwnerReferences = []metav1.OwnerReference{ownedBy(csv)}
		}
		o.overwrite(configMap)
	default:
		o.overwrite(decode(text, &unstructured.Unstructured{}))
	}
}

// WrittenBy returns the managed fields of a ConfigMap whose data one program has written.
func WrittenBy(manager string) []metav1.ManagedFieldsEntry {
	return []metav1.ManagedFieldsEntry{{Manager: manager, FieldsV1: metav1.NewFieldsV1(`{"f:data":{}}`)}}
}

func (o *OLM) overwrite(object metav1.Object) {
	existing := o.server.State.Object(history.KeyOf(object))
	if existing == nil {
		o.server.Create(object)
		return
	}
	object.SetUID(existing.GetUID())
	object.SetCreationTimestamp(existing.GetCreationTimestamp())
	o.server.Replace(object)
}

func decode[T any](text string, into *T) *T {
	_ = json.Unmarshal([]byte(text), into) // the model or the daemon has encoded it
	return into
}
