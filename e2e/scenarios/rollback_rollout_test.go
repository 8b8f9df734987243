package scenarios

import (
	"fmt"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	api "github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/reinstall"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestReinstallFromGoesBackUnderALockAndOnlyFromTheVersionThatItNames(t *testing.T) {
	s := scenario.New(t)
	s.Publish(db("1.0.0", "name"))
	s.Namespace("db")
	s.Install("db", "db", "1.0.0")
	s.Publish(db("1.1.0", "name", "size"))
	s.StartDaemon()
	const spec = "mode: Enforce\noperators: [{namespace: db, package: db, wave: 1, version: %s}]"
	s.Must(s.TryApply(succeeds(t, s, "lock", "-f", rolloutFile(s, "r", fmt.Sprintf(spec, "1.1.0")))))
	s.WaitReady("r")
	createTable(s, "{size: large}")
	setVersion := func(version string) {
		s.Patch(scenario.RolloutObject("r"), fmt.Sprintf("spec: {operators: [{namespace: db, package: db, wave: 1, version: %s}]}", version))
	}

	setVersion("1.0.0, reinstallFrom: 1.1.1")
	require.Contains(t, s.WaitFinding("r", status.TargetBelowInstalled).Chain, "reinstallFrom names 1.1.1, and not 1.1.0")
	setVersion("1.0.0")
	finding := s.WaitFinding("r", status.TargetBelowInstalled)
	require.Contains(t, finding.YAML, "reinstallFrom: 1.1.0")
	require.True(t, s.Installed("db", "db", "1.1.0"))
	back := rolloutFile(s, "r", fmt.Sprintf(spec, "1.0.0, reinstallFrom: 1.1.0"))
	require.Contains(t, succeeds(t, s, "plan", "-f", back), "db/db: 1.1.0 → 1.0.0 (reinstall)")
	require.Contains(t, succeeds(t, s, "lock", "-f", back), "csv: db.v1.0.0")

	s.Follow(finding)
	s.WaitReady("r")
	require.True(t, s.Installed("db", "db", "1.0.0"))
	require.Equal(t, map[string]string{"size": "large"}, tableSpec(s))
	history := receiptsOf(t, s, receipts.Reinstalled)
	require.Len(t, history, 1)
	require.Equal(t, receipts.Succeeded, history[0].Outcome)
	require.Equal(t, []string{"1.1.0", "1.0.0"}, []string{history[0].Changes[0].From, history[0].Changes[0].To})

	// The line has been left in, and the revert is reverted.
	setVersion("1.1.0, reinstallFrom: 1.1.0")
	s.WaitReady("r")
	require.True(t, s.Installed("db", "db", "1.1.0"))
}

// OLM has by then forgotten that the CRD was ever installed with the first release.
func TestTheDaemonGoesBackTwoReleasesWithItsShippedRights(t *testing.T) {
	s := scenario.New(t)
	s.Publish(db("1.0.0", "name").Inline())
	s.Namespace("db")
	s.Install("db", "db", "1.0.0")
	s.Publish(db("1.1.0", "name", "size").Inline(), db("1.2.0", "name", "size").Inline())
	s.StartDaemon()
	const spec = "mode: Enforce\noperators: [{namespace: db, package: db, wave: 1, version: %s}]"
	s.Rollout("r", spec, "1.2.0")
	s.WaitReady("r")
	createTable(s, "{size: large}")

	s.Rollout("r", spec, "1.0.0, reinstallFrom: 1.2.0")
	s.WaitReady("r")
	require.True(t, s.Installed("db", "db", "1.0.0"))
	require.Equal(t, map[string]string{"size": "large"}, tableSpec(s))
}

func TestAWaveRollsBackOnceAndGoesOnWhenALaterReleaseFits(t *testing.T) {
	s := scenario.New(t)
	s.Publish(db("1.0.0", "name"), inline("web", "1.0.0"))
	s.Namespace("db", "web")
	s.Install("db", "db", "1.0.0")
	s.Install("web", "web", "1.0.0")
	s.Publish(db("1.1.0", "name", "size").Pods(node.Crash), inline("web", "1.1.0"))
	daemon := s.StartDaemon()
	s.Rollout("r", `
mode: Enforce
waves: [{wave: 1, timeout: 15s, onFailure: Rollback}]
operators:
- {namespace: db, package: db, wave: 1, version: latest}
- {namespace: web, package: web, wave: 2, version: 1.1.0}`)
	s.WaitCSV("db", "db", "1.1.0", v1alpha1.CSVPhaseInstalling)
	s.Eventually("the rollback to begin", func() bool { return len(s.Plans("db")) == 3 })
	daemon.Crash()
	s.StartDaemon()

	require.Equal(t, "db stays at 1.0.0 ← db 1.1.0 was rolled back, and is not approved again ← db 1.1.0 was not healthy in time", s.WaitFinding("r", status.RolledBack).Chain)
	require.Equal(t, status.Stalled, s.Report("r").Phase)
	s.Offer("db", "db", "1.1.0")
	s.Refrains("both to stay", func() bool { return s.Runs("db", "db", "1.0.0") && s.Runs("web", "web", "1.0.0") })

	s.Publish(db("1.1.1", "name", "size").SkipRange("<1.1.1"))
	s.WaitReady("r")
	require.Equal(t, []string{"db.v1.0.0", "db.v1.1.0", "db.v1.0.0", "db.v1.1.1"}, s.History().In("db").Approvals().CSVs())
	require.Len(t, receiptsOf(t, s, receipts.Reinstalled), 1)
}

func TestAWaveRollsBackAReleaseThatFailsDuringItsSoak(t *testing.T) {
	s := scenario.New(t)
	s.Publish(db("1.0.0", "name"), inline("web", "1.0.0"))
	s.Namespace("db", "web")
	s.Install("db", "db", "1.0.0")
	s.Install("web", "web", "1.0.0")
	s.Publish(db("1.1.0", "name", "size"), inline("web", "1.1.0"))
	s.StartDaemon()
	s.Rollout("r", `
mode: Enforce
waves: [{wave: 1, soak: 1h, onFailure: Rollback}]
operators:
- {namespace: db, package: db, wave: 1, version: 1.1.0}
- {namespace: web, package: web, wave: 2, version: 1.1.0}`)
	s.WaitReport("r", "the soak", func(r *status.Report) bool { return len(r.Waves) > 0 && r.Waves[0].Phase == api.WaveSoaking })
	createTable(s, "{size: large}")
	s.Node.Set(catalog.Image("db", "1.1.0"), node.Crash)

	require.Contains(t, s.WaitFinding("r", status.RolledBack).Chain, "db 1.1.0 failed during the soak")
	require.True(t, s.Installed("db", "db", "1.0.0"))
	require.Equal(t, map[string]string{"size": "large"}, tableSpec(s))
	require.True(t, s.Runs("web", "web", "1.0.0"))

	s.Follow(s.WaitFinding("r", status.RolledBack))
	s.Patch(scenario.RolloutObject("r"), "spec: {waves: null}")
	s.WaitReady("r")
	require.True(t, s.Installed("web", "web", "1.1.0"))
}

func TestTheDaemonLeavesARollbackByHandAloneAndReinstallsPastAMissingEdge(t *testing.T) {
	s := scenario.New(t)
	s.Publish(db("1.0.0", "name"))
	s.Namespace("db")
	s.Install("db", "db", "1.0.0")
	s.Publish(db("1.1.0", "name", "size"))
	s.StartDaemon()
	const spec = "mode: Enforce\noperators: [{namespace: db, package: db, wave: 1, version: %s}]"
	s.Rollout("r", spec+"\nwaivers: [{csv: db.v1.1.0, check: RolledBack}]", "1.1.0")
	s.WaitReady("r")
	refuses(t, s, "has a waiver to try db.v1.1.0 again", "rollback", "db/db", "--apply")
	s.Rollout("r", spec, "1.1.0")

	require.Contains(t, succeeds(t, s, "rollback", "db/db", "--apply"), "reinstallFrom: 1.1.0")
	s.WaitFinding("r", status.RolledBack)
	require.Len(t, receiptsOf(t, s, receipts.Reinstalled), 1)

	// The fix replaces only the release that was rolled back.
	s.Publish(db("1.1.1", "name", "size"))
	s.Rollout("r", spec, "1.1.1, reinstallFrom: 1.0.0")
	s.WaitReady("r")
	require.Equal(t, []string{"db.v1.0.0", "db.v1.1.0", "db.v1.0.0", "db.v1.1.1"}, s.History().In("db").Approvals().CSVs())
	s.Eventually("the namespace for unpacking to go", func() bool { return !s.Exists(scenario.Object("v1", "Namespace", "", reinstall.UnpackNamespace)) })
}

func TestExtensionGoesBackByItselfByHandAndFromGit(t *testing.T) {
	scenario.WithOLMv1(t, cluster.Options{}, func(s *scenario.Extensions) {
		release := func(version string, fields ...string) catalog.Bundles {
			return catalog.Package("db", version).Owns(tables([]string{"v1"}, fields...))
		}
		constrained := func() bool {
			extension := scenario.ExtensionObject("db")
			s.Exists(extension)
			policy, _, _ := unstructured.NestedString(extension.Object, "spec", "source", "catalog", "upgradeConstraintPolicy")
			return policy == "CatalogProvided"
		}
		s.PublishV1(catalog.Package("db", "0.9.0"), release("1.0.0", "name"))
		s.InstallExtension("db", "version: 1.0.0", "1.0.0")
		createTable(s.Scenario, "{name: orders}")
		refuses(t, s.Scenario, "OLM v1 would delete the CRD, which the release lacks, and with it Table default/orders", "reinstall", "db/db", "--to", "0.9.0", "--apply")

		s.PublishV1(release("1.1.0", "name").Pods(node.Crash))
		s.StartDaemon()
		const spec = "mode: Enforce\nwaves: [{wave: 1, timeout: 10s, onFailure: Rollback}]\nextensions: [{name: db, wave: 1, version: %s}]"
		s.Rollout("r", spec, "1.1.x")
		s.WaitFinding("r", status.RolledBack)
		require.Equal(t, "1.0.0", s.Installed("db"))
		require.True(t, constrained())

		s.PublishV1(release("1.1.1", "name").SkipRange("<1.1.1"), release("1.2.0", "name", "size"))
		s.WaitReady("r")
		s.Rollout("r", spec, "1.0.0, reinstallFrom: 1.1.1")
		s.WaitReady("r")
		require.Equal(t, "1.0.0", s.Installed("db"))

		// OLM v1 drops no field from a CRD, so there is no way back from this one.
		s.Rollout("r", spec, "1.2.0")
		s.WaitReady("r")
		createTable(s.Scenario, "{name: orders, size: large}")
		refuses(t, s.Scenario, "OLM v1 refuses db.v1.1.1, so the version was set back", "rollback", "db/db", "--apply")
		s.WaitReady("r")
		require.Equal(t, "1.2.0", s.Pinned("db"))
		require.True(t, constrained())
		require.Equal(t, map[string]string{"name": "orders", "size": "large"}, tableSpec(s.Scenario))
	})
}
