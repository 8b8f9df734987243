package receipts

import (
	"testing"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
)

func TestAReleaseSucceedsOnlyByItsOwnPods(t *testing.T) {
	csv := func(version string, phase v1alpha1.ClusterServiceVersionPhase, replicas int32) *olm.CSV {
		c := olm.ExpectedCSV("a", &olm.Release{CSV: "db.v" + version, Package: "db", Version: semver.MustParse(version)})
		c.Phase, c.Deployments = phase, []olm.DeploymentSpec{{Name: "db", Replicas: replicas}}
		if version == "1.2.0" {
			c.Replaces = "db.v1.1.0"
		}
		return c
	}
	pods := func(ready int32) *olm.Deployment {
		return &olm.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: "a", Name: "db"}, Replicas: 1, Status: appsv1.DeploymentStatus{
			Replicas: 1, UpdatedReplicas: 1, ReadyReplicas: ready, AvailableReplicas: ready,
		}}
	}
	plan := func(phase v1alpha1.InstallPlanPhase) *olm.Plan {
		return &olm.Plan{ObjectMeta: metav1.ObjectMeta{Namespace: "a", UID: "a"}, Approved: true, Phase: phase}
	}
	laterPlan := olm.NewPlan(&v1alpha1.InstallPlan{
		ObjectMeta: metav1.ObjectMeta{Namespace: "a", UID: "later"},
		Spec:       v1alpha1.InstallPlanSpec{Generation: 1, Approved: true, ClusterServiceVersionNames: []string{"db.v1.1.0"}},
	})
	running, next := csv("1.1.0", "Succeeded", 1), csv("1.2.0", "Succeeded", 1)
	zeroed := csv("1.1.0", "Succeeded", 0)
	zeroed.Labels = map[string]string{olm.ZeroedByKey: "r"}
	type states = [][]olm.Object
	for name, test := range map[string]struct {
		states states
		// whenLeft is what the next approval says of the release.
		whenLeft, want Outcome
	}{
		"it runs":                             {states: states{{running, pods(1)}, {next}}, want: Succeeded},
		"it has replicas but no pods":         {states: states{{running, pods(0)}}, want: Installing},
		"it is zeroed and then replaced":      {states: states{{csv("1.1.0", "Installing", 1)}, {zeroed}, {next}}, want: AtZero},
		"the pods are its predecessor's":      {states: states{{zeroed, pods(1)}}, want: AtZero},
		"it is being replaced at zero":        {states: states{{csv("1.1.0", "Replacing", 0), next}}, want: AtZero},
		"it was replaced unseen":              {states: states{{next}}, want: Replaced},
		"it ran at the next approval":         {states: states{{next}}, whenLeft: Succeeded, want: Succeeded},
		"it was at zero at the next one":      {states: states{{next}}, whenLeft: AtZero, want: AtZero},
		"it is deleted":                       {states: states{{plan("Complete"), csv("1.1.0", "Installing", 1)}, {plan("Complete")}}, want: Removed},
		"it shows later than its plan":        {states: states{{plan("Complete")}, {plan("Complete"), running}}, want: Succeeded},
		"another plan installs it again":      {states: states{{plan("Complete")}, {plan("Complete"), laterPlan, running}, {running}}, want: Removed},
		"its plan fails, and is then retried": {states: states{{plan("Failed")}, {laterPlan, running}}, want: Failed},
	} {
		c, k := newCluster(t), &Keeper{}
		c.do(k, approval("a"), Succeeded)
		if test.whenLeft != "" {
			c.do(k, Receipt{Action: "PlanApproved", Namespace: "a", Changes: []Change{
				{Package: "db", From: "1.1.0", FromOutcome: test.whenLeft, To: "1.2.0", CSV: "db.v1.2.0"},
			}}, Succeeded)
		}
		for _, c.objects = range test.states {
			c.keep(k, false)
			k = &Keeper{}
		}
		assert.Equal(t, test.want, c.outcomes()[0], name)
	}
}

func TestEachReleaseOfAPlanHasItsOwnOutcome(t *testing.T) {
	c, k := newCluster(t), &Keeper{}
	r := approval("a")
	r.Changes = append(r.Changes, Change{Package: "client", To: "1.0.0", CSV: "client.v1.0.0"})
	dormant := olm.ExpectedCSV("a", &olm.Release{CSV: "client.v1.0.0", Package: "client"})
	dormant.Labels = map[string]string{olm.ZeroedByKey: "r"}
	c.objects = []olm.Object{olm.ExpectedCSV("a", &olm.Release{CSV: "db.v1.1.0", Package: "db"}), dormant}
	c.do(k, r, Succeeded)
	c.keep(k, false)
	assert.Regexp(t, `a/db .* Succeeded *\n.* a/client .* AtZero`, c.history().Page())
}
