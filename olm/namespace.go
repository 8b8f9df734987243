package olm

import (
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
)

// Namespace is the unit that OLM resolves and plans for. Plans are ordered
// oldest first and everything else by name. Lookups return nil for what is not there.
type Namespace struct {
	Name          string
	Subscriptions []*Subscription
	Plans         []*Plan
	// CSVs holds the operators' own: neither copies nor holds.
	CSVs        []*CSV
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

// CSVsOf returns every CSV of a package. There are two while one replaces the other.
func (ns *Namespace) CSVsOf(pkg string) []*CSV {
	return filter(ns.CSVs, func(c *CSV) bool { return c.Package == pkg })
}

// Newest returns the CSV of a package that no other replaces.
func (ns *Namespace) Newest(pkg string) *CSV {
	csvs := ns.CSVsOf(pkg)
	return find(csvs, func(c *CSV) bool {
		return !slices.ContainsFunc(csvs, func(other *CSV) bool { return other != c && other.Replaces == c.Name })
	})
}

// Successor returns the CSV that is replacing csv.
func (ns *Namespace) Successor(csv *CSV) *CSV {
	return find(ns.CSVs, func(c *CSV) bool { return c.Replaces == csv.Name && c.Name != csv.Name })
}

// Predecessor returns the CSV that csv is still replacing.
func (ns *Namespace) Predecessor(csv *CSV) *CSV {
	if csv.Replaces == csv.Name {
		return nil
	}
	return ns.CSV(csv.Replaces)
}

// Replacing returns a CSV whose predecessor is still there. While there is one, OLM resolves nothing in the namespace.
func (ns *Namespace) Replacing() *CSV {
	return find(ns.CSVs, func(c *CSV) bool { return ns.Predecessor(c) != nil })
}

// Unclaimed returns the newest CSV of a Subscription's package if the Subscription knows nothing of it.
// OLM must then keep that CSV and also serve the Subscription, which cannot both be.
func (ns *Namespace) Unclaimed(sub *Subscription) *CSV {
	csv := ns.Newest(sub.Package)
	if csv == nil || slices.ContainsFunc(ns.Subscriptions, func(s *Subscription) bool { return s.InstalledCSV == csv.Name || s.CurrentCSV == csv.Name }) {
		return nil
	}
	return csv
}

// ApprovedByUs reports whether olmwave approved the namespace's latest approved plan, and that plan installed the CSV.
func (ns *Namespace) ApprovedByUs(csv *CSV) bool {
	for _, p := range slices.Backward(ns.Plans) {
		if p.Approved {
			return p.Ours && slices.Contains(p.csvs, csv.Name)
		}
	}
	return false
}

// DeploymentsOf returns the existing Deployments that a CSV declares or owns.
func (ns *Namespace) DeploymentsOf(csv *CSV) []*Deployment {
	return filter(ns.Deployments, func(d *Deployment) bool {
		return d.Owner == csv.Name || slices.ContainsFunc(csv.Deployments, func(spec DeploymentSpec) bool { return spec.Name == d.Name })
	})
}

// CurrentPlan returns the newest plan that has contents. Nothing in OLM marks the others as superseded.
func (ns *Namespace) CurrentPlan() *Plan {
	for _, p := range slices.Backward(ns.Plans) {
		if p.Phase != v1alpha1.InstallPlanPhaseNone {
			return p
		}
	}
	return nil
}

// PendingPlan returns the current plan if it awaits approval.
func (ns *Namespace) PendingPlan() *Plan {
	if p := ns.CurrentPlan(); p != nil && p.AwaitsApproval() {
		return p
	}
	return nil
}

// RunningPlan returns a plan that is approved and has not ended.
func (ns *Namespace) RunningPlan() *Plan { return find(ns.Plans, (*Plan).Running) }

// Awaiting returns the Subscriptions that wait for a plan.
func (ns *Namespace) Awaiting(p *Plan) []*Subscription {
	return filter(ns.Subscriptions, func(s *Subscription) bool { return s.Awaits(p) })
}

// PlanInProgress reports whether an approved plan has yet to move every installedCSV. If OLM
// comes to another answer in that time, the new CSV is left without a Subscription.
func (ns *Namespace) PlanInProgress() bool {
	return ns.RunningPlan() != nil || slices.ContainsFunc(ns.Subscriptions, ns.Moving)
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
func (ns *Namespace) Upgrading() bool { return ns.PlanInProgress() || ns.Replacing() != nil }

// AllAwaitPlans reports whether every Subscription waits for a plan. OLM then resolves nothing, whatever changes.
func (ns *Namespace) AllAwaitPlans() bool {
	return !slices.ContainsFunc(ns.Subscriptions, func(s *Subscription) bool {
		return s.PlanName == "" || s.State != v1alpha1.SubscriptionStateUpgradePending
	})
}

// Manual reports whether new plans wait for approval. One Manual Subscription decides that for all.
func (ns *Namespace) Manual() bool {
	return slices.ContainsFunc(ns.Subscriptions, func(s *Subscription) bool { return s.Manual })
}

// Condition returns a condition that is true on some Subscription. OLM puts
// the outcome of resolving and unpacking on all of them, whichever is at fault.
func (ns *Namespace) Condition(kind v1alpha1.SubscriptionConditionType) *v1alpha1.SubscriptionCondition {
	for _, s := range ns.Subscriptions {
		if c := s.Condition(kind); c != nil {
			return c
		}
	}
	return nil
}
