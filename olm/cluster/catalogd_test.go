package cluster

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
)

func TestOnlyAWholeAnswerOverTLSIsACatalog(t *testing.T) {
	const whole = `{"schema": "olm.package", "name": "db", "defaultChannel": "stable"}
{"schema": "olm.channel", "package": "db", "name": "stable", "entries": [{"name": "db.v1"}]}
{"schema": "olm.bundle", "package": "db", "name": "db.v1", "properties": [{"type": "olm.package", "value": {"packageName": "db", "version": "1.0.0"}}]}`
	mux := http.NewServeMux()
	mux.HandleFunc("/whole/api/v1/all", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, whole) })
	mux.HandleFunc("/cut/api/v1/all", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "100000")
		_, _ = io.WriteString(w, whole)
	})
	mux.Handle("/moved/", http.RedirectHandler("/whole/api/v1/all", http.StatusFound))
	server := httptest.NewTLSServer(mux)
	defer server.Close()
	fetch := func(base string) (*olm.Catalog, error) {
		answer := readServed(t.Context(), olm.CatalogRequest{Packages: "db"}, func(ctx context.Context, read readFunc) error {
			return downloadCatalog(ctx, base, read, server.Client().Transport)
		})
		return answer.Catalog, answer.Err
	}

	catalog, err := fetch(server.URL + "/whole")
	require.NoError(t, err)
	require.True(t, catalog.Has("db", "db.v1"))
	for base, cause := range map[string]string{
		server.URL + "/cut": "unexpected EOF", server.URL + "/moved": "302", server.URL + "/absent": "404",
		"http://" + server.Listener.Addr().String() + "/whole": "is not an https URL",
	} {
		_, err := fetch(base)
		require.ErrorContains(t, err, cause, base)
	}
}
