package scenarios

import (
	"fmt"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/prometheus"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

const userWorkloadOverlay = "deploy/overlays/openshift-user-workload"

// Prometheus is real. What its operator does for user-defined projects is done here: it refuses files,
// overrides honorLabels, and forces the project's namespace on samples, on selectors and on alerts.
func TestUserWorkloadMonitoringNamesTheOperatorsNamespace(t *testing.T) {
	s := scenario.New(t)
	objects := rendered(t, toolchain.Kubectl, "kustomize", userWorkloadOverlay)
	require.NotContains(t, objects["Namespace/olmwave"], "openshift.io/cluster-monitoring", "it would be passed over")
	require.NotRegexp(t, `File:`, objects["ServiceMonitor/olmwave"])
	require.Contains(t, objects["NetworkPolicy/olmwave"], "openshift-user-workload-monitoring")
	var monitor struct {
		Spec struct {
			Endpoints []struct {
				Scheme        string
				Authorization struct{ Credentials corev1.SecretKeySelector }
			}
		}
	}
	s.Must(yaml.Unmarshal([]byte(objects["ServiceMonitor/olmwave"]), &monitor))
	endpoint := monitor.Spec.Endpoints[0]
	var token corev1.Secret
	s.Must(yaml.Unmarshal([]byte(objects["Secret/"+endpoint.Authorization.Credentials.Name]), &token))
	require.Equal(t, corev1.ServiceAccountTokenKey, endpoint.Authorization.Credentials.Key)

	s.ApplyComponent("metrics-tls")
	s.Must(s.TryApply(checkoutFile(t, userWorkloadOverlay+"/scraper.yaml")))
	s.Publish(catalog.Package("db", "1.0.0").Pods(node.NeverReady).Inline())
	s.Namespace("apps")
	s.Subscribe("apps", "db")
	certificates := t.TempDir()
	issueCertificate(t, certificates)
	daemon := s.StartDaemon("--metrics-cert-dir", certificates)
	s.Rollout("r", "{mode: Enforce, stallAfter: 2s, operators: [{namespace: apps, package: db, wave: 1, version: latest}]}")

	rules := quickRules(t, daemonAlerts)
	rules = regexp.MustCompile(`(olmwave_\w+)(\{(.*?)\})?`).ReplaceAllString(rules, `$1{namespace="olmwave",$3}`)
	rules = regexp.MustCompile(`(?m)^( +)severity: \w+$`).ReplaceAllString(rules, "$0\n${1}namespace: olmwave")
	server := prometheus.Start(s, daemon, rules, fmt.Sprintf("honor_labels: false, scheme: %s, authorization: {credentials: %q}, tls_config: {ca_file: %q}",
		endpoint.Scheme, tokenOf(s, cluster.DaemonNamespace, token.Annotations[corev1.ServiceAccountNameKey]), filepath.Join(certificates, "tls.crt")))

	stalled := server.Wait(`ALERTS{alertname="OlmwaveUpgradeStalled", alertstate="firing"}`)
	require.Subset(t, stalled[0], prometheus.Labels{"namespace": "olmwave", "exported_namespace": "apps", "package": "db"})
	require.Contains(t, server.Descriptions(), "Rollout r is stalled by OperatorNotReady of db in apps. Run olmwave status r for the root cause and its remedy.")
}

// Pod Security's restricted level, which the install test enforces, covers the rest of the restricted-v2 SCC.
func TestPodsLeaveToOpenShiftWhatItsRestrictedSCCAssigns(t *testing.T) {
	t.Parallel()
	for _, dir := range []string{"deploy", "deploy/overlays/openshift", userWorkloadOverlay} {
		text := rendered(t, toolchain.Kubectl, "kustomize", dir)["Deployment/olmwave"]
		assert.NotRegexp(t, `runAsUser|runAsGroup|fsGroup|supplementalGroups|seLinuxOptions`, text, dir)
		var deployment appsv1.Deployment
		require.NoError(t, yaml.Unmarshal([]byte(text), &deployment))
		assert.Equal(t, corev1.SeccompProfileTypeRuntimeDefault, deployment.Spec.Template.Spec.SecurityContext.SeccompProfile.Type, dir)
	}
}
