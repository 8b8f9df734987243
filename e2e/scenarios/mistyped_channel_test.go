package scenarios

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestAMistypedChannelIsReportedBeforeItsTurn(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0", "1.1.0").Inline())
	s.Namespace("listed", "met", "own", "awaited", "later")
	for _, namespace := range []string{"listed", "met", "own", "awaited", "later"} {
		s.SubscribeAt(namespace, "db", "1.0.0")
	}
	s.Approve("met", "db", "1.0.0")
	// OLM does not look at a Subscription while that waits for a plan.
	s.WaitPlan("own", "db", "1.0.0")
	s.Patch(s.Subscription("own", "db"), "spec: {channel: stabel}")
	putSource(s, "site", map[string]string{"db.yaml": manifestOf(3, "operators.coreos.com/v1alpha1", "Subscription", "manifest/db",
		fmt.Sprintf("spec: {name: db, channel: stabel, source: %s, sourceNamespace: %s}", catalog.DefaultName, cluster.CatalogNamespace))})
	s.WaitInstalled("met", "db", "1.0.0")
	s.StartDaemon()
	s.Rollout("r", `
manifests: [{configMap: site}]
operators:
- {namespace: awaited, package: db, wave: 1, version: latest, channels: [{name: next, when: 'false'}]}
- {namespace: later, package: db, wave: 1, version: latest, when: 'false', channels: [{name: next}]}
- {namespace: listed, package: db, wave: 2, version: latest, channels: [{name: stabel}]}
- {namespace: met, package: db, wave: 2, version: 1.0.0, channels: [{name: stabel}]}
- {namespace: own, package: db, wave: 2, version: 1.1.0}`)

	s.WaitFinding("r", diagnosis.ChannelNotFound)
	var warned []string
	for _, f := range s.Report("r").Findings {
		if f.Reason == diagnosis.ChannelNotFound {
			require.Equal(t, status.Warning, f.Severity)
			require.Contains(t, f.Chain, "stabel")
			warned = append(warned, f.Namespace)
		}
	}
	require.ElementsMatch(t, []string{"listed", "met", "own", "manifest"}, warned)
}
