package scenarios

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestAnOlderRolloutKeepsItsNamespace(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0", "1.1.0").Inline())
	s.Namespace("db")
	s.Install("db", "db", "1.0.0")
	s.Offer("db", "db", "1.1.0")
	putSource(s, "older", map[string]string{"db.yaml": manifestOf(1, "operators.coreos.com/v1alpha1", "Subscription", "db/db",
		fmt.Sprintf("spec: {name: db, channel: stable, source: %s, sourceNamespace: %s}", catalog.DefaultName, cluster.CatalogNamespace))})
	putSource(s, "younger", map[string]string{"group.yaml": manifestOf(1, "operators.coreos.com/v1", "OperatorGroup", "db/second", "")})
	s.StartDaemon()
	s.Rollout("a-older", "{mode: Enforce, paused: true, manifests: [{configMap: older}]}")
	s.WaitMember("a-older", "db", "db", status.MemberWaiting)
	s.Rollout("b-operator", "{mode: Enforce, operators: [{namespace: db, package: db, wave: 1, version: latest}]}")
	s.Rollout("c-manifest", "{mode: Enforce, manifests: [{configMap: younger}]}")
	require.Contains(t, s.WaitFinding("c-manifest", status.NamespaceConflict).Chain, "the older rollout a-older manages the namespace db")

	s.Delete(scenario.Object("v1", "ConfigMap", cluster.DaemonNamespace, "older"))
	s.WaitFinding("a-older", "ManifestInvalid")
	// A new generation shows that the younger one has been decided about since.
	s.Patch(scenario.RolloutObject("b-operator"), "spec: {stallAfter: 1h}")
	report := s.WaitReport("b-operator", "a new decision", func(*status.Report) bool { return true })
	require.Contains(t, report.Message, string(status.NamespaceConflict))
	require.Empty(t, s.Writes("installplans", "operatorgroups"))
}
