package fbc

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/olmwave/olmwave/olm"
)

func sample(t testing.TB, name string) string {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return string(text)
}

func read(text string) (*olm.Catalog, error) { return Read("-", strings.NewReader(text)) }

func requireSample(t *testing.T, catalog *olm.Catalog, err error) {
	t.Helper()
	require.NoError(t, err)
	var got []string
	for _, name := range catalog.Channels("db") {
		for _, e := range catalog.Channel("db", name).Entries {
			got = append(got, fmt.Sprint(e.Channel, " ", e.Version, " ", e.Replaces, " ", e.SkipRange, " ", e.Requires, len(e.Provides), " ", e.MaxOpenShiftVersion))
		}
	}
	require.Equal(t, []string{
		"stable 1.1.0 db.v1.0.0  [store >=1.0.0] 1 4.20",
		"stable 1.0.0   [] 0 ",
		"4.10 1.1.0  <1.1.0 [store >=1.0.0] 1 4.20",
	}, got)
	require.Equal(t, "db.v1.0.0", catalog.Channel("db", "").Entries[1].CSV, "the default channel comes first")
}

func TestEveryFormGivesTheSameGraph(t *testing.T) {
	json, yaml := sample(t, "catalog.json"), sample(t, "catalog.yaml")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(json)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"JSON": json, "YAML": yaml, "UTF-16": utf16,
		"CRLF and a mark":       "\ufeff" + strings.ReplaceAll(yaml, "\n", "\r\n"),
		"unquoted numbers":      strings.NewReplacer(`"4.10"`, "4.10", `"4.20"`, "4.20").Replace(yaml),
		"a directive":           "%YAML 1.1\n" + yaml,
		"a very long line":      strings.Replace(yaml, "data: ", "data: "+strings.Repeat("-", 3*bufferSize), 1),
		"an anchor in the bulk": strings.NewReplacer("displayName: db", "displayName: &name store", "packageName: store", "packageName: *name").Replace(yaml),
		"another schema, JSON":  json + `{"schema": "example.note", "entries": 3}`,
		"another schema, YAML":  yaml + "---\nschema: example.note\nentries: 3\n---\n",
	} {
		t.Run(name, func(t *testing.T) {
			catalog, err := read(text)
			requireSample(t, catalog, err)
		})
	}
	t.Run("a folder", func(t *testing.T) {
		folder := t.TempDir()
		for i, document := range append(strings.Split(yaml, "\n---\n"), "kind: ClusterServiceVersion\n") {
			require.NoError(t, os.MkdirAll(filepath.Join(folder, "db"), 0o700))
			require.NoError(t, os.WriteFile(filepath.Join(folder, "db", fmt.Sprint(9-i, ".yaml")), []byte(document), 0o600))
		}
		require.NoError(t, os.WriteFile(filepath.Join(folder, "README.md"), []byte("a: b: c"), 0o600))
		catalog, err := Read(folder, nil)
		requireSample(t, catalog, err)
	})
}

func TestFaultsNameTheirLine(t *testing.T) {
	json, yaml := sample(t, "catalog.json"), sample(t, "catalog.yaml")
	// at returns where a text is first found.
	at := func(text, part string) string {
		before, _, found := strings.Cut(text, part)
		require.True(t, found, part)
		return fmt.Sprintf("stdin:%d: ", 1+strings.Count(before, "\n"))
	}
	for text, want := range map[string]string{
		"":                  "stdin has no document with the schema olm.channel",
		"\n[{}]":            "stdin:2: this is not the YAML of a catalog: a catalog is a series of objects",
		"kind: Pod\n":       "stdin has no document with the schema olm.channel",
		json[:len(json)-40]: "this is not JSON",
		yaml + yaml:         "the olm.package db is also at stdin:2",

		strings.Replace(json, `"skipRange":`, `"skipRange"`, 1):       at(json, "skipRange") + "this is not JSON",
		strings.Replace(json, `"<1.1.0"`, `[]`, 1):                    at(json, "skipRange") + `the value at "/entries/0/skipRange" is of the wrong type`,
		strings.Replace(yaml, "<1.1.0", "[]", 1):                      at(yaml, "skipRange") + "this is not the YAML of a catalog",
		strings.Replace(yaml, "versionRange:", "versionRange: a:", 1): at(yaml, "versionRange") + "this is not the YAML of a catalog",
		strings.Replace(yaml, "version: 1.1.0", "version: one", 1):    at(yaml, "image: registry.example/db-bundle:1.1.0") + "the bundle db.v1.1.0 needs a property olm.package",
		strings.Replace(yaml, "Channel: stable", "Channel: fast", 1):  `stdin:2: the package db lacks its default channel "fast"`,
		yaml[:strings.LastIndex(yaml, "---")]:                         at(yaml, "entries:") + `channel 4.10 of db lists "db.v1.1.0", which has no olm.bundle`,
	} {
		_, err := read(text)
		require.ErrorContains(t, err, want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample(f, "catalog.json"))
	f.Add(sample(f, "catalog.yaml"))
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := read(text); err != nil {
			require.Contains(t, err.Error(), "stdin")
		}
	})
}

// BenchmarkRead reads 500 MB, nearly all of it manifests.
func BenchmarkRead(b *testing.B) {
	bulk := strings.Repeat("A", 200_000)
	for _, name := range []string{"catalog.json", "catalog.yaml"} {
		b.Run(name, func(b *testing.B) {
			const packages = 2500
			before, after, _ := strings.Cut(sample(b, name), "e30=")
			b.SetBytes(int64(packages * len(bulk)))
			for b.Loop() {
				var parts []io.Reader
				for i := range packages {
					rename := strings.NewReplacer("db", fmt.Sprint("db", i))
					parts = append(parts, strings.NewReader(rename.Replace(before)), strings.NewReader(bulk), strings.NewReader(rename.Replace(after)))
				}
				_, err := Read("-", io.MultiReader(parts...))
				require.NoError(b, err)
			}
		})
	}
}
