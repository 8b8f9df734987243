package diagnosis

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var jobKind = batchv1.SchemeGroupVersion.WithKind("Job")

// unpackJob is a Job with which OLM unpacks a bundle image. Only the image says whose it is.
type unpackJob struct {
	metav1.ObjectMeta
	image string
	// why is the reason that the Job gave up, if it has.
	why string
}

// unpackJobs has nil for any other Job, and for one that has done its work. Older releases of OLM label none.
var unpackJobs = olm.TypedView(func(in *batchv1.Job, _ error) *unpackJob {
	containers := in.Spec.Template.Spec.InitContainers
	pull := slices.IndexFunc(containers, func(c corev1.Container) bool { return c.Name == "pull" })
	if pull < 0 || in.Status.Succeeded > 0 || in.Status.CompletionTime != nil || in.DeletionTimestamp != nil {
		return nil
	}
	job := &unpackJob{image: containers[pull].Image, ObjectMeta: metav1.ObjectMeta{
		Namespace: in.Namespace, Name: in.Name, UID: in.UID, ResourceVersion: in.ResourceVersion, CreationTimestamp: in.CreationTimestamp,
	}}
	for _, c := range in.Status.Conditions {
		if c.Type == batchv1.JobFailed && c.Status == corev1.ConditionTrue {
			job.why = cmp.Or(words(c.Reason, c.Message), "it failed")
		}
	}
	return job
})

// unfinishedJobs returns a namespace's unpack Jobs that run or have failed, oldest first, and whether they are known.
func unfinishedJobs(r *olm.Reader, namespace string) ([]*unpackJob, bool) {
	jobs, answer := olm.Read(r, olm.Query{GroupVersionKind: jobKind, Namespace: namespace}, unpackJobs)
	jobs = slices.DeleteFunc(jobs, func(j *unpackJob) bool { return j == nil })
	slices.SortStableFunc(jobs, func(a, b *unpackJob) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
	return jobs, answer.State == olm.Known
}

// jobFor returns the Job that OLM makes for an image, which it names after the image's hash.
func jobFor(lookup olm.Lookup) *unpackJob {
	return &unpackJob{ObjectMeta: metav1.ObjectMeta{Namespace: lookup.Namespace, Name: olm.UnpackName(lookup.Image)}, image: lookup.Image}
}

// unpacking is what a namespace waits for OLM to unpack.
type unpacking struct {
	// pkg is empty if it cannot be told. doubt says how sure it is.
	pkg, doubt string
	// jobs are all for one image. entry is set if the catalog shows that the namespace waits for it.
	jobs  []*unpackJob
	entry *olm.Entry
	// cleared is set if the Jobs could be read, and none is this namespace's.
	cleared bool
	// idle is set if, besides, no operator has anywhere to go.
	idle bool
}

// findUnpacking picks a namespace's Job from among those of all that share its catalogs. The catalog
// names the image. Without it, the suspects are the operators that have somewhere to go.
func findUnpacking(s scene) unpacking {
	var suspects []*olm.Subscription
	var unplaced []*unpackJob
	cleared := true
	for _, sub := range s.ns.Subscriptions {
		jobs, known := unfinishedJobs(s.r, sub.Catalog.Namespace)
		o := s.offer(sub)
		for _, entry := range o.candidates() {
			if own := forImage(jobs, entry.Image); len(own) > 0 {
				return unpacking{pkg: entry.Package, jobs: own, entry: entry}
			}
		}
		cleared = cleared && known
		if !o.known() || o.next(sub.Channel) != nil {
			suspects = append(suspects, sub)
		}
		if !o.known() || o.catalog.Edgeless { // PackageManifests name no images
			unplaced = append(unplaced, jobs...)
		}
	}
	arrived := len(suspects) == 0
	if arrived {
		suspects = s.ns.Subscriptions
	}
	found := guess(s, suspects, unplaced)
	found.cleared = cleared && len(found.jobs) == 0
	found.idle = found.cleared && arrived
	return found
}

// guess pairs a suspect with a Job. Where either is one of several, it goes by the image's name, and says so.
func guess(s scene, suspects []*olm.Subscription, jobs []*unpackJob) unpacking {
	found := unpacking{pkg: packageOfOnly(suspects)}
	var packages []string
	for _, sub := range suspects {
		packages = append(packages, sub.Package)
	}
	// The image of an operator that is subscribed to only elsewhere is not this namespace's.
	var foreign []string
	for _, ns := range s.r.Namespaces() {
		for _, sub := range ns.Subscriptions {
			if s.ns.Subscription(sub.Package) == nil {
				foreign = append(foreign, stem(sub.Package))
			}
		}
	}
	jobs = slices.DeleteFunc(jobs, func(j *unpackJob) bool {
		return slices.Contains(foreign, imageStem(j.image)) && namesake(packages, j.image) == ""
	})
	job := first(jobs, func(j *unpackJob) bool { return namesake(packages, j.image) != "" })
	if job == nil && len(jobs) > 0 {
		job = cmp.Or(first(jobs, func(j *unpackJob) bool { return j.why != "" }), jobs[0])
		if len(forImage(jobs, job.image)) < len(jobs) {
			found.doubt = " (or another of the images that Jobs in " + job.Namespace + " are stuck on)"
		}
	}
	if job != nil {
		found.jobs = slices.CompactFunc(forImage(jobs, job.image), func(a, b *unpackJob) bool { return a.Name == b.Name })
	}
	switch fresh := packageOfOnly(notInstalled(s)); {
	case len(suspects) < 2:
	case job != nil && namesake(packages, job.image) != "":
		found.pkg = namesake(packages, job.image)
		found.doubt += fmt.Sprintf(" (the candidates are %s; the image's name suggests %s)", list(packages), found.pkg)
	case fresh != "":
		found.pkg = fresh
		found.doubt += fmt.Sprintf(" (the candidates are %s; only %s is not installed)", list(packages), fresh)
	default:
		found.doubt += " (the candidates are " + list(packages) + ")"
	}
	return found
}

// chain leads from an image to what stops its Job. It names the first Job that failed, so that it stays the same when OLM tries again.
func (u unpacking) chain(s scene, verb string) string {
	job, state := first(u.jobs, func(j *unpackJob) bool { return j.why != "" }), "has failed"
	if job == nil {
		job, state = u.jobs[len(u.jobs)-1], "has not finished"
	}
	var cause string
	for _, try := range slices.Backward(u.jobs) {
		if cause = s.workloadsIn(try.Namespace).jobTrouble(try); cause != "" {
			break
		}
	}
	return status.Chain(verb+job.image+u.doubt, fmt.Sprintf("Job %s/%s %s", job.Namespace, job.Name, state), job.why, cause)
}

// generatedPrefix is how much of a name the API server keeps before the five characters that it adds.
const generatedPrefix = 58

func (w workloads) jobTrouble(job *unpackJob) string {
	if trouble := w.podTrouble("job-name=" + job.Name); trouble != "" {
		return trouble
	}
	// A Job that may not create its pod says so only in an Event.
	if refusal := warning(w.events(subject{jobKind.Kind, job.Name, job.UID}.is)); refusal != "" {
		return refusal
	}
	// A Job deletes its pod at the deadline, and the pod's Events last for another hour.
	prefix := (job.Name + "-")[:min(len(job.Name)+1, generatedPrefix)]
	image, cause := failedPull(w.events(func(s subject) bool { return s.kind == "Pod" && strings.HasPrefix(s.name, prefix) }))
	if job.why == "" || image == "" {
		return ""
	}
	return pullFailure(image, cause)
}

func forImage(jobs []*unpackJob, image string) (own []*unpackJob) {
	for _, job := range jobs {
		if job.image == image && !slices.Contains(own, job) {
			own = append(own, job)
		}
	}
	return own
}

// namesake returns the only package that an image is named after, or nothing. The folders of its path are a product's, and say nothing.
func namesake(packages []string, image string) string {
	name := imageStem(image)
	for _, alike := range []func(pkg string) bool{
		func(pkg string) bool { return stem(pkg) == name },
		func(pkg string) bool { return strings.Contains(stem(pkg), name) },
		func(pkg string) bool { return strings.Contains(name, stem(pkg)) },
	} {
		if matches := slices.DeleteFunc(slices.Clone(packages), func(pkg string) bool { return name == "" || !alike(pkg) }); len(matches) == 1 {
			return matches[0]
		}
	}
	return ""
}

func imageStem(image string) string {
	repository, _, _ := strings.Cut(image, "@")
	name, _, _ := strings.Cut(path.Base(repository), ":")
	return stem(name)
}

// stem is a name without the words that all have.
func stem(name string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(name, "-"), func(word string) bool { return word == "operator" || word == "bundle" || word == "metadata" }), "-")
}

// notInstalled returns the only Subscription, or else those that have installed nothing.
func notInstalled(s scene) []*olm.Subscription {
	return slices.DeleteFunc(slices.Clone(s.ns.Subscriptions), func(sub *olm.Subscription) bool { return sub.InstalledCSV != "" && len(s.ns.Subscriptions) > 1 })
}

func packageOfOnly(subs []*olm.Subscription) string {
	if len(subs) != 1 {
		return ""
	}
	return subs[0].Package
}

// candidates returns what the catalog says that OLM might install next, with the dependencies that it would bring.
func (o offer) candidates() (entries []*olm.Entry) {
	if !o.known() || o.catalog.Edgeless {
		return nil
	}
	if channel := o.catalog.Channel(o.sub.Package, o.sub.Channel); channel != nil {
		entries = slices.Clone(channel.Hops(o.installed))
	}
	seen := map[olm.Requirement]bool{}
	for i := 0; i < len(entries); i++ {
		for _, q := range entries[i].Requires {
			if !seen[q] {
				seen[q], entries = true, append(entries, o.catalog.Meeting(q)...)
			}
		}
	}
	return entries
}
