package scenarios

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/prometheus"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/story"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

const (
	daemonAlerts    = "deploy/monitoring/alerts.yaml"
	daemonDashboard = "deploy/monitoring/dashboard.json"
)

func TestAlertRulesPassTheirUnitTests(t *testing.T) {
	t.Parallel()
	for rules, count := range map[string]int{daemonAlerts: 7, fleetAlerts: 3} {
		tests := strings.TrimSuffix(rules, ".yaml") + "_test.yaml"
		runTool(t, toolchain.Promtool, "check", "rules", "--lint-fatal", rules)
		runTool(t, toolchain.Promtool, "test", "rules", tests)

		alerts := regexp.MustCompile(`alert: (\w+)`).FindAllStringSubmatch(checkoutFile(t, rules), -1)
		require.Len(t, alerts, count)
		for _, alert := range alerts {
			require.Contains(t, checkoutFile(t, "docs/alerts.md"), "\n## "+alert[1]+"\n")
			require.Contains(t, checkoutFile(t, tests), "/docs/alerts.md#"+strings.ToLower(alert[1])+"\n")
		}
	}
}

func TestPrometheusAlertsOnTheStoryAndFillsTheDashboard(t *testing.T) {
	s := scenario.New(t)
	story.Install(s, scenario.Automatic)
	story.Release(s)
	s.Publish(catalog.Package("bystander", "1.0.0").Inline())
	s.Subscribe("openshift-logging", "bystander", scenario.Automatic)
	// Only due work can stall, so the first wave has to be done.
	s.Approve("openshift-local-storage", "local-storage-operator", "4.17.0")
	story.WaitStuck(s)

	server := prometheus.Start(s, s.StartDaemon(), quickRules(t, daemonAlerts), "honor_labels: true")
	s.Rollout("platform", "%s", strings.Replace(story.Waves, "Enforce", "Inform", 1)+story.Dormant+"stallAfter: 2s")
	stalled := server.Wait(`ALERTS{alertname="OlmwaveUpgradeStalled", alertstate="firing", reason="OperatorNotReady"}`)
	require.Len(t, stalled, 1)
	require.Subset(t, stalled[0], prometheus.Labels{"rollout": "platform", "wave": "2", "namespace": story.Namespace, "package": story.Client})
	stuck := server.Wait(`ALERTS{alertname="OlmwaveDependencyStuck", alertstate="firing"}`)
	require.Subset(t, stuck[0], prometheus.Labels{"package": story.Parent, "by": story.Client})
	for _, query := range dashboardQueries(t, daemonDashboard) {
		server.Wait(query)
	}

	// The last wave is left out, since the bystander is in its plan.
	s.Rollout("platform", "%s", strings.Split(story.Waves, "- {wave: 3")[0]+story.Dormant)
	s.WaitReady("platform")
	require.True(t, s.Installed(story.Namespace, story.Parent, "4.17.0"))
	server.Wait(`olmwave_approvals_total{rollout="platform"} > 0 and on () olmwave_rollout_info{phase="Complete"} and on () absent(ALERTS)`)

	s.Delete(scenario.RolloutObject("platform"))
	server.Wait(`up == 1 and on () absent({__name__=~"olmwave_.+", rollout!=""})`)
}

// quickRules returns the alerts with seconds for minutes. The unit tests cover the real delays.
func quickRules(t *testing.T, file string) string {
	t.Helper()
	return regexp.MustCompile(`(for: \d+)m`).ReplaceAllString(checkoutFile(t, file), "${1}s")
}

// dashboardQueries returns every query of the dashboard, with its variables filled in.
func dashboardQueries(t *testing.T, file string) (queries []string) {
	t.Helper()
	var dashboard struct {
		Templating struct {
			List []struct{ Type, Query string }
		}
		Panels []struct{ Targets []struct{ Expr string } }
	}
	require.NoError(t, json.Unmarshal([]byte(checkoutFile(t, file)), &dashboard))
	for _, variable := range dashboard.Templating.List {
		if variable.Type == "query" {
			queries = append(queries, regexp.MustCompile(`label_values\((\w+), (\w+)\)`).ReplaceAllString(variable.Query, `$1{$2!=""}`))
		}
	}
	require.NotEmpty(t, dashboard.Panels)
	for _, panel := range dashboard.Panels {
		require.NotEmpty(t, panel.Targets)
		for _, target := range panel.Targets {
			queries = append(queries, strings.NewReplacer("$rollout", "platform", "$fleet", "edge/site", "$__rate_interval", "1m").Replace(target.Expr))
		}
	}
	return queries
}
