package act

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func (r *run) placed(hold *olm.CSV) bool { return hold.Labels[olm.HoldLabel] == r.Rollout.Name }

// liftStrayHolds lifts the rollout's holds in namespaces where it has no members any more.
func (r *run) liftStrayHolds() {
	for _, hold := range r.Reader.Holds() {
		if r.placed(hold) && r.namespace(hold.Namespace) == nil {
			r.lift(hold, "its rollout no longer has operators there", nil)
		}
	}
}

func liftOwnHolds(n *namespace, why string) {
	for _, hold := range n.Holds {
		if n.run.placed(hold) {
			n.run.lift(hold, why, nil)
		}
	}
}

// abandonHold lifts a namespace's hold, if it has one, and remembers why it failed.
func abandonHold(n *namespace, failure status.Finding) {
	if len(n.Holds) == 0 {
		return
	}
	hold := n.Holds[0].Hold()
	if failure.Package == "" {
		failure.Namespace, failure.Package, failure.Wave = n.Name, hold.Moves, cmp.Or(n.WaveOf(hold.Moves).Number(), n.Members[0].Wave.Number())
	}
	attempt := steeringAttempt(n, hold)
	note, _ := json.Marshal(failure) // it has only plain fields
	attempt.Note = string(note)
	n.run.lift(n.Holds[0], "it failed: "+failure.Chain, &attempt)
}

// lift removes a hold and has OLM resolve without it. While its plan is in progress the hold must stay, or OLM
// would resolve again and leave the new CSV unclaimed.
func (r *run) lift(hold *olm.CSV, why string, failed *decision.Attempt) {
	ns := r.Reader.Namespace(hold.Namespace)
	action := decision.Action{
		Reason: "HoldLifted", Namespace: ns.Name, Package: hold.Hold().Moves, Cleanup: true,
		Message: fmt.Sprintf("delete the hold %s, since %s", hold.Name, why),
		Writes:  append(rescue(ns), hold.Lift()...),
		// Even for a hold that looks unused: the last leader may just have approved its plan.
		Preconditions: r.Reader.Progress(ns),
		// Counted as a nudge in circumstances of its own, so that later nudges start afresh.
		Attempt: decision.Attempt{Key: nudgeKey(ns.Name)},
	}
	if failed != nil {
		action.Attempt = *failed
	}
	if ns.CSVs.Replacing() == nil {
		action.Writes = append(action.Writes, ns.Subscriptions.Nudge(r.Now)...)
	}
	if awaitsClaim(ns) {
		r.keep(ns, hold)
	} else {
		r.Do(action)
	}
}

// keep sees that a hold outlasts its plan, and names no package that was uninstalled.
func (r *run) keep(ns *olm.Namespace, hold *olm.CSV) {
	if ranges := subscribed(ns, hold); len(ranges) < len(hold.Requires) {
		r.Do(decision.Action{
			Reason: "HoldNarrowed", Namespace: ns.Name, Package: hold.Hold().Moves, Cleanup: true,
			Message: "drop an uninstalled package from the hold " + hold.Name, Writes: []olm.Write{hold.Narrow(ranges)},
		})
	}
	// A daemon that was stopped has let go of it.
	if !hold.Anchored() && hold.DeletionTimestamp == nil {
		r.Do(decision.Action{
			Reason: "HoldAnchored", Namespace: ns.Name, Package: hold.Hold().Moves, NoEvent: true,
			Message: "keep the hold " + hold.Name + " until its plan has run", Writes: []olm.Write{hold.Anchor()},
		})
	}
}

// awaitsClaim reports whether a plan is in progress and can still land. One whose CSV was deleted
// before it was claimed never will. The live check tells that from a CSV that the cache lacks.
func awaitsClaim(ns *olm.Namespace) bool {
	return ns.Plans.Running() != nil || slices.ContainsFunc(ns.Subscriptions, func(sub *olm.Subscription) bool { return ns.Moving(sub) && ns.CSV(sub.CurrentCSV) != nil })
}
