package policy

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// ClusterGroup is the API group of clusters and their Placements.
const ClusterGroup = "cluster.open-cluster-management.io"

// The kinds by which a hub says which clusters get a Policy.
var (
	PlacementKind     = schema.GroupKind{Group: ClusterGroup, Kind: "Placement"}
	PlacementRuleKind = schema.GroupKind{Group: "apps.open-cluster-management.io", Kind: "PlacementRule"}
	BindingKind       = schema.GroupKind{Group: Group, Kind: "PlacementBinding"}
	SetKind           = schema.GroupKind{Group: Group, Kind: "PolicySet"}
)

// IsPlacement reports whether an object is of one of those kinds.
func IsPlacement(content map[string]any) bool {
	return slices.Contains([]schema.GroupKind{PlacementKind, PlacementRuleKind, BindingKind, SetKind}, (&unstructured.Unstructured{Object: content}).GroupVersionKind().GroupKind())
}
