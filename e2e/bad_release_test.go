package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/catalog"
	"github.com/olmwave/olmwave/e2e/scenario"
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
