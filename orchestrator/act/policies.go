package act

import (
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

const (
	// verdictTime is how long ACM's controller gets for a verdict. It leaves five seconds between two on the same policy.
	verdictTime = time.Minute
	// recordTime is how long the record of an enforced policy outlasts its file. A file that is being moved is
	// back long before that, and a policy that is added again for the next upgrade is to run again.
	recordTime = 24 * time.Hour
)

// runPolicy takes a ConfigurationPolicy to its next stage. olmwave decides when, and ACM's controller does the rest.
func (r *configurer) runPolicy(s *manifests.PolicyState) {
	if !s.Writable {
		return
	}
	if s.Stage != manifests.Outdated && !s.Judged && !s.Pending && r.Lasted("verdict/"+s.Generation(), min(verdictTime, r.StallAfter())) {
		silent := s.Verdict
		silent.Definite = true
		r.objections[s] = silent
	}
	// The API server may refuse the new content, and the old must not go on being enforced meanwhile.
	if live := s.OutdatedInEnforce(); live != nil {
		r.Do(stopEnforcing(live, s.Title()+", which has changed"))
		return
	}
	switch next := r.nextStage(s); next {
	case s.Stage:
	case manifests.Enforcing:
		r.enforce(s)
	default:
		r.inform(s, next)
	}
}

// nextStage returns the stage that a policy is to be in.
func (r *configurer) nextStage(s *manifests.PolicyState) manifests.Stage {
	wave := r.schedule.Wave(unit.Wave(s.Wave))
	switch {
	case s.InformOnly && (s.Stage == manifests.Checking || wave.Turn.Granted()):
		return manifests.Checking
	case s.InformOnly:
		return manifests.Waiting
	case s.Done:
		return manifests.Finished
	case s.Stage == manifests.Enforcing:
		return r.afterEnforcing(s)
	case s.Pending || !wave.Turn.Granted():
		return manifests.Waiting
	case s.Stage == manifests.Checking && !s.Judged:
		return manifests.Checking
	case s.NeedsNoEnforcing() && r.Enforcing():
		return afterChecking(s)
	case s.NeedsNoEnforcing(), !wave.Permit.Granted():
		return manifests.Waiting
	case r.DryRun && !s.Judged:
		return manifests.Enforcing // a preview says what the daemon will do once it has the verdict
	case !s.Judged:
		// Only its verdict in inform shows what enforcing it would do.
		return manifests.Waiting
	case r.objects(s):
		return manifests.Waiting
	}
	return manifests.Enforcing
}

// afterChecking finishes a policy that is compliant already, once a verdict from its own turn has confirmed that. It needs no window.
func afterChecking(s *manifests.PolicyState) manifests.Stage {
	if s.Stage == manifests.Checking {
		return manifests.Finished
	}
	return manifests.Checking
}

// afterEnforcing lets a policy go on until it is compliant. Like an upgrade, it does not stop for an earlier wave, which it may well disturb.
func (r *configurer) afterEnforcing(s *manifests.PolicyState) manifests.Stage {
	switch {
	case s.Met:
		return manifests.Finished
	case !r.Enforcing() || !r.schedule.Pause().Granted():
		return manifests.Waiting
	case s.Pending && !s.Reading:
		return manifests.Waiting
	case s.Judged && r.objects(s):
		return manifests.Waiting
	}
	return manifests.Enforcing
}

// objects reports whether anything speaks against enforcing a policy, and keeps that for the report.
func (r *configurer) objects(s *manifests.PolicyState) bool {
	objection, found := s.Objection(r.Owners)
	if found {
		r.objections[s] = objection
	}
	return found
}

// enforce turns a policy to enforce. What that deletes cannot be brought back, so each deletion has a receipt.
func (r *configurer) enforce(s *manifests.PolicyState) {
	// Inform mode records nothing, and neither does a rollout that is only a file.
	if displaced := s.Displaced(); len(displaced) > 0 && r.Enforcing() && r.Rollout.UID != "" {
		r.takeovers = append(r.takeovers, displaced...)
		return
	}
	action := s.Enter(manifests.Enforcing)
	action.Reason, action.Message = decision.PolicyEnforced, "have ACM's controller enforce "+s.Title()
	if lost := s.Lost(); len(lost) > 0 {
		action.Message += ", less what later waves have taken over of " + strings.Join(lost, ", ")
	}
	action.Preconditions, action.Recorded = r.turnPreconditions(unit.Wave(s.Wave)), true
	for _, name := range s.Deletions() {
		action.Consequences = append(action.Consequences, fmt.Sprintf("delete %s, which is a mustnothave of %s", name, s.Root))
	}
	r.Correct(action, status.Error)
}

// inform writes a policy in a stage in which it changes nothing, so that is done in Inform mode too.
func (r *configurer) inform(s *manifests.PolicyState, stage manifests.Stage) {
	action := s.Enter(stage)
	action.Reason, action.Message = "PolicyInformed", "have ACM's controller report on "+s.Title()
	action.Cleanup, action.Bookkeeping, action.NoEvent = true, true, true
	action.Urgent = s.Stage == manifests.Enforcing
	if stage == manifests.Checking {
		// The verdict that follows has to be about what the earlier waves have left.
		action.Preconditions = r.turnPreconditions(unit.Wave(s.Wave))
	}
	r.Correct(action, status.Error)
}

// stopEnforcing changes nothing else of a policy, so that nothing in it can get the write refused.
func stopEnforcing(live metav1.Object, what string) decision.Action {
	return decision.Action{
		Reason: "PolicyInformed", Message: "stop enforcing " + what, Lane: "policy/" + live.GetName(), Component: "policies",
		Writes:  []olm.Write{olm.LoosePatch(manifests.PolicyResource, live, olm.Fields{"spec": olm.Fields{"remediationAction": policy.Inform}})},
		Cleanup: true, Bookkeeping: true, NoEvent: true, Urgent: true,
	}
}

// tidyPolicies stops enforcing the policies that are in no valid file, and removes those that are no longer a record of anything.
func (r *configurer) tidyPolicies() {
	sources := r.assessment.Sources()
	for _, left := range sources.Leftovers() {
		action := decision.Action{Lane: "policy/" + left.GetName(), Component: "policies", Cleanup: true, Bookkeeping: true, NoEvent: true}
		switch {
		case left.Enforced:
			action = stopEnforcing(left, left.Root+", which is in no valid file")
		case sources.Partial():
			continue
		case left.Record && r.Rollout.UID == "":
			// The rollout has been deleted, and needs its records if it is restored.
			continue
		case left.Record && (left.Idle || !r.Lasted("leftover/"+left.GetName(), recordTime)):
			continue
		default:
			action.Reason, action.Message = "PolicyRemoved", "delete the ConfigurationPolicy of "+left.Root+", which is in no file"
			action.Writes = []olm.Write{olm.Remove(manifests.PolicyResource, left)}
		}
		r.Do(action)
	}
}
