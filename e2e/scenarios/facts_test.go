package scenarios

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const openShiftConfig = "config.openshift.io/v1"

// installOpenShiftConfig installs the real CRDs, from the openshift/api module that OLM is built with.
func installOpenShiftConfig(t *testing.T, s *scenario.Scenario) {
	t.Helper()
	installOpenShiftCRDs(t, s, "config/v1", "*_clusterversions-Default.crd.yaml", "*_infrastructures-Default.crd.yaml", "*_networks.crd.yaml")
}

func installOpenShiftCRDs(t *testing.T, s *scenario.Scenario, api string, patterns ...string) {
	t.Helper()
	dir, err := exec.CommandContext(t.Context(), "go", "list", "-C", filepath.Join(toolchain.Root(), "e2e", "tools", "olm"), "-m", "-f", "{{.Dir}}", "github.com/openshift/api").Output()
	require.NoError(t, err)
	crds := filepath.Join(strings.TrimSpace(string(dir)), api, "zz_generated.crd-manifests")
	for _, text := range readFiles(t, crds, strings.NewReplacer(), patterns...) {
		s.Must(s.TryApply(text))
	}
}

// setClusterVersion has the platform complete one version and, if they differ, be on its way to another.
func setClusterVersion(s *scenario.Scenario, completed, desired string) {
	entry := func(state, version string) string {
		return `{state: ` + state + `, version: ` + version + `, image: release, verified: true, startedTime: "2026-01-01T00:00:00Z", completionTime: "2026-01-01T01:00:00Z"}`
	}
	history, progressing := entry("Completed", completed), "False"
	if desired != completed {
		history, progressing = entry("Partial", desired)+", "+history, "True"
	}
	s.PatchStatus(scenario.Object(openShiftConfig, "ClusterVersion", "", "version"), `
status:
  desired: {version: `+desired+`, image: release}
  history: [`+history+`]
  conditions: [{type: Progressing, status: "`+progressing+`", lastTransitionTime: "2026-01-01T00:00:00Z"}]
  observedGeneration: 1
  versionHash: x
  availableUpdates: []`)
}

func TestFactsComeFromOpenShiftAndAreFollowed(t *testing.T) {
	s := scenario.New(t)
	s.NeedsKubernetes(t, "1.31", "CEL's IP library, which OpenShift's CRDs use")
	installOpenShiftConfig(t, s)
	s.Apply(`
{apiVersion: %s, kind: ClusterVersion, metadata: {name: version}, spec: {clusterID: 00000000-0000-4000-8000-000000000000}}
---
{apiVersion: %[1]s, kind: Infrastructure, metadata: {name: cluster}, spec: {}}
---
{apiVersion: %[1]s, kind: Network, metadata: {name: cluster}, spec: {serviceNetwork: [172.30.0.0/16]}}`, openShiftConfig)
	s.PatchStatus(scenario.Object(openShiftConfig, "Infrastructure", "", "cluster"),
		`status: {apiServerURL: "https://api.edge.example:6443", etcdDiscoveryDomain: edge.example, platformStatus: {type: BareMetal}}`)
	setClusterVersion(s, "4.16.9", "4.16.9")

	s.Publish(
		catalog.Package("db", "4.16.0").Channels("stable-4.16").Inline().Mutate(func(csv *v1alpha1.ClusterServiceVersion) {
			csv.Annotations = map[string]string{"olm.properties": `[{"type": "olm.maxOpenShiftVersion", "value": "4.16"}]`}
		}),
		catalog.Package("db", "4.17.0").Channels("stable-4.17").Replaces("4.16.0").Inline())
	s.Namespace("db")
	s.Subscribe("db", "db", scenario.Channel("stable-4.16"))
	s.Grant("", "configmaps", applyVerbs...)
	putSource(s, "site", map[string]string{"facts.yaml": manifestOf(1, "v1", "ConfigMap", "db/facts",
		"data: {all: '$cluster.apiServerURL $cluster.etcdDiscoveryDomain $cluster.platform $cluster.serviceNetwork $cluster.dnsAddress $cluster.version'}")})
	s.StartDaemon()
	s.Rollout("r", `
mode: Enforce
manifests: [{configMap: site}]
operators:
- {namespace: db, package: db, wave: 2, version: latest, channels: [{name: stable-4.16}, {name: stable-4.17, when: cluster.version.minor >= 17}]}`)
	applied := func() string { return scenario.Get[corev1.ConfigMap](s, "db", "facts").Data["all"] }
	s.WaitReady("r")
	const before = "https://api.edge.example:6443 edge.example BareMetal 172.30.0.0/16 172.30.0.10 4.16.9"
	require.Equal(t, before, applied())
	require.Equal(t, "db", s.WaitFinding("r", facts.PlatformUpgradeBlocked).Package)

	// While the platform moves, its old version counts and nothing is written.
	setClusterVersion(s, "4.16.9", "4.17.2")
	s.Patch(scenario.Object(openShiftConfig, "Network", "", "cluster"), `status: {serviceNetwork: ["fd02::/112", 172.30.0.0/16]}`)
	s.WaitReport("r", "the wait for the platform", func(r *status.Report) bool { return strings.Contains(r.Message, "the platform is upgrading to 4.17.2") })
	s.Refrains("nothing to change", func() bool { return applied() == before && s.Subscription("db", "db").Spec.Channel == "stable-4.16" })

	setClusterVersion(s, "4.17.2", "4.17.2")
	s.WaitInstalled("db", "db", "4.17.0")
	require.Equal(t, "https://api.edge.example:6443 edge.example BareMetal fd02::/112 fd02::a 4.17.2", applied())
	s.WaitReport("r", "no findings", func(r *status.Report) bool { return r.Phase == status.Complete && len(r.Findings) == 0 })
}
