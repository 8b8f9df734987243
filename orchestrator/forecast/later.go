package forecast

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// LaterEntry is a later wave's manifest for a member, as the entry that it amounts to.
type LaterEntry struct {
	Wave     int32  `json:"wave"`
	Operator string `json:"operator"`
	// Version is empty if the manifest does not change it, as when the rollout lists the operator.
	Version string `json:"version,omitempty"`
	Channel string `json:"channel,omitempty"`
	// Source is its Policy, or else its file.
	Source string `json:"source"`
}

func (e LaterEntry) String() string {
	text := fmt.Sprintf("wave %d: %s", e.Wave, e.Operator)
	if e.Version != "" {
		text += " to " + e.Version
	}
	if e.Channel != "" {
		text += " in channel " + e.Channel
	}
	return text + ", by " + e.Source
}

func newLaterEntry(operator string, o *manifests.Object) LaterEntry {
	entry := LaterEntry{Wave: o.Wave, Operator: operator, Source: o.File.Name}
	if o.Policy != nil {
		entry.Source = o.Policy.Root.String()
	}
	return entry
}

func laterEntries(a *assess.Assessment) (entries []LaterEntry) {
	for _, n := range a.Namespaces() {
		for _, m := range n.Members {
			for _, o := range laterManifests(m, a.Sources()) {
				entry := newLaterEntry(m.Name(), o)
				entry.Channel = o.Spec("channel")
				if m.Origin != v1alpha1.Listed && !o.Stays() {
					entry.Version, _ = o.Target(nil) // the daemon reports a version that cannot be told
				}
				entries = append(entries, entry)
			}
		}
	}
	for _, m := range a.Extensions() {
		for _, o := range laterVersions(m, a.Sources()) {
			entry := newLaterEntry(m.Name(), o)
			entry.Version = o.Extension().Version
			entries = append(entries, entry)
		}
	}
	slices.SortStableFunc(entries, func(a, b LaterEntry) int { return cmp.Compare(a.Wave, b.Wave) })
	return entries
}

// laterManifests returns those of a member's Subscription that come after the one in force.
func laterManifests(m *assess.Member, sources *manifests.Sources) []*manifests.Object {
	if m.Manifest == nil || m.Wave == unit.Unplaced {
		return nil
	}
	return sources.Later(m.Manifest)
}

// laterVersions returns the manifests of later waves that give an extension another version.
func laterVersions(m *assess.Member, sources *manifests.Sources) (later []*manifests.Object) {
	if m.Manifest == nil || m.Origin == v1alpha1.Listed {
		return nil
	}
	for _, o := range sources.Objects {
		if o.IsExtension() && o.Name == m.Extension.Name && o.Wave > m.Manifest.Wave && o.Extension().Version != m.Manifest.Extension().Version {
			later = append(later, o)
		}
	}
	return later
}

// takeOver moves a member to a later manifest's wave and version, as the daemon does when that wave comes.
func (p *play) takeOver(file manifest) {
	var installed *semver.Version
	if csv := p.Namespace().CSVs.Newest(file.Package); csv != nil {
		installed = &csv.Version
	}
	version, err := file.object.Target(installed)
	if err != nil {
		p.Unknown = append(p.Unknown, fmt.Sprintf("%s/%s: its version in %s cannot be told: %v", p.origin.Name, file.Package, file.wave, err))
		return
	}
	for i := range p.rollout.Spec.Operators {
		if entry := &p.rollout.Spec.Operators[i]; entry.Package == file.Package {
			entry.Wave, entry.Version = file.wave.Number(), version
		}
	}
}
