package importer

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	// maxApplied is how much of a ConfigMap's data fits the annotation in which kubectl apply keeps a copy.
	maxApplied = 250_000
	// ImportedLabel marks all that an import writes, and names its rollout.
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

const configMapSuffix = "-manifests"

var numbering = regexp.MustCompile(`-\d+-[0-9a-f]{8}$`)

// isConfigMapOf reports whether a ConfigMap has a name that an import gives to one of a rollout's.
func isConfigMapOf(rollout, configMap string) bool {
	return numbering.ReplaceAllString(configMap, "") == rollout+configMapSuffix
}

// write returns the file: the rollout, whatever else the user keeps beside it, and the ConfigMaps.
func (m *importer) write() ([]byte, error) {
	var source v1alpha1.ManifestSource
	// ACM and Argo CD both take a field from whoever has it. A Policy needs no telling.
	force := slices.ContainsFunc(m.items, func(i *item) bool { return !i.policy })
	if m.Site != nil {
		source = m.Site.settings()
		force = source.Force || (force && !m.Site.hasManifests())
	}
	source.Force, source.MayDelete = force, m.MayDelete
	var sources []v1alpha1.ManifestSource
	var configMaps strings.Builder
	for _, configMap := range m.configMaps() {
		source.ConfigMap = configMap.Name
		sources = append(sources, source)
		configMaps.WriteString("---\n" + encodeTyped(configMap))
	}
	rollout := m.newRollout
	if m.Site != nil {
		rollout = m.Site.with
	}
	text, err := rollout(sources)
	if err != nil {
		return nil, err
	}
	return []byte(text + configMaps.String()), nil
}

// newRollout leaves out the mode, which is Inform by default. An apply then keeps a mode that was set on the cluster.
func (m *importer) newRollout(sources []v1alpha1.ManifestSource) (string, error) {
	rollout := &v1alpha1.OperatorRollout{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.RolloutKind.Kind},
		ObjectMeta: m.meta("", m.Name), Spec: v1alpha1.Spec{Manifests: sources},
	}
	data, _ := json.Marshal(rollout) // it has only plain fields
	if _, problems := spec.Decode(data); len(problems) > 0 {
		return "", fmt.Errorf("the rollout would be invalid: %s", problems[0])
	}
	return encodeTyped(rollout), nil
}

// configMapMeta keeps the labels and annotations that a user has given to the earlier ConfigMaps.
func (m *importer) configMapMeta() metav1.ObjectMeta {
	meta := m.meta(m.DaemonNamespace, m.Name+configMapSuffix)
	if m.Site != nil && len(m.Site.configMaps) > 0 {
		earlier := m.Site.configMaps[0]
		meta.Labels, meta.Annotations = labels.Merge(earlier.GetLabels(), meta.Labels), earlier.GetAnnotations()
	}
	return meta
}

// configMaps packs the files in order. If it takes several, each is named after its content: a rollout
// then goes from one whole set to the next, and never misses a file that is moving between two of them.
func (m *importer) configMaps() (all []*corev1.ConfigMap) {
	room := 0
	for _, f := range m.files {
		size := appliedSize(f.key) + appliedSize(f.text)
		if size > room {
			all, room = append(all, &corev1.ConfigMap{
				TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: configMapKind.Kind}, ObjectMeta: m.configMapMeta(), Data: map[string]string{},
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
