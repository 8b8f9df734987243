package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const fleetFile = `apiVersion: olmwave.io/v1alpha1
kind: FleetRollout
metadata: {name: everywhere, namespace: edge}
spec:
  placement: all
  template:
    metadata: {name: data}
    spec:
      mode: Enforce # now
      operators:
      - {namespace: data, package: db, wave: 1, version: latest, env: [SITE]}
  valuesFromLabels: [{name: SITE, label: site}]
  stages: [{name: all, maxConcurrent: 10%}]
`

func TestAFleetsFileIsLintedPlannedAndLocked(t *testing.T) {
	const against = " -f dump.yaml --catalog catalog.json"
	inFolder(t)
	writeFiles(t, "fleet.yaml", fleetFile, "dump.yaml", running("data", "db 1.0.0"), "catalog.json", rendered("registry.example", "db 1.0.0", "db 1.1.0"))
	linted := run(t, "", "olmwave lint fleet.yaml")
	require.Zero(t, linted.code, linted)

	locked := run(t, "", "olmwave lock -f fleet.yaml"+against)
	before, after, _ := strings.Cut(fleetFile, "  valuesFromLabels")
	require.True(t, strings.HasPrefix(locked.stdout, before+"      steering: WhenNeeded\n      lock:\n") && strings.HasSuffix(locked.stdout, after), locked)
	require.Equal(t, locked.stdout, run(t, locked.stdout, "olmwave lock -f -"+against).stdout)
	require.Contains(t, run(t, locked.stdout, "olmwave plan -f -"+against).stdout, "db: 1.0.0 → 1.1.0")
}

func TestLintNamesTheLineOfAMistakeInAFleet(t *testing.T) {
	for _, c := range [][3]string{
		{"maxConcurrent: 10%", "maxConcurrency: 10%", `:13: error: rollout: unknown field "spec.stages[0].maxConcurrency"`},
		{"10%", "ten", ":13: error: spec.stages[0].maxConcurrent"},
		{"[{name: all,", "[{name: canary}, {name: all,", ":13: error: spec.stages[0].clusterSelector: canary would take every cluster"},
		{"name: SITE", "name: SIGHT", ":11: error: spec.template.spec.operators[0].env[0]"},
		{"mode: Enforce", "paused: true", ":9: error: spec.template.spec.paused"},
		{"placement: all", "paused: true", "set either placement or clusterSelector"},
	} {
		require.Contains(t, run(t, strings.Replace(fleetFile, c[0], c[1], 1), "olmwave lint -").stdout, c[2])
	}
}
