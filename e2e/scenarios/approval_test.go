package scenarios

import (
	"slices"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	api "github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestAStalePlanBesideANewerOneIsNeverApproved(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("a", "1.0.0"), catalog.Package("b", "1.0.0"))
	s.Namespace("apps")
	s.InstallTogether("apps", "1.0.0", "a", "b")
	s.Publish(catalog.Package("a", "1.1.0"))
	stale := s.WaitPlan("apps", "a", "1.1.0")
	s.Publish(catalog.Package("b", "1.1.0"))
	newer := s.WaitPlan("apps", "b", "1.1.0")
	require.Equal(t, stale.Name, s.Subscription("apps", "a").Status.InstallPlanRef.Name, "a still refers to the stale plan")

	s.StartDaemon()
	s.Rollout("r", `
mode: Enforce
operators:
- {namespace: apps, package: a, wave: 1, version: latest}
- {namespace: apps, package: b, wave: 1, version: latest}`)
	s.WaitReady("r")

	approvals := s.History().Approvals()
	require.Len(t, approvals, 2)
	require.Equal(t, newer.Name, approvals[1].Name)
	require.False(t, scenario.Get[v1alpha1.InstallPlan](s, "apps", stale.Name).Spec.Approved)
}

func TestRefusalsNameTheCSVAndWhy(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("a", "1.0.0").Inline(), catalog.Package("b", "1.0.0").Inline())
	s.Namespace("apps")
	s.InstallTogether("apps", "1.0.0", "a", "b")
	s.Patch(s.Subscription("apps", "b"), "{spec: {installPlanApproval: Automatic}}")
	s.Publish(catalog.Package("a", "1.1.0").Inline(), catalog.Package("a", "1.2.0").Inline().SkipRange("<1.2.0"), catalog.Package("b", "2.0.0").Inline())
	d := s.StartDaemon()
	const a = "mode: Enforce\noperators:\n- {namespace: apps, package: a, wave: 1, version: %s}\n"
	const b = "- {namespace: apps, package: b, wave: %d, version: latest}"

	s.Rollout("r", a, "latest")
	finding := s.WaitFinding("r", status.BystanderInPlan)
	require.Equal(t, "b", finding.Package)
	require.Equal(t, []string{"a"}, finding.Blocks)
	require.Contains(t, finding.Chain, "b.v2.0.0")
	require.Contains(t, finding.Text, "steering: WhenNeeded")
	require.Equal(t, []api.PackageRef{{Namespace: "apps", Package: "b"}}, s.Report("r").Neighbours)
	require.Contains(t, d.Metrics(), `olmwave_neighbour_waiting{namespace="apps",package="b",rollout="r"} 1`)
	s.WaitCondition("r", api.ConditionStalled)

	s.Rollout("r", a+b, "1.1.0", 1)
	require.Contains(t, s.WaitFinding("r", status.VersionOvershoot).Chain, "a.v1.2.0 ← it passes the declared version 1.1.0")

	s.Rollout("r", a+b, "latest", 2)
	require.Contains(t, s.WaitFinding("r", status.WaveConflict).Text, "move b to wave 1")
	require.Len(t, s.History().Approvals(), 1)

	s.Rollout("r", a+b, "latest", 1)
	s.WaitReady("r")
}

func TestWaveConflictsThatSteeringCannotResolve(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("a", "1.0.0").Inline().Requires("b", "1.0.0"), catalog.Package("b", "1.0.0").Inline(), catalog.Package("c", "1.0.0").Inline())
	s.Namespace("needs", "shares")
	s.Subscribe("needs", "b", scenario.Wave("2"))
	s.Subscribe("needs", "a", scenario.Wave("1"))
	s.Subscribe("shares", "b", scenario.Wave("2"))
	s.Subscribe("shares", "c", scenario.Wave("1"))
	s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, steering: WhenNeeded, paused: true, adopt: {}}")
	s.WaitPlan("shares", "c", "1.0.0")
	s.Rollout("r", "{mode: Enforce, steering: WhenNeeded, adopt: {}}")

	report := s.WaitReport("r", "both conflicts", func(r *status.Report) bool { return len(r.Findings) == 2 })
	for _, finding := range report.Findings {
		require.Equal(t, status.WaveConflict, finding.Reason)
		require.Contains(t, finding.Text, "move b to wave 1")
	}
	require.Contains(t, report.Findings[0].Chain, "a 1.0.0 needs b installed")
	require.Contains(t, report.Findings[1].Chain, "first installs")
	require.Empty(t, s.Writes("installplans", "clusterserviceversions"))
}

func TestAPlanApprovedByHandIsFollowedAndReported(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Pods(node.NeverReady))
	s.Namespace("db")
	s.Subscribe("db", "db", scenario.Wave("1"))
	s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, paused: true, adopt: {}}")
	require.Equal(t, "the rollout is paused", s.WaitMember("r", "db", "db", status.MemberWaiting).Message)

	s.Approve("db", "db", "1.0.0")
	require.Equal(t, status.Warning, s.WaitFinding("r", status.ApprovedElsewhere).Severity)
	s.Node.Set(catalog.Image("db", "1.0.0"), node.Ready)
	s.WaitReady("r")
	require.Empty(t, s.Writes("installplans"))
}

func TestItDoesNotFightOverTheApprovalMode(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Inline())
	s.Namespace("db")
	s.Subscribe("db", "db", scenario.Wave("1"), scenario.Automatic)
	s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, adopt: {}}")

	s.Eventually("the conflict to be reported", func() bool {
		s.Patch(s.Subscription("db", "db"), "{spec: {installPlanApproval: Automatic}}")
		return slices.ContainsFunc(s.Report("r").Findings, func(f status.Finding) bool { return f.Reason == decision.FieldConflict })
	})
	writes := s.SubscriptionEdits()
	require.LessOrEqual(t, writes, 6)
	s.Refrains("no more writes", func() bool { return s.SubscriptionEdits() == writes })
}
