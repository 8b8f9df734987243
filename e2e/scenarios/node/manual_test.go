package node

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/docs/doctest"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

// The sections of docs/install.md that begin with the commands to install olmwave.
const (
	withKustomize = "Install"
	withHelm      = "Helm"
)

// admin has a cluster with a real node and no olmwave, and a checkout of their own.
type admin struct {
	*scenario.Scenario
	checkout, path string
}

var compiled sync.Once

func newAdmin(t *testing.T) admin {
	scenario.NeedsRealNode(t)
	a := admin{checkout: t.TempDir(), path: t.TempDir()}
	for _, name := range []string{"cmd", "deploy", "metrics", "olm", "orchestrator", "go.mod", "go.sum", "LICENSE", "Makefile"} {
		require.NoError(t, exec.Command("cp", "-R", filepath.Join(toolchain.Root(), name), a.checkout).Run())
	}
	for _, tool := range []toolchain.Tool{toolchain.Kubectl, toolchain.Helm} {
		path, err := tool.Path(t.Context())
		require.NoError(t, err)
		require.NoError(t, os.Symlink(path, filepath.Join(a.path, tool.Name)))
	}
	// Tests that compiled the image's program side by side would each do all of that work.
	compiled.Do(func() {
		out, err := exec.Command("make", "-C", a.checkout, "image", "PLATFORMS=linux/"+runtime.GOARCH).CombinedOutput()
		require.NoError(t, err, "%s", out)
	})
	a.Scenario = scenario.NewWith(t, cluster.Options{RealNode: true, WithoutOlmwave: true})
	return a
}

// install runs the first block of commands in a section of the guide, for a version and with the cluster's own registry.
func (a admin) install(section, version string) {
	a.T.Helper()
	page, err := os.ReadFile(filepath.Join(toolchain.Root(), "docs", "install.md"))
	a.Must(err)
	steps := doctest.Steps(string(page))
	script := steps[slices.IndexFunc(steps, func(step doctest.Step) bool { return step.Section == section && step.Script })].Command
	script = strings.NewReplacer("registry.example.com", a.Registry.Host(), "v1.2.3", version).Replace(script)
	a.shell("export VERSION=" + version + " PLATFORMS=linux/" + runtime.GOARCH + "\n" + script)
}

// shell runs a script that must succeed, and returns what it prints.
func (a admin) shell(script string) string {
	a.T.Helper()
	shell := exec.CommandContext(a.Context(), "sh", "-ec", script)
	shell.Dir = a.checkout
	shell.Env = append(os.Environ(), "PATH="+a.path+":"+os.Getenv("PATH"), "KUBECONFIG="+a.Kubeconfig, "KUBECACHEDIR="+a.path, "MAKEFLAGS=")
	got := a.Run(shell)
	if got.ExitCode != 0 {
		a.T.Fatalf("%s\nexits %d, and prints:\n%s%s", script, got.ExitCode, got.Stdout, got.Stderr)
	}
	return got.Stdout
}
