package bench

import (
	"context"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// What a cluster has for each of its operators.
const (
	bundlesEach  = 50
	receiptsEach = 50
	// standInVersion leaves each operator nine upgrades.
	standInVersion = "1.10.0"
)

// measureFeatures times the commands that look ahead and back, and the daemon with a lock, with Policies and with extensions.
func measureFeatures(name string, operators int) func(context.Context, Options, figures) error {
	return func(ctx context.Context, options Options, f figures) error {
		return play(ctx, cluster.Options{}, func(s *scenario.Scenario) {
			c := scale{Scenario: s, operators: options.size(operators), firstPackage: catalog.PaddingPackage(0), name: name, figures: f}
			s.Catalog.Padding = c.operators * bundlesEach
			publishOperators(s, 1, firstVersion)
			s.StopOLM()
			var spec rolloutSpec
			for i := range c.operators {
				if i == 0 || namespaceOf(i) != sharedNamespace {
					s.Namespace(namespaceOf(i))
				}
				standIn(s, namespaceOf(i), catalog.PaddingPackage(i))
				spec.add(namespaceOf(i), catalog.PaddingPackage(i), 1, "latest")
			}
			rollout := spec.write(s)
			c.measureCommand("upgrades", "upgrades")
			c.measureCommand("platform", "upgrades", "--from", "4.16", "--platform", "4.18")
			c.measureCommand("plan", "plan", "-f", rollout)
			c.measureCommand("diff", "plan", "-f", rollout, "--diff")
			c.measureCommand("images", "images", "-f", rollout)
			c.measureCommand("lock", "lock", "-f", rollout)
			c.writeHistory()
			c.measureCommand("history", "history")

			c.applyOutput("lock", "-f", rollout)
			c.measureDaemon("locked_", func() { c.awaitProgress(status.Progressing) })
			c.measurePolicies()
			c.measureExtensions()
		})
	}
}

// applyOutput applies what a command prints.
func (c scale) applyOutput(args ...string) {
	printed := c.CLI(args...)
	if printed.ExitCode != 0 {
		c.T.Fatalf("olmwave %s: %s", args[0], printed.Stderr)
	}
	c.Must(c.TryApply(printed.Stdout))
}

func (c scale) awaitProgress(phase status.Phase) {
	c.WaitReport(rolloutName, "the phase "+string(phase), func(r *status.Report) bool { return r.Phase == phase })
}

// standIn writes what OLM would have left of an operator, since it is too slow with such a catalog.
func standIn(s *scenario.Scenario, namespace, pkg string) {
	csv := catalog.CSVName(pkg, standInVersion)
	s.Apply(`
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  namespace: %[1]s
  name: %[3]s
  annotations:
    operatorframework.io/properties: '{"properties": [{"type": "olm.package", "value": {"packageName": "%[2]s", "version": "%[4]s"}}, {"type": "olm.maxOpenShiftVersion", "value": "4.16"}]}'
spec: {displayName: %[2]s, version: %[4]s, install: {strategy: deployment}}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {namespace: %[1]s, name: %[2]s}
spec: {name: %[2]s, channel: %[5]s, source: %[6]s, sourceNamespace: %[7]s, installPlanApproval: Manual}
`, namespace, pkg, csv, standInVersion, catalog.DefaultChannel, s.Catalog.Name, s.Catalog.Namespace)
	s.PatchStatus(scenario.Object("operators.coreos.com/v1alpha1", "ClusterServiceVersion", namespace, csv), "status: {phase: Succeeded}")
	s.PatchStatus(s.Subscription(namespace, pkg), fmt.Sprintf(`status: {state: AtLatestKnown, currentCSV: %[1]s, installedCSV: %[1]s, lastUpdated: "2026-01-01T00:00:00Z"}`, csv))
}

// writeHistory stores receipts as the daemon does.
func (c scale) writeHistory() {
	const perPage = 500
	for first := 0; first < c.operators*receiptsEach; first += perPage {
		page := &corev1.ConfigMap{Data: map[string]string{}, ObjectMeta: metav1.ObjectMeta{
			Namespace: cluster.DaemonNamespace, Name: fmt.Sprint("olmwave-history-", 1+first/perPage), Labels: map[string]string{receipts.Label: "true"},
		}}
		for i := first; i < first+perPage; i++ {
			at, pkg := time.Now().Add(time.Duration(i)*time.Minute-365*24*time.Hour), catalog.PaddingPackage(i%c.operators)
			page.Data[fmt.Sprint("plan-", i)] = receipts.Receipt{
				At: at, Finished: at.Add(time.Minute), Rollout: rolloutName, Generation: 1, Action: "PlanApproved", Outcome: receipts.Succeeded,
				Namespace: namespaceOf(i % c.operators), Message: "approve a plan for " + pkg,
				Changes: []receipts.Change{{Package: pkg, From: "1.9.0", To: standInVersion, CSV: catalog.CSVName(pkg, standInVersion), Digest: "sha256:" + strings.Repeat("0", 64)}},
			}.Text()
		}
		c.ApplyObjects(page)
	}
}
