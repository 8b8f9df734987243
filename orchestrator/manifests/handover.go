package manifests

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
)

// What olmwave writes on a ConfigurationPolicy. It is the record of what has been enforced, and outlasts the rollout and its files.
const (
	// PolicyLabel names the rollout.
	PolicyLabel = "olmwave.io/policy-for"
	// rootAnnotation names the Policy that it comes from, and waveAnnotation gives that one's wave.
	rootAnnotation = "olmwave.io/policy"
	waveAnnotation = "olmwave.io/wave"
	// finishedAnnotation has the digests of the content that was compliant in its turn.
	finishedAnnotation = "olmwave.io/finished"
	// takenAnnotation is there once it has been enforced or has finished. It lists the objects that it took from earlier waves, one to a line.
	takenAnnotation = "olmwave.io/took-over"
)

// Stage is how far olmwave has taken a ConfigurationPolicy.
type Stage int

// The stages. Each differs from the one before in its spec, so that the controller has to give a new verdict.
const (
	// Outdated is a policy that is not on the cluster as olmwave would write it in any stage.
	Outdated Stage = iota
	// Waiting is in inform, before its turn.
	Waiting
	// Checking is in inform in its turn: it is InformOnly, or was compliant already.
	Checking
	Enforcing
	// Finished is in inform for good, having been compliant in its turn.
	Finished
)

// Handover is one ConfigurationPolicy for ACM's controller.
type Handover struct {
	// Policy is the first of its parts. There are several if it was too large for one file.
	*Policy
	// ObjectName is its name on the cluster, which depends on no file, wave or UID.
	ObjectName string

	rollout *v1alpha1.OperatorRollout
	parts   []*Policy
	// objects are the handed ones of all parts, with what later waves have taken from them.
	objects []*Object
}

// handovers groups the policies that have anything for the controller.
func handovers(rollout *v1alpha1.OperatorRollout, policies []*Policy) (all []*Handover) {
	byName := map[string]*Handover{}
	for _, p := range policies {
		if len(p.digests) == 0 {
			continue
		}
		name := objectName(rollout.Name, p)
		if byName[name] == nil {
			byName[name] = &Handover{Policy: p, ObjectName: name, rollout: rollout}
			all = append(all, byName[name])
		}
		byName[name].parts = append(byName[name].parts, p)
	}
	return all
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// objectName is short enough for a label's value, as which the controller uses it.
func objectName(rollout string, p *Policy) string {
	readable := notInName.ReplaceAllString(strings.ToLower(rollout+"-"+p.Name), "-")
	return strings.Trim(readable[:min(len(readable), 50)], "-") + "-" + decision.Fingerprint(rollout, p.Root, p.Kind, p.Name)
}

// Title names the policy for people.
func (h *Handover) Title() string {
	if h.Name == h.Root.Name {
		return h.Root.String()
	}
	return fmt.Sprintf("%s (%s)", h.Root, h.Name)
}

// allDigests returns those of all parts, in order.
func (h *Handover) allDigests() []string {
	var digests []string
	for _, part := range h.parts {
		digests = append(digests, part.digests...)
	}
	slices.Sort(digests)
	return slices.Compact(digests)
}

// record is what a ConfigurationPolicy's annotations remember.
type record struct {
	finished []string
	// enforced is set if it ever was or had no need to be, and taken are the objects that it then took from earlier waves.
	enforced bool
	taken    []string
}

func recordOf(annotations map[string]string) record {
	taken, enforced := annotations[takenAnnotation]
	return record{
		finished: strings.Fields(annotations[finishedAnnotation]), enforced: enforced,
		taken: strings.FieldsFunc(taken, func(r rune) bool { return r == '\n' }),
	}
}

// covers reports whether all of some content was finished. Taking an object out is no reason to enforce the others again.
func (r record) covers(digests []string) bool {
	return !slices.ContainsFunc(digests, func(digest string) bool {
		_, found := slices.BinarySearch(r.finished, digest)
		return !found
	})
}

// entering returns the record as a stage leaves it.
func (h *Handover) entering(stage Stage, before record) record {
	switch stage {
	case Enforcing:
		// What is enforced again is finished only when it is compliant again.
		return record{enforced: true, taken: h.taken(before)}
	case Finished:
		if !before.covers(h.allDigests()) {
			before.finished, before.enforced = h.allDigests(), true
		}
	case Outdated, Waiting, Checking:
	}
	return before
}

// taken returns the objects that the policy has from earlier waves once it is enforced.
func (h *Handover) taken(before record) (taken []string) {
	for _, o := range h.objects {
		if key := o.key().String(); o.Writes() && !o.Unnamed() && (o.follows || slices.Contains(before.taken, key)) {
			taken = append(taken, key)
		}
	}
	slices.Sort(taken)
	return slices.Compact(taken)
}

// revision tells apart whatever object would return. It is quick, since it is asked in every decision.
func (h *Handover) revision(stage Stage, r record) string {
	var lost []any
	for _, o := range h.objects {
		if o.SupersededBy != nil {
			lost = append(lost, o.key(), o.void, o.taken)
		}
	}
	return decision.Fingerprint(stage, h.allDigests(), lost, h.Wave, h.settings.EvaluationInterval, h.settings.CustomMessage, r.enforced, r.taken, h.owners(stage, r))
}

// owners lets a policy go with its rollout while it is enforced, or if it is no record of anything. The controller then prunes nothing.
func (h *Handover) owners(stage Stage, r record) []metav1.OwnerReference {
	if r.enforced && stage != Enforcing {
		return nil
	}
	return []metav1.OwnerReference{decision.Owner(h.rollout)}
}

// configurationPolicy is what olmwave applies.
type configurationPolicy struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              policy.ConfigurationSpec `json:"spec"`
}

// object returns the ConfigurationPolicy in a stage.
func (h *Handover) object(stage Stage, r record) *configurationPolicy {
	object := &configurationPolicy{Spec: h.spec(stage)}
	object.SetGroupVersionKind(policy.ConfigurationGVK)
	object.Namespace, object.Name, object.OwnerReferences = policy.Namespace, h.ObjectName, h.owners(stage, r)
	object.Labels = map[string]string{PolicyLabel: h.rollout.Name}
	object.Annotations = map[string]string{rootAnnotation: h.Root.String(), waveAnnotation: strconv.Itoa(int(h.Wave)), DigestAnnotation: h.revision(stage, r)}
	maps.Copy(object.Annotations, h.annotations)
	if r.enforced {
		object.Annotations[takenAnnotation] = strings.Join(r.taken, "\n")
	}
	if len(r.finished) > 0 {
		object.Annotations[finishedAnnotation] = strings.Join(r.finished, " ")
	}
	return object
}

func (h *Handover) spec(stage Stage) policy.ConfigurationSpec {
	spec := h.settings
	spec.RemediationAction, spec.Severity, spec.PruneObjectBehavior = policy.Inform, "medium", "None"
	switch stage {
	case Enforcing:
		spec.RemediationAction = policy.Enforce
	case Waiting:
		// No hub reads the severity. Raising it is what gets a policy in inform a new verdict in its turn.
		spec.Severity = "low"
	case Outdated, Checking, Finished:
	}
	if spec.Raw != "" {
		return spec
	}
	// The CRD demands the list even when later waves have taken all of it.
	spec.Templates = []policy.ObjectTemplate{}
	given := map[string]bool{}
	for _, o := range h.objects {
		// A file that is being moved is in two places for a moment.
		t, left := o.remainingTemplate()
		if !left || given[o.digest] {
			continue
		}
		if stage == Finished && o.hasImageTemplate() {
			t.ComplianceType, t.Definition = policy.MustHave, withoutFields(t.Definition, map[string]any{"spec": map[string]any{"image": ""}})
		}
		spec.Templates, given[o.digest] = append(spec.Templates, t), true
	}
	return spec
}

// hasImageTemplate reports whether the object is a CatalogSource whose image OLM replaces, which is no drift.
func (o *Object) hasImageTemplate() bool {
	return o.GroupKind() == catalogSourceKind && !o.Absent && child(o.template.Definition, "metadata", "annotations")["olm.catalogImageTemplate"] != nil
}

// remainingTemplate returns a handed object's template without what later waves have taken, and whether anything is left.
func (o *Object) remainingTemplate() (t policy.ObjectTemplate, left bool) {
	if o.SupersededBy == nil {
		return *o.template, true
	}
	// The later wave waits for the status that its own fields lead to.
	t.ComplianceType, t.RecordDiff = policy.MustHave, o.template.RecordDiff
	t.Definition = withoutFields(without(o.template.Definition, "status"), o.taken)
	return t, !o.void && !onlyIdentity(t.Definition)
}

// asJSON returns a value as it is after a trip through the API server.
func asJSON(value any) (decoded map[string]any) {
	encoded, _ := json.Marshal(value) // it came from JSON
	_ = utiljson.Unmarshal(encoded, &decoded)
	return decoded
}
