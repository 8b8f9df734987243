package fbc

import (
	"cmp"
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
