package assess

import (
	"cmp"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// seenBefore returns what is recorded of an operator, which may be nothing.
func (a *assessor) seenBefore(namespace, pkg string) v1alpha1.SeenOperator {
	ref := v1alpha1.PackageRef{Namespace: namespace, Package: pkg}
	if i, found := slices.BinarySearchFunc(a.before.Operators, ref, func(o v1alpha1.SeenOperator, ref v1alpha1.PackageRef) int { return o.Ref().Compare(ref) }); found {
		return a.before.Operators[i]
	}
	return v1alpha1.SeenOperator{}
}

// seenIn returns what is recorded of a namespace's operators.
func (a *assessor) seenIn(namespace string) []v1alpha1.SeenOperator {
	all := a.before.Operators
	first, _ := slices.BinarySearchFunc(all, namespace, func(o v1alpha1.SeenOperator, name string) int { return strings.Compare(o.Namespace, name) })
	end := first
	for end < len(all) && all[end].Namespace == namespace {
		end++
	}
	return all[first:end]
}

// recordOperators works out which operators are to be remembered.
func (a *assessor) recordOperators() {
	var present []v1alpha1.SeenOperator
	for _, n := range a.namespaces {
		for _, m := range n.Members {
			entry := m.seen(n, m.Origin)
			entry.Target, entry.Wave = m.Target.String(), cmp.Or(m.Wave.Number(), a.seenBefore(n.Name, m.Package).Wave)
			present = append(present, entry)
		}
		for _, d := range n.Dependencies {
			entry := d.seen(n, v1alpha1.Dependency)
			entry.Parent = a.ownerOf(n, d.Package)
			if n.isFollower(d.Package) {
				entry.Follower = d.Subscription != nil || a.seenBefore(n.Name, d.Package).Follower
			}
			present = append(present, entry)
		}
	}
	kept := slices.DeleteFunc(slices.Clone(a.before.Operators), func(o v1alpha1.SeenOperator) bool { return !a.mayComeBack(o) })
	a.seen.Operators = decision.MergeOperators(kept, present)
}

// mayComeBack reports whether an operator is to be remembered even if it is not in the rollout now.
func (a *assessor) mayComeBack(o v1alpha1.SeenOperator) bool {
	switch {
	case a.isDeclaredChild(o.Ref()):
		return true
	case o.Origin == v1alpha1.Manifest:
		// A source that cannot be read may still have its members.
		return a.sources.Partial()
	case o.Origin == v1alpha1.Dependency:
		_, n := a.member(o.Namespace, o.Package)
		return n != nil || a.sources.Partial()
	}
	return false
}

func (o *Operator) seen(n *Namespace, origin v1alpha1.Origin) v1alpha1.SeenOperator {
	entry := v1alpha1.SeenOperator{Namespace: n.Name, Package: o.Package, Origin: origin}
	if o.CSV != nil {
		entry.Installed = o.CSV.Version.String()
	}
	if o.Highest != nil {
		entry.Highest = o.Highest.String()
	}
	return entry
}
