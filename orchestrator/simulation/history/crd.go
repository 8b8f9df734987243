package history

import (
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// AsCRD returns an object as a CRD, or nil if it is none.
func AsCRD(object metav1.Object) *apiextensionsv1.CustomResourceDefinition {
	u, _ := object.(*unstructured.Unstructured)
	crd := &apiextensionsv1.CustomResourceDefinition{}
	if u == nil || resourceOf(u) != CRDs || runtime.DefaultUnstructuredConverter.FromUnstructured(u.Object, crd) != nil {
		return nil
	}
	return crd
}

// Owned returns the version of a CRD that its release works with, which is the first that it serves.
func Owned(crd *apiextensionsv1.CustomResourceDefinition) string {
	for _, version := range crd.Spec.Versions {
		if version.Served {
			return version.Name
		}
	}
	return ""
}
