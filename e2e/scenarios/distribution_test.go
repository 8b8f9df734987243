package scenarios

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/deploy/packaging"
	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

const hostPlatform = packaging.Platform(runtime.GOOS + "/" + runtime.GOARCH)

func TestArchiveWorksAsAKubectlPlugin(t *testing.T) {
	s := scenario.New(t)
	paths, err := packaging.Builder{Version: "v0.0.0-test", Checkout: toolchain.Root(), Dir: t.TempDir(), KeepPaths: true}.Archives(t.Context(), hostPlatform)
	require.NoError(t, err)
	archive, err := os.ReadFile(paths[0])
	require.NoError(t, err)
	sums, err := os.ReadFile(paths[1])
	require.NoError(t, err)
	require.Equal(t, fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), filepath.Base(paths[0])), string(sums))

	bin := t.TempDir()
	succeed(t, exec.CommandContext(t.Context(), "tar", "-xzf", paths[0], "-C", bin))
	kubectl := func(args ...string) string {
		cmd := toolCommand(t, toolchain.Kubectl, args...)
		cmd.Dir, cmd.Env = bin, append(cmd.Env, "PATH="+bin)
		return succeed(t, cmd)
	}
	require.Contains(t, kubectl("olmwave", "version"), "olmwave v0.0.0-test")
	require.Contains(t, kubectl("olmwave", "init", "--help"), "kubectl olmwave init [flags]")
	require.Contains(t, kubectl("__complete", "olmwave", "dia"), "diagnose")
	require.Contains(t, kubectl("olmwave", "completion", "bash"), "__start_olmwave")

	s.Publish(catalog.Package("db", "1.0.0").Inline())
	s.Namespace("apps")
	s.Install("apps", "db", "1.0.0")
	require.Contains(t, kubectl("olmwave", "init", "--kubeconfig", s.Kubeconfig, "--context=local", "-n", "apps", "--request-timeout=1m"), "package: db")
}

func TestGoInstallFromAGitURLGivesAWorkingDaemon(t *testing.T) {
	commit, err := exec.CommandContext(t.Context(), "git", "-C", toolchain.Root(), "rev-parse", "HEAD").Output()
	if err != nil {
		t.Skip("needs a git checkout:", err)
	}
	s := scenario.New(t)
	const module = "github.com/olmwave/olmwave"
	bin := t.TempDir()
	install := exec.CommandContext(t.Context(), "go", "install", module+"/cmd/olmwave@"+strings.TrimSpace(string(commit)))
	install.Dir = bin
	// The dependencies are in the module cache, and git is pointed at the checkout, so nothing leaves this machine.
	install.Env = append(os.Environ(), "GOBIN="+bin, "CGO_ENABLED=0", "GOPROXY=off", "GOSUMDB=off", "GONOPROXY="+module,
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://"+toolchain.Root()+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+module)
	succeed(t, install)
	olmwave := filepath.Join(bin, "olmwave")
	require.Regexp(t, `^olmwave v\d`, succeed(t, exec.CommandContext(t.Context(), olmwave, "version")))

	s.Publish(catalog.Package("db", "1.0.0").Inline())
	s.Namespace("apps")
	s.Subscribe("apps", "db")
	run := exec.Command(olmwave, "run", "--kubeconfig", s.Kubeconfig, "--metrics-address=", "--health-address=")
	run.Dir = bin
	daemon, err := s.Processes.Start(run)
	s.Must(err)
	t.Cleanup(daemon.Kill)
	s.Rollout("apps", `{mode: Enforce, operators: [{namespace: apps, package: db, wave: 1, version: latest}]}`)
	s.WaitInstalled("apps", "db", "1.0.0")
}
