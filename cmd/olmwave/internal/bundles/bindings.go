package bundles

import (
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/olmwave/olmwave/olm"
)

// binding is a RoleBinding or a ClusterRoleBinding that a bundle ships.
type binding struct {
	clusterWide bool
	// role is the kind and the name.
	role     string
	subjects []rbacv1.Subject
}

const clusterAdmin = "ClusterRole cluster-admin"

// addRBAC takes in an object if it is a role or a binding.
func (c *Contents) addRBAC(kind, name string, data []byte) {
	switch kind {
	case "Role", "ClusterRole":
		var role rbacv1.ClusterRole
		_ = json.Unmarshal(data, &role, olm.AsOLM)
		c.rules[name] = role.Rules
		c.roles = append(c.roles, rightsOf(name, kind == "ClusterRole", role.Rules)...)
		if role.AggregationRule != nil {
			// Kubernetes fills it with the rules of whichever roles it selects.
			c.roles = append(c.roles, Right{Holder: name, ClusterWide: true, Role: "the ClusterRoles that it aggregates", Risk: Escalation})
		}
	case "RoleBinding", "ClusterRoleBinding":
		var in rbacv1.RoleBinding
		_ = json.Unmarshal(data, &in, olm.AsOLM)
		c.bindings = append(c.bindings, binding{kind == "ClusterRoleBinding", in.RoleRef.Kind + " " + in.RoleRef.Name, in.Subjects})
	}
}

// shippedRights returns the rights of the roles beside the CSV, and those that the bindings there give.
func (c *Contents) shippedRights() []Right {
	rights := slices.Clone(c.roles)
	for _, b := range c.bindings {
		for _, subject := range b.subjects {
			holder := holderOf(subject)
			rules, shipped := c.rules[b.role]
			switch {
			case b.role == clusterAdmin:
				rights = append(rights, Right{Holder: holder, ClusterWide: b.clusterWide, Role: b.role, Risk: Wildcard})
			case shipped:
				rights = append(rights, rightsOf(holder, b.clusterWide, rules)...)
			default:
				// The role is the cluster's, and may allow anything.
				rights = append(rights, Right{Holder: holder, ClusterWide: b.clusterWide, Role: b.role, Risk: Escalation})
			}
		}
	}
	return rights
}

// holderOf names a service account as a CSV does, with its namespace if the binding gives one.
func holderOf(subject rbacv1.Subject) string {
	if subject.Kind == rbacv1.ServiceAccountKind {
		return strings.TrimPrefix(subject.Namespace+"/"+subject.Name, "/")
	}
	return subject.Kind + " " + subject.Name
}
