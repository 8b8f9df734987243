package importer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/importer"
	"github.com/olmwave/olmwave/cmd/olmwave/internal/lint"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

func TestHooksAreRefused(t *testing.T) {
	for annotation, name := range map[string]string{"ARGO/hook": "an Argo CD hook", "helm.sh/hook": "a Helm hook"} {
		job := func(complianceType string) string {
			return template(complianceType, "Pod", "j, annotations: {"+annotation+": post-delete}", "spec: {}")
		}
		check(t, map[string]example{
			"plain":           {input: []string{configMap("a", "ZTP: 1, "+annotation+": post-delete", "")}, problem: "error: ConfigMap ns/a is " + name},
			"a Policy":        {input: []string{policy("a", "ZTP: 1, "+annotation+": post-delete", "")}, problem: "error: Policy ns/a is " + name},
			"in a Policy":     {input: []string{having(job("musthave"))}, problem: "error: Policy ns/p has Pod a/j, which is " + name},
			"raw":             {input: []string{raw("{{ if .x }}\n- " + job("musthave") + "\n{{ end }}")}, problem: "which is " + name},
			"raw and no YAML": {input: []string{raw("{{ .x }}: a: b\n- " + job("musthave"))}, problem: "error: Policy ns/p has " + name},
			"deleting one":    {input: []string{having(job("mustnothave"))}, order: []string{"1 j"}},
		})
	}
}

func TestASecretsValuesStayOutOfConfigMaps(t *testing.T) {
	const fromCluster = `'{{ fromSecret "a" "b" "c" }}'`
	plain := func(rest string) string { return object("v1", "Secret", "s", "ZTP: 1", rest) }
	secret := func(rest string) string { return template("musthave", "Secret", "s", rest) }
	block := func(lines ...string) string {
		return raw("- complianceType: musthave\n  objectDefinition:\n    apiVersion: v1\n    kind: Secret\n    metadata: {namespace: a, name: s}\n    " + strings.Join(lines, "\n    "))
	}
	options := importer.Options{HubObjects: stream(configMap("c", "", "k: hunter2"), object("v1", "Secret", "s", "", "data: {k: hunter2}"))}
	examples := map[string]example{
		"a value":  {input: []string{plain("stringData: {k: $password}")}, options: importer.Options{Values: values.Set{"password": "hunter2"}}, problem: "create the Secret on the cluster", without: "hunter2"},
		"disabled": {input: []string{disabled(having(secret("data: {k: hunter2}"))), policy("b", "ZTP: 2", "")}, order: []string{"2 b"}, problem: "is disabled", without: "hunter2"},
	}
	for name, input := range map[string]string{
		"base64":               plain("data: {k: hunter2A}"),
		"stringData":           plain("stringData: {k: hunter2}"),
		"a number":             plain("stringData: {k: 1234}"),
		"no template of ACM's": plain("stringData: {k: 'hunter2 {{ .a }}'}"),
		"beside a template":    plain("stringData: {k: hunter2, l: " + fromCluster + "}"),
		"in a Policy":          having(secret("stringData: {k: hunter2}")),
		"without a wave":       strings.Replace(having(secret("stringData: {k: hunter2}")), "ZTP: 1", "", 1),
		"applied as an object": strings.Replace(having(secret("stringData: {k: hunter2}")), "ZTP: 1", "ZTP: 1, olmwave.io/apply-as-object: 'true'", 1),
		"templates off":        strings.Replace(having(secret("stringData: {k: 'hunter2{{ .a }}'}")), "ZTP: 1", "ZTP: 1, policy.OCM/disable-templates: 'true'", 1),
		"mustnothave":          having(template("mustnothave", "Secret", "s", "stringData: {k: hunter2}")),
		"as last applied":      having(template("musthave", "Secret", `s, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"data":{"k":"hunter2"}}'}`, "")),
		"encoded":              having(secret(`data: {k: '{{ "hunter2" | base64enc }}'}`)),
		"in a variable":        having(secret(`data: {k: '{{ $p := "hunter2" }}{{ $p | b64enc }}'}`)),
		"one choice":           having(secret(`stringData: {k: '{{ if .a }}{{ .b }}{{ else }}hunter2{{ end }}'}`)),
		"raw":                  raw("- " + secret("stringData: {k: hunter2}")),
		"raw and encoded":      block("data:", `  k: {{ "hunter2" | b64enc }}`),
		"raw, the first way":   block("stringData:", "{{- if .a }}", "  k: hunter2", "{{- else }}", "  k: "+fromCluster, "{{- end }}"),
		"raw, the other way":   block("stringData:", "{{- if .a }}", "  k: "+fromCluster, "{{- else }}", "  k: hunter2", "{{- end }}"),
		"raw and no YAML":      block("stringData: {k: hunter2}", "{{ .a }}: b: c"),
		"hub fromConfigMap":    having(secret(`stringData: {k: '{{hub fromConfigMap "" "c" "k" hub}}'}`)),
		"hub fromSecret":       having(secret(`data: {k: '{{hub fromSecret "" "s" "k" hub}}'}`)),
		"hub copySecretData":   having(secret(`data: '{{hub copySecretData "" "s" hub}}'`)),
		"hub lookup":           policy("a", "ZTP: 1", `k: '{{hub (lookup "v1" "Secret" "ns" "s").data.k hub}}'`),
	} {
		examples[name] = example{input: []string{input}, options: options, problem: "create the Secret on the cluster", without: "hunter2"}
	}
	for name, input := range map[string]string{
		"empty":          plain("stringData: {k: ''}"),
		"fromSecret":     plain("data: {k: " + fromCluster + "}"),
		"copySecretData": having(secret(`data: '{{ copySecretData "a" "b" }}'`)),
		"generated":      having(secret(`stringData: {k: '{{ randAlphaNum 16 }}'}`)),
		"raw and read":   block(`{{- $p := fromSecret "a" "b" "c" }}`, "data:", "  k: {{ $p }}"),
		"raw and copied": block("data:", `  {{ copySecretData "a" "b" | autoindent }}`),
	} {
		examples[name] = example{input: []string{input}, order: []string{"1 s"}}
	}
	check(t, examples)
}

func TestAliasesInRawTemplatesAreBounded(t *testing.T) {
	bomb := "- a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for n := 1; n < 12; n++ {
		bomb += fmt.Sprintf("  a%d: &a%[1]d [%s]\n", n, strings.Repeat(fmt.Sprintf("*a%d, ", n-1), 9))
	}
	// Its own aliases are within the bound, and so would its copies be.
	mild := "- " + template("musthave", "ConfigMap", "c", "data: {a: &a "+strings.Repeat("x", 2000)+", b: *a}")
	copied := strings.Replace(raw(mild), "object-templates-raw: ", "object-templates-raw: &raw ", 1) + "\nstatus: [" + strings.Repeat("{object-templates-raw: *raw}, ", 10) + "]"
	for name, input := range map[string]string{"plain": raw(bomb), "with a template": raw("{{ if .a }}\n" + bomb + "{{ end }}"), "copied": copied} {
		assert.Regexp(t, "error: .*aliases make the file more than", run(t, stream(input), importer.Options{}).problems, name)
		inRollout := "{apiVersion: olmwave.io/v1alpha1, kind: OperatorRollout, metadata: {name: r}, spec: {manifests: [{configMap: c}]}}\n---\n" + configMap("c", "", fmt.Sprintf("p.yaml: %q", input))
		for _, text := range []string{input, inRollout} {
			report, err := lint.Run(stream(text), nil)
			require.NoError(t, err)
			assert.Contains(t, fmt.Sprint(report.Problems), "aliases make the file more than", name)
		}
	}
	assert.Contains(t, run(t, stream(raw("# {{hub print 1 hub}}\n"+bomb)), importer.Options{}).problems, "aliases make the file more than")
	assert.Equal(t, []string{"1 c"}, run(t, stream(raw(mild)), importer.Options{}).order)
}
