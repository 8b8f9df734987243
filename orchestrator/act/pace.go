package act

import (
	"slices"

	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// Operators and extensions take their turns and their wave's slots by the same rules.

// due reports whether a member may start something now.
func (r *run) due(m *assess.Member) bool { return r.Permit(m).Granted() }

// line puts those of a wave's members first that should start first, and says whether they can start one by one.
type line func([]*assess.Member) (next []*assess.Member, splittable bool)

// admit makes members wait that would start together in a wave with no slot for them. Without a line, all of a wave's start or none.
func (r *run) admit(starting []*assess.Member, firstInLine line) {
	byWave := map[unit.Wave][]*assess.Member{}
	for _, m := range starting {
		// An expedited member takes a slot, and waits for none.
		if !m.Active && r.Permit(m).Expedite == nil {
			byWave[m.Wave] = append(byWave[m.Wave], m)
		}
	}
	for wave, members := range byWave {
		next, splittable := members, firstInLine != nil
		admitted, rest := r.slots.Admit(wave, len(next), splittable)
		if admitted < len(next) && splittable {
			next, splittable = firstInLine(members)
			admitted, _ = r.slots.Admit(wave, len(next), splittable)
		}
		for _, m := range members {
			if !slices.Contains(next[:admitted], m) {
				r.permits[m.Name()] = rest
			}
		}
	}
}

// takeSlots counts the members that a step has just started.
func (r *run) takeSlots(started ...*assess.Member) {
	for _, m := range started {
		if !m.Active {
			r.slots.Take(m.Wave)
		}
	}
}

// expedited returns the stated reason, if none of some members could move now without its exception.
func (r *run) expedited(members ...*assess.Member) (reason string) {
	for _, m := range slices.Backward(members) {
		if r.due(m) && r.schedule.Wave(m.Wave).Permit.Granted() {
			return ""
		}
		if e := r.Permit(m).Expedite; e != nil {
			reason = e.Reason
		}
	}
	return reason
}
