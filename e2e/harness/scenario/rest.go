package scenario

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
)

const (
	// longestGrace outlasts the time that the daemon gives OLM before it acts by itself, as with a nudge or an outdated plan.
	longestGrace = 25 * time.Second
	// effectTime lets a write that has just been made show in the audit log and in a scenario's watches.
	effectTime = time.Second
	// reportPace outlasts the pause between two reports on a rollout.
	reportPace = 4 * time.Second
)

// Refrains checks that holds stays true until the daemon has had every chance to end that. The daemon must decide
// afresh, and then have nothing under way and no timer that ends within longestGrace. A timer that does is waited out.
// First wait for its report on the state in question, since its caches may be behind.
func (s *Scenario) Refrains(what string, holds func() bool) {
	s.T.Helper()
	d, start := s.leader(), time.Now()
	horizon := start.Add(longestGrace)
	const decisions = "olmwave_reconcile_duration_seconds_count"
	before := d.metric(decisions)
	// The daemon watches this, so one that is neither frozen nor cut off decides again.
	s.Patch(Object("v1", "ConfigMap", cluster.DaemonNamespace, "olmwave-intents"), fmt.Sprintf("metadata: {annotations: {poked: '%d'}}", start.UnixNano()))
	s.Settle("the daemon to come to rest, with "+what, effectTime, func() bool {
		next := d.metric("olmwave_next_decision_timestamp_seconds")
		if !holds() {
			s.T.Fatalf("no longer true after %s: %s", time.Since(start).Round(time.Millisecond), what)
		}
		waitedOut := next > float64(horizon.Unix()) || time.Now().After(horizon)
		return d.metric(decisions) > before && waitedOut
	})
}

// WaitRest waits until the daemon has nothing more to do about the present state, and has reported on it.
func (s *Scenario) WaitRest() {
	s.T.Helper()
	s.Refrains("nothing more to do", func() bool { return true })
	s.WaitSilence(reportPace)
}

// leader waits for a daemon that has begun to decide.
func (s *Scenario) leader() (leader *Daemon) {
	s.T.Helper()
	s.Eventually("a daemon to lead", func() bool {
		for _, leader = range slices.Backward(s.daemons) {
			if leader.namespace == cluster.DaemonNamespace && !leader.Exited() && leader.metric("olmwave_next_decision_timestamp_seconds") > 0 {
				return s.Exists(Object("v1", "ConfigMap", cluster.DaemonNamespace, "olmwave-intents"))
			}
		}
		return false
	})
	return leader
}

// metric returns the value of a metric without labels.
func (d *Daemon) metric(name string) float64 {
	s := d.scenario
	s.T.Helper()
	found := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindStringSubmatch(d.Metrics())
	if found == nil {
		s.T.Fatalf("the daemon has no metric %s", name)
		return 0
	}
	value, err := strconv.ParseFloat(found[1], 64)
	s.Must(err)
	return value
}
