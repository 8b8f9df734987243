package orchestrator

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// assess works out where each member of a site stands. Whose turn it is plays no part yet.
func (r *rollout) assess(s *site) {
	reader := r.Reader.Fork()
	for _, sub := range s.Subscriptions {
		reader.Catalog(sub.Catalog)
	}
	if s.plan = s.PendingPlan(); s.plan != nil {
		s.notOffered = reader.NotOffered(s.Namespace, s.plan)
	}
	s.reading = reader.Pending()
	for _, m := range s.members {
		m.operator = s.look(m.pkg, m.wave.reader)
	}
	for _, m := range s.members {
		m.findNextHop()
	}
	r.findDependencies(s)
	for _, m := range s.members {
		r.assessMember(m)
	}
}

func (s *site) look(pkg string, reader *olm.Reader) operator {
	o := operator{pkg: pkg, sub: s.Subscription(pkg), csv: s.Newest(pkg)}
	if o.sub != nil {
		if o.catalog = reader.Catalog(o.sub.Catalog).Catalog; o.catalog != nil {
			o.channel = o.catalog.Channel(pkg, o.sub.Channel)
		}
	}
	return o
}

// offered returns the hop that the pending plan has for a package, unless that is out of date.
func (s *site) offered(pkg string) *olm.Bundle {
	if b := s.plan.Bundle(pkg); b != nil && s.notOffered == "" && s.CSV(b.CSV) == nil {
		return b
	}
	return nil
}

// hops returns where the operator's channel leads from here, in the order that OLM prefers.
func (o *operator) hops() []*olm.Entry {
	if o.channel == nil {
		return nil
	}
	if o.csv == nil && o.sub.StartingCSV != "" {
		return slices.DeleteFunc(slices.Clone(o.channel.Entries), func(e *olm.Entry) bool { return e.CSV != o.sub.StartingCSV })
	}
	return o.channel.Hops(o.installed())
}

// allowed returns those of the hops that do not pass the member's target.
func (m *member) allowed(hops []*olm.Entry) []*olm.Entry {
	return slices.DeleteFunc(slices.Clone(hops), func(e *olm.Entry) bool { return !m.target.Allows(e.Version) })
}

// reached reports whether the installed version is one that the target asks for.
func (m *member) reached() bool { return m.csv != nil && m.target.Includes(m.csv.Version) }

// findNextHop asks the catalog where no plan says, since "no plan yet" may only mean that OLM has not looked.
func (m *member) findNextHop() {
	if b := m.site.offered(m.pkg); b != nil {
		if m.target.Allows(b.Version) {
			m.next = &b.Release
			return
		}
		m.passing = b
	}
	hops := m.hops()
	if m.target.Exact() && m.reached() {
		// A rebuild of the declared version is taken if OLM prefers it, but not sought out.
		hops = hops[:min(1, len(hops))]
	}
	for _, hop := range m.allowed(hops) {
		if !m.reached() || !m.site.pinnedForGood(&hop.Release) {
			m.next = &hop.Release
			return
		}
	}
}

// pinnedForGood reports whether a member that is going nowhere itself requires that a hop not be taken.
func (s *site) pinnedForGood(hop *olm.Release) bool {
	pin := olm.PinnedBy(hop, s.Installed())
	if pin == nil {
		return false
	}
	m := s.byPackage[pin.Package]
	return m != nil && m.channel != nil && m.reached() && len(m.allowed(m.hops())) == 0
}

// unsettled says what is under way or amiss with an operator that has a Subscription, or nothing.
func (s *site) unsettled(o *operator) (signal, string) {
	if plan := s.RunningPlan(); plan.Bundle(o.pkg) != nil {
		return installing, fmt.Sprintf("plan %s is installing %s", plan.Name, plan.Bundle(o.pkg))
	}
	if plan := s.Plan(o.sub.PlanName); plan != nil && plan.Failed() && plan.Bundle(o.pkg) != nil {
		return installing, fmt.Sprintf("plan %s for %s has failed", plan.Name, plan.Bundle(o.pkg))
	}
	switch {
	case s.Moving(o.sub):
		return installing, o.sub.CurrentCSV + " is being installed"
	case o.csv == nil:
		return met, ""
	case s.Predecessor(o.csv) != nil:
		return installing, fmt.Sprintf("%s is replacing %s", o.csv, s.Predecessor(o.csv).Version)
	case o.sub.InstalledCSV != o.csv.Name:
		return installing, fmt.Sprintf("the Subscription does not claim %s", o.csv)
	case !o.csv.Succeeded():
		return unready, fmt.Sprintf("%s has not succeeded", o.csv)
	}
	return met, ""
}

// assessMember finds the first thing that keeps a member from being compliant.
func (r *rollout) assessMember(m *member) {
	if m.sub == nil && m.manifest != nil {
		r.awaitManifest(m)
		return
	}
	if m.sub == nil {
		m.block(absent, SubscriptionMissing, fmt.Sprintf("there is no Subscription to %s in %s", m.pkg, m.site.Name),
			r.edit("create the Subscription, or take the operator out"))
		return
	}
	if m.set(m.site.unsettled(&m.operator)); m.signal != met {
		return
	}
	switch {
	case m.csv != nil && !m.target.Allows(m.csv.Version):
		m.block(refused, TargetBelowInstalled, fmt.Sprintf("%s is installed, which is past the declared %s, and OLM cannot go back", m.csv, m.target),
			r.edit(fmt.Sprintf("set its version to %s or later", olm.Core(m.csv.Version))))
	case m.next != nil:
		m.set(wanted, fmt.Sprintf("waiting for OLM to offer %s", m.next))
	default:
		r.assessEndOfChannel(m)
		if m.signal == met || m.switchTo != "" {
			r.assessDependencies(m)
		}
	}
}

// assessEndOfChannel judges a member whose channel has no allowed hop for it, as far as is known.
func (r *rollout) assessEndOfChannel(m *member) {
	answer := m.wave.reader.Catalog(m.sub.Catalog)
	switch {
	case answer.State == olm.Pending:
		m.set(unknown, "reading catalog "+m.sub.Catalog.String())
	case m.target.Exact() && m.reached():
		m.setMet()
	case m.catalog == nil && m.passing != nil && !m.reached():
		m.set(wanted, fmt.Sprintf("OLM offers only %s", m.passing))
	case m.catalog == nil && r.Reader.Offline():
		m.set(unknown, fmt.Sprintf("a dump does not show what catalog %s has still to offer", m.sub.Catalog))
	case m.catalog == nil:
		m.blockOnCatalog(&m.operator)
	case m.channel == nil || m.channel.Broken != "":
		m.set(wanted, fmt.Sprintf("channel %q of %s cannot be used", m.sub.Channel, m.pkg))
	case r.assessChannelPath(m):
	case m.reached() && (len(m.allowed(m.hops())) > 0 || !m.cutOff()):
		m.setMet()
	default:
		m.block(refused, diagnosis.NoUpgradePath, status.Chain(fmt.Sprintf("%s cannot reach %s", m.pkg, m.target), m.deadEnd()),
			r.edit("name a version or a channel that the catalog leads to, or ask the publisher for an upgrade edge"))
	}
}

// blockOnCatalog makes a member unknown, since the catalog of itself or of a dependency cannot be read.
func (m *member) blockOnCatalog(o *operator) {
	err := m.wave.reader.Catalog(o.sub.Catalog).Err
	m.block(unknown, CatalogUnreadable,
		status.Chain(fmt.Sprintf("it is unknown what is still to come for %s", o.pkg), fmt.Sprintf("catalog %s cannot be read", o.sub.Catalog), err.Error()),
		"let the daemon reach the catalog's gRPC port")
}

func (m *member) setMet() {
	if m.set(met, ""); m.passing != nil {
		m.message = fmt.Sprintf("%s is on offer, and held back", m.passing.Version)
	}
}

// cutOff reports whether the channel has an allowed version above the installed one.
func (m *member) cutOff() bool {
	return slices.ContainsFunc(m.allowed(m.channel.Entries), func(e *olm.Entry) bool {
		return olm.Core(e.Version).GT(olm.Core(m.csv.Version))
	})
}

func (m *member) deadEnd() string {
	hops := m.hops()
	switch {
	case len(hops) > 0:
		return fmt.Sprintf("the nearest that channel %q offers is %s, which passes it", m.channel.Name, hops[len(hops)-1].CSV)
	case m.csv == nil:
		return fmt.Sprintf("channel %q has nothing to start from", m.channel.Name)
	}
	return fmt.Sprintf("nothing in channel %q replaces or skips %s; its head is %s", m.channel.Name, m.csv.Name, m.channel.Entries[0].CSV)
}
