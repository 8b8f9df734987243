package orchestrator

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// takeControl sets members' Subscriptions to Manual, whatever their wave, so that OLM waits for olmwave.
func (r *rollout) takeControl(s *site) (acted bool) {
	for _, m := range s.members {
		if m.sub == nil || m.sub.Manual || s.foreign {
			continue
		}
		verdict := r.Correct(decision.Action{
			Reason: "SetManual", Namespace: s.Name, Package: m.pkg,
			Message: fmt.Sprintf("set Subscription %s to Manual approval", m.sub.Name),
			Writes:  []olm.Write{m.sub.SetManual()},
			// It races OLM's first plan, so nothing may come before it.
			Urgent: true, Lane: "manual/" + s.Name,
			Attempt: decision.Attempt{Key: "manual/" + s.Name + "/" + m.pkg, Scope: string(m.sub.UID)},
		}, status.Error)
		acted = acted || verdict == decision.Go && r.Enforcing()
	}
	return acted
}

// keepPlansManual tells the admission policy where to refuse Automatic plans, which closes the gap before takeControl.
func (r *rollout) keepPlansManual() {
	decision.ManualNamespaces.Sync(r.Pass, r.Reader.Fork(), func(current map[string]string) map[string]string {
		namespaces := map[string]string{}
		if r.unplaced.reader.Pending() || len(r.sources.Faults) > 0 {
			maps.Copy(namespaces, current)
		}
		for _, s := range r.sites {
			if !s.foreign {
				namespaces[s.Name] = "Manual"
			}
		}
		return namespaces
	})
}

// obstacle is a hop in the pending plan that may not be taken now.
type obstacle struct {
	*olm.Bundle
	// owner is the member that it is, or the earliest that needs it. A bystander has none.
	owner *member
	// goesBack is set for a dependency's hop below a version that was seen installed.
	goesBack bool
}

// passes reports whether the hop goes past its member's target, or does not lead there.
func (o obstacle) passes() bool {
	return o.owner != nil && o.owner.passing == o.Bundle
}

// obstacles returns the hops of the pending plan that keep it from being approved for the due members.
func (s *site) obstacles(due func(*member) bool) (found []obstacle) {
	for _, b := range s.plan.Bundles {
		o, owners := obstacle{Bundle: b}, s.owners(b.Package)
		if len(owners) > 0 {
			o.owner = owners[0]
		}
		if d := s.dependency(b.Package); d != nil {
			o.goesBack = d.goesBack(&b.Release)
		}
		if o.passes() || o.goesBack || !slices.ContainsFunc(owners, func(m *member) bool { return due(m) && !m.stopped }) {
			found = append(found, o)
		}
	}
	return found
}

// movers returns the operators that are due to move, and that the pending plan has a hop for, allowed or not.
func (s *site) movers() (movers []*operator) {
	for _, m := range s.members {
		if m.mayGo() && !m.stopped && s.offered(m.pkg) != nil && (m.next != nil || m.signal == wanted && m.switchTo == "" && m.catalog == nil) {
			movers = append(movers, &m.operator)
		}
	}
	for _, d := range s.dependencies {
		if s.offered(d.pkg) != nil && d.awaited() {
			movers = append(movers, &d.operator)
		}
	}
	return movers
}

// awaited reports whether a member that may go cannot be compliant before the dependency has moved.
func (d *dependency) awaited() bool {
	return slices.ContainsFunc(d.parents, func(m *member) bool {
		return m.mayGo() && !m.stopped && (m.signal == settling || m.signal == wanted && d.next != nil)
	})
}

// answerPlan approves, steers or refuses the pending plan, if it has anything that is due.
func (r *rollout) answerPlan(s *site) bool {
	if r.reportWaveConflicts(s) || s.plan == nil || s.notOffered != "" {
		return false
	}
	if s.Stale(s.plan) != "" {
		r.rehearse(s) // most likely OLM has yet to point the Subscriptions at it
		return false
	}
	obstacles, movers := s.obstacles((*member).mayGo), s.movers()
	switch {
	case len(obstacles) > 0 && len(movers) == 0:
		r.rehearse(s)
		return false
	case s.Upgrading():
		s.tell(wanted, "another upgrade in its namespace is under way")
		return true
	case len(obstacles) == 0 && r.needsHoldToLand(s):
		if slices.ContainsFunc(movers, func(o *operator) bool { return o.sub != nil && o.catalog == nil }) {
			s.tell(wanted, "plan "+s.plan.Name+" may need steering, and its catalog cannot be read")
		} else {
			r.steer(s, movers)
		}
	case len(obstacles) == 0 && r.aboutToBeSuperseded(s):
	case len(obstacles) == 0:
		r.approve(s)
	case r.mayRemove(s, obstacles):
		r.steer(s, movers)
	default:
		r.refuse(s, obstacles, movers)
	}
	return true
}

// aboutToBeSuperseded reports whether OLM's next pass will choose another hop than the pending plan has. If that
// came after the approval, the new CSV would be left unclaimed. OLM makes no pass while every Subscription waits for a plan.
func (r *rollout) aboutToBeSuperseded(s *site) bool {
	if len(s.Holds) > 0 || s.AllAwaitPlans() {
		return false
	}
	after := s.After(s.plan)
	for _, o := range s.movers() {
		planned, best := s.plan.Bundle(o.pkg), o.freeHop(after)
		if best == nil || !o.channel.Prefers(best.CSV, planned.CSV) {
			continue
		}
		// An OLM that has been woken and has not planned again knows no better.
		if r.Lasted("superseded/"+string(s.plan.UID)+"/"+best.CSV, backlogDelay) {
			continue
		}
		s.tell(wanted, fmt.Sprintf("OLM is about to replace plan %s, since the catalog now leads straight to %s", s.plan.Name, best))
		r.wake(s, true)
		return true
	}
	return false
}

// tell sets what the members that may go and that wait for the pending plan are doing.
func (s *site) tell(signal signal, message string) {
	for _, m := range s.members {
		if m.mayGo() && (m.signal == wanted && s.offered(m.pkg) != nil || m.signal == settling && m.inPlan()) {
			m.set(signal, message)
		}
	}
}

// approve approves a plan that holds only due hops, unless preflight or a read that is under way holds it.
func (r *rollout) approve(s *site) {
	reader := r.Reader.Fork()
	findings := preflight.Plan(reader, s.Namespace, s.plan, r.Rollout.Spec.Waivers)
	if reader.Pending() {
		s.tell(wanted, "checking plan "+s.plan.Name)
		return
	}
	if why := cmp.Or(s.unverifiable(), r.dormancy.Delays(s.Name, s.plan)); why != "" {
		s.tell(wanted, why)
		return
	}
	if fault := r.applyPreflight(s, findings); fault != nil {
		r.abandonHold(s, fault)
		return
	}
	action := decision.Action{
		Reason: decision.Approved, Namespace: s.Name, Package: s.plan.Bundles[0].Package,
		Message:       fmt.Sprintf("approve plan %s: %s%s", s.plan.Name, s.plan.Contents(), s.expedition()),
		Preconditions: append(r.siteConfirmation(s), reader.Preconditions()...),
	}
	// A warning ends with its plan's wait, which may be a moment, so the record of the approval keeps it.
	for _, f := range findings {
		if !reader.Offline() {
			action.Message += fmt.Sprintf(". Warning %s: %s. Remedy: %s", f.Reason, f.Chain, f.Remedy)
		}
	}
	for _, hold := range s.Holds {
		action.Writes = append(action.Writes, hold.Anchor())
	}
	action.Writes = append(action.Writes, s.plan.Approve(r.Rollout.Name))
	r.occupy(s)
	if r.Do(action); r.Enforcing() {
		s.tell(wanted, "approving plan "+s.plan.Name)
	} else {
		s.tell(held, "Enforce would approve plan "+s.plan.Name)
	}
}

// unverifiable says why the pending plan cannot be matched against a channel path, or nothing.
func (s *site) unverifiable() string {
	for _, m := range s.members {
		if m.sub != nil && m.catalog == nil && len(m.spec.Channels) > 0 && m.inPlan() && !m.wave.reader.Offline() {
			return fmt.Sprintf("plan %s cannot be matched to the new channels while catalog %s cannot be read", s.plan.Name, m.sub.Catalog)
		}
	}
	return ""
}

// expedition says, for the record, why hops of the pending plan go ahead of their turn.
func (s *site) expedition() string {
	var reasons []string
	for _, m := range s.members {
		if m.expedited != "" && m.wave.wait != "" && m.inPlan() {
			reasons = append(reasons, fmt.Sprintf(" (%s is expedited: %s)", m.pkg, m.expedited))
		}
	}
	return strings.Join(reasons, "")
}

// reportForeignApproval notes a running plan that holds a member and that olmwave would not have approved.
func (r *rollout) reportForeignApproval(s *site) {
	plan := s.RunningPlan()
	if !r.Enforcing() || s.foreign {
		return
	}
	for _, m := range s.members {
		clock := "foreign/" + s.Name + "/" + m.pkg
		if foreign := plan.Bundle(m.pkg) != nil && !plan.Ours; foreign || r.Running(clock) && (m.signal == installing || m.signal == unready) {
			r.Report(status.Finding{
				Reason: ApprovedElsewhere, Severity: status.Warning, Namespace: s.Name, Package: m.pkg, Wave: m.wave.number, Since: r.Since(clock),
				Chain:  status.Chain(m.pkg+" is being upgraded outside the rollout's order and checks", "its plan was approved by someone else, or made while approval was Automatic"),
				Remedy: "nothing; olmwave follows the upgrade",
			})
		}
	}
}
