package olmtest

import "github.com/olmwave/olmwave/olm"

// measured is a Cluster with a Prometheus.
type measured struct {
	*Cluster
	answer func(olm.MetricRequest) olm.MetricAnswer
}

// Metric implements olm.MetricSource.
func (m measured) Metric(request olm.MetricRequest) olm.MetricAnswer { return m.answer(request) }

// ReaderWithMetrics is Reader for a daemon, with a function in the place of its Prometheus.
func (c *Cluster) ReaderWithMetrics(answer func(olm.MetricRequest) olm.MetricAnswer) *olm.Reader {
	return olm.NewReader(c.snapshot, measured{c, answer})
}
