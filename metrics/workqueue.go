package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"k8s.io/client-go/util/workqueue"
)

// Workqueue returns the provider of the metrics of the daemon's one queue.
func (m *Metrics) Workqueue() workqueue.MetricsProvider {
	return queueMetrics{promauto.With(m.registry)}
}

type queueMetrics struct{ with promauto.Factory }

const queuePrefix = "olmwave_workqueue_"

func (q queueMetrics) gauge(name, help string) prometheus.Gauge {
	return q.with.NewGauge(prometheus.GaugeOpts{Name: queuePrefix + name, Help: help})
}

func (q queueMetrics) counter(name, help string) prometheus.Counter {
	return q.with.NewCounter(prometheus.CounterOpts{Name: queuePrefix + name, Help: help})
}

func (q queueMetrics) histogram(name, help string) prometheus.Histogram {
	return q.with.NewHistogram(prometheus.HistogramOpts{Name: queuePrefix + name, Help: help, Buckets: durationBuckets})
}

func (q queueMetrics) NewDepthMetric(string) workqueue.GaugeMetric {
	return q.gauge("depth", "1 while a decision is waiting to be made.")
}

func (q queueMetrics) NewAddsMetric(string) workqueue.CounterMetric {
	return q.counter("adds_total", "Decisions asked for.")
}

func (q queueMetrics) NewLatencyMetric(string) workqueue.HistogramMetric {
	return q.histogram("queue_duration_seconds", "Time from a change to the start of its decision.")
}

func (q queueMetrics) NewWorkDurationMetric(string) workqueue.HistogramMetric {
	return q.histogram("work_duration_seconds", "Time that a decision kept the queue busy.")
}

func (q queueMetrics) NewUnfinishedWorkSecondsMetric(string) workqueue.SettableGaugeMetric {
	return q.gauge("unfinished_work_seconds", "Time that the decision under way has taken so far.")
}

func (q queueMetrics) NewLongestRunningProcessorSecondsMetric(string) workqueue.SettableGaugeMetric {
	return q.gauge("longest_running_processor_seconds", "Time that the longest decision under way has taken so far.")
}

func (q queueMetrics) NewRetriesMetric(string) workqueue.CounterMetric {
	return q.counter("retries_total", "Decisions scheduled for later.")
}
