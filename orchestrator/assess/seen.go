package assess

import (
	"cmp"
	"slices"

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
			present = append(present, d.seen(n, v1alpha1.Dependency))
		}
	}
	// A source that cannot be read may still have its members, and a dependency may come back.
	kept := slices.DeleteFunc(slices.Clone(a.before.Operators), func(o v1alpha1.SeenOperator) bool {
		_, n := a.member(o.Namespace, o.Package)
		unread := a.sources.Partial()
		_, declared := a.parents[o.Ref()]
		return !declared && (o.Origin != v1alpha1.Manifest || !unread) && (o.Origin != v1alpha1.Dependency || n == nil && !unread)
	})
	a.seen.Operators = decision.MergeOperators(kept, present)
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
