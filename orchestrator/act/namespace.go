package act

import (
	"slices"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/schedule"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// namespace is an assessed namespace with its members' permits.
type namespace struct {
	assess.Namespace
	run     *run
	permits map[string]schedule.Permit
}

func (r *run) newNamespace(assessed assess.Namespace) *namespace {
	n := &namespace{Namespace: assessed, run: r, permits: make(map[string]schedule.Permit, len(assessed.Members))}
	for _, m := range n.Members {
		n.permits[m.Package] = r.schedule.Permit(m.Wave, m.Name())
	}
	return n
}

// due reports whether a member may start something now.
func (n *namespace) due(m *assess.Member) bool { return n.permits[m.Package].Granted() }

// mayMove is due for a member that also has somewhere safe to go.
func (n *namespace) mayMove(m *assess.Member) bool { return n.due(m) && !m.Stopped }

// urgency is the earliest wave in which the namespace has work to do.
func (n *namespace) urgency() unit.Wave {
	return n.Members[max(0, slices.IndexFunc(n.Members, func(m *assess.Member) bool { return m.State != assess.Compliant }))].Wave
}

// starting returns the due members that the pending plan would start.
func (n *namespace) starting() []*assess.Member {
	// One that is stopped would be first in line for ever.
	return slices.DeleteFunc(slices.Clone(n.Members), func(m *assess.Member) bool { return !n.mayMove(m) || m.Active || !n.InPlan(m) })
}

// admit makes members wait that the pending plan would start in a wave with no slot for them.
func (n *namespace) admit() {
	byWave := map[unit.Wave][]*assess.Member{}
	for _, m := range n.starting() {
		if n.permits[m.Package].Expedite == nil {
			byWave[m.Wave] = append(byWave[m.Wave], m)
		}
	}
	for wave, members := range byWave {
		next, splittable := members, n.run.Rollout.Spec.Steering == v1alpha1.WhenNeeded
		admitted, rest := n.run.slots.Admit(wave, len(next), splittable)
		if admitted < len(next) && splittable {
			next, splittable = n.firstInLine(members)
			admitted, _ = n.run.slots.Admit(wave, len(next), splittable)
		}
		for _, m := range members {
			if !slices.Contains(next[:admitted], m) {
				n.permits[m.Package] = rest
			}
		}
	}
}

// firstInLine returns those of a wave's members that steering should start first, and whether it can start them one by one.
// First installs are in every plan. A hop that is bound, or whose hold has failed, comes last, since another may be what it waits for.
func (n *namespace) firstInLine(members []*assess.Member) (next []*assess.Member, splittable bool) {
	rank := map[*assess.Member]int{}
	for _, m := range members {
		switch {
		case n.AwaitsFirstInstall(m):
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
		if len(n.Holds) > 0 && m.Active && len(m.Together) > 0 && n.permits[m.Package].Expedite == nil {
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

// takeSlots counts the members that a step has just started.
func (n *namespace) takeSlots() {
	for _, m := range n.starting() {
		n.run.slots.Take(m.Wave)
	}
}

// awaited reports whether a member that may move cannot be compliant before the dependency has.
func (n *namespace) awaited(d *assess.Dependency) bool {
	return slices.ContainsFunc(n.Owners(d.Package), func(m *assess.Member) bool {
		return n.mayMove(m) && (m.State == assess.Settling || m.State == assess.UpgradeAvailable && d.Next != nil)
	})
}

// movers returns the operators that are due to move, and that the pending plan has a hop for, allowed or not.
func (n *namespace) movers() (movers []*assess.Operator) {
	for _, m := range n.Members {
		if n.mayMove(m) && n.Offered(m.Package) != nil && (m.Next != nil || m.State == assess.UpgradeAvailable && m.SwitchTo == "" && m.Catalog == nil) {
			movers = append(movers, &m.Operator)
		}
	}
	for _, d := range n.Dependencies {
		if n.Offered(d.Package) != nil && n.awaited(d) {
			movers = append(movers, &d.Operator)
		}
	}
	return movers
}

// inNeedOfAPlan returns the operators that may move now, and have a hop to take or a plan that the catalog does not explain.
func (n *namespace) inNeedOfAPlan() (found []*assess.Operator) {
	inDoubt := func(m *assess.Member) bool { return n.due(m) && m.State == assess.Unknown }
	for _, m := range n.Members {
		hasHop := m.Next != nil || m.State != assess.Compliant && m.Passing == nil && n.Pending.Bundle(m.Package) != nil
		if m.Subscription != nil && (hasHop && n.mayMove(m) || m.Unexplained != assess.Explained && inDoubt(m)) {
			found = append(found, &m.Operator)
		}
	}
	for _, d := range n.Dependencies {
		hasHop := d.Subscription != nil && (d.Next != nil || n.Offered(d.Package) != nil)
		if hasHop && n.awaited(d) || d.Unexplained != assess.Explained && slices.ContainsFunc(n.Owners(d.Package), inDoubt) {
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
