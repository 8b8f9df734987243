package orchestrator

import (
	"cmp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests"
)

var rolloutView = olm.TypedView(func(rollout *v1alpha1.OperatorRollout, err error) *v1alpha1.OperatorRollout {
	if err != nil {
		// Only under a CRD of another release. Half a spec must not be acted on.
		rollout.Spec = v1alpha1.Spec{}
	}
	rollout.ManagedFields = nil
	return rollout
})

// Rollouts reads a cluster's rollouts, less those that are being deleted.
func Rollouts(reader *olm.Reader) ([]*v1alpha1.OperatorRollout, olm.Answer) {
	rollouts, answer := olm.Read(reader, olm.Query{GroupVersionKind: v1alpha1.RolloutKind}, rolloutView)
	return slices.DeleteFunc(rollouts, func(r *v1alpha1.OperatorRollout) bool { return r.DeletionTimestamp != nil }), answer
}

// DecideAll decides about every rollout of a cluster, oldest first, and works out their Owners on the way.
func DecideAll(inputs []Input, reader *olm.Reader, now time.Time) []Decision {
	slices.SortFunc(inputs, func(a, b Input) int {
		return cmp.Or(a.Rollout.CreationTimestamp.Compare(b.Rollout.CreationTimestamp.Time), strings.Compare(a.Rollout.Name, b.Rollout.Name))
	})
	decisions, owners := make([]Decision, len(inputs)), map[string]string{}
	var unsure, adopt bool
	for i, in := range inputs {
		in.Owners, in.OwnersAdopt = owners, adopt
		d := Decide(in, reader, now)
		if unsure {
			d.Actions, d.Provisional = nil, true
		}
		if in.Rollout.Spec.Mode == v1alpha1.Enforce {
			for _, name := range d.claims() {
				owners[name] = cmp.Or(owners[name], in.Rollout.Name)
			}
			// What it is still reading may bring it more namespaces.
			unsure = unsure || d.Assessment.Incomplete()
			adopt = adopt || in.Rollout.Spec.Adopt != nil
		}
		decisions[i] = d
	}
	left := leftManual(decisions, reader.Snapshot)
	for _, d := range decisions {
		d.Report.LeftManual = left
	}
	return decisions
}

// claims returns the namespaces and the extensions that an enforcing rollout has the say over, unless an older one has.
func (d Decision) claims() (names []string) {
	// What is remembered includes the members whose manifests cannot be read just now.
	for _, o := range d.Assessment.Seen().Operators {
		names = append(names, o.Namespace)
	}
	for _, m := range d.Assessment.Members() {
		names = append(names, m.Claim())
	}
	for _, rule := range d.Rollout.Spec.Dormant {
		names = append(names, rule.Namespace)
	}
	return names
}

// Departed returns a stand-in for each deleted rollout that left a hold or an enforced policy. Deciding about it does nothing but end those.
func Departed(rollouts []*v1alpha1.OperatorRollout, reader *olm.Reader) (standIns []*v1alpha1.OperatorRollout) {
	// An enforced policy goes with its rollout, unless the deletion orphans it.
	names := manifests.EnforcedFor(reader.Fork())
	for _, hold := range reader.Holds() {
		names = append(names, hold.Labels[olm.HoldLabel])
	}
	for _, name := range names {
		leftIt := func(r *v1alpha1.OperatorRollout) bool { return r.Name == name }
		if !slices.ContainsFunc(rollouts, leftIt) && !slices.ContainsFunc(standIns, leftIt) {
			standIns = append(standIns, &v1alpha1.OperatorRollout{ObjectMeta: metav1.ObjectMeta{Name: name}})
		}
	}
	return standIns
}
