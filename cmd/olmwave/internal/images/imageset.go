package images

import (
	"cmp"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
)

// ImageSetConfiguration is as much of oc-mirror's file, in its version 2, as a rollout fills in.
type ImageSetConfiguration struct {
	metav1.TypeMeta `json:",inline"`
	Mirror          struct {
		Operators        []*mirroredCatalog `json:"operators,omitempty"`
		AdditionalImages []namedImage       `json:"additionalImages,omitempty"`
	} `json:"mirror"`
}

type mirroredCatalog struct {
	Catalog  string             `json:"catalog"`
	Packages []*mirroredPackage `json:"packages"`
}

type mirroredPackage struct {
	Name string `json:"name"`
	// DefaultChannel is needed wherever the catalog's own is left out.
	DefaultChannel string             `json:"defaultChannel"`
	Channels       []*mirroredChannel `json:"channels"`
}

type mirroredChannel struct {
	Name       string `json:"name"`
	MinVersion string `json:"minVersion"`
	MaxVersion string `json:"maxVersion"`

	versions []semver.Version
}

type namedImage struct {
	Name string `json:"name"`
}

// ImageSet has oc-mirror copy each route's part of its catalog, and all else that is installed from that.
// Where the catalog's image is unknown, it lists the images themselves.
func (l *List) ImageSet() *ImageSetConfiguration {
	config := &ImageSetConfiguration{TypeMeta: metav1.TypeMeta{APIVersion: "mirror.openshift.io/v2alpha1", Kind: "ImageSetConfiguration"}}
	for _, o := range l.installed {
		entries, lacking := o.entries()
		for _, e := range entries {
			config.add(o.catalogImage, o.catalog, e.Channel, e)
		}
		if lacking != "" {
			l.Missing = append(l.Missing, lacking)
		}
	}
	var loose []Hop
	for _, hop := range l.Hops {
		if hop.CatalogImage == "" {
			loose = append(loose, hop)
		} else {
			config.add(hop.CatalogImage, hop.Catalog, cmp.Or(hop.Channel, hop.Entry.Channel), hop.Entry)
		}
	}
	for _, image := range imagesOf(loose) {
		config.Mirror.AdditionalImages = append(config.Mirror.AdditionalImages, namedImage{image})
	}
	return config
}

// add widens a channel's range to hold a release. content may be nil.
func (c *ImageSetConfiguration) add(image string, content *olm.Catalog, name string, e *olm.Entry) {
	catalog := entry(&c.Mirror.Operators, mirroredCatalog{Catalog: image}, func(c *mirroredCatalog) string { return c.Catalog })
	pkg := entry(&catalog.Packages, mirroredPackage{Name: e.Package}, func(p *mirroredPackage) string { return p.Name })
	channel := entry(&pkg.Channels, mirroredChannel{Name: name}, func(c *mirroredChannel) string { return c.Name })
	channel.versions = append(channel.versions, e.Version)
	channel.MinVersion, channel.MaxVersion = rangeOf(channel.versions, content != nil && hasOtherBuilds(content, e))
	// OLM takes a new dependency from the default channel first, so that stays if it can.
	if content == nil || !slices.Contains(content.Channels(e.Package)[:1], pkg.DefaultChannel) {
		pkg.DefaultChannel = name
	}
}

// hasOtherBuilds reports whether a catalog has releases that differ from one only after the +.
func hasOtherBuilds(content *olm.Catalog, e *olm.Entry) bool {
	return slices.ContainsFunc(content.Releases(e.Package, ""), func(other *olm.Entry) bool { return other.CSV != e.CSV && other.Version.EQ(e.Version) })
}

// rangeOf returns bounds within which oc-mirror is sure to keep some versions.
func rangeOf(versions []semver.Version, hasOtherBuilds bool) (from, to string) {
	lowest, highest := slices.MinFunc(versions, semver.Version.Compare), slices.MaxFunc(versions, semver.Version.Compare)
	lowest.Build, highest.Build = nil, nil // it ignores them
	// It lets a version with a - pass only a bound that has one too.
	if slices.ContainsFunc(versions, func(v semver.Version) bool { return len(v.Pre) > 0 }) {
		earliest := []semver.PRVersion{{IsNum: true}}
		if len(lowest.Pre) == 0 {
			lowest.Pre = earliest
		}
		if len(highest.Pre) == 0 {
			highest.Patch, highest.Pre = highest.Patch+1, earliest
		}
	}
	// For two bounds that read the same, it keeps one build, at random. For two that only count the same, it keeps all.
	if lowest.EQ(highest) && hasOtherBuilds {
		highest.Build = []string{"any"}
	}
	return lowest.String(), highest.String()
}

// entry returns a list's entry with the name of fresh, which it adds if there is none. The list stays sorted.
func entry[T any](list *[]*T, fresh T, name func(*T) string) *T {
	i, found := slices.BinarySearchFunc(*list, name(&fresh), func(e *T, wanted string) int { return strings.Compare(name(e), wanted) })
	if !found {
		*list = slices.Insert(*list, i, &fresh)
	}
	return (*list)[i]
}
