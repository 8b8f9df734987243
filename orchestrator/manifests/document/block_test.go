package document_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

func inBlock(key, text string) []byte {
	return []byte("kind: A\n" + key + ": |\n  " + strings.ReplaceAll(text, "\n", "\n  ") + "\n")
}

func TestAnUnfilledPlaceholderInABlockIsAFault(t *testing.T) {
	for text, want := range map[string]string{
		"[main]\n[variables]\ngovernor=$governor_name\n[cpu]\ngovernor=${governor}": "$governor_name",
		"retention: 1d\nurl: https://$host:9093":                                    "$host",
		"site: ${site}":                                                             "${site}",
		"site=$site":                                                                "$site",
		`{"name": "net", "master": "$nic"}`:                                         "$nic",
		"server $ntp-server iburst":                                                 "$ntp-server",
		"expr: up{site=\"$site\"}\nsummary: '{{ $labels.job }}'":                    "$site",
	} {
		documents, faults := document.Read(inBlock("data", text), values.Set{})
		require.Len(t, faults, 1, text)
		assert.Equal(t, document.Unfilled, faults[0].Cause)
		assert.Contains(t, faults[0].Message, want+" has no value")
		assert.True(t, documents[0].Unfilled)
	}
}

func TestABlockKeepsItsOwnVariables(t *testing.T) {
	for text, key := range map[string]string{
		"#!/bin/sh\ncurl $url":                      "data",
		"set -eu\ncurl $url":                        "data",
		"for f in *; do\n  rm $f\ndone":             "data",
		"dir=/tmp\nrm -r $dir/x $HOME ${TMPDIR}":    "data",
		"curl $url":                                 "run.sh",
		"curl ${url}":                               "args",
		"[main]\nisolated=${isolated_cores} ${f:x}": "data",
		"# set it to $something\na: b":              "data",
		"{{ range $i, $a := .Alerts }}{{ $a }} {{ $labels.job }} {{ $value }}{{ end }}":  "description",
		`label_replace(up, "host", "$host $1", "instance", "(?P<host>.*):(.*)")`:         "expr",
		`{"expr": "rate(x{n=\"$ns\"}[$__interval])", "list": [{"name": "ns"}]}`:          "data",
		"location / {\n  proxy_set_header Host $host;\n}":                                "data",
		"admin:$apr1$salt$hash/.$more\nuser: pa$sword\n{\"$ref\": \"#/a\"}\n$patch: yes": "data",
	} {
		documents, faults := document.Read(inBlock(key, text), values.Set{})
		require.Empty(t, faults, text)
		assert.Equal(t, text+"\n", documents[0].Content[key])
	}
	_, faults := document.Read([]byte("kind: Secret\nstringData:\n  password: |-\n    $sword\n"), values.Set{})
	assert.Empty(t, faults)

	itself := values.Of(&v1alpha1.Spec{Values: v1alpha1.Values{"tag": {Raw: []byte(`"${tag}"`)}}}, nil)
	documents, faults := document.Read(inBlock("data", "path /logs/${tag}"), itself)
	require.Empty(t, faults)
	assert.Equal(t, "path /logs/${tag}\n", documents[0].Content["data"])
}
