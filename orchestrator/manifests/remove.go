package manifests

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/receipts"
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

// findNone judges a mustnothave that names its object. As in ACM, the name alone counts.
func (s *State) findNone(objects []*liveObject) {
	if len(objects) == 0 {
		return
	}
	switch s.live = objects[0]; {
	case s.live.GetDeletionTimestamp() != nil:
		s.Fail(NotCompliant, "it is being deleted", "see what its finalizers wait for: "+Inspect(s.Manifest.query(), s.answer))
	case s.Manifest.Protected(s.source.MayDelete) != "":
		s.Refuse(DeletionNotAllowed, "it must not exist, and olmwave may not delete a "+s.Manifest.Kind,
			fmt.Sprintf("delete it yourself, or add %s to mayDelete of the rollout's manifest source %s", s.Manifest.Protected(s.source.MayDelete), s.source.ConfigMap))
	default:
		s.Fail(NotCompliant, "it must not exist", s.lookAtIt())
		s.Outdated = true
	}
}

func (s *State) remove(action decision.Action) decision.Action {
	action.Reason, action.Message = receipts.ObjectDeleted, fmt.Sprintf("delete %s, which is a mustnothave of %s", s.Name, s.Manifest.Policy.Root)
	action.Writes, action.Recorded = []olm.Write{olm.Remove(s.answer.Resource, s.live)}, true
	return action
}
