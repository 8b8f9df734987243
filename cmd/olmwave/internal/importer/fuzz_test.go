package importer_test

import (
	"testing"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/importer"
)

// FuzzImport relies on run, which requires that whatever is printed passes lint.
func FuzzImport(f *testing.F) {
	for _, seed := range []string{
		policy("a", "ZTP: 1", `k: '{{ fromSecret "a" "b" "c" }}'`) + "\n---\n" + policy("b", "", "") + "\n---\n" + upgrade("u", "managedPolicies: [a, b]"),
		policyOf("r", "ZTP: 1", "ConfigurationPolicy", `object-templates-raw: "{{ if true }}- `+template("mustnothave", "Secret", "s", "")+`{{ end }}"`),
		policyOf("o", "ZTP: 1", "OperatorPolicy", "complianceType: musthave, upgradeApproval: None, versions: [a.v1.0.0], subscription: {name: a, namespace: a, source: a, sourceNamespace: a}"),
		configMap("a", "ARGO/sync-wave: 1", "k: $a") + "\n---\n" + object("rbac.authorization.k8s.io/v1", "RoleBinding", "b", "", "roleRef: {kind: Role, name: r}"),
		policy("a", "ZTP: 1", "") + "\n---\n" + placed("Placement", "Policy a", ""),
	} {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, labelled bool) {
		var options importer.Options
		if labelled {
			options.ClusterLabels = map[string]string{"a": "b"}
		}
		run(t, stream(text), options)
	})
}
