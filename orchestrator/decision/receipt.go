package decision

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/receipts"
)

// record is a receipt, with the indexes of the first and the last write that it is for.
type record struct {
	receipts.Receipt
	first, last int
	// stored is set if an earlier try has left it among the intents.
	stored bool
}

// Record adds a write that has a receipt of its own, and leaves that receipt's ID on its object.
// The receipt needs only its message and what it changes.
func (a *Action) Record(write olm.Write, receipt receipts.Receipt) {
	a.records = append(a.records, record{Receipt: receipt, first: len(a.Writes), last: len(a.Writes)})
	a.Writes = append(a.Writes, write)
}

// RecordAt is Record for a write that the action has already.
func (a *Action) RecordAt(index int, receipt receipts.Receipt) {
	a.records = append(a.records, record{Receipt: receipt, first: index, last: index})
}

// writeAhead completes an action's receipts, and has them stored before it writes anything else.
func (p *Pass) writeAhead(a *Action) {
	a.records, a.Writes = slices.Clone(a.records), slices.Clone(a.Writes)
	if a.Recorded {
		last := len(a.Writes) - 1
		a.records = append(a.records, record{Receipt: receipts.Receipt{Message: a.Message}, last: last})
		for _, message := range a.Consequences {
			a.records = append(a.records, record{Receipt: receipts.Receipt{Action: receipts.ObjectDeleted, Message: message}, last: last})
		}
	}
	var intents []receipts.Receipt
	for i := range a.records {
		r := &a.records[i]
		r.Rollout, r.Generation, r.Action, r.Namespace = p.Rollout.Name, p.Rollout.Generation, cmp.Or(r.Action, a.Reason), a.Namespace
		r.Receipt, r.stored = p.identify(a, r.Receipt)
		if !r.stored {
			intents = append(intents, r.Receipt)
		}
		if !a.Recorded {
			a.Writes[r.last] = a.Writes[r.last].WithReceipt(r.ID)
		}
	}
	if len(intents) > 0 {
		a.Intent = new(receipts.Intent(intents, p.DaemonNamespace))
	}
}

// identify gives a receipt its time and its ID. A try that has just lost a race hands its own on, which saves a write.
func (p *Pass) identify(a *Action, r receipts.Receipt) (_ receipts.Receipt, stored bool) {
	for _, earlier := range p.Memory.Failures[a.Key()].unspent {
		again := r
		again.ID, again.At = earlier.ID, earlier.At
		if earlier.Reusable(p.Now) && again.Text() == earlier.Text() {
			return earlier, true
		}
	}
	// Nobody outside the daemon knows the nanosecond, so nobody can put this ID on an object in its place.
	r.ID = Fingerprint(p.Rollout.UID, p.Now.UnixNano(), a.Key(), r.Text())
	r.At = p.Now.UTC().Truncate(time.Millisecond)
	return r, false
}

// ReceiptIDs names the receipts of some actions.
func ReceiptIDs(actions []Action) (ids []string) {
	for _, a := range actions {
		for _, r := range a.records {
			ids = append(ids, r.ID)
		}
	}
	return ids
}

// Answers says what became of each receipt's writes, by its ID. If the action failed, failed is the write at which it
// stopped. That is none of its Writes if it stopped before the first.
func (a *Action) Answers(failed olm.Write, err error) map[string]receipts.Outcome {
	made, inDoubt := len(a.Writes), false
	if err != nil {
		i := slices.Index(a.Writes, failed)
		made, inDoubt = max(i, 0), i >= 0 && !notMade(err)
	}
	answers := map[string]receipts.Outcome{}
	for _, r := range a.records {
		switch {
		case r.last < made:
			answers[r.ID] = receipts.Succeeded
		case r.first <= made && inDoubt:
			answers[r.ID] = receipts.Unconfirmed
		case r.first < made:
			answers[r.ID] = receipts.Failed
		default:
			answers[r.ID] = receipts.NotMade
		}
	}
	return answers
}

// notMade reports whether a write with this error has certainly changed nothing.
func notMade(err error) bool {
	if _, unchecked := errors.AsType[*olm.CheckError](err); unchecked {
		return true
	}
	var answer apierrors.APIStatus
	if !errors.As(err, &answer) {
		return false
	}
	code := answer.Status().Code
	return code >= http.StatusBadRequest && code < http.StatusInternalServerError && code != http.StatusRequestTimeout
}

// unspent returns the receipts that are stored, and whose writes a failed try did not make.
func (a *Action) unspent(failed olm.Write, err error) (unspent []receipts.Receipt) {
	answers, intentFailed := a.Answers(failed, err), a.Intent != nil && failed == *a.Intent
	for _, r := range a.records {
		if answers[r.ID] == receipts.NotMade && (r.stored || !intentFailed) {
			unspent = append(unspent, r.Receipt)
		}
	}
	return unspent
}
