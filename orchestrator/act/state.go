package act

import (
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// State is where a namespace stands. It follows from the cluster and the permits, never from an earlier State.
type State string

// The states, in the order in which they are looked for.
const (
	// NeedsManualApproval has a member whose Subscription lets OLM approve by itself.
	NeedsManualApproval State = "NeedsManualApproval"
	// ReinstallDue has a member that is to leave its release without an upgrade edge, and nothing speaks against that.
	ReinstallDue State = "ReinstallDue"
	// Reinstalling has an operator that is being handed over to the release that a reinstall has brought.
	Reinstalling State = "Reinstalling"
	// HoldUnneeded has a hold that has served, or that nothing calls for any more.
	HoldUnneeded State = "HoldUnneeded"
	// HoldFailed has a hold that leads to no plan that can be approved.
	HoldFailed State = "HoldFailed"
	// HoldActive has a hold, and plans from before it that keep OLM from planning under it.
	HoldActive State = "HoldActive"
	// ReadingCatalog waits for one of its catalogs.
	ReadingCatalog State = "ReadingCatalog"
	// FollowersBehind has a follower that is not yet on its member's channel.
	FollowersBehind State = "FollowersBehind"
	// ChannelSwitchDue has a member that has finished its channel, and may go on to the next.
	ChannelSwitchDue State = "ChannelSwitchDue"
	// PlanUnsettled has a plan that looks wrong, while OLM may only be in the middle of a step.
	PlanUnsettled State = "PlanUnsettled"
	// PlanOutdated has a plan that can never be approved, and that is in the way.
	PlanOutdated State = "PlanOutdated"
	// PlanImprovable has a valid plan, and OLM would make a better one now.
	PlanImprovable State = "PlanImprovable"
	// WavesConflict has a due hop that needs a later wave's member to move too.
	WavesConflict State = "WavesConflict"
	// AwaitingPlan has a hop that OLM has yet to offer.
	AwaitingPlan State = "AwaitingPlan"
	// PlanNotDue has a plan with no hop that is due.
	PlanNotDue State = "PlanNotDue"
	// Busy has a due plan, and another upgrade under way.
	Busy State = "Busy"
	// PlanNeedsCatalog has a plan that cannot be judged without a catalog that is unreadable.
	PlanNeedsCatalog State = "PlanNeedsCatalog"
	// PlanNeedsHold has a plan with hops that may not be taken, which a hold would leave out.
	PlanNeedsHold State = "PlanNeedsHold"
	// SteeringBlocked is the same, once every such hold has failed or is held by preflight.
	SteeringBlocked State = "SteeringBlocked"
	// PlanRefused has a plan with hops that may not be taken, and no way to leave them out.
	PlanRefused State = "PlanRefused"
	// PlanSuperseded has a plan that OLM's next pass will replace.
	PlanSuperseded State = "PlanSuperseded"
	// PlanInPreflight has a plan whose checks are still reading.
	PlanInPreflight State = "PlanInPreflight"
	// PlanDelayed has a plan that waits for dormancy, or for OLM to see a new Subscription.
	PlanDelayed State = "PlanDelayed"
	// PlanHeld has a plan that preflight objects to.
	PlanHeld State = "PlanHeld"
	// PlanApprovable has a plan that nothing speaks against.
	PlanApprovable State = "PlanApprovable"
	// Idle has nothing to do.
	Idle State = "Idle"
)

// Step is a State with its reasons, and what came of acting on it. Each State uses only the fields that it needs.
type Step struct {
	State State
	// Packages are the operators that the step is for.
	Packages []string
	// Plan is the plan that is out of date.
	Plan *olm.Plan
	// Why is the reason that the step's own action, or the check that delays it, gives.
	Why       string
	Obstacles []assess.Obstacle
	Conflicts []Conflict
	// Hop is the one that OLM is to offer instead of the pending plan's.
	Hop *olm.Release
	// Preflight holds what preflight found. Failures are those of holds.
	Preflight, Failures []status.Finding

	// Intent is the message of the action that was asked for, and GivenUp is set if it is not tried any more.
	Intent  string
	GivenUp bool
	// Faults are the namespace's, as diagnosed.
	Faults []diagnosis.Fault

	hold olm.Hold
	// checked is what preflight read.
	checked olm.Preconditions
}

// checks each recognise some states. The first that does is right.
var checks = []func(*namespace) *Step{
	automaticMember,
	reinstallState,
	holdState,
	catalogPending,
	followersBehind,
	channelSwitchDue,
	outdatedPlan,
	wavesConflict,
	pendingPlanState,
}

func stateOf(n *namespace) Step {
	for _, check := range checks {
		if step := check(n); step != nil {
			return *step
		}
	}
	if expectsPlan(n) {
		return Step{State: AwaitingPlan}
	}
	return Step{State: Idle}
}

func catalogPending(n *namespace) *Step {
	if !n.Reading {
		return nil
	}
	return &Step{State: ReadingCatalog}
}

// actOn asks for the writes that lead out of a step's state.
func actOn(n *namespace, step *Step) {
	// These put a Subscription right in any state, and in Inform mode say that they would.
	setManual(n)
	endSwitches(n)

	switch step.State {
	case ReinstallDue:
		m := n.Member(step.Packages[0])
		n.run.beginReinstall(m, n.run.Reinstall(m), n.Name)
	case Reinstalling:
		handOver(n)
		liftOwnHolds(n, "an operator is being reinstalled")
	case HoldUnneeded:
		liftOwnHolds(n, step.Why)
	case HoldFailed:
		abandonHold(n, step.Failures[0])
	case HoldActive:
		clearOldPlans(n)
	case FollowersBehind:
		moveFollowers(n)
	case ChannelSwitchDue:
		step.Intent = switchChannel(n, n.Member(step.Packages[0]))
	case PlanOutdated:
		step.GivenUp = replacePlan(n, step) == decision.Exhausted
	case PlanImprovable:
		improvePlan(n, step)
	case AwaitingPlan, PlanNotDue, WavesConflict:
		nudgeIfAsleep(n)
		readAhead(n, step.State)
	case PlanUnsettled:
		readAhead(n, step.State)
	case PlanSuperseded:
		nudge(n, true)
	case PlanNeedsHold:
		step.Intent = placeHold(n, step)
	case PlanHeld:
		abandonHold(n, *FirstError(step.Preflight))
	case PlanApprovable:
		approve(n, step)
	case NeedsManualApproval, ReadingCatalog, Busy, PlanNeedsCatalog, SteeringBlocked, PlanRefused, PlanInPreflight, PlanDelayed, Idle:
	}
}
