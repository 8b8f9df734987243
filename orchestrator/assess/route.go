package assess

import (
	"cmp"
	"slices"

	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"

	"github.com/olmwave/olmwave/olm"
)

// findRoute asks the catalog where no plan says, since "no plan yet" may only mean that OLM has not looked.
func (s *subject) findRoute() {
	offered := s.ns.Offered(s.Package)
	s.reachable = true
	if s.hasChannel() {
		s.layPath()
	}
	if hop := s.proposed(offered); hop != nil && s.wants(hop) && !s.Stops(hop) {
		// Without a catalog, a prerelease may lead nowhere, and so is no place to go from a version that meets the target.
		leadsOn := !s.Reached() || s.Target.Includes(hop.Version)
		if s.hasChannel() {
			s.Route, leadsOn = s.routeVia(hop)
			leadsOn = leadsOn && !s.pinnedForGood(s.entryFor(hop))
		}
		if leadsOn {
			s.Next = hop
			return
		}
	}
	// OLM offers the best hop, so where no edges are known, that shows that none leads back up to the highest version.
	// One below the installed version is from before that.
	if offered != nil && s.CSV != nil && s.Edgeless() && s.Stops(&offered.Release) && !s.belowInstalled(&offered.Release) {
		s.Next = &offered.Release
		return
	}
	s.Passing = offered
	if s.hasChannel() {
		s.Route, s.reachable = s.bestRoute()
	}
	if len(s.Route) > 0 && s.beyondBadOffer(s.Route[0]) {
		s.stopBelowBadOffer()
		return
	}
	if len(s.Route) > 0 && s.Route[0].Channel == s.Channel.Name {
		s.Next = &s.Route[0].Release
	}
	if len(s.Route) == 0 && s.hasChannel() {
		s.findBarred(s.reachable)
	}
}

// proposed returns the hop that OLM offers, or else the one that a hold is steering it to.
// The hold would otherwise look wrong as soon as the plan that it was placed for is discarded.
func (s *subject) proposed(offered *olm.Bundle) *olm.Release {
	if offered != nil {
		return &offered.Release
	}
	for _, csv := range s.ns.Holds {
		for _, hop := range s.Hops() {
			if hold := csv.Hold(); hold.Moves == s.Package && slices.ContainsFunc(hold.Ranges, func(q olm.Requirement) bool { return q.MetBy(&hop.Release) }) {
				return &hop.Release
			}
		}
	}
	return nil
}

func (s *subject) layPath() {
	s.Path = s.path(s.Channel)
	if s.awaitsFirstChannel() {
		s.Path.Channels[0] = &olm.Channel{}
	}
	// Without a version to reach, a member goes as far as OLM takes it.
	if !s.Declared.Latest() && s.asks(diagnosis.NoUpgradePath) {
		later := s.laterTerms().asking(diagnosis.NoUpgradePath)
		s.Path.Installable = func(hop *olm.Entry) bool { return later.Allows(&hop.Release) }
	}
	for _, step := range s.channelsAfter(s.Channel.Name) {
		channel := s.Catalog.Channel(s.Package, step.Name)
		if channel == nil || channel.Broken != "" {
			s.unusable, s.Path.OpenEnded = &step, channel == nil && s.awaited(step) != nil
			return
		}
		s.Path.Channels = append(s.Path.Channels, channel)
	}
}

// RouteUnknown reports whether a member has no catalog to say that it can get to its target, and no plan that takes it there.
func (m *Member) RouteUnknown() bool {
	return m.Subscription != nil && m.Catalog == nil && !m.Reached() && (m.Next == nil || !m.Target.Includes(m.Next.Version))
}

// awaitsFirstChannel reports whether a member that lists channels is subscribed to none. OLM then
// offers hops from them all, whatever their order and conditions, so none is taken before a switch.
func (m *Member) awaitsFirstChannel() bool {
	return m.Subscription.Channel == "" && len(m.Spec.Channels) > 0
}

// routeVia returns the route that begins with a hop in the member's own channel.
func (m *Member) routeVia(hop *olm.Release) ([]*olm.Entry, bool) {
	if m.awaitsFirstChannel() {
		return nil, false
	}
	return m.Path.Via(m.entryFor(hop))
}

// entryFor returns the channel's entry for a hop, or makes one where the channel lists only its head.
func (m *Member) entryFor(hop *olm.Release) *olm.Entry {
	return cmp.Or(m.Channel.Entry(hop.CSV), &olm.Entry{Release: *hop, Channel: m.Channel.Name})
}

func (s *subject) bestRoute() ([]*olm.Entry, bool) {
	hops := s.hopsIn(s.Path.Channels[0])
	if s.CSV == nil {
		if s.awaitsFirstChannel() {
			if len(s.Path.Channels) == 1 {
				return nil, s.Path.OpenEnded
			}
			// Its startingCSV may be in any of its channels.
			for _, channel := range s.Path.Channels[1:] {
				hops = s.hopsIn(channel)
				if len(hops) > 0 {
					break
				}
			}
		}
		return s.Path.Via(hops...)
	}
	if !s.Reached() {
		return s.Path.From(s.Installed())
	}
	if s.Target.Exact() {
		// A rebuild of the declared version is taken if OLM prefers it, but not sought out.
		hops = hops[:min(1, len(hops))]
	}
	if route, found := s.Path.Via(slices.DeleteFunc(s.Wanted(hops), s.pinnedForGood)...); found {
		return route, true
	}
	later := s.Path
	later.Channels = later.Channels[1:]
	return later.From(s.Installed())
}
