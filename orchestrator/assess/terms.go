package assess

import (
	"slices"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/catalog"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Terms are all that the checks of a hop need to know of one operator or extension.
type Terms struct {
	// Target is how far it may go: a member's declared version as its lock narrows it, or the version of a child's parent.
	Target olm.Target
	// Lock is nil unless the rollout has one.
	Lock *olm.Lock
	// BadReleases are those of its namespace.
	BadReleases olm.BadReleases
	// Highest is the highest version that was seen installed, if any was.
	Highest *semver.Version

	// from is the installed CSV, if there is one.
	from *olm.CSV
	// shunsPrereleases is set while a bad release could divert it from releases to a prerelease.
	shunsPrereleases bool
	// ceilings are what the declared versions of other members need of it.
	ceilings []ceiling
	// resolve says why OLM would not install a release, or nothing. It is nil wherever OLM's own plan is the judge of that.
	resolve func(*olm.Release) string
	// only, if set, holds the reasons of the checks that are asked.
	only []status.Reason
}

// Hop is a release to go to.
type Hop struct {
	*olm.Release
	// Content is a catalog's entry or a plan's bundle. It is nil where only the release is in question.
	Content interface {
		Digests() olm.Digests
	}
}

func entryHop(e *olm.Entry) Hop { return Hop{&e.Release, e} }

// bundleHop is for a bundle of the pending plan.
func (n *Namespace) bundleHop(b *olm.Bundle) Hop {
	return Hop{&b.Release, unpackedBundle{b, n.unpacked[b.CSV]}}
}

// Refusal is what one check has against a hop.
type Refusal struct {
	Check
	Hop Hop
	Why string
}

// Refusals are in the order of the checks.
type Refusals []Refusal

// Has reports whether a check is among those that refuse.
func (rs Refusals) Has(reason status.Reason) bool {
	return slices.ContainsFunc(rs, func(r Refusal) bool { return r.Reason == reason })
}

func (t Terms) asks(reason status.Reason) bool {
	return t.only == nil || slices.Contains(t.only, reason)
}

// Refusals asks every check about a hop.
func (t Terms) Refusals(hop Hop) (refusals Refusals) {
	for _, c := range hopChecks {
		if !t.asks(c.Reason) {
			continue
		}
		if why := c.refuses(t, hop); why != "" {
			refusals = append(refusals, Refusal{c, hop, why})
		}
	}
	return refusals
}

// refusal returns the first refusal of a hop that has an effect, or nil.
func (t Terms) refusal(hop Hop, effect Effect) *Refusal {
	for _, c := range hopChecks {
		if c.Effect != effect || !t.asks(c.Reason) {
			continue
		}
		if why := c.refuses(t, hop); why != "" {
			return &Refusal{c, hop, why}
		}
	}
	return nil
}

// Allows reports whether a route may lead through a release.
func (t Terms) Allows(release *olm.Release) bool {
	return t.refusal(Hop{Release: release}, GoRound) == nil
}

// Stops reports whether a hop to a release would stop its member.
func (t Terms) Stops(release *olm.Release) bool { return t.refusal(Hop{Release: release}, Stop) != nil }

// asking returns the terms with only some of the checks.
func (t Terms) asking(reasons ...status.Reason) Terms {
	t.only = reasons
	return t
}

// resolving returns the terms with a way to check dependencies.
func (t Terms) resolving(resolve func(*olm.Release) string) Terms {
	t.resolve = resolve
	return t
}

// path returns the search for a route through some channels that keeps to the terms.
func (t Terms) path(channels ...*olm.Channel) catalog.Path {
	return catalog.Path{Channels: channels, Target: t.Target, Allows: t.Allows, Bad: t.isNoPlaceToStop}
}

func (t Terms) isNoPlaceToStop(release *olm.Release) bool {
	return t.BadReleases.Lists(release) || (t.shunsPrereleases && olm.Prerelease(release.Version))
}
