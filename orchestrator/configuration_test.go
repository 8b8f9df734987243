package orchestrator_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

func manifestIn(wave any, apiVersion, kind, metadata, rest string) string {
	return fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata: {%s, annotations: {%s: '%v'}}\n%s\n", apiVersion, kind, metadata, v1alpha1.WaveAnnotation, wave, rest)
}

func namespaceIn(wave any, name string) string {
	return manifestIn(wave, "v1", "Namespace", "name: "+name, "")
}

func subscriptionIn(wave int, name string) string {
	return manifestIn(wave, "operators.coreos.com/v1alpha1", "Subscription", "namespace: db, name: "+name,
		"spec: {name: db, channel: v1, source: main, sourceNamespace: olm, installPlanApproval: Manual}")
}

// sourceOf makes the ConfigMap "site" of the files 0.yaml, 1.yaml and so on.
func sourceOf(files ...string) string {
	data := map[string]string{}
	for i, text := range files {
		data[fmt.Sprint(i, ".yaml")] = text
	}
	encoded, _ := json.Marshal(data)
	return "apiVersion: v1\nkind: ConfigMap\nmetadata: {namespace: olmwave, name: site}\ndata: " + string(encoded)
}

func siteRollout(t testing.TB, spec string) orchestrator.Input {
	t.Helper()
	rollout := &v1alpha1.OperatorRollout{}
	require.NoError(t, yaml.Unmarshal([]byte("metadata: {name: r}\nspec: {mode: Enforce, manifests: [{configMap: site}], "+spec+"}"), rollout))
	return orchestrator.Input{Rollout: rollout, DaemonNamespace: "olmwave"}
}

var noon = time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)

func TestConfigurationDecidesWhatToApply(t *testing.T) {
	const (
		shut     = "windows: [{schedule: '0 2 * * *', duration: 1h}]"
		expedite = "expedite: [{namespace: db, package: db, reason: fix, until: '2027-02-01T00:00:00Z'}]"
	)
	db := namespaceIn(1, "db")
	for name, c := range map[string]struct {
		files, live []string
		spec        string
		applied     []string
		finding     string
	}{
		"the first wave only":      {files: []string{namespaceIn(10, "c"), namespaceIn(2, "a"), namespaceIn(2, "b")}, applied: []string{"a", "b"}},
		"what matches is left":     {files: []string{db, namespaceIn(2, "b")}, live: []string{"{apiVersion: v1, kind: Namespace, metadata: {name: db}}"}, applied: []string{"b"}},
		"outside the window":       {files: []string{db}, spec: shut},
		"invalid later wave":       {files: []string{db, namespaceIn(2, "$x")}, applied: []string{"db"}, finding: "warning ManifestInvalid: file site/1.yaml blocks wave 2"},
		"invalid neighbour":        {files: []string{db, namespaceIn(1, "$x")}, finding: "error ManifestInvalid: file site/1.yaml blocks wave 1"},
		"invalid, wave unknown":    {files: []string{db, namespaceIn("later", "b")}, finding: "error ManifestInvalid: file site/1.yaml blocks every wave"},
		"twice in one wave":        {files: []string{db, db}, finding: "is defined twice"},
		"no namespace":             {files: []string{db + manifestIn(1, "v1", "Secret", "name: a", "")}, finding: "site/0.yaml:7: Secret a needs metadata.namespace"},
		"a fact that is not there": {files: []string{manifestIn(1, "v1", "Namespace", "name: a", "x: |\n  $cluster.platform")}, finding: "the cluster has no kind Infrastructure"},
		"a fact in a value":        {files: []string{namespaceIn(1, "$name")}, spec: "values: {name: 'k${cluster.version.minor}'}", applied: []string{"k31"}},
		"Namespace first":          {files: []string{subscriptionIn(1, "sub"), db}, applied: []string{"db"}},
		"Namespace too late":       {files: []string{subscriptionIn(0, "sub"), db}, finding: "error WaveConflict: Subscription db/sub blocks wave 0 ← it needs Namespace db"},
		"member too early": {
			files: []string{subscriptionIn(5, "sub")}, spec: "operators: [{namespace: db, package: db, version: latest, wave: 1}]",
			finding: "error WaveConflict: db cannot be installed in wave 1",
		},
		"no second Subscription": {files: []string{subscriptionIn(1, "sub")}, live: []string{db, subscriptionIn(1, "theirs")}, finding: "db has another Subscription"},
		"expedited":              {files: []string{namespaceIn(0, "a"), subscriptionIn(1, "sub"), db}, spec: shut + ", " + expedite, applied: []string{"db"}},
		"expedited, but paused":  {files: []string{subscriptionIn(1, "sub"), db}, spec: "paused: true, " + expedite},
	} {
		t.Run(name, func(t *testing.T) {
			d := orchestrator.Decide(siteRollout(t, c.spec), olmtest.New(t, append(c.live, sourceOf(c.files...))...).Reader(), noon)
			var applied, findings []string
			for _, action := range slices.DeleteFunc(d.Actions, func(a decision.Action) bool { return a.Bookkeeping }) {
				applied = append(applied, action.Writes[0].Name)
			}
			for _, f := range d.Report.Findings {
				findings = append(findings, fmt.Sprintf("%s %s: %s", f.Severity, f.Reason, f.Chain))
			}
			assert.Equal(t, c.applied, applied)
			assert.Equal(t, c.finding == "", findings == nil, findings)
			assert.Contains(t, strings.Join(findings, "\n"), c.finding)
		})
	}
}

func TestAMemberWhoseManifestLosesItsWaveStillHoldsIt(t *testing.T) {
	waveless := strings.Replace(subscriptionIn(1, "sub"), v1alpha1.WaveAnnotation, "note", 1)
	in := siteRollout(t, "")
	in.Rollout.Status.Operators = []v1alpha1.SeenOperator{{Namespace: "db", Package: "db", Origin: v1alpha1.Manifest, Wave: new(int32(1))}}
	currentWave := func(files ...string) int32 {
		return *orchestrator.Decide(in, olmtest.New(t, subscriptionIn(1, "sub"), sourceOf(files...)).Reader(), noon).Report.CurrentWave
	}
	assert.EqualValues(t, 1, currentWave(waveless, namespaceIn(2, "b")))
	assert.EqualValues(t, 2, currentWave(namespaceIn(2, "b")), "taking the manifest out lets it go")
}

func TestConfigurationStallsOnlyAfterAWhile(t *testing.T) {
	cluster := olmtest.New(t, sourceOf(manifestIn(1, "example.com/v1", "Typo", "name: a", "spec: {}")))
	in := siteRollout(t, "stallAfter: 10m")
	first := orchestrator.Decide(in, cluster.Reader(), noon)
	require.Empty(t, first.Report.Findings)
	require.Equal(t, noon.Add(10*time.Minute), first.Wake)
	in.Memory = first.Memory
	assert.Equal(t, "ObjectNotCompliant: Typo a blocks wave 1 ← the cluster has no kind Typo in example.com/v1",
		orchestrator.Decide(in, cluster.Reader(), first.Wake).Report.Message)
}

// largeSite returns files of ConfigMaps in ten waves, which are also the objects as they are once applied.
func largeSite(objects int) (files []string) {
	for i := range objects {
		files = append(files, manifestIn(i%10, "v1", "ConfigMap", fmt.Sprint("namespace: db, name: c", i), "data: {a: b, script: "+strings.Repeat("x", 600)+"}"))
	}
	return files
}

func TestConfigurationSharesAWatchAmongManySiblings(t *testing.T) {
	files := largeSite(100)
	reader := olmtest.New(t, append([]string{namespaceIn(0, "db"), sourceOf(files...)}, files[:99]...)...).Reader()
	d := orchestrator.Decide(siteRollout(t, ""), reader, noon)
	require.Len(t, d.Actions, 1)
	assert.Equal(t, "c99", d.Actions[0].Writes[0].Name)
	assert.Less(t, len(reader.Wants().Objects), 20)
}

func BenchmarkManifests(b *testing.B) {
	for _, objects := range []int{100, 1000} {
		files := largeSite(objects)
		b.Run(fmt.Sprint("decide/", objects), func(b *testing.B) {
			cluster, in := olmtest.New(b, append([]string{sourceOf(files...)}, files...)...), siteRollout(b, "")
			require.Nil(b, orchestrator.Decide(in, cluster.Reader(), noon).Report.CurrentWave)
			for b.Loop() {
				orchestrator.Decide(in, cluster.Reader(), noon)
			}
		})
	}
}
