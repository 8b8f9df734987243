package orchestrator

import (
	"cmp"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
)

// Manages reports whether an operator is one of the rollout's members, a dependency of one, or has a dormancy rule. An empty package means any in the namespace.
func (d Decision) Manages(namespace, pkg string) bool {
	matches := func(ref v1alpha1.PackageRef) bool {
		return ref.Namespace == namespace && cmp.Or(pkg, ref.Package) == ref.Package
	}
	return d.Assessment.Has(namespace, pkg) || slices.ContainsFunc(d.Assessment.Extensions(), func(m *assess.Member) bool { return matches(m.Spec.PackageRef) }) ||
		slices.ContainsFunc(d.Rollout.Spec.Dormant, func(rule v1alpha1.Dormant) bool { return matches(rule.PackageRef) })
}

// leftManual returns the operators that olmwave set to Manual approval and that no rollout manages. Nobody approves their plans.
func leftManual(decisions []Decision, snapshot *olm.Snapshot) (left []v1alpha1.PackageRef) {
	if slices.ContainsFunc(decisions, Decision.MayHaveMore) {
		return nil
	}
	for _, ns := range snapshot.Namespaces() {
		for _, sub := range ns.Subscriptions {
			if sub.Manual && sub.TakenOver() && !slices.ContainsFunc(decisions, func(d Decision) bool { return d.Assessment.Has(ns.Name, sub.Package) }) {
				left = append(left, v1alpha1.PackageRef{Namespace: ns.Name, Package: sub.Package})
			}
		}
	}
	return left
}

// MayHaveMore reports whether something could not be read that may give the rollout more members.
func (d Decision) MayHaveMore() bool {
	return d.Assessment.Incomplete() || d.Assessment.Sources().Partial() || slices.ContainsFunc(d.Assessment.Waves(), func(w assess.WaveContents) bool { return w.Unread != "" })
}
