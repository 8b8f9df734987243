package rollback

import (
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/reinstall"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// operator is a subject that OLM v0 installs.
type operator struct {
	r   *olm.Reader
	ns  *olm.Namespace
	sub *olm.Subscription
}

func (o operator) releases() ([]*olm.Entry, error) {
	answer := o.r.CatalogWith(o.sub.Catalog, o.sub.Package)
	if answer.Catalog == nil {
		return nil, fmt.Errorf("catalog %s cannot be read: %w", o.sub.Catalog, answer.Err)
	}
	releases := answer.Catalog.Releases(o.sub.Package, o.sub.Channel)
	if len(releases) == 0 {
		return nil, fmt.Errorf("catalog %s no longer has the package", o.sub.Catalog)
	}
	return releases, nil
}

func (o operator) previous(releases []*olm.Entry) (*olm.Entry, error) {
	csv, err := reinstall.Previous(o.r, o.sub)
	if err != nil {
		return nil, err
	}
	to := reinstall.Newest(releases, func(e *olm.Entry) bool { return e.CSV == csv })
	if to == nil {
		return nil, fmt.Errorf("%s ran before, and catalog %s no longer has it", csv, o.sub.Catalog)
	}
	for _, rollout := range o.rollouts() {
		if slices.Contains(rollout.Spec.BadReleases, csv) {
			return nil, fmt.Errorf("%s was installed before, and the rollout %s lists that as a bad release", csv, rollout.Name)
		}
	}
	return to, nil
}

func (o operator) begun(csv string) bool {
	if last := o.ns.Reinstallation(o.sub.Package); last.UnderWay() {
		return last.To.CSV == csv
	}
	present := reinstall.Present(o.r, o.sub)
	return len(present) == 1 && o.sub.InstalledCSV == csv && o.ns.CSV(csv) != nil && !o.ns.CSV(csv).Replaced()
}

func (o operator) propose(request reinstall.Request, now time.Time) *reinstall.Proposal {
	p := reinstall.Operator(o.r, o.sub, request, now)
	for _, rollout := range o.rollouts() {
		if csv := retried(rollout, &p.Record, o.sub.Namespace); csv != "" {
			p.Steps, p.Unpack = nil, nil
			p.Refusals = append(p.Refusals, status.Finding{
				Reason: status.RolledBack, Severity: status.Error, Namespace: o.sub.Namespace, Package: o.sub.Package,
				Chain:  status.Chain(request.To.String()+" is not reinstalled", fmt.Sprintf("the rollout %s has a waiver to try %s again, and would install it at once", rollout.Name, csv)),
				Remedy: status.Refer(status.Owner, "first remove that waiver from the rollout"),
			})
		}
	}
	return p
}

// retried names a release that a reinstall goes back from, and that a rollout would approve all the same.
func retried(rollout *v1alpha1.OperatorRollout, record *olm.Reinstall, namespace string) string {
	for _, left := range record.Abandoned() {
		if rollout.Spec.Mode == v1alpha1.Enforce && v1alpha1.Waives(rollout.Spec.Waivers, status.RolledBack, left.CSV, namespace) {
			return left.CSV
		}
	}
	return ""
}

// certificatePatience bounds the wait for OLM to install an operator with webhooks a second time.
const certificatePatience = time.Minute

func (o operator) advance(name string, clock reinstall.Clock, now time.Time) progress {
	last, csv := o.ns.Reinstallation(o.sub.Package), o.ns.CSV(name)
	switch {
	case last != nil && last.To.CSV == name && last.Plan.Failed():
		return progress{failure: status.Chain("InstallPlan "+last.Plan.Name+" has failed", last.Plan.Message)}
	case last.UnderWay() && last.To.CSV != name:
		return progress{failure: "someone else has begun to reinstall " + last.To.CSV}
	case last.UnderWay() && last.Plan.Running():
		return progress{awaits: "OLM to run the plan " + last.Plan.Name}
	case csv == nil:
		return progress{failure: "the CSV " + name + " is gone"}
	}
	if last.UnderWay() {
		if step := reinstall.Next(o.ns, last, clock, now); step != nil {
			return progress{step: step}
		}
	}
	lostItsPlan := last == nil && len(o.ns.CSVs.Of(csv.Package)) == 1 && reinstall.ReplacesLater(csv, o.r.CatalogOf(o.sub).Catalog)
	switch {
	case lostItsPlan:
		return progress{step: reinstall.ForgetLater(csv, clock), awaits: "OLM to finish the handover"}
	case !csv.Succeeded(), olm.Unready(o.ns.DeploymentsOf(csv)) != nil:
		return progress{awaits: "the pods of " + csv.String()}
	case last.UnderWay():
		return progress{awaits: "OLM to finish the handover"}
	case last != nil && o.r.MayInheritCertificate(csv) && !clock.Reached(csv.PhaseSince.Add(certificatePatience)):
		return progress{awaits: "OLM to give the webhooks a certificate of their own"}
	}
	return progress{}
}

// rollouts returns those that manage the operator.
func (o operator) rollouts() []*v1alpha1.OperatorRollout {
	ref := v1alpha1.PackageRef{Namespace: o.sub.Namespace, Package: o.sub.Package}
	rollouts, _ := orchestrator.Rollouts(o.r) // a cluster may lack olmwave
	return slices.DeleteFunc(rollouts, func(rollout *v1alpha1.OperatorRollout) bool {
		seen := slices.ContainsFunc(rollout.Status.Operators, func(seen v1alpha1.SeenOperator) bool { return seen.Ref() == ref })
		return !seen && len(rollout.Spec.Entries()[ref]) == 0
	})
}

func (o operator) git(to, from *olm.InstalledRelease) (changes []status.Change) {
	ref := v1alpha1.PackageRef{Namespace: o.sub.Namespace, Package: o.sub.Package}
	for _, rollout := range o.rollouts() {
		changes = append(changes, decision.Editor{Rollout: rollout}.Reinstall(ref, to.Version.String(), from.Version.String()))
	}
	if o.sub.AutomaticAtSource && olm.Below(to.Version, from.Version) {
		changes = append(changes, remedy.SetSpec(o.sub, olm.Fields{"installPlanApproval": "Manual"}))
	}
	return changes
}
