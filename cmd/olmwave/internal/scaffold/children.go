package scaffold

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

func (d *Draft) declareChildren(snapshot *olm.Snapshot) {
	for i, parent := range d.Rollout.Spec.Operators {
		child, known := forecast.KnownChildren[parent.Package]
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
