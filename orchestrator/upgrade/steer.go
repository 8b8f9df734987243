package upgrade

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// steerings spaces the tries after a hold that did not lead to an approval.
var steerings = decision.Backoff{Delays: []time.Duration{0, 10 * time.Second, time.Minute, 5 * time.Minute}, Forget: time.Hour}

// steeringState looks for a hold under which OLM's own resolver offers a plan that can be approved.
func steeringState(n *namespace, movers []*assess.Operator) *Step {
	r := n.run
	if len(n.Holds) > 0 {
		return &Step{State: HoldFailed, Failures: []status.Finding{steeringFailure(n, "OLM offered "+n.Pending.Contents()+" in spite of it")}}
	}
	if _, ready := n.Subscriptions.Discard(n.Awaited()...); !ready || r.Enforcing() && !n.Subscriptions.Manual() {
		return &Step{State: PlanUnsettled}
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
		if step.Preflight = append(step.Preflight, findings...); FirstError(findings) == nil {
			return &Step{State: PlanNeedsHold, Hop: mover.Next, Preflight: step.Preflight, hold: hold}
		}
	}
	return step
}

func placeHold(n *namespace, step *Step) (intent string) {
	intent = fmt.Sprintf("steer OLM to %s instead of %s", step.Hop, n.Pending.Contents())
	n.takeSlots()
	n.run.Do(decision.Action{
		Reason: decision.HoldPlaced, Namespace: n.Name, Package: step.hold.Moves, Message: intent + ", by holding " + step.hold.String(),
		Writes: []olm.Write{step.hold.Place(n.Name, decision.Owner(n.run.Rollout))}, Preconditions: n.preconditions(),
	})
	return intent
}

// holdFor returns the hold that makes an operator take its next hop and lets nothing else go too
// far. It does not depend on the pending plan, so it is the same before and after that is discarded.
func holdFor(n *namespace, mover *assess.Operator) olm.Hold {
	hold := olm.Hold{Moves: mover.Package}
	if n.Pending != nil {
		hold.After = n.Pending.Number
	}
	hops := []*olm.Release{mover.Next}
	for _, sub := range n.Subscriptions {
		o, m := assess.Locate(n.Namespace.Namespace, n.run.Reader, sub.Package), n.Member(sub.Package)
		var allowed string
		switch locked := n.Lock(o.Package) != nil && n.Operator(o.Package) != nil; {
		case o.Package == mover.Package && mover.Edgeless() && locked:
			allowed = lockedRange(n, mover, true)
		case o.Package == mover.Package && mover.Edgeless() && o.CSV != nil:
			// Only OLM knows which hops there are, so it may choose.
			if allowed = olm.Beyond(o.CSV.Version); m != nil && !m.Target.Latest() {
				allowed += " " + m.Target.Range()
			}
		case o.Package == mover.Package:
			allowed = olm.Exactly(mover.Next.Version)
		case o.CSV != nil && o.Channel != nil && len(o.Hops()) == 0:
			// It has nowhere to go, and a hold names no more than it must.
		case o.CSV != nil && !mayRunFree(n, o.Package, mover.Package):
			allowed = olm.Exactly(o.CSV.Version)
		case locked:
			other := n.Operator(o.Package)
			if allowed = lockedRange(n, other, false); other.Next != nil {
				hops = append(hops, other.Next)
			}
		case m != nil && !m.Target.Latest():
			allowed = m.Target.Range()
		}
		if allowed != "" {
			hold.Ranges = append(hold.Ranges, olm.Requirement{Package: o.Package, Range: allowed})
		}
	}
	if mover.Lock != nil {
		for _, q := range lockedNewcomers(n, hops, mover.Catalog) {
			hold.Ranges, hold.Installs = append(hold.Ranges, q), append(hold.Installs, q.Package)
		}
	}
	return hold
}

// mayRunFree reports whether any hop that OLM picks for an operator, within its target and its lock, could be approved.
// Under maxConcurrent that is so only for what shares the mover's slot.
func mayRunFree(n *namespace, pkg, mover string) bool {
	o, m := n.Operator(pkg), n.Member(pkg)
	needsNoSlot := func(owner *assess.Member) bool {
		sharesSlot := slices.ContainsFunc(n.Owners(mover), owner.MovesWith) && (m == nil || n.Member(mover) != nil)
		return sharesSlot || n.run.schedule.Wave(owner.Wave).Pace.MaxConcurrent == 0
	}
	if !slices.ContainsFunc(n.Owners(pkg), func(owner *assess.Member) bool { return n.mayMove(owner) && needsNoSlot(owner) }) {
		return false
	}
	return !slices.ContainsFunc(o.Hops(), func(hop *olm.Entry) bool {
		return o.Lock.Lists(&hop.Release) && (o.GoesBack(&hop.Release) || m != nil && m.Target.Allows(hop.Version) && !m.LeadsOn(&hop.Release))
	})
}

// steeringAttempt counts the failures of one hold under one spec and one state of the catalogs.
func steeringAttempt(n *namespace, hold olm.Hold) decision.Attempt {
	return decision.Attempt{Key: "steer/" + n.Name + "/" + hold.Moves, Scope: decision.Fingerprint(n.run.Rollout.Generation, hold, n.circumstances())}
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
