// Package forget answers `olmwave forget`: it drops something from a rollout, unless the daemon would then install what it does not install now.
package forget

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// Request says what a rollout is to forget.
type Request struct {
	Rollout string
	// Ref names an operator or a Policy, unless Extension names a ClusterExtension.
	Ref       v1alpha1.PackageRef
	Extension string
	// Unlist removes it from the spec, and the daemon then forgets it.
	Unlist bool
	// AllowDowngrade lets it be installed below the highest version that the rollout has seen.
	AllowDowngrade bool
	// DaemonNamespace has the rollouts' manifests.
	DaemonNamespace string
}

// String names what is to be forgotten.
func (r Request) String() string {
	if r.Extension != "" {
		return olm.ExtensionName(r.Extension)
	}
	return r.Ref.Namespace + "/" + r.Ref.Package
}

// Write returns the write that carries out the request, or says why it is refused. The answer is final once the reader is not pending.
func (r Request) Write(reader *olm.Reader, now time.Time) (olm.Write, error) {
	rollouts, answer := orchestrator.Rollouts(reader)
	if answer.State != olm.Known {
		return olm.Write{}, errors.New(answer.Why(olm.Query{GroupVersionKind: v1alpha1.RolloutKind}))
	}
	i := slices.IndexFunc(rollouts, func(rollout *v1alpha1.OperatorRollout) bool { return rollout.Name == r.Rollout })
	if i < 0 {
		return olm.Write{}, fmt.Errorf("there is no OperatorRollout %s", r.Rollout)
	}
	drop := r.dropOperator
	if r.Extension != "" {
		drop = r.dropExtension
	}
	changed := slices.Clone(rollouts)
	changed[i] = rollouts[i].DeepCopy()
	write, err := drop(changed[i])
	if err != nil {
		return olm.Write{}, err
	}
	// A Policy only ever holds its wave.
	if len(changed[i].Status.Policies) < len(rollouts[i].Status.Policies) && len(changed[i].Status.Operators) == len(rollouts[i].Status.Operators) {
		return write, nil
	}
	if err := r.check(r.outlook(rollouts, reader, now), r.outlook(changed, reader, now)); err != nil {
		return olm.Write{}, fmt.Errorf("nothing was changed, since %w", err)
	}
	return write, nil
}

// dropOperator removes an operator or a Policy from a copy of the rollout, and returns the write that does the same in the cluster.
func (r Request) dropOperator(rollout *v1alpha1.OperatorRollout) (olm.Write, error) {
	spec, seen := &rollout.Spec, &rollout.Status.Seen
	if r.Unlist {
		if !remove(&spec.Operators, func(o v1alpha1.Operator) bool { return o.PackageRef == r.Ref }) {
			return olm.Write{}, fmt.Errorf("the rollout %s does not list %s in namespace %s", r.Rollout, r.Ref.Package, r.Ref.Namespace)
		}
		return olm.MergePatch(v1alpha1.RolloutResource, rollout, olm.Fields{"spec": olm.Fields{"operators": spec.Operators}}), nil
	}
	for _, parent := range spec.Operators {
		isChild := func(c v1alpha1.Child) bool {
			return c.Package == r.Ref.Package && cmp.Or(c.Namespace, parent.Namespace) == r.Ref.Namespace
		}
		if slices.ContainsFunc(parent.Children, isChild) && !r.AllowDowngrade {
			return olm.Write{}, fmt.Errorf("%s is under the children of %s, which would go on waiting for it; take it out there", r.Ref.Package, parent.Package)
		}
	}
	wasOperator := remove(&seen.Operators, func(o v1alpha1.SeenOperator) bool { return o.Ref() == r.Ref })
	wasPolicy := remove(&seen.Policies, func(p v1alpha1.SeenPolicy) bool { return p.Namespace == r.Ref.Namespace && p.Name == r.Ref.Package })
	if !wasOperator && !wasPolicy {
		return olm.Write{}, fmt.Errorf("the rollout %s has seen no package or Policy %s in namespace %s; olmwave status lists them", r.Rollout, r.Ref.Package, r.Ref.Namespace)
	}
	return decision.WriteSeen(rollout, *seen), nil
}

// dropExtension is dropOperator for a ClusterExtension.
func (r Request) dropExtension(rollout *v1alpha1.OperatorRollout) (olm.Write, error) {
	spec, seen := &rollout.Spec, &rollout.Status.Seen
	if r.Unlist {
		if !remove(&spec.Extensions, func(e v1alpha1.Extension) bool { return e.Name == r.Extension }) {
			return olm.Write{}, fmt.Errorf("the rollout %s does not list the extension %s", r.Rollout, r.Extension)
		}
		return olm.MergePatch(v1alpha1.RolloutResource, rollout, olm.Fields{"spec": olm.Fields{"extensions": spec.Extensions}}), nil
	}
	if !remove(&seen.Extensions, func(e v1alpha1.SeenExtension) bool { return e.Name == r.Extension }) {
		return olm.Write{}, fmt.Errorf("the rollout %s has seen no extension %s; olmwave status lists them", r.Rollout, r.Extension)
	}
	return decision.WriteSeen(rollout, *seen), nil
}

// remove deletes the entries that match, and reports whether there were any.
func remove[T any](list *[]T, matches func(T) bool) bool {
	before := len(*list)
	*list = slices.DeleteFunc(*list, matches)
	return len(*list) < before
}
