package assess

import (
	"slices"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// An operator may have entries in several waves. It is the member of one at a time: the first that is not finished.

// OtherEntry is an entry that is not the one in force for its operator.
type OtherEntry struct {
	Spec v1alpha1.Operator
	// Finished is set if it comes before that one. It is then compliant, whatever the later one does.
	Finished bool
	// InForce is the wave that the operator is in now.
	InForce unit.Wave
	// CSV is what the operator runs now, if anything.
	CSV *olm.CSV

	member placed
	// left is set once work on a later entry has begun.
	left bool
}

// listed makes the member for an operator's entries.
func (a *assessor) listed(entries []v1alpha1.Operator) *Member {
	m, last := &Member{Origin: v1alpha1.Listed, Entries: entries}, len(entries)-1
	m.entriesErr = spec.CheckEntries(entries)
	if m.entriesErr == nil {
		for m.left < last && a.hasLeft(entries, m.left) {
			m.left++
		}
		m.entry = max(m.left, a.finished[entries[0].PackageRef])
	}
	m.Spec = spec.Entry(entries, m.entry)
	return m
}

// hasLeft reports whether an operator has taken a step that only a later entry allows.
func (a *assessor) hasLeft(entries []v1alpha1.Operator, index int) bool {
	entry, last := spec.Entry(entries, index), spec.Entry(entries, len(entries)-1)
	ns := a.Reader.Namespace(entry.Namespace)
	o := Locate(ns, a.Reader, entry.Package)
	target, _ := olm.ParseTarget(entry.Version) // the entries have been checked
	passes := func(r *olm.Release) bool { return !target.Allows(r.Version) }
	// An entry that consents to go back from a version has not been left by reaching that, unless a later entry asks for it.
	if consent, err := olm.ParseTarget(entry.ReinstallFrom); err == nil && o.CSV != nil && consent.Includes(o.CSV.Version) && !asksFor(entries[index+1:], o.CSV.Version) {
		return false
	}

	highest, _ := semver.Parse(a.remembered(&Namespace{Namespace: ns}, entry.Package).Highest)
	running := ns.Plans.Running().Bundle(entry.Package)
	if passes(&olm.Release{Version: highest}) || (o.CSV != nil && passes(o.Installed())) || (running != nil && passes(&running.Release)) {
		return true
	}
	// One that had met the entry may be installed afresh at the next entry's release, as a remedy does.
	if o.Channel != nil && o.CSV == nil && target.Includes(highest) {
		start := o.Channel.Entry(o.Subscription.StartingCSV)
		return start != nil && passes(&start.Release)
	}
	if o.Subscription == nil || o.CSV == nil || !target.Includes(o.CSV.Version) {
		return false
	}
	// The caches may show a plan's end before its CSV.
	if o.Catalog != nil && ns.Moving(o.Subscription) {
		if arriving := o.Catalog.Entry(entry.Package, o.Subscription.CurrentCSV); arriving != nil && passes(&arriving.Release) {
			return true
		}
	}
	return entry.ChannelIndex(o.Subscription.Channel) < 0 && last.ChannelIndex(o.Subscription.Channel) >= 0 && (len(entry.Channels) > 0 || o.Channel.Beyond(target))
}

// asksFor reports whether one of some entries is met by a version.
func asksFor(entries []v1alpha1.Operator, version semver.Version) bool {
	return slices.ContainsFunc(entries, func(entry v1alpha1.Operator) bool {
		target, _ := olm.ParseTarget(entry.Version) // the entries have been checked
		return target.Includes(version)
	})
}

// finishEntries moves the members that have finished an entry on to their next, and reports whether any has.
func (a *assessor) finishEntries() (moved bool) {
	for _, n := range a.namespaces {
		for _, m := range n.Members {
			// The catalog of a later OpenShift may have dropped the channel that the entry was met in.
			done := m.State == Compliant || (m.Reached() && m.Cause == CurrentChannelUnusable)
			if done && m.entriesErr == nil && !m.lastEntry() {
				a.finished[m.Spec.PackageRef], moved = m.entry+1, true
			}
		}
	}
	return moved
}

// placeOtherEntries puts each member's other entries in their waves.
func (a *assessor) placeOtherEntries() {
	for _, n := range a.namespaces {
		for _, m := range n.Members {
			for i, entry := range m.Entries {
				if i != m.entry && m.entriesErr == nil {
					w := a.wave(unit.WaveOf(entry.Wave))
					w.Entries = append(w.Entries, OtherEntry{Spec: entry, Finished: i < m.entry, InForce: m.Wave, CSV: m.CSV, member: placed{m, n}, left: i < m.left})
				}
			}
		}
	}
}

func (e OtherEntry) unit() unit.Unit {
	if e.Finished {
		return unit.Unit{Name: e.member.Name(), Health: unit.Compliant}
	}
	return unit.Unit{Name: e.member.Name(), Health: unit.Unfinished, HasWork: true}
}

func (m *Member) lastEntry() bool { return m.entry >= len(m.Entries)-1 }

// expedite returns the exception that the rollout makes for the member's entry, or nil.
func (m *Member) expedite(expedites []v1alpha1.Expedite) *v1alpha1.Expedite {
	i := slices.IndexFunc(expedites, func(e v1alpha1.Expedite) bool {
		if m.Origin == v1alpha1.ChildOfMember && e.PackageRef == m.Parent {
			return true
		}
		return e.PackageRef == m.Spec.PackageRef && ((e.Wave == nil && m.entry == 0) || (e.Wave != nil && unit.WaveOf(e.Wave) == m.Wave))
	})
	if i < 0 {
		return nil
	}
	return &expedites[i]
}
