package catalog

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/operator-framework/operator-registry/alpha/declcfg"
	"github.com/stretchr/testify/require"
)

func TestLoadDirectory(t *testing.T) {
	const channel = `
schema: olm.package
name: db
defaultChannel: fast
---
schema: olm.channel
package: db
name: fast
entries:
- name: db.v1.9.0
- {name: db.v1.10.0, skips: [db.v1.9.0]}
`
	const entry = `---
schema: olm.bundle
package: db
name: db.v1.10.0
image: registry.example.com/db-bundle:1.10.0
properties: [{type: olm.package, value: {packageName: db, version: 1.10.0}}]
`
	for name, test := range map[string]struct {
		files             map[string]string
		channel, replaces string
		problem           string
	}{
		"bundles alone are chained by version": {channel: "stable", replaces: "db.v1.9.0"},
		"declared channels win":                {files: map[string]string{"index.yaml": channel}, channel: "fast"},
		"a declared image is stood in for":     {files: map[string]string{"index.yaml": channel + entry}, channel: "fast"},
		"other files are passed over": {
			files:   map[string]string{"README.md": "{", ".index.yaml.swp": "{", "draft.yaml": "{", ".indexignore": "draft.yaml"},
			channel: "stable", replaces: "db.v1.9.0",
		},
		"a malformed file is named": {files: map[string]string{"index.yaml": "{"}, problem: "index.yaml"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			for _, b := range Package("db", "1.9.0", "1.10.0") {
				_, err := b.write(filepath.Join(dir, "bundles"))
				require.NoError(t, err)
			}
			for name, text := range test.files {
				require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
			}

			content, err := loadDirectory(dir, t.TempDir())
			if test.problem != "" {
				require.ErrorContains(t, err, test.problem)
				return
			}
			require.NoError(t, err)
			packages, err := declcfg.ConvertToModel(content.config)
			require.NoError(t, err)
			require.Equal(t, test.channel, packages["db"].DefaultChannel.Name)
			head, err := packages["db"].DefaultChannel.Head()
			require.NoError(t, err)
			require.Equal(t, "db.v1.10.0", head.Name)
			require.Equal(t, test.replaces, head.Replaces)
			require.DirExists(t, content.directoryByImage[head.Image])
		})
	}
}

func TestLoadDirectoryRefusesAnEmptyOne(t *testing.T) {
	_, err := loadDirectory(t.TempDir(), t.TempDir())
	require.ErrorContains(t, err, "holds no bundle")
}
