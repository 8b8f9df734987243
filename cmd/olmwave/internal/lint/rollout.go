package lint

import (
	"encoding/json"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/spec"
)

// rollouts is what a file has to do with rollouts.
type rollouts struct {
	count int
	// spec is that of the last one that the API server would accept.
	spec *v1alpha1.Spec
	// manifests says that the file also has objects with a wave.
	manifests bool
}

// lintRollouts checks the rollouts of a file. Where their ConfigMaps are in the same file, as
// after "kustomize build", it lints the files in those too.
func (l *linter) lintRollouts(input Input, expected bool) (found rollouts) {
	documents, faults := document.ReadStream(input.Data, nil)
	configMaps := map[string]*unstructured.Unstructured{}
	var sources []*v1alpha1.Spec
	for _, doc := range documents {
		object := &unstructured.Unstructured{Object: doc.Content}
		_, waved := object.GetAnnotations()[v1alpha1.WaveAnnotation]
		switch kind := object.GetKind(); {
		case kind == v1alpha1.RolloutKind.Kind, object.GroupVersionKind().Group == v1alpha1.GroupVersion.Group: // so that a typo in either is named
			found.count++
			if rollout := l.lintRollout(input.Name, doc); rollout != nil {
				found.spec = &rollout.Spec
				sources = append(sources, found.spec)
			}
		case kind == "ConfigMap":
			configMaps[object.GetName()] = object
			fallthrough
		default:
			found.manifests = found.manifests || waved
		}
	}
	l.specs = append(l.specs, sources...)
	l.noteSubscriptions(input.Name, documents, found.manifests && found.count == 0)
	if expected || (found.count > 0 && !found.manifests) {
		for _, fault := range faults {
			l.fail(input.Name, fault.Line, fault.Message)
		}
	}
	for _, s := range sources {
		for _, source := range s.Manifests {
			if configMap := configMaps[source.ConfigMap]; configMap != nil {
				for _, f := range manifests.LoadConfigMap(input.Name+"#"+source.ConfigMap, configMap, values.Of(s, facts.Examples(), source)) {
					l.add(f, true)
				}
			}
		}
	}
	return found
}

var namedField = regexp.MustCompile(`^(?:unknown|duplicate) field "(.*)"$`)

// Rollout decodes a rollout, and says at which line of its file each problem is.
func Rollout(file string, doc document.Document) (*v1alpha1.OperatorRollout, []manifests.Problem) {
	var l linter
	rollout := l.lintRollout(file, doc)
	return rollout, l.Problems
}

func (l *linter) lintRollout(file string, doc document.Document) *v1alpha1.OperatorRollout {
	data, _ := json.Marshal(doc.Content) // a document holds only JSON values
	rollout, problems := spec.Decode(data)
	for _, problem := range problems {
		field := problem.Field
		if match := namedField.FindStringSubmatch(problem.Message); match != nil {
			field = match[1]
		}
		path := strings.FieldsFunc(field, func(r rune) bool { return strings.ContainsRune(".[]", r) })
		l.fail(file, doc.LineOf(path...), problem.String())
	}
	return rollout
}
