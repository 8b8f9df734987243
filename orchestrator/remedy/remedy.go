// Package remedy writes the commands that put OLM's objects right. Whoever finds a fault, before or after an approval, gives the same ones.
package remedy

import (
	"fmt"
	"slices"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Resources as kubectl needs them. Other projects also have a kind called Subscription.
const (
	Subscriptions = "subscription.operators.coreos.com"
	InstallPlans  = "installplan"
	CSVs          = "csv"
)

// Risks that several remedies share.
const (
	// ZeroRisk is that of scaling a release to zero, so that OLM replaces it.
	ZeroRisk = "the operator and its webhooks are down until the next release runs, and whatever the bad one was to migrate is passed over"
	// SideBySideRisk is that of keeping the old pods while their Deployment is made afresh.
	SideBySideRisk = "both releases run until the new one has succeeded, and the operator's webhooks may be down until then"
	// ReplanRisk is that of anything after which OLM plans again.
	ReplanRisk = "if approval is Automatic, OLM installs whatever the channels then offer"
	// StatusRisk is that of a write to the status of one of OLM's objects.
	StatusRisk = "this writes to a status that belongs to OLM, which is not a supported interface"
)

// Nudge makes OLM resolve a namespace again. It must have a Subscription.
func Nudge(ns *olm.Namespace) status.Change { return Touch(ns.Subscriptions[0]) }

// Touch is Nudge by way of one Subscription.
func Touch(sub *olm.Subscription) status.Change {
	annotate := status.Kubectl(sub.Namespace).Line("annotate", Subscriptions, sub.Name, "--overwrite")
	return status.Change{Command: annotate + " " + olm.NudgeAnnotation + `="$(date +%s)"`}
}

// Recheck makes OLM look at a CSV again. It sets a label, since an annotation would restart the operator.
func Recheck(csv *olm.CSV) status.Change {
	label := status.Kubectl(csv.Namespace).Line("label", CSVs, csv.Name, "--overwrite")
	return status.Change{Command: label + " " + olm.NudgeAnnotation + `="$(date +%s)"`}
}

// Untie keeps generated Subscriptions from deadlocking their namespace when they lose their plan.
func Untie(subs ...*olm.Subscription) (changes []status.Change) {
	for _, sub := range subs {
		if sub.Generated() {
			changes = append(changes, status.Kubectl(sub.Namespace).Run("annotate", Subscriptions, sub.Name, olm.GeneratedByAnnotation+"-"))
		}
	}
	return changes
}

// Discard deletes a plan that has installed nothing.
func Discard(ns *olm.Namespace, plan string) []status.Change {
	waiting := slices.DeleteFunc(slices.Clone(ns.Subscriptions), func(s *olm.Subscription) bool { return s.PlanName != plan })
	return append(Untie(waiting...), status.Kubectl(ns.Name).Run("delete", InstallPlans, plan))
}

// Replace is the remedy for a plan that must not or cannot run.
func Replace(ns *olm.Namespace, plan *olm.Plan) status.Remedy {
	return status.Fix("delete the plan, and OLM makes a new one", ReplanRisk, Discard(ns, plan.Name)...)
}

// Retry has OLM run the unfinished steps of a failed plan again.
func Retry(namespace, plan string) status.Change {
	return PatchStatus(namespace, InstallPlans, plan, `{"status":{"phase":"Installing","startTime":null,"conditions":null}}`)
}

// PatchStatus is a merge patch of an object's status.
func PatchStatus(namespace, resource, name, patch string) status.Change {
	return status.Kubectl(namespace).Run("patch", resource, name, "--subresource=status", "--type=merge", "-p", patch)
}

// SetSpec sets fields of a Subscription's spec.
func SetSpec(sub *olm.Subscription, fields olm.Fields) status.Change {
	return status.Kubectl(sub.Namespace).Set(Subscriptions, sub.Name, olm.Fields{"spec": fields})
}

// Override passes over an operator's veto.
func Override(condition *olm.OperatorCondition, when string) status.Remedy {
	return status.Fix(when, "the upgrade may do the harm that the operator warns of", status.Change{Command: status.Command(condition.OverrideArgs()...)})
}

// Retarget gives an OperatorGroup the least targets that an operator supports.
func Retarget(group *olm.OperatorGroup, modes []operators.InstallMode) status.Remedy {
	retarget := func(what string, targets []string) status.Remedy {
		return status.Fix("have OperatorGroup "+group.Name+" target "+what, "every operator in "+group.Namespace+" then watches, and has rights in, "+what,
			status.Kubectl(group.Namespace).Set("operatorgroup", group.Name, olm.Fields{"spec": olm.Fields{"targetNamespaces": targets, "selector": nil}}))
	}
	switch {
	case slices.Contains(modes, operators.InstallMode{Type: operators.InstallModeTypeOwnNamespace, Supported: true}):
		return retarget("only its own namespace", []string{group.Namespace})
	case slices.Contains(modes, operators.InstallMode{Type: operators.InstallModeTypeAllNamespaces, Supported: true}):
		return retarget("all namespaces", nil)
	}
	return status.Refer(status.Owner, "set spec.targetNamespaces of OperatorGroup "+group.Name+" to one other namespace, for the operator to watch")
}

// Migrate stores all of a CRD's objects in its storage version, and makes any further changes. stays tells the versions that the next release has.
func Migrate(crd *olm.CRD, stays func(version string) bool, then ...status.Change) status.Remedy {
	storage := crd.Storage()
	if storage == nil || !stays(storage.Name) {
		return status.Refer(status.Publisher, "it takes a release in between, whose CRD "+crd.Name+" still has the old version and stores one that stays")
	}
	const clusterWide status.Kubectl = ""
	rewrite := status.Change{Command: clusterWide.Line("get", crd.Name, "-A", "-o", "json") + " | kubectl replace -f -"}
	trim := PatchStatus("", "crd", crd.Name, fmt.Sprintf(`{"status":{"storedVersions":[%q]}}`, storage.Name))
	return status.Fix("write every object again, so that it is stored as "+storage.Name, "an object that is missed can no longer be read, so take a backup first",
		append([]status.Change{rewrite, trim}, then...)...)
}

// Approve approves a plan.
func Approve(namespace, plan string) status.Change {
	return status.Kubectl(namespace).Run("patch", InstallPlans, plan, "--type=merge", "-p", `{"spec":{"approved":true}}`)
}
