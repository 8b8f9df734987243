package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// waitingReasons are those that a CSV has in turn while OLM waits for its Deployments.
var waitingReasons = []operators.ConditionReason{
	operators.CSVReasonWaiting, operators.CSVReasonInstallSuccessful, operators.CSVReasonInstallCheckFailed,
	operators.CSVReasonComponentUnhealthy, operators.CSVReasonNeedsReinstall, operators.CSVReasonRequirementsMet,
}

func operatorNotReady(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	d := e.unready(csv)
	if d == nil && !slices.Contains(waitingReasons, csv.Reason) || csv.Reason == operators.CSVReasonComponentFailed {
		return nil
	}
	f := &Fault{Finding: status.Finding{Reason: OperatorNotReady, Chain: csv.String() + " is not ready"}}
	const advice = "get its pods to run, or declare it dormant if it is not needed here: "
	if d == nil {
		f.Chain, f.Remedy = status.Chain(f.Chain, quote(csv.Message)), advice+e.kubectl("get", "deployments,pods")
		return f
	}
	deployment := "its Deployment"
	if len(csv.Deployments) > 1 {
		deployment += " " + d.Name
	}
	state := "has " + d.Readiness()
	if old := d.Status.Replicas - d.Status.UpdatedReplicas; old > 0 { // Kubernetes counts the old pods as ready too
		state = fmt.Sprintf("has %d of %d pods of the new version", max(0, d.Status.ReadyReplicas-old), d.Replicas)
	}
	selector := metav1.FormatLabelSelector(d.Selector)
	f.Chain, f.Remedy = status.Chain(f.Chain, deployment+" "+state), advice+e.kubectl("describe", "pods", "-l", selector)
	f.rootCause = func() string {
		if c := deploymentCondition(d, appsv1.DeploymentReplicaFailure); c.Status == corev1.ConditionTrue {
			return words(c.Reason, c.Message)
		}
		return cmp.Or(podTrouble(e, e.ns.Name, selector), deadlineExceeded(d))
	}
	f.Definite = deadlineExceeded(d) != ""
	return f
}

// unready returns a Deployment of the CSV that has not finished rolling out, or nil.
func (e scene) unready(csv *olm.CSV) *olm.Deployment {
	return first(e.ns.DeploymentsOf(csv), func(d *olm.Deployment) bool {
		return max(d.Status.AvailableReplicas, d.Status.ReadyReplicas) < d.Replicas || d.Status.Replicas > d.Status.UpdatedReplicas
	})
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

type pod struct {
	created metav1.Time
	trouble string
}

var pods = olm.TypedView(func(in *corev1.Pod, _ error) pod { return pod{in.CreationTimestamp, troubleOf(in)} })

// podTrouble says what is wrong with the newest of the selected pods that has anything wrong.
func podTrouble(e *namespaceDiagnosis, namespace, selector string) string {
	found, _ := olm.Read(e.r, olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("Pod"), Namespace: namespace, Selector: selector}, pods)
	if found = slices.DeleteFunc(found, func(p pod) bool { return p.trouble == "" }); len(found) == 0 {
		return ""
	}
	return slices.MaxFunc(found, func(a, b pod) int { return a.created.Compare(b.created.Time) }).trouble
}

func troubleOf(p *corev1.Pod) string {
	if p.DeletionTimestamp != nil {
		return ""
	}
	for _, c := range p.Status.Conditions {
		if c.Type == corev1.PodScheduled && c.Status == corev1.ConditionFalse {
			return words(c.Reason, c.Message)
		}
	}
	for _, c := range slices.Concat(p.Status.InitContainerStatuses, p.Status.ContainerStatuses) {
		waiting, ended := c.State.Waiting, cmp.Or(c.State.Terminated, c.LastTerminationState.Terminated)
		switch {
		case c.Ready || c.State.Terminated != nil && ended.ExitCode == 0:
		case ended != nil && (waiting == nil || waiting.Reason == "CrashLoopBackOff"):
			// The same words in each turn of the loop, so that the report does not change with it.
			return status.Chain("CrashLoopBackOff", fmt.Sprintf("container %s ends with exit code %d (%s)", c.Name, ended.ExitCode, ended.Reason))
		case waiting != nil:
			return words(waiting.Reason, waiting.Message)
		default:
			return "container " + c.Name + " runs, but does not become ready"
		}
	}
	return words(p.Status.Reason, p.Status.Message)
}

// words joins the reason and message of a condition, either of which may be empty.
func words(reason, message string) string { return strings.Trim(reason+": "+quote(message), ": ") }
