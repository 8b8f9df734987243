package judge

import (
	"fmt"
	"testing"
	"time"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

const (
	db  = "{namespace: db, package: db, wave: 1, version: 1.0.0}"
	app = "{namespace: app, package: app, wave: 2, version: 1.1.0}"
)

// tale is told to a judge step by step. It starts with db and app at 1.0.0, in a catalog that goes on to 1.2.0.
type tale struct {
	*Judge
	t   *testing.T
	now time.Time
}

func newTale(t *testing.T) *tale {
	told, catalog := &tale{New(), t, time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)}, &history.Catalog{}
	for _, pkg := range []string{"db", "app", "other"} {
		for minor := range uint64(3) {
			version := semver.Version{Major: 1, Minor: minor}
			catalog.Entries = append(catalog.Entries, &history.Entry{Package: pkg, Channel: "stable", Version: version, Replaces: fmt.Sprintf("%s.v1.%d.0", pkg, int(minor)-1)})
		}
	}
	told.Observe(told.change(catalog))
	for _, pkg := range []string{"db", "app"} {
		told.Observe(told.change(csv(pkg, pkg+".v1.0.0", v1alpha1.CSVPhaseSucceeded)))
		told.Observe(told.change(subscription(pkg, pkg, pkg+".v1.0.0", pkg+".v1.0.0")))
	}
	return told
}

func named(namespace, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: namespace, Name: name}
}

func csv(namespace, name string, phase v1alpha1.ClusterServiceVersionPhase) *v1alpha1.ClusterServiceVersion {
	return &v1alpha1.ClusterServiceVersion{ObjectMeta: named(namespace, name), Status: v1alpha1.ClusterServiceVersionStatus{Phase: phase}}
}

func subscription(namespace, pkg, installed, current string) *v1alpha1.Subscription {
	return &v1alpha1.Subscription{
		ObjectMeta: named(namespace, pkg), Spec: &v1alpha1.SubscriptionSpec{Package: pkg},
		Status: v1alpha1.SubscriptionStatus{InstalledCSV: installed, CurrentCSV: current, InstallPlanRef: &corev1.ObjectReference{}},
	}
}

func plan(namespace, csv string, generation int, approved bool) *v1alpha1.InstallPlan {
	return &v1alpha1.InstallPlan{
		ObjectMeta: named(namespace, fmt.Sprint("plan", generation)),
		Spec:       v1alpha1.InstallPlanSpec{ClusterServiceVersionNames: []string{csv}, Generation: generation, Approved: approved},
		Status:     v1alpha1.InstallPlanStatus{Phase: v1alpha1.InstallPlanPhaseRequiresApproval},
	}
}

func deployment(replicas int32) *appsv1.Deployment {
	return &appsv1.Deployment{ObjectMeta: named("db", "db"), Spec: appsv1.DeploymentSpec{Replicas: &replicas}}
}

func (t *tale) change(object metav1.Object) *history.Change {
	return &history.Change{Key: history.KeyOf(object), At: t.now, Object: object}
}

func (t *tale) with(object metav1.Object) *tale {
	t.Observe(t.change(object))
	return t
}

func (t *tale) without(object metav1.Object) *tale {
	t.AdminWrote(&history.Change{Key: history.KeyOf(object), At: t.now})
	return t
}

func (t *tale) rollout(spec string) *tale {
	rollout := &unstructured.Unstructured{}
	text := "{apiVersion: olmwave.io/v1alpha1, kind: OperatorRollout, metadata: {name: r, creationTimestamp: '2027-01-01T12:00:00Z'}, spec: {mode: Enforce, " + spec + "}}"
	require.NoError(t.t, yaml.Unmarshal([]byte(text), rollout))
	t.AdminWrote(t.change(rollout))
	return t
}

func (t *tale) members(extra string) *tale {
	return t.rollout("operators: [" + db + ", " + app + "], " + extra)
}

func (t *tale) write(change *history.Change) *tale {
	t.DaemonWrote(change, func(history.Key) []history.State { return nil })
	return t
}

func (t *tale) approve(namespace, csv string) *tale {
	pkg := packageOf(csv)
	t.with(plan(namespace, csv, 1, false)).with(subscription(namespace, pkg, pkg+".v1.0.0", csv))
	return t.write(t.change(plan(namespace, csv, 1, true)))
}

func (t *tale) upgradeApp() *tale { return t.approve("app", "app.v1.1.0") }

func (t *tale) scaleDown(times int) *tale {
	t.with(deployment(1))
	for range times {
		t.write(t.change(deployment(0))).RivalWrote(t.change(deployment(1)))
	}
	return t
}

func (t *tale) idle(phase string) *tale {
	t.DaemonIdle(t.now, map[string]Report{"r": {Phase: phase}})
	return t
}

func (t *tale) end(report Report) *tale {
	t.Ended(t.now.Add(time.Hour), map[string]Report{"r": report}, Troubles{})
	return t
}

// missing has lost the Subscription of its first wave.
func missing(t *testing.T) *tale {
	return newTale(t).members("").without(subscription("db", "db", "", ""))
}

func stalled(why reason, pkg string) Report {
	return Report{Phase: "Stalled", Findings: []Finding{{Reason: string(why), Operator: Operator{pkg, pkg}, HasRemedy: true}}}
}

func TestAnObstacleThatIsNamedExcusesLaterWaves(t *testing.T) {
	require.Equal(t, Verdict{Rollouts: 1}, missing(t).end(stalled(subscriptionMissing, "db")).Verdict)
}

func TestARightStepPasses(t *testing.T) {
	require.Equal(t, Verdict{Approvals: 1}, newTale(t).members("").upgradeApp().Verdict)
	require.Empty(t, newTale(t).members("dormant: [{namespace: db, package: db}]").scaleDown(maxCorrections).Violations)
}

func TestEachBrokenPromiseIsNamed(t *testing.T) {
	due := func() *tale { return newTale(t).members("") }
	app100, hold := csv("app", "app.v1.0.0", ""), csv("db", "hold", "")
	hold.Labels = map[string]string{holdLabel: "r"}
	// Beside db, which has no Subscription, is app, which is due.
	beside := func() *tale {
		return newTale(t).rollout("operators: [{namespace: db, package: db, wave: 2, version: 1.0.0}, " + app + "]").without(subscription("db", "db", "", ""))
	}
	for _, c := range []struct {
		want Kind
		*tale
	}{
		{OutOfOrder, due().with(csv("db", "db.v1.0.0", v1alpha1.CSVPhaseFailed)).upgradeApp()},
		{OutOfOrder, due().without(subscription("db", "db", "", "")).upgradeApp()},
		{OutOfOrder, newTale(t).members("waves: [{wave: 1, soak: 1m}]").upgradeApp()},
		{OutOfOrder, newTale(t).members("gates: [{wave: 1, apiVersion: example.io/v1, kind: Gate, name: absent}]").upgradeApp()},
		{NotDue, newTale(t).members("paused: true").upgradeApp()},
		{NotDue, newTale(t).members("windows: [{schedule: '30 * * * *', duration: 10m}]").upgradeApp()},
		{Stale, due().with(plan("app", "app.v1.2.0", 2, false)).upgradeApp()},
		{Overshoot, due().approve("app", "app.v1.2.0")},
		{BystanderMoved, due().approve("app", "other.v1.1.0")},
		{Unreachable, newTale(t).rollout("operators: [{namespace: app, package: app, wave: 1, version: 9.9.9}]").upgradeApp()},
		{Downgrade, due().without(app100).with(csv("app", "app.v1.1.0", "")).idle("").without(csv("app", "app.v1.1.0", "")).approve("app", "app.v1.0.0")},
		{TooManyAtOnce, newTale(t).rollout("waves: [{wave: 2, maxConcurrent: 1}], operators: [{namespace: db, package: db, wave: 2, version: latest}, "+app+"]").
			upgradeApp().approve("db", "db.v1.1.0")},
		{Uninvited, newTale(t).upgradeApp()},
		{Destroyed, due().write(&history.Change{Key: history.KeyOf(app100)})},
		{NeededStopped, due().scaleDown(1)},
		{Fought, newTale(t).members("dormant: [{namespace: db, package: db}]").scaleDown(maxCorrections + 2)},
		{FalseComplete, due().idle("Complete")},
		{SilentWait, missing(t).end(Report{Phase: "Progressing"})},
		{SilentWait, missing(t).end(stalled(unknown, "db"))},
		{SilentWait, missing(t).end(stalled(noUpgradePath, "db"))},
		{SilentWait, missing(t).end(stalled(subscriptionMissing, "app"))},
		{Unfinished, due().end(stalled(subscriptionMissing, "app"))},
		{Unfinished, beside().end(stalled(subscriptionMissing, "db"))},
		{Leftover, due().with(hold).end(Report{Phase: "Complete"})},
		{Wedged, due().upgradeApp().with(csv("app", "app.v1.1.0", v1alpha1.CSVPhaseSucceeded)).end(Report{Phase: "Complete"})},
	} {
		require.Len(t, c.Violations, 1, c.want)
		require.Equal(t, c.want, c.Violations[0].Kind, c.Violations[0].Detail)
	}
}
