package olm

import (
	"slices"
)

// Namespace is the unit that OLM resolves and plans for. Lists are ordered by name, except for Plans.
// Lookups return nil for what is not there.
type Namespace struct {
	Name          string
	Subscriptions SubscriptionList
	Plans         PlanList
	// CSVs holds the operators' own: neither copies nor holds.
	CSVs        CSVList
	Holds       []*CSV
	Groups      []*OperatorGroup
	Conditions  []*OperatorCondition
	Catalogs    []*CatalogSource
	Deployments []*Deployment
}

// Subscription returns the Subscription to a package.
func (ns *Namespace) Subscription(pkg string) *Subscription {
	return find(ns.Subscriptions, func(s *Subscription) bool { return s.Package == pkg })
}

// CSV returns the CSV of that name.
func (ns *Namespace) CSV(name string) *CSV { return named(ns.CSVs, name) }

// Deployment returns the Deployment of that name.
func (ns *Namespace) Deployment(name string) *Deployment { return named(ns.Deployments, name) }

// OperatorCondition returns the OperatorCondition of the CSV of that name.
func (ns *Namespace) OperatorCondition(csv string) *OperatorCondition {
	return named(ns.Conditions, csv)
}

// Plan returns the plan of that name.
func (ns *Namespace) Plan(name string) *Plan {
	return find(ns.Plans, func(p *Plan) bool { return p.Name == name })
}

// Unclaimed returns the newest CSV of a Subscription's package if the Subscription knows nothing of it.
// OLM must then keep that CSV and also serve the Subscription, which cannot both be.
func (ns *Namespace) Unclaimed(sub *Subscription) *CSV {
	csv := ns.CSVs.Newest(sub.Package)
	if csv == nil || slices.ContainsFunc(ns.Subscriptions, func(s *Subscription) bool { return s.InstalledCSV == csv.Name || s.CurrentCSV == csv.Name }) {
		return nil
	}
	return csv
}

// DeploymentsOf returns the existing Deployments that a CSV declares or owns.
func (ns *Namespace) DeploymentsOf(csv *CSV) []*Deployment {
	return filter(ns.Deployments, func(d *Deployment) bool {
		return d.Owner == csv.Name || slices.ContainsFunc(csv.Deployments, func(spec DeploymentSpec) bool { return spec.Name == d.Name })
	})
}

// PlanInProgress reports whether an approved plan has yet to move every installedCSV. If OLM
// comes to another answer in that time, the new CSV is left without a Subscription.
func (ns *Namespace) PlanInProgress() bool {
	return ns.Plans.Running() != nil || slices.ContainsFunc(ns.Subscriptions, ns.Moving)
}

// Moving reports whether a Subscription's next hop was approved and its installedCSV has yet to follow.
func (ns *Namespace) Moving(s *Subscription) bool {
	if s.CurrentCSV == "" || s.CurrentCSV == s.InstalledCSV {
		return false
	}
	// OLM matches plans by their number alone, so two passes at once can point a Subscription at a plan without its hop.
	if plan := ns.Plan(s.PlanName); plan != nil && plan.Approved && slices.Contains(plan.csvs, s.CurrentCSV) {
		return !plan.Failed()
	}
	return ns.CSV(s.CurrentCSV) != nil
}

// Upgrading reports whether OLM has an installation or a replacement under way.
func (ns *Namespace) Upgrading() bool { return ns.PlanInProgress() || ns.CSVs.Replacing() != nil }
