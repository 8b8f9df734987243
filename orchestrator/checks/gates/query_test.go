package gates_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/gates"
)

var noon = time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)

func known(age time.Duration, values ...float64) olm.MetricAnswer {
	answer := olm.MetricAnswer{State: olm.Known, At: noon.Add(-age)}
	for i, value := range values {
		answer.Series = append(answer.Series, olm.Series{Labels: fmt.Sprintf(`{pod="%d"}`, i), Value: value})
	}
	return answer
}

func faulty(fault olm.MetricFault) olm.MetricAnswer {
	return olm.MetricAnswer{State: olm.Unavailable, Fault: fault, Err: errors.New("the cause")}
}

func TestCheckQuery(t *testing.T) {
	const passes, fails, unknown, reading = "passes", "fails", "unknown", "reading"
	for name, c := range map[string]struct {
		answer          olm.MetricAnswer
		result, message string
	}{
		"true for all":           {known(time.Second, 1, 1), passes, ""},
		"false for one":          {known(time.Second, 1, 0, 0), fails, `it is false for {pod="1"}`},
		"false beside NaN":       {known(time.Second, math.NaN(), 0), fails, `it is false for {pod="1"}`},
		"true beside NaN":        {known(time.Second, 1, math.NaN()), unknown, `it compares NaN for {pod="1"}`},
		"no data":                {known(time.Second), unknown, "Prometheus has no data for it"},
		"true, but old":          {known(3*time.Minute, 1), unknown, "the last answer is older than 2m0s"},
		"false, but old":         {known(3*time.Minute, 0), unknown, "the last answer is older than 2m0s"},
		"from before the work":   {known(time.Hour, 1), unknown, "the last answer is from before the work that it is to judge"},
		"pending":                {olm.MetricAnswer{}, reading, "Prometheus is being asked"},
		"a daemon with no URL":   {faulty(olm.NoPrometheus), unknown, "the daemon has no Prometheus to ask"},
		"no answer":              {faulty(olm.PrometheusUnreachable), unknown, "the cause"},
		"a token that is denied": {faulty(olm.PrometheusDenies), unknown, "the cause"},
		"an error":               {faulty(olm.QueryRefused), unknown, "the cause"},
		"a warning":              {faulty(olm.AnswerPartial), unknown, "the cause"},
		"too many series":        {faulty(olm.AnswerTooLarge), unknown, "the cause"},
	} {
		t.Run(name, func(t *testing.T) {
			reader := olmtest.New(t).ReaderWithMetrics(func(olm.MetricRequest) olm.MetricAnswer { return c.answer })
			v := gates.CheckQuery(reader, v1alpha1.Gate{Query: "errors < 1"}, noon.Add(-10*time.Minute), noon)
			assert.Equal(t, c.message, v.Message)
			assert.Equal(t, c.result == passes, v.Compliant)
			assert.Equal(t, c.result == passes, v.Remedy.Text == "")
			assert.Equal(t, c.result == fails, v.Failing)
			assert.Equal(t, c.result == unknown, v.Unknown)
			assert.Equal(t, c.result == reading, v.Reading)
			assert.Equal(t, c.result == reading, reader.Pending())
		})
	}
}

func TestAnInvalidGateIsNotAskedAndDoesNotFail(t *testing.T) {
	for _, gate := range []v1alpha1.Gate{{Query: "errors"}, {Query: "errors < 1", Kind: "Node"}} {
		reader := olmtest.New(t).ReaderWithMetrics(func(olm.MetricRequest) olm.MetricAnswer { return known(0, 0) })
		v := gates.CheckQuery(reader, gate, time.Time{}, noon)
		assert.False(t, v.Compliant)
		assert.False(t, v.Failing)
		assert.Empty(t, reader.Wants().Metrics)
	}
}

func TestQueryNamesAreShortAndDistinct(t *testing.T) {
	assert.Equal(t, "query a < 1", gates.QueryName("a\n  < 1\n"))
	long := strings.Repeat("a + ", 1000)
	assert.Less(t, len(gates.QueryName(long+"a < 1")), 250)
	assert.NotEqual(t, gates.QueryName(long+"a < 1"), gates.QueryName(long+"a < 2"))
}
