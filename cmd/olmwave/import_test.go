package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func readFile(t *testing.T, name string) string {
	text, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(text)
}

func TestImportUpdatesItsFileAndNeverLosesTheRollout(t *testing.T) {
	inFolder(t)
	require.NoError(t, os.Mkdir("site", 0o700))
	written := func() string { return readFile(t, "site/out.yaml") }
	writeFiles(t, "site/in.yaml", namespace)
	require.Equal(t, outcome{stderr: "Wrote the new rollout edge to site/out.yaml.\n"}, run(t, "", "olmwave import site --value site=a --name edge -n ops --into site/out.yaml"))

	edited := strings.Replace(written(), "spec:\n", "spec:\n  mode: Enforce\n  operators: [{namespace: apps, package: db, wave: 1, version: 1.0.0}]\n", 1)
	writeFiles(t, "site/out.yaml", edited, "empty.yaml", "")
	for args, want := range map[string]outcome{
		"--value site=b --into empty.yaml":               {code: 2, stderr: "restore it"},
		"--value site=b --into site/in.yaml":             {code: 2, stderr: "has no rollout"},
		"--value site=b --into site":                     {code: 2, stderr: "is no plain file"},
		"--value site=b --into site/out.yaml --name new": {code: 2, stderr: "has no rollout new"},
		"--into site/out.yaml":                           {code: 1, stderr: "$site has no value"},
	} {
		got := run(t, "", "olmwave import site "+args)
		assert.Equal(t, want.code, got.code, args)
		assert.Contains(t, got.stderr, want.stderr)
		assert.Empty(t, got.stdout)
		assert.Equal(t, edited, written())
	}

	require.Zero(t, run(t, "", "olmwave import site --value site=b --into site/out.yaml").code)
	assert.Equal(t, strings.NewReplacer("name: a\n", "name: b\n", "namespace-a", "namespace-b").Replace(edited), written())
	assert.Contains(t, run(t, "", "olmwave import site/in.yaml --value site=b").stdout, "name: site-manifests")
}

func TestImportRefusesAShellRedirect(t *testing.T) {
	inFolder(t)
	writeFiles(t, "in.yaml", namespace)
	out, err := os.Create("out.yaml")
	require.NoError(t, err)
	command := newImport(&kubeFlags{})
	command.SetArgs([]string{"in.yaml", "--value", "site=a"})
	command.SetOut(out)
	require.ErrorIs(t, command.Execute(), errRedirected)
	require.NoError(t, out.Close())
}
