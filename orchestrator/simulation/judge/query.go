package judge

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// measured returns the namespace that a gate's query is about.
func (g gate) measured() (namespace string) {
	must(fmt.Sscanf(g.Query, history.ErrorsQuery, &namespace))
	return namespace
}

// isBlind reports whether every query has been unknown for longer than a decision takes.
func (j *Judge) isBlind() bool {
	return !j.PrometheusDownSince.IsZero() && j.now.Sub(j.PrometheusDownSince) > slack
}

// noteErrors looks at a namespace just before its pods change.
func (j *Judge) noteErrors(change *history.Change) {
	if change.Resource == "deployments" && j.state.Errs(change.Namespace) {
		j.erredAt[change.Namespace] = change.At
	}
}

// failsQuery reports whether a query of a wave is known to fail, or was a moment ago. No live check covers Prometheus.
func (r *rolloutView) failsQuery(wave int) bool {
	return !r.judge.isBlind() && slices.ContainsFunc(r.Spec.Gates, func(g gate) bool {
		if g.Query == "" || g.Wave != wave {
			return false
		}
		return r.state.Errs(g.measured()) || r.judge.now.Sub(r.judge.erredAt[g.measured()]) < slack
	})
}
