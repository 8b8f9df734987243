package act

import (
	"fmt"
	"slices"
	"strings"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	// holdTimeout is how long a hold may go without an approval.
	holdTimeout = 2 * time.Minute
	// unpackTimeout is added while bundles are being unpacked. It is OLM's own limit for that.
	unpackTimeout = 10 * time.Minute
)

// holdState sees a hold through: old plans go, OLM plans under it, and it is lifted as soon
// as it has served or failed. It recognises nothing while the next step is about that plan.
func holdState(n *namespace) *Step {
	if len(n.Holds) == 0 {
		return nil
	}
	if why := unneeded(n); why != "" {
		return &Step{State: HoldUnneeded, Why: why}
	}
	// This counts as a failure, or a hold that is wanted only while the old plan exists would come and go without end.
	if !stillWanted(n) {
		return &Step{State: HoldFailed, Failures: []status.Finding{steeringFailure(n, "it is no longer the one that is needed")}}
	}
	if failure, failed := holdFailure(n); failed {
		return &Step{State: HoldFailed, Failures: []status.Finding{failure}}
	}
	if len(n.Stranded()) > 0 || len(plansBeforeHold(n)) > 0 {
		return &Step{State: HoldActive}
	}
	return nil
}

// unneeded says why a namespace is not to be steered now, or nothing.
func unneeded(n *namespace) string {
	r, csv := n.run, n.Holds[0]
	switch {
	case !r.Enforcing() || r.Rollout.Spec.Steering != v1alpha1.WhenNeeded || r.Rollout.Spec.Paused:
		return "steering has stopped"
	case len(n.Holds) > 1 || csv.DeletionTimestamp != nil || !r.placed(csv):
		return "it is left over"
	case n.Upgrading() || slices.ContainsFunc(n.Plans, func(p *olm.Plan) bool { return p.Approved && p.Number > csv.Hold().After }):
		return "its plan has run"
	case !n.Subscriptions.Manual() || len(subscribed(n.Namespace.Namespace, csv)) < len(csv.Requires):
		return "a Subscription has changed"
	case (!r.schedule.Pause().Granted() || n.Owner != "") && !slices.ContainsFunc(n.Owners(csv.Hold().Moves), n.due):
		return "it is no longer needed"
	}
	return ""
}

// stillWanted reports whether a namespace's hold steers an operator to the hop that it is to take now. What the hold says of the others may
// rest on the plan that it had discarded, and the plan that comes under it is judged like any other.
func stillWanted(n *namespace) bool {
	hold := n.Holds[0].Hold()
	return n.run.Reader.Pending() || slices.ContainsFunc(n.inNeedOfAPlan(), func(o *assess.Operator) bool {
		if o.Package != hold.Moves || o.Next == nil {
			return false
		}
		return slices.Contains(hold.Ranges, olm.Requirement{Package: o.Package, Range: moverRange(n, o)})
	})
}

// holdFailure says why a hold will not lead to a plan, if it will not.
func holdFailure(n *namespace) (_ status.Finding, failed bool) {
	csv := n.Holds[0]
	if c := n.Subscriptions.Condition(operators.SubscriptionResolutionFailed); c != nil && strings.Contains(c.Message, csv.Name) && c.Reason == "ConstraintsNotSatisfiable" {
		if slices.ContainsFunc(n.Subscriptions, func(s *olm.Subscription) bool { return !s.CreationTimestamp.Before(&csv.CreationTimestamp) }) {
			return steeringFailure(n, "a Subscription was created while OLM resolved"), true // which may be all that it objects to
		}
		return status.Finding{
			Reason: diagnosis.NoUpgradePath, Severity: status.Error,
			Chain:  status.Chain(csv.Hold().Moves+" cannot make its next upgrade", "OLM finds no plan that keeps to "+csv.Hold().String(), c.Message),
			Remedy: status.Refer(status.Owner, "allow the versions that it needs, in its wave; olmwave tries again when the spec or the catalog changes"),
		}, true
	}
	timeout := holdTimeout
	if n.Subscriptions.Condition(operators.SubscriptionBundleUnpacking) != nil {
		timeout += unpackTimeout
	}
	why := "none came in " + timeout.String()
	if c := n.Subscriptions.Condition(operators.SubscriptionBundleUnpackFailed); c != nil {
		why = c.Message
	}
	return steeringFailure(n, why), n.run.Lasted("hold/"+string(csv.UID), timeout)
}

func plansBeforeHold(n *namespace) []*olm.Plan {
	return slices.DeleteFunc(n.Awaited(), func(p *olm.Plan) bool { return p.Number > n.Holds[0].Hold().After })
}

// clearOldPlans makes OLM plan under the hold.
func clearOldPlans(n *namespace) {
	action := decision.Action{Namespace: n.Name, Package: n.Holds[0].Hold().Moves, Preconditions: n.progress(), NoEvent: true}
	old, ready := plansBeforeHold(n), true
	action.Writes = rescue(n.Namespace.Namespace)
	if len(action.Writes) > 0 {
		action.Reason, action.Message = "PlanForgotten", "reset the Subscriptions that still wait for the discarded plan"
	} else {
		action.Reason, action.Message = "PlanDiscarded", fmt.Sprintf("discard plan %s, so that OLM plans under the hold", old[len(old)-1].Name)
		action.Writes, ready = n.Subscriptions.Discard(old...)
	}
	if ready {
		n.run.Do(action)
	}
}

// rescue resets the Subscriptions that discarding a plan has stranded.
func rescue(ns *olm.Namespace) (writes []olm.Write) {
	for _, sub := range ns.Stranded() {
		writes = append(writes, sub.ForgetPlan()...)
	}
	return writes
}

// subscribed returns the hold's ranges for packages that still have a Subscription, or are to get one. Any other would make OLM install one.
func subscribed(ns *olm.Namespace, hold *olm.CSV) []olm.Requirement {
	return slices.DeleteFunc(slices.Clone(hold.Requires), func(q olm.Requirement) bool {
		return ns.Subscription(q.Package) == nil && !slices.Contains(hold.Hold().Installs, q.Package)
	})
}
