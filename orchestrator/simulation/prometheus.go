package simulation

import (
	"errors"
	"strings"
	"time"

	"github.com/olmwave/olmwave/olm"
)

// Metric implements olm.MetricSource, for a Prometheus that scrapes and answers at once.
func (c *cache) Metric(request olm.MetricRequest) olm.MetricAnswer {
	if c.prometheusDown > 0 {
		return olm.MetricAnswer{State: olm.Unavailable, Err: errors.New("prometheus does not answer")}
	}
	answer := olm.MetricAnswer{State: olm.Known, At: c.server.Now, Series: []olm.Series{{Value: 1}}}
	if namespace := strings.Split(request.Expression, `"`)[1]; c.server.State.Errs(namespace) {
		answer.Series[0].Value = 0
	}
	return answer
}

func takePrometheusDown(r *run, _ *Operator) func() {
	add := func(reasons int) {
		if r.prometheusDown == 0 {
			r.judge.PrometheusDownSince = r.server.Now
		}
		r.prometheusDown += reasons
		if r.prometheusDown == 0 {
			r.judge.PrometheusDownSince = time.Time{}
		}
		if r.daemon != nil {
			r.daemon.woken = true
		}
	}
	add(1)
	return func() { add(-1) }
}
