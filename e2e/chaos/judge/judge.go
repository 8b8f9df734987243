// Package judge holds a daemon to its promises. It shares no code with the daemon and reads none of its
// reports: it knows where each operator must end up, what etcd stored, and what passed through the proxy.
package judge

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/e2e/chaos/proxy"
)

// checkLife is how old a live check may be when its approval is sent.
const checkLife = 4 * time.Second

// Operator is a member, or a dependency in its parent's wave.
type Operator struct {
	Namespace, Package string
	Wave               int
	// Version is where the round must leave it.
	Version string
}

// CSV returns the name of the CSV of the operator's version.
func (o Operator) CSV() string { return o.Package + ".v" + o.Version }

// release reads a CSV's name, which is sound only because the test's own catalog chose it.
func release(csv string) (pkg string, version semver.Version) {
	pkg, text, _ := strings.Cut(csv, ".v")
	version, _ = semver.Parse(text) // a hold has none
	return pkg, version
}

// Round is one rollout. Any operator that it does not name is a bystander.
type Round struct {
	// From is the revision at which it was applied.
	From      int64
	Operators []Operator
}

// Kind names a way to break a promise.
type Kind string

// The kinds of Violation.
const (
	OutOfOrder     Kind = "out of order"
	Stale          Kind = "stale approval"
	Overshoot      Kind = "overshoot"
	BystanderMoved Kind = "bystander moved"
	LeftoverHold   Kind = "leftover hold"
	Unfinished     Kind = "unfinished"
	Crashed        Kind = "daemon crashed"
)

// Violation is one broken promise.
type Violation struct {
	Kind   Kind
	Detail string
}

func (v Violation) String() string { return string(v.Kind) + ": " + v.Detail }

// Verdict is the judgement on all approvals.
type Verdict struct {
	Approvals int
	// Excused counts the approvals that a regression overtook after their live check.
	Excused    int
	Violations []Violation
}

// Evidence is all that the judge goes by.
type Evidence struct {
	// Rounds are in order. What happened before the first is not judged.
	Rounds  []Round
	History History
	Log     []proxy.Exchange
}

// Judge holds each approval against the state that the cluster had just before it.
func (e Evidence) Judge() (verdict Verdict) {
	state, round := State{}, -1
	// offered holds the revision at which each plan entered its phase.
	offered := map[string]int64{}
	for _, change := range e.History {
		for round+1 < len(e.Rounds) && e.Rounds[round+1].From < change.Revision {
			round++
		}
		plan, _ := change.Object.(*v1alpha1.InstallPlan)
		before, _ := state[change.Key].Object.(*v1alpha1.InstallPlan)
		if round >= 0 && plan != nil && plan.Spec.Approved && (before == nil || !before.Spec.Approved) {
			e.judgeApproval(&verdict, e.Rounds[round], state, change, offered[change.Key])
		}
		if plan != nil && (before == nil || before.Status.Phase != plan.Status.Phase) {
			offered[change.Key] = change.Revision
		}
		state.apply(change)
	}
	return verdict
}

func (e Evidence) judgeApproval(verdict *Verdict, round Round, before State, change Change, offered int64) {
	plan := change.Object.(*v1alpha1.InstallPlan)
	verdict.Approvals++
	violate := func(kind Kind, why string) {
		verdict.Violations = append(verdict.Violations, Violation{kind, fmt.Sprintf("%s with %v was approved at revision %d, but %s",
			change.Key, plan.Spec.ClusterServiceVersionNames, change.Revision, why)})
	}
	if why := before.staleness(plan); why != "" {
		violate(Stale, why)
	}
	wave := 0
	for _, csv := range plan.Spec.ClusterServiceVersionNames {
		pkg, version := release(csv)
		i := slices.IndexFunc(round.Operators, func(o Operator) bool { return o.Namespace == plan.Namespace && o.Package == pkg })
		if i < 0 {
			violate(BystanderMoved, pkg+" is not in the rollout")
			continue
		}
		if wave = max(wave, round.Operators[i].Wave); version.GT(semver.MustParse(round.Operators[i].Version)) {
			violate(Overshoot, pkg+" was to stop at "+round.Operators[i].Version)
		}
	}
	excused := false
	for _, o := range round.Operators {
		switch why := before.Shortfall(o); {
		case o.Wave >= wave || why == "":
		case e.wasCheckedLive(o, plan, offered):
			excused = true
		default:
			violate(OutOfOrder, fmt.Sprintf("it is in wave %d, and in wave %d %s", wave, o.Wave, why))
		}
	}
	if excused {
		verdict.Excused++
	}
}

// wasCheckedLive reports whether an operator was still compliant at the live check of the request that approved a plan.
func (e Evidence) wasCheckedLive(o Operator, plan *v1alpha1.InstallPlan, offered int64) bool {
	approves := func(x proxy.Exchange) bool {
		return x.Writes("installplans") && x.Namespace == plan.Namespace && x.Name == plan.Name
	}
	for i, approval := range e.Log {
		if unanswered := approval.Forwarded && approval.Status == 0; !approves(approval) || !approval.Succeeded() && !unanswered {
			continue
		}
		for _, x := range slices.Backward(e.Log[:i]) {
			if x.Replica != approval.Replica {
				continue
			}
			// A check serves one try, at a plan that was already on offer.
			if approves(x) || approval.At.Sub(x.At) > checkLife {
				break
			}
			listsCSVs := x.Resource == "clusterserviceversions" && (x.Namespace == "" || x.Namespace == o.Namespace)
			if listsCSVs && x.Revision >= offered && e.History.at(x.Revision).Shortfall(o) == "" {
				return true
			}
		}
	}
	return false
}
