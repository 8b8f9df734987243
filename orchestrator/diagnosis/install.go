package diagnosis

import (
	"slices"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// loopLength is the most phases that a CSV goes through in one turn of OLM's loop.
const loopLength = 5

// installFailed finds an error that OLM meets each time it installs a CSV. Most phases of that loop do not show it, and the pods may well be ready.
func installFailed(_ *namespaceDiagnosis, csv *olm.CSV) *Fault {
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
	if times == 0 || gotPast && times == 1 {
		return nil
	}
	way := status.Refer(status.Publisher, "no retry changes this, so the publisher has to correct the CSV; to get that release, delete the Subscription and its CSVs, which leaves the CRDs and their objects, and subscribe again")
	passing := mentions(last.Message, "has been modified", "already exists", "timeout", "timed out", "connection refused", "failed calling webhook")
	switch {
	case mentions(last.Message, "only AllNamespaces"):
		way.Text = "a CSV with a conversion webhook must support only the AllNamespaces install mode, and run under an OperatorGroup for all namespaces; " + way.Text
	case passing || mentions(last.Message, "is forbidden", "denied"):
		way = status.Refer(status.Platform, "remove what refuses OLM's write, and it goes on unaided")
	}
	return &Fault{Definite: last.Reason != operators.CSVReasonComponentFailed || times > 2 && !passing, Finding: status.Finding{
		Reason: InstallFailed, Chain: status.Chain(csv.String()+" cannot be installed", quote(last.Message)), Remedy: way,
	}}
}
