package yamljson_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm/yamljson"
)

// agrees fails if the transcoder takes text and the library refuses it or reads something else.
func agrees(t *testing.T, text string) (taken bool) {
	t.Helper()
	got, taken := yamljson.Transcode(nil, []byte(text))
	if taken {
		want, err := yamljson.Convert([]byte(text))
		require.Nil(t, err, "%q", text)
		require.Equal(t, decode(t, want), decode(t, got), "%q", text)
	}
	return taken
}

func decode(t *testing.T, data []byte) (value any) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(string(data)))
	decoder.UseNumber()
	require.NoError(t, decoder.Decode(&value), "%s", data)
	return value
}

var blockStyle = []string{
	"---\n# c\na: 1 # c\nb:\n- x\n-\n- - y\n  - k: -5\n    l:\nc:\n    - {}\n    - []\n",
	"a: one\n  two\n\n  - three\nb: :80\nc: --flag\nd: a#b:c\n",
	"'a''b': 'it''s\n  folded\n\n  '\n\"y\": \"\\u00e9\\x41\\t\\\n  \\ b\\ \n  c\"\n",
	"a: |\n  x\n\n   y\n  # z\n\nb: |-\n  x\nc: |+\n  x\n\nd:\n- |2-\n    x\n  y\n",
	"a: 4.17.3\nb: 2024-01-02T03:04:05Z\nc: 0b5e3f1a-1\nd: 100m\ne: ~\nf: no\ng: é😀\nf:x: 10.0.0.1",
}

func TestTranscodesBlockStyle(t *testing.T) {
	for _, text := range blockStyle {
		require.True(t, agrees(t, text), text)
	}
}

func TestDeclinesWhatItIsNotSureOf(t *testing.T) {
	for _, text := range []string{
		"", "text", "a: 1.5", "a: 0x1F", "a: 017", "a: 1_0", "a: .inf", "on: 1", "a: [1]", "a: &x 1", "a: !!str 1", "a: >\n  x\n", "<<: {}",
		"a:\tb", "a: b\r\n", "a: 1\na: 2", "a: b: c", "a: 'open", "a: \"x\ny\"", " a: 1\nb: 2", "a: 1\n---\nb: 2", "a: \xff", "a: b\u2028c",
		strings.Repeat("- ", 1000) + "x",
	} {
		require.False(t, agrees(t, text), text)
	}
}

var pieces = []string{
	"\n", "\n", "\n", "\n  ", "\n  ", "\n    ", "\n ", "\n- ", "\n  - ", "- ", "a: ", "b: ", "\nc: ", "\nd:", "\n  e: ", ":", " ", " ", "x", "y", "0", "1", "0b", "e",
	"-", "+", ".", "_", "#", " #", "'", "'", `"`, `"`, `\`, `\n`, `\x41`, "|", "|\n  ", "|-\n ", "|2", "{}", "[]", "?", "---", "...", "é", "~",
}

func scramble(random *rand.Rand) string {
	var text strings.Builder
	for range random.IntN(12) {
		text.WriteString(pieces[random.IntN(len(pieces))])
	}
	return text.String()
}

func TestAgreesWithTheLibraryOnScrambledText(t *testing.T) {
	random, taken := rand.New(rand.NewPCG(1, 2)), 0
	for range 200_000 {
		if agrees(t, []string{"k: ", "- ", "k:\n- j: ", ""}[random.IntN(4)]+scramble(random)+"\n") {
			taken++
		}
	}
	require.Greater(t, taken, 20_000)
}

func TestTakesWhateverStringKubectlPrints(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		long := scramble(random) + strings.Repeat("word ", random.IntN(30)) + scramble(random)
		text, err := yaml.Marshal(map[string]any{"k": []any{long, map[string]string{"j": long}}})
		require.NoError(t, err)
		require.True(t, agrees(t, string(text)), "%q", text)
	}
}

func TestAgreesWithTheLibraryOnRealBundles(t *testing.T) {
	paths, _ := filepath.Glob("../../../shared/samples/bundles/*/manifests/*.yaml")
	if len(paths) == 0 {
		t.Skip("the sample bundles are not beside the checkout")
	}
	taken := 0
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		if agrees(t, string(text)) {
			taken++
		} else {
			t.Log("left to the library:", path)
		}
	}
	require.Greater(t, taken, len(paths)*3/4)
}

func FuzzTranscode(f *testing.F) {
	for _, text := range blockStyle {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { agrees(t, text) })
}

func TestConvertRefuses(t *testing.T) {
	nested := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 20; i++ {
		nested += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	for text, want := range map[string]string{
		nested: "line 5: aliases make",
		"a: &a " + strings.Repeat("x", 100_000) + "\nb: [" + strings.Repeat("*a,", 100) + "]": "line 2: aliases make",
		"a: &a [*a]":         "line 1: aliases make",
		"a: 1\nb: 2\na: 3\n": `line 3: not valid YAML: key "a" already set`,
		"a: 1\nb: c: d\n":    "line 2: not valid YAML: mapping values",
		"  a: 1\nb: 2\n":     "not valid YAML",
		"a: 1\n---\nb: 2\n":  "line 2: another document",
	} {
		_, err := yamljson.Convert([]byte(text))
		require.NotNil(t, err, want)
		require.ErrorContains(t, err, want)
	}
}

func TestConvertExpandsModestAliases(t *testing.T) {
	data, err := yamljson.Convert([]byte("a: &a {k: 1, l: 2}\nb: {<<: *a, l: 3}"))
	require.Nil(t, err)
	require.JSONEq(t, `{"a": {"k": 1, "l": 2}, "b": {"k": 1, "l": 3}}`, string(data))
}
