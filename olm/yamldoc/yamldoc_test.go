package yamldoc_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm/yamldoc"
)

func TestSplit(t *testing.T) {
	long := "a: " + strings.Repeat("x", 4093) + "--- y\n"
	for text, want := range map[string][]string{
		"a: 1":                             {"1 a: 1"},
		"---\na: 1\n--- # b\r\nb: 2\n---":  {"1 ---\na: 1\n", "3 --- # b\r\nb: 2\n", "5 ---"},
		"# about\n---\na: 1\n":             {"1 # about\n", "2 ---\na: 1\n"},
		"# about\n%YAML 1.1\n---\na: 1\n":  {"1 # about\n%YAML 1.1\n---\na: 1\n"},
		"a: |\n  ---\n----: 1\n---more: 2": {"1 a: |\n  ---\n----: 1\n---more: 2"},
		long:                               {"1 " + long},
	} {
		var got []string
		for part, err := range yamldoc.Split(strings.NewReader(text)) {
			require.NoError(t, err)
			got = append(got, fmt.Sprintf("%d %s", part.Line, part.Text))
		}
		assert.Equal(t, want, got)
	}
}

func TestAStreamThatBreaksGivesNoHalfDocument(t *testing.T) {
	broken := errors.New("broken")
	var errs []error
	for _, err := range yamldoc.Split(io.MultiReader(strings.NewReader("a: 1\n---\nb: 2\n"), iotest.ErrReader(broken))) {
		errs = append(errs, err)
	}
	assert.Equal(t, []error{nil, broken}, errs)
}

func TestToJSONMeansWhatKubectlMeans(t *testing.T) {
	texts := []string{
		"", "# nothing", "- a\n- [1, {b: c}]", "a: |\n  yes\nb: >-\n  1\n  2\n", "a: !!str 1\nb: !!binary aGk=\nc: !!float 1",
		"a: &x {b: 1}\nc: *x", "a: &x {b: 1, c: 1}\nd: {<<: *x, b: 2}", "a: &x {b: 1}\nd: {b: 2, <<: *x}", "a: \"\\u00e9\\t<\"\r\nb: 1\r\n",
	}
	for scalar := range strings.FieldsSeq(`yes No ON off y N True FALSE tRue ~ null Null "yes" 'no' "1" 0644 0o644 0x1F 0b11 -0b11 089 1_000 +5 -0
		1.0 1.10 1e3 .5 -.5 1. 1e400 9223372036854775807 18446744073709551616 1:30 2024-01-02 2024-01-02T03:04:05Z 500m 4.17.3 = <<x`) {
		texts = append(texts, "v: "+scalar)
	}
	for key := range strings.FieldsSeq("on y 80 1.5 true 2024-01-02 '<<'") {
		texts = append(texts, key+": v")
	}
	for _, text := range texts {
		want, err := yaml.YAMLToJSON([]byte(text))
		require.NoError(t, err, text)
		got, err := yamldoc.ToJSON([]byte(text))
		require.NoError(t, err, text)
		assert.JSONEq(t, string(want), string(got), text)
	}
}

func TestToJSONRefuses(t *testing.T) {
	repeated := "a: &a " + strings.Repeat("x", 10_000) + "\nb: [" + strings.Repeat("*a, ", 100) + "]\n"
	for text, want := range map[string]string{
		"a: 1\nb: 2\na: 3":                     `line 3: key "a" already set`,
		"a: 1\n---\nb: 2":                      "another document starts",
		"  a: 1\nb: 2":                         "did not find expected <document start>",
		"a:\n  b: 1\n  c: 2\n  d: 3\n  - e\n":  "line 4: did not find expected key",
		"- a: 1\n  b:\n c: 2\n  d: 3\n":        "line 2: did not find expected '-' indicator",
		"a: *b":                                "unknown anchor",
		"a: &a [*a]":                           "contains itself",
		"a: .inf":                              "unsupported value",
		repeated:                               yamldoc.ErrAliases.Error(),
		repeated + "...\nnot a document start": "did not find expected <document start>",
	} {
		_, err := yamldoc.ToJSON([]byte(text))
		assert.ErrorContains(t, err, want)
	}
}

func TestManifestJSON(t *testing.T) {
	for manifest, want := range map[string]string{
		"a: 1\na: yes\n---\nb: 2": `{"a":true}`,
		` {"a": "\/"}`:            ` {"a": "\/"}`,
		"a: b: c":                 "",
	} {
		assert.Equal(t, want, string(yamldoc.ManifestJSON([]byte(manifest))))
	}
}

func TestEncodedTextReadsBackTheSame(t *testing.T) {
	for _, text := range []string{"yes", "1:30", "0644", "<<", "=", " a\nb", "\n", "\ta\n", "a\u0085b", "a\x7f", "a\n---\nb\n\n", "2024-01-02"} {
		want := []any{map[string]any{text: []any{text}}}
		encoded := yamldoc.Encode(want)
		assert.True(t, bytes.HasPrefix(encoded, []byte("- ")), "%s", encoded)
		var got []any
		require.NoError(t, yaml.Unmarshal(encoded, &got))
		assert.Equal(t, want, got)
	}
}
