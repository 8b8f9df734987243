package act

import (
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// planGrace is how long OLM gets to point Subscriptions at a new plan, or to make a better one, by itself.
const planGrace = 20 * time.Second

// outdatedPlan finds due work that waits behind a plan which is out of date.
func outdatedPlan(n *namespace) *Step {
	n.run.ExpireRepair(v1alpha1.ReplacePlan, replaceAttempt(n))
	waiting := n.inNeedOfAPlan()
	if len(waiting) == 0 || n.Upgrading() {
		return nil
	}
	plan, why, certain := unapprovable(n, waiting)
	switch {
	case plan == nil:
		return improvablePlan(n, waiting)
	case certain || n.run.Lasted("outdated/"+string(plan.UID), planGrace+time.Duration(len(n.Subscriptions))*time.Second):
		return &Step{State: PlanOutdated, Plan: plan, Why: why, Packages: packages(waiting)}
	}
	return &Step{State: PlanUnsettled}
}

// unapprovable returns a plan that can never be approved and is in the way. Unless it is certain, OLM may only be mid-step.
func unapprovable(n *namespace, waiting []*assess.Operator) (plan *olm.Plan, why string, certain bool) {
	if n.NotOffered != "" {
		return n.Pending, n.NotOffered, !slices.ContainsFunc(waiting, (*assess.Operator).Unpublished)
	}
	if n.Pending != nil && n.Stale(n.Pending) != "" {
		return n.Pending, n.Stale(n.Pending), false
	}
	for _, old := range n.Awaited() {
		leftOut := func(o *assess.Operator) bool { return o.Subscription.Awaits(old) && n.Pending.Bundle(o.Package) == nil }
		if old != n.Pending && slices.ContainsFunc(waiting, leftOut) {
			return old, n.Stale(old), n.Pending == nil
		}
	}
	return nil, "", false
}

// improvablePlan finds a plan that is valid but was made before its catalog or a follower's
// channel changed. It is replaced once: if OLM makes the same plan again, that is its best.
func improvablePlan(n *namespace, waiting []*assess.Operator) *Step {
	r := n.run
	if n.Pending == nil || len(n.Holds) > 0 || !r.Rollout.Spec.Repairs.Enabled(v1alpha1.ReplacePlan) || r.Repaired(v1alpha1.ReplacePlan, replaceAttempt(n)) {
		return nil
	}
	if why := improvement(n, waiting); why != "" {
		return &Step{State: PlanImprovable, Plan: n.Pending, Why: why}
	}
	return nil
}

// improvement says what OLM would plan differently now, or nothing.
func improvement(n *namespace, waiting []*assess.Operator) string {
	after := n.CSVs.After(n.Pending)
	for _, m := range n.Members {
		if !n.due(m) || !n.InPlan(m) {
			continue
		}
		for _, follower := range n.Followers(m) {
			if hop := n.FreeHop(follower, follower.AllowedHops(), after); hop != nil && n.Pending.Bundle(follower.Package) == nil && n.Member(follower.Package) == nil {
				return fmt.Sprintf("it lacks the follower's upgrade to %s", hop)
			}
		}
	}
	for _, o := range waiting {
		planned, best := n.Pending.Bundle(o.Package), n.FreeHop(o, o.Hops(), after)
		if planned != nil && best != nil && o.Channel.Prefers(o.Installed(), best.CSV, planned.CSV) && n.MayTake(best) {
			return fmt.Sprintf("the catalog now leads straight to %s", best)
		}
	}
	for _, b := range n.Pending.Bundles {
		if b.Subscribes && n.Operator(b.Package) == nil && !slices.ContainsFunc(after, func(r *olm.Release) bool { return r.Needs(&b.Release) }) {
			return fmt.Sprintf("nothing needs %s", b)
		}
	}
	return ""
}

// improvePlan gives OLM time to plan again unaided, which it does unless every Subscription waits for a plan.
func improvePlan(n *namespace, step *Step) {
	if n.Subscriptions.AllAwaitPlans() || n.run.Lasted("outdated/"+string(step.Plan.UID), planGrace) {
		replacePlan(n, step)
	}
}

// replacePlan deletes the namespace's unapproved plans, unless it is too soon for that.
func replacePlan(n *namespace, step *Step) decision.Verdict {
	plans := n.Awaited()
	if n.Pending != nil && !slices.Contains(plans, n.Pending) {
		plans = append(plans, n.Pending)
	}
	writes, ready := n.Subscriptions.Discard(plans...)
	if !ready {
		return decision.Wait
	}
	for _, sub := range n.Subscriptions {
		if o := n.Operator(sub.Package); o != nil && o.Unpublished() && sub.CurrentCSV != sub.InstalledCSV {
			writes = slices.Insert(writes, 0, sub.MarkReplanning(n.run.Now))
		}
	}
	return n.run.Repair(v1alpha1.ReplacePlan, decision.Action{
		Namespace: n.Name, Message: "replace plan " + step.Plan.Name + ", since " + step.Why,
		Writes: writes, Preconditions: n.progress(), Attempt: replaceAttempt(n),
	})
}

func replaceAttempt(n *namespace) decision.Attempt {
	return decision.Attempt{Key: n.Name, Scope: decision.Fingerprint(n.run.Rollout.Generation, n.circumstances())}
}
