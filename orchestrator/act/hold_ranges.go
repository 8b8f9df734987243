package act

import (
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
)

// holdFor returns the hold that makes an operator take its next hop and lets nothing else go too
// far. It does not depend on the pending plan, so it is the same before and after that is discarded.
func holdFor(n *namespace, mover *assess.Operator) olm.Hold {
	hold := olm.Hold{Moves: mover.Package}
	if n.Pending != nil {
		hold.After = n.Pending.Number
	}
	// movers are those whose next hop may come in the plan, and may bring new packages with it.
	movers := []*assess.Operator{mover}
	for _, sub := range n.Subscriptions {
		o := assess.Locate(n.Namespace.Namespace, n.run.Reader, sub.Package)
		var allowed string
		switch managed := n.Operator(sub.Package); {
		case o.Package == mover.Package:
			allowed = moverRange(n, mover)
		case o.CSV != nil && o.Channel != nil && len(o.Hops()) == 0:
			// It has nowhere to go, and a hold names no more than it must.
		case o.CSV != nil && !mayRunFree(n, o.Package, mover.Package):
			allowed = olm.Exactly(o.CSV.Version)
		case managed != nil:
			allowed = freeRange(n, managed)
			if managed.Next != nil {
				movers = append(movers, managed)
			}
		}
		if allowed != "" {
			hold.Ranges = append(hold.Ranges, olm.Requirement{Package: o.Package, Range: allowed})
		}
	}
	for _, release := range n.Newcomers(movers) {
		hold.Ranges = append(hold.Ranges, olm.Requirement{Package: release.Package, Range: olm.Exactly(release.Version)})
		hold.Installs = append(hold.Installs, release.Package)
	}
	return hold
}

// moverRange returns the range that makes an operator move.
func moverRange(n *namespace, mover *assess.Operator) string {
	switch {
	case !mover.Edgeless():
		return olm.Exactly(mover.Next.Version)
	// Only OLM knows which hops there are, so it may choose among all that would do.
	case mover.Lock != nil:
		return anyOf(lockedHops(mover))
	case hasBadHop(mover), hasDeadEnd(n, mover):
		return anyOf(goodHops(n, mover))
	case mover.CSV == nil:
		return olm.Exactly(mover.Next.Version)
	case mover.Target.Latest():
		return olm.Beyond(mover.CSV.Version)
	}
	return olm.Beyond(mover.CSV.Version) + " " + mover.Target.Range()
}

// freeRange returns the range in which an operator may move along with another or stay, or nothing if it has no bounds.
func freeRange(n *namespace, o *assess.Operator) string {
	var staying []*olm.Release
	if o.CSV != nil {
		staying = append(staying, o.Installed())
	}
	switch target := o.Target; {
	case o.Lock != nil:
		return anyOf(append(staying, lockedHops(o)...))
	case hasBadHop(o):
		return anyOf(append(staying, goodHops(n, o)...))
	case !target.Latest():
		return target.Range()
	}
	return ""
}

func anyOf(releases []*olm.Release) string {
	versions := make([]string, len(releases))
	for i, release := range releases {
		versions[i] = olm.Exactly(release.Version)
	}
	return strings.Join(versions, " || ")
}

// lockedHops returns an operator's locked bundles that could be approved next.
func lockedHops(o *assess.Operator) (hops []*olm.Release) {
	for _, b := range o.Lock.After(o.Installed()) {
		if o.Allows(&b.Release) {
			hops = append(hops, &b.Release)
		}
	}
	return hops
}

// hasBadHop reports whether a range up to the operator's target would let in a hop that it may not take, or stop at.
func hasBadHop(o *assess.Operator) bool {
	return slices.ContainsFunc(o.Hops(), func(e *olm.Entry) bool {
		return o.BadReleases.Lists(&e.Release) || (o.Target.Allows(e.Version) && !o.Allows(&e.Release))
	})
}

// hasDeadEnd reports whether a prerelease that leads nowhere lies within the operator's range.
func hasDeadEnd(n *namespace, o *assess.Operator) bool {
	return slices.ContainsFunc(o.Hops(), func(e *olm.Entry) bool { return olm.Prerelease(e.Version) && !n.MayTake(&e.Release) })
}

// goodHops returns the hops in an operator's channel that could be approved next.
func goodHops(n *namespace, o *assess.Operator) (hops []*olm.Release) {
	for _, e := range o.AllowedHops() {
		if n.MayTake(&e.Release) {
			hops = append(hops, &e.Release)
		}
	}
	return hops
}

// mayRunFree reports whether any hop that OLM picks for an operator, within its free range, could be approved.
// Under maxConcurrent that is so only for what shares the mover's slot.
func mayRunFree(n *namespace, pkg, mover string) bool {
	o, m := n.Operator(pkg), n.Member(pkg)
	needsNoSlot := func(owner *assess.Member) bool {
		sharesSlot := slices.ContainsFunc(n.Owners(mover), owner.MovesWith) && (m == nil || n.Member(mover) != nil)
		return sharesSlot || n.run.schedule.Wave(owner.Wave).Pace.MaxConcurrent == 0
	}
	if !slices.ContainsFunc(n.Owners(pkg), func(owner *assess.Member) bool { return n.mayMove(owner) && needsNoSlot(owner) }) {
		return false
	}
	// OLM replaces only a CSV that has succeeded, so a plan with its hop would be held back, and the mover with it.
	if !o.CSV.Succeeded() && n.Operator(mover).Next.Accepts(o.Installed()) {
		return false
	}
	for _, hop := range o.AllowedHops() {
		inRange := !n.BadReleases.Lists(&hop.Release)
		if o.Stops(&hop.Release) || (inRange && !n.MayTake(&hop.Release)) {
			return false
		}
	}
	return true
}
