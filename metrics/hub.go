package metrics

import (
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/ptr"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Hub holds a hub's metrics. None has a label for each cluster, and none has the name of one of the daemon's, which may run beside it.
type Hub struct {
	registry *prometheus.Registry
	latest   atomic.Pointer[[]*status.FleetReport]

	leader            prometheus.Gauge
	reconcile         prometheus.Histogram
	actions, failures *prometheus.CounterVec

	info, clusters, budget, findings *prometheus.Desc
}

// NewHub makes and registers a hub's metrics.
func NewHub(version string) *Hub {
	registry := newRegistry("olmwave_hub_build_info", "1, with the hub's version.", version)
	with := promauto.With(registry)
	describe := func(name, help string, labels ...string) *prometheus.Desc {
		return prometheus.NewDesc("olmwave_fleet_"+name, help, append([]string{"fleet"}, labels...), nil)
	}
	h := &Hub{
		registry: registry,
		leader:   with.NewGauge(prometheus.GaugeOpts{Name: "olmwave_hub_leader", Help: "1 on the replica that holds the lease."}),
		reconcile: with.NewHistogram(prometheus.HistogramOpts{
			Name: "olmwave_hub_reconcile_duration_seconds", Help: "Time of one decision about all fleets.", Buckets: durationBuckets,
		}),
		actions:  with.NewCounterVec(prometheus.CounterOpts{Name: "olmwave_hub_actions_total", Help: "Actions done."}, []string{"action"}),
		failures: with.NewCounterVec(prometheus.CounterOpts{Name: "olmwave_hub_action_failures_total", Help: "Actions that the API server refused or did not answer."}, []string{"action"}),
		info:     describe("info", "1 for each fleet, with its revision and phase.", "revision", "phase"),
		clusters: describe("clusters", "Clusters of a stage that are in a state.", "stage", "state"),
		budget:   describe("max_failures", "Clusters that may fail before the fleet stops."),
		findings: describe("findings", "Clusters that have a root cause, or 1 for a fault of the fleet as a whole.", "severity", "reason"),
	}
	registry.MustRegister(prometheus.CollectorFunc(h.collect))
	return h
}

// Handler serves the metrics.
func (h *Hub) Handler() http.Handler { return handler(h.registry) }

// SetLeader says whether this replica leads. Only the leader reports on fleets.
func (h *Hub) SetLeader(leading bool) {
	h.leader.Set(truth(leading))
	h.Observe(nil)
}

// Observe replaces the reports that the metrics are made from.
func (h *Hub) Observe(reports []*status.FleetReport) { h.latest.Store(&reports) }

// Reconciled records one decision.
func (h *Hub) Reconciled(took time.Duration) { h.reconcile.Observe(took.Seconds()) }

// Acted counts an action. One that lost a race is neither done nor a failure.
func (h *Hub) Acted(reason string, err error) {
	failures := h.failures.WithLabelValues(reason)
	if err == nil {
		h.actions.WithLabelValues(reason).Inc()
	} else if !errors.Is(err, olm.ErrCacheStale) && !apierrors.IsConflict(err) {
		failures.Inc()
	}
}

func (h *Hub) collect(out chan<- prometheus.Metric) {
	for _, r := range ptr.Deref(h.latest.Load(), nil) {
		emit := func(description *prometheus.Desc, value int, labels ...string) {
			out <- prometheus.MustNewConstMetric(description, prometheus.GaugeValue, float64(value), append([]string{r.Namespace + "/" + r.Name}, labels...)...)
		}
		emit(h.info, 1, r.Revision, string(r.Phase))
		emit(h.budget, r.MaxFailures)
		for _, s := range r.Stages {
			c := s.Clusters
			for state, count := range map[string]int{"Waiting": c.Waiting, "Blocked": c.Blocked, "Progressing": c.Progressing, "Done": c.Done, "Failed": c.Failed} {
				emit(h.clusters, count, s.Name, state)
			}
		}
		byLabels := map[[2]string]int{}
		for _, f := range r.Findings {
			byLabels[[2]string{string(f.Severity), string(f.Reason)}] += max(f.Count, 1)
		}
		for labels, count := range byLabels {
			emit(h.findings, count, labels[:]...)
		}
	}
}
