package orchestrator

import (
	"encoding/json"
	"maps"
	"slices"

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
	// maxMemorySize is the memory's share of a ConfigMap. More is not stored, which only restarts clocks after a failover.
	maxMemorySize = 250 << 10
)

// Stored is a status ConfigMap. Besides the report it holds the rollout's memory. A nil Stored is one that does not exist.
type Stored corev1.ConfigMap

var storedView = olm.TypedView(func(in *corev1.ConfigMap, _ error) *Stored {
	in.ManagedFields = nil
	return (*Stored)(in)
})

// StoredQuery selects the status ConfigMaps of the daemon's namespace.
func StoredQuery(home string) olm.Query {
	return olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("ConfigMap"), Namespace: home, Selector: status.Label}
}

// ReadStored reads the status ConfigMaps, by rollout.
func ReadStored(reader *olm.Reader, home string) (map[string]*Stored, olm.Answer) {
	all, answer := olm.Read(reader, StoredQuery(home), storedView)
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
	if text := s.Data[memoryKey]; s.Data[sumKey] != decision.Fingerprint(text) || json.Unmarshal([]byte(text), &memory) != nil {
		memory = decision.Memory{}
	}
	report, _ = status.Parse(s.Data)
	return memory, report
}

// Update returns the write that stores a report and a memory, and whether that would change anything.
func (s *Stored) Update(rollout *v1alpha1.OperatorRollout, home string, memory decision.Memory, report *status.Report) (olm.Write, bool) {
	data := report.Data()
	if encoded, _ := json.Marshal(memory); len(encoded) <= maxMemorySize {
		data[memoryKey], data[sumKey] = string(encoded), decision.Fingerprint(string(encoded))
	}
	if s.belongsTo(rollout) && !slices.ContainsFunc(slices.Collect(maps.Keys(data)), func(key string) bool { return data[key] != s.Data[key] }) {
		return olm.Write{}, false
	}
	return decision.HelperConfigMap(rollout, home, status.ConfigMapName(rollout.Name), status.Label, data), true
}
