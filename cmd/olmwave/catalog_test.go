package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPlanNeverExitsZeroWithoutWhatItNeeds(t *testing.T) {
	rendered, err := os.ReadFile("../../olm/catalog/fbc/testdata/catalog.yaml")
	require.NoError(t, err)
	catalog := strings.Replace(string(rendered), "olm.package.required", "example.note", 1)
	manifest := func(entries string) string {
		return "{apiVersion: packages.operators.coreos.com/v1, kind: PackageManifest, metadata: {namespace: olm, name: db, uid: '4'}, status: {catalogSource: operators,\n" +
			" catalogSourceNamespace: olm, channels: [{name: stable, currentCSV: db.v2.0.0, currentCSVDesc: {version: 2.0.0}, entries: [" + entries + "]}]}}\n"
	}
	inFolder(t)
	for name, text := range map[string]string{
		"catalog.yaml": catalog, "other.yaml": strings.ReplaceAll(catalog, "db", "web"), "cut.yaml": catalog[:strings.LastIndex(catalog, "---")],
		"listed.yaml": manifest("{name: db.v2.0.0, version: 2.0.0}, {name: db.v1.1.0, version: 1.1.0}"), "heads.yaml": manifest(""),
		"next.yaml": strings.Replace(rollout, "1.0.0", "1.1.0", 1), "absent.yaml": strings.Replace(rollout, "1.0.0", "1.5.0", 1),
	} {
		require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	}
	for args, want := range map[string]struct {
		code int
		says string
	}{
		"-f rollout.yaml":                   {0, "Compliant"},
		"-f next.yaml":                      {1, "Could not be worked out:\n  apps/db: "},
		"-f next.yaml --catalog other.yaml": {1, "olm/operators is not in the dump"},
		"-f next.yaml --catalog other.yaml --catalog catalog.yaml":                  {0, "apps/db: 1.0.0 → 1.1.0\n"},
		"-f next.yaml --catalog olm/operators=-":                                    {0, "olm/operators was read from stdin."},
		"-f absent.yaml --catalog catalog.yaml":                                     {1, "the catalog has no such version"},
		"-f next.yaml -f listed.yaml":                                               {0, "apps/db: 1.0.0 → ? → 1.1.0\n"},
		"-f absent.yaml -f listed.yaml":                                             {1, "the catalog has no such version"},
		"-f next.yaml -f heads.yaml":                                                {1, "Could not be worked out"},
		"-f next.yaml --catalog cut.yaml":                                           {2, "--catalog: cut.yaml:13: channel 4.10 of db lists"},
		"-f next.yaml --catalog rollout.yaml":                                       {2, "it is not a catalog"},
		"-f next.yaml --catalog none.json":                                          {2, "none.json: no such file"},
		"-f next.yaml --catalog operators=catalog.yaml":                             {2, "NAMESPACE/NAME=SOURCE"},
		"-f next.yaml --catalog olm/typo=catalog.yaml":                              {2, "there is no CatalogSource olm/typo"},
		"-f next.yaml --catalog registry.example/index:v4.18":                       {2, "for an image, give what opm render prints"},
		"-f next.yaml --catalog - --catalog -":                                      {2, "standard input can be read only once"},
		"-f next.yaml --catalog olm/operators=- --catalog olm/operators=other.yaml": {2, "given twice"},
	} {
		got := run(t, catalog, "olmwave plan -f dump.yaml "+args)
		assert.Equal(t, want.code, got.code, "%s: %v", args, got)
		assert.Contains(t, got.stdout+got.stderr, want.says, args)
	}
}
