package gates

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/promql"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Unknown is the reason of a finding about a query that neither passes nor fails.
const Unknown status.Reason = "GateUnknown"

// maxNameLength is where a query's name is cut, since the report repeats it.
const maxNameLength = 200

// CheckQuery says whether a gate's query passes, fails or is unknown. No answer from before notBefore counts.
func CheckQuery(r *olm.Reader, gate v1alpha1.Gate, notBefore, now time.Time) manifests.Verdict {
	v := manifests.Verdict{Object: status.Object{Name: QueryName(gate.Query), Source: source, Compliant: true}}
	comparison, err := promql.Parse(gate.Query)
	if err != nil || spec.CheckGateForm(gate) != nil {
		v.Fail(Closed, "it is invalid", "correct the gate")
		return v
	}
	answer := r.Measure(olm.MetricRequest{Expression: comparison.Question(), NotBefore: notBefore})
	switch {
	case answer.State == olm.Pending:
		v.Fail(Unknown, "Prometheus is being asked", "wait for its answer")
		v.Reading = true
	case answer.State != olm.Known:
		explainFault(&v, answer)
	case answer.At.Before(notBefore):
		leaveUnknown(&v, "the last answer is from before the work that it is to judge", status.Platform, "see whether the daemon's clock has gone back")
	case now.Sub(answer.At) > olm.MaxMetricAge:
		leaveUnknown(&v, fmt.Sprintf("the last answer is older than %s", olm.MaxMetricAge), status.Platform, "see whether the daemon is short of processor time")
	default:
		judge(&v, answer)
	}
	return v
}

// QueryName returns what the report calls the gate with a query.
func QueryName(query string) string {
	line := strings.Join(strings.Fields(query), " ")
	if len(line) <= maxNameLength {
		return "query " + line
	}
	// Two long queries may differ only in their ends.
	return fmt.Sprintf("query %.*s… (%s)", maxNameLength, line, decision.Fingerprint(query))
}

// judge reads the answer to a promql.Comparison's question. Its words have no value and no count, which would change with every scrape.
func judge(v *manifests.Verdict, answer olm.MetricAnswer) {
	if len(answer.Series) == 0 {
		leaveUnknown(v, "Prometheus has no data for it", status.Owner, "see that its metrics are scraped, or correct the query; if no data is good, write (… or vector(0))")
		return
	}
	// One series that is false fails the gate, whatever the others would turn out to be.
	if i := slices.IndexFunc(answer.Series, func(s olm.Series) bool { return s.Value == 0 }); i >= 0 {
		v.Fail(Closed, "it is false"+forSeries(answer.Series[i]), "mend what it measures, or correct the gate")
		v.Failing = true
		return
	}
	if i := slices.IndexFunc(answer.Series, func(s olm.Series) bool { return s.Value != 1 }); i >= 0 {
		leaveUnknown(v, "it compares NaN"+forSeries(answer.Series[i]), status.Owner, "correct the query, which may be dividing zero by zero")
	}
}

func forSeries(s olm.Series) string {
	if s.Labels == "" {
		return ""
	}
	return fmt.Sprintf(" for %.500s", s.Labels)
}

// explainFault words an answer that has no result.
func explainFault(v *manifests.Verdict, answer olm.MetricAnswer) {
	cause := fmt.Sprint(answer.Err)
	switch answer.Fault {
	case olm.NotInAdvance:
		// A preview takes every gate to open. Unknown would make it fail, though nothing more could be given to it.
		v.Fail(Unknown, "it is not known in advance, since only the daemon asks Prometheus", "see the daemon's own report: olmwave status")
	case olm.NoPrometheus:
		leaveUnknown(v, "the daemon has no Prometheus to ask", status.Platform, "start the daemon with --prometheus-url")
		v.Definite = true
	case olm.PrometheusUnreachable:
		leaveUnknown(v, cause, status.Platform, "see that Prometheus is up, and that the daemon's --prometheus-url and --prometheus-ca-file are right")
	case olm.PrometheusDenies:
		leaveUnknown(v, cause, status.Platform, "give the daemon a --prometheus-token-file whose token may query")
	case olm.QueryRefused:
		leaveUnknown(v, cause, status.Owner, "try the query in Prometheus, and correct it")
	case olm.AnswerPartial:
		leaveUnknown(v, cause, status.Platform, "try the query in Prometheus, and mend what it warns of")
	case olm.AnswerTooLarge:
		leaveUnknown(v, cause, status.Owner, "make the query give fewer series, with max or sum")
	}
}

// leaveUnknown makes a verdict hold its wave without failing it.
func leaveUnknown(v *manifests.Verdict, message string, who status.Party, remedy string) {
	v.Fail(Unknown, message, "")
	v.Unknown, v.Remedy = true, status.Refer(who, remedy)
}
