package upgrades

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/spec"
)

const latest = "latest"

// AddTo clears each step in a wave of its own, which waits for the step before.
func (p *Platform) AddTo(d *Draft, reader *olm.Reader) {
	entered := map[v1alpha1.PackageRef]bool{}
	for _, step := range p.Steps {
		for _, b := range step.Blockers {
			if b.Entry != nil {
				entered[b.Entry.PackageRef] = true
			}
		}
	}
	isMember := func(ref v1alpha1.PackageRef) bool { return entered[ref] || d.hasMember(ref) }
	first, last := p.Steps[0], p.Steps[len(p.Steps)-1]
	for _, step := range p.Steps {
		wave, firstNote := d.takeWave(d.limitOn(reader, step, last.To)), len(d.Notes)
		entries := d.entries()
		var routes []Route
		for _, b := range step.Blockers {
			routes = append(routes, b.Route)
		}
		for _, entry := range entriesFor(routes, isMember) {
			entry.Wave = &wave
			if step != first {
				entry.When = step.condition(first, last)
			}
			d.addOperator(entry)
		}
		for _, b := range step.Blockers {
			if e := b.ExtensionEntry; e != nil && step == first {
				d.addExtension(v1alpha1.Extension{Name: e.Name, Wave: &wave, Version: e.Version})
			}
		}
		d.Notes = slices.Insert(d.Notes, firstNote, step.heading(wave, d.entries() > entries))
		for _, line := range step.leftToPeople() {
			d.note("  " + line)
		}
	}
}

// heading says when to take the step. It names the step's wave only if that has an entry.
func (s *Step) heading(wave int32, hasEntries bool) string {
	upgrade := fmt.Sprintf("Upgrade OpenShift to %s once the condition %s is true.", s.To, v1alpha1.ConditionReadyForNextMinor)
	if hasEntries {
		return fmt.Sprintf("Wave %d runs on OpenShift %s. %s", wave, s.From, upgrade)
	}
	return fmt.Sprintf("No wave is added for OpenShift %s. %s", s.From, upgrade)
}

// leftToPeople says what a rollout cannot do for the step, or can only guess.
func (s *Step) leftToPeople() (lines []string) {
	for _, b := range s.Blockers {
		switch {
		case b.ExtensionEntry != nil && s.previous != nil:
			version := b.Hops[len(b.Hops)-1].To
			lines = append(lines, fmt.Sprintf("On OpenShift %s, give %s the version %s. An extension's entry cannot wait for that.", s.From, b.Name(), version))
		case b.AwaitsCatalog && b.With != "":
			lines = append(lines, fmt.Sprintf("%s moves with %s, which goes to the latest in its channel, as a guess: %s.", b.Name(), b.With, b.Obstacle))
		case b.AwaitsCatalog:
			lines = append(lines, fmt.Sprintf("%s goes to the latest in its channel, as a guess: %s.", b.Name(), b.Obstacle))
		case b.Least == "":
			lines = append(lines, fmt.Sprintf("%s will still block that: %s.", b.Name(), b.Obstacle))
		}
	}
	for _, d := range s.Dropped {
		lines = append(lines, d.String())
	}
	return append(lines, s.uncheckedLines()...)
}

// entriesFor returns one wave's entries. A dependency that is a member in any wave stays put without an entry, so it gets one wherever it moves.
func entriesFor(routes []Route, isMember func(v1alpha1.PackageRef) bool) (entries []v1alpha1.Operator) {
	set := func(entry v1alpha1.Operator) {
		// An operator that moves twice has one entry for the whole way.
		if i := slices.IndexFunc(entries, func(o v1alpha1.Operator) bool { return o.PackageRef == entry.PackageRef }); i >= 0 {
			entries[i] = spec.Entry([]v1alpha1.Operator{entries[i], entry}, 1)
			return
		}
		entries = append(entries, entry)
	}
	for _, route := range routes {
		if route.Entry != nil {
			set(*route.Entry)
		}
		for _, hop := range route.Hops {
			if hop.For == "" || !isMember(hop.PackageRef) {
				continue
			}
			entry := v1alpha1.Operator{PackageRef: hop.PackageRef, Version: hop.To}
			// A member's version has to be in one of its own channels, even if it is a follower or a child.
			if hop.Switches {
				entry.Channels = []v1alpha1.Channel{{Name: hop.Channel}}
			}
			set(entry)
		}
	}
	return entries
}

// condition is true from the step's start on, for as far as the steps go.
func (s *Step) condition(first, last *Step) string {
	switch {
	case s.From.Major < last.To.Major:
		return fmt.Sprintf("cluster.version.major > %d || cluster.version.minor >= %d", s.From.Major, s.From.Minor)
	case s.From.Major > first.From.Major:
		return fmt.Sprintf("cluster.version.major >= %d && cluster.version.minor >= %d", s.From.Major, s.From.Minor)
	}
	return fmt.Sprint("cluster.version.minor >= ", s.From.Minor)
}

// AddTo takes each operator to the newest release in its own channel, in one wave.
func (s *Survey) AddTo(d *Draft, _ *olm.Reader) {
	wave := int32(1)
	if len(d.waves) > 0 {
		wave = d.takeWave(noLimit)
	}
	var routes []Route
	entered := map[v1alpha1.PackageRef]bool{}
	for _, o := range s.Operators {
		switch {
		case o.Unknown != "":
			d.note(fmt.Sprintf("%s is left out, since %s.", o.Name(), o.Unknown))
		case len(o.Options) == 0 || o.Options[0].Channel != o.Channel:
		case o.Options[0].Entry != nil:
			routes, entered[o.PackageRef] = append(routes, o.Options[0].Route), true
		case o.Options[0].ExtensionEntry != nil:
			d.addExtension(v1alpha1.Extension{Name: o.Extension, Wave: &wave, Version: o.Options[0].ExtensionEntry.Version})
		case o.Options[0].Obstacle != "":
			d.note(fmt.Sprintf("%s is left out: %s.", o.Name(), o.Options[0].Obstacle))
		}
	}
	// A dependency's own entry goes at least as far as any parent takes it.
	for _, entry := range entriesFor(routes, func(ref v1alpha1.PackageRef) bool { return d.hasMember(ref) && !entered[ref] }) {
		entry.Wave = &wave
		d.addOperator(entry)
	}
}
