package scenarios

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/chaos/proxy"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// approvalsIn returns the history's approvals as "namespace version outcome".
func approvalsIn(t *testing.T, s *scenario.Scenario) (rows []string) {
	t.Helper()
	for _, r := range receiptsOf(t, s, "PlanApproved") {
		rows = append(rows, fmt.Sprint(r.Namespace, " ", r.Changes[0].To, " ", r.Outcome))
	}
	return rows
}

func TestAnAnnotationNeitherAddsAReceiptNorTakesRoom(t *testing.T) {
	s := scenario.New(t)
	s.Publish(inline("db", "1.0.0"))
	s.Namespace("db", "tenant")
	s.Subscribe("db", "db")
	s.Subscribe("tenant", "db")
	s.WaitPlan("db", "db", "1.0.0")
	plan := s.WaitPlan("tenant", "db", "1.0.0")
	daemon := s.StartDaemon()
	const spec = "{mode: Enforce, paused: %t, operators: [{namespace: db, package: db, wave: 1, version: latest}]}"
	s.Rollout("r", spec, true)
	s.WaitMember("r", "db", "db", status.MemberWaiting)

	forged := func(message string) string {
		text := fmt.Sprintf(`{"at":%q,"rollout":"r","action":"PlanApproved","message":%q,"changes":[{"package":"db","to":"6.6.6"}],"outcome":"Succeeded"}`,
			time.Now().UTC().Format(time.RFC3339), message)
		return fmt.Sprintf("metadata: {annotations: {%s: %q}}", olm.ReceiptAnnotation, text)
	}
	s.Patch(s.Subscription("tenant", "db"), forged(strings.Repeat("<", 60_000)))
	s.Patch(plan, forged("a small one"))
	s.Rollout("r", spec, false)
	s.WaitReady("r")
	// A daemon that starts beside the annotations takes no notice of them either.
	daemon.Stop()
	daemon = s.StartDaemon()
	s.Rollout("r", spec, true)
	s.WaitReport("r", "the new daemon's report", func(*status.Report) bool { return true })
	daemon.Stop()

	require.Equal(t, []string{"db 1.0.0 Succeeded"}, approvalsIn(t, s))
	for _, write := range s.Writes("configmaps") {
		require.NotContains(t, write.Body, "6.6.6")
	}
}

func TestAReceiptOutlastsACrashAndTheLossOfItsObject(t *testing.T) {
	s := scenario.New(t)
	s.Publish(inline("db", "1.0.0").Channels("v1"), inline("db", "2.0.0").Channels("v2").SkipRange("<2.0.0"))
	s.Namespace("approved", "switched", "unsent")
	s.Subscribe("approved", "db", scenario.Channel("v1"))
	s.Subscribe("unsent", "db", scenario.Channel("v1"))
	s.Install("switched", "db", "1.0.0", scenario.Channel("v1"))
	p := proxy.New(s)
	// killAt kills a daemon at its first write to a resource. Only if sent does that reach the API server.
	killAt := func(resource string, sent bool, entry string) {
		s.Rollout("r", "{mode: Enforce, operators: [{package: db, wave: 1, version: latest, %s}]}", entry)
		started := make(chan *scenario.Daemon, 1)
		sprung := make(chan *scenario.Daemon, 1)
		p.Set(proxy.Trap{
			Match: func(r proxy.Request) bool { return r.Writes(resource) }, Times: 1,
			Spring: func(_ proxy.Request, forward func()) int {
				daemon := <-started
				daemon.Freeze()
				if sent {
					forward()
				}
				sprung <- daemon
				return http.StatusInternalServerError
			},
		})
		started <- s.LaunchDaemon("--kubeconfig", p.Listen())
		s.Eventually("the write to "+resource, func() bool { return len(sprung) > 0 })
		(<-sprung).Crash()
	}

	s.WaitPlan("approved", "db", "1.0.0")
	s.WaitPlan("unsent", "db", "1.0.0")
	killAt("installplans", true, "namespace: approved")
	s.WaitInstalled("approved", "db", "1.0.0")
	require.Equal(t, []string{"approved 1.0.0 Succeeded"}, approvalsIn(t, s), "the plan confirms it")
	s.Delete(s.Subscription("approved", "db"))
	s.Eventually("the plan to go with its Subscription", func() bool { return len(s.Plans("approved")) == 0 })

	killAt("subscriptions", true, "namespace: switched, channels: [{name: v1}, {name: v2}]")
	require.Equal(t, "v2", s.Subscription("switched", "db").Spec.Channel)
	s.Delete(s.Subscription("switched", "db"))

	killAt("installplans", false, "namespace: unsent")
	s.Approve("unsent", "db", "1.0.0")
	s.WaitInstalled("unsent", "db", "1.0.0")

	s.StartDaemon()
	s.WaitReady("r")
	require.Equal(t, []string{"approved 1.0.0 Unconfirmed", "unsent 1.0.0 Unconfirmed"}, approvalsIn(t, s))
	switches := receiptsOf(t, s, receipts.ChannelSwitched)
	require.Len(t, switches, 1)
	require.Equal(t, []receipts.Change{{Package: "db", From: "v1", To: "v2"}}, switches[0].Changes)
}

func TestAReleaseThatNeverHadAPodHasNotSucceeded(t *testing.T) {
	s := scenario.New(t)
	s.Publish(inline("db", "1.0.0"), inline("db", "1.1.0").Pods(node.Unschedulable), inline("db", "1.1.1"),
		inline("client", "1.0.0").Pods(node.Unschedulable), inline("gone", "1.0.0").Pods(node.Unschedulable))
	s.Namespace("db", "client", "gone")
	s.Install("db", "db", "1.0.0")
	s.Subscribe("client", "client")
	s.Subscribe("gone", "gone")
	s.StartDaemon()
	const spec = `{mode: Enforce, badReleases: [%s], dormant: [{namespace: client, package: client}],
  operators: [{namespace: db, package: db, wave: 1, version: %s}, {namespace: client, package: client, wave: 1, version: latest}]}`
	s.Rollout("r", spec, "", "1.1.0")
	s.Rollout("gone", "{mode: Enforce, operators: [{namespace: gone, package: gone, wave: 1, version: latest}]}")
	s.WaitCSV("db", "db", "1.1.0", v1alpha1.CSVPhaseInstalling)
	csv := s.WaitCSV("gone", "gone", "1.0.0", v1alpha1.CSVPhaseInstalling)
	// A plan that is still running would create the CSV again.
	s.Eventually("the plan to be complete", func() bool {
		return !slices.ContainsFunc(s.Plans("gone"), func(p v1alpha1.InstallPlan) bool { return p.Status.Phase == v1alpha1.InstallPlanPhaseInstalling })
	})
	s.Delete(scenario.RolloutObject("gone"))
	s.Delete(csv)

	s.Rollout("r", spec, "db.v1.1.0", "1.1.1")
	s.WaitReady("r")
	require.ElementsMatch(t, []string{"db 1.1.0 AtZero", "db 1.1.1 Succeeded", "client 1.0.0 AtZero", "gone 1.0.0 Removed"}, approvalsIn(t, s))
}
