package scenarios

import (
	"testing"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	api "github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// aWhile is how long a scenario watches for something that OLM must not do.
const aWhile = 3 * time.Second

// Wave 1 looks finished to OLM until it resolves again, and only the catalog says otherwise.
func TestWavesKeepTheirOrderWhenALaterPlanComesFirst(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("network", "1.0.0", "1.1.0", "1.2.0"), catalog.Package("app", "1.0.0"))
	s.Namespace("network", "app")
	s.Subscribe("app", "app")
	s.WaitPlan("app", "app", "1.0.0")
	s.StartDaemon()
	s.Rollout("r", `
mode: Enforce
operators:
- {namespace: network, package: network, wave: 2, version: latest}
- {namespace: app, package: app, wave: 10, version: latest}`)

	require.Contains(t, s.WaitMember("r", "network", "network", status.MemberMissing).Message, "no Subscription")
	require.Equal(t, "waiting for wave 2", s.WaitMember("r", "app", "app", status.MemberWaiting).Message)
	s.SubscribeAt("network", "network", "1.0.0")
	s.WaitReady("r")

	history := s.History()
	require.Equal(t, []string{"network.v1.0.0", "network.v1.1.0", "network.v1.2.0", "app.v1.0.0"}, history.Approvals().CSVs())
	require.True(t, history.Of("network.v1.2.0").Successes().Precede(history.In("app").Approvals()))
}

func TestWavesStopWhenAnEarlierOneRegresses(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("network", "1.0.0").Inline(), catalog.Package("app", "1.0.0").Inline())
	s.Namespace("network", "app")
	s.Subscribe("network", "network", scenario.Wave("1"))
	s.Subscribe("app", "app", scenario.Wave("2"))
	s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, adopt: {}}")
	s.WaitReady("r")

	s.Node.Set(catalog.Image("network", "1.0.0"), node.NeverReady)
	s.WaitMember("r", "network", "network", status.MemberDegraded)
	s.Publish(catalog.Package("app", "1.1.0").Inline())
	s.WaitPlan("app", "app", "1.1.0")
	report := s.WaitReport("r", "app waiting", func(r *status.Report) bool { return r.Waves[1].Members[0].Phase == status.MemberWaiting })
	require.Equal(t, api.WaveRegressed, report.Waves[0].Phase)
	s.Refrains("no approval", func() bool { return s.PendingPlan("app", "app", "1.1.0") != nil })

	s.Node.Set(catalog.Image("network", "1.0.0"), node.Ready)
	s.WaitInstalled("app", "app", "1.1.0")
}

func TestAdoptionLeavesTheUnannotatedAndNeverReadsABadWaveAsZero(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Inline())
	s.Namespace("typo", "plain", "first", "elsewhere")
	for _, namespace := range []string{"typo", "plain", "first"} {
		s.Patch(scenario.Object("v1", "Namespace", "", namespace), `{metadata: {labels: {team: ours}}}`)
	}
	s.Subscribe("typo", "db", scenario.Wave("1O"))
	s.Subscribe("plain", "db")
	s.Subscribe("first", "db", scenario.Wave("9"))
	s.Subscribe("elsewhere", "db", scenario.Wave("1"))
	s.WaitPlan("typo", "db", "1.0.0")
	s.WaitPlan("first", "db", "1.0.0")
	s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, adopt: {namespaceSelector: {matchLabels: {team: ours}}}}")

	finding := s.WaitFinding("r", status.WaveInvalid)
	require.Equal(t, "typo", finding.Namespace)
	require.Contains(t, finding.Chain, `"1O"`)
	s.Refrains("no approval", func() bool { return len(s.History().Approvals()) == 0 })

	s.Patch(s.Subscription("typo", "db"), `{metadata: {annotations: {ran.openshift.io/ztp-deploy-wave: "10"}}}`)
	s.WaitReady("r")
	approvals := s.History().Approvals()
	require.Len(t, approvals, 2)
	require.True(t, approvals.In("first").Precede(approvals.In("typo")))
}

func TestDependenciesGoWithTheirParent(t *testing.T) {
	s := scenario.New(t)
	disks := catalog.CRD("example.com", "Disk", "v1")
	s.Publish(
		catalog.Package("db", "1.0.0").Requires("volume", ">=1.0.0"),
		catalog.Package("volume", "1.0.0").RequiresAPI(disks),
		catalog.Package("disk", "1.0.0").Owns(disks),
		catalog.Package("app", "1.0.0").Inline(),
	)
	s.Namespace("db", "app")
	s.Subscribe("db", "db", scenario.Automatic, func(sub *v1alpha1.Subscription) { sub.Spec.Channel = "stable" })
	s.WaitInstalled("db", "db", "1.0.0")
	s.StartDaemon()
	s.Rollout("r", `
mode: Enforce
operators:
- {namespace: db, package: db, wave: 1, version: 1.0.0}
- {namespace: app, package: app, wave: 2, version: latest}`)
	require.Equal(t, []string{"volume", "disk"}, s.WaitMember("r", "db", "db", status.MemberCompliant).Dependencies)
	sub := s.Subscription("db", "db")
	require.Equal(t, v1alpha1.ApprovalManual, sub.Spec.InstallPlanApproval)
	require.Equal(t, "Automatic", sub.Annotations["olmwave.io/original-approval"])

	// The plans of a dependency's dependency arrive alone, and still belong to wave 1.
	s.Publish(catalog.Package("disk", "1.1.0", "1.2.0").Owns(disks))
	s.Subscribe("app", "app")
	s.WaitInstalled("app", "app", "1.0.0")
	history := s.History()
	require.True(t, history.Of("disk.v1.2.0").Successes().Precede(history.In("app").Approvals()))
}

func TestVersionsWithSuffixesRebuildsAndBareNames(t *testing.T) {
	s := scenario.New(t)
	s.Publish(
		catalog.Package("odf", "4.17.0-98.stable").Inline().Named("odf-first"),
		catalog.Package("odf", "4.17.0-100.stable", "4.18.5-rhodf").Inline(),
		catalog.Package("odf", "4.18.5-rhodf+2").Inline().Named("odf-rebuilt"),
		catalog.Package("odf", "4.18.6-rhodf").Inline(),
	)
	s.Namespace("odf")
	s.Subscribe("odf", "odf", scenario.StartingCSV("odf-first"))
	s.StartDaemon()
	const spec = "{mode: Enforce, operators: [{namespace: odf, package: odf, wave: 1, version: %s}]}"
	s.Rollout("r", spec, "4.17.x")
	s.WaitReady("r")
	require.Equal(t, "4.17.0-100.stable", s.Report("r").Waves[0].Members[0].Installed)

	s.Rollout("r", spec, "4.18.5")
	s.WaitReady("r")
	s.WaitPlan("odf", "odf", "4.18.6-rhodf")
	report := s.WaitReport("r", "the held plan", func(r *status.Report) bool { return r.Waves[0].Members[0].Message != "" })
	require.Equal(t, status.Complete, report.Phase)
	require.Empty(t, report.Findings)
	require.Equal(t, "4.18.6-rhodf is available, but not asked for", report.Waves[0].Members[0].Message)
	require.Equal(t, []string{"odf-first", "odf.v4.17.0-100.stable", "odf.v4.18.5-rhodf", "odf-rebuilt"}, s.History().Approvals().CSVs())

	s.Rollout("r", spec, "4.17.0")
	require.Contains(t, s.WaitFinding("r", status.TargetBelowInstalled).Text, "4.18.5")
	require.Len(t, s.History().Approvals(), 4)
}

func TestTheOldestRolloutOwnsANamespace(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0", "2.0.0").Inline())
	s.Namespace("db")
	s.SubscribeAt("db", "db", "1.0.0")
	s.StartDaemon()
	const spec = "{mode: Enforce, operators: [{namespace: db, package: db, wave: 1, version: %s}]}"
	s.Rollout("first", spec, "1.0.0")
	s.WaitReady("first")
	s.WaitPlan("db", "db", "2.0.0")

	s.Rollout("second", spec, "latest")
	require.Contains(t, s.WaitFinding("second", status.NamespaceConflict).Chain, "first")
	s.Refrains("no approval", func() bool { return s.PendingPlan("db", "db", "2.0.0") != nil })

	s.Delete(scenario.RolloutObject("first"))
	s.WaitReady("second")
	require.True(t, s.Installed("db", "db", "2.0.0"))
}
