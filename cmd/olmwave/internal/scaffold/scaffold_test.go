package scaffold

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

func subscription(pkg, annotations string) string {
	return fmt.Sprintf(`---
{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: apps, name: %[1]q, annotations: {%[2]s}},
 spec: {name: %[1]q, installPlanApproval: Manual}}
`, pkg, annotations)
}

func csv(pkg, version string, replicas int, needs ...string) string {
	properties := []string{fmt.Sprintf(`{"type":"olm.package","value":{"packageName":%q,"version":%q}}`, pkg, version)}
	for _, need := range needs {
		properties = append(properties, fmt.Sprintf(`{"type":"olm.package.required","value":{"packageName":%q,"versionRange":">0.0.0"}}`, need))
	}
	return fmt.Sprintf(`---
{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion,
 metadata: {namespace: apps, name: %s.v%s, annotations: {operatorframework.io/properties: '{"properties":[%s]}'}},
 spec: {version: %[2]s, install: {strategy: deployment, spec: {deployments: [{name: main, spec: {replicas: %[4]d}}]}}}}
`, pkg, version, strings.Join(properties, ","), replicas)
}

func operator(pkg string, needs ...string) string {
	return subscription(pkg, "") + csv(pkg, "1.0.0", 1, needs...)
}

func dumped(t *testing.T, objects string) *olm.Reader {
	t.Helper()
	read, source, err := dump.Read([]string{"-"}, strings.NewReader(objects))
	require.NoError(t, err)
	return olm.NewReader(read, source)
}

func TestDraft(t *testing.T) {
	for name, test := range map[string]struct{ objects, operators, note string }{
		"dependencies follow, however deep": {
			objects:   operator("c", "b") + operator("b", "a") + operator("a"),
			operators: `[{namespace: apps, package: c, wave: 1, version: =1.0.0, followers: [a, b]}, {namespace: apps, package: a, wave: 1, version: =1.0.0}, {namespace: apps, package: b, wave: 1, version: =1.0.0}]`,
			note:      "the dependencies a, b are pinned too",
		},
		"a shared dependency follows both": {
			objects: operator("a", "c") + operator("b", "c") + operator("c"),
			operators: `[{namespace: apps, package: a, wave: 1, version: =1.0.0, followers: [c]},
				{namespace: apps, package: b, wave: 1, version: =1.0.0, followers: [c]}, {namespace: apps, package: c, wave: 1, version: =1.0.0}]`,
			note: "pinned too",
		},
		"a cycle is led by the operator that was asked for": {
			objects:   subscription("a", "olm.generated-by: install-x") + csv("a", "1.0.0", 1, "b") + operator("b", "a"),
			operators: `[{namespace: apps, package: b, wave: 1, version: =1.0.0, followers: [a]}, {namespace: apps, package: a, wave: 1, version: =1.0.0}]`,
			note:      "pinned too",
		},
		"an annotated wave stays where it is, and a suffix is kept": {
			objects:   subscription("no", `ran.openshift.io/ztp-deploy-wave: "5"`) + csv("no", "4.17.0-98.stable", 1),
			operators: `[{namespace: apps, package: "no", version: 4.17.0-98.stable}]`,
		},
		"a known parent gets its children": {
			objects:   operator("odf-operator"),
			operators: `[{namespace: apps, package: odf-operator, wave: 1, version: =1.0.0, children: [{package: odf-dependencies, versions: ">=4.18"}]}]`,
		},
		"a child is pinned, and left to its parent's channel moves": {
			objects:   operator("a") + strings.Replace(operator("b"), "metadata: {", "metadata: {ownerReferences: [{kind: ClusterServiceVersion, name: a.v1.0.0}], ", 1),
			operators: `[{namespace: apps, package: a, wave: 1, version: =1.0.0}, {namespace: apps, package: b, wave: 1, version: =1.0.0}]`,
			note:      "the dependencies b are pinned too",
		},
		"what is not installed is named": {
			objects:   operator("a") + subscription("b", ""),
			operators: `[{namespace: apps, package: a, wave: 1, version: =1.0.0}]`,
			note:      "apps/b is left out",
		},
		"what has no Subscription is named": {
			objects:   operator("a") + csv("b", "1.0.0", 1),
			operators: `[{namespace: apps, package: a, wave: 1, version: =1.0.0}]`,
			note:      "apps/b is left out",
		},
		"what was scaled down by hand is named": {
			objects:   operator("a", "b") + subscription("b", "") + csv("b", "1.0.0", 0),
			operators: `[{namespace: apps, package: a, wave: 1, version: =1.0.0, followers: [b]}, {namespace: apps, package: b, wave: 1, version: =1.0.0}]`,
			note:      "apps/b is scaled to zero",
		},
	} {
		t.Run(name, func(t *testing.T) {
			draft, err := New(dumped(t, test.objects), "", "platform")
			require.NoError(t, err)
			operators, err := yaml.Marshal(draft.Rollout.Spec.Operators)
			require.NoError(t, err)
			require.YAMLEq(t, test.operators, string(operators))
			require.Equal(t, test.note != "", len(draft.Notes) > 0, draft.Notes)
			require.Contains(t, strings.Join(draft.Notes, "\n"), test.note)
		})
	}
}

func TestNoDraftFromTooLittle(t *testing.T) {
	_, err := New(dumped(t, subscription("a", "")), "", "platform")
	require.ErrorContains(t, err, "must be readable")
	_, err = New(dumped(t, operator("a")), "elsewhere", "platform")
	require.ErrorContains(t, err, "no Subscription")
	_, err = New(dumped(t, operator("a")), "", "My Rollout")
	require.ErrorContains(t, err, "metadata.name")
}

func TestDraftPinsExtensions(t *testing.T) {
	draft, err := New(dumped(t, `
{apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: certs},
 spec: {namespace: pki, source: {catalog: {packageName: certs, version: ^1}}}, status: {install: {bundle: {name: certs.v1.2.0, version: 1.2.0}}}}
---
{apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: stuck}, spec: {namespace: pki, source: {catalog: {packageName: stuck}}}}
`), "", "platform")
	require.NoError(t, err)
	require.Equal(t, []v1alpha1.Extension{{Name: "certs", Wave: new(int32(1)), Version: "=1.2.0"}}, draft.Rollout.Spec.Extensions)
	require.Len(t, draft.Notes, 2)
}
