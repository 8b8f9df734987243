package scenarios

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

// components pairs each directory in deploy/components with its switch in the chart.
var components = [][2]string{
	{"admission-policy", "admissionPolicy"}, {"network-policy", "networkPolicy"}, {"prometheus-rule", "prometheusRule"},
	{"remove-webhooks", "removeWebhooks"}, {"repairs", "repairs"}, {"service-monitor", "serviceMonitor"}, {"metrics-tls", "metricsTLS"},
	{"work-agent", "workAgent"}, {"policies", "policies"}, {"thanos-querier", "thanosQuerier"},
}

const chartImage = "--set=image=registry.example.com/olmwave:latest"

// overlay writes a kustomization as a user would, over a directory of deploy/, and returns its directory.
func overlay(t *testing.T, base string, with ...[2]string) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	deploy, err := filepath.Rel(dir, filepath.Join(toolchain.Root(), "deploy"))
	require.NoError(t, err)
	text := fmt.Sprintf("resources: [%q]\ncomponents:\n", filepath.Join(deploy, base))
	for _, component := range with {
		text += fmt.Sprintf("- %q\n", filepath.Join(deploy, "components", component[0]))
	}
	require.NoError(t, os.WriteFile(filepath.Join(dir, "kustomization.yaml"), []byte(text), 0o600))
	return dir
}

// rendered returns each object's YAML by its kind and name.
func rendered(t *testing.T, tool toolchain.Tool, args ...string) map[string]string {
	t.Helper()
	objects, err := cluster.Decode(runTool(t, tool, args...))
	require.NoError(t, err)
	texts := map[string]string{}
	for _, object := range objects {
		annotations := object.GetAnnotations()
		delete(annotations, "helm.sh/resource-policy")
		object.SetAnnotations(annotations)
		text, err := yaml.Marshal(object)
		require.NoError(t, err)
		texts[object.GetObjectKind().GroupVersionKind().Kind+"/"+object.GetName()] = string(text)
	}
	return texts
}

func TestChartGivesTheSameObjectsAsKustomize(t *testing.T) {
	t.Parallel()
	same := func(base string, with [][2]string, flags ...string) {
		for _, component := range with {
			flags = append(flags, "--set="+component[1]+"=true")
		}
		want := rendered(t, toolchain.Kubectl, "kustomize", overlay(t, base, with...))
		got := rendered(t, toolchain.Helm, append([]string{"template", "deploy/chart", "--namespace=olmwave", "--kube-version=1.30.0", chartImage}, flags...)...)
		require.Contains(t, want, "Deployment/olmwave")
		delete(want, "Namespace/olmwave") // Helm needs it before the chart
		for name, text := range want {
			require.Equal(t, text, got[name], "%s with %s; are the generated files up to date?", name, flags)
		}
		require.Len(t, got, len(want), flags)
	}
	dirs, err := os.ReadDir(filepath.Join(toolchain.Root(), "deploy", "components"))
	require.NoError(t, err)
	require.Len(t, components, len(dirs))

	same(".", nil)
	same("base", nil, "--kube-version=1.29.0")
	same("base", nil, "--set=validatingPolicies=false")
	same(".", components)
	same("overlays/openshift", nil, "--set=openshift=true")
	same("overlays/openshift-user-workload", nil, "--set=openshift=true", "--set=userWorkloadMonitoring=true")
	for i := range components {
		same(".", components[i:i+1])
	}
	runTool(t, toolchain.Helm, "lint", "--strict", "deploy/chart", "--kube-version=1.29.0", chartImage)
}

func TestChartGivesTheDaemonAPrometheus(t *testing.T) {
	t.Parallel()
	objects := rendered(t, toolchain.Helm, "template", "deploy/chart", "--kube-version=1.30.0", chartImage, "--set=metricsTLS=true",
		"--set=prometheus.url=https://prometheus.invalid,prometheus.tokenSecret=reader,prometheus.caConfigMap=authority")
	var deployment appsv1.Deployment
	require.NoError(t, yaml.UnmarshalStrict([]byte(objects["Deployment/olmwave"]), &deployment))
	pod := deployment.Spec.Template.Spec
	require.Subset(t, pod.Containers[0].Args, []string{
		"--prometheus-url=https://prometheus.invalid", "--prometheus-token-file=/prometheus/token", "--prometheus-ca-file=/prometheus/ca.crt",
	})
	mount, volume := pod.Containers[0].VolumeMounts[1], pod.Volumes[1]
	require.Equal(t, "/prometheus", mount.MountPath)
	require.Equal(t, mount.Name, volume.Name)
	require.Equal(t, "reader", volume.Projected.Sources[0].Secret.Name)
	require.Equal(t, "authority", volume.Projected.Sources[1].ConfigMap.Name)
}

func TestRolesGrantNoWildcardSecretOrEscalation(t *testing.T) {
	t.Parallel()
	var granted []string
	for _, dir := range []string{overlay(t, ".", components...), "deploy/overlays/openshift", userWorkloadOverlay, "deploy/overlays/hub"} {
		for _, text := range rendered(t, toolchain.Kubectl, "kustomize", dir) {
			var role struct{ Rules []rbacv1.PolicyRule }
			require.NoError(t, yaml.Unmarshal([]byte(text), &role))
			for _, rule := range role.Rules {
				granted = slices.Concat(granted, rule.APIGroups, rule.Resources, rule.Verbs, rule.NonResourceURLs)
			}
		}
	}
	require.Contains(t, granted, "installplans")
	for _, word := range granted {
		require.NotRegexp(t, `\*|secrets|escalate|bind|impersonate|rbac\.|/token|/exec`, word)
	}
}

func TestInstallsWithKubectlAndWithHelm(t *testing.T) {
	s := scenario.NewWith(t, cluster.Options{WithoutOLM: true, WithoutOlmwave: true})
	run := func(tool toolchain.Tool, args ...string) {
		runTool(t, tool, append(args, "--kubeconfig="+s.Kubeconfig)...)
	}
	ready := func(namespace string) {
		s.Eventually("both replicas to pass Pod Security", func() bool {
			return scenario.Get[appsv1.Deployment](s, namespace, "olmwave").Status.ReadyReplicas == 2
		})
	}
	run(toolchain.Kubectl, "apply", "-k", "deploy", "--warnings-as-errors")
	ready("olmwave")

	pods, err := s.Kube.CoreV1().Pods("olmwave").List(s.Context(), metav1.ListOptions{})
	require.NoError(t, err)
	laxer := pods.Items[0].DeepCopy()
	laxer.ObjectMeta, laxer.Spec.SecurityContext = metav1.ObjectMeta{Namespace: "olmwave", Name: "laxer"}, nil
	require.ErrorContains(t, s.Client.Create(s.Context(), laxer, client.DryRunAll), `violates PodSecurity "restricted`)

	s.Eventually("the budget to let both replicas go at once, as draining a single node needs", func() bool {
		return scenario.Get[policyv1.PodDisruptionBudget](s, "olmwave", "olmwave").Status.DisruptionsAllowed == 2
	})
	s.Eventually("kubectl to explain the rollout", func() bool {
		return s.Run(toolCommand(t, toolchain.Kubectl, "explain", "oro.spec.operators.version", "--kubeconfig="+s.Kubeconfig)).ExitCode == 0
	})

	// The Prometheus Operator's kinds are stand-ins that take any content.
	s.ApplyObjects(catalog.CRD("monitoring.coreos.com", "ServiceMonitor", "v1"), catalog.CRD("monitoring.coreos.com", "PrometheusRule", "v1"))
	run(toolchain.Kubectl, "wait", "--for=condition=Established", "crd", "--all")
	run(toolchain.Kubectl, "apply", "-k", "deploy/overlays/openshift", "--warnings-as-errors")
	run(toolchain.Kubectl, "delete", "-k", "deploy/overlays/openshift")

	s.Apply(`{apiVersion: v1, kind: Namespace, metadata: {name: elsewhere, labels: {pod-security.kubernetes.io/enforce: restricted}}}`)
	run(toolchain.Helm, "install", "olmwave", "deploy/chart", "--namespace=elsewhere", chartImage, "--set=openshift=true",
		`--set-json=extraRules=[{"apiGroups":["apps"],"resources":["daemonsets"],"verbs":["list"]}]`)
	ready("elsewhere")
	s.Eventually("the extra rule to reach the daemon", func() bool {
		return s.Run(toolCommand(t, toolchain.Kubectl, "auth", "can-i", "list", "daemonsets.apps",
			"--as=system:serviceaccount:elsewhere:olmwave", "--kubeconfig="+s.Kubeconfig)).ExitCode == 0
	})
	run(toolchain.Helm, "uninstall", "olmwave", "--namespace=elsewhere")
	run(toolchain.Kubectl, "get", "crd", "operatorrollouts.olmwave.io")
}
