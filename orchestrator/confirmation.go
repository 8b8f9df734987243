package orchestrator

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
)

// siteConfirmation returns what must still be true on the API server for a write on behalf of a site's members that may go.
func (r *rollout) siteConfirmation(s *site) olm.Preconditions {
	latest := r.unplaced
	var places olm.Preconditions
	for _, m := range s.members {
		if m.mayGo() && m.expedited == "" && m.wave != latest {
			latest, places = m.wave, append(places, m.wave.placesTaken())
		}
	}
	return slices.Concat(r.confirmation(latest), places, r.Reader.Progress(s.Namespace), s.Permission())
}

// confirmation returns what must still be true for a write that relies on it being w's turn.
func (r *rollout) confirmation(w *wave) olm.Preconditions {
	if w.groundwork == nil {
		w.groundwork = r.groundwork(w)
	}
	return slices.Concat(r.input.Preconditions, r.Reader.Preconditions(), olm.Preconditions{w.groundwork})
}

// groundwork returns what shows that w has no more members than are known, and that the waves before it are compliant.
func (r *rollout) groundwork(w *wave) []olm.ObservedObjects {
	evidence := w.reader.Preconditions()
	if r.Rollout.Spec.Adopt != nil {
		evidence = append(evidence, []olm.ObservedObjects{r.Reader.AllSubscriptions()})
	}
	all, seen := append([]*wave{r.unplaced}, r.waves...), map[*site]bool{}
	for _, earlier := range all[:slices.Index(all, w)] {
		evidence = append(evidence, earlier.reader.Preconditions()...)
		if earlier.outcome != nil {
			evidence = append(evidence, earlier.outcome.Preconditions()...)
		}
		for _, m := range earlier.members {
			if !seen[m.site] {
				seen[m.site] = true
				evidence = append(evidence, r.Reader.Progress(m.site.Namespace)...)
			}
		}
	}
	return slices.Concat(evidence...)
}

// placesTaken returns what shows that no more members have started than were counted. The cache may
// lack an approval that the last leader made, or one whose answer was lost.
func (w *wave) placesTaken() []olm.ObservedObjects {
	if w.pace.MaxConcurrent > 0 && w.places == nil {
		seen := map[*site]bool{}
		for _, m := range w.members {
			if !seen[m.site] {
				seen[m.site], w.places = true, append(w.places, m.site.Approvals())
			}
		}
	}
	return w.places
}
