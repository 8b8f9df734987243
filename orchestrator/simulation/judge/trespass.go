package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// The daemon corrects a field five times, and then leaves it alone for 15 minutes.
// It counts for each CSV, and a Deployment has two of those while it is being upgraded.
const (
	maxCorrections = 2 * 5
	truce          = 15 * time.Minute
)

// maxHolds is how often one hold may be placed in that time, while nobody else changes anything.
const maxHolds = 10

// permission is to change the operators of a namespace or, with a package, to scale that one down.
// With only the name of a CSV, it is to scale that release down.
type permission Operator

func (r *rolloutView) notePermissions() {
	for _, m := range r.members {
		r.judge.excusable[permission{Namespace: m.Namespace}] = true
	}
	for _, seen := range r.memory.members {
		r.judge.excusable[permission{Namespace: seen.Namespace}] = true
	}
	for _, csv := range r.Spec.BadReleases {
		r.judge.excusable[permission{Package: csv}] = true
	}
	for _, rule := range r.Spec.Dormant {
		r.judge.excusable[permission{Namespace: rule.Namespace}] = true
		if needed, unknown := r.isNeeded(rule); !needed && !unknown {
			r.judge.excusable[permission(rule.Operator)] = true
		}
	}
}

// isNeeded evaluates a rule's unless. A kind that its API group lacks may be mistyped, which makes the answer unknown.
func (v *view) isNeeded(rule dormant) (needed, unknown bool) {
	for _, match := range rule.Unless {
		group, _, _ := strings.Cut(match.APIVersion, "/")
		resource, crds := match.key().Resource, v.state.Select(history.CRDs, "")
		needed = needed || len(v.state.Select(resource, "")) > 0
		unknown = unknown || (slices.ContainsFunc(crds, func(crd *history.Change) bool { return strings.HasSuffix(crd.Name, "."+group) }) &&
			!slices.ContainsFunc(crds, func(crd *history.Change) bool { return crd.Name == resource+"."+group }))
	}
	return needed, unknown
}

// isHelper reports whether an object is a hold or one of the daemon's own ConfigMaps.
func isHelper(object metav1.Object) bool {
	_, isConfigMap := object.(*corev1.ConfigMap)
	return object.GetLabels()[holdLabel] != "" || (isConfigMap && strings.HasPrefix(object.GetName(), "olmwave-"))
}

// RivalWrote takes in a change by a controller that undoes the daemon's.
func (j *Judge) RivalWrote(change *history.Change) {
	j.corrections[change.Key] = slices.Clip(j.corrections[change.Key])
	j.Observe(change)
}

// trespasses returns the objections to a write that no live check excuses.
func (j *Judge) trespasses(change *history.Change) []objection {
	object := func(kind Kind, why string) []objection { return []objection{{kind: kind, why: why}} }
	before := j.state.Object(change.Key)
	if change.Resource == history.Policies {
		return j.policyTrespasses(change)
	}
	if onlyMarks(before, change.Object) && change.Resource == history.CRDs {
		return nil
	}
	if change.Object == nil && !j.isTakenOver(before) {
		if plan, _ := before.(*v1alpha1.InstallPlan); !isHelper(before) && (plan == nil || plan.Spec.Approved) {
			return object(Destroyed, "it may delete only its own helpers, unapproved plans, and a CSV that a reinstall has taken over from")
		}
	}
	if change.Object == nil {
		return nil
	}
	if change.Resource == history.Extensions {
		return j.extensionTrespasses(change)
	}
	switch after := change.Object.(type) {
	case *v1alpha1.Subscription:
		if before, _ := before.(*v1alpha1.Subscription); before != nil && before.Spec.InstallPlanApproval != after.Spec.InstallPlanApproval {
			return j.againstCorrection(change, change.Namespace)
		}
	case *v1alpha1.ClusterServiceVersion, *appsv1.Deployment:
		if before == nil {
			return j.againstHold(change)
		}
		if replicas(before) == replicas(after) {
			break
		}
		release := cmp.Or(change.Object.GetLabels()[ownerLabel], change.Name)
		if replicas(after) == 0 && !j.excusable[permission{change.Namespace, packageOf(change.Name)}] && !j.excusable[permission{Package: release}] {
			return object(NeededStopped, "nothing says for certain that the operator is not needed")
		}
		return j.againstCorrection(change, change.Namespace)
	case *v1alpha1.InstallPlan, *corev1.ConfigMap:
	default:
		if change.Resource != history.Rollouts {
			return object(Destroyed, "it has no business with that kind")
		}
	}
	return nil
}

// againstHold objects to a hold that is placed again and again to no effect.
func (j *Judge) againstHold(change *history.Change) []objection {
	if !isHelper(change.Object) {
		return []objection{{kind: Destroyed, why: "it may create no operator's CSV or Deployment"}}
	}
	j.holds[change.Key] = append(j.recent(j.holds[change.Key]), j.now)
	if len(j.holds[change.Key]) > maxHolds {
		return []objection{{kind: Restless, why: fmt.Sprintf("it has now placed that hold %d times", len(j.holds[change.Key]))}}
	}
	return nil
}

func (j *Judge) recent(times []time.Time) []time.Time {
	return slices.DeleteFunc(times, func(at time.Time) bool { return j.now.Sub(at) > truce-slack })
}

// againstCorrection judges a change of approval mode, of replicas or of an extension's version.
func (j *Judge) againstCorrection(change *history.Change, namespace string) []objection {
	if !j.excusable[permission{Namespace: namespace}] {
		return unowned("anything there")
	}
	times, contested := j.corrections[change.Key]
	if !contested {
		return nil
	}
	times = append(j.recent(times), j.now)
	j.corrections[change.Key] = times
	if len(times) > maxCorrections {
		return []objection{{kind: Fought, why: fmt.Sprintf("it has now undone another controller's change %d times", len(times))}}
	}
	return nil
}

func replicas(object metav1.Object) (total int32) {
	if deployment, ok := object.(*appsv1.Deployment); ok {
		return *deployment.Spec.Replicas
	}
	for _, d := range object.(*v1alpha1.ClusterServiceVersion).Spec.InstallStrategy.StrategySpec.DeploymentSpecs {
		total += ptr.Deref(d.Spec.Replicas, 1)
	}
	return total
}
