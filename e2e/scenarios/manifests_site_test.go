package scenarios

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	sriovNamespace = "openshift-sriov-network-operator"
	sriovGroup     = "sriovnetwork.openshift.io"
)

// crdFor is catalog.CRD with the plural that the real kind has.
func crdFor(group, kind, plural, version string) *apiextensionsv1.CustomResourceDefinition {
	crd := catalog.CRD(group, kind, version)
	crd.Name, crd.Spec.Names.Plural = plural+"."+group, plural
	crd.Spec.Versions[0].Subresources = &apiextensionsv1.CustomResourceSubresources{Status: &apiextensionsv1.CustomResourceSubresourceStatus{}}
	return crd
}

func sriovOperator(versions ...string) catalog.Bundles {
	return catalog.Package("sriov-network-operator", versions...).Inline().Owns(
		crdFor(sriovGroup, "SriovOperatorConfig", "sriovoperatorconfigs", "v1"),
		crdFor(sriovGroup, "SriovNetworkNodePolicy", "sriovnetworknodepolicies", "v1"),
		crdFor(sriovGroup, "SriovNetwork", "sriovnetworks", "v1"),
		crdFor(sriovGroup, "SriovNetworkNodeState", "sriovnetworknodestates", "v1"),
	)
}

// unlistedCatalog serves bundles without leaving a CatalogSource, and returns the address for a manifest to name.
func unlistedCatalog(s *scenario.Scenario, bundles ...catalog.Bundles) string {
	s.Publish(bundles...)
	source := scenario.Get[v1alpha1.CatalogSource](s, cluster.CatalogNamespace, catalog.DefaultName)
	s.Delete(source)
	return source.Spec.Address
}

func readFiles(t *testing.T, dir string, overlay *strings.Replacer, patterns ...string) map[string]string {
	t.Helper()
	files := map[string]string{}
	for _, pattern := range patterns {
		paths, err := filepath.Glob(filepath.Join(dir, pattern))
		require.NoError(t, err)
		require.NotEmpty(t, paths, pattern)
		for _, path := range paths {
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			files[filepath.Base(path)] = overlay.Replace(string(data))
		}
	}
	return files
}

func TestManifestsOfTheSamplesTakeAnEmptyClusterThroughTheirWaves(t *testing.T) {
	samples := scenario.Sample(t, "ztp")
	s := scenario.New(t)
	collect := func(name string) *rbacv1.ClusterRole {
		return &rbacv1.ClusterRole{
			TypeMeta: metav1.TypeMeta{APIVersion: "rbac.authorization.k8s.io/v1", Kind: "ClusterRole"}, ObjectMeta: metav1.ObjectMeta{Name: name},
			Rules: []rbacv1.PolicyRule{{APIGroups: []string{"logging.openshift.io"}, Resources: []string{"logs"}, Verbs: []string{"collect"}}},
		}
	}
	address := unlistedCatalog(s, sriovOperator("4.18.0"),
		catalog.Package("cluster-logging", "6.5.0").Channels("stable-6.5").Owns(crdFor("observability.openshift.io", "ClusterLogForwarder", "clusterlogforwarders", "v1")).
			Objects(collect("collect-audit-logs"), collect("collect-infrastructure-logs")),
		catalog.Package("lvms-operator", "4.18.0").Inline().Owns(crdFor("lvm.topolvm.io", "LVMCluster", "lvmclusters", "v1alpha1")),
		catalog.Package("local-storage-operator", "4.18.0").Inline())
	hubKind := crdFor("config.openshift.io", "OperatorHub", "operatorhubs", "v1")
	hubKind.Spec.Scope = apiextensionsv1.ClusterScoped
	s.ApplyObjects(hubKind)

	// The site's overlay: its catalog's name and place, and which of the alternative files it uses.
	overlay := strings.NewReplacer("default-cat-source", "redhat-operators-disconnected", "openshift-marketplace", cluster.CatalogNamespace, "image: $imageUrl", "address: $address")
	putSource(s, "site", readFiles(t, samples, overlay,
		"disconnected-registry/DefaultCatsrc.yaml", "cluster-tuning/operator-hub/*", "cluster-logging/*", "storage-lvm/*", "machine-config/*",
		"sriov-operator/SriovSubscription*", "sriov-operator/SriovOperatorStatus.yaml", "sriov-operator/SriovOperatorConfigForSNO.yaml",
		"sriov-operator/SriovNetwork.yaml", "sriov-operator/SriovNetworkNodePolicy.yaml", "storage-lso/Storage[NOSC]*"))
	for group, resource := range map[string]string{
		sriovGroup: "*", "observability.openshift.io": "*", "lvm.topolvm.io": "*", "config.openshift.io": "operatorhubs",
		"": "serviceaccounts", "storage.k8s.io": "storageclasses", rbacv1.GroupName: "clusterrolebindings",
	} {
		s.Grant(group, resource, applyVerbs...)
	}
	s.StartDaemon()
	const spec = `
mode: Enforce
manifests: [{configMap: site, force: %t}]
values: {address: %q, mcp: master, kafka-server: 10.0.0.9, name: du, deviceType: vfio-pci, isRdma: false,
  pfNames: ens5f0, numVfs: 8, priority: 10, resourceName: du, networkName: du}`
	s.Rollout("r", spec, false, address)

	require.Contains(t, s.WaitFinding("r", decision.PermissionMissing).Text, `resources: ["clusterroles"], verbs: ["bind"], resourceNames: ["collect-`)
	s.Grant(rbacv1.GroupName, "clusterroles", "bind")

	// The stub operator does not report on its forwarder, so wave 100 waits for the test to.
	waitObject(s, "ClusterLogForwarder openshift-logging/instance", "] is missing")
	network := scenario.Object(sriovGroup+"/v1", "SriovNetwork", sriovNamespace, "du")
	require.False(t, s.Exists(network))
	forwarder := scenario.Object("observability.openshift.io/v1", "ClusterLogForwarder", "openshift-logging", "instance")
	s.PatchStatus(forwarder, `status: {conditions: [{type: Ready, status: "True"}, {type: observability.openshift.io/Valid, status: "True"}]}`)
	s.WaitReady("r")

	report := s.Report("r")
	require.ElementsMatch(t, []string{"file site/MachineConfigPool.yaml", "file site/RebootMachineConfig.yaml"}, report.Unmanaged)
	require.Len(t, report.Waves[1].Members, 4)
	require.Equal(t, []string{"1", "2", "10", "100"}, slices.Compact(appliedWaves(s)))
	policy := scenario.Object(sriovGroup+"/v1", "SriovNetworkNodePolicy", sriovNamespace, "du")
	require.True(t, s.Exists(policy))
	require.Subset(t, policy.Object["spec"], map[string]any{"numVfs": int64(8), "isRdma": false, "nodeSelector": map[string]any{"node-role.kubernetes.io/master": ""}})
	require.Empty(t, s.Writes("operators"), "the Operator files are only checked")

	// Drift in wave 1: what is gone comes back by itself, but a field that someone took needs force.
	hub := scenario.Object("config.openshift.io/v1", "OperatorHub", "", "cluster")
	s.Delete(hub)
	s.Eventually("the OperatorHub to be back", func() bool { return s.Exists(hub) })
	s.Patch(hub, "spec: {disableAllDefaultSources: false}")
	s.WaitFinding("r", decision.FieldConflict)
	waitObject(s, "OperatorHub cluster", "spec.disableAllDefaultSources: wanted true, found false")
	s.Delete(network)
	waitObject(s, "SriovNetwork "+sriovNamespace+"/du", "does not exist")
	s.Refrains("wave 100 to wait", func() bool { return !s.Exists(network) })
	s.Rollout("r", spec, true, address)
	s.WaitReady("r")
	require.True(t, s.Exists(network))
	require.True(t, s.Exists(hub))
	require.Equal(t, map[string]any{"disableAllDefaultSources": true}, hub.Object["spec"])
}

func TestManifestsOfTheExampleSite(t *testing.T) {
	dir := filepath.Join(toolchain.Root(), "deploy/examples/ztp-site")
	s := scenario.New(t)
	s.NeedsKubernetes(t, "1.33", "ServiceCIDRs, which give the service network outside OpenShift")
	address := unlistedCatalog(s, sriovOperator("4.18.0", "4.18.1", "4.19.0"))
	local := strings.NewReplacer("openshift-marketplace", cluster.CatalogNamespace, "image: $catalogImage", "address: "+address)
	var kustomization struct {
		Resources          []string
		ConfigMapGenerator []struct {
			Name  string
			Files []string
		}
	}
	require.NoError(t, yaml.Unmarshal([]byte(readFiles(t, dir, local, "kustomization.yaml")["kustomization.yaml"]), &kustomization))
	lint := s.CLI("lint", "--rollout", dir+"/rollout.yaml", dir+"/manifests")
	require.Zero(t, lint.ExitCode, lint)
	require.Contains(t, lint.Stdout, "Errors: 0. Warnings: 0. Objects in waves: 8.")

	generator := kustomization.ConfigMapGenerator[0]
	putSource(s, generator.Name, readFiles(t, dir, local, generator.Files...))
	for _, text := range readFiles(t, dir, local, kustomization.Resources...) {
		s.Must(s.TryApply(text))
	}
	s.StartDaemon()
	report := s.WaitReport("site", "what Enforce would do", func(r *status.Report) bool { return len(r.Withheld) > 0 })
	require.Contains(t, report.Withheld[0], "apply CatalogSource olm/site-mirror")
	require.Empty(t, appliedWaves(s))

	s.Patch(scenario.RolloutObject("site"), "spec: {mode: Enforce}")
	network := scenario.Object(sriovGroup+"/v1", "SriovNetwork", sriovNamespace, "fronthaul")
	s.WaitReport("site", "the last wave", func(r *status.Report) bool { return r.CurrentWave != nil && *r.CurrentWave == 10000 })
	require.True(t, s.Exists(network))
	require.Regexp(t, `"nameservers": \["[0-9.]+\.10"\]`, network.Object["spec"].(map[string]any)["ipam"])
	require.Equal(t, []string{"sriov-network-operator.v4.18.1"}, s.History().Approvals().CSVs(), "it starts at the best version that is allowed")

	state := scenario.Object(sriovGroup+"/v1", "SriovNetworkNodeState", sriovNamespace, "node-1")
	s.ApplyObjects(state)
	s.PatchStatus(state, "status: {syncStatus: Succeeded}")
	s.WaitReady("site")
}
