package scenarios

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/operator-framework/operator-registry/alpha/declcfg"
	"github.com/operator-framework/operator-registry/alpha/property"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/ocmirror"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

// mirroring is an operator that is installed from a catalog, and is to reach a version in its channel.
type mirroring struct{ pkg, channel, csv, installed, wanted string }

// survives requires that the mirrored catalog has the installed release, and gives the same route as the whole one.
func (m mirroring) survives(t *testing.T, rendered []byte) {
	t.Helper()
	dir := t.TempDir()
	write := func(name string, text []byte) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), text, 0o600))
	}
	olmwave := func(args ...string) string {
		binary, err := scenario.Binary()
		require.NoError(t, err)
		cmd := exec.CommandContext(t.Context(), binary, append(args, "-f", "cluster.yaml", "-f", "rollout.yaml", "--catalog", "catalog.json")...)
		cmd.Dir = dir
		return succeed(t, cmd)
	}
	route := func() (hops []struct{ CSV string }) {
		require.NoError(t, json.Unmarshal([]byte(olmwave("plan", "-o", "json")), &struct{ Hops *[]struct{ CSV string } }{&hops}))
		return hops
	}
	write("cluster.yaml", fmt.Appendf(nil, `
{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {namespace: apps, name: all}}
---
{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, metadata: {namespace: olm, name: operators}, spec: {image: "registry.test/index:1"}}
---
{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {namespace: apps, name: %[3]q}, spec: {version: %[4]q}, status: {phase: Succeeded}}
---
{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: apps, name: %[1]q}, status: {installedCSV: %[3]q, currentCSV: %[3]q},
 spec: {name: %[1]q, channel: %[2]q, source: operators, sourceNamespace: olm, installPlanApproval: Manual}}`, m.pkg, m.channel, m.csv, m.installed))
	write("rollout.yaml", fmt.Appendf(nil, `{apiVersion: olmwave.io/v1alpha1, kind: OperatorRollout, metadata: {name: r},
 spec: {steering: WhenNeeded, operators: [{namespace: apps, package: %q, wave: 1, version: %q}]}}`, m.pkg, m.wanted))
	write("catalog.json", rendered)
	whole, set := route(), olmwave("images", "-o", "imageset")
	require.NotEmpty(t, whole)

	// The library picks among equal versions in the order of a map.
	var filtered *declcfg.DeclarativeConfig
	for range 20 {
		catalog, err := declcfg.LoadReader(bytes.NewReader(rendered))
		require.NoError(t, err)
		filtered, err = ocmirror.Filter(t.Context(), set, catalog)
		require.NoError(t, err, set)
		for _, hop := range append(whole, struct{ CSV string }{m.csv}) {
			require.True(t, slices.ContainsFunc(filtered.Bundles, func(b declcfg.Bundle) bool { return b.Name == hop.CSV }), "%s is not mirrored by\n%s", hop.CSV, set)
		}
	}
	write("catalog.json", asJSON(t, filtered))
	require.Equal(t, whole, route(), set)
}

func asJSON(t *testing.T, catalog *declcfg.DeclarativeConfig) []byte {
	var text bytes.Buffer
	require.NoError(t, declcfg.WriteJSON(*catalog, &text))
	return text.Bytes()
}

func TestAnImageSetHoldsItsRouteWhateverFollowsAPlusOrADash(t *testing.T) {
	t.Parallel()
	versions := []string{"1.0.0", "1.0.0+1", "1.0.0+2", "1.1.0-202501150000", "1.1.1", "1.1.1+7", "1.2.0-98.stable", "1.3.0"}
	catalog := &declcfg.DeclarativeConfig{
		Packages: []declcfg.Package{{Schema: declcfg.SchemaPackage, Name: "db", DefaultChannel: "stable"}},
		Channels: []declcfg.Channel{{Schema: declcfg.SchemaChannel, Package: "db", Name: "stable"}},
	}
	for i, version := range versions {
		entry := declcfg.ChannelEntry{Name: fmt.Sprint("db.", i)}
		if i > 0 {
			entry.Replaces = fmt.Sprint("db.", i-1)
		}
		catalog.Channels[0].Entries = append(catalog.Channels[0].Entries, entry)
		catalog.Bundles = append(catalog.Bundles, declcfg.Bundle{
			Schema: declcfg.SchemaBundle, Package: "db", Name: entry.Name, Image: "registry.test/" + entry.Name,
			Properties: []property.Property{property.MustBuildPackage("db", version)}, RelatedImages: []declcfg.RelatedImage{{Image: "registry.test/db"}},
		})
	}
	for from := range versions {
		for _, wanted := range versions[from+1:] {
			mirroring{"db", "stable", fmt.Sprint("db.", from), versions[from], wanted}.survives(t, asJSON(t, catalog))
		}
	}
}

func TestAnImageSetHoldsTheRebuildsOfARealCatalog(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(toolchain.Root(), "..", "shared", "samples", "catalogs", "gatekeeper-operator-fbc", "catalog-4-17")
	if _, err := os.Stat(folder); err != nil {
		t.Skip("there are no sample catalogs")
	}
	catalog, err := declcfg.LoadFS(t.Context(), os.DirFS(folder))
	require.NoError(t, err)
	for i := range catalog.Bundles {
		b := &catalog.Bundles[i]
		b.Properties = slices.DeleteFunc(b.Properties, func(p property.Property) bool { return p.Type != property.TypePackage })
	}
	const pkg = "gatekeeper-operator-product"
	for _, m := range []mirroring{
		{pkg, "3.14", pkg + ".v3.14.3", "3.14.3", "latest"},
		{pkg, "3.14", pkg + ".v3.14.0", "3.14.0", "3.14.x"},
		{pkg, "3.15", pkg + ".v3.15.1", "3.15.1", "latest"},
		{pkg, "stable", pkg + ".v3.14.1", "3.14.1", "3.15.1"},
	} {
		m.survives(t, asJSON(t, catalog))
	}
}
