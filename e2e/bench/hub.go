package bench

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/ocm"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	// hubClusters and hubSlots are the sizes that TALM is run with.
	hubClusters, hubSlots = 3500, 400
	// A cluster's time is log-normal: most are near the median, and one in a hundred takes 2.5 times as long.
	medianClusterTime, clusterTimeSpread = 8 * time.Second, 0.4
	idleTime                             = 15 * time.Second
)

const hubSpec = `clusterSelector: {}
template: {spec: %s}
valuesFromLabels: [{name: site, label: site}]
stages: [{name: canary, clusterSelector: {matchLabels: {ring: canary}}, maxConcurrent: 100%%}, {name: rest, maxConcurrent: %d}]`

// measureHub rolls one revision across a fleet of simulated agents, which has a share of the full size.
func measureHub(name string, divisor int) func(context.Context, Options, figures) error {
	return func(ctx context.Context, options Options, f figures) error {
		size, slots := options.size(hubClusters/divisor), options.size(hubSlots/divisor)
		canaries := max(size/100, 1)
		return play(ctx, cluster.Options{WithoutOLM: true, WithoutOlmwave: true}, func(s *scenario.Scenario) {
			hub, times := ocm.NewHub(s), clusterTimes(size)
			register(hub, size, canaries)
			agents, daemon := simulateAgents(hub, times), s.StartHub()
			var template rolloutSpec
			for i := range 10 {
				template.add(operatorName(i), operatorName(i), i+1, firstVersion)
			}
			progress("%d clusters are registered", size)
			hub.Fleet(rolloutName, hubSpec, &template, slots)
			report := hub.WaitPhase(rolloutName, status.Complete)
			started, finished := agents.timeline()
			if report.Clusters.Done != size || len(started) != size || len(finished) != size {
				s.T.Fatalf("of %d clusters, %d started, %d finished and %d are reported done", size, len(started), len(finished), report.Clusters.Done)
			}

			refills := refillTimes(started, finished, canaries, slots)
			progress("refills: %s", refills)
			if slices.Min(refills) < 0 {
				s.T.Fatalf("a cluster started before it had a slot")
			}
			f[name+"_refill_p50_ms"], f[name+"_refill_p95_ms"] = refills.percentile(50), refills.percentile(95)
			f[name+"_makespan_s"] = finished[size-1].Sub(started[0]).Seconds()
			f[name+"_batch_makespan_s"] = (slices.Max(times[:canaries]) + batchTime(times[canaries:], slots)).Seconds()
			f[name+"_cpu_ms_per_cluster"] = milliseconds(cpuOf(s, daemon)) / float64(size)

			s.WaitSilence(time.Second)
			writes := len(s.Writes())
			s.Consistently("the hub runs", idleTime, func() bool { return !daemon.Exited() })
			f[name+"_writes_per_cluster"], f[name+"_rss_peak_mib"] = float64(writes)/float64(size), memoryOf(s, daemon).peak

			scale{Scenario: s, name: name, figures: f}.measureCommand("fleet_status", "fleet", "status")

			// A new leader lists everything at once, and must find nothing to do.
			daemon.Crash()
			killed := time.Now()
			daemon = s.StartHub()
			s.Eventually("the next hub to report", func() bool { return strings.Contains(daemon.Metrics(), `phase="Complete"`) })
			f[name+"_restart_s"] = time.Since(killed).Seconds()
			s.WaitSilence(time.Second)
			f[name+"_idle_writes"], f[name+"_rss_restart_mib"] = float64(len(s.Writes())-writes), memoryOf(s, daemon).peak
		})
	}
}

func clusterName(i int) string { return fmt.Sprintf("cell-site-%05d", i) }

func clusterTimes(size int) (times durations) {
	random := rand.New(rand.NewPCG(1, 1))
	for range size {
		times = append(times, time.Duration(float64(medianClusterTime)*math.Exp(clusterTimeSpread*random.NormFloat64())))
	}
	return times
}

func register(hub ocm.Hub, size, canaries int) {
	var registering errgroup.Group
	registering.SetLimit(16)
	for i := range size {
		labels := map[string]string{"site": fmt.Sprint("site-", i), "vendor": "OpenShift", "cloud": "BareMetal", "name": clusterName(i), "openshiftVersion": "4.18.9"}
		if i < canaries {
			labels["ring"] = "canary"
		}
		registering.Go(func() error { return hub.Register(clusterName(i), labels) })
	}
	hub.Must(registering.Wait())
}

// refillTimes returns how long each freed slot stood empty, given the times of all starts and ends in order.
// The cluster that starts as number slots+n of the second stage takes the slot of that stage's n-th to finish.
func refillTimes(started, finished []time.Time, canaries, slots int) (refills durations) {
	for i := canaries + slots; i < len(started); i++ {
		refills = append(refills, started[i].Sub(finished[i-slots]))
	}
	return refills
}

// batchTime is TALM's rule, with no overhead: each batch takes as long as its slowest cluster.
func batchTime(times durations, size int) (total time.Duration) {
	for batch := range slices.Chunk(times, size) {
		total += slices.Max(batch)
	}
	return total
}
