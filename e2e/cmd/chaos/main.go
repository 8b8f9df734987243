// Command chaos shares faults out among clusters that run side by side, and prints the judge's verdict.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/olmwave/olmwave/e2e/chaos"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

func main() {
	seed := flag.Uint64("seed", 1, "the first cluster's seed; each further one takes the next")
	faults := flag.Int("faults", 200, "how many faults in all")
	clusters := flag.Int("clusters", 3, "how many clusters")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, *seed, *faults, *clusters)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "chaos:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, seed uint64, faults, clusters int) error {
	if faults < 0 || clusters < 1 {
		return errors.New("it takes at least one cluster, and no fewer than zero faults")
	}
	binary, err := scenario.Binary()
	if err != nil {
		return err
	}
	if err := cluster.Build(ctx); err != nil {
		return err
	}
	started, results, errs := time.Now(), make([]chaos.Result, clusters), make([]error, clusters)
	var runs sync.WaitGroup
	for i := range clusters {
		options := chaos.Options{Seed: seed + uint64(i), Faults: (faults + i) / clusters, Binary: binary}
		runs.Go(func() {
			// Half the clusters have no admission policy, and keep the client dormant by reacting.
			err := scenario.Play(ctx, cluster.Options{WithoutAdmissionPolicy: options.Seed%2 == 1}, func(s *scenario.Scenario) {
				results[i] = chaos.Run(s, options)
				if len(results[i].Violations) > 0 {
					s.T.Fatalf("%v", results[i].Violations)
				}
			})
			if err != nil {
				errs[i] = fmt.Errorf("SEED=%d FAULTS=%d CLUSTERS=1: %w", options.Seed, options.Faults, err)
			}
		})
	}
	runs.Wait()
	report(results, time.Since(started))
	return errors.Join(errs...)
}

func report(results []chaos.Result, took time.Duration) {
	total := chaos.Result{Struck: map[string]int{}}
	for _, result := range results {
		total.Rollouts += result.Rollouts
		total.Approvals += result.Approvals
		total.Excused += result.Excused
		total.Violations = append(total.Violations, result.Violations...)
		for name, count := range result.Struck {
			total.Struck[name] += count
		}
	}
	for _, name := range slices.Sorted(maps.Keys(total.Struck)) {
		fmt.Printf("%4d  %s\n", total.Struck[name], name)
	}
	fmt.Printf("%d faults in %s: %d rollouts finished, %d approvals, %d of them excused, %d violations\n",
		total.Faults(), took.Round(time.Second), total.Rollouts, total.Approvals, total.Excused, len(total.Violations))
}
