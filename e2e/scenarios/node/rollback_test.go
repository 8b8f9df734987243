package node

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/image"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
	"github.com/olmwave/olmwave/e2e/harness/widget"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// runPrometheus runs one as a pod, which scrapes whichever of the operator's pods are ready, and gives it to the daemon.
func (a admin) runPrometheus() {
	a.T.Helper()
	path, err := toolchain.Prometheus.Path(a.Context())
	a.Must(err)
	const config = `
global: {scrape_interval: 2s}
scrape_configs: [{job_name: widgets, static_configs: [{targets: ['metrics.widgets.svc.cluster.local:8080']}]}]`
	name, err := a.Push(a.Context(), cluster.ImageHost+"/prometheus:test", image.Image{
		Programs: map[string]string{"prometheus": path}, Files: fstest.MapFS{"prometheus.yml": {Data: []byte(config)}},
	})
	a.Must(err)
	a.Apply(`
{apiVersion: v1, kind: Service, metadata: {namespace: widgets, name: metrics}, spec: {clusterIP: None, selector: {app: widget-operator}}}
---
{apiVersion: v1, kind: Service, metadata: {namespace: default, name: prometheus}, spec: {selector: {app: prometheus}, ports: [{port: 9090}]}}
---
apiVersion: v1
kind: Pod
metadata: {namespace: default, name: prometheus, labels: {app: prometheus}}
spec:
  containers: [{name: prometheus, image: %q, command: [/bin/prometheus, --config.file=/prometheus.yml]}]`, name)
	a.shell(`kubectl -n olmwave patch deployment olmwave --type=json -p '[
		{"op": "add", "path": "/spec/template/spec/containers/0/args/-", "value": "--prometheus-url=http://prometheus.default.svc:9090"}]'`)
}

// keptWidget returns the Widget in both its versions, less what changes when a release notes in its status that it manages it.
func keptWidget(s *scenario.Scenario) (versions []*unstructured.Unstructured) {
	s.T.Helper()
	for _, version := range []string{"v1alpha1", "v1"} {
		stored := scenario.Object("example.com/"+version, "Widget", "default", "kept")
		s.Eventually("the Widget as "+version, func() bool { return s.Client.Get(s.Context(), client.ObjectKeyFromObject(stored), stored) == nil })
		stored.SetResourceVersion("")
		stored.SetManagedFields(nil)
		versions = append(versions, stored)
	}
	return versions
}

func TestAnOperatorWithWebhooksGoesBackFromACrashAndFromAFailingQuery(t *testing.T) {
	a := newAdmin(t)
	a.install(withKustomize, "v1.0.0")
	a.Publish(widget.Releases([]string{"1.0.0"}))
	installWidgets(a.Scenario)
	a.runPrometheus()
	goesBack := func(bad, cause string) {
		t.Helper()
		a.Eventually("the rollback from "+bad+" to begin", func() bool {
			plans := a.Plans("widgets")
			return slices.ContainsFunc(plans, func(p v1alpha1.InstallPlan) bool {
				return strings.Contains(p.Annotations[olm.ReinstallAnnotation], widget.Package+".v"+bad)
			})
		})
		began := time.Now()
		a.WaitReport("r", bad+" to be rolled back", func(r *status.Report) bool {
			return slices.ContainsFunc(r.Findings, func(f status.Finding) bool { return f.Reason == status.RolledBack && strings.Contains(f.Chain, cause) })
		})
		waitServing(a.Scenario, "1.0.0")
		t.Logf("1.0.0 served, and the status said so, %s after the rollback from %s began", time.Since(began).Round(time.Second), bad)
		require.True(t, a.Installed("widgets", widget.Package, "1.0.0"))
	}
	const spec = `
mode: Enforce
waves: [{wave: 1, timeout: 40s, soak: 5m, onFailure: Rollback}]
gates: [{wave: 1, query: 'sum(controller_runtime_reconcile_errors_total{job="widgets"}) < 5'}]
operators: [{wave: 1, namespace: widgets, package: widget-operator, version: %s}]`

	before := keptWidget(a.Scenario)
	a.Publish(widget.Releases([]string{"1.1.0"}).Pods(node.Crash))
	a.Rollout("r", spec, "1.1.0")
	goesBack("1.1.0", "1.1.0 was not healthy in time")
	require.Equal(t, before, keptWidget(a.Scenario))

	// This release adds a field, which is in use by the time that it is found to be bad.
	a.Publish(widget.Broken(widget.Releases([]string{"1.2.0"}, "colour").SkipRange("<1.2.0"), widget.FailsToReconcile))
	a.Rollout("r", spec, "1.2.0")
	a.WaitCSV("widgets", widget.Package, "1.2.0", v1alpha1.CSVPhaseSucceeded)
	a.Eventually("the Widget to take the new field", func() bool {
		return a.TryApply(`{apiVersion: example.com/v1alpha1, kind: Widget, metadata: {namespace: default, name: kept}, spec: {count: 3, colour: red}}`) == nil
	})
	before = keptWidget(a.Scenario)
	goesBack("1.2.0", "with widget-operator 1.2.0")
	require.Equal(t, before, keptWidget(a.Scenario))
	require.Equal(t, map[string]any{"replicas": int64(3), "colour": "red"}, before[1].Object["spec"])
}
