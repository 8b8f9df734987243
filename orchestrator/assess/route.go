package assess

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
)

// findRoute asks the catalog where no plan says, since "no plan yet" may only mean that OLM has not looked.
func (s *subject) findRoute() {
	offered := s.ns.Offered(s.Package)
	if s.reachable = true; s.hasChannel() {
		s.layPath()
	}
	if hop := s.proposed(offered); hop != nil && s.wants(hop) && !s.GoesBack(hop) {
		leadsOn := true
		if s.hasChannel() {
			entry := s.Channel.Entry(hop.CSV)
			s.Route, leadsOn = s.Path.Via(entry)
			leadsOn = leadsOn && !s.ns.pinnedForGood(entry)
		}
		if leadsOn {
			s.Next = hop
			return
		}
	}
	if s.Passing = offered; s.hasChannel() {
		s.Route, s.reachable = s.bestRoute()
	}
	if len(s.Route) > 0 && s.Route[0].Channel == s.Channel.Name {
		s.Next = &s.Route[0].Release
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
	s.Path = olm.UpgradePath{Channels: []*olm.Channel{s.Channel}, Target: s.Target}
	if !s.Target.Latest() {
		s.Path.Installable = s.installable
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

func (s *subject) bestRoute() ([]*olm.Entry, bool) {
	if s.CSV == nil {
		return s.Path.Via(s.Hops()...)
	}
	if !s.Reached() {
		return s.Path.From(s.Installed())
	}
	hops := s.Hops()
	if s.Target.Exact() {
		// A rebuild of the declared version is taken if OLM prefers it, but not sought out.
		hops = hops[:min(1, len(hops))]
	}
	if route, found := s.Path.Via(slices.DeleteFunc(s.Wanted(hops), s.ns.pinnedForGood)...); found {
		return route, true
	}
	later := s.Path
	later.Channels = later.Channels[1:]
	return later.From(s.Installed())
}

// installable reports whether OLM could ever take a hop, as far as the catalogs and the other members' targets tell.
func (s *subject) installable(hop *olm.Entry) bool {
	return !s.ns.pinnedForGood(hop) && !slices.ContainsFunc(hop.Requires, func(q olm.Requirement) bool {
		return !q.Alternative && !q.MetBy(&hop.Release) && !s.satisfiable(q)
	})
}

func (s *subject) satisfiable(q olm.Requirement) bool {
	inReach := func(e *olm.Entry) bool {
		m := s.ns.Member(e.Package)
		return m == nil || m.Target.Allows(e.Version)
	}
	if slices.ContainsFunc(s.ns.installed, q.MetBy) || slices.ContainsFunc(s.Catalog.Meeting(q), inReach) {
		return true
	}
	for name := range s.reader.CatalogNames {
		if catalog := s.reader.Catalog(name).Catalog; catalog == nil || slices.ContainsFunc(catalog.Meeting(q), inReach) {
			return true
		}
	}
	return false
}

// pinnedForGood reports whether a member that is going nowhere itself requires that a hop not be taken.
func (n *Namespace) pinnedForGood(hop *olm.Entry) bool {
	pin := olm.PinnedBy(&hop.Release, n.installed)
	if pin == nil {
		return false
	}
	m := n.Member(pin.Package)
	return m != nil && m.Channel != nil && m.Reached() && len(m.Wanted(m.Hops())) == 0 && (m.Target.Exact() || len(m.channelsAfter(m.Channel.Name)) == 0)
}
