package diagnosis

import (
	"cmp"
	"slices"
	"strings"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	pullAdvice = "see that the image can be pulled and is well formed"
	retryRisk  = "none but that of the upgrade itself; the Job's logs are lost"
)

// bundleNotUnpacked finds a bundle image that OLM cannot read. It makes no plan until it has them all.
func bundleNotUnpacked(e *namespaceDiagnosis) {
	// OLM leaves its unpack conditions on a Subscription that it points at a plan.
	if e.blocked || e.ns.Subscriptions.AllAwaitPlans() {
		return
	}
	f := Fault{Work: e.work("unpacking after " + strings.Join(names(e.ns.CSVs), " ")), Finding: status.Finding{Since: e.lastChange()}}
	failed, unpacking := e.ns.Subscriptions.Condition(operators.SubscriptionBundleUnpackFailed), e.ns.Subscriptions.Condition(operators.SubscriptionBundleUnpacking)
	switch {
	case failed != nil && failed.Reason != ensurePlanFailed:
		unpackFailed(e, f, failed)
	case unpacking != nil && e.resolution() == "" && len(e.explained) == 0 && !slices.ContainsFunc(e.ns.Subscriptions, planned) && !e.ns.Upgrading(): // otherwise it is often just left over
		message, _, _ := strings.Cut(unpacking.Message, " Common causes")
		f.Reason, f.Package, f.Chain = BundleUnpackSlow, packageOfOnly(notInstalled(e.scene)), status.Chain("OLM is still unpacking a bundle", quote(message))
		f.Remedy = status.Refer(status.Platform, "see why the unpack Job's pod does not finish: "+listJobs(e.scene))
		f.explain = func(finding *status.Finding) {
			if found := findUnpacking(e.scene); len(found.jobs) > 0 {
				finding.Package, finding.Chain = found.pkg, status.Chain(noPlan(e.others(found.pkg)), found.chain(e.scene, "OLM is still unpacking "))
				finding.Blocks = e.others(found.pkg)
			}
		}
		e.reportBlocking(f)
	}
}

// unpackFailed goes by the Jobs, since the condition outlasts its cause, and OLM deletes a failed Job in order to try again.
func unpackFailed(e *namespaceDiagnosis, f Fault, failed *operators.SubscriptionCondition) {
	found := findUnpacking(e.scene)
	if found.idle || (len(found.jobs) == 0 && ((e.resolution() != "" && !staleComplaint(e.scene)) || (found.cleared && slices.ContainsFunc(e.ns.Subscriptions, planned)))) {
		return
	}
	message, _, _ := strings.Cut(failed.Message, " Auto-retry") // general advice follows
	f.Reason, f.Package = BundleUnpackFailed, found.pkg
	f.Retrying = !slices.ContainsFunc(found.jobs, func(j *unpackJob) bool { return j.why != "" })
	// With no Job to show for it, the condition may be left over from before a retry that worked.
	f.Definite = len(found.jobs) > 0 || !found.cleared || failed.Reason != string(operators.SubscriptionBundleUnpackFailed)
	if len(found.jobs) == 0 {
		f.Chain = status.Chain("OLM cannot unpack a bundle"+found.doubt, quote(message))
		f.Remedy = status.Refer(status.Platform, pullAdvice+", then delete its failed Job: "+listJobs(e.scene))
		e.reportBlocking(f)
		return
	}
	f.Since, f.Repair = found.jobs[0].CreationTimestamp.Time, v1alpha1.RetryUnpack
	f.explain = func(finding *status.Finding) {
		finding.Chain = status.Chain(finding.Chain, found.chain(e.scene, "OLM cannot unpack "))
		finding.Remedy = retryRemedy(found.jobs, finding.Chain, remedy.Nudge(e.ns))
	}
	if found.entry != nil {
		f.RepairAction = retryUnpack(e.scene, found.entry, found.jobs)
	}
	e.reportBlocking(f)
}

// retryRemedy leaves the bundle's ConfigMap alone, as plans in other namespaces may be reading it.
func retryRemedy(jobs []*unpackJob, cause string, then ...status.Change) status.Remedy {
	var changes []status.Change
	for _, job := range jobs {
		changes = append(changes, status.Kubectl(job.Namespace).Run("delete", "job", job.Name, "--ignore-not-found"))
	}
	advice := pullAdvice
	switch job := jobs[0]; {
	case mentions(cause, "is forbidden"):
		advice = "lift the quota or policy that refuses the Job's pod"
	case mentions(cause, "exit code", "BackoffLimitExceeded"):
		advice = "read why it failed with " + status.Kubectl(job.Namespace).Line("logs", "job/"+job.Name, "--all-containers") + ", and have the publisher correct a bundle that is malformed or too large"
	}
	return status.Fix("have OLM try again", retryRisk, append(changes, then...)...).After(status.Platform, advice)
}

func retryUnpack(s scene, entry *olm.Entry, jobs []*unpackJob) decision.Action {
	cure := decision.Action{
		Message: "delete the failed Job that unpacks " + entry.String() + ", so that OLM tries again",
		Attempt: decision.Attempt{Key: s.ns.Name + "/" + entry.Package, Scope: decision.Fingerprint(entry.Image)},
	}
	for _, job := range jobs {
		if job.why != "" {
			cure.Writes = append(cure.Writes, olm.Remove(jobKind.GroupVersion().WithResource("jobs"), job))
		}
	}
	if len(cure.Writes) > 0 {
		cure.Writes = append(cure.Writes, s.ns.Subscriptions.Nudge(s.now)...)
	}
	return cure
}

// planNotUnpacked is for releases of OLM that unpack after they have made the plan. The plan then fails
// with the Job, and so does every later one for as long as that Job is there.
func planNotUnpacked(e *namespaceDiagnosis, plan *olm.Plan) {
	bundle := first(plan.Bundles, func(b *olm.Bundle) bool { return b.Lookup.Failed })
	bundle = cmp.Or(bundle, first(plan.Bundles, func(b *olm.Bundle) bool { return b.Lookup.Image != "" }), e.stoppedAt(plan))
	f := Fault{Definite: plan.Failed(), Work: e.work(bundle.CSV), Finding: status.Finding{Reason: BundleUnpackSlow, Package: e.packageOf(bundle), Since: plan.CreationTimestamp.Time}}
	verb, state := "OLM is still unpacking ", " does not complete"
	if plan.Failed() {
		f.Reason, verb, state = BundleUnpackFailed, "OLM cannot unpack ", " has failed"
	}
	f.Chain = status.Chain(bundle.String()+" is not installed", "InstallPlan "+plan.Name+state)
	f.explain = func(finding *status.Finding) {
		jobs, _ := unfinishedJobs(e.r, bundle.Lookup.Namespace)
		found := unpacking{jobs: slices.DeleteFunc(jobs, func(j *unpackJob) bool { return j.image != bundle.Lookup.Image })}
		cause := status.Chain(verb+cmp.Or(bundle.Lookup.Image, "its bundle"), quote(plan.Message))
		if len(found.jobs) > 0 {
			cause = found.chain(e.scene, verb)
		} else if bundle.Lookup.Image != "" {
			found.jobs = []*unpackJob{jobFor(bundle.Lookup)}
		}
		switch finding.Chain = status.Chain(finding.Chain, cause); {
		case !plan.Failed():
			finding.Remedy = status.Refer(status.Platform, "see why the unpack Job's pod does not finish: "+listJobs(e.scene))
		case len(found.jobs) == 0:
			finding.Remedy = oldUnpackRemedy(e.scene, plan.Name)
		default:
			finding.Remedy = retryRemedy(found.jobs, cause, remedy.Discard(e.ns, plan.Name)...)
		}
	}
	f.Blocks = e.coTenants(plan, f.Package)
	e.explained = append(e.explained, f.Blocks...)
	e.report(f)
}

func oldUnpackRemedy(s scene, plan string) status.Remedy {
	return status.Fix("delete the plan", remedy.ReplanRisk, remedy.Discard(s.ns, plan)...).After(status.Platform, pullAdvice+", and delete its failed Job, which "+listJobs(s)+" shows")
}

func failedToUnpack(message string) bool {
	return mentions(strings.ToLower(message), "bundle unpacking failed")
}

func planned(sub *olm.Subscription) bool {
	return sub.State == operators.SubscriptionStateUpgradePending
}

func listJobs(s scene) string {
	namespace := s.ns.Name
	if len(s.ns.Subscriptions) > 0 {
		namespace = s.ns.Subscriptions[0].Catalog.Namespace
	}
	return status.Kubectl(namespace).Line("get", "jobs,pods")
}
