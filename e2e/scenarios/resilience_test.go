package scenarios

import (
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/olmwave/olmwave/e2e/chaos/proxy"
	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// landing brings a steered plan to where it is approved and its CSV cannot be created yet.
func landing(s *scenario.Scenario) (d *scenario.Daemon, allow func()) {
	steerable(s, catalog.Package("a", "1.1.0"))
	allow = s.Deny("CREATE", "clusterserviceversions", isTarget)
	d = s.StartDaemon()
	s.Rollout("r", steerA)
	s.Eventually("the approval", func() bool { return len(s.History().Of("a.v1.1.0").Approvals()) == 1 })
	return d, allow
}

func TestAStoppingDaemonWaitsToLiftItsHold(t *testing.T) {
	s := scenario.New(t)
	d, allow := landing(s)
	d.Signal(syscall.SIGTERM)
	s.Delete(scenario.RolloutObject("r"))
	s.Eventually("the garbage collector", func() bool { return holds(s)[0].DeletionTimestamp != nil })
	allow()

	s.Eventually("the daemon to exit", d.Exited)
	require.Zero(t, d.Wait())
	require.Empty(t, holds(s))
	s.WaitInstalled("shared", "a", "1.1.0")
}

func TestAHoldThatOutlastsTheDaemonGoesWithItsRollout(t *testing.T) {
	s := scenario.New(t)
	d, allow := landing(s)
	d.Stop()
	require.Len(t, holds(s), 1, "its plan has yet to land")
	require.NotContains(t, holds(s)[0].Finalizers, "olmwave.io/plan-landing")
	allow()
	s.WaitInstalled("shared", "a", "1.1.0")

	s.Delete(scenario.RolloutObject("r"))
	waitNoHold(s)
}

func TestALiveCheckThatKeepsFailingIsReported(t *testing.T) {
	s := scenario.New(t)
	s.Timeout = 90 * time.Second
	s.Publish(catalog.Package("db", "1.0.0").Inline())
	s.Namespace("db")
	s.Subscribe("db", "db")
	s.WaitPlan("db", "db", "1.0.0")
	p := proxy.New(s)
	d := s.StartDaemon("--kubeconfig", p.Listen())
	s.Rollout("r", "{mode: Enforce, paused: true, operators: [{namespace: db, package: db, wave: 1, version: latest}]}")
	s.WaitMember("r", "db", "db", status.MemberWaiting)
	finding := func(reason status.Reason, says string) (found status.Finding) {
		s.WaitReport("r", "a finding that says "+says, func(report *status.Report) bool {
			for _, f := range report.Findings {
				if f.Reason == reason && strings.Contains(f.Chain, says) {
					found = f
				}
			}
			return found.Reason != ""
		})
		return found
	}

	p.Lag(time.Hour, "subscriptions")
	s.Nudge("db", "db")
	s.Patch(scenario.RolloutObject("r"), "spec: {paused: false}")
	stale := finding(decision.LiveCheckFailing, "its cache of subscriptions.operators.coreos.com in db")
	require.Contains(t, stale.Text, "kubectl -n olmwave rollout restart deployment/olmwave")
	require.NotContains(t, d.Metrics(), `olmwave_live_check_failures_total{cause="CacheStale"} 0`)
	require.Contains(t, d.Metrics(), `olmwave_live_check_failures_total{cause="ReadFailed"} 0`)

	var broken atomic.Bool
	broken.Store(true)
	p.Set(proxy.Trap{
		Match: func(r proxy.Request) bool {
			return broken.Load() && r.Resource == "subscriptions" && r.Namespace == "db"
		},
		Times: 1000, Spring: func(proxy.Request, func()) int { return http.StatusInternalServerError },
	})
	finding(decision.LiveCheckFailing, "cannot first read subscriptions.operators.coreos.com in db")
	require.NotContains(t, d.Metrics(), `olmwave_live_check_failures_total{cause="ReadFailed"} 0`)
	require.Empty(t, s.Writes("installplans"))

	d.Stop()
	s.StartDaemon()
	s.WaitReady("r")
}

func TestALiveCheckThatIsForbiddenNamesTheRule(t *testing.T) {
	s := scenario.NewWith(t, cluster.Options{})
	s.Publish(catalog.Package("db", "1.0.0").Inline())
	s.Namespace("db")
	s.Subscribe("db", "db", scenario.Wave("1"))
	s.WaitPlan("db", "db", "1.0.0")
	s.StartDaemon()
	// Watches that are open outlive the right to list.
	core := scenario.Get[rbacv1.ClusterRole](s, "", "olmwave-core")
	core.Rules = slices.DeleteFunc(core.Rules, namesCSVs)
	s.Must(s.Client.Update(s.Context(), core))
	s.Eventually("the rule to go", func() bool {
		return !slices.ContainsFunc(scenario.Get[rbacv1.ClusterRole](s, "", "olmwave").Rules, namesCSVs)
	})

	s.Rollout("r", "{mode: Enforce, adopt: {}}")
	require.Contains(t, s.WaitFinding("r", decision.PermissionMissing).Text, `resources: ["clusterserviceversions"], verbs: ["list", "watch"]`)
	s.Follow(s.WaitFinding("r", decision.PermissionMissing))
	s.WaitReady("r")
}

func namesCSVs(rule rbacv1.PolicyRule) bool {
	return slices.Contains(rule.Resources, "clusterserviceversions")
}

func TestTheDaemonOutlastsAnAPIServerThatIsAwayLongerThanItsLease(t *testing.T) {
	s := scenario.NewWith(t, cluster.Options{})
	s.Publish(catalog.Package("db", "1.0.0").Inline())
	s.Namespace("db")
	s.Subscribe("db", "db", scenario.Wave("1"))
	s.WaitPlan("db", "db", "1.0.0")
	d := s.StartDaemon("--lease-duration=6s")
	s.Rollout("r", "{mode: Enforce, paused: true, adopt: {}}")
	s.WaitMember("r", "db", "db", status.MemberWaiting)

	s.StopAPIServer()
	s.Eventually("the leader to step down", func() bool { return d.Exited() || strings.Contains(d.Log(), "Lost the leader lease") })
	require.True(t, d.Healthy())
	require.Contains(t, d.Metrics(), "olmwave_leader 0")

	s.Must(s.StartAPIServer(s.Context()))
	s.Rollout("r", "{mode: Enforce, paused: false, adopt: {}}")
	s.WaitReady("r")
	require.Contains(t, d.Metrics(), "olmwave_leader 1")
}
