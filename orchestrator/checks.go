package orchestrator

import (
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/orchestrator/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// applyPreflight reports preflight's findings, and returns the first that holds the plan, if any does.
func (r *rollout) applyPreflight(s *site, findings []status.Finding) (fault *status.Finding) {
	for _, f := range findings {
		if owners := s.owners(f.Package); len(owners) > 0 {
			f.Wave = owners[0].wave.number
		}
		if f.Severity == status.Error && fault == nil {
			fault = &f
		}
		if f.Reason == preflight.PredecessorNotHealthy {
			r.reportUnhealthyPredecessor(s, f)
		} else {
			r.Report(f)
		}
	}
	switch {
	case fault == nil:
	case fault.Reason == preflight.PredecessorNotHealthy:
		s.tell(wanted, fault.Chain)
	default:
		s.tell(refused, fault.Chain)
	}
	return fault
}

// startUpTime is how long a predecessor may hold a plan without remark. OLM plans the next
// hop while a first install is still starting, and a dormant operator succeeds once it is at zero.
const startUpTime = 5 * time.Minute

// reportUnhealthyPredecessor only warns, since the diagnosis reports the cause.
func (r *rollout) reportUnhealthyPredecessor(s *site, f status.Finding) {
	csv := s.Newest(f.Package)
	if csv == nil {
		return
	}
	if m := s.byPackage[f.Package]; m != nil && m.signal == unready {
		m.message = f.Chain
	}
	if r.Lasted("predecessor/"+s.Name+"/"+csv.Name, min(startUpTime, r.StallAfter())) || csv.Phase == operators.CSVPhaseFailed {
		f.Severity = status.Warning
		r.Report(f)
	}
}

// maxRehearsals bounds the bundles that are kept in memory before their turn.
const maxRehearsals = 25

// rehearse runs preflight on a plan that only has to wait its turn. People learn of a
// problem before the window, and the reads are already made when the turn comes.
func (r *rollout) rehearse(s *site) {
	if r.rehearsals >= maxRehearsals || s.foreign || len(s.obstacles(func(*member) bool { return true })) > 0 {
		return
	}
	r.rehearsals++
	for _, f := range preflight.Plan(r.Reader.Fork(), s.Namespace, s.plan, r.Rollout.Spec.Waivers) {
		if f.Reason != preflight.PredecessorNotHealthy && s.Stale(s.plan) == "" {
			f.Severity = status.Warning
			r.Report(f)
		}
	}
}
