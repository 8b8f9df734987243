package bench

import (
	"context"
	"fmt"
	"time"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	catalogBundles = 6000
	catalogUpdates = 3
	withdrawnPlans = 20
)

// measureCatalog takes the daemon's peak memory under a large catalog: through updates, and then with plans whose bundles have left it.
func measureCatalog(ctx context.Context, options Options, f figures) error {
	return play(ctx, cluster.Options{}, func(s *scenario.Scenario) {
		s.Catalog.Padding = options.size(catalogBundles)
		operators := publishOperators(s, options.size(withdrawnPlans), firstVersion, lastVersion)
		spec := rolloutSpec{paused: true}
		for _, name := range operators {
			s.Namespace(name)
			s.Subscribe(name, name)
			spec.add(name, name, 1, "latest")
		}
		for _, name := range operators {
			s.WaitPlan(name, name, lastVersion)
		}
		daemon := s.StartDaemon()
		// A report is published only once the catalog has been read, and a new spec gets one at once.
		awaitRead := func(step int) {
			s.Rollout(rolloutName, "%s", &spec)
			s.Patch(scenario.RolloutObject(rolloutName), fmt.Sprintf("spec: {stallAfter: %dh}", step+1))
			s.WaitReport(rolloutName, "the catalog to be read", func(*status.Report) bool { return true })
		}
		awaitRead(0)
		f["rss_catalog_mib"] = memoryOf(s, daemon).resident
		for i := 1; i <= catalogUpdates; i++ {
			s.Publish(catalog.Package("newcomer", fmt.Sprintf("2.%d.0", i)).Inline())
			awaitRead(i)
		}
		f["rss_catalog_update_mib"] = memoryOf(s, daemon).peak

		s.Must(s.Catalog.Withdraw(s.Context(), lastVersion))
		awaitRead(catalogUpdates + 1)
		// The catalog is now doubted, and is read several times more.
		s.Consistently("the daemon runs", 40*time.Second/time.Duration(options.Shrink), func() bool { return !daemon.Exited() })
		f["rss_catalog_withdrawn_mib"] = memoryOf(s, daemon).peak
	})
}
