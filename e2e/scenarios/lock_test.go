package scenarios

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	api "github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func readsSecrets(csv *v1alpha1.ClusterServiceVersion) {
	csv.Spec.InstallStrategy.StrategySpec.ClusterPermissions = []v1alpha1.StrategyDeploymentPermissions{{
		ServiceAccountName: "manager", Rules: []rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{"secrets"}, Verbs: []string{"get"}}},
	}}
}

// reviewed is the catalog that staging has. app takes lib along, and then brings a new dependency.
func reviewed() []catalog.Bundles {
	return bundles(
		catalog.Package("app", "1.0.0").Requires("lib", "<1.1.0"),
		catalog.Package("app", "1.1.0").Requires("lib", ">=1.1.0").Mutate(readsSecrets).Owns(widgetsOf("app", "v1")),
		catalog.Package("app", "1.2.0").Requires("lib", ">=1.1.0").Requires("cache", ">=1.0.0").Mutate(readsSecrets).Owns(widgetsOf("app", "v1", "v2")),
		inline("lib", "1.0.0"), inline("lib", "1.1.0").Owns(widgetsOf("lib", "v1")), inline("cache", "1.0.0"),
	)
}

// refreshed are the releases that have come out since. OLM prefers each of them to a locked one.
func refreshed() []catalog.Bundles {
	return bundles(
		inline("app", "1.3.0").Requires("lib", ">=1.1.0").SkipRange("<1.3.0"), inline("lib", "1.1.1").SkipRange("<1.1.1"), inline("cache", "1.1.0"),
	)
}

func succeeds(t *testing.T, s *scenario.Scenario, args ...string) string {
	t.Helper()
	out := s.CLI(args...)
	require.Zero(t, out.ExitCode, "%s%s", out.Stdout, out.Stderr)
	return out.Stdout
}

func receiptsOf(t *testing.T, s *scenario.Scenario, action string) (found []receipts.Receipt) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(succeeds(t, s, "history", "-o", "json")), &found))
	return slices.DeleteFunc(found, func(r receipts.Receipt) bool { return r.Action != action })
}

func TestALockTakenInStagingRunsTheSameInProduction(t *testing.T) {
	staging := scenario.New(t)
	production := staging.Another(t)
	for _, s := range []*scenario.Scenario{staging, production} {
		s.Publish(reviewed()...)
		s.Namespace("shop")
		s.SubscribeAt("shop", "app", "1.0.0")
	}
	for _, s := range []*scenario.Scenario{staging, production} {
		s.Approve("shop", "app", "1.0.0")
		s.WaitInstalled("shop", "app", "1.0.0")
		s.WaitInstalled("shop", "lib", "1.0.0")
	}
	staging.Offer("shop", "app", "1.1.0")

	require.Regexp(t, `shop/app +1.0.0 +stable +1.2.0 +1.0.0 → 1.1.0 → 1.2.0, with lib 1.1.0, cache 1.0.0\n`, succeeds(t, staging, "upgrades"))

	file := rolloutFile(staging, "shop", "mode: Enforce\noperators:\n# the shop\n- {namespace: shop, package: app, wave: 1, version: latest}")
	preview := succeeds(t, staging, "plan", "-f", file, "--diff")
	for _, line := range []string{
		"shop/lib: 1.0.0 → 1.1.0, for app", "the daemon would approve plan",
		"(Secrets) manager, cluster-wide: get on secrets", "+ widgets.app.example.com\n", "+ widgets.lib.example.com\n", "+ widgets.app.example.com v2",
		"cannot be compared, since app.v1.2.0 was not pulled",
	} {
		require.Contains(t, preview, line)
	}
	require.NotContains(t, preview, "approving")

	// A dump and the catalog's file give the same lock as the cluster and its gRPC API.
	offline := succeeds(t, staging, "lock", "-f", file, "-f", staging.WriteFile("dump.yaml", staging.Dump()), "--catalog", staging.WriteFile("catalog.json", staging.Catalog.Rendered()))
	succeeds(t, staging, "lock", "-f", file, "-w")
	locked, err := os.ReadFile(file)
	require.NoError(t, err)
	require.Equal(t, offline, string(locked))
	require.Contains(t, offline, "# the shop")
	succeeds(t, staging, "lint", file)
	staging.StartDaemon()
	staging.Must(staging.TryApply(offline))

	// Production has a newer catalog, in which someone has also published other content under a locked name.
	production.Publish(append(refreshed(), catalog.Package("app", "1.2.0").Requires("lib", ">=1.1.0"))...)
	daemon := production.StartDaemon()
	production.Must(production.TryApply(offline))
	require.Equal(t, "app", production.WaitFinding("shop", status.LockedBundleChanged).Package)
	require.Empty(t, production.Writes("installplans"))

	production.Publish(reviewed()...)
	production.WaitInstalled("shop", "app", "1.1.0")
	daemon.Crash()
	daemon = production.StartDaemon()
	production.WaitReady("shop")
	staging.WaitReady("shop")

	ran := []string{"app.v1.0.0,lib.v1.0.0", "app.v1.1.0,lib.v1.1.0", "app.v1.2.0,cache.v1.0.0"}
	require.Equal(t, ran, staging.History().Approvals().CSVs())
	require.Equal(t, ran, production.History().Approvals().CSVs())
	require.Contains(t, production.Report("shop").Newer, status.Offer{PackageRef: api.PackageRef{Namespace: "shop", Package: "app"}, Version: "1.3.0"})
	require.Contains(t, daemon.Metrics(), `olmwave_newer_version_offered{namespace="shop",package="cache",rollout="shop",version="1.1.0"} 1`)

	// The receipts outlast the rollout, and the plans that carried them.
	production.WaitRest()
	production.Delete(scenario.RolloutObject("shop"))
	daemon.Stop()
	for _, plan := range production.Plans("shop") {
		production.Delete(&plan)
	}
	var recorded []string
	for _, r := range receiptsOf(t, production, "PlanApproved") {
		require.Equal(t, receipts.Succeeded, r.Outcome)
		var plan []string
		for _, change := range r.Changes {
			require.True(t, change.Locked)
			require.Regexp(t, "csv: "+change.CSV+", .*"+change.Digest, offline)
			plan = append(plan, change.CSV)
		}
		recorded = append(recorded, strings.Join(plan, ","))
	}
	require.Equal(t, ran[1:], recorded)
	require.Regexp(t, `shop +1 +PlanApproved +shop/app +1.1.0 → 1.2.0 +sha256:\w{12} +Succeeded in \w+s +locked`, succeeds(t, production, "history", "shop"))
}

func TestAnOperatorThatLeavesItsRolloutIsNamedAndHandedBack(t *testing.T) {
	const namespace, pkg, leaver = "openshift-logging", "cluster-logging", "openshift-logging/cluster-logging"
	s := scenario.New(t)
	s.Publish(inline("db", "1.0.0"), inline(pkg, "1.0.0"))
	s.Namespace("db", namespace)
	s.Subscribe("db", "db", scenario.Automatic)
	s.Subscribe(namespace, pkg, scenario.Automatic)
	s.WaitInstalled("db", "db", "1.0.0")
	s.WaitInstalled(namespace, pkg, "1.0.0")
	const entry = "\n- {namespace: %s, package: %s, wave: 1, version: latest}"
	s.StartDaemon()
	s.Rollout("r", "mode: Enforce\noperators:"+entry+entry, "db", "db", namespace, pkg)
	s.WaitReady("r")
	s.Eventually("Manual approval", func() bool { return s.Subscription(namespace, pkg).Spec.InstallPlanApproval == v1alpha1.ApprovalManual })

	refused := s.CLI("release", leaver, "--apply")
	require.Equal(t, 2, refused.ExitCode)
	require.Contains(t, refused.Stderr, "the rollout r manages "+leaver)
	require.Contains(t, s.CLI("release", namespace+"/loging").Stderr, "there is no operator in "+namespace+"/loging")

	s.Rollout("r", "mode: Enforce\noperators:"+entry, "db", "db")
	left := s.WaitReport("r", "the operator to be named", func(r *status.Report) bool { return len(r.LeftManual) > 0 })
	require.Equal(t, []api.PackageRef{{Namespace: namespace, Package: pkg}}, left.LeftManual)
	require.Equal(t, succeeds(t, s, "release", leaver), succeeds(t, s, "release", "-n", namespace))
	newReader(t, s, "docs/leaving.md").follow("Hand back one operator")

	s.WaitPass(namespace, pkg)
	s.Publish(inline(pkg, "1.1.0"))
	s.WaitInstalled(namespace, pkg, "1.1.0")
	s.WaitReport("r", "the operator to be left alone", func(r *status.Report) bool { return !strings.Contains(r.Summary(), pkg) })
	require.Equal(t, v1alpha1.ApprovalManual, s.Subscription("db", "db").Spec.InstallPlanApproval)
}
