package scenarios

import (
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// importAs imports a stream as the rollout r, lints the result, and applies it with kubectl.
func importAs(t *testing.T, s *scenario.Scenario, stream string, flags ...string) {
	t.Helper()
	command := s.Command(append([]string{"import", "-", "--into", "-", "--name", "r"}, flags...)...)
	command.Stdin = strings.NewReader(stream)
	imported := s.Run(command)
	require.Zero(t, imported.ExitCode, imported.Stderr)
	path := s.WriteFile("site.yaml", imported.Stdout)
	lint := s.CLI("lint", path)
	require.Zero(t, lint.ExitCode, lint.Stdout)
	kubectl, err := toolchain.Kubectl.Path(s.Context())
	require.NoError(t, err)
	applied := s.Run(exec.CommandContext(s.Context(), kubectl, "--kubeconfig", s.Kubeconfig, "--cache-dir", t.TempDir(), "apply", "-f", path))
	require.Zero(t, applied.ExitCode, applied.Stderr)
}

func clusterScoped(crd *apiextensionsv1.CustomResourceDefinition) *apiextensionsv1.CustomResourceDefinition {
	crd.Spec.Scope = apiextensionsv1.ClusterScoped
	return crd
}

func specOf(s *scenario.Scenario, object *unstructured.Unstructured) map[string]any {
	s.T.Helper()
	if !s.Exists(object) {
		return nil
	}
	spec, _ := object.Object["spec"].(map[string]any)
	return spec
}

// sampleSite returns the sample Policies for the local catalog, with short soaks, and with the order of the core upgrade.
func sampleSite(t *testing.T, samples, address string) string {
	files := readFiles(t, samples, strings.NewReplacer("openshift-marketplace", cluster.CatalogNamespace,
		`soak-seconds: "30"`, `soak-seconds: "1"`, `soak-seconds: "60"`, `soak-seconds: "1"`), "*.yaml")
	return regexp.MustCompile(`image: \S+-index:v4.22`).ReplaceAllString(strings.Join(slices.Collect(maps.Values(files)), "\n"), "address: "+address) + `
---
apiVersion: ran.openshift.io/v1alpha1
kind: ClusterGroupUpgrade
metadata: {name: upgrade, namespace: default}
spec:
  managedPolicies: [core-upgrade-prep-22, core-upgrade-ocp-22, core-upgrade-olm-22, core-upgrade-validate-22,
    core-upgrade-workers-1, core-upgrade-workers-2, core-upgrade-workers-3, core-upgrade-precache-cleanup-22]`
}

const machineGroup = "machineconfiguration.openshift.io"

// samplePlatform makes what the samples expect of OpenShift, and returns the address of their catalog.
func samplePlatform(s *scenario.Scenario) string {
	address := unlistedCatalog(s, sriovOperator("4.22.0"), inline("kubernetes-nmstate-operator", "4.22.0"), inline("metallb-operator", "4.22.0"),
		inline("odf-operator", "4.21.0").Channels("stable-4.21"), inline("numaresources-operator", "4.22.0").Channels("4.22"),
		catalog.Package("cluster-logging", "6.5.0").Channels("stable-6.5").Inline().Owns(crdFor("observability.openshift.io", "ClusterLogForwarder", "clusterlogforwarders", "v1")),
		catalog.Package("ptp-operator", "4.22.0", "4.22.1").Inline().Owns(crdFor("ptp.openshift.io", "PtpConfig", "ptpconfigs", "v1")),
		catalog.Package("local-storage-operator", "4.22.0").Inline().Owns(crdFor("local.storage.openshift.io", "LocalVolume", "localvolumes", "v1")))
	s.Namespace("openshift-nmstate", "metallb-system", "openshift-storage", "openshift-numaresources")
	s.ApplyObjects(
		clusterScoped(crdFor("config.openshift.io", "ClusterVersion", "clusterversions", "v1")),
		clusterScoped(crdFor("config.openshift.io", "ImageDigestMirrorSet", "imagedigestmirrorsets", "v1")),
		clusterScoped(crdFor("operator.openshift.io", "Network", "networks", "v1")),
		clusterScoped(crdFor("performance.openshift.io", "PerformanceProfile", "performanceprofiles", "v2")),
		clusterScoped(crdFor(machineGroup, "MachineConfigPool", "machineconfigpools", "v1")),
		clusterScoped(crdFor(machineGroup, "PinnedImageSet", "pinnedimagesets", "v1")),
		crdFor("tuned.openshift.io", "Tuned", "tuneds", "v1"), crdFor("sriovfec.intel.com", "SriovFecClusterConfig", "sriovfecclusterconfigs", "v2"))
	for _, name := range []string{"openshift-monitoring", "openshift-operator-lifecycle-manager", "openshift-cluster-node-tuning-operator", "vran-acceleration-operators"} {
		s.Apply("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}", name)
	}
	// What the platform has made, and owns the fields of.
	s.Apply(`
{apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {clusterID: c1, channel: stable-4.21}}
---
{apiVersion: operator.openshift.io/v1, kind: Network, metadata: {name: cluster}, spec: {disableNetworkDiagnostics: false, logLevel: Normal}}
---
{apiVersion: config.openshift.io/v1, kind: ImageDigestMirrorSet, metadata: {name: fec-disconnected-idms},
  spec: {imageDigestMirrors: [{source: quay.io, mirrors: [mirror.example.com]}]}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: openshift-operator-lifecycle-manager, name: collect-profiles-config}}
---
{apiVersion: %[1]s/v1, kind: MachineConfigPool, metadata: {name: master}}
---
{apiVersion: %[1]s/v1, kind: PinnedImageSet, metadata: {name: worker-olm-pinned-images, labels: {%[1]s/role: worker}}}
---
{apiVersion: %[1]s/v1, kind: PinnedImageSet, metadata: {name: unrelated}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: collect-audit-logs}, rules: [{apiGroups: [logging.openshift.io], resources: [logs], verbs: [collect]}]}`, machineGroup)
	s.PatchStatus(scenario.Object("config.openshift.io/v1", "ClusterVersion", "", "version"), "status: {history: [{state: Completed, version: 4.21.0}]}")
	return address
}

// whenMade waits for an object that a policy makes, perhaps of a kind that an operator has yet to bring.
func whenMade(s *scenario.Scenario, object *unstructured.Unstructured) *unstructured.Unstructured {
	s.T.Helper()
	s.Eventually(object.GetKind()+" "+object.GetName()+" to exist", func() bool {
		return s.Client.Get(s.Context(), client.ObjectKeyFromObject(object), object) == nil
	})
	return object
}

func TestPoliciesOfTheSamplesConfigureAndUpgradeACluster(t *testing.T) {
	const ptp = "openshift-ptp"
	scenario.NeedsRealPolicyController(t)
	samples := scenario.Sample(t, "policies")
	s := scenario.New(t)
	s.RunPolicies()
	address := samplePlatform(s)
	importAs(t, s, sampleSite(t, samples, address), "--hub-objects", samples+"/hub-objects", "--hub-objects", s.WriteFile("cluster.yaml", `
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: du-sno-1-zone-1, labels: {group-du-sno-zone: zone-1, hardware-type: hw-type-platform-1, clusterID: c1}}`))
	s.StartDaemon()
	s.WaitReport("r", "what Enforce would do", func(r *status.Report) bool { return len(r.Withheld) > 0 })
	require.Empty(t, enforcements(s))

	// The stock checks of an operator have to pass for one that is held below its channel's head.
	s.Patch(scenario.RolloutObject("r"), "spec: {mode: Enforce, operators: [{namespace: "+ptp+", package: ptp-operator, version: 4.22.0}]}")

	// No operator's code runs, so the test does their part.
	s.PatchStatus(whenMade(s, scenario.Object("observability.openshift.io/v1", "ClusterLogForwarder", "openshift-logging", "instance")),
		`status: {conditions: [{type: observability.openshift.io/Valid, status: "True"}]}`)
	s.WaitPlan(ptp, "ptp-operator", "4.22.1")
	const tuning = "50-nto-master" //nolint:misspell // it is the Node Tuning Operator's
	const updated = `conditions: [{type: Updated, status: "True"}, {type: Updating, status: "False"}]`
	pool := func(name string) *unstructured.Unstructured {
		return scenario.Object(machineGroup+"/v1", "MachineConfigPool", "", name)
	}
	s.PatchStatus(pool("master"), `status: {`+updated+`, configuration: {source: [
  {apiVersion: `+machineGroup+`/v1, kind: MachineConfig, name: `+tuning+`},
  {apiVersion: `+machineGroup+`/v1, kind: MachineConfig, name: 50-performance-openshift-node-performance-profile}]}}`)
	nodeState := scenario.Object(sriovGroup+"/v1", "SriovNetworkNodeState", sriovNamespace, "node-1")
	s.ApplyObjects(nodeState)
	s.PatchStatus(nodeState, "status: {syncStatus: Succeeded}")
	s.Apply(`{apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: %s, name: linuxptp-daemon},
  spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {nodeSelector: {a: b}, containers: [{name: c, image: c}]}}}}`, ptp)

	// The platform is upgraded while the pools are paused, and the operators after it.
	workers := []string{"worker-1", "worker-2", "worker-3"}
	version := scenario.Object("config.openshift.io/v1", "ClusterVersion", "", "version")
	s.Eventually("the platform's upgrade to begin", func() bool { return specOf(s, version)["desiredUpdate"] != nil })
	s.Refrains("the operators to wait for the platform", func() bool { return s.Subscription("openshift-storage", "odf-operator") == nil })
	s.PatchStatus(version, "status: {history: [{state: Completed, version: 4.22.0}, {state: Completed, version: 4.21.0}]}")
	for i, name := range workers {
		s.Eventually(name+" to be unpaused", func() bool { return specOf(s, pool(name))["paused"] == false })
		require.True(t, s.Runs("openshift-storage", "odf-operator", "4.21.0"))
		for _, later := range workers[i+1:] {
			require.Equal(t, true, specOf(s, pool(later))["paused"], later)
		}
		s.PatchStatus(pool(name), "status: {"+updated+"}")
	}
	report := s.WaitReport("r", "the rollout to be complete", func(r *status.Report) bool { return r.Phase == status.Complete })
	require.Empty(t, report.Findings)

	// The Policy for the operators has only Subscriptions, which are olmwave's.
	upgrade := slices.DeleteFunc(enforcements(s), func(name string) bool { return !strings.HasPrefix(name, "core-upgrade-") })
	require.Equal(t, []string{
		"core-upgrade-prep-22", "core-upgrade-ocp-22", "core-upgrade-validate-22",
		"core-upgrade-workers-1", "core-upgrade-workers-2", "core-upgrade-workers-3", "core-upgrade-precache-cleanup-22",
	}, upgrade)
	for _, name := range workers {
		require.EqualValues(t, 2, whenMade(s, pool(name)).GetGeneration(), "%s is paused once, and unpaused for good", name)
	}
	require.Equal(t, "c1", specOf(s, version)["clusterID"])
	require.True(t, s.Runs(ptp, "ptp-operator", "4.22.0"))
	require.Equal(t, "4.22", s.Subscription(ptp, "ptp-operator").Annotations["ztp-validated"])
	require.Equal(t, "22", s.Subscription("openshift-logging", "cluster-logging").Annotations["noop-for-triggering-noncompliance"])
	require.Equal(t, map[string]any{"disableNetworkDiagnostics": true, "logLevel": "Normal"}, specOf(s, scenario.Object("operator.openshift.io/v1", "Network", "", "cluster")))
	mirrors := scenario.Object("config.openshift.io/v1", "ImageDigestMirrorSet", "", "fec-disconnected-idms")
	require.Len(t, specOf(s, mirrors)["imageDigestMirrors"], 2, "musthave adds to a list")
	require.Equal(t, int64(140), specOf(s, scenario.Object(sriovGroup+"/v1", "SriovNetwork", sriovNamespace, "sriov-nw-du-fh"))["vlan"])
	require.Nil(t, scenario.Get[corev1.ConfigMap](s, "openshift-operator-lifecycle-manager", "collect-profiles-config"))
	require.False(t, s.Exists(scenario.Object(machineGroup+"/v1", "PinnedImageSet", "", "worker-olm-pinned-images")))
	require.True(t, s.Exists(scenario.Object(machineGroup+"/v1", "PinnedImageSet", "", "unrelated")))
	require.Empty(t, secretRequests(s))
}
