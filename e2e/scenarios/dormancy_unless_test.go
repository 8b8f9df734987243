package scenarios

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/dormancy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestAMistypedUnlessKindZeroesNothing(t *testing.T) {
	s := dormantClient{scenario.New(t)}
	s.Publish(clientBundle("1.0.0", 2).Owns(catalog.CRD("example.com", "Provider", "v1")))
	s.Namespace("storage")
	s.Subscribe("storage", "client")
	s.WaitPlan("storage", "client", "1.0.0")
	s.StartDaemon()
	s.Grant("example.com", "providers", status.ReadVerbs...)
	const spec = dormantRule + `  versions: "1.0, 1.1"
  unless: [{apiVersion: %s/v1, kind: %s}]
operators: [{namespace: storage, package: client, wave: 1, version: 1.0.0}]
paused: %t`

	s.Rollout("storage", spec, "example.com", "Providers", false)
	s.Eventually("a verdict", func() bool { return len(s.Report("storage").Findings) > 0 || len(s.History().Approvals()) > 0 })
	require.Empty(t, s.History().Approvals(), "the group is among the plan's CRDs, and the kind is not")
	require.Contains(t, s.WaitFinding("storage", dormancy.DormancyUnknown).Chain, "no kind Providers")

	s.Rollout("storage", spec, "exampel.com", "Provider", true)
	require.Equal(t, status.Warning, s.WaitFinding("storage", dormancy.DormancyKindAbsent).Severity)

	s.Rollout("storage", spec, "example.com", "Provider", false)
	s.waitRuns("1.0.0", 0)
	s.WaitReady("storage")
	require.Empty(t, s.Report("storage").Findings)

	s.Rollout("storage", spec, "example.com", "Providers", false)
	require.Contains(t, s.WaitFinding("storage", dormancy.DormancyUnknown).Chain, "that group has other kinds")
}

func TestARolloutThatLosesItsNamespaceStillWakesWhatItZeroed(t *testing.T) {
	s, _ := runningClient(t)
	s.setProvider(false)
	s.Grant("ocs.openshift.io", "storageclusters", status.ReadVerbs...)
	const older = "{mode: %s, operators: [{namespace: storage, package: client, wave: 1, version: 1.0.0}]}"
	s.Rollout("older", older, "Inform")
	s.Rollout("storage", dormantRule+unlessProvider, "StorageCluster")
	s.waitRuns("1.0.0", 0)

	s.Rollout("older", older, "Enforce")
	s.WaitFinding("storage", status.NamespaceConflict)
	s.setProvider(true)
	s.waitRuns("1.0.0", 2)
}
