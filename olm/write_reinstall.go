package olm

import (
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
)

// Start gives the plan of a name its steps, and with that has OLM run them. It cannot be undone.
func Start(namespace, plan string, status v1alpha1.InstallPlanStatus) Write {
	status.Phase = v1alpha1.InstallPlanPhaseInstalling
	return statusPatch(PatchByName(InstallPlans.Resource(), namespace, plan, Fields{"status": status}))
}

// SetReplaces names the CSV that this one takes over from. The empty name is for none.
func (c *CSV) SetReplaces(name string) Write {
	var value any
	if name != "" {
		value = name
	}
	return LoosePatch(CSVs.Resource(), c, Fields{"spec": Fields{"replaces": value}})
}

// SetPhase puts the CSV where OLM has no way to. It has none out of Replacing, and none into it but from Succeeded.
func (c *CSV) SetPhase(phase v1alpha1.ClusterServiceVersionPhase, reason v1alpha1.ConditionReason, message string, now time.Time) Write {
	at := now.UTC().Format(time.RFC3339)
	return statusPatch(LoosePatch(CSVs.Resource(), c, Fields{"status": Fields{
		"phase": phase, "reason": reason, "message": message, "lastTransitionTime": at, "lastUpdateTime": at,
	}}))
}

// Adopt points the Subscription at a plan and at the CSV that this has installed. OLM's next pass ends the state UpgradePending.
func (s *Subscription) Adopt(csv *CSV, plan *Plan, now time.Time) Write {
	version := InstallPlans.GroupVersion().String()
	return statusPatch(LoosePatch(Subscriptions.Resource(), s, Fields{"status": Fields{
		"currentCSV": csv.Name, "installedCSV": csv.Name, "state": v1alpha1.SubscriptionStateUpgradePending,
		"installPlanRef": Fields{"apiVersion": version, "kind": InstallPlans.Kind, "namespace": plan.Namespace, "name": plan.Name, "uid": plan.UID, "resourceVersion": nil},
		"installplan":    Fields{"apiVersion": version, "kind": InstallPlans.Kind, "name": plan.Name, "uuid": plan.UID},
		"lastUpdated":    now.UTC().Format(time.RFC3339),
	}}))
}

// The values of an extension's upgradeConstraintPolicy.
const (
	selfCertified   = "SelfCertified"
	catalogProvided = "CatalogProvided"
)

// MoveFreely has OLM v1 install a reinstall's release, whatever the upgrade edges say. An extension that olmwave has pinned stays so.
func (e *Extension) MoveFreely(r Reinstall) Write {
	r.Generation, r.Lifted = e.Generation, !e.SelfCertified || e.Reinstalling()
	return e.setFields(Fields{"version": r.To.Version.String(), "upgradeConstraintPolicy": selfCertified}, &r)
}

// Reinstalling reports whether the extension's constraints are lifted for a reinstall.
func (e *Extension) Reinstalling() bool { return e.Reinstall != nil && e.Reinstall.Lifted }

// Constrain undoes MoveFreely. With a refusal, it also asks for the installed version again.
func (e *Extension) Constrain(refusal string) Write {
	r, fields := *e.Reinstall, Fields{"upgradeConstraintPolicy": catalogProvided}
	r.Lifted, r.Refusal = false, refusal
	if refusal != "" && e.Installed != nil {
		fields["version"] = e.Installed.Version.String()
	}
	return e.setFields(fields, &r)
}

func (e *Extension) setFields(fields Fields, r *Reinstall) Write {
	patch, marks := CatalogFields(fields), Fields{ReinstallAnnotation: r.Text()}
	if version, changes := fields["version"]; changes && e.Pinned() {
		marks[PinnedAnnotation] = version
	}
	patch["metadata"] = annotations(marks)
	return MergePatch(olmV1.WithResource("clusterextensions"), e, patch)
}
