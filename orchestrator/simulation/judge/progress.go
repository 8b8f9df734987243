package judge

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// The places in the order that are no waves.
const (
	// beforeAll is that of a member without a wave, which may belong before any other.
	beforeAll = math.MinInt
	// afterAll is that of a dormancy rule, which no wave waits for.
	afterAll = math.MaxInt
)

// unit is one thing that a rollout waits for: a member, an extension, a manifest, a gate or a dormancy rule.
type unit struct {
	wave int
	// shortfall says why it is not done. Without one it may still have obstacles, for which the daemon may hold its wave.
	shortfall string
	// obstacles are those that block this very unit.
	obstacles []obstacle
}

// units returns all that a rollout waits for, in the order of their waves.
func (r obstacles) units() (units []unit) {
	for _, m := range r.members {
		// Its wave may be in the manifests that are missing.
		if len(r.unread) > 0 && m.Wave == nil {
			continue
		}
		u := unit{wave: beforeAll, shortfall: r.shortfall(m), obstacles: r.ofMember(m)}
		if m.Wave != nil {
			u.wave = *m.Wave
		}
		units = append(units, u)
		// The daemon may never have seen the wave that it had.
		if m.remembered && !m.vanished {
			units = append(units, unit{wave: beforeAll, obstacles: blame(m.Operator, waveMissing, subscriptionMissing)})
		}
	}
	for _, e := range r.ofExtensions().extensions() {
		units = append(units, unit{e.Wave, r.ofExtensions().extensionShortfall(e), r.ofExtension(e)})
	}
	for _, source := range r.unread {
		units = append(units, unit{beforeAll, source.Name + " is missing", []obstacle{{object: source.Name, reasons: []reason{manifestInvalid}}}})
	}
	for _, file := range r.manifests {
		if !r.ofManifests().isApplied(file) {
			units = append(units, unit{file.wave, file.key.String() + " is not as its manifest says", r.ofManifest(file)})
		}
	}
	for _, g := range r.Spec.Gates {
		u := unit{wave: g.Wave, obstacles: r.ofGate(g)}
		if r.holdsLaterWaves(g) {
			u.shortfall = "the gate " + g.Name + " is closed"
		}
		units = append(units, u)
	}
	for _, rule := range r.Spec.Dormant {
		units = append(units, unit{wave: afterAll, obstacles: r.ofDormant(rule)})
	}
	units = append(units, r.mayBeRemembered()...)
	slices.SortStableFunc(units, func(a, b unit) int { return cmp.Compare(a.wave, b.wave) })
	return units
}

// isClear reports whether nothing stands in the way of a rollout, which therefore has to finish.
func (r obstacles) isClear() bool {
	return !r.Spec.Paused && !slices.ContainsFunc(r.units(), func(u unit) bool { return len(u.obstacles) > 0 })
}

// stall judges a rollout that has stopped short of its end. In the wave where it has stopped, each unit that is not
// done needs an obstacle of its own that the report names. Only the waves after that one are excused.
func (r obstacles) stall(report Report) []Violation {
	if i := slices.IndexFunc(report.Findings, func(f Finding) bool { return reason(f.Reason) == unknown }); i >= 0 {
		return []Violation{{SilentWait, fmt.Sprintf("%s does not know what is wrong with %s", r.Name, report.Findings[i].Operator)}}
	}
	units, last := r.units(), afterAll
	isExplained := func(u unit) bool { return slices.ContainsFunc(u.obstacles, report.names) }
	if report.CurrentWave != nil {
		last = *report.CurrentWave
	}
	for _, u := range units {
		// Each round of a fight takes its wave out of compliance again, though it may be compliant just now.
		fought := slices.ContainsFunc(u.obstacles, func(o obstacle) bool { return slices.Contains(o.reasons, fieldConflict) && report.names(o) })
		if u.shortfall != "" || fought || (u.wave == beforeAll && isExplained(u)) {
			last = min(last, u.wave)
		}
	}
	units = slices.DeleteFunc(units, func(u unit) bool { return u.wave > last })

	var found []Violation
	for _, u := range units {
		if u.shortfall != "" && !isExplained(u) {
			found = append(found, r.unexplained(u.shortfall, u.obstacles, report))
		}
	}
	if len(found) == 0 && !slices.ContainsFunc(units, isExplained) {
		var all []obstacle
		for _, u := range units {
			all = append(all, u.obstacles...)
		}
		found = append(found, r.unexplained("it is not complete", all, report))
	}
	return found
}

func (r obstacles) unexplained(shortfall string, obstacles []obstacle, report Report) Violation {
	said := fmt.Sprintf("%s is %s, with %v: %s", r.Name, report.Phase, report.Findings, report.Message)
	if len(obstacles) == 0 {
		return Violation{Unfinished, shortfall + ", with nothing in the way, and " + said}
	}
	texts := make([]string, len(obstacles))
	for i, o := range obstacles {
		texts[i] = o.String()
	}
	return Violation{SilentWait, fmt.Sprintf("%s, which is due to %s, but %s", shortfall, strings.Join(slices.Compact(slices.Sorted(slices.Values(texts))), " or "), said)}
}
