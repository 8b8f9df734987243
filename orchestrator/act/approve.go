package act

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// maxEarlyPreflights bounds the bundles that are kept in memory before their turn.
const maxEarlyPreflights = 25

// pendingPlanState says whether the pending plan is to be approved, steered, refused or left waiting.
func pendingPlanState(n *namespace) *Step {
	if n.Pending == nil || n.NotOffered != "" {
		return nil
	}
	obstacles, movers := n.Obstacles(n.due), n.movers()
	steerable := assess.Removable(&n.run.Rollout.Spec, obstacles) && slices.ContainsFunc(movers, func(o *assess.Operator) bool { return canBeSteered(n, o, obstacles) })
	switch {
	case n.Stale(n.Pending) != "", len(obstacles) > 0 && len(movers) == 0:
		// A stale plan is most likely one that OLM has yet to point the Subscriptions at.
		return &Step{State: PlanNotDue, Preflight: preflightEarly(n)}
	case n.Upgrading(), n.outgrewSlots(), slices.ContainsFunc(movers, webhooksUnsettled):
		return &Step{State: Busy}
	case len(obstacles) > 0 && steerable && !n.run.Reader.Offline() && !slices.ContainsFunc(movers, hasCatalog):
		// Once the plan was discarded, nothing would say which hop the hold is for.
		return &Step{State: PlanNeedsCatalog}
	case len(obstacles) > 0 && steerable:
		step := steeringState(n, movers)
		step.Obstacles, step.Packages = obstacles, packages(movers)
		return step
	case len(obstacles) > 0:
		return &Step{State: PlanRefused, Obstacles: obstacles, Packages: packages(movers)}
	}
	if m := newcomer(n); m != nil {
		return &Step{State: PlanDelayed, Why: "waiting for OLM to add " + m.Package + " to its plan"}
	}
	// One that was crowded out has its turn once this plan has run.
	planned := slices.DeleteFunc(movers, func(o *assess.Operator) bool { return n.Offered(o.Package) == nil })
	if step := contested(n, planned, steerable); step != nil {
		return step
	}
	return preflightState(n)
}

// webhooksUnsettled reports whether calls to an operator's webhooks may be about to fail. OLM calls its conversion webhook as it runs a plan.
func webhooksUnsettled(o *assess.Operator) bool {
	return !o.CertificateDue.IsZero() || !o.RoutingDue.IsZero()
}

func hasCatalog(o *assess.Operator) bool { return o.Catalog != nil }

// canBeSteered reports whether a hold could get an operator its next hop. None can if that needs a member installed before its turn.
func canBeSteered(n *namespace, mover *assess.Operator, obstacles []assess.Obstacle) bool {
	// OLM points a Subscription that has lost its CSV at no plan, so one with that hop alone could never be approved.
	if sub := mover.Subscription; sub != nil && mover.CSV == nil && sub.CurrentCSV != "" && sub.PlanName == "" {
		return false
	}
	return mover.Next != nil && !slices.ContainsFunc(obstacles, func(o assess.Obstacle) bool {
		m := n.Member(o.Package)
		return o.Subscribes && m != nil && !n.due(m) && mover.Next.Needs(&o.Release)
	})
}

// newcomer returns a member whose Subscription OLM is about to see for the first time. Its first
// install may rule out what the pending plan has, and could never be made once that has run.
func newcomer(n *namespace) *assess.Member {
	for _, m := range n.Members {
		sub := m.Subscription
		aboutToBeApplied := sub == nil && m.Manifest != nil && n.run.Permit(m).MayConfigure()
		unresolved := sub != nil && sub.CurrentCSV == "" && len(sub.Conditions) == 0
		if (aboutToBeApplied || unresolved) && m.CSV == nil && !n.run.Lasted(fmt.Sprint("newcomer/", m.Name(), "/", sub != nil), planGrace) {
			return m
		}
	}
	return nil
}

// contested looks for a sign that OLM's next pass will choose another hop than the pending plan has. If that came after
// the approval, the new CSV would be left unclaimed. OLM makes no pass while every Subscription waits for a plan.
func contested(n *namespace, movers []*assess.Operator, steerable bool) *Step {
	if len(n.Holds) > 0 || n.Subscriptions.AllAwaitPlans() {
		return nil
	}
	unread := slices.ContainsFunc(movers, func(o *assess.Operator) bool { return o.Subscription != nil && o.Catalog == nil })
	// The plan may have been made under a hold that has since been lifted.
	outranked := slices.ContainsFunc(movers, func(o *assess.Operator) bool {
		hops := o.Hops()
		return len(hops) > 0 && !o.Edgeless() && hops[0].CSV != n.Pending.Bundle(o.Package).CSV
	})
	switch {
	case steerable && unread && (outranked || !n.run.Reader.Offline()):
		return &Step{State: PlanNeedsCatalog}
	case steerable && outranked:
		return steeringState(n, movers)
	}
	after := n.CSVs.After(n.Pending)
	for _, o := range movers {
		// An OLM that was woken long ago and has not planned again knows no better.
		if best := n.FreeHop(o, o.Hops(), after); best != nil && o.Channel.Prefers(o.Installed(), best.CSV, n.Pending.Bundle(o.Package).CSV) &&
			!n.run.Lasted("superseded/"+string(n.Pending.UID)+"/"+best.CSV, backlogDelay) {
			return &Step{State: PlanSuperseded, Hop: best}
		}
	}
	return nil
}

// preflightState judges a plan that holds only due hops.
func preflightState(n *namespace) *Step {
	reader := n.run.Reader.Fork()
	findings := n.inWaves(preflight.Plan(reader, n.Namespace.Namespace, n.Pending, n.run.Rollout.Spec.Waivers))
	// Without its catalog, a plan may be from before a channel switch.
	unmatched := slices.IndexFunc(n.Members, func(m *assess.Member) bool {
		return m.Subscription != nil && m.Catalog == nil && len(m.Spec.Channels) > 0 && n.InPlan(m) && !reader.Offline()
	})
	switch delay := n.run.dormancy.Delays(n.Name, n.Pending); {
	case reader.Pending():
		return &Step{State: PlanInPreflight}
	case unmatched >= 0:
		return &Step{State: PlanNeedsCatalog, Packages: []string{n.Members[unmatched].Package}}
	case delay != "":
		return &Step{State: PlanDelayed, Why: delay}
	case FirstError(findings) != nil:
		return &Step{State: PlanHeld, Preflight: findings}
	}
	return &Step{State: PlanApprovable, Preflight: findings, checked: reader.Preconditions()}
}

// approve approves the pending plan. It cannot be undone.
func approve(n *namespace, step *Step) {
	plan := n.Pending
	action := decision.Action{
		Reason: decision.Approved, Namespace: n.Name, Package: plan.Bundles[0].Package,
		Message:       fmt.Sprintf("approve plan %s: %s", plan.Name, plan.Contents()),
		Preconditions: slices.Concat(n.preconditions(), step.checked, n.Unpacked),
	}
	for _, m := range n.Members {
		if reason := n.run.expedited(m); reason != "" && n.InPlan(m) {
			action.Message += fmt.Sprintf(" (%s is expedited: %s)", m.Package, reason)
		}
	}
	// A warning ends with its plan's wait, which may be a moment, so the record of the approval keeps it.
	for _, f := range step.Preflight {
		if !n.run.Reader.Offline() {
			action.Message += fmt.Sprintf(". Warning %s: %s. Remedy: %s", f.Reason, f.Chain, f.Text)
		}
	}
	for _, hold := range n.Holds {
		action.Writes = append(action.Writes, hold.Anchor())
	}
	action.Prelude = len(action.Writes)
	action.Record(plan.Approve(n.run.Rollout.Name), receipts.Receipt{Message: action.Message, Plan: plan.UID, Changes: plannedChanges(n)})
	n.run.takeSlots(n.starting()...)
	n.run.Do(action)
}

// preflightEarly checks a plan that only has to wait its turn. People learn of a
// problem before the window, and the reads are already made when the turn comes.
func preflightEarly(n *namespace) (warnings []status.Finding) {
	r := n.run
	if r.earlyPreflights >= maxEarlyPreflights || n.Owner != "" || len(n.Obstacles(func(*assess.Member) bool { return true })) > 0 {
		return nil
	}
	r.earlyPreflights++
	for _, f := range preflight.Plan(r.Reader.Fork(), n.Namespace.Namespace, n.Pending, r.Rollout.Spec.Waivers) {
		if f.Reason != preflight.PredecessorNotHealthy && n.Stale(n.Pending) == "" {
			f.Severity = status.Warning
			warnings = append(warnings, f)
		}
	}
	return warnings
}

// inWaves gives each finding the wave that it holds up.
func (n *namespace) inWaves(findings []status.Finding) []status.Finding {
	for i := range findings {
		findings[i].Wave = n.WaveOf(findings[i].Package).Number()
	}
	return findings
}

// FirstError returns the finding that holds a plan, or nil.
func FirstError(findings []status.Finding) *status.Finding {
	if i := slices.IndexFunc(findings, func(f status.Finding) bool { return f.Severity == status.Error }); i >= 0 {
		return &findings[i]
	}
	return nil
}
