package act

import (
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/receipts"
)

// plannedChanges says what the pending plan does to each operator, and under which exceptions.
func plannedChanges(n *namespace) (changes []receipts.Change) {
	for _, b := range n.Pending.Bundles {
		change := receipts.Change{
			Package: b.Package, To: b.Version.String(), CSV: b.CSV, Digest: b.Digest(), Locked: n.Lock(b.Package) != nil, Expedited: expedited(n, n.Owners(b.Package)...),
		}
		if from := n.CSVs.Newest(b.Package); from != nil {
			change.From, change.FromOutcome = from.Version.String(), receipts.OutcomeOf(n.Namespace.Namespace, from)
		}
		change.Waivers = n.run.waivers(n.Name, b.CSV)
		changes = append(changes, change)
	}
	return changes
}

// waivers returns the checks that are passed over for a CSV, each with its reason.
func (r *run) waivers(namespace, csv string) (checks []string) {
	for _, w := range r.Rollout.Spec.Waivers {
		if w.CSV == csv && (w.Namespace == "" || w.Namespace == namespace) {
			checks = append(checks, strings.TrimSuffix(string(w.Check)+": "+w.Reason, ": "))
		}
	}
	return checks
}

// expedited returns the stated reason, if none of some members could move now without its exception.
func expedited(n *namespace, members ...*assess.Member) (reason string) {
	for _, m := range slices.Backward(members) {
		if e := n.permits[m.Package].Expedite; n.due(m) && n.run.schedule.Wave(m.Wave).Permit.Granted() {
			return ""
		} else if e != nil {
			reason = e.Reason
		}
	}
	return reason
}

// switchReceipt returns the receipt for moving a Subscription to another channel, for a member's sake.
func switchReceipt(n *namespace, m *assess.Member, sub *olm.Subscription, channel, message string) receipts.Receipt {
	return receipts.Receipt{Message: message, Changes: []receipts.Change{{Package: sub.Package, From: sub.Channel, To: channel, Expedited: expedited(n, m)}}}
}
