package bench

import (
	"context"
	"fmt"
	"time"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

const (
	fleetOperators = 45
	// Every dormantEvery-th operator is dormant, and is scaled up scaleUps times. Much more often, olmwave would report a fight.
	dormantEvery = 4
	scaleUps     = 3
	// The rule has an expression, so that the figures include what evaluating one costs.
	dormantRule = `{namespace: %[1]s, package: %[1]s, unless: [{apiVersion: v1, kind: Namespace, expression: "self.metadata.name == 'provider'"}]}`
)

// measureFleet installs operators in a wave each, disturbs those that are dormant, and then leaves the daemon alone for a minute.
func measureFleet(ctx context.Context, options Options, f figures) error {
	return play(ctx, cluster.Options{WithoutAdmissionPolicy: true}, func(s *scenario.Scenario) {
		o, operators := observe(s), publishOperators(s, options.size(fleetOperators), firstVersion)
		daemon := s.StartDaemon()
		f["rss_idle_mib"] = memoryOf(s, daemon).resident
		var spec rolloutSpec
		var dormant []string
		for i, name := range operators {
			s.Namespace(name)
			s.Subscribe(name, name)
			spec.add(name, name, i+1, firstVersion)
			if i%dormantEvery == 0 {
				dormant, spec.dormant = append(dormant, name), append(spec.dormant, fmt.Sprintf(dormantRule, name))
			}
		}
		// Every wave then starts at the end of the one before, and none has to wait for OLM.
		for _, name := range operators {
			o.approvable(catalog.CSVName(name, firstVersion))
		}
		s.Rollout(rolloutName, "%s", &spec)
		s.WaitReady(rolloutName)
		f["rss_mib"] = memoryOf(s, daemon).resident

		gaps := waveGaps(o, operators)
		progress("gaps between waves: %s", gaps)
		f["wave_gap_p95_ms"] = gaps.percentile(95)

		disturb(o, dormant)
		progress("scale-downs: %s", o.scaleDowns())
		f["dormant_p95_ms"] = o.scaleDowns().percentile(95)

		awaitQuiet(s)
		writes, cpu := len(s.Writes()), cpuOf(s, daemon)
		s.Consistently("the daemon runs", time.Minute/time.Duration(options.Shrink), func() bool {
			f["rss_mib"] = max(f["rss_mib"], memoryOf(s, daemon).resident)
			return !daemon.Exited()
		})
		f["idle_writes"], f["idle_cpu_ms"] = float64(len(s.Writes())-writes), milliseconds(cpuOf(s, daemon)-cpu)
		last := memoryOf(s, daemon)
		f["rss_peak_mib"], f["rss_file_mib"] = last.peak, last.file
	})
}

// waveGaps returns the times from one wave being compliant, with the next one's plan approvable, to that plan's approval.
func waveGaps(o *observer, operators []string) (gaps durations) {
	for i, name := range operators[1:] {
		before, next := catalog.CSVName(operators[i], firstVersion), catalog.CSVName(name, firstVersion)
		gaps = append(gaps, o.await(next, approved).Sub(later(o.installed(before), o.approvable(next))))
	}
	return gaps
}

// disturb gives dormant operators replicas, one at a time, and waits for each to lose them.
func disturb(o *observer, dormant []string) {
	for range scaleUps {
		for _, name := range dormant {
			before := len(o.scaleDowns())
			o.Patch(scenario.Object("apps/v1", "Deployment", name, name), "spec: {replicas: 1}")
			o.Eventually(name+" to be scaled down", func() bool { return len(o.scaleDowns()) > before })
		}
	}
}

// awaitQuiet waits until the rollout is ready and OLM's objects have stopped changing. It does not look at the daemon's writes.
func awaitQuiet(s *scenario.Scenario) {
	const quiet = 5 * time.Second
	start := time.Now()
	s.Eventually("OLM to settle", func() bool {
		history := s.History()
		return time.Since(later(start, history[len(history)-1].Seen)) > quiet
	})
	s.WaitReady(rolloutName)
}
