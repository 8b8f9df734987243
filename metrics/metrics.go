// Package metrics exposes the daemon's work and its reports to Prometheus.
package metrics

import (
	"errors"
	"math"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Metrics holds all of a daemon's metrics. One goroutine records them, and any may scrape.
type Metrics struct {
	registry *prometheus.Registry
	reports  *reportCollector
	// counted holds the rollouts that have counters.
	counted map[string]bool

	leader    prometheus.Gauge
	reconcile prometheus.Histogram
	next      prometheus.Gauge
	approvals *prometheus.CounterVec
	repairs   *prometheus.CounterVec
	actions   *prometheus.CounterVec
	failures  *prometheus.CounterVec
	checks    *prometheus.CounterVec
}

// New makes and registers the metrics.
func New(version string) *Metrics {
	registry := newRegistry("olmwave_build_info", "1, with the daemon's version.", version)
	with := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	m := &Metrics{
		registry: registry,
		reports:  &reportCollector{},
		counted:  map[string]bool{},
		leader:   with.NewGauge(prometheus.GaugeOpts{Name: "olmwave_leader", Help: "1 on the replica that holds the lease."}),
		reconcile: with.NewHistogram(prometheus.HistogramOpts{
			Name: "olmwave_reconcile_duration_seconds", Help: "Time of one decision about all rollouts.", Buckets: durationBuckets,
		}),
		next: with.NewGauge(prometheus.GaugeOpts{
			Name: "olmwave_next_decision_timestamp_seconds", Help: "When the leader decides about the rollouts again if nothing changes. +Inf if no timer is running.",
		}),
		approvals: counter("olmwave_approvals_total", "Plans approved.", "rollout"),
		repairs:   counter("olmwave_repairs_total", "Repairs made.", "rollout", "repair"),
		actions:   counter("olmwave_actions_total", "Actions done, approvals and repairs among them.", "rollout", "action"),
		failures:  counter("olmwave_action_failures_total", "Actions that the API server refused or did not answer.", "action"),
		checks:    counter("olmwave_live_check_failures_total", "Live checks that held an action back.", "cause"),
	}
	m.failures.WithLabelValues(decision.Approved)
	m.checks.WithLabelValues(cacheStale)
	m.checks.WithLabelValues(readFailed)
	registry.MustRegister(m.reports)
	return m
}

// newRegistry returns a registry with the metrics of the process, and a gauge that gives its version.
func newRegistry(name, help, version string) *prometheus.Registry {
	registry := prometheus.NewRegistry()
	promauto.With(registry).NewGauge(prometheus.GaugeOpts{Name: name, Help: help, ConstLabels: prometheus.Labels{"version": version}}).Set(1)
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return registry
}

// The causes for which a live check fails.
const (
	cacheStale = "CacheStale"
	readFailed = "ReadFailed"
)

var durationBuckets = prometheus.ExponentialBuckets(0.0001, 4, 9)

// Handler serves the metrics.
func (m *Metrics) Handler() http.Handler { return handler(m.registry) }

func handler(registry *prometheus.Registry) http.Handler {
	// A compressor would take more memory than a scrape has bytes.
	return promhttp.HandlerFor(registry, promhttp.HandlerOpts{DisableCompression: true})
}

// SetLeader says whether this replica leads. Only the leader reports on rollouts.
func (m *Metrics) SetLeader(leading bool) {
	if leading {
		m.leader.Set(1)
		return
	}
	m.leader.Set(0)
	m.next.Set(0)
	m.Observe(nil)
}

// Observe replaces the reports that the metrics are made from. Every rollout that exists has
// an entry, which is nil until its first report. The series of any other rollout vanish.
func (m *Metrics) Observe(reports map[string]*status.Report) {
	m.reports.latest.Store(&reports)
	for rollout := range m.counted {
		if _, exists := reports[rollout]; !exists {
			delete(m.counted, rollout)
			for _, counter := range []*prometheus.CounterVec{m.approvals, m.repairs, m.actions} {
				counter.DeletePartialMatch(prometheus.Labels{"rollout": rollout})
			}
		}
	}
	for rollout := range reports {
		m.startCounting(rollout)
	}
}

// startCounting shows a rollout's counters at zero, so that Prometheus sees its first approval or repair as an increase.
func (m *Metrics) startCounting(rollout string) {
	if m.counted[rollout] {
		return
	}
	m.counted[rollout] = true
	m.approvals.WithLabelValues(rollout)
	for _, repair := range []v1alpha1.Repair{
		v1alpha1.ReplacePlan, v1alpha1.ClearGeneratedBy, v1alpha1.RetryUnpack, v1alpha1.RetryPlan, v1alpha1.RecreateDeployment, v1alpha1.RelinkCSV,
	} {
		m.repairs.WithLabelValues(rollout, string(repair))
	}
}

// Reconciled records one decision.
func (m *Metrics) Reconciled(took time.Duration) { m.reconcile.Observe(took.Seconds()) }

// NextDecision records when a rollout's next timer ends. Zero means that none is running.
func (m *Metrics) NextDecision(at time.Time) {
	if at.IsZero() {
		m.next.Set(math.Inf(1))
		return
	}
	m.next.Set(float64(at.UnixMilli()) / 1000)
}

// Done counts an action.
func (m *Metrics) Done(rollout string, a *decision.Action) {
	m.startCounting(rollout)
	m.actions.WithLabelValues(rollout, a.Reason).Inc()
	switch {
	case a.Reason == decision.Approved:
		m.approvals.WithLabelValues(rollout).Inc()
	case a.Repair:
		m.repairs.WithLabelValues(rollout, a.Reason).Inc()
	}
}

// Failed counts an action that could not be done.
func (m *Metrics) Failed(reason string, err error) {
	switch _, unchecked := errors.AsType[*olm.CheckError](err); {
	case errors.Is(err, olm.ErrCacheStale):
		m.checks.WithLabelValues(cacheStale).Inc()
	case unchecked:
		m.checks.WithLabelValues(readFailed).Inc()
	default:
		m.failures.WithLabelValues(reason).Inc()
	}
}
