// Package preflight finds, before a plan is approved, the faults that OLM would
// meet only after it has rewritten CRDs, when there is no way back.
package preflight

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// The reasons of the checks, by which a waiver names them.
const (
	PredecessorNotHealthy    status.Reason = "PredecessorNotHealthy"
	NotUpgradeable           status.Reason = "NotUpgradeable"
	StoredVersionDropped     status.Reason = "StoredVersionDropped"
	SchemaIncompatible       status.Reason = "SchemaIncompatible"
	APINotServed             status.Reason = "APINotServed"
	KubeVersionTooLow        status.Reason = "KubeVersionTooLow"
	InstallModeUnsupported   status.Reason = "InstallModeUnsupported"
	SelectorChanged          status.Reason = "SelectorChanged"
	StatusSubresourceChanged status.Reason = "StatusSubresourceChanged"
)

// hop is one operator's step from what is installed to the next release.
type hop struct {
	*olm.Reader
	ns   *olm.Namespace
	next *olm.Release
	// installed is nil for a first installation.
	installed *olm.CSV
	waivers   []v1alpha1.Waiver
}

// Predecessor checks that what is installed can be replaced by next. It reads nothing beyond the snapshot.
func Predecessor(r *olm.Reader, ns *olm.Namespace, next *olm.Release, waivers []v1alpha1.Waiver) (findings []status.Finding) {
	h := &hop{Reader: r, ns: ns, next: next, installed: ns.Newest(next.Package), waivers: waivers}
	if h.installed == nil || h.installed.Name == next.CSV {
		return nil
	}
	if !h.installed.Succeeded() && !h.waived(PredecessorNotHealthy) {
		findings = append(findings, h.finding(PredecessorNotHealthy, fmt.Sprintf("%s is %s", h.installed, h.installed.Phase), "make it healthy"))
	}
	condition := ns.OperatorCondition(h.installed.Name)
	if veto := condition.Veto(); veto != nil && !h.waived(NotUpgradeable) {
		findings = append(findings, h.finding(NotUpgradeable, fmt.Sprintf("%s %s", h.installed, veto), status.Command(condition.OverrideArgs()...)))
	}
	return findings
}

// Plan makes every check on a plan that awaits approval. A finding of severity Error holds the plan.
func Plan(r *olm.Reader, ns *olm.Namespace, plan *olm.Plan, waivers []v1alpha1.Waiver) (findings []status.Finding) {
	for _, bundle := range plan.Bundles {
		findings = append(findings, Predecessor(r, ns, &bundle.Release, waivers)...)
	}
	return findings
}

func (h *hop) waived(check status.Reason) bool {
	return slices.ContainsFunc(h.waivers, func(w v1alpha1.Waiver) bool {
		return w.CSV == h.next.CSV && status.Reason(w.Check) == check && (w.Namespace == "" || w.Namespace == h.ns.Name)
	})
}

func (h *hop) finding(reason status.Reason, cause, remedy string) status.Finding {
	return status.Finding{Reason: reason, Severity: status.Error, Namespace: h.ns.Name, Package: h.next.Package, Chain: status.Chain(h.next.String()+" is held", cause), Remedy: remedy}
}
