package scenarios

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

func checkoutFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(toolchain.Root(), name))
	require.NoError(t, err)
	return string(content)
}

// toolCommand prepares a pinned tool to run at the top of the checkout, with no cluster but one that its arguments name.
func toolCommand(t *testing.T, tool toolchain.Tool, args ...string) *exec.Cmd {
	t.Helper()
	path, err := tool.Path(t.Context())
	require.NoError(t, err)
	cmd := exec.CommandContext(t.Context(), path, args...)
	cmd.Dir, cmd.Env = toolchain.Root(), []string{"HOME=" + t.TempDir()}
	return cmd
}

func runTool(t *testing.T, tool toolchain.Tool, args ...string) string {
	t.Helper()
	return succeed(t, toolCommand(t, tool, args...))
}

// succeed runs a command that must not fail, and returns its standard output.
func succeed(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	require.NoError(t, err, "%s\n%s%s", cmd, stdout, &stderr)
	return string(stdout)
}
