package scenarios

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

// playExample starts the daemon, applies a file of deploy/examples as it is, and waits for its rollout.
func playExample(t *testing.T, s *scenario.Scenario, file, rollout string) {
	t.Helper()
	s.Must(s.TryApply(checkoutFile(t, "deploy/examples/"+file)))
	s.StartDaemon()
	s.WaitReady(rollout)
}

func TestExampleMinimal(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("cluster-logging", "6.0.0", "6.0.1", "6.1.0").Inline())
	s.Namespace("openshift-logging")
	s.SubscribeAt("openshift-logging", "cluster-logging", "6.0.0")

	playExample(t, s, "minimal.yaml", "logging")
	require.Equal(t, []string{"cluster-logging.v6.0.0", "cluster-logging.v6.0.1"}, s.History().Approvals().CSVs())
}

func TestExampleSharedNamespace(t *testing.T) {
	const namespace, mesh, kiali = "openshift-operators", "servicemeshoperator", "kiali-ossm"
	s := scenario.New(t)
	s.Publish(catalog.Package(mesh, "2.6.0").Inline(), catalog.Package(kiali, "1.89.0").Inline())
	s.Namespace(namespace)
	s.Install(namespace, mesh, "2.6.0")
	s.Install(namespace, kiali, "1.89.0")
	s.Publish(catalog.Package(mesh, "2.6.1", "2.6.2").SkipRange("<2.6.1").Inline(), catalog.Package(kiali, "1.89.1", "1.89.2").Inline())
	installs := len(s.History().Approvals())

	playExample(t, s, "shared-namespace.yaml", "shared")
	require.Equal(t, []string{mesh + ".v2.6.1", kiali + ".v1.89.1"}, s.History().Approvals().CSVs()[installs:])
}

func TestExampleODFWithoutProviderMode(t *testing.T) {
	const namespace, odf, client = "openshift-storage", "odf-operator", "ocs-client-operator"
	s := scenario.New(t)
	s.ApplyComponent("remove-webhooks")
	s.ApplyObjects(catalog.CRD("ocs.openshift.io", "StorageCluster", "v1"), catalog.CRD("ocs.openshift.io", "StorageClient", "v1alpha1"))
	s.Publish(
		catalog.Package(odf, "4.16.0").Channels("stable-4.16").Requires(client, ">=4.16.0 <4.17.0").Inline(),
		catalog.Package(odf, "4.17.0").Channels("stable-4.17").Replaces("4.16.0").Requires(client, ">=4.17.0").Inline(),
		catalog.Package(client, "4.16.0", "4.17.0").Pods(node.Crash).Inline(),
	)
	s.Namespace(namespace)
	s.Apply(`{apiVersion: ocs.openshift.io/v1, kind: StorageCluster, metadata: {namespace: %s, name: storage}, spec: {}}`, namespace)
	s.Apply(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: subscription.ocs.openshift.io}}`)
	s.Subscribe(namespace, odf, scenario.Channel("stable-4.16"))

	playExample(t, s, "odf-non-provider.yaml", "storage")
	require.True(t, s.Installed(namespace, odf, "4.17.0"))
	require.True(t, s.Installed(namespace, client, "4.17.0"))
	require.Zero(t, s.Replicas(namespace, client))
	require.False(t, s.Exists(scenario.Object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "", "subscription.ocs.openshift.io")))
	require.Empty(t, s.Report("storage").Findings)
}
