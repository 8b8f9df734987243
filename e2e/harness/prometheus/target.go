package prometheus

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"

	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

// Target is an application on loopback, whose metrics are what a test says.
type Target struct {
	job, address string
	metrics      atomic.Pointer[string]
}

// NewTarget serves metrics in Prometheus's text format, to be scraped under the name of a job.
func NewTarget(s *scenario.Scenario, job, metrics string) *Target {
	t := &Target{job: job}
	t.Set(metrics)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4")
		fmt.Fprintln(w, *t.metrics.Load())
	}))
	s.T.Cleanup(server.Close)
	t.address = server.Listener.Addr().String()
	return t
}

// Set replaces all the metrics. A series that is left out has no data from the next scrape on.
func (t *Target) Set(metrics string) { t.metrics.Store(&metrics) }

func (t *Target) scrapeConfig() string {
	return fmt.Sprintf("- {job_name: %q, static_configs: [{targets: [%q]}]}\n", t.job, t.address)
}
