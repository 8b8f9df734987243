package fbc

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/go-json-experiment/json"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
)

// ReadFetchable is Read for a catalog whose bundles will be fetched, which reads it again. What comes through a pipe is copied to a temporary file.
func ReadFetchable(path string, stdin io.Reader) (*olm.Catalog, error) {
	source := func(visit visitor) error { return walk(path, stdin, visit) }
	if info, err := os.Stat(path); path == dump.Stdin || (err == nil && !info.IsDir() && !info.Mode().IsRegular()) {
		if source, err = spool(path, stdin); err != nil {
			return nil, err
		}
	}
	catalog, err := readGraph(dump.Name(path), source)
	if err == nil {
		catalog.Fetch = fetcher(source)
	}
	return catalog, err
}

func spool(path string, stream io.Reader) (source func(visitor) error, err error) {
	if path != dump.Stdin {
		pipe, err := dump.Open(path)
		if err != nil {
			return nil, err
		}
		defer pipe.Close()
		stream = pipe
	}
	file, err := os.CreateTemp("", "olmwave-catalog-")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(file.Name()) // it lasts while it is open, and so goes with the process, except on Windows
	size, err := io.Copy(file, stream)
	return func(visit visitor) error {
		return readStream(dump.Name(path), io.NewSectionReader(file, 0, size), visit)
	}, err
}

func fetcher(source func(visitor) error) olm.Fetcher {
	return func(_ context.Context, entries []*olm.Entry, visit func(*olm.Entry, olm.Published)) error {
		wanted := map[identity]*olm.Entry{}
		for _, e := range entries {
			wanted[identity{bundleSchema, e.Package, e.CSV}] = e
		}
		return source(visitor{
			whole: func(doc *document) bool { return wanted[doc.identity()] != nil },
			visit: func(doc *document, _ place) error {
				if e := wanted[doc.identity()]; e != nil {
					visit(e, doc.published())
				}
				return nil
			},
		})
	}
}

// published returns a bundle's manifests as a catalog's gRPC API would give them.
func (d *document) published() (p olm.Published) {
	for _, related := range d.RelatedImages {
		p.RelatedImages = append(p.RelatedImages, related.Image)
	}
	var summary []string
	for _, property := range d.Properties {
		var value struct {
			Data []byte        `json:"data"`
			CRDs propertyValue `json:"crdDescriptions"`
		}
		if property.Type == metadataProperty {
			p.Demands = olm.ReadDemands(property.Type, property.Value)
		}
		switch {
		case property.Type != objectProperty && property.Type != metadataProperty, json.Unmarshal(property.Value, &value, olm.Lenient) != nil:
		case value.Data != nil:
			p.Manifests = append(p.Manifests, string(value.Data))
		case value.CRDs != nil:
			summary = []string{fmt.Sprintf(`{"kind":"ClusterServiceVersion","spec":{"customresourcedefinitions":%s}}`, value.CRDs)}
		}
	}
	if p.Manifests == nil {
		p.Manifests = summary
	}
	return p
}
