package diagnosis

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// RolloutsIn names the rollouts that may have a say in a namespace.
func RolloutsIn(r *olm.Reader, namespace string) (rollouts []string) {
	found, _ := readRollouts(r)
	for _, rollout := range found {
		if concerns(r, rollout, r.Namespace(namespace)) {
			rollouts = append(rollouts, rollout.Name)
		}
	}
	return rollouts
}

func concerns(r *olm.Reader, rollout *v1alpha1.OperatorRollout, ns *olm.Namespace) bool {
	spec := &rollout.Spec
	if hasOperatorsIn(spec, ns) {
		return true
	}
	if slices.ContainsFunc(spec.Dormant, func(d v1alpha1.Dormant) bool { return d.Namespace == ns.Name }) {
		return true
	}
	// A rollout that no longer lists an operator may still keep it at zero.
	if slices.ContainsFunc(ns.CSVs, func(csv *olm.CSV) bool { return ns.ZeroedBy(csv) == rollout.Name }) {
		return true
	}
	extensions, _ := r.Extensions()
	return slices.ContainsFunc(extensions, func(e *olm.Extension) bool {
		listed := slices.ContainsFunc(spec.Extensions, func(entry v1alpha1.Extension) bool { return entry.Name == e.Name })
		return listed && e.InstallNamespace == ns.Name
	})
}

// hasOperatorsIn reports whether a rollout names an operator in a namespace, or may adopt one there.
func hasOperatorsIn(spec *v1alpha1.Spec, ns *olm.Namespace) bool {
	if slices.ContainsFunc(spec.Operators, func(o v1alpha1.Operator) bool { return o.Namespace == ns.Name }) {
		return true
	}
	adopts := spec.Adopt != nil || len(spec.Manifests) > 0
	return adopts && slices.ContainsFunc(ns.Subscriptions, func(s *olm.Subscription) bool { return s.Annotations[v1alpha1.WaveAnnotation] != "" })
}
