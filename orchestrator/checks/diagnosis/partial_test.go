package diagnosis

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
)

// A must-gather has OLM's objects for all namespaces, and workloads for some.
func TestWorkloadsOfOneNamespaceSayNothingOfAnother(t *testing.T) {
	workload := regexp.MustCompile(`(?m)^kind: (Deployment|Pod|Job|Service)$`)
	const platform = "{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: openshift-dns, name: dns}}\n---\n" +
		"{apiVersion: v1, kind: Pod, metadata: {namespace: openshift-dns, name: dns}}\n"
	survey := func(documents ...string) Survey {
		snapshot, source, err := dump.Read([]string{dump.Stdin}, strings.NewReader(strings.Join(documents, "---\n")))
		require.NoError(t, err)
		return Cluster(olm.NewReader(snapshot, source), "", muchLater, stallAfter)
	}
	for _, capture := range captures {
		paths, err := filepath.Glob(filepath.Join("testdata", capture, "*.yaml"))
		require.NoError(t, err)
		var documents []string
		for _, path := range paths {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			documents = append(documents, slices.DeleteFunc(regexp.MustCompile(`(?m)^---\n`).Split(string(text), -1), workload.MatchString)...)
		}
		none, some := survey(documents...), survey(append(documents, platform)...)
		assert.NotEmpty(t, none.Findings)
		assert.Equal(t, none.Findings, some.Findings, capture)
		assert.NotEmpty(t, some.WithoutWorkloads)
	}
}
