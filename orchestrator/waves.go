package orchestrator

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// wave is everything that has one wave number.
type wave struct {
	// number is nil for what has no place in the order.
	number  *int32
	pace    v1alpha1.Wave
	members []*member
	// reader is for all that says whether the wave is compliant. Later waves confirm its reads before they act.
	reader *olm.Reader

	configuration
	// unmet says what besides a member or an object keeps the wave from being compliant, if anything.
	unmet string
	// notYet says what besides an earlier wave keeps the wave from starting, if anything.
	notYet string
	// soak is the longest that an annotation in the wave asks for.
	soak time.Duration

	// turn says which earlier wave or gate the wave waits for, and wait adds whatever else stops it now.
	turn, wait string
	// soaking is when the soak ends, while it lasts.
	soaking   time.Time
	compliant bool
	overdue   bool
	// active counts the members that are upgrading.
	active int
	// groundwork and places are evidence, worked out once for all of the wave's actions.
	groundwork, places []olm.ObservedObjects
}

// wave returns the wave of that number, and makes it if need be.
func (r *rollout) wave(number int32) *wave {
	i, found := slices.BinarySearchFunc(r.waves, number, func(w *wave, number int32) int { return cmp.Compare(*w.number, number) })
	if !found {
		w := &wave{number: &number, reader: r.Reader.Fork()}
		w.outcome = w.reader.Fork()
		if j := slices.IndexFunc(r.Rollout.Spec.Waves, func(pace v1alpha1.Wave) bool { return pace.Wave == number }); j >= 0 {
			w.pace = r.Rollout.Spec.Waves[j]
		}
		r.waves = slices.Insert(r.waves, i, w)
	}
	return r.waves[i]
}

// rank orders waves. What has no place never gets a turn, so it ranks last.
func (w *wave) rank() int64 {
	if w.number == nil {
		return math.MaxInt64
	}
	return int64(*w.number)
}

func (w *wave) String() string {
	if w.number == nil {
		return "no wave"
	}
	return fmt.Sprint("wave ", *w.number)
}

// shortfall names the first thing in the wave that is not compliant, or nothing.
func (w *wave) shortfall() string {
	if i := slices.IndexFunc(w.members, func(m *member) bool { return m.signal != met }); i >= 0 {
		return w.members[i].pkg + " is not compliant"
	}
	if v := w.failing(); v != nil {
		return v.Name + " is not compliant"
	}
	return w.unmet
}

// order decides whose turn it is. Every wave is judged every time, so a regression stops all later ones.
func (r *rollout) order() {
	r.gate = r.newGate()
	var ahead string
	// Something whose wave is unknown may belong before any other.
	if why := r.unplaced.shortfall(); why != "" {
		ahead = "waiting until the order is known: " + why
	}
	r.unplaced.wait = "its wave is unknown"
	r.admit(r.unplaced)
	for _, w := range r.waves {
		w.compliant = w.shortfall() == ""
		w.turn = cmp.Or(ahead, w.notYet)
		w.wait = cmp.Or(w.turn, r.gate.paused, r.gate.shut)
		r.admit(w)
		r.timeSoak(w)
		r.timeWave(w)
		switch {
		case ahead != "":
		case !w.compliant:
			ahead = "waiting for " + w.String()
		case !w.soaking.IsZero():
			ahead = fmt.Sprintf("waiting for %s to soak until %s", w, timestamp(w.soaking))
		}
	}
}

// timeSoak runs the wave's soak. Any non-compliance starts it again, and so
// does a CSV that has changed its phase, which may have been while nobody was looking.
func (r *rollout) timeSoak(w *wave) {
	var installed []string
	note := func(csv *olm.CSV) {
		if csv != nil {
			installed = append(installed, csv.Name, timestamp(csv.PhaseSince))
		}
	}
	for _, m := range w.members {
		r.readSoak(m)
		note(m.csv)
		for _, d := range m.dependencies {
			note(d.csv)
		}
	}
	soak, clock := w.pace.Soak.Or(w.soak), fmt.Sprintf("soak/%d/%s", *w.number, decision.Fingerprint(installed))
	switch {
	case soak == 0:
	case w.compliant:
		if end := r.Since(clock).Add(soak); !r.Reached(end) {
			w.soaking = end
		}
	case w.onlyUnknown():
		// A read that fails says nothing of the operators, and the clock's name notices what they did meanwhile.
		if r.Running(clock) {
			r.Since(clock)
		}
	case !w.reader.Pending():
		r.Stop(clock)
	}
}

// onlyUnknown reports whether all that keeps a wave from being compliant is that members cannot be judged.
func (w *wave) onlyUnknown() bool {
	return w.failing() == nil && w.unmet == "" && !slices.ContainsFunc(w.members, func(m *member) bool { return m.signal != met && m.signal != unknown })
}

func (r *rollout) readSoak(m *member) {
	if m.sub == nil {
		return
	}
	text, annotated := m.sub.Annotations[v1alpha1.SoakAnnotation]
	if !annotated || m.wave.pace.Soak != "" {
		return
	}
	soak, err := v1alpha1.ParseSoak(text)
	if err != nil {
		m.wave.compliant, m.wave.unmet = false, "its soak is unknown"
		r.Report(status.Finding{
			Reason: WaveInvalid, Severity: status.Error, Namespace: m.site.Name, Package: m.pkg, Wave: m.wave.number,
			Chain: status.Chain("the soak of "+m.wave.String()+" is unknown", err.Error()), Remedy: "correct the annotation on Subscription " + m.sub.Name,
		})
	}
	m.wave.soak = max(m.wave.soak, soak)
}

// timeWave marks a wave overdue. Its clock starts when it may first act, and runs while it is its turn.
func (r *rollout) timeWave(w *wave) {
	timeout, clock := w.pace.Timeout.Or(0), fmt.Sprint("due/", *w.number)
	started := w.wait == "" || w.turn == "" && r.gate.paused == "" && r.Running(clock)
	if timeout == 0 || w.compliant || !started || !r.Enforcing() {
		return
	}
	if w.overdue = r.Lasted(clock, timeout); w.overdue {
		r.Report(status.Finding{
			Reason: WaveOverdue, Severity: status.Warning, Object: w.String(), Wave: w.number,
			Chain:  status.Chain(fmt.Sprintf("%s has taken longer than its timeout of %s", w, w.pace.Timeout), w.shortfall()),
			Remedy: "see the other findings; the wave goes on and is never skipped",
		})
	}
}

func timestamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }
