package scenario

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

// NoPulling keeps the commands from looking for the tests' images outside this machine. A test with a registry passes --pull and --mirror.
const NoPulling = "OLMWAVE_PULL=false"

// Every command that a test starts inherits it.
func init() {
	name, value, _ := strings.Cut(NoPulling, "=")
	_ = os.Setenv(name, value) // the name is valid
}

// Binary returns the path of olmwave: the one that OLMWAVE_BINARY names, or else bin/olmwave, which it
// brings up to date once.
var Binary = sync.OnceValues(func() (string, error) {
	if path := os.Getenv("OLMWAVE_BINARY"); path != "" {
		return exec.LookPath(path)
	}
	path := filepath.Join(toolchain.Root(), "bin", "olmwave")
	return path, toolchain.Build(context.Background(), toolchain.Root(), "./cmd/olmwave", path, toolchain.OlmwaveTags)
})

// Output is the outcome of a command.
type Output struct {
	Stdout, Stderr string
	ExitCode       int
}

// CLI runs olmwave as the administrator.
func (s *Scenario) CLI(args ...string) Output {
	s.T.Helper()
	return s.Run(s.Command(args...))
}

// Command prepares what CLI would run, so that its input or environment can be changed.
func (s *Scenario) Command(args ...string) *exec.Cmd {
	s.T.Helper()
	path, err := Binary()
	s.Must(err)
	cmd := exec.CommandContext(s.Context(), path, args...)
	cmd.Env = append(os.Environ(), "KUBECONFIG="+s.Kubeconfig)
	return cmd
}

// Run runs a command to its end.
func (s *Scenario) Run(cmd *exec.Cmd) Output {
	s.T.Helper()
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err := cmd.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		s.Must(err)
	}
	return Output{Stdout: stdout.String(), Stderr: stderr.String(), ExitCode: cmd.ProcessState.ExitCode()}
}

// WriteFile writes a file that lasts as long as the cluster, and returns its path.
func (s *Scenario) WriteFile(name, content string) string {
	s.T.Helper()
	dir, err := os.MkdirTemp(s.Processes.Dir, "file-")
	s.Must(err)
	path := filepath.Join(dir, name)
	s.Must(os.WriteFile(path, []byte(content), 0o600))
	return path
}
