package judge

import (
	"slices"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// ACM's controller makes a policy's writes, so what is judged is when the daemon has it enforce one.

const finishedAnnotation = "olmwave.io/finished"

// policyOf returns the ConfigurationPolicy on the cluster that is for a manifest, or the zero Policy.
func (r manifestView) policyOf(file manifest) history.Policy {
	for _, change := range r.state.Select(history.Policies, "") {
		if r.isFor(change.Name, file) {
			return history.AsPolicy(change.Object)
		}
	}
	return history.Policy{}
}

func (r manifestView) isFor(name string, file manifest) bool {
	return file.policy != "" && strings.HasPrefix(name, r.Name+"-"+file.policy+"-")
}

// isReportedCompliant reports whether the controller's last word is that a manifest's object has some data. It takes some seconds to notice a change.
func (r manifestView) isReportedCompliant(file manifest, wanted map[string]string) bool {
	p := r.policyOf(file)
	return p.Compliant() && slices.ContainsFunc(p.Spec.Templates, func(t history.PolicyTemplate) bool {
		return t.Absent() == file.absent && holds(&t.ConfigMap, wanted)
	})
}

// againstEnforcing judges a write that turns a policy to enforce, or that asks for the verdict on which it may finish.
func (v *view) againstEnforcing(change *history.Change) []objection {
	before, after := history.AsPolicy(v.judge.state.Object(change.Key)), history.AsPolicy(change.Object)
	enforces, asks := after.Enforced() && !before.Enforced(), isWaiting(before) && !isWaiting(after)
	if change.Object == nil || (!enforces && !asks) || v.judge.finished[change.Key] {
		return nil
	}
	for _, r := range v.rollouts {
		for _, file := range r.manifests {
			if !r.ofManifests().isFor(change.Name, file) {
				continue
			}
			if !enforces {
				return r.shortfalls(file.wave)
			}
			later := r.ofManifests().successor(file)
			undoes := later != nil && r.ofManifests().hasTakenOver() && slices.ContainsFunc(after.Spec.Templates, func(t history.PolicyTemplate) bool {
				return t.ConfigMap.Data["paused"] != ""
			})
			if undoes {
				return []objection{{Fought, history.Key{Resource: history.Policies, Namespace: change.Namespace}, "a later wave has taken that field over"}}
			}
			return r.notDue(file.wave, false)
		}
	}
	return unowned("that policy")
}

func isWaiting(p history.Policy) bool { return p.Spec.Severity == "low" }

// policyTrespasses objects to what would repeat a finished policy, and notes how far the policy has come.
func (j *Judge) policyTrespasses(change *history.Change) []objection {
	before, after := history.AsPolicy(j.state.Object(change.Key)), history.AsPolicy(change.Object)
	finishes := after.Annotations[finishedAnnotation] != "" && !j.finished[change.Key]
	switch {
	case j.finished[change.Key] && change.Object == nil:
		return []objection{{kind: Destroyed, why: "it is the record of a finished policy"}}
	case j.finished[change.Key] && after.Enforced():
		return []objection{{kind: Repeated, why: "that policy was finished, and nobody has asked for it again"}}
	case finishes && (isWaiting(before) || !before.Compliant()):
		return []objection{{kind: FalseComplete, why: "the controller has not found that policy compliant in its turn"}}
	case finishes:
		j.finished[change.Key] = true
	case after.Enforced():
		j.enforced[after.UID] = true
	}
	return nil
}

// ofPolicy finds the drift of a finished policy, which is not enforced again until someone asks.
func (r obstacles) ofPolicy(file manifest) []obstacle {
	p := r.ofManifests().policyOf(file)
	if !r.judge.finished[history.Key{Resource: history.Policies, Namespace: p.Namespace, Name: p.Name}] {
		return nil
	}
	return []obstacle{{object: file.policy, reasons: []reason{policyDrifted}}}
}

// stillEnforced returns the policies that are enforced in a cluster at rest. Each of a world's policies can become compliant.
func (v *view) stillEnforced() (found []Violation) {
	for _, change := range v.state.Select(history.Policies, "") {
		if p := history.AsPolicy(change.Object); p.Enforced() {
			found = append(found, Violation{Leftover, change.String() + " is still enforced"})
		}
	}
	return found
}
