package fbc

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/olmwave/olmwave/olm"
)

// ReadServed reads some packages from a catalog as catalogd serves it. Like OLM v1, it takes no notice of what is wrong with the others.
func ReadServed(name string, content io.Reader, packages []string) (*olm.Catalog, error) {
	g := newGraph()
	g.wanted = func(doc *document) bool { return slices.Contains(packages, cmp.Or(doc.Package, doc.Name)) }
	if err := readStream(name, content, visitor{visit: g.add, whole: g.wanted}); err != nil {
		return nil, err
	}
	return g.catalog()
}

// ServedFetcher fetches bundles by reading a catalog once more. download hands its content to read.
func ServedFetcher(download func(ctx context.Context, read func(name string, content io.Reader) error) error) olm.Fetcher {
	return func(ctx context.Context, entries []*olm.Entry, visit func(*olm.Entry, olm.Published)) error {
		return download(ctx, func(name string, content io.Reader) error {
			return fetcher(func(v visitor) error { return readStream(name, content, v) })(ctx, entries, visit)
		})
	}
}
