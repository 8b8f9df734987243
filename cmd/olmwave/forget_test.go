package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/catalog/fbc"
	"github.com/olmwave/olmwave/olm/dump"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/forget"
)

// storedRollout returns the dump of a rollout that was created on a day of January.
func storedRollout(name string, day int, spec, status string) string {
	return fmt.Sprintf(`---
{apiVersion: olmwave.io/v1alpha1, kind: OperatorRollout, metadata: {name: %[1]s, uid: %[1]s, creationTimestamp: "2026-01-%02dT00:00:00Z"},
 spec: {mode: Enforce, %s}, status: {%s}}
`, name, day, spec, status)
}

func TestForgetReleasesAWaveAndNothingElse(t *testing.T) {
	const (
		app, lib published = "app 1.0.0 needs=lib:>=1.0.0", "lib 1.0.0"
		both               = "operators: [{namespace: shop, package: app, wave: 2, version: 1.0.0}, {namespace: shop, package: lib, wave: %d, version: %s}]"
		onlyLib            = "operators: [{namespace: shop, package: lib, wave: 1, version: 1.0.0}]"
	)
	catalog := []published{app, lib, "lib 1.1.0", "web 1.0.0", "web 1.1.0", "certs 1.0.0", "certs 1.1.0"}
	pinned := running("shop", app, lib) + storedRollout("r", 1, fmt.Sprintf(both, 1, "1.0.0"), "")
	annotated := func(objects, name string) string {
		return strings.Replace(objects, "name: "+name+", uid", "name: "+name+", annotations: {"+v1alpha1.WaveAnnotation+": '1'}, uid", 1)
	}
	reinstalled := running("shop") + `---
{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: shop, name: lib, uid: l},
 spec: {name: lib, channel: stable, source: operators, sourceNamespace: olm, installPlanApproval: Manual, startingCSV: lib.v1.0.0}}
` + storedRollout("r", 1, strings.Replace(onlyLib, "1.0.0", "latest", 1), "operators: [{namespace: shop, package: lib, origin: Listed, highest: 1.1.0}]")
	unlist := forget.Request{Unlist: true}

	for name, c := range map[string]struct {
		dump    string
		catalog []published
		request forget.Request
		refusal string
	}{
		"a pinned dependency":               {dump: pinned, request: unlist, refusal: "as a dependency, follower or child of app, and the daemon would install:\n  shop/lib: 1.0.0 → 1.1.0, in wave 2"},
		"one that has no newer release yet": {dump: pinned, catalog: catalog[:2], request: unlist, refusal: "no longer be kept to 1.0.0"},
		"one that would move in an earlier wave": {
			dump: running("shop", app, lib) + storedRollout("r", 1, fmt.Sprintf(both, 3, "latest"), ""), request: unlist, refusal: "1.0.0 → 1.1.0, in wave 2",
		},
		"one whose catalog is unknown": {
			dump: running("shop", app, lib) + storedRollout("r", 1, fmt.Sprintf(both, 1, "latest"), ""), catalog: catalog[3:], request: unlist, refusal: "unknown what would be installed",
		},
		"one that is adopted too": {
			dump: annotated(running("shop", lib), "lib") + storedRollout("r", 1, "adopt: {}, "+onlyLib, ""), request: unlist, refusal: "adopted by its wave annotation",
		},
		"one that a manifest declares": {
			dump: running("shop", lib) + storedRollout("r", 1, "manifests: [{configMap: site}], "+onlyLib, "") + `---
apiVersion: v1
kind: ConfigMap
metadata: {namespace: olmwave, name: site, uid: m}
data:
  lib.yaml: |
    apiVersion: operators.coreos.com/v1alpha1
    kind: Subscription
    metadata: {namespace: shop, name: lib, annotations: {ran.openshift.io/ztp-deploy-wave: "1"}}
    spec: {name: lib, channel: stable, source: operators, sourceNamespace: olm}
`,
			request: unlist, refusal: "a manifest declares, and the daemon would install:\n  shop/lib: 1.0.0 → 1.1.0",
		},
		"a follower": {
			dump: running("shop", "web 1.1.0", lib) + storedRollout("r", 1,
				strings.Replace(onlyLib, "]", ", {namespace: shop, package: web, wave: 1, version: 1.1.0, followers: [lib]}]", 1), ""),
			request: unlist, refusal: "follower or child of web, and the daemon would install:\n  shop/lib: 1.0.0 → 1.1.0",
		},
		"one that a manifest may declare": {
			dump: running("shop", lib) + storedRollout("r", 1, "manifests: [{configMap: absent}], "+onlyLib, ""), request: unlist, refusal: "manifests cannot be read",
		},
		"one that a younger rollout wants": {
			dump:    running("shop", lib) + storedRollout("r", 1, onlyLib, "") + storedRollout("young", 2, strings.Replace(onlyLib, "1.0.0", "1.1.0", 1), ""),
			request: unlist, refusal: "the rollout young would take over, and install:\n  shop/lib: 1.0.0 → 1.1.0",
		},
		"an extension that is adopted too": {
			dump: running("shop") + clusterCatalog + strings.Replace(annotated(extended("certs 1.0.0"), "certs"), "version: 1.0.0}}}", "version: '^1'}}}", 1) +
				storedRollout("r", 1, "adopt: {}, extensions: [{name: certs, wave: 1, version: 1.0.0}]", ""),
			request: forget.Request{Unlist: true, Extension: "certs"}, refusal: "ClusterExtension certs: 1.0.0 → 1.1.0",
		},
		"a version that was seen":                 {dump: reinstalled, refusal: "shop/lib would go below 1.1.0"},
		"a version that was seen, behind a stall": {dump: reinstalled + strings.Replace(running("shop", "web 1.0.0"), running("shop"), "", 1), refusal: "could go below 1.1.0"},
		"unless going back is meant":              {dump: reinstalled, request: forget.Request{AllowDowngrade: true}},
		"one that leaves":                         {dump: running("shop", lib) + storedRollout("r", 1, onlyLib, ""), request: unlist},
		"one that keeps its entry": {
			dump: running("shop", app, lib) + storedRollout("r", 1, fmt.Sprintf(both, 1, "1.0.0"), "operators: [{namespace: shop, package: lib, origin: Listed, highest: 1.0.0}]"),
		},
		"one that holds a wave in its namespace": {
			dump:    running("shop", "web 1.0.0") + storedRollout("r", 1, strings.Replace(onlyLib, "]", ", {namespace: shop, package: web, wave: 2, version: 1.1.0}]", 1), ""),
			request: unlist,
		},
	} {
		t.Run(name, func(t *testing.T) {
			if c.catalog == nil {
				c.catalog = catalog
			}
			inFolder(t)
			writeFiles(t, "dump.yaml", c.dump)
			snapshot, source, err := dump.ReadOpened([]string{"dump.yaml"}, nil)
			require.NoError(t, err)
			content, err := fbc.ReadServed("catalog", strings.NewReader(rendered("registry.example", c.catalog...)), []string{"app", "lib", "web", "certs"})
			require.NoError(t, err)

			c.request.Rollout, c.request.DaemonNamespace = "r", defaultDaemonNamespace
			if c.request.Extension == "" {
				c.request.Ref = v1alpha1.PackageRef{Namespace: "shop", Package: "lib"}
			}
			write, err := c.request.Write(olm.NewReader(snapshot, source).Give([]olm.GivenCatalog{{Catalog: content}}), time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC))
			if c.refusal != "" {
				assert.ErrorContains(t, err, c.refusal)
				return
			}
			require.NoError(t, err)
			assert.Equal(t, "r", write.Name)
			assert.NotContains(t, write.Body, `"lib"`)
		})
	}
}
