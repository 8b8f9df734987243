package orchestrator

import (
	"fmt"
	"slices"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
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
		m.operator = r.inspect(s, m.pkg, m.wave.reader)
	}
	for _, m := range s.members {
		r.findRoute(m)
	}
	r.findDependencies(s)
	for _, m := range s.members {
		r.assessMember(m)
	}
}

// inspect is look, with what is remembered of the operator and what its catalog leaves unexplained.
func (r *rollout) inspect(s *site, pkg string, reader *olm.Reader) operator {
	o, highest := s.look(pkg, reader), r.seenOperator(s.Name, pkg).Highest
	if o.csv != nil {
		highest = decision.Highest(highest, o.csv.Version.String())
	}
	if version, err := semver.Parse(highest); err == nil {
		o.highest = &version
	}
	if o.unexplained = r.findUnexplained(&o); o.unexplained != "" {
		reader.Doubt(o.sub.Catalog)
	}
	return o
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

// reached reports whether the installed version is one that the target asks for.
func (m *member) reached() bool { return m.csv != nil && m.target.Includes(m.csv.Version) }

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
		r.awaitReturn(m, SubscriptionMissing, fmt.Sprintf("there is no Subscription to %s in %s", m.pkg, m.site.Name), "create the Subscription")
		return
	}
	if m.lost != "" {
		r.awaitReturn(m, WaveMissing, status.Chain(fmt.Sprintf("%s was seen in %s, and holds it", m.pkg, m.wave), m.lost), "undo that")
		return
	}
	behind := r.assessFollowers(m)
	m.stopped = m.stopped || slices.ContainsFunc(routeChecks, func(objects func(*rollout, *member) bool) bool { return objects(r, m) })
	if signal, why := m.site.unsettled(&m.operator); signal != met {
		if m.set(signal, why); m.fault != nil && m.fault.Reason != TargetBelowInstalled {
			m.fault = nil
		}
		return
	}
	switch {
	case m.stopped, behind:
	case m.next != nil:
		m.set(wanted, fmt.Sprintf("waiting for OLM to offer %s", m.next))
	default:
		r.assessEndOfChannel(m)
		if m.signal == met || m.switchTo != "" {
			r.assessDependencies(m)
		}
		m.stopped = m.signal == refused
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
		r.blockOnDeadEnd(m)
	}
}

// blockOnCatalog makes a member unknown, since the catalog of itself or of a dependency cannot be read.
func (m *member) blockOnCatalog(o *operator) {
	answer := m.wave.reader.Catalog(o.sub.Catalog)
	if answer.State == olm.Pending {
		m.set(unknown, "reading catalog "+o.sub.Catalog.String())
		return
	}
	err := answer.Err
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
