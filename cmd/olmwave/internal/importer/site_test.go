package importer_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/importer"
	"github.com/olmwave/olmwave/cmd/olmwave/internal/lint"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

const edited = `# Our site.
apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata: {name: site, annotations: {owner: us}}
spec:
  mode: Enforce
  manifests:
  - configMap: ours # by hand
  - configMap: site-manifests
    mayDelete: [Namespace]
    values: {a: 1}
  operators:
  # Not 2.0 yet.
  - {namespace: data, package: db, wave: 1, version: 1.0.0}
  lock:
  - namespace: data
    package: db
    bundles:
    - {csv: db.v1.0.0, version: 1.0.0}
  gates:
  - {wave: 1, apiVersion: v1, kind: Node}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: ours}}
`

func importAgain(t *testing.T, file string, inputs []lint.Input) outcome {
	site, err := importer.ReadSite(lint.Input{Name: "site.yaml", Data: []byte(file)}, "")
	require.NoError(t, err)
	return run(t, inputs, importer.Options{Site: site})
}

func rolloutIn(t *testing.T, file string) (rollout v1alpha1.OperatorRollout) {
	first, _, _ := strings.Cut(file, "\n---\n")
	require.NoError(t, yaml.UnmarshalStrict([]byte(first), &rollout))
	return rollout
}

func TestImportingAgainKeepsWhatTheUserAdded(t *testing.T) {
	removal := stream(having(template("mustnothave", "Namespace", "old", "")))
	small := importAgain(t, edited+"---\n"+configMap("site-manifests", "owner: them", "gone.yaml: a"), removal).output
	assert.True(t, strings.HasPrefix(small, edited+"---\n"), small)
	assert.Contains(t, small, "owner: them")
	assert.NotContains(t, small, "gone.yaml")
	assert.Equal(t, small, importAgain(t, small, removal).output)

	for _, ending := range []string{"\r\n", "\r"} {
		saved := "\uFEFF" + strings.ReplaceAll(small, "\n", ending)
		assert.Equal(t, small, strings.ReplaceAll(importAgain(t, saved, removal).output, "\r", ""))
	}

	large := importAgain(t, small, largePolicy(200)).output
	for _, kept := range []string{"# Our site.", "# by hand", "# Not 2.0 yet.", "kind: ClusterRole"} {
		assert.Contains(t, large, kept)
	}
	sources := rolloutIn(t, large).Spec.Manifests
	require.Greater(t, len(sources), 2)
	for _, source := range sources[1:] {
		assert.Equal(t, []v1alpha1.ProtectedKind{"Namespace"}, source.MayDelete)
		assert.Contains(t, large, "name: "+source.ConfigMap)
	}
	back := importAgain(t, large, removal).output
	assert.Equal(t, rolloutIn(t, edited), rolloutIn(t, back))
	assert.NotContains(t, back, "site-manifests-1")
}

func TestImportingAgainUpdatesAFleetsTemplate(t *testing.T) {
	const fleet = `apiVersion: olmwave.io/v1alpha1
kind: FleetRollout
metadata: {name: site, namespace: olmwave}
spec:
  template:
    spec:
      mode: Enforce
`
	got := importAgain(t, fleet+"  placement: edge\n  stages: [{name: all, clusterSelector: {}}]\n", stream(policy("a", "ZTP: 1", "")))
	assert.Contains(t, got.output, fleet+"      manifests:\n      - configMap: site-manifests\n  placement:")
}

func TestForceIsSetOnlyForTheFirstManifests(t *testing.T) {
	plain := stream(configMap("a", "ZTP: 1", ""))
	first := importAgain(t, run(t, stream(policy("a", "ZTP: 1", "")), importer.Options{}).output, plain).output
	require.Contains(t, first, "    force: true\n")
	assert.NotContains(t, first, "mode:", "an apply would undo a patch")
	assert.NotContains(t, importAgain(t, strings.Replace(first, "    force: true\n", "", 1), plain).output, "force")
}

func TestAFileThatMayHaveLostItsRolloutIsRefused(t *testing.T) {
	for want, file := range map[string]string{
		"site.yaml is empty, as a shell redirect leaves it": "",
		"site.yaml has no rollout":                          configMap("site-manifests", "", ""),
		"pick one with --name":                              edited + "---\n" + strings.Replace(edited, "name: site,", "name: other,", 1),
		"site.yaml:7: spec.mode":                            "---\n" + strings.Replace(edited, "Enforce", "On Tuesdays", 1),
		"site.yaml:26: not valid YAML":                      edited + "---\na: b\nc: d: e\n",
	} {
		_, err := importer.ReadSite(lint.Input{Name: "site.yaml", Data: []byte(file)}, "")
		assert.ErrorContains(t, err, want)
	}
}

// The file is what olmwave import testdata/site.yaml printed at that commit.
func TestAnEarlierReleasesOutputLoadsAndIsUpdated(t *testing.T) {
	old, err := os.ReadFile("testdata/imported-f893537.yaml")
	require.NoError(t, err)
	report, err := lint.Run([]lint.Input{{Name: "old", Data: old}}, nil)
	require.NoError(t, err)
	assert.Empty(t, report.Problems)
	var names []string
	for _, wave := range report.Waves {
		for _, o := range wave.Objects {
			names = append(names, o.Name)
		}
	}
	assert.Equal(t, []string{"db", "scratch", "main", "login"}, names)

	inputs, err := lint.Read([]string{"testdata/site.yaml"}, nil)
	require.NoError(t, err)
	assert.Equal(t, string(old), importAgain(t, string(old), inputs).output, "its ClusterRole stays, since its Database needs it")
}
