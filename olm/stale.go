package olm

import (
	"fmt"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
)

// Stale says why a plan that awaits approval no longer describes the namespace, or nothing
// if it does. OLM checks none of this, and would write old CRDs and RBAC over newer ones.
//
// OLM points Subscriptions at a new plan one by one, so a plan is stale for a moment after it is made.
func (ns *Namespace) Stale(p *Plan) string {
	if current := ns.Plans.Current(); current != nil && current != p {
		return "the newer plan " + current.Name + " supersedes it"
	}
	if len(p.Bundles) == 0 {
		return "it is empty"
	}
	if len(ns.Subscriptions.Awaiting(p)) == 0 {
		return "no Subscription waits for it"
	}
	for _, b := range p.Bundles {
		sub := ns.Subscription(b.Package)
		switch {
		case ns.CSV(b.CSV) != nil:
			return b.String() + " is already installed"
		case sub == nil && !b.Subscribes:
			return b.String() + " has no Subscription"
		case sub == nil:
		case sub.CurrentCSV != b.CSV:
			return fmt.Sprintf("the Subscription %s does not ask for %s", sub.Name, b)
		case b.Replaces != ns.installedName(sub) && !ns.firstInstall(sub, b), ns.Unclaimed(sub) != nil:
			return fmt.Sprintf("%s was planned for another version than the installed one", b)
		}
	}
	return ""
}

// firstInstall reports whether a bundle starts a Subscription off. It then keeps the catalog's replaces, which names no CSV here.
// That may be the very CSV that the Subscription still calls installed, if someone has deleted it. OLM makes no other plan then.
func (ns *Namespace) firstInstall(sub *Subscription, b *Bundle) bool {
	return ns.installedName(sub) == "" && ns.CSV(b.Replaces) == nil
}

// installedName is what the resolver takes as installed: a CSV that the Subscription claims and that exists.
func (ns *Namespace) installedName(sub *Subscription) string {
	if ns.CSV(sub.InstalledCSV) == nil {
		return ""
	}
	return sub.InstalledCSV
}

// NotOffered says which hop of a plan is no longer on offer where its Subscription
// now points, or nothing. OLM keeps such a plan. Where a catalog is unknown, it cannot tell.
func (r *Reader) NotOffered(ns *Namespace, p *Plan) string {
	for _, b := range p.Bundles {
		sub := ns.Subscription(b.Package)
		if sub == nil {
			continue
		}
		if b.Catalog.Name != "" && b.Catalog != sub.Catalog {
			return fmt.Sprintf("%s is from catalog %s, but its Subscription now names %s", b, b.Catalog, sub.Catalog)
		}
		if catalog := r.CatalogOf(sub).Catalog; catalog != nil && ns.CSVs.Newest(b.Package) == nil {
			if start := catalog.Entry(b.Package, sub.StartingCSV); start != nil && Below(b.Version, start.Version) {
				return fmt.Sprintf("%s is below %s, where its Subscription now starts", b, start.CSV)
			}
		}
		if r.CatalogOf(sub).lacks(sub, b) {
			return fmt.Sprintf("%s is not offered in %s", b, ChannelWords(sub.Channel))
		}
	}
	return ""
}

func (a CatalogAnswer) lacks(sub *Subscription, b *Bundle) bool {
	if a.State != Known {
		return false
	}
	channel := a.Catalog.Channel(sub.Package, sub.Channel)
	return channel == nil || channel.Lacks(sub, b.CSV)
}

// Stranded returns the Subscriptions that wait for a plan that is gone, and that OLM will not reset.
func (ns *Namespace) Stranded() []*Subscription {
	return filter(ns.Subscriptions, func(s *Subscription) bool {
		return s.State == v1alpha1.SubscriptionStateUpgradePending && s.PlanName != "" && ns.Plan(s.PlanName) == nil && ns.CSV(s.CurrentCSV) == nil && !s.Resettable()
	})
}

// Awaited returns the unapproved plans that some Subscription waits for. OLM plans
// that Subscription's hop again only once they are gone, however many newer plans it makes.
func (ns *Namespace) Awaited() []*Plan {
	return filter(ns.Plans, func(p *Plan) bool { return p.AwaitsApproval() && len(ns.Subscriptions.Awaiting(p)) > 0 })
}
