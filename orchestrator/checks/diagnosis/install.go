package diagnosis

import (
	"slices"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// loopLength is the most phases that a CSV goes through in one turn of OLM's loop.
const loopLength = 5

// installFailed finds an error that OLM meets each time it installs a CSV. Most phases of that loop do not show it, and the pods may well be ready.
func installFailed(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	history := csv.History
	if len(history) == 0 {
		history = []operators.ClusterServiceVersionCondition{{Phase: csv.Phase, Reason: csv.Reason, Message: csv.Message}}
	}
	var last operators.ClusterServiceVersionCondition
	times, gotPast := 0, false
	for i, c := range slices.Backward(history) {
		failure := c.Reason == operators.CSVReasonComponentFailed || c.Reason == operators.CSVReasonComponentFailedNoRetry || c.Reason == operators.CSVReasonInvalidStrategy
		switch {
		case c.Phase == operators.CSVPhaseSucceeded && times == 0, times == 0 && len(history)-i > loopLength:
			return nil
		case failure && (times == 0 || c.Message == last.Message):
			last, times = c, times+1
		case times == 0:
			gotPast = gotPast || c.Phase == operators.CSVPhaseInstalling
		}
	}
	if times == 0 {
		return nil
	}
	// To get as far as the Deployments is a cure, unless an earlier turn got there too and then failed again.
	if gotPast && !failsAfterInstalling(history, last.Message) {
		return nil
	}
	passing := mentions(last.Message, "has been modified", "already exists", "timeout", "timed out", "connection refused", "failed calling webhook")
	f := &Fault{Definite: last.Reason != operators.CSVReasonComponentFailed || (times > 2 && !passing), Finding: status.Finding{
		Reason: InstallFailed, Chain: status.Chain(csv.String()+" cannot be installed", quote(last.Message)),
		Remedy: status.Refer(status.Platform, "remove what refuses OLM's write, and it goes on by itself"),
	}}
	if passing || mentions(last.Message, "is forbidden", "denied") {
		return f
	}
	task := "the publisher has to correct the CSV"
	if mentions(last.Message, "only AllNamespaces") {
		task += ", so that it supports only the AllNamespaces install mode, for which the OperatorGroup must target all namespaces"
	}
	f.explain = func(finding *status.Finding) { finding.Remedy = e.noWayOut(csv.Package, task) }
	f.detour = func() *remedy.Detour { return e.wayOut(csv, task) }
	return f
}

// failsAfterInstalling reports whether the last whole turn between two failures with a message led through the phase Installing.
func failsAfterInstalling(history []operators.ClusterServiceVersionCondition, message string) bool {
	failures, installing := 0, false
	for _, c := range slices.Backward(history) {
		switch {
		case c.Message == message && failures == 1:
			return installing
		case c.Message == message:
			failures++
		case c.Phase == operators.CSVPhaseInstalling && failures == 1:
			installing = true
		}
	}
	return false
}
