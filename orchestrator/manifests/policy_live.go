package manifests

import (
	"slices"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/subset"
)

// livePolicy is a ConfigurationPolicy that olmwave has handed over.
type livePolicy struct {
	metav1.ObjectMeta
	record
	// rollout names the one that it was made for.
	rollout string
	wave    int32
	spec    map[string]any
	status  policy.Status
	// intact remembers, for a revision, whether the spec is still as olmwave wrote it.
	intact olm.Memo[string, bool]
}

var policyView = olm.NewView(func(u *unstructured.Unstructured) *livePolicy {
	live := &livePolicy{record: recordOf(u.GetAnnotations()), rollout: u.GetLabels()[PolicyLabel], spec: child(u.Object, "spec")}
	live.ObjectMeta = metav1.ObjectMeta{
		Namespace: u.GetNamespace(), Name: u.GetName(), UID: u.GetUID(), ResourceVersion: u.GetResourceVersion(),
		Generation: u.GetGeneration(), Annotations: u.GetAnnotations(), DeletionTimestamp: u.GetDeletionTimestamp(),
	}
	wave, _ := strconv.ParseInt(live.Annotations[waveAnnotation], 10, 32)
	live.wave = int32(wave)
	if runtime.DefaultUnstructuredConverter.FromUnstructured(child(u.Object, "status"), &live.status) != nil {
		live.status = policy.Status{} // half a verdict is none
	}
	return live
})

// handedPolicies finds the policies of every rollout, including one that has been deleted.
var handedPolicies = olm.Query{GroupVersionKind: policy.ConfigurationGVK, Namespace: policy.Namespace, Selector: PolicyLabel}

// policiesOf reads the policies of one rollout.
func policiesOf(r *olm.Reader, rollout string) ([]*livePolicy, olm.Answer) {
	all, answer := olm.Read(r, handedPolicies, policyView)
	return slices.DeleteFunc(all, func(live *livePolicy) bool { return live.rollout != rollout }), answer
}

// EnforcedFor names the rollout of each policy that the controller is enforcing.
func EnforcedFor(r *olm.Reader) (rollouts []string) {
	all, _ := olm.Read(r, handedPolicies, policyView)
	for _, live := range all {
		if live.isEnforced() {
			rollouts = append(rollouts, live.rollout)
		}
	}
	return rollouts
}

// judged reports whether the verdict is about the spec as it is now.
func (l *livePolicy) judged() bool {
	verdict := l.status.Compliance
	return l.status.LastEvaluatedGeneration == l.Generation && (verdict == policy.Compliant || verdict == policy.NonCompliant)
}

func (l *livePolicy) isEnforced() bool { return l.spec["remediationAction"] != string(policy.Inform) }

// stageOf returns the stage in which olmwave would write a policy just as it is.
func (h *Handover) stageOf(live *livePolicy) Stage {
	for _, stage := range []Stage{Waiting, Checking, Enforcing, Finished} {
		revision := h.revision(stage, live.record)
		if revision != live.Annotations[DigestAnnotation] {
			continue
		}
		if live.intact.Get(revision, func() bool { return subset.Applied(asJSON(h.spec(stage)), live.spec, subset.Owned{}) == nil }) {
			return stage
		}
	}
	return Outdated
}

// handover returns the handover of a policy on the cluster, or nil if no valid file has one.
func (s *Sources) handover(live *livePolicy) *Handover {
	for _, h := range s.Handovers {
		if h.ObjectName == live.Name {
			return h
		}
	}
	return nil
}

// waveOf returns the wave that a policy is in, or that it was in when it was last in a file.
func (s *Sources) waveOf(live *livePolicy) int32 {
	if h := s.handover(live); h != nil {
		return h.Wave
	}
	return live.wave
}

// takenByPolicies returns, for each object that an enforced policy has taken from an earlier wave, the latest such wave.
func (s *Sources) takenByPolicies() map[string]int32 {
	waves := map[string]int32{}
	for _, live := range s.running {
		for _, object := range live.taken {
			if wave, found := waves[object]; !found || wave < s.waveOf(live) {
				waves[object] = s.waveOf(live)
			}
		}
	}
	return waves
}

// Leftover is a ConfigurationPolicy of the rollout's that no valid file asks for.
type Leftover struct {
	metav1.Object
	// Root names the Policy that it came from.
	Root string
	// Enforced is set while it is, and Record if it ever was.
	Enforced, Record bool
	// Idle is set if its Policy is in a file, but is disabled or has no wave.
	Idle bool
}

// Leftovers returns those policies.
func (s *Sources) Leftovers() (left []Leftover) {
	for _, live := range s.running {
		if s.handover(live) == nil && live.DeletionTimestamp == nil {
			root := live.Annotations[rootAnnotation]
			left = append(left, Leftover{Object: live, Root: root, Enforced: live.isEnforced(), Record: live.enforced, Idle: s.idle[root]})
		}
	}
	return left
}
