package report

import (
	"fmt"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/act"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// describeExtension words the standings that only an extension has.
func (m *member) describeExtension(s assess.Standing) status.Finding {
	e := m.Extension
	switch s.Cause { //nolint:exhaustive // describe has the others
	case assess.NotObserved:
		return say("waiting for OLM to act on version %q", e.Version)
	case assess.HopFailing:
		return say("OLM has not installed %s", e.Version)
	case assess.NotReconciled:
		return say("OLM cannot reconcile it")
	case assess.PodsUnready:
		return say("%s is not ready", e.Installed)
	case assess.NoDeployment:
		return say("%s has no Deployment yet", e.Installed)
	case assess.ExtensionUnread:
		if e.Grant.Text != "" {
			return fault(decision.PermissionMissing, e.Grant, s.Err.Error())
		}
		return say("%s", s.Err)
	case assess.OfferingUnread:
		f := m.unreadOffering(s.Err)
		f.Chain = status.Chain(unknownFuture(&m.Operator), f.Chain)
		return f
	case assess.InstalledRepublished:
		f := m.refused(&m.Operator, s.Refusal)
		f.Chain = status.Chain("OLM v1 applies whatever image the catalog has for the installed version", f.Chain)
		return f
	case assess.SelfCertified:
		return fault(status.SelfCertified,
			status.Fix("have OLM follow the catalog's upgrade edges", "OLM then refuses a version that no edge leads to",
				clusterWide.Set(extensions, e.Name, olm.CatalogFields(olm.Fields{"upgradeConstraintPolicy": "CatalogProvided"}))),
			"olmwave does not set the version of "+m.Name(), "its upgradeConstraintPolicy is SelfCertified, with which a pin that came a moment late would be a downgrade")
	}
	return *act.FirstError(e.Preflight)
}

// noBundle says what an extension's catalogs lack.
func (m *member) noBundle() status.Finding {
	e := m.Extension
	f := diagnosis.NoBundle(e.Extension, e.Offering, m.Target.String(), m.Target.Includes).Finding
	switch {
	case f.Reason == status.TargetBelowInstalled:
		f.Remedy = status.Fix("give it a version in the rollout", "that version stays", m.setVersion(e.Installed.Version))
	case m.Lock != nil && len(e.Offering.Channel.Entries) > 0:
		f = fault(status.LockMismatch, serveLockedCatalog, "the catalog does not have its locked route, "+lockedRoute(m.Lock))
	}
	f.Chain = status.Chain(m.cannotReach(), f.Chain)
	return f
}

func (m *member) unreadOffering(err error) status.Finding {
	e := m.Extension
	switch {
	case e.Offering.Unserved != nil:
		// That is diagnosed, since it may only be unpacking.
		return say("%s", diagnosis.CatalogNotServed(e.Extension, e.Offering.Unserved, e.Offering).Chain)
	case e.Grant.Text != "":
		return fault(decision.PermissionMissing, e.Grant, err.Error())
	case e.Offering.State == olm.Pending || m.reporter.Reader.Offline():
		return say("%s", err)
	}
	return fault(status.CatalogUnreadable, status.Refer(status.Platform, "let the daemon reach catalogd's Service and verify its certificate"), err.Error())
}

// ignoreSettings say, by how a field manager's name begins, which setting makes it leave the version alone.
var ignoreSettings = []struct{ manager, setting string }{
	{"argocd", "in the Argo CD Application, add the sync option RespectIgnoreDifferences=true and " +
		"ignoreDifferences: [{group: olm.operatorframework.io, kind: ClusterExtension, jsonPointers: [/spec/source/catalog/version]}]"},
	{"kustomize-controller", "in Git, give the ClusterExtension Flux's annotation kustomize.toolkit.fluxcd.io/ssa: IfNotPresent"},
	{"helm-controller", "in the HelmRelease, add driftDetection.ignore: [{paths: [/spec/source/catalog/version], target: {kind: ClusterExtension}}]"},
	{"config-policy-controller", "in the Policy, use musthave and leave spec.source.catalog.version out"},
}

// pinConflict names what undoes olmwave's pin, and the setting that ends that.
func (m *member) pinConflict(step act.ExtensionStep) status.Finding {
	manager := step.SetBackBy
	setting := "stop " + manager + " from setting spec.source.catalog.version"
	for _, known := range ignoreSettings {
		if strings.HasPrefix(manager, known.manager) {
			setting = known.setting
		}
	}
	symptom := "olmwave had to pin the version of " + m.Name() + " again"
	if step.State == act.VersionContested {
		symptom = "olmwave has stopped setting the version of " + m.Name()
	}
	return fault(decision.FieldConflict,
		status.Fix("have olmwave try again", "the version is pinned again", m.reporter.Edit().Retry()).After(status.Owner, setting),
		symptom, fmt.Sprintf("%s set spec.source.catalog.version back to %q", manager, m.Extension.Original()))
}
