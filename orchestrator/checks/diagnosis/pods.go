package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// workloads reads what runs in one namespace. Each read starts a watch in the daemon, so they are for faults alone.
type workloads struct {
	r         *olm.Reader
	namespace string
}

func (sc scene) workloads() workloads { return workloads{sc.r, sc.ns.Name} }

type pod struct {
	name    string
	uid     types.UID
	labels  labels.Set
	created time.Time
	ready   bool
	// trouble is what the pod's status says is wrong. If that is vague, an Event may say more.
	trouble string
	vague   bool
	// restarts and crash are those of the container that has failed most often. It may be running now.
	restarts int32
	crash    string
}

var pods = olm.TypedView(func(in *corev1.Pod, _ error) *pod {
	p := &pod{name: in.Name, uid: in.UID, labels: in.Labels, created: in.CreationTimestamp.Time}
	if in.DeletionTimestamp != nil {
		return p
	}
	p.ready = slices.ContainsFunc(in.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
	p.trouble, p.vague = troubleOf(in)
	for _, c := range in.Status.ContainerStatuses {
		if ended := cmp.Or(c.State.Terminated, c.LastTerminationState.Terminated); ended != nil && c.RestartCount > p.restarts {
			p.restarts, p.crash = c.RestartCount, crashLoop(c.Name, ended)
		}
	}
	return p
})

func troubleOf(p *corev1.Pod) (trouble string, vague bool) {
	for _, c := range p.Status.Conditions {
		if c.Type == corev1.PodScheduled && c.Status == corev1.ConditionFalse {
			return words(c.Reason, c.Message), false
		}
	}
	for _, c := range slices.Concat(p.Status.InitContainerStatuses, p.Status.ContainerStatuses) {
		waiting, ended := c.State.Waiting, cmp.Or(c.State.Terminated, c.LastTerminationState.Terminated)
		switch {
		case c.Ready || (c.State.Terminated != nil && ended.ExitCode == 0):
		case ended != nil && p.Spec.RestartPolicy == corev1.RestartPolicyNever:
			return exit(c.Name, ended), false
		case ended != nil && (waiting == nil || waiting.Reason == "CrashLoopBackOff"):
			return crashLoop(c.Name, ended), false
		case waiting != nil:
			return words(waiting.Reason, waiting.Message), waiting.Message == ""
		default:
			return "container " + c.Name + " runs, but does not become ready", true
		}
	}
	trouble = words(p.Status.Reason, p.Status.Message)
	if trouble == "" && p.Status.Phase == corev1.PodPending {
		return "its pod is pending", true
	}
	return trouble, false
}

// crashLoop has the same words in each turn of the loop, so that the report does not change with it.
func crashLoop(container string, ended *corev1.ContainerStateTerminated) string {
	return status.Chain("CrashLoopBackOff", exit(container, ended))
}

func exit(container string, ended *corev1.ContainerStateTerminated) string {
	return status.Chain(fmt.Sprintf("container %s ends with exit code %d (%s)", container, ended.ExitCode, ended.Reason), quote(ended.Message))
}

func (w workloads) query(kind, name, selector string) olm.Query {
	return olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind(kind), Namespace: w.namespace, Name: name, Selector: selector}
}

// pods returns the selected pods, newest first, and whether they are known.
func (w workloads) pods(selector string) ([]*pod, bool) {
	found, answer := olm.Read(w.r, w.query("Pod", "", selector), pods)
	slices.SortStableFunc(found, func(a, b *pod) int { return b.created.Compare(a.created) })
	return found, answer.State == olm.Known
}

// podTrouble says what is wrong with the newest of the selected pods that has anything wrong.
func (w workloads) podTrouble(selector string) string {
	found, _ := w.pods(selector)
	switch p := first(found, func(p *pod) bool { return p.trouble != "" }); {
	case p == nil:
		return ""
	case p.vague:
		return status.Chain(p.trouble, w.warning("Pod", p.name, p.uid))
	default:
		return p.trouble
	}
}

type event struct {
	about corev1.ObjectReference
	last  time.Time
	text  string
}

var warnings = olm.TypedView(func(in *corev1.Event, _ error) *event {
	if in.Type != corev1.EventTypeWarning {
		return nil
	}
	return &event{in.InvolvedObject, latest(in.CreationTimestamp.Time, in.LastTimestamp.Time, in.EventTime.Time), words(in.Reason, in.Message)}
})

// echoes are Events that only repeat that something is wrong.
var echoes = []string{"BackOff", "DeadlineExceeded", "BackoffLimitExceeded", "FailedMount: Unable to attach or mount volumes"}

// warning returns the latest Warning Event about an object that gives a cause, or else the latest.
func (w workloads) warning(kind, name string, uid types.UID) string {
	events, _ := olm.Read(w.r, w.query("Event", "", ""), warnings)
	events = slices.DeleteFunc(events, func(e *event) bool {
		return e == nil || e.about.Kind != kind || e.about.Name != name || (uid != "" && e.about.UID != "" && e.about.UID != uid)
	})
	if len(events) == 0 {
		return ""
	}
	slices.SortStableFunc(events, func(a, b *event) int { return b.last.Compare(a.last) })
	return cmp.Or(first(events, func(e *event) bool { return !mentions(e.text, echoes...) }), events[0]).text
}
