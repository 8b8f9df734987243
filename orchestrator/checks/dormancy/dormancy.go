// Package dormancy keeps operators that are installed but not needed at zero replicas.
package dormancy

import (
	"fmt"
	"slices"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Reasons of findings about dormancy.
const (
	DormancyUnknown    status.Reason = "DormancyUnknown"
	DormancyKindAbsent status.Reason = "DormancyKindAbsent"
	DormancyImpossible status.Reason = "DormancyImpossible"
)

// Outcome is what the rest of a decision needs to know about dormancy.
type Outcome struct {
	Rules []status.Dormant
	// Unsettled says what has yet to be done, if anything.
	Unsettled string

	rules []*rule
	// policyBehind is set until the admission policy's parameters cover every known CSV.
	policyBehind bool
}

// rule is a dormancy rule with its verdict.
type rule struct {
	v1alpha1.Dormant
	ns       *olm.Namespace
	versions semver.Range
	state    status.DormantState
	why      string
	// sparing is set when the state is undecided only because the operator's pods are ready.
	sparing bool
}

// Decide scales operators down and up as the rules say, whatever their wave and also while paused.
// In a namespace that another rollout owns, it only wakes what this one put to sleep.
// The CSVs in the way are bad releases, which stay at zero whatever a rule says.
func Decide(p *decision.Pass, inTheWay []*olm.CSV) Outcome {
	var o Outcome
	reader, before := p.Reader.Fork(), len(p.Actions)+len(p.Withheld)
	for _, spec := range p.Rollout.Spec.Dormant {
		if refusedForExtension(p, reader, spec) {
			continue
		}
		if p.Owners[spec.Namespace] == "" {
			o.rules = append(o.rules, judge(p, reader, spec))
		} else {
			wakeOwn(p, reader, spec)
		}
	}
	for _, r := range o.rules {
		r.enforce(p, reader, inTheWay)
		o.Rules = append(o.Rules, r.status())
		if r.state == status.Undecided {
			o.Unsettled = r.Package + ": " + r.why
		}
	}
	for _, csv := range inTheWay {
		zero(p, reader.Namespace(csv.Namespace), csv, true)
	}
	restoreUnruled(p, inTheWay)
	o.policyBehind = decision.DormantOperators.Sync(p, reader, func(current map[string]string) map[string]string { return parameters(reader, o.rules, current) })
	if len(p.Actions)+len(p.Withheld) > before {
		o.Unsettled = "dormant operators are not yet as their rules say"
	}
	return o
}

// Delays says why a plan must wait for dormancy, or nothing. Approving it sooner could start pods that must not run.
func (o Outcome) Delays(namespace string, plan *olm.Plan) string {
	for _, r := range o.rules {
		b := plan.Bundle(r.Package)
		switch {
		case r.Namespace != namespace || b == nil || !r.versions(b.Version):
		case r.state == status.Undecided && !r.sparing:
			return fmt.Sprintf("it is unknown whether %s may run: %s", b, r.why)
		case r.state == status.AtZero && o.policyBehind:
			return "telling the admission policy about " + b.String()
		}
	}
	return ""
}

func (r *rule) enforce(p *decision.Pass, reader *olm.Reader, inTheWay []*olm.CSV) {
	for _, csv := range r.ns.CSVs.Of(r.Package) {
		switch {
		case slices.Contains(inTheWay, csv):
		case r.state == status.Running || !r.versions(csv.Version):
			restore(p, r.ns, csv)
		case r.state == status.AtZero && csv.OwnsAPIService:
			restore(p, r.ns, csv) // The admission policy cannot tell, and may have zeroed it.
			p.Report(status.Finding{
				Reason: DormancyImpossible, Severity: status.Error, Namespace: r.Namespace, Package: r.Package,
				Chain:  status.Chain(csv.String()+" is left running", "at zero it could never succeed, and would block its namespace", "it owns an APIService, which needs a pod"),
				Remedy: status.Fix("take it out of spec.dormant", "no version of it is kept at zero any more", p.Edit().DropDormant(r.PackageRef)).Or("narrow versions"),
			})
		case r.state == status.AtZero:
			zero(p, r.ns, csv, false)
		}
	}
	if r.atZero() {
		removeWebhooks(p, reader, r)
		reportDeadWebhooks(p, reader, r)
	}
}

// covers reports whether the rule keeps a CSV at zero now.
func (r *rule) covers(csv *olm.CSV) bool {
	return r.state == status.AtZero && r.versions(csv.Version) && !csv.OwnsAPIService
}

// atZero reports whether the operator is installed and all its CSVs are kept at zero.
func (r *rule) atZero() bool {
	csvs := r.ns.CSVs.Of(r.Package)
	return len(csvs) > 0 && !slices.ContainsFunc(csvs, func(csv *olm.CSV) bool { return !r.covers(csv) })
}

func (r *rule) deployments() (all []*olm.Deployment) {
	for _, csv := range r.ns.CSVs.Of(r.Package) {
		for _, d := range r.ns.DeploymentsOf(csv) {
			if !slices.Contains(all, d) {
				all = append(all, d)
			}
		}
	}
	return all
}

func (r *rule) status() status.Dormant {
	out := status.Dormant{PackageRef: r.PackageRef, State: r.state, Message: r.why}
	switch newest := r.ns.CSVs.Newest(r.Package); {
	case newest == nil && r.state == status.AtZero:
		out.Message = "it is not installed"
	case newest != nil && !r.versions(newest.Version):
		out.State, out.Message = status.Running, fmt.Sprintf("%s is not in %s", newest.Version, r.Versions)
	case newest != nil && newest.OwnsAPIService && r.state == status.AtZero:
		out.State, out.Message = status.Running, "it owns an APIService, which needs a pod"
	}
	for _, d := range r.deployments() {
		out.Replicas += d.Replicas
	}
	return out
}
