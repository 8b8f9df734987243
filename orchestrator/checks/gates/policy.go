package gates

import (
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var policyKind = schema.GroupVersionKind{Group: "policy.open-cluster-management.io", Version: "v1", Kind: "Policy"}

// violation says why an ACM Policy is not compliant, with the latest word of its first failing template.
func violation(policy *unstructured.Unstructured) string {
	why := manifests.Unmet(map[string]any{"compliant": "Compliant"}, policy)
	if why == "" {
		return ""
	}
	details, _, _ := unstructured.NestedSlice(policy.Object, "status", "details")
	for _, detail := range details {
		detail, _ := detail.(map[string]any)
		if history, _ := detail["history"].([]any); len(history) > 0 && detail["compliant"] != "Compliant" {
			latest, _ := history[0].(map[string]any)
			message, _ := latest["message"].(string)
			return status.Chain(why, message)
		}
	}
	return why
}

// Adopted is a Policy that has the wave annotation.
type Adopted struct {
	manifests.Verdict
	// Wave is nil if it cannot be told, and the verdict then says why.
	Wave *int32
	Soak time.Duration

	// Policy is empty if the Policies could not be read.
	Policy types.NamespacedName
}

// adoptedView keeps nothing of a Policy that has no wave, or that is disabled and so never gets a status.
var adoptedView = olm.NewView(func(policy *unstructured.Unstructured) *Adopted {
	annotations := policy.GetAnnotations()
	text, annotated := annotations[v1alpha1.WaveAnnotation]
	if disabled, _, _ := unstructured.NestedBool(policy.Object, "spec", "disabled"); disabled || !annotated {
		return nil
	}
	query := olm.Query{GroupVersionKind: policyKind, Namespace: policy.GetNamespace(), Name: policy.GetName()}
	a := &Adopted{Policy: types.NamespacedName{Namespace: query.Namespace, Name: query.Name}}
	a.Object = status.Object{Name: query.String(), Source: source, Compliant: true}
	wave, err := v1alpha1.ParseWave(text)
	if err == nil {
		a.Wave = &wave
		if text, annotated := annotations[v1alpha1.SoakAnnotation]; annotated {
			a.Soak, err = v1alpha1.ParseSoak(text)
		}
	}
	if err != nil {
		a.Refuse(Closed, err.Error(), "correct the annotation on the Policy")
	} else if why := violation(policy); why != "" {
		a.Fail(Closed, why, "look at the Policy: "+status.Command("kubectl", "describe", "policies."+policyKind.Group, query.Name, "-n", query.Namespace))
	}
	return a
})

// Adopt returns the Policies that join their waves, from the namespaces that are selected.
func Adopt(r *olm.Reader, selected func(namespace string) bool) (adopted []Adopted) {
	query := olm.Query{GroupVersionKind: policyKind}
	policies, answer := olm.Read(r, query, adoptedView)
	if answer.State != olm.Known && answer.State != olm.KindAbsent && !errors.Is(answer.Err, olm.ErrNotInDump) {
		unknown := Adopted{Verdict: manifests.Verdict{Object: status.Object{Name: "every Policy to adopt", Source: source}}}
		unknown.Unread(Closed, query, answer)
		return []Adopted{unknown}
	}
	for _, policy := range policies {
		if policy != nil && selected(policy.Policy.Namespace) {
			adopted = append(adopted, *policy)
		}
	}
	return adopted
}

// Vanished is the verdict on a Policy that was adopted and is not any more. forget is the command that drops it.
func Vanished(policy v1alpha1.SeenPolicy, forget string) manifests.Verdict {
	query := olm.Query{GroupVersionKind: policyKind, Namespace: policy.Namespace, Name: policy.Name}
	v := manifests.Verdict{Object: status.Object{Name: query.String(), Source: source}}
	v.Fail(Closed, "it was adopted, and has since been deleted, disabled, or lost its wave", "")
	v.Remedy = status.Fix("bring it back, or drop it from the rollout", "later waves go on without it", status.Change{Command: forget})
	return v
}
