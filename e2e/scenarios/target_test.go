package scenarios

import (
	"strings"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	api "github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestAnUnreachableTargetApprovesNothing(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0", "1.1.0", "1.2.0").Inline(), catalog.Package("db", "2.0.0").Inline().SkipRange(">=1.1.0 <2.0.0"))
	s.Namespace("db")
	s.Install("db", "db", "1.0.0")
	s.Offer("db", "db", "1.1.0")
	s.StartDaemon()
	const spec = "{mode: Enforce, operators: [{namespace: db, package: db, wave: 1, %s}]}"

	s.Rollout("r", spec, "version: 9.9.9")
	require.Contains(t, s.WaitFinding("r", diagnosis.NoUpgradePath).Chain, "no such version")
	require.Len(t, s.History().Approvals(), 1)

	s.Rollout("r", spec, "version: 3.0.x, channels: [{name: stable}, {name: stabel-3}]")
	require.Contains(t, s.WaitFinding("r", diagnosis.ChannelNotFound).Chain, "stabel-3")

	s.Rollout("r", spec, "version: 1.2.0")
	require.Contains(t, s.WaitFinding("r", status.VersionOvershoot).Chain, "from db 1.1.0, OLM will offer db.v2.0.0")
	require.Len(t, s.History().Approvals(), 1)

	// A channel that waits for its condition need not be in the catalog yet.
	s.Rollout("r", spec, "version: 3.0.x, channels: [{name: stable}, {name: stable-3, when: cluster.version.major > 100}]")
	s.WaitInstalled("db", "db", "2.0.0")
	require.Empty(t, s.WaitReport("r", "the wait for the channel", func(r *status.Report) bool { return r.Phase == status.Waiting }).Findings)
}

func TestTheOutputOfInitUpgradesNothing(t *testing.T) {
	const first, second = "4.16.0-202501150000", "4.16.0-202502150000"
	s := scenario.New(t)
	s.Publish(catalog.Package("storage", first).Inline(), catalog.Package("db", "1.0.0").Inline().Requires("lib", ">=1.0.0"), catalog.Package("lib", "1.0.0").Inline())
	s.Namespace("storage", "db")
	s.Install("storage", "storage", first)
	s.Install("db", "db", "1.0.0")
	s.WaitInstalled("db", "lib", "1.0.0")
	s.Publish(catalog.Package("storage", second, "4.16.0-202503150000").Inline(),
		catalog.Package("db", "1.0.0+2").Inline().Requires("lib", ">=1.0.0"), catalog.Package("lib", "1.1.0").Inline())
	s.Offer("storage", "storage", second)
	s.Offer("db", "lib", "1.1.0")

	s.StartDaemon()
	draft := s.CLI("init")
	require.Zero(t, draft.ExitCode, draft.Stderr)
	rollout := strings.Replace(draft.Stdout, "Inform", "Enforce", 1)
	s.Must(s.TryApply(rollout))
	s.WaitReady("platform")
	require.Empty(t, s.Writes("installplans"))

	s.Must(s.TryApply(strings.Replace(rollout, first, second, 1)))
	s.WaitReady("platform")
	s.Offer("storage", "storage", "4.16.0-202503150000")
	s.Refrains("no later build", func() bool { return len(s.History().Approvals()) == 3 })
	require.True(t, s.Installed("storage", "storage", second))
}

func TestASubscriptionCreatedAutomaticKeepsItsPin(t *testing.T) {
	if scenario.OldOLM() {
		t.Skip(silentAboutPlans)
	}
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0", "1.1.0", "2.0.0").Inline())
	s.Namespace("db")
	const spec = "{mode: Enforce, paused: %t, operators: [{namespace: db, package: db, wave: 1, version: %s}]}"
	d := s.StartDaemon()
	s.Rollout("r", spec, false, "1.1.0")
	s.WaitMember("r", "db", "db", status.MemberMissing)
	s.WaitRest()

	// With the daemon away, it loses the race for certain.
	d.Stop()
	s.SubscribeAt("db", "db", "1.0.0", scenario.Automatic)
	s.Eventually("OLM to try a plan", func() bool {
		return len(s.Plans("db")) > 0 || s.Subscription("db", "db").Status.GetCondition(v1alpha1.SubscriptionBundleUnpackFailed).Status == corev1.ConditionTrue
	})
	require.Empty(t, s.Plans("db"))

	s.StartDaemon()
	s.WaitInstalled("db", "db", "1.1.0")
	s.WaitReady("r")
	require.Equal(t, []string{"db.v1.0.0", "db.v1.1.0"}, s.History().Approvals().CSVs())
	require.Equal(t, []api.PackageRef{{Namespace: "db", Package: "db"}}, s.Report("r").Automatic)
	require.Contains(t, s.CLI("plan").Stdout, "Created as Automatic")

	s.Rollout("r", spec, true, "1.0.0")
	require.Equal(t, status.Error, s.WaitFinding("r", status.TargetBelowInstalled).Severity, "also while nothing is due")
}
