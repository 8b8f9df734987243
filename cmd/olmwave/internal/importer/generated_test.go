package importer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/importer"
	"github.com/olmwave/olmwave/cmd/olmwave/internal/lint"
)

func TestEachShapeOfGeneratedPolicy(t *testing.T) {
	policies, err := lint.Read([]string{"testdata/generated/policies.yaml"}, nil)
	require.NoError(t, err)
	hub, err := lint.Read([]string{"testdata/generated/hub"}, nil)
	require.NoError(t, err)

	o := run(t, policies, importer.Options{HubObjects: append(hub, stream(upgrade("u", "managedPolicies: [pause, settled]"))...)})

	assert.Equal(t, []string{"2 antenna", "2 warm-up", "10 mast", "11 edge", "12 edge?"}, o.order)
	assert.Contains(t, o.problems, "Policy sites/settings asks for the key small-motto")
	assert.NotContains(t, o.output, "{{hub")
	for _, filled := range []string{`ports: 4\n`, `bands:\s+- n78\s+- n79\n`, `motto: none\n`, `alerts: \[alerts.example.com\]\n`, `soak-seconds: "30"`, `\{\{- range `} {
		assert.Regexp(t, filled, o.output)
	}
}

func TestAHubTemplateFindsNoAnnotationOnAClusterWithoutAny(t *testing.T) {
	policies, err := lint.Read([]string{"testdata/generated/policies.yaml"}, nil)
	require.NoError(t, err)
	hub, err := lint.Read([]string{"testdata/generated/hub/models.yaml"}, nil)
	require.NoError(t, err)
	cluster := stream("{apiVersion: cluster.OCM/v1, kind: ManagedCluster, metadata: {name: edge-2, labels: {model: small}}}")

	assert.Contains(t, run(t, policies, importer.Options{HubObjects: append(hub, cluster...)}).output, "alerts: []\n")
}
