package assess

import (
	"fmt"
	"slices"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// mayBeDiverted reports whether an operator runs a release, has no version to stop at, and has a bad release ahead.
// What is left beside that one may be its own candidate, or another channel's.
func (o *Operator) mayBeDiverted() bool {
	if len(o.BadReleases.Listed) == 0 || !o.Target.Latest() || o.Channel == nil {
		return false
	}
	if o.installed == nil || olm.Prerelease(o.installed.Version) {
		return false
	}
	return slices.ContainsFunc(o.Channel.Entries, func(e *olm.Entry) bool {
		return o.BadReleases.Lists(&e.Release) && olm.Below(o.installed.Version, e.Version)
	})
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
	key := headKey(n, o)
	if b := n.Offered(o.Package); b != nil && n.BadReleases.Bars(&b.Release) {
		a.Since("badOffer/" + key)
		return &b.Release
	}
	// A hold that keeps the operator where it is hides the offer, until the hold's own plan is approved.
	stays := func(q olm.Requirement) bool { return q.Package == o.Package && q.Range == olm.Exactly(o.CSV.Version) }
	for _, hold := range n.Holds {
		// The anchor does not say so: it comes first, and the approval has to be asked for again after it.
		approved := slices.ContainsFunc(n.Plans, func(p *olm.Plan) bool { return p.Approved && p.Number > hold.Hold().After })
		if a.Running("badOffer/"+key) && !approved && slices.ContainsFunc(hold.Hold().Ranges, stays) {
			a.Since("badOffer/" + key)
			return &barred.Release
		}
	}
	return nil
}

func headKey(n *Namespace, o *Operator) string {
	return n.Name + "/" + o.Package + "/" + o.Channel.Head().CSV
}

// predatesHead says which bad release a plan has from before its channel's head was published, or nothing.
// OLM keeps a plan when the catalog changes. Where no edges are known, only a new plan shows whether the head skips that release.
func (a memberAssessor) predatesHead(n *Namespace, reader *olm.Reader) (why string) {
	for _, sub := range n.Subscriptions {
		o := Locate(n.Namespace, reader, sub.Package)
		if o.CSV == nil || !o.Edgeless() || n.BadReleases.FirstBarred(o.Hops()) == nil {
			continue
		}
		// The clock has to run on while there is no plan. A plan's own time is in whole seconds.
		published, b := a.Since("head/"+headKey(n, &o)), n.Pending.Bundle(sub.Package)
		if b == nil || !n.BadReleases.Bars(&b.Release) || !olm.Below(b.Version, o.Channel.Head().Version) {
			continue
		}
		if n.Pending.CreationTimestamp.Time.Before(published) {
			why = fmt.Sprintf("%s may be from before %s was published", b, o.Channel.Head().CSV)
		}
	}
	return why
}

// stopBelowBadOffer takes back a route that was only supposed to skip a bad release. A good hop below that may still be taken.
func (s *subject) stopBelowBadOffer() {
	fix := s.Route[len(s.Route)-1]
	route, found := s.Path.Via(s.AllowedHops()...)
	s.Route = route
	if found && len(s.Route) > 0 {
		s.Next = &s.Route[0].Release
		return
	}
	s.Barred, s.Fix, s.reachable = s.entryFor(s.BadOffer), fix, s.Reached()
}

// findBarred asks of a dependency that has no hop whether a bad release is the reason.
func (d *Dependency) findBarred() {
	listed := d.BadReleases.Listed
	if len(listed) == 0 || d.Subscription == nil || !d.hasChannel() {
		return
	}
	laxer := d.Terms
	laxer.BadReleases.Waived = listed
	route, _ := laxer.path(d.Channel).Via(d.Hops()...)
	if len(route) > 0 && d.BadReleases.Bars(&route[0].Release) {
		d.Barred, d.Fix = route[0], route[len(route)-1]
	}
}

// needsBarredRelease stops a member whose next hop needs another operator to move, where only a bad release would move it.
func needsBarredRelease(s *subject) *Standing {
	if s.Next == nil {
		return nil
	}
	return s.barredReleaseFor(s.Next)
}

// barredReleaseFor finds an operator that has to move for one of the member's hops, and that only a bad release would move.
func (s *subject) barredReleaseFor(own *olm.Release) *Standing {
	if len(s.BadReleases.Listed) == 0 || s.Extension != nil {
		return nil
	}
	for _, installed := range s.ns.installed {
		other := s.ns.Operator(installed.Package)
		if other == nil || other.Subscription == nil || own.Accepts(installed) {
			continue
		}
		// A waiver is of no use for a release that nothing good follows.
		isDeadEnd := func(hop *olm.Entry) bool { return s.BadReleases.Lists(&hop.Release) && !s.ns.MayTake(&hop.Release) }
		hops := other.Hops()
		if i := slices.IndexFunc(hops, isDeadEnd); i >= 0 && !slices.ContainsFunc(other.AllowedHops(), func(hop *olm.Entry) bool { return !isDeadEnd(hop) }) {
			return &Standing{State: Blocked, Cause: NeedsBadRelease, Of: other.Package, From: own, Hop: &hops[i].Release}
		}
	}
	return nil
}

// childReleaseBad stops a parent whose route ends at a version that a child could follow only to a bad release.
func childReleaseBad(s *subject) *Standing {
	if len(s.Route) == 0 || len(s.BadReleases.Listed) == 0 {
		return nil
	}
	end := s.Route[len(s.Route)-1]
	for _, d := range s.ns.Dependencies {
		if s.ns.ancestor(d) != s.Member {
			continue
		}
		if bad := d.OnlyBadAt(end.Channel, end.Version); bad != nil {
			return &Standing{State: Blocked, Cause: ChildReleaseBad, Of: d.Package, Hop: bad}
		}
	}
	return nil
}

// OnlyBadAt returns the operator's release of a version in a channel, if every build of that is a bad release.
func (o *Operator) OnlyBadAt(channel string, version semver.Version) (bad *olm.Release) {
	if o.Catalog == nil || o.Catalog.Channel(o.Package, channel) == nil {
		return nil
	}
	for _, e := range o.Catalog.Channel(o.Package, channel).Entries {
		if !olm.AnyBuild(version).Includes(e.Version) {
			continue
		}
		if !o.BadReleases.Lists(&e.Release) {
			return nil
		}
		bad = &e.Release
	}
	return bad
}

// findInTheWay looks at the fix for each bad release that is installed. Steering would leave out whatever is in its way.
func (a memberAssessor) findInTheWay(n *Namespace) {
	if a.Rollout.Spec.Steering == v1alpha1.WhenNeeded {
		return
	}
	for _, csv := range n.CSVs {
		if o := n.Operator(csv.Package); o != nil && n.BadReleases.Lists(&csv.Release) {
			o.InTheWay = n.inTheWayOf(o.Package, a.Reader)
		}
	}
}

// inTheWayOf returns a hop that OLM would put in one plan with an operator's, and that may not be taken in that operator's turn.
func (n *Namespace) inTheWayOf(pkg string, reader *olm.Reader) *olm.Release {
	for _, sub := range n.Subscriptions {
		o := Locate(n.Namespace, reader, sub.Package)
		hop := n.FreeHop(&o, o.Hops(), n.installed)
		if sub.Package == pkg || hop == nil {
			continue
		}
		if len(n.Owners(sub.Package)) == 0 || n.WaveOf(sub.Package) > n.WaveOf(pkg) || !n.MayTake(hop) {
			return hop
		}
	}
	return nil
}
