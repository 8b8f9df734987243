// Package schedule is the second stage of a decision. From units, a pace and clocks it works out each
// wave's phase and whose turn it is. It knows nothing of OLM.
package schedule

import (
	"cmp"
	"slices"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/unit"
	"github.com/olmwave/olmwave/orchestrator/window"
)

// Pace is what a rollout says about timing.
type Pace struct {
	Waves   []v1alpha1.Wave
	Windows []v1alpha1.Window
	Paused  bool
	// Frozen stops what a shut window stops, as while the platform upgrades.
	Frozen    bool
	Enforcing bool
}

// PaceOf returns a rollout's pace.
func PaceOf(spec *v1alpha1.Spec, frozen bool) Pace {
	return Pace{Waves: spec.Waves, Windows: spec.Windows, Paused: spec.Paused, Frozen: frozen, Enforcing: spec.Mode == v1alpha1.Enforce}
}

// Clocks time things from one decision to the next. A clock runs for as long as each decision asks Since.
type Clocks interface {
	Since(key string) time.Time
	Running(key string) bool
	// Keep lets all clocks whose key has a prefix run on, and Stop ends them.
	Keep(prefix string)
	Stop(prefix string)
	// Reached also arranges for a decision at that time, if it is still to come.
	Reached(time.Time) bool
}

// WaveState is where one wave stands.
type WaveState struct {
	Wave  unit.Wave
	Phase v1alpha1.WavePhase
	// First is set if no earlier wave is in the way. Turn adds the wave's own gates, and Permit all else that stops it now.
	First        bool
	Turn, Permit Permit
	// Unhealthy is set if it is the wave's turn and a unit is unhealthy.
	Unhealthy bool
	// HasWork is set if there is something to upgrade or to apply.
	HasWork bool
	// SoakEnd is set while the wave soaks.
	SoakEnd time.Time
	Overdue bool
	// GatesWaived is set if the wave has been through its entry gates and has had nothing to do since.
	// PassedGates is what the next schedule is to be told.
	GatesWaived, PassedGates bool
	Pace                     v1alpha1.Wave

	active int
}

// Schedule says of every wave and unit whether it is due.
type Schedule struct {
	waves   []WaveState
	permits map[unitID]Permit
	// pause stops expedited units too, and shut does not.
	pause, shut Permit
}

type unitID struct {
	wave unit.Wave
	name string
}

// New schedules groups that are ordered by wave. Every wave is judged every time, so a regression stops all later ones.
func New(groups []unit.Group, pace Pace, clocks Clocks, now time.Time) Schedule {
	s := Schedule{permits: map[unitID]Permit{}, pause: granted, shut: windowPermit(pace, clocks, now)}
	if pace.Paused {
		s.pause = Permit{Verdict: Paused}
	}
	ahead := granted
	if last := len(groups) - 1; last >= 0 && groups[last].Wave == unit.Unplaced && !compliant(groups[last].Units) {
		ahead = Permit{Verdict: OrderUnknown}
		// While a source of manifests cannot be read, its waves lack units or are missing altogether, and that says nothing of them.
		clocks.Keep(soakClocks)
	}
	for _, g := range groups {
		w := WaveState{Wave: g.Wave}
		if g.Wave != unit.Unplaced {
			w = s.place(g, ahead, pace, clocks)
		}
		for _, u := range g.Units {
			s.permits[unitID{g.Wave, u.Name}] = s.permit(u, w, pace, clocks)
			if u.Active {
				w.active++
			}
		}
		switch {
		case w.Phase == v1alpha1.WaveSoaking:
			ahead = ahead.or(Permit{Verdict: AwaitsSoak, Wave: w.Wave, Until: w.SoakEnd})
		case w.Phase != v1alpha1.WaveCompliant:
			ahead = ahead.or(Permit{Verdict: AwaitsWave, Wave: w.Wave})
		}
		s.waves = append(s.waves, w)
	}
	return s
}

// Wave returns a wave that was among the groups.
func (s Schedule) Wave(wave unit.Wave) WaveState {
	i, _ := slices.BinarySearchFunc(s.waves, wave, func(w WaveState, wave unit.Wave) int { return cmp.Compare(w.Wave, wave) })
	return s.waves[i]
}

// Finished reports whether a wave is among the groups, is compliant and has soaked.
func (s Schedule) Finished(wave unit.Wave) bool {
	return slices.ContainsFunc(s.waves, func(w WaveState) bool { return w.Wave == wave && w.Phase == v1alpha1.WaveCompliant })
}

// Permit returns a unit's permit.
func (s Schedule) Permit(wave unit.Wave, name string) Permit { return s.permits[unitID{wave, name}] }

// Pause returns what stops all waves alike: a pause, a window or a freeze.
func (s Schedule) Pause() Permit { return s.pause.or(s.shut) }

// NextWindow returns when the next window opens, while all are shut and one will.
func (s Schedule) NextWindow() time.Time { return s.shut.Until }

func windowPermit(pace Pace, clocks Clocks, now time.Time) Permit {
	open, until := window.State(pace.Windows, now)
	if !until.IsZero() {
		clocks.Reached(until)
	}
	switch {
	case !open:
		return Permit{Verdict: AwaitsWindow, Until: until}
	case pace.Frozen:
		return Permit{Verdict: Frozen}
	}
	return granted
}

func (s Schedule) permit(u unit.Unit, w WaveState, pace Pace, clocks Clocks) Permit {
	permit := w.Permit
	if u.Expedite != nil && w.Wave != unit.Unplaced && !clocks.Reached(u.Expedite.Until.Time) {
		permit = s.pause
		permit.Expedite = u.Expedite
	}
	if u.Owner != "" {
		permit.Verdict, permit.Name = NotOwner, u.Owner
	}
	if permit.Granted() && u.Unconfigured && pace.Enforcing {
		permit.Verdict = ConfigureFirst
	}
	return permit
}
