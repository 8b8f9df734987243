package scenarios

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/e2e/chaos/proxy"
	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestLosingTheStatusLosesOnlyHistory(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Inline(), catalog.Package("stuck", "1.0.0").Inline().Pods(node.NeverReady))
	s.Namespace("first", "second", "stuck")
	s.Subscribe("first", "db")
	s.Subscribe("second", "db")
	s.Subscribe("stuck", "stuck")
	d := s.StartDaemon()
	s.Rollout("r", `
mode: Enforce
waves: [{wave: 1, soak: 1h}]
operators:
- {namespace: first, package: db, wave: 1, version: latest}
- {namespace: second, package: db, wave: 2, version: latest}`)
	s.Rollout("stuck", "{mode: Enforce, stallAfter: 2s, operators: [{namespace: stuck, package: stuck, wave: 1, version: latest}]}")
	s.WaitPlan("second", "db", "1.0.0")
	clocks := func() (soakingSince, stalledSince time.Time) {
		s.Eventually("both reports", func() bool { return s.Summary("r") != "" && s.Summary("stuck") != "" })
		end, err := time.Parse(time.RFC3339, soakEnd(s))
		s.Must(err)
		return end.Add(-time.Hour), s.WaitFinding("stuck", diagnosis.OperatorNotReady).Since
	}

	damages := []struct {
		name string
		do   func(*corev1.ConfigMap)
	}{
		{"deleted", func(c *corev1.ConfigMap) { s.Delete(c) }},
		{"garbled", func(c *corev1.ConfigMap) { s.Patch(c, `data: {summary: "", status.json: "{", memory.json: "]"}`) }},
		{"set back", func(c *corev1.ConfigMap) {
			memory := regexp.MustCompile(`"\d{4}-`).ReplaceAllString(c.Data["memory.json"], `"1999-`)
			require.Contains(t, memory, `"1999-`)
			s.Patch(c, fmt.Sprintf(`data: {summary: "", memory.json: %q}`, memory))
		}},
	}
	for _, damage := range damages {
		harm := func() {
			damage.do(s.StatusConfigMap("r"))
			damage.do(s.StatusConfigMap("stuck"))
		}
		soaking, stalled := clocks()
		harm()
		soakingAfter, stalledAfter := clocks()
		require.Equal(t, []time.Time{soaking, stalled}, []time.Time{soakingAfter, stalledAfter}, "%s under a running daemon", damage.name)

		d.Crash()
		harm()
		lost := time.Now().Truncate(time.Second)
		d = s.StartDaemon()
		soakingAfter, stalledAfter = clocks()
		require.WithinRange(t, soakingAfter, lost, time.Now(), damage.name)
		require.WithinRange(t, stalledAfter, lost, time.Now(), damage.name)
	}
	require.Empty(t, s.History().In("second").Approvals())

	s.Patch(scenario.RolloutObject("r"), "spec: {waves: null}")
	s.WaitReady("r")
}

func TestALeaderFrozenPastItsLeaseWritesNothing(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Inline())
	s.Namespace("db")
	s.Subscribe("db", "db", scenario.Wave("1"))
	s.WaitPlan("db", "db", "1.0.0")
	const duration = 9 * time.Second
	p := proxy.New(s)
	leader := s.StartDaemon("--kubeconfig", p.Listen(), "--lease-duration", duration.String())
	s.Rollout("r", "{mode: Enforce, paused: true, adopt: {}}")
	s.WaitMember("r", "db", "db", status.MemberWaiting)

	leader.Freeze()
	lease := scenario.Get[coordinationv1.Lease](s, cluster.DaemonNamespace, "olmwave")
	s.Eventually("the lease to run out", func() bool { return s.Exists(lease) && time.Since(lease.Spec.RenewTime.Time) > duration })
	s.Patch(lease, "spec: {holderIdentity: successor, leaseDurationSeconds: 3600}")
	s.Rollout("r", "{mode: Enforce, adopt: {}}")
	// The worst case: it sees work to do, and learns of its successor only once it has given up renewing.
	p.Set(proxy.Trap{
		Match: func(r proxy.Request) bool {
			return r.Resource == "leases" && !strings.Contains(leader.Log(), "Failed to renew lease")
		},
		Times: 1000, Spring: func(proxy.Request, func()) int { return http.StatusInternalServerError },
	})
	writes := len(s.Writes())
	leader.Thaw()

	s.Eventually("the old leader to step down", func() bool { return strings.Contains(leader.Log(), "Lost the leader lease") })
	require.Contains(t, leader.Metrics(), "olmwave_leader 0")
	require.Regexp(t, `"Not done".*"PlanApproved"`, leader.Log(), "it wanted to approve")
	require.Empty(t, s.Writes()[writes:])
	require.True(t, s.Exists(lease))
	require.Equal(t, "successor", *lease.Spec.HolderIdentity)
}

// appBehindDB pauses a rollout in which wave 1, db with its dependency, is compliant and wave 2 has a plan waiting.
func appBehindDB(s *scenario.Scenario, daemonFlags ...string) (resume func()) {
	s.Publish(
		catalog.Package("db", "1.0.0").Inline().Requires("disk", ">=1.0.0"),
		catalog.Package("disk", "1.0.0").Inline(), catalog.Package("app", "1.0.0").Inline(),
	)
	s.Namespace("db", "app")
	s.Subscribe("db", "db", scenario.Automatic)
	s.Subscribe("app", "app")
	s.WaitPlan("app", "app", "1.0.0")
	s.WaitInstalled("db", "db", "1.0.0")
	s.StartDaemon(daemonFlags...)
	s.Rollout("r", `
mode: Enforce
paused: true
operators:
- {namespace: db, package: db, wave: 1, version: 1.0.0}
- {namespace: app, package: app, wave: 2, version: 1.0.0}`)
	s.WaitMember("r", "db", "db", status.MemberCompliant)
	return func() { s.Patch(scenario.RolloutObject("r"), "spec: {paused: false}") }
}

func TestAThrottledApprovalIsCheckedAgain(t *testing.T) {
	s := scenario.New(t)
	p := proxy.New(s)
	resume := appBehindDB(s, "--kubeconfig", p.Listen(), "--lease-duration=5m")
	answer := make(chan struct{})
	release := sync.OnceFunc(func() { close(answer) })
	defer release()
	p.Set(proxy.Trap{
		Match: func(r proxy.Request) bool { return r.Writes("installplans") }, Times: 1,
		Spring: func(proxy.Request, func()) int {
			<-answer
			return http.StatusTooManyRequests
		},
	})
	resume()
	s.Eventually("the approval to be sent", func() bool {
		return slices.ContainsFunc(p.Log(), func(x proxy.Exchange) bool { return x.Writes("installplans") })
	})
	s.Node.Set(catalog.Image("db", "1.0.0"), node.NeverReady)
	s.WaitMember("r", "db", "db", status.MemberDegraded)
	release()
	s.Refrains("no approval", func() bool { return s.PendingPlan("app", "app", "1.0.0") != nil })

	s.Node.Set(catalog.Image("db", "1.0.0"), node.Ready)
	s.WaitReady("r")
}

func TestADependencyIsUnknownWithoutItsCatalog(t *testing.T) {
	s := scenario.New(t)
	resume := appBehindDB(s)
	s.Catalog.Stop()
	require.Contains(t, s.WaitMember("r", "db", "db", status.MemberUnknown).Message, "upgrades are left for disk")
	resume()
	s.WaitReport("r", "the end of the pause", func(r *status.Report) bool { return !r.Paused })
	s.Refrains("no approval", func() bool { return s.PendingPlan("app", "app", "1.0.0") != nil })

	s.Must(s.Catalog.Start(s.Context()))
	s.WaitReady("r")
}

func TestAPlanThatOutlastsItsHoldIsSteeredAgain(t *testing.T) {
	s := scenario.NewWith(t, cluster.Options{})
	steerable(s, catalog.Package("a", "1.1.0").Inline())
	p := proxy.New(s)
	var approvable atomic.Bool
	p.Set(proxy.Trap{
		Match: func(r proxy.Request) bool {
			return r.Resource == "installplans" && r.Method == http.MethodPatch && !approvable.Load()
		},
		Times: 1000, Spring: func(proxy.Request, func()) int { return http.StatusTooManyRequests },
	})
	s.StartDaemon("--kubeconfig", p.Listen())
	s.Rollout("r", steerA)
	s.WaitPlan("shared", "a", "1.1.0")
	s.WaitSubscriptionCondition("shared", "a", v1alpha1.SubscriptionInstallPlanPending)

	// OLM is stopped so that it does not yet notice the hold go.
	s.StopOLM()
	s.Patch(scenario.RolloutObject("r"), "spec: {paused: true}")
	waitNoHold(s)
	approvable.Store(true)
	s.Patch(scenario.RolloutObject("r"), "spec: {paused: false}")
	approved := func() bool { return len(s.History().Of("a.v1.1.0").Approvals()) > 0 }
	s.Eventually("the daemon's next step", func() bool { return approved() || len(holds(s)) > 0 })
	require.False(t, approved())

	s.Must(s.StartOLM(s.Context()))
	s.WaitReady("r")
	require.True(t, s.Installed("shared", "a", "1.1.0"))
	requireAsBefore(t, s)
}
