package schedule

import (
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// Verdict says whether something may start now, or what it waits for.
type Verdict int

// The verdicts. The zero value allows nothing.
const (
	// WaveUnknown is for a unit that has no usable wave, and OrderUnknown for all that it might come before.
	WaveUnknown Verdict = iota
	OrderUnknown
	AwaitsWave
	AwaitsSoak
	AwaitsGate
	InvalidUnit
	Paused
	AwaitsWindow
	Frozen
	NotOwner
	AwaitsSlot
	// ConfigureFirst allows only the unit's configuration to be written.
	ConfigureFirst
	Granted
)

// Permit is the one answer to "is this due?".
type Permit struct {
	Verdict Verdict
	// Wave is the one that is waited for, or that has no free slot.
	Wave unit.Wave
	// Name is the unit that is in the way, or the rollout that is the owner.
	Name string
	// Until is when a soak ends or a window opens, if that is known.
	Until time.Time
	// Slots is how many the wave has.
	Slots int
	// Expedite is the exception that is in force for the unit, if any is.
	Expedite *v1alpha1.Expedite
}

// Granted reports whether any step may be started.
func (p Permit) Granted() bool { return p.Verdict == Granted }

// MayConfigure reports whether the unit's configuration may be written.
func (p Permit) MayConfigure() bool { return p.Verdict == Granted || p.Verdict == ConfigureFirst }

// or returns the first of two permits that is not granted.
func (p Permit) or(next Permit) Permit {
	if p.Granted() {
		return next
	}
	return p
}

var granted = Permit{Verdict: Granted}
