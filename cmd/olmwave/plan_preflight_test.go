package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/orchestrator/status"
)

// errorsOf returns the reason and the chain of each error in a plan.
func errorsOf(t *testing.T, commandLine string) (errors []string) {
	t.Helper()
	got := run(t, "", commandLine+" -o json")
	var preview struct {
		Findings []status.Finding
		Unknown  []string
	}
	require.NoError(t, json.Unmarshal([]byte(got.stdout), &preview), got)
	require.Empty(t, preview.Unknown)
	for _, f := range preview.Findings {
		if f.Severity == status.Error {
			errors = append(errors, fmt.Sprintf("%s: %s", f.Reason, f.Chain))
		}
	}
	require.Equal(t, min(len(errors), 1), got.code, got)
	return errors
}

func TestPreflightChecksEachHopAsTheOnesBeforeLeaveTheCluster(t *testing.T) {
	const webhook = "conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {caBundle: Cg==, service: {namespace: system, name: hook}}}}"
	v1, v2, both := crdOf("Namespaced", "", "v1"), crdOf("Namespaced", "", "v2"), crdOf("Namespaced", "", "v1", "v2")
	for name, c := range map[string]struct {
		kubernetes, second, third string
		crds                      [3]string
		says                      string
	}{
		"nothing breaks":              {crds: [3]string{v1, both, both}},
		"a newer Kubernetes":          {third: "minKube=1.40.0", says: "KubeVersionTooLow: .*db 1.2.0"},
		"a selector changes late":     {third: "selector=other", says: "SelectorChanged: .*db 1.2.0"},
		"a selector changes once":     {second: "selector=other", third: "selector=other", says: "SelectorChanged: .*db 1.1.0"},
		"the first version is stored": {crds: [3]string{v1, both, v2}, says: "StoredVersionDropped: .*db 1.2.0.*v1"},
		"a hop's version is stored":   {crds: [3]string{v1, both, v1}, says: "StoredVersionDropped: .*db 1.2.0.*v2"},
		"a new CRD changes its scope": {crds: [3]string{"", v1, crdOf("Cluster", "", "v1")}, says: "CRDRefused: .*db 1.2.0.*spec.scope"},
		"a bad caBundle":              {crds: [3]string{v1, v1, crdOf("Namespaced", webhook, "v1")}, says: "CRDRefused: .*db 1.2.0.*caBundle"},
		"which 1.30 takes":            {kubernetes: "1.30.2", crds: [3]string{v1, v1, crdOf("Namespaced", webhook, "v1")}},
	} {
		t.Run(name, func(t *testing.T) {
			m := withDB(t, "db 1.0.0")
			releases := []published{"db 1.0.0", published("db 1.1.0 " + c.second), published("db 1.2.0 " + c.third)}
			for i, b := range releases {
				m.push(b, slices.DeleteFunc([]string{csvOf(b), c.crds[i]}, func(manifest string) bool { return manifest == "" })...)
			}
			writeFiles(t, "catalog.json", m.catalog(releases...), "dump.yaml", onKubernetes(cmp.Or(c.kubernetes, "1.33.0"))+running("apps", releases[0]))
			errors := errorsOf(t, planDB+m.flags())
			if c.says == "" {
				assert.Empty(t, errors)
				return
			}
			require.Len(t, errors, 1)
			assert.Regexp(t, c.says, errors[0])

			reason, _, _ := strings.Cut(c.says, ":")
			writeFiles(t, "rollout.yaml", rolloutOf("operators: [{namespace: apps, package: db, wave: 1, version: latest}]",
				fmt.Sprintf("waivers: [{csv: db.v1.1.0, check: %s}, {csv: db.v1.2.0, check: %[1]s}]", reason)))
			assert.Empty(t, errorsOf(t, planDB+m.flags()))
		})
	}
}

func sampleCatalogs(t *testing.T) string {
	samples, err := filepath.Abs("../../../shared/samples/catalogs")
	require.NoError(t, err)
	if _, err := os.Stat(samples); err != nil {
		t.Skip("there are no sample catalogs")
	}
	return samples
}

// manifestsAt returns those of a bundle's folder, and the objects that its CSV gives as examples.
func manifestsAt(t *testing.T, folder string) (manifests []string, examples string) {
	paths, err := filepath.Glob(filepath.Join(folder, "manifests", "*"))
	require.NoError(t, err)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		manifests = append(manifests, string(text))
		var object struct {
			Metadata struct{ Annotations map[string]string }
		}
		require.NoError(t, yaml.Unmarshal(text, &object))
		if list := object.Metadata.Annotations["alm-examples"]; list != "" {
			examples = `{"apiVersion": "v1", "kind": "List", "items": ` + list + "}"
		}
	}
	return manifests, examples
}

func TestEveryBreakingPairOfTheSampleBundlesIsNamedAndNoOther(t *testing.T) {
	operators := filepath.Join(sampleCatalogs(t), "community-operators-prod", "operators")
	for pkg, c := range map[string]struct{ versions, reasons []string }{
		"cert-manager":       {[]string{"1.12.2", "1.13.1-rc1", "1.13.1", "1.13.3"}, nil},
		"ack-acm-controller": {[]string{"0.0.1", "0.0.2"}, []string{"SelectorChanged"}},
		"codeflare-operator": {[]string{"1.0.0-rc.1", "1.0.0-rc.2"}, []string{"StoredVersionDropped"}},
		"bpfman-operator":    {[]string{"0.5.6", "0.6.0"}, []string{"CRDRefused", "SchemaIncompatible"}},
		"kepler-operator":    {[]string{"0.5.0", "0.6.1"}, []string{"CRDRefused"}},
	} {
		t.Run(pkg, func(t *testing.T) {
			inFolder(t)
			m, releases, input := newMirror(t), []published{}, ""
			for i, version := range c.versions {
				releases = append(releases, published(pkg+" "+version))
				manifests, examples := manifestsAt(t, filepath.Join(operators, pkg, version))
				m.push(releases[i], manifests...)
				// The others' examples do not fit their own schemas, and so could not be in a cluster.
				if releases[i] == "bpfman-operator 0.5.6" {
					writeFiles(t, "objects.json", examples)
					input = " -f objects.json"
				}
			}
			writeFiles(t, "catalog.json", m.catalog(releases...), "dump.yaml", onKubernetes("1.31.4")+running("apps", releases[0]),
				"rollout.yaml", rolloutOf("operators: [{namespace: apps, package: "+pkg+", wave: 1, version: latest}]"))
			var reasons []string
			for _, text := range errorsOf(t, planDB+input+m.flags()) {
				reason, _, _ := strings.Cut(text, ":")
				reasons = append(reasons, reason)
			}
			assert.Equal(t, c.reasons, slices.Compact(reasons))
		})
	}
}

// These catalogs say enough by themselves, so nothing is pulled.
func TestALaterHopOfASampleCatalogIsNamedBeforeTheFirst(t *testing.T) {
	samples := sampleCatalogs(t)
	for _, c := range []struct {
		catalog, kubernetes string
		installed           published
		says                []string
	}{
		{"certified-operators/catalogs/v4.18/cloudnative-pg", "1.30.4", "cloudnative-pg 1.28.0 channel=stable-v1", []string{"KubeVersionTooLow: .*1.29.2", "KubeVersionTooLow: .*1.30.0"}},
		{"certified-operators/catalogs/v4.18/cloudnative-pg", "1.31.4", "cloudnative-pg 1.28.0 channel=stable-v1", nil},
		{"community-operators-prod/catalogs/v4.16/kube-green", "1.29.5", "kube-green 0.3.0 channel=alpha", []string{"SelectorChanged: .*kube-green 0.4.1"}},
	} {
		inFolder(t)
		pkg, _ := c.installed.name()
		require.NoError(t, os.Symlink(filepath.Join(samples, c.catalog), "catalog"))
		writeFiles(t, "dump.yaml", onKubernetes(c.kubernetes)+running("apps", c.installed),
			"rollout.yaml", rolloutOf("operators: [{namespace: apps, package: "+pkg+", wave: 1, version: latest}]"))
		errors := errorsOf(t, "olmwave plan -f rollout.yaml -f dump.yaml --catalog catalog")
		require.Len(t, errors, len(c.says), c.catalog)
		for i, says := range c.says {
			assert.Regexp(t, says, errors[i])
		}
	}
}
