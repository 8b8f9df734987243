package assess

import (
	"slices"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/catalog"
)

// OLM heeds only what the installed releases require. It would take an operator past what a member's declared version
// needs of it, and there is no way back from that.

// ceiling is how far a package may go, if a member is still to reach its declared version.
type ceiling struct {
	// suitable is a version of the package that works with the declared one. Any that is lower can still go on to it.
	suitable semver.Version
	// conflict says why a release of the package does not work with the declared version, or returns nil.
	conflict func(*olm.Release) *catalog.Conflict
}

// findCeilings asks what the declared versions need of other packages. A lock has settled that already.
func (n *Namespace) findCeilings(reader *olm.Reader) {
	if n.locks != nil {
		return
	}
	n.ceilings = map[string][]ceiling{}
	for _, m := range n.Members {
		declared := n.declaredReleases(m, Locate(n.Namespace, reader, m.Spec.Package))
		if !slices.ContainsFunc(declared, func(c catalog.Candidate) bool { return len(c.Requires) > 0 }) {
			continue
		}
		conflict := func(other *olm.Release) *catalog.Conflict {
			_, conflict := n.resolver.Beside(nil, declared, catalog.Choice{{Release: other}})
			if conflict == nil {
				return nil
			}
			// One that cannot be installed in any case is not refused for this member's sake.
			if _, own := n.resolver.Beside(nil, catalog.Choice{{Release: other}}); own != nil {
				return nil
			}
			return conflict
		}
		for _, needed := range n.neededBy(declared) {
			// One that is past it already has nothing more to lose.
			installed := n.CSVs.Newest(needed.Package)
			if installed == nil || !olm.Below(needed.Version, installed.Version) {
				n.ceilings[needed.Package] = append(n.ceilings[needed.Package], ceiling{needed.Version, conflict})
			}
		}
	}
}

// neededBy returns releases that one of a choice could run with, of each package that it needs, directly or not.
func (n *Namespace) neededBy(choice catalog.Choice) []*olm.Release {
	added, conflict := n.resolver.Beside(nil, choice)
	if conflict != nil {
		return nil
	}
	releases := slices.DeleteFunc(slices.Clone(n.installed), func(installed *olm.Release) bool {
		return slices.ContainsFunc(added, func(c catalog.Candidate) bool { return c.Package == installed.Package })
	})
	for _, c := range added {
		releases = append(releases, c.Release)
	}
	needed := olm.NewGraph(releases).Dependencies(choice[0].Package, func(string) bool { return false })
	return slices.DeleteFunc(releases, func(r *olm.Release) bool { return !slices.Contains(needed, r.Package) })
}

// declaredReleases returns the good releases that would meet a member's last declared version, newest first, unless one of them is installed.
func (n *Namespace) declaredReleases(m *Member, o Operator) catalog.Choice {
	if m.Declared.Latest() || !m.lastEntry() || o.Catalog == nil || len(o.Catalog.Channels(o.Package)) == 0 {
		return nil
	}
	if o.installed != nil && (m.Declared.Includes(o.installed.Version) || !m.Declared.Allows(o.installed.Version)) {
		return nil
	}
	// PackageManifests do not say what a release needs, and OLM's offer of it does.
	if b := n.Offered(o.Package); b != nil && o.Edgeless() && m.Declared.Includes(b.Version) && !n.BadReleases.Lists(&b.Release) {
		return catalog.ChoiceOf(o.Subscription, o.Catalog, []*olm.Entry{{Release: b.Release, Channel: o.Subscription.Channel}})
	}
	entries := slices.DeleteFunc(slices.Clone(o.Catalog.Channel(o.Package, "").Entries), func(e *olm.Entry) bool {
		return !m.Declared.Includes(e.Version) || n.BadReleases.Lists(&e.Release)
	})
	slices.SortStableFunc(entries, func(a, b *olm.Entry) int { return b.Version.Compare(a.Version) })
	return catalog.ChoiceOf(o.Subscription, o.Catalog, entries)
}
