package scenario

import (
	"os"
	"os/exec"
	"regexp"

	"github.com/olmwave/olmwave/e2e/toolchain"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var firstCommand = regexp.MustCompile(`(?:^|: )((?:kubectl|olmwave) .*)`)

// Follow runs the commands of a finding's remedy in a shell, as an administrator who pastes them would.
func (s *Scenario) Follow(finding status.Finding) {
	s.T.Helper()
	command := firstCommand.FindStringSubmatch(finding.Remedy)
	if command == nil {
		s.T.Fatalf("the remedy of %s has no command: %s", finding.Reason, finding.Remedy)
	}
	kubectl, err := toolchain.Kubectl.Path(s.Context())
	s.Must(err)
	olmwave, err := Binary()
	s.Must(err)
	shell := exec.CommandContext(s.Context(), "sh", "-ec", `kubectl() { "$KUBECTL" "$@"; }; olmwave() { "$OLMWAVE" "$@"; }; `+command[1])
	shell.Env = append(os.Environ(), "KUBECONFIG="+s.Kubeconfig, "KUBECTL="+kubectl, "OLMWAVE="+olmwave, "HOME="+s.Processes.Dir)
	if out := s.Run(shell); out.ExitCode != 0 {
		s.T.Fatalf("%s: %s", command[1], out.Stderr)
	}
}
