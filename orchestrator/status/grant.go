package status

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// AggregationLabel on a ClusterRole adds its rules to the daemon's.
const AggregationLabel = "olmwave.io/aggregate-to-olmwave"

// ReadVerbs are what the daemon needs to follow a kind.
var ReadVerbs = []string{"list", "watch"}

// Rule writes a rule of a role. names, if any, limit it.
func Rule(resource schema.GroupResource, verbs []string, names ...string) string {
	list := func(items ...string) string { return strings.ReplaceAll(JSON(items), `","`, `", "`) }
	rule := "apiGroups: " + list(resource.Group) + ", resources: " + list(resource.Resource) + ", verbs: " + list(verbs...)
	if len(names) > 0 {
		rule += ", resourceNames: " + list(names...)
	}
	return "{" + rule + "}"
}

// Grant is the remedy for one missing permission.
func Grant(resource schema.GroupResource, verbs []string, names ...string) Remedy {
	return GrantAll(Rule(resource, verbs, names...))
}

// GrantAll is the remedy for missing permissions: a whole ClusterRole. It is named after its rules, so that it replaces no other.
func GrantAll(rules ...string) Remedy {
	rules = slices.Compact(slices.Sorted(slices.Values(rules)))
	lines := []string{
		"apiVersion: rbac.authorization.k8s.io/v1", "kind: ClusterRole",
		fmt.Sprintf(`metadata: {name: olmwave-%.4x, labels: {%s: "true"}}`, sha256.Sum256([]byte(strings.Join(rules, ""))), AggregationLabel), "rules:",
	}
	for _, rule := range rules {
		lines = append(lines, "- "+rule)
	}
	return Fix("give the daemon this ClusterRole", "the daemon gains these rights in every namespace", Create(lines...))
}
