package decision

import (
	"slices"
	"time"

	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Receipt returns the receipt for an action, which the action's own patch is to carry as an annotation.
func (p *Pass) Receipt(a *Action, outcome receipts.Outcome) receipts.Receipt {
	return receipts.Receipt{
		At: p.Now.UTC().Truncate(time.Millisecond), Rollout: p.Rollout.Name, Generation: p.Rollout.Generation,
		Action: a.Reason, Namespace: a.Namespace, Message: status.Clip(a.Message), Changes: a.Changes, Outcome: outcome,
	}
}

// writeAhead makes an action record its receipt before it writes anything else. All tries at one attempt share that receipt.
func (p *Pass) writeAhead(a *Action) {
	receipt, last := p.Receipt(a, receipts.Unconfirmed), a.Writes[len(a.Writes)-1]
	receipt.ID = Fingerprint(p.Rollout.UID, a.Key(), last.UID, a.Changes, a.Attempt.Scope, p.Memory.Attempts[a.Attempt.Key].Last.Unix())
	a.ReceiptID, a.Writes = receipt.ID, slices.Insert(slices.Clone(a.Writes), 0, receipts.Intent(receipt, p.DaemonNamespace))
}
