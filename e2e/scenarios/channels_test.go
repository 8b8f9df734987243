package scenarios

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// odfRelease returns one version of a product whose parent pins its two dependencies to its minor.
func odfRelease(minor, patch, skipRange string) []catalog.Bundles {
	version := minor + "." + patch
	release := func(pkg string) catalog.Bundles {
		return catalog.Package(pkg, version).Channels("stable-" + minor).SkipRange(skipRange)
	}
	pin := ">=" + minor + ".0 <=" + minor + ".99"
	return []catalog.Bundles{release("odf").Requires("rook", pin).Requires("client", pin), release("rook"), release("client").Pods(node.NeverReady)}
}

func TestChannelsTakeAProductThroughTwoMinors(t *testing.T) {
	s := scenario.New(t)
	s.Publish(odfRelease("4.16", "0", "")...)
	s.Namespace("storage")
	s.Subscribe("storage", "odf", scenario.Channel("stable-4.16"))
	s.StartDaemon()
	const spec = `
mode: Enforce
operators:
- namespace: storage
  package: odf
  wave: 1
  version: %s
  channels: [{name: stable-4.16}, {name: stable-4.17}, {name: stable-4.18}, {name: stable-4.19}]
  followers: [rook, client]
dormant:
- {namespace: storage, package: client}`
	s.Rollout("r", spec, "4.16.x")
	s.WaitReady("r")

	s.Patch(scenario.RolloutObject("r"), "{spec: {paused: true}}")
	s.WaitReport("r", "the pause", func(r *status.Report) bool { return r.Paused })
	var releases []catalog.Bundles
	for _, r := range [][3]string{{"4.16", "3", ""}, {"4.17", "2", ">=4.16.0 <4.17.2"}, {"4.18", "1", ">=4.17.0 <4.18.1"}, {"4.19", "0", ">=4.18.0 <4.19.0"}} {
		releases = append(releases, odfRelease(r[0], r[1], r[2])...)
	}
	s.Publish(releases...)
	s.Rollout("r", spec+"\npaused: true", "4.18.x")
	require.Equal(t,
		[]status.Hop{{Version: "4.16.3", Channel: "stable-4.16"}, {Version: "4.17.2", Channel: "stable-4.17"}, {Version: "4.18.1", Channel: "stable-4.18"}},
		s.WaitMember("r", "storage", "odf", status.MemberWaiting).Hops)
	s.Rollout("r", spec+"\npaused: false", "4.18.x")
	s.WaitInstalled("storage", "odf", "4.17.2")
	s.WaitReady("r")

	require.Equal(t, []string{
		"client.v4.16.0,odf.v4.16.0,rook.v4.16.0", "client.v4.16.3,odf.v4.16.3,rook.v4.16.3",
		"client.v4.17.2,odf.v4.17.2,rook.v4.17.2", "client.v4.18.1,odf.v4.18.1,rook.v4.18.1",
	}, s.History().Approvals().CSVs())
	for _, pkg := range []string{"odf", "rook", "client"} {
		require.Equal(t, "stable-4.18", s.Subscription("storage", pkg).Spec.Channel)
	}
	require.Empty(t, s.PodsCreated("storage", "client"))
}

// switchable installs a parent and a follower that can each take the next channel alone.
func switchable(s *scenario.Scenario) {
	s.Publish(catalog.Package("db", "1.0.0").Channels("v1").Requires("lib", ">=1.0.0"), catalog.Package("lib", "1.0.0").Channels("v1"))
	s.Namespace("db")
	s.Install("db", "db", "1.0.0")
	s.WaitInstalled("db", "lib", "1.0.0")
	s.Publish(catalog.Package("db", "2.0.0").Channels("v2").SkipRange("<2.0.0").Requires("lib", ">=1.0.0"))
}

func secondLib() catalog.Bundles {
	return catalog.Package("lib", "2.0.0").Channels("v2").SkipRange("<2.0.0")
}

const switchDB = "{mode: Enforce, operators: [{namespace: db, package: db, wave: 1, version: latest, channels: [{name: v1}, {name: v2}], followers: [lib]}]}"

func TestChannelsSwitchCompletesAcrossACrashAndAClosingWindow(t *testing.T) {
	s := scenario.New(t)
	switchable(s)
	d := s.StartDaemon()
	s.Rollout("r", switchDB)
	finding := s.WaitFinding("r", diagnosis.ChannelNotFound)
	require.Equal(t, "lib", finding.Package)
	require.Equal(t, "v1", s.Subscription("db", "db").Spec.Channel, "no Subscription is touched while a follower lacks the channel")

	allow := s.Deny("UPDATE", "subscriptions", isDaemon+" && object.spec.name == 'lib'")
	s.Publish(secondLib())
	s.WaitPlan("db", "db", "2.0.0")
	s.Refrains("no approval of the half-switched plan", func() bool { return len(s.History().Approvals()) == 1 })
	d.Crash()
	allow()
	s.Patch(scenario.RolloutObject("r"), "{spec: {windows: [{schedule: '0 0 29 2 *', duration: 1s}]}}")

	s.StartDaemon()
	s.WaitPlan("db", "lib", "2.0.0")
	require.NotNil(t, s.WaitReport("r", "the shut window", func(r *status.Report) bool { return r.Phase == status.Waiting }).NextWindow)
	require.Len(t, s.History().Approvals(), 1)
	s.Patch(scenario.RolloutObject("r"), "{spec: {windows: null}}")
	s.WaitReady("r")
	require.Equal(t, "db.v2.0.0,lib.v2.0.0", s.History().Approvals().CSVs()[1])
}

func TestChannelsOfAFollowerAreLeftToAParentThatManagesThem(t *testing.T) {
	s := scenario.New(t)
	switchable(s)
	s.Publish(secondLib())
	allow := s.Deny("UPDATE", "installplans", isDaemon)
	s.StartDaemon()
	s.Rollout("r", switchDB)
	s.WaitPlan("db", "lib", "2.0.0")

	// The old parent wants its dependency on the old channel, and the new one moves it on.
	s.Patch(s.Subscription("db", "lib"), "{spec: {channel: v1}}")
	require.Equal(t, "lib", s.WaitFinding("r", decision.FieldConflict).Package)
	allow()
	s.WaitInstalled("db", "db", "2.0.0")
	require.Equal(t, "v1", s.Subscription("db", "lib").Spec.Channel)
	require.True(t, s.Installed("db", "lib", "1.0.0"))
	s.Patch(s.Subscription("db", "lib"), "{spec: {channel: v2}}")
	s.WaitInstalled("db", "lib", "2.0.0")
}

func TestAFollowerLeftBehindHoldsItsWaveAndALateOneWaitsItsTurn(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Channels("v1", "v2").Inline(), catalog.Package("lib", "1.0.0").Channels("v1").Inline(),
		catalog.Package("late", "1.0.0").Channels("v1", "v2").Inline(), catalog.Package("app", "1.0.0").Inline())
	s.Namespace("db", "app")
	s.InstallTogether("db", "1.0.0", "db", "lib", "late")
	s.Subscribe("app", "app")
	s.WaitPlan("app", "app", "1.0.0")
	s.Patch(s.Subscription("db", "db"), "{metadata: {annotations: {olmwave.io/switched-to: v2}}, spec: {channel: v2}}")
	s.StartDaemon()
	const spec = `{mode: Enforce, paused: %t, operators: [{namespace: app, package: app, wave: 2, version: latest},
  {namespace: db, package: db, wave: 1, version: 1.0.0, channels: [{name: v1}, {name: v2}], followers: [%s]}]}`
	s.Rollout("r", spec, false, "lib")
	require.Equal(t, "lib", s.WaitFinding("r", diagnosis.ChannelNotFound).Package)
	s.Refrains("no approval in the next wave", func() bool { return len(s.History().In("app").Approvals()) == 0 })

	s.Publish(catalog.Package("lib", "1.0.0").Channels("v1", "v2").Inline())
	s.WaitReady("r")
	require.Equal(t, "v2", s.Subscription("db", "lib").Spec.Channel)
	s.Eventually("the switch to be over", func() bool { return s.Subscription("db", "db").Annotations[olm.SwitchedAnnotation] == "" })

	s.Rollout("r", spec, true, "lib, late")
	s.WaitMember("r", "db", "db", status.MemberWaiting)
	s.Refrains("no switch while paused", func() bool { return s.Subscription("db", "late").Spec.Channel == "v1" })
	s.Rollout("r", spec, false, "lib, late")
	s.WaitReady("r")
	require.Equal(t, "v2", s.Subscription("db", "late").Spec.Channel)
}
