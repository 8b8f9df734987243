package simulation

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/simulation/apiserver"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// handOver ends a NamespaceConflict. The younger rollout is written anew, without adopt, and the older one gets what it had in its namespaces.
func (r *run) handOver(report *status.Report) {
	younger, olderName := r.rollout(report.Rollout), rolloutName(0)
	if younger.Name == olderName {
		olderName = rolloutName(1)
	}
	listAdopted(&younger.Spec, report)
	r.server.Delete(rolloutKey(younger.Name))
	r.editRollout(olderName, func(older *v1alpha1.OperatorRollout) {
		for _, f := range report.Findings {
			if f.Reason == status.NamespaceConflict {
				// A finding about a manifest names only its object, and all of those that can be in conflict are in one namespace.
				namespace := cmp.Or(f.Namespace, r.Operators[0].Namespace)
				moveEntries(namespace, &younger.Spec, &older.Spec)
				r.moveManifests(namespace, younger, older)
			}
		}
		older.Spec.BadReleases = slices.Compact(slices.Sorted(slices.Values(slices.Concat(older.Spec.BadReleases, younger.Spec.BadReleases))))
		if len(older.Spec.Lock) > 0 {
			r.relock(older)
		}
	})
	younger.ObjectMeta, younger.Status = metav1.ObjectMeta{Name: younger.Name}, v1alpha1.Status{}
	if len(younger.Spec.Lock) > 0 {
		r.relock(younger)
	}
	r.server.Create(&unstructured.Unstructured{Object: must(runtime.DefaultUnstructuredConverter.ToUnstructured(younger))})
}

// listAdopted gives an entry to each member that a rollout has only by adopt, and ends that.
func listAdopted(spec *v1alpha1.Spec, report *status.Report) {
	spec.Adopt = nil
	for wave, m := range report.Members {
		switch {
		case m.Extension == "" && len(spec.Entries()[m.PackageRef]) == 0:
			spec.Operators = append(spec.Operators, v1alpha1.Operator{PackageRef: m.PackageRef, Wave: new(wave.Wave), Version: "latest"})
		case m.Extension != "" && !slices.ContainsFunc(spec.Extensions, func(e v1alpha1.Extension) bool { return e.Name == m.Extension }):
			spec.Extensions = append(spec.Extensions, v1alpha1.Extension{Name: m.Extension, Wave: new(wave.Wave)})
		}
	}
}

// moveEntries moves a namespace's entries from one spec to another. That keeps its own for an operator that both have.
func moveEntries(namespace string, from, to *v1alpha1.Spec) {
	listed := to.Entries()
	for _, o := range from.Operators {
		if o.Namespace == namespace && len(listed[o.PackageRef]) == 0 {
			to.Operators = append(to.Operators, o)
		}
	}
	for _, rule := range from.Dormant {
		if rule.Namespace == namespace {
			to.Dormant = append(to.Dormant, rule)
		}
	}
	from.Operators = slices.DeleteFunc(from.Operators, func(o v1alpha1.Operator) bool { return o.Namespace == namespace })
	from.Dormant = slices.DeleteFunc(from.Dormant, func(rule v1alpha1.Dormant) bool { return rule.Namespace == namespace })
	from.Extensions = slices.DeleteFunc(from.Extensions, func(e v1alpha1.Extension) bool { return e.Name == namespace })
}

// moveManifests moves the files of a namespace's objects from one rollout's ConfigMap to another's.
func (r *run) moveManifests(namespace string, from, to *v1alpha1.OperatorRollout) {
	source, moved := history.Get[*corev1.ConfigMap](r.server.State, daemonNamespace, manifestsName(from.Name)), map[string]string{}
	if source == nil {
		return
	}
	apiserver.Update(r.server, source, func(source *corev1.ConfigMap) {
		for file, text := range source.Data {
			if strings.Contains(text, `"namespace":"`+namespace+`"`) {
				moved[file] = text
				delete(source.Data, file)
			}
		}
	})
	if len(moved) == 0 {
		return
	}
	if len(r.server.State.Object(history.KeyOf(source)).(*corev1.ConfigMap).Data) == 0 {
		from.Spec.Manifests = nil
	}
	to.Spec.Manifests = []v1alpha1.ManifestSource{{ConfigMap: manifestsName(to.Name)}}
	r.server.Create(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: daemonNamespace, Name: manifestsName(to.Name)}, Data: map[string]string{}})
	apiserver.Update(r.server, history.Get[*corev1.ConfigMap](r.server.State, daemonNamespace, manifestsName(to.Name)), func(c *corev1.ConfigMap) { maps.Copy(c.Data, moved) })
}
