package chaos

import (
	"net/http"
	"testing"
	"time"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/e2e/chaos/proxy"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
	"github.com/olmwave/olmwave/orchestrator/simulation/olmmodel"
)

// tale builds evidence step by step. Wave 1 is db, which starts out compliant, and wave 2 is app, whose plan is on offer.
type tale struct {
	changes []*history.Change
	log     []proxy.Exchange
	plan    v1alpha1.InstallPlan
	now     time.Time
}

func newTale(t *testing.T) *tale {
	rollout := &unstructured.Unstructured{}
	require.NoError(t, yaml.Unmarshal([]byte(`{apiVersion: olmwave.io/v1alpha1, kind: OperatorRollout, metadata: {name: r}, spec: {mode: Enforce,
  operators: [{namespace: db, package: db, wave: 1, version: 1.0.0}, {namespace: app, package: app, wave: 2, version: 1.0.0}]}}`), rollout))
	db, app := olmmodel.NewSubscription("db", "db", "", ""), olmmodel.NewSubscription("app", "app", "", "")
	db.Status.InstalledCSV, app.Status.CurrentCSV, app.Status.InstallPlanRef = "db.v1.0.0", "app.v1.0.0", &corev1.ObjectReference{}
	told := &tale{plan: v1alpha1.InstallPlan{
		ObjectMeta: metav1.ObjectMeta{Namespace: "app", Name: "plan"},
		Spec:       v1alpha1.InstallPlanSpec{ClusterServiceVersionNames: []string{"app.v1.0.0"}},
		Status:     v1alpha1.InstallPlanStatus{Phase: v1alpha1.InstallPlanPhaseRequiresApproval},
	}}
	return told.store(db).store(app).db(v1alpha1.CSVPhaseSucceeded).store(new(told.plan)).store(rollout)
}

func (t *tale) tick() time.Time {
	t.now = t.now.Add(time.Millisecond)
	return t.now
}

func (t *tale) store(object metav1.Object) *tale {
	t.changes = append(t.changes, &history.Change{Key: history.KeyOf(object), Revision: int64(len(t.changes) + 1), At: t.tick(), Object: object})
	return t
}

func (t *tale) db(phase v1alpha1.ClusterServiceVersionPhase) *tale {
	return t.store(&v1alpha1.ClusterServiceVersion{
		ObjectMeta: metav1.ObjectMeta{Namespace: "db", Name: "db.v1.0.0"}, Status: v1alpha1.ClusterServiceVersionStatus{Phase: phase},
	})
}

func (t *tale) regress() *tale { return t.db(v1alpha1.CSVPhaseFailed) }

func (t *tale) list(replica int, resource string) *tale {
	request := proxy.Request{Replica: replica, At: t.tick(), Method: http.MethodGet, Resource: resource, Namespace: "db"}
	t.log = append(t.log, proxy.Exchange{Request: request, Forwarded: true, Done: true, Status: http.StatusOK, Live: true, Revision: int64(len(t.changes))})
	return t
}

func (t *tale) check() *tale { return t.list(0, "clusterserviceversions") }

func (t *tale) dawdle() *tale {
	t.now = t.now.Add(2 * checkLife)
	return t
}

func (t *tale) try(status int) *tale {
	request := proxy.Request{At: t.tick(), Method: http.MethodPatch, Resource: "installplans", Namespace: "app", Name: "plan"}
	t.log = append(t.log, proxy.Exchange{Request: request, Forwarded: true, Done: true, Status: status, Told: status})
	return t
}

func (t *tale) approve() judge.Verdict {
	t.plan.Spec.Approved = true
	t.try(http.StatusOK).store(&t.plan)
	t.log[len(t.log)-1].Revision = int64(len(t.changes))
	version := semver.MustParse("1.0.0")
	e := newEvidence(&history.Catalog{Entries: []*history.Entry{{Package: "db", Channel: "stable", Version: version}, {Package: "app", Channel: "stable", Version: version}}})
	e.present(t.changes, t.log)
	return e.Verdict
}

func TestOnlyAProperLiveCheckExcuses(t *testing.T) {
	require.Equal(t, judge.Verdict{Approvals: 1}, newTale(t).check().approve())
	require.Equal(t, judge.Verdict{Approvals: 1, Excused: 1}, newTale(t).check().regress().approve())
	require.Equal(t, judge.Verdict{Approvals: 1, Excused: 1}, newTale(t).check().try(http.StatusConflict).regress().approve())

	for name, told := range map[string]*tale{
		"no check":                    newTale(t).regress(),
		"a check that showed it":      newTale(t).regress().check(),
		"a check of another kind":     newTale(t).list(0, "subscriptions").regress(),
		"the other replica's check":   newTale(t).list(1, "clusterserviceversions").regress(),
		"an old check":                newTale(t).check().dawdle().regress(),
		"the check of an earlier try": newTale(t).check().try(http.StatusTooManyRequests).regress(),
	} {
		violations := told.approve().Violations
		require.Len(t, violations, 1, name)
		require.Equal(t, judge.OutOfOrder, violations[0].Kind, name)
	}
}
