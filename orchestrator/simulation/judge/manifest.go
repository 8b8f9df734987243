package judge

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// manifest is a file with one object, which is a ConfigMap or a Subscription. It may be inside a ConfigurationPolicy.
type manifest struct {
	key    history.Key
	wave   int
	data   map[string]string
	absent bool
	// policy is the name of the ConfigurationPolicy around it, if there is one.
	policy string
}

// manifestView is the part of a rolloutView that is about its manifests.
type manifestView struct{ *rolloutView }

func (r *rolloutView) ofManifests() manifestView { return manifestView{r} }

func (r manifestView) readManifests() {
	sources := history.List[*corev1.ConfigMap](r.state, "")
	for _, named := range r.Spec.Manifests {
		if source := find(sources, func(c *corev1.ConfigMap) bool { return c.Name == named.ConfigMap }); source != nil {
			r.manifests = append(r.manifests, r.judge.parse(source)...)
		} else {
			r.unread = append(r.unread, history.Key{Resource: "configmaps", Name: named.ConfigMap})
		}
	}
}

func (j *Judge) parse(source *corev1.ConfigMap) []manifest {
	if j.parsed[source] == nil {
		for _, name := range slices.Sorted(maps.Keys(source.Data)) {
			j.parsed[source] = append(j.parsed[source], parseManifest([]byte(source.Data[name])))
		}
	}
	return j.parsed[source]
}

func parseManifest(text []byte) manifest {
	var file struct {
		corev1.ConfigMap `json:",inline"`

		Spec struct {
			Templates []struct {
				ComplianceType string          `json:"complianceType"`
				Definition     json.RawMessage `json:"objectDefinition"`
			} `json:"object-templates"`
		} `json:"spec"`
	}
	must(0, json.Unmarshal(text, &file))
	m := manifest{key: history.Key{Resource: strings.ToLower(file.Kind) + "s", Namespace: file.Namespace, Name: file.Name}, data: file.Data}
	for _, t := range file.Spec.Templates {
		m = parseManifest(t.Definition)
		m.absent, m.policy = t.ComplianceType == "mustnothave", file.Name
	}
	var err error
	m.wave, err = strconv.Atoi(file.Annotations[waveAnnotation])
	must(0, err)
	return m
}

// successor returns a later wave's manifest of the same object, or nil.
func (r manifestView) successor(file manifest) *manifest {
	if i := slices.IndexFunc(r.manifests, func(other manifest) bool { return other.key == file.key && other.wave > file.wave }); i >= 0 {
		return &r.manifests[i]
	}
	return nil
}

// takesOver reports whether a rollout's status says that a later wave has taken an object over. A rollout has at most one such object.
func takesOver(rollout metav1.Object) bool {
	if rollout == nil {
		return false
	}
	records, _, _ := unstructured.NestedFieldNoCopy(rollout.(*unstructured.Unstructured).Object, "status", "superseded")
	list, _ := records.([]any)
	return len(list) > 0
}

func (r manifestView) hasTakenOver() bool {
	return takesOver(r.state.Object(history.Key{Resource: history.Rollouts, Name: r.Name})) || slices.ContainsFunc(r.manifests, func(file manifest) bool {
		return r.successor(file) == nil && r.judge.enforced[r.policyOf(file).UID]
	})
}

func (r manifestView) isApplied(file manifest) bool {
	wanted := maps.Clone(file.data)
	if later := r.successor(file); later != nil && r.hasTakenOver() {
		if later.absent {
			return true
		}
		maps.DeleteFunc(wanted, func(key, _ string) bool { return later.data[key] != "" })
	}
	if r.isReportedCompliant(file, wanted) {
		return true
	}
	object := r.state.Object(file.key)
	if file.absent || object == nil {
		return file.absent && object == nil
	}
	return holds(object, wanted)
}

// holds reports whether an object has some data, which only a ConfigMap can.
func holds(object metav1.Object, data map[string]string) bool {
	configMap, _ := object.(*corev1.ConfigMap)
	for key, value := range data {
		if configMap == nil || configMap.Data[key] != value {
			return false
		}
	}
	return true
}

// againstManifest judges a write to an object that is none of the daemon's own.
func (v *view) againstManifest(change *history.Change) []objection {
	for _, r := range v.rollouts {
		i := slices.IndexFunc(r.manifests, func(file manifest) bool { return file.key == change.Key })
		if i < 0 {
			continue
		}
		if owner := v.owner(change.Namespace); owner != nil && slices.Index(v.rollouts, owner) < slices.Index(v.rollouts, r) {
			return []objection{{Uninvited, rolloutsKey, "the older rollout " + owner.Name + " has that namespace"}}
		}
		if later := r.ofManifests().successor(r.manifests[i]); later != nil {
			return r.ofManifests().againstSuccession(r.manifests[i], *later, change)
		}
		m := r.member(Operator{change.Namespace, change.Name})
		return r.notDue(r.manifests[i].wave, m != nil && r.isExpedited(m))
	}
	return unowned("that manifest")
}

// againstSuccession judges a write to an object that has a manifest in two waves.
func (r manifestView) againstSuccession(first, later manifest, change *history.Change) []objection {
	before, after := r.judge.state.Object(change.Key), change.Object
	isLater := !later.absent && holds(after, later.data)
	switch {
	case isLater && !r.hasTakenOver():
		return []objection{{OutOfOrder, rolloutsKey, "the later wave has not taken it over"}}
	case !isLater && r.hasTakenOver():
		return []objection{{Fought, rolloutsKey, "a later wave has taken it over"}}
	case len(after.(*corev1.ConfigMap).Data) < len(first.data):
		return []objection{{Destroyed, change.Key, "it has lost the first wave's other fields"}}
	case isLater && before != nil && !holds(before, later.data):
		return r.notDue(later.wave, false)
	}
	return r.notDue(first.wave, false)
}

// againstTakeover judges a write to a rollout's status.
func (v *view) againstTakeover(change *history.Change) []objection {
	if !takesOver(change.Object) || takesOver(v.judge.state.Object(change.Key)) {
		return nil
	}
	for _, r := range v.rollouts {
		for _, file := range r.manifests {
			if later := r.ofManifests().successor(file); later != nil && r.Name == change.Name {
				return r.notDue(later.wave, false)
			}
		}
	}
	return unowned("an object to take over")
}
