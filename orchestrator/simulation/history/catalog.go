package history

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Catalog is the content of a cluster's one catalog, kept among its objects so that it has a history too.
type Catalog struct {
	metav1.ObjectMeta
	// Entries has each channel's entries oldest first, and each package's default channel first. None is ever withdrawn.
	Entries []*Entry
	// Stale is the earlier content that a replica has served to the daemon instead, if any.
	Stale *Catalog
}

// Entry is a bundle in one channel.
type Entry struct {
	Package, Channel string
	Version          semver.Version
	Replaces         string
	SkipRange        Range
	Requires         []Requirement
	// Build tells apart what was published under one name.
	Build int
	// Webhook is set if the operator serves one.
	Webhook bool
	// Crashes is set if the operator's pods never become ready.
	Crashes bool
	// Errs is set if they do, and then count errors.
	Errs bool
	// TooNew is set if it needs a later Kubernetes than the cluster has.
	TooNew bool
	// Manifests are the bundle's CRDs and ConfigMaps.
	Manifests []*unstructured.Unstructured
}

// Requirement is a dependency on a package.
type Requirement struct {
	Package string
	Range   Range
}

// Range is a range of versions with its text. The zero Range is empty.
type Range struct {
	Text     string
	includes semver.Range
}

// NewRange parses a range, and panics if it is malformed.
func NewRange(text string) Range { return Range{text, semver.MustParseRange(text)} }

// Includes reports whether v is in the range.
func (r Range) Includes(v semver.Version) bool { return r.includes != nil && r.includes(v) }

// CSVName is how the tests' catalogs name a CSV.
func CSVName(pkg, version string) string { return pkg + ".v" + version }

// ParseCSVName undoes CSVName. A hold has no version.
func ParseCSVName(csv string) (pkg string, version semver.Version) {
	pkg, text, _ := strings.Cut(csv, ".v")
	version, _ = semver.Parse(text)
	return pkg, version
}

// CSV returns the name of the entry's CSV.
func (e *Entry) CSV() string { return CSVName(e.Package, e.Version.String()) }

// Image returns the entry's bundle image, whose digest changes with its build.
func (e *Entry) Image() string {
	return fmt.Sprintf("registry.example/%s@sha256:%064d", e.CSV(), e.Build)
}

// Catalog returns the cluster's catalog.
func (s State) Catalog() *Catalog { return Get[*Catalog](s, "", "") }

// Entry returns an entry for the CSV of that name, or nil.
func (c *Catalog) Entry(csv string) *Entry {
	pkg, version := ParseCSVName(csv)
	if i := slices.IndexFunc(c.Entries, func(e *Entry) bool { return e.Package == pkg && e.Version.EQ(version) }); i >= 0 {
		return c.Entries[i]
	}
	return nil
}

// Hops returns the entries of a channel that have an edge from a CSV, nearest the head first. Without a CSV that is all of them.
// No channel means one after the other.
func (c *Catalog) Hops(pkg, channel, from string) (hops []*Entry) {
	if channel == "" {
		for _, channel := range c.Channels(pkg) {
			hops = append(hops, c.Hops(pkg, channel, from)...)
		}
		return hops
	}
	_, version := ParseCSVName(from)
	for _, e := range slices.Backward(c.Entries) {
		if e.Package == pkg && e.Channel == channel && (from == "" || e.Replaces == from || e.SkipRange.Includes(version)) {
			hops = append(hops, e)
		}
	}
	return hops
}

// Channels returns a package's channels, the default one first.
func (c *Catalog) Channels(pkg string) (channels []string) {
	for _, e := range c.Entries {
		if e.Package == pkg && !slices.Contains(channels, e.Channel) {
			channels = append(channels, e.Channel)
		}
	}
	return channels
}

// Errs reports whether a pod in a namespace counts errors.
func (s State) Errs(namespace string) bool {
	return slices.ContainsFunc(List[*appsv1.Deployment](s, namespace), func(d *appsv1.Deployment) bool {
		e := s.Catalog().Entry(d.Labels["olm.owner"])
		return e != nil && e.Errs && d.Status.ReadyReplicas > 0
	})
}

// ErrorsQuery passes while no pod in a namespace counts errors.
const ErrorsQuery = "errors{namespace=%q} < 1"
