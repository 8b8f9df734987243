package decision

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Parameters is a kind of ConfigMap that one of the fixed admission policies in deploy/ reads. A rollout has one of each.
type Parameters struct {
	// Label marks the ConfigMaps, and names their rollout.
	Label      string
	namePrefix string
}

var (
	// DormantOperators has keys of the form NAMESPACE_PACKAGE. Each line of a value is a CSV, or * for all.
	DormantOperators = Parameters{"olmwave.io/dormant-for", "olmwave-dormant-"}
	// ManualNamespaces has a key for each namespace in which no plan may be Automatic.
	ManualNamespaces = Parameters{"olmwave.io/manual-for", "olmwave-manual-"}
)

var configMapView = olm.TypedView(func(in *corev1.ConfigMap, _ error) *corev1.ConfigMap { return in })

// Sync keeps the rollout's ConfigMap at what wanted makes of its present data, and reports whether it is behind. Inform mode has none.
func (k Parameters) Sync(p *Pass, reader *olm.Reader, wanted func(current map[string]string) map[string]string) (behind bool) {
	query := olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("ConfigMap"), Namespace: p.DaemonNamespace, Selector: k.Label}
	all, answer := olm.Read(reader, query, configMapView)
	if answer.State != olm.Known {
		return answer.State == olm.Pending
	}
	name, current := k.namePrefix+p.Rollout.Name, &corev1.ConfigMap{}
	if i := slices.IndexFunc(all, func(c *corev1.ConfigMap) bool { return c.Name == name }); i >= 0 {
		current = all[i]
	}
	var data map[string]string
	if p.Enforcing() {
		data = wanted(current.Data)
	}
	action := Action{Reason: "PolicyUpdated", Message: "update the admission policy's parameters", Lane: name, NoEvent: true, Bookkeeping: true}
	switch {
	case maps.Equal(data, current.Data):
		return false
	case len(data) == 0:
		action.Writes, action.Cleanup = []olm.Write{olm.Remove(answer.Resource, current)}, true
	default:
		action.Writes = []olm.Write{HelperConfigMap(p.Rollout, p.DaemonNamespace, name, k.Label, data)}
	}
	action.Attempt.Key, action.Attempt.Scope = name, Fingerprint(data)
	return p.Correct(action, status.Warning) != Exhausted && p.Enforcing()
}
