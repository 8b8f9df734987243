package scaffold

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// knownChildren are the products whose children no ownerReference shows in time, by the parent's package.
// A child in another namespace exists only once the product is set up, and so is declared only if it is found.
var knownChildren = map[string]v1alpha1.Child{
	"odf-operator":                {Package: "odf-dependencies", Versions: ">=4.18"},
	"advanced-cluster-management": {Package: "multicluster-engine", Namespace: "multicluster-engine"},
	"stolostron":                  {Package: "stolostron-engine", Namespace: "stolostron-engine"},
}

func (d *Draft) declareChildren(snapshot *olm.Snapshot) {
	for i, parent := range d.Rollout.Spec.Operators {
		child, known := knownChildren[parent.Package]
		if known && child.Namespace != "" {
			known, child.Namespace = locate(snapshot, child.Package)
		}
		if !known {
			continue
		}
		d.Rollout.Spec.Operators[i].Children = []v1alpha1.Child{child}
		// Without an entry of its own, it would go to the head of its channel.
		if child.Namespace != "" && !slices.ContainsFunc(d.Rollout.Spec.Operators, func(o v1alpha1.Operator) bool { return o.Namespace == child.Namespace }) {
			d.add(snapshot.Namespace(child.Namespace))
		}
	}
}

// locate finds the namespace that subscribes to a package. A user may have installed the child elsewhere than its parent would.
func locate(snapshot *olm.Snapshot, pkg string) (found bool, namespace string) {
	for _, ns := range snapshot.Namespaces() {
		if ns.Subscription(pkg) != nil {
			return true, ns.Name
		}
	}
	return false, ""
}
