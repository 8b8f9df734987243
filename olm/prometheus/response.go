package prometheus

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/olmwave/olmwave/olm"
)

// response is the envelope of Prometheus's HTTP API.
type response struct {
	Status   string   `json:"status"`
	Error    string   `json:"error"`
	Warnings []string `json:"warnings"`
	Infos    []string `json:"infos"`
	Data     struct {
		ResultType string          `json:"resultType"`
		Result     json.RawMessage `json:"result"`
	} `json:"data"`
}

// sample is an element of a vector. Its value is a time and a number in quotes.
type sample struct {
	Metric map[string]string `json:"metric"`
	Value  [2]any            `json:"value"`
}

// position is a line and a column in what was asked, which is not what the gate's author wrote.
var position = regexp.MustCompile(`\b\d+:\d+: | \(\d+:\d+\)$`)

// decode turns what came back into an answer.
func decode(code int, body []byte) olm.MetricAnswer {
	answers := strings.TrimSpace(fmt.Sprintf("Prometheus answers %d %s", code, http.StatusText(code)))
	switch {
	case code == http.StatusUnauthorized, code == http.StatusForbidden:
		return failed(olm.PrometheusDenies, errors.New(answers))
	case code >= http.StatusMultipleChoices && code < http.StatusBadRequest:
		return failed(olm.PrometheusUnreachable, errors.New(answers+", and olmwave follows no redirect"))
	case len(body) > maxAnswerBytes:
		return failed(olm.AnswerTooLarge, fmt.Errorf("the answer is larger than %d MiB", maxAnswerBytes>>20))
	}
	var r response
	if err := json.Unmarshal(body, &r); err != nil {
		// The page of a proxy, say. Nothing in it counts.
		r = response{}
	}
	switch {
	case r.Status == "error":
		return failed(olm.QueryRefused, quote("Prometheus cannot evaluate it", r.Error))
	case code != http.StatusOK:
		return failed(olm.PrometheusUnreachable, errors.New(answers))
	case r.Status != "success":
		return failed(olm.PrometheusUnreachable, errors.New("the answer is not that of Prometheus's API"))
	}
	if doubts := r.doubts(); len(doubts) > 0 {
		return failed(olm.AnswerPartial, quote("the answer may be incomplete", slices.Min(doubts)))
	}
	series, err := r.series()
	if err != nil {
		return failed(olm.QueryRefused, errors.New("the result is neither a vector of numbers nor a scalar"))
	}
	return olm.MetricAnswer{State: olm.Known, Series: series}
}

// quote gives Prometheus's own words as the cause of something.
func quote(what, words string) error {
	return fmt.Errorf("%s: %.500s", what, position.ReplaceAllString(words, ""))
}

// doubts returns the remarks which say that series may be missing from the result.
func (r response) doubts() (doubts []string) {
	for _, warning := range r.Warnings {
		// Thanos, and Prometheus before version 3, list mere advice among the warnings.
		if !strings.HasPrefix(warning, "PromQL info:") {
			doubts = append(doubts, warning)
		}
	}
	for _, remark := range slices.Concat(r.Warnings, r.Infos) {
		// A native histogram cannot be compared with a number, and its series is dropped with no more than this.
		if strings.Contains(remark, "incompatible sample types") {
			doubts = append(doubts, remark)
		}
	}
	return doubts
}

func (r response) series() (series []olm.Series, err error) {
	var samples []sample
	switch r.Data.ResultType {
	case "vector":
		err = json.Unmarshal(r.Data.Result, &samples)
	case "scalar":
		samples = make([]sample, 1)
		err = json.Unmarshal(r.Data.Result, &samples[0].Value)
	default:
		err = errors.ErrUnsupported
	}
	if err != nil {
		return nil, err
	}
	for _, s := range samples {
		text, _ := s.Value[1].(string) // a histogram has none, and fails below
		value, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return nil, err
		}
		series = append(series, olm.Series{Labels: writeLabels(s.Metric), Value: value})
	}
	slices.SortFunc(series, func(a, b olm.Series) int { return strings.Compare(a.Labels, b.Labels) })
	return series, nil
}

func writeLabels(labels map[string]string) string {
	if len(labels) == 0 {
		return ""
	}
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(labels)) {
		pairs = append(pairs, name+"="+strconv.Quote(labels[name]))
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}
