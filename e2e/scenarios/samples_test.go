package scenarios

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestSampleClientOperatorUpgradesAtZero(t *testing.T) {
	const namespace, client = "openshift-storage", "ocs-client-operator"
	old, next := readSampleBundle(t, "ocs-client-operator-4.16"), readSampleBundle(t, "ocs-client-operator-4.17")
	s := scenario.New(t)
	s.Publish(old, catalog.Package("csi-addons", "0.9.1"))
	s.Namespace(namespace)
	s.Install(namespace, client, "4.16.0")

	// The newer bundle pins an older csi-addons, which an upgrade edge can lead to all the same. Going back takes a person.
	s.Publish(next, catalog.Package("csi-addons", "0.8.0"), catalog.Package("cephcsi-operator", "4.17.0"), catalog.Package("noobaa-operator", "5.17.0"))
	s.StartDaemon()
	s.Rollout("storage", `
mode: Enforce
operators: [{namespace: %[1]s, package: %[2]s, wave: 1, version: 4.17.x}]
dormant: [{namespace: %[1]s, package: %[2]s}]`, namespace, client)
	finding := s.WaitFinding("storage", status.Downgrade)
	require.Equal(t, "csi-addons", finding.Package)
	s.Eventually("the installed version to be at zero", func() bool {
		return s.Replicas(namespace, "ocs-client-operator-console") == 0 && s.Runs(namespace, client, "4.16.0")
	})
	s.Follow(finding)
	s.WaitReady("storage")

	require.True(t, s.Installed(namespace, client, "4.17.0"))
	require.True(t, s.Installed(namespace, "noobaa-operator", "5.17.0"))
	require.Zero(t, s.Replicas(namespace, "ocs-client-operator-controller-manager"))
	require.Zero(t, s.Replicas(namespace, "ocs-client-operator-console"))

	// The console's Deployment names no count, and so gets the default.
	s.Patch(scenario.RolloutObject("storage"), "spec: {dormant: null}")
	s.Eventually("both Deployments to run again", func() bool {
		return s.Replicas(namespace, "ocs-client-operator-controller-manager") == 1 && s.Replicas(namespace, "ocs-client-operator-console") == 1
	})
}

func TestSampleKubeVirtUpgrades(t *testing.T) {
	const namespace, pkg = "kubevirt-hyperconverged", "community-kubevirt-hyperconverged"
	old, next := readSampleBundle(t, "kubevirt-hyperconverged-1.17.0"), readSampleBundle(t, "kubevirt-hyperconverged-1.18.0")
	s := scenario.New(t)
	s.Timeout *= 3 // Each of these two plans has many large steps.
	s.Publish(old.Channels("stable"), next.Channels("stable"))
	s.GlobalNamespace(namespace)
	// The operator creates this class for its other Deployments, but no container runs here.
	s.Apply("{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: kubevirt-cluster-critical}, value: 1000000000}")
	s.SubscribeAt(namespace, pkg, "1.17.0")
	s.StartDaemon()
	s.Rollout("virtualization", `
mode: Enforce
operators: [{namespace: %s, package: %s, wave: 1, version: 1.18.0}]`, namespace, pkg)
	s.WaitReady("virtualization")

	require.True(t, s.Installed(namespace, pkg, "1.18.0"))
	require.Equal(t,
		[]string{"kubevirt-hyperconverged-operator.v1.17.0", "kubevirt-hyperconverged-operator.v1.18.0"},
		s.History().Approvals().CSVs())
}

func readSampleBundle(t *testing.T, name string) catalog.Bundles {
	t.Helper()
	bundle, err := catalog.ReadBundle(scenario.Sample(t, "bundles/"+name))
	require.NoError(t, err)
	return bundle
}
