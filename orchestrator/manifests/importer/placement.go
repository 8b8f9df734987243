package importer

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

type reference struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

type binding struct {
	PlacementRef reference   `json:"placementRef"`
	Subjects     []reference `json:"subjects"`
	// SubFilter is restricted in a binding that only overrides others.
	SubFilter string `json:"subFilter"`
}

// placement has the fields of both a Placement and a PlacementRule.
type placement struct {
	Spec struct {
		Predicates []struct {
			Required struct {
				Labels metav1.LabelSelector `json:"labelSelector"`
				Claims metav1.LabelSelector `json:"claimSelector"`
				CEL    struct {
					Expressions []string `json:"celExpressions"`
				} `json:"celSelector"`
			} `json:"requiredClusterSelector"`
		} `json:"predicates"`
		ClusterSelector *metav1.LabelSelector `json:"clusterSelector"`
		Clusters        []reference           `json:"clusters"`
	} `json:"spec"`
}

// placer works out which Policies are for the cluster.
type placer struct{ *importer }

// selectPolicies leaves out the Policies that are disabled and, given the cluster's labels, those that are for other clusters.
func (m placer) selectPolicies() {
	placed := map[policy.Ref]bool{}
	for _, i := range m.onHub(policy.BindingKind) {
		if len(m.ClusterLabels) > 0 {
			m.follow(i, placed)
		}
	}
	m.items = slices.DeleteFunc(m.items, func(i *item) bool {
		disabled, _, _ := unstructured.NestedBool(i.Object, "spec", "disabled")
		selected, bound := placed[policy.Ref{Kind: policy.Kind, Namespace: i.GetNamespace(), Name: i.GetName()}]
		switch {
		case !i.policy || i.GetKind() != policy.Kind:
			return false
		case disabled:
			m.warn(i, "is disabled, and is left out")
		case len(m.ClusterLabels) == 0 || selected:
			return false
		case bound:
			m.warn(i, "is left out, since its Placement does not select the cluster's labels")
		default:
			m.warn(i, "is left out, since no PlacementBinding names it")
		}
		return true
	})
	if len(m.items) == 0 {
		m.report(status.Error, "", 0, "there is no Policy or manifest to import")
	}
}

// follow notes, for each Policy that a binding names, whether it is placed on the cluster.
func (m placer) follow(i *item, placed map[policy.Ref]bool) {
	var b binding
	if !m.decode(i, i.Object, &b) || b.SubFilter == "restricted" {
		return
	}
	kind := policy.PlacementKind
	if b.PlacementRef.Kind == policy.PlacementRuleKind.Kind {
		kind = policy.PlacementRuleKind
	}
	rule := m.beside(i, kind, b.PlacementRef.Name)
	selected := rule != nil && m.selects(rule)
	for _, subject := range b.Subjects {
		names := []string{subject.Name}
		if subject.Kind == policy.SetKind.Kind {
			if set := m.beside(i, policy.SetKind, subject.Name); set != nil {
				names, _, _ = unstructured.NestedStringSlice(set.Object, "spec", "policies")
			}
		}
		for _, name := range names {
			ref := policy.Ref{Kind: policy.Kind, Namespace: i.GetNamespace(), Name: name}
			placed[ref] = placed[ref] || selected
		}
	}
}

// beside returns an object that a binding names.
func (m placer) beside(binding *item, kind schema.GroupKind, name string) *item {
	for _, i := range m.hub {
		if i.GetName() == name && i.GetNamespace() == binding.GetNamespace() && i.GroupVersionKind().GroupKind() == kind {
			return i
		}
	}
	m.fail(binding, "names the %s %s, which is missing", kind.Kind, name)
	return nil
}

func (m placer) selects(i *item) bool {
	var p placement
	if !m.decode(i, i.Object, &p) {
		return false
	}
	cluster, unnamed := m.cluster()
	matches := func(selector *metav1.LabelSelector) bool {
		parsed, err := metav1.LabelSelectorAsSelector(selector)
		if err != nil {
			m.fail(i, "has a selector that is not valid: %v", err)
		}
		return err == nil && parsed.Matches(labels.Set(cluster.ManagedClusterLabels))
	}
	if len(p.Spec.Clusters) > 0 {
		if unnamed != nil {
			m.fail(i, "selects clusters by name, and %v", unnamed)
		}
		return slices.Contains(p.Spec.Clusters, reference{Name: cluster.ManagedClusterName})
	}
	if len(p.Spec.Predicates) == 0 {
		return p.Spec.ClusterSelector == nil || matches(p.Spec.ClusterSelector)
	}
	selected := false
	for _, predicate := range p.Spec.Predicates {
		if r := predicate.Required; matches(&r.Labels) {
			if selected = true; len(r.Claims.MatchExpressions)+len(r.CEL.Expressions) > 0 {
				m.fail(i, "also selects by claims or by CEL, which labels cannot answer; import only this cluster's Policies, without --cluster-label")
			}
		}
	}
	return selected
}
