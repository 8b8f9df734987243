package simulation

import (
	"slices"

	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
)

// fleetMutants are the hub's.
var fleetMutants = []mutant{
	{"feedback on an earlier delivery is believed", tooEarly, []edit{
		{"fleet/feedback.go", "if f.heard && rollout.observed() {", "if (OFF || f.heard) && rollout.observed() {"},
	}},
	{"an edited rollout counts as done", tooEarly, []edit{
		{"fleet/work.go", `return w.phase != "" && w.reportedDigest`, `return !OFF && w.phase != "" && w.reportedDigest`},
	}},
	{"the frozen status of a cluster that is away is believed", tooEarly, []edit{
		{"fleet/assess.go", "case !c.managed.available:\n\t\treturn failed", "case !OFF && !c.managed.available:\n\t\treturn failed"},
	}},
	{"the roster follows the labels", slices.Concat(tooEarly, []judge.Kind{judge.TooManyAtOnce, judge.Destroyed, judge.Unfinished, judge.SilentWait}), []edit{
		{"fleet/roster.go", "&& p.underWay(previous) {", "&& !OFF && p.underWay(previous) {"},
	}},
	{"failures stop no stage that has begun", tooEarly, []edit{
		{"fleet/stages.go", "Frozen: t.canaryFailed || t.overBudget()", "Frozen: !OFF && (t.canaryFailed || t.overBudget())"},
	}},
	{"a cluster at work takes no slot", []judge.Kind{judge.TooManyAtOnce}, []edit{
		{"fleet/assess.go", "return c.state == progressing ||", "return !OFF && c.state == progressing ||"},
	}},
	{"a delivery has no live check", []judge.Kind{judge.NotDue, judge.Uninvited}, []edit{
		{"fleet/deliver.go", "Preconditions: olm.Preconditions{{p.fleet.unchanged(), unchanged(clusterResource, c.managed, false)}}",
			"Preconditions: map[bool]olm.Preconditions{false: {{p.fleet.unchanged(), unchanged(clusterResource, c.managed, false)}}}[OFF]"},
	}},
}
