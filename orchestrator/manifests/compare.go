package manifests

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/manifests/subset"
)

// Drift says why applying the content would change live. It is empty if it would not.
func (c *Content) Drift(live *unstructured.Unstructured) string {
	digest, appliedBefore := child(live.Object, "metadata", "annotations")[DigestAnnotation]
	var owned subset.Owned
	if digest == c.digest && !c.literal {
		owned = ownedIn(live)
	}
	if d := subset.Applied(c.wanted, live.Object, owned); d != nil {
		return describe(d, live)
	}
	if appliedBefore && digest != c.digest {
		return "the manifest has changed since it was applied"
	}
	return ""
}

func ownedIn(live *unstructured.Unstructured) subset.Owned {
	entries, _ := child(live.Object, "metadata")["managedFields"].([]any)
	if i := slices.IndexFunc(entries, isOwnApply); i >= 0 {
		return child(entries[i].(map[string]any), "fieldsV1")
	}
	return nil
}

func isOwnApply(entry any) bool {
	fields, _ := entry.(map[string]any)
	return fields["manager"] == olm.FieldManager && fields["operation"] == "Apply"
}

// describe never shows a Secret's values, not even those of its annotations, where kubectl keeps a copy.
func describe(d *subset.Difference, live *unstructured.Unstructured) string {
	if live.GroupVersionKind().GroupKind() == secretKind {
		return d.Field() + " differs (a Secret's values are not shown)"
	}
	return d.String()
}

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
		return describe(d, live)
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
		return "has a status that kstatus cannot read; say what to expect of it: " + err.Error()
	case result.Status != kstatus.CurrentStatus:
		return strings.TrimSuffix(fmt.Sprintf("is %s: %s", result.Status, result.Message), ": ")
	default:
		return ""
	}
}
