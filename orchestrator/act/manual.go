package act

import (
	"fmt"
	"maps"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// automatic returns the members whose Subscription lets OLM approve by itself. A child's mode is its parent's to set.
func automatic(n *namespace) []*assess.Member {
	return slices.DeleteFunc(slices.Clone(n.Members), func(m *assess.Member) bool {
		return m.Subscription == nil || m.Subscription.Manual || n.Owner != "" || hasMemberParent(n, m)
	})
}

// hasMemberParent reports whether a member is the child of an operator that the rollout manages.
func hasMemberParent(n *namespace, m *assess.Member) bool {
	parents := n.run.namespace(m.Parent.Namespace)
	return parents != nil && parents.Operator(m.Parent.Package) != nil
}

func manualAttempt(m *assess.Member) decision.Attempt {
	return decision.Attempt{Key: "manual/" + m.Name(), Scope: string(m.Subscription.UID)}
}

// automaticMember passes over a Subscription that something keeps setting back, which is reported.
func automaticMember(n *namespace) *Step {
	if n.run.Enforcing() && slices.ContainsFunc(automatic(n), func(m *assess.Member) bool { return n.run.MayCorrect(manualAttempt(m)) }) {
		return &Step{State: NeedsManualApproval}
	}
	return nil
}

// setManual makes OLM wait for olmwave, whatever a member's wave.
func setManual(n *namespace) {
	for _, m := range automatic(n) {
		n.run.Correct(decision.Action{
			Reason: "SetManual", Namespace: n.Name, Package: m.Package, Attempt: manualAttempt(m),
			Message: fmt.Sprintf("set Subscription %s to Manual approval", m.Subscription.Name),
			Writes:  []olm.Write{m.Subscription.SetManual()},
			// It races OLM's first plan, so nothing may come before it.
			Urgent: true, Lane: "manual/" + n.Name,
		}, status.Error)
	}
}

// keepPlansManual tells the admission policy where to refuse Automatic plans, which closes the gap before setManual.
func (r *run) keepPlansManual() {
	decision.ManualNamespaces.Sync(r.Pass, r.Reader.Fork(), func(current map[string]string) map[string]string {
		namespaces := map[string]string{}
		if r.assessment.Incomplete() || r.assessment.Sources().Partial() {
			maps.Copy(namespaces, current)
		}
		for _, n := range r.namespaces {
			if n.Owner == "" && slices.ContainsFunc(n.Members, func(m *assess.Member) bool { return !hasMemberParent(n, m) }) {
				namespaces[n.Name] = "Manual"
			}
		}
		return namespaces
	})
}
