package importer

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	// maxApplied is how much of a ConfigMap's data fits the annotation in which kubectl apply keeps a copy.
	maxApplied = 250_000
	// ImportedLabel marks all that an import prints, and names its rollout.
	ImportedLabel = "olmwave.io/imported-for"
)

// appliedSize returns what text takes up in that annotation.
func appliedSize(text string) int {
	quoted, _ := json.Marshal(text) // text always encodes
	return len(quoted) + 1
}

func (m *importer) meta(namespace, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: map[string]string{ImportedLabel: m.Name}}
}

// write puts the rollout first, so that it is in Inform mode before any of its files changes.
func (m *importer) write() ([]byte, error) {
	rollout := &v1alpha1.OperatorRollout{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.RolloutKind.Kind},
		ObjectMeta: m.meta("", m.Name), Spec: v1alpha1.Spec{Mode: v1alpha1.Inform},
	}
	objects := []any{rollout}
	// ACM and Argo CD both take a field from whoever has it. A Policy needs no telling.
	force := slices.ContainsFunc(m.items, func(i *item) bool { return !i.policy })
	for _, configMap := range m.configMaps() {
		objects = append(objects, configMap)
		rollout.Spec.Manifests = append(rollout.Spec.Manifests, v1alpha1.ManifestSource{ConfigMap: configMap.Name, Force: force, MayDelete: m.MayDelete})
	}
	data, _ := json.Marshal(rollout) // it has only plain fields
	if _, problems := spec.Decode(data); len(problems) > 0 {
		return nil, fmt.Errorf("the rollout would be invalid: %s", problems[0])
	}
	texts := make([]string, len(objects))
	for i, object := range objects {
		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
		if err != nil {
			return nil, err
		}
		texts[i] = encode(fields)
	}
	return []byte(strings.Join(texts, "---\n")), nil
}

// configMaps packs the files in order. If it takes several, each is named after its content: a rollout
// then goes from one whole set to the next, and never misses a file that is moving between two of them.
func (m *importer) configMaps() (all []*corev1.ConfigMap) {
	room := 0
	for _, f := range m.files {
		size := appliedSize(f.key) + appliedSize(f.text)
		if size > room {
			all, room = append(all, &corev1.ConfigMap{
				TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: configMapKind.Kind}, ObjectMeta: m.meta(m.DaemonNamespace, m.Name+"-manifests"), Data: map[string]string{},
			}), maxApplied
		}
		if size > maxApplied+appliedSize(f.key) {
			m.report(status.Warning, f.Name, 1, f.key+" is too large for a plain kubectl apply, so apply the output with --server-side")
		}
		all[len(all)-1].Data[f.key], room = f.text, room-size
	}
	for i := 0; len(all) > 1 && i < len(all); i++ {
		data, _ := json.Marshal(all[i].Data) // text always encodes
		all[i].Name += fmt.Sprintf("-%d-%.4x", i+1, sha256.Sum256(data))
	}
	return all
}
