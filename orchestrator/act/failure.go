package act

import (
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/schedule"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

const (
	// startUpTime is what a release gets at least, if it arrives just before its wave's timeout.
	startUpTime = 5 * time.Minute
	// outageGrace outlasts the move of a healthy pod to another node.
	outageGrace = 45 * time.Second
	// queryGrace lets a query that has failed be asked once more.
	queryGrace = 20 * time.Second
)

// failure says how a member's upgrade has failed for good, in a wave that then rolls back, or nothing. What is unknown has not failed.
func (r *run) failure(m *assess.Member) string {
	if m.WayBack.Fallback == "" || m.Installed() == nil || m.Cause == assess.Reinstalling {
		return ""
	}
	wave, trial := r.schedule.Wave(m.Wave), "trial/"+m.Name()+"/"+m.Installed().CSV
	// Both clocks have to run from the first decision that could start them.
	timedOut := r.timedOut(wave, trial)
	soaked := wave.Phase == v1alpha1.WaveSoaking || r.Running(trial+"/soaked")
	if soaked {
		r.Since(trial + "/soaked")
	}

	if m.Unhealthy() {
		switch {
		case timedOut:
			return m.Installed().String() + " was not healthy in time"
		case soaked && (m.Relapsing || r.Lasted(trial+"/outage", outageGrace)):
			return m.Installed().String() + " failed during the soak"
		}
		return ""
	}
	query := r.failingQuery(m)
	// A member that is on its way to another release may mend it, unless it has been held up for too long.
	atRest := m.State == assess.Compliant || m.State == assess.Blocked || timedOut
	if query == "" || !atRest || !r.Lasted(trial+"/query", queryGrace) {
		return ""
	}
	// Until the timeout, a query that has never passed may still be counting errors from before the upgrade.
	if soaked || timedOut || wave.Pace.Timeout == "" {
		return "with " + m.Installed().String() + ", " + query + " fails"
	}
	return ""
}

// timedOut reports whether a release has had its time to become healthy. In a wave without a timeout, that is stallAfter.
func (r *run) timedOut(wave schedule.WaveState, clock string) bool {
	if wave.Pace.Timeout == "" {
		return r.Lasted(clock, r.StallAfter())
	}
	// The wave's own clock stops if an earlier wave falls out of compliance.
	if r.Lasted(clock, wave.Pace.Timeout.Or(0)) {
		return true
	}
	return r.Lasted(clock, startUpTime) && wave.Overdue
}

// failingQuery names a gate of a member's wave whose query has an answer and fails.
func (r *run) failingQuery(m *assess.Member) string {
	for _, w := range r.assessment.Waves() {
		if i := slices.IndexFunc(w.Objects, assess.Object.FailsItsWave); w.Wave == m.Wave && i >= 0 {
			return w.Objects[i].Name
		}
	}
	return ""
}

// endTrials forgets the way back of the members whose wave has finished. A failure after that is no longer the upgrade's.
// That cannot be undone, so it has the live check that a later wave's approval would have.
func (r *run) endTrials(seen v1alpha1.Seen) {
	var finished []unit.Wave
	end := func(way *v1alpha1.WayBack, wave unit.Wave) {
		if way.Fallback != "" && r.schedule.Finished(wave) {
			way.Fallback, finished = "", append(finished, wave)
		}
	}
	seen.Operators, seen.Extensions = slices.Clone(seen.Operators), slices.Clone(seen.Extensions)
	for i, o := range seen.Operators {
		end(&seen.Operators[i].WayBack, unit.WaveOf(o.Wave))
	}
	for i, e := range seen.Extensions {
		end(&seen.Extensions[i].WayBack, unit.WaveOf(e.Wave))
	}
	if len(finished) == 0 {
		return
	}
	last := slices.Max(finished)
	r.Do(decision.Action{
		Reason: "TrialEnded", Message: "record that " + last.String() + " has finished, and is not rolled back any more", Lane: "status/" + r.Rollout.Name,
		Writes: []olm.Write{decision.WriteSeen(r.Rollout, seen)}, Preconditions: r.turnPreconditions(last + 1), Cleanup: true, NoEvent: true, Bookkeeping: true,
	})
}
