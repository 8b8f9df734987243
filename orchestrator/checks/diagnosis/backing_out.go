package diagnosis

import (
	"slices"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// These are the states that people leave behind when they try to go back by hand.

// abandoned reports whether a CSV, which may be nil, waits for a successor that was deleted.
func (sc scene) abandoned(csv *olm.CSV) bool {
	if csv == nil || csv.DeletionTimestamp != nil || sc.ns.CSVs.Successor(csv) != nil {
		return false
	}
	return csv.Phase == operators.CSVPhaseReplacing || csv.Phase == operators.CSVPhaseDeleting
}

// successorDeleted describes an abandoned CSV. To link its Subscription to it would have OLM install the deleted release again.
func successorDeleted(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	f := &Fault{Definite: true, Down: true, Finding: status.Finding{
		Reason: ReplacementStuck,
		Chain:  status.Chain(csv.String()+" is waiting to be replaced", "its successor is gone, and nothing leads back to Succeeded"),
		Remedy: status.Refer(status.Owner, "reinstall the operator: delete this CSV, which leaves its CRDs and their objects, and subscribe again"),
	}}
	sub := e.ns.Subscription(csv.Package)
	if sub == nil {
		return f
	}
	f.Since = changed(sub)
	f.detour = func() *remedy.Detour {
		way := &remedy.Detour{Subscription: sub, To: &csv.Release, Rollback: true}
		if deleted := e.release(sub, sub.CurrentCSV); deleted != nil && deleted.CSV != csv.Name {
			way.From = deleted
			way.Otherwise = "if " + deleted.String() + " is wanted after all: " + remedy.Reinstall(e.ns.Name, sub.Package, deleted.Version.String())
		}
		return way
	}
	return f
}

// backToStart is for a Subscription that was made anew, with a startingCSV below the CSV that is installed. It returns nil for any other.
func (sc scene) backToStart(sub *olm.Subscription, installed *olm.CSV, link status.Remedy) *remedy.Detour {
	// With Automatic approval, OLM would only come up to the installed release again.
	if !sub.Manual || sub.StartingCSV == "" {
		return nil
	}
	start := sc.release(sub, sub.StartingCSV)
	if start == nil || !olm.Below(start.Version, installed.Version) {
		return nil
	}
	way := sc.detour(sub, &installed.Release, start)
	// A Subscription that is restored from Git or a backup has an old startingCSV too.
	way.Guessed = true
	way.Lead = "its startingCSV is " + sub.StartingCSV + "; if that is meant, have " + installed.Name + " deleted and "
	way.Otherwise = "to keep " + installed.String() + ", link the two: " + link.Commands[0]
	return way
}

// installAgain is for a Subscription whose only CSV was deleted. It returns nil if that one's version is not known.
func (sc scene) installAgain(sub *olm.Subscription) *remedy.Detour {
	deleted := sc.release(sub, sub.CurrentCSV)
	if deleted == nil || copiedFrom(sc, sub.CurrentCSV) != "" {
		return nil
	}
	way := &remedy.Detour{Subscription: sub, From: deleted, To: deleted}
	// With no CSV left, olmwave rollback cannot tell what ran before.
	if earlier := sc.installedBefore(sub, deleted); earlier != nil {
		way.Otherwise = "if it was deleted for being bad, go back: " + remedy.Reinstall(sc.ns.Name, sub.Package, earlier.Version.String())
	}
	return way
}

// installedBefore returns the last release below one that a plan has installed, or nil.
func (sc scene) installedBefore(sub *olm.Subscription, release *olm.Release) *olm.Release {
	o := sc.offer(sub)
	if !o.known() {
		return nil
	}
	for _, plan := range slices.Backward(sc.ns.Plans) {
		for _, e := range o.catalog.Releases(sub.Package, sub.Channel) {
			if plan.Complete() && plan.Lists(e.CSV) && olm.Below(e.Version, release.Version) {
				return &e.Release
			}
		}
	}
	return nil
}
