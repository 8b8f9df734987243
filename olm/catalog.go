package olm

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/blang/semver/v4"
	registry "github.com/operator-framework/operator-registry/pkg/api"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Entry is a release in one channel of a catalog, with its upgrade edges.
type Entry struct {
	Release
	Channel   string
	Replaces  string
	Skips     []string
	SkipRange string
	// Image is the bundle's image, which is all that an unpack Job says of its bundle.
	Image string

	skipRange semver.Range
}

// NewEntry compacts a bundle as a catalog lists it.
func NewEntry(in *registry.Bundle) *Entry {
	e := &Entry{Channel: in.GetChannelName(), Replaces: in.GetReplaces(), Skips: in.GetSkips(), SkipRange: in.GetSkipRange()}
	e.CSV, e.Package, e.Image = in.GetCsvName(), in.GetPackageName(), in.GetBundlePath()
	e.Version, _ = semver.ParseTolerant(in.GetVersion()) // as in OLM, a release needs no version
	for _, p := range in.GetProperties() {
		e.addProperty(p.GetType(), []byte(p.GetValue()))
	}
	for _, api := range in.GetProvidedApis() {
		e.provide(schema.GroupVersionKind{Group: api.GetGroup(), Version: api.GetVersion(), Kind: api.GetKind()})
	}
	for _, dependency := range in.GetDependencies() {
		var v propertyValue
		if json.Unmarshal([]byte(dependency.GetValue()), &v) == nil {
			v.VersionRange = v.Version // where a dependency on a package keeps its range
			e.constrain(&v, false)
		}
	}
	return e
}

// Follows reports whether OLM may go from a release straight to the entry.
func (e *Entry) Follows(from *Release) bool {
	return e.CSV != from.CSV && (e.Replaces == from.CSV || slices.Contains(e.Skips, from.CSV) || e.skipRange != nil && e.skipRange(from.Version))
}

// Channel is what OLM can install from one channel, nearest the head first, which is the order it prefers.
type Channel struct {
	Name    string
	Entries []*Entry
	// Broken says why OLM cannot order the channel, if it cannot.
	Broken string
}

// Entry returns the entry for the CSV of that name, or nil.
func (c *Channel) Entry(csv string) *Entry {
	return find(c.Entries, func(e *Entry) bool { return e.CSV == csv })
}

// Prefers reports whether OLM would rather take the first of two of the channel's CSVs.
func (c *Channel) Prefers(csv, other string) bool {
	return slices.Index(c.Entries, c.Entry(csv)) < slices.Index(c.Entries, c.Entry(other))
}

// Hops returns the entries that OLM may go to from a release, best first. With nothing installed that is all of them.
func (c *Channel) Hops(from *Release) []*Entry {
	if from == nil {
		return c.Entries
	}
	return filter(c.Entries, func(e *Entry) bool { return e.Follows(from) })
}

// Catalog is the upgrade graph of a CatalogSource.
type Catalog struct {
	// Digest changes whenever an entry or an edge does.
	Digest string

	packages map[string]map[string]*Channel
	defaults map[string]string
	// providers lists, for each API group, the entries that provide some of it.
	providers map[string][]*Entry
}

// NewCatalog orders entries into channels. defaults names packages' default channels.
func NewCatalog(entries []*Entry, defaults map[string]string) *Catalog {
	c := &Catalog{packages: map[string]map[string]*Channel{}, defaults: defaults, providers: map[string][]*Entry{}}
	var digest uint64
	for _, e := range entries {
		hash := fnv.New64a()
		_, _ = fmt.Fprintln(hash, e.CSV, e.Channel, e.Replaces, e.Skips, e.SkipRange, e.Requires)
		digest += hash.Sum64() // a sum, since catalogs list in no fixed order
		if e.SkipRange != "" {
			e.skipRange, _ = semver.ParseRange(e.SkipRange) // OLM passes over a bad range too
		}
		if c.packages[e.Package] == nil {
			c.packages[e.Package] = map[string]*Channel{}
		}
		channel := c.packages[e.Package][e.Channel]
		if channel == nil {
			channel = &Channel{Name: e.Channel}
			c.packages[e.Package][e.Channel] = channel
		}
		channel.Entries = append(channel.Entries, e)
		for _, api := range e.Provides {
			if known := c.providers[api.Group]; len(known) == 0 || known[len(known)-1] != e {
				c.providers[api.Group] = append(known, e)
			}
		}
	}
	for _, channels := range c.packages {
		for _, channel := range channels {
			channel.order()
		}
	}
	c.Digest = strconv.FormatUint(digest, 16)
	return c
}

// Channel returns a package's channel, or nil. The empty name means the default channel.
func (c *Catalog) Channel(pkg, name string) *Channel {
	if name == "" {
		name = c.defaults[pkg]
	}
	return c.packages[pkg][name]
}

// Channels returns the names of a package's channels, in order.
func (c *Catalog) Channels(pkg string) []string { return slices.Sorted(maps.Keys(c.packages[pkg])) }

// Has reports whether any of a package's channels offers the CSV of that name.
func (c *Catalog) Has(pkg, csv string) bool {
	return slices.ContainsFunc(c.Channels(pkg), func(name string) bool { return c.Channel(pkg, name).Entry(csv) != nil })
}

// Meeting returns the entries, in any channel, that satisfy a requirement.
func (c *Catalog) Meeting(q Requirement) []*Entry {
	if q.Package == "" {
		return filter(c.providers[q.API.Group], func(e *Entry) bool { return q.MetBy(&e.Release) })
	}
	var entries []*Entry
	for _, name := range c.Channels(q.Package) {
		entries = append(entries, filter(c.packages[q.Package][name].Entries, func(e *Entry) bool { return q.MetBy(&e.Release) })...)
	}
	return entries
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
		if visited[e.CSV] = true; !skipped[e.CSV] {
			c.Entries = append(c.Entries, e)
		}
	}
}
