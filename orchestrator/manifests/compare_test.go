package manifests_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator/manifests"
)

func live(t testing.TB, text string) *unstructured.Unstructured {
	t.Helper()
	return &unstructured.Unstructured{Object: olmtest.Fields(t, expand(text))}
}

func content(t *testing.T, text string) *manifests.Content {
	t.Helper()
	f := load(text)
	require.Empty(t, f.Problems)
	return f.Objects[0].Content
}

func TestDriftSeesPastWhatTheAPIServerRespells(t *testing.T) {
	const (
		pod    = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: "
		secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\n"
		custom = "apiVersion: example.com/v1\nkind: Thing\nmetadata: {name: a}\nspec: "
	)
	for name, c := range map[string]struct{ manifest, live, drift string }{
		"quantities":        {pod + "{overhead: {cpu: 0.5, memory: 1024Mi, a: 1}}", pod + `{overhead: {cpu: 500m, memory: 1Gi, a: "1"}}`, ""},
		"another quantity":  {pod + "{overhead: {cpu: 0.5}}", pod + "{overhead: {cpu: 600m}}", "spec.overhead.cpu differs"},
		"omitted zeros":     {pod + `{hostNetwork: false, hostname: "", volumes: [], nodeSelector: {}}`, pod + "{a: 1}", ""},
		"zero, now set":     {pod + "{hostNetwork: false}", pod + "{hostNetwork: true}", "spec.hostNetwork: wanted false, found true"},
		"zero that is kept": {pod + "{enableServiceLinks: false}", pod + "{a: 1}", "spec.enableServiceLinks: wanted false, found nothing"},
		"null as text":      {pod + "{nodeSelector: {role: }}", pod + "{nodeSelector: {}}", "spec.nodeSelector.role is missing"},
		"null in a CR":      {custom + "{cpu: , a: 1}", custom + "{a: 1}", ""},
		"false in a CR":     {custom + "{enable: false}", custom + "{a: 1}", "spec.enable: wanted false, found nothing"},
		"versions are text": {custom + `{v: "1.10"}`, custom + `{v: "1.1"}`, "spec.v differs"},
		"stringData":        {secret + "stringData: {p: hunter2}", secret + "data: {p: aHVudGVyMg==}", ""},
		"secret differs":    {secret + "stringData: {p: hunter2}", secret + "data: {p: b3RoZXI=}", "data.p differs"},
		"wave not compared": {namespaceIn("1"), "metadata: {name: a}", ""},
		"saved from kubectl": {
			"apiVersion: v1\nkind: Namespace\nmetadata: {name: a, uid: x, resourceVersion: '1', creationTimestamp: 2024-01-01T00:00:00Z}\nspec: {}",
			"metadata: {name: a, uid: z, resourceVersion: '2'}\nspec: {finalizers: [kubernetes]}", "",
		},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, c.drift, content(t, c.manifest).Drift(live(t, c.live))) })
	}
}

func TestDriftAfterAnApply(t *testing.T) {
	const head = "apiVersion: example.com/v1\nkind: Thing\nmetadata: {name: a}\n"
	first := content(t, head+"spec: {image: x, extra: 1}")
	stored := &unstructured.Unstructured{Object: first.Body()}
	stored.Object["spec"] = map[string]any{"image": "mirror/x", "extra": int64(1)}
	assert.NotEmpty(t, first.Drift(stored), "changed by someone")

	owners := live(t, `list: [{manager: olmwave, operation: Apply, fieldsV1: {"f:spec": {"f:image": {}, "f:extra": {}}}}]`).Object["list"]
	require.NoError(t, unstructured.SetNestedField(stored.Object, owners, "metadata", "managedFields"))
	assert.Empty(t, first.Drift(stored), "rewritten by a webhook")
	assert.Contains(t, content(t, head+"spec: {image: z}").Drift(stored), "spec.image differs", "a new value")
	assert.Contains(t, content(t, head+"spec: {extra: 1}").Drift(stored), "has changed", "a field less")
}

func TestUnmet(t *testing.T) {
	ready := map[string]any{"phase": "Ready"}
	for name, c := range map[string]struct {
		expectation map[string]any
		live, unmet string
	}{
		"met":             {ready, "status: {phase: Ready, conditions: [{type: Ready, status: 'False'}]}", ""},
		"no status":       {ready, "kind: A", `status.phase: wanted "Ready", found nothing`},
		"stale":           {ready, "metadata: {generation: 2}\nstatus: {phase: Ready, observedGeneration: 1}", "status.observedGeneration: wanted 2, found 1"},
		"going":           {ready, "metadata: {deletionTimestamp: '2024-01-01T00:00:00Z'}\nstatus: {phase: Ready}", "is being deleted"},
		"current":         {nil, "kind: A", ""},
		"not ready":       {nil, "status: {conditions: [{type: Ready, status: 'False', message: no disk}]}", "is InProgress: no disk"},
		"echoed":          {nil, "spec: {url: 'db://me:pw@host'}\nstatus: {conditions: [{type: Ready, status: 'False', message: 'db://me:pw@host is down'}]}", "is InProgress: (hidden) is down"},
		"kind's own rule": {nil, "apiVersion: v1\nkind: PersistentVolumeClaim\nstatus: {phase: Pending}", "is InProgress: PVC is not Bound. phase: Pending"},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, c.unmet, manifests.Unmet(c.expectation, live(t, c.live))) })
	}
}

func TestASubscriptionThatIsHeldIsAtItsLatest(t *testing.T) {
	const head = "apiVersion: operators.coreos.com/v1alpha1\nkind: Subscription\nmetadata: {name: db, namespace: db, annotations: {WAVE: '2'}}\n"
	cluster := olmtest.New(t, expand(head+"spec: {name: db, channel: v2, installPlanApproval: Manual}\nstatus: {state: UpgradePending}"))
	manifest := load(head + "spec: {name: db, channel: v1, installPlanApproval: Automatic}\nstatus: {state: AtLatestKnown}").Objects[0]
	for terms, want := range map[manifests.Terms]string{
		{Member: true}:                            `spec.channel: wanted "v1", found "v2"`,
		{Member: true, Channel: true}:             `status.state: wanted "AtLatestKnown", found "UpgradePending"`,
		{Member: true, Channel: true, Held: true}: "",
	} {
		comparer := new(manifests.Sources).Comparer(cluster.Reader(), func(string, string) manifests.Terms { return terms })
		assert.Equal(t, want, comparer.Compare(manifest).Message)
	}
}
