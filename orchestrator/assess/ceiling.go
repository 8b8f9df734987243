package assess

import (
	"cmp"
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
		way, resolver := n.wayTo(declared)
		conflict := func(other *olm.Release) *catalog.Conflict {
			return cmp.Or(cutsOff(n.resolver, declared, other), cutsOff(resolver, declared, other))
		}
		for _, needed := range n.neededBy(m.Spec.Package, way) {
			// One that is past it already has nothing more to lose.
			installed := n.CSVs.Newest(needed.Package)
			if installed == nil || !olm.Below(needed.Version, installed.Version) {
				n.ceilings[needed.Package] = append(n.ceilings[needed.Package], ceiling{needed.Version, conflict})
			}
		}
	}
}

// cutsOff says why none of a member's declared releases works with another operator's, or returns nil.
func cutsOff(resolver catalog.Resolver, declared catalog.Choice, other *olm.Release) *catalog.Conflict {
	_, conflict := resolver.Beside(nil, declared, catalog.Choice{{Release: other}})
	if conflict == nil {
		return nil
	}
	// One that cannot be installed in any case is not refused for this member's sake.
	if _, own := resolver.Beside(nil, catalog.Choice{{Release: other}}); own != nil {
		return nil
	}
	return conflict
}

// keepingTo returns a resolver that counts on no installed operator but those of one way to meet a member's requirements.
// Where either of two would do, each would otherwise be let go for the other's sake.
func (n *Namespace) keepingTo(way []catalog.Candidate) catalog.Resolver {
	isAside := func(release *olm.Release) bool {
		return n.CSVs.Newest(release.Package) != nil && !slices.ContainsFunc(way, func(c catalog.Candidate) bool { return c.Package == release.Package })
	}
	resolver := n.resolver.Only(func(e *olm.Entry) bool { return !isAside(&e.Release) })
	resolver.Disregard = isAside
	return resolver
}

// mayEndAt reports whether a release is neither behind its operator, nor other than the version that is declared for that.
func (n *Namespace) mayEndAt(e *olm.Entry) bool {
	if csv := n.CSVs.Newest(e.Package); csv != nil && olm.Below(e.Version, csv.Version) {
		return false
	}
	m := n.Member(e.Package)
	return m == nil || m.Declared.Includes(e.Version)
}

// wayTo returns one of a choice with the releases that it needs, if there is such a way, and the resolver that keeps to it.
func (n *Namespace) wayTo(choice catalog.Choice) ([]catalog.Candidate, catalog.Resolver) {
	inTheEnd := n.resolver.Only(n.mayEndAt)
	inTheEnd.Disregard = func(*olm.Release) bool { return true }
	if way, conflict := inTheEnd.Beside(nil, choice); conflict == nil {
		return way, n.keepingTo(way)
	}
	// What is installed may be in no catalog. And declared versions that do not work together still get a ceiling, which is how that is reported.
	way, _ := n.resolver.Beside(nil, choice)
	return way, n.resolver
}

// neededBy returns a release of each package that a member's requirements concern, directly or not: that of the way, or else the installed one.
func (n *Namespace) neededBy(pkg string, way []catalog.Candidate) []*olm.Release {
	if len(way) == 0 {
		return nil
	}
	releases := slices.DeleteFunc(slices.Clone(n.installed), func(installed *olm.Release) bool {
		return slices.ContainsFunc(way, func(c catalog.Candidate) bool { return c.Package == installed.Package })
	})
	for _, c := range way {
		releases = append(releases, c.Release)
	}
	needed := olm.NewGraph(releases).Dependencies(pkg, func(string) bool { return false })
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
