package scenarios

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/acm"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestAPolicyIsEnforcedInItsWaveAndThenOnlyReportsDrift(t *testing.T) {
	s := scenario.New(t)
	controller := s.RunPolicies()
	s.Apply("%s\n---\n%s", namespaceNamed("site"), siteConfig("first", "size: large"))
	files := map[string]string{
		"1.yaml": policyOf(1, "first", mustHave(siteConfig("first", "size: large"))),
		"2.yaml": policyOf(2, "second", mustHave(siteConfig("second", "size: small"))),
	}
	putSource(s, "site", files)
	s.StartDaemon()
	s.Rollout("r", "manifests: [{configMap: site}]")
	waitPolicy(s, "first", acm.Compliant)
	waitObject(s, "Policy hub/second", "ConfigMap site/second: Resource not found but should exist")
	require.Empty(t, enforcements(s))

	// The first policy goes on saying Compliant, which is about an earlier generation and is no longer true.
	controller.Stop()
	s.Apply("%s", siteConfig("first", "size: small"))
	s.Rollout("r", "{mode: Enforce, manifests: [{configMap: site}]}")
	waitObject(s, "Policy hub/first", "waiting for the verdict")
	s.Refrains("wave 2 to wait for a new verdict", func() bool { return !s.Policy("r", "second").Enforced() })
	require.Equal(t, acm.Compliant, s.Policy("r", "first").Status.Compliance)

	s.StartPolicyController()
	s.WaitReady("r")
	require.Equal(t, "large", liveConfig(s, "first").Data["size"])
	require.Equal(t, "small", liveConfig(s, "second").Data["size"])
	require.Equal(t, []string{"first", "second"}, enforcements(s))
	require.False(t, s.Policy("r", "first").Enforced())
	require.False(t, s.Policy("r", "second").Enforced())

	s.Apply("%s", siteConfig("first", "size: edited"))
	require.Contains(t, s.WaitFinding("r", manifests.PolicyDrifted).Chain, "ConfigMap site/first: Resource found but does not match")
	files["3.yaml"] = policyOf(3, "third", mustHave(siteConfig("third", "size: small")))
	putSource(s, "site", files)
	waitObject(s, "Policy hub/third", "ConfigMap site/third")
	s.Refrains("drift to hold wave 3", func() bool { return len(enforcements(s)) == 2 })
	require.Equal(t, "edited", liveConfig(s, "first").Data["size"])

	s.Follow(s.WaitFinding("r", manifests.PolicyDrifted))
	s.WaitReady("r")
	require.Equal(t, "large", liveConfig(s, "first").Data["size"])
	require.Equal(t, []string{"first", "second", "first", "third"}, enforcements(s))
	s.WaitReport("r", "the finding to go", func(r *status.Report) bool { return len(r.Findings) == 0 })
}

// The rollout and its ConfigMap are as import wrote them at f893537, when the daemon ran Policies itself.
func TestImportedPoliciesWaitForWhatRunsThem(t *testing.T) {
	s := scenario.New(t)
	s.Must(s.TryApply(checkoutFile(t, "e2e/scenarios/testdata/imported-f893537.yaml")))
	s.Patch(scenario.RolloutObject("r"), "spec: {mode: Enforce, stallAfter: 2s}")
	s.StartDaemon()
	finding := s.WaitFinding("r", manifests.PolicyControllerMissing)
	require.Contains(t, finding.Chain, "no kind ConfigurationPolicy")
	require.Contains(t, finding.Text, "config-policy-controller")

	s.Must(acm.Install(s.Context(), s.Cluster))
	require.Contains(t, s.WaitFinding("r", decision.PermissionMissing).Text, "component policies")

	s.AllowPolicies()
	s.Eventually("the policy to be handed over", func() bool { return s.Policy("r", "settings") != nil })
	s.Eventually("the silence to be reported", func() bool {
		finding = s.WaitFinding("r", manifests.PolicyControllerMissing)
		return strings.Contains(finding.Chain, "waiting for the verdict")
	})
	require.Contains(t, finding.Text, "config-policy-controller")
	require.False(t, s.Exists(scenario.Object("v1", "Namespace", "", "later")))

	s.StartPolicyController()
	s.WaitReady("r")
	require.Equal(t, map[string]string{"size": "large"}, liveConfig(s, "settings").Data)
	require.True(t, s.Exists(scenario.Object("v1", "Namespace", "", "later")))
}

// enforceStuckPolicy has the rollout r enforce the policy stuck, which cannot finish since its namespace is missing.
func enforceStuckPolicy(s *scenario.Scenario) *scenario.Daemon {
	s.T.Helper()
	s.RunPolicies()
	putSource(s, "site", map[string]string{"site.yaml": policyOf(1, "stuck", mustHave(siteConfig("made", "size: large")))})
	daemon := s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, manifests: [{configMap: site}]}")
	s.Eventually("the policy to be enforced", func() bool { return len(enforcements(s)) == 1 })
	return daemon
}

func TestADaemonThatStopsLeavesNoPolicyEnforced(t *testing.T) {
	s := scenario.New(t)
	daemon := enforceStuckPolicy(s)

	daemon.Stop()
	require.False(t, s.Policy("r", "stuck").Enforced())
}
