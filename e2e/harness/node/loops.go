package node

import (
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The states and messages here are those of a real kubelet with containerd.

// CrashError is the last line in the log of a program that crashes.
const CrashError = `ERROR cannot migrate the database: column "size" does not exist`

const (
	// firstRestarts is how often a failing container has restarted by the time that it is first seen.
	firstRestarts = 5
	// turnsOfACrash are backing off, running and having ended.
	turnsOfACrash = 3
)

// Turn takes every failing container to the next state of its loop. Without it, they back off for ever.
func (n *Node) Turn() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.turn.Add(1)
	n.revisit()
}

func (n *Node) containerStatus(pod *corev1.Pod, container corev1.Container, behaviour Behaviour) corev1.ContainerStatus {
	status, turn := corev1.ContainerStatus{Name: container.Name, Image: container.Image, Ready: behaviour == Ready}, n.turn.Load()
	switch behaviour {
	case FailToPull:
		status.State.Waiting = failingPull(container.Image, turn)
	case AwaitVolume:
		status.State.Waiting = &corev1.ContainerStateWaiting{Reason: "ContainerCreating"}
	case Crash, EndAtOnce, FailToStart, Hang:
		status.RestartCount = firstRestarts + (turn+turnsOfACrash-1)/turnsOfACrash
		status.State, status.LastTerminationState.Terminated = crashing(pod, container, behaviour, turn), ending(pod, container, behaviour, turn/turnsOfACrash)
	default:
		status.State.Running = &corev1.ContainerStateRunning{StartedAt: pod.CreationTimestamp}
	}
	return status
}

func pullError(image string) string {
	return fmt.Sprintf("rpc error: code = NotFound desc = failed to pull and unpack image %q: failed to resolve reference %[1]q: %[1]s: not found", image)
}

func failingPull(image string, turn int32) *corev1.ContainerStateWaiting {
	if turn%2 == 1 {
		return &corev1.ContainerStateWaiting{Reason: "ErrImagePull", Message: pullError(image)}
	}
	return &corev1.ContainerStateWaiting{Reason: "ImagePullBackOff", Message: fmt.Sprintf("Back-off pulling image %q: ErrImagePull: %s", image, pullError(image))}
}

func crashing(pod *corev1.Pod, container corev1.Container, behaviour Behaviour, turn int32) (state corev1.ContainerState) {
	next := ending(pod, container, behaviour, turn/turnsOfACrash+1)
	switch step := turn % turnsOfACrash; {
	case step == 0:
		state.Waiting = &corev1.ContainerStateWaiting{
			Reason:  "CrashLoopBackOff",
			Message: fmt.Sprintf("back-off 2m40s restarting failed container=%s pod=%s_%s(%s)", container.Name, pod.Name, pod.Namespace, pod.UID),
		}
	case behaviour == FailToStart:
		state.Waiting = &corev1.ContainerStateWaiting{Reason: "RunContainerError", Message: next.Message}
	case step == 1:
		state.Running = &corev1.ContainerStateRunning{StartedAt: next.StartedAt}
	default:
		state.Terminated = next
	}
	return state
}

// ending returns how one of a container's runs ends.
func ending(pod *corev1.Pod, container corev1.Container, behaviour Behaviour, run int32) *corev1.ContainerStateTerminated {
	at := metav1.NewTime(pod.CreationTimestamp.Add(time.Duration(run) * time.Second))
	ended := &corev1.ContainerStateTerminated{ExitCode: 1, Reason: "Error", StartedAt: at, FinishedAt: at}
	switch {
	case behaviour == EndAtOnce:
		ended.ExitCode, ended.Reason = 0, "Completed"
	case behaviour == Hang:
		ended.ExitCode = 2
	case behaviour == FailToStart:
		ended.ExitCode, ended.Reason = 128, "StartError"
		ended.Message = `failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: ` +
			`unable to start container process: exec: "/manager": stat /manager: no such file or directory: unknown`
	case container.TerminationMessagePolicy == corev1.TerminationMessageFallbackToLogsOnError:
		stamp := at.Format("2006/01/02 15:04:05.000000 ")
		ended.Message = strings.Repeat(stamp+"INFO starting a controller\n", 35) + stamp + CrashError + "\n"
	}
	return ended
}
