package act

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// preconditions returns what must still be true on the API server for a write on behalf of the namespace's members that are due.
func (n *namespace) preconditions() olm.Preconditions {
	return slices.Concat(n.run.duePreconditions(n.Members...), n.progress(), n.Permission())
}

// duePreconditions returns what shows that those of some members that are due still are. They are ordered by wave.
func (r *run) duePreconditions(members ...*assess.Member) olm.Preconditions {
	latest := unit.Unplaced
	var slots olm.Preconditions
	for _, m := range members {
		if permit := r.Permit(m); permit.MayConfigure() && permit.Expedite == nil && m.Wave != latest {
			latest, slots = m.Wave, append(slots, r.slotPreconditions(m.Wave))
		}
	}
	return slices.Concat(r.turnPreconditions(latest), slots)
}

// turnPreconditions returns what must still be true for a write that relies on it being a wave's turn.
func (r *run) turnPreconditions(wave unit.Wave) olm.Preconditions {
	if r.bases[wave] == nil {
		r.bases[wave] = r.assessment.Basis(wave)
		// An annotation can put an operator in an earlier wave, or in an older rollout, at any moment.
		if r.Rollout.Spec.Adopt != nil || r.OwnersAdopt || r.assessment.HasAnnotatedWaves() {
			r.bases[wave] = append(r.bases[wave], r.Reader.AllSubscriptions())
		}
	}
	return slices.Concat(r.Preconditions, r.Reader.Preconditions(), olm.Preconditions{r.bases[wave]})
}

// slotPreconditions returns what shows that no more members have started than were counted. The cache may
// lack an approval or a hold that the last leader made, or one whose answer was lost.
func (r *run) slotPreconditions(wave unit.Wave) []olm.ObservedObjects {
	if r.slotsTaken[wave] == nil && r.schedule.Wave(wave).Pace.MaxConcurrent > 0 {
		for _, n := range r.namespaces {
			if slices.ContainsFunc(n.Members, func(m *assess.Member) bool { return m.Wave == wave }) {
				r.slotsTaken[wave] = append(r.slotsTaken[wave], n.Approvals())
				if r.Rollout.Spec.Steering == v1alpha1.WhenNeeded {
					r.slotsTaken[wave] = append(r.slotsTaken[wave], n.Steering())
				}
			}
		}
	}
	return r.slotsTaken[wave]
}

// progress returns what must still be true for a write that relies only on how far the namespace has come.
func (n *namespace) progress() olm.Preconditions { return n.run.Reader.Progress(n.Namespace.Namespace) }
