package scenario

import (
	"os"
	"os/exec"
	"strings"

	"github.com/olmwave/olmwave/e2e/harness/toolchain"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Follow runs the commands of a finding's remedy in a shell, as an administrator who pastes them would.
func (s *Scenario) Follow(finding status.Finding) {
	s.T.Helper()
	remedy := finding.Remedy
	if len(remedy.Commands) == 0 || remedy.Risk == "" {
		s.T.Fatalf("the remedy of %s lacks commands, or what they risk: %s", finding.Reason, remedy.Text)
	}
	kubectl, err := toolchain.Kubectl.Path(s.Context())
	s.Must(err)
	olmwave, err := Binary()
	s.Must(err)
	for _, command := range remedy.Commands {
		if !strings.Contains(remedy.Text, command) {
			s.T.Fatalf("the remedy of %s does not print its command %s", finding.Reason, command)
		}
		shell := exec.CommandContext(s.Context(), "sh", "-ec", `kubectl() { "$KUBECTL" "$@"; }; olmwave() { "$OLMWAVE" "$@"; }; `+command)
		shell.Env = append(os.Environ(), "KUBECONFIG="+s.Kubeconfig, "KUBECTL="+kubectl, "OLMWAVE="+olmwave, "HOME="+s.Processes.Dir)
		if out := s.Run(shell); out.ExitCode != 0 {
			s.T.Fatalf("%s: %s", command, out.Stderr)
		}
	}
}
