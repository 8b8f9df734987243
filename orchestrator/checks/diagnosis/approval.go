package diagnosis

import (
	"cmp"
	"fmt"
	"slices"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// planUnapproved finds a plan that waits for someone, and says whether it is the one to approve.
func planUnapproved(e *namespaceDiagnosis) {
	if !e.r.Knows(olm.InstallPlans) {
		unapprovedByHearsay(e)
		return
	}
	current := e.ns.Plans.Pending()
	for _, plan := range e.ns.Plans {
		wanted := plan == current && (!e.r.Knows(olm.Subscriptions) || needed(e, plan))
		// A Subscription that still points at an older plan is served by the current one too.
		if (!wanted && (current != nil || !slices.Contains(e.ns.Awaited(), plan))) || e.spent(plan) {
			continue
		}
		f := Fault{Finding: status.Finding{Since: plan.CreationTimestamp.Time}}
		for _, b := range plan.Bundles {
			f.Blocks = append(f.Blocks, e.packageOf(b))
		}
		slices.Sort(f.Blocks)
		// The plan belongs to a Manual Subscription, if it has one's hop.
		owner := max(0, slices.IndexFunc(f.Blocks, func(pkg string) bool { sub := e.ns.Subscription(pkg); return sub != nil && sub.Manual }))
		f.Package = f.Blocks[owner]
		f.Blocks = slices.Delete(f.Blocks, owner, owner+1)

		symptom := fmt.Sprintf("InstallPlan %s (%s) is not approved", plan.Name, plan.Contents())
		back, bad := e.rolledBackIn(plan)
		switch why := outdated(e, plan); {
		case why != "":
			f.Reason, f.Chain, f.Remedy = OutdatedPlan, status.Chain(symptom, "it is outdated, and OLM does not replace it", why), remedy.Replace(e.ns, plan)
			f.Text = "do not approve it; " + f.Text
		case back != nil && len(e.ns.CSVs.Of(back.Package)) == 0:
			f.Reason, f.Chain = AwaitingApproval, status.Chain(symptom, bad.String()+" was rolled back")
			f.Remedy = status.Fix("install the release that took its place again", "none beyond that of the rollback",
				status.Change{Command: remedy.Reinstall(e.ns.Name, back.Package, back.To.Version.String())})
		case back != nil:
			f.Reason, f.Chain, f.Severity = AwaitingApproval, status.Chain(symptom, bad.String()+" was rolled back"), status.Warning
			f.Remedy = status.Refer(status.Publisher, "wait for a release that skips it, and approve this plan only to try it again")
		default:
			f.Reason, f.Chain, f.Remedy = AwaitingApproval, status.Chain(symptom, e.whyManual()), approve(e.scene, plan.Name, plan.Contents())
			f.Text += e.superseded(plan)
			f.Remedy = f.Or(e.withoutPinned(plan))
		}
		if !e.isExplained(f.Package) {
			e.report(f)
		}
	}
}

// rolledBackIn returns a bundle of a plan that a rollback has left, with the record of that.
func (sc scene) rolledBackIn(plan *olm.Plan) (*olm.Reinstall, *olm.Bundle) {
	for _, earlier := range slices.Backward(sc.ns.Plans) {
		if earlier.Reinstall == nil || !earlier.Complete() {
			continue
		}
		b := plan.Bundle(earlier.Reinstall.Package)
		if b != nil && slices.ContainsFunc(earlier.Reinstall.Abandoned(), func(left olm.InstalledRelease) bool { return left.CSV == b.CSV }) {
			return earlier.Reinstall, b
		}
	}
	return nil, nil
}

// spent reports whether a plan has nothing left to install, as when OLM made it twice and its twin was approved.
func (sc scene) spent(plan *olm.Plan) bool {
	return !slices.ContainsFunc(plan.Bundles, func(b *olm.Bundle) bool { return sc.ns.CSV(b.CSV) == nil })
}

func unapprovedByHearsay(e *namespaceDiagnosis) {
	for _, sub := range e.ns.Subscriptions {
		if c := sub.Condition(operators.SubscriptionInstallPlanPending); c != nil && c.Reason == string(operators.InstallPlanPhaseRequiresApproval) && sub.CurrentCSV != sub.InstalledCSV {
			e.report(Fault{Finding: status.Finding{
				Reason: AwaitingApproval, Package: sub.Package, Since: changed(sub), Remedy: approve(e.scene, sub.PlanName, sub.CurrentCSV+", and perhaps more"),
				Chain: status.Chain(fmt.Sprintf("InstallPlan %s (%s) is not approved", sub.PlanName, sub.CurrentCSV), e.whyManual()),
			}})
			return
		}
	}
}

// outdated judges a plan only as far as what is known allows.
func outdated(e *namespaceDiagnosis, plan *olm.Plan) string {
	described := !slices.ContainsFunc(plan.Bundles, func(b *olm.Bundle) bool { return b.Package == "" })
	if !described || !e.r.Knows(olm.Subscriptions) || !e.r.Knows(olm.CSVs) {
		return ""
	}
	return cmp.Or(e.ns.Stale(plan), e.r.NotOffered(e.ns, plan))
}

func (sc scene) whyManual() string {
	manual := slices.DeleteFunc(slices.Clone(sc.ns.Subscriptions), func(s *olm.Subscription) bool { return !s.Manual })
	switch {
	case len(sc.ns.Subscriptions) == 0:
		return ""
	case len(manual) == 0:
		return "a Subscription was Manual when the plan was made, and changing that does not release it"
	case len(manual) < len(sc.ns.Subscriptions):
		return "approval is Manual for Subscription " + list(names(manual)) + ", which makes it so for the whole namespace"
	}
	return "approval is Manual for Subscription " + list(names(manual))
}

func approve(s scene, plan, contents string) status.Remedy {
	return status.Fix("if you want all that it installs ("+contents+"), approve it", "an approval cannot be undone", remedy.Approve(s.ns.Name, plan))
}

// superseded warns of the older plans that look just as ready to be approved.
func (sc scene) superseded(current *olm.Plan) string {
	older := slices.DeleteFunc(slices.Clone(sc.ns.Plans), func(p *olm.Plan) bool { return p == current || !p.AwaitsApproval() })
	if len(older) == 0 {
		return ""
	}
	return " # and never " + list(names(older)) + ", which it supersedes"
}

// withoutPinned says how to get the rest of a plan without its upgrades of Manual Subscriptions, if it has both. OLM cannot split a plan.
func (sc scene) withoutPinned(plan *olm.Plan) string {
	var wanted, unwanted []string
	var entries []olm.Fields
	for _, b := range plan.Bundles {
		sub := sc.ns.Subscription(b.Package)
		// A new dependency comes with whatever needs it.
		if sub == nil {
			continue
		}
		version := b.Version
		if installed := sc.ns.CSV(sub.InstalledCSV); installed != nil && sub.Manual {
			unwanted, version = append(unwanted, b.String()), installed.Version
		} else {
			wanted = append(wanted, b.String())
		}
		entries = append(entries, olm.Fields{"namespace": sc.ns.Name, "package": b.Package, "wave": 1, "version": version.String()})
	}
	if len(wanted) == 0 || len(unwanted) == 0 {
		return ""
	}
	rollout := status.JSON(olm.Fields{
		"apiVersion": v1alpha1.RolloutKind.GroupVersion().String(), "kind": v1alpha1.RolloutKind.Kind, "metadata": olm.Fields{"name": sc.ns.Name},
		"spec": olm.Fields{"mode": v1alpha1.Enforce, "steering": v1alpha1.WhenNeeded, "operators": entries},
	})
	// Unlike apply, create overwrites no other rollout of that name.
	command := status.Command("echo", rollout) + " | kubectl create -f -"
	return fmt.Sprintf("to get %s without %s, have the olmwave daemon run a rollout with steering: WhenNeeded: %s", list(wanted), list(unwanted), command)
}
