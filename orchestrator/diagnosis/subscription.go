package diagnosis

import (
	"fmt"
	"slices"
	"strings"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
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
		if !gone && !outgrown {
			continue
		}
		cause := "it has moved on from what that plan installed"
		if gone {
			cause = "that plan is gone"
		}
		f := Fault{Definite: true, Grace: cacheLag, Repair: v1alpha1.ClearGeneratedBy, Finding: status.Finding{
			Reason: GeneratedSubscriptionDeadlock, Package: sub.Package, Since: changed(sub),
			Chain: status.Chain("OLM has stopped resolving the namespace",
				fmt.Sprintf("Subscription %s has no plan, and its annotation %s ties it to %s", sub.Name, olm.GeneratedByAnnotation, generator), cause),
			Remedy: "remove the annotation: " + e.untie(sub)[0],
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

// csvMissing finds a Subscription that waits for a CSV which no plan is going to create.
func csvMissing(e *namespaceDiagnosis) {
	for _, sub := range e.ns.Subscriptions {
		if !e.r.Knows(olm.CSVs) || sub.CurrentCSV == "" || e.ns.CSV(sub.CurrentCSV) != nil || e.isExplained(sub.Package) {
			continue
		}
		plan, wasInstalled := e.ns.Plan(sub.PlanName), sub.InstalledCSV == sub.CurrentCSV
		switch {
		case plan != nil && plan.Phase != operators.InstallPlanPhaseComplete:
		case plan != nil || wasInstalled:
			e.report(deletedCSV(e, sub, wasInstalled))
		case e.r.Knows(olm.InstallPlans):
			e.report(stranded(e, sub))
		}
	}
}

// resetLag is how long OLM may take to point a Subscription at a plan, or away from one that was deleted.
const resetLag = 30 * time.Second

// stranded describes a Subscription whose plan is gone. Any deletion of a plan may end here.
func stranded(e *namespaceDiagnosis, sub *olm.Subscription) Fault {
	f := Fault{Grace: resetLag, Work: e.work(sub.PlanName), Repair: v1alpha1.ReplacePlan, Finding: status.Finding{
		Reason: PlanMissing, Package: sub.Package, Since: changed(sub),
		Chain: status.Chain(fmt.Sprintf("Subscription %s waits for %s", sub.Name, sub.CurrentCSV),
			"its InstallPlan "+sub.PlanName+" is gone, and OLM makes no other"),
		Remedy: "make OLM plan again: " + strings.Join(append(e.untie(sub),
			e.patchStatus(subscriptions, sub.Name, `{"status":{"state":null,"currentCSV":null,"installPlanRef":null,"installplan":null}}`)), " && "),
	}}
	f.Definite = !sub.Resettable()
	if sub.PlanName != "" && !e.ns.Upgrading() {
		f.RepairAction = decision.Action{
			Message:       fmt.Sprintf("stop Subscription %s waiting for the deleted plan %s", sub.Name, sub.PlanName),
			Writes:        sub.ForgetPlan(),
			Preconditions: e.r.Progress(e.ns),
			Attempt:       decision.Attempt{Key: e.ns.Name + "/" + sub.Name, Scope: decision.Fingerprint(sub.UID, sub.CurrentCSV)},
		}
	}
	return f
}

// untie returns the commands that keep generated Subscriptions from deadlocking the namespace when they lose their plan.
func (e *namespaceDiagnosis) untie(subs ...*olm.Subscription) (commands []string) {
	for _, sub := range subs {
		if sub.Generated() {
			commands = append(commands, e.kubectl("annotate", subscriptions, sub.Name, olm.GeneratedByAnnotation+"-"))
		}
	}
	return commands
}

func deletedCSV(e *namespaceDiagnosis, sub *olm.Subscription, wasInstalled bool) Fault {
	f := Fault{Definite: wasInstalled, Grace: cacheLag, Work: e.work(sub.CurrentCSV), Finding: status.Finding{
		Reason: CSVMissing, Package: sub.Package, Since: changed(sub), Blocks: e.dependents(sub.Package),
		Chain: status.Chain(fmt.Sprintf("Subscription %s waits for %s", sub.Name, sub.CurrentCSV), "that CSV was deleted, and OLM does not install it twice"),
		Remedy: fmt.Sprintf("save the Subscription, delete it and create it again with spec.startingCSV: %s, or OLM may pick another version: %s",
			sub.CurrentCSV, e.kubectl("get", subscriptions, sub.Name, "-o", "yaml")),
	}}
	if left := e.ns.CSVsOf(sub.Package); len(left) > 0 {
		f.Remedy = fmt.Sprintf("delete %s, which cannot become active again; then %s", list(names(left)), f.Remedy)
	}
	return f
}

// csvUnclaimed finds a Subscription that does not know its own installed CSV. The
// resolver then has to keep that CSV and also install the package, which cannot both be.
func csvUnclaimed(e *namespaceDiagnosis) {
	for _, sub := range e.ns.Subscriptions {
		csv := e.ns.Unclaimed(sub)
		// A generated Subscription gets its status from its plan, in a moment.
		if csv == nil || sub.Generated() && sub.CurrentCSV == "" || e.isExplained(sub.Package) {
			continue
		}
		f := unclaimed(e, sub, csv.Name)
		f.Own = e.ns.ApprovedByUs(csv) && sub.CreationTimestamp.Compare(csv.CreationTimestamp.Time) <= 0
		blank := sub.InstalledCSV == "" && sub.CurrentCSV == ""
		if !blank {
			f.Chain = status.Chain(fmt.Sprintf("%s is installed, but Subscription %s does not claim it", csv.Name, sub.Name),
				"OLM chose another version while that one was being installed, as it does when the catalog changes")
			f.Definite = true
		}
		settled := csv.Succeeded() && e.ns.Predecessor(csv) == nil && (!blank || len(e.ns.Awaited()) == 0)
		if (f.Own || settled) && e.ns.RunningPlan() == nil && len(e.subscribers(sub.Package)) == 1 {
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
		Remedy: orEnable(v1alpha1.RelinkCSV, e.patchStatus(subscriptions, sub.Name, fmt.Sprintf(`{"status":{"currentCSV":%q}}`, csv))),
	}}
}

func (e scene) claimed(csv string) bool {
	return slices.ContainsFunc(e.ns.Subscriptions, func(s *olm.Subscription) bool { return s.InstalledCSV == csv || s.CurrentCSV == csv })
}

// duplicateSubscription finds two Subscriptions to one package, which the resolver cannot both serve.
func duplicateSubscription(e *namespaceDiagnosis) {
	if e.resolution() == "" {
		return
	}
	for _, pkg := range e.others("") {
		if subs := e.subscribers(pkg); len(subs) > 1 && !e.isExplained(pkg) {
			// The one to give up is the one that owns nothing, or else the newest.
			spare := slices.MaxFunc(subs, func(a, b *olm.Subscription) int {
				if order := strings.Compare(b.InstalledCSV, a.InstalledCSV); order != 0 {
					return order
				}
				return a.CreationTimestamp.Compare(b.CreationTimestamp.Time)
			})
			e.reportBlocking(Fault{Definite: true, Grace: cacheLag, Finding: status.Finding{
				Reason: DuplicateSubscription, Package: pkg, Since: spare.CreationTimestamp.Time,
				Chain:  fmt.Sprintf("the Subscriptions %s are all to %s, and OLM can serve only one", list(names(subs)), pkg),
				Remedy: "keep one; deleting a Subscription leaves its operator running: " + e.kubectl("delete", subscriptions, spare.Name),
			}})
		}
	}
}

func (e scene) subscribers(pkg string) []*olm.Subscription {
	return slices.DeleteFunc(slices.Clone(e.ns.Subscriptions), func(s *olm.Subscription) bool { return s.Package != pkg })
}

// subscriptionIgnored finds a Subscription that OLM has neither served nor complained about.
func subscriptionIgnored(e *namespaceDiagnosis) {
	for _, sub := range e.ns.Subscriptions {
		if e.blocked || sub.InstalledCSV != "" || sub.CurrentCSV != "" || e.isExplained(sub.Package) {
			continue
		}
		remedy := "see whether OLM's catalog-operator runs, and what its log says of the namespace"
		if !e.r.Knows(olm.OperatorGroups) {
			remedy = "see whether the namespace has exactly one OperatorGroup: " + e.kubectl("get", "operatorgroups") + "; if so, " + remedy
		}
		e.reportBlocking(Fault{Finding: status.Finding{
			Reason: Unknown, Package: sub.Package, Since: changed(sub), Remedy: remedy,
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
		remedy := e.kubectl("delete", csvs, hold.Name)
		if hold.Anchored() {
			remedy = e.kubectl("patch", csvs, hold.Name, "--type=merge", "-p", `{"metadata":{"finalizers":null}}`) + " && " + remedy + " --ignore-not-found"
		}
		e.report(Fault{Finding: status.Finding{
			Reason: LeftoverHold, Object: "ClusterServiceVersion " + e.ns.Name + "/" + hold.Name, Since: hold.CreationTimestamp.Time, Blocks: e.others(""),
			Chain:  status.Chain("OLM keeps to "+hold.Hold().String(), "olmwave placed the hold "+hold.Name+" and has not lifted it"),
			Remedy: "see whether the olmwave daemon runs, as it lifts its holds itself; if it is gone for good: " + remedy,
		}})
	}
}
