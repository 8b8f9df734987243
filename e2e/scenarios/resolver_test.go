package scenarios

import (
	"fmt"
	"os"
	"testing"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/olm"
)

func TestALockHasTheDependencyThatOLMChoosesForAConstraint(t *testing.T) {
	s := scenario.New(t)
	s.Namespace("shop")
	s.Namespace("others")
	s.Publish(inline("app", "1.0.0"))
	s.Install("shop", "app", "1.0.0")
	for _, source := range []struct {
		namespace, name string
		priority        int
		version         string
	}{
		{"others", "private", 200, "4.0.0"},
		{cluster.CatalogNamespace, "community", -400, "3.0.0"},
		{cluster.CatalogNamespace, "vendor", 100, "2.0.0"},
	} {
		s.Must(s.NewCatalog(source.namespace, source.name).Publish(s.Context(), inline("binding", source.version)))
		s.Patch(&operators.CatalogSource{ObjectMeta: metav1.ObjectMeta{Namespace: source.namespace, Name: source.name}}, fmt.Sprintf(`{"spec": {"priority": %d}}`, source.priority))
	}
	s.Publish(inline("app", "1.1.0"), inline("app", "1.2.0").Constraint(`{"any": {"constraints": [
		{"package": {"packageName": "absent", "versionRange": ">=1.0.0"}}, {"package": {"packageName": "binding", "versionRange": ">=1.0.0"}}]}}`))

	file := rolloutFile(s, "shop", "mode: Enforce\noperators:\n- {namespace: shop, package: app, wave: 1, version: 1.2.0}")
	succeeds(t, s, "lock", "-w", "-f", file)
	locked, err := os.ReadFile(file)
	require.NoError(t, err)
	require.Contains(t, string(locked), "binding.v2.0.0")

	s.StartDaemon()
	s.Must(s.TryApply(string(locked)))
	s.WaitReady("shop")
	require.True(t, s.Runs("shop", "app", "1.2.0"))
	require.Equal(t, "vendor", s.Subscription("shop", "binding").Spec.CatalogSource)
}

func TestNoOperatorGoesPastWhatALaterWavesVersionNeeds(t *testing.T) {
	s := scenario.New(t)
	s.Namespace("shop")
	s.Publish(inline("app", "1.0.0"), inline("lib", "1.0.0"))
	s.Install("shop", "app", "1.0.0")
	s.Install("shop", "lib", "1.0.0")
	s.Publish(inline("lib", "1.1.0"), inline("lib", "2.0.0"), inline("app", "1.1.0"), inline("app", "1.2.0").Requires("lib", "<2.0.0"))
	s.StartDaemon()
	s.Rollout("r", `{mode: Enforce, steering: WhenNeeded, operators: [
		{namespace: shop, package: lib, wave: 1, version: latest}, {namespace: shop, package: app, wave: 2, version: 1.2.0}]}`)
	s.WaitInstalled("shop", "app", "1.2.0")
	s.WaitReady("r")
	require.True(t, s.Runs("shop", "lib", "1.1.0"))
}

func TestADependencyThatALaterReleaseDropsStaysWithItsMember(t *testing.T) {
	s := scenario.New(t)
	s.Namespace("shop")
	s.Publish(inline("app", "1.0.0"))
	s.Install("shop", "app", "1.0.0")
	s.Publish(inline("app", "1.1.0").Requires("lib", ">=1.0.0"), inline("app", "1.2.0"), inline("lib", "1.0.0"))
	s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, operators: [{namespace: shop, package: app, wave: 1, version: latest}]}")
	s.WaitInstalled("shop", "app", "1.2.0")
	s.WaitReady("r")

	// OLM puts both upgrades in one plan.
	s.Publish(inline("app", "1.3.0"), inline("lib", "1.1.0"))
	s.WaitInstalled("shop", "app", "1.3.0")
	s.WaitInstalled("shop", "lib", "1.1.0")
	s.WaitReady("r")
}

func TestAnExtensionKeepsToTheCatalogOfTheHighestPriority(t *testing.T) {
	scenario.WithOLMv1(t, cluster.Options{}, func(s *scenario.Extensions) {
		s.PublishV1(catalog.Package("certs", "1.0.0"))
		s.InstallExtension("certs", "version: 1.0.0", "1.0.0")
		s.Must(catalog.NewClusterCatalog(s.Cluster, "community").Publish(s.Context(), catalog.Package("certs", "1.0.0", "1.5.0")))
		community := &unstructured.Unstructured{}
		community.SetGroupVersionKind(olm.ClusterCatalogKind)
		community.SetName("community")
		s.Patch(community, `{"spec": {"priority": -400}}`)
		s.PublishV1(catalog.Package("certs", "1.1.0"))

		require.Regexp(t, `ClusterExtension certs +1.0.0 +\(any\) +1.1.0 +1.0.0 → 1.1.0\n`, succeeds(t, s.Scenario, "upgrades"))
		s.StartDaemon()
		s.Rollout("r", "{mode: Enforce, extensions: [{name: certs, wave: 1, version: latest}]}")
		s.WaitReady("r")
		require.Equal(t, images("certs", "1.0.0", "1.1.0"), s.Ran("certs"))
	})
}
