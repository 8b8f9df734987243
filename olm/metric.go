package olm

import "time"

// MetricSource is a Source that may have a Prometheus. Only the daemon's is one. Like the rest of a Source, it never blocks.
type MetricSource interface {
	Metric(MetricRequest) MetricAnswer
}

// MetricRequest is an instant query, which is asked again and again for as long as decisions want it.
type MetricRequest struct {
	// Expression is PromQL.
	Expression string
	// NotBefore is the earliest that an answer may be from. A new one makes a new request, which is asked at once.
	NotBefore time.Time
}

// MaxMetricAge is how long an answer counts.
const MaxMetricAge = 2 * time.Minute

// MetricAnswer is the latest outcome of a MetricRequest.
type MetricAnswer struct {
	// State is Pending, Known or Unavailable.
	State State
	// At is when Prometheus was asked, by the daemon's clock. It evaluated the query no earlier.
	At time.Time
	// Series are ordered by their labels. A scalar is one series without any.
	Series []Series
	// Fault and Err are the cause of Unavailable.
	Fault MetricFault
	Err   error
}

// Series is one element of a query's result.
type Series struct {
	// Labels are written as in PromQL, such as {job="db"}, and are empty if there are none.
	Labels string
	Value  float64
}

// MetricFault tells apart the failures that have different remedies.
type MetricFault int

// The faults.
const (
	// PrometheusUnreachable means that no answer came, or none that is a Prometheus's.
	PrometheusUnreachable MetricFault = iota
	// PrometheusDenies means that there is no token that it accepts.
	PrometheusDenies
	// QueryRefused means that Prometheus could not evaluate the query.
	QueryRefused
	// AnswerPartial means that Prometheus warns of its own answer.
	AnswerPartial
	// AnswerTooLarge means that the query gives too many series.
	AnswerTooLarge
	// NoPrometheus means that the daemon was given none.
	NoPrometheus
	// NotInAdvance means that a command is asking, and not the daemon.
	NotInAdvance
)

// Measure returns the latest answer to a query.
func (r *Reader) Measure(request MetricRequest) MetricAnswer {
	source, measures := r.source.(MetricSource)
	if !measures {
		return MetricAnswer{State: Unavailable, Fault: NotInAdvance}
	}
	// The request is a map's key, so one instant must have one form.
	request.NotBefore = request.NotBefore.Round(0).UTC()
	answer, asked := r.wants.Metrics[request]
	if !asked {
		answer = source.Metric(request)
		r.wants.Metrics[request] = answer
	}
	r.note(answer.State)
	return answer
}
