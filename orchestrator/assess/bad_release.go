package assess

import (
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
)

// findBarred asks of a member that has no route whether a bad release is the reason.
func (s *subject) findBarred() {
	listed := s.BadReleases.Listed
	if len(listed) == 0 {
		return
	}
	route := s.routeIf(olm.BadReleases{Listed: listed, Waived: listed})
	if s.Barred = s.BadReleases.FirstBarred(route); s.Barred != nil {
		s.Fix = route[len(route)-1]
		return
	}
	// There is nothing good to go on to. That matters only if the target can be met in no other way.
	if !s.reachable {
		route = s.routeIf(olm.BadReleases{})
		if i := slices.IndexFunc(route, func(e *olm.Entry) bool { return s.BadReleases.Lists(&e.Release) }); i >= 0 {
			s.Barred = route[i]
		}
	}
}

// badOffer returns the barred hop that OLM offers to an operator whose catalog shows no edges, or nil.
func (a memberAssessor) badOffer(n *Namespace, o *Operator) *olm.Release {
	if o.CSV == nil || !o.Edgeless() || !o.hasChannel() {
		return nil
	}
	barred := n.BadReleases.FirstBarred(o.Hops())
	if barred == nil {
		return nil
	}
	// OLM may keep a plan when the catalog changes, and one from before the newest release says nothing of the edges to that.
	key := n.Name + "/" + o.Package + "/" + o.Channel.Head().CSV
	published := a.Since("head/" + key).Truncate(time.Second)
	if b := n.Offered(o.Package); b != nil && n.BadReleases.Bars(&b.Release) && !n.Pending.CreationTimestamp.Time.Before(published) {
		a.Since("badOffer/" + key)
		return &b.Release
	}
	// A hold that keeps the operator where it is hides the offer, until the hold's own plan is approved.
	stays := func(q olm.Requirement) bool { return q.Package == o.Package && q.Range == olm.Exactly(o.CSV.Version) }
	for _, hold := range n.Holds {
		if a.Running("badOffer/"+key) && !hold.Anchored() && slices.ContainsFunc(hold.Hold().Ranges, stays) {
			a.Since("badOffer/" + key)
			return &barred.Release
		}
	}
	return nil
}

// stopBelowBadOffer takes back a route that was only supposed to skip a bad release. A good hop below that may still be taken.
func (s *subject) stopBelowBadOffer() {
	fix, found := s.Route[len(s.Route)-1], false
	s.Route, found = s.Path.Via(s.AllowedHops()...)
	if found && len(s.Route) > 0 {
		s.Next = &s.Route[0].Release
		return
	}
	s.Barred, s.Fix, s.reachable = s.entryFor(s.BadOffer), fix, s.Reached()
}

// routeIf returns the route that the member would have under other bad releases.
func (s *subject) routeIf(bad olm.BadReleases) []*olm.Entry {
	member, supposed := *s.Member, *s
	member.BadReleases, member.Path.Bad = bad, bad
	supposed.Member = &member
	route, _ := supposed.bestRoute()
	return route
}

// findBarred asks the same of a dependency that has no hop.
func (d *Dependency) findBarred() {
	listed := d.BadReleases.Listed
	if len(listed) == 0 || d.Subscription == nil || !d.hasChannel() {
		return
	}
	path := olm.UpgradePath{Channels: []*olm.Channel{d.Channel}, Target: d.Target, Lock: d.Lock, Bad: olm.BadReleases{Listed: listed, Waived: listed}}
	route, _ := path.Via(d.Hops()...)
	if len(route) > 0 && d.BadReleases.Bars(&route[0].Release) {
		d.Barred, d.Fix = route[0], route[len(route)-1]
	}
}

// needsBarredRelease stops a member whose next hop needs another operator to move, where only a bad release would move it.
func needsBarredRelease(s *subject) *Standing {
	if s.Next == nil || len(s.BadReleases.Listed) == 0 {
		return nil
	}
	for _, installed := range s.ns.installed {
		other := s.ns.Operator(installed.Package)
		if other == nil || other.Subscription == nil || s.Next.Accepts(installed) {
			continue
		}
		barred := s.BadReleases.FirstBarred(other.Hops())
		if barred != nil && len(other.AllowedHops()) == 0 {
			return &Standing{State: Blocked, Cause: NeedsBadRelease, Of: other.Package, Hop: &barred.Release}
		}
	}
	return nil
}
