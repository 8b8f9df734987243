package dump_test

import (
	"bufio"
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm/dump"
)

var keep = flag.String("keep", "", "an absolute path, at which BenchmarkRead leaves its dumps")

const largeBytes = 200e6

// samples returns real manifests, each with the name "xNAMEx" in the namespace "xSPACEx".
func samples(b *testing.B, pattern string, labels map[string]string) (texts []string) {
	paths, _ := filepath.Glob("../../../shared/samples/bundles/*/manifests/" + pattern)
	if len(paths) == 0 {
		b.Skip("the sample bundles are not beside the checkout")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(b, err)
		var object map[string]any
		require.NoError(b, yaml.Unmarshal(text, &object))
		metadata := object["metadata"].(map[string]any)
		metadata["name"], metadata["namespace"], metadata["labels"] = "xNAMEx", "xSPACEx", labels
		text, err = yaml.Marshal(object)
		require.NoError(b, err)
		texts = append(texts, string(text))
	}
	return texts
}

// layout is how a dump is laid out: in one file, with text around and between its items, or else as a tree.
type layout struct {
	item                  func(object string) string
	head, separator, tail string
}

func (l layout) write(b *testing.B, path string, objects []string) {
	var out *bufio.Writer
	if l.head != "" {
		file, err := os.Create(path)
		require.NoError(b, err)
		defer file.Close()
		out = bufio.NewWriter(file)
		defer func() { fmt.Fprint(out, l.tail); require.NoError(b, out.Flush()) }()
	}
	var rendered []string
	for _, object := range objects {
		rendered = append(rendered, l.item(object))
	}
	for i, size, before := 0, 0, l.head; size < largeBytes; i, before = i+1, l.separator {
		name, namespace := fmt.Sprint("object-", i), fmt.Sprint("ns-", i%499)
		text := strings.Replace(strings.Replace(rendered[i%len(rendered)], "xSPACEx", namespace, 1), "xNAMEx", name, 1)
		size += len(text)
		if out != nil {
			fmt.Fprint(out, before, text)
			continue
		}
		require.NoError(b, os.MkdirAll(filepath.Join(path, namespace), 0o700))
		require.NoError(b, os.WriteFile(filepath.Join(path, namespace, name+".yaml"), []byte(text), 0o600))
	}
}

// BenchmarkRead reads 200 MB. A real dump is mostly copies; "originals" is the worst case, in which all is decoded.
func BenchmarkRead(b *testing.B) {
	require.True(b, *keep == "" || filepath.IsAbs(*keep), "a relative -keep would write into the source tree")
	csvs := samples(b, "*.clusterserviceversion.yaml", nil)
	small := strings.NewReplacer("name: db\n  namespace: apps", "name: xNAMEx\n  namespace: xSPACEx").Replace(subscription)
	mixed := append(append(samples(b, "*.clusterserviceversion.yaml", map[string]string{"olm.copiedFrom": "apps"}), csvs[2], small), samples(b, "ocs*_*.yaml", nil)...)
	for content, objects := range map[string][]string{"mixed": mixed, "originals": csvs, "CRDs": append(samples(b, "*.crd.yaml", nil), small)} {
		for form, l := range map[string]layout{
			"list.yaml": {func(object string) string { return items(object) }, "apiVersion: v1\nitems:\n", "", "kind: List\n"},
			"list.json": {asJSON, `{"apiVersion": "v1", "items": [`, ",", `], "kind": "List"}`},
			"tree":      {item: func(object string) string { return "---\n" + object }},
		} {
			b.Run(content+"/"+form, func(b *testing.B) {
				path := filepath.Join(cmp.Or(*keep, b.TempDir()), content+"-"+form)
				l.write(b, path, objects)
				b.SetBytes(largeBytes)
				for b.Loop() {
					_, _, err := dump.Read([]string{path}, nil)
					require.NoError(b, err)
				}
			})
		}
	}
}
