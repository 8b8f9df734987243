package simulation

import (
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/simulation/apiserver"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	policyNamespace = "open-cluster-management-policies"
	// evaluationBackoff is what ACM's controller leaves between two verdicts on one policy.
	evaluationBackoff = 5 * time.Second
)

// hasACM reports whether the world has ACM's policy controller, which it does if it has policies.
func (w *World) hasACM() bool {
	return slices.ContainsFunc(w.Rollouts, func(r Rollout) bool { return r.Pool == PoolInPolicies || r.Pool == PoolRemoved })
}

// startPolicyController has each policy evaluated after a change to its spec or its ConfigMap, and collected once its owner has gone.
func (r *run) startPolicyController() {
	if !r.hasACM() {
		return
	}
	r.server.Create(newObject("v1", "Namespace", policyNamespace, nil))
	// next holds when each policy may be evaluated again, and queued those that are waiting for that.
	next, queued := map[history.Key]time.Time{}, map[history.Key]bool{}
	r.server.Watch(func(change *history.Change) {
		if !slices.Contains([]string{history.Policies, history.Rollouts, "configmaps"}, change.Resource) {
			return
		}
		for _, stored := range r.server.State.Select(history.Policies, "") {
			key := stored.Key
			if r.isOrphan(stored.Object) {
				r.react(func() { r.collectGarbage(key) })
			}
			if queued[key] || !wakes(change, stored) {
				continue
			}
			queued[key] = true
			at := slices.MaxFunc([]time.Time{next[key], r.server.Now.Add(stepTime)}, time.Time.Compare)
			r.schedule(timer{at: at, endless: true, do: func() {
				r.as(thePolicyController, func() { r.evaluate(key) })
				next[key], queued[key] = r.server.Now.Add(evaluationBackoff), false
			}})
		}
	})
}

func wakes(change, policy *history.Change) bool {
	if change.Key != policy.Key && !strings.HasSuffix(change.Name, "-pool") {
		return false
	}
	p := history.AsPolicy(policy.Object)
	return p.Status.LastEvaluatedGeneration != p.Generation ||
		slices.ContainsFunc(p.Spec.Templates, func(t history.PolicyTemplate) bool { return history.KeyOf(&t.ConfigMap) == change.Key })
}

func (r *run) isOrphan(policy metav1.Object) bool {
	return slices.ContainsFunc(policy.GetOwnerReferences(), func(ref metav1.OwnerReference) bool {
		owner := r.server.State.Object(rolloutKey(ref.Name))
		return owner == nil || owner.GetUID() != ref.UID
	})
}

func (r *run) collectGarbage(key history.Key) {
	if policy := r.server.State.Object(key); policy != nil && r.isOrphan(policy) {
		r.as(thePolicyController, func() { r.server.Delete(key) })
	}
}

// evaluate enforces a policy if it says so, and writes the verdict.
func (r *run) evaluate(key history.Key) {
	object := r.server.State.Object(key)
	if object == nil {
		return
	}
	p := history.AsPolicy(object)
	verdict, details, related := "Compliant", []olm.Fields{}, []olm.Fields{}
	for _, t := range p.Spec.Templates {
		if p.Enforced() {
			r.enforce(t)
		}
		compliance, reason := "Compliant", r.violation(t)
		if reason != "" {
			compliance, verdict = "NonCompliant", "NonCompliant"
		}
		identity := olm.Fields{"apiVersion": "v1", "kind": "ConfigMap", "metadata": olm.Fields{"namespace": t.ConfigMap.Namespace, "name": t.ConfigMap.Name}}
		details, related = append(details, olm.Fields{"Compliant": compliance}), append(related, olm.Fields{"object": identity, "compliant": compliance, "reason": reason})
	}
	patch := olm.Fields{"status": olm.Fields{"compliant": verdict, "lastEvaluatedGeneration": p.Generation, "compliancyDetails": details, "relatedObjects": related}}
	must(0, r.patch(key, types.MergePatchType, status.JSON(patch)))
}

func (r *run) enforce(t history.PolicyTemplate) {
	switch live := history.Get[*corev1.ConfigMap](r.server.State, t.ConfigMap.Namespace, t.ConfigMap.Name); {
	case t.Absent():
		r.server.Delete(history.KeyOf(&t.ConfigMap))
	case live == nil:
		r.server.Create(&t.ConfigMap)
	default:
		apiserver.Update(r.server, live, func(c *corev1.ConfigMap) { maps.Copy(c.Data, t.ConfigMap.Data) })
	}
}

// violation returns the controller's words for what is wrong with a ConfigMap, or nothing.
func (r *run) violation(t history.PolicyTemplate) string {
	live := history.Get[*corev1.ConfigMap](r.server.State, t.ConfigMap.Namespace, t.ConfigMap.Name)
	switch {
	case t.Absent() && live != nil:
		return "Resource found but should not exist"
	case t.Absent():
		return ""
	case live == nil:
		return "Resource not found but should exist"
	}
	for name, value := range t.ConfigMap.Data {
		if live.Data[name] != value {
			return "Resource found but does not match"
		}
	}
	return ""
}
