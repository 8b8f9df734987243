package release

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm/olmtest"
)

func TestAnExtensionGetsBackOnlyAVersionThatOLMCanResolve(t *testing.T) {
	for _, c := range []struct{ version, original, want string }{
		{"1.2.0", "^1", `"^1"`},
		{"1.2.0", "", `null`},
		{"1.2.0", "1.0.x", `"1.2.0"`},
		{"~1.2", "^1", `"~1.2"`}, // someone has changed it since
	} {
		p := &Plan{}
		require.NoError(t, p.restoreVersions(olmtest.New(t, fmt.Sprintf(`{apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, spec: {source: {catalog: {version: %q}}},
 metadata: {name: certs, annotations: {olmwave.io/pinned-version: 1.2.0, olmwave.io/original-version: %q}}}`, c.version, c.original)).Reader()))
		require.Contains(t, p.Steps[0].Writes[0].Body, `"catalog":{"version":`+c.want+`}`, c)
		require.Contains(t, p.Steps[0].Writes[0].Body, `"olmwave.io/pinned-version":null`)
	}
}

func TestOnlyTheExtensionsInScopeAreReleased(t *testing.T) {
	cluster := olmtest.New(t, `{apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: e, annotations: {olmwave.io/pinned-version: 1.2.0}},
 spec: {namespace: pki, source: {catalog: {packageName: certs, version: 1.2.0}}}}`)
	for scope, steps := range map[Scope]int{{"pki", ""}: 1, {"pki", "certs"}: 1, {"pki", "db"}: 0, {"apps", ""}: 0} {
		p := &Plan{scope: scope}
		require.NoError(t, p.restoreVersions(cluster.Reader()))
		require.Len(t, p.Steps, steps, scope)
	}
}
