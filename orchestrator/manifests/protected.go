package manifests

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// DeletionNotAllowed is the reason of a finding about a mustnothave that needs an entry in mayDelete.
const DeletionNotAllowed status.Reason = "DeletionNotAllowed"

// protectedKinds take other things with them when they go. A Project is OpenShift's other name for a Namespace,
// and a ClusterExtension takes its CRDs.
var protectedKinds = map[schema.GroupKind]v1alpha1.ProtectedKind{
	namespaceKind: "Namespace", {Group: "project.openshift.io", Kind: "Project"}: "Namespace",
	crdKind: "CustomResourceDefinition", {Group: "olm.operatorframework.io", Kind: "ClusterExtension"}: "CustomResourceDefinition",
	csvKind: "ClusterServiceVersion",
}

// Protected returns the entry that mayDelete lacks for the object, or nothing.
func (o *Object) Protected(mayDelete []v1alpha1.ProtectedKind) v1alpha1.ProtectedKind {
	if kind := protectedKinds[o.GroupKind()]; o.Deletes() && !slices.Contains(mayDelete, kind) {
		return kind
	}
	return ""
}

// RefuseDeletion gives the verdict on a mustnothave for an object that the rollout protects.
func (v *Verdict) RefuseDeletion(object, kind string, protected v1alpha1.ProtectedKind) {
	v.Refuse(DeletionNotAllowed, fmt.Sprintf("%s must not exist, and the rollout may not delete a %s", object, kind),
		fmt.Sprintf("delete it yourself, or add %s to mayDelete of the rollout's manifest source", protected))
}
