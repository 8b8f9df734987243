package scenarios

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

func TestDiagnoseReadsDumps(t *testing.T) {
	t.Parallel()
	binary, err := scenario.Binary()
	require.NoError(t, err)
	const later, before = "--now=2100-01-01T00:00:00Z", "--now=2000-01-01T00:00:00Z"
	for _, c := range []struct {
		args string
		exit int
		says string
	}{
		{"-f operators/client.yaml " + later, 1, "ERROR OperatorNotReady: client/client"},
		{"-f operators/client.yaml " + before, 0, "not stalled:\n  client/client: client-parent has no plan"},
		{"-f operators/client.yaml operators/veto.yaml " + later, 1, "Findings: 2. Subscriptions examined: 3.\nNothing is known of these kinds, so some faults may not show: CatalogSource."},
		{"-f resolution -n healthy -o json " + later, 0, "{\n  \"findings\": []\n}\n"},
		{"-f plans -n stored -o json " + before, 1, `"reason": "StoredVersionDropped"`},
		{"plans", 2, "name a dump with -f"},
		{"-f plans --stall-after=-1s", 2, "must not be negative"},
	} {
		cmd := exec.CommandContext(t.Context(), binary, strings.Fields("diagnose "+c.args)...)
		cmd.Dir = filepath.Join(toolchain.Root(), "orchestrator", "checks", "diagnosis", "testdata")
		out, _ := cmd.CombinedOutput() // the exit code tells
		assert.Equal(t, c.exit, cmd.ProcessState.ExitCode(), c.args)
		assert.Contains(t, string(out), c.says, c.args)
	}
}
