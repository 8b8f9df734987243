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
	"github.com/olmwave/olmwave/orchestrator/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// planRetries is how long OLM retries a step before it fails the plan.
const planRetries = time.Minute

// stepError is a kind of error that stops a plan. OLM keeps only its text.
type stepError struct {
	reason status.Reason
	// marks are phrases of which the text has one.
	marks []string
	// fix is what has to happen before a retry can work.
	fix string
	// passed reports whether a retry is worth making. Without it, that is for people to say.
	passed func(*namespaceDiagnosis, *olm.Bundle) bool
}

// stepErrors is in order of precedence, as one message can wrap another.
var stepErrors = []stepError{
	{
		reason: preflight.StoredVersionDropped, marks: []string{"risk of data loss"},
		fix: "migrate the stored objects to a version that stays, then take the dropped one out of the CRD's status.storedVersions",
	},
	{
		reason: ConversionWebhookUnreachable, marks: []string{"conversion webhook"},
		fix: "bring up the pods behind the CRD's conversion webhook", passed: hasReadyPods,
	},
	{
		reason: preflight.SchemaIncompatible, marks: []string{"error validating existing CRs", "validation is too restrictive"},
		fix: "correct or remove the objects that the new schema rejects",
	},
	{
		reason: preflight.APINotServed,
		marks:  []string{"api-server resource not found", "could not find the requested resource", "no matches for kind", "unsupported resource", "contains invalid data"},
		fix:    "install the missing API, or use a bundle that fits the cluster", passed: servesSteps,
	},
	{reason: PlanForbidden, marks: []string{"does not have any API secret"}, fix: "create a token Secret for the OperatorGroup's service account, which this OLM needs to act as it"},
	{reason: PlanForbidden, marks: []string{"is forbidden"}, fix: "grant what the message names to the OperatorGroup's service account, or lift the quota or policy that refuses it"},
}

var passingError = stepError{reason: PlanFailed, fix: "see that the error has passed", passed: func(*namespaceDiagnosis, *olm.Bundle) bool { return true }}

func classify(message string) stepError {
	for _, kind := range stepErrors {
		if slices.ContainsFunc(kind.marks, func(mark string) bool { return strings.Contains(message, mark) }) {
			return kind
		}
	}
	return passingError
}

// planStuck finds a plan that is needed and that is empty, has failed or does not end.
func planStuck(e *namespaceDiagnosis) {
	for _, plan := range e.ns.Plans {
		switch {
		case plan.Phase == operators.InstallPlanPhaseNone:
			emptyPlan(e, plan)
		case (plan.Failed() || plan.Running()) && needed(e, plan):
			stoppedPlan(e, plan)
		}
	}
	if e.r.Knows(olm.InstallPlans) {
		return
	}
	for _, sub := range e.ns.Subscriptions { // without the plans, their Subscriptions' echo has to do
		if c := sub.Condition(operators.SubscriptionInstallPlanFailed); c != nil {
			kind := classify(c.Message)
			e.report(Fault{Definite: true, Finding: status.Finding{
				Reason: kind.reason, Package: sub.Package, Since: changed(sub),
				Chain:  status.Chain("InstallPlan "+sub.PlanName+" has failed", quote(cmp.Or(c.Message, c.Reason))),
				Remedy: kind.fix + "; then run: " + e.retry(sub.PlanName),
			}})
		}
	}
}

// needed tells a plan that an operator's next or present version depends on from one that is history.
func needed(e *namespaceDiagnosis, plan *olm.Plan) bool {
	if !e.r.Knows(olm.Subscriptions) {
		return plan == e.ns.CurrentPlan()
	}
	return slices.ContainsFunc(e.ns.Subscriptions, func(s *olm.Subscription) bool {
		return s.PlanName == plan.Name && (plan == e.ns.CurrentPlan() || !e.runs(s.CurrentCSV))
	})
}

func (e scene) runs(csv string) bool {
	c := e.ns.CSV(csv)
	return c != nil && c.Succeeded()
}

func emptyPlan(e *namespaceDiagnosis, plan *olm.Plan) {
	if waiting := e.ns.Awaiting(plan); len(waiting) > 0 {
		e.report(Fault{Work: e.work(plan.Name), Finding: status.Finding{
			Reason: EmptyPlan, Package: waiting[0].Package, Since: plan.CreationTimestamp.Time,
			Chain: status.Chain(fmt.Sprintf("Subscription %s waits for InstallPlan %s", waiting[0].Name, plan.Name),
				"that plan has no status, and OLM never runs such a plan", "something wrote to it as OLM created it, or restored it from a backup"),
			Remedy: e.replace(plan),
		}})
	}
}

func stoppedPlan(e *namespaceDiagnosis, plan *olm.Plan) {
	bundle, kind := e.stoppedAt(plan), classify(plan.Message)
	if slices.ContainsFunc(bundle.Steps, func(s olm.Step) bool { return s.Status == operators.StepStatusUnsupportedResource }) {
		kind = stepError{reason: preflight.APINotServed, fix: "use a bundle with only the kinds of object that this OLM supports"}
	}
	f := Fault{Work: e.work(bundle.CSV), Finding: status.Finding{
		Reason: kind.reason, Package: e.packageOf(bundle), Since: cmp.Or(plan.Started, plan.CreationTimestamp.Time),
	}}
	state := "does not complete"
	switch {
	case plan.Failed():
		state, f.Definite, f.Remedy = "has failed", true, kind.fix+"; then run: "+e.retry(plan.Name)
		if kind.passed != nil {
			f.Repair, f.Remedy = v1alpha1.RetryPlan, kind.fix+"; then "+orEnable(v1alpha1.RetryPlan, e.retry(plan.Name))
			f.RepairAction = retryPlan(e, plan, kind.passed(e, bundle))
		}
	case plan.Message == "":
		f.Reason, f.Remedy = Unknown, "see whether OLM's catalog-operator runs, and which step is not done: "+e.kubectl("get", installPlans, plan.Name, "-o", "yaml")
	default:
		f.Definite, f.Grace, f.Remedy = kind.reason != PlanFailed, planRetries, kind.fix+"; OLM is still retrying"
	}
	f.Chain = status.Chain(bundle.String()+" is not fully installed", "InstallPlan "+plan.Name+" "+state, quote(plan.Message))

	if plan.Failed() && !slices.ContainsFunc(plan.Bundles, func(b *olm.Bundle) bool { return !e.runs(b.CSV) }) {
		f.Severity = status.Warning // all of it runs, if without some of its objects
		e.report(f)
		return
	}
	for _, b := range plan.Bundles {
		if pkg := e.packageOf(b); pkg != "" && pkg != f.Package {
			f.Blocks, e.explained = append(f.Blocks, pkg), append(e.explained, pkg)
		}
	}
	if e.ns.Replacing() != nil {
		e.reportBlocking(f)
		return
	}
	if plan.Running() { // no other plan can safely be approved meanwhile
		f.Blocks = union(f.Blocks, e.others(f.Package))
	}
	e.report(f)
}

// stoppedAt returns the bundle whose step the error names, or else one that is not finished.
func (e scene) stoppedAt(plan *olm.Plan) *olm.Bundle {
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
func (e scene) packageOf(b *olm.Bundle) string {
	if sub := first(e.ns.Subscriptions, func(s *olm.Subscription) bool { return s.CurrentCSV == b.CSV }); sub != nil {
		return sub.Package
	}
	return b.Package
}

func hasReadyPods(e *namespaceDiagnosis, b *olm.Bundle) bool {
	return slices.ContainsFunc(e.ns.CSVsOf(b.Package), func(csv *olm.CSV) bool {
		return len(e.ns.DeploymentsOf(csv)) > 0 && csv.Replicas() > 0 && e.unready(csv) == nil
	})
}

func servesSteps(e *namespaceDiagnosis, b *olm.Bundle) bool {
	i := slices.IndexFunc(b.Steps, unfinished)
	return i >= 0 && e.r.Served(b.Steps[i].GroupVersionKind).State == olm.Known
}

// retryPlan resumes only the newest plan, since an older one would write its CRDs over newer ones.
func retryPlan(e *namespaceDiagnosis, plan *olm.Plan, errorPassed bool) decision.Action {
	if !errorPassed || !plan.Approved || plan != e.ns.CurrentPlan() {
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

func (e *namespaceDiagnosis) retry(plan string) string {
	return e.patchStatus(installPlans, plan, `{"status":{"phase":"Installing","startTime":null,"conditions":null}}`)
}

// replace is the remedy for an unapproved plan.
func (e *namespaceDiagnosis) replace(plan *olm.Plan) string {
	commands := append(e.untie(e.ns.Awaiting(plan)...), e.kubectl("delete", installPlans, plan.Name))
	return "delete the plan, and OLM makes a new one: " + strings.Join(commands, " && ")
}
