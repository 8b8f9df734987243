package schedule

import (
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

func compliant(units []unit.Unit) bool {
	return !slices.ContainsFunc(units, func(u unit.Unit) bool { return u.Health != unit.Compliant })
}

func isEntryGate(u unit.Unit) bool { return u.Role == unit.EntryGate }

// place judges one wave, given what the earlier ones leave it.
func (s Schedule) place(g unit.Group, ahead Permit, pace Pace, clocks Clocks) WaveState {
	w := WaveState{Wave: g.Wave, First: ahead.Granted(), Turn: ahead}
	if i := slices.IndexFunc(pace.Waves, func(p v1alpha1.Wave) bool { return unit.Wave(p.Wave) == g.Wave }); i >= 0 {
		w.Pace = pace.Waves[i]
	}
	gated := slices.ContainsFunc(g.Units, isEntryGate)
	w.HasWork = slices.ContainsFunc(g.Units, func(u unit.Unit) bool { return u.HasWork })
	w.GatesWaived = gated && g.PassedGates && !w.HasWork
	if w.GatesWaived {
		g.Units = slices.DeleteFunc(slices.Clone(g.Units), isEntryGate)
	}
	for _, u := range g.Units {
		switch {
		case u.Health == unit.Compliant:
		case u.Role == unit.Invalid:
			w.Turn = w.Turn.or(Permit{Verdict: InvalidUnit, Name: u.Name})
		case u.Role == unit.EntryGate:
			w.Turn = w.Turn.or(Permit{Verdict: AwaitsGate, Name: u.Name})
		}
	}
	done := compliant(g.Units)
	w.Permit = w.Turn.or(s.Pause())
	w.PassedGates = w.GatesWaived || (g.PassedGates && g.Reading) || (gated && done && w.Turn.Granted())
	w.Unhealthy = w.Turn.Granted() && slices.ContainsFunc(g.Units, func(u unit.Unit) bool { return u.Health == unit.Unhealthy })
	w.SoakEnd = timeSoak(g, w.Pace.Soak.Or(g.Soak), clocks)
	w.Overdue = !done && pace.Enforcing && overdue(w, pace, clocks)

	switch {
	case !w.SoakEnd.IsZero():
		w.Phase = v1alpha1.WaveSoaking
	case done:
		w.Phase = v1alpha1.WaveCompliant
	case w.Permit.Granted() || w.Unhealthy:
		w.Phase = v1alpha1.WaveProgressing
	default:
		w.Phase = v1alpha1.WavePending
	}
	return w
}

// soakClocks begins the key of every soak's clock.
const soakClocks = "soak/"

// timeSoak returns when the wave's soak ends, while it lasts. Any unit that is known not to be compliant starts it again.
func timeSoak(g unit.Group, soak time.Duration, clocks Clocks) (end time.Time) {
	if soak == 0 {
		return end
	}
	waveClocks := fmt.Sprint(soakClocks, int64(g.Wave), "/")
	clock := waveClocks + g.Revision
	switch {
	case compliant(g.Units):
		if due := slices.MaxFunc([]time.Time{clocks.Since(clock), g.HealthySince}, time.Time.Compare).Add(soak); !clocks.Reached(due) {
			end = due
		}
	case !slices.ContainsFunc(g.Units, func(u unit.Unit) bool { return u.Health != unit.Compliant && u.Health != unit.Unknown }):
		// A read that fails says nothing of the units, and the revision notices what they did meanwhile.
		clocks.Keep(waveClocks)
	case !g.Reading:
		clocks.Stop(waveClocks)
	}
	return end
}

// overdue times a wave from when it may first act, for as long as it is its turn.
func overdue(w WaveState, pace Pace, clocks Clocks) bool {
	timeout, clock := w.Pace.Timeout.Or(0), fmt.Sprintf("due/%d", w.Wave)
	started := w.Permit.Granted() || (w.Turn.Granted() && !pace.Paused && clocks.Running(clock))
	return timeout > 0 && started && clocks.Reached(clocks.Since(clock).Add(timeout))
}
