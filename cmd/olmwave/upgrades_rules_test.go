package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// applied returns a rollout as a dump has it.
func applied(rollout string) string {
	return "---\n" + strings.Replace(rollout, "name: r", "name: r, uid: r", 1)
}

func TestThePlatformIsClearedOnlyByHopsThatPlanTakes(t *testing.T) {
	const (
		first = "db 1.0.0 max=4.16"
		isBad = "badReleases: [db.v1.1.1]"
	)
	patches := []published{first, "db 1.1.0", "db 1.1.1"}
	rolledBack := applied(rolloutOf("mode: Inform")) + `status:
  operators: [{namespace: apps, package: db, origin: Listed, rolledBack: [db.v1.1.1]}]
  extensions: [{name: db, namespace: db, package: db, origin: Listed, rolledBack: [db.v1.1.1]}]
`
	cases := map[string]struct {
		catalog []published
		// mine is given as a file, and cluster is in the dump.
		mine, cluster string
		// route is empty if there is none, and obstacle then says why.
		route, obstacle string
		onlyOLMv0       bool
	}{
		"a patch needs a newer Kubernetes": {catalog: []published{first, "db 1.1.0", "db 1.1.1 kube=1.30.0"}, route: "1.0.0 → 1.1.0"},
		"only the CSV says so":             {catalog: []published{first, "db 1.1.0", "db 1.1.1 kubeInCSV=1.30.0"}, route: "1.0.0 → 1.1.0", onlyOLMv0: true},
		"the only way needs it":            {catalog: []published{first, "db 1.0.1 max=4.16 kube=1.30.0", "db 1.1.0"}, obstacle: "it needs Kubernetes 1.30.0"},
		"a dependency needs it": {
			catalog: []published{first, "db 1.1.0 needs=lib:>=1.0.0", "lib 1.0.0 kube=1.30.0"}, obstacle: "lib 1.0.0 is held back", onlyOLMv0: true,
		},
		"that is waived": {
			catalog: []published{first, "db 1.1.0 kube=1.30.0"}, mine: rolloutOf("waivers: [{csv: db.v1.1.0, check: KubeVersionTooLow}]"), route: "1.0.0 → 1.1.0",
		},
		"a patch is bad":             {catalog: patches, mine: rolloutOf(isBad), route: "1.0.0 → 1.1.0"},
		"the cluster's rollout says": {catalog: patches, cluster: applied(rolloutOf(isBad)), route: "1.0.0 → 1.1.0"},
		"a patch was rolled back":    {catalog: patches, mine: rolloutOf("mode: Inform"), cluster: rolledBack, route: "1.0.0 → 1.1.0"},
		"the only way is bad":        {catalog: patches, mine: rolloutOf("badReleases: [db.v1.1.0]"), obstacle: "db.v1.1.0 is listed in badReleases"},
		"a bad hop can be skipped": {
			catalog: []published{first, "db 1.1.0", "db 1.1.1 skipRange=<1.1.0", "db 1.1.2 skipRange=>=1.1.0"}, cluster: applied(rolloutOf(isBad)), route: "1.0.0 → 1.1.0 → 1.1.2",
		},
		"another channel goes round": {
			catalog: []published{first, "db 1.0.1 max=4.16", "db 1.1.0", "db 1.1.0 channel=fast replaces=1.0.0"}, mine: rolloutOf("badReleases: [db.v1.0.1]"),
			route: "1.0.0 → 1.1.0 (fast)", onlyOLMv0: true,
		},
	}
	for olm, installed := range map[string]string{"v0": running("apps", first), "v1": clusterCatalog + extended(first)} {
		for name, c := range cases {
			if c.onlyOLMv0 && olm == "v1" {
				continue
			}
			t.Run(olm+"/"+name, func(t *testing.T) {
				inFolder(t)
				writeFiles(t, "dump.yaml", openShift416+onKubernetes("1.29.5")+installed+c.cluster, "catalog.json", withoutRepeats(catalogWith(c.catalog...)), "mine.yaml", c.mine)
				command := "olmwave upgrades --platform 4.17" + onDump
				if c.mine != "" {
					command += " -f mine.yaml"
				}
				table, printed := run(t, "", command), run(t, "", command+" -o rollout")
				if c.route == "" {
					assert.Equal(t, []int{1, 1}, []int{table.code, printed.code})
					assert.Contains(t, table.stdout, c.obstacle)
					assert.NotContains(t, printed.stdout, "wave:")
					return
				}
				require.Equal(t, []int{0, 0}, []int{table.code, printed.code}, "%v\n%v", table, printed)
				assert.Contains(t, table.stdout, "  "+c.route+"\n")
				assert.Contains(t, follows(t, printed.stdout, onDump), "db: "+c.route+"\n")
			})
		}
	}
}

// withoutRepeats lets a catalog have a bundle in two channels.
func withoutRepeats(catalog string) string {
	var kept strings.Builder
	for line := range strings.Lines(catalog) {
		if !strings.Contains(kept.String(), line) {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

func TestALaterStepHasTheKubernetesOfItsOpenShift(t *testing.T) {
	const first = "db 1.0.0 max=4.17"
	for _, installed := range []string{running("apps", first), clusterCatalog + extended(first)} {
		inFolder(t)
		writeFiles(t, "dump.yaml", openShift416+onKubernetes("1.29.5")+installed, "catalog.json", catalogWith(first),
			"later.json", catalogWith(first, "db 1.1.0 kube=1.30.0", "db 1.1.1 kube=1.31.0"))
		got := run(t, "", "olmwave upgrades --platform 4.18"+withLater)
		assert.Zero(t, got.code, got)
		assert.Contains(t, got.stdout, "  1.0.0 → 1.1.0\n")
	}
}

func TestUpgradesFailsOnARolloutThatPlanRefuses(t *testing.T) {
	const first = "db 1.0.0 max=4.16"
	for name, c := range map[string]struct{ dump, mine, says string }{
		"a new entry changes a selector": {dump: running("web", "web 1.0.0 max=4.16"), says: "web/web: wave 10 will stall"},
		"an entry of the user's is held back": {
			dump: running("apps", first) + running("far", "other 1.0.0"),
			mine: rolloutOf("operators: [{namespace: far, package: other, wave: 1, version: 1.1.0}]"), says: "it needs Kubernetes 1.30.0",
		},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t)
			writeFiles(t, "dump.yaml", openShift416+onKubernetes("1.29.5")+c.dump, "mine.yaml", c.mine,
				"catalog.json", catalogWith(first, "db 1.1.0", "other 1.0.0", "other 1.1.0 kubeInCSV=1.30.0",
					"web 1.0.0 max=4.16 selectorInCSV=a", "web 1.1.0 selectorInCSV=b"))
			command := "olmwave upgrades --platform 4.17 -o rollout" + onDump
			if c.mine != "" {
				command += " -f mine.yaml"
			}
			got := run(t, "", command)
			require.Equal(t, 1, run(t, got.stdout, "olmwave plan -f -"+onDump).code)
			assert.Equal(t, 1, got.code)
			assert.Contains(t, got.stdout+got.stderr, c.says)
		})
	}
}

func TestUpgradesNamesANeighbourThatSteeringCannotHold(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", openShift416+running("apps", "db 1.0.0 max=4.16", "other 1.0.0+1"),
		"catalog.json", catalogWith("db 1.0.0 max=4.16", "db 1.1.0", "other 1.0.0+1", "other 1.0.0+2"))
	got := run(t, "", "olmwave upgrades --platform 4.17"+onDump)
	assert.Equal(t, 1, got.code)
	assert.Regexp(t, `1.1.0 would clear it, but .*other.*1.0.0\+2`, got.stdout)
}
