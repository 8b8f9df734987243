package receipts

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
)

// maxSeries is how many receipts of one series are kept. A namespace's editors can make the daemon
// repair, switch or approve the same thing without end, which must not push other receipts out.
const maxSeries = 20

// series is the same for all receipts that repeat one another. It leaves out whatever a namespace's editors can vary at will.
func (r Receipt) series() string {
	sum := sha256.New()
	// Writes that may never have been made do not use up the room of those that were.
	fmt.Fprintln(sum, r.Rollout, r.Generation, r.Action, r.Namespace, r.Outcome == Unconfirmed, r.Unverified)
	for _, c := range r.Changes {
		fmt.Fprintln(sum, c.Package, c.Extension, c.CSV)
	}
	if r.Action == ObjectDeleted {
		fmt.Fprintln(sum, r.Message) // it names the object
	}
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}

// tallied replaces the new receipts whose series is full with a tally of them. They are given oldest first.
func (s store) tallied(receipts []Receipt) (kept []Receipt) {
	added, tallies := map[string]int{}, map[string]Receipt{}
	for _, r := range receipts {
		series := r.series()
		id := "repeats-" + series
		var stored Receipt
		if p := s.pageOf(id); p != nil {
			stored = p.receipts[id]
		}
		switch {
		case s.pageOf(r.ID) != nil:
			kept = append(kept, r)
		case stored.Repeats == 0 && s.count(series)+added[series] < maxSeries:
			kept = append(kept, r)
			added[series]++
		case r.At.After(stored.Until): // or else it was counted, and only its intent was left
			tally, begun := tallies[id]
			if !begun {
				tally = stored
			}
			if tally.Repeats == 0 {
				tally = r.asTally(id)
			}
			tally.Repeats, tally.Until = tally.Repeats+1, r.At
			tallies[id] = tally
		}
	}
	return append(kept, slices.SortedFunc(maps.Values(tallies), byTime)...)
}

func (s store) count(series string) (n int) {
	for _, p := range s.pages {
		n += p.series[series]
	}
	return n
}

// asTally returns an empty tally of receipts like this one.
func (r Receipt) asTally(id string) Receipt {
	tally := Receipt{ID: id, At: r.At, Rollout: r.Rollout, Generation: r.Generation, Action: r.Action, Namespace: r.Namespace, Message: r.Message, Outcome: Repeated}
	if r.Outcome == Unconfirmed {
		tally.Outcome = Unconfirmed
	}
	for _, c := range r.Changes {
		c.Outcome, c.FromOutcome = "", ""
		tally.Changes = append(tally.Changes, c)
	}
	return tally
}
