package scaffold

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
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

func snapshot(t *testing.T, objects string) *olm.Snapshot {
	t.Helper()
	read, _, err := dump.Read([]string{"-"}, strings.NewReader(objects))
	require.NoError(t, err)
	return read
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
			draft, err := New(snapshot(t, test.objects), "", "platform")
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
	_, err := New(snapshot(t, subscription("a", "")), "", "platform")
	require.ErrorContains(t, err, "must be readable")
	_, err = New(snapshot(t, operator("a")), "elsewhere", "platform")
	require.ErrorContains(t, err, "no Subscription")
	_, err = New(snapshot(t, operator("a")), "", "My Rollout")
	require.ErrorContains(t, err, "metadata.name")
}
