package judge

import (
	"maps"
	"reflect"
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// watchData objects to a change that loses something, whoever makes it. OLM does the daemon's writing in a reinstall.
func (j *Judge) watchData(change *history.Change) {
	if crd := history.AsCRD(change.Object); crd != nil && len(crd.Spec.Versions) > 0 {
		if field := hiddenField(j.state, crd); field != "" {
			j.violate(Lost, "at revision %d, %s hides the field %s", change.Revision, crd.Name, field)
		}
	}
	before, _ := j.state.Object(change.Key).(*corev1.ConfigMap)
	after, _ := change.Object.(*corev1.ConfigMap)
	if before == nil || before.Data["written"] == "" || (after != nil && after.Data["written"] != "") {
		return
	}
	// An upgrade overwrites a bundle's ConfigMap too, which is OLM's own doing.
	var last *v1alpha1.InstallPlan
	for _, plan := range history.List[*v1alpha1.InstallPlan](j.state, change.Namespace) {
		if plan.Spec.Approved && plan.Status.Phase != "" && (last == nil || plan.Spec.Generation > last.Spec.Generation) {
			last = plan
		}
	}
	if last != nil && isReinstall(last) {
		j.violate(Lost, "at revision %d, %s loses what the operator wrote", change.Revision, change.Key)
	}
}

// hiddenField returns a field of an object's spec that a CRD lacks, or nothing.
func hiddenField(state history.State, crd *apiextensionsv1.CustomResourceDefinition) string {
	known := crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"].Properties
	for _, change := range state.Select(crd.Spec.Names.Plural, "") {
		spec, _, _ := unstructured.NestedStringMap(change.Object.(*unstructured.Unstructured).Object, "spec")
		for _, field := range slices.Sorted(maps.Keys(spec)) {
			if _, found := known[field]; !found {
				return field
			}
		}
	}
	return ""
}

// cannotKeepCRD reports whether a release needs a CRD of its own that would hide a field.
func (v *view) cannotKeepCRD(to *history.Entry) bool {
	return slices.ContainsFunc(to.Manifests, func(manifest *unstructured.Unstructured) bool {
		own := history.AsCRD(manifest)
		return own != nil && history.Owned(own) != history.Owned(history.AsCRD(v.state.Object(history.KeyOf(manifest)))) && hiddenField(v.state, own) != ""
	})
}

// onlyMarks reports whether a change to a CRD, or to a ConfigMap that a CSV owns, leaves its content as it is.
func onlyMarks(before, after metav1.Object) bool {
	if crd := history.AsCRD(before); crd != nil && after != nil {
		return reflect.DeepEqual(crd.Spec, history.AsCRD(after).Spec)
	}
	old, _ := before.(*corev1.ConfigMap)
	changed, _ := after.(*corev1.ConfigMap)
	return old != nil && changed != nil && len(old.OwnerReferences) > 0 && maps.Equal(old.Data, changed.Data)
}
