package act

import (
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/receipts"
)

// change describes a hop that is taken for the sake of some members, and the exceptions that it is taken under.
func (r *run) change(o *assess.Operator, to *olm.Release, digest string, members ...*assess.Member) receipts.Change {
	change := receipts.Change{
		Package: o.Package, To: to.Version.String(), CSV: to.CSV, Digest: digest,
		Locked: o.Lock != nil, Expedited: r.expedited(members...), Waivers: r.waivers(o.Namespace, to.CSV),
	}
	if from := o.Installed(); from != nil {
		change.From = from.Version.String()
	}
	return change
}

// plannedChanges says what the pending plan does to each operator.
func plannedChanges(n *namespace) (changes []receipts.Change) {
	for _, b := range n.Pending.Bundles {
		o := n.Operator(b.Package)
		change := n.run.change(o, &b.Release, b.Digest(), n.Owners(b.Package)...)
		if o.CSV != nil {
			change.FromOutcome = receipts.OutcomeOf(n.Namespace.Namespace, o.CSV)
		}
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

// switchReceipt returns the receipt for moving a Subscription to another channel, for a member's sake.
func switchReceipt(n *namespace, m *assess.Member, sub *olm.Subscription, channel, message string) receipts.Receipt {
	return receipts.Receipt{Message: message, Changes: []receipts.Change{{Package: sub.Package, From: sub.Channel, To: channel, Expedited: n.run.expedited(m)}}}
}
