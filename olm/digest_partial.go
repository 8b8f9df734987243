package olm

import (
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Stored locks hold partial digests, so what partialOfCSV and partialOfCRD return must never change.

func partialOfCSV(data []byte) string {
	var csv struct {
		Spec struct {
			Install v1alpha1.NamedInstallStrategy `json:"install"`
		} `json:"spec"`
	}
	_ = json.Unmarshal(data, &csv, Lenient)
	return encode(csv.Spec)
}

func partialOfCRD(data []byte) string {
	var crd struct {
		Spec jsontext.Value `json:"spec"`
	}
	_ = json.Unmarshal(data, &crd, Lenient)
	_ = crd.Spec.Canonicalize(Lenient)
	return string(crd.Spec)
}

// The labels and annotations that only describe a bundle. Any other may have an effect, since OLM copies a CSV's annotations to its pods.
var (
	descriptiveKeys = []string{
		"alm-examples", "alm-examples-metadata", "capabilities", "categories", "certified", "containerImage", "createdAt", "description",
		"repository", "support", "olm.skipRange", "controller-gen.kubebuilder.io/version",
	}
	descriptivePrefixes = []string{
		"operators.operatorframework.io/", "features.operators.openshift.io/", "operators.openshift.io/",
		"operatorframework.io/suggested-namespace", "operatorframework.io/arch.", "operatorframework.io/os.",
	}
)

// uncovered names the first thing that the bundle would bring about and that its partial digest leaves out.
func (b *inlineBundle) uncovered() string {
	for _, object := range b.objects {
		if object.GetKind() != CRDKind.Kind {
			return "the " + object.GetKind() + " " + object.GetName()
		}
		if mark := effectiveMark(object); mark != "" {
			return mark + " on the CRD " + object.GetName()
		}
	}
	spec := &b.csv.Spec
	for _, owned := range spec.CustomResourceDefinitions.Owned {
		// OLM gives the users of a namespace rights on whatever the CSV says that it owns.
		if !slices.ContainsFunc(b.objects, func(crd *unstructured.Unstructured) bool { return crd.GetName() == owned.Name }) {
			return "its claim to the CRD " + owned.Name
		}
	}
	switch mark := effectiveMark(b.csv); {
	case len(spec.WebhookDefinitions) > 0:
		return "its webhooks"
	case len(spec.APIServiceDefinitions.Owned) > 0:
		return "its APIServices"
	case spec.Cleanup.Enabled:
		return "its cleanup of custom resources"
	case mark != "":
		return mark + " on its CSV"
	}
	return ""
}

// effectiveMark names a part of an object's metadata that is more than a description, if it has any.
func effectiveMark(object metav1.Object) string {
	if len(object.GetOwnerReferences())+len(object.GetFinalizers()) > 0 {
		return "the owners or finalizers"
	}
	for _, key := range slices.Concat(slices.Sorted(maps.Keys(object.GetAnnotations())), slices.Sorted(maps.Keys(object.GetLabels()))) {
		hasPrefix := func(prefix string) bool { return strings.HasPrefix(key, prefix) }
		if !slices.Contains(descriptiveKeys, key) && !slices.ContainsFunc(descriptivePrefixes, hasPrefix) {
			return key
		}
	}
	return ""
}
