package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// planRetries is how long OLM retries a step before it fails the plan.
const planRetries = time.Minute

// planStuck finds a plan that is needed and that is empty, has failed or does not end.
func planStuck(e *namespaceDiagnosis) {
	for _, plan := range e.ns.Plans {
		switch {
		case plan.Phase == operators.InstallPlanPhaseNone:
			emptyPlan(e, plan)
		case (!plan.Failed() && !plan.Running()) || !needed(e, plan):
		case unpacks(plan):
			planNotUnpacked(e, plan)
		default:
			stoppedPlan(e, plan)
		}
	}
	if e.r.Knows(olm.InstallPlans) {
		return
	}
	for _, sub := range e.ns.Subscriptions { // without the plans, their Subscriptions' echo has to do
		if c := sub.Condition(operators.SubscriptionInstallPlanFailed); c != nil {
			kind, stop := classify(c.Message), stoppage{e.scene, sub.PlanName, c.Message, true, &olm.Bundle{Release: olm.Release{CSV: sub.CurrentCSV, Package: sub.Package}}}
			f := Fault{Definite: true, explain: kind.explainer(stop), detour: kind.router(stop), Finding: status.Finding{
				Reason: kind.reason, Package: sub.Package, Since: changed(sub),
				Chain: status.Chain("InstallPlan "+sub.PlanName+" has failed", quote(cmp.Or(c.Message, c.Reason))),
			}}
			if failedToUnpack(c.Message) {
				f.Reason, f.Remedy = BundleUnpackFailed, oldUnpackRemedy(e.scene, sub.PlanName)
				f.explain, f.detour = nil, nil
			}
			e.report(f)
		}
	}
}

// unpacks reports whether a plan has stopped before its bundles were unpacked.
func unpacks(plan *olm.Plan) bool {
	return failedToUnpack(plan.Message) || (plan.Message == "" && slices.ContainsFunc(plan.Bundles, func(b *olm.Bundle) bool { return b.Lookup.Image != "" && len(b.Steps) == 0 }))
}

// needed tells a plan that an operator's next or present version depends on from one that is history.
func needed(e *namespaceDiagnosis, plan *olm.Plan) bool {
	if !e.r.Knows(olm.Subscriptions) {
		return plan == e.ns.Plans.Current()
	}
	return slices.ContainsFunc(e.ns.Subscriptions, func(s *olm.Subscription) bool {
		return s.PlanName == plan.Name && (plan == e.ns.Plans.Current() || !e.runs(s.CurrentCSV))
	})
}

func (sc scene) runs(csv string) bool {
	c := sc.ns.CSV(csv)
	return c != nil && c.Succeeded()
}

func emptyPlan(e *namespaceDiagnosis, plan *olm.Plan) {
	if waiting := e.ns.Subscriptions.Awaiting(plan); len(waiting) > 0 {
		e.report(Fault{Work: e.work(plan.Name), Finding: status.Finding{
			Reason: EmptyPlan, Package: waiting[0].Package, Since: plan.CreationTimestamp.Time,
			Chain: status.Chain(fmt.Sprintf("Subscription %s waits for InstallPlan %s", waiting[0].Name, plan.Name),
				"that plan has no status, and OLM never runs such a plan", "something wrote to it as OLM created it, or restored it from a backup"),
			Remedy: remedy.Replace(e.ns, plan),
		}})
	}
}

func stoppedPlan(e *namespaceDiagnosis, plan *olm.Plan) {
	bundle, kind := e.stoppedAt(plan), classify(plan.Message)
	if slices.ContainsFunc(bundle.Steps, func(s olm.Step) bool { return s.Status == operators.StepStatusUnsupportedResource }) {
		kind = unsupportedKind
	}
	stop := stoppage{e.scene, plan.Name, plan.Message, plan.Failed(), bundle}
	f := Fault{Work: e.work(bundle.CSV), explain: kind.explainer(stop), detour: kind.router(stop), Finding: status.Finding{
		Reason: kind.reason, Package: e.packageOf(bundle), Since: cmp.Or(plan.Started, plan.CreationTimestamp.Time),
	}}
	state := "does not complete"
	switch {
	case plan.Failed():
		state, f.Definite = "has failed", true
		if kind.passed != nil {
			f.Repair, f.RepairAction = v1alpha1.RetryPlan, retryPlan(e, plan, kind.passed(stop))
		}
	case plan.Message == "":
		f.Reason, f.explain, f.detour = Unknown, nil, nil
		f.Remedy = status.Refer(status.Platform, "see whether OLM's catalog-operator runs, and which step is not done: "+e.kubectl().Line("get", remedy.InstallPlans, plan.Name, "-o", "yaml"))
	default:
		f.Definite, f.Grace = kind.reason != PlanFailed, planRetries
	}
	f.Chain = status.Chain(bundle.String()+" is not fully installed", "InstallPlan "+plan.Name+" "+state, quote(plan.Message))

	if plan.Failed() && !slices.ContainsFunc(plan.Bundles, func(b *olm.Bundle) bool { return !e.runs(b.CSV) }) {
		f.Severity = status.Warning // all of it runs, if without some of its objects
		e.report(f)
		return
	}
	f.Blocks = e.coTenants(plan, f.Package)
	e.explained = append(e.explained, f.Blocks...)
	if e.ns.CSVs.Replacing() != nil {
		e.reportBlocking(f)
		return
	}
	if plan.Running() { // no other plan can safely be approved meanwhile
		f.Blocks = union(f.Blocks, e.others(f.Package))
	}
	e.report(f)
}

// coTenants returns the packages that share a plan with one.
func (sc scene) coTenants(plan *olm.Plan, pkg string) (packages []string) {
	for _, b := range plan.Bundles {
		if other := sc.packageOf(b); other != "" && other != pkg {
			packages = append(packages, other)
		}
	}
	return packages
}

// stoppedAt returns the bundle whose step the error names, or else one that is not finished.
func (sc scene) stoppedAt(plan *olm.Plan) *olm.Bundle {
	best, bestScore := &olm.Bundle{Release: olm.Release{CSV: plan.Name}}, -1
	for _, b := range plan.Bundles {
		score := 0
		if i := slices.IndexFunc(b.Steps, unfinished); i >= 0 {
			score = 1 + min(i, 1) // better still if it was begun
			if strings.Contains(plan.Message, b.Steps[i].Name) {
				score += 2 * len(b.Steps[i].Name)
			}
		}
		if score > bestScore {
			best, bestScore = b, score
		}
	}
	return best
}

func unfinished(s olm.Step) bool {
	return s.Status != operators.StepStatusCreated && s.Status != operators.StepStatusPresent && s.Status != operators.StepStatusNotCreated
}

// packageOf also serves for the plans of releases of OLM that did not record a bundle's properties.
func (sc scene) packageOf(b *olm.Bundle) string {
	if sub := first(sc.ns.Subscriptions, func(s *olm.Subscription) bool { return s.CurrentCSV == b.CSV }); sub != nil {
		return sub.Package
	}
	return b.Package
}

// retryPlan resumes only the newest plan, since an older one would write its CRDs over newer ones.
func retryPlan(e *namespaceDiagnosis, plan *olm.Plan, errorPassed bool) decision.Action {
	if !errorPassed || !plan.Approved || plan != e.ns.Plans.Current() {
		return decision.Action{}
	}
	for _, b := range plan.Bundles {
		if b.ConfigMap.Name == "" {
			continue
		}
		query := olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("ConfigMap"), Namespace: b.ConfigMap.Namespace, Name: b.ConfigMap.Name}
		if unpacked, _ := olm.Read(e.r, query, olm.Identity); len(unpacked) == 0 {
			return decision.Action{}
		}
	}
	return decision.Action{
		Message:       fmt.Sprintf("run the failed InstallPlan %s (%s) again", plan.Name, plan.Contents()),
		Writes:        []olm.Write{plan.Retry()},
		Preconditions: e.r.Progress(e.ns),
		Attempt:       decision.Attempt{Key: e.ns.Name, Scope: string(plan.UID)},
	}
}
