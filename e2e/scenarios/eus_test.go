package scenarios

import (
	"strings"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	api "github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func supportsUpTo(minor string) func(*v1alpha1.ClusterServiceVersion) {
	return func(csv *v1alpha1.ClusterServiceVersion) {
		metav1.SetMetaDataAnnotation(&csv.ObjectMeta, "olm.properties", `[{"type": "olm.maxOpenShiftVersion", "value": "`+minor+`"}]`)
	}
}

// The catalogs of two OpenShift versions. storage has a channel for each minor, network needs a patch
// for the first step and is then rebuilt for the next platform, and logging is in the way of the second step only.
func catalogOf416() []catalog.Bundles {
	return bundles(
		inline("storage", "4.15.0").Channels("stable-4.15").Mutate(supportsUpTo("4.16")),
		inline("storage", "4.16.0").Channels("stable-4.16").Replaces("4.15.0").Mutate(supportsUpTo("4.17")),
		inline("network", "1.0.0").Mutate(supportsUpTo("4.16")), inline("network", "1.0.1", "1.0.2").Mutate(supportsUpTo("4.17")),
		inline("logging", "5.8.0").Channels("stable-5.8").Mutate(supportsUpTo("4.17")),
	)
}

func catalogOf417() []catalog.Bundles {
	return bundles(
		inline("storage", "4.16.0").Channels("stable-4.16").Replaces("4.15.0").Mutate(supportsUpTo("4.17")),
		inline("storage", "4.17.0").Channels("stable-4.17").Replaces("4.16.0").Mutate(supportsUpTo("4.18")),
		catalog.Package("network", "2.0.0").SkipRange("<2.0.0").Mutate(supportsUpTo("4.18")).Mutate(func(csv *v1alpha1.ClusterServiceVersion) {
			csv.Spec.RelatedImages = []v1alpha1.RelatedImage{{Image: "registry.example/agent:2.0@sha256:" + strings.Repeat("a", 64)}}
		}),
		inline("logging", "6.0.0").Channels("stable-6.0").SkipRange("<6.0.0"),
	)
}

func TestAnEUSUpgradeFromThePrintedRollout(t *testing.T) {
	s := scenario.New(t)
	s.NeedsKubernetes(t, "1.31", "CEL's IP library, which OpenShift's CRDs use")
	installOpenShiftConfig(t, s)
	s.Apply("{apiVersion: %s, kind: ClusterVersion, metadata: {name: version}, spec: {clusterID: 00000000-0000-4000-8000-000000000000}}", openShiftConfig)
	setClusterVersion(s, "4.16.9", "4.16.9")
	s.Publish(catalogOf416()...)
	first := map[string]string{"storage": "4.15.0", "network": "1.0.0", "logging": "5.8.0"}
	for name, version := range first {
		s.Namespace(name)
		s.SubscribeAt(name, name, version)
	}
	for name, version := range first {
		s.Approve(name, name, version)
	}
	for name, version := range first {
		s.WaitInstalled(name, name, version)
	}
	installed := len(s.History().Approvals())

	unaided := s.CLI("upgrades", "--platform", "4.18")
	require.Equal(t, 1, unaided.ExitCode)
	require.Regexp(t, `(?s)4.16 to 4.17.*network/network +1.0.0 +4.16 +1.0.1 .*4.17 to 4.18.*only the catalog of OpenShift 4.17 can tell`, unaided.Stdout)

	next := s.NewCatalog("elsewhere", "next")
	s.Must(next.Publish(t.Context(), catalogOf417()...))
	later := "--later-catalog=4.17=" + s.WriteFile("4.17.json", next.Rendered())
	printed := strings.Replace(succeeds(t, s, "upgrades", "--platform", "4.18", later, "-o", "rollout", "--name", "eus"), "mode: Inform", "mode: Enforce", 1)
	file := s.WriteFile("eus.yaml", printed)
	require.Contains(t, succeeds(t, s, "plan", "-f", file, later), "storage/storage: 4.15.0 → 4.16.0 (stable-4.16) → 4.17.0 (stable-4.17, after cluster.version.minor >= 17)")
	checkPinnedImages(t, s, s.CLI("images", "-f", file, later, "-o", "pinnedimageset"))

	daemon := s.StartDaemon()
	s.Must(s.TryApply(printed))
	readyFor := func(version string, phase status.Phase) {
		s.WaitReport("eus", "the operators to be ready for "+version, func(r *status.Report) bool {
			return r.Phase == phase && r.NextMinor != nil && r.NextMinor.Version == version && r.NextMinor.Ready && len(r.Findings) == 0
		})
		require.Contains(t, s.WaitCondition("eus", api.ConditionReadyForNextMinor).Message, "ready for OpenShift")
		require.Contains(t, daemon.Metrics(), `olmwave_ready_for_next_minor{rollout="eus",version="`+version+`"} 1`)
	}
	readyFor("4.17", status.Waiting)
	require.ElementsMatch(t, []string{"storage.v4.16.0", "network.v1.0.1", "network.v1.0.2"}, s.History().Approvals()[installed:].CSVs())

	// The catalog changes while the platform upgrades, and nothing starts until that is over.
	setClusterVersion(s, "4.16.9", "4.17.3")
	s.Must(s.Catalog.Replace(t.Context(), catalogOf417()...))
	s.WaitSubscriptionCondition("logging", "logging", v1alpha1.SubscriptionResolutionFailed)
	s.WaitReport("eus", "the rollout to wait for the platform", func(r *status.Report) bool { return strings.Contains(r.Message, "the platform is upgrading") })
	require.Len(t, s.History().Approvals(), installed+3)
	setClusterVersion(s, "4.17.3", "4.17.3")

	readyFor("4.18", status.Complete)
	require.ElementsMatch(t, []string{"storage.v4.17.0", "network.v2.0.0", "logging.v6.0.0"}, s.History().Approvals()[installed+3:].CSVs())
	var switches []string
	for _, r := range receiptsOf(t, s, "ChannelSwitched") {
		switches = append(switches, r.Changes[0].To)
	}
	require.ElementsMatch(t, []string{"stable-4.16", "stable-4.17", "stable-6.0"}, switches)
}

// checkPinnedImages has the API server judge the printed sets by OpenShift's own CRD. The test operators' own images have only tags.
func checkPinnedImages(t *testing.T, s *scenario.Scenario, out scenario.Output) {
	require.Contains(t, out.Stdout, "registry.example/agent@sha256:")
	require.Contains(t, out.Stderr, catalog.Image("storage", "4.16.0")+" cannot be pinned")
	require.Equal(t, 1, out.ExitCode)
	installOpenShiftCRDs(t, s, "machineconfiguration/v1", "*_pinnedimagesets*.crd.yaml")
	s.Eventually("the PinnedImageSet to be taken", func() bool { return s.TryApply(out.Stdout) == nil })
	require.Error(t, s.TryApply(strings.Replace(out.Stdout, "@sha256:", ":", 1)))
}
