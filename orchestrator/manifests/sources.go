package manifests

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Sources is a rollout's manifests as one decision sees them.
type Sources struct {
	// Files are the valid files that have a wave.
	Files  []*File
	Faults []Fault
	// Unmanaged names the files without a wave.
	Unmanaged []string
	// Subscriptions include those of invalid files, whose operators must not drop out of the order.
	Subscriptions []*Object

	forced map[*File]bool
	needs  map[*Object][]*Object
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
	files     olm.Memo[string, []*File]
}

var sourceView = olm.NewView(func(u *unstructured.Unstructured) *storedSource {
	delete(u.Object, "metadata")
	return &storedSource{configMap: u}
})

// ReadSources loads the manifests of a rollout from the ConfigMaps in daemonNamespace.
func ReadSources(r *olm.Reader, spec *v1alpha1.Spec, daemonNamespace string) *Sources {
	s := &Sources{forced: map[*File]bool{}, siblings: map[olm.Query]int{}}
	if len(spec.Manifests) == 0 {
		return s
	}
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
		case factReader.Pending():
			fault.Fail(ManifestInvalid, "the cluster's facts are being read", "see whether the API server answers")
		default:
			placed = append(placed, s.load(stored[0], source, values.Of(spec, known, source))...)
			continue
		}
		s.Faults = append(s.Faults, fault)
	}
	s.sort(r, placed)
	return s
}

// load returns the files of a source that are in the order of waves.
func (s *Sources) load(stored *storedSource, source v1alpha1.ManifestSource, set values.Set) (placed []*File) {
	for _, f := range stored.files.Get(set.Key(), func() []*File { return LoadConfigMap(source.ConfigMap, stored.configMap, set) }) {
		if f.Placement == Unmanaged {
			s.Unmanaged = append(s.Unmanaged, "file "+f.Name)
			continue
		}
		placed = append(placed, f)
		if source.Force {
			s.forced[f] = true
		}
	}
	return placed
}

// sort tells the valid files from the faults.
func (s *Sources) sort(r *olm.Reader, files []*File) {
	clashes := map[*File][]Problem{}
	for _, clash := range Duplicates(files) {
		// It is not known which of the two is meant, so neither is applied.
		for _, f := range slices.Compact([]*File{clash.Object.File, clash.Other.File}) {
			clashes[f] = append(clashes[f], clash.Problem())
		}
	}
	for _, f := range files {
		problems := slices.DeleteFunc(slices.Concat(f.Problems, clashes[f], f.misscoped(r)), func(p Problem) bool { return p.Severity != status.Error })
		if len(problems) > 0 {
			s.Faults = append(s.Faults, f.fault(problems))
			continue
		}
		s.Files = append(s.Files, f)
		for _, o := range f.Objects {
			s.siblings[olm.Query{GroupVersionKind: o.GroupVersionKind, Namespace: o.Namespace}]++
		}
	}
	for o := range applied(files) {
		if o.IsSubscription() && o.Namespace != "" && o.Spec("name") != "" && !o.unnamed() {
			s.Subscriptions = append(s.Subscriptions, o)
		}
	}
	s.needs = prerequisites(s.Files)
}

// misscoped finds the objects that need a namespace and name none, which only the cluster can tell.
func (f *File) misscoped(r *olm.Reader) (problems []Problem) {
	for _, o := range f.Objects {
		if o.Namespace == "" && o.Name != "" && r.Served(o.GroupVersionKind).Namespaced {
			problems = append(problems, Problem{File: f.Name, Line: o.Line, Severity: status.Error, Message: o.String() + " needs metadata.namespace"})
		}
	}
	return problems
}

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
