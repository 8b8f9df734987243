package spec

import (
	"cmp"
	"errors"
	"maps"
	"sync"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	openapi "k8s.io/kube-openapi/pkg/validation/spec"

	"github.com/olmwave/olmwave/deploy"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

var fleetSchema = sync.OnceValue(func() *openapi.Schema { return schemaOf(deploy.FleetCRD) })

// decodeTemplate is Decode for a FleetRollout, which stands for the rollout that it delivers.
func decodeTemplate(document map[string]any) (*v1alpha1.OperatorRollout, []Problem) {
	fleet := &v1alpha1.FleetRollout{}
	if ps := decode(document, fleetSchema(), v1alpha1.FleetKind, fleet); len(ps) > 0 {
		return nil, ps
	}
	// The schema has these two as rules about whole objects.
	var ps problems
	if (fleet.Spec.Placement == "") == (fleet.Spec.ClusterSelector == nil) {
		ps.add(errors.New("set either placement or clusterSelector"), "spec")
	}
	if fleet.Spec.Template.Spec.Paused {
		ps.add(errors.New("pause the fleet with the FleetRollout's own spec.paused"), "spec.template.spec.paused")
	}
	if len(ps) > 0 {
		return nil, ps
	}
	rollout := &v1alpha1.OperatorRollout{ObjectMeta: metav1.ObjectMeta{Name: fleet.RolloutName(), Annotations: fleet.Spec.Template.Metadata.Annotations}, Spec: withExampleValues(&fleet.Spec)}
	rollout.SetGroupVersionKind(v1alpha1.RolloutKind)
	return rollout, FleetProblems(&fleet.Spec)
}

// withExampleValues returns the template's spec, in which each value that only a label gives has an example.
func withExampleValues(fleet *v1alpha1.FleetSpec) v1alpha1.Spec {
	examples := map[v1alpha1.ValueType]string{v1alpha1.IntegerValue: "1", v1alpha1.BooleanValue: "true"}
	spec := fleet.Template.Spec
	spec.Values = v1alpha1.Values{}
	for _, v := range fleet.ValuesFromLabels {
		if checkValueName(v.Name) == nil {
			spec.Values[v.Name] = apiextensionsv1.JSON{Raw: []byte(cmp.Or(examples[v.Type], `"example"`))}
		}
	}
	maps.Copy(spec.Values, fleet.Template.Spec.Values)
	return spec
}

// Declared returns the name and the spec's fields of the rollout that an OperatorRollout or a FleetRollout declares.
func Declared(object *unstructured.Unstructured) (name string, fields map[string]any) {
	path := []string{"spec"}
	if object.GetKind() == v1alpha1.FleetKind.Kind {
		name, _, _ = unstructured.NestedString(object.Object, "spec", "template", "metadata", "name")
		path = append(path, "template", "spec")
	}
	spec, _, _ := unstructured.NestedFieldNoCopy(object.Object, path...)
	fields, _ = spec.(map[string]any)
	return cmp.Or(name, object.GetName()), fields
}
