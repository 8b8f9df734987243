// Package decision collects what one pure pass over a rollout concludes:
// actions, findings, what to remember and when to look again.
package decision

import (
	"maps"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Input is all that a decision about one rollout depends on, besides the cluster and the time.
type Input struct {
	Rollout *v1alpha1.OperatorRollout
	Memory  Memory
	// Previous is the last report, if there is one. It only gives the new one its history.
	Previous        *status.Report
	DaemonNamespace string
	// Owners names, by namespace, the older enforcing rollout that owns it. It also has extensions, by olm.ExtensionName.
	Owners map[string]string
	// OwnersAdopt is set if an older enforcing rollout adopts operators, and so may come to own any namespace.
	OwnersAdopt bool
	// DryRun says that no action will be made, so that the report speaks of none as under way.
	DryRun bool
	// Preconditions are what the caller relied on in choosing the above.
	Preconditions olm.Preconditions
}

// Pass is one decision in the making. The stages only add to it.
type Pass struct {
	Input
	Reader *olm.Reader
	Now    time.Time

	Actions []Action
	// Withheld holds the actions that Inform mode keeps from being made.
	Withheld []Action
	Findings []status.Finding
	// Wake is when the decision will change though the cluster does not. Zero means never.
	Wake time.Time

	next      Memory
	consulted map[string]bool
	reported  map[string]bool
}

// NewPass starts a decision. The memory is not changed.
func NewPass(in Input, reader *olm.Reader, now time.Time) *Pass {
	next := Memory{
		Clocks: map[string]time.Time{}, Attempts: map[string]Tally{}, Failures: map[string]Failure{},
		Retry: in.Rollout.Annotations[v1alpha1.RetryAnnotation],
	}
	if next.Retry == in.Memory.Retry {
		maps.Copy(next.Attempts, in.Memory.Attempts)
	}
	return &Pass{Input: in, Reader: reader, Now: now, next: next, consulted: map[string]bool{}, reported: map[string]bool{}}
}

// Enforcing reports whether the rollout acts.
func (p *Pass) Enforcing() bool { return p.Rollout.Spec.Mode == v1alpha1.Enforce }

// StallAfter returns how long due work may make no progress.
func (p *Pass) StallAfter() time.Duration {
	return p.Rollout.Spec.StallAfter.Or(v1alpha1.DefaultStallAfter)
}

// Reached reports whether it is t yet. If not, the decision is made again then.
func (p *Pass) Reached(t time.Time) bool {
	if !t.After(p.Now) {
		return true
	}
	if p.Wake.IsZero() || t.Before(p.Wake) {
		p.Wake = t
	}
	return false
}

// Report adds a finding, unless one with its key is there. Without a Since it is dated by its first report.
func (p *Pass) Report(f status.Finding) {
	if p.reported[f.Key()] {
		return
	}
	p.reported[f.Key()] = true
	if f.Since.IsZero() {
		f.Since = p.Since("finding/" + f.Key())
	}
	f.Since = f.Since.UTC().Truncate(time.Second)
	if f.Blocks == nil {
		f.Blocks = []string{}
	}
	p.Findings = append(p.Findings, f)
}

// HelperConfigMap writes a ConfigMap that belongs to a rollout, and whose label names it.
func HelperConfigMap(rollout *v1alpha1.OperatorRollout, daemonNamespace, name, label string, data map[string]string) olm.Write {
	return olm.Apply(corev1.SchemeGroupVersion.WithResource("configmaps"), daemonNamespace, name, &corev1.ConfigMap{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{label: rollout.Name}, OwnerReferences: []metav1.OwnerReference{Owner(rollout)}},
		Data:       data,
	}, true)
}

// Owner returns the reference that ties one of olmwave's helpers to a rollout.
func Owner(rollout *v1alpha1.OperatorRollout) metav1.OwnerReference {
	return metav1.OwnerReference{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.RolloutKind.Kind, Name: rollout.Name, UID: rollout.UID}
}
