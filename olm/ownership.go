package olm

import (
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	rbacv1 "k8s.io/api/rbac/v1"
)

// Parent returns the package whose Subscription, CSV or Deployment owns a Subscription, or nothing.
func Parent(ns *Namespace, child *Subscription) string {
	for _, owner := range child.OwnerReferences {
		csv := ""
		switch owner.Kind {
		case Subscriptions.Kind:
			if sub := named(ns.Subscriptions, owner.Name); sub != nil && sub != child {
				return sub.Package
			}
		case CSVs.Kind:
			csv = owner.Name
		case Deployments.Kind:
			if d := ns.Deployment(owner.Name); d != nil {
				csv = d.Owner
			}
		}
		if parent := ns.CSV(csv); parent != nil && parent.Package != child.Package {
			return parent.Package
		}
	}
	return ""
}

// AddChildren records that each package depends on those whose Subscriptions it owns.
func (g Graph) AddChildren(ns *Namespace) {
	for _, sub := range ns.Subscriptions {
		if parent := Parent(ns, sub); parent != "" {
			g.Add(parent, sub.Package)
		}
	}
}

// maySubscribe reports whether a CSV's operator is allowed to create Subscriptions.
func maySubscribe(strategy *v1alpha1.StrategyDetailsDeployment) bool {
	covers := func(granted []string, wanted string) bool {
		return slices.Contains(granted, wanted) || slices.Contains(granted, "*")
	}
	return slices.ContainsFunc(slices.Concat(strategy.Permissions, strategy.ClusterPermissions), func(p v1alpha1.StrategyDeploymentPermissions) bool {
		return slices.ContainsFunc(p.Rules, func(r rbacv1.PolicyRule) bool {
			return covers(r.APIGroups, v1alpha1.GroupName) && covers(r.Resources, "subscriptions") && covers(r.Verbs, "create")
		})
	})
}
