package node

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/widget"
)

// call is one use of both of the operator's webhooks.
type call struct {
	began time.Time
	err   error
}

// callWebhooks has a Widget of the older version converted and validated, and stores nothing.
func callWebhooks(ctx context.Context, s *scenario.Scenario, count int64) error {
	trial := scenario.Object("example.com/v1alpha1", "Widget", "default", "trial")
	trial.Object["spec"] = map[string]any{"count": count}
	return s.Client.Create(ctx, trial, client.DryRunAll)
}

// keepCalling begins a call to the webhooks ten times a second, until the calls are asked for. One that hangs holds up no other.
func keepCalling(s *scenario.Scenario) (stop func() []*call) {
	ctx, cancel := context.WithCancel(s.Context())
	var calls []*call
	var running sync.WaitGroup
	running.Go(func() {
		wait.UntilWithContext(ctx, func(context.Context) {
			c := &call{began: time.Now()}
			calls = append(calls, c)
			running.Go(func() { c.err = callWebhooks(s.Context(), s, 1) })
		}, 100*time.Millisecond)
	})
	return func() []*call {
		cancel()
		running.Wait()
		return calls
	}
}

// waitServing waits until a release both refuses a Widget that is too large and manages the one that exists.
func waitServing(s *scenario.Scenario, release string) {
	s.T.Helper()
	s.Eventually("release "+release+" to validate", func() bool {
		err := callWebhooks(s.Context(), s, 11)
		return err != nil && strings.Contains(err.Error(), "release "+release+" allows at most 10")
	})
	s.Eventually("release "+release+" to manage the Widget", func() bool {
		stored := scenario.Object("example.com/v1", "Widget", "default", "kept")
		s.Exists(stored)
		manager, _, _ := unstructured.NestedString(stored.Object, "status", "operator")
		return manager == release
	})
}

// installWidgets installs the operator's first release, with one Widget.
func installWidgets(s *scenario.Scenario) {
	s.T.Helper()
	s.GlobalNamespace("widgets")
	s.Install("widgets", widget.Package, "1.0.0")
	s.Eventually("the webhooks to take a Widget", func() bool {
		return s.TryApply(`{apiVersion: example.com/v1alpha1, kind: Widget, metadata: {namespace: default, name: kept}, spec: {count: 3}}`) == nil
	})
	waitServing(s, "1.0.0")
}

func TestNoWebhookCallFailsOnceTheNextWaveHasStarted(t *testing.T) {
	a := newAdmin(t)
	a.install(withKustomize, "v1.0.0")
	a.Publish(widget.Releases([]string{"1.0.0", "1.1.0", "1.2.0", "1.3.0"}), catalog.Package("app", "1.0.0", "1.1.0", "1.2.0"))
	a.Namespace("app")
	a.Install("app", "app", "1.0.0")
	installWidgets(a.Scenario)

	stop := keepCalling(a.Scenario)
	a.Rollout("r", `
mode: Enforce
operators:
- {wave: 1, namespace: widgets, package: widget-operator, version: 1.3.0}
- {wave: 2, namespace: app, package: app, version: 1.2.0}`)
	a.WaitReady("r")
	waitServing(a.Scenario, "1.3.0")
	calls := stop()

	history := a.History()
	require.Len(t, history.In("widgets").Approvals(), 4)
	secondWave := history.Of("app.v1.1.0").Approvals()[0].Seen
	later := slices.IndexFunc(calls, func(c *call) bool { return c.began.After(secondWave) })
	require.Positive(t, later, "there were calls in both waves")
	for _, c := range calls[later:] {
		require.NoError(t, c.err, "%s after wave 2 began", c.began.Sub(secondWave))
	}
	failed := len(slices.DeleteFunc(slices.Clone(calls), func(c *call) bool { return c.err == nil }))
	t.Logf("%d of %d calls failed in wave 1, and none of %d after it", failed, later, len(calls)-later)
}
