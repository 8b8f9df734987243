package scenarios

import (
	"fmt"
	"strings"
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

func soakEnd(s *scenario.Scenario) string {
	report := s.WaitReport("r", "the soak", func(r *status.Report) bool { return r.Waves[0].Phase == api.WaveSoaking })
	return strings.TrimPrefix(report.Waves[0].Message, "soaking until ")
}

func TestSoakOutlastsARestartAndStartsAgainAfterAFault(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("network", "1.0.0").Inline(), catalog.Package("app", "1.0.0").Inline())
	s.Namespace("network", "app")
	s.Subscribe("network", "network", scenario.Wave("1"), func(sub *v1alpha1.Subscription) { sub.Annotations["ran.openshift.io/soak-seconds"] = "3600" })
	s.Subscribe("app", "app", scenario.Wave("2"))
	d := s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, adopt: {}}")
	end := soakEnd(s)
	s.Refrains("no approval", func() bool { return len(s.History().In("app").Approvals()) == 0 })

	d.Crash()
	s.Rollout("r", "{mode: Enforce, adopt: {}, stallAfter: 20m}")
	s.StartDaemon()
	require.Equal(t, end, soakEnd(s))

	s.Node.Set(catalog.Image("network", "1.0.0"), node.NeverReady)
	s.WaitReport("r", "the regression", func(r *status.Report) bool { return r.Waves[0].Phase == api.WaveRegressed })
	recovered := time.Now()
	s.Node.Set(catalog.Image("network", "1.0.0"), node.Ready)
	require.Greater(t, soakEnd(s), end)

	s.Rollout("r", "{mode: Enforce, adopt: {}, waves: [{wave: 1, soak: 8s}]}")
	s.WaitReady("r")
	require.GreaterOrEqual(t, s.History().In("app").Approvals()[0].Seen.Sub(recovered), 8*time.Second)
}

func TestAnOverdueWaveIsNeverSkippedButAMemberCanBeExpedited(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("network", "1.0.0").Inline().Pods(node.NeverReady), catalog.Package("app", "1.0.0", "1.0.1", "2.0.0").Inline())
	s.Namespace("network", "app", "other")
	s.Subscribe("network", "network", scenario.Wave("1"))
	s.SubscribeAt("app", "app", "1.0.0")
	s.Subscribe("other", "app", scenario.Wave("2"))
	s.StartDaemon()
	const spec = `
mode: Enforce
adopt: {}
operators: [{namespace: app, package: app, wave: 2, version: 1.0.1}]
waves: [{wave: 1, timeout: 5s}]
`
	s.Rollout("r", spec)
	s.WaitFinding("r", status.WaveOverdue)
	require.True(t, s.Report("r").Waves[0].Overdue)

	const expedite = `
windows: [{schedule: '0 0 29 2 *', duration: 1s}]
expedite: [{namespace: app, package: app, reason: security fix, until: %q}]`
	s.Rollout("r", spec+expedite, time.Now().Add(-time.Minute).Format(time.RFC3339))
	s.WaitMember("r", "app", "app", status.MemberWaiting)
	require.Empty(t, s.History().In("app").Approvals(), "an exception that has ended")

	s.Rollout("r", spec+expedite, time.Now().Add(time.Hour).Format(time.RFC3339))
	require.Equal(t, "security fix", s.WaitMember("r", "app", "app", status.MemberCompliant).Expedited)
	s.WaitPlan("app", "app", "2.0.0")
	require.Equal(t, []string{"app.v1.0.0", "app.v1.0.1"}, s.History().In("app").Approvals().CSVs())
	require.Empty(t, s.History().In("other").Approvals())
	require.Contains(t, strings.Join(eventsOf(s, "PlanApproved"), "\n"), "app is expedited: security fix")
}

func TestMaxConcurrentHoldsBackTheRestOfAWave(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Inline().Pods(node.NeverReady))
	namespaces := []string{"a", "b", "c", "d"}
	s.Namespace(namespaces...)
	for _, namespace := range namespaces {
		s.Subscribe(namespace, "db", scenario.Wave("1"))
	}
	for _, namespace := range namespaces {
		s.WaitPlan(namespace, "db", "1.0.0")
	}
	s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, adopt: {}, waves: [{wave: 1, maxConcurrent: 2}]}")
	s.WaitCSV("a", "db", "1.0.0", v1alpha1.CSVPhaseInstalling)
	s.WaitCSV("b", "db", "1.0.0", v1alpha1.CSVPhaseInstalling)
	require.Contains(t, s.WaitMember("r", "d", "db", status.MemberWaiting).Message, "at most 2 at a time")
	require.Len(t, s.History().Approvals(), 2)

	s.Node.Set(catalog.Image("db", "1.0.0"), node.Ready)
	s.WaitReady("r")
}

func TestAWindowOpensByItself(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Inline())
	s.Namespace("db")
	s.Subscribe("db", "db", scenario.Wave("1"))
	s.WaitPlan("db", "db", "1.0.0")
	s.StartDaemon()
	const spec = "{mode: Enforce, adopt: {}, windows: [{schedule: %q, duration: 10m, timeZone: %s}]}"
	s.Rollout("r", spec, "* * * * *", "Europe/Berlim")
	require.Contains(t, s.WaitFinding("r", status.RolloutInvalid).Chain, "Europe/Berlim")

	kathmandu, err := time.LoadLocation("Asia/Kathmandu")
	s.Must(err)
	opens := time.Now().Add(70 * time.Second).Truncate(time.Minute).In(kathmandu)
	s.Rollout("r", spec, fmt.Sprintf("%d %d * * *", opens.Minute(), opens.Hour()), kathmandu)
	s.WaitReady("r")
	require.False(t, s.History().Approvals()[0].Seen.Before(opens))
}
