package scenarios

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/chaos"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
)

func TestChaosWithEachFaultOnce(t *testing.T) {
	s := scenario.NewWith(t, cluster.Options{WithoutAdmissionPolicy: true})
	binary, err := scenario.Binary()
	s.Must(err)

	result := chaos.Run(s, chaos.Options{Seed: 1, Faults: chaos.Kinds, Binary: binary})
	require.Empty(t, result.Violations)
	require.Len(t, result.Struck, chaos.Kinds)
	require.GreaterOrEqual(t, result.Approvals, 6)
}

func TestChaosJudgeFailsABrokenWaveGate(t *testing.T) {
	s := scenario.New(t)
	binary := buildWith(s, "orchestrator/schedule/wave.go", "Turn: ahead}", "Turn: granted}")

	result := chaos.Run(s, chaos.Options{Seed: 1, Binary: binary})
	require.NotEmpty(t, result.Violations)
	for _, violation := range result.Violations {
		require.Equal(t, judge.OutOfOrder, violation.Kind, violation.Detail)
	}
}

// buildWith builds olmwave with one change to one file, and leaves the checkout as it is.
func buildWith(s *scenario.Scenario, file, old, changed string) string {
	path := filepath.Join(toolchain.Root(), file)
	source, err := os.ReadFile(path)
	s.Must(err)
	if count := strings.Count(string(source), old); count != 1 {
		s.T.Fatalf("%s has %q %d times, not once", file, old, count)
	}
	overlay, err := json.Marshal(map[string]map[string]string{
		"Replace": {path: s.WriteFile(filepath.Base(file), strings.Replace(string(source), old, changed, 1))},
	})
	s.Must(err)
	binary := filepath.Join(s.Processes.Dir, "olmwave-broken")
	s.Must(toolchain.Build(s.Context(), toolchain.Root(), "./cmd/olmwave", binary, toolchain.OlmwaveTags, "-ldflags=-s -w", "-overlay="+s.WriteFile("overlay.json", string(overlay))))
	return binary
}
