package assess

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// Basis returns what shows that a wave has no more members than are known, and that the waves before it are compliant.
// For unit.Unplaced, which has no turn, it is only the first.
func (a Assessment) Basis(wave unit.Wave) []olm.ObservedObjects {
	var basis olm.Preconditions
	seen := map[*Namespace]bool{}
	for _, w := range a.waves {
		if w.Wave == wave {
			basis = append(basis, w.reader.Preconditions()...)
		} else if wave != unit.Unplaced && (w.Wave < wave || w.Wave == unit.Unplaced) {
			basis = slices.Concat(basis, w.reader.Preconditions(), w.outcome.Preconditions())
			members := slices.Clone(w.members)
			for _, e := range w.Entries {
				members = append(members, e.member)
			}
			for _, m := range members {
				// The wave's reader has all that shows how an extension stands.
				if m.ns != nil && !seen[m.ns] {
					seen[m.ns], basis = true, append(basis, w.reader.Progress(m.ns.Namespace)...)
				}
			}
		}
	}
	return slices.Concat(basis...)
}

// OwnBasis returns what shows how a wave's own extensions stand, for a hop that need not wait for the earlier waves.
func (a Assessment) OwnBasis(wave unit.Wave) olm.Preconditions {
	return a.waves[slices.IndexFunc(a.waves, func(w *WaveContents) bool { return w.Wave == wave })].reader.Preconditions()
}

// HasAnnotatedWaves reports whether any operator takes its wave from its Subscription.
func (a Assessment) HasAnnotatedWaves() bool {
	return slices.ContainsFunc(a.namespaces, func(n *Namespace) bool {
		return slices.ContainsFunc(n.Members, func(m *Member) bool { return m.Spec.Wave == nil && m.Origin != v1alpha1.ChildOfMember })
	})
}
