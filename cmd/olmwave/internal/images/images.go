// Package images answers `olmwave images`: which images a rollout pulls, as a list or as what mirrors or pre-pulls them.
package images

import (
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/status"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/bundles"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

// List is the images of every hop.
type List struct {
	Hops []Hop `json:"hops"`
	// Missing says what the list may lack.
	Missing []string `json:"missing,omitempty"`

	// installed is what a mirrored catalog needs beside the hops.
	installed []installed
}

// Hop is the images that one hop pulls.
type Hop struct {
	*forecast.Hop
	// Bundle is empty if the catalog holds the manifests itself.
	Bundle  string   `json:"bundleImage,omitempty"`
	Related []string `json:"relatedImages"`
	// CatalogImage is empty if the CatalogSource or ClusterCatalog has none.
	CatalogImage string `json:"catalogImage,omitempty"`
}

// Add lists a forecast's images.
func (l *List) Add(f *forecast.Forecast, library bundles.Library, snapshot *olm.Snapshot) {
	l.Missing = slices.Concat(l.Missing, f.Unread, f.Unknown)
	for _, stall := range f.Stalls {
		l.Missing = append(l.Missing, fmt.Sprintf("%s: the rollout stalls before its end: %s", stall.Subject(), stall.Chain))
	}
	for _, hop := range f.Hops {
		contents := library.To(hop)
		if contents.Depth < bundles.CSV && contents.Images.Len() == 0 {
			l.Missing = append(l.Missing, fmt.Sprintf("%s: catalog %s does not list its related images", hop.CSV, hop.Source))
		}
		l.Hops = append(l.Hops, Hop{Hop: hop, Bundle: hop.Entry.Image, Related: sets.List(contents.Images), CatalogImage: catalogImage(snapshot, hop)})
	}
}

func catalogImage(snapshot *olm.Snapshot, hop *forecast.Hop) string {
	source := snapshot.CatalogSource(hop.Source)
	if source == nil {
		return hop.SourceImage
	}
	return imageOn(hop.Platform, source.Image)
}

// Images returns every image once, in order.
func (l *List) Images() []string { return imagesOf(l.Hops) }

func imagesOf(hops []Hop) []string {
	all := sets.New[string]()
	for _, hop := range hops {
		all.Insert(hop.Related...).Insert(hop.Bundle)
	}
	return sets.List(all.Delete(""))
}

// Page has one image to a line, for other programs to read.
func (l *List) Page() string {
	var page strings.Builder
	for _, image := range l.Images() {
		page.WriteString(status.Plain(image) + "\n")
	}
	return page.String()
}
