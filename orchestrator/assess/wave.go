package assess

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// WaveContents is what a wave holds besides members.
type WaveContents struct {
	Wave unit.Wave
	// Objects are its manifests, gates and environments.
	Objects []Object
	// Entries are those whose operators are members of another wave just now.
	Entries []OtherEntry
	// Unread says why it may have more members than are known, if it may.
	Unread string

	members []placed
	soak    time.Duration
	group   unit.Group
	// reader is for all that says whether the wave is compliant. Later waves confirm its reads before they act.
	reader *olm.Reader
	// outcome reads what the wave is to bring about. The wave does not confirm that itself, since its own writes keep changing it.
	outcome *olm.Reader
}

// Object is something in a wave that is not an operator.
type Object struct {
	manifests.Verdict
	Role unit.Role
	// Comparison is set for a manifest of a valid file.
	Comparison *manifests.State
	// Policy is set for a ConfigurationPolicy that ACM's controller runs.
	Policy *manifests.PolicyState
}

func (o Object) hasWork() bool {
	if o.Policy != nil {
		return !o.Policy.InformOnly && !o.Policy.Done && !o.Compliant
	}
	return o.Comparison != nil && o.Comparison.Outdated
}

// placed is a member with its namespace. An extension has none, since OLM v1 takes each by itself.
type placed struct {
	*Member
	ns *Namespace
}

// wave returns the wave of that number, and makes it if need be.
func (a *assessor) wave(number unit.Wave) *WaveContents {
	i, found := slices.BinarySearchFunc(a.waves, number, func(w *WaveContents, number unit.Wave) int { return cmp.Compare(w.Wave, number) })
	if !found {
		reader := a.Reader.Fork()
		a.waves = slices.Insert(a.waves, i, &WaveContents{Wave: number, reader: reader, outcome: reader.Fork()})
	}
	return a.waves[i]
}

func (a *assessor) group(w *WaveContents) unit.Group {
	for _, e := range w.Entries {
		a.readSoak(e.member.Member, w)
	}
	g := unit.Group{Wave: w.Wave, Soak: w.soak, Reading: w.reader.Pending()}
	if number := w.Wave.Number(); number != nil {
		// Memory of the first released format has a clock for it.
		g.PassedGates = slices.Contains(a.before.PassedGates, *number) || a.Running(fmt.Sprint("entered/", *number))
	}
	var installed []string
	healthySince := func(t time.Time) {
		if t.After(g.HealthySince) {
			g.HealthySince = t
		}
	}
	for _, m := range w.members {
		g.Units = append(g.Units, m.unit(a.Rollout.Spec.Expedite))
		installed = append(installed, m.revision()...)
		if m.Extension != nil {
			healthySince(m.Extension.availableSince)
		}
	}
	g.Revision = decision.Fingerprint(installed)
	for _, e := range w.Entries {
		g.Units = append(g.Units, e.unit())
		if e.Finished && !e.left && e.CSV != nil {
			healthySince(e.CSV.PhaseSince)
		}
	}
	for _, o := range w.Objects {
		u := unit.Unit{Name: o.Name, Role: o.Role, Health: unit.Unfinished, HasWork: o.hasWork()}
		switch {
		case o.Compliant:
			u.Health = unit.Compliant
		case o.Unknown || o.Reading:
			u.Health = unit.Unknown
		}
		g.Units = append(g.Units, u)
	}
	if w.Unread != "" || slices.ContainsFunc(w.members, func(m placed) bool { return m.SoakErr != nil }) {
		g.Units = append(g.Units, unit.Unit{Name: "the wave itself", Health: unit.Unfinished})
	}
	return g
}

// workDoneSince returns since when all that a wave holds so far has been compliant, entry gates apart, or zero if it is not.
func (a *assessor) workDoneSince(w *WaveContents) time.Time {
	g, clocks := a.group(w), fmt.Sprint("done/", int64(w.Wave), "/")
	left := slices.DeleteFunc(g.Units, func(u unit.Unit) bool { return u.Role == unit.EntryGate || u.Health == unit.Compliant })
	if len(left) == 0 {
		return a.Since(clocks + g.Revision)
	}
	// A read that is under way, as after a restart, says nothing of the units. The revision notices what they did meanwhile.
	if !g.Reading && !a.Incomplete() {
		a.Stop(clocks)
	}
	return time.Time{}
}

func (m placed) unit(expedites []v1alpha1.Expedite) unit.Unit {
	u := unit.Unit{
		Name: m.Name(), Health: m.State.health(), Active: m.Active, Owner: m.Owner,
		Unconfigured: m.Env.Pending() || m.ManifestDiffers, Expedite: m.expedite(expedites),
	}
	u.HasWork = u.Health == unit.Unfinished || m.State == Missing || m.Next != nil || m.Env.Outdated
	return u
}

// revision changes with whatever should start the member's soak again.
func (m placed) revision() (parts []string) {
	if m.Extension != nil {
		return []string{m.Extension.revision()}
	}
	for _, pkg := range append([]string{m.Package}, m.Dependencies...) {
		if csv := m.ns.Operator(pkg).CSV; csv != nil {
			parts = append(parts, csv.Name, status.Timestamp(csv.PhaseSince))
		}
	}
	return parts
}

func (a *assessor) readSoak(m *Member, w *WaveContents) {
	if m.request != nil {
		m.SoakErr = cmp.Or(a.annotatedSoak(m.request.annotations, w), m.SoakErr)
	}
}

// annotatedSoak adds a member's soak annotation to its wave, unless the rollout sets that wave's soak.
func (a *assessor) annotatedSoak(annotations map[string]string, w *WaveContents) error {
	text, annotated := annotations[v1alpha1.SoakAnnotation]
	if !annotated || w == a.unplaced || slices.ContainsFunc(a.Rollout.Spec.Waves, func(p v1alpha1.Wave) bool { return unit.Wave(p.Wave) == w.Wave && p.Soak != "" }) {
		return nil
	}
	soak, err := v1alpha1.ParseSoak(text)
	w.soak = max(w.soak, soak)
	return err
}
