package assess

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/gates"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// adopted returns the members whose request has the wave annotation where the rollout adopts, or once had.
func (a *assessor) adopted() (ids []memberID) {
	if a.Rollout.Spec.Adopt == nil {
		return nil
	}
	a.selectNamespaces()
	for _, r := range a.requests() {
		if _, annotated := r.annotations[v1alpha1.WaveAnnotation]; annotated && a.selects(r.namespace) {
			ids = append(ids, r.id)
		}
	}
	for id, seen := range a.allRecalled {
		if seen.Origin == v1alpha1.Adopted && a.staysAdopted(seen.Namespace) {
			ids = append(ids, id)
		}
	}
	return ids
}

// selectNamespaces reads the selected namespaces. Until they are known, the last selector counts as the one in force.
func (a *assessor) selectNamespaces() {
	selector, err := spec.Selector(a.Rollout.Spec.Adopt.NamespaceSelector)
	if selector == "" && err == nil {
		return
	}
	a.selected, a.seen.AdoptedFrom = map[string]bool{}, a.before.AdoptedFrom
	if err != nil {
		a.unplaced.Unread = "spec.adopt.namespaceSelector is invalid"
		return
	}
	query := olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("Namespace"), Selector: selector}
	selected, answer := olm.Read(a.unplaced.reader, query, olm.Identity)
	if answer.State != olm.Known {
		a.unplaced.Unread = answer.Why(query)
		return
	}
	for _, meta := range selected {
		a.selected[meta.Name] = true
	}
	a.seen.AdoptedFrom = selector
}

func (a *assessor) selects(namespace string) bool { return a.selected == nil || a.selected[namespace] }

// staysAdopted reports whether what was adopted in a namespace stays in the rollout. Only a change of spec.adopt lets it go.
func (a *assessor) staysAdopted(namespace string) bool {
	return a.seen.AdoptedFrom == a.before.AdoptedFrom || a.selects(namespace)
}

// adoptPolicies makes a gate of each Policy that has the wave annotation, or once had.
func (a *assessor) adoptPolicies() {
	if a.Rollout.Spec.Adopt == nil {
		return
	}
	var adopted []v1alpha1.SeenPolicy
	present := map[types.NamespacedName]bool{}
	for _, policy := range gates.Adopt(a.unplaced.reader, a.selects) {
		w := a.wave(unit.WaveOf(policy.Wave))
		w.Objects, w.soak = append(w.Objects, Object{Verdict: policy.Verdict}), max(w.soak, policy.Soak)
		present[policy.Policy] = true
		if policy.Wave != nil {
			adopted = append(adopted, v1alpha1.SeenPolicy{Namespace: policy.Policy.Namespace, Name: policy.Policy.Name, Wave: *policy.Wave})
		}
	}
	kept := slices.DeleteFunc(slices.Clone(a.before.Policies), func(p v1alpha1.SeenPolicy) bool { return !a.staysAdopted(p.Namespace) })
	for _, policy := range kept {
		if unread := present[types.NamespacedName{}]; !unread && !present[types.NamespacedName{Namespace: policy.Namespace, Name: policy.Name}] {
			w := a.wave(unit.Wave(policy.Wave))
			w.Objects = append(w.Objects, Object{Verdict: gates.Vanished(policy, a.ForgetCommand(policy.Namespace, policy.Name))})
		}
	}
	a.seen.Policies = decision.MergePolicies(kept, adopted)
}
