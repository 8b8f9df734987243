package importer_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/importer"
	"github.com/olmwave/olmwave/cmd/olmwave/internal/lint"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

var shorthand = strings.NewReplacer("ZTP", v1alpha1.WaveAnnotation, "ARGO", "argocd.argoproj.io", "OCM", "open-cluster-management.io")

func stream(documents ...string) []lint.Input {
	return []lint.Input{{Name: "in", Data: []byte(shorthand.Replace(strings.Join(documents, "\n---\n")))}}
}

func object(apiVersion, kind, name, annotations, rest string) string {
	return fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {namespace: ns, name: %s, annotations: {%s}}\n%s", apiVersion, kind, name, annotations, rest)
}

func configMap(name, annotations, data string) string {
	return object("v1", "ConfigMap", name, annotations, "data: {"+data+"}")
}

func policyOf(name, annotations, kind, spec string) string {
	return object("policy.OCM/v1", "Policy", name, annotations,
		fmt.Sprintf("spec: {policy-templates: [{objectDefinition: {apiVersion: policy.OCM/v1, kind: %s, metadata: {name: %s}, spec: {%s}}}]}", kind, name, spec))
}

func template(complianceType, kind, name, rest string) string {
	return fmt.Sprintf("{complianceType: %s, objectDefinition: {apiVersion: v1, kind: %s, metadata: {namespace: a, name: %s}, %s}}", complianceType, kind, name, rest)
}

// policy makes a ConfigMap of its own name.
func policy(name, annotations, data string) string {
	return policyOf(name, annotations, "ConfigurationPolicy", "object-templates: ["+template("musthave", "ConfigMap", name, "data: {"+data+"}")+"]")
}

func upgrade(name, spec string) string {
	return object("ran.openshift.io/v1alpha1", "ClusterGroupUpgrade", name, "", "spec: {"+spec+"}")
}

func placed(kind, subject, spec string) string {
	group, name := map[string]string{"Placement": "cluster", "PlacementRule": "apps"}[kind], strings.Fields(subject)[1]
	return object(group+".OCM/v1", kind, name, "", "spec: {"+spec+"}") + "\n---\n" + object("policy.OCM/v1", "PlacementBinding", name, "",
		fmt.Sprintf("placementRef: {kind: %s, name: %s}\nsubjects: [{kind: %s, name: %[2]s}]", kind, name, strings.Fields(subject)[0]))
}

const byLabel = "predicates: [{requiredClusterSelector: {labelSelector: {matchLabels: {du: ''}}}}]"

// having is a Policy p in wave 1 with object templates, and raw is one with object-templates-raw.
func having(templates ...string) string {
	return policyOf("p", "ZTP: 1", "ConfigurationPolicy", "object-templates: ["+strings.Join(templates, ", ")+"]")
}

func raw(text string) string {
	return policyOf("p", "ZTP: 1", "ConfigurationPolicy", fmt.Sprintf("object-templates-raw: %q", text))
}

func disabled(policy string) string {
	return strings.Replace(policy, "spec: {", "spec: {disabled: true, ", 1)
}

type outcome struct {
	output, problems string
	// order lists the objects as lint sees them.
	order []string
}

func run(t require.TestingT, inputs []lint.Input, options importer.Options) (o outcome) {
	options.Name, options.DaemonNamespace = "site", "olmwave"
	result, err := importer.Import(inputs, options)
	require.NoError(t, err)
	for _, p := range result.Problems {
		o.problems += p.Long() + "\n"
	}
	o.output = string(result.YAML)
	if o.output == "" {
		return o
	}
	report, err := lint.Run([]lint.Input{{Name: "out", Data: result.YAML}}, nil)
	require.NoError(t, err)
	require.Zero(t, report.Count("error"), report.Problems)
	for _, w := range report.Waves {
		for _, listed := range w.Objects {
			o.order = append(o.order, fmt.Sprint(w.Wave, " ", listed.Name, map[bool]string{true: "?"}[listed.CheckOnly]))
		}
	}
	return o
}

func TestImport(t *testing.T) {
	cluster := object("cluster.OCM/v1", "ManagedCluster", "edge-1", "", "")
	hub := importer.Options{HubObjects: stream(cluster, configMap("site", "", "edge-1: '7'"))}
	sites := []string{
		policy("a", "ZTP: 1", ""), placed("Placement", "Policy a", byLabel),
		policy("b", "ZTP: 2", ""), placed("PlacementRule", "Policy b", "clusterSelector: {matchLabels: {core: ''}}"),
		policy("c", "ZTP: 3", ""), placed("Placement", "PolicySet set", ""), object("policy.OCM/v1beta1", "PolicySet", "set", "", "spec: {policies: [c]}"),
	}
	removal := policyOf("p", "ZTP: 1", "ConfigurationPolicy", "object-templates: ["+template("mustnothave", "Namespace", "old", "")+"]")
	check(t, map[string]example{
		"Policies and files": {input: []string{policy("b", "ZTP: 10", ""), configMap("a", "ZTP: 2", "")}, order: []string{"2 a", "10 b"}, output: "force: true"},
		"Argo CD":            {input: []string{configMap("a", "ARGO/sync-wave: '5'", "k: $HOME"), configMap("b", "", ""), configMap("c", "ARGO/sync-wave: -1", "")}, order: []string{"-1 c", "0 b", "5 a"}, output: "$HOME"},
		"no wave":            {input: []string{configMap("a", "", "")}, problem: "error: ConfigMap ns/a has no wave"},
		"a default wave":     {input: []string{configMap("a", "", "")}, options: importer.Options{DefaultWave: new(int32(4))}, order: []string{"4 a"}},
		"a bad wave":         {input: []string{policy("a", "ZTP: soon", "")}, problem: `error: Policy ns/a has ran.openshift.io/ztp-deploy-wave: "soon"`},
		"a value":            {input: []string{configMap("$name", "ZTP: 1", "")}, options: importer.Options{Values: values.Set{"name": "a"}}, order: []string{"1 a"}},
		"no value":           {input: []string{configMap("$name", "ZTP: 1", "")}, problem: "in:3: error: $name has no value: give it with --value"},
		"checks in a stream": {
			input: []string{configMap("a", "ZTP: 1", ""), object("example.com/v1", "Thing", "b", "ZTP: 1", "status: {ready: true}"), object("apps/v1", "DaemonSet", "c", "", "")},
			order: []string{"1 a", "1 c?", "1 b?"},
		},
		"a generator": {input: []string{policy("a", "", ""), object("ran.openshift.io/v1", "PolicyGenTemplate", "g", "", "")}, problem: "kustomize build --enable-alpha-plugins site/ | olmwave import -"},

		"a Policy without a wave": {input: []string{policy("a", "", ""), policy("b", "ZTP: 1", "")}, order: []string{"1 b"}, problem: "warning: Policy ns/a has no wave, so it is not run"},
		"upgrades": {
			input: []string{policy("a", "", ""), policy("b", "", ""), policy("c", "", ""), policy("d", "ZTP: 10", ""), upgrade("end", "managedPolicies: [a], blockingCRs: [{name: start}]"), upgrade("start", "managedPolicies: [c, b]")},
			order: []string{"10 d", "11 c", "12 b", "13 a"}, problem: "only orders the Policies",
		},
		"among waves":    {input: []string{policy("a", "", ""), policy("b", "ZTP: 5", ""), policy("c", "", ""), upgrade("u", "managedPolicies: [a, b, c]")}, order: []string{"4 a", "5 b", "6 c"}, problem: "only orders"},
		"against waves":  {input: []string{policy("a", "ZTP: 2", ""), policy("b", "ZTP: 1", ""), upgrade("u", "managedPolicies: [a, b]")}, problem: "a in wave 2, then b in wave 1"},
		"no such Policy": {input: []string{policy("a", "", ""), upgrade("u", "managedPolicies: [b]")}, problem: "error: ClusterGroupUpgrade ns/u lists the Policy b"},

		"no labels": {input: sites, order: []string{"1 a", "2 b", "3 c"}},
		"labels":    {input: sites, options: importer.Options{ClusterLabels: map[string]string{"du": ""}}, order: []string{"1 a", "3 c"}, problem: "warning: Policy ns/b is left out"},

		"a hub template": {
			input:   []string{policy("a", "ZTP: 1", `k: 'vlan {{hub fromConfigMap "" "site" .ManagedClusterName hub}} {{ fromClusterClaim "id" }}'`)},
			options: hub, order: []string{"1 a"}, output: `vlan 7 {{ fromClusterClaim "id" }}`,
		},
		"in a source file":                      {input: []string{configMap("a", "ZTP: 1", "k: 'on {{hub .ManagedClusterName hub}}'")}, options: hub, order: []string{"1 a"}, output: "on edge-1", without: "ConfigurationPolicy"},
		"a cluster's template in a source file": {input: []string{configMap("a", "ZTP: 1", `k: '{{hub .ManagedClusterName hub}} {{ fromClusterClaim "id" }}'`)}, options: hub, order: []string{"1 a"}, output: "kind: ConfigurationPolicy"},
		"a status check in a source file":       {input: []string{object("example.com/v1", "Thing", "b", "ZTP: 1", "status: {ready: true}")}, order: []string{"1 b?"}, without: "ConfigurationPolicy"},
		"templates off outside":                 {input: []string{policy("a", "ZTP: 1, policy.OCM/disable-templates: 'True'", "k: '{{hub .ManagedClusterName hub}}'")}, options: hub, order: []string{"1 a"}, output: "{{hub .Managed"},
		"disabled": {
			input: []string{disabled(policy("a", "ZTP: 1", "k: '{{hub .ManagedClusterName hub}}'")), policy("b", "ZTP: 2", "")},
			order: []string{"2 b"}, problem: "warning: Policy ns/a is disabled", output: "disabled: true", without: "{{hub",
		},
		"a hub's name for a Policy": {
			input: []string{policy("a", "", ""), strings.Replace(policy("b", "", ""), "spec: {", "spec: {dependencies: [{kind: Policy, name: ns.a, compliance: Compliant}], ", 1), upgrade("u", "managedPolicies: [ns.a, b]")},
			order: []string{"1 a", "2 b"}, problem: "only orders",
		},
		"beside the Policy": {input: []string{policy("a", "ZTP: 1", `k: '{{hub fromConfigMap "" "c" "k" hub}}'`), configMap("c", "", "k: found")}, order: []string{"1 a"}, problem: "ConfigMap ns/c is taken to be the hub's", output: "found"},
		"a hub's Namespace": {input: []string{policy("a", "ZTP: 1", ""), object("v1", "Namespace", "ztp-site", "", "")}, order: []string{"1 a"}, problem: "ztp-site is taken to be the hub's"},
		"no ConfigMap":      {input: []string{policy("a", "ZTP: 1", `k: '{{hub fromConfigMap "" "other" "k" hub}}'`)}, options: hub, problem: "error: Policy ns/a has a hub template that fails: ConfigMap ns/other is missing"},
		"no key":            {input: []string{policy("a", "ZTP: 1", `k: '{{hub fromConfigMap "" "site" "k" hub}}'`)}, options: hub, order: []string{"1 a"}, problem: "warning: Policy ns/a asks for the key k"},
		"no cluster":        {input: []string{policy("a", "ZTP: 1", "k: '{{hub .ManagedClusterName hub}}'")}, problem: "the ManagedCluster is missing"},
		"a hub's Secret":    {input: []string{policy("a", "ZTP: 1", `k: '{{hub fromSecret "" "s" "k" hub}}'`)}, options: hub, problem: "whose values would end up in a ConfigMap"},

		"another kind": {input: []string{policyOf("p", "ZTP: 1", "CertificatePolicy", "")}, problem: "in:1: error: Policy ns/p: CertificatePolicy p cannot be carried over"},
		"a typo":       {input: []string{policyOf("p", "ZTP: 1", "ConfigurationPolicy", "object-template: []")}, problem: `Policy ns/p: unknown field "spec.object-template"`},
		"pruning":      {input: []string{policyOf("p", "ZTP: 1", "ConfigurationPolicy", "pruneObjectBehavior: DeleteAll")}, problem: "error: Policy ns/p: pruneObjectBehavior"},
		"uninstalling": {input: []string{policyOf("p", "ZTP: 1", "OperatorPolicy", "complianceType: mustnothave")}, problem: "error: Policy ns/p: only an OperatorPolicy with"},
		"twice":        {input: []string{policy("a", "ZTP: 1", ""), policy("a", "ZTP: 2", "")}, problem: "Policy ns/a is given twice"},
		"a Namespace":  {input: []string{removal}, problem: "allow that with --may-delete Namespace"},
		"allowed":      {input: []string{removal}, options: importer.Options{MayDelete: []v1alpha1.ProtectedKind{"Namespace"}}, order: []string{"1 old"}, output: "mayDelete"},
	})
}

// example is an import. It succeeds if it has an order, and has problems only if one is named.
type example struct {
	input           []string
	options         importer.Options
	order           []string
	problem, output string
	// without is text that neither the output nor a problem has.
	without string
}

func check(t *testing.T, examples map[string]example) {
	for name, c := range examples {
		t.Run(name, func(t *testing.T) {
			o := run(t, stream(c.input...), c.options)
			assert.Equal(t, c.order, o.order)
			assert.Equal(t, c.order == nil, o.output == "")
			assert.Contains(t, o.problems, c.problem)
			assert.Equal(t, c.problem == "", o.problems == "", o.problems)
			assert.Contains(t, o.output, c.output)
			if c.without != "" {
				assert.NotContains(t, o.output+o.problems, c.without)
			}
			c.input = slices.Clone(c.input)
			slices.Reverse(c.input)
			assert.Equal(t, o.output, run(t, stream(c.input...), c.options).output, "the order of the input is of no account")
		})
	}
}

func largePolicy(objects int) []lint.Input {
	templates := make([]string, objects)
	for i := range templates {
		templates[i] = template("musthave", "ConfigMap", fmt.Sprint("c", i), fmt.Sprintf("data: {k: %q, on-hub: '{{hub printf \"x\" hub}}'}", strings.Repeat("<a line>\n", 120)))
	}
	return stream(policyOf("large", "ZTP: 1", "ConfigurationPolicy", "object-templates: ["+strings.Join(templates, ",\n")+"]"))
}

func TestALargePolicyIsSplitToFitKubectlApply(t *testing.T) {
	o := run(t, largePolicy(1000), importer.Options{})
	assert.Len(t, o.order, 1000)
	documents := strings.Split(o.output, "\n---\n")[1:]
	assert.Greater(t, len(documents), 4)
	for _, text := range documents {
		applied, err := yaml.YAMLToJSON([]byte(text))
		require.NoError(t, err)
		assert.Less(t, len(applied), 256<<10-100)
	}
}

func TestTextStaysText(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"\n", " ", "\t", "\r", "a", "yes", "0x1", "1:30", "~", "#", ": ", "- ", "$b", "$$", "'", `"`, "---", "<<", "\u2028", "é", "{{ $labels.a }}"})
	texts := rapid.Map(rapid.SliceOfN(pieces, 0, 5), func(parts []string) string { return strings.Join(parts, "") })
	rapid.Check(t, func(t *rapid.T) {
		text := texts.Draw(t, "text")
		spec := map[string]any{"a": text, "list": []any{text, map[string]any{"b": text}}, "keys": map[string]any{text: "c"}}
		data, err := json.Marshal(map[string]any{"apiVersion": "example.com/v1", "kind": "Thing", "metadata": map[string]any{"name": "a"}, "spec": spec})
		require.NoError(t, err)
		o := run(t, []lint.Input{{Name: "in", Data: data}}, importer.Options{DefaultWave: new(int32(1))})
		require.Empty(t, o.problems)
		var files corev1.ConfigMap
		require.NoError(t, yaml.Unmarshal([]byte(strings.SplitN(o.output, "\n---\n", 2)[1]), &files))
		var thing struct{ Spec map[string]any }
		require.NoError(t, yaml.Unmarshal([]byte(files.Data["thing-a.yaml"]), &thing))
		require.Equal(t, spec, thing.Spec)
	})
}

func TestTheSamplesImport(t *testing.T) {
	const samples = "../../../../../shared/samples/policies/"
	if _, err := os.Stat(samples); err != nil {
		t.Skip("the samples are not beside the checkout")
	}
	var paths []string
	for name := range strings.FieldsSeq("ran-common ran-group-du-sno-templated ran-group-du-sno-validator core-upgrade core-upgrade-finish") {
		paths = append(paths, samples+name+".yaml")
	}
	policies, err := lint.Read(paths, nil)
	require.NoError(t, err)
	hub, err := lint.Read([]string{samples + "hub-objects"}, nil)
	require.NoError(t, err)
	order := "managedPolicies: [" + strings.ReplaceAll("#prep-22, #ocp-22, #olm-22, #validate-22, #workers-1, #workers-2, #workers-3, #precache-cleanup-22]", "#", "core-upgrade-")
	o := run(t, policies, importer.Options{HubObjects: append(hub, stream(upgrade("u", order), `{apiVersion: cluster.OCM/v1, kind: ManagedCluster,
  metadata: {name: du-sno-1-zone-1, labels: {group-du-sno-zone: zone-1, hardware-type: hw-type-platform-1, clusterID: c1}}}`)...)})
	assert.Len(t, o.order, 57)
	assert.Subset(t, o.order, []string{"2 cluster-logging", "10000 master?", "10001 worker-1", "10003 cluster-logging", "10005 worker-1"})
	assert.NotContains(t, o.output, "{{hub")
	assert.Contains(t, o.problems, "asks for the key zone-1-cluster-log-fwd-outputs-url")
}

func BenchmarkImport(b *testing.B) {
	for _, objects := range []int{100, 1000} {
		input := largePolicy(objects)
		b.Run(fmt.Sprint(objects), func(b *testing.B) {
			for b.Loop() {
				result, err := importer.Import(input, importer.Options{Name: "site"})
				require.NoError(b, err)
				require.NotEmpty(b, result.YAML)
			}
		})
	}
}
