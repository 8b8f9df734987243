package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// generatedSubscriptionDeadlock finds a dependency's Subscription that has lost its plan. OLM
// then goes back to the plan that created it, cannot make use of that, and gives up without a word.
func generatedSubscriptionDeadlock(e *namespaceDiagnosis) {
	for _, sub := range e.ns.Subscriptions {
		if !sub.Generated() || sub.PlanName != "" {
			continue
		}
		generator := sub.Annotations[olm.GeneratedByAnnotation]
		plan := e.ns.Plan(generator)
		gone := plan == nil && e.r.Knows(olm.InstallPlans)
		outgrown := sub.InstalledCSV != "" && sub.InstalledCSV != sub.StartingCSV
		hasRun := plan != nil && plan.Phase == operators.InstallPlanPhaseComplete
		var cause string
		switch {
		case gone:
			cause = "that plan is gone"
		case outgrown:
			cause = "it has moved on from what that plan installed"
		case hasRun && e.r.Knows(olm.CSVs) && e.ns.CSVs.Newest(sub.Package) == nil:
			cause = "the CSV that that plan installed was deleted"
		default:
			continue
		}
		f := Fault{Definite: true, Grace: cacheLag, Repair: v1alpha1.ClearGeneratedBy, Finding: status.Finding{
			Reason: GeneratedSubscriptionDeadlock, Package: sub.Package, Since: changed(sub),
			Chain: status.Chain("OLM has stopped resolving the namespace",
				fmt.Sprintf("Subscription %s has no plan, and its annotation %s ties it to %s", sub.Name, olm.GeneratedByAnnotation, generator), cause),
			Remedy: status.Fix("remove the annotation", remedy.ReplanRisk, remedy.Untie(sub)...),
		}}
		if e.ns.CSV(sub.InstalledCSV) != nil {
			f.RepairAction = decision.Action{
				Message: fmt.Sprintf("remove %s from Subscription %s, where it keeps OLM from resolving", olm.GeneratedByAnnotation, sub.Name),
				Writes:  []olm.Write{sub.BreakDeadlock()},
				Attempt: decision.Attempt{Key: e.ns.Name + "/" + sub.Name, Scope: string(sub.UID)},
			}
		}
		e.reportBlocking(f)
	}
}

// lacksCSV reports whether the CSV that a Subscription asks for is known not to exist.
func (e *namespaceDiagnosis) lacksCSV(sub *olm.Subscription) bool {
	return e.r.Knows(olm.CSVs) && sub.CurrentCSV != "" && e.ns.CSV(sub.CurrentCSV) == nil
}

// csvMissing finds a Subscription that waits for a CSV which no plan is going to create.
func csvMissing(e *namespaceDiagnosis) {
	for _, sub := range e.ns.Subscriptions {
		if !e.lacksCSV(sub) || e.isExplained(sub.Package) {
			continue
		}
		plan, wasInstalled := e.ns.Plan(sub.PlanName), sub.InstalledCSV == sub.CurrentCSV
		switch {
		case plan != nil && plan.Phase != operators.InstallPlanPhaseComplete:
		case e.abandoned(e.ns.CSVs.Newest(sub.Package)):
			// The fault is that of the CSV that is left.
		case len(e.subscribers(sub.Package)) > 1:
			// A reinstall would delete the CSV that the other Subscription runs.
		case plan != nil && !wasInstalled && sub.Awaits(plan) && !plan.Lists(sub.CurrentCSV):
			e.report(stranded(e, sub, "was made without it", true))
		case plan != nil || wasInstalled:
			e.report(deletedCSV(e, sub, wasInstalled))
		case sub.PlanName == "" && e.ns.CSVs.Newest(sub.Package) == nil:
			// It never had a plan, so it was linked to a CSV that was deleted before OLM took that up.
			e.report(deletedCSV(e, sub, false))
		case e.r.Knows(olm.InstallPlans):
			e.report(stranded(e, sub, "is gone", !sub.Resettable()))
		}
	}
}

// resetLag is how long OLM may take to point a Subscription at a plan, or away from one that was deleted.
const resetLag = 30 * time.Second

// stranded describes a Subscription whose plan will never install its CSV. Any deletion of a plan may end
// here, and so may two resolutions at once, of which OLM 0.28 gives the second the first one's plan.
func stranded(e *namespaceDiagnosis, sub *olm.Subscription, how string, definite bool) Fault {
	f := Fault{Definite: definite, Grace: resetLag, Work: e.work(sub.PlanName), Repair: v1alpha1.ReplacePlan, Finding: status.Finding{
		Reason: PlanMissing, Package: sub.Package, Since: changed(sub),
		Chain: status.Chain(fmt.Sprintf("Subscription %s waits for %s", sub.Name, sub.CurrentCSV),
			"its InstallPlan "+sub.PlanName+" "+how+", and OLM makes no other"),
		Remedy: status.Fix("make OLM plan again", remedy.StatusRisk, append(remedy.Untie(sub),
			remedy.PatchStatus(e.ns.Name, remedy.Subscriptions, sub.Name, `{"status":{"state":null,"currentCSV":null,"installPlanRef":null,"installplan":null}}`))...),
	}}
	if sub.PlanName != "" && !e.ns.Upgrading() {
		f.RepairAction = decision.Action{
			Message:       fmt.Sprintf("stop Subscription %s waiting for plan %s, which %s", sub.Name, sub.PlanName, how),
			Writes:        sub.ForgetPlan(),
			Preconditions: e.r.Progress(e.ns),
			Attempt:       decision.Attempt{Key: e.ns.Name + "/" + sub.Name, Scope: decision.Fingerprint(sub.UID, sub.CurrentCSV)},
		}
	}
	return f
}

func deletedCSV(e *namespaceDiagnosis, sub *olm.Subscription, wasInstalled bool) Fault {
	f := Fault{Definite: wasInstalled, Down: true, Grace: cacheLag, Work: e.work(sub.CurrentCSV), Finding: status.Finding{
		Reason: CSVMissing, Package: sub.Package, Since: changed(sub), Blocks: e.dependents(sub.Package),
		Remedy: status.Refer(status.Owner, "install it again, by its version: "+remedy.Reinstall(e.ns.Name, sub.Package, "VERSION")),
		Chain:  status.Chain(fmt.Sprintf("Subscription %s waits for %s", sub.Name, sub.CurrentCSV), "that CSV was deleted, and OLM does not install it twice"),
	}}
	// Its hop never ends, and no other plan is approved in the namespace while one is under way.
	if e.ns.Moving(sub) {
		f.Blocks = e.others(sub.Package)
	}
	f.detour = func() *remedy.Detour { return e.installAgain(sub) }
	f.explain = func(finding *status.Finding) {
		if origin := copiedFrom(e.scene, sub.CurrentCSV); origin != "" {
			finding.Reason = SubscriptionOnCopy
			finding.Chain = status.Chain(fmt.Sprintf("nothing runs here for Subscription %s", sub.Name), fmt.Sprintf("its CSV %s is only a copy of the one in namespace %s", sub.CurrentCSV, origin),
				"the operator there already watches this namespace")
			finding.Remedy = status.Fix("use the operator in "+origin+", or narrow its OperatorGroup and subscribe here again; either way, delete this Subscription",
				"none; the operator in "+origin+" goes on running", e.kubectl().Remove(remedy.Subscriptions, sub.Name))
		}
	}
	return f
}

var origins = olm.NewView(func(u *unstructured.Unstructured) string { return u.GetLabels()[operators.CopiedLabelKey] })

// copiedFrom returns the namespace whose CSV of that name OLM copies into this one, if any. A dump often leaves the copies out.
func copiedFrom(s scene, csv string) string {
	if found, _ := olm.Read(s.r, olm.Query{GroupVersionKind: olm.CSVs.GroupVersionKind, Namespace: s.ns.Name, Name: csv, Selector: operators.CopiedLabelKey}, origins); len(found) > 0 {
		return found[0]
	}
	for _, ns := range s.r.Namespaces() {
		if s.r.Offline() && ns.CSV(csv) != nil && len(ns.Groups) == 1 && (slices.Contains(ns.Groups[0].Targets, "") || slices.Contains(ns.Groups[0].Targets, s.ns.Name)) {
			return ns.Name
		}
	}
	return ""
}

// csvUnclaimed finds a Subscription that does not know its own installed CSV. The
// resolver then has to keep that CSV and also install the package, which cannot both be.
func csvUnclaimed(e *namespaceDiagnosis) {
	for _, sub := range e.ns.Subscriptions {
		csv := e.ns.Unclaimed(sub)
		// A generated Subscription gets its status from its plan, in a moment.
		if csv == nil || (sub.Generated() && sub.CurrentCSV == "") || e.isExplained(sub.Package) {
			continue
		}
		// To link a CSV whose successor was deleted would install that one again.
		if e.abandoned(csv) {
			continue
		}
		f := unclaimed(e, sub, csv.Name)
		f.Own = e.ns.Plans.ApprovedByUs(csv) && sub.CreationTimestamp.Compare(csv.CreationTimestamp.Time) <= 0
		blank := sub.InstalledCSV == "" && sub.CurrentCSV == ""
		if blank {
			link := f.Remedy
			f.detour = func() *remedy.Detour { return e.backToStart(sub, csv, link) }
		} else {
			f.Chain = status.Chain(fmt.Sprintf("%s is installed, but Subscription %s does not claim it", csv.Name, sub.Name),
				"OLM chose another version while that one was being installed, as it does when the catalog changes")
			f.Definite = true
		}
		settled := csv.Succeeded() && e.ns.CSVs.Predecessor(csv) == nil && (!blank || len(e.ns.Awaited()) == 0)
		if (f.Own || settled) && e.ns.Plans.Running() == nil && len(e.subscribers(sub.Package)) == 1 {
			f.RepairAction = decision.Action{
				Message: fmt.Sprintf("link Subscription %s to the installed %s", sub.Name, csv.Name),
				Writes:  []olm.Write{sub.Claim(csv, e.now)}, Preconditions: e.r.Progress(e.ns),
				Attempt: decision.Attempt{Key: e.ns.Name + "/" + sub.Name, Scope: decision.Fingerprint(sub.UID, csv.UID)},
			}
		}
		e.reportBlocking(f)
	}
}

func unclaimed(e *namespaceDiagnosis, sub *olm.Subscription, csv string) Fault {
	return Fault{Definite: slices.Contains(e.resolution().unreferenced(), csv), Grace: cacheLag, Repair: v1alpha1.RelinkCSV, Finding: status.Finding{
		Reason: UnclaimedCSV, Package: sub.Package, Since: changed(sub),
		Chain: status.Chain(fmt.Sprintf("%s is installed, but Subscription %s does not claim it", csv, sub.Name),
			"the Subscription was recreated or has lost its status"),
		Remedy: orEnable(status.Fix("link the two", remedy.StatusRisk, remedy.PatchStatus(e.ns.Name, remedy.Subscriptions, sub.Name,
			status.JSON(olm.Fields{"status": olm.Fields{"currentCSV": csv, "state": nil, "lastUpdated": status.Timestamp(sub.CreationTimestamp.Time)}}))), v1alpha1.RelinkCSV),
	}}
}

func (sc scene) claimed(csv string) bool {
	return slices.ContainsFunc(sc.ns.Subscriptions, func(s *olm.Subscription) bool { return s.InstalledCSV == csv || s.CurrentCSV == csv })
}

// duplicateSubscription finds two Subscriptions to one package, which the resolver cannot both serve.
func duplicateSubscription(e *namespaceDiagnosis) {
	// OLM says nothing of them while one waits for a CSV.
	resolutionFailed := e.resolution() != ""
	isStuck := func(sub *olm.Subscription) bool { return resolutionFailed || e.lacksCSV(sub) }
	if !slices.ContainsFunc(e.ns.Subscriptions, isStuck) {
		return
	}
	owned := func(sub *olm.Subscription) string {
		if e.ns.CSV(sub.InstalledCSV) == nil {
			return ""
		}
		return sub.InstalledCSV
	}
	for _, pkg := range e.others("") {
		subs := e.subscribers(pkg)
		if len(subs) < 2 || e.isExplained(pkg) || !slices.ContainsFunc(subs, isStuck) {
			continue
		}
		// The one to give up is the one that owns nothing, or else the newest.
		spare := slices.MaxFunc(subs, func(a, b *olm.Subscription) int {
			return cmp.Or(strings.Compare(owned(b), owned(a)), a.CreationTimestamp.Compare(b.CreationTimestamp.Time))
		})
		e.reportBlocking(Fault{Definite: true, Grace: cacheLag, Finding: status.Finding{
			Reason: DuplicateSubscription, Package: pkg, Since: spare.CreationTimestamp.Time,
			Chain: fmt.Sprintf("the Subscriptions %s are all to %s, and OLM can serve only one", list(names(subs)), pkg),
			Remedy: status.Fix("keep one", "no CSV is deleted, and the other Subscription's channel and configuration hold from then on",
				e.kubectl().Remove(remedy.Subscriptions, spare.Name), remedy.Touch(first(subs, func(s *olm.Subscription) bool { return s != spare }))),
		}})
	}
}

func (sc scene) subscribers(pkg string) []*olm.Subscription {
	return slices.DeleteFunc(slices.Clone(sc.ns.Subscriptions), func(s *olm.Subscription) bool { return s.Package != pkg })
}

// subscriptionIgnored finds a Subscription that OLM has neither served nor complained about.
func subscriptionIgnored(e *namespaceDiagnosis) {
	for _, sub := range e.ns.Subscriptions {
		if e.blocked || sub.InstalledCSV != "" || sub.CurrentCSV != "" || e.isExplained(sub.Package) {
			continue
		}
		advice := "see whether OLM's catalog-operator runs, and what its log says of the namespace"
		if !e.r.Knows(olm.OperatorGroups) {
			advice = "see whether the namespace has exactly one OperatorGroup: " + e.kubectl().Line("get", "operatorgroups") + "; if so, " + advice
		}
		e.reportBlocking(Fault{Finding: status.Finding{
			Reason: Unknown, Package: sub.Package, Since: changed(sub), Remedy: status.Refer(status.Platform, advice),
			Chain: fmt.Sprintf("OLM has made no plan for Subscription %s, and gives no reason", sub.Name),
		}})
	}
}

// leftoverHold finds one of olmwave's holds with no upgrade under way for it to steer.
func leftoverHold(e *namespaceDiagnosis) {
	for _, hold := range e.ns.Holds {
		if e.ns.Upgrading() {
			return
		}
		changes := []status.Change{e.kubectl().Run("delete", remedy.CSVs, hold.Name, "--ignore-not-found")}
		if hold.Anchored() {
			changes = slices.Insert(changes, 0, e.kubectl().Run("patch", remedy.CSVs, hold.Name, "--type=merge", "-p", `{"metadata":{"finalizers":null}}`))
		}
		if len(e.ns.Subscriptions) > 0 {
			changes = append(changes, remedy.Nudge(e.ns))
		}
		e.report(Fault{Finding: status.Finding{
			Reason: LeftoverHold, Object: "ClusterServiceVersion " + e.ns.Name + "/" + hold.Name, Since: hold.CreationTimestamp.Time, Blocks: e.others(""),
			Chain:  status.Chain("OLM keeps to "+hold.Hold().String(), "olmwave created the hold "+hold.Name+" and has not deleted it"),
			Remedy: status.Fix("see whether the olmwave daemon runs, as it deletes its holds itself; if it is gone for good, delete the hold", remedy.ReplanRisk, changes...),
		}})
	}
}
