package diagnosis

import (
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/remedy"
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

// quote fits a message, which can run to many kilobytes, into a line. It keeps the end too, where a wrapped error has its cause.
func quote(message string) string {
	const start, end = 400, 200
	runes := []rune(strings.Join(strings.Fields(message), " "))
	if len(runes) > start+end {
		return string(runes[:start]) + " … " + string(runes[len(runes)-end:])
	}
	return string(runes)
}

func mentions(text string, phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

// words joins the reason and message of a condition, either of which may be empty.
func words(reason, message string) string { return strings.Trim(reason+": "+quote(message), ": ") }

func (sc scene) kubectl() status.Kubectl { return status.Kubectl(sc.ns.Name) }

// lookAgain is the remedy for a resolver that sleeps.
func lookAgain(ns *olm.Namespace) status.Remedy {
	return status.Fix("make OLM look again", remedy.ReplanRisk, remedy.Nudge(ns))
}

// orEnable offers an opt-in repair in place of a remedy's commands.
func orEnable(way status.Remedy, repair v1alpha1.Repair) status.Remedy {
	return way.Or(fmt.Sprintf("add %s to the rollout's repairs.enable", repair))
}

func latest(times ...time.Time) (last time.Time) {
	for _, t := range times {
		if t.After(last) {
			last = t
		}
	}
	return last
}
