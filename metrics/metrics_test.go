package metrics

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/client-go/util/workqueue"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func stuck() map[string]*status.Report {
	ref := func(pkg string) v1alpha1.PackageRef { return v1alpha1.PackageRef{Namespace: "storage", Package: pkg} }
	fault := status.Finding{
		Reason: "OperatorNotReady", Severity: status.Error, Namespace: "storage", Package: "client", Wave: new(int32(2)), Blocks: []string{"odf", "backup"},
	}
	return map[string]*status.Report{"platform": {
		Rollout: "platform", Mode: v1alpha1.Enforce, Phase: status.Stalled,
		Waves: []status.Wave{
			{Wave: 1, Phase: v1alpha1.WaveSoaking},
			{Wave: 2, Phase: v1alpha1.WaveProgressing, Overdue: true, Members: []status.Member{{
				PackageRef: ref("odf"), Phase: status.MemberResolving, Since: time.Now().Add(-time.Hour),
				Installed: "4.16.0", Target: "4.17.0", Dependencies: []string{"client"},
			}}},
		},
		Findings: []status.Finding{
			fault,
			{Reason: "RolloutInvalid", Severity: status.Error, Object: "spec.windows[0]"},
			{Reason: "RolloutInvalid", Severity: status.Error, Object: "spec.windows[1]"},
			{Reason: decision.RepairsExhausted, Severity: status.Warning, Namespace: "storage", Package: "odf"},
		},
		Dormant:    []status.Dormant{{PackageRef: ref("client"), State: status.AtZero, Replicas: 2}},
		Neighbours: []v1alpha1.PackageRef{ref("backup")},
		Newer:      []status.Offer{{PackageRef: ref("odf"), Version: "4.17.1"}},
		NextMinor:  &status.NextMinor{Version: "4.18", Ready: true},
	}}
}

func scrape(t *testing.T, m interface{ Handler() http.Handler }) string {
	t.Helper()
	response := httptest.NewRecorder()
	m.Handler().ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/metrics", nil))
	require.Equal(t, http.StatusOK, response.Code, response.Body.String())
	return response.Body.String()
}

func TestSeriesFollowTheReport(t *testing.T) {
	m := New("v1.2.3")
	m.Observe(stuck())
	text := scrape(t, m)
	for _, series := range []string{
		`olmwave_build_info{version="v1.2.3"} 1`,
		`olmwave_rollout_info{mode="Enforce",phase="Stalled",rollout="platform"} 1`,
		`olmwave_newer_version_offered{namespace="storage",package="odf",rollout="platform",version="4.17.1"} 1`,
		`olmwave_ready_for_next_minor{rollout="platform",version="4.18"} 1`,
		`olmwave_wave_compliant{rollout="platform",wave="1"} 1`,
		`olmwave_wave_compliant{rollout="platform",wave="2"} 0`,
		`olmwave_wave_overdue{rollout="platform",wave="2"} 1`,
		`olmwave_operator_info{installed="4.16.0",namespace="storage",package="odf",rollout="platform",target="4.17.0",wave="2"} 1`,
		`olmwave_operator_phase_seconds{namespace="storage",package="odf",phase="Resolving",rollout="platform",wave="2"} 3`,
		`olmwave_operator_stalled{namespace="storage",package="client",reason="OperatorNotReady",rollout="platform",wave="2"} 1`,
		`olmwave_operator_blocked{by="client",dependency="true",namespace="storage",package="odf",reason="OperatorNotReady",rollout="platform"} 1`,
		`olmwave_operator_blocked{by="client",dependency="false",namespace="storage",package="backup",reason="OperatorNotReady",rollout="platform"} 1`,
		`olmwave_findings{namespace="",package="",reason="RolloutInvalid",rollout="platform",severity="error"} 2`,
		`olmwave_findings{namespace="storage",package="odf",reason="RepairsExhausted",rollout="platform",severity="warning"} 1`,
		`olmwave_dormant_replicas{namespace="storage",package="client",rollout="platform",state="Dormant"} 2`,
		`olmwave_neighbour_waiting{namespace="storage",package="backup",rollout="platform"} 1`,
		`olmwave_approvals_total{rollout="platform"} 0`,
		`olmwave_repairs_total{repair="RetryUnpack",rollout="platform"} 0`,
	} {
		require.Contains(t, text, "\n"+series)
	}
	require.NotRegexp(t, `olmwave_operator_stalled.*RepairsExhausted`, text, "a warning is no stall")
}

func TestActionsAreCountedBeforeTheFirstReport(t *testing.T) {
	m := New("")
	m.Done("platform", &decision.Action{Reason: decision.Approved})
	m.Done("platform", &decision.Action{Reason: string(v1alpha1.ReplacePlan), Repair: true})
	m.Failed("ScaledDown", errors.New("refused"))
	m.Observe(map[string]*status.Report{"platform": nil})
	text := scrape(t, m)
	require.Contains(t, text, `olmwave_approvals_total{rollout="platform"} 1`)
	require.Contains(t, text, `olmwave_repairs_total{repair="ReplacePlan",rollout="platform"} 1`)
	require.Contains(t, text, `olmwave_actions_total{action="PlanApproved",rollout="platform"} 1`)
	require.Contains(t, text, `olmwave_action_failures_total{action="ScaledDown"} 1`)
}

func TestSeriesVanishWithTheirRollout(t *testing.T) {
	m := New("")
	m.Observe(stuck())
	m.Observe(nil)
	require.NotContains(t, scrape(t, m), "rollout=")

	// A hold is lifted after its rollout has gone.
	m.Done("platform", &decision.Action{Reason: "HoldLifted"})
	m.Observe(nil)
	require.NotContains(t, scrape(t, m), "rollout=")
}

func TestOnlyTheLeaderReports(t *testing.T) {
	m := New("")
	m.SetLeader(true)
	m.Observe(stuck())
	require.Contains(t, scrape(t, m), "\nolmwave_leader 1")
	m.SetLeader(false)
	require.Contains(t, scrape(t, m), "\nolmwave_leader 0")
	require.NotContains(t, scrape(t, m), "rollout=")
}

func TestTheManualListsExactlyTheMetrics(t *testing.T) {
	m := New("")
	queue := workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[string]{Name: "test", MetricsProvider: m.Workqueue()})
	defer queue.ShutDown()
	m.Observe(stuck())
	m.Done("platform", &decision.Action{Reason: decision.Approved})
	manual, err := os.ReadFile("../docs/metrics.md")
	require.NoError(t, err)

	names := func(pattern, text string) (found []string) {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			found = append(found, match[1])
		}
		return found
	}
	require.ElementsMatch(t, names(`# TYPE (olmwave_\w+)`, scrape(t, m)+scrape(t, stalledHub())), names("(?m)^\\| `(olmwave_\\w+)`", string(manual)))
}
