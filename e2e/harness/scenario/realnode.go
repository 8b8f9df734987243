package scenario

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/machine"
	"github.com/olmwave/olmwave/e2e/harness/process"
)

// NeedsRealNode skips the test on a host that can run none.
func NeedsRealNode(t *testing.T) {
	t.Helper()
	switch err := cluster.BuildRealNode(t.Context()); {
	case errors.Is(err, machine.ErrUnsupported):
		t.Skip(err)
	case err != nil:
		t.Fatal(err)
	}
}

// Pods returns the pods in a namespace that a selector matches.
func (s *Scenario) Pods(namespace, selector string) []corev1.Pod {
	s.T.Helper()
	pods, err := s.Kube.CoreV1().Pods(namespace).List(s.Context(), metav1.ListOptions{LabelSelector: selector})
	s.Must(err)
	return pods.Items
}

// LeaseHolder returns who holds the daemon's lease, or nothing. That begins with the name of its pod.
func (s *Scenario) LeaseHolder() string {
	s.T.Helper()
	lease := Get[coordinationv1.Lease](s, cluster.DaemonNamespace, "olmwave")
	if lease == nil || lease.Spec.HolderIdentity == nil {
		return ""
	}
	return *lease.Spec.HolderIdentity
}

// KillPod sends SIGKILL to the containers of a pod on a real node, which has no time to give up a lease then. The kubelet starts them again.
func (s *Scenario) KillPod(name string) {
	s.T.Helper()
	ids, err := s.Machine.Processes()
	s.Must(err)
	ids = slices.DeleteFunc(ids, func(id int) bool {
		env, _ := os.ReadFile(fmt.Sprintf("/proc/%d/environ", id)) // it may have ended
		return !slices.Contains(strings.Split(string(env), "\x00"), "HOSTNAME="+name)
	})
	if len(ids) == 0 {
		s.T.Fatalf("nothing runs in the pod %s", name)
	}
	for _, id := range ids {
		s.Must(syscall.Kill(id, syscall.SIGKILL))
	}
}

// describeNode returns the state of every pod, and the logs of the daemon's and of those that are not ready.
func (s *Scenario) describeNode(ctx context.Context) string {
	var text, logs strings.Builder
	pods, err := s.Kube.CoreV1().Pods("").List(ctx, metav1.ListOptions{})
	if err != nil {
		return fmt.Sprintln(err) + s.NodeLogs()
	}
	for _, pod := range pods.Items {
		fmt.Fprintf(&text, "Pod %s/%s: %s\n", pod.Namespace, pod.Name, pod.Status.Phase)
		for _, c := range pod.Status.ContainerStatuses {
			fmt.Fprintf(&text, "    %s: ready %t, %d restarts, %v\n", c.Name, c.Ready, c.RestartCount, c.State.Waiting)
			if pod.Namespace == cluster.DaemonNamespace || (!c.Ready && pod.Status.Phase == corev1.PodRunning) {
				log, _ := s.Kube.CoreV1().Pods(pod.Namespace).GetLogs(pod.Name, &corev1.PodLogOptions{Container: c.Name}).DoRaw(ctx) // or else it has the refusal
				fmt.Fprintf(&logs, "--- %s\n%s\n", pod.Name, process.Tail(string(log), 10))
			}
		}
	}
	return text.String() + logs.String() + s.NodeLogs()
}
