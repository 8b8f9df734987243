package diagnosis

import (
	"cmp"
	"slices"

	"github.com/blang/semver/v4"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
)

// packageManifest is what OLM's package server says of a package. Unlike a catalog, it can be read from outside the cluster.
type packageManifest struct {
	metav1.ObjectMeta `json:"metadata"`
	Status            struct {
		CatalogSource          string             `json:"catalogSource"`
		CatalogSourceNamespace string             `json:"catalogSourceNamespace"`
		DefaultChannel         string             `json:"defaultChannel"`
		Channels               []*manifestChannel `json:"channels"`
	} `json:"status"`
}

type manifestChannel struct {
	Name           string `json:"name"`
	CurrentCSV     string `json:"currentCSV"`
	CurrentCSVDesc struct {
		Version string `json:"version"`
	} `json:"currentCSVDesc"`
	// Entries is left out by older releases.
	Entries []manifestEntry `json:"entries"`
}

type manifestEntry struct {
	Name string `json:"name"`
}

var (
	packageManifestKind = schema.GroupVersionKind{Group: "packages.operators.coreos.com", Version: "v1", Kind: "PackageManifest"}
	packageManifests    = olm.TypedView(func(in *packageManifest, _ error) *packageManifest { return in })
)

// manifests reads the PackageManifests. They cannot be watched, so only a survey has them.
func (sc scene) manifests() ([]*packageManifest, olm.Answer) {
	if !sc.survey {
		return nil, olm.Answer{State: olm.Unavailable}
	}
	return olm.Read(sc.r, olm.Query{GroupVersionKind: packageManifestKind}, packageManifests)
}

// manifest returns the PackageManifest for a Subscription, or nil.
func (sc scene) manifest(sub *olm.Subscription) *packageManifest {
	manifests, _ := sc.manifests()
	return first(manifests, func(m *packageManifest) bool {
		return m.Name == sub.Package && sub.Catalog == types.NamespacedName{Namespace: m.Status.CatalogSourceNamespace, Name: m.Status.CatalogSource}
	})
}

func (m *packageManifest) channelNames() (channels []string) {
	for _, channel := range m.Status.Channels {
		channels = append(channels, channel.Name)
	}
	slices.Sort(channels)
	return channels
}

// channel returns a channel, or nil. The empty name means the default, and a nil manifest has none.
func (m *packageManifest) channel(name string) *manifestChannel {
	if m == nil {
		return nil
	}
	return first(m.Status.Channels, func(c *manifestChannel) bool { return c.Name == cmp.Or(name, m.Status.DefaultChannel) })
}

// head returns the newest release of a channel, or nil.
func (m *packageManifest) head(channel string) *olm.Release {
	c := m.channel(channel)
	if c == nil {
		return nil
	}
	version, _ := semver.ParseTolerant(c.CurrentCSVDesc.Version) // a release needs no version
	return &olm.Release{CSV: c.CurrentCSV, Package: m.Name, Version: version}
}

// lacks reports whether a channel is known not to have a CSV.
func (m *packageManifest) lacks(channel, csv string) bool {
	c := m.channel(channel)
	return c != nil && len(c.Entries) > 0 && !slices.Contains(c.Entries, manifestEntry{csv})
}
