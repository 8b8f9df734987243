package act

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// steerings spaces the tries after a hold that did not lead to an approval.
var steerings = decision.Backoff{Delays: []time.Duration{0, 10 * time.Second, time.Minute, 5 * time.Minute}, Forget: time.Hour}

// steeringState looks for a hold under which OLM's own resolver offers a plan that can be approved.
func steeringState(n *namespace, movers []*assess.Operator) *Step {
	r := n.run
	if len(n.Holds) > 0 {
		return &Step{State: HoldFailed, Failures: []status.Finding{steeringFailure(n, "OLM then offered "+n.Pending.Contents())}}
	}
	if _, ready := n.Subscriptions.Discard(n.Awaited()...); !ready || (r.Enforcing() && !n.Subscriptions.Manual()) {
		return &Step{State: PlanUnsettled}
	}
	if delay := n.run.dormancy.Delays(n.Name, firstInstalls(n)); delay != "" {
		return &Step{State: PlanDelayed, Why: delay}
	}
	step := &Step{State: SteeringBlocked}
	for _, mover := range movers {
		if mover.Next == nil {
			continue
		}
		hold := holdFor(n, mover)
		if failure, failed := lastFailure(n, hold); failed {
			step.Failures = append(step.Failures, failure)
			continue
		}
		findings := n.inWaves(preflight.Predecessor(r.Reader, n.Namespace.Namespace, mover.Next, r.Rollout.Spec.Waivers))
		step.Preflight = append(step.Preflight, findings...)
		if FirstError(findings) == nil {
			return &Step{State: PlanNeedsHold, Hop: mover.Next, Preflight: step.Preflight, hold: hold}
		}
	}
	return step
}

// firstInstalls returns the part of the pending plan that would be in the plan under any hold.
func firstInstalls(n *namespace) *olm.Plan {
	return &olm.Plan{Bundles: slices.DeleteFunc(slices.Clone(n.Pending.Bundles), func(b *olm.Bundle) bool {
		return b.Subscribes || n.CSVs.Newest(b.Package) != nil
	})}
}

func placeHold(n *namespace, step *Step) (intent string) {
	intent = fmt.Sprintf("steer OLM to %s instead of %s", step.Hop, n.Pending.Contents())
	n.run.takeSlots(n.starting()...)
	n.run.Do(decision.Action{
		Reason: decision.HoldPlaced, Namespace: n.Name, Package: step.hold.Moves, Message: intent + ", by holding " + step.hold.String(),
		Writes: []olm.Write{step.hold.Place(n.Name, decision.Owner(n.run.Rollout))}, Preconditions: n.preconditions(),
	})
	return intent
}

// steeringAttempt counts the failures of one hold under one spec and one state of the catalogs.
func steeringAttempt(n *namespace, hold olm.Hold) decision.Attempt {
	// Each hold has its own count, or two that fail in turn would wipe out each other's.
	key := "steer/" + n.Name + "/" + hold.Moves + "/" + decision.Fingerprint(hold)
	return decision.Attempt{Key: key, Scope: decision.Fingerprint(n.run.Rollout.Generation, n.circumstances())}
}

// lastFailure returns why a hold failed before, unless it is time to try it again.
func lastFailure(n *namespace, hold olm.Hold) (failure status.Finding, failed bool) {
	attempt := steeringAttempt(n, hold)
	if json.Unmarshal([]byte(n.run.Tally(&attempt).Note), &failure) != nil {
		return failure, false
	}
	if failure.Reason == diagnosis.NoUpgradePath {
		return failure, true
	}
	verdict := n.run.Try(&attempt, steerings)
	if verdict == decision.Exhausted {
		failure.Severity = status.Error
	}
	failure.Text += "; to try again at once: " + n.run.Edit().Retry().Command
	return failure, verdict != decision.Go
}

func steeringFailure(n *namespace, why string) status.Finding {
	return status.Finding{
		Reason: status.SteeringFailed, Severity: status.Warning,
		Chain:  status.Chain("the hold on "+n.Holds[0].Hold().String()+" led to no plan that can be approved", why),
		Remedy: status.Refer(status.Owner, "see what OLM says: "+status.Kubectl(n.Name).Line("describe", "subscription.operators.coreos.com")),
	}
}
