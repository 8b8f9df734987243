package scenarios

import (
	"strings"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestABadReleaseIsPassedOnlyWithAWaiver(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0", "1.0.1", "1.1.0", "1.1.1").Inline())
	s.Namespace("db")
	s.SubscribeAt("db", "db", "1.0.0")
	s.StartDaemon()
	const rollout = "{mode: Enforce, badReleases: [db.v1.1.0], operators: [{namespace: db, package: db, wave: 1, version: %s}]}"

	s.Rollout("r", rollout, "latest")
	s.WaitReady("r")
	require.Equal(t, []string{"db.v1.0.0", "db.v1.0.1"}, s.History().Approvals().CSVs(), "a range stops at the last good release")
	require.Equal(t, status.Warning, s.WaitFinding("r", status.BadRelease).Severity)

	s.Rollout("r", rollout, "1.1.1")
	s.WaitCondition("r", "Stalled")
	finding := s.WaitFinding("r", status.BadRelease)
	require.Contains(t, finding.Chain, "the only way there leads through db.v1.1.0")
	require.True(t, s.Runs("db", "db", "1.0.1"))

	s.Follow(finding)
	s.WaitInstalled("db", "db", "1.1.1")
	s.WaitReady("r")
}

func TestARouteGoesRoundABadRelease(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Inline().Requires("disk", ">=1.0.0"), catalog.Package("disk", "1.0.0").Inline())
	s.Namespace("db")
	s.Install("db", "db", "1.0.0")
	// OLM prefers each head: the member's, its dependency's, and that of a dependency that is new.
	s.Publish(
		catalog.Package("db", "1.1.0", "1.2.0").Inline().SkipRange("<1.1.0").Requires("disk", ">=1.1.0").Requires("cache", ">=1.0.0"),
		catalog.Package("disk", "1.1.0", "1.2.0").Inline().SkipRange("<1.1.0"),
		catalog.Package("cache", "1.0.0", "1.1.0").Inline(),
	)
	s.StartDaemon()
	s.Rollout("r", `
mode: Enforce
badReleases: [db.v1.2.0, disk.v1.2.0, cache.v1.1.0]
operators: [{namespace: db, package: db, wave: 1, version: latest}]`)
	s.Follow(s.WaitFinding("r", status.BadRelease))
	s.WaitReady("r")

	for pkg, version := range map[string]string{"db": "1.1.0", "disk": "1.1.0", "cache": "1.0.0"} {
		require.True(t, s.Runs("db", pkg, version), pkg)
	}
	require.Empty(t, s.Report("r").Findings)
}

func TestNobodyGoesWhereAFollowerOrAChildCannot(t *testing.T) {
	s := scenario.New(t)
	for _, pkg := range []string{"lead", "follower"} {
		s.Publish(inline(pkg, "1.0.0").Channels("v1"), inline(pkg, "2.0.0").Channels("v2").Replaces("1.0.0"), inline(pkg, "3.0.0").Channels("v3").Replaces("2.0.0"))
	}
	s.Namespace("followed", "parent")
	for _, namespace := range []string{"followed", "parent"} {
		s.Subscribe(namespace, "lead", scenario.Channel("v1"))
		s.Subscribe(namespace, "follower", scenario.Channel("v1"))
	}
	s.StartDaemon()
	const rollout = `
mode: Enforce
steering: WhenNeeded
badReleases: [follower.v2.0.0, lead.1.0.0]
operators:
- {namespace: followed, package: lead, wave: 1, version: %s, channels: [{name: v1}, {name: v2}, {name: v3}], followers: [follower]}
- {namespace: parent, package: lead, wave: 1, version: %s, channels: [{name: v1}, {name: v2}], children: [{package: follower}], waitForChildren: 0s}`
	s.Rollout("r", rollout, "1.0.0", "1.0.0")
	s.WaitReady("r")
	require.Contains(t, s.WaitFinding("r", status.BadRelease).Chain, `"lead.1.0.0" in badReleases keeps nothing out`)

	s.Rollout("r", rollout, "3.0.0", "2.0.0")
	stalls := map[string]string{}
	s.WaitReport("r", "both to stop", func(r *status.Report) bool {
		for _, f := range r.Findings {
			if f.Reason == status.BadRelease && f.Severity == status.Error {
				stalls[f.Namespace] = f.Chain
			}
		}
		return strings.Contains(stalls["followed"], "follower cannot follow lead to channel v3") && strings.Contains(stalls["parent"], "needs its child at follower.v2.0.0")
	})
	require.Equal(t, "v2", s.Subscription("followed", "follower").Spec.Channel)
	require.True(t, s.Runs("parent", "lead", "1.0.0"))
}

func TestABadReleaseKeepsItsPodsWhileItsFixWouldBeRefused(t *testing.T) {
	s := scenario.New(t)
	s.Publish(inline("db", "1.0.0"), inline("web", "1.0.0"))
	s.Namespace("shared")
	s.Install("shared", "db", "1.0.0")
	s.Install("shared", "web", "1.0.0")
	s.Publish(inline("db", "1.1.0").Pods(node.Unschedulable))
	s.Approve("shared", "db", "1.1.0")
	s.WaitCSV("shared", "db", "1.1.0", v1alpha1.CSVPhaseInstalling)
	s.Publish(inline("db", "1.1.1"), inline("web", "1.1.0"))
	s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, stallAfter: 1s, badReleases: [db.v1.1.0], operators: [{namespace: shared, package: db, wave: 1, version: latest}]}")

	finding := s.WaitFinding("r", diagnosis.OperatorNotReady)
	require.Contains(t, finding.Text, "OLM would plan db 1.1.1 together with web 1.1.0")
	require.Empty(t, s.Writes("clusterserviceversions", "deployments"))
	s.Follow(finding)
	s.WaitReady("r")
	require.True(t, s.Runs("shared", "web", "1.0.0"))
}
