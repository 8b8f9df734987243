package dump

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
)

func TestACollectionKeepsNoValue(t *testing.T) {
	const cluster = `
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  namespace: a
  name: db
  annotations: {olm.generated-by: kept-plan, kubectl.kubernetes.io/last-applied-configuration: LEAK}
spec: {name: db, config: {env: [{name: KEPT_NAME, value: LEAK}]}}
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata: {namespace: a, name: p}
spec: {clusterServiceVersionNames: [db.v1]}
status:
  phase: Failed
  plan:
  - resource: {kind: Secret, manifest: '{"kind":"Secret","metadata":{"name":"kept-secret"},"stringData":{"a":"LEAK"}}'}
  - resource: {kind: ClusterServiceVersion, manifest: '{"spec":{"replaces":"kept-csv","install":{"spec":{"deployments":[{"spec":{"template":{"spec":{"containers":[{"env":[{"value":"LEAK"}]}]}}}}]}}}}'}
---
{apiVersion: v1, kind: Pod, metadata: {namespace: a, name: p}, spec: {initContainers: [{image: kept-image, args: [--token=LEAK], env: [{name: A, value: LEAK}]}]}}
---
{apiVersion: v1, kind: Secret, metadata: {namespace: a, name: s}, stringData: {a: LEAK}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: a, name: s}, data: {a: LEAK}}
---
{apiVersion: olmwave.io/v1alpha1, kind: OperatorRollout, metadata: {name: kept-rollout}, spec: {values: {a: LEAK}, flavors: {b: {a: LEAK}}}}
`
	snapshot, dumped, err := Read([]string{Stdin}, strings.NewReader(cluster))
	require.NoError(t, err)
	reader := olm.NewReader(snapshot, dumped)
	for kind := range dumped.(*source).objects {
		olm.Read(reader, olm.Query{GroupVersionKind: kind}, olm.Whole) // as a rollout's manifests may
	}
	collected := Collect(reader, Scope{})
	var text strings.Builder
	require.NoError(t, collected.Write(&text))
	_, again, err := Read([]string{Stdin}, strings.NewReader(text.String()))
	require.NoError(t, err)
	require.Contains(t, again.(*source).objects, olm.InstallPlans.GroupVersionKind)
	require.NotContains(t, text.String(), "LEAK")
	for _, kept := range []string{"kept-plan", "KEPT_NAME", "kept-secret", "kept-csv", "kept-image", "kept-rollout"} {
		require.Contains(t, text.String(), kept)
	}
}
