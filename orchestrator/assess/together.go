package assess

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// findInseparable finds the members of a wave that no plan can move one at a time. That only matters to maxConcurrent.
func (a memberAssessor) findInseparable(n *Namespace) {
	if len(n.Members) < 2 || !slices.ContainsFunc(a.Rollout.Spec.Waves, func(w v1alpha1.Wave) bool { return w.MaxConcurrent > 0 }) {
		return
	}
	releases, related := slices.Clone(n.installed), olm.Graph{}
	relate := func(a, b string) {
		related.Add(a, b)
		related.Add(b, a)
	}
	firstInstalls := slices.DeleteFunc(slices.Clone(n.Members), func(m *Member) bool { return !n.AwaitsFirstInstall(m) })
	for _, m := range n.Members {
		switch {
		case slices.Contains(firstInstalls, m):
			m.Bound = true
			relate(m.Package, firstInstalls[0].Package)
		case m.Next == nil:
			m.Bound = slices.ContainsFunc(m.Dependencies, func(pkg string) bool { return n.isBound(n.Dependency(pkg)) })
		default:
			needsItToMove := func(first *Member) bool { return n.mustMoveFor(m, first.Next) }
			m.Bound = (m.Catalog != nil && !n.fits(&m.Operator, m.Next)) || slices.ContainsFunc(firstInstalls, needsItToMove)
		}
		if m.Next != nil {
			releases = append(releases, m.Next)
		}
		for _, pkg := range m.Dependencies {
			relate(m.Package, pkg)
		}
	}
	for parent, dependencies := range olm.NewGraph(releases) {
		for _, dependency := range dependencies {
			relate(parent, dependency)
		}
	}
	for _, m := range n.Members {
		if m.Bound {
			m.Together = slices.DeleteFunc(related.Dependencies(m.Package, func(string) bool { return false }), func(pkg string) bool {
				other := n.Member(pkg)
				return other == nil || !other.Bound || other.Wave != m.Wave
			})
		}
	}
}

// isBound reports whether a dependency has an upgrade that it cannot make alone.
func (n *Namespace) isBound(d *Dependency) bool {
	if n.boundOffer(d) != nil {
		return true
	}
	return d.Next == nil && len(d.Hops()) > 0
}

// mustMoveFor reports whether a member, or one of its dependencies, does not work with a release as it is.
func (n *Namespace) mustMoveFor(m *Member, release *olm.Release) bool {
	return release != nil && slices.ContainsFunc(append([]string{m.Package}, m.Dependencies...), func(pkg string) bool {
		installed := n.Operator(pkg).Installed()
		return installed != nil && (!release.Accepts(installed) || !installed.Accepts(release))
	})
}

// AwaitsFirstInstall reports whether a member or one of its dependencies has a Subscription and no CSV. Every plan then holds that.
func (n *Namespace) AwaitsFirstInstall(m *Member) bool {
	if m.CSV == nil && m.Next != nil {
		return true
	}
	return slices.ContainsFunc(m.Dependencies, func(pkg string) bool { return n.Dependency(pkg).Subscription != nil && n.Dependency(pkg).CSV == nil })
}

// MovesWith reports whether a member is the other one, or cannot move without it.
func (m *Member) MovesWith(other *Member) bool {
	return m.Package == other.Package || slices.Contains(m.Together, other.Package)
}
