package simulation

import (
	"cmp"
	"slices"
	"strings"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/simulation/apiserver"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

func (r *run) subscription(o *Operator) *operators.Subscription {
	for _, sub := range history.List[*operators.Subscription](r.server.State, o.Namespace) {
		if sub.Spec.Package == o.Package {
			return sub
		}
	}
	return nil
}

// deleteSubscription recreates it as it is in Git.
func deleteSubscription(r *run, o *Operator) func() {
	sub := r.subscription(o)
	if sub == nil {
		return nil
	}
	r.server.Delete(history.KeyOf(sub))
	return func() {
		if r.subscription(o) == nil {
			r.subscribe(o)
		}
	}
}

func uninstallAndSubscribe(r *run, o *Operator) func() {
	defer r.deleteCSVs(o)
	return deleteSubscription(r, o)
}

func (r *run) deleteCSVs(o *Operator) {
	for _, csv := range history.List[*operators.ClusterServiceVersion](r.server.State, o.Namespace) {
		if pkg, _ := history.ParseCSVName(csv.Name); pkg == o.Package {
			r.server.Delete(history.KeyOf(csv))
		}
	}
}

// deleteCSVOnArrival deletes an operator's next CSV as soon as it exists.
func deleteCSVOnArrival(r *run, o *Operator) func() {
	armed := true
	r.server.Watch(func(change *history.Change) {
		csv, _ := change.Object.(*operators.ClusterServiceVersion)
		if armed && csv != nil && csv.Status.Phase == "" && strings.HasPrefix(csv.Name, o.Package) {
			armed = false
			r.after(0, func() { r.server.Delete(change.Key) })
		}
	})
	return nil
}

func (r *run) pendingPlans(o *Operator) []*operators.InstallPlan {
	return slices.DeleteFunc(history.List[*operators.InstallPlan](r.server.State, o.Namespace), func(plan *operators.InstallPlan) bool {
		return plan.Spec.Approved || plan.Status.Phase != operators.InstallPlanPhaseRequiresApproval
	})
}

func deletePlans(r *run, o *Operator) func() {
	for _, plan := range r.pendingPlans(o) {
		r.server.Delete(history.KeyOf(plan))
	}
	return nil
}

func approveByHand(r *run, o *Operator) func() {
	sub := r.subscription(o)
	for _, plan := range r.pendingPlans(o) {
		if sub != nil && sub.Status.InstallPlanRef != nil && sub.Status.InstallPlanRef.UID == plan.UID {
			apiserver.Update(r.server, plan, func(plan *operators.InstallPlan) { plan.Spec.Approved = true })
		}
	}
	return nil
}

func (r *run) editSubscription(o *Operator, change func(*operators.Subscription)) {
	if sub := r.subscription(o); sub != nil {
		apiserver.Update(r.server, sub, change)
	}
}

func dropWave(r *run, o *Operator) func() {
	wave, annotated := o.subscription().Annotations[v1alpha1.WaveAnnotation]
	if !annotated {
		return nil
	}
	r.editSubscription(o, func(sub *operators.Subscription) { delete(sub.Annotations, v1alpha1.WaveAnnotation) })
	return func() {
		r.editSubscription(o, func(sub *operators.Subscription) {
			metav1.SetMetaDataAnnotation(&sub.ObjectMeta, v1alpha1.WaveAnnotation, wave)
		})
	}
}

// resetChannel replaces a follower's Subscription with the one in Git, which knows of no switch.
func resetChannel(r *run, _ *Operator) func() {
	for i := range r.Operators {
		if o := &r.Operators[i]; o.Leader != "" {
			r.editSubscription(o, func(sub *operators.Subscription) {
				sub.Annotations, sub.Spec.Channel = o.subscription().Annotations, o.subscription().Spec.Channel
			})
		}
	}
	return nil
}

// deleteManifest deletes the manifests' objects. One that a policy is to delete, it brings back.
func deleteManifest(r *run, o *Operator) func() {
	pool := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: daemonNamespace, Name: poolName(o.Rollout)}, Data: map[string]string{"size": "1"}}
	if r.Rollouts[o.Rollout].Pool == PoolRemoved && r.server.State.Object(history.KeyOf(pool)) == nil {
		r.server.Create(pool)
	} else {
		r.server.Delete(history.KeyOf(pool))
	}
	for wave := range maxWaves {
		r.server.Delete(history.Key{Resource: "configmaps", Namespace: daemonNamespace, Name: waveName(o.Rollout, wave)})
	}
	return nil
}

// deleteSource deletes the ConfigMap that has a rollout's manifests.
func deleteSource(r *run, o *Operator) func() {
	source := history.Get[*corev1.ConfigMap](r.server.State, daemonNamespace, manifestsName(rolloutName(o.Rollout)))
	if source == nil {
		return nil
	}
	r.server.Delete(history.KeyOf(source))
	return func() { r.server.Create(source.DeepCopy()) }
}

func (r *run) editSpec(o *Operator, change func(spec map[string]any)) {
	r.edit(history.Key{Resource: history.Rollouts, Name: rolloutName(o.Rollout)}, func(rollout *unstructured.Unstructured) {
		change(rollout.Object["spec"].(map[string]any))
		rollout.SetGeneration(rollout.GetGeneration() + 1)
	})
}

// retarget stops a member at 1.1.0, wherever it is by now.
func retarget(r *run, o *Operator) func() {
	set := func(version string) {
		r.editSpec(o, func(spec map[string]any) {
			listed, _ := spec["operators"].([]any)
			for _, entry := range listed {
				if entry := entry.(map[string]any); entry["package"] == o.Package && o.Via == "" {
					entry["version"] = version
				}
			}
		})
	}
	set("1.1.0")
	return func() { set(cmp.Or(o.Version, "latest")) }
}

func setSpec(field string, during, after any) func(*run, *Operator) func() {
	return func(r *run, o *Operator) func() {
		set := func(value any) { r.editSpec(o, func(spec map[string]any) { spec[field] = value }) }
		set(during)
		return func() { set(after) }
	}
}

// shutWindow leaves a rollout only windows that are weeks away.
func shutWindow(r *run, o *Operator) func() {
	set := func(windows []v1alpha1.Window) {
		r.editRollout(rolloutName(o.Rollout), func(rollout *v1alpha1.OperatorRollout) { rollout.Spec.Windows = windows })
	}
	set([]v1alpha1.Window{{Schedule: "40 * 28 * *", Duration: "20m"}})
	return func() { set(r.Rollouts[o.Rollout].windows()) }
}

// rollout returns a copy of a rollout, or nil.
func (r *run) rollout(name string) *v1alpha1.OperatorRollout {
	object, exists := r.server.State.Object(rolloutKey(name)).(*unstructured.Unstructured)
	if !exists {
		return nil
	}
	rollout := &v1alpha1.OperatorRollout{}
	return must(rollout, runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, rollout))
}

// editRollout changes a rollout's spec.
func (r *run) editRollout(name string, change func(*v1alpha1.OperatorRollout)) {
	r.edit(rolloutKey(name), func(object *unstructured.Unstructured) {
		rollout := r.rollout(name)
		change(rollout)
		object.Object["spec"] = must(runtime.DefaultUnstructuredConverter.ToUnstructured(&rollout.Spec))
	})
}

func deleteRollout(r *run, o *Operator) func() {
	r.server.Delete(history.Key{Resource: history.Rollouts, Name: rolloutName(o.Rollout)})
	return func() { r.createRollout(o.Rollout) }
}
