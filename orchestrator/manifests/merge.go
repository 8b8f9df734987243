package manifests

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/subset"
)

// prunedAnnotation makes each write for a mustonlyhave a change, so that the API server notes its time.
const prunedAnnotation = "olmwave.io/pruned"

// merging says how a policy's content goes into an object that exists. The zero value is for server-side apply.
type merging struct {
	merges bool
	// onlyFields and onlyMetadata forbid whatever the content does not have.
	onlyFields, onlyMetadata bool
}

// othersKeys start the labels and annotations that no policy removes, since whatever wrote them needs them or puts them back.
var othersKeys = []string{
	"olmwave.io/", v1alpha1.WaveAnnotation, v1alpha1.SoakAnnotation, corev1.LastAppliedConfigAnnotation, corev1.LabelMetadataName,
	"operators.coreos.com/", "olm.", "openshift.io/sa.scc.", "deployment.kubernetes.io/revision",
}

// othersFields are the same for whole fields of a kind.
var othersFields = map[string][]string{"ServiceAccount": {"secrets", "imagePullSecrets"}, "Namespace": {"spec"}}

// sections is an object in the two parts that a policy has a say in.
type sections struct{ fields, metadata map[string]any }

func sectionsOf(object map[string]any) sections {
	return sections{without(object, "apiVersion", "kind", "metadata", "status"), map[string]any{
		"labels": without(child(object, "metadata", "labels")), "annotations": without(child(object, "metadata", "annotations")),
	}}
}

func (s sections) object() map[string]any {
	object := without(s.fields)
	object["metadata"] = s.metadata
	return object
}

// sections returns what the content wants, and what live has of all that the content may change.
func (c *Content) sections(live *unstructured.Unstructured) (wanted, found sections) {
	fields, _ := c.wanted.(map[string]any)
	wanted, found = sectionsOf(fields), sectionsOf(live.Object)
	maps.DeleteFunc(found.fields, func(name string, _ any) bool {
		return wanted.fields[name] == nil && slices.Contains(othersFields[live.GetKind()], name)
	})
	for part := range found.metadata {
		maps.DeleteFunc(child(found.metadata, part), func(key string, _ any) bool {
			return child(wanted.metadata, part)[key] == nil && slices.ContainsFunc(othersKeys, func(start string) bool { return strings.HasPrefix(key, start) })
		})
	}
	return wanted, found
}

// unmerged says how live departs from a policy's content. If pruned is set, nobody has written
// to live since this content was, so that whatever more it has is a default of the API server's.
func (c *Content) unmerged(live *unstructured.Unstructured, owned subset.Owned, pruned bool) *subset.Difference {
	wanted, found := c.sections(live)
	if d := subset.Lacking(wanted.object(), found.object(), owned); d != nil || pruned {
		return d
	}
	if !c.onlyFields {
		found.fields = nil
	}
	if !c.onlyMetadata {
		found.metadata = nil
	}
	return subset.Extra(wanted.object(), found.object())
}

// patch returns the merge patch that makes live what a policy wants. Like ACM's update, it takes fields from any manager.
func (c *Content) patch(live *unstructured.Unstructured) olm.Fields {
	wanted, found := c.sections(live)
	combine := func(only bool, wanted, found map[string]any) map[string]any {
		if only {
			return subset.Patch(found, subset.Only(wanted, found).(map[string]any))
		}
		return subset.Patch(found, subset.Merged(wanted, found).(map[string]any))
	}
	metadata := combine(c.onlyMetadata, wanted.metadata, found.metadata)
	for name, value := range child(c.Body(), "metadata", "annotations") {
		setField(metadata, value, []string{"annotations", name})
	}
	if c.onlyFields || c.onlyMetadata {
		setField(metadata, live.GetResourceVersion(), []string{"annotations", prunedAnnotation})
	}
	patch := combine(c.onlyFields, wanted.fields, found.fields)
	patch["metadata"] = olm.Fields(metadata)
	return patch
}
