package facts

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
)

// Assuming returns a Reader to which OpenShift is at rest at the start of a minor version. With the zero Minor, the version is unknown.
func Assuming(r *olm.Reader, platform olm.Minor) *olm.Reader {
	version := &unstructured.Unstructured{}
	version.SetGroupVersionKind(clusterVersionQuery.GroupVersionKind)
	version.SetName(clusterVersionQuery.Name)
	if platform != (olm.Minor{}) {
		version.Object["status"] = map[string]any{"desired": map[string]any{"version": platform.String()}}
	}
	return olm.NewOverlay([]*unstructured.Unstructured{version}).On(r)
}

// HoldsOn reports whether a condition is known to be true once OpenShift is at a minor version.
func HoldsOn(r *olm.Reader, platform olm.Minor, condition string) bool {
	holds, _ := Holds(Assuming(r, platform), condition, nil) // with an error it does not hold
	return holds
}
