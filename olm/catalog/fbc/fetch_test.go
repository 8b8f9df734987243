package fbc

import (
	"context"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
)

// Older catalogs hold a bundle's manifests, and newer ones a summary of its CSV. The graph is read without either.
func TestBothShapesOfBundleAreFetched(t *testing.T) {
	const crds = `{"owned":[{"name":"tables.example.com","version":"v1"}]}`
	text := strings.Replace(sample(t, "catalog.yaml"), "    displayName: db\n", "    crdDescriptions:\n      owned:\n      - {name: tables.example.com, version: v1}\n", 1)
	catalog, err := ReadFetchable("-", strings.NewReader(text))
	require.NoError(t, err)
	served := ServedFetcher(func(_ context.Context, read func(string, io.Reader) error) error {
		return read("served", strings.NewReader(text))
	})
	for _, fetch := range []olm.Fetcher{catalog.Fetch, served} {
		fetched := map[string]olm.Published{}
		require.NoError(t, fetch(t.Context(), catalog.Channel("db", "stable").Entries, func(e *olm.Entry, p olm.Published) { fetched[e.CSV] = p }))
		assert.Equal(t, olm.Published{Manifests: []string{"{}"}, RelatedImages: []string{"registry.example/db:1.0.0"}}, fetched["db.v1.0.0"])
		require.Len(t, fetched["db.v1.1.0"].Manifests, 1)
		assert.JSONEq(t, `{"kind": "ClusterServiceVersion", "spec": {"customresourcedefinitions": `+crds+`}}`, fetched["db.v1.1.0"].Manifests[0])
	}
}
