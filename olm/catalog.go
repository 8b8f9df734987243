package olm

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"sync"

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

	// Demands is set for an inline bundle, and where a file-based catalog was read as JSON.
	Demands *Demands

	skipRange     semver.Range
	inlineDigests *Digests
	inline        []byte
}

// NewEntry compacts a bundle as a catalog lists it.
func NewEntry(in *registry.Bundle) *Entry {
	e := &Entry{Channel: in.GetChannelName(), Replaces: in.GetReplaces(), Skips: in.GetSkips(), SkipRange: in.GetSkipRange()}
	e.CSV, e.Package, e.Image = in.GetCsvName(), in.GetPackageName(), in.GetBundlePath()
	e.Version, _ = semver.ParseTolerant(in.GetVersion()) // as in OLM, a release needs no version
	if e.Image == "" {
		// OLM takes the CSV from CsvJson, whatever the objects say.
		manifests := append([]string{in.GetCsvJson()}, in.GetObject()...)
		e.inlineDigests, e.inline = new(inlineDigests(manifests)), packManifests(manifests)
		e.Demands = DemandsOf(manifests...)
	}
	for _, p := range in.GetProperties() {
		e.addProperty(property{p.GetType(), []byte(p.GetValue())})
	}
	for _, api := range in.GetProvidedApis() {
		e.provide(schema.GroupVersionKind{Group: api.GetGroup(), Version: api.GetVersion(), Kind: api.GetKind()})
	}
	for _, dependency := range in.GetDependencies() {
		e.addDependency(dependency.GetType(), []byte(dependency.GetValue()))
	}
	// OLM reads the oldest form only if there is no other.
	if len(in.GetDependencies()) == 0 {
		for _, api := range in.GetRequiredApis() {
			e.require(Requirement{API: schema.GroupVersionKind{Group: api.GetGroup(), Version: api.GetVersion(), Kind: api.GetKind()}})
		}
	}
	return e
}

// Follows reports whether OLM may go from a release straight to the entry.
func (e *Entry) Follows(from *Release) bool {
	if e.CSV == from.CSV {
		return false
	}
	inSkipRange := e.skipRange != nil && e.skipRange(from.Version)
	return e.Replaces == from.CSV || slices.Contains(e.Skips, from.CSV) || inSkipRange
}

// Catalog is the upgrade graph of a CatalogSource.
type Catalog struct {
	// Digest changes whenever an entry or an edge does.
	Digest string
	// Edgeless says that it was made of PackageManifests. They name releases, but not their edges, dependencies, APIs or images.
	Edgeless bool
	// Deprecations holds the publishers' messages.
	Deprecations map[Deprecated]string
	// Fetch is nil if the bundles cannot be had.
	Fetch Fetcher

	packages map[string]map[string]*Channel
	defaults map[string]string
	// providers lists, for each API group, the packages that provide some of it.
	providers map[string][]string
	// meeting holds the []*Entry that meet a constraint, by its words. Each is tested on the whole catalog.
	meeting sync.Map
	// unions holds, by package, the *Channel that an empty name stands for. Few are ever asked for.
	unions sync.Map
}

// NewCatalog orders entries into channels. defaults names packages' default channels.
func NewCatalog(entries []*Entry, defaults map[string]string) *Catalog {
	return newCatalog(entries, defaults, (*Channel).order)
}

func newCatalog(entries []*Entry, defaults map[string]string, arrange func(*Channel)) *Catalog {
	c := &Catalog{packages: map[string]map[string]*Channel{}, defaults: defaults, providers: map[string][]string{}}
	var digest uint64
	for _, e := range entries {
		hash := fnv.New64a()
		_, _ = fmt.Fprintln(hash, e.CSV, e.Channel, e.Replaces, e.Skips, e.SkipRange, e.Requires, e.Digest(), defaults[e.Package])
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
			if !slices.Contains(c.providers[api.Group], e.Package) {
				c.providers[api.Group] = append(c.providers[api.Group], e.Package)
			}
		}
	}
	for _, channels := range c.packages {
		for _, channel := range channels {
			channel.listed = channel.Entries
			arrange(channel)
		}
	}
	c.Digest = strconv.FormatUint(digest, 16)
	return c
}

// Channel returns a package's channel, or nil. As to OLM, the empty name means all of them.
func (c *Catalog) Channel(pkg, name string) *Channel {
	channels := c.packages[pkg]
	if name != "" || channels == nil {
		return channels[name]
	}
	all, made := c.unions.Load(pkg)
	if !made {
		var parts []*Channel
		for _, name := range c.Channels(pkg) {
			parts = append(parts, channels[name])
		}
		all, _ = c.unions.LoadOrStore(pkg, union(parts))
	}
	return all.(*Channel)
}

// Channels returns the names of a package's channels as OLM prefers them: the default, and then the others in order.
func (c *Catalog) Channels(pkg string) []string {
	names := slices.Sorted(maps.Keys(c.packages[pkg]))
	if i := slices.Index(names, c.defaults[pkg]); i > 0 {
		names = slices.Insert(slices.Delete(names, i, i+1), 0, c.defaults[pkg])
	}
	return names
}

// Entry returns the entry for a CSV in the first of its package's channels that offers it, or else that lists it as skipped, or nil.
func (c *Catalog) Entry(pkg, csv string) *Entry {
	var skipped *Entry
	for _, name := range c.Channels(pkg) {
		channel := c.Channel(pkg, name)
		if e := channel.Entry(csv); e != nil {
			return e
		}
		skipped = cmp.Or(skipped, channel.listedEntry(csv))
	}
	return skipped
}

// Releases returns each of a package's releases once, skipped or not. One that a channel lists is that channel's entry.
func (c *Catalog) Releases(pkg, channel string) (entries []*Entry) {
	seen := map[string]bool{}
	for _, name := range append([]string{channel}, c.Channels(pkg)...) {
		listing := c.packages[pkg][name]
		if listing == nil {
			continue
		}
		for _, e := range listing.listed {
			if !seen[e.CSV] {
				seen[e.CSV], entries = true, append(entries, e)
			}
		}
	}
	return entries
}

// Has reports whether any of a package's channels lists the CSV of that name.
func (c *Catalog) Has(pkg, csv string) bool { return c.Entry(pkg, csv) != nil }

// Meeting returns the entries that OLM could install to meet a requirement, in the order that it prefers. The caller must not change them.
func (c *Catalog) Meeting(q Requirement) []*Entry {
	switch {
	case q.OnlyPackage() != "":
		return c.meetingIn([]string{q.OnlyPackage()}, q)
	case q.Constraint == nil:
		return c.meetingIn(c.providers[q.API.Group], q)
	}
	entries, known := c.meeting.Load(q.String())
	if !known {
		entries, _ = c.meeting.LoadOrStore(q.String(), c.meetingIn(slices.Collect(maps.Keys(c.packages)), q))
	}
	return entries.([]*Entry)
}

// meetingIn has the default channels of all the packages before their other channels, and otherwise goes by their names.
func (c *Catalog) meetingIn(packages []string, q Requirement) []*Entry {
	var inDefault, inOthers []*Entry
	for _, pkg := range slices.Sorted(slices.Values(packages)) {
		for _, name := range c.Channels(pkg) {
			entries := filter(c.packages[pkg][name].Entries, func(e *Entry) bool { return q.MetBy(&e.Release) })
			if name == c.defaults[pkg] {
				inDefault = append(inDefault, entries...)
			} else {
				inOthers = append(inOthers, entries...)
			}
		}
	}
	return append(inDefault, inOthers...)
}
