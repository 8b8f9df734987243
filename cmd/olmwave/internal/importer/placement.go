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
		ClusterSets     []string              `json:"clusterSets"`
		ClusterSelector *metav1.LabelSelector `json:"clusterSelector"`
		Clusters        []reference           `json:"clusters"`
	} `json:"spec"`
}

// placer works out which Policies are for the cluster.
type placer struct{ *importer }

// selectPolicies leaves out the Policies that are for other clusters, if it has been told which cluster this is.
func (m placer) selectPolicies() {
	switch bindings := m.onHub(policy.BindingKind); {
	case len(m.ClusterLabels) > 0, m.Cluster != "" && len(bindings) > 0:
		m.leaveOutUnplaced(bindings)
	case m.Cluster != "":
		m.report(status.Warning, "", 0, "there is no PlacementBinding, so every Policy is taken to be for "+m.Cluster)
	}
	for _, i := range m.items {
		// The daemon keeps its record of a Policy that is disabled, and not of one that is gone. As on a hub, its templates are not looked at.
		if disabled, _, _ := unstructured.NestedBool(i.Object, "spec", "disabled"); disabled && i.policy && i.GetKind() == policy.Kind {
			m.warn(i, "is disabled, so only its name is carried over")
			i.Object["spec"] = map[string]any{"disabled": true}
		}
	}
	if len(m.items) == 0 {
		m.report(status.Error, "", 0, "there is no Policy or manifest to import")
	}
}

func (m placer) leaveOutUnplaced(bindings []*item) {
	placed := map[policy.Ref]bool{}
	for _, i := range bindings {
		m.follow(i, placed)
	}
	m.items = slices.DeleteFunc(m.items, func(i *item) bool {
		selected, bound := placed[policy.Ref{Kind: policy.Kind, Namespace: i.GetNamespace(), Name: i.GetName()}]
		switch {
		case !i.policy || i.GetKind() != policy.Kind || selected:
			return false
		case bound:
			m.warn(i, "is left out, since its Placement does not select the cluster by its labels and its cluster set")
		default:
			m.warn(i, "is left out, since no PlacementBinding names it")
		}
		return true
	})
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
	if i.GetKind() == policy.PlacementKind.Kind {
		return m.meetsPredicates(i, &p) && m.inSets(i, p.Spec.ClusterSets)
	}
	if len(p.Spec.Clusters) == 0 {
		return p.Spec.ClusterSelector == nil || m.matches(i, p.Spec.ClusterSelector)
	}
	cluster, unnamed := m.cluster()
	if unnamed != nil {
		m.fail(i, "selects clusters by name, and %v", unnamed)
	}
	return slices.Contains(p.Spec.Clusters, reference{Name: cluster.ManagedClusterName})
}

func (m placer) meetsPredicates(i *item, p *placement) bool {
	selected := len(p.Spec.Predicates) == 0
	for _, predicate := range p.Spec.Predicates {
		if r := predicate.Required; m.matches(i, &r.Labels) {
			selected = true
			if len(r.Claims.MatchExpressions)+len(r.CEL.Expressions) > 0 {
				m.fail(i, "also selects by claims or by CEL, which labels cannot answer; import only this cluster's Policies, without --cluster-label and --managed-cluster")
			}
		}
	}
	return selected
}

// matches reports whether one of an object's selectors picks the cluster.
func (m placer) matches(i *item, selector *metav1.LabelSelector) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	if err != nil {
		m.fail(i, "has a selector that is not valid: %v", err)
		return false
	}
	cluster, _ := m.cluster() // the labels are known without its name
	return parsed.Matches(labels.Set(cluster.ManagedClusterLabels))
}
