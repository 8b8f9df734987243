package prometheus_test

import (
	"context"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/prometheus"
)

const scalar = `{"status": "success", "data": {"resultType": "scalar", "result": [1, "1"]}}`

func vector(samples, more string) string {
	return fmt.Sprintf(`{"status": "success", "data": {"resultType": "vector", "result": [%s]}%s}`, samples, more)
}

func newClient(t *testing.T, options prometheus.Options) *prometheus.Client {
	t.Helper()
	options.Interval = time.Second
	client, err := prometheus.New(options)
	require.NoError(t, err)
	return client
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func writeFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func answerTo(t *testing.T, code int, body string) olm.MetricAnswer {
	address := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(code)
		fmt.Fprint(w, body)
	})
	return newClient(t, prometheus.Options{URL: address}).Query(t.Context(), "up")
}

func TestResults(t *testing.T) {
	for name, c := range map[string]struct {
		body string
		want []olm.Series
	}{
		"a scalar": {scalar, []olm.Series{{Value: 1}}},
		"no data":  {vector("", ""), nil},
		"series, in order": {
			vector(`{"metric": {"z": "\"", "job": "web"}, "value": [1, "0"]}, {"metric": {"job": "db"}, "value": [1, "1"]}`, ""),
			[]olm.Series{{Labels: `{job="db"}`, Value: 1}, {Labels: `{job="web", z="\""}`}},
		},
		"mere advice": {
			vector(`{"value": [1, "1"]}`, `, "warnings": ["PromQL info: metric might not be a counter"], "infos": ["PromQL info: the same"]`),
			[]olm.Series{{Value: 1}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			before := time.Now()
			answer := answerTo(t, http.StatusOK, c.body)
			require.Equal(t, olm.Known, answer.State, answer.Err)
			assert.Equal(t, c.want, answer.Series)
			assert.WithinRange(t, answer.At, before, time.Now())
		})
	}
}

func TestFailures(t *testing.T) {
	const falseSample = `{"value": [1, "0"]}`
	for name, c := range map[string]struct {
		code  int
		body  string
		fault olm.MetricFault
		says  string
	}{
		"partial data":        {200, vector(falseSample, `, "warnings": ["store b is down", "store a is down"]`), olm.AnswerPartial, "incomplete: store a is down"},
		"a dropped histogram": {200, vector(falseSample, `, "infos": ["PromQL info: incompatible sample types encountered"]`), olm.AnswerPartial, "incompatible"},
		"a bad query":         {400, `{"status": "error", "error": "1:9: parse error: no"}`, olm.QueryRefused, "evaluate it: parse error: no"},
		"a range":             {200, `{"status": "success", "data": {"resultType": "matrix", "result": []}}`, olm.QueryRefused, "neither a vector"},
		"no number":           {200, vector(`{"histogram": [1, {}]}`, ""), olm.QueryRefused, "neither a vector"},
		"no token":            {401, "", olm.PrometheusDenies, "401 Unauthorized"},
		"no right":            {403, "", olm.PrometheusDenies, "403 Forbidden"},
		"a proxy's error":     {502, scalar, olm.PrometheusUnreachable, "502 Bad Gateway"},
		"a login page":        {200, "<html>", olm.PrometheusUnreachable, "not that of Prometheus's API"},
		"half an answer":      {200, scalar[:40], olm.PrometheusUnreachable, "not that of Prometheus's API"},
		"too much":            {200, vector(strings.Repeat(falseSample+",", 60_000)+falseSample, ""), olm.AnswerTooLarge, "larger than 1 MiB"},
	} {
		t.Run(name, func(t *testing.T) {
			answer := answerTo(t, c.code, c.body)
			assert.Equal(t, olm.Unavailable, answer.State)
			assert.Equal(t, c.fault, answer.Fault)
			assert.ErrorContains(t, answer.Err, c.says)
			assert.Empty(t, answer.Series)
		})
	}
}

func TestAServerThatHangsIsGivenUp(t *testing.T) {
	address := serve(t, func(_ http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "10s", r.FormValue("timeout"))
		<-r.Context().Done()
	})
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	require.ErrorContains(t, newClient(t, prometheus.Options{URL: address}).Query(ctx, "up").Err, "does not answer within")
}

func TestTheTokenIsSentOnlyIfGivenAndAsItRotates(t *testing.T) {
	requests := make(chan string, 1)
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests <- fmt.Sprint(r.URL, " ", r.PostFormValue("query"), " ", r.Header["Authorization"])
		fmt.Fprint(w, scalar)
	}))
	defer server.Close()
	ask := func(client *prometheus.Client) string {
		require.NoError(t, client.Query(t.Context(), "a + b").Err)
		return <-requests
	}
	options := prometheus.Options{URL: server.URL + "/prefix/?namespace=db"}
	require.ErrorContains(t, newClient(t, options).Query(t.Context(), "up").Err, "is not trusted")

	options.CAFile = writeFile(t, string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})))
	require.Equal(t, "/prefix/api/v1/query?namespace=db a + b []", ask(newClient(t, options)))

	options.TokenFile = writeFile(t, "first\n")
	client := newClient(t, options)
	require.Contains(t, ask(client), "[Bearer first]")
	require.NoError(t, os.WriteFile(options.TokenFile, []byte("second"), 0o600))
	require.Contains(t, ask(client), "[Bearer second]")
	require.NoError(t, os.Remove(options.TokenFile))
	require.Equal(t, olm.PrometheusDenies, client.Query(t.Context(), "up").Fault)
}

func TestNoRedirectIsFollowed(t *testing.T) {
	elsewhere := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the redirect was followed") })
	for _, code := range []int{301, 302, 303, 307, 308} {
		address := serve(t, http.RedirectHandler(elsewhere, code).ServeHTTP)
		answer := newClient(t, prometheus.Options{URL: address, TokenFile: writeFile(t, "token")}).Query(t.Context(), "up")
		require.ErrorContains(t, answer.Err, "follows no redirect")
	}
}

// New makes no request, so these addresses are never contacted.
func TestBadOptionsAreRefused(t *testing.T) {
	const plain, secure = "http://prometheus.invalid", "https://prometheus.invalid"
	token := writeFile(t, "token")
	for _, c := range []struct {
		prometheus.Options
		says string
	}{
		{prometheus.Options{TokenFile: token}, "need --prometheus-url"},
		{prometheus.Options{URL: "prometheus.invalid:9090"}, "must be an http or https URL"},
		{prometheus.Options{URL: "ftp://prometheus.invalid"}, "must be an http or https URL"},
		{prometheus.Options{URL: "https://me:secret@prometheus.invalid"}, "must not have a user"},
		{prometheus.Options{URL: plain, TokenFile: token}, "--prometheus-token-file needs an https URL"},
		{prometheus.Options{URL: plain, CAFile: token}, "--prometheus-ca-file needs an https URL"},
		{prometheus.Options{URL: secure, TokenFile: token + ".absent"}, "--prometheus-token-file: open"},
		{prometheus.Options{URL: secure, TokenFile: writeFile(t, "\n")}, "must hold one token"},
		{prometheus.Options{URL: secure, CAFile: token}, "holds no PEM certificate"},
		{prometheus.Options{URL: secure, Interval: time.Hour}, "must be from 1s to 1m"},
	} {
		c.Interval = max(c.Interval, time.Second)
		_, err := prometheus.New(c.Options)
		assert.ErrorContains(t, err, c.says)
	}
}
