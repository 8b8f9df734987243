package assess

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/facts"
)

// routeChecks each keep a member, and its dependencies for its sake, from taking any step. The first objection counts.
var routeChecks = []func(*subject) *Standing{
	lockMismatch,
	targetPassed,
	entryClosed,
	channelClosed,
	catalogStale,
	routeUnknown,
	rolledBack,
	targetUnreachable,
	needsBarredRelease,
	childReleaseBad,
	followerCannotFollow,
	routeStopped,
	laterHopHeld,
	passedOver,
	overshootAhead,
}

func targetPassed(s *subject) *Standing {
	if !s.PastTarget() {
		return nil
	}
	return &Standing{State: Blocked, Cause: TargetPassed}
}

// entryClosed makes a wave wait for an entry's condition, unless its version leaves it nothing to do. latest always may.
func entryClosed(s *subject) *Standing {
	if s.Spec.When == "" {
		return nil
	}
	switch holds, err := facts.Holds(s.reader, s.Spec.When, nil); {
	case err != nil:
		return &Standing{State: Unknown, Cause: EntryConditionUnknown, Err: err}
	case holds:
		return nil
	case s.Reached() && !s.Target.Latest() && s.Next == nil && len(s.Route) == 0:
		return &Standing{State: Compliant, Cause: EntryClosed}
	}
	return &Standing{State: NotDue, Cause: EntryClosed}
}

// channelClosed keeps a member from moving in its own channel while that channel's condition does not hold.
func channelClosed(s *subject) *Standing {
	if i := s.Spec.ChannelIndex(s.Subscription.Channel); i >= 0 {
		return s.closed(s.Spec.Channels[i])
	}
	return nil
}

func catalogStale(s *subject) *Standing {
	if s.Unexplained == Explained || (s.Target.Exact() && s.Reached()) {
		return nil
	}
	return &Standing{State: Unknown, Cause: CatalogStale}
}

// routeUnknown lets only a hop that itself meets the target go without the catalog.
func routeUnknown(s *subject) *Standing {
	if !s.RouteUnknown() || s.Next == nil || s.reader.Offline() {
		return nil
	}
	return s.withoutCatalog(&s.Operator)
}

func targetUnreachable(s *subject) *Standing {
	switch {
	case s.reachable:
		return nil
	case s.Barred != nil:
	case s.unusable != nil && !s.Path.OpenEnded:
		return lacksChannel(&s.Operator, *s.unusable)
	case s.Lock == nil && !s.Target.Latest() && !s.Path.Published() && s.platformIsShortOf(s.Target.Minor(), eusMinors):
		return &Standing{State: NotDue, Cause: VersionAwaitsPlatform}
	}
	return s.noRoute()
}

// followerCannotFollow finds a switch on the way to the target that a follower's catalog rules out.
func followerCannotFollow(s *subject) *Standing {
	for _, step := range s.channelsAfter(s.Subscription.Channel) {
		if s.Reached() || !slices.ContainsFunc(s.Route, func(e *olm.Entry) bool { return e.Channel == step.Name }) {
			continue
		}
		for _, follower := range s.ns.Followers(s.Member) {
			if follower.unpublishedChannel(step) && s.awaited(step) == nil {
				return lacksChannel(follower, step)
			}
		}
	}
	return nil
}

// routeStopped finds a hop on the member's way that it may neither take nor go round.
func routeStopped(s *subject) *Standing {
	for _, hop := range s.hopsAhead() {
		if refusal := s.refusal(hop, Stop); refusal != nil {
			return &Standing{State: Blocked, Cause: HopRefused, Refusal: refusal}
		}
	}
	return nil
}

// hopsAhead returns all that OLM may install on the member's route.
func (s *subject) hopsAhead() (hops []Hop) {
	// Without a catalog, only the next is known.
	if len(s.Route) == 0 && s.Next != nil {
		return []Hop{{Release: s.Next}}
	}
	for _, e := range s.Route {
		hops = append(hops, entryHop(e))
		if s.Extension == nil {
			continue
		}
		for _, twin := range s.Extension.bundlesAt(e.Version) {
			hops = append(hops, entryHop(twin))
		}
	}
	return hops
}

// passedOver finds a next hop that OLM has not offered since it can never be installed. With steering, a hold puts that to OLM itself.
func passedOver(s *subject) *Standing {
	if s.pass.Rollout.Spec.Steering == v1alpha1.WhenNeeded || s.Passing == nil || s.Next == nil || s.Reached() {
		return nil
	}
	if refusal := s.laterTerms().asking(diagnosis.NoUpgradePath).refusal(Hop{Release: s.Next}, GoRound); refusal != nil {
		return &Standing{State: Blocked, Cause: HopRefused, Refusal: refusal}
	}
	return nil
}

// overshootAhead finds a later hop that only steering could have. A parent may pin the member, and then only OLM can tell.
func overshootAhead(s *subject) *Standing {
	if s.pass.Rollout.Spec.Steering == v1alpha1.WhenNeeded || s.Reached() {
		return nil
	}
	// Nothing is started in a channel that may not be entered yet, and the catalog may have changed by then.
	if s.Next == nil && s.waitsAtChannel() {
		return nil
	}
	from, offered := s.Path.Overshoot(s.Installed(), s.Route)
	if offered == nil || slices.ContainsFunc(s.ns.installed, func(other *olm.Release) bool { return other.Needs(&offered.Release) }) {
		return nil
	}
	return &Standing{State: Blocked, Cause: OvershootAhead, From: from, Hop: &offered.Release}
}
