package fleet

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	// daemonNamespace is where deploy/ installs the daemon, which reads a rollout's ConfigMaps there.
	daemonNamespace = "olmwave"
	// maxWorkSize is Open Cluster Management's limit for the manifests of one ManifestWork.
	maxWorkSize = 500 << 10
	// labelRoom is left for each value that comes from a label.
	labelRoom = 2 * validation.LabelValueMaxLength
)

var (
	configMapKind     = corev1.SchemeGroupVersion.WithKind("ConfigMap")
	configMapResource = corev1.SchemeGroupVersion.WithResource("configmaps")
)

// revision is all that a fleet delivers, but for each cluster's own values.
type revision struct {
	name    string
	rollout v1alpha1.OperatorRollout
	values  []v1alpha1.LabelValue
	// companions are applied before the rollout.
	companions []manifest
	// install is the digest of those that install olmwave, if any do.
	install string
}

type rendering struct {
	revision *revision
	problems []status.Finding
}

// source is a ConfigMap of manifests.
type source struct {
	data       map[string]string
	binaryData map[string][]byte
	digest     string
}

var sourceView = olm.TypedView(func(in *corev1.ConfigMap, _ error) *source {
	return &source{in.Data, in.BinaryData, decision.Fingerprint(status.JSON(in.Data), status.JSON(in.BinaryData))}
})

// revision returns what the fleet delivers now, or why that cannot be told.
func (f *fleetRollout) revision(reader *olm.Reader) (_ *revision, obstacles []status.Finding) {
	obstacles = slices.Clone(f.problems)
	var sources []*source
	var digests string
	for i, named := range f.Spec.Template.Spec.Manifests {
		query := olm.Query{GroupVersionKind: configMapKind, Namespace: f.Namespace, Name: named.ConfigMap}
		switch found, unknown := read(reader, query, sourceView); {
		case unknown != nil:
			obstacles = append(obstacles, unknown...)
		case len(found) == 0:
			obstacles = append(obstacles, invalid(fmt.Sprintf("spec.template.spec.manifests[%d]", i), query.String()+" does not exist"))
		default:
			sources, digests = append(sources, found[0]), digests+found[0].digest
		}
	}
	if len(obstacles) > 0 {
		return nil, obstacles
	}
	rendered := f.rendered.Get(digests, func() rendering {
		r := newRevision(f.FleetRollout, sources, digests)
		return rendering{r, r.problems()}
	})
	return rendered.revision, rendered.problems
}

func newRevision(f *v1alpha1.FleetRollout, sources []*source, digests string) *revision {
	template := f.Spec.Template.DeepCopy()
	r := &revision{values: f.Spec.ValuesFromLabels, rollout: v1alpha1.OperatorRollout{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.RolloutKind.Kind},
		ObjectMeta: metav1.ObjectMeta{Name: f.RolloutName(), Labels: template.Metadata.Labels, Annotations: template.Metadata.Annotations},
		Spec:       template.Spec,
	}}
	if f.Spec.Install != nil {
		r.companions, r.install = installation(f.Spec.Install.Image)
	}
	r.name = decision.Fingerprint(status.JSON(r.rollout), status.JSON(r.values), r.install, digests)
	for i, s := range sources {
		// Two fleets may share a ConfigMap and be at different revisions of it, so each delivers a copy of its own.
		name := r.rollout.Name + "." + template.Spec.Manifests[i].ConfigMap
		r.rollout.Spec.Manifests[i].ConfigMap = name
		r.companions = append(r.companions, newManifest(configMapKind, &corev1.ConfigMap{
			TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: configMapKind.Kind},
			ObjectMeta: metav1.ObjectMeta{Namespace: daemonNamespace, Name: name, Annotations: map[string]string{v1alpha1.RevisionAnnotation: r.name}},
			Data:       s.data, BinaryData: s.binaryData,
		}))
	}
	return r
}

// problems finds what keeps the revision from being delivered.
func (r *revision) problems() (problems []status.Finding) {
	rollout := r.rolloutWith(nil)
	for i, s := range rollout.Spec.Manifests {
		if len(s.ConfigMap) > validation.DNS1123SubdomainMaxLength {
			problems = append(problems, invalid(fmt.Sprintf("spec.template.spec.manifests[%d]", i), "with the rollout's name in front, the ConfigMap's name is over 253 characters"))
		}
	}
	size := len(newManifest(v1alpha1.RolloutKind, rollout).raw) + (len(r.values)+1)*labelRoom
	for _, companion := range r.companions {
		size += len(companion.raw)
	}
	if size > maxWorkSize {
		problems = append(problems, invalid("spec.template", fmt.Sprintf("it takes %d KiB with its ConfigMaps, and a ManifestWork holds at most %d KiB", size>>10+1, maxWorkSize>>10)))
	}
	return problems
}

// rolloutWith returns the rollout of a cluster that has these values. It shares all else with the revision.
func (r *revision) rolloutWith(own v1alpha1.Values) *v1alpha1.OperatorRollout {
	rollout := r.rollout
	rollout.Annotations = maps.Clone(rollout.Annotations)
	metav1.SetMetaDataAnnotation(&rollout.ObjectMeta, v1alpha1.RevisionAnnotation, r.name)
	rollout.Spec.Values = v1alpha1.Values{}
	maps.Copy(rollout.Spec.Values, r.rollout.Spec.Values)
	maps.Copy(rollout.Spec.Values, own)
	return &rollout
}

// labelValues are one cluster's own values, as the JSON of each in the order of valuesFromLabels. One that falls back on the template's is empty.
type labelValues []string

// String is what a ManifestWork remembers them by.
func (v labelValues) String() string { return strings.Join(v, ",") }

// valuesOf reads a cluster's values. If one has no usable label, it returns that one.
func (r *revision) valuesOf(labels map[string]string) (own labelValues, unusable *v1alpha1.LabelValue) {
	for i, v := range r.values {
		text, labelled := labels[v.Label]
		_, usable := r.rollout.Spec.Values[v.Name]
		if labelled {
			text, usable = labelJSON(text, v.Type)
		}
		if !usable {
			return nil, &r.values[i]
		}
		own = append(own, text)
	}
	return own, nil
}

func labelJSON(text string, as v1alpha1.ValueType) (string, bool) {
	switch as {
	case v1alpha1.IntegerValue:
		number, err := strconv.ParseInt(text, 10, 64)
		return strconv.FormatInt(number, 10), err == nil
	case v1alpha1.BooleanValue:
		truth, err := strconv.ParseBool(text)
		return strconv.FormatBool(truth), err == nil
	default:
		return strconv.Quote(text), true // a label's value is plain ASCII
	}
}

func (r *revision) named(own labelValues) v1alpha1.Values {
	named := v1alpha1.Values{}
	for i, text := range own {
		if text != "" {
			named[r.values[i].Name] = apiextensionsv1.JSON{Raw: json.RawMessage(text)}
		}
	}
	return named
}
