package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	withLater = onDump + " --later-catalog 4.17=later.json"
	intoMine  = "olmwave upgrades --platform 4.18 -o rollout -f mine.yaml" + withLater
	odfEntry  = "- {namespace: storage, package: odf-operator, "
	wholeWay  = `storage/odf-operator: 4.15.0 → 4.16.0 \(stable-4.16\) → 4.17.0 \(stable-4.17`
)

func beforeEUS(t *testing.T) {
	inFolder(t)
	now := slices.Concat(odfMinor(15), odfMinor(16), certs, []published{"db 1.0.0", "db 1.1.0"})
	annotated := strings.Replace(running("storage", odfMinor(15)...), "uid: s}", "uid: s, annotations: {ran.openshift.io/ztp-deploy-wave: '7'}}", 1)
	writeFiles(t, "dump.yaml", openShift416+annotated+running("data", "db 1.0.0"),
		"catalog.json", catalogWith(now...), "later.json", catalogWith(slices.Concat(now, odfMinor(17))...))
}

func TestEntriesAreAddedToTheStandingRollout(t *testing.T) {
	beforeEUS(t)
	const before = `# Ours.
apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata: {name: r}
spec:
  mode: Enforce   # since May

  operators:
    # Storage goes first.
    - namespace: storage
      package: odf-operator
      wave: 10
      version: 4.15.0
    - {namespace: data, package: db, wave: 25, version: latest}
`
	const after = "\n  # Be patient.\n  stallAfter: 1h\n"
	writeFiles(t, "mine.yaml", before+after)
	got := run(t, "", intoMine)
	require.Zero(t, got.code, got)
	assert.Equal(t, before+`    - {namespace: storage, package: odf-operator, wave: 30, version: 4.16.0, channels: [{name: stable-4.16}], followers: [mcg-operator]}
    - {namespace: storage, package: odf-operator, wave: 40, version: 4.17.0, when: cluster.version.minor >= 17, channels: [{name: stable-4.17}], followers: [mcg-operator]}
`+after+"  steering: WhenNeeded\n", got.stdout)
	assert.Contains(t, got.stderr, "Wave 40 runs on OpenShift 4.17.")
	assert.NotContains(t, got.stderr, "lock")
	assert.Regexp(t, wholeWay, follows(t, got.stdout, withLater))
}

func TestEveryStandingRolloutIsFollowedToItsEnd(t *testing.T) {
	const to416 = "version: 4.16.x, channels: [{name: stable-4.16}], followers: [mcg-operator]}"
	for name, c := range map[string]struct{ rollout, has, says string }{
		"no operators":     {rollout: rolloutOf("mode: Inform"), has: "wave: 10, version: 4.16.0"},
		"a list in a line": {rollout: rolloutOf("operators: [{namespace: data, package: db, wave: 1, version: latest}] # kept"), has: "# kept"},
		"JSON":             {rollout: `{"apiVersion": "olmwave.io/v1alpha1", "kind": "OperatorRollout", "metadata": {"name": "r"}, "spec": {"mode": "Inform"}}`, has: `"wave": 20`},
		"latest": {
			rollout: rolloutOf("operators:", "", odfEntry+"wave: 1, version: latest}   # kept"),
			has:     "\n  \n  " + odfEntry + "wave: 1, version: 4.15.0}   # kept", says: "from latest to 4.15.0",
		},
		"a wave by annotation":     {rollout: rolloutOf("operators:", odfEntry+"version: 4.15.x} # kept"), has: "wave: 7} # kept"},
		"the first step taken":     {rollout: rolloutOf("operators:", odfEntry+"wave: 1, "+to416), has: to416 + "\n  " + odfEntry + "wave: 20, version: 4.17.0"},
		"a dependency with entry":  {rollout: rolloutOf("operators:", "- {namespace: storage, package: mcg-operator, wave: 1, version: 4.15.0}"), has: "mcg-operator, wave: 20, version: 4.17.0"},
		"env":                      {rollout: rolloutOf("values: {A: b}", "operators:", odfEntry+"wave: 1, version: 4.15.0, env: [A]}"), has: "[mcg-operator], env: [A]}", says: "env"},
		"a wave that waits":        {rollout: rolloutOf("operators:", "- {namespace: data, package: db, wave: 5, version: 1.1.0, when: cluster.version.minor >= 17}"), has: "wave: 4, version: 4.16.0"},
		"a gate in a further wave": {rollout: rolloutOf("gates: [{wave: 50, query: up == 1}]"), has: "wave: 60, version: 4.16.0"},
		"an earlier guess": {
			rollout: rolloutOf("operators:", odfEntry+"wave: 10, "+to416, odfEntry+"wave: 20, version: latest, when: cluster.version.minor >= 17}"),
			has:     "wave: 20, version: 4.17.0",
		},
	} {
		t.Run(name, func(t *testing.T) {
			beforeEUS(t)
			writeFiles(t, "mine.yaml", c.rollout)
			got := run(t, "", intoMine)
			require.Zero(t, got.code, got)
			assert.Contains(t, got.stdout, c.has)
			assert.Contains(t, got.stderr, c.says)
			assert.Regexp(t, wholeWay, follows(t, got.stdout, withLater))

			writeFiles(t, "mine.yaml", got.stdout)
			assert.Equal(t, got.stdout, run(t, "", intoMine).stdout, "a second run adds nothing")
		})
	}
}

func TestAStandingLockHasToBeMadeAgain(t *testing.T) {
	beforeEUS(t)
	locked := run(t, rolloutOf("operators:", odfEntry+"wave: 1, version: 4.15.0}"), "olmwave lock -f -"+withLater).stdout
	writeFiles(t, "mine.yaml", locked)
	got := run(t, "", intoMine)
	require.Zero(t, got.code, got)
	assert.Contains(t, got.stderr, "Its lock has to be made again")
	_, lock, found := strings.Cut(locked, "  lock:")
	assert.True(t, found)
	assert.Contains(t, got.stdout, lock)

	relocked := run(t, got.stdout, "olmwave lock -f -"+withLater).stdout
	assert.Regexp(t, wholeWay, follows(t, relocked, withLater))
	writeFiles(t, "mine.yaml", relocked)
	assert.NotContains(t, run(t, "", intoMine).stderr, "Its lock")
}

func TestAStandingExtensionKeepsItsOneEntry(t *testing.T) {
	inFolder(t)
	mine := rolloutOf("steering: Never", "extensions:", "- {name: certs, wave: 3, version: 1.0.0} # kept")
	writeFiles(t, "dump.yaml", openShift416+clusterCatalog+extended(certs[0]), "catalog.json", catalogWith(certs...))
	for flags, version := range map[string]string{"--platform 4.17": "=1.2.0", "": "=1.3.0"} {
		got := run(t, mine, "olmwave upgrades -o rollout -f - "+flags+withClusterCatalog)
		assert.Equal(t, strings.Replace(mine, "1.0.0", version, 1), got.stdout, got.stderr)
		assert.Contains(t, follows(t, got.stdout, withClusterCatalog), version[1:]+"\n")
	}
}

func TestAStandingRolloutThatCannotBeFollowedIsNamed(t *testing.T) {
	beforeEUS(t)
	mine := rolloutOf("operators:", odfEntry+"wave: 1, version: 4.15.9}")
	writeFiles(t, "mine.yaml", mine)
	got := run(t, "", intoMine)
	assert.Equal(t, 1, got.code)
	assert.Regexp(t, `(?s)cannot be followed to its end.*storage/odf-operator`, got.stderr)

	writeFiles(t, "mine.yaml", mine+"---\n"+strings.Replace(rolloutOf("mode: Inform"), "name: r", "name: other", 1))
	assert.Contains(t, run(t, "", intoMine).stderr, "choose one with --name: other, r")
	assert.True(t, strings.HasPrefix(run(t, "", intoMine+" --name other").stdout, mine+"---\n"))
}

func TestANewRolloutNamesTheClustersOwn(t *testing.T) {
	beforeEUS(t)
	writeFiles(t, "applied.yaml", running("empty")+"---\n"+strings.Replace(rolloutOf("mode: Enforce"), "name: r", "name: r, uid: r", 1))
	assert.Contains(t, run(t, "", "olmwave upgrades -o rollout -f applied.yaml"+onDump).stdout, "# The cluster has the rollout r already")
}

func TestTheRolloutThatInitPrintsTakesItsChildrenAlong(t *testing.T) {
	odf := func(minor, patch int) []published { return odfWithChild(minor, patch, true) }
	now := slices.Concat(odf(18, 0), odf(19, 0), odf(19, 1))
	for name, dump := range map[string]string{
		"children":               runningODF(odf(18, 0)),
		"a child's own children": running("storage", odf(18, 0)[0]) + ownedBy("odf-operator", runningBeside("storage", odf(18, 0)[1])) + ownedBy("odf-dependencies", runningBeside("storage", odf(18, 0)[2])),
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t)
			writeFiles(t, "dump.yaml", openShift("4.19")+dump, "catalog.json", catalogWith(now...), "later.json", catalogWith(slices.Concat(now, odf(20, 0))...))
			const input = onDump + " --later-catalog 4.20=later.json"
			got := run(t, run(t, "", "olmwave init -f dump.yaml").stdout, "olmwave upgrades --platform 4.21 -o rollout -f -"+input)
			require.Zero(t, got.code, got)
			played := follows(t, got.stdout, input)
			for _, pkg := range []string{"odf-operator", "odf-dependencies", "mcg-operator"} {
				assert.Regexp(t, pkg+`: 4.18.0 → 4.19.0 \(stable-4.19\) → 4.19.1 → 4.20.0 \(stable-4.20`, played)
			}
		})
	}
}

func TestLatestIsKeptWhereItsEndIsUnknown(t *testing.T) {
	const entry = "- {namespace: apps, package: db, wave: 2, version: latest}"
	db := []published{"db 1.0.0 max=4.16", "db 1.1.0 max=4.17", "other 1.0.0", "other 1.1.0"}
	for name, mine := range map[string]string{
		"a neighbour is in its way": rolloutOf("steering: Never", "operators:", entry),
		"an earlier wave stalls":    rolloutOf("steering: WhenNeeded", "operators:", "- {namespace: apps, package: other, wave: 1, version: 1.5.0}", entry),
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t)
			writeFiles(t, "mine.yaml", mine, "dump.yaml", openShift416+running("apps", db[0], db[2]),
				"catalog.json", catalogWith(db...), "later.json", catalogWith(append(db, "db 1.2.0")...))
			got := run(t, "", intoMine)
			assert.Equal(t, 1, got.code)
			assert.Equal(t, mine, got.stdout)
			assert.Contains(t, got.stderr, "apps/db needs 1.2.0, and got no entry for that")
		})
	}
}

func TestNotesNameOnlyWavesThatExist(t *testing.T) {
	const db = "- {namespace: apps, package: db, "
	for name, c := range map[string]struct {
		mine  string
		waves []string
	}{
		"a new rollout":        {"", []string{"20"}},
		"nothing left to add":  {rolloutOf("operators:", db+"wave: 1, version: 1.1.0, when: cluster.version.minor >= 17}"), nil},
		"a guess is corrected": {rolloutOf("operators:", db+"wave: 1, version: latest, when: cluster.version.minor >= 17}"), nil},
		"one step left":        {rolloutOf("operators:", db+"wave: 1, version: 1.0.0}"), []string{"20"}},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t)
			writeFiles(t, "mine.yaml", c.mine, "dump.yaml", openShift416+running("apps", "db 1.0.0 max=4.17"),
				"catalog.json", catalogWith("db 1.0.0 max=4.17"), "later.json", catalogWith("db 1.0.0 max=4.17", "db 1.1.0"))
			command := intoMine
			if c.mine == "" {
				command = strings.Replace(intoMine, " -f mine.yaml", "", 1)
			}
			got := run(t, "", command)
			require.Zero(t, got.code, got)
			var named []string
			for _, match := range regexp.MustCompile(`Wave (\d+)`).FindAllStringSubmatch(got.stdout+got.stderr, -1) {
				named = append(named, match[1])
				assert.Contains(t, got.stdout, "wave: "+match[1])
			}
			assert.Equal(t, c.waves, named)
			assert.Contains(t, got.stdout+got.stderr, "No wave is added for OpenShift 4.16. Upgrade OpenShift to 4.17")
		})
	}
}
