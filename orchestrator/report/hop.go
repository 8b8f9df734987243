package report

import (
	"fmt"

	"github.com/olmwave/olmwave/orchestrator/remedy"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// refused words what a check has against a hop of the member, or of one of its dependencies. Some checks have more to say than their own words.
func (m *member) refused(o *assess.Operator, refusal *assess.Refusal) status.Finding {
	hop := refusal.Hop
	switch {
	case refusal.Reason == status.Downgrade:
		return m.downgrade(o, hop.Release)
	case refusal.Reason == status.LockedBundleChanged && o.Subscription != nil:
		return changedContent(o.Lock.Bundle(hop.CSV), "catalog "+o.Subscription.Catalog.String(), hop.Content.Digests().Whole)
	case refusal.Reason == status.LockedBundleChanged:
		return changedContent(o.Lock.Bundle(hop.CSV), "a catalog", hop.Content.Digests().Whole)
	}
	return fault(refusal.Reason, status.Refer(status.Owner, refusal.Remedy), m.cannotReach(), "the way there leads through "+hop.CSV, refusal.Why)
}

func (m *member) downgrade(o *assess.Operator, hop *olm.Release) status.Finding {
	f := fault(status.Downgrade, status.Refer(status.Owner, "if going back is meant: "+m.forgetCommand(o)+" --allow-downgrade"),
		hop.String()+" is not approved", fmt.Sprintf("%s was installed before, and an older version can damage what that wrote", o.Highest))
	switch n := m.ns; {
	case o.CSV != nil && olm.Below(hop.Version, o.CSV.Version) && n.Offered(o.Package) != nil:
		// What is installed would be seen again at once, so forgetting it does not help.
		f.Remedy = status.Fix("if going back is meant, approve the plan ("+n.Pending.Contents()+") yourself",
			"it installs "+n.Pending.Contents()+", and cannot be undone", remedy.Approve(n.Name, n.Pending.Name))
	case o.CSV == nil && o.Channel != nil:
		if e := lowestStart(o); e != nil {
			start := status.Kubectl(n.Name).Set(subscriptions, o.Subscription.Name, olm.Fields{"spec": olm.Fields{"startingCSV": e.CSV}})
			f.Remedy = status.Fix("start where it was", e.String()+" is installed", start).Or(f.Text)
		}
	}
	return f
}

// lowestStart returns the lowest release in an operator's channel that may be installed, or nil.
func lowestStart(o *assess.Operator) (lowest *olm.Entry) {
	for _, e := range o.Channel.Entries {
		if !o.Allows(&e.Release) || o.Stops(&e.Release) {
			continue
		}
		if lowest == nil || olm.Below(e.Version, lowest.Version) {
			lowest = e
		}
	}
	return lowest
}
