package orchestrator

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// The files hold every field of a released format. They are what users have stored, so they are never edited.
func TestReleasedFormatsOpenWhole(t *testing.T) {
	read := func(name string) []byte {
		text, err := os.ReadFile("testdata/v1alpha1/" + name)
		require.NoError(t, err)
		data, err := yaml.YAMLToJSON(text)
		require.NoError(t, err)
		return data
	}
	requireWhole := func(stored string, opened any) {
		again, err := json.Marshal(opened)
		require.NoError(t, err)
		require.JSONEq(t, stored, string(again))
	}

	rollout, problems := spec.Decode(read("rollout.yaml"))
	require.Empty(t, problems)
	requireWhole(string(read("rollout.yaml")), rollout)

	var stored Stored
	require.NoError(t, json.Unmarshal(read("status.yaml"), &stored))
	rollout.UID = "platform"
	memory, report := stored.Recall(rollout)
	requireWhole(stored.Data[memoryKey], memory)
	requireWhole(stored.Data[status.ReportKey], report)
}
