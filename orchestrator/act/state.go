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
	NeedsManualApproval State = "NeedsManualApproval"
	HoldUnneeded        State = "HoldUnneeded"
	HoldFailed          State = "HoldFailed"
	HoldActive          State = "HoldActive"
	ReadingCatalog      State = "ReadingCatalog"
	FollowersBehind     State = "FollowersBehind"
	ChannelSwitchDue    State = "ChannelSwitchDue"
	PlanUnsettled       State = "PlanUnsettled"
	PlanOutdated        State = "PlanOutdated"
	PlanImprovable      State = "PlanImprovable"
	WavesConflict       State = "WavesConflict"
	AwaitingPlan        State = "AwaitingPlan"
	PlanNotDue          State = "PlanNotDue"
	Busy                State = "Busy"
	PlanNeedsCatalog    State = "PlanNeedsCatalog"
	PlanNeedsHold       State = "PlanNeedsHold"
	SteeringBlocked     State = "SteeringBlocked"
	PlanRefused         State = "PlanRefused"
	PlanSuperseded      State = "PlanSuperseded"
	PlanInPreflight     State = "PlanInPreflight"
	PlanDelayed         State = "PlanDelayed"
	PlanHeld            State = "PlanHeld"
	PlanApprovable      State = "PlanApprovable"
	Idle                State = "Idle"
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
