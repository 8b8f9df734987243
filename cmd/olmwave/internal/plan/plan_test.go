package plan_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/plan"
	"github.com/olmwave/olmwave/olm"
)

const (
	rollout = `apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata: {name: r}
spec:
  operators:
  - {namespace: apps, package: db, wave: 1, version: 1.0.0}
`
	cluster = `apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {namespace: apps, name: db}
spec: {name: db, installPlanApproval: Automatic}
status: {installedCSV: db.v1.0.0, currentCSV: db.v1.0.0, state: AtLatestKnown}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {namespace: apps, name: db.v1.0.0}
spec: {version: 1.0.0}
status: {phase: Succeeded}
`
)

// preview previews files, which a name ending in a slash puts in a folder. The name - is standard input.
func preview(t *testing.T, namesAndTexts ...string) ([]*plan.Preview, error) {
	t.Chdir(t.TempDir())
	var paths []string
	var stdin string
	for i := 0; i < len(namesAndTexts); i += 2 {
		name, text := namesAndTexts[i], namesAndTexts[i+1]
		paths = append(paths, name)
		if name == "-" {
			stdin = text
			continue
		}
		if strings.HasSuffix(name, "/") {
			require.NoError(t, os.Mkdir(name, 0o700))
			name = filepath.Join(name, "all.yaml")
		}
		require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	}
	input, err := plan.Load(paths, nil, strings.NewReader(stdin), plan.Options{DaemonNamespace: "olmwave"})
	if err != nil {
		return nil, err
	}
	require.NotNil(t, input.Snapshot)
	return input.Decide(olm.NewReader(input.Snapshot, input.Source), time.Unix(1e9, 0))
}

func TestRolloutAndDumpAreToldApart(t *testing.T) {
	large := cluster + strings.Repeat("# padding\n", 200_000)
	for name, files := range map[string][]string{
		"two files":           {"dump.yaml", cluster, "r.yaml", rollout},
		"a folder":            {"r.yaml", rollout, "dump/", cluster},
		"rollout on stdin":    {"-", rollout, "dump.yaml", cluster},
		"large dump on stdin": {"-", "# padding\n" + large, "r.yaml", rollout},
		"one file":            {"all.yaml", rollout + "---\n" + cluster},
		"one large file":      {"all.yaml", large + "---\n" + rollout},
		"one folder":          {"all/", rollout + "---\n" + cluster},
	} {
		t.Run(name, func(t *testing.T) {
			previews, err := preview(t, files...)
			require.NoError(t, err)
			require.Len(t, previews, 1)
			require.Contains(t, previews[0].Page(), "With mode: Enforce, the daemon would now:\n  apps: set Subscription db to Manual approval\n")
			require.Contains(t, previews[0].Page(), "No installplans, ")
			require.Empty(t, previews[0].Findings)
		})
	}
}

func TestBadInput(t *testing.T) {
	for want, files := range map[string][]string{
		`r.yaml:5: rollout: unknown field "spec.operator"`: {"r.yaml", strings.Replace(rollout, "operators", "operator", 1)},
		"r.yaml:1: apiVersion: must be":                    {"r.yaml", strings.Replace(rollout, "OperatorRollout", "Rollout", 1)},
		"stdin:6: spec.operators[0].version":               {"-", strings.Replace(rollout, "1.0.0", "newest", 1)},
		"r.yaml:4: not valid YAML":                         {"r.yaml", strings.Replace(rollout, "spec:", "spec: a: b", 1)},
		"b.yaml:1: the rollout r is given twice":           {"a.yaml", rollout, "b.yaml", rollout},
		"pod.yaml: this is no rollout":                     {"r.yaml", rollout, "pod.yaml", "{apiVersion: v1, kind: Pod, metadata: {name: a}}"},
		"no OperatorRollout was found":                     {"dump.yaml", cluster},
		"rollout r: spec.operators[0].version":             {"all/", cluster + "---\n" + strings.Replace(rollout, "1.0.0", "newest", 1)},
	} {
		_, err := preview(t, files...)
		require.ErrorContains(t, err, want)
	}
}

func TestLatestIsUnknownOnADumpButNoFault(t *testing.T) {
	previews, err := preview(t, "dump.yaml", cluster, "r.yaml", strings.Replace(rollout, "1.0.0", "latest", 1))
	require.NoError(t, err)
	require.Contains(t, previews[0].Page(), "a dump does not show what catalog")
	require.Empty(t, previews[0].Findings)
}

func TestConfigMapsBesideTheRolloutCountAsApplied(t *testing.T) {
	const site = `  manifests: [{configMap: site}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: site}
data:
  ns.yaml: '{apiVersion: v1, kind: Namespace, metadata: {name: new, annotations: {ran.openshift.io/ztp-deploy-wave: "0"}}}'
`
	// An import of a large site is larger than any one manifest may be.
	for _, padding := range []string{"", strings.Repeat("# a comment\n", 100_000)} {
		previews, err := preview(t, "r.yaml", rollout+site+padding, "dump.yaml", cluster+"---\n{apiVersion: v1, kind: Namespace, metadata: {name: apps}}")
		require.NoError(t, err)
		require.Regexp(t, "would now:\n(.*\n)*.*Namespace new", previews[0].Page())
	}
}

func TestAQueryIsNotKnownInAdvanceButNoFault(t *testing.T) {
	previews, err := preview(t, "dump.yaml", cluster, "r.yaml", rollout+"  gates: [{wave: 1, query: errors < 1}]\n")
	require.NoError(t, err)
	require.Regexp(t, "query errors < 1 .* it is not known in advance", previews[0].Page())
	require.False(t, previews[0].Fails())
}
