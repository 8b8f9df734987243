package bench

import (
	"context"
	"fmt"

	"github.com/olmwave/olmwave/e2e/catalog"
	"github.com/olmwave/olmwave/e2e/cluster"
	"github.com/olmwave/olmwave/e2e/scenario"
)

const (
	previewBundles   = 10_000
	previewOperators = 100
	// previewVersion leaves each operator nine hops.
	previewVersion = "1.10.0"
)

// measurePreview times the commands that look ahead, with a large catalog that they read over gRPC.
func measurePreview(ctx context.Context, options Options, f figures) error {
	return play(ctx, cluster.Options{}, func(s *scenario.Scenario) {
		s.Catalog.Padding = options.size(previewBundles)
		publishOperators(s, 1, firstVersion)
		s.StopOLM()
		var spec rolloutSpec
		for i := range options.size(previewOperators) {
			// A tenth of the operators share a namespace, as those in openshift-operators do.
			namespace, pkg := operatorName(i), catalog.PaddingPackage(i)
			if i%10 == 0 {
				namespace = sharedNamespace
			}
			if i == 0 || namespace != sharedNamespace {
				s.Namespace(namespace)
			}
			standIn(s, namespace, pkg)
			spec.add(namespace, pkg, 1, "latest")
		}
		c, rollout := scale{Scenario: s, name: "preview", figures: f}, spec.write(s)
		c.measureCommand("upgrades", "upgrades")
		c.measureCommand("plan", "plan", "-f", rollout)
		c.measureCommand("diff", "plan", "-f", rollout, "--diff")
		c.measureCommand("images", "images", "-f", rollout)
		c.measureCommand("lock", "lock", "-f", rollout)
	})
}

// standIn writes what OLM would have left of an operator, since it is too slow with such a catalog.
func standIn(s *scenario.Scenario, namespace, pkg string) {
	csv := catalog.CSVName(pkg, previewVersion)
	s.Apply(`
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {namespace: %[1]s, name: %[3]s}
spec: {displayName: %[2]s, version: %[4]s, install: {strategy: deployment}}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {namespace: %[1]s, name: %[2]s}
spec: {name: %[2]s, channel: %[5]s, source: %[6]s, sourceNamespace: %[7]s, installPlanApproval: Manual}
`, namespace, pkg, csv, previewVersion, catalog.DefaultChannel, s.Catalog.Name, s.Catalog.Namespace)
	s.PatchStatus(scenario.Object("operators.coreos.com/v1alpha1", "ClusterServiceVersion", namespace, csv), "status: {phase: Succeeded}")
	s.PatchStatus(s.Subscription(namespace, pkg), fmt.Sprintf(`status: {state: AtLatestKnown, currentCSV: %[1]s, installedCSV: %[1]s, lastUpdated: "2026-01-01T00:00:00Z"}`, csv))
}
