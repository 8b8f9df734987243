package preflight

import (
	"cmp"
	"fmt"

	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// OLM replaces only a CSV that has succeeded. The successor of any other stays Pending, without a word.
func predecessorNotHealthy(h *hop) []fault {
	old, sub := h.installed, h.ns.Subscription(h.next.Package)
	switch {
	case !h.Knows(olm.CSVs) && sub != nil && sub.InstalledCSV != "":
		return h.unseen(olm.CSVs.Plural)
	case old == nil, old.Succeeded(), old.Phase == v1alpha1.CSVPhaseFailed && h.failsForward():
		return nil
	}
	state := cmp.Or(string(old.Phase), "not yet installed")
	if old.DeletionTimestamp != nil {
		state = "being deleted"
	}
	return []fault{{
		cause:  status.Chain(fmt.Sprintf("OLM replaces only a CSV that has succeeded, and %s is %s", old, state), old.Message),
		remedy: status.Refer(status.Platform, fmt.Sprintf("bring %s back to health", old)),
	}}
}

func (h *hop) failsForward() bool {
	return len(h.ns.Groups) == 1 && h.ns.Groups[0].Spec.UpgradeStrategy == operatorsv1.UpgradeStrategyUnsafeFailForward
}

// OLM asks whether an operator may be upgraded only once the plan has run.
func notUpgradeable(h *hop) []fault {
	if h.installed == nil {
		return nil
	}
	if !h.Knows(olm.OperatorConditions) {
		return h.unseen(olm.OperatorConditions.Plural)
	}
	condition := h.ns.OperatorCondition(h.installed.Name)
	veto := condition.Veto()
	if veto == nil {
		return nil
	}
	cause := fmt.Sprintf("%s %s", h.installed, veto)
	switch {
	case veto.Source == olm.VetoOverride:
		return []fault{{cause: cause, remedy: remedy.Override(condition, "ask whoever set the override to remove it, or put another before it")}}
	case h.ns.AtZero(h.installed):
		return []fault{{
			cause:  status.Chain(cause, "it is at zero replicas, so the condition is stale and nothing will clear it"),
			remedy: remedy.Override(condition, "if the reason no longer applies, override it"),
		}}
	default:
		return []fault{{cause: cause, remedy: remedy.Override(condition, "wait for the operator, or if you know the upgrade to be safe, override it")}}
	}
}
