package e2e

import (
	"encoding/base64"
	"encoding/json"
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/e2e/catalog"
	"github.com/olmwave/olmwave/e2e/cluster"
	"github.com/olmwave/olmwave/e2e/scenario"
	"github.com/olmwave/olmwave/e2e/toolchain"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// importAs imports a stream as the rollout r, lints the result, and applies it with kubectl. It returns the file.
func importAs(t *testing.T, s *scenario.Scenario, stream string, flags ...string) string {
	t.Helper()
	command := s.Command(append([]string{"import", "-", "--name", "r"}, flags...)...)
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
	printed := scenario.Get[rbacv1.ClusterRole](s, "", "olmwave-import-r").Rules
	s.Eventually("the printed role to be aggregated", func() bool {
		rules := scenario.Get[rbacv1.ClusterRole](s, "", "olmwave").Rules
		return !slices.ContainsFunc(printed, func(rule rbacv1.PolicyRule) bool {
			return !slices.ContainsFunc(rules, func(other rbacv1.PolicyRule) bool { return other.String() == rule.String() })
		})
	})
	return path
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

// sampleSite returns the sample Policies for the local catalog, with short soaks, and with an order for some of the core upgrade.
func sampleSite(t *testing.T, samples, address string) string {
	files := readFiles(t, samples, strings.NewReplacer("openshift-marketplace", cluster.CatalogNamespace, `soak-seconds: "30"`, `soak-seconds: "1"`), "*.yaml")
	return regexp.MustCompile(`image: \S+-index:v4.22`).ReplaceAllString(strings.Join(slices.Collect(maps.Values(files)), "\n"), "address: "+address) + `
---
apiVersion: ran.openshift.io/v1alpha1
kind: ClusterGroupUpgrade
metadata: {name: upgrade, namespace: default}
spec:
  managedPolicies: [core-upgrade-prep-22, core-upgrade-validate-22, core-upgrade-workers-1, core-upgrade-precache-cleanup-22]`
}

func TestPoliciesOfTheSamplesRunWithOnlyThePrintedRole(t *testing.T) {
	const machineGroup, ptp = "machineconfiguration.openshift.io", "openshift-ptp"
	samples := scenario.Sample(t, "policies")
	s := scenario.New(t)
	address := unlistedCatalog(s, sriovOperator("4.22.0"),
		catalog.Package("cluster-logging", "6.5.0").Channels("stable-6.5").Inline().Owns(crdFor("observability.openshift.io", "ClusterLogForwarder", "clusterlogforwarders", "v1")),
		catalog.Package("ptp-operator", "4.22.0", "4.22.1").Inline().Owns(crdFor("ptp.openshift.io", "PtpConfig", "ptpconfigs", "v1")),
		catalog.Package("local-storage-operator", "4.22.0").Inline().Owns(crdFor("local.storage.openshift.io", "LocalVolume", "localvolumes", "v1")))
	s.ApplyObjects(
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
{apiVersion: operator.openshift.io/v1, kind: Network, metadata: {name: cluster}, spec: {disableNetworkDiagnostics: false, logLevel: Normal}}
---
{apiVersion: config.openshift.io/v1, kind: ImageDigestMirrorSet, metadata: {name: fec-disconnected-idms, finalizers: [example.com/hold]},
  spec: {imageDigestMirrors: [{source: quay.io, mirrors: [mirror.example.com]}]}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: openshift-operator-lifecycle-manager, name: collect-profiles-config}}
---
{apiVersion: %[1]s/v1, kind: MachineConfigPool, metadata: {name: master}}
---
{apiVersion: %[1]s/v1, kind: PinnedImageSet, metadata: {name: worker-olm-pinned-images}}
---
{apiVersion: %[1]s/v1, kind: PinnedImageSet, metadata: {name: unrelated}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: collect-audit-logs}, rules: [{apiGroups: [logging.openshift.io], resources: [logs], verbs: [collect]}]}`, machineGroup)

	importAs(t, s, sampleSite(t, samples, address), "--hub-objects", samples+"/hub-objects", "--hub-objects", s.WriteFile("cluster.yaml", `
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: du-sno-1-zone-1, labels: {group-du-sno-zone: zone-1, hardware-type: hw-type-platform-1, clusterID: c1}}`))
	s.StartDaemon()
	s.WaitReport("r", "what Enforce would do", func(r *status.Report) bool { return len(r.Withheld) == 3 })
	require.Empty(t, appliedWaves(s))

	// The stock checks of an operator have to pass for one that is held below its channel's head.
	s.Patch(scenario.RolloutObject("r"), "spec: {mode: Enforce, operators: [{namespace: "+ptp+", package: ptp-operator, version: 4.22.0}]}")
	waitObject(s, "ClusterLogForwarder openshift-logging/instance", "] is missing")
	s.WaitPlan(ptp, "ptp-operator", "4.22.1")

	// No operator's code runs, so the test does their part.
	s.PatchStatus(scenario.Object("observability.openshift.io/v1", "ClusterLogForwarder", "openshift-logging", "instance"),
		`status: {conditions: [{type: observability.openshift.io/Valid, status: "True"}]}`)
	const tuning = "50-nto-master" //nolint:misspell // it is the Node Tuning Operator's
	const updated = `conditions: [{type: Updated, status: "True"}, {type: Updating, status: "False"}]`
	s.PatchStatus(scenario.Object(machineGroup+"/v1", "MachineConfigPool", "", "master"), `status: {`+updated+`, configuration: {source: [
  {apiVersion: `+machineGroup+`/v1, kind: MachineConfig, name: `+tuning+`},
  {apiVersion: `+machineGroup+`/v1, kind: MachineConfig, name: 50-performance-openshift-node-performance-profile}]}}`)
	nodeState := scenario.Object(sriovGroup+"/v1", "SriovNetworkNodeState", sriovNamespace, "node-1")
	s.ApplyObjects(nodeState)
	s.PatchStatus(nodeState, "status: {syncStatus: Succeeded}")
	waitObject(s, "DaemonSet openshift-ptp/linuxptp-daemon", "does not exist")
	s.Apply(`{apiVersion: apps/v1, kind: DaemonSet, metadata: {namespace: %s, name: linuxptp-daemon},
  spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {nodeSelector: {a: b}, containers: [{name: c, image: c}]}}}}`, ptp)
	pool := scenario.Object(machineGroup+"/v1", "MachineConfigPool", "", "worker-1")
	waitObject(s, "MachineConfigPool worker-1", "status.conditions")
	s.PatchStatus(pool, "status: {"+updated+"}")
	s.WaitReport("r", "the rollout to be complete", func(r *status.Report) bool { return r.Phase == status.Complete })

	var order []string
	for _, write := range s.Writes("imagedigestmirrorsets", "operatorgroups", "sriovnetworks", "machineconfigpools", "pinnedimagesets", "daemonsets") {
		order = append(order, write.Resource)
	}
	require.Equal(t, []string{"imagedigestmirrorsets", "operatorgroups", "sriovnetworks", "machineconfigpools", "pinnedimagesets"}, slices.Compact(order))
	require.Len(t, s.Writes("machineconfigpools"), 4, "three are paused, and one is unpaused for good")
	require.Equal(t, false, specOf(s, pool)["paused"])
	require.True(t, s.Runs(ptp, "ptp-operator", "4.22.0"))
	require.Equal(t, "4.22", s.Subscription(ptp, "ptp-operator").Annotations["ztp-validated"])
	require.Equal(t, map[string]any{"disableNetworkDiagnostics": true, "logLevel": "Normal"}, specOf(s, scenario.Object("operator.openshift.io/v1", "Network", "", "cluster")))
	mirrors := scenario.Object("config.openshift.io/v1", "ImageDigestMirrorSet", "", "fec-disconnected-idms")
	require.Len(t, specOf(s, mirrors)["imageDigestMirrors"], 2, "musthave adds to a list")
	network := scenario.Object(sriovGroup+"/v1", "SriovNetwork", sriovNamespace, "sriov-nw-du-fh")
	require.Equal(t, int64(140), specOf(s, network)["vlan"])
	require.Nil(t, scenario.Get[corev1.ConfigMap](s, "openshift-operator-lifecycle-manager", "collect-profiles-config"))
	require.True(t, s.Exists(scenario.Object(machineGroup+"/v1", "PinnedImageSet", "", "unrelated")))

	// Drift in wave 1 that cannot be mended yet holds wave 10.
	s.Delete(mirrors)
	waitObject(s, "ImageDigestMirrorSet fec-disconnected-idms", "is being deleted")
	s.Delete(network)
	waitObject(s, "SriovNetwork "+sriovNamespace+"/sriov-nw-du-fh", "does not exist")
	s.Refrains("wave 10 to wait", func() bool { return !s.Exists(network) })
	s.Patch(mirrors, "metadata: {finalizers: null}")
	s.WaitReport("r", "the rollout to be complete again", func(r *status.Report) bool { return r.Phase == status.Complete })
	require.True(t, s.Exists(network))
	require.Len(t, s.Writes("machineconfigpools"), 4)
}

const policiesOfEveryKind = `
apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata: {name: database, namespace: hub, annotations: {ran.openshift.io/ztp-deploy-wave: "1"}}
spec:
  policy-templates:
  - objectDefinition:
      apiVersion: policy.open-cluster-management.io/v1beta1
      kind: OperatorPolicy
      metadata: {name: operator}
      spec:
        complianceType: musthave
        upgradeApproval: Automatic
        versions: [db.v1.0.0, db.v1.1.0]
        subscription: {namespace: db, name: db, channel: stable, source: operators, sourceNamespace: olm}
  - extraDependencies: [{apiVersion: policy.open-cluster-management.io/v1beta1, kind: OperatorPolicy, name: operator, compliance: Compliant}]
    objectDefinition:
      apiVersion: policy.open-cluster-management.io/v1
      kind: ConfigurationPolicy
      metadata: {name: clients}
      spec:
        namespaceSelector: {include: [team-*]}
        object-templates:
        - complianceType: musthave
          objectDefinition:
            apiVersion: v1
            kind: Secret
            metadata: {name: login}
            stringData: {url: 'db://{{ .ObjectNamespace }}:{{ fromSecret "vault" "db" "password" | base64dec }}'}
        - complianceType: mustonlyhave
          objectDefinition:
            apiVersion: v1
            kind: Service
            metadata: {name: db, namespace: vault, labels: {tier: db}}
            spec: {ports: [{name: sql, port: 5432}]}
---
apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata: {name: cleanup, namespace: hub, annotations: {ran.openshift.io/ztp-deploy-wave: "2"}}
spec:
  policy-templates:
  - objectDefinition:
      apiVersion: policy.open-cluster-management.io/v1
      kind: ConfigurationPolicy
      metadata: {name: cleanup}
      spec:
        object-templates:
        - {complianceType: mustnothave, objectDefinition: {apiVersion: v1, kind: Namespace, metadata: {name: old}}}
`

func TestPoliciesMeanWhatTheyMeanToACM(t *testing.T) {
	const password, nextPassword = "hunter2-first", "hunter2-second"
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0", "1.1.0", "2.0.0").Inline())
	for _, name := range []string{"vault", "team-a", "old"} {
		s.Apply("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}", name)
	}
	s.Apply("{apiVersion: v1, kind: Service, metadata: {namespace: vault, name: db, labels: {stray: x}}, spec: {ports: [{name: sql, port: 5432}, {name: debug, port: 1}]}}")
	pausing := manifestOf(1, "v1", "ConfigMap", "vault/pool", "data: {paused: 'true', size: '3'}") + manifestOf(3, "v1", "ConfigMap", "vault/pool", "data: {paused: 'false'}")
	file := importAs(t, s, policiesOfEveryKind+pausing, "--may-delete", "Namespace")
	s.Patch(scenario.RolloutObject("r"), "spec: {mode: Enforce, manifests: [{configMap: r-manifests}]}")
	daemon := s.StartDaemon()

	// A template waits for its source, and the policy for the operator.
	waitObject(s, "Policy hub/database", `secrets "db" not found`)
	require.True(t, s.Installed("db", "db", "1.1.0"))
	putPassword := func(text string) {
		s.Apply("{apiVersion: v1, kind: Secret, metadata: {namespace: vault, name: db}, stringData: {password: %s}}", text)
	}
	hasLogin := func(namespace, password string) func() bool {
		return func() bool {
			login := scenario.Get[corev1.Secret](s, namespace, "login")
			return login != nil && string(login.Data["url"]) == "db://"+namespace+":"+password
		}
	}
	putPassword(password)
	s.Eventually("the Secret to be made", hasLogin("team-a", password))
	require.Contains(t, s.WaitFinding("r", manifests.DeletionNotAllowed).Chain, "Namespace old blocks wave 2")
	pool := func() map[string]string { return scenario.Get[corev1.ConfigMap](s, "vault", "pool").Data }
	require.Equal(t, map[string]string{"paused": "true", "size": "3"}, pool())
	require.Nil(t, scenario.Get[corev1.Namespace](s, "", "old").DeletionTimestamp)

	s.Patch(scenario.RolloutObject("r"), "spec: {manifests: [{configMap: r-manifests, mayDelete: [Namespace]}]}")
	s.WaitReady("r")
	require.Nil(t, scenario.Get[corev1.Namespace](s, "", "old"))
	require.Equal(t, map[string]string{"paused": "false", "size": "3"}, pool())
	require.Contains(t, s.CLI("history").Stdout, "delete Namespace old")
	require.Equal(t, []string{"db.v1.1.0"}, s.History().Approvals().CSVs())

	// mustonlyhave removes what someone adds, and is content with the API server's defaults.
	onlyWanted := func() bool {
		service := scenario.Get[corev1.Service](s, "vault", "db")
		return len(service.Spec.Ports) == 1 && maps.Equal(service.Labels, map[string]string{"tier": "db"})
	}
	require.True(t, onlyWanted())
	s.Patch(&corev1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: "vault", Name: "db"}}, "metadata: {labels: {stray: again}}")
	s.Eventually("the label to be removed", onlyWanted)

	// Sources and namespaces are followed, also by a new daemon, which does not pause the pool again.
	logs := daemon.Log()
	daemon.Stop()
	putPassword(nextPassword)
	shown := s.CLI("plan", "-f", file).Stdout
	require.Contains(t, shown, "Secret team-a/login")
	daemon = s.StartDaemon()
	s.Eventually("the Secret to follow its source", hasLogin("team-a", nextPassword))
	s.Apply("{apiVersion: v1, kind: Namespace, metadata: {name: team-b}}")
	s.Eventually("the new namespace to get its Secret", hasLogin("team-b", nextPassword))
	s.WaitRest()
	report := s.WaitReport("r", "the rollout to be complete", func(r *status.Report) bool { return r.Phase == status.Complete })
	require.Empty(t, report.Findings)
	require.Len(t, slices.DeleteFunc(s.Writes("configmaps"), func(r cluster.Request) bool { return r.Name != "pool" }), 2)

	published, err := json.Marshal(s.Writes("configmaps", "events", "operatorrollouts"))
	require.NoError(t, err)
	for _, text := range []string{string(published), logs + daemon.Log(), shown} {
		require.Contains(t, text, "team-a/login")
		require.NotContains(t, text, "hunter2")
		require.NotContains(t, text, base64.StdEncoding.EncodeToString([]byte("hunter")))
	}
}
