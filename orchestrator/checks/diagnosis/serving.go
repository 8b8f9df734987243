package diagnosis

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
)

// serving says which release of an operator is at work, or that none is. It says nothing if that is not known.
// It goes by the counts of pods, since a CSV's phase and a container's state change with each turn of their loops.
func (e *namespaceDiagnosis) serving(pkg string) string {
	if pkg == "" || !e.r.Knows(olm.CSVs) {
		return ""
	}
	csv := e.ns.CSVs.Newest(pkg)
	switch {
	case csv == nil:
		return e.servingWithoutCSV(pkg)
	case len(csv.Deployments) == 0:
		return ""
	case e.r.KnowsDeployments(e.ns.Name):
	case e.abandoned(csv):
		return "Probably nothing runs: a CSV that is deleted takes its Deployments with it, and none could be read."
	default:
		return ""
	}
	if old := e.ns.CSVs.Predecessor(csv); old != nil {
		if words := e.servingOld(old, csv); words != "" {
			return words
		}
	}
	return e.servingNewest(csv)
}

func (e *namespaceDiagnosis) servingWithoutCSV(pkg string) string {
	sub := e.ns.Subscription(pkg)
	// An operator that was never installed has nothing to lose.
	if sub == nil || sub.InstalledCSV == "" || !e.r.KnowsDeployments(e.ns.Name) {
		return ""
	}
	// It may be a copy of one that runs elsewhere.
	if copiedFrom(e.scene, sub.InstalledCSV) != "" {
		return ""
	}
	orphan := first(e.ns.Deployments, func(d *olm.Deployment) bool { return d.Owner == sub.InstalledCSV })
	if orphan != nil && orphan.Status.ReadyReplicas > 0 {
		return fmt.Sprintf("%s still serves: Deployment %s has outlived its CSV, and has ready pods.", pkg, orphan.Name)
	}
	return fmt.Sprintf("Nothing runs: %s has no CSV, and no ready pod.", pkg)
}

// servingOld speaks of a release that is being replaced, unless it has no ready pod left.
func (e *namespaceDiagnosis) servingOld(old, next *olm.CSV) string {
	if keepsFailing(e, old) != nil {
		return betweenCrashes(old)
	}
	var up []string
	for _, spec := range old.Deployments {
		if e.keepsOldPods(spec, next) {
			up = append(up, spec.Name)
		}
	}
	switch len(up) {
	case 0:
		return ""
	case len(old.Deployments):
		return old.String() + " still serves: its pods are ready."
	}
	return fmt.Sprintf("%s still serves in part: only its pods of Deployment %s are ready.", old, list(up))
}

// keepsOldPods reports whether a Deployment, as the old release declares it, still has ready pods of that release.
func (e *namespaceDiagnosis) keepsOldPods(spec olm.DeploymentSpec, next *olm.CSV) bool {
	d := e.ns.Deployment(spec.Name)
	switch {
	case d == nil, !sameSelector(d, spec):
		// The Deployment was deleted, and its pods may have been kept.
		return len(e.workloads().readyReplicaSets(spec, d)) > 0
	case d.Status.ReadyReplicas == 0:
		return false
	case d.Owner != next.Name, d.Status.ObservedGeneration < d.Generation:
		return true
	}
	// Kubernetes takes the old pods away as soon as new ones are ready.
	return oldPods(d) > 0
}

func (e *namespaceDiagnosis) servingNewest(csv *olm.CSV) string {
	deployments := e.ns.DeploymentsOf(csv)
	hasReadyPod := slices.ContainsFunc(deployments, func(d *olm.Deployment) bool { return d.Status.ReadyReplicas > 0 })
	switch {
	case e.ns.AtZero(csv):
		return "Nothing runs: " + csv.String() + " is scaled to zero."
	case keepsFailing(e, csv) != nil:
		return betweenCrashes(csv)
	case len(deployments) == 0:
		return "Nothing runs: " + csv.Package + " has no Deployment."
	case !hasReadyPod:
		return "Nothing runs: no pod of " + csv.Package + " is ready."
	case slices.ContainsFunc(deployments, func(d *olm.Deployment) bool { return oldPods(d) > 0 }):
		return csv.Package + " still serves: its pods from before the last change are ready."
	case e.unready(csv) != nil:
		return csv.String() + " serves in part: only some of its pods are ready."
	}
	return csv.String() + " still serves: its pods are ready."
}

func betweenCrashes(csv *olm.CSV) string {
	return "Nothing runs for long: " + csv.String() + " serves only between its crashes."
}
