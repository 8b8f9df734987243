package diagnosis

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// container is what a pod's status says of one. The kubelet takes a container that fails through several states, again and again.
type container struct {
	name, image string
	ready       bool
	restarts    int32
	// once is set if the kubelet does not start it again.
	once bool
	// reason and message say why it waits, if it does.
	reason, message string
	// runningSince is zero unless it runs.
	runningSince time.Time
	// ended is how its last run ended, if one has.
	ended *ending
}

type ending struct {
	code   int32
	reason string
	// lastWords are the error in its termination message.
	lastWords         string
	started, finished time.Time
}

func containersOf(p *corev1.Pod) (containers []*container) {
	for i, in := range slices.Concat(p.Status.InitContainerStatuses, p.Status.ContainerStatuses) {
		// Any other container is at fault when it ends, whatever its exit code.
		mayEnd := i < len(p.Status.InitContainerStatuses) || cmp.Or(p.Spec.RestartPolicy, corev1.RestartPolicyAlways) != corev1.RestartPolicyAlways
		if ended := in.State.Terminated; mayEnd && ended != nil && ended.ExitCode == 0 {
			continue
		}
		containers = append(containers, newContainer(p, in))
	}
	return containers
}

func newContainer(p *corev1.Pod, in corev1.ContainerStatus) *container {
	c := &container{name: in.Name, image: in.Image, ready: in.Ready, restarts: in.RestartCount, once: p.Spec.RestartPolicy == corev1.RestartPolicyNever}
	if waiting := in.State.Waiting; waiting != nil {
		c.reason, c.message = waiting.Reason, waiting.Message
	}
	if running := in.State.Running; running != nil {
		c.runningSince = running.StartedAt.Time
	}
	if ended := cmp.Or(in.State.Terminated, in.LastTerminationState.Terminated); ended != nil {
		c.ended = &ending{ended.ExitCode, ended.Reason, lastWords(ended.Message), ended.StartedAt.Time, ended.FinishedAt.Time}
	}
	return c
}

// failsToPull reports whether the container is in either of the two states between which a failing pull goes back and forth.
func (c *container) failsToPull() bool {
	return c.reason == "ErrImagePull" || c.reason == imagePullBackOff
}

// longRun is the run after which the kubelet no longer holds a container's end against it.
const longRun = 10 * time.Minute

// keepsEnding reports whether the container is in any turn of a crash loop, or has failed at its only try.
func (c *container) keepsEnding(now time.Time) bool {
	switch {
	case c.ended == nil:
		return false
	case c.reason != "":
		// With another reason, something new keeps it from starting.
		return c.reason == crashLoopBackOff || c.reason == "RunContainerError" || c.message == ""
	case c.runningSince.IsZero():
		return true
	}
	// One restart, as after a reboot, does not explain why a container is not ready.
	return c.ended.finished.Sub(c.ended.started) < longRun && now.Sub(c.runningSince) < longRun
}

// hasLostItsEnding reports whether the container was restarted lately, and its status does not say why.
// The kubelet takes that from the container before it, which the runtime may have removed, or not yet show as ended.
func (c *container) hasLostItsEnding(now time.Time) bool {
	return c.ended == nil && c.restarts > 0 && now.Sub(c.runningSince) < longRun
}
