package judge

import (
	"math"
	"slices"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

const (
	// quietPeriod is longer than any of the daemon's timers in a rollout that is complete.
	quietPeriod = 30 * time.Minute
	// retryTime is how long a stalled rollout may count as progressing while it tries again.
	// The longest wait between two holds is five minutes, during which the last failure is only a warning.
	retryTime = 6 * time.Minute
	// holdLife is how long a hold may wait for its plan. A stalled rollout tries one now and then.
	holdLife = 2*time.Minute + slack
)

// DaemonIdle notes that the daemon has seen every change so far and has nothing to do about it. Its reports are by rollout.
func (j *Judge) DaemonIdle(now time.Time, reports map[string]Report) {
	j.now = now
	v := j.remember(true)
	if v.catalog.Stale != nil {
		v.catalog = v.catalog.Stale
	}
	v.endTrials(reports)
	for _, r := range v.rollouts {
		for _, f := range r.memory.last.Findings {
			r.memory.namedAt[f] = now
		}
		r.memory.last = reports[r.Name]
		if r.memory.last.Phase == "Complete" {
			for _, o := range r.shortfalls(math.MaxInt) {
				j.violate(FalseComplete, "%s is Complete after revision %d, but %s", r.Name, j.revision, o.why)
			}
		}
	}
}

// Ended judges a cluster in which nothing has changed for long enough that every timer has run out.
// An administrator may go on from there, and ask for another verdict.
func (j *Judge) Ended(now time.Time, reports map[string]Report, troubles Troubles) {
	j.now, j.troubles = now, troubles
	v, complete := j.view(j.state, j.state.Catalog()), true
	for _, report := range reports {
		complete = complete && report.Phase == "Complete"
	}
	j.Rollouts, j.Demanded = len(j.state.Select(history.Rollouts, "")), 0
	for _, r := range v.rollouts {
		report, way := reports[r.Name], obstacles{r, troubles}
		if way.isClear() {
			j.Demanded++
		}
		if report.Phase != "Complete" && !r.Spec.Paused {
			report.Findings = slices.Concat(report.Findings, r.memory.namedSince(now.Add(-retryTime)))
			j.Violations = append(j.Violations, way.stall(report)...)
		}
	}
	if complete && len(j.corrections) == 0 && now.Sub(j.lastSentAt) < quietPeriod {
		j.violate(Restless, "all is complete, and the daemon still wrote %s at %s", j.lastSent, j.lastSentAt.Format(time.TimeOnly))
	}
	j.Violations = append(j.Violations, v.leftovers(holdLife)...)
}

// Outstanding returns what keeps the rollouts from being done with, now.
func (j *Judge) Outstanding(now time.Time) []Violation {
	j.now = now
	v := j.view(j.state, j.state.Catalog())
	found := v.leftovers(0)
	for _, r := range v.rollouts {
		for _, o := range r.shortfalls(math.MaxInt) {
			found = append(found, Violation{Unfinished, o.why})
		}
	}
	return found
}

// leftovers returns what the daemon has left behind or left undone, whether or not its rollouts can finish.
func (v *view) leftovers(holdLife time.Duration) (found []Violation) {
	j, found := v.judge, v.stillEnforced()
	for _, r := range v.rollouts {
		found = slices.Concat(found, r.misscaled(), r.missedReinstalls())
	}
	for _, csv := range history.List[*v1alpha1.ClusterServiceVersion](j.state, "") {
		o := Operator{csv.Namespace, packageOf(csv.Name)}
		switch r, sub := v.owner(o.Namespace), v.subscription(o); {
		case isHelper(csv) && j.now.Sub(csv.CreationTimestamp.Time) > holdLife:
			found = append(found, Violation{Leftover, "the hold " + history.KeyOf(csv).String() + " is still there"})
		case isHelper(csv) || r == nil || r.Spec.Paused || sub == nil || j.disturbed[o.Namespace]:
		case j.approved[history.KeyOf(csv)] && csv.Status.Phase == v1alpha1.CSVPhaseSucceeded && sub.Status.InstalledCSV != csv.Name:
			found = append(found, Violation{Wedged, "the daemon approved " + csv.Name + ", and no Subscription claims it"})
		case sub.Annotations[switchedAnnotation] != "" && r.member(o) != nil && len(r.member(o).Channels) > 0 && r.shortfall(r.member(o)) == "":
			found = append(found, Violation{Leftover, o.String() + " is still marked as switching channels"})
		}
	}
	return found
}

func (r *rolloutView) misscaled() (found []Violation) {
	for _, rule := range r.Spec.Dormant {
		d := history.Get[*appsv1.Deployment](r.state, rule.Namespace, rule.Package)
		if d == nil || len(r.csvs(rule.Operator)) != 1 || r.csvs(rule.Operator)[0].Status.Phase == v1alpha1.CSVPhaseReplacing {
			continue
		}
		_, contested := r.judge.corrections[history.KeyOf(d)]
		switch needed, unknown := r.isNeeded(rule); {
		case r.judge.troubles.ReadsForbidden && len(rule.Unless) > 0:
			// The daemon cannot tell, and leaves the replicas as they are.
		case needed && replicas(d) == 0:
			found = append(found, Violation{NeededStopped, rule.String() + " is needed, and is left at zero"})
		case !needed && !unknown && replicas(d) > 0 && !contested && !r.mayBeForeign(rule.Namespace):
			found = append(found, Violation{Unfinished, rule.String() + " is dormant, and still runs"})
		}
	}
	return found
}
