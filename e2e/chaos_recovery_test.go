package e2e

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/e2e/catalog"
	"github.com/olmwave/olmwave/e2e/chaos/proxy"
	"github.com/olmwave/olmwave/e2e/cluster"
	"github.com/olmwave/olmwave/e2e/node"
	"github.com/olmwave/olmwave/e2e/scenario"
	"github.com/olmwave/olmwave/orchestrator/diagnosis"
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
	s.WaitMember("r", "db", "db", "Waiting")

	leader.Freeze()
	time.Sleep(duration) // nothing but the clock ends a lease
	lease := scenario.Get[coordinationv1.Lease](s, cluster.DaemonNamespace, "olmwave")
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

	s.Eventually("the old leader to exit", leader.Exited)
	require.NotZero(t, leader.Wait())
	require.Regexp(t, `"Not done".*"PlanApproved"`, leader.Log(), "it wanted to approve")
	require.Empty(t, s.Writes()[writes:])
	require.True(t, s.Exists(lease))
	require.Equal(t, "successor", *lease.Spec.HolderIdentity)
}
