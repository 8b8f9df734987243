// Package catalog finds ways through catalogs: the hops that lead to a version, the channels that those are in,
// and the releases that OLM's resolver installs together.
package catalog

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
)

// Path finds the hops that lead an operator to its target. Through channels
// whose edges are unknown it finds those that might, so that it rules out only what cannot be.
type Path struct {
	// Channels are walked in order, from the Subscription's own.
	Channels []*olm.Channel
	Target   olm.Target
	// Allows, if set, rules out any hop. Bad, if set, rules out stopping at one.
	Allows, Bad func(*olm.Release) bool
	// OpenEnded says that a channel which is yet to be published follows, so that any end will do.
	OpenEnded bool
	// Installable, if set, rules out hops after the first. The first is OLM's to judge.
	Installable func(*olm.Entry) bool
}

// position is a release, and the index of the channel that its Subscription is on.
type position struct {
	csv     string
	channel int
}

// From returns the hops from an installed release, and whether they end at the target. It takes the
// hops that OLM prefers and finishes each channel, except where that would lead to a dead end.
func (p Path) From(installed *olm.Release) ([]*olm.Entry, bool) { return p.search(installed, true) }

// Via is From for a path that must begin with one of the given hops.
func (p Path) Via(first ...*olm.Entry) ([]*olm.Entry, bool) {
	for _, hop := range first {
		if p.allows(hop) {
			if rest, found := p.search(&hop.Release, false); found {
				return append([]*olm.Entry{hop}, rest...), true
			}
		}
	}
	return nil, false
}

// Published reports whether any of the channels has a version that the target asks for.
func (p Path) Published() bool {
	return slices.ContainsFunc(p.Channels, func(c *olm.Channel) bool {
		return slices.ContainsFunc(c.Entries, func(e *olm.Entry) bool { return p.Target.Includes(e.Version) })
	})
}

func (p Path) allows(hop *olm.Entry) bool {
	return p.Target.Allows(hop.Version) && (p.Allows == nil || p.Allows(&hop.Release))
}

func (p Path) installable(hop *olm.Entry) bool { return p.Installable == nil || p.Installable(hop) }

func (p Path) isBad(release *olm.Release) bool { return p.Bad != nil && p.Bad(release) }

func (p Path) search(from *olm.Release, installed bool) ([]*olm.Entry, bool) {
	if !p.OpenEnded && !p.Target.Includes(from.Version) && !p.Published() {
		return nil, false
	}
	hops, found := p.walk(from, 0, installed, map[position]bool{})
	slices.Reverse(hops)
	return hops, found
}

// walk returns the hops last first.
func (p Path) walk(at *olm.Release, channel int, installed bool, tried map[position]bool) ([]*olm.Entry, bool) {
	// A bad release is no place to stop, unless the operator is there already.
	mayStop := installed || !p.isBad(at)
	arrived := mayStop && p.Target.Includes(at.Version)
	if arrived && p.Target.Exact() {
		return nil, true
	}
	for i := channel; i < len(p.Channels) && !tried[position{at.CSV, i}]; i++ {
		tried[position{at.CSV, i}] = true
		for _, hop := range p.Channels[i].Hops(at) {
			if !p.allows(hop) || olm.Below(hop.Version, at.Version) {
				continue
			}
			if !installed && !p.installable(hop) {
				continue
			}
			if rest, found := p.walk(&hop.Release, i, false, tried); found {
				return append(rest, hop), true
			}
		}
	}
	if p.OpenEnded {
		return nil, mayStop
	}
	return nil, arrived
}

// Overshoot returns the first point after the start at which OLM, left to itself, is known to offer a hop that the path does not allow.
func (p Path) Overshoot(installed *olm.Release, route []*olm.Entry) (from *olm.Release, offered *olm.Entry) {
	from = installed
	for i, hop := range route {
		if from != nil && p.Target.Includes(from.Version) {
			break
		}
		channel := slices.IndexFunc(p.Channels, func(c *olm.Channel) bool { return c.Name == hop.Channel })
		if (i > 0 || channel > 0) && !p.Channels[channel].Edgeless {
			hops := p.Channels[channel].Hops(from)
			best := hops[slices.IndexFunc(hops, func(e *olm.Entry) bool { return e.CSV == hop.CSV || p.installable(e) })]
			if !p.allows(best) {
				return from, best
			}
		}
		from = &hop.Release
	}
	return nil, nil
}
