package orchestrator

import (
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/window"
)

// gate is what stops all waves alike. Each text says why, or is empty.
type gate struct {
	// paused stops expedited members too. shut, for a window or the platform, does not.
	paused, shut string
	nextWindow   *time.Time
}

func (r *rollout) newGate() gate {
	var g gate
	if r.Rollout.Spec.Paused {
		g.paused = "the rollout is paused"
	}
	open, until := window.State(r.Rollout.Spec.Windows, r.Now)
	if !until.IsZero() {
		r.Reached(until)
	}
	switch upgrading := facts.PlatformUpgrading(r.Reader); {
	case open:
		g.shut = upgrading
	case until.IsZero():
		g.shut = "no window will open"
	default:
		g.shut, g.nextWindow = "waiting for the window at "+timestamp(until), &until
	}
	return g
}

// admit tells a wave's members whether they may go, and counts those that are under way.
func (r *rollout) admit(w *wave) {
	for _, m := range w.members {
		m.wait = w.wait
		for _, e := range r.Rollout.Spec.Expedite {
			if e.PackageRef == m.spec.PackageRef && w != r.unplaced && !r.Reached(e.Until.Time) {
				m.wait, m.expedited = r.gate.paused, e.Reason
			}
		}
		if m.site.foreign {
			m.wait = "the rollout " + r.input.Owners[m.site.Name] + " owns its namespace"
		}
		if w.pace.MaxConcurrent > 0 && r.underWay(m) {
			w.active++
		}
	}
}

// checkExpedites reports an exception that would be relied on in vain.
func (r *rollout) checkExpedites() {
	for _, e := range r.Rollout.Spec.Expedite {
		if s := r.site(e.Namespace); e.Until.After(r.Now) && (s == nil || s.byPackage[e.Package] == nil) && !r.Reader.Pending() {
			r.Report(status.Finding{
				Reason: RolloutInvalid, Severity: status.Error, Namespace: e.Namespace, Package: e.Package, Object: "spec.expedite",
				Chain: e.Package + " is expedited, but is no member", Remedy: r.edit("name a member; a dependency goes with its parent"),
			})
		}
	}
}

// underWay reports whether a member takes up one of its wave's places.
func (r *rollout) underWay(m *member) bool {
	s := m.site
	if m.signal == installing || m.signal == unready {
		return true
	}
	if slices.ContainsFunc(s.Holds, func(hold *olm.CSV) bool { return slices.Contains(s.owners(hold.Hold().Moves), m) }) {
		return true
	}
	started := slices.ContainsFunc(r.Unseen(), func(a decision.Action) bool {
		return a.Namespace == s.Name && (a.Reason == decision.Approved || a.Reason == holdPlaced)
	})
	return m.signal == settling && s.Upgrading() || started && m.inPlan()
}

// inPlan reports whether the pending plan would move the member or one of its dependencies, for its sake.
func (m *member) inPlan() bool {
	return m.next != nil && m.site.offered(m.pkg) != nil ||
		slices.ContainsFunc(m.dependencies, func(d *dependency) bool { return d.parents[0] == m && m.site.offered(d.pkg) != nil })
}

// limitConcurrency makes members wait that the pending plan would start in a wave with no place for them.
func (r *rollout) limitConcurrency(s *site) {
	starting := map[*wave][]*member{}
	for _, m := range s.members {
		if m.wave.pace.MaxConcurrent > 0 && m.mayGo() && m.expedited == "" && m.inPlan() && !r.underWay(m) {
			starting[m.wave] = append(starting[m.wave], m)
		}
	}
	for w, members := range starting {
		places := max(0, int(w.pace.MaxConcurrent)-w.active)
		if len(members) > places && r.Rollout.Spec.Steering != v1alpha1.WhenNeeded {
			// The plan cannot be split, so it runs when it has the wave to itself.
			if places = 0; w.active == 0 {
				continue
			}
		}
		for _, m := range members[min(places, len(members)):] {
			m.wait = fmt.Sprintf("waiting for one of the %d places in %s", w.pace.MaxConcurrent, w)
		}
	}
}

// occupy counts the members that a step in a site has just started.
func (r *rollout) occupy(s *site) {
	for _, m := range s.members {
		if m.wave.pace.MaxConcurrent > 0 && m.mayGo() && m.inPlan() && !r.underWay(m) {
			m.wave.active++
		}
	}
}
