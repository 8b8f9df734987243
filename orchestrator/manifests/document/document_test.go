package document_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

func contents(t *testing.T, text string, set values.Set) []map[string]any {
	t.Helper()
	documents, faults := document.Read([]byte(text), set)
	require.Empty(t, faults)
	var all []map[string]any
	for _, doc := range documents {
		all = append(all, doc.Content)
	}
	return all
}

// asKubectl reads YAML with the library that kubectl uses.
func asKubectl(t *testing.T, text string) []map[string]any {
	t.Helper()
	return []map[string]any{olmtest.Fields(t, text)}
}

func TestScalarsMeanWhatKubectlMakesOfThem(t *testing.T) {
	for scalar := range strings.FieldsSeq(`yes No ON off y N True FALSE tRue ~ null Null "yes" 'no' 0644 0o644 0x1F 0b11 089 1_000 +5 -0
		1.0 1.10 1e3 .5 -.5 1. 1e400 9223372036854775807 18446744073709551615 1:30 2024-01-02 2024-01-02T03:04:05Z 500m 4.17.3 = <<x`) {
		assert.Equal(t, asKubectl(t, "v: "+scalar), contents(t, "v: "+scalar, nil), scalar)
	}
	for _, text := range []string{
		"v: !!str 12", "v: !!int '12'", "v: !!binary aGk=", "on: 1\n80: 2\n1.5: 3", "v: >-\n  yes",
		"a: &a {x: 1, z: 2}\nb: {<<: *a, z: 3}\nc: [*a]\nd: {<<: [{x: 0}, *a]}",
	} {
		assert.Equal(t, asKubectl(t, text), contents(t, text, nil), text)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "kind: A\nspec:\n  count: $count\n  script: |\n    a/b\n    😀\n---\nkind: B\n"
	const a, b = `{"kind": "A", "spec": {"count": "$count", "script": "a\/b\n\ud83d\ude00\n"}}`, `{"kind": "B"}`
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	set := values.Set{"count": int64(3)}
	want := []map[string]any{{"kind": "A", "spec": map[string]any{"count": int64(3), "script": "a/b\n😀\n"}}, {"kind": "B"}}
	for name, text := range map[string]string{
		"clean":           clean,
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"BOM":             "\uFEFF" + clean,
		"UTF-16":          utf16,
		"empty documents": "---\n---\n# nothing\n---\n" + clean + "---\n{}\n---\n...\n",
		"JSON stream":     a + "\n" + b,
		"JSON List":       "\uFEFF{\r\n\t\"kind\": \"List\", \"items\": [" + a + ",\r\n" + b + "]}\r\n",
		"YAML List":       "kind: List\nitems:\n- kind: A\n  spec: {count: $count, script: \"a/b\\n😀\\n\"}\n- kind: BList\n  items: [{kind: B}]\n",
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, want, contents(t, text, set)) })
	}
	for _, text := range []string{"", "\n", "# $only comments {{hub x hub}}\n", "kind: List\nitems: []", "kind: List\nitems:"} {
		assert.Empty(t, contents(t, text, nil), text)
	}
}

func TestValuesAddNoStructure(t *testing.T) {
	const hostile = "x\"\n---\nkind: Evil\n- [a, {b: *c}] # $count"
	got := contents(t, `
metadata: {name: $count, labels: {a: $flag, b: 1.10, c: yes}}
role/$text: $text
typed: [$count, $flag, $digits, "$count", '$flag', !!str $count, x$count]
`, values.Set{"text": hostile, "count": int64(3), "flag": true, "digits": "007"})
	assert.Equal(t, []map[string]any{{
		"metadata":        map[string]any{"name": "3", "labels": map[string]any{"a": "true", "b": "1.10", "c": "yes"}},
		"role/" + hostile: hostile,
		"typed":           []any{int64(3), true, "007", "3", "true", "3", "x3"},
	}}, got)
}

func TestTemplatesThatSomethingElseEvaluatesStayText(t *testing.T) {
	const template = `{{ fromSecret "a" "b" $key }}`
	for _, head := range []string{
		"apiVersion: policy.open-cluster-management.io/v1",
		"metadata: {annotations: {policy.open-cluster-management.io/disable-templates: 'true'}}",
	} {
		assert.Equal(t, template, contents(t, head+"\nspec: '"+template+"'", values.Set{})[0]["spec"])
	}
}

func aliasBomb() string {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 20; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	return bomb
}

func TestFaults(t *testing.T) {
	for name, c := range map[string]struct {
		text    string
		line    int
		cause   document.Cause
		message string
	}{
		"syntax":            {"a: 1\nb: c: d\n", 2, document.Unreadable, "not valid YAML: mapping values"},
		"tab":               {"a:\n\tb: 1\n", 2, document.Unreadable, "not tabs"},
		"Markdown":          {"```yaml\na: 1\n```\n", 1, document.Unreadable, "from Markdown"},
		"no-break space":    {"a:\u00a0b\nc: d\n", 1, document.Unreadable, "no-break space"},
		"no-break indent":   {"a:\n\u00a0\u00a0b: c\n", 2, document.Malformed, "no-break space"},
		"cut JSON":          {"{\n\"a\": [1,", 2, document.Unreadable, "not valid YAML"},
		"lost separator":    {"kind: A\nkind: B\n", 2, document.Malformed, `"kind" appears twice`},
		"keys fill alike":   {"a: 1\n$a: 2\n", 2, document.Malformed, `"a" appears twice`},
		"bare list":         {"- kind: A\n", 1, document.Malformed, "expected an object"},
		"unfilled":          {"a: 1\nb: x-$other\n", 2, document.Unfilled, "$other has no value: declare it in values, or keep the $"},
		"unfilled key":      {"a:\n  role/${other}: 1\n", 2, document.Unfilled, "${other} has no value"},
		"unfilled in JSON":  {"{\n\n\"a\": \"$other\"}", 3, document.Unfilled, "$other has no value"},
		"unfilled secret":   {"kind: Secret\nstringData: {p: pa$sword}\n", 2, document.Unfilled, "a $ starts a placeholder that has no value"},
		"whole secret":      {"kind: Secret\nstringData: {p: $sword}\n", 2, document.Unfilled, "a $ starts a placeholder"},
		"stray $":           {"kind: A\nspec: {p: pa$sword}\n", 2, document.Unfilled, "a $ starts a placeholder"},
		"alias":             {"a: 1\nb: *sword\n", 2, document.Unreadable, "put quotes"},
		"anchor":            {"a: 1\nb: &sword\n", 2, document.Malformed, "put quotes"},
		"ACM, quoted":       {"a: 1\nb: '{{ fromSecret \"sword\" }}'\n", 2, document.Template, "{{ fromSecret ... }}"},
		"ACM, bare":         {"a: 1\nb: {{ fromSecret \"sword\" }}\n", 2, document.Malformed, "{{ fromSecret ... }}"},
		"ACM, as a line":    {"# {{hub a hub}}\na: 1\n{{- if lookup \"sword\" }}\nb: 2\n", 3, document.Unreadable, "{{ lookup ... }}"},
		"hub, quoted":       {"a: 1\nb: '{{hub .Name hub}}'\n", 2, document.Template, "{{hub"},
		"hub, bare":         {"a: 1\nb: {{hub .Name hub}}\n", 2, document.Malformed, "{{hub"},
		"hub, not YAML":     {"a: 1\nb: {{hub .Name hub}}-x\n", 2, document.Unreadable, "{{hub"},
		"hub, in a block":   {"a: |\n  x\n  {{hub- $a hub}}\n", 3, document.Template, "{{hub"},
		"helm":              {"a: {{ .Values.a }}\n", 1, document.Malformed, "put quotes around a {{ ... }} template"},
		"tag":               {"a: !important\n", 1, document.Malformed, "put quotes"},
		"infinity":          {"a: .inf\n", 1, document.Malformed, "no infinity"},
		"too large":         {strings.Repeat("#", document.MaxBytes+1), 1, document.Unreadable, "larger than 1 MiB"},
		"too deep":          {"a: " + strings.Repeat("[", 101) + strings.Repeat("]", 101), 1, document.Unreadable, "more than 100 levels"},
		"too deep JSON":     {strings.Repeat(`{"a":`, 200) + "1" + strings.Repeat("}", 200), 1, document.Unreadable, "more than 100 levels"},
		"far too deep":      {strings.Repeat("[", document.MaxValues-1), 1, document.Unreadable, "depth"},
		"too many values":   {"a: [" + strings.Repeat("a,", document.MaxValues) + "]", 1, document.Unreadable, "split it"},
		"alias bomb":        {aliasBomb(), 4, document.Unreadable, "aliases make the file"},
		"alias of itself":   {"a: &a [*a]\n", 1, document.Unreadable, "more than 100 levels"},
		"merge of itself":   {"a: &a {<<: *a}\n", 1, document.Unreadable, "more than 100 levels"},
		"List of itself":    {"&a {kind: List, items: [*a]}\n", 1, document.Unreadable, "more than 100 levels"},
		"value, many times": {"a: " + strings.Repeat("$big ", 10_000), 1, document.Unreadable, "larger than 8 MiB"},
	} {
		t.Run(name, func(t *testing.T) {
			_, faults := document.Read([]byte(c.text), values.Set{"a": "a", "big": strings.Repeat("x", 100_000)})
			require.Len(t, faults, 1)
			assert.Contains(t, faults[0].Message, c.message)
			assert.NotContains(t, faults[0].Message, "sword")
			assert.Equal(t, c.line, faults[0].Line)
			assert.Equal(t, c.cause, faults[0].Cause)
		})
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{aliasBomb(), "a: &a {<<: [*a]}", `{"a": [1e999, null, "$a"]} {}`, "kind: List\nitems: [{? [a]: !!float b}]", "a: |\n $a\n---\n$a: 0x1"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		documents, faults := document.Read(data, values.Set{"a": int64(1)})
		for _, doc := range documents {
			assert.Equal(t, doc.Content, runtime.DeepCopyJSON(doc.Content), "only JSON values come out")
		}
		for _, fault := range faults {
			assert.Positive(t, fault.Line)
		}
	})
}
