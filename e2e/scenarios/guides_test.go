package scenarios

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/docs/doctest"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

// reader follows a page of the manual in a shell, with the checkout's docs at hand.
type reader struct {
	*scenario.Scenario
	steps     []doctest.Step
	dir, path string
}

func newReader(t *testing.T, s *scenario.Scenario, page string) reader {
	r := reader{Scenario: s, steps: doctest.Steps(checkoutFile(t, page)), dir: t.TempDir(), path: t.TempDir()}
	kubectl, err := toolchain.Kubectl.Path(t.Context())
	require.NoError(t, err)
	olmwave, err := scenario.Binary()
	require.NoError(t, err)
	require.NoError(t, os.Symlink(kubectl, filepath.Join(r.path, "kubectl")))
	require.NoError(t, os.Symlink(olmwave, filepath.Join(r.path, "olmwave")))
	require.NoError(t, os.Symlink(filepath.Join(toolchain.Root(), "docs"), filepath.Join(r.dir, "docs")))
	for _, step := range r.steps {
		if step.File != "" {
			require.NoError(t, os.WriteFile(filepath.Join(r.dir, step.File), []byte(step.Text), 0o600))
		}
	}
	return r
}

// onlyLooks matches the commands that a reader runs again until the cluster has caught up.
var onlyLooks = regexp.MustCompile(`^olmwave (status|fleet status|diagnose|history)`)

// follow runs the commands in some sections. Each must succeed, or print what the page shows.
func (r reader) follow(sections ...string) {
	r.T.Helper()
	for _, section := range sections {
		steps := slices.DeleteFunc(slices.Clone(r.steps), func(step doctest.Step) bool { return step.Section != section || step.Command == "" })
		if len(steps) == 0 {
			r.T.Fatalf("the page has no commands under %q", section)
		}
		for _, step := range steps {
			r.take(step)
		}
	}
}

func (r reader) take(step doctest.Step) {
	r.T.Helper()
	for deadline, again := time.Now().Add(r.Timeout), time.Tick(time.Second); ; <-again {
		shell := exec.CommandContext(r.Context(), "sh", "-ec", step.Command)
		shell.Dir, shell.Env = r.dir, []string{"PATH=" + r.path, "HOME=" + r.dir, "KUBECONFIG=" + r.Kubeconfig, scenario.NoPulling}
		got := r.Run(shell)
		if (step.Shown == "" && got.ExitCode == 0) || (step.Shown != "" && step.Shows(got.Stdout)) {
			return
		}
		if !onlyLooks.MatchString(step.Command) || time.Now().After(deadline) {
			r.T.Fatalf("%s\nexits %d, and prints:\n%s%s\nThe manual shows:\n%s", step.Command, got.ExitCode, got.Stdout, got.Stderr, step.Shown)
		}
	}
}

func TestTheGuideToGettingStarted(t *testing.T) {
	if scenario.OldOLM() {
		t.Skip("the guide is for make cluster, and its commands do not allow for the twin plans of OLM 0.28")
	}
	s := scenario.New(t)
	s.Must(s.Catalog.PublishDirectory(s.Context(), filepath.Join(toolchain.Root(), "docs", "getting-started", "catalog")))
	s.StartDaemon()
	newReader(t, s, "docs/getting-started.md").follow("Install the old versions by hand", "Adopt them", "Ask for an upgrade", "Enforce it", "See a fault explained")
}

func TestTheGuideFromTALM(t *testing.T) {
	s := scenario.New(t)
	s.Publish(inline("ptp-operator", "4.22.0"))
	s.RunPolicies()
	s.StartDaemon()
	newReader(t, s, "docs/talm.md").follow("2. Import them", "3. Look, then enforce")
}
