package orchestrator

import (
	"errors"
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// Forget returns the write that removes an operator or a Policy from what a rollout has seen.
// With unlist it removes the operator from the spec, and the daemon then forgets it.
func Forget(reader *olm.Reader, rolloutName string, ref v1alpha1.PackageRef, unlist bool) (olm.Write, error) {
	rollout, err := named(reader, rolloutName)
	if err != nil {
		return olm.Write{}, err
	}
	if listed := rollout.Spec.Operators; unlist {
		rest := slices.DeleteFunc(slices.Clone(listed), func(o v1alpha1.Operator) bool { return o.PackageRef == ref })
		if len(rest) == len(listed) {
			return olm.Write{}, fmt.Errorf("the rollout %s does not list %s in namespace %s", rolloutName, ref.Package, ref.Namespace)
		}
		return olm.MergePatch(v1alpha1.RolloutResource, rollout, olm.Fields{"spec": olm.Fields{"operators": rest}}), nil
	}
	before := rollout.Status.Seen
	seen := before
	seen.Operators = slices.DeleteFunc(slices.Clone(seen.Operators), func(o v1alpha1.SeenOperator) bool { return o.Ref() == ref })
	seen.Policies = slices.DeleteFunc(slices.Clone(seen.Policies), func(p v1alpha1.SeenPolicy) bool { return p.Namespace == ref.Namespace && p.Name == ref.Package })
	if len(seen.Operators)+len(seen.Policies) == len(before.Operators)+len(before.Policies) {
		return olm.Write{}, fmt.Errorf("the rollout %s has seen no package or Policy %s in namespace %s; olmwave status lists them", rolloutName, ref.Package, ref.Namespace)
	}
	return decision.WriteSeen(rollout, seen), nil
}

// ForgetExtension is Forget for a ClusterExtension.
func ForgetExtension(reader *olm.Reader, rolloutName, name string, unlist bool) (olm.Write, error) {
	rollout, err := named(reader, rolloutName)
	if err != nil {
		return olm.Write{}, err
	}
	seen := rollout.Status.Seen
	seen.Extensions = slices.DeleteFunc(slices.Clone(seen.Extensions), func(e v1alpha1.SeenExtension) bool { return e.Name == name })
	switch rest := slices.DeleteFunc(slices.Clone(rollout.Spec.Extensions), func(e v1alpha1.Extension) bool { return e.Name == name }); {
	case unlist && len(rest) == len(rollout.Spec.Extensions):
		return olm.Write{}, fmt.Errorf("the rollout %s does not list the extension %s", rolloutName, name)
	case unlist:
		return olm.MergePatch(v1alpha1.RolloutResource, rollout, olm.Fields{"spec": olm.Fields{"extensions": rest}}), nil
	case len(seen.Extensions) == len(rollout.Status.Extensions):
		return olm.Write{}, fmt.Errorf("the rollout %s has seen no extension %s; olmwave status lists them", rolloutName, name)
	}
	return decision.WriteSeen(rollout, seen), nil
}

func named(reader *olm.Reader, name string) (*v1alpha1.OperatorRollout, error) {
	rollouts, answer := Rollouts(reader)
	if answer.State != olm.Known {
		return nil, errors.New(answer.Why(olm.Query{GroupVersionKind: v1alpha1.RolloutKind}))
	}
	i := slices.IndexFunc(rollouts, func(r *v1alpha1.OperatorRollout) bool { return r.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("there is no OperatorRollout %s", name)
	}
	return rollouts[i], nil
}
