package importer

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
)

const (
	// setLabel names the one set that a cluster is in, besides those that select by labels.
	setLabel = policy.ClusterGroup + "/clusterset"
	// Every hub has a set of all clusters, and one of those that name no other.
	globalSet, defaultSet = "global", "default"
)

var (
	setKind        = schema.GroupKind{Group: policy.ClusterGroup, Kind: "ManagedClusterSet"}
	setBindingKind = schema.GroupKind{Group: policy.ClusterGroup, Kind: "ManagedClusterSetBinding"}
)

type clusterSet struct {
	Spec struct {
		Selector struct {
			Type   string               `json:"selectorType"`
			Labels metav1.LabelSelector `json:"labelSelector"`
		} `json:"clusterSelector"`
	} `json:"spec"`
}

// inSets reports whether the cluster is in a set that a Placement draws on: one that it names, if it names any, and that is bound to its namespace.
// If the input has no binding there, they are taken to be elsewhere.
func (m placer) inSets(placement *item, named []string) bool {
	var bound []string
	for _, i := range m.onHub(setBindingKind) {
		if i.GetNamespace() == placement.GetNamespace() {
			set, _, _ := unstructured.NestedString(i.Object, "spec", "clusterSet")
			bound = append(bound, cmp.Or(set, i.GetName()))
		}
	}
	sets := named
	switch {
	case len(named)+len(bound) == 0:
		return true
	case len(named) == 0:
		sets = bound
	case len(bound) > 0:
		sets = slices.DeleteFunc(slices.Clone(named), func(set string) bool { return !slices.Contains(bound, set) })
	}
	unknown := ""
	for _, set := range sets {
		inside, known := m.inSet(set)
		if inside {
			return true
		}
		if !known {
			unknown = set
		}
	}
	if unknown != "" {
		m.fail(placement, "selects from the cluster set %s; say which set the cluster is in, with --managed-cluster or --cluster-label %s=NAME", unknown, setLabel)
	}
	return false
}

func (m placer) inSet(name string) (inside, known bool) {
	for _, i := range m.onHub(setKind) {
		var set clusterSet
		if i.GetName() == name && m.decode(i, i.Object, &set) && set.Spec.Selector.Type == "LabelSelector" {
			return m.matches(i, &set.Spec.Selector.Labels), true
		}
	}
	cluster, unnamed := m.cluster()
	own, labelled := cluster.ManagedClusterLabels[setLabel]
	switch {
	case name == globalSet:
		return true, true
	case !labelled && unnamed != nil:
		return false, false
	}
	return name == cmp.Or(own, defaultSet), true
}
