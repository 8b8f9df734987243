package importer

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

// needsPolicy reports whether only a policy can say what a source file's object does: it has ACM's templates, or is a check without a status.
func needsPolicy(object map[string]any) (needed bool) {
	manifests.EachText(object, func(text string) { needed = needed || values.FindTemplate(text) != nil })
	return needed || isBareCheck(object)
}

func isBareCheck(object map[string]any) bool {
	return object["status"] == nil && manifests.IsCheck(object)
}

// wrap puts a source file's object in a policy, as a generator would.
func (i *item) wrap() {
	object := i.Unstructured
	i.Unstructured, i.policy = unstructured.Unstructured{Object: map[string]any{
		"apiVersion": policy.Group + "/v1", "kind": policy.ConfigurationKind,
		"spec": map[string]any{"object-templates": []any{map[string]any{"complianceType": string(policy.MustHave), "objectDefinition": object.Object}}},
	}}, true
	i.SetName(fileName(&object))
	for name, text := range object.GetAnnotations() {
		if strings.HasPrefix(name, "ran.openshift.io/") {
			i.annotate(name, text)
		}
	}
}

// unwrap takes the object out again if it had only the hub's templates, so that it needs no controller.
func (i *item) unwrap() {
	templates, _, _ := unstructured.NestedFieldNoCopy(i.Object, "spec", "object-templates")
	list, _ := templates.([]any)
	if len(list) != 1 {
		return
	}
	entry, _ := list[0].(map[string]any)
	if object, isObject := entry["objectDefinition"].(map[string]any); isObject && !needsPolicy(object) {
		i.Object, i.policy = object, false
	}
}
