package scenarios

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// wayBackCase is played twice: with only olmwave diagnose, and under an enforcing rollout with a lock.
type wayBackCase struct {
	name    string
	bundles []catalog.Bundles
	produce func(*onCall)

	// lockedReason is the rollout's finding, if that is another.
	reason, lockedReason status.Reason
	// serving starts the finding's first line, and says is part of its remedy.
	serving, says string
	// otherwise precedes the command that is run in place of those of olmwave diagnose.
	otherwise string

	// then is whatever is left after the commands, and check looks at the outcome.
	then, check func(*onCall)
	// ends is the version that runs in the end, of the mover if that is not the package at fault.
	mover, ends string
}

// onCall is a scenario as one such case sees it.
type onCall struct {
	stuck
	t      *testing.T
	locked bool
	// file has the rollout, if there is one.
	file string
}

func TestTheRemediesOfDiagnoseLeadOut(t *testing.T) { testWaysOut(t, false) }

func TestTheRemediesOfALockedRolloutLeadOut(t *testing.T) { testWaysOut(t, true) }

func testWaysOut(t *testing.T, locked bool) {
	s := scenario.NewWith(t, impatientOLM)
	s.ApplyComponent("repairs")
	s.StartDaemon()
	var cases []stuckCase
	for _, c := range wayBackCases {
		cases = append(cases, stuckCase{name: c.name, bundles: c.bundles})
	}
	sideBySide(t, s, cases, func(t *testing.T, s stuck, named stuckCase) {
		i := slices.IndexFunc(wayBackCases, func(c wayBackCase) bool { return c.name == named.name })
		wayBackCases[i].play(&onCall{stuck: s, t: t, locked: locked})
	})
}

func (c wayBackCase) play(s *onCall) {
	c.produce(s)
	reason, serving := c.reason, c.serving
	// A rollout's own findings are about what has not begun, and so have no such line.
	if s.locked && c.lockedReason != "" {
		reason, serving = c.lockedReason, ""
	}
	f := s.await(reason, serving, c.says)
	s.t.Logf("%s\n\t%s\n\t%s", f.Serving, f.Chain, f.Text)
	if _, command, found := strings.Cut(f.Text, c.otherwise); found && c.otherwise != "" && !s.locked {
		f.Commands = []string{command}
	}
	s.Follow(f)
	if strings.Contains(f.Text, "then run olmwave lock -w") {
		s.lockAgain()
	}
	if c.then != nil {
		c.then(s)
	}
	s.WaitInstalled(s.name, cmp.Or(c.mover, s.name), c.ends)
	if s.locked {
		s.WaitReady(s.name)
	}
	if c.check != nil {
		c.check(s)
	}
	s.Eventually("the finding to go", func() bool {
		return !slices.ContainsFunc(s.findings(s.t), func(left status.Finding) bool { return left.Key() == f.Key() && left.Text == f.Text })
	})
}

func (s *onCall) findings(t require.TestingT) []status.Finding {
	if !s.locked {
		return diagnose(t, s.Scenario, "-n", s.name)
	}
	if report := s.Report(s.name); report != nil {
		return report.Findings
	}
	return nil
}

// await waits for a finding that says what runs, and has a remedy with some words.
func (s *onCall) await(reason status.Reason, serving, says string) (found status.Finding) {
	require.EventuallyWithT(s.t, func(t *assert.CollectT) {
		findings := s.findings(t)
		i := slices.IndexFunc(findings, func(f status.Finding) bool { return f.Reason == reason })
		require.GreaterOrEqual(t, i, 0, "no %s in %v", reason, findings)
		found = findings[i]
		assert.True(t, strings.HasPrefix(found.Serving, serving), found.Serving)
		assert.Contains(t, found.Text, says, found.Chain)
	}, s.Timeout, 2*time.Second)
	return found
}

// upgrade installs 1.0.0, and begins its upgrade to 1.1.0.
func (s *onCall) upgrade() {
	s.install()
	s.lock("1.1.0", "")
	s.begin()
}

// begin has the upgrade to 1.1.0 approved.
func (s *onCall) begin() {
	s.applyRollout()
	s.approveByHand(s.name)
}

func (s *onCall) approveByHand(pkg string) {
	if !s.locked {
		s.Patch(s.Offer(s.name, pkg, "1.1.0"), "spec: {approved: true}")
	}
}

func (s *onCall) lock(version, more string) {
	s.lockOperators(fmt.Sprintf("{namespace: %[1]s, package: %[1]s, wave: 1, version: %s}", s.name, version), more)
}

// lockOperators writes the rollout's file, with a lock.
func (s *onCall) lockOperators(entries, more string) {
	if s.locked {
		s.file = rolloutFile(s.Scenario, s.name, "mode: Enforce\nstallAfter: 5s\noperators: ["+entries+"]\n"+more)
		succeeds(s.t, s.Scenario, "lock", "-f", s.file, "-w")
	}
}

func (s *onCall) applyRollout() {
	if s.locked {
		text, err := os.ReadFile(s.file)
		s.Must(err)
		s.Must(s.TryApply(string(text)))
	}
}

// redeclare changes the operator's version, and leaves the lock as it is.
func (s *onCall) redeclare(version string) {
	if s.locked {
		s.applyRollout()
		s.Patch(scenario.RolloutObject(s.name), fmt.Sprintf("spec: {operators: [{namespace: %[1]s, package: %[1]s, wave: 1, version: %s}]}", s.name, version))
	}
}

// lockAgain takes the remedy's change into the rollout's file, and locks that.
func (s *onCall) lockAgain() {
	live := scenario.RolloutObject(s.name)
	s.Must(s.Client.Get(s.Context(), client.ObjectKeyFromObject(live), live))
	spec, err := yaml.Marshal(live.Object["spec"])
	s.Must(err)
	s.file = rolloutFile(s.Scenario, s.name, string(spec))
	succeeds(s.t, s.Scenario, "lock", "-f", s.file, "-w")
	s.applyRollout()
}
