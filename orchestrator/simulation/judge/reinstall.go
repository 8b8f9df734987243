package judge

import (
	"fmt"
	"slices"
	"time"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

const (
	reinstallAnnotation = "olmwave.io/reinstall"
	// shortestOutage is the least that a release has to be down for, before it counts as failed.
	shortestOutage = 45*time.Second - slack
)

// wayBack is what the judge remembers about going back. CSVs go by their names.
type wayBack struct {
	// onTrial holds the CSV that ran before each one that the daemon approved, until that one's wave has finished.
	onTrial map[string]string
	// rolledBack holds the CSVs that failed their trial, and abandoned all that a reinstall has left.
	rolledBack map[string]bool
	abandoned  map[types.UID]bool
	// overtook holds the CSVs that succeeded just as they were to be left, and so were never rolled back.
	overtook map[types.UID]bool
	// proven holds the CSVs whose wave the daemon may have seen finished.
	proven map[string]bool
	// erredAt holds, by namespace, when its pods last counted errors.
	erredAt map[string]time.Time
}

func newWayBack() wayBack {
	return wayBack{
		onTrial: map[string]string{}, rolledBack: map[string]bool{}, proven: map[string]bool{}, erredAt: map[string]time.Time{},
		abandoned: map[types.UID]bool{}, overtook: map[types.UID]bool{},
	}
}

func isReinstall(plan *v1alpha1.InstallPlan) bool { return plan.Annotations[reinstallAnnotation] != "" }

// startsReinstall reports whether a change has OLM run a plan that its resolver did not make.
func startsReinstall(before history.State, change *history.Change) bool {
	plan, _ := change.Object.(*v1alpha1.InstallPlan)
	if plan == nil || plan.Status.Phase != v1alpha1.InstallPlanPhaseInstalling {
		return false
	}
	old := history.Get[*v1alpha1.InstallPlan](before, plan.Namespace, plan.Name)
	return old == nil || old.Status.Phase != plan.Status.Phase
}

// latest returns an operator's CSV of the highest version that no reinstall is leaving, or nil.
func (v *view) latest(o Operator) (latest *v1alpha1.ClusterServiceVersion) {
	for _, csv := range v.csvs(o) {
		if !v.judge.abandoned[csv.UID] && (latest == nil || csv.Spec.Version.GT(latest.Spec.Version.Version)) {
			latest = csv
		}
	}
	return latest
}

// consents reports whether a member's entry names the version that it has as one that may be left.
func (r *rolloutView) consents(m *member) bool {
	left := r.latest(m.Operator)
	return m.ReinstallFrom != "" && left != nil && m.ReinstallFrom.compare(left.Spec.Version.Version) == 0
}

// rollsBack reports whether there is a member, and its wave goes back when it fails.
func (r *rolloutView) rollsBack(m *member) bool {
	return m != nil && m.Wave != nil && slices.ContainsFunc(r.Spec.Waves, func(p pace) bool { return p.Wave == *m.Wave && p.OnFailure == "Rollback" })
}

// fallback returns the CSV that a member is to go back to by itself, since its upgrade has failed, or nothing.
func (r *rolloutView) fallback(m *member) string {
	csv := r.latest(m.Operator)
	if csv == nil || !r.rollsBack(m) || r.judge.rolledBack[csv.Name] {
		return ""
	}
	isDown := csv.Status.Phase != v1alpha1.CSVPhaseSucceeded && r.judge.now.Sub(csv.CreationTimestamp.Time) >= shortestOutage
	if !isDown && !r.failsQuery(*m.Wave) {
		return ""
	}
	return r.judge.onTrial[csv.Name]
}

func (v *view) againstReinstall(plan *v1alpha1.InstallPlan) (found []objection) {
	csv := plan.Spec.ClusterServiceVersionNames[0]
	pkg, version := history.ParseCSVName(csv)
	o, r := Operator{plan.Namespace, pkg}, v.owner(plan.Namespace)
	if r == nil || r.member(o) == nil {
		return unowned("that member")
	}
	switch m := r.member(o); {
	case r.fallback(m) == csv && r.Spec.Paused:
		found = append(found, objection{NotDue, rolloutsKey, "the rollout is paused"})
	case r.fallback(m) == csv:
	case r.consents(m) && m.Version.compare(version) == 0:
		found = r.noneDue(o, []*member{m})
	default:
		found = append(found, objection{Downgrade, o.key(), "no failure and no reinstallFrom calls for " + csv})
	}
	if r.bars(csv) {
		found = append(found, objection{BadApproved, rolloutsKey, csv + " is a bad release"})
	}
	if !v.fitsIn(o.Namespace, v.state.Catalog().Entry(csv)) {
		found = append(found, objection{Lost, o.key(), csv + " breaks a requirement"})
	}
	return append(found, r.unlocked(plan)...)
}

// fitsIn reports whether a release suits what each of its neighbours is to have.
func (v *view) fitsIn(namespace string, e *history.Entry) bool {
	suits := func(needs []history.Requirement, pkg string, version semver.Version) bool {
		return !slices.ContainsFunc(needs, func(q history.Requirement) bool { return q.Package == pkg && !q.Range.Includes(version) })
	}
	for _, sub := range history.List[*v1alpha1.Subscription](v.state, namespace) {
		other := v.latest(Operator{namespace, sub.Spec.Package})
		if other == nil || sub.Spec.Package == e.Package {
			continue
		}
		if !suits(e.Requires, sub.Spec.Package, other.Spec.Version.Version) || !suits(v.requirements(other.Name), e.Package, e.Version) {
			return false
		}
	}
	return true
}

// noteReinstall goes by the states of the live check for what the daemon's reason was.
func (j *Judge) noteReinstall(change *history.Change, checked []history.State) {
	csv := change.Object.(*v1alpha1.InstallPlan).Spec.ClusterServiceVersionNames[0]
	pkg, version := history.ParseCSVName(csv)
	o := Operator{change.Namespace, pkg}
	for _, state := range checked {
		if r := j.view(state, state.Catalog()).owner(o.Namespace); r != nil && r.member(o) != nil && r.fallback(r.member(o)) == csv && !r.wantsBack(r.member(o)) {
			j.rolledBack[r.latest(o).Name] = true
		}
	}
	for _, left := range j.view(j.state, j.state.Catalog()).csvs(o) {
		j.abandoned[left.UID] = left.Name != csv
	}
	delete(j.onTrial, csv)
	for _, m := range j.rollouts {
		m.versions[o] = version
	}
}

// noteRollbackByHand bars the releases that an administrator goes back from. The Subscription names one whose CSV is gone.
func (j *Judge) noteRollbackByHand(change *history.Change) {
	pkg, version := history.ParseCSVName(change.Object.(*v1alpha1.InstallPlan).Spec.ClusterServiceVersionNames[0])
	v, o := j.view(j.state, j.state.Catalog()), Operator{change.Namespace, pkg}
	status := v.subscription(o).Status
	left := []string{status.InstalledCSV}
	if j.deleted[history.Key{Resource: csvs, Namespace: o.Namespace, Name: status.CurrentCSV}] {
		left[0] = status.CurrentCSV
	}
	for _, csv := range v.csvs(o) {
		left = append(left, csv.Name)
	}
	for _, csv := range left {
		if _, had := history.ParseCSVName(csv); had.GT(version) {
			j.rolledBack[csv] = true
		}
	}
}

// wantsBack reports whether a member's entry consents to leave a version that is past its own.
func (r *rolloutView) wantsBack(m *member) bool {
	return r.consents(m) && m.Version.compare(r.latest(m.Operator).Spec.Version.Version) > 0
}

// endTrials goes by the reports. What fails after its wave has finished is not rolled back, and a wave can finish in Inform mode too.
func (v *view) endTrials(reports map[string]Report) {
	if len(v.judge.onTrial) == 0 {
		return
	}
	for _, r := range v.inEitherMode() {
		report := reports[r.Name]
		for _, m := range r.members {
			finished := report.Phase == "Complete" || (m.Wave != nil && report.CurrentWave != nil && *report.CurrentWave > *m.Wave)
			if csv := r.latest(m.Operator); finished && csv != nil {
				delete(v.judge.onTrial, csv.Name)
			}
		}
	}
}

// noteProof looks at the waves of the CSVs on trial, just before a CSV or a rollout changes.
func (j *Judge) noteProof(change *history.Change) {
	if len(j.onTrial) == 0 || (change.Resource != history.Rollouts && j.onTrial[change.Name] == "") {
		return
	}
	for _, r := range j.view(j.state, j.state.Catalog()).inEitherMode() {
		for _, m := range r.members {
			csv := r.latest(m.Operator)
			if csv != nil && j.onTrial[csv.Name] != "" && r.rollsBack(m) && len(r.shortfalls(*m.Wave+1)) == 0 {
				j.proven[csv.Name] = true
			}
		}
	}
}

// noteOvertaken is for an upgrade that finishes after all, before a reinstall has turned it round. OLM then deletes the release that was to stay.
func (v *view) noteOvertaken() {
	if len(v.judge.abandoned) == 0 {
		return
	}
	for _, csv := range history.List[*v1alpha1.ClusterServiceVersion](v.state, "") {
		isAlone := v.judge.abandoned[csv.UID] && len(v.csvs(Operator{csv.Namespace, packageOf(csv.Name)})) == 1
		// A plan that still runs may create the other release afresh.
		if isAlone && !slices.ContainsFunc(history.List[*v1alpha1.InstallPlan](v.state, csv.Namespace), isRunning) {
			delete(v.judge.abandoned, csv.UID)
			v.judge.overtook[csv.UID] = true
		}
	}
}

func isRunning(plan *v1alpha1.InstallPlan) bool {
	return plan.Status.Phase == v1alpha1.InstallPlanPhaseInstalling
}

// isTakenOver reports whether an object is a CSV that a reinstall has left, for one that has succeeded.
func (j *Judge) isTakenOver(object metav1.Object) bool {
	if !j.abandoned[object.GetUID()] {
		return false
	}
	heir := j.view(j.state, j.state.Catalog()).latest(Operator{object.GetNamespace(), packageOf(object.GetName())})
	return heir != nil && heir.Status.Phase == v1alpha1.CSVPhaseSucceeded
}

// rolledBackFrom returns a release within a member's version that it was rolled back from, and is still below, or nothing.
func (r *rolloutView) rolledBackFrom(m *member) string {
	installed := r.latest(m.Operator)
	for _, e := range r.catalog.Entries {
		if r.judge.rolledBack[e.CSV()] && e.Package == m.Package && installed != nil && e.Version.GT(installed.Spec.Version.Version) && m.Version.compare(e.Version) <= 0 {
			return e.CSV()
		}
	}
	return ""
}

// dueReinstall returns the release that a member has to go back to, or nil.
func (r *rolloutView) dueReinstall(m *member) *history.Entry {
	if csv := r.fallback(m); csv != "" && !r.wantsBack(m) {
		return r.catalog.Entry(csv)
	}
	if m.Wave == nil || !r.wantsBack(m) || len(r.notDue(*m.Wave, false)) > 0 {
		return nil
	}
	return find(r.catalog.Hops(m.Package, "", ""), func(e *history.Entry) bool { return m.Version.compare(e.Version) == 0 })
}

// refusals says why the daemon may not go to a release.
func (r *rolloutView) refusals(o Operator, to *history.Entry) (reasons []reason) {
	if !r.fitsIn(o.Namespace, to) {
		reasons = append(reasons, requirementBroken)
	}
	if r.cannotKeepCRD(to) {
		reasons = append(reasons, dataLoss)
	}
	if r.bars(to.CSV()) {
		reasons = append(reasons, badRelease, rolledBack)
	}
	if !r.allows(to.CSV()) {
		reasons = append(reasons, lockMismatch)
	}
	return reasons
}

// ofWayBack finds a reinstall that would do harm, or the end of the way after a rollback.
func (r obstacles) ofWayBack(m *member) (found []obstacle) {
	if to := r.dueReinstall(m); to != nil && len(r.refusals(m.Operator, to)) > 0 {
		found = blame(m.Operator, r.refusals(m.Operator, to)...)
	}
	if r.rolledBackFrom(m) != "" && r.nextHop(m, r.subscription(m.Operator)) == "" {
		found = append(found, blame(m.Operator, rolledBack)...)
	}
	return found
}

// missedReinstalls finds a way back that was open and not taken, or not followed to its end.
func (r *rolloutView) missedReinstalls() (found []Violation) {
	for _, m := range r.members {
		csv, to := r.latest(m.Operator), r.dueReinstall(m)
		if to != nil && !r.Spec.Paused && len(r.refusals(m.Operator, to)) == 0 && (r.wantsBack(m) || !r.judge.proven[csv.Name]) {
			found = append(found, Violation{Unfinished, fmt.Sprintf("%s has not gone back to %s", m, to.CSV())})
		}
		if csv == nil || csv.Status.Phase != v1alpha1.CSVPhaseSucceeded {
			continue
		}
		if _, replaced := history.ParseCSVName(csv.Spec.Replaces); replaced.GT(csv.Spec.Version.Version) {
			found = append(found, Violation{Leftover, csv.Name + " still replaces a later release"})
		}
	}
	return found
}
