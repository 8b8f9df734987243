package manifests

import (
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/redact"
	"github.com/olmwave/olmwave/orchestrator/manifests/subset"
)

// Drift says why applying the content would change live. It is empty if it would not.
func (c *Content) Drift(live *unstructured.Unstructured) string {
	digest, appliedBefore := child(live.Object, "metadata", "annotations")[DigestAnnotation]
	var owned subset.Owned
	if digest == c.digest && !c.literal {
		owned = ownedIn(live)
	}
	d := subset.Applied(c.wanted, live.Object, owned)
	switch {
	case d != nil:
		return d.String()
	case appliedBefore && digest != c.digest && !c.partial:
		return "the manifest has changed since it was applied"
	}
	return ""
}

// ownedIn returns what olmwave has applied.
func ownedIn(live *unstructured.Unstructured) subset.Owned {
	all := &fieldpath.Set{}
	for _, entry := range live.GetManagedFields() {
		var fields fieldpath.Set
		applied := isOwn(entry) && entry.Operation == metav1.ManagedFieldsOperationApply
		if applied && entry.FieldsV1 != nil && fields.FromJSON(entry.FieldsV1.GetRawReader()) == nil {
			all = all.Union(&fields)
		}
	}
	return subset.Owning(all)
}

func isOwn(entry metav1.ManagedFieldsEntry) bool { return entry.Manager == olm.FieldManager }

// Unmet says why live does not meet an expectation of its status or, without one, is not current
// by the rules of kstatus. It is empty if it does.
func Unmet(expectation map[string]any, live *unstructured.Unstructured) string {
	if live.GetDeletionTimestamp() != nil {
		return "is being deleted"
	}
	if expectation == nil {
		return notCurrent(live)
	}
	status := child(live.Object, "status")
	if d := subset.Expected(map[string]any{"status": expectation}, map[string]any{"status": status}); d != nil {
		return d.String()
	}
	// A status that matches may still be about the spec before the last change.
	if observed, ok := status["observedGeneration"].(int64); ok && observed < live.GetGeneration() {
		return fmt.Sprintf("status.observedGeneration: wanted %d, found %d", live.GetGeneration(), observed)
	}
	return ""
}

func notCurrent(live *unstructured.Unstructured) string {
	result, err := kstatus.Compute(live)
	switch {
	case err != nil:
		return "has a status that kstatus cannot read; say what to expect of it"
	case result.Status != kstatus.CurrentStatus:
		return strings.TrimSuffix(fmt.Sprintf("is %s: %s", result.Status, redact.Values(result.Message, without(live.Object, "metadata", "status"))), ": ")
	default:
		return ""
	}
}
