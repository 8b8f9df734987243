package scenarios

import (
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/chaos/proxy"
	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestTheLiveCheckConfirmsTheWaveAnnotationOfALaterWave(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Inline(), catalog.Package("app", "1.0.0").Inline())
	s.Namespace("db", "app")
	s.Subscribe("db", "db", scenario.Wave("3"))
	s.Subscribe("app", "app")
	s.WaitPlan("db", "db", "1.0.0")
	s.WaitPlan("app", "app", "1.0.0")
	p := proxy.New(s)
	s.StartDaemon("--kubeconfig", p.Listen())
	s.Rollout("r", `
mode: Enforce
paused: true
operators:
- {namespace: app, package: app, wave: 2, version: 1.0.0}
- {namespace: db, package: db, version: 1.0.0}`)
	s.WaitMember("r", "db", "db", status.MemberWaiting)
	s.Settle("OLM to finish with the Subscriptions", 2*time.Second, unchanged(func() string { return s.Subscription("app", "app").ResourceVersion }))

	p.Lag(10*time.Second, "subscriptions")
	s.Patch(s.Subscription("db", "db"), "metadata: {annotations: {ran.openshift.io/ztp-deploy-wave: '1'}}")
	s.Patch(scenario.RolloutObject("r"), "spec: {paused: false}")
	s.WaitReady("r")
	require.Equal(t, []string{"db.v1.0.0", "app.v1.0.0"}, s.History().Approvals().CSVs())
}

// unchanged reports, each time that it is called, whether a value is what it was the time before.
func unchanged(value func() string) func() bool {
	var last string
	return func() bool {
		before := last
		last = value()
		return last == before
	}
}

func TestNoApprovalFollowsAPauseThatTheDaemonHasSeen(t *testing.T) {
	s := scenario.New(t)
	p := proxy.New(s)
	s.Publish(catalog.Package("app", "1.0.0").Inline())
	s.Namespace("app")
	s.Subscribe("app", "app")
	s.WaitPlan("app", "app", "1.0.0")
	d := s.StartDaemon("--kubeconfig", p.Listen(), "-v=1")
	const rollout = "{mode: Enforce, paused: %t, operators: [{namespace: app, package: app, wave: 1, version: 1.0.0}]}"

	// The check has read the rollout, and then one of its other reads is slow.
	var slow atomic.Bool
	answer := make(chan struct{})
	release := sync.OnceFunc(func() { close(answer) })
	defer release()
	p.Set(proxy.Trap{
		Match: func(r proxy.Request) bool { return r.Resource == "operatorgroups" && r.Name == "app" }, Times: 1,
		Spring: func(_ proxy.Request, forward func()) int {
			forward()
			slow.Store(true)
			<-answer
			return 0
		},
	})
	s.Rollout("r", rollout, false)
	s.WaitReport("r", "the approval to be under way", func(*status.Report) bool { return slow.Load() })
	logged := len(d.Log())
	s.Rollout("r", rollout, true)
	s.WaitReport("r", "the pause", func(r *status.Report) bool { return r.Phase == status.Paused })
	release()

	s.Eventually("the approval to be made or given up", func() bool { return strings.Contains(d.Log()[logged:], decision.Approved) })
	require.NotNil(t, s.PendingPlan("app", "app", "1.0.0"), "the plan was approved after the pause")

	s.Rollout("r", rollout, false)
	s.WaitReady("r")
}
