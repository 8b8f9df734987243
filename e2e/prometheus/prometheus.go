// Package prometheus runs a real Prometheus in a scenario.
package prometheus

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os/exec"
	"path/filepath"

	"github.com/olmwave/olmwave/e2e/scenario"
	"github.com/olmwave/olmwave/e2e/toolchain"
)

// Server is a Prometheus that scrapes and evaluates every second.
type Server struct {
	scenario *scenario.Scenario
	address  string
}

// Labels are those of one series.
type Labels map[string]string

// Start runs a Prometheus that scrapes a daemon, with the text of a rules file.
func Start(s *scenario.Scenario, daemon *scenario.Daemon, rules string) *Server {
	s.T.Helper()
	path, err := toolchain.Prometheus.Path(s.Context())
	s.Must(err)
	address, err := s.Processes.Address()
	s.Must(err)
	config := s.WriteFile("prometheus.yaml", fmt.Sprintf(`
global: {scrape_interval: 1s, evaluation_interval: 1s}
rule_files: [%q]
scrape_configs:
- job_name: olmwave
  honor_labels: true
  static_configs:
  - targets: [%q]
    labels: {namespace: olmwave, pod: olmwave-0} # as the Prometheus Operator adds them
`, s.WriteFile("rules.yaml", rules), daemon.MetricsAddress))
	process, err := s.Processes.Start(exec.Command(path,
		"--config.file="+config, "--storage.tsdb.path="+filepath.Join(filepath.Dir(config), "data"), "--web.listen-address="+address.String()))
	s.Must(err)
	s.T.Cleanup(process.Kill)

	server := &Server{scenario: s, address: address.String()}
	s.Must(process.Await(s.Context(), func() bool {
		series, _ := server.query("up == 1")
		return len(series) > 0
	}))
	return server
}

// Wait waits until an expression gives any series.
func (p *Server) Wait(expression string) (series []Labels) {
	p.scenario.T.Helper()
	p.scenario.Eventually("Prometheus to have "+expression, func() bool {
		var err error
		series, err = p.query(expression)
		p.scenario.Must(err)
		return len(series) > 0
	})
	return series
}

func (p *Server) query(expression string) (series []Labels, err error) {
	request, err := http.NewRequestWithContext(p.scenario.Context(), http.MethodGet, "http://"+p.address+"/api/v1/query?query="+url.QueryEscape(expression), nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct {
		Error string
		Data  struct{ Result []struct{ Metric Labels } }
	}
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, err
	} else if answer.Error != "" {
		return nil, fmt.Errorf("%s: %s", expression, answer.Error)
	}
	for _, result := range answer.Data.Result {
		series = append(series, result.Metric)
	}
	return series, nil
}
