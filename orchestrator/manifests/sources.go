package manifests

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Sources is a rollout's manifests as one decision sees them.
type Sources struct {
	// Objects are those of the valid files that olmwave applies or checks, and Handovers their policies for ACM's controller.
	Objects   []*Object
	Handovers []*Handover
	// Handed are the objects of those policies, as far as the files tell.
	Handed []*Object
	// Soaks has an entry for each wave of those files.
	Soaks  map[int32]time.Duration
	Faults []Fault
	// Unmanaged names the files without a wave, and the policies that are not run.
	Unmanaged []string
	// Subscriptions include those of invalid files, whose operators must not drop out of the order.
	Subscriptions []*Object
	// Waveless are the Subscriptions of the files without a wave.
	Waveless []*Object

	origins map[*File]*v1alpha1.ManifestSource
	needs   map[*Object][]*Object
	// policies has those of every file, and valid those of the valid files.
	policies policyIndex
	valid    []*Policy
	// reached holds the wave in force of each object that was taken over, and recorded those that the rollout's status is to keep.
	reached, recorded map[string]int32
	// running are the rollout's ConfigurationPolicies on the cluster, and idle the Policies that are in a file but are not run.
	running []*livePolicy
	idle    map[string]bool
	// siblings counts the named objects of each kind and namespace.
	siblings map[olm.Query]int
}

// Fault is a source or a file that cannot be used. It holds its wave, or every wave if it has none.
type Fault struct {
	Verdict
	Wave *int32
}

// storedSource is a ConfigMap. It is parsed again only when it or the values change.
type storedSource struct {
	configMap *unstructured.Unstructured
	revision  string
	files     olm.Memo[string, []*File]
}

var sourceView = olm.NewView(func(u *unstructured.Unstructured) *storedSource {
	revision := u.GetAnnotations()[v1alpha1.RevisionAnnotation]
	delete(u.Object, "metadata")
	return &storedSource{configMap: u, revision: revision}
})

// ReadSources loads the manifests of a rollout from the ConfigMaps in daemonNamespace.
func ReadSources(r *olm.Reader, rollout *v1alpha1.OperatorRollout, daemonNamespace string) *Sources {
	spec, revision := &rollout.Spec, rollout.Annotations[v1alpha1.RevisionAnnotation]
	// Policies outlast their files, and one may still be enforced. Their verdicts change often, and each wave confirms only its own.
	running, runningAnswer := policiesOf(r.Fork(), rollout.Name)
	if len(spec.Manifests) == 0 {
		return &Sources{running: running}
	}
	s := &Sources{Soaks: map[int32]time.Duration{}, origins: map[*File]*v1alpha1.ManifestSource{}, siblings: map[olm.Query]int{}, running: running, idle: map[string]bool{}}
	s.awaitRecords(r, runningAnswer)
	// Few files use facts, so a change in them is no reason to distrust every other decision.
	factReader := r.Fork()
	known := facts.Values(factReader)
	var placed []*File
	for _, source := range spec.Manifests {
		query := olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("ConfigMap"), Namespace: daemonNamespace, Name: source.ConfigMap}
		stored, answer := olm.Read(r, query, sourceView)
		fault := Fault{Verdict: Verdict{Object: status.Object{Name: query.String(), Source: source.ConfigMap}}}
		switch {
		case answer.State != olm.Known:
			fault.Unread(ManifestInvalid, query, answer)
		case len(stored) == 0:
			fault.Refuse(ManifestInvalid, "it does not exist", "create it; with kustomize, set disableNameSuffixHash: true so that it keeps its name")
		case revision != "" && stored[0].revision != "" && stored[0].revision != revision:
			// The two are not written at once, and neither revision's files may run with the other's spec.
			fault.Fail(ManifestInvalid, fmt.Sprintf("it is of revision %q, and the rollout of %q", stored[0].revision, revision),
				"apply both from one revision; their annotation "+v1alpha1.RevisionAnnotation+" names it")
		case factReader.Pending():
			fault.Fail(ManifestInvalid, "the cluster's facts are being read", "see whether the API server answers")
		default:
			placed = append(placed, s.load(stored[0], &source, values.Of(spec, known, source))...)
			continue
		}
		s.Faults = append(s.Faults, fault)
	}
	ofInvalid := s.sort(r, spec, placed)
	// A file that is invalid still bounds its operators.
	all := slices.Concat(withoutSpare(s.Objects, r.Snapshot), ofInvalid)
	shareBounds(all)
	s.Objects = all[:len(all)-len(ofInvalid)]
	s.Handovers = handovers(rollout, s.valid)
	s.succeed(r.Snapshot, rollout.Status.Superseded, s.takenByPolicies())
	s.needs, s.policies = prerequisites(s.Objects), indexPolicies(placed)
	s.Subscriptions = s.subscriptionsInForce(slices.Clone(all), r.Snapshot)
	s.separate()
	return s
}

// awaitRecords holds every wave while it is unknown what policies have taken over, since an earlier manifest would undo that.
func (s *Sources) awaitRecords(r *olm.Reader, answer olm.Answer) {
	failed := answer.State == olm.Unavailable && !r.Offline()
	if failed || answer.State == olm.Pending {
		fault := Fault{Verdict: Verdict{Object: status.Object{Name: "the rollout's ConfigurationPolicies", Source: policy.Namespace}}}
		fault.Unread(ManifestInvalid, handedPolicies, answer)
		s.Faults = append(s.Faults, fault)
	}
}

// separate gives the controller's objects to their handovers, and leaves olmwave's.
func (s *Sources) separate() {
	byPolicy := map[*Policy]*Handover{}
	for _, h := range s.Handovers {
		for _, part := range h.parts {
			byPolicy[part] = h
		}
	}
	var own []*Object
	for _, o := range s.Objects {
		if o.Handed {
			s.Handed, byPolicy[o.Policy].objects = append(s.Handed, o), append(byPolicy[o.Policy].objects, o)
		}
		if o.concernsOlmwave() {
			own = append(own, o)
			s.siblings[olm.Query{GroupVersionKind: o.GroupVersionKind, Namespace: o.Namespace}]++
		}
	}
	s.Objects = own
}

// load returns the files of a source that are in the order of waves.
func (s *Sources) load(stored *storedSource, source *v1alpha1.ManifestSource, set values.Set) (placed []*File) {
	for _, f := range stored.files.Get(set.Key(), func() []*File { return LoadConfigMap(source.ConfigMap, stored.configMap, set) }) {
		for _, idle := range slices.Concat(f.Disabled, f.Waveless) {
			s.Unmanaged, s.idle[idle.String()] = append(s.Unmanaged, idle.String()), true
		}
		for _, approver := range f.Approvers {
			s.Unmanaged = append(s.Unmanaged, approver.String())
		}
		for _, o := range f.Objects {
			if f.Placement == Unmanaged && o.IsSubscription() {
				s.Waveless = append(s.Waveless, o)
			}
		}
		switch {
		case f.Placement != Unmanaged:
			placed, s.origins[f] = append(placed, f), source
		case len(f.Waveless) == 0 || len(f.Objects) > 0:
			s.Unmanaged = append(s.Unmanaged, "file "+f.Name)
		}
	}
	return placed
}

// sort tells the valid files from the faults. It returns the objects of the latter.
func (s *Sources) sort(r *olm.Reader, spec *v1alpha1.Spec, files []*File) (ofInvalid []*Object) {
	var all []*Object
	for _, f := range files {
		if f.Placement == InWave {
			all = append(all, f.Objects...)
		}
	}
	problems := policyConflicts(files)
	for _, c := range duplicates(all) {
		// It is not known which of the two is meant, so neither is applied.
		for _, f := range slices.Compact([]*File{c.object.File, c.other.File}) {
			problems[f] = append(problems[f], c.problem())
		}
	}
	for _, o := range all {
		// Only the cluster can tell that a kind needs a namespace.
		if !o.Handed && o.Namespace == "" && !o.Unnamed() && !o.unfilled && r.Served(o.GroupVersionKind).Namespaced {
			problems[o.File] = append(problems[o.File], clash{object: o, message: o.String() + " needs metadata.namespace"}.problem())
		}
		if o.needsEntry(spec.Operators) {
			message := "only a cluster can tell which operator " + o.String() + " subscribes to; list that operator under the rollout's operators"
			problems[o.File] = append(problems[o.File], clash{object: o, message: message}.problem())
		}
	}
	for _, f := range files {
		problems[f] = slices.DeleteFunc(slices.Concat(f.Problems, problems[f]), func(p Problem) bool { return p.Severity != status.Error })
		if len(problems[f]) > 0 {
			s.Faults = append(s.Faults, f.fault(problems[f]))
			continue
		}
		s.valid = append(s.valid, f.Policies...)
		for wave, soak := range f.Soaks {
			s.Soaks[wave] = max(s.Soaks[wave], soak)
		}
	}
	for _, o := range all {
		if len(problems[o.File]) > 0 {
			ofInvalid = append(ofInvalid, o)
		} else {
			s.Objects = append(s.Objects, o)
		}
	}
	return ofInvalid
}

// needsEntry reports whether a policy subscribes to an operator that it cannot make a member, and that the rollout does not list.
func (o *Object) needsEntry(entries []v1alpha1.Operator) bool {
	if !o.subscribes() || o.IsSubscription() {
		return false
	}
	namespace, pkg := template.Known(o.Namespace), template.Known(o.Spec("name"))
	return !slices.ContainsFunc(entries, func(entry v1alpha1.Operator) bool {
		return entry.Namespace == cmp.Or(namespace, entry.Namespace) && entry.Package == cmp.Or(pkg, entry.Package)
	})
}

// Partial reports whether there may be more manifests than are known.
func (s *Sources) Partial() bool { return len(s.Faults) > 0 }

func (f *File) fault(problems []Problem) Fault {
	fault := Fault{Verdict: Verdict{Object: status.Object{Name: "file " + f.Name, Source: f.Name}}}
	message := problems[0].String()
	if len(problems) > 1 {
		message += fmt.Sprintf(" (and %d more)", len(problems)-1)
	}
	fault.Refuse(ManifestInvalid, message, "correct the file or the rollout's values; olmwave lint --rollout FILE PATH lists every problem")
	if f.Placement == InWave {
		fault.Wave = &f.Wave
	}
	return fault
}

// Needs returns the Namespace, OperatorGroup and CatalogSource of a Subscription, where they are manifests too.
func (s *Sources) Needs(o *Object) []*Object { return s.needs[o] }
