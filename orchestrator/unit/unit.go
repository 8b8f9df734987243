// Package unit is what package assess tells package schedule, in words that know nothing of OLM.
package unit

import (
	"fmt"
	"math"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// Wave is a wave's number. Lower ones go first.
type Wave int64

// Unplaced is for what belongs in a wave that cannot be told. It never gets a turn, and holds all others.
const Unplaced Wave = math.MaxInt64

// WaveOf returns the wave of a number, which may be unknown.
func WaveOf(number *int32) Wave {
	if number == nil {
		return Unplaced
	}
	return Wave(*number)
}

// Number is the inverse of WaveOf.
func (w Wave) Number() *int32 {
	if w == Unplaced {
		return nil
	}
	return new(int32(w))
}

func (w Wave) String() string {
	if w == Unplaced {
		return "no wave"
	}
	return fmt.Sprint("wave ", int64(w))
}

// Health is how a unit stands.
type Health int

// The kinds of health. The zero value holds a wave.
const (
	Unknown Health = iota
	Unfinished
	Unhealthy
	Compliant
)

// Role is what a unit does to its wave while it is not compliant.
type Role int

// The roles.
const (
	// Work keeps the wave from finishing.
	Work Role = iota
	// EntryGate keeps it from starting, until it has been through its turn.
	EntryGate
	// Invalid keeps it from starting.
	Invalid
)

// Unit is anything that a wave waits for: an operator, a manifest or a gate.
type Unit struct {
	// Name tells a wave's units apart.
	Name   string
	Health Health
	Role   Role
	// HasWork is set if there is something to upgrade or to apply.
	HasWork bool
	// Active is set while the unit takes up one of its wave's slots.
	Active bool
	// Unconfigured is set if the unit's configuration has to be written before anything else.
	Unconfigured bool
	// Owner names the other rollout that has the say over the unit, if one does.
	Owner    string
	Expedite *v1alpha1.Expedite
}

// Group is the units of one wave.
type Group struct {
	Wave  Wave
	Units []Unit
	// Soak is the longest that a unit asks for.
	Soak time.Duration
	// Revision changes with whatever should start the soak again, even if nobody saw it happen.
	Revision string
	// HealthySince, if set, is the earliest that the soak can have begun. Unlike the revision, it may go back.
	HealthySince time.Time
	// Reading is set while a read is under way that may change a unit's health.
	Reading bool
	// PassedGates is what the last schedule said.
	PassedGates bool
}
