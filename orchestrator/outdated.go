package orchestrator

import (
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// planGrace is how long OLM gets to point Subscriptions at a new plan, or to make a better one, by itself.
const planGrace = 20 * time.Second

// replaceOutdatedPlans has OLM plan afresh where due work waits behind a plan that is out of date.
func (r *rollout) replaceOutdatedPlans(s *site) bool {
	due := s.dueOperators()
	if len(due) == 0 || s.Upgrading() {
		return false
	}
	plan, why, certain := s.outdatedPlan(due)
	if plan == nil {
		return r.improvePlan(s, due)
	}
	message := fmt.Sprintf("plan %s is out of date: %s", plan.Name, why)
	if !certain && !r.Lasted("outdated/"+string(plan.UID), planGrace+time.Duration(len(s.Subscriptions))*time.Second) {
		return s.plan != nil
	}
	action, ready := r.discard(s, "replace plan "+plan.Name+", since "+why)
	action.Attempt = decision.Attempt{Key: s.Name, Scope: r.circumstances(s)}
	if ready && r.Repair(v1alpha1.ReplacePlan, action) == decision.Exhausted {
		r.Report(status.Finding{
			Reason: diagnosis.OutdatedPlan, Severity: status.Error, Namespace: s.Name, Package: due[0].pkg, Wave: s.owners(due[0].pkg)[0].wave.number,
			Chain:  status.Chain(due[0].pkg+" has no plan that may be approved", message),
			Remedy: r.edit("let the repair ReplacePlan run, which first rules out the deadlock that deleting a plan can cause"),
		})
	}
	for _, o := range due {
		if m := s.byPackage[o.pkg]; m != nil && m.signal == wanted {
			m.message = message
		}
	}
	return true
}

// dueOperators returns the operators that have a hop to take and may take it now.
func (s *site) dueOperators() (due []*operator) {
	for _, m := range s.members {
		hasHop := m.next != nil || m.signal != met && m.passing == nil && s.plan.Bundle(m.pkg) != nil
		if m.mayGo() && m.sub != nil && (hasHop && !m.stopped || m.signal == unknown && m.unexplained != "") {
			due = append(due, &m.operator)
		}
	}
	for _, d := range s.dependencies {
		doubted := d.unexplained != "" && slices.ContainsFunc(d.parents, func(m *member) bool { return m.mayGo() && m.signal == unknown })
		if doubted || d.sub != nil && d.awaited() && (d.next != nil || s.offered(d.pkg) != nil) {
			due = append(due, &d.operator)
		}
	}
	return due
}

// outdatedPlan returns a plan that can never be approved and is in the way. Unless it is certain, OLM may only be mid-step.
func (s *site) outdatedPlan(due []*operator) (plan *olm.Plan, why string, certain bool) {
	if s.notOffered != "" {
		return s.plan, s.notOffered, !slices.ContainsFunc(due, (*operator).unpublished)
	}
	if s.plan != nil {
		if why := s.Stale(s.plan); why != "" {
			return s.plan, why, false
		}
	}
	for _, old := range s.Awaited() {
		if old != s.plan && slices.ContainsFunc(due, func(o *operator) bool { return o.sub.Awaits(old) && s.plan.Bundle(o.pkg) == nil }) {
			return old, s.Stale(old), s.plan == nil
		}
	}
	return nil, "", false
}

// unpublished reports whether OLM offers a CSV that the catalog has in no channel. It may be our read that is out of date.
func (o *operator) unpublished() bool {
	return o.unexplained != "" && !o.catalog.Has(o.pkg, o.sub.CurrentCSV)
}

// improvePlan replaces a plan that is valid but was made before its catalog or a follower's
// channel changed. It tries once: if OLM makes the same plan again, that is its best.
func (r *rollout) improvePlan(s *site, due []*operator) bool {
	attempt := decision.Attempt{Key: s.Name, Scope: r.circumstances(s)}
	if s.plan == nil || len(s.Holds) > 0 || !r.Rollout.Spec.Repairs.Enabled(v1alpha1.ReplacePlan) || r.Repaired(v1alpha1.ReplacePlan, attempt) {
		return false
	}
	why := s.improvement(due)
	if why == "" {
		return false
	}
	s.tell(wanted, fmt.Sprintf("plan %s is out of date: %s", s.plan.Name, why))
	// OLM plans again unaided, unless every Subscription waits for a plan.
	if s.AllAwaitPlans() || r.Lasted("outdated/"+string(s.plan.UID), planGrace) {
		if action, ready := r.discard(s, "replace plan "+s.plan.Name+", since "+why); ready {
			action.Attempt = attempt
			r.Repair(v1alpha1.ReplacePlan, action)
		}
	}
	return true
}

// improvement says what OLM would plan differently now, or nothing.
func (s *site) improvement(due []*operator) string {
	after := s.After(s.plan)
	for _, m := range s.members {
		if m.mayGo() && m.inPlan() {
			for _, follower := range m.followers() {
				if hop := follower.freeHop(after); hop != nil && s.plan.Bundle(follower.pkg) == nil && s.byPackage[follower.pkg] == nil {
					return fmt.Sprintf("it lacks the follower's hop to %s", hop)
				}
			}
		}
	}
	for _, o := range due {
		planned, best := s.plan.Bundle(o.pkg), o.freeHop(after)
		if planned == nil || best == nil || best.CSV == planned.CSV {
			continue
		}
		if m := s.byPackage[o.pkg]; o.channel.Prefers(best.CSV, planned.CSV) && (m == nil || m.leadsOn(best)) {
			return fmt.Sprintf("the catalog now leads straight to %s", best)
		}
	}
	for _, b := range s.plan.Bundles {
		if b.Subscribes && s.owners(b.Package) == nil && !slices.ContainsFunc(after, func(r *olm.Release) bool { return r.Needs(&b.Release) }) {
			return fmt.Sprintf("nothing needs %s", b)
		}
	}
	return ""
}

// discard returns the action that deletes a site's unapproved plans, unless it is too soon for that.
func (r *rollout) discard(s *site, message string) (decision.Action, bool) {
	plans := s.Awaited()
	if s.plan != nil && !slices.Contains(plans, s.plan) {
		plans = append(plans, s.plan)
	}
	writes, ready := s.Discard(plans...)
	for _, sub := range s.Subscriptions {
		if o := s.operator(sub.Package); o != nil && o.unpublished() && sub.CurrentCSV != sub.InstalledCSV {
			writes = slices.Insert(writes, 0, sub.MarkReplanning(r.Now))
		}
	}
	return decision.Action{Namespace: s.Name, Message: message, Writes: writes, Preconditions: r.Reader.Progress(s.Namespace)}, ready
}

// circumstances changes whenever OLM might resolve a site differently.
func (r *rollout) circumstances(s *site) string {
	var parts []string
	for _, sub := range s.Subscriptions {
		parts = append(parts, string(sub.UID), sub.Channel, sub.StartingCSV, sub.Catalog.String())
		if catalog := r.Reader.Catalog(sub.Catalog).Catalog; catalog != nil {
			parts = append(parts, catalog.Digest)
		}
	}
	for _, csv := range s.CSVs {
		parts = append(parts, csv.Name)
	}
	return decision.Fingerprint(parts)
}
