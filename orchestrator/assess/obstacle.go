package assess

import (
	"slices"

	"github.com/olmwave/olmwave/orchestrator/status"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// Obstacle is a hop in the pending plan that may not be taken now.
type Obstacle struct {
	*olm.Bundle
	// Passes is set if it goes past its operator's target, or does not lead there.
	Passes bool
	// Refusals are what the checks of a hop have against it. None is asked about a bystander.
	Refusals
	// Immovable is set if it is in every plan that OLM could offer, as a Subscription's first install is.
	Immovable bool
}

// Obstacles returns the hops that keep the pending plan from being approved for the members that are due.
func (n *Namespace) Obstacles(due func(*Member) bool) (found []Obstacle) {
	for _, b := range n.Pending.Bundles {
		o, owners := Obstacle{Bundle: b}, n.Owners(b.Package)
		if m := n.Member(b.Package); m != nil {
			o.Passes = m.Passing == b
		}
		if d := n.Dependency(b.Package); d != nil {
			o.Passes = d.Passes(&b.Release)
		}
		if len(owners) > 0 {
			o.Refusals = n.Terms(b.Package).Refusals(n.bundleHop(b))
		}
		inItsTurn := slices.ContainsFunc(owners, func(m *Member) bool { return due(m) && !m.Stopped })
		o.Immovable = n.immovable(o, inItsTurn)
		// Which release a first install has matters only once that is due.
		if o.Immovable && n.CSV(b.Replaces) == nil && !slices.ContainsFunc(owners, due) {
			o.Passes = false
			o.Refusals = slices.DeleteFunc(o.Refusals, func(r Refusal) bool { return r.Reason == status.VersionOvershoot })
		}
		if o.wrongRelease() || !inItsTurn {
			found = append(found, o)
		}
	}
	return found
}

// wrongRelease reports whether the hop would be refused in any wave.
func (o Obstacle) wrongRelease() bool { return o.Passes || len(o.Refusals) > 0 }

// immovable reports whether no hold could take an obstacle out of the plan.
func (n *Namespace) immovable(o Obstacle, inItsTurn bool) bool {
	// A hold chooses by version, so it cannot tell the locked content from other content of that name.
	otherContent := o.Has(status.LockedBundleChanged)
	if otherContent {
		if next := n.Operator(o.Package).Next; next != nil && next.CSV == o.CSV {
			return true
		}
	}
	switch {
	case n.CSV(o.Replaces) != nil:
		return false // an installed operator can be held where it is
	case otherContent:
		return true
	case o.Has(status.Downgrade) && n.Member(o.Package) == nil:
		return true // OLM chooses a dependency's best release, so it has no later one
	case o.Has(status.BadRelease) && inItsTurn && !n.hasGoodRelease(o.Package):
		return true
	case o.Subscribes:
		return false // a new dependency goes with the hop that needs it
	}
	// A first install is in every plan. A hold can only choose its release, and not even that against a startingCSV.
	if sub := n.Subscription(o.Package); sub != nil && sub.StartingCSV == o.CSV {
		return true
	}
	return !o.wrongRelease() || !inItsTurn
}

// Removable reports whether steering is allowed and could rid a plan of its obstacles.
func Removable(rollout *v1alpha1.Spec, obstacles []Obstacle) bool {
	return rollout.Steering == v1alpha1.WhenNeeded && !slices.ContainsFunc(obstacles, func(o Obstacle) bool { return o.Immovable })
}
