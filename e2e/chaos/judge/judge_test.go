package judge

import (
	"net/http"
	"testing"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/e2e/chaos/proxy"
)

// tale builds evidence step by step. Wave 1 is db, which starts out compliant, and wave 2 is app.
type tale struct {
	Evidence
	plan v1alpha1.InstallPlan
	now  time.Time
}

func newTale() *tale {
	t := &tale{Evidence: Evidence{Rounds: []Round{{Operators: []Operator{{"db", "db", 1, "1.0.0"}, {"app", "app", 2, "1.0.0"}}}}}}
	t.store(&v1alpha1.Subscription{ObjectMeta: named("db", "db"), Status: v1alpha1.SubscriptionStatus{InstalledCSV: "db.v1.0.0"}})
	return t.db(v1alpha1.CSVPhaseSucceeded)
}

func named(namespace, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: namespace, Name: name, UID: types.UID(name)}
}

func (t *tale) store(object metav1.Object) *tale {
	t.History = append(t.History, Change{int64(len(t.History) + 1), object.GetNamespace() + "/" + object.GetName(), object})
	return t
}

func (t *tale) db(phase v1alpha1.ClusterServiceVersionPhase) *tale {
	return t.store(&v1alpha1.ClusterServiceVersion{ObjectMeta: named("db", "db.v1.0.0"), Status: v1alpha1.ClusterServiceVersionStatus{Phase: phase}})
}

func (t *tale) regress() *tale { return t.db(v1alpha1.CSVPhaseFailed) }

func (t *tale) offer(csv string) *tale {
	t.plan = v1alpha1.InstallPlan{
		ObjectMeta: named("app", "plan"),
		Spec:       v1alpha1.InstallPlanSpec{ClusterServiceVersionNames: []string{csv}},
		Status:     v1alpha1.InstallPlanStatus{Phase: v1alpha1.InstallPlanPhaseRequiresApproval},
	}
	return t.store(new(t.plan)).await(csv)
}

func (t *tale) await(csv string) *tale {
	status := v1alpha1.SubscriptionStatus{CurrentCSV: csv, InstallPlanRef: &corev1.ObjectReference{UID: t.plan.UID}}
	return t.store(&v1alpha1.Subscription{ObjectMeta: named("app", "app"), Status: status})
}

func (t *tale) label() *tale {
	t.plan.Labels = map[string]string{"operators.coreos.com/app.app": ""}
	return t.store(new(t.plan))
}

func (t *tale) supersede() *tale {
	newer := t.plan
	newer.ObjectMeta, newer.Spec.Generation = named("app", "newer"), 1
	return t.store(&newer)
}

func (t *tale) check(replica int) *tale {
	request := proxy.Request{Replica: replica, At: t.now, Method: http.MethodGet, Resource: "clusterserviceversions", Namespace: "db"}
	t.Log = append(t.Log, proxy.Exchange{Request: request, Forwarded: true, Status: http.StatusOK, Revision: int64(len(t.History))})
	return t
}

func (t *tale) dawdle() *tale {
	t.now = t.now.Add(2 * checkLife)
	return t
}

func (t *tale) try(status int) *tale {
	request := proxy.Request{At: t.now, Method: http.MethodPatch, Resource: "installplans", Namespace: "app", Name: "plan"}
	t.Log = append(t.Log, proxy.Exchange{Request: request, Forwarded: true, Status: status})
	return t
}

func (t *tale) approve() Verdict {
	t.plan.Spec.Approved = true
	return t.try(http.StatusOK).store(&t.plan).Judge()
}

func TestEachBrokenPromiseIsNamed(t *testing.T) {
	due := func() *tale { return newTale().offer("app.v1.0.0") }
	require.Equal(t, Verdict{Approvals: 1}, due().check(0).approve())
	require.Equal(t, Verdict{Approvals: 1, Excused: 1}, due().check(0).label().regress().approve())

	for name, c := range map[string]struct {
		*tale
		want Kind
	}{
		"no check":                    {due().regress(), OutOfOrder},
		"a check that showed it":      {due().regress().check(0), OutOfOrder},
		"the other replica's check":   {due().check(1).regress(), OutOfOrder},
		"an old check":                {due().check(0).dawdle().regress(), OutOfOrder},
		"a check before the plan":     {newTale().check(0).offer("app.v1.0.0").regress(), OutOfOrder},
		"the check of an earlier try": {due().check(0).try(http.StatusTooManyRequests).regress(), OutOfOrder},
		"superseded":                  {due().supersede(), Stale},
		"no longer asked for":         {due().await("app.v0.9.0"), Stale},
		"past the version":            {newTale().offer("app.v1.0.1"), Overshoot},
		"a neighbour":                 {newTale().offer("other.v1.0.0"), BystanderMoved},
	} {
		violations := c.approve().Violations
		require.Len(t, violations, 1, name)
		require.Equal(t, c.want, violations[0].Kind, name)
	}
}

func TestARoundEndsWithEveryOperatorThereAndNoHold(t *testing.T) {
	hold := &v1alpha1.ClusterServiceVersion{ObjectMeta: named("db", "hold")}
	hold.Labels = map[string]string{holdLabel: "r"}
	tale := newTale().store(hold)
	require.Equal(t, []Violation{{Unfinished, "app.v1.0.0 is not installed"}, {LeftoverHold, "db/hold is still there"}},
		tale.History.Now().Unfinished(tale.Rounds[0]))
}
