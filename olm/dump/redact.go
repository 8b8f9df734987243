package dump

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
)

const hidden = "(redacted)"

var (
	// droppedFields can hold a credential, or are bulky, and no check reads them.
	droppedFields = []string{"managedFields", "args", "command", "httpHeaders", "icon", "caBundle", "values", "flavors", "inline", "memory.json", "memory.json.gz"}
	// keptAnnotations are the beginnings of the keys that checks read. Any other may be a copy of the whole object.
	keptAnnotations = []string{"olm.", "olmwave.io/", "operatorframework.io/", "operators.operatorframework.io/", "ran.openshift.io/"}
)

// redacted has no text for an Event that explains no fault. The kubelet does not count it as a warning when it kills a container for failing a probe.
var redacted = olm.NewView(func(u *unstructured.Unstructured) listItem {
	if u.GetKind() == "Event" && u.Object["type"] != corev1.EventTypeWarning && u.Object["reason"] != "Killing" {
		return listItem{}
	}
	scrub(u.Object)
	return newListItem(u)
})

// scrub removes, at any depth, the values of environment variables and whatever else may be confidential.
func scrub(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			scrub(item)
		}
	case map[string]any:
		for key, field := range value {
			// The values of a selector are labels, and a schema only names fields.
			_, hasOperator := value["operator"]
			inSelector := hasOperator && value["key"] != nil
			if (inSelector && key == "values") || key == "openAPIV3Schema" {
				continue
			}
			scrubField(value, key, field)
		}
	}
}

func scrubField(object map[string]any, key string, field any) {
	switch {
	case slices.Contains(droppedFields, key):
		delete(object, key)
	case key == "env":
		variables, _ := field.([]any)
		for _, variable := range variables {
			if variable, ok := variable.(map[string]any); ok && variable["value"] != nil {
				variable["value"] = hidden
			}
		}
	case key == "annotations":
		annotations, _ := field.(map[string]any)
		for name := range annotations {
			if !slices.ContainsFunc(keptAnnotations, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
				delete(annotations, name)
			}
		}
	case key == "manifest":
		text, _ := field.(string)
		object[key] = scrubManifest(text, object["kind"])
	default:
		scrub(field)
	}
}

// scrubManifest is for a step of a plan. One that has its object inline may have a Secret there.
func scrubManifest(text string, kind any) string {
	var object map[string]any
	if json.Unmarshal([]byte(text), &object) != nil {
		return ""
	}
	if _, pointer := object["catalogSourceName"]; pointer {
		return text
	}
	if kind != v1alpha1.ClusterServiceVersionKind && kind != olm.CRDKind.Kind {
		object = map[string]any{"apiVersion": object["apiVersion"], "kind": object["kind"], "metadata": object["metadata"]}
	}
	scrub(object)
	data, _ := json.Marshal(object) // it came from JSON
	return string(data)
}
