package assess

import (
	"cmp"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// When a member has no route, it is laid again under laxer terms, to see what is in the way.

// noRoute is the standing of a member that cannot reach its target.
func (s *subject) noRoute() *Standing {
	if s.Barred != nil {
		return &Standing{State: Blocked, Cause: BadReleaseAhead}
	}
	if refusal := s.refusalAhead(); refusal != nil {
		return cmp.Or(s.barredReleaseFor(refusal.Hop.Release), &Standing{State: Blocked, Cause: HopRefused, Refusal: refusal})
	}
	if s.CSV != nil && !s.Target.Latest() {
		s.OtherWay = s.findOtherWay()
	}
	return &Standing{State: Blocked, Cause: NoRoute}
}

// findOtherWay goes on from the member's last channel if it can, and otherwise starts again from the one that it is in.
func (s *subject) findOtherWay() (channels []string) {
	if more, _ := s.Path.ChannelsTo(s.Catalog, s.installed, s.Subscription.Channel); len(more) > 0 {
		for _, listed := range s.Path.Channels[1:] {
			channels = append(channels, listed.Name)
		}
		return append(channels, more...)
	}
	afresh := s.Path
	afresh.Channels = afresh.Channels[:1]
	channels, _ = afresh.ChannelsTo(s.Catalog, s.installed, s.Subscription.Channel)
	return channels
}

// refusalAhead returns what speaks against the route that the member would have if only its version, its lock and bad releases counted.
func (s *subject) refusalAhead() *Refusal {
	terms := s.Terms
	if s.Extension == nil {
		terms = s.laterTerms()
	}
	for _, hop := range s.routeUnder(s.asking(status.VersionOvershoot, status.LockMismatch, status.BadRelease)) {
		if refusal := terms.refusal(entryHop(hop), GoRound); refusal != nil {
			return refusal
		}
	}
	return nil
}

// findBarred asks whether a bad release is the reason.
func (s *subject) findBarred(reachable bool) {
	listed := s.BadReleases.Listed
	if len(listed) == 0 {
		return
	}
	laxer := s.Terms
	laxer.BadReleases.Waived = listed
	route := s.routeUnder(laxer)
	s.Barred = s.BadReleases.FirstBarred(route)
	if s.Barred != nil {
		s.Fix = route[len(route)-1]
		return
	}
	// There is nothing good to go on to. That matters only if the target can be met in no other way.
	if reachable {
		return
	}
	laxer.BadReleases = olm.BadReleases{}
	route = s.routeUnder(laxer)
	if i := slices.IndexFunc(route, func(e *olm.Entry) bool { return s.BadReleases.Lists(&e.Release) }); i >= 0 {
		s.Barred = route[i]
	}
}

// routeUnder returns the route that the member would have under other terms.
func (s *subject) routeUnder(terms Terms) (route []*olm.Entry) {
	if s.Extension != nil {
		route, _ = terms.path().ForExtension(s.Extension.Offering, s.installed)
		return route
	}
	member, supposed := *s.Member, *s
	member.Terms, supposed.Member = terms, &member
	supposed.layPath()
	route, _ = supposed.bestRoute()
	return route
}
