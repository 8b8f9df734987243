package olm

import (
	"errors"
	"slices"

	"github.com/blang/semver/v4"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// PackageManifestKind is served by OLM's package server, which has no watch and no resourceVersion.
var PackageManifestKind = schema.GroupVersionKind{Group: "packages.operators.coreos.com", Version: "v1", Kind: "PackageManifest"}

// PackageManifest is what the package server says of one package in one catalog. Every catalog's has the package's name.
type PackageManifest struct {
	Metadata struct {
		Name string `json:"name"`
	} `json:"metadata"`
	Status struct {
		CatalogSource          string            `json:"catalogSource"`
		CatalogSourceNamespace string            `json:"catalogSourceNamespace"`
		DefaultChannel         string            `json:"defaultChannel"`
		Channels               []manifestChannel `json:"channels"`
	} `json:"status"`
}

type manifestChannel struct {
	Name           string `json:"name"`
	CurrentCSV     string `json:"currentCSV"`
	CurrentCSVDesc struct {
		Version string `json:"version"`
	} `json:"currentCSVDesc"`
	// Entries is left out by older releases of OLM. It includes releases that are skipped.
	Entries []struct {
		Name    string `json:"name"`
		Version string `json:"version"`
	} `json:"entries"`
}

// ErrNoPackages is also what the package server shows of a catalog that it cannot reach.
var ErrNoPackages = errors.New("it has no PackageManifests")

// CatalogFromManifests makes a catalog of those PackageManifests that are its own.
func CatalogFromManifests(name types.NamespacedName, manifests []*PackageManifest) CatalogAnswer {
	manifests = filter(manifests, func(m *PackageManifest) bool {
		return m.Status.CatalogSourceNamespace == name.Namespace && m.Status.CatalogSource == name.Name
	})
	var entries []*Entry
	defaults, headOnly := map[string]string{}, map[*Entry]bool{}
	for _, m := range manifests {
		defaults[m.Metadata.Name] = m.Status.DefaultChannel
		for _, channel := range m.Status.Channels {
			listed := channel.entries(m.Metadata.Name)
			entries, headOnly[listed[0]] = append(entries, listed...), len(channel.Entries) == 0
		}
	}
	if len(entries) == 0 {
		return CatalogAnswer{State: Unavailable, Err: ErrNoPackages}
	}
	catalog := newCatalog(entries, defaults, func(c *Channel) { c.Edgeless, c.HeadOnly = true, headOnly[c.Head()] })
	catalog.Edgeless = true
	return CatalogAnswer{State: Known, Catalog: catalog, From: "PackageManifests"}
}

// entries returns the head, and then the others, newest first.
func (c manifestChannel) entries(pkg string) []*Entry {
	entry := func(csv, version string) *Entry {
		e := &Entry{Release: Release{CSV: csv, Package: pkg, APIsUnknown: true}, Channel: c.Name}
		e.Version, _ = semver.ParseTolerant(version) // a release needs no version
		return e
	}
	entries := []*Entry{entry(c.CurrentCSV, c.CurrentCSVDesc.Version)}
	for _, listed := range c.Entries {
		if listed.Name != c.CurrentCSV {
			entries = append(entries, entry(listed.Name, listed.Version))
		} else if listed.Version != "" {
			entries[0] = entry(listed.Name, listed.Version) // the resolver's version, where the CSV's differs
		}
	}
	slices.SortStableFunc(entries[1:], func(a, b *Entry) int { return b.Version.Compare(a.Version) })
	return entries
}
