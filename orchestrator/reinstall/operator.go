package reinstall

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/catalog"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// operator is the examination of an operator that OLM v0 installs.
type operator struct {
	examination
	ns     *olm.Namespace
	sub    *olm.Subscription
	bundle *bundle
	// leaving are the package's CSVs, less the one that is to stay.
	leaving olm.CSVList
	// kept holds the bundle's objects that the plan is not to write.
	kept map[*object]bool
}

// checks each refuse, or prepare the way.
var checks = []func(*operator){
	(*operator).checkOperatorGroup,
	(*operator).checkManifests,
	(*operator).checkRequirements,
	(*operator).checkPreflight,
	(*operator).checkCRDs,
	(*operator).keepData,
}

// Operator examines the reinstall of a Subscription's operator.
func Operator(r *olm.Reader, sub *olm.Subscription, request Request, now time.Time) *Proposal {
	o := &operator{ns: r.Namespace(sub.Namespace), sub: sub, kept: map[*object]bool{}}
	o.examination = examination{Request: request, reader: r.Fork(), namespace: sub.Namespace, now: now}
	o.leaving = slices.DeleteFunc(o.ns.CSVs.Of(sub.Package), func(csv *olm.CSV) bool { return csv.Name == request.To.CSV })
	o.Record = olm.Reinstall{
		Package: sub.Package, To: olm.InstalledRelease{CSV: request.To.CSV, Version: request.To.Version},
		Leaves:       slices.DeleteFunc(Present(r, sub), func(left olm.InstalledRelease) bool { return left.CSV == request.To.CSV }),
		Subscription: sub.UID, Cause: request.Cause, Failure: request.Failure,
	}
	o.Awaits = o.busy()
	if o.readBundle() {
		for _, check := range checks {
			check(o)
		}
		o.begin()
	}
	o.Preconditions = slices.Concat(o.Preconditions, r.Progress(o.ns), o.ns.Permission(), o.reader.Preconditions())
	return o.conclude()
}

// Present returns the releases that a Subscription's operator has, or was being given when its CSV was deleted or its plan failed.
func Present(r *olm.Reader, sub *olm.Subscription) (releases []olm.InstalledRelease) {
	ns := r.Namespace(sub.Namespace)
	for _, csv := range ns.CSVs.Of(sub.Package) {
		releases = append(releases, olm.InstalledRelease{CSV: csv.Name, Version: csv.Version, UID: csv.UID})
	}
	lost := sub.InstalledCSV
	if plan := ns.Plan(sub.PlanName); plan != nil && plan.Approved && plan.Lists(sub.CurrentCSV) {
		lost = sub.CurrentCSV
	}
	if content := r.CatalogOf(sub).Catalog; content != nil && ns.CSV(lost) == nil && content.Has(sub.Package, lost) {
		releases = append(releases, olm.InstalledRelease{CSV: lost, Version: content.Entry(sub.Package, lost).Version})
	}
	return releases
}

// busy says what OLM has to finish first, if anything.
func (o *operator) busy() string {
	if plan := o.ns.Plans.Running(); plan != nil {
		return "the plan " + plan.Name + " to end"
	}
	if csv := o.ns.CSV(o.To.CSV); csv != nil && csv.BeingDeleted() {
		return "OLM to delete what is left of " + csv.String()
	}
	return ""
}

// OLM runs no plan in a namespace without exactly one OperatorGroup.
func (o *operator) checkOperatorGroup() {
	if groups := len(o.ns.Groups); groups != 1 {
		o.refuse(Failed, status.Refer(status.Owner, "leave exactly one OperatorGroup in "+o.ns.Name), fmt.Sprintf("OLM runs no plan in a namespace with %d OperatorGroups", groups))
	}
}

// checkManifests is for a bundle that is locked by them. The catalog shows any other digest, and the rule for a hop has checked that.
func (o *operator) checkManifests() {
	locked := o.Lock.Bundle(o.To.CSV)
	if locked == nil || !strings.HasPrefix(locked.Digest, olm.ManifestsDigest) {
		return
	}
	if o.reader.UnpackedDigest(types.NamespacedName{Namespace: o.configMap().Namespace, Name: o.configMap().Name}) != locked.Digest {
		o.refuse(status.LockedBundleChanged, status.Refer(status.Platform, "serve the bundle that was locked, or run olmwave lock again with "+status.Command("--accept", o.To.CSV)),
			"OLM has unpacked other manifests for it than the lock has")
	}
}

// checkRequirements holds the release against what is installed. A reinstall moves nothing else, and adds no dependency.
func (o *operator) checkRequirements() {
	others := slices.DeleteFunc(o.ns.CSVs.Installed(), func(r *olm.Release) bool { return r.Package == o.sub.Package })
	// The resolver overlooks a requirement that is unmet already, and so has to see what meets it now.
	for _, csv := range o.ns.CSVs.Of(o.sub.Package) {
		others = append(others, &csv.Release)
	}
	if _, conflict := catalog.NewResolver(nil, o.ns).Beside(others, catalog.Choice{{Release: &o.To.Release}}); conflict != nil {
		cause := conflict.String()
		if conflict.Unmet != nil && conflict.Other == nil {
			cause = fmt.Sprintf("%s needs %s, and nothing in %s would provide that", conflict.Release, conflict.Unmet, o.ns.Name)
		}
		o.refuseUnlessWaived(RequirementBroken, "first move the other operator to a release that suits it", cause)
	}
}

// checkPreflight makes the checks of any approval, less those that a reinstall gets round. checkCRDs judges the CRDs.
func (o *operator) checkPreflight() {
	waivers := slices.Clone(o.Waivers)
	for _, check := range []status.Reason{preflight.PredecessorNotHealthy, preflight.SelectorChanged} {
		waivers = append(waivers, v1alpha1.Waiver{CSV: o.To.CSV, Check: v1alpha1.Check(check)})
	}
	// OLM itself waits for the operator's consent, so no waiver gets round that.
	waivers = slices.DeleteFunc(waivers, func(w v1alpha1.Waiver) bool { return status.Reason(w.Check) == preflight.NotUpgradeable })
	for _, f := range preflight.Plan(o.reader, o.ns, o.planWithoutCRDs(), waivers) {
		if f.Severity == status.Error {
			o.Refusals = append(o.Refusals, f)
		}
	}
}

// replaced names the CSV that the release is to take over from, if there is one.
func (o *operator) replaced() string { return cmp.Or(o.leaving.Newest(o.sub.Package), &olm.CSV{}).Name }

// goesForward reports whether the release is later than all that it leaves.
func (o *operator) goesForward() bool { return len(o.Record.Leaves) > 0 && !o.Record.GoesBack() }
