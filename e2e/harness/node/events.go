package node

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// VolumeHolder is the name of the pod that has the volume which another awaits.
const VolumeHolder = "holder"

// eventsOf returns the Events of a real kubelet's that say more than a container's status does, with those that distract from them.
func eventsOf(container corev1.Container, behaviour Behaviour) []corev1.Event {
	warning := func(count int32, reason, message string) corev1.Event {
		return corev1.Event{Type: corev1.EventTypeWarning, Count: count, Reason: reason, Message: message}
	}
	notListening := warning(1, "Unhealthy", `Readiness probe failed: Get "http://10.88.0.9:8081/readyz": dial tcp 10.88.0.9:8081: connect: connection refused`)
	switch behaviour {
	case FailToPull:
		return []corev1.Event{warning(1, "Failed", fmt.Sprintf("Failed to pull image %q: %s", container.Image, pullError(container.Image))), warning(1, "Failed", "Error: ImagePullBackOff")}
	case NeverReady:
		return []corev1.Event{warning(20, "Unhealthy", "Readiness probe failed: HTTP probe failed with statuscode: 500"), notListening}
	case Hang:
		return []corev1.Event{
			warning(3, "Unhealthy", `Liveness probe failed: Get "http://10.88.0.9:8081/healthz": context deadline exceeded (Client.Timeout exceeded while awaiting headers)`),
			{Type: corev1.EventTypeNormal, Count: firstRestarts, Reason: "Killing", Message: "Container " + container.Name + " failed liveness probe, will be restarted"},
			notListening,
		}
	case AwaitVolume:
		// This one is the controller manager's, which sends it only once.
		return []corev1.Event{warning(1, "FailedAttachVolume", `Multi-Attach error for volume "data" Volume is already used by pod(s) `+VolumeHolder)}
	default:
		return nil
	}
}

// record sends the Events about a pod's container, once.
func (n *Node) record(ctx context.Context, pod *corev1.Pod, container corev1.Container, behaviour Behaviour) error {
	for i, event := range eventsOf(container, behaviour) {
		event.Name, event.LastTimestamp = fmt.Sprintf("%s.%x.%d", pod.UID, behaviour, i), metav1.Now()
		event.InvolvedObject = corev1.ObjectReference{Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID}
		if _, err := n.client.CoreV1().Events(pod.Namespace).Create(ctx, &event, metav1.CreateOptions{}); err != nil && !apierrors.IsAlreadyExists(err) {
			return err
		}
	}
	return nil
}
