package bundles

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/olmwave/olmwave/olm"
)

// readRelease reads a bundle from a fixture, in which each document stands for a file.
func readRelease(t *testing.T, version string) *Contents {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "db-"+version+".yaml"))
	require.NoError(t, err)
	return fromCatalog(olm.Published{Manifests: strings.Split(string(text), "\n---\n")})
}

func TestEachKindOfDifference(t *testing.T) {
	assert.Equal(t, []Section{
		{"Rights: 2 gained, 1 lost", []string{"(Secrets) backup, cluster-wide: get on secrets", "backup, cluster-wide: 1 more, in batch"}},
		{"CRDs: 1 added, 1 removed", []string{"+ backups.example.com", "- dumps.example.com"}},
		{"Versions of CRDs: 1 added, 1 removed", []string{"+ tables.example.com v1", "- tables.example.com v1alpha1"}},
		{"Deployments: 1 added, 1 removed", []string{"+ backup", "- dumper"}},
		{"Webhooks: 2 added, 1 removed", []string{"+ checks.example.com (validating)", "+ manager (conversion)", "- defaults.example.com (mutating)"}},
		{"Other objects: 1 added, 1 changed, 1 removed", []string{"+ PodDisruptionBudget manager", "~ ConfigMap settings", "- ConfigMap schedules"}},
		{"Images: 1 rebuilt, 2 added, 1 removed", []string{"+ registry.example/migrate", "+ registry.example/server", "- registry.example/dumper"}},
	}, diff(readRelease(t, "1.0.0"), readRelease(t, "2.0.0")).Sections())
}

func TestAReleaseDoesNotDifferFromItself(t *testing.T) {
	assert.Equal(t, []Section{{Title: "No change in rights, CRDs, Deployments, webhooks, other objects or images"}},
		diff(readRelease(t, "2.0.0"), readRelease(t, "2.0.0")).Sections())
}

func TestRightsOnNamesPathsAndManyGroups(t *testing.T) {
	gained := rightsOf("manager", true, []rbacv1.PolicyRule{{NonResourceURLs: []string{"/metrics"}, Verbs: []string{"get"}}})
	assert.Equal(t, []Right{{Holder: "manager", ClusterWide: true, Resource: "/metrics", Verb: "get"}}, gained)

	assert.Equal(t, []string{"(Secrets) manager, cluster-wide: get on secrets named one, two"}, summarise(beyond(rule("cluster  secrets get one two"), nil)))

	var many []Right
	for _, group := range "abcdefgh" {
		many = append(many, rule("cluster "+string(group)+" things get")...)
	}
	assert.Equal(t, []string{"manager, cluster-wide: 8 more, in a, b, c, d, e, f and 2 other groups"}, summarise(beyond(many, nil)))
}
