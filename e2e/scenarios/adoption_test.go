package scenarios

import (
	"strings"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/olm"
)

func TestInitAdoptsWithoutChangeAndReleaseHandsBack(t *testing.T) {
	s := scenario.New(t)
	s.Publish(
		catalog.Package("db", "1.0.0").Requires("client", ">=1.0.0").Inline(),
		catalog.Package("client", "1.0.0").Deployment("client", 3).Inline(),
		catalog.Package("web", "1.0.0", "1.1.0").Inline(),
	)
	s.Namespace("data", "apps")
	s.Subscribe("data", "db", scenario.Automatic)
	s.Install("apps", "web", "1.0.0")
	s.WaitInstalled("data", "db", "1.0.0")
	s.WaitInstalled("data", "client", "1.0.0")

	draft := s.CLI("init")
	require.Zero(t, draft.ExitCode, draft.Stderr)
	require.Contains(t, draft.Stdout, "# data/db is on Automatic approval")
	require.YAMLEq(t, `
apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata: {name: platform}
spec:
  mode: Inform
  operators:
  - {namespace: apps, package: web, wave: 1, version: =1.0.0}
  - {namespace: data, package: db, wave: 1, version: =1.0.0, followers: [client]}
  - {namespace: data, package: client, wave: 1, version: =1.0.0}`, draft.Stdout)
	daemon := s.StartDaemon()
	s.Must(s.TryApply(draft.Stdout))
	s.WaitReady("platform")
	require.Empty(t, s.Writes("subscriptions", "installplans", "clusterserviceversions", "deployments"))

	s.Must(s.TryApply(strings.Replace(draft.Stdout, "Inform", "Enforce", 1) + "  dormant: [{namespace: data, package: client}]"))
	approval := func(namespace, pkg string) v1alpha1.Approval {
		return s.Subscription(namespace, pkg).GetInstallPlanApproval()
	}
	s.Eventually("the daemon to take over", func() bool {
		return approval("data", "db") == v1alpha1.ApprovalManual && s.Replicas("data", "client") == 0
	})
	s.WaitReady("platform")
	require.Empty(t, s.Writes("installplans"))

	require.Contains(t, s.CLI("release").Stderr, "holds the lease")
	refused := s.CLI("release", "--apply")
	require.Equal(t, 2, refused.ExitCode)
	require.Contains(t, refused.Stderr, "stop it first")

	// The daemon leaves a hold behind, as it would if it were killed while steering.
	require.Empty(t, s.CLI("status").Stderr)
	daemon.Stop()
	require.Contains(t, s.CLI("status").Stderr, "The report may be out of date")
	require.Contains(t, s.CLI("diagnose", "-n", "dtaa").Stderr, "there is no namespace dtaa")
	rollout := scenario.RolloutObject("platform")
	s.Exists(rollout)
	hold := olm.Hold{Moves: "db", Ranges: []olm.Requirement{{Package: "db", Range: "=1.0.0"}}}
	s.Must(s.TryApply(hold.Place("data", *metav1.NewControllerRef(rollout, rollout.GroupVersionKind())).Body))
	s.Publish(catalog.Package("db", "1.1.0").Requires("client", ">=1.0.0").Inline())

	shown := s.CLI("release")
	require.Empty(t, shown.Stderr)
	for _, step := range []string{"set Subscription db back to Automatic", "scale Deployment client from 0 to 3", "delete the hold " + hold.Name()} {
		require.Contains(t, shown.Stdout, "data: "+step)
	}
	require.Equal(t, v1alpha1.ApprovalManual, approval("data", "db"))

	applied := s.CLI("release", "--apply")
	require.Zero(t, applied.ExitCode, applied.Stderr)
	s.Eventually("the client to have its replicas", func() bool { return s.Replicas("data", "client") == 3 })
	require.EqualValues(t, 3, *s.CSV("data", "client", "1.0.0").Spec.InstallStrategy.StrategySpec.DeploymentSpecs[0].Spec.Replicas)
	require.Equal(t, v1alpha1.ApprovalManual, approval("apps", "web"), "it was Manual before")

	// The new catalog has set OLM resolving, and a pass that saw the Subscription as Manual makes a Manual plan.
	s.Eventually("OLM to plan db 1.1.0", func() bool { return s.Subscription("data", "db").Status.CurrentCSV == "db.v1.1.0" })
	if plan := s.PendingPlan("data", "db", "1.1.0"); plan != nil {
		require.Contains(t, s.CLI("release").Stdout, "kubectl -n data patch installplan "+plan.Name)
		s.Approve("data", "db", "1.1.0")
	}
	s.WaitInstalled("data", "db", "1.1.0")
	require.Equal(t, "There is nothing to restore.\n", s.CLI("release").Stdout)
}
