package assess

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// checkLaterHops holds what the catalog says of each hop after the next against the cluster. Preflight has the next one's whole bundle.
func (s *subject) checkLaterHops(reader *olm.Reader) {
	if len(s.Route) == 0 || s.Edgeless() {
		return
	}
	for _, hop := range s.Route[1:] {
		// The cluster may well be another once the channel's condition holds.
		if s.isBehindACondition(hop) {
			return
		}
		// Every hop is asked about, so that the catalog's answers come side by side.
		next := preflight.Ahead{Release: &hop.Release, Namespace: s.Namespace, Demands: reader.Demands(s.Subscription.Catalog, hop)}
		findings := preflight.Demanded(reader, next, s.pass.Rollout.Spec.Waivers)
		if i := slices.IndexFunc(findings, func(f status.Finding) bool { return f.Severity == status.Error }); i >= 0 && s.heldAhead == nil {
			s.heldAhead = &findings[i]
		}
	}
}

func (s *subject) isBehindACondition(hop *olm.Entry) bool {
	return slices.ContainsFunc(s.channelsAfter(s.Subscription.Channel), func(step v1alpha1.Channel) bool {
		return s.Spec.ChannelIndex(step.Name) <= s.Spec.ChannelIndex(hop.Channel) && s.closed(step) != nil
	})
}

// laterHopHeld keeps a member from starting on a route that it could not finish.
func laterHopHeld(s *subject) *Standing {
	if s.heldAhead == nil {
		return nil
	}
	return &Standing{State: Blocked, Cause: LaterHopHeld, Held: s.heldAhead}
}
