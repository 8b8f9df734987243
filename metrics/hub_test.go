package metrics

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func stalledHub() *Hub {
	unreachable := func(catalog string, count int) status.FleetFinding {
		return status.FleetFinding{Finding: status.Finding{Reason: "CatalogUnreachable", Severity: status.Error, Object: catalog}, Count: count, Clusters: []string{"site-1"}}
	}
	h := NewHub("")
	h.SetLeader(true)
	h.Observe([]*status.FleetReport{{
		Namespace: "edge", Name: "platform", Revision: "r1", Phase: status.Stalled, MaxFailures: 70,
		Stages:   []status.Stage{{Name: "rest", Clusters: v1alpha1.ClusterCounts{Done: 900, Failed: 212}}},
		Findings: []status.FleetFinding{unreachable("a", 200), unreachable("b", 12), {Finding: status.Finding{Reason: "StageEmpty", Severity: status.Warning}}},
	}})
	for _, err := range []error{nil, nil, olm.ErrCacheStale, errors.New("refused")} {
		h.Acted("Delivered", err)
	}
	return h
}

func TestAHubCountsClustersByStateAndRootCause(t *testing.T) {
	h := stalledHub()
	text := scrape(t, h)
	for _, series := range []string{
		`olmwave_fleet_info{fleet="edge/platform",phase="Stalled",revision="r1"} 1`,
		`olmwave_fleet_max_failures{fleet="edge/platform"} 70`,
		`olmwave_fleet_clusters{fleet="edge/platform",stage="rest",state="Failed"} 212`,
		`olmwave_fleet_findings{fleet="edge/platform",reason="CatalogUnreachable",severity="error"} 212`,
		`olmwave_fleet_findings{fleet="edge/platform",reason="StageEmpty",severity="warning"} 1`,
		`olmwave_hub_actions_total{action="Delivered"} 2`,
		`olmwave_hub_action_failures_total{action="Delivered"} 1`,
	} {
		require.Contains(t, text, "\n"+series+"\n")
	}
	require.NotContains(t, text, "site-1")

	h.SetLeader(false)
	require.NotContains(t, scrape(t, h), "fleet=")
}
