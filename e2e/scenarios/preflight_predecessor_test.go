package scenarios

import (
	"strings"
	"testing"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestPreflightWaitsForAHealthyPredecessor(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Pods(node.FailToPull).Inline(), catalog.Package("db", "1.1.0").Inline())
	s.Namespace("db")
	s.SubscribeAt("db", "db", "1.0.0")
	s.Approve("db", "db", "1.0.0")
	s.Offer("db", "db", "1.1.0")
	s.WaitCSV("db", "db", "1.0.0", v1alpha1.CSVPhaseInstalling)

	s.StartDaemon()
	s.Rollout("r", "%s", upgradeAll("db"))
	require.Contains(t, s.WaitMember("r", "db", "db", status.MemberInstalling).Message, "db 1.0.0")
	s.Refrains("the plan is held", func() bool { return s.PendingPlan("db", "db", "1.1.0") != nil })
	require.Empty(t, s.Writes("installplans"))

	s.Rollout("r", "%sstallAfter: 1s", upgradeAll("db"))
	require.Equal(t, "db", s.WaitFinding("r", preflight.PredecessorNotHealthy).Package)

	s.Rollout("r", "%swaivers: [{csv: db.v1.1.0, check: PredecessorNotHealthy}]", upgradeAll("db"))
	s.WaitCSV("db", "db", "1.1.0", v1alpha1.CSVPhasePending)
	s.Consistently("OLM leaves the successor Pending", 5*time.Second, func() bool {
		return s.CSV("db", "db", "1.1.0").Status.Phase == v1alpha1.CSVPhasePending
	})
}

func TestPreflightHeedsUpgradeable(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("busy", "1.0.0", "1.1.0").Inline(), catalog.Package("client", "1.0.0", "1.1.0").Inline())
	installFirstVersions(s, "busy", "client")
	for _, pkg := range []string{"busy", "client"} {
		condition := scenario.Object("operators.coreos.com/v2", "OperatorCondition", pkg, pkg+".v1.0.0")
		s.Patch(condition, `spec: {conditions: [{type: Upgradeable, status: "False", reason: Migrating, message: half done, lastTransitionTime: "2026-01-01T00:00:00Z"}]}`)
	}
	spec := upgradeAll("busy", "client") + "dormant: [{namespace: client, package: client}]\n"
	s.StartDaemon()
	s.Rollout("r", "%s", spec)

	require.Contains(t, waitPreflight(s, "busy", preflight.NotUpgradeable, status.Error).Chain, "reports Upgradeable=False (Migrating: half done)")
	var stale status.Finding
	s.Eventually("the dormant operator's condition to be called stale", func() bool {
		stale = waitPreflight(s, "client", preflight.NotUpgradeable, status.Error)
		return strings.Contains(stale.Chain, "nothing will clear it")
	})
	require.Empty(t, s.Writes("installplans", "operatorconditions"))

	s.Follow(stale)
	s.WaitInstalled("client", "client", "1.1.0")

	s.Rollout("r", "%swaivers: [{csv: busy.v1.1.0, check: NotUpgradeable}]", spec)
	waitBreakage(s, "busy", string(v1alpha1.CSVReasonOperatorConditionNotUpgradeable))
}
