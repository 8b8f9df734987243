package act

import (
	"slices"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// namespace is an assessed namespace in a run.
type namespace struct {
	assess.Namespace
	run *run
}

// due reports whether a member may start something now.
func (n *namespace) due(m *assess.Member) bool { return n.run.due(m) }

// mayMove is due for a member that also has somewhere safe to go.
func (n *namespace) mayMove(m *assess.Member) bool { return n.due(m) && !m.Stopped }

// urgency is the earliest wave in which the namespace has work to do.
func (n *namespace) urgency() unit.Wave {
	return n.Members[max(0, slices.IndexFunc(n.Members, func(m *assess.Member) bool { return m.State != assess.Compliant }))].Wave
}

// starting returns the due members that the pending plan would start, or a hold against it.
func (n *namespace) starting() []*assess.Member {
	// One that is stopped would be first in line for ever.
	return slices.DeleteFunc(slices.Clone(n.Members), func(m *assess.Member) bool { return !n.mayMove(m) || (!n.InPlan(m) && !m.CrowdedOut) })
}

// admit makes members wait that the pending plan would start in a wave with no slot for them. Only steering can split a plan.
func (n *namespace) admit() {
	if n.run.Rollout.Spec.Steering == v1alpha1.WhenNeeded {
		n.run.admit(n.starting(), n.firstInLine)
	} else {
		n.run.admit(n.starting(), nil)
	}
}

// firstInLine returns those of a wave's members that steering should start first, and whether it can start them one by one.
// First installs are in every plan. A hop that is bound, or whose hold has failed, comes last, since another may be what it waits for.
func (n *namespace) firstInLine(members []*assess.Member) (next []*assess.Member, splittable bool) {
	rank := map[*assess.Member]int{}
	for _, m := range members {
		switch {
		case n.AwaitsFirstInstall(m):
		case m.Next == nil && m.State != assess.Settling && m.State != assess.UpgradeAvailable:
			// It does not wait for its dependency's hop, so no hold would be placed for it.
			rank[m] = 5
		case m.Next != nil && n.run.Tally(new(steeringAttempt(n, holdFor(n, &m.Operator)))).Count > 0:
			// One that is due for another try comes before one that is not, which would keep the slot and do nothing.
			rank[m] = 3
			if _, failed := lastFailure(n, holdFor(n, &m.Operator)); failed {
				rank[m] = 4
			}
		case m.Bound:
			rank[m] = 2
		default:
			rank[m] = 1
		}
	}
	next = slices.SortedStableFunc(slices.Values(members), func(a, b *assess.Member) int { return rank[a] - rank[b] })
	if first := next[0]; len(first.Together) > 0 {
		return slices.DeleteFunc(next, func(m *assess.Member) bool { return !m.MovesWith(first) }), false
	}
	return slices.DeleteFunc(next, func(m *assess.Member) bool { return len(m.Together) > 0 }), true
}

// outgrewSlots reports whether members have joined a steered one since its hold was placed, and their wave has no room for them.
func (n *namespace) outgrewSlots() bool {
	steered := map[unit.Wave]int{}
	for _, m := range n.Members {
		if len(n.Holds) > 0 && m.Active && len(m.Together) > 0 && n.run.Permit(m).Expedite == nil {
			steered[m.Wave]++
		}
	}
	for wave, members := range steered {
		if n.run.slots.Overfull(wave, members) {
			return true
		}
	}
	return false
}

// awaited reports whether a member that may move cannot be compliant before the dependency has.
func (n *namespace) awaited(d *assess.Dependency) bool {
	return slices.ContainsFunc(n.Owners(d.Package), func(m *assess.Member) bool {
		takesItAlong := m.State == assess.UpgradeAvailable && d.Next != nil
		return n.mayMove(m) && (m.State == assess.Settling || takesItAlong)
	})
}

// movers returns the operators that are due to move, and that the pending plan has a hop for, allowed or not, or has crowded out.
func (n *namespace) movers() (movers []*assess.Operator) {
	for _, m := range n.Members {
		// Without its catalog, a member whose offer passes its target may still have a hop.
		mayHaveHop := m.State == assess.UpgradeAvailable && m.SwitchTo == "" && m.Catalog == nil
		isOffered := n.Offered(m.Package) != nil && (m.Next != nil || mayHaveHop)
		if n.mayMove(m) && (isOffered || m.CrowdedOut) {
			movers = append(movers, &m.Operator)
		}
	}
	for _, d := range n.Dependencies {
		// A child that is at its parent's version is only an obstacle, whatever its member waits for.
		hasArrived := d.Next == nil && d.CSV != nil && d.Target.Exact() && d.Target.Includes(d.CSV.Version)
		if n.Offered(d.Package) != nil && n.awaited(d) && !hasArrived {
			movers = append(movers, &d.Operator)
		}
	}
	return movers
}

// inNeedOfAPlan returns the operators that may move now, and have a hop to take or a plan that the catalog does not explain.
func (n *namespace) inNeedOfAPlan() (found []*assess.Operator) {
	inDoubt := func(m *assess.Member) bool { return n.due(m) && m.State == assess.Unknown }
	for _, m := range n.Members {
		hasOutdatedHop := m.State != assess.Compliant && m.Passing == nil && n.Pending.Bundle(m.Package) != nil
		mayHop := (m.Next != nil || hasOutdatedHop) && n.mayMove(m)
		unexplained := m.Unexplained != assess.Explained && inDoubt(m)
		if m.Subscription != nil && (mayHop || unexplained) {
			found = append(found, &m.Operator)
		}
	}
	for _, d := range n.Dependencies {
		hasHop := d.Subscription != nil && (d.Next != nil || n.Offered(d.Package) != nil)
		unexplained := d.Unexplained != assess.Explained && slices.ContainsFunc(n.Owners(d.Package), inDoubt)
		if unexplained || (hasHop && n.awaited(d)) {
			found = append(found, &d.Operator)
		}
	}
	return found
}

// circumstances changes whenever OLM might resolve the namespace differently.
func (n *namespace) circumstances() string {
	var parts []string
	for _, sub := range n.Subscriptions {
		parts = append(parts, string(sub.UID), sub.Channel, sub.StartingCSV, sub.InstalledCSV, sub.Catalog.String())
		if catalog := n.run.Reader.CatalogOf(sub).Catalog; catalog != nil {
			parts = append(parts, catalog.Digest)
		}
	}
	for _, csv := range n.CSVs {
		parts = append(parts, csv.Name)
	}
	return decision.Fingerprint(parts)
}

func packages(operators []*assess.Operator) (names []string) {
	for _, o := range operators {
		names = append(names, o.Package)
	}
	return names
}
