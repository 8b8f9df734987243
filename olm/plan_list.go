package olm

import (
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
)

// PlanList is the InstallPlans of a namespace, oldest first.
type PlanList []*Plan

// Current returns the newest plan that has contents. Nothing in OLM marks the others as superseded.
func (l PlanList) Current() *Plan {
	for _, p := range slices.Backward(l) {
		if p.Phase != v1alpha1.InstallPlanPhaseNone {
			return p
		}
	}
	return nil
}

// Pending returns the current plan if it awaits approval.
func (l PlanList) Pending() *Plan {
	if p := l.Current(); p != nil && p.AwaitsApproval() {
		return p
	}
	return nil
}

// Running returns a plan that is approved and has not ended.
func (l PlanList) Running() *Plan { return find(l, (*Plan).Running) }

// ApprovedByUs reports whether olmwave approved the namespace's latest approved plan, and that plan installed the CSV.
func (l PlanList) ApprovedByUs(csv *CSV) bool {
	for _, p := range slices.Backward(l) {
		if p.Approved {
			return p.Ours && p.Lists(csv.Name)
		}
	}
	return false
}

// ApprovedByOthers reports whether the last plan for a CSV is known to have run without olmwave's approval.
func (l PlanList) ApprovedByOthers(csv *CSV) bool {
	for _, p := range slices.Backward(l) {
		if p.Lists(csv.Name) {
			return p.Approved && !p.Ours
		}
	}
	return false
}
