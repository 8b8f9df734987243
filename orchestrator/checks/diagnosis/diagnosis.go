// Package diagnosis follows a stuck upgrade from its symptoms to its root cause.
package diagnosis

import (
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Fault is something that keeps a namespace from moving, for now or for good.
type Fault struct {
	// Finding has the best Since that the objects' timestamps give, which may be none.
	status.Finding
	// Definite marks a fault that no healthy upgrade passes through. Any other is a stall only once it lasts.
	Definite bool
	// Grace is how long a definite fault may appear to someone who watches, and so sees one cache before another.
	Grace time.Duration
	// Work names what is stuck, across namespaces. It changes with progress, and not with the turns of OLM's retry loops.
	Work string
	// Repair is the one that would cure the fault, if any would.
	Repair v1alpha1.Repair
	// RepairAction is that repair's action. It has no Writes unless its preconditions hold.
	RepairAction decision.Action

	// Own marks a fault that olmwave's own approval led to.
	Own bool
	// Intermittent marks a fault that lasts though its operator is healthy now and then.
	Intermittent bool
	// Retrying marks a fault whose evidence has gone with a new try. What was last said of it still holds.
	Retrying bool
	// Down marks a fault that has taken its operator away, so that it matters even while nothing is due.
	Down bool
	// Withdrawn marks the fault of an installed operator whose package has left the catalog.
	Withdrawn bool
	// Unready is the CSV whose pods do not run, if that is the fault.
	Unready *olm.CSV

	// until is when the fault ends if nothing changes.
	until time.Time
	// explain completes the chain and the remedy from beyond the snapshot.
	explain func(*status.Finding)
	// detour returns the way to another release, if that is the remedy.
	detour func() *remedy.Detour
	// serving says what runs meanwhile.
	serving func() string
}

// Explain returns the whole finding, for someone at a terminal. That may cost reads, so it is for faults that are reported.
func (f *Fault) Explain() status.Finding {
	finding, detour := f.ExplainApart()
	if detour != nil {
		finding.Remedy = detour.ByHand()
	}
	return finding
}

// ExplainApart returns the finding with the remedy that stays with the release, and the detour that is better than that, if there is one.
func (f *Fault) ExplainApart() (status.Finding, *remedy.Detour) {
	finding := f.Finding
	if f.serving != nil {
		finding.Serving = f.serving()
	}
	if f.explain != nil {
		f.explain(&finding)
	}
	if f.detour == nil {
		return finding, nil
	}
	return finding, f.detour()
}

// Lasted returns since when a namespace has had the fault, by olmwave's own clock, and whether that is long enough to act on.
func (f *Fault) Lasted(p *decision.Pass, namespace string) (since time.Time, lasted bool) {
	work := namespace + "/" + f.Package + "/" + decision.Fingerprint(f.Work)
	since = p.Since("stall/" + work)
	if !f.until.IsZero() {
		p.Reached(f.until)
	}
	// OLM's retries take away the evidence for a while, which must not end the finding and its alert.
	confirmed := "confirmed/" + work + "/" + string(f.Reason)
	if p.Running(confirmed) || (f.Definite && p.Lasted("fault/"+work, f.Grace)) {
		if p.Running(confirmed) || !p.Reader.Pending() { // a read that is under way may yet clear it
			p.Since(confirmed)
		}
		return since, true
	}
	return since, p.Reached(since.Add(p.StallAfter()))
}

// checks run in this order, causes before their effects. Each passes over what an earlier one has explained.
var checks = []func(*namespaceDiagnosis){
	operatorGroupInvalid,
	generatedSubscriptionDeadlock,
	planStuck,
	csvUnclaimed,
	csvMissing,
	csvStuck,
	duplicateSubscription,
	channelNotFound,
	catalogMissing,
	planNotCreated,
	bundleNotUnpacked,
	catalogUnreachable,
	resolutionFailed,
	subscriptionIgnored,
	leftoverHold,
	webhookWithoutPods,
}

// Namespace returns a namespace's faults, one for each cause. It leaves out
// what is a fault only by someone's intent, such as a plan that is not approved.
func Namespace(r *olm.Reader, ns *olm.Namespace, now time.Time) []Fault {
	e := namespaceDiagnosis{scene: scene{r: r, ns: ns, now: now}}
	e.run(checks)
	return e.faults
}

// scene is a namespace as the checks see it.
type scene struct {
	r   *olm.Reader
	ns  *olm.Namespace
	now time.Time
	// survey is set for a single look at a cluster, as opposed to a watch.
	survey bool
}

// namespaceDiagnosis is the diagnosis of one namespace.
type namespaceDiagnosis struct {
	scene

	faults []Fault
	// explained lists the packages whose state a fault accounts for.
	explained []string
	// blocked is set by a fault that accounts for OLM making no plan.
	blocked bool
	// closed is set by a fault that accounts for everything.
	closed bool
}

func (e *namespaceDiagnosis) run(checks []func(*namespaceDiagnosis)) {
	for _, check := range checks {
		if !e.closed {
			check(e)
		}
	}
}

// report records a fault. By default it is an error in the namespace under examination.
func (e *namespaceDiagnosis) report(f Fault) {
	if f.Namespace == "" {
		f.Namespace = e.ns.Name
	}
	if f.Severity == "" {
		f.Severity = status.Error
	}
	if f.Package != "" && f.Severity == status.Error {
		e.explained = append(e.explained, f.Package)
	}
	if f.Work == "" {
		f.Work = f.Key()
	}
	f.serving = func() string { return e.serving(f.Package) }
	f.RepairAction.Namespace, f.RepairAction.Package = e.ns.Name, f.Package
	e.faults = append(e.faults, f)
}

// reportBlocking records a fault that keeps OLM from planning for any Subscription in the namespace.
func (e *namespaceDiagnosis) reportBlocking(f Fault) {
	f.Blocks = e.others(f.Package)
	f.Chain = status.Chain(noPlan(f.Blocks), f.Chain)
	e.blocked = true
	e.report(f)
}

func (e *namespaceDiagnosis) isExplained(pkg string) bool { return slices.Contains(e.explained, pkg) }

// others returns the subscribed packages but one.
func (sc scene) others(pkg string) (packages []string) {
	for _, sub := range sc.ns.Subscriptions {
		if sub.Package != pkg {
			packages = append(packages, sub.Package)
		}
	}
	slices.Sort(packages)
	return slices.Compact(packages)
}

// dependents returns the installed packages that need one, directly or not.
func (sc scene) dependents(pkg string) (packages []string) {
	graph := olm.NewGraph(sc.ns.CSVs.Installed())
	for parent := range graph {
		if parent != "" && slices.Contains(graph.Dependencies(parent, func(string) bool { return false }), pkg) {
			packages = append(packages, parent)
		}
	}
	slices.Sort(packages)
	return packages
}

// work names the installation of a CSV, from its plan to its predecessor's removal.
func (sc scene) work(csv string) string { return sc.ns.Name + "/" + csv }
