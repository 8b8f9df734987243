package diagnosis

import (
	"cmp"
	"slices"
	"strings"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	// ensurePlanFailed is the reason that OLM gives, under BundleUnpackFailed, when it cannot write a plan.
	ensurePlanFailed = "EnsureInstallPlanFailed"
	// stillbornPlans is how many plans without a status show a loop. One comes of any race.
	stillbornPlans = 3
)

// tooLarge has the ways in which etcd, its client and the API server refuse an object for its size.
var tooLarge = []string{"too large", "larger than max", "Too long"}

// planNotCreated finds a plan that OLM cannot write. It writes the status last, so each attempt leaves a plan without one.
func planNotCreated(e *namespaceDiagnosis) {
	stillborn := slices.DeleteFunc(slices.Clone(e.ns.Plans), func(p *olm.Plan) bool {
		current := e.ns.Plans.Current()
		return p.Phase != operators.InstallPlanPhaseNone || e.spent(p) || (current != nil && p.Number <= current.Number)
	})
	var message string
	if c := e.ns.Subscriptions.Condition(operators.SubscriptionBundleUnpackFailed); c != nil && c.Reason == ensurePlanFailed {
		message = cmp.Or(c.Message, c.Reason)
	}
	if len(stillborn) == 0 && e.r.Knows(olm.InstallPlans) && mentions(message, tooLarge...) {
		return // it is left over from before a plan that fitted
	}
	if e.blocked || e.ns.Subscriptions.AllAwaitPlans() || (message == "" && len(stillborn) < stillbornPlans) {
		return
	}
	f := Fault{Work: e.work("planning after " + strings.Join(names(e.ns.CSVs), " ")), Finding: status.Finding{
		Reason: Unknown, Package: packageOfOnly(notInstalled(e.scene)), Since: e.lastChange(),
		Remedy: lookAgain(e.ns).After(status.Platform, "remove what keeps OLM from writing the plan, which the log of its catalog-operator names"),
	}}
	var csvs []string
	if len(stillborn) > 0 {
		for _, b := range stillborn[len(stillborn)-1].Bundles {
			csvs = append(csvs, b.CSV)
		}
	}
	if len(stillborn) >= stillbornPlans { // OLM deletes the oldest, so their ages say nothing
		f.Definite, f.Grace = true, planRetries
	}
	what := cmp.Or(list(csvs), "the next version")
	f.Chain = status.Chain("OLM cannot store a plan for "+what, quote(message))
	if mentions(message, tooLarge...) {
		f.Reason, f.Definite = PlanTooLarge, true
		f.Chain = status.Chain(f.Chain, "the catalog has that bundle inline, and all of it together is too large for etcd")
	}
	// Of several bundles in one plan, any may be the large one.
	sub := e.ns.Subscription(f.Package)
	if len(csvs) == 1 {
		sub = subscriberOf(e.scene, csvs[0])
	}
	const task = "the publisher has to serve it from a catalog with bundle images, or make it smaller"
	if sub != nil {
		f.Package = sub.Package
	}
	if f.Reason == PlanTooLarge {
		f.Remedy = status.Refer(status.Publisher, "use another version, or upgrade one operator at a time; otherwise "+task)
		if sub != nil && len(csvs) == 1 {
			f.explain = func(finding *status.Finding) { finding.Remedy = e.offer(sub).wayRound(csvs[0], task) }
		}
	}
	e.reportBlocking(f)
}
