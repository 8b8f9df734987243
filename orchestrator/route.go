package orchestrator

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// route is the way from a member's installed version to its target.
type route struct {
	path olm.UpgradePath
	hops []*olm.Entry
	// found is false if the catalog shows that no hops lead to the target.
	found bool
	// unusable is the first of the member's later channels that the catalog lacks or cannot order.
	unusable *v1alpha1.Channel
}

// findRoute asks the catalog where no plan says, since "no plan yet" may only mean that OLM has not looked.
func (r *rollout) findRoute(m *member) {
	offered := m.site.offered(m.pkg)
	m.route.found = true
	if m.channel == nil || m.channel.Broken != "" {
		if offered != nil && m.wants(&offered.Release) && !m.goesBack(&offered.Release) {
			m.next = &offered.Release
		} else {
			m.passing = offered
		}
		return
	}
	r.layPath(m)
	if offered != nil {
		if hops, found := m.route.path.Via(m.channel.Entry(offered.CSV)); found && m.wants(&offered.Release) && !m.goesBack(&offered.Release) {
			m.route.hops, m.next = hops, &offered.Release
			return
		}
		m.passing = offered
	}
	if m.route.hops, m.route.found = m.bestRoute(); len(m.route.hops) > 0 && m.route.hops[0].Channel == m.channel.Name {
		m.next = &m.route.hops[0].Release
	}
}

// wants reports whether a hop is within the member's target, and no step back.
func (m *member) wants(hop *olm.Release) bool {
	return m.target.Allows(hop.Version) && (m.csv == nil || !olm.Below(hop.Version, m.csv.Version)) && (!m.target.OneBuild() || !m.reached())
}

// leadsOn reports whether the member wants a hop in its channel, and can reach its target from there.
func (m *member) leadsOn(hop *olm.Release) bool {
	_, found := m.route.path.Via(m.channel.Entry(hop.CSV))
	return found && m.wants(hop)
}

// allowed returns those of the hops that the member wants.
func (m *member) allowed(hops []*olm.Entry) []*olm.Entry {
	return slices.DeleteFunc(slices.Clone(hops), func(e *olm.Entry) bool { return !m.wants(&e.Release) })
}

func (r *rollout) layPath(m *member) {
	path := &m.route.path
	path.Channels, path.Target = []*olm.Channel{m.channel}, m.target
	if !m.target.Latest() {
		path.Installable = func(e *olm.Entry) bool { return m.site.installable(e, m) }
	}
	for _, step := range m.channelsAfter(m.channel.Name) {
		channel := m.catalog.Channel(m.pkg, step.Name)
		if channel == nil || channel.Broken != "" {
			m.route.unusable, path.OpenEnded = &step, channel == nil && m.awaitedChannel(step) != ""
			return
		}
		path.Channels = append(path.Channels, channel)
	}
}

func (m *member) bestRoute() ([]*olm.Entry, bool) {
	switch hops := m.hops(); {
	case m.csv == nil:
		return m.route.path.Via(hops...)
	case !m.reached():
		return m.route.path.From(m.installed())
	default:
		if m.target.Exact() {
			// A rebuild of the declared version is taken if OLM prefers it, but not sought out.
			hops = hops[:min(1, len(hops))]
		}
		free := slices.DeleteFunc(m.allowed(hops), func(e *olm.Entry) bool { return m.site.pinnedForGood(&e.Release) })
		if route, found := m.route.path.Via(free...); found {
			return route, true
		}
		// Nothing is left in its own channel.
		later := m.route.path
		later.Channels = later.Channels[1:]
		return later.From(m.installed())
	}
}

var platformMinor = regexp.MustCompile(`([0-9]{1,9})\.([0-9]{1,9})$`)

// awaitedChannel says what a channel that the catalog lacks is waiting for, or nothing if it should be there by now.
// OpenShift has a catalog for each of its minor versions, which need not have the channels of later ones.
func (m *member) awaitedChannel(step v1alpha1.Channel) string {
	for _, earlier := range m.channelsAfter(m.channel.Name) {
		if earlier.When != "" {
			if holds, err := facts.Holds(m.wave.reader, earlier.When, nil); err == nil && !holds {
				return fmt.Sprintf("channel %s is not entered until %s", earlier.Name, earlier.When)
			}
		}
		if earlier == step {
			break
		}
	}
	if named := platformMinor.FindStringSubmatch(step.Name); named != nil {
		later := fmt.Sprintf("cluster.openshift && cluster.version.major == %s && cluster.version.minor < %s", named[1], named[2])
		if holds, _ := facts.Holds(m.wave.reader, later, nil); holds {
			return fmt.Sprintf("channel %s is awaited with the catalog of OpenShift %s", step.Name, named[0])
		}
	}
	return ""
}

// installable reports whether OLM could ever take a hop of a member's, as far as the catalogs and the other members' targets tell.
func (s *site) installable(hop *olm.Entry, of *member) bool {
	return !s.pinnedForGood(&hop.Release) && !slices.ContainsFunc(hop.Requires, func(q olm.Requirement) bool {
		return !q.Alternative && !q.MetBy(&hop.Release) && !s.satisfiable(q, of)
	})
}

func (s *site) satisfiable(q olm.Requirement, of *member) bool {
	inReach := func(e *olm.Entry) bool {
		m := s.byPackage[e.Package]
		return m == nil || m.target.Allows(e.Version)
	}
	if slices.ContainsFunc(s.Installed(), q.MetBy) || slices.ContainsFunc(of.catalog.Meeting(q), inReach) {
		return true
	}
	for name := range of.wave.reader.CatalogNames {
		if catalog := of.wave.reader.Catalog(name).Catalog; catalog == nil || slices.ContainsFunc(catalog.Meeting(q), inReach) {
			return true
		}
	}
	return false
}

// pinnedForGood reports whether a member that is going nowhere itself requires that a hop not be taken.
func (s *site) pinnedForGood(hop *olm.Release) bool {
	pin := olm.PinnedBy(hop, s.Installed())
	if pin == nil {
		return false
	}
	m := s.byPackage[pin.Package]
	return m != nil && m.channel != nil && m.reached() && len(m.allowed(m.hops())) == 0 && (m.target.Exact() || len(m.channelsAfter(m.channel.Name)) == 0)
}

// expectedHops lists the member's route for the report.
func (m *member) expectedHops() (hops []status.Hop) {
	const limit = 50
	if m.next != nil && len(m.route.hops) == 0 {
		return []status.Hop{{Version: m.next.Version.String(), Channel: m.sub.Channel}}
	}
	for _, hop := range m.route.hops[:min(limit, len(m.route.hops))] {
		hops = append(hops, status.Hop{Version: hop.Version.String(), Channel: hop.Channel})
	}
	return hops
}
