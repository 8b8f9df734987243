package report

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/schedule"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// maxObjectFindings bounds a wave's findings about its objects, which the report lists in full anyway.
const maxObjectFindings = 10

// wave is all that the stages say of one wave.
type wave struct {
	schedule.WaveState
	reporter *reporter
	members  []*member
	entries  []assess.OtherEntry
	objects  []assess.Object
	// failing are those of the objects that are not compliant.
	failing []assess.Object
	// unread says why it may have more members than are known.
	unread string
}

func newWave(r *reporter, assessed assess.WaveContents) *wave {
	w := &wave{WaveState: r.Schedule.Wave(assessed.Wave), reporter: r, entries: assessed.Entries, unread: assessed.Unread}
	for _, o := range assessed.Objects {
		o.Verdict = r.Outcome.Verdict(o)
		if o.Role == unit.EntryGate && w.GatesWaived && !o.Compliant {
			o.Compliant, o.Message = true, "closed again since the wave passed it: "+o.Message
		}
		w.objects = append(w.objects, o)
		if !o.Compliant {
			w.failing = append(w.failing, o)
		}
	}
	return w
}

func (w *wave) String() string { return w.Wave.String() }

func (w *wave) number() *int32 { return w.Wave.Number() }

// unmet says what besides a member or an object keeps the wave from being compliant, or nothing.
func (w *wave) unmet() string {
	if slices.ContainsFunc(w.members, func(m *member) bool { return m.SoakErr != nil }) {
		return "its soak is unknown"
	}
	return w.unread
}

// shortfall names the first thing in the wave that is not compliant, or nothing.
func (w *wave) shortfall() string {
	if i := slices.IndexFunc(w.members, func(m *member) bool { return m.State != assess.Compliant }); i >= 0 {
		return w.members[i].Package + " is not compliant"
	}
	if len(w.failing) > 0 {
		return w.failing[0].Name + " is not compliant"
	}
	return w.unmet()
}

// busy reports whether a member's work is due or has begun.
func (w *wave) busy() bool {
	return slices.ContainsFunc(w.members, (*member).canStall)
}

// idle reports whether all that is left in the wave is made to wait on purpose.
func (w *wave) idle() bool {
	onlyMembersAreLeft := w.unmet() == "" && len(w.failing) == 0
	return !w.busy() && (onlyMembersAreLeft || !w.Permit.Granted())
}

// awaitsWindow reports whether a pause, a window or a freeze keeps the wave from its work. With only gates left it has none.
func (w *wave) awaitsWindow() bool {
	switch w.reporter.Schedule.Pause().Verdict {
	case schedule.Granted:
		return false
	case schedule.Paused:
		return true
	default:
		return w.HasWork
	}
}

// reportWave reports at once the objects that take a person to mend, and the rest
// once the wave has waited for nothing else, and gained nothing, for stallAfter.
func reportWave(w *wave) {
	r := w.reporter
	if w.Overdue {
		r.Report(status.Finding{
			Reason: status.WaveOverdue, Severity: status.Warning, Object: w.String(), Wave: w.number(),
			Chain:  status.Chain(fmt.Sprintf("%s has taken longer than its timeout of %s", w, w.Pace.Timeout), w.shortfall()),
			Remedy: status.Refer(status.Owner, "see the other findings; the wave goes on and is never skipped"),
		})
	}
	// The wave's own gates and faults are no excuse: they are what is to be reported.
	due, blocks := w.First, " blocks "+w.String()
	if w == r.unplaced {
		due, blocks = true, " blocks every wave"
	}
	waiting := len(w.failing) > 0 && due && r.Enforcing() && !w.awaitsWindow() && !w.busy()
	stalled := waiting && r.Lasted(fmt.Sprintf("stall/%s/%d", w, len(w.failing)), r.StallAfter())
	reported := 0
	for _, o := range w.failing {
		inTheWay := w.Turn.Granted() || w == r.unplaced || o.Role == unit.EntryGate
		// Nothing that the wave's members do will put a finished policy right.
		drifted := o.Notable && r.Enforcing() && r.Lasted("drift/"+o.Name, r.StallAfter())
		needsSomeone := o.Definite || drifted || (stalled && inTheWay)
		if reported < maxObjectFindings && (needsSomeone || o.Notable) {
			reported++
			r.Report(status.Finding{
				Reason: o.Reason, Severity: status.ErrorIf(due && needsSomeone), Object: o.Name, Wave: w.number(), Chain: status.Chain(o.Name+blocks, o.Message), Remedy: o.Remedy,
			})
		}
	}
}

// entry returns the wave as it is published, without its members. The previous phase only tells a regression from a first attempt.
func (w *wave) entry(previous *status.Report, now time.Time) status.Wave {
	entry := status.Wave{Wave: *w.number(), Phase: w.Phase, Overdue: w.Overdue}
	var before status.Wave
	if i := slices.IndexFunc(previous.Waves, func(p status.Wave) bool { return p.Wave == entry.Wave }); i >= 0 {
		before = previous.Waves[i]
	}
	switch w.Phase {
	case v1alpha1.WaveSoaking:
		entry.Message = "soaking until " + status.Timestamp(w.SoakEnd)
	case v1alpha1.WavePending:
		entry.Message = w.reporter.waitingFor(w.Permit)
	case v1alpha1.WaveProgressing, v1alpha1.WaveRegressed:
		entry.Message = cmp.Or(w.unmet(), w.progress())
	case v1alpha1.WaveCompliant:
	}
	if w.Unhealthy && slices.Contains([]v1alpha1.WavePhase{v1alpha1.WaveCompliant, v1alpha1.WaveSoaking, v1alpha1.WaveRegressed}, before.Phase) {
		entry.Phase = v1alpha1.WaveRegressed
	}
	entry.Since = before.Since
	if entry.Phase != before.Phase {
		entry.Since = now
	}
	for _, o := range w.objects {
		o.Message = status.Clip(o.Message)
		entry.Objects = append(entry.Objects, o.Object)
	}
	return entry
}

func (w *wave) progress() string {
	done := len(w.objects) - len(w.failing)
	for _, e := range w.entries {
		if e.Finished {
			done++
		}
	}
	for _, m := range w.members {
		if m.State == assess.Compliant {
			done++
		}
	}
	return fmt.Sprintf("%d of %d compliant", done, len(w.entries)+len(w.members)+len(w.objects))
}
