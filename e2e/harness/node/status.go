package node

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func (n *Node) behaviourOfPod(pod *corev1.Pod) Behaviour {
	behaviour := Ready
	for _, container := range pod.Spec.Containers {
		if own := n.behaviourOf(container.Image); own != Ready {
			behaviour = own
		}
	}
	return behaviour
}

// setStatus gives all of a pod's containers the same fate.
func (n *Node) setStatus(pod *corev1.Pod, behaviour Behaviour) {
	status := &pod.Status
	if behaviour == Unschedulable {
		status.Phase, status.ContainerStatuses = corev1.PodPending, nil
		status.Conditions = []corev1.PodCondition{{
			Type: corev1.PodScheduled, Status: corev1.ConditionFalse, LastTransitionTime: pod.CreationTimestamp,
			Reason: corev1.PodReasonUnschedulable, Message: "0/1 nodes are available: 1 Insufficient memory.",
		}}
		return
	}

	status.Phase, status.StartTime = corev1.PodRunning, &pod.CreationTimestamp
	if behaviour == FailToPull || behaviour == AwaitVolume {
		status.Phase = corev1.PodPending
	}
	status.ContainerStatuses = nil
	for _, container := range pod.Spec.Containers {
		status.ContainerStatuses = append(status.ContainerStatuses, n.containerStatus(pod, container, behaviour))
	}
	setCondition(status, corev1.PodScheduled, true)
	setCondition(status, corev1.ContainersReady, behaviour == Ready)
	setCondition(status, corev1.PodReady, behaviour == Ready)
}

func setCondition(status *corev1.PodStatus, kind corev1.PodConditionType, holds bool) {
	condition := corev1.PodCondition{Type: kind, Status: corev1.ConditionTrue, LastTransitionTime: metav1.Now()}
	if !holds {
		condition.Status, condition.Reason = corev1.ConditionFalse, "ContainersNotReady"
	}
	switch i := slices.IndexFunc(status.Conditions, func(c corev1.PodCondition) bool { return c.Type == kind }); {
	case i < 0:
		status.Conditions = append(status.Conditions, condition)
	case status.Conditions[i].Status != condition.Status:
		status.Conditions[i] = condition
	}
}
