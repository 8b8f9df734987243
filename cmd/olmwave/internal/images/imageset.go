package images

import (
	"cmp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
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
}

type namedImage struct {
	Name string `json:"name"`
}

// ImageSet has oc-mirror copy each route's part of its catalog. Where the catalog's image is unknown, it lists the images themselves.
func (l *List) ImageSet() *ImageSetConfiguration {
	config := &ImageSetConfiguration{TypeMeta: metav1.TypeMeta{APIVersion: "mirror.openshift.io/v2alpha1", Kind: "ImageSetConfiguration"}}
	var loose []Hop
	for _, hop := range slices.SortedStableFunc(slices.Values(l.Hops), func(a, b Hop) int { return a.Entry.Version.Compare(b.Entry.Version) }) {
		if hop.CatalogImage == "" {
			loose = append(loose, hop)
			continue
		}
		name := cmp.Or(hop.Channel, hop.Entry.Channel)
		catalog := entry(&config.Mirror.Operators, mirroredCatalog{Catalog: hop.CatalogImage}, func(c *mirroredCatalog) string { return c.Catalog })
		pkg := entry(&catalog.Packages, mirroredPackage{Name: hop.Package}, func(p *mirroredPackage) string { return p.Name })
		channel := entry(&pkg.Channels, mirroredChannel{Name: name, MinVersion: hop.To}, func(c *mirroredChannel) string { return c.Name })
		channel.MaxVersion, pkg.DefaultChannel = hop.To, name
	}
	for _, image := range imagesOf(loose) {
		config.Mirror.AdditionalImages = append(config.Mirror.AdditionalImages, namedImage{image})
	}
	return config
}

// entry returns a list's entry with the name of fresh, which it adds if there is none. The list stays sorted.
func entry[T any](list *[]*T, fresh T, name func(*T) string) *T {
	i, found := slices.BinarySearchFunc(*list, name(&fresh), func(e *T, wanted string) int { return strings.Compare(name(e), wanted) })
	if !found {
		*list = slices.Insert(*list, i, &fresh)
	}
	return (*list)[i]
}
