package scenarios

import (
	"slices"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func holds(s *scenario.Scenario) []v1alpha1.ClusterServiceVersion {
	csvs := &v1alpha1.ClusterServiceVersionList{}
	s.Must(s.Client.List(s.Context(), csvs, client.HasLabels{"olmwave.io/hold"}))
	return csvs.Items
}

func waitNoHold(s *scenario.Scenario) {
	s.T.Helper()
	s.Eventually("no hold", func() bool { return len(holds(s)) == 0 })
}

func holdsPlaced(s *scenario.Scenario) int {
	return len(slices.DeleteFunc(s.Writes("clusterserviceversions"), func(w cluster.Request) bool { return w.Verb != "create" }))
}

// versionsWithSkips returns 1.1.0 and a head, 1.2.0, that skips past it.
func versionsWithSkips(pkg string) catalog.Bundles {
	return append(catalog.Package(pkg, "1.1.0"), catalog.Package(pkg, "1.2.0").SkipRange("<1.2.0")...)
}

func TestSteerFiveOperatorsInOneNamespace(t *testing.T) {
	s := scenario.New(t)
	packages := []string{"a", "b", "c", "d", "e", "neighbour"}
	var upgrades []catalog.Bundles
	for _, pkg := range packages {
		s.Publish(catalog.Package(pkg, "1.0.0"))
		upgrades = append(upgrades, versionsWithSkips(pkg))
	}
	s.GlobalNamespace("shared")
	s.InstallTogether("shared", "1.0.0", packages...)
	s.Patch(s.Subscription("shared", "neighbour"), "{spec: {installPlanApproval: Automatic}}")
	s.Publish(upgrades...)
	s.WaitPlan("shared", "neighbour", "1.2.0")

	s.StartDaemon()
	s.Rollout("r", `
mode: Enforce
steering: WhenNeeded
operators:
- {namespace: shared, package: e, wave: 1, version: 1.1.0}
- {namespace: shared, package: d, wave: 1, version: latest}
- {namespace: shared, package: c, wave: 2, version: 1.1.x}
- {namespace: shared, package: b, wave: 3, version: 1.2.0}
- {namespace: shared, package: a, wave: 3, version: 1.1.0}`)
	order := []struct{ pkg, version string }{{"d", "1.2.0"}, {"e", "1.1.0"}, {"c", "1.1.0"}, {"a", "1.1.0"}, {"b", "1.2.0"}}
	for _, hop := range order {
		s.WaitInstalled("shared", hop.pkg, hop.version)
	}
	s.WaitReady("r")

	history := s.History()
	for _, earlier := range [][2]string{{"d.v1.2.0", "c.v1.1.0"}, {"e.v1.1.0", "c.v1.1.0"}, {"c.v1.1.0", "a.v1.1.0"}, {"c.v1.1.0", "b.v1.2.0"}} {
		require.True(t, history.Of(earlier[0]).Successes().Precede(history.Of(earlier[1]).Approvals()), earlier)
	}
	s.WaitPlan("shared", "neighbour", "1.2.0")
	require.True(t, s.Installed("shared", "neighbour", "1.0.0"))
	require.Empty(t, s.History().Of("neighbour.v1.2.0").Approvals())
	waitNoHold(s)
	require.Empty(t, s.Report("r").Findings)
}

func TestSteerToExactVersions(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("chain", "1.0.0"), catalog.Package("fresh", "1.0.0", "1.1.0", "1.2.0"))
	s.Namespace("chain", "fresh")
	s.Subscribe("fresh", "fresh")
	s.Install("chain", "chain", "1.0.0")
	// Three replaces lead to the target, and from each of them OLM would rather skip to the head.
	s.Publish(catalog.Package("chain", "1.1.0", "1.2.0-hotfix", "1.3.0-7.stable"), catalog.Package("chain", "2.0.0").SkipRange("<2.0.0"))
	s.StartDaemon()
	s.Rollout("r", `
mode: Enforce
steering: WhenNeeded
operators:
- {namespace: chain, package: chain, wave: 1, version: 1.3.0}
- {namespace: fresh, package: fresh, wave: 1, version: 1.1.0}`)
	s.WaitReady("r")

	approvals := s.History().Approvals()
	require.Equal(t, []string{"chain.v1.0.0", "chain.v1.1.0", "chain.v1.2.0-hotfix", "chain.v1.3.0-7.stable"}, approvals.In("chain").CSVs())
	require.Equal(t, []string{"fresh.v1.1.0"}, approvals.In("fresh").CSVs())
	waitNoHold(s)
}

// steerable sets up a member whose head passes its version, beside a neighbour with an upgrade of its own.
func steerable(s *scenario.Scenario, target catalog.Bundles) {
	s.Publish(catalog.Package("a", "1.0.0"), catalog.Package("b", "1.0.0"))
	s.Namespace("shared")
	s.InstallTogether("shared", "1.0.0", "a", "b")
	s.Publish(target, catalog.Package("a", "1.2.0").SkipRange("<1.2.0"), catalog.Package("b", "2.0.0"))
	s.WaitPlan("shared", "b", "2.0.0")
}

const steerA = "{mode: Enforce, steering: WhenNeeded, operators: [{namespace: shared, package: a, wave: 1, version: 1.1.0}]}"

// requireAsBefore waits until no hold is left and OLM offers the neighbour its upgrade again.
func requireAsBefore(t *testing.T, s *scenario.Scenario) {
	t.Helper()
	waitNoHold(s)
	s.WaitPlan("shared", "b", "2.0.0")
	require.True(t, s.Installed("shared", "b", "1.0.0"))
	require.Empty(t, s.History().Of("a.v1.2.0").Approvals())
}

const (
	isDaemon = "request.userInfo.username.endsWith(':olmwave')"
	isTarget = "request.name == 'a.v1.1.0'"
)

func TestSteerSurvivesAKillAtEachStep(t *testing.T) {
	s := scenario.New(t)
	steerable(s, catalog.Package("a", "1.1.0"))
	steps := []struct {
		reached func() bool
		allow   func()
	}{
		{func() bool { return len(holds(s)) == 1 }, s.Deny("DELETE", "installplans", isDaemon)},
		{func() bool { return s.PendingPlan("shared", "a", "1.1.0") != nil }, s.Deny("UPDATE", "clusterserviceversions", isDaemon)},
		{func() bool { return slices.Contains(holds(s)[0].Finalizers, "olmwave.io/plan-landing") }, s.Deny("UPDATE", "installplans", isDaemon)},
		{func() bool { return len(s.History().Of("a.v1.1.0").Approvals()) == 1 }, s.Deny("CREATE", "clusterserviceversions", isTarget)},
		{func() bool { return s.Installed("shared", "a", "1.1.0") }, s.Deny("DELETE", "clusterserviceversions", isDaemon)},
	}
	s.Rollout("r", steerA)
	for _, step := range steps {
		d := s.StartDaemon()
		s.Eventually("the next step", step.reached)
		d.Crash()
		require.Len(t, holds(s), 1)
		step.allow()
	}
	require.Contains(t, holds(s)[0].Spec.Description, "not an operator")
	s.StartDaemon()
	s.WaitReady("r")
	requireAsBefore(t, s)
	require.Equal(t, 1, holdsPlaced(s))
}

func TestSteerLiftsItsHoldWhenToldToStop(t *testing.T) {
	s := scenario.New(t)
	steerable(s, catalog.Package("a", "1.1.0"))
	s.Deny("UPDATE", "installplans", isDaemon)
	d := s.StartDaemon()
	for _, stop := range []func(){
		func() { s.Patch(scenario.RolloutObject("r"), "{spec: {paused: true}}") },
		func() { s.Patch(scenario.RolloutObject("r"), "{spec: {paused: false, mode: Inform}}") },
		func() { s.Delete(scenario.RolloutObject("r")) },
		d.Stop,
	} {
		s.Rollout("r", steerA)
		s.Patch(scenario.RolloutObject("r"), "{spec: {paused: false}}")
		s.Eventually("the steered plan", func() bool {
			plans := s.Plans("shared")
			return len(holds(s)) == 1 && slices.Contains(plans[len(plans)-1].Spec.ClusterServiceVersionNames, "a.v1.1.0") &&
				s.Subscription("shared", "a").Status.CurrentCSV == "a.v1.1.0"
		})
		stop()
		requireAsBefore(t, s)
	}
	require.Empty(t, s.History().Of("a.v1.1.0").Approvals())
}

func TestSteerKeepsItsHoldWhileThePlanLandsThoughTheRolloutIsDeleted(t *testing.T) {
	s := scenario.New(t)
	steerable(s, catalog.Package("a", "1.1.0"))
	allow := s.Deny("CREATE", "clusterserviceversions", isTarget)
	s.StartDaemon()
	s.Rollout("r", steerA)
	s.Eventually("the approval", func() bool { return len(s.History().Of("a.v1.1.0").Approvals()) == 1 })

	s.Delete(scenario.RolloutObject("r"))
	s.Eventually("the garbage collector", func() bool { return holds(s)[0].DeletionTimestamp != nil })
	s.Nudge("shared", "b")
	held := func() bool {
		return len(holds(s)) == 1 && s.Subscription("shared", "a").Status.CurrentCSV == "a.v1.1.0"
	}
	s.Consistently("OLM to keep to the hold", aWhile, held)
	s.Refrains("the hold", held)
	allow()
	s.WaitInstalled("shared", "a", "1.1.0")
	waitNoHold(s)
	s.Offer("shared", "b", "2.0.0")
}

func TestSteerNeverReinstallsAHeldOperator(t *testing.T) {
	for name, step := range map[string][3]string{
		"before the approval":  {"UPDATE", "installplans", isDaemon},
		"while the plan lands": {"CREATE", "clusterserviceversions", isTarget},
	} {
		t.Run(name, func(t *testing.T) {
			s := scenario.New(t)
			steerable(s, catalog.Package("a", "1.1.0"))
			allow := s.Deny(step[0], step[1], step[2])
			s.StartDaemon()
			s.Rollout("r", steerA)
			s.Eventually("the step", func() bool {
				return s.Subscription("shared", "a").Status.CurrentCSV == "a.v1.1.0" && (step[0] == "UPDATE" || len(s.History().Of("a.v1.1.0").Approvals()) == 1)
			})

			csv := s.CSV("shared", "b", "1.0.0")
			s.Delete(s.Subscription("shared", "b"))
			s.Delete(csv)
			allow()
			s.WaitReady("r")
			s.WaitPlan("shared", "a", "1.2.0")
			waitNoHold(s)
			require.Nil(t, s.Subscription("shared", "b"))
			require.Nil(t, s.CSV("shared", "b", "1.0.0"))
		})
	}
}

func TestSteerGivesUpOnARangeThatCannotBeMet(t *testing.T) {
	s := scenario.New(t)
	steerable(s, catalog.Package("a", "1.1.0").Requires("absent", ">=1.0.0"))
	d := s.StartDaemon()
	s.Rollout("r", steerA)

	finding := s.WaitFinding("r", diagnosis.NoUpgradePath)
	require.Equal(t, "a", finding.Package)
	require.Contains(t, finding.Chain, "absent")
	requireAsBefore(t, s)
	d.Stop()
	s.StartDaemon()
	s.Refrains("no second hold", func() bool { return holdsPlaced(s) == 1 })

	s.Publish(catalog.Package("absent", "1.0.0"))
	s.WaitReady("r")
	require.True(t, s.Installed("shared", "a", "1.1.0"))
}

func TestSteerLiftsItsHoldWhenPreflightHoldsThePlan(t *testing.T) {
	s := scenario.New(t)
	steerable(s, catalog.Package("a", "1.1.0").Mutate(func(csv *v1alpha1.ClusterServiceVersion) { csv.Spec.MinKubeVersion = "9.0.0" }))
	s.StartDaemon()
	s.Rollout("r", steerA)
	require.Equal(t, status.Error, s.WaitFinding("r", preflight.KubeVersionTooLow).Severity)
	requireAsBefore(t, s)
	require.Empty(t, s.History().Of("a.v1.1.0").Approvals())
}

// Deleting a plan that a generated Subscription waits for would stop the namespace for good.
func TestSteerRulesOutTheGeneratedByDeadlock(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("a", "1.0.0").Requires("lib", ">=1.0.0"), catalog.Package("lib", "1.0.0"))
	s.Namespace("shared")
	s.Install("shared", "a", "1.0.0")
	s.WaitInstalled("shared", "lib", "1.0.0")
	s.Publish(catalog.Package("lib", "1.1.0"))
	s.Approve("shared", "lib", "1.1.0")
	s.WaitInstalled("shared", "lib", "1.1.0")
	s.Publish(versionsWithSkips("a").Requires("lib", ">=1.0.0"), catalog.Package("lib", "1.2.0"))
	s.Offer("shared", "lib", "1.2.0")

	s.StartDaemon()
	s.Rollout("r", steerA)
	s.WaitReady("r")
	require.True(t, s.Installed("shared", "a", "1.1.0"))
	require.True(t, s.Installed("shared", "lib", "1.2.0"))
	require.Empty(t, eventsOf(s, "ClearGeneratedBy"), "the deadlock never arose")
}
