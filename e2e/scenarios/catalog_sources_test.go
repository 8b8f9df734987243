package scenarios

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestCommandsReadCatalogsFromAnywhere(t *testing.T) {
	s := scenario.NewWith(t, cluster.Options{PackageServer: true})
	s.Publish(catalog.Package("db", "1.0.0", "1.1.0", "1.2.0", "1.3.0").Inline())
	s.Must(s.NewCatalog(cluster.CatalogNamespace, "other").Publish(s.Context(), catalog.Package("db", "9.0.0").Inline()))
	installFirstVersions(s, "db")
	s.Offer("db", "db", "1.1.0")
	rollout := func(version string) string {
		return rolloutFile(s, "r", "operators: [{namespace: db, package: db, wave: 1, version: "+version+"}]")
	}
	const route = "db/db: 1.0.0 → 1.1.0 → 1.2.0 → 1.3.0\n"
	plan := func(exitCode int, args []string, says ...string) {
		t.Helper()
		out := s.CLI(append([]string{"plan", "-f", rollout("1.3.0")}, args...)...)
		require.Equal(t, exitCode, out.ExitCode, out.Stdout+out.Stderr)
		for _, text := range says {
			require.Contains(t, out.Stdout+out.Stderr, text)
		}
	}
	plan(0, nil, route, "olm/operators was read from its address "+s.Catalog.Address())

	dump, rendered := s.WriteFile("dump.yaml", s.Dump()), s.WriteFile("catalog.json", s.Catalog.Rendered())
	plan(1, []string{"-f", dump}, "Could not be worked out", "olm/operators is not in the dump")
	plan(0, []string{"-f", dump, "--catalog", rendered}, route, "was read from "+rendered)
	plan(0, []string{"-f", dump, "--catalog", "olm/operators=" + s.Catalog.Address()}, route)
	plan(2, []string{"-f", dump, "--catalog", "olm/operator=" + rendered}, "there is no CatalogSource olm/operator,")

	s.Catalog.Hide(true)
	s.Eventually("PackageManifests", func() bool {
		return strings.Contains(s.CLI("plan", "-f", rollout("1.3.0")).Stdout, "was read from PackageManifests")
	})
	plan(0, nil, "db/db: 1.0.0 → 1.1.0 → ? → 1.3.0\n", "it has no ready pod", "They have no upgrade edges")
	elsewhere := s.CLI("plan", "-f", rollout("9.0.0"))
	require.Equal(t, 1, elsewhere.ExitCode, elsewhere.Stdout)
	require.Contains(t, elsewhere.Stdout, "the catalog has no such version", "another catalog's package of that name does not count")

	s.Must(s.Catalog.RunInPod(s.Context()))
	s.Eventually("a port-forward", func() bool {
		return strings.Contains(s.CLI("plan", "-f", rollout("1.3.0")).Stdout, "was read from a port-forward to pod")
	})
	plan(0, nil, route)
	require.Contains(t, s.CLI("diagnose").Stdout, "olm/operators was read from a port-forward to pod")

	s.Catalog.Stop()
	s.Eventually("the package server to lose the catalog", func() bool {
		return strings.Contains(s.CLI("plan", "-f", rollout("1.3.0")).Stdout, "it has no PackageManifests")
	})
	plan(1, nil, "Could not be worked out", "olm/operators could not be read")
}

func TestWavesRunOnPackageManifestsAlone(t *testing.T) {
	s := scenario.NewWith(t, cluster.Options{PackageServer: true})
	s.Catalog.Hide(true)
	s.Publish(
		catalog.Package("db", "1.0.0", "1.1.0", "1.2.0", "2.0.0").Inline(),
		catalog.Package("queue", "1.0.0", "1.0.1", "1.0.2").Inline(), catalog.Package("queue", "1.1.0").SkipRange("<1.1.0").Inline(),
		catalog.Package("web", "1.0.0", "1.1.0").Inline(),
	)
	installFirstVersions(s, "db", "queue", "web")
	s.Offer("db", "db", "1.1.0")
	s.StartDaemon()
	const spec = "mode: Enforce\nsteering: WhenNeeded\noperators:\n- {namespace: db, package: db, wave: 1, version: %s}\n" +
		"- {namespace: queue, package: queue, wave: 1, version: 1.0.x}\n- {namespace: web, package: web, wave: 2, version: latest}"

	s.Rollout("r", spec, "1.5.0")
	require.Contains(t, s.WaitFinding("r", diagnosis.NoUpgradePath).Chain, "the catalog has no such version")
	require.Equal(t, []string{"olm/operators"}, s.Report("r").Edgeless)
	s.WaitInstalled("queue", "queue", "1.0.2") // by steering, since OLM prefers 1.1.0
	require.NotNil(t, s.PendingPlan("db", "db", "1.1.0"), "no hop is taken towards a version that does not exist")
	require.True(t, s.Installed("web", "web", "1.0.0"))

	s.Rollout("r", spec, "1.2.0")
	s.WaitInstalled("web", "web", "1.1.0")
	require.True(t, s.Installed("db", "db", "1.2.0"))
	s.WaitReady("r")
	require.True(t, s.Installed("queue", "queue", "1.0.2"))

	s.Catalog.Hide(false)
	s.Publish(catalog.Package("web", "1.2.0").Inline())
	s.WaitReport("r", "the catalog itself to be read", func(r *status.Report) bool { return len(r.Edgeless) == 0 })
	s.WaitInstalled("web", "web", "1.2.0")
}

func TestAnEmptyChannelMeansAllChannels(t *testing.T) {
	s := scenario.New(t)
	for _, pkg := range []string{"db", "web"} {
		s.Publish(
			catalog.Package(pkg, "1.0.0", "1.1.0").Inline(), // in stable, the default
			catalog.Package(pkg, "2.0.0").Channels("alpha").SkipRange("<2.0.0").Inline(),
			catalog.Package(pkg, "3.0.0").Channels("beta").SkipRange("<3.0.0").Inline(),
			catalog.Package(pkg, "9.0.0").Channels("unconnected").Inline(),
		)
	}
	for _, pkg := range []string{"db", "web"} {
		s.Namespace(pkg)
		s.Install(pkg, pkg, "1.0.0", scenario.Channel(""))
		require.Empty(t, s.Subscription(pkg, pkg).Spec.Channel)
	}
	const spec = "mode: Enforce\noperators:\n- {namespace: db, package: db, wave: 1, version: latest}\n" +
		"- {namespace: web, package: web, wave: 1, version: latest, channels: [{name: stable}, {name: alpha, when: 'false'}]}"

	// The default channel comes first, and then the others by name, whichever has the newest version.
	require.Contains(t, s.CLI("plan", "-f", rolloutFile(s, "r", spec)).Stdout, "db/db: 1.0.0 → 1.1.0 → 2.0.0 → 3.0.0\n")
	s.StartDaemon()
	s.Rollout("r", spec)
	s.WaitInstalled("db", "db", "3.0.0")
	s.WaitReady("r")
	var approved []string
	for _, action := range s.Report("r").Recent {
		require.False(t, action.Namespace == "db" && strings.HasPrefix(action.Message, "replace plan"), action.Message)
		if _, hop, found := strings.Cut(action.Message, ": db "); found {
			approved = append(approved, hop)
		}
	}
	require.Equal(t, []string{"1.1.0", "2.0.0", "3.0.0"}, approved)
	require.Empty(t, s.Subscription("db", "db").Spec.Channel)

	require.Equal(t, "stable", s.Subscription("web", "web").Spec.Channel, "listed channels are kept to")
	require.True(t, s.Installed("web", "web", "1.1.0"))
	require.NotContains(t, s.CLI("diagnose", "--stall-after", "0s").Stdout, string(diagnosis.NoUpgradePath))
}
