package schedule

import (
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// Slots counts the units that are started within one decision, against each wave's maxConcurrent.
// They are given out on request, so that a unit that cannot start keeps no other from it.
type Slots struct {
	schedule Schedule
	taken    map[unit.Wave]int
}

// Slots starts a count.
func (s Schedule) Slots() Slots { return Slots{s, map[unit.Wave]int{}} }

// Admit says how many of a wave's units that would start together may, and gives the permit of the rest.
// Units that cannot be split up start when they have the wave to themselves.
func (s Slots) Admit(wave unit.Wave, units int, splittable bool) (admitted int, rest Permit) {
	w := s.schedule.Wave(wave)
	limit, active := int(w.Pace.MaxConcurrent), w.active+s.taken[wave]
	rest = Permit{Verdict: AwaitsSlot, Wave: wave, Slots: limit}
	switch free := max(0, limit-active); {
	case limit == 0 || units <= free || (!splittable && active == 0):
		return units, rest
	case splittable:
		return free, rest
	}
	return 0, rest
}

// Overfull reports whether a wave has more active units than slots, some of them others than the given number.
func (s Slots) Overfull(wave unit.Wave, own int) bool {
	w := s.schedule.Wave(wave)
	return w.Pace.MaxConcurrent > 0 && w.active > max(own, int(w.Pace.MaxConcurrent))
}

// Take counts a unit that was started.
func (s Slots) Take(wave unit.Wave) { s.taken[wave]++ }
