package diagnosis

import (
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/olmwave/olmwave/olm"
)

// workloads reads what runs in one namespace. Each read starts a watch in the daemon, so they are for faults alone.
type workloads struct {
	r         *olm.Reader
	namespace string
	now       time.Time
}

func (sc scene) workloads() workloads { return sc.workloadsIn(sc.ns.Name) }

func (sc scene) workloadsIn(namespace string) workloads { return workloads{sc.r, namespace, sc.now} }

type pod struct {
	subject
	labels labels.Set
	// replicaSet is the name of whatever made it.
	replicaSet string
	created    time.Time
	ready      bool
	// refusal is why the scheduler or the node does not run it.
	refusal string
	// pending is set until the kubelet has made its containers.
	pending bool
	// containers begin with the init containers, and leave out those that have done their work.
	containers []*container
}

var pods = olm.TypedView(func(in *corev1.Pod, _ error) *pod {
	p := &pod{subject: subject{"Pod", in.Name, in.UID}, labels: in.Labels, created: in.CreationTimestamp.Time}
	p.replicaSet = strings.TrimSuffix(in.GenerateName, "-")
	if in.DeletionTimestamp != nil {
		return p
	}
	p.refusal, p.pending = words(in.Status.Reason, in.Status.Message), in.Status.Phase == corev1.PodPending
	for _, c := range in.Status.Conditions {
		switch {
		case c.Type == corev1.PodReady:
			p.ready = c.Status == corev1.ConditionTrue
		case c.Type == corev1.PodScheduled && c.Status == corev1.ConditionFalse:
			p.refusal = words(c.Reason, c.Message)
		}
	}
	p.containers = containersOf(in)
	return p
})

func (w workloads) query(kind, name, selector string) olm.Query {
	return olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind(kind), Namespace: w.namespace, Name: name, Selector: selector}
}

// pods returns the selected pods, newest first, and whether they are known.
func (w workloads) pods(selector string) ([]*pod, bool) {
	found, answer := olm.Read(w.r, w.query("Pod", "", selector), pods)
	slices.SortStableFunc(found, func(a, b *pod) int { return b.created.Compare(a.created) })
	return found, answer.State == olm.Known
}
