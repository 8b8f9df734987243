package olm

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Channel is what OLM can install from one channel, nearest the head first, which is the order it prefers.
// The one with no name is all of a package's channels, one after the other, so it may list a release more than once.
type Channel struct {
	Name    string
	Entries []*Entry
	// Broken says why OLM cannot order the channel, if it cannot.
	Broken string
	// Edgeless says that the entries' edges are unknown. HeadOnly says that so are the entries below the head.
	Edgeless, HeadOnly bool

	// listed are all the entries that the catalog lists. OLM v1 can install any of them.
	listed []*Entry
	// parts are the channels that the one with no name is made of.
	parts []*Channel
}

// union joins channels. Their entries are copied, since a Subscription that takes one is still on no channel.
func union(channels []*Channel) *Channel {
	all, broken := &Channel{}, ""
	for _, c := range channels {
		part, unnamed := &Channel{Name: c.Name, Edgeless: c.Edgeless}, map[*Entry]*Entry{}
		for _, e := range c.listed {
			unnamed[e] = new(*e)
			unnamed[e].Channel = ""
			all.listed = append(all.listed, unnamed[e])
		}
		for _, e := range c.Entries {
			part.Entries = append(part.Entries, unnamed[e])
		}
		all.parts, all.Entries = append(all.parts, part), append(all.Entries, part.Entries...)
		all.Edgeless, all.HeadOnly = c.Edgeless, all.HeadOnly || c.HeadOnly
		if c.Broken != "" && broken == "" {
			broken = fmt.Sprintf("in %s, %s", c, c.Broken)
		}
	}
	if broken != "" {
		return &Channel{Broken: broken, listed: all.listed} // OLM gives up on them all
	}
	return all
}

func (c *Channel) String() string { return ChannelWords(c.Name) }

// ChannelWords names a Subscription's channel in a sentence.
func ChannelWords(name string) string {
	if name == "" {
		return "the union of its channels"
	}
	return fmt.Sprintf("channel %q", name)
}

// Head returns the entry that all others lead to, or of several channels' heads the newest. A broken channel has none.
func (c *Channel) Head() (head *Entry) {
	if len(c.Entries) > 0 {
		head = c.Entries[0]
	}
	for _, part := range c.parts {
		if Below(head.Version, part.Head().Version) {
			head = part.Head()
		}
	}
	return head
}

// Line returns the channel whose head an installed release is expected to reach. Of several, that
// is the first that lists it, or else the default: the others need not be meant for it at all.
func (c *Channel) Line(installed *Release) *Channel {
	if c.parts == nil {
		return c
	}
	return cmp.Or(find(c.parts, func(part *Channel) bool { return part.Entry(installed.CSV) != nil }), c.parts[0])
}

// Entry returns the entry for the CSV of that name, or nil.
func (c *Channel) Entry(csv string) *Entry {
	return find(c.Entries, func(e *Entry) bool { return e.CSV == csv })
}

func (c *Channel) listedEntry(csv string) *Entry {
	return find(c.listed, func(e *Entry) bool { return e.CSV == csv })
}

// Beyond reports whether a channel, which may be nil, ends past a target.
func (c *Channel) Beyond(t Target) bool {
	return c != nil && c.Head() != nil && !t.Allows(c.Head().Version)
}

// Lacks reports whether the channel is known not to offer a Subscription the CSV of that name.
func (c *Channel) Lacks(sub *Subscription, csv string) bool {
	if csv == sub.StartingCSV && c.listedEntry(csv) != nil {
		return false
	}
	return !c.HeadOnly && c.Entry(csv) == nil
}

// Offers returns the entries that OLM may install for a Subscription, best first. OLM looks a startingCSV up before it
// orders the channel, so that may be one which is skipped.
func (c *Channel) Offers(sub *Subscription, installed *Release) []*Entry {
	if installed == nil && sub.StartingCSV != "" {
		return filter(c.listed, func(e *Entry) bool { return e.CSV == sub.StartingCSV })
	}
	return c.Hops(installed)
}

// SkippedHop says which entry has an edge from a release, and is never offered, or nothing.
func (c *Channel) SkippedHop(from *Release) string {
	e := find(c.listed, func(e *Entry) bool { return e.Follows(from) && c.Entry(e.CSV) == nil })
	if e == nil {
		return ""
	}
	return fmt.Sprintf("only %s follows %s in %s, and OLM never offers it, since later releases skip it", e.CSV, from.CSV, c)
}

// Prefers reports whether OLM is known to go from a release rather to the first of two of the channel's CSVs.
func (c *Channel) Prefers(from *Release, csv, other string) bool {
	rank := func(csv string) int {
		hop := find(c.Hops(from), func(e *Entry) bool { return e.CSV == csv })
		return slices.Index(c.Entries, cmp.Or(hop, c.Entry(csv)))
	}
	return !c.Edgeless && rank(csv) < rank(other)
}

// Hops returns the entries that OLM may go to from a release, best first. With nothing installed that
// is all of them. Without edges it is all that are newer, and only OLM's plan can say which it will be.
func (c *Channel) Hops(from *Release) (hops []*Entry) {
	switch {
	case from == nil:
		return c.Entries
	case c.parts != nil:
		for _, part := range c.parts {
			hops = append(hops, part.Hops(from)...)
		}
		return hops
	case !c.Edgeless:
		return filter(c.Entries, func(e *Entry) bool { return e.Follows(from) })
	case c.Head().CSV == from.CSV:
		return nil
	}
	// Versions do not say which of two builds replaces the other, but nothing replaces the head.
	return filter(c.Entries, func(e *Entry) bool {
		if e == c.Head() {
			return !Below(e.Version, from.Version)
		}
		return Below(from.Version, e.Version)
	})
}

// order does what OLM's resolver does: it follows replaces down from the one
// head. Entries that are skipped, or off that chain, can be left but never reached.
func (c *Channel) order() {
	byName, superseded, skipped := map[string]*Entry{}, map[string]bool{}, map[string]bool{}
	for _, e := range c.Entries {
		byName[e.CSV], superseded[e.Replaces] = e, true
		for _, name := range e.Skips {
			superseded[name], skipped[name] = true, true
		}
	}
	heads := slices.DeleteFunc(slices.Sorted(maps.Keys(byName)), func(name string) bool { return superseded[name] })
	c.Entries = nil
	if len(heads) != 1 {
		c.Broken = fmt.Sprintf("it has %d heads instead of one: %s", len(heads), strings.Join(heads, ", "))
		return
	}
	visited := map[string]bool{}
	for e := byName[heads[0]]; e != nil; e = byName[e.Replaces] {
		if visited[e.CSV] {
			c.Entries, c.Broken = nil, "its entries replace each other in a circle at "+e.CSV
			return
		}
		visited[e.CSV] = true
		if !skipped[e.CSV] {
			c.Entries = append(c.Entries, e)
		}
	}
}
