package orchestrator

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"k8s.io/apimachinery/pkg/labels"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	memoryKey = "memory.json"
	// sumKey guards the memory. Damage can leave valid JSON, and a clock that is set back would cut a soak short.
	sumKey = "memory.sum"
	// zippedMemoryKey holds, as base64 of gzip, a memory that is too large for memoryKey.
	zippedMemoryKey = "memory.json.gz"
	// maxMemorySize is the memory's share of a ConfigMap.
	maxMemorySize   = 400 << 10
	maxUnzippedSize = 16 << 20
)

// Stored is a status ConfigMap. Besides the report it holds the rollout's memory. A nil Stored is one that does not exist.
type Stored corev1.ConfigMap

var storedView = olm.TypedView(func(in *corev1.ConfigMap, _ error) *Stored {
	in.ManagedFields = nil
	return (*Stored)(in)
})

// StoredQuery selects the status ConfigMaps of the daemon's namespace.
func StoredQuery(daemonNamespace string) olm.Query {
	return olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("ConfigMap"), Namespace: daemonNamespace, Selector: status.Label}
}

// ReadStored reads the status ConfigMaps, by rollout.
func ReadStored(reader *olm.Reader, daemonNamespace string) (map[string]*Stored, olm.Answer) {
	all, answer := olm.Read(reader, StoredQuery(daemonNamespace), storedView)
	byRollout := map[string]*Stored{}
	for _, s := range all {
		if rollout := s.Labels[status.Label]; s.Name == status.ConfigMapName(rollout) {
			byRollout[rollout] = s
		}
	}
	return byRollout, answer
}

func (s *Stored) belongsTo(rollout *v1alpha1.OperatorRollout) bool {
	return s != nil && slices.ContainsFunc(s.OwnerReferences, func(owner metav1.OwnerReference) bool { return owner.UID == rollout.UID })
}

// Recall returns what is stored for a rollout. What is damaged, or is an earlier rollout's of that name, counts as lost.
func (s *Stored) Recall(rollout *v1alpha1.OperatorRollout) (memory decision.Memory, report *status.Report) {
	if !s.belongsTo(rollout) {
		return memory, nil
	}
	if text := cmp.Or(s.Data[memoryKey], unzip(s.Data[zippedMemoryKey])); s.Data[sumKey] != decision.Fingerprint(text) || json.Unmarshal([]byte(text), &memory) != nil {
		memory = decision.Memory{}
	}
	report, _ = status.Parse(s.Data)
	return memory, report
}

// Update returns the write that stores a report and a memory, and whether that would change anything.
func (s *Stored) Update(rollout *v1alpha1.OperatorRollout, daemonNamespace string, memory decision.Memory, report *status.Report) (olm.Write, bool) {
	data := memoryData(memory)
	if data == nil {
		data = memoryData(memory.Essentials())
		warned := *report
		warned.Findings = append(slices.Clone(report.Findings), status.Finding{
			Reason: status.MemoryTooLarge, Severity: status.Warning, Blocks: []string{}, Since: rollout.CreationTimestamp.UTC(),
			Chain:  status.Chain("a restart of the daemon would count stalls and repairs afresh", "only the waves' own clocks fit in the status ConfigMap"),
			Remedy: status.Refer(status.Owner, "split the rollout"),
		})
		report = &warned
	}
	data = labels.Merge(data, report.Data())
	if s.belongsTo(rollout) && !slices.ContainsFunc(slices.Collect(maps.Keys(data)), func(key string) bool { return data[key] != s.Data[key] }) {
		return olm.Write{}, false
	}
	return decision.HelperConfigMap(rollout, daemonNamespace, status.ConfigMapName(rollout.Name), status.Label, data), true
}

// memoryData returns the keys that hold a memory, or nil if it does not fit.
func memoryData(memory decision.Memory) map[string]string {
	encoded, _ := json.Marshal(memory) // it has only plain fields
	key, text := memoryKey, string(encoded)
	if len(text) > maxMemorySize {
		key, text = zippedMemoryKey, zip(encoded)
	}
	if len(text) > maxMemorySize || len(encoded) > maxUnzippedSize {
		return nil
	}
	return map[string]string{key: text, sumKey: decision.Fingerprint(string(encoded))}
}

func zip(data []byte) string {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, _ = w.Write(data) // to memory
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(zipped.Bytes())
}

// unzip returns what it can, since the checksum tells whether that is whole.
func unzip(text string) string {
	r, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(text)))
	if err != nil {
		return ""
	}
	data, _ := io.ReadAll(io.LimitReader(r, maxUnzippedSize))
	return string(data)
}
