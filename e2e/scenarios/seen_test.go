package scenarios

import (
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/gates"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// loseMemory restarts the daemon without the status ConfigMap, after something has happened in its absence.
func loseMemory(s *scenario.Scenario, d *scenario.Daemon, meanwhile func()) {
	d.Crash()
	s.Delete(s.StatusConfigMap("r"))
	meanwhile()
	s.StartDaemon()
}

func TestAMemberThatVanishesHoldsItsWave(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Inline().Pods(node.NeverReady), catalog.Package("app", "1.0.0").Inline())
	s.Namespace("adopted", "listed", "app")
	s.Subscribe("adopted", "db", scenario.Wave("1"))
	s.Subscribe("listed", "db", scenario.Wave("2"))
	s.Subscribe("app", "app", scenario.Wave("3"))
	s.WaitPlan("app", "app", "1.0.0")
	d := s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, adopt: {}, operators: [{namespace: listed, package: db, version: 1.0.0}]}")
	s.WaitMember("r", "adopted", "db", status.MemberInstalling)

	loseMemory(s, d, func() {
		s.Delete(s.Subscription("adopted", "db"))
		s.Patch(s.Subscription("listed", "db"), "{metadata: {annotations: {ran.openshift.io/ztp-deploy-wave: null}}}")
	})
	report := s.WaitReport("r", "a new report", func(r *status.Report) bool { return len(r.Waves) > 0 })
	require.Len(t, report.Waves, 3)
	s.WaitMember("r", "adopted", "db", status.MemberMissing)
	s.WaitMember("r", "listed", "db", status.MemberMissing)
	appWaits := func() bool { return s.PendingPlan("app", "app", "1.0.0") != nil }
	s.Refrains("no approval in a later wave", appWaits)

	typo := s.CLI("forget", "r", "adopted/bd")
	require.Equal(t, 2, typo.ExitCode)
	require.Contains(t, typo.Stderr, "no package or Policy bd")
	s.Follow(s.WaitFinding("r", status.SubscriptionMissing))
	s.WaitReport("r", "the second wave's turn", func(r *status.Report) bool { return *r.CurrentWave == 2 })
	s.Refrains("no approval in a later wave", appWaits)

	s.Follow(s.WaitFinding("r", status.WaveMissing))
	s.WaitReady("r")
	require.True(t, s.Installed("app", "app", "1.0.0"))
	require.Empty(t, s.History().In("listed").Approvals())
}

func TestPassedGatesAndAdoptedPoliciesOutlastTheStatusConfigMap(t *testing.T) {
	const policyVersion = "policy.open-cluster-management.io/v1"
	s := scenario.New(t)
	s.Namespace("edge")
	s.ApplyObjects(crdFor("policy.open-cluster-management.io", "Policy", "policies", "v1"))
	s.Apply("%s", manifestOf(2, policyVersion, "Policy", "edge/storage", ""))
	s.Apply("{apiVersion: v1, kind: ConfigMap, metadata: {namespace: edge, name: permit}}")
	putSource(s, "site", map[string]string{"1.yaml": manifestOf(1, "v1", "Namespace", "one", ""), "3.yaml": manifestOf(3, "v1", "Namespace", "three", "")})
	d := s.StartDaemon()
	s.Rollout("r", `{mode: Enforce, stallAfter: 1s, adopt: {}, manifests: [{configMap: site}],
  gates: [{wave: 1, when: Before, apiVersion: v1, kind: ConfigMap, namespace: edge, name: permit}]}`)
	s.WaitFinding("r", gates.Closed)
	s.WaitRest()

	loseMemory(s, d, func() {
		s.Delete(scenario.Object("v1", "ConfigMap", "edge", "permit"))
		s.Delete(scenario.Object(policyVersion, "Policy", "edge", "storage"))
	})
	finding := s.WaitFinding("r", gates.Closed)
	require.Equal(t, "Policy edge/storage", finding.Object, "wave 1 has passed its gate")
	require.Equal(t, []string{"1"}, appliedWaves(s))
	s.Follow(finding)
	s.WaitReady("r")
}

func TestNoVersionIsApprovedBelowOneThatWasInstalled(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0", "1.1.0").Inline())
	s.Namespace("db")
	s.SubscribeAt("db", "db", "1.0.0")
	d := s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, operators: [{namespace: db, package: db, wave: 1, version: latest}]}")
	s.WaitReady("r")

	loseMemory(s, d, func() {
		s.Delete(s.Subscription("db", "db"))
		s.Delete(s.CSV("db", "db", "1.1.0"))
		s.Eventually("the operator to be gone", func() bool { return s.CSV("db", "db", "1.1.0") == nil && len(s.Plans("db")) == 0 })
		// A pass of OLM's that is still under way would write the old status to one of the same name.
		s.SubscribeAt("db", "db", "1.0.0", func(sub *v1alpha1.Subscription) { sub.Name = "again" })
		s.WaitPlan("db", "db", "1.0.0")
	})
	s.Eventually("a verdict", func() bool { return len(s.Report("r").Findings) > 0 || len(s.History().Approvals()) > 2 })
	require.Len(t, s.History().Approvals(), 2)
	s.Follow(s.WaitFinding("r", status.Downgrade))
	s.WaitInstalled("db", "db", "1.1.0")
	require.Equal(t, []string{"db.v1.0.0", "db.v1.1.0", "db.v1.1.0"}, s.History().Approvals().CSVs())
}
