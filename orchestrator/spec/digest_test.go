package spec

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// A hub takes a cluster whose digest differs from its own for one that was edited. So a new default, or a new field
// that is encoded when empty, would stop every fleet whose clusters are upgraded before its hub.
func TestTheDigestOfASpecStaysFromReleaseToRelease(t *testing.T) {
	rollout, problems := Decode([]byte(`{"apiVersion": "olmwave.io/v1alpha1", "kind": "OperatorRollout", "metadata": {"name": "r"}, "spec": {
		"operators": [{"namespace": "n", "package": "p", "wave": 1, "version": "latest", "channels": [{"name": "stable"}]}], "adopt": {},
		"dormant": [{"namespace": "n", "package": "d"}], "manifests": [{"configMap": "c"}], "values": {"v": 1}, "waves": [{"wave": 1}],
		"gates": [{"wave": 1, "apiVersion": "v1", "kind": "Node"}], "windows": [{"schedule": "0 2 * * SAT", "duration": "1h"}]}}`))
	require.Empty(t, problems)
	require.Equal(t, "51b10708979c94a5", rollout.Spec.Digest())

	running := rollout.Spec.Digest()
	rollout.Spec.Paused = true
	require.Equal(t, running, rollout.Spec.Digest())
	rollout.Spec.Operators[0].Version = "2.0.0"
	require.NotEqual(t, running, rollout.Spec.Digest())
}
