package scenarios

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/image"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func clusterAdminFor(namespace, account string) *rbacv1.ClusterRoleBinding {
	return &rbacv1.ClusterRoleBinding{
		TypeMeta:   metav1.TypeMeta{APIVersion: rbacv1.SchemeGroupVersion.String(), Kind: "ClusterRoleBinding"},
		ObjectMeta: metav1.ObjectMeta{Name: namespace + "-root"},
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: "cluster-admin"},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: namespace, Name: account}},
	}
}

func lockedDigest(t *testing.T, locked, csv string) string {
	t.Helper()
	match := regexp.MustCompile(`csv: ` + csv + `, .*digest: '(.*)'`).FindStringSubmatch(locked)
	require.NotNil(t, match, locked)
	return match[1]
}

// waitVerdict waits until a rollout has either met other content than it has locked, or approved something.
func waitVerdict(t *testing.T, s *scenario.Scenario, rollout string, approvals int) {
	t.Helper()
	s.WaitReport(rollout, "a verdict", func(r *status.Report) bool {
		return (len(r.Findings) > 0 && r.Findings[0].Reason == status.LockedBundleChanged) || len(s.History().Approvals()) > approvals
	})
	require.Len(t, s.History().Approvals(), approvals)
}

func TestALockCoversEveryObjectOfAnInlineBundle(t *testing.T) {
	s := scenario.New(t)
	next := func() catalog.Bundles {
		return inline("app", "1.1.0").Mutate(readsSecrets).Owns(widgetsOf("app", "v1")).Requires("cache", ">=1.0.0")
	}
	s.Publish(inline("app", "1.0.0"), next(), inline("cache", "1.0.0"))
	s.Namespace("shop")
	s.Install("shop", "app", "1.0.0")
	file := rolloutFile(s, "shop", "mode: Enforce\noperators: [{namespace: shop, package: app, wave: 1, version: 1.1.0}]")
	succeeds(t, s, "lock", "-f", file, "-w")
	locked := succeeds(t, s, "lock", "-f", file)

	s.Publish(next().Objects(clusterAdminFor("shop", "manager")))
	s.StartDaemon()
	s.Must(s.TryApply(locked))
	waitVerdict(t, s, "shop", 1)
	preview := s.CLI("plan", "-f", file, "--diff").Stdout
	require.Contains(t, preview, "ERROR LockedBundleChanged")
	require.Contains(t, s.CLI("lock", "-f", file).Stderr, "--accept app.v1.1.0")

	accepted := succeeds(t, s, "lock", "-f", file, "--accept", "app.v1.1.0")
	preview = succeeds(t, s, "plan", "-f", s.WriteFile("accepted.yaml", accepted), "--diff")
	require.Contains(t, preview, "(wildcard) shop/manager, cluster-wide: every right of ClusterRole cluster-admin")
	require.Contains(t, preview, "+ ClusterRoleBinding shop-root")
	s.Must(s.TryApply(accepted))
	s.WaitReady("shop")
	require.NotNil(t, scenario.Get[rbacv1.ClusterRoleBinding](s, "", "shop-root"))
	s.Delete(clusterAdminFor("shop", "manager"))
}

func TestALockHoldsATagToWhatOLMUnpacks(t *testing.T) {
	s, registry := scenario.New(t), image.NewRegistry()
	registry.Start()
	t.Cleanup(registry.Close)
	release := func(version string) catalog.Bundles { return catalog.Package("tagged", version).Tagged() }
	s.Publish(release("1.0.0"), release("1.1.0").Owns(widgetsOf("tagged", "v1")), release("1.2.0"))
	s.Must(s.Catalog.PushBundles(s.Context(), registry))
	s.Namespace("shop")
	s.Install("shop", "tagged", "1.0.0")
	file := rolloutFile(s, "shop", "mode: Enforce\noperators: [{namespace: shop, package: tagged, wave: 1, version: 1.2.0}]")
	lock := func(more ...string) string {
		return succeeds(t, s, append([]string{"lock", "-f", file, "--pull", "--mirror", cluster.ImageHost + "=" + registry.Host()}, more...)...)
	}
	lock("-w")
	locked := lock()
	require.Contains(t, lockedDigest(t, locked, "tagged.v1.2.0"), "manifests:")

	s.Publish(release("1.2.0").Mutate(readsSecrets))
	s.StartDaemon()
	s.Must(s.TryApply(locked))
	s.WaitInstalled("shop", "tagged", "1.1.0")
	waitVerdict(t, s, "shop", 2)

	s.Must(s.Catalog.PushBundles(s.Context(), registry))
	s.Must(s.TryApply(lock("--accept", "tagged.v1.2.0")))
	s.WaitInstalled("shop", "tagged", "1.2.0")
}

func TestALockHasWhatStagingRanThoughItWasPublishedAgain(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0"), inline("web", "1.0.0").Mutate(readsSecrets))
	s.Namespace("apps")
	s.InstallTogether("apps", "1.0.0", "db", "web")
	file := rolloutFile(s, "apps", "operators: [{namespace: apps, package: db, wave: 1, version: 1.0.0}, {namespace: apps, package: web, wave: 1, version: 1.0.0}]")
	tested := s.CLI("lock", "-f", file)
	require.Empty(t, tested.Stderr)

	s.Publish(catalog.Package("db", "1.0.0").Deployment("untested", 1), inline("web", "1.0.0").Deployment("untested", 1))
	again := s.CLI("lock", "-f", file)
	for _, csv := range []string{"db.v1.0.0", "web.v1.0.0"} {
		require.Equal(t, lockedDigest(t, tested.Stdout, csv), lockedDigest(t, again.Stdout, csv))
		require.Contains(t, again.Stderr, csv+" has been published again: its InstallPlan installed")
	}
}

func TestExtensionWithAnotherImageThanItsLockIsNotComplete(t *testing.T) {
	scenario.WithOLMv1(t, cluster.Options{}, func(s *scenario.Extensions) {
		s.PublishV1(catalog.Package("certs", "1.0.0"))
		s.InstallExtension("certs", `version: "1.0.0"`, "1.0.0")
		s.StartDaemon()
		file := rolloutFile(s.Scenario, "platform", "mode: Enforce\nextensions: [{name: certs, wave: 1, version: 1.0.0}]")
		s.Must(s.TryApply(succeeds(t, s.Scenario, "lock", "-f", file)))
		s.WaitReady("platform")

		s.PublishV1(catalog.Package("certs", "1.0.0").Deployment("untested", 1))
		s.Eventually("OLM to apply the other image", func() bool { return s.Exists(scenario.Object("apps/v1", "Deployment", "certs", "untested")) })
		finding := s.WaitFinding("platform", status.LockedBundleChanged)
		require.Equal(t, "certs", finding.Extension)
		require.NotEqual(t, status.Complete, s.Report("platform").Phase)

		s.PublishV1(catalog.Package("certs", "1.0.0"))
		s.WaitReport("platform", "the locked image to count again", func(r *status.Report) bool { return r.Phase == status.Complete })
	})
}
