package catalog

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
)

// ForExtension returns the hops that take an extension to the path's target, and whether they end there. The path's channels are ignored.
// With nothing installed that is one hop, to the newest version that the target asks for.
func (p Path) ForExtension(o olm.Offering, installed *olm.Release) ([]*olm.Entry, bool) {
	channel := Matching(o, installed, p.Target)
	p.Channels = []*olm.Channel{channel}
	if installed != nil && !p.Target.IsRange() {
		return p.From(installed)
	}
	reached := reach(channel, p.allows, installed)
	for _, e := range channel.Entries {
		if !slices.Contains(reached, e) || !p.Target.Includes(e.Version) || p.isBad(&e.Release) {
			continue
		}
		if installed == nil {
			return []*olm.Entry{e}, true
		}
		exact := p
		exact.Target = olm.Only(e.Version)
		if route, found := exact.From(installed); found {
			return route, true
		}
	}
	return nil, installed != nil && p.Target.Includes(installed.Version)
}

// Matching returns the entries that OLM v1 chooses among. It takes the catalog of the highest priority that has a match,
// even if another has a newer version, and staying at the installed version is a match too.
func Matching(o olm.Offering, installed *olm.Release, target olm.Target) *olm.Channel {
	channel := &olm.Channel{}
	for i, supplier := range o.Suppliers {
		channel.Entries = append(channel.Entries, supplier.Entries...)
		// There is no need to look at the last, or at one whose priority the next shares.
		if i+1 == len(o.Suppliers) || o.Suppliers[i+1].Priority == supplier.Priority {
			continue
		}
		if hasMatch(channel, installed, target) {
			break
		}
	}
	return channel
}

func hasMatch(channel *olm.Channel, installed *olm.Release, target olm.Target) bool {
	reached := reach(channel, func(*olm.Entry) bool { return true }, installed)
	return slices.ContainsFunc(channel.Entries, func(e *olm.Entry) bool {
		stays := installed != nil && e.Version.EQ(installed.Version)
		return target.Includes(e.Version) && (stays || slices.Contains(reached, e))
	})
}

// reach returns the entries of a channel that any number of allowed hops lead to from some releases.
func reach(channel *olm.Channel, allows func(*olm.Entry) bool, from ...*olm.Release) (reached []*olm.Entry) {
	known := map[*olm.Entry]bool{}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		for _, hop := range channel.Hops(queue[0]) {
			goesDown := queue[0] != nil && olm.Below(hop.Version, queue[0].Version)
			if known[hop] || goesDown || !allows(hop) {
				continue
			}
			known[hop] = true
			reached, queue = append(reached, hop), append(queue, &hop.Release)
		}
	}
	return reached
}
