package diagnosis

import (
	"slices"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/olm"
)

// unhealthySince dates a CSV's trouble. Its lastTransitionTime will not do, as each turn of OLM's retry loop resets it.
func (sc scene) unhealthySince(csv *olm.CSV) time.Time {
	since := csv.CreationTimestamp.Time
	if sc.ns.CSVs.Predecessor(csv) != nil {
		return since
	}
	for i, step := range slices.Backward(csv.History) {
		if step.Phase == operators.CSVPhaseSucceeded && i+1 < len(csv.History) && csv.History[i+1].LastTransitionTime != nil {
			return csv.History[i+1].LastTransitionTime.Time
		}
	}
	// The loop soon pushes the last success out of the history, but a Deployment remembers.
	if d := sc.unready(csv); d != nil {
		if c := deploymentCondition(d, appsv1.DeploymentAvailable); c.Status == corev1.ConditionFalse {
			return latest(since, c.LastTransitionTime.Time)
		}
	}
	return since
}

// lastChange dates what Subscriptions say, as their conditions about resolving and unpacking have no timestamps.
func (sc scene) lastChange() (last time.Time) {
	for _, sub := range sc.ns.Subscriptions {
		last = latest(last, changed(sub))
	}
	return last
}

func changed(sub *olm.Subscription) time.Time {
	return latest(sub.CreationTimestamp.Time, sub.LastUpdated)
}
