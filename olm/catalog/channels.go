package catalog

import (
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
)

// ChannelsTo returns the channels that have to follow the path's own for it to lead from a release to its target,
// and whether there are any. It takes as few as it can, and first tries those that are named like a given one.
func (p Path) ChannelsTo(c *olm.Catalog, installed *olm.Release, like string) (names []string, found bool) {
	if _, found := p.From(installed); found {
		return nil, true
	}
	others := otherChannels(c, installed.Package, p.Channels, like)
	family := slices.DeleteFunc(slices.Clone(others), func(other *olm.Channel) bool { return familyOf(other.Name) != familyOf(like) })
	for _, channels := range [][]*olm.Channel{family, others} {
		if switches := p.fewestSwitches(installed, channels); switches != nil {
			for _, channel := range switches {
				names = append(names, channel.Name)
			}
			return names, true
		}
	}
	return nil, false
}

// familyOf gives stable for both stable-4.16 and stable-4.17.
func familyOf(channel string) string { return strings.TrimRight(channel, "0123456789.xv-") }

// otherChannels returns the package's channels that OLM can use, the given one first and the others by their heads, oldest first.
func otherChannels(c *olm.Catalog, pkg string, own []*olm.Channel, first string) (others []*olm.Channel) {
	for _, name := range c.Channels(pkg) {
		channel := c.Channel(pkg, name)
		if channel.Head() != nil && !slices.Contains(own, channel) {
			others = append(others, channel)
		}
	}
	slices.SortStableFunc(others, func(a, b *olm.Channel) int { return a.Head().Version.Compare(b.Head().Version) })
	if i := slices.IndexFunc(others, func(other *olm.Channel) bool { return other.Name == first }); i > 0 {
		preferred := others[i]
		others = slices.Insert(slices.Delete(others, i, i+1), 0, preferred)
	}
	return others
}

// leg is where some switches of channel can take an operator.
type leg struct {
	switches []*olm.Channel
	releases []*olm.Release
}

// fewestSwitches searches breadth first, and goes on from each release only once. It returns nil if no switches lead to the target.
func (p Path) fewestSwitches(installed *olm.Release, channels []*olm.Channel) []*olm.Channel {
	start, visited := leg{releases: []*olm.Release{installed}}, map[string]bool{installed.CSV: true}
	unvisited := func(entries []*olm.Entry) (releases []*olm.Release) {
		for _, e := range entries {
			if !visited[e.CSV] {
				visited[e.CSV] = true
				releases = append(releases, &e.Release)
			}
		}
		return releases
	}
	for _, own := range p.Channels {
		start.releases = append(start.releases, unvisited(reach(own, p.allows, start.releases...))...)
	}
	for queue := []leg{start}; len(queue) > 0; queue = queue[1:] {
		for _, channel := range channels {
			// An entry can list a channel only once.
			if slices.Contains(queue[0].switches, channel) {
				continue
			}
			next := leg{append(slices.Clip(queue[0].switches), channel), unvisited(reach(channel, p.allows, queue[0].releases...))}
			if len(next.releases) == 0 {
				continue
			}
			longer := p
			longer.Channels = slices.Concat(p.Channels, next.switches)
			if _, found := longer.From(installed); found {
				return next.switches
			}
			queue = append(queue, next)
		}
	}
	return nil
}

// Onward returns the hop that OLM would offer if a Subscription were on a channel, or nil if that is no step forward.
// Where edges are unknown, it is the head.
func Onward(channel *olm.Channel, installed *olm.Release) *olm.Release {
	if channel == nil {
		return nil
	}
	hops := channel.Hops(installed)
	if len(hops) == 0 {
		return nil
	}
	if installed != nil && olm.Below(hops[0].Version, installed.Version) {
		return nil
	}
	return &hops[0].Release
}
