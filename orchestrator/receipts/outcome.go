package receipts

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
)

// installs reports whether the receipt is for an approval or a hop.
func (r Receipt) installs() bool { return len(r.Changes) > 0 && r.Changes[0].CSV != "" }

// open reports whether the outcome may still change.
func (r Receipt) open() bool {
	if r.Repeats > 0 || len(r.Changes) == 0 {
		return false
	}
	return r.Outcome == Unconfirmed || (r.installs() && r.Outcome.open())
}

// open reports whether a release's outcome may still change. One that seems to have gone may only be missing from a cache.
func (o Outcome) open() bool { return o == Installing || o == Failed || o == Removed }

// answered takes in what the API server said to the receipt's writes.
func (r Receipt) answered(answer Outcome) Receipt {
	switch {
	case r.Outcome != Unconfirmed:
	case answer == Succeeded && r.installs():
		r.Outcome = Installing
	default:
		r.Outcome = answer
	}
	return r
}

// release is one version of an operator.
type release struct{ namespace, pkg, version string }

// follow brings the outcomes up to date. The receipts are oldest first.
func (h History) follow(reader *olm.Reader) {
	// A release may have come and gone since its outcome was stored. The next approval says how it stood.
	left := map[release]Outcome{}
	for i, r := range slices.Backward(h) {
		switch {
		case !r.open():
		case r.isHop():
			h[i] = r.followHop(reader)
		case r.installs():
			h[i] = r.followPlan(reader.Namespace(r.Namespace), left)
		default:
			h[i] = r.followSwitch(reader.Namespace(r.Namespace))
		}
		for _, c := range r.Changes {
			if c.FromOutcome != "" && !r.Unverified {
				left[release{r.Namespace, c.Package, c.From}] = c.FromOutcome
			}
			// What is known of this installation of a release says nothing of an earlier one.
			if h[i].Outcome != Unconfirmed {
				delete(left, release{r.Namespace, c.Package, c.To})
			}
		}
	}
}

func (r Receipt) followSwitch(ns *olm.Namespace) Receipt {
	if slices.ContainsFunc(ns.Subscriptions, func(s *olm.Subscription) bool { return s.Annotations[olm.ReceiptAnnotation] == r.ID }) {
		return r.answered(Succeeded)
	}
	return r
}

// followPlan brings an approval's outcome up to date. That is the worst of its releases' outcomes.
func (r Receipt) followPlan(ns *olm.Namespace, left map[release]Outcome) Receipt {
	var plan *olm.Plan
	for _, p := range ns.Plans {
		// An earlier release made the plan's UID the receipt's ID.
		if p.UID == cmp.Or(r.Plan, types.UID(r.ID)) {
			plan = p
		}
		// The plan of a reinstall has no UID yet when its receipt is stored.
		if p.Reinstall != nil && p.Receipt == r.ID {
			plan = p
		}
	}
	if plan != nil && plan.Receipt == r.ID {
		r = r.answered(Succeeded)
	}
	if r.Outcome == Unconfirmed || (r.Outcome != Installing && plan == nil) {
		return r
	}
	r.Changes = slices.Clone(r.Changes)
	outcomes := map[Outcome]bool{}
	for i := range r.Changes {
		c := &r.Changes[i]
		if c.Outcome == "" || c.Outcome.open() {
			c.Outcome = c.follow(ns, plan, left[release{r.Namespace, c.Package, c.To}])
		}
		outcomes[c.Outcome] = true
	}
	for _, outcome := range []Outcome{Failed, Installing, Removed, Replaced, AtZero, Succeeded} {
		if outcomes[outcome] {
			r.Outcome = outcome
			break
		}
	}
	if r.Outcome == Succeeded {
		r.Finished = r.lastSuccess(ns)
	}
	return r
}

// follow returns the outcome of one release of a plan, which is nil if it has gone. whenLeft is how the release stood at the next approval, if there was one.
func (c Change) follow(ns *olm.Namespace, plan *olm.Plan, whenLeft Outcome) Outcome {
	csv := ns.CSV(c.CSV)
	switch {
	case plan != nil && plan.Failed():
		return Failed
	case c.reinstalling(ns, plan):
		return Installing
	case whenLeft == Succeeded, whenLeft == AtZero:
		return whenLeft
	case installedAgain(ns, plan, c.CSV):
		return Removed
	case c.replaced(ns):
		if csv != nil && atZero(ns, csv) {
			return AtZero
		}
		return Replaced
	case csv != nil:
		return OutcomeOf(ns, csv)
	case plan != nil && (plan.Running() || plan.AwaitsApproval()):
		return Installing
	}
	return Removed
}

// reinstalling reports whether a plan is that of a reinstall which has yet to finish. The later release that it leaves has not replaced it.
func (c Change) reinstalling(ns *olm.Namespace, plan *olm.Plan) bool {
	last := ns.Reinstallation(c.Package)
	return last != nil && last.Plan == plan && !last.Finished()
}

// OutcomeOf says how far a CSV has come. To OLM one without replicas has succeeded, though it may never have had a pod.
func OutcomeOf(ns *olm.Namespace, csv *olm.CSV) Outcome {
	switch {
	case !csv.Succeeded():
		return Installing
	case atZero(ns, csv):
		return AtZero
	case olm.Unready(ns.DeploymentsOf(csv)) != nil:
		return Installing
	}
	return Succeeded
}

// atZero asks both the CSV and its Deployments, since either may be ahead in the caches.
func atZero(ns *olm.Namespace, csv *olm.CSV) bool { return csv.ZeroedBy() != "" || ns.AtZero(csv) }

// installedAgain reports whether a CSV of that name is now a later plan's doing.
func installedAgain(ns *olm.Namespace, plan *olm.Plan, csv string) bool {
	return plan != nil && slices.ContainsFunc(ns.Plans, func(p *olm.Plan) bool { return p.Number > plan.Number && p.Approved && p.Lists(csv) })
}

// replaced reports whether a later release has taken over, or is doing so.
func (c Change) replaced(ns *olm.Namespace) bool {
	if csv := ns.CSV(c.CSV); csv != nil {
		// OLM leaves it running until it has seen its successor.
		return ns.CSVs.Successor(csv) != nil && !csv.Succeeded()
	}
	newest := ns.CSVs.Newest(c.Package)
	target, err := olm.ParseTarget(c.To)
	return newest != nil && err == nil && !target.Allows(newest.Version)
}

// lastSuccess returns when the last of a plan's CSVs succeeded, or zero if none shows that any more.
func (r Receipt) lastSuccess(ns *olm.Namespace) (last time.Time) {
	for _, c := range r.Changes {
		if csv := ns.CSV(c.CSV); csv != nil && csv.Succeeded() {
			last = slices.MaxFunc([]time.Time{last, csv.PhaseSince.UTC(), r.At}, time.Time.Compare)
		}
	}
	return last
}
