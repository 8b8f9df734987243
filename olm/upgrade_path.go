package olm

import "slices"

// UpgradePath finds the hops that lead an operator to its target. Through channels
// whose edges are unknown it finds those that might, so that it rules out only what cannot be.
type UpgradePath struct {
	// Channels are walked in order, from the Subscription's own.
	Channels []*Channel
	Target   Target
	// Lock, if set, rules out the hops that it does not list.
	Lock *Lock
	Bad  BadReleases
	// OpenEnded says that a channel which is yet to be published follows, so that any end will do.
	OpenEnded bool
	// Installable, if set, rules out hops after the first. The first is OLM's to judge.
	Installable func(*Entry) bool
}

// position is a release, and the index of the channel that its Subscription is on.
type position struct {
	csv     string
	channel int
}

// From returns the hops from an installed release, and whether they end at the target. It takes the
// hops that OLM prefers and finishes each channel, except where that would lead to a dead end.
func (p UpgradePath) From(installed *Release) ([]*Entry, bool) { return p.search(installed, true) }

// Via is From for a path that must begin with one of the given hops.
func (p UpgradePath) Via(first ...*Entry) ([]*Entry, bool) {
	for _, hop := range first {
		if p.allows(hop) {
			if rest, found := p.search(&hop.Release, false); found {
				return append([]*Entry{hop}, rest...), true
			}
		}
	}
	return nil, false
}

// Published reports whether any of the channels has a version that the target asks for.
func (p UpgradePath) Published() bool {
	return slices.ContainsFunc(p.Channels, func(c *Channel) bool {
		return slices.ContainsFunc(c.Entries, func(e *Entry) bool { return p.Target.Includes(e.Version) })
	})
}

func (p UpgradePath) allows(hop *Entry) bool {
	return p.Target.Allows(hop.Version) && p.Lock.Lists(&hop.Release) && !p.Bad.Bars(&hop.Release)
}

func (p UpgradePath) search(from *Release, installed bool) ([]*Entry, bool) {
	if !p.OpenEnded && !p.Target.Includes(from.Version) && !p.Published() {
		return nil, false
	}
	hops, found := p.walk(from, 0, installed, map[position]bool{})
	slices.Reverse(hops)
	return hops, found
}

// walk returns the hops last first.
func (p UpgradePath) walk(at *Release, channel int, installed bool, tried map[position]bool) ([]*Entry, bool) {
	// A bad release is no place to stop, unless the operator is there already.
	mayStop := installed || !p.Bad.Lists(at)
	arrived := mayStop && p.Target.Includes(at.Version)
	if arrived && p.Target.Exact() {
		return nil, true
	}
	for i := channel; i < len(p.Channels) && !tried[position{at.CSV, i}]; i++ {
		tried[position{at.CSV, i}] = true
		for _, hop := range p.Channels[i].Hops(at) {
			if !p.allows(hop) || Below(hop.Version, at.Version) || !installed && p.Installable != nil && !p.Installable(hop) {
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
func (p UpgradePath) Overshoot(installed *Release, hops []*Entry) (from *Release, offered *Entry) {
	from = installed
	for i, hop := range hops {
		if from != nil && p.Target.Includes(from.Version) {
			break
		}
		channel := slices.IndexFunc(p.Channels, func(c *Channel) bool { return c.Name == hop.Channel })
		if (i > 0 || channel > 0) && !p.Channels[channel].Edgeless {
			best := find(p.Channels[channel].Hops(from), func(e *Entry) bool { return e.CSV == hop.CSV || p.Installable == nil || p.Installable(e) })
			if !p.allows(best) {
				return from, best
			}
		}
		from = &hop.Release
	}
	return nil, nil
}
