package scenarios

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func inline(pkg string, versions ...string) catalog.Bundles {
	return catalog.Package(pkg, versions...).Inline()
}

func (s stuck) enforce(target, more string) {
	s.rollout(target, "mode: Enforce\nstallAfter: 5s\n"+more)
}

// rolloutCases stall a rollout of their own name. says is part of the remedy.
var rolloutCases = []stuckCase{
	{
		name: "bad", reason: diagnosis.OperatorNotReady, says: "add badReleases: [bad.v1.1.0] to the rollout's spec, and raise its version", ends: "1.1.1",
		bundles: bundles(present("bad"), inline("bad", "1.1.0").Pods(node.Crash), inline("bad", "1.1.1")),
		produce: func(s stuck) { s.install(); s.enforce("1.1.0", "") },
	},
	{
		name: "listed", reason: status.BadRelease, says: "raise its version", ends: "1.0.1", bundles: bundles(inline("listed", "1.0.0", "1.0.1")),
		produce: func(s stuck) { s.install(); s.enforce("1.0.0", "badReleases: [listed.v1.0.0]") },
	},
	{
		name: "overshoot", reason: status.VersionOvershoot, says: "steering", ends: "1.1.0",
		bundles: bundles(inline("overshoot", "1.0.0", "1.1.0"), inline("overshoot", "1.2.0").SkipRange("<1.2.0")),
		produce: func(s stuck) { s.install(); s.enforce("1.1.0", "") },
	},
	{
		name: "bystander", reason: status.BystanderInPlan, says: "add bystander-other to wave 1", ends: "1.0.0", bundles: bundles(present("bystander"), present("bystander-other")),
		produce: func(s stuck) { s.subscribeWithOther(); s.enforce("1.0.0", "") },
	},
	{
		name: "order", reason: status.WaveConflict, says: "move order-other to wave 1", ends: "1.0.0", bundles: bundles(present("order"), present("order-other")),
		produce: func(s stuck) {
			s.subscribeWithOther()
			s.Rollout(s.name, "mode: Enforce\noperators: [{namespace: order, package: order, wave: 1, version: 1.0.0}, {namespace: order, package: order-other, wave: 2, version: 1.0.0}]")
		},
	},
	{
		name: "past", reason: status.TargetBelowInstalled, says: "to 1.0.0", ends: "1.0.0", bundles: bundles(present("past")),
		produce: func(s stuck) { s.install(); s.enforce("0.9.0", "") },
	},
	{
		name: "reroute", reason: diagnosis.NoUpgradePath, says: "go on to channel next", ends: "1.1.0", bundles: bundles(present("reroute"), coming("reroute").Inline()),
		produce: func(s stuck) { s.install(); s.enforce("1.1.0", "") },
	},
	{
		name: "relabelled", reason: preflight.SelectorChanged, says: "RecreateDeployment", ends: "1.1.0",
		bundles: bundles(present("relabelled"), inline("relabelled", "1.1.0").Mutate(changeSelector)),
		produce: func(s stuck) {
			s.install()
			s.enforce("1.1.0", "")
			held := s.WaitFinding(s.name, preflight.SelectorChanged)
			s.Eventually("diagnose to see what preflight holds", func() bool {
				return strings.Contains(s.CLI("diagnose", "-n", s.name).Stdout, held.Chain)
			})
		},
	},
	{
		name: "unseen", reason: preflight.Incomplete, says: `resources: ["gadgets"]`, ends: "1.1.0",
		bundles: bundles(present("unseen").Owns(gadgets("unseen", "v1")), inline("unseen", "1.1.0").Owns(smallGadgets("unseen"))),
		produce: func(s stuck) { s.install(); s.Offer(s.name, s.name, "1.1.0"); s.enforce("1.1.0", "paused: true") },
		then: func(s stuck) {
			s.WaitReport(s.name, "the check to be made", func(r *status.Report) bool { return len(r.Findings) == 0 })
			s.enforce("1.1.0", "")
		},
	},
	{
		name: "vanished", reason: preflight.BundleUnreadable, says: "delete the plan", ends: "1.1.0", bundles: bundles(present("vanished"), coming("vanished")),
		produce: func(s stuck) {
			s.install()
			var bundle struct{ Namespace, Name string }
			s.Must(json.Unmarshal([]byte(s.offer().Status.Plan[0].Resource.Manifest), &bundle))
			s.Delete(scenario.Object("v1", "ConfigMap", bundle.Namespace, bundle.Name))
			s.enforce("1.1.0", "")
		},
	},
}

// subscribeWithOther has OLM plan the first installation of two operators together.
func (s stuck) subscribeWithOther() {
	s.Subscribe(s.name, s.name)
	s.WaitPlan(s.name, s.name, "1.0.0")
	s.Subscribe(s.name, s.name+"-other")
	s.WaitPlan(s.name, s.name+"-other", "1.0.0")
}

// abandoned is left at zero by a rollout that is then deleted.
var abandoned = stuckCase{
	name: "abandoned", reason: diagnosis.LeftAtZero, bundles: bundles(present("abandoned")),
	produce: func(s stuck) {
		s.install()
		// OLM installs a CSV again when its replicas change, and that changes this label.
		specHash := func() string {
			return scenario.Get[appsv1.Deployment](s.Scenario, s.name, s.name).Labels["olm.deployment-spec-hash"]
		}
		running := specHash()
		s.Rollout(s.name, "mode: Enforce\ndormant: [{namespace: abandoned, package: abandoned}]")
		s.WaitReady(s.name)
		s.Eventually("the operator to rest at zero", func() bool {
			return specHash() != running && s.Replicas(s.name, s.name) == 0 && s.Runs(s.name, s.name, "1.0.0")
		})
	},
}

// asleep has upgrades that become ready only after OLM has given up resolving.
var asleep = stuckCase{
	name: "asleep", reason: diagnosis.ResolutionOutdated, produce: stuck.install,
	bundles: bundles(present("asleep"), inline("asleep", "1.1.0", "1.2.0", "1.3.0").Pods(node.FailToPull)),
}

func TestTheRemediesOfRolloutsFinishThem(t *testing.T) {
	s := scenario.New(t)
	s.ApplyComponent("repairs")
	s.StartDaemon()
	sideBySide(t, s, append([]stuckCase{abandoned, asleep}, rolloutCases...), func(t *testing.T, s stuck, c stuckCase) {
		switch c.produce(s); c.name {
		case abandoned.name:
			playAbandonment(t, s)
			return
		case asleep.name:
			playSleep(t, s)
			return
		}
		finding := s.WaitFinding(s.name, c.reason)
		require.Contains(t, finding.Text, c.says)
		s.Follow(finding)
		if c.then != nil {
			c.then(s)
		}
		s.WaitReady(s.name)
		s.WaitInstalled(s.name, s.name, c.ends)
		require.EqualValues(t, 1, s.Replicas(s.name, s.name))
	})
}

func playAbandonment(t *testing.T, s stuck) {
	require.Empty(t, diagnose(t, s.Scenario, "-n", s.name))
	s.Delete(scenario.RolloutObject(s.name))
	findings := diagnose(t, s.Scenario, "-n", s.name)
	require.Empty(t, abandoned.expect(t, findings))
	s.Follow(findings[0])
	s.Eventually("the operator to run again", func() bool {
		return s.deployment().Status.ReadyReplicas == 1 && len(diagnose(t, s.Scenario, "-n", s.name)) == 0
	})
}

// playSleep has a second try, since OLM's periodic pass may come just before the diagnosis. It cannot do that twice.
func playSleep(t *testing.T, s stuck) {
	for _, hop := range [][2]string{{"1.1.0", "1.2.0"}, {"1.2.0", "1.3.0"}} {
		s.Approve(s.name, s.name, hop[0])
		s.waitUnresolvable()
		var seen string
		s.Settle("OLM to leave the Subscription alone", olmPass, func() bool {
			before := seen
			seen = s.sub().ResourceVersion
			return seen == before
		})
		s.setPods(hop[0], node.Ready)
		s.WaitInstalled(s.name, s.name, hop[0])
		if findings := diagnose(t, s.Scenario, "-n", s.name); len(findings) == 1 && findings[0].Reason == asleep.reason {
			s.Follow(findings[0])
			s.WaitPlan(s.name, s.name, hop[1])
			return
		}
	}
	t.Fatal("OLM was never found asleep")
}

// Each section of the runbook ends in a line that says whether its remedy has commands, or whom it needs.
func TestEveryRemedyIsRunOrNeedsSomeone(t *testing.T) {
	t.Parallel()
	if scenario.OldOLM() {
		t.Skip("the runbook's marks are for the current OLM, and on OLM 0.28 PlanForbidden has commands too")
	}
	followed := map[string]bool{string(abandoned.reason): true, string(asleep.reason): true, string(interrupted): true}
	for _, c := range slices.Concat(resolutionCases, planCases, operatorCases, rolloutCases) {
		followed[string(c.reason)] = followed[string(c.reason)] || (c.ends != "" && !c.referred)
	}
	for _, fault := range extensionFaults {
		followed[string(fault.reason)] = followed[string(fault.reason)] || fault.ends != ""
	}
	sources, err := filepath.Glob("*_test.go")
	require.NoError(t, err)
	for _, path := range sources {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		for _, m := range regexp.MustCompile(`s\.Follow\(s\.WaitFinding\([^,]+, \w+\.(\w+)\)\)`).FindAllSubmatch(text, -1) {
			followed[string(m[1])] = true
		}
	}
	runbook, err := os.ReadFile(filepath.Join(toolchain.Root(), "docs", "findings.md"))
	require.NoError(t, err)
	someone := fmt.Sprintf("the (%s|%s|%s)", status.Owner, status.Platform, status.Publisher)
	mark := regexp.MustCompile(`\n\*Remedy: (commands|needs ` + someone + `).*\.\*\n*$`)
	sections := strings.Split(string(runbook), "\n## ")[1:]
	require.NotEmpty(t, sections)
	for _, section := range sections {
		reason, _, _ := strings.Cut(section, "\n")
		if m := mark.FindStringSubmatch(section); assert.NotNil(t, m, "%s must end in *Remedy: commands.* or *Remedy: needs %s.*", reason, someone) {
			assert.Equal(t, m[1] == "commands", followed[reason], "%s is marked as having commands exactly if a scenario follows them", reason)
		}
	}
}
