package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// largeCRD is about as large as one of cert-manager's, at 200 KB. It gains a field with each release.
func largeCRD(group string, kind, release int) string {
	var text strings.Builder
	fmt.Fprintf(&text, `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: kind%[2]ds.%[1]s
spec:
  group: %[1]s
  names: {kind: Kind%[2]d, plural: kind%[2]ds}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
`, group, kind)
	for field := range 800 + release {
		fmt.Fprintf(&text, "          field%d:\n            type: string\n            description: %s\n", field, strings.Repeat("It sets a thing. ", 11))
	}
	return text.String()
}

// BenchmarkPlanDiff previews 25 operators with four hops each, whose bundles have three large CRDs.
func BenchmarkPlanDiff(b *testing.B) {
	program, err := os.Executable()
	require.NoError(b, err)
	b.Chdir(b.TempDir())
	m, dump, entries := newMirror(b), onKubernetes("1.33.0"), []string{"operators:"}
	var releases []published
	for operator := range 25 {
		pkg := fmt.Sprint("operator", operator)
		for minor := range 5 {
			release, group := published(fmt.Sprintf("%s 1.%d.0", pkg, minor)), pkg+".example.com"
			m.push(release, csvOf(release), largeCRD(group, 0, minor), largeCRD(group, 1, minor), largeCRD(group, 2, minor))
			releases = append(releases, release)
		}
		dump += running(pkg, published(pkg+" 1.0.0"))
		entries = append(entries, fmt.Sprintf("- {namespace: %s, package: %[1]s, wave: 1, version: latest}", pkg))
	}
	writeFiles(b, "dump.yaml", dump, "catalog.json", m.catalog(releases...), "rollout.yaml", rolloutOf(entries...))

	for _, cache := range []string{"cold", "warm"} {
		b.Run(cache, func(b *testing.B) {
			for b.Loop() {
				if cache == "cold" {
					require.NoError(b, os.RemoveAll(os.Getenv("XDG_CACHE_HOME")))
				}
				plan := exec.CommandContext(b.Context(), program, strings.Fields(planDB + " --diff" + m.flags())[1:]...)
				plan.Env = append(os.Environ(), asProgram+"=true")
				out, err := plan.CombinedOutput()
				require.NoError(b, err, "%s", out)
				b.ReportMetric(float64(plan.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, "MiB")
			}
		})
	}
}
