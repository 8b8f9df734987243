package manifests_test

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

// expand lets a test write WAVE for the annotation.
func expand(text string) string {
	return strings.ReplaceAll(text, "WAVE", "ran.openshift.io/ztp-deploy-wave")
}

func load(text string) *manifests.File {
	return manifests.Load("f.yaml", []byte(expand(text)), values.Set{"wave": int64(7)})
}

func namespaceIn(wave string) string {
	return "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: a\n  annotations:\n    WAVE: " + wave + "\n"
}

const noWave = "apiVersion: v1\nkind: Namespace\nmetadata: {name: b}\n"

func TestPlacement(t *testing.T) {
	for name, c := range map[string]struct {
		text      string
		placement manifests.Placement
		wave      int32
		problem   string
	}{
		"quoted":           {namespaceIn(`"10"`), manifests.InWave, 10, ""},
		"unquoted":         {namespaceIn(`10`), manifests.InWave, 10, ""},
		"never octal":      {namespaceIn(`010`), manifests.InWave, 10, ""},
		"from a value":     {namespaceIn(`$wave`), manifests.InWave, 7, ""},
		"none":             {noWave, manifests.Unmanaged, 0, ""},
		"misspelt":         {strings.Replace(namespaceIn("1"), "WAVE", "ran.openshift.io/ztp-deploy-wav", 1), manifests.Unplaced, 0, `error 3: the annotation "ran.openshift.io/ztp-deploy-wav" gives no wave`},
		"as a label":       {strings.Replace(namespaceIn("1"), "annotations", "labels", 1), manifests.Unplaced, 0, "error 3: the label"},
		"another tool's":   {strings.Replace(namespaceIn("1"), "WAVE", "argocd.argoproj.io/sync-wave", 1), manifests.Unmanaged, 0, ""},
		"comments only":    {"# WAVE: 1\n", manifests.Unmanaged, 0, ""},
		"inherited":        {noWave + "---\n" + namespaceIn("2"), manifests.InWave, 2, "warning 1: Namespace has no wave annotation and takes the file's wave, 2"},
		"several":          {namespaceIn("10") + "---\n" + namespaceIn("2"), manifests.InWave, 2, ""},
		"none of several":  {namespaceIn("10") + "---\n" + namespaceIn("2") + "---\n" + noWave, manifests.InWave, 2, "error 15: Namespace has no wave, and the file has several"},
		"generator":        {"kind: PolicyGenerator\na: {b: $c, WAVE: 1}", manifests.Unplaced, 0, "error 1: a PolicyGenerator has to be rendered first: kustomize build"},
		"malformed":        {namespaceIn("ten"), manifests.Unplaced, 0, `error 6: ran.openshift.io/ztp-deploy-wave is "ten"`},
		"empty":            {namespaceIn(""), manifests.Unplaced, 0, `error 6: ran.openshift.io/ztp-deploy-wave is ""`},
		"one malformed":    {namespaceIn("2") + "---\n" + namespaceIn("1.5"), manifests.Unplaced, 2, `error 13: `},
		"unfilled wave":    {namespaceIn("$other"), manifests.Unplaced, 0, "error 6: $other has no value"},
		"broken, in wave":  {namespaceIn("'10'") + "a: b: c\n", manifests.InWave, 10, "error 7: not valid YAML"},
		"broken, no wave":  {"a: b: c\n# WAVE: 5\n", manifests.Unplaced, 0, "error 1: not valid YAML"},
		"no kind":          {"metadata: {annotations: {WAVE: 3}}\n", manifests.InWave, 3, "error 1: not a Kubernetes object"},
		"bare list":        {"- metadata: {annotations: {WAVE: 3}}\n", manifests.InWave, 3, "error 1: expected an object"},
		"annotations list": {"apiVersion: v1\nkind: A\nmetadata:\n  name: a\n  annotations:\n  - WAVE: 3\n", manifests.InWave, 3, "error 5: metadata.annotations must be a map"},
		"nameless":         {"apiVersion: v1\nkind: A\nmetadata: {annotations: {WAVE: 3}}\nspec: {}\n", manifests.InWave, 3, "error 3: A has no metadata.name"},
		"blank name":       {"apiVersion: v1\nkind: A\nmetadata: {name: , annotations: {WAVE: 3}}\nstatus: {a: b}\n", manifests.InWave, 3, "error 3: A has no metadata.name"},
		"no such kind":     {"apiVersion: v1\nkind: A.\nmetadata: {name: a, annotations: {WAVE: 3}}\n", manifests.InWave, 3, `error 2: "A." cannot be a kind`},
		"kind's case":      {strings.Replace(namespaceIn("1"), "Namespace", "namespace", 1), manifests.InWave, 1, "error 2: namespace is spelled Namespace"},
		"wrong type":       {namespaceIn("1") + "spec: {finalizers: 1}\n", manifests.InWave, 1, "error 1: Namespace a: spec.finalizers takes []v1.FinalizerName, and this number does not fit"},
		"no package":       {"apiVersion: operators.coreos.com/v1alpha1\nkind: Subscription\nmetadata: {name: a, namespace: b, annotations: {WAVE: 2}}\nspec: {}", manifests.InWave, 2, "error 1: Subscription b/a needs"},
	} {
		t.Run(name, func(t *testing.T) {
			f := load(c.text)
			assert.Equal(t, c.placement, f.Placement)
			assert.Equal(t, c.wave, f.Wave)
			if c.problem == "" {
				assert.Empty(t, f.Problems)
				return
			}
			require.Len(t, f.Problems, 1)
			assert.Contains(t, fmt.Sprintf("%s %d: %s", f.Problems[0].Severity, f.Problems[0].Line, f.Problems[0].Message), c.problem)
		})
	}
}

func TestFilesThatAreNoManifestsHoldNothing(t *testing.T) {
	for name, text := range map[string]string{"README.md": "Site: edge: 1\n", "site/kustomization.yaml": expand("commonAnnotations: {WAVE: 1}")} {
		assert.Equal(t, manifests.Unmanaged, manifests.Load(name, []byte(text), values.Set{}).Placement, name)
	}
}

func TestSoak(t *testing.T) {
	assert.Equal(t, time.Minute, load(namespaceIn("1") + "    ran.openshift.io/soak-seconds: 60\n").Soaks[1])
	assert.True(t, load(namespaceIn("1")+"    ran.openshift.io/soak-seconds: 1m\n").Invalid())
}

func TestCheckOnly(t *testing.T) {
	const active = "status: {phase: Active}\n"
	for text, want := range map[string]bool{
		namespaceIn("1"):                                          false,
		namespaceIn("1") + "spec:\nstatus: {}\n":                  false,
		namespaceIn("1") + active:                                 true,
		namespaceIn("1") + active + "---\n" + noWave:              true,
		namespaceIn("1") + "  labels: {a: b}\n" + active:          false,
		namespaceIn("1") + active + "---\n" + noWave + "spec: {}": false,
	} {
		f := load(text)
		assert.Equal(t, want, f.Objects[0].Content == nil, text)
	}
}

func TestEverySampleLoadsOrSaysWhyNot(t *testing.T) {
	samples := os.DirFS("../../../shared/samples/ztp")
	if _, err := fs.Stat(samples, "."); err != nil {
		t.Skip("the samples are not beside the checkout")
	}
	set := values.Set{"isRdma": false}
	for name := range strings.FieldsSeq("mcp imageUrl kafka-server isolated reserved name deviceType pfNames resourceName networkName data governor_name") {
		set[name] = strings.ToLower(name)
	}
	for name := range strings.FieldsSeq("count node lastcpu numVfs priority percent_number") {
		set[name] = int64(8)
	}
	files := map[string]*manifests.File{}
	require.NoError(t, fs.WalkDir(samples, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(samples, name)
		files[path.Base(name)] = manifests.Load(name, data, set)
		if f := files[path.Base(name)]; entry.Name() != "ReduceMonitoringFootprint.yaml" {
			assert.False(t, f.Invalid(), "%v", f.Problems)
			assert.NotEmpty(t, f.Objects, name)
			assert.Equal(t, strings.Contains(string(data), expand("WAVE")), f.Placement == manifests.InWave, name)
			assert.Equal(t, strings.HasPrefix(name, "validatorCRs/") || strings.HasSuffix(name, "OperatorStatus.yaml"), f.Objects[0].Content == nil, name)
		}
		return err
	}))

	hub := files["ReduceMonitoringFootprint.yaml"]
	require.Len(t, hub.Problems, 1)
	assert.Contains(t, hub.Problems[0].String(), "ReduceMonitoringFootprint.yaml:33: hub templates")
	assert.Equal(t, "every SriovNetworkNodeState in openshift-sriov-network-operator", files["informDuValidator.yaml"].Objects[1].String())
	assert.Contains(t, fmt.Sprint(files["TunedPowerCustom.yaml"].Objects[0].Content.Body()), "default_governor=${cpufreq_governor}")
	policy := files["SriovNetworkNodePolicy.yaml"].Objects[0].Content.Body()["spec"]
	assert.Subset(t, policy, map[string]any{"numVfs": int64(8), "isRdma": false, "nodeSelector": map[string]any{"node-role.kubernetes.io/mcp": ""}})
}

func FuzzLoad(f *testing.F) {
	for _, seed := range []string{
		namespaceIn("1") + "status: {a: [1]}", "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData: {a: b}\ndata: [1]",
		"apiVersion: v1\nkind: Pod\nmetadata: {name: a, annotations: $a}\nspec: {containers: [null, {resources: {limits: {cpu: 0.5}}}]}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		file := load(text)
		assert.True(t, file.Placement != manifests.Unplaced || file.Invalid(), "only an error blocks every wave")
		for _, o := range file.Objects {
			if !file.Invalid() && o.Content != nil {
				assert.NotContains(t, o.Content.Body(), "status")
			}
		}
	})
}
