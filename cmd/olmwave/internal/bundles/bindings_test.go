package bundles

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/olmwave/olmwave/olm"
)

func TestWhatABundleShipsBesideItsCSVIsShown(t *testing.T) {
	shipping := func(manifests ...string) *Contents {
		const csv = "{kind: ClusterServiceVersion, spec: {install: {spec: {deployments: [{name: manager}]}}}}"
		for i := range manifests {
			manifests[i] = "---\n" + manifests[i]
		}
		return fromCatalog(olm.Published{Manifests: append(manifests, "---\n"+csv)})
	}
	bind := func(kind, name, role, subject string) string {
		return fmt.Sprintf("{kind: %s, metadata: {name: %s}, roleRef: {kind: ClusterRole, name: %s}, subjects: [%s]}", kind, name, role, subject)
	}
	const (
		manager = "{kind: ServiceAccount, name: manager}"
		reader  = "{kind: ClusterRole, metadata: {name: reader}, rules: [{apiGroups: [''], resources: [secrets], verbs: [get]}]}"
	)
	before := shipping(reader, bind("RoleBinding", "same", "view", manager), "{kind: ConfigMap, metadata: {name: c}, data: {a: b}}", "{kind: Service, metadata: {name: s}}")
	after := shipping(reader, bind("RoleBinding", "same", "view", manager), "{kind: ConfigMap, metadata: {name: c}, data: {a: c}}",
		bind("ClusterRoleBinding", "root", "cluster-admin", manager), bind("RoleBinding", "edit", "edit", manager),
		bind("ClusterRoleBinding", "all", "reader", "{kind: Group, name: 'system:authenticated'}"))

	assert.Equal(t, []Section{
		{"Rights: 3 gained, 0 lost", []string{
			"(wildcard) manager, cluster-wide: every right of ClusterRole cluster-admin",
			"(Secrets) Group system:authenticated, cluster-wide: get on secrets",
			"(escalation) manager, in the namespaces that it watches: every right of ClusterRole edit",
		}},
		{"Other objects: 3 added, 1 changed, 1 removed", []string{"+ ClusterRoleBinding all", "+ ClusterRoleBinding root", "+ RoleBinding edit", "~ ConfigMap c", "- Service s"}},
	}, diff(before, after).Sections())

	for _, depth := range []Depth{Nothing, Summary, CSV} {
		d := diff(newContents(depth), after)
		assert.Equal(t, clusterAdmin, d.Gained[0].Role, "however little is known of the old bundle")
		assert.Contains(t, d.Unknown, "is shown as new")
	}
}
