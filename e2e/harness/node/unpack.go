package node

import (
	"io"
	"slices"

	"github.com/operator-framework/operator-registry/pkg/configmap"
	"github.com/sirupsen/logrus"
	corev1 "k8s.io/api/core/v1"
)

// configMapLimit is opm's default for the size of an unpacked bundle.
const configMapLimit = 1 << 20

// operator-registry logs every file that it reads.
func init() { logrus.SetOutput(io.Discard) }

type unpackJob struct {
	// pull is the init container that runs the bundle image.
	pull      corev1.Container
	configMap string
}

// unpackJobOf recognises a pod that runs "opm alpha bundle extract -c CONFIGMAP".
func unpackJobOf(pod *corev1.Pod) (unpackJob, bool) {
	command := pod.Spec.Containers[0].Command
	pull := slices.IndexFunc(pod.Spec.InitContainers, func(c corev1.Container) bool { return c.Name == "pull" })
	if pull < 0 || !slices.Contains(command, "extract") {
		return unpackJob{}, false
	}
	return unpackJob{pull: pod.Spec.InitContainers[pull], configMap: command[slices.Index(command, "-c")+1]}, true
}

// runUnpackPod returns what has become of the bundle's image.
func (n *Node) runUnpackPod(pod *corev1.Pod, job unpackJob) Behaviour {
	n.mu.Lock()
	directory, known := n.bundles[job.pull.Image]
	n.mu.Unlock()
	behaviour := n.behaviourOf(job.pull.Image)
	if !known {
		behaviour = FailToPull
	}

	pod.Status.InitContainerStatuses = nil
	switch behaviour {
	case Ready:
		writer := configmap.NewConfigMapLoaderWithClient(job.configMap, pod.Namespace, directory+"/", true, n.client)
		pod.Status.Phase = corev1.PodSucceeded
		if err := writer.Populate(configMapLimit); err != nil {
			pod.Status.Phase, pod.Status.Message = corev1.PodFailed, err.Error()
		}
	case Crash:
		ended := &corev1.ContainerStateTerminated{ExitCode: 1, Reason: "Error", Message: "&{ }\nlstat : no such file or directory\n"}
		pod.Status.Phase = corev1.PodFailed
		pod.Status.InitContainerStatuses = []corev1.ContainerStatus{{Name: job.pull.Name, Image: job.pull.Image, State: corev1.ContainerState{Terminated: ended}}}
	case FailToPull:
		pod.Status.InitContainerStatuses = []corev1.ContainerStatus{n.containerStatus(pod, job.pull, FailToPull)}
	default:
		n.setStatus(pod, behaviour)
	}
	return behaviour
}
