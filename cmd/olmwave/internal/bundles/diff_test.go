package bundles

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

func diff(before, after *Contents) Diff {
	return Library{{csv: "old"}: before, {csv: "new"}: after}.Diff(&forecast.Hop{Installed: &olm.Release{CSV: "old"}, CSV: "new"})
}

// rule is "SCOPE GROUP RESOURCE VERBS [NAME]".
func rule(text string) []Right {
	words := strings.Split(text, " ")
	return rightsOf("manager", words[0] == "cluster", []rbacv1.PolicyRule{{
		APIGroups: words[1:2], Resources: words[2:3], Verbs: strings.Split(words[3], ","), ResourceNames: words[4:],
	}})
}

func TestOnlyWhatNoRightImpliedIsGained(t *testing.T) {
	for wider, narrower := range map[string]string{
		"cluster apps deployments get": "own apps deployments get",
		"own * deployments get":        "own apps deployments get",
		"own apps * get":               "own apps deployments/scale get",
		"own apps */scale get":         "own apps deployments/scale get",
		"own apps deployments *":       "own apps deployments get,list",
		"own  secrets get":             "own  secrets get one",
	} {
		assert.Empty(t, beyond(rule(narrower), rule(wider)), "%s implies %s", wider, narrower)
		assert.NotEmpty(t, beyond(rule(wider), rule(narrower)), "%s is more than %s", wider, narrower)
	}
}

func TestTheGravestRightsComeFirst(t *testing.T) {
	gained := beyond(slices.Concat(
		rule("cluster apps deployments get,list"), rule("cluster  pods get"), rule("cluster  pods/exec create"), rule("own  secrets get,list"),
		rule("cluster a.io * get"), rule("cluster b.io * get"), rule("cluster rbac.authorization.k8s.io roles get"),
	), nil)
	assert.Equal(t, []string{
		"(wildcard) manager, cluster-wide: get on *.a.io, *.b.io",
		"(Secrets) manager, in the namespaces that it watches: get, list on secrets",
		"(escalation) manager, cluster-wide: create on pods/exec",
		"manager, cluster-wide: 4 more, in apps, rbac.authorization.k8s.io, the core group",
	}, summarise(gained))
}

func TestNothingIsComparedThatOneSideLacks(t *testing.T) {
	whole, csvOnly := newContents(Whole), newContents(CSV)
	whole.roles, whole.rights = rule("cluster  secrets get"), rule("own  pods get")
	whole.deployments.Insert("manager")
	assert.Len(t, diff(newContents(Whole), whole).Gained, 2)
	assert.Len(t, diff(csvOnly, whole).Gained, 2, "a shipped role is not hidden because the old ones are unknown")
	assert.Equal(t, 1, diff(whole, csvOnly).Lost, "nor is one lost because the new ones are")
	assert.Equal(t, []Section{{Title: "Not known: rights, Deployments and webhooks cannot be compared, since new was not pulled"}}, diff(whole, newContents(Summary)).Sections())
}

func TestKubeVirt(t *testing.T) {
	read := func(version string) *Contents {
		paths, _ := filepath.Glob("../../../../../shared/samples/bundles/kubevirt-hyperconverged-" + version + "/manifests/*")
		if len(paths) == 0 {
			t.Skip("needs the sample bundles")
		}
		var published olm.Published
		for _, path := range paths {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			published.Manifests = append(published.Manifests, string(text))
		}
		return fromCatalog(published)
	}
	d := diff(read("1.17.0"), read("1.18.0"))
	assert.Len(t, d.CRDs.Added, 2)
	assert.Len(t, d.Deployments.Added, 2)
	assert.Greater(t, len(d.Gained), 300)
	assert.Empty(t, d.Unknown)
	for _, section := range d.Sections() {
		t.Log(section.Title, "\n ", strings.Join(section.Lines, "\n  "))
		assert.Less(t, len(section.Lines), 40, "a person can read that")
	}
}
