// Package preflight finds, before a plan is approved, the faults that OLM would
// meet only after it has rewritten CRDs, when there is no way back.
package preflight

import (
	"errors"
	"fmt"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// The reasons of the checks, by which a waiver names them.
const (
	PredecessorNotHealthy    status.Reason = "PredecessorNotHealthy"
	NotUpgradeable           status.Reason = "NotUpgradeable"
	StoredVersionDropped     status.Reason = "StoredVersionDropped"
	SchemaIncompatible       status.Reason = "SchemaIncompatible"
	CRDRefused               status.Reason = "CRDRefused"
	APINotServed             status.Reason = "APINotServed"
	KubeVersionTooLow        status.Reason = "KubeVersionTooLow"
	InstallModeUnsupported   status.Reason = "InstallModeUnsupported"
	SelectorChanged          status.Reason = "SelectorChanged"
	StatusSubresourceChanged status.Reason = "StatusSubresourceChanged"
)

// The reasons for which checks were not made.
const (
	// BundleUnreadable cannot be waived: OLM would fail to read the bundle too, or nobody knows what is in it.
	BundleUnreadable status.Reason = "BundleUnreadable"
	// Incomplete means that something which a check needs could not be read.
	Incomplete status.Reason = "PreflightIncomplete"
)

type check struct {
	reason status.Reason
	find   func(*hop) []fault
}

var (
	predecessorChecks = []check{
		{PredecessorNotHealthy, predecessorNotHealthy},
		{NotUpgradeable, notUpgradeable},
	}
	bundleChecks = []check{
		{StoredVersionDropped, storedVersionDropped},
		{SchemaIncompatible, schemaIncompatible},
		{CRDRefused, crdRefused},
		{APINotServed, apiNotServed},
		{KubeVersionTooLow, kubeVersionTooLow},
		{InstallModeUnsupported, installModeUnsupported},
		{SelectorChanged, selectorChanged},
		{StatusSubresourceChanged, statusSubresourceChanged},
	}
)

// hop is one operator's step from what is installed to its next release.
type hop struct {
	*olm.Reader
	ns      *olm.Namespace
	next    *olm.Release
	waivers []v1alpha1.Waiver
	// installed is nil for a first installation.
	installed *olm.CSV

	// These are for bundleChecks. The content is empty until it has been read.
	plan    *olm.Plan
	bundle  *olm.Bundle
	content *olm.Content
	// before is what earlier hops will have changed, for one that has no plan yet.
	before Changes
	// kubernetes stands in for the server's version, for a hop that comes after an upgrade of the platform.
	kubernetes string
}

// Predecessor checks that what is installed can be replaced by next. It reads nothing beyond the snapshot.
func Predecessor(r *olm.Reader, ns *olm.Namespace, next *olm.Release, waivers []v1alpha1.Waiver) []status.Finding {
	h := &hop{Reader: r, ns: ns, next: next, waivers: waivers}
	if installed := ns.CSVs.Newest(next.Package); installed != nil && installed.Name != next.CSV {
		h.installed = installed
	}
	return h.findings(h.run(predecessorChecks))
}

// Plan makes every check on a plan that awaits approval. A finding of severity Error holds
// the plan. While r is pending, there may be more findings to come.
func Plan(r *olm.Reader, ns *olm.Namespace, plan *olm.Plan, waivers []v1alpha1.Waiver) (findings []status.Finding) {
	var all []fault
	for _, bundle := range plan.Bundles {
		h := &hop{Reader: r, ns: ns, next: &bundle.Release, waivers: waivers, installed: ns.CSV(bundle.Replaces), plan: plan, bundle: bundle}
		faults := h.run(predecessorChecks)
		content, err := r.Content(bundle)
		if err != nil {
			faults = append(faults, h.unreadable(err))
		}
		// The checks run without content too, so that what the plan's steps name is read alongside the bundle.
		h.content = content
		if content == nil {
			h.content = &olm.Content{}
		}
		faults = append(faults, h.run(bundleChecks)...)
		findings, all = append(findings, h.findings(faults)...), append(all, faults...)
	}
	grantOnce(findings, all)
	return findings
}

func (h *hop) unreadable(err error) fault {
	cause := fmt.Sprintf("its bundle cannot be read ← %v", err)
	switch {
	case errors.Is(err, olm.ErrNotInDump):
		get := status.Kubectl(h.bundle.ConfigMap.Namespace).Line("get", "configmap", h.bundle.ConfigMap.Name, "-o", "yaml")
		return fault{reason: Incomplete, warning: true, cause: cause, remedy: status.Refer(status.Owner, "add the output of "+get+" to the dump")}
	case errors.Is(err, olm.ErrBundleGone):
		return fault{reason: BundleUnreadable, cause: cause, remedy: remedy.Replace(h.ns, h.plan)}
	default:
		return fault{reason: BundleUnreadable, cause: cause, remedy: status.Refer(status.Platform, "let olmwave read the bundle, or if the bundle is at fault, have its publisher correct it")}
	}
}
