package orchestrator

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	// holdTimeout is how long a hold may go without an approval.
	holdTimeout = 2 * time.Minute
	// unpackTimeout is added while bundles are being unpacked. It is OLM's own limit for that.
	unpackTimeout = 10 * time.Minute
)

func (r *rollout) placed(hold *olm.CSV) bool { return hold.Labels[olm.HoldLabel] == r.Rollout.Name }

// liftStrayHolds lifts the rollout's holds in namespaces where it has no members any more.
func (r *rollout) liftStrayHolds() {
	for _, hold := range r.Reader.Holds() {
		if r.placed(hold) && r.site(hold.Namespace) == nil {
			r.lift(r.Reader.Namespace(hold.Namespace), hold, "its rollout no longer has members there", nil)
		}
	}
}

// tendHold sees a site's hold through: old plans go, OLM plans under it, and it is lifted as soon as it
// has served or failed. It returns false when the next step is to answer or to wait for that plan.
func (r *rollout) tendHold(s *site) bool {
	if len(s.Holds) == 0 {
		return false
	}
	if why := r.holdUnneeded(s); why != "" {
		for _, hold := range s.Holds {
			if r.placed(hold) {
				r.lift(s.Namespace, hold, why, nil)
			}
		}
		return true
	}
	csv := s.Holds[0]
	hold := csv.Hold()
	for _, m := range s.owners(hold.Moves) {
		if m.signal == wanted {
			m.message = "steering OLM with a hold on " + hold.String()
		}
	}
	if failure := r.holdFailure(s, csv); failure != nil {
		r.abandonHold(s, failure)
		return true
	}
	if writes := rescue(s.Namespace); len(writes) > 0 {
		r.Do(decision.Action{
			Reason: "PlanForgotten", Namespace: s.Name, Package: hold.Moves, Writes: writes, Preconditions: r.Reader.Progress(s.Namespace),
			Message: "reset the Subscriptions that still wait for the discarded plan", NoEvent: true,
		})
		return true
	}
	old := slices.DeleteFunc(s.Awaited(), func(p *olm.Plan) bool { return p.Number > hold.After })
	if len(old) == 0 {
		return false
	}
	if writes, ready := s.Discard(old...); ready {
		r.Do(decision.Action{
			Reason: "PlanDiscarded", Namespace: s.Name, Package: hold.Moves, Writes: writes, Preconditions: r.Reader.Progress(s.Namespace),
			Message: fmt.Sprintf("discard plan %s, so that OLM plans under the hold", old[len(old)-1].Name), NoEvent: true,
		})
	}
	return true
}

// rescue resets the Subscriptions that discarding a plan has stranded.
func rescue(ns *olm.Namespace) (writes []olm.Write) {
	for _, sub := range ns.Stranded() {
		writes = append(writes, sub.ForgetPlan()...)
	}
	return writes
}

// holdUnneeded says why a site's hold is not the one that would be placed now, or nothing.
func (r *rollout) holdUnneeded(s *site) string {
	csv := s.Holds[0]
	due := s.dueOperators()
	mover := slices.IndexFunc(due, func(o *operator) bool { return o.pkg == csv.Hold().Moves && o.next != nil })
	reader := r.Reader.Fork()
	switch {
	case !r.Enforcing() || r.Rollout.Spec.Steering != v1alpha1.WhenNeeded || r.Rollout.Spec.Paused:
		return "steering has stopped"
	case len(s.Holds) > 1 || csv.DeletionTimestamp != nil || !r.placed(csv):
		return "it is left over"
	case s.Upgrading():
		return "its plan has run"
	case !s.Manual() || len(subscribed(s.Namespace, csv)) < len(csv.Requires):
		return "a Subscription has changed"
	case mover >= 0 && s.holdFor(due[mover], reader).Name() == csv.Name, r.Reader.Pending():
		return ""
	}
	return "it is no longer needed"
}

// subscribed returns the hold's ranges for packages that still have a Subscription. Any other would make OLM install one.
func subscribed(ns *olm.Namespace, hold *olm.CSV) []olm.Requirement {
	return slices.DeleteFunc(slices.Clone(hold.Requires), func(q olm.Requirement) bool { return ns.Subscription(q.Package) == nil })
}

// holdFailure says why a hold will not lead to a plan, if it will not.
func (r *rollout) holdFailure(s *site, csv *olm.CSV) *status.Finding {
	hold := csv.Hold()
	if failed := s.Condition(operators.SubscriptionResolutionFailed); failed != nil && strings.Contains(failed.Message, csv.Name) && failed.Reason == "ConstraintsNotSatisfiable" {
		return &status.Finding{
			Reason: diagnosis.NoUpgradePath, Severity: status.Error,
			Chain:  status.Chain(hold.Moves+" cannot take its next hop", "OLM finds no plan that keeps to "+hold.String(), failed.Message),
			Remedy: r.edit("allow the versions that it needs, in its wave; olmwave tries again when the spec or the catalog changes"),
		}
	}
	timeout := holdTimeout
	if s.Condition(operators.SubscriptionBundleUnpacking) != nil {
		timeout += unpackTimeout
	}
	if !r.Lasted("hold/"+string(csv.UID), timeout) {
		return nil
	}
	if failed := s.Condition(operators.SubscriptionBundleUnpackFailed); failed != nil {
		return r.steeringFailure(s, failed.Message)
	}
	return r.steeringFailure(s, "none came in "+timeout.String())
}

// abandonHold lifts a site's hold, if it has one, and remembers why it failed.
func (r *rollout) abandonHold(s *site, failure *status.Finding) {
	if len(s.Holds) == 0 {
		return
	}
	hold := s.Holds[0].Hold()
	if failure.Package == "" {
		failure.Namespace, failure.Package, failure.Wave = s.Name, hold.Moves, s.members[0].wave.number
		if owners := s.owners(hold.Moves); len(owners) > 0 {
			failure.Wave = owners[0].wave.number
		}
	}
	attempt := r.steeringAttempt(s, hold)
	note, _ := json.Marshal(failure) // it has only plain fields
	attempt.Note = string(note)
	r.lift(s.Namespace, s.Holds[0], "it failed: "+failure.Chain, &attempt)
}

// lift removes a hold and has OLM resolve without it. While its plan lands the hold must stay, or OLM
// would resolve again and leave the new CSV unclaimed. Then it only loses packages that were uninstalled.
func (r *rollout) lift(ns *olm.Namespace, hold *olm.CSV, why string, failed *decision.Attempt) {
	action := decision.Action{
		Reason: "HoldLifted", Namespace: ns.Name, Package: hold.Hold().Moves, Cleanup: true,
		Message: fmt.Sprintf("lift the hold %s, since %s", hold.Name, why),
		Writes:  append(rescue(ns), hold.Lift()...),
		// Even for a hold that looks unused: the last leader may just have approved its plan.
		Preconditions: r.Reader.Progress(ns),
		// Counted as a nudge in circumstances of its own, so that later nudges start afresh.
		Attempt: decision.Attempt{Key: nudgeKey(ns.Name)},
	}
	if failed != nil {
		action.Attempt = *failed
	}
	if ns.Replacing() == nil {
		action.Writes = append(action.Writes, ns.Nudge(r.Now)...)
	}
	if ns.PlanInProgress() {
		ranges := subscribed(ns, hold)
		if len(ranges) == len(hold.Requires) {
			return
		}
		action.Reason, action.Message = "HoldNarrowed", "drop an uninstalled package from the hold "+hold.Name
		action.Writes, action.Preconditions = []olm.Write{hold.Narrow(ranges)}, nil
	}
	r.Do(action)
}
