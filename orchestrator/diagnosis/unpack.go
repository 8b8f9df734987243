package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const unpackLabel = "operatorframework.io/bundle-unpack-ref"

// unpackJob is a Job with which OLM unpacks a bundle image. Only the image says whose it is.
type unpackJob struct {
	metav1.ObjectMeta
	image string
	// failed is when the Job gave up, and why is its reason.
	failed time.Time
	why    string
}

var unpackJobs = olm.TypedView(func(in *batchv1.Job, _ error) *unpackJob {
	job := &unpackJob{ObjectMeta: metav1.ObjectMeta{Namespace: in.Namespace, Name: in.Name, UID: in.UID, ResourceVersion: in.ResourceVersion}}
	for _, c := range in.Spec.Template.Spec.InitContainers {
		if c.Name == "pull" {
			job.image = c.Image
		}
	}
	for _, c := range in.Status.Conditions {
		if c.Type == batchv1.JobFailed && c.Status == corev1.ConditionTrue && in.DeletionTimestamp == nil {
			job.failed, job.why = c.LastTransitionTime.Time, cmp.Or(words(c.Reason, c.Message), "it failed")
		}
	}
	return job
})

// bundleNotUnpacked finds a bundle image that OLM cannot read. It makes no plan until it has them all.
func bundleNotUnpacked(e *namespaceDiagnosis) {
	// OLM leaves its unpack conditions on a Subscription that it points at a plan.
	if e.blocked || e.ns.AllAwaitPlans() {
		return
	}
	f := Fault{Work: e.work("unpacking after " + strings.Join(names(e.ns.CSVs), " ")), Finding: status.Finding{Since: e.lastChange(), Package: e.likeliestToUnpack()}}
	jobs := kubectl(e.catalogNamespace(), "get", "jobs,pods", "-l", unpackLabel)
	failed, unpacking := e.ns.Condition(operators.SubscriptionBundleUnpackFailed), e.ns.Condition(operators.SubscriptionBundleUnpacking)
	switch {
	case failed != nil && failed.Reason == "EnsureInstallPlanFailed":
		f.Reason, f.Chain, f.Remedy = Unknown, status.Chain("OLM cannot create a plan", quote(failed.Message)), "remove the cause, and make OLM try again: "+e.nudge()
	case failed != nil:
		message, _, _ := strings.Cut(failed.Message, " Auto-retry") // general advice follows
		f.Reason, f.Definite, f.Chain = BundleUnpackFailed, true, status.Chain("OLM cannot unpack a bundle", quote(message))
		f.Remedy = "see that the bundle's image can be pulled and is well formed, then delete its failed Job: " + jobs
		// With no failed Job to show for it, the condition may be left over from before a retry that worked.
		if cleared := blameJob(e, &f); cleared && failed.Reason == string(operators.SubscriptionBundleUnpackFailed) {
			f.Definite = false
		}
	case unpacking != nil && len(e.explained) == 0 && !slices.ContainsFunc(e.ns.Subscriptions, planned) && !e.ns.Upgrading(): // otherwise it is often just left over
		message, _, _ := strings.Cut(unpacking.Message, " Common causes")
		f.Reason, f.Chain = BundleUnpackSlow, status.Chain("OLM is still unpacking a bundle", quote(message))
		f.Remedy = "see why the unpack Job's pod does not finish: " + jobs
	default:
		return
	}
	e.reportBlocking(f)
}

func planned(sub *olm.Subscription) bool {
	return sub.State == operators.SubscriptionStateUpgradePending
}

func (e scene) catalogNamespace() string {
	if len(e.ns.Subscriptions) == 0 {
		return e.ns.Name
	}
	return e.ns.Subscriptions[0].Catalog.Namespace
}

// likeliestToUnpack is the only package, or else the only one that is not installed.
func (e scene) likeliestToUnpack() string {
	subs := e.ns.Subscriptions
	if len(subs) > 1 {
		subs = slices.DeleteFunc(slices.Clone(subs), func(s *olm.Subscription) bool { return s.InstalledCSV != "" })
	}
	if len(subs) != 1 {
		return ""
	}
	return subs[0].Package
}

// blameJob finds the failed Job. Jobs are in the catalog's namespace, among those of other
// namespaces, so one is deleted only if the catalog shows that this namespace waits for its image.
// It reports whether the Jobs could be read and none is to blame.
func blameJob(e *namespaceDiagnosis, f *Fault) (cleared bool) {
	cleared = true
	for _, sub := range e.ns.Subscriptions {
		jobs, answer := olm.Read(e.r, olm.Query{GroupVersionKind: batchv1.SchemeGroupVersion.WithKind("Job"), Namespace: sub.Catalog.Namespace, Selector: unpackLabel}, unpackJobs)
		cleared = cleared && answer.State == olm.Known
		if jobs = slices.DeleteFunc(jobs, func(j *unpackJob) bool { return j.why == "" }); len(jobs) == 0 {
			continue
		}
		wanted, known := candidates(e, sub)
		for _, job := range jobs {
			entry := first(wanted, func(entry *olm.Entry) bool { return entry.Image == job.image })
			if entry == nil && (known || !strings.Contains(job.image, "/"+sub.Package)) {
				continue
			}
			f.Package, f.Since, f.Repair = sub.Package, job.failed, v1alpha1.RetryUnpack
			f.Chain = status.Chain("OLM cannot unpack "+job.image, fmt.Sprintf("Job %s/%s has failed", job.Namespace, job.Name), job.why)
			f.Remedy = "see that the image can be pulled, then have OLM try again: " + kubectl(job.Namespace, "delete", "job", job.Name) + " && " + e.nudge()
			f.rootCause = func() string { return podTrouble(e, job.Namespace, "job-name="+job.Name) }
			if entry != nil {
				f.Package, f.RepairAction = entry.Package, retryUnpack(e, entry, jobs)
			}
			return false
		}
	}
	return cleared
}

// retryUnpack leaves the bundle's ConfigMap alone, as plans in other namespaces may be reading it.
func retryUnpack(e *namespaceDiagnosis, entry *olm.Entry, failed []*unpackJob) decision.Action {
	cure := decision.Action{
		Message: fmt.Sprintf("delete the failed Job that unpacks %s, so that OLM tries again", entry),
		Attempt: decision.Attempt{Key: e.ns.Name + "/" + entry.Package, Scope: decision.Fingerprint(entry.Image)},
	}
	for _, job := range failed {
		if job.image == entry.Image {
			cure.Writes = append(cure.Writes, olm.Remove(batchv1.SchemeGroupVersion.WithResource("jobs"), job))
		}
	}
	cure.Writes = append(cure.Writes, e.ns.Nudge(e.now)...)
	return cure
}

// candidates returns what OLM might install next for a Subscription, with the dependencies that it would bring.
func candidates(e *namespaceDiagnosis, sub *olm.Subscription) (entries []*olm.Entry, known bool) {
	answer := e.r.Catalog(sub.Catalog)
	if answer.State != olm.Known {
		return nil, false
	}
	var installed *olm.Release
	if csv := e.ns.CSV(sub.InstalledCSV); csv != nil {
		installed = &csv.Release
	}
	if channel := answer.Catalog.Channel(sub.Package, sub.Channel); channel != nil {
		entries = slices.Clone(channel.Hops(installed))
	}
	seen := map[olm.Requirement]bool{}
	for i := 0; i < len(entries); i++ {
		for _, q := range entries[i].Requires {
			if !seen[q] {
				seen[q], entries = true, append(entries, answer.Catalog.Meeting(q)...)
			}
		}
	}
	return entries, true
}
