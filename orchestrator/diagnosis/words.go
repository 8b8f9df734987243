package diagnosis

import (
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// noPlan is the first link of a chain that blocks packages.
func noPlan(packages []string) string {
	switch len(packages) {
	case 0:
		return ""
	case 1:
		return packages[0] + " has no plan"
	}
	return list(packages) + " have no plan"
}

// list names a few things, and counts the rest.
func list(names []string) string {
	const most = 4
	switch last := len(names) - 1; {
	case last < 1:
		return strings.Join(names, "")
	case last < most:
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most-1], ", "), len(names)-most+1)
}

func names[T metav1.Object](objects []T) []string {
	out := make([]string, len(objects))
	for i, object := range objects {
		out[i] = object.GetName()
	}
	return out
}

// quote fits one of OLM's messages, which can run to many kilobytes, into a line.
func quote(message string) string {
	const most = 600
	runes := []rune(strings.Join(strings.Fields(message), " "))
	if len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string(runes)
}

// Resources as kubectl needs them. Other projects also have a kind called Subscription.
const (
	subscriptions = "subscriptions.operators.coreos.com"
	installPlans  = "installplan"
	csvs          = "csv"
)

// kubectl returns a command for the namespace under examination.
func (e *namespaceDiagnosis) kubectl(args ...string) string { return kubectl(e.ns.Name, args...) }

func kubectl(namespace string, args ...string) string {
	return status.Command(append([]string{"kubectl", "-n", namespace}, args...)...)
}

// nudge returns the command that makes OLM resolve the namespace again.
func (e *namespaceDiagnosis) nudge() string {
	return e.kubectl("annotate", subscriptions, e.ns.Subscriptions[0].Name, "--overwrite") + ` olmwave.io/nudged="$(date +%s)"`
}

// orEnable offers an opt-in repair in place of a command.
func orEnable(repair v1alpha1.Repair, command string) string {
	return fmt.Sprintf("add %s to the rollout's repairs.enable, or run: %s", repair, command)
}

func latest(times ...time.Time) (last time.Time) {
	for _, t := range times {
		if t.After(last) {
			last = t
		}
	}
	return last
}

func (e *namespaceDiagnosis) patchStatus(resource, name, patch string) string {
	return e.kubectl("patch", resource, name, "--subresource=status", "--type=merge", "-p", patch)
}
