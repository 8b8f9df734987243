// Package workagent is how a work agent of Open Cluster Management reads a ManifestWork and writes its status.
// The simulation, the scenarios and the benchmark build their agents on it.
package workagent

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/jsonpath"
	workv1 "open-cluster-management.io/api/work/v1"
)

// Manifest is one object of a ManifestWork, with its configuration.
type Manifest struct {
	Object *unstructured.Unstructured
	Config workv1.ManifestConfigOption
	Meta   workv1.ManifestResourceMeta
}

// Manifests returns a work's objects.
func Manifests(work *workv1.ManifestWork) (manifests []Manifest, err error) {
	for i, raw := range work.Spec.Workload.Manifests {
		m := Manifest{Object: &unstructured.Unstructured{}}
		if err := m.Object.UnmarshalJSON(raw.Raw); err != nil {
			return nil, err
		}
		kind := m.Object.GroupVersionKind()
		resource, _ := meta.UnsafeGuessKindToResource(kind)
		id := workv1.ResourceIdentifier{Group: kind.Group, Resource: resource.Resource, Namespace: m.Object.GetNamespace(), Name: m.Object.GetName()}
		m.Meta = workv1.ManifestResourceMeta{
			Ordinal: int32(i), Group: id.Group, Version: kind.Version, Kind: kind.Kind, Resource: id.Resource, Namespace: id.Namespace, Name: id.Name,
		}
		if j := slices.IndexFunc(work.Spec.ManifestConfigs, func(c workv1.ManifestConfigOption) bool { return c.ResourceIdentifier == id }); j >= 0 {
			m.Config = work.Spec.ManifestConfigs[j]
		}
		manifests = append(manifests, m)
	}
	return manifests, nil
}

// Feedback reads the values that the manifest's rules ask for from a live object. Like the real agent's, they must be scalars.
func (m Manifest) Feedback(live *unstructured.Unstructured) (result workv1.StatusFeedbackResult, err error) {
	for _, rule := range m.Config.FeedbackRules {
		for _, path := range rule.JsonPaths {
			parser := jsonpath.New(path.Name).AllowMissingKeys(true)
			if err := parser.Parse("{" + path.Path + "}"); err != nil {
				return result, err
			}
			found, err := parser.FindResults(live.Object)
			if err != nil {
				return result, err
			}
			for _, value := range slices.Concat(found...) {
				field := workv1.FieldValue{}
				switch scalar := value.Interface().(type) {
				case string:
					field.Type, field.String = workv1.String, &scalar
				case int64:
					field.Type, field.Integer = workv1.Integer, &scalar
				default:
					return result, fmt.Errorf("%s is neither a string nor an integer", path.Path)
				}
				result.Values = append(result.Values, workv1.FeedbackValue{Name: path.Name, Value: field})
			}
		}
	}
	return result, nil
}

// SetApplied notes in a work's status how applying each manifest went. It leaves the feedback as it was, under the new generation.
func SetApplied(work *workv1.ManifestWork, manifests []Manifest, errs []error) {
	whole := metav1.Condition{Type: workv1.WorkApplied, Status: metav1.ConditionTrue, Reason: "AppliedManifestWorkComplete", ObservedGeneration: work.Generation}
	before := work.Status.ResourceStatus.Manifests
	work.Status.ResourceStatus.Manifests = nil
	for i, m := range manifests {
		var entry workv1.ManifestCondition
		if j := slices.IndexFunc(before, func(c workv1.ManifestCondition) bool {
			return c.ResourceMeta.Resource == m.Meta.Resource && c.ResourceMeta.Name == m.Meta.Name
		}); j >= 0 {
			entry = before[j]
		}
		applied := metav1.Condition{Type: workv1.ManifestApplied, Status: metav1.ConditionTrue, Reason: workv1.AppliedManifestComplete}
		if errs[i] != nil {
			applied.Status, applied.Reason, applied.Message = metav1.ConditionFalse, workv1.AppliedManifestFailed, errs[i].Error()
			whole.Status, whole.Reason = metav1.ConditionFalse, "AppliedManifestWorkFailed"
		}
		entry.ResourceMeta = m.Meta
		meta.SetStatusCondition(&entry.Conditions, applied)
		work.Status.ResourceStatus.Manifests = append(work.Status.ResourceStatus.Manifests, entry)
	}
	meta.SetStatusCondition(&work.Status.Conditions, whole)
}
