// Package prometheus runs a real Prometheus in a scenario.
package prometheus

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/olmwave/olmwave/e2e/harness/process"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

// Server is a Prometheus that scrapes and evaluates every second.
type Server struct {
	scenario *scenario.Scenario
	address  string
	process  *process.Process
}

// Labels are those of one series.
type Labels map[string]string

// Start runs a Prometheus that scrapes a daemon, with the text of a rules file and the scrape's settings in flow style.
func Start(s *scenario.Scenario, daemon *scenario.Daemon, rules, settings string) *Server {
	s.T.Helper()
	// The Prometheus Operator adds these labels.
	const job = "- {job_name: olmwave, static_configs: [{targets: [%q], labels: {namespace: olmwave, pod: olmwave-0}}], %s}\n"
	return start(s, rules, []string{fmt.Sprintf(job, daemon.MetricsAddress, settings)})
}

// Scrape runs a Prometheus that scrapes a test's own targets. It needs no daemon, so one can be started with its DaemonFlags.
func Scrape(s *scenario.Scenario, targets ...*Target) *Server {
	s.T.Helper()
	var jobs []string
	for _, target := range targets {
		jobs = append(jobs, target.scrapeConfig())
	}
	return start(s, "", jobs)
}

// start returns once every job has been scraped.
func start(s *scenario.Scenario, rules string, jobs []string) *Server {
	s.T.Helper()
	path, err := toolchain.Prometheus.Path(s.Context())
	s.Must(err)
	address, err := s.Processes.Address()
	s.Must(err)
	config := s.WriteFile("prometheus.yaml", fmt.Sprintf(`
global: {scrape_interval: 1s, evaluation_interval: 1s}
rule_files: [%q]
scrape_configs:
%s`, s.WriteFile("rules.yaml", rules), strings.Join(jobs, "")))
	running, err := s.Processes.Start(exec.Command(path,
		"--config.file="+config, "--storage.tsdb.path="+filepath.Join(filepath.Dir(config), "data"), "--web.listen-address="+address.String()))
	s.Must(err)
	s.T.Cleanup(running.Kill)

	server := &Server{scenario: s, address: address.String(), process: running}
	s.Must(running.Await(s.Context(), func() bool {
		series, _ := server.query("up == 1")
		return len(series) == len(jobs)
	}))
	return server
}

// DaemonFlags make a daemon ask this Prometheus the queries of gates, every second.
func (p *Server) DaemonFlags() []string {
	return []string{"--prometheus-url=http://" + p.address, "--prometheus-interval=1s"}
}

// Stop ends the server for good.
func (p *Server) Stop() { p.process.Kill() }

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

// Descriptions returns the description of each alert that is pending or firing.
func (p *Server) Descriptions() (descriptions []string) {
	p.scenario.T.Helper()
	var data struct {
		Alerts []struct{ Annotations struct{ Description string } }
	}
	p.scenario.Must(p.get("alerts", &data))
	for _, alert := range data.Alerts {
		descriptions = append(descriptions, alert.Annotations.Description)
	}
	return descriptions
}

func (p *Server) query(expression string) (series []Labels, err error) {
	var data struct{ Result []struct{ Metric Labels } }
	err = p.get("query?query="+url.QueryEscape(expression), &data)
	for _, result := range data.Result {
		series = append(series, result.Metric)
	}
	return series, err
}

func (p *Server) get(path string, data any) error {
	request, err := http.NewRequestWithContext(p.scenario.Context(), http.MethodGet, "http://"+p.address+"/api/v1/"+path, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer := struct {
		Error string
		Data  any
	}{Data: data}
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || answer.Error == "" {
		return err
	}
	return fmt.Errorf("%s: %s", path, answer.Error)
}
