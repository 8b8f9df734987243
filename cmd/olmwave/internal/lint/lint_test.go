package lint_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/lint"
)

func object(kind, namespace, name, wave, rest string) string {
	apiVersion := map[string]string{"Namespace": "v1", "MachineConfig": "machineconfiguration.openshift.io/v1"}[kind]
	if apiVersion == "" {
		apiVersion = "operators.coreos.com/v1"
	}
	if wave != "" {
		wave = "ran.openshift.io/ztp-deploy-wave: " + wave
	}
	return fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {namespace: '%s', name: '%s', annotations: {%s}}\n%s\n", apiVersion, kind, namespace, name, wave, rest)
}

func rollout(spec string) string {
	return "apiVersion: olmwave.io/v1alpha1\nkind: OperatorRollout\nmetadata: {name: r}\nspec:\n" + spec
}

func problems(report *lint.Report) (all []string) {
	for _, p := range report.Problems {
		all = append(all, fmt.Sprintf("%s %s", p.Severity, p))
	}
	return all
}

func TestProblems(t *testing.T) {
	subscription := object("Subscription", "ns", "db", "2", "spec: {name: db, source: main, sourceNamespace: olm}")
	unfilled := object("Thing", "", "$name", "1", "spec: {dns: '${cluster.dnsAddress}'}")
	const listed, automatic = "  operators: [{namespace: ns, package: db, version: 1.0.0}]\n", "Subscription db is Automatic"
	inGit := func(namespace, mode string) string {
		return object("Subscription", namespace, "db", "", "spec:\n  name: db\n  installPlanApproval: "+mode)
	}
	for name, c := range map[string]struct {
		files   []string
		rollout string
		want    []string
	}{
		"any order in a wave": {files: []string{subscription, object("Namespace", "", "ns", "2", ""), object("CatalogSource", "olm", "main", "1", "")}},
		"missing wave":        {files: []string{object("Namespace", "", "ns", "", "")}, want: []string{"error 0:1: Namespace ns has no wave"}},
		"MachineConfig":       {files: []string{object("MachineConfig", "", "mc", "", "")}},
		"early Subscription": {
			files: []string{
				subscription, object("Namespace", "", "ns", "10", ""), object("OperatorGroup", "ns", "og", "3", ""),
				object("CatalogSource", "olm", "main", "4", ""), object("CatalogSource", "olm", "other", "5", ""),
			},
			want: []string{"error 0:1: Subscription ns/db is in wave 2 but needs Namespace ns, which is in wave 10 (1:1)", "needs OperatorGroup ns/og", "needs CatalogSource olm/main"},
		},
		"twice":                {files: []string{subscription, subscription}, want: []string{"error 1:1: Subscription ns/db is defined twice in wave 2; it is also at 0:1"}},
		"applied then checked": {files: []string{subscription, object("Subscription", "ns", "db", "9", "status: {state: AtLatestKnown}")}},
		"values unknown":       {files: []string{unfilled, unfilled}, want: []string{"warning 0:3: $name has no value", "warning 1:3"}},
		"values missing":       {files: []string{unfilled}, rollout: rollout("  values: {other: a}"), want: []string{"error 0:3: $name has no value"}},
		"values of a flavor":   {files: []string{unfilled}, rollout: rollout("  flavor: up\n  flavors: {up: {name: a}}")},
		"values of a source":   {files: []string{unfilled}, rollout: rollout("  manifests: [{configMap: a, values: {name: a}}]")},
		"mistyped flavor": {
			files: []string{unfilled}, rollout: rollout("  values: {name: a}\n  flavor: upp\n  flavors: {up: {name: b}}"),
			want: []string{`error 0:3: $name has no value: it depends on the flavor`, `error r:6: spec.flavor: "upp"`},
		},
		"invalid rollout": {
			files: []string{rollout("  operators:\n  - {namespace: a, package: a, version: latest}\n  - namespace: a\n    package: b\n    version: newest\n")},
			want:  []string{"error 0:9: spec.operators[1].version"},
		},
		"mistyped kind": {files: []string{strings.Replace(rollout("  mode: Inform"), "OperatorRollout", "Rollout", 1)}, want: []string{"with kind OperatorRollout"}},
		"unknown field": {files: []string{rollout("  mode: Inform\n  pasued: true\n")}, want: []string{`error 0:6: rollout: unknown field "spec.pasued"`}},
		"invalid values": {
			files: []string{rollout("  operators: [{namespace: a, package: a, version: latest, env: [A]}]\n  values:\n    list: [1]\n    cluster.platform: AWS\n    1st: $$a\n")},
			want:  []string{"0:5: spec.operators[0].env[0]: A is neither", "0:6: spec.values.cluster.platform: names that start", "0:7: spec.values.list: must be a string", "0:9: spec.values.1st: a name"},
		},
		"Automatic in a folder": {files: []string{rollout(listed), inGit("ns", "Automatic"), object("Namespace", "", "ns", "", "")}, want: []string{"warning 1:6: " + automatic}},
		"no mode in a stream":   {files: []string{rollout(listed) + "---\n" + inGit("", "")}, want: []string{automatic}},
		"Manual":                {files: []string{inGit("ns", "Manual")}, rollout: rollout(listed)},
		"no member":             {files: []string{rollout(listed) + "---\n" + inGit("other", "Automatic")}},
		"adopted":               {files: []string{rollout("  adopt: {}"), subscription}, want: []string{automatic}},
		"created by olmwave":    {files: []string{subscription}, rollout: rollout(listed + "  manifests: [{configMap: site}]")},
		"built by kustomize": {
			files: []string{rollout("  manifests: [{configMap: site}]\n") + fmt.Sprintf("---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: site}\ndata: {a.yaml: %q}", unfilled)},
			want:  []string{"error 0#site/a.yaml:3: $name has no value"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var inputs []lint.Input
			for i, text := range c.files {
				inputs = append(inputs, lint.Input{Name: fmt.Sprint(i), Data: []byte(text)})
			}
			var values *lint.Input
			if c.rollout != "" {
				values = &lint.Input{Name: "r", Data: []byte(c.rollout)}
			}
			report, err := lint.Run(inputs, values)
			require.NoError(t, err)
			got := problems(report)
			require.Len(t, got, len(c.want))
			for i, want := range c.want {
				assert.Contains(t, got[i], want)
			}
		})
	}
}

func TestPaths(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"rollout.yaml":       rollout("  manifests: [{configMap: east, values: {name: e}}, {configMap: west, values: {name: w}}]"),
		"east/ns.YML":        object("Namespace", "", "$name", "10", ""),
		"west/ns.yaml":       object("Namespace", "", "$name", "2", ""),
		"west/mc.yaml":       object("MachineConfig", "", "mc", "", ""),
		"kustomization.yaml": "resources: [rollout.yaml]",
		"notes/README.md":    "a: b: c",
		".github/ci.yaml":    "on: push",
	} {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o700))
		require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	}
	report, err := lint.Paths([]string{".", "./east/ns.YML", "-"}, "rollout.yaml", strings.NewReader(object("Namespace", "", "piped", "2", "")))
	require.NoError(t, err)
	assert.Empty(t, report.Problems)
	assert.Equal(t, []string{"west/mc.yaml"}, report.Unmanaged)
	var order []string
	for _, wave := range report.Waves {
		for _, o := range wave.Objects {
			order = append(order, fmt.Sprint(wave.Wave, " ", o.Name))
		}
	}
	assert.Equal(t, []string{"2 w", "2 piped", "10 e"}, order)

	for want, args := range map[string][2]string{"no such file": {"gone", ""}, "holds no .yaml": {"notes", ""}, "holds 0 OperatorRollouts": {"east", "west/ns.yaml"}} {
		_, err := lint.Paths(args[:1], args[1], nil)
		assert.ErrorContains(t, err, want)
	}
}
