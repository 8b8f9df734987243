package cluster

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
)

func TestAFailureReplacesAMetricAndKeepsItsFirstWords(t *testing.T) {
	w := &metricWatcher{}
	w.latest.Store(&olm.MetricAnswer{State: olm.Known, Series: []olm.Series{{Value: 1}}})
	fail := func(fault olm.MetricFault, words string) error {
		w.record(olm.MetricAnswer{State: olm.Unavailable, Fault: fault, Err: errors.New(words)})
		return w.latest.Load().Err
	}
	require.EqualError(t, fail(olm.AnswerPartial, "down at 12:00"), "down at 12:00")
	require.Empty(t, w.latest.Load().Series)
	require.EqualError(t, fail(olm.AnswerPartial, "down at 12:01"), "down at 12:00")
	require.EqualError(t, fail(olm.PrometheusUnreachable, "no answer"), "no answer")
	require.EqualError(t, fail(olm.PrometheusUnreachable, "a redirect"), "a redirect")
}
