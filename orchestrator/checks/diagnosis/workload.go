package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// waitingReasons are those that a CSV has in turn while OLM waits for its Deployments.
var waitingReasons = []operators.ConditionReason{
	operators.CSVReasonWaiting, operators.CSVReasonInstallSuccessful, operators.CSVReasonInstallCheckFailed,
	operators.CSVReasonComponentUnhealthy, operators.CSVReasonNeedsReinstall, operators.CSVReasonRequirementsMet,
}

const (
	// loopRestarts is how often a container has to restart to be in a loop. After certainRestarts the kubelet has waited five minutes in all.
	loopRestarts    = 3
	certainRestarts = 5
	// shortestCure is how long an operator that kept failing has to run, at least, to count as cured.
	shortestCure = 2 * time.Minute
)

// keepsFailing finds an operator that crashes after every start. Its CSV succeeds each time, so the present phase says nothing.
func keepsFailing(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	relapses := csv.Relapses
	cured := csv.PhaseSince.Add(max(2*relapses.LongestRun, shortestCure))
	if relapses.Count < 2 || (csv.Succeeded() && !e.now.Before(cured)) || e.ns.AtZero(csv) {
		return nil
	}
	f := &Fault{Intermittent: true, Unready: csv, Finding: status.Finding{
		Reason: OperatorNotReady, Since: relapses.Since, Chain: csv.String() + " keeps failing soon after it starts",
	}}
	if csv.Succeeded() {
		f.until = cured
	}
	unseen := false
	for _, d := range csv.Deployments {
		selector := metav1.FormatLabelSelector(d.Selector)
		found, known := e.workloads().pods(selector)
		if p, c := restarting(found); c != nil {
			f.Definite = c.restarts >= certainRestarts
			f.explainUnready(func() unreadyPods {
				return unreadyPods{scene: e.scene, csv: csv, selector: selector, cause: e.workloads().crash(p, c)}
			})
			return f
		}
		unseen = unseen || !known
	}
	// Pods that do not restart were stopped from outside, as when nodes are drained.
	if !unseen || relapses.Count < loopRestarts {
		return nil
	}
	f.explainUnready(func() unreadyPods { return unreadyPods{scene: e.scene, csv: csv} })
	return f
}

// restarting returns the container that has ended most often in the first pod that has one in a loop. It may be running now.
func restarting(pods []*pod) (*pod, *container) {
	for _, p := range pods {
		looping := slices.DeleteFunc(slices.Clone(p.containers), func(c *container) bool { return c.ended == nil || c.restarts < loopRestarts })
		if len(looping) > 0 {
			return p, slices.MaxFunc(looping, func(a, b *container) int { return cmp.Compare(a.restarts, b.restarts) })
		}
	}
	return nil, nil
}

// CuredAt returns when a CSV that has succeeded between crashes will have run for long enough. For any other it is zero.
func CuredAt(r *olm.Reader, ns *olm.Namespace, csv *olm.CSV, now time.Time) (at time.Time) {
	if f := keepsFailing(&namespaceDiagnosis{scene: scene{r: r, ns: ns, now: now}}, csv); f != nil {
		at = f.until
	}
	return at
}

func operatorNotReady(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	d := e.unready(csv)
	if (d == nil && !slices.Contains(waitingReasons, csv.Reason)) || csv.Reason == operators.CSVReasonComponentFailed {
		return nil
	}
	f := &Fault{Finding: status.Finding{Reason: OperatorNotReady, Chain: csv.String() + " is not ready"}}
	if d == nil {
		f.Chain = status.Chain(f.Chain, quote(cmp.Or(lastComplaint(csv), csv.Message)))
		// Until OLM has rewritten a Deployment, its ready pods are those of the release before.
		if len(csv.Deployments) == 0 || slices.ContainsFunc(csv.Deployments, func(spec olm.DeploymentSpec) bool {
			d := e.ns.Deployment(spec.Name)
			return d == nil || d.Owner != csv.Name || d.Status.ObservedGeneration < d.Generation
		}) {
			f.Unready = csv
			f.explainUnready(func() unreadyPods { return unreadyPods{scene: e.scene, csv: csv} })
			return f
		}
		f.Remedy = status.Refer(status.Platform, "its pods are ready, so see whether the API server can reach its webhooks and APIServices, and whether OLM's olm-operator runs: "+
			e.kubectl().Line("describe", remedy.CSVs, csv.Name))
		return f
	}
	deployment := "its Deployment"
	if len(csv.Deployments) > 1 {
		deployment += " " + d.Name
	}
	f.Chain, f.Definite, f.Unready = status.Chain(f.Chain, deployment+" "+podCount(d)), deadlineExceeded(d) != "" || e.tookDown(csv, d), csv
	f.explainUnready(func() unreadyPods {
		return unreadyPods{scene: e.scene, csv: csv, deployment: d, selector: newPodsSelector(d), cause: e.workloads().deploymentTrouble(d)}
	})
	return f
}

// tookDown reports whether an upgrade has left a Deployment without a ready pod, and with a new one that has failed.
// Only a survey asks, since the daemon would have to watch the pods of healthy upgrades too.
func (sc scene) tookDown(csv *olm.CSV, d *olm.Deployment) bool {
	if !sc.survey || d.Status.ReadyReplicas > 0 || sc.ns.CSVs.Predecessor(csv) == nil {
		return false
	}
	w := sc.workloads()
	found, _ := w.pods(newPodsSelector(d))
	return slices.ContainsFunc(found, func(p *pod) bool { return sc.now.Sub(p.created) >= startUp && w.failure(p) != "" })
}

func podCount(d *olm.Deployment) string {
	if old := oldPods(d); old > 0 { // Kubernetes counts the old pods as ready too
		return fmt.Sprintf("has %d of %d pods of the new version", max(0, d.Status.ReadyReplicas-old), d.Replicas)
	}
	return "has " + d.Readiness()
}

// deploymentTrouble says why a Deployment lacks pods, or why they do not run.
func (w workloads) deploymentTrouble(d *olm.Deployment) string {
	if c := deploymentCondition(d, appsv1.DeploymentReplicaFailure); c.Status == corev1.ConditionTrue {
		return words(c.Reason, c.Message)
	}
	return cmp.Or(w.podTrouble(metav1.FormatLabelSelector(d.Selector)), deadlineExceeded(d))
}

// lastComplaint returns the latest message that says what OLM waits for. Half of the phases of its loop have none.
func lastComplaint(csv *olm.CSV) string {
	for _, c := range slices.Backward(csv.History) {
		if c.Reason == operators.CSVReasonWaiting || c.Reason == operators.CSVReasonComponentUnhealthy {
			return c.Message
		}
	}
	return ""
}

// unready returns a Deployment of the CSV that has not finished rolling out, or nil.
func (sc scene) unready(csv *olm.CSV) *olm.Deployment {
	return first(sc.ns.DeploymentsOf(csv), func(d *olm.Deployment) bool { return !d.PodsReady() })
}

// deadlineExceeded returns Kubernetes' verdict on a rollout that it has given up waiting for.
func deadlineExceeded(d *olm.Deployment) string {
	if c := deploymentCondition(d, appsv1.DeploymentProgressing); c.Status == corev1.ConditionFalse && d.Status.ObservedGeneration >= d.Generation {
		return c.Reason
	}
	return ""
}

func deploymentCondition(d *olm.Deployment, kind appsv1.DeploymentConditionType) appsv1.DeploymentCondition {
	for _, c := range d.Status.Conditions {
		if c.Type == kind {
			return c
		}
	}
	return appsv1.DeploymentCondition{}
}

// leftAtZero finds an operator that a rollout scaled down and, having been deleted, will never scale up.
func leftAtZero(e *namespaceDiagnosis) {
	for _, csv := range e.ns.CSVs {
		rollout := e.ns.ZeroedBy(csv)
		if rollout == "" || e.ns.CSVs.Successor(csv) != nil {
			continue
		}
		found, answer := readRollouts(e.r)
		if (answer.State != olm.Known && answer.State != olm.KindAbsent) || slices.Contains(names(found), rollout) {
			continue
		}
		e.report(Fault{Definite: true, Finding: status.Finding{
			Reason: LeftAtZero, Package: csv.Package, Since: csv.PhaseSince, Blocks: e.dependents(csv.Package),
			Chain:  status.Chain(csv.String()+" has no pods", "the rollout "+rollout+" scaled it to zero", "that rollout is gone, so nothing will scale it up"),
			Remedy: status.Fix("if it is needed, give it its replicas back", "the operator starts, and acts on its objects", remedy.Wake(e.ns, csv)...).Or("list it under dormant in another rollout"),
		}})
	}
}
