package assess

import (
	"slices"
	"testing"

	"github.com/olmwave/olmwave/orchestrator/status"
)

// AddHopCheck adds a line to the list for one test.
func AddHopCheck(t *testing.T, reason status.Reason, refuses func(Terms, Hop) string, effect Effect) {
	before := hopChecks
	hopChecks = append(slices.Clip(before), Check{reason, refuses, effect, "do as the check says"})
	t.Cleanup(func() { hopChecks = before })
}
