package scenarios

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/gates"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestGatesHoldWaves(t *testing.T) {
	const policyVersion = "policy.open-cluster-management.io/v1"
	s := scenario.New(t)
	s.Namespace("edge")
	putSource(s, "site", map[string]string{"2.yaml": manifestOf(2, "v1", "Namespace", "two", ""), "9.yaml": manifestOf(9, "v1", "Namespace", "nine", "")})
	s.StartDaemon()
	s.Rollout("r", `
mode: Enforce
stallAfter: 1s
adopt: {}
manifests: [{configMap: site}]
gates:
- {wave: 1, apiVersion: %s, kind: Policy, namespace: edge, name: storage}
- {wave: 2, when: Before, apiVersion: v1, kind: ConfigMap, namespace: edge, selector: {matchLabels: {role: permit}}, expression: self.data.go == "yes"}`, policyVersion)
	require.Contains(t, s.WaitFinding("r", gates.Closed).Chain, "the cluster has no kind Policy")

	s.ApplyObjects(crdFor("policy.open-cluster-management.io", "Policy", "policies", "v1"))
	waitObject(s, "Policy edge/storage", "nothing matches")
	s.Apply("%s", manifestOf(5, policyVersion, "Policy", "edge/adopted", "")+manifestOf(5, policyVersion, "Policy", "edge/disabled", "spec: {disabled: true}"))
	storage := scenario.Object(policyVersion, "Policy", "edge", "storage")
	s.ApplyObjects(storage)
	s.PatchStatus(storage, "status: {compliant: NonCompliant, details: [{compliant: NonCompliant, history: [{message: no disks}]}]}")
	waitObject(s, "Policy edge/storage", `status.compliant: wanted "Compliant", found "NonCompliant" ← no disks`)
	s.PatchStatus(storage, "status: {compliant: Compliant}")

	const permit = "{apiVersion: v1, kind: ConfigMap, metadata: {namespace: edge, name: %s, labels: {role: permit}}, data: {%s}}"
	s.Apply(permit, "b", "")
	s.Apply(permit, "a", `go: "yes"`)
	report := waitObject(s, "ConfigMap edge with role=permit", "edge/b: the expression failed")
	require.Equal(t, v1alpha1.WavePending, report.Waves[1].Phase)
	require.Empty(t, appliedWaves(s))
	s.Apply(permit, "b", `go: "yes"`)

	s.WaitReport("r", "the adopted Policy's wave", func(r *status.Report) bool { return *r.CurrentWave == 5 })
	require.Equal(t, []string{"2"}, appliedWaves(s))
	// Wave 2 is through, so its gate no longer matters.
	s.Apply(permit, "b", `go: "no"`)
	s.PatchStatus(scenario.Object(policyVersion, "Policy", "edge", "adopted"), "status: {compliant: Compliant}")
	s.WaitReady("r")
	require.Equal(t, []string{"2", "9"}, appliedWaves(s))
}
