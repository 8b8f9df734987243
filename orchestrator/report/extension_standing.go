package report

import (
	"fmt"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/act"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	clusterWide = status.Kubectl("")
	extensions  = "clusterextension"
)

// describe words an extension's state. A fault is definite if no wait can mend it.
func (e *extension) describe() diagnosis.Fault {
	words := diagnosis.Fault{Definite: e.State == assess.Blocked}
	cannotReach := fmt.Sprintf("%s cannot reach %s", e.Package, e.Wanted())
	switch e.Cause {
	case assess.ExtensionUnread:
		if words.Finding = say("%s", e.Unread); e.Grant.Text != "" {
			words.Reason, words.Remedy, words.Definite = decision.PermissionMissing, e.Grant, true
		}
	case assess.OfferingUnread:
		words = e.unreadOffering()
		words.Chain = status.Chain("olmwave cannot tell which upgrades are left for "+e.Package, words.Chain)
	case assess.NoExtension:
		words.Finding = fault(status.ExtensionMissing, e.drop("create it"), "there is no "+e.String())
	case assess.Misplaced:
		how := "it has lost the annotation " + v1alpha1.WaveAnnotation
		if e.Placement.Cause == assess.NamespaceDeselected {
			how = "its namespace no longer has the labels that adopt selects"
		}
		words.Finding = fault(status.WaveMissing, e.drop("undo that"), fmt.Sprintf("%s was in %s, which still waits for it", e, e.wave), how)
	case assess.ManifestInOtherWave:
		words.Finding = fault(status.WaveConflict, status.Refer(status.Owner, "take the wave out of its entry in spec.extensions, so that it has its manifest's"),
			fmt.Sprintf("%s cannot be installed in %s", e, e.wave), fmt.Sprintf("its manifest is in wave %d, in %s", e.Manifest.Wave, e.Manifest.File.Name))

	case assess.NotObserved:
		words.Finding = say("waiting for OLM to act on version %q", e.Version)
	case assess.HopFailing:
		words.Finding = say("OLM has not installed %s", e.Version)
	case assess.NotReconciled:
		words.Finding = say("OLM cannot reconcile it")
	case assess.PodsUnready:
		words.Finding = say("%s is not ready", e.Installed)
	case assess.NoDeployment:
		words.Finding = say("%s has no Deployment yet", e.Installed)

	case assess.PastTarget:
		installed := e.Installed.Version.String()
		words.Finding = fault(status.TargetBelowInstalled, status.Fix("set its version to "+installed, "that version stays", e.reporter.Edit().SetExtensionVersion(e.Name, installed)),
			fmt.Sprintf("%s is installed, which is past the declared %s, and OLM cannot go back", e.Installed, e.Target))
	case assess.OutsideLock:
		words.Finding = fault(status.LockMismatch, relock, cannotReach, e.lockMisfit())
	case assess.InstalledRepublished:
		words.Finding = changedContent(e.Lock.Bundle(e.Republished.CSV), "a catalog", e.Republished.Digest())
		words.Chain = status.Chain("OLM v1 applies whatever image the catalog has for the installed version", words.Chain)
	case assess.Unreachable:
		words = e.unreachable()
		words.Chain = status.Chain(cannotReach, words.Chain)
	case assess.InstalledIsBad:
		words.Finding = fault(status.BadRelease, status.Refer(status.Publisher, "wait for the publisher's fix, which olmwave then installs if the declared version allows it"),
			e.Installed.String()+" is listed in badReleases", "nothing that may be installed follows it")
	case assess.SelfCertified:
		words.Finding = fault(status.SelfCertified,
			status.Fix("have OLM follow the catalog's upgrade edges", "OLM then refuses a version that no edge leads to",
				clusterWide.Set(extensions, e.Name, olm.CatalogFields(olm.Fields{"upgradeConstraintPolicy": "CatalogProvided"}))),
			"olmwave does not set the version of "+e.String(), "its upgradeConstraintPolicy is SelfCertified, with which a pin that came a moment late would be a downgrade")
	case assess.BelowHighest:
		words.Finding = fault(status.Downgrade, status.Refer(status.Owner, "if going back is meant: "+e.reporter.ForgetExtensionCommand(e.Name)+" --allow-downgrade"),
			e.Route[0].String()+" is not installed", e.Highest+" was installed before, and an older version can damage what that wrote")
	case assess.HeldByPreflight:
		words.Finding = *act.FirstError(e.Preflight)

	case assess.NextHop:
		words.Finding = say("moving to %s", e.Route[0].Version)
	case assess.AtTarget:
	}
	return words
}

func (e *extension) lockMisfit() string {
	switch {
	case len(e.Lock.Bundles) == 0:
		return "spec.lock has no entry for it"
	case e.Installed != nil && !e.Lock.Lists(e.Installed):
		return fmt.Sprintf("%s is installed, which is not on its locked route, %s", e.Installed.CSV, lockedRoute(e.Lock))
	}
	return fmt.Sprintf("its locked route, %s, does not lead there", lockedRoute(e.Lock))
}

func (e *extension) unreachable() diagnosis.Fault {
	words := diagnosis.NoBundle(e.Extension.Extension, e.Offering, e.Wanted(), e.Includes)
	switch {
	case words.Reason == status.TargetBelowInstalled:
		words.Remedy = status.Fix("give it a version in the rollout", "that version stays", e.reporter.Edit().SetExtensionVersion(e.Name, e.Installed.Version.String()))
	case e.Lock != nil && len(e.Offering.Channel.Entries) > 0:
		words.Finding = fault(status.LockMismatch, status.Refer(status.Platform, "serve the catalog that was locked, or run olmwave lock again"),
			"the catalog does not have its locked route, "+lockedRoute(e.Lock))
	}
	return words
}

func (e *extension) unreadOffering() diagnosis.Fault {
	switch _, answer := e.reporter.Reader.Fork().ClusterCatalogs(); {
	case e.Offering.Unserved != nil:
		return diagnosis.CatalogNotServed(e.Extension.Extension, e.Offering.Unserved, e.Offering)
	case answer.State == olm.Forbidden:
		return diagnosis.Fault{Definite: true, Finding: fault(decision.PermissionMissing, status.Grant(answer.Resource.GroupResource(), status.ReadVerbs), e.Unread)}
	case e.Offering.State == olm.Pending || e.reporter.Reader.Offline():
		return diagnosis.Fault{Finding: say("%s", e.Unread)}
	}
	return diagnosis.Fault{Finding: fault(status.CatalogUnreadable, status.Refer(status.Platform, "let the daemon reach catalogd's Service and verify its certificate"), e.Unread)}
}

// placementFaults says what is wrong with an extension's place in the order.
func (e *extension) placementFaults() (faults []status.Finding) {
	choose := status.Refer(status.Owner, "give it a wave in the rollout, or: "+clusterWide.Line("annotate", extensions, e.Name, "--overwrite", v1alpha1.WaveAnnotation+"=NUMBER"))
	switch cause, nowhere := e.Placement.Cause, e.String()+" has no usable wave"; {
	case cause == assess.VersionInvalid:
		faults = append(faults, fault(status.RolloutInvalid, status.Refer(status.Owner, "correct its version in the rollout"), e.Placement.Err.Error()))
	case cause == assess.WaveInvalid:
		faults = append(faults, fault(status.WaveInvalid, choose, nowhere, e.Placement.Err.Error()))
	case cause == assess.WaveNeverGiven:
		faults = append(faults, fault(status.WaveMissing, choose, nowhere, "neither the rollout nor an annotation gives it a wave"))
	case e.SoakErr != nil:
		faults = append(faults, fault(status.WaveInvalid, status.Refer(status.Owner, "correct the annotation on "+e.String()), "the soak of "+e.wave.String()+" is unknown", e.SoakErr.Error()))
	}
	if e.Owner != "" {
		faults = append(faults, fault(status.NamespaceConflict, status.Refer(status.Owner, "keep it in only one of the two rollouts"),
			"this rollout does nothing to "+e.String(), "the older rollout "+e.Owner+" enforces it"))
	}
	return faults
}

// drop is the remedy for an extension that is missing.
func (e *extension) drop(otherwise string) status.Remedy {
	r := e.reporter
	forget := status.Change{Command: r.ForgetExtensionCommand(e.Name)}
	if e.Origin == v1alpha1.Listed {
		forget.Command += " --unlist"
		forget.YAML = clusterWide.Fragment("remove from", "operatorrollout", r.Rollout.Name, olm.Fields{"spec": olm.Fields{"extensions": []olm.Fields{{"name": e.Name}}}})
	}
	return status.Fix(otherwise+", or drop the extension from the rollout", "later waves go on without it", forget)
}

// truces say, by how a field manager's name begins, which setting makes it leave the version alone.
var truces = []struct{ manager, setting string }{
	{"argocd", "in the Argo CD Application, add the sync option RespectIgnoreDifferences=true and " +
		"ignoreDifferences: [{group: olm.operatorframework.io, kind: ClusterExtension, jsonPointers: [/spec/source/catalog/version]}]"},
	{"kustomize-controller", "in Git, give the ClusterExtension Flux's annotation kustomize.toolkit.fluxcd.io/ssa: IfNotPresent"},
	{"helm-controller", "in the HelmRelease, add driftDetection.ignore: [{paths: [/spec/source/catalog/version], target: {kind: ClusterExtension}}]"},
	{"config-policy-controller", "in the Policy, use musthave and leave spec.source.catalog.version out"},
}

// conflict names what undoes olmwave's pin, and the setting that ends that.
func (e *extension) conflict() diagnosis.Fault {
	manager := e.step.SetBackBy
	setting := "stop " + manager + " from setting spec.source.catalog.version"
	for _, truce := range truces {
		if strings.HasPrefix(manager, truce.manager) {
			setting = truce.setting
		}
	}
	symptom := "olmwave had to pin the version of " + e.String() + " again"
	if e.step.State == act.VersionContested {
		symptom = "olmwave has stopped setting the version of " + e.String()
	}
	return diagnosis.Fault{Definite: true, Finding: fault(decision.FieldConflict,
		status.Fix("have olmwave try again", "the version is pinned again", e.reporter.Edit().Retry()).After(status.Owner, setting),
		symptom, fmt.Sprintf("%s set spec.source.catalog.version back to %q", manager, e.Original()))}
}
