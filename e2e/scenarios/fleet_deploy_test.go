package scenarios

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

const (
	fleetAlerts    = "deploy/monitoring/fleet-alerts.yaml"
	fleetDashboard = "deploy/monitoring/fleet-dashboard.json"
)

func TestChartGivesTheSameHubAsKustomize(t *testing.T) {
	t.Parallel()
	helm := []string{"template", "deploy/chart", "--namespace=olmwave-hub", "--kube-version=1.30.0", chartImage, "--set=hub=true"}
	for dir, flags := range map[string][]string{"hub": nil, "hub-monitoring": {"--set=serviceMonitor=true", "--set=prometheusRule=true"}} {
		want := rendered(t, toolchain.Kubectl, "kustomize", "deploy/overlays/"+dir)
		require.Contains(t, want, "Deployment/olmwave-hub")
		delete(want, "Namespace/olmwave-hub") // Helm needs it before the chart
		require.Equal(t, want, rendered(t, toolchain.Helm, append(helm, flags...)...), dir)
	}
	refusal, err := toolCommand(t, toolchain.Helm, append(helm, "--set=repairs=true")...).CombinedOutput()
	require.Error(t, err)
	require.Contains(t, string(refusal), "repairs is for the daemon")
}
