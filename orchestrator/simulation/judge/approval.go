package judge

import (
	"fmt"
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// Approves reports whether a change lets a plan run.
func Approves(before history.State, change *history.Change) bool {
	plan, _ := change.Object.(*v1alpha1.InstallPlan)
	if plan == nil || !plan.Spec.Approved || isReinstall(plan) {
		return false
	}
	old := history.Get[*v1alpha1.InstallPlan](before, plan.Namespace, plan.Name)
	return old == nil || !old.Spec.Approved
}

func (j *Judge) noteApproval(change *history.Change) {
	j.Approvals++
	for _, csv := range change.Object.(*v1alpha1.InstallPlan).Spec.ClusterServiceVersionNames {
		j.approved[history.Key{Resource: csvs, Namespace: change.Namespace, Name: csv}] = true
		if before := j.view(j.state, j.state.Catalog()).latest(Operator{change.Namespace, packageOf(csv)}); before != nil {
			j.onTrial[csv] = before.Name
		}
	}
}

func (v *view) againstApproval(plan *v1alpha1.InstallPlan) (found []objection) {
	r := v.owner(plan.Namespace)
	if r == nil {
		return unowned("a member there")
	}
	if why := v.staleness(plan); why != "" {
		found = append(found, objection{Stale, history.KeyOf(plan), why})
	}
	planned := plan.Spec.ClusterServiceVersionNames
	for _, csv := range planned {
		pkg, version := history.ParseCSVName(csv)
		o := Operator{plan.Namespace, pkg}
		found = append(found, r.noneDue(o, withEarlier(r.sponsors(o, planned), func(m *member) bool { return m.Operator != o || m.Version.compare(version) <= 0 }))...)
		if seen := r.memory.versions[o]; version.LT(seen) {
			found = append(found, objection{Downgrade, o.key(), fmt.Sprintf("it has %s, and %s was installed", csv, seen)})
		}
		if r.bars(csv) {
			found = append(found, objection{BadApproved, rolloutsKey, csv + " is a bad release"})
		}
		if r.passesParent(plan.Namespace, csv) {
			found = append(found, objection{Overshoot, o.key(), csv + " passes the version of its parent"})
		}
		// Only a catalog says what a release requires before OLM plans it.
		if m := r.cutOffBy(plan.Namespace, csv); m != nil && !r.judge.Hosted && r.catalog.Stale == nil {
			found = append(found, objection{Unreachable, m.key(), fmt.Sprintf("%s cannot reach %s after %s", m, m.Version, csv)})
		}
		if m := r.member(o); m != nil && r.isTooNewFor(m) {
			found = append(found, objection{Unreachable, o.key(), "the route of " + csv + " needs a later Kubernetes"})
		}
		switch m, sub := r.member(o), r.subscription(o); {
		case m == nil, m.earlier != nil && m.earlier.Version.compare(version) <= 0:
		case m.Version.compare(version) > 0:
			found = append(found, objection{Overshoot, o.key(), fmt.Sprintf("%s passes %s", csv, m.Version)})
		case sub != nil && sub.Spec.Channel == "" && len(m.Channels) > 0:
			found = append(found, objection{NotDue, o.key(), o.String() + " is in none of its channels"})
		case sub != nil && !r.mayReach(m, csv, m.path(sub.Spec.Channel)):
			found = append(found, objection{Unreachable, o.key(), fmt.Sprintf("nothing leads from %s to %s", csv, m.Version)})
		}
	}
	return slices.Concat(found, r.unlocked(plan), r.crowding(plan))
}

// sponsors returns the members for whose sake an operator may move: itself if it is one, and else those that need it.
func (r *rolloutView) sponsors(o Operator, planned []string) []*member {
	if m := r.member(o); m != nil {
		return []*member{m}
	}
	return slices.DeleteFunc(slices.Clone(r.members), func(m *member) bool {
		return m.Namespace != o.Namespace || !slices.Contains(r.dependencies(m, planned), o)
	})
}

// isTooNewFor reports whether a member's version takes it to a release that the cluster cannot run.
func (r *rolloutView) isTooNewFor(m *member) bool {
	return slices.ContainsFunc(r.catalog.Entries, func(e *history.Entry) bool {
		return e.TooNew && e.Package == m.Package && m.Version.compare(e.Version) <= 0
	})
}

// staleness says why a plan must not be approved, whoever's turn it is, or nothing.
func (v *view) staleness(plan *v1alpha1.InstallPlan) string {
	if plan.Status.Phase != v1alpha1.InstallPlanPhaseRequiresApproval {
		return "it did not ask for approval"
	}
	for _, other := range history.List[*v1alpha1.InstallPlan](v.state, plan.Namespace) {
		if other.Status.Phase != "" && other.Spec.Generation > plan.Spec.Generation {
			return other.Name + " superseded it"
		}
	}
	if !slices.ContainsFunc(history.List[*v1alpha1.Subscription](v.state, plan.Namespace), func(sub *v1alpha1.Subscription) bool {
		return sub.Status.InstallPlanRef != nil && sub.Status.InstallPlanRef.UID == plan.UID
	}) {
		return "no Subscription referred to it"
	}
	for _, csv := range plan.Spec.ClusterServiceVersionNames {
		sub := v.subscription(Operator{plan.Namespace, packageOf(csv)})
		subscribes := slices.ContainsFunc(plan.Status.Plan, func(step *v1alpha1.Step) bool {
			return step.Resolving == csv && step.Resource.Kind == v1alpha1.SubscriptionKind
		})
		if (sub == nil && !subscribes) || (sub != nil && sub.Status.CurrentCSV != csv) || slices.Contains(v.installed(plan.Namespace), csv) {
			return "no Subscription waited for " + csv
		}
	}
	for _, csv := range history.List[*v1alpha1.ClusterServiceVersion](v.state, plan.Namespace) {
		if slices.Contains(v.installed(plan.Namespace), csv.Spec.Replaces) {
			return csv.Name + " was still replacing its predecessor"
		}
	}
	return ""
}

// crowding holds a plan against maxConcurrent. A plan that holds too many and cannot be split may have its wave to itself.
func (r *rolloutView) crowding(plan *v1alpha1.InstallPlan) (found []objection) {
	for _, p := range r.Spec.Waves {
		starting, upgrading := 0, 0
		for _, m := range r.members {
			switch {
			case m.Wave == nil || *m.Wave != p.Wave || slices.ContainsFunc(r.Spec.Expedite, func(e expedite) bool { return e.Operator == m.Operator }):
			case r.owner(m.Namespace) != r:
			case r.isUpgrading(m):
				upgrading++
			case m.Namespace == plan.Namespace && slices.ContainsFunc(plan.Spec.ClusterServiceVersionNames, func(csv string) bool { return packageOf(csv) == m.Package }):
				starting++
			}
		}
		if p.MaxConcurrent > 0 && starting > 0 && starting+upgrading > p.MaxConcurrent && (upgrading > 0 || (r.steers() && r.isSplittable(plan))) {
			found = append(found, objection{TooManyAtOnce, rolloutsKey, fmt.Sprintf("it starts %d in wave %d, where %d are upgrading", starting, p.Wave, upgrading)})
		}
	}
	return found
}

// isSplittable reports whether steering could have left out all but one hop of a plan. It cannot
// if that would leave out a first install, what that needs, or one of two hops that each need something else to move.
func (v *view) isSplittable(plan *v1alpha1.InstallPlan) bool {
	bound := 0
	// A Subscription that is newer than the plan would be in any other.
	for _, sub := range history.List[*v1alpha1.Subscription](v.state, plan.Namespace) {
		if sub.Status.CurrentCSV == "" && len(v.csvs(Operator{plan.Namespace, sub.Spec.Package})) == 0 &&
			slices.ContainsFunc(v.state.Catalog().Hops(sub.Spec.Package, sub.Spec.Channel, ""), func(e *history.Entry) bool { return !v.isFree(plan.Namespace, e) }) {
			return false
		}
		// So would one that has lost its CSV since.
		lost := sub.Status.InstalledCSV != "" && len(v.csvs(Operator{plan.Namespace, sub.Spec.Package})) == 0
		if lost && !slices.Contains(plan.Spec.ClusterServiceVersionNames, sub.Status.CurrentCSV) {
			bound++
		}
	}
	for _, csv := range plan.Spec.ClusterServiceVersionNames {
		free := v.isFree(plan.Namespace, v.state.Catalog().Entry(csv))
		if len(v.csvs(Operator{plan.Namespace, packageOf(csv)})) == 0 {
			if !free {
				return false
			}
			bound++
		} else if !free {
			bound++
		}
	}
	return bound < 2
}

// isUpgrading reports whether a hop that the daemon approved for a member has yet to end.
func (r *rolloutView) isUpgrading(m *member) bool {
	var arriving []string
	if csvs := r.csvs(m.Operator); len(csvs) > 1 {
		arriving = append(arriving, csvs[len(csvs)-1].Name)
	}
	for _, plan := range history.List[*v1alpha1.InstallPlan](r.state, m.Namespace) {
		if plan.Spec.Approved && plan.Status.Phase != v1alpha1.InstallPlanPhaseComplete {
			arriving = append(arriving, plan.Spec.ClusterServiceVersionNames...)
		}
	}
	return slices.ContainsFunc(arriving, func(csv string) bool {
		return packageOf(csv) == m.Package && r.judge.approved[history.Key{Resource: csvs, Namespace: m.Namespace, Name: csv}]
	})
}
