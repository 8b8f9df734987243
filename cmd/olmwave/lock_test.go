package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func lockShop(t *testing.T, entries ...string) string {
	t.Helper()
	inShop(t)
	writeFiles(t, "rollout.yaml", rolloutOf(append([]string{"operators:"}, entries...)...))
	got := run(t, "", "olmwave lock -w -f rollout.yaml -f dump.yaml --catalog catalog.json")
	require.Zero(t, got.code, got)
	require.Regexp(t, "^Warning: no InstallPlan or receipt shows the content of these installed bundles, .*\nWrote the lock to rollout.yaml.\n$", got.stdout+got.stderr)
	text, err := os.ReadFile("rollout.yaml")
	require.NoError(t, err)
	return string(text)
}

func TestALockHoldsWhateverTheCatalogDoes(t *testing.T) {
	lockShop(t, appToV2+"}", "- {namespace: data, package: db, wave: 3, version: latest}")
	with := func(old, next published) []published {
		changed := slices.Clone(shop)
		changed[slices.Index(changed, old)] = next
		return changed
	}
	locked := []string{"app: 1.0.0 → 1.1.0 → 2.0.0 (v2)\n", "lib: 1.0.0 → 2.0.0 (v2), for app\n", "cache: nothing → 1.1.0, for app\n", "db: 1.0.0 → 1.2.0\n"}
	for name, c := range map[string]struct {
		catalog, dump string
		code          int
		says          []string
	}{
		"a mirror": {catalog: rendered("mirror.example:5000/site", shop...), says: locked},
		"newer releases": {
			catalog: rendered("registry.example", append(slices.Clone(shop), "db 1.3.0 skipRange=<1.3.0", "lib 2.1.0 channel=v2 skipRange=<2.1.0", "cache 1.2.0")...),
			says:    append(slices.Clone(locked), "Available, but newer than the lock:\n  data/db 1.3.0\n"),
		},
		"a later start":              {dump: running("shop", shop[1], shop[3]) + running("data", "db 1.2.0"), says: []string{"app: 1.1.0 → 2.0.0 (v2)\n"}},
		"a start off the route":      {dump: running("shop", shop[0], shop[3]) + running("data", "db 1.1.0"), code: 1, says: []string{"db.v1.1.0 is installed, which is not on its locked route, 1.0.0 → 1.2.0"}},
		"other content":              {catalog: rendered("registry.example", with("db 1.2.0 skipRange=<1.2.0", "db 1.2.0 skipRange=<1.2.0 build=2")...), code: 1, says: []string{"ERROR LockedBundleChanged: data/db"}},
		"a dependency's content":     {catalog: rendered("registry.example", with("lib 2.0.0 channel=v2", "lib 2.0.0 channel=v2 build=2")...), code: 1, says: []string{"ERROR LockedBundleChanged: shop/lib"}},
		"a new dependency's content": {catalog: rendered("registry.example", with("cache 1.1.0", "cache 1.1.0 build=2")...), code: 1, says: []string{"ERROR LockedBundleChanged: shop/cache"}},
		"a withdrawn bundle":         {catalog: rendered("registry.example", with("db 1.2.0 skipRange=<1.2.0", "db 1.2.1")...), code: 1, says: []string{"db is locked to go to db.v1.2.0 ← catalog olm/operators lacks it"}},
	} {
		args := "olmwave plan -f rollout.yaml -f dump.yaml --catalog catalog.json"
		if c.dump != "" {
			args = strings.Replace(args, "dump.yaml", "-", 1)
		} else {
			args = strings.Replace(args, "catalog.json", "-", 1)
		}
		got := run(t, c.catalog+c.dump, args)
		assert.Equal(t, c.code, got.code, "%s: %v", name, got)
		for _, text := range c.says {
			assert.Contains(t, got.stdout, text, name)
		}
	}
}

func TestLintFindsALockThatNoLongerFits(t *testing.T) {
	locked := lockShop(t, "- {namespace: data, package: db, wave: 1, version: 1.2.0}")
	require.Zero(t, run(t, locked, "olmwave lint -").code)
	digest := published("db 1.2.0").digest()
	for want, edit := range map[string][2]string{
		"6: error: spec.operators[0].version: db is to reach 1.3.0, but the lock takes it to 1.2.0": {"version: 1.2.0}", "version: 1.3.0}"},
		"the lock has no entry for web":                      {"operators:\n", "operators:\n  - {namespace: data, package: web, wave: 1, version: latest}\n"},
		"which is not on its locked route":                   {"operators:\n", "operators:\n  - {namespace: data, package: db, wave: 0, version: 1.1.0}\n"},
		"13: error: spec.lock[0].bundles[1]: \"sha256:":      {digest, digest[:40]},
		"13: error: spec.lock[0].bundles[1]: \"1.2\" is not": {"version: 1.2.0,", "version: '1.2',"},
	} {
		edited := strings.Replace(locked, edit[0], edit[1], 1)
		got := run(t, edited, "olmwave lint -")
		assert.Equal(t, 1, got.code, want)
		assert.Contains(t, got.stdout, want)
		// Locking again mends it, or says why it cannot.
		assert.NotContains(t, run(t, edited, "olmwave lock -f - -f dump.yaml --catalog catalog.json").stderr, "lock again", want)
	}
}

func TestLockingAgainKeepsTheWayForThoseBehind(t *testing.T) {
	first := lockShop(t, firstWave)
	assert.Equal(t, first, run(t, first, "olmwave lock -f - -f dump.yaml --catalog catalog.json").stdout)

	writeFiles(t, "dump.yaml", running("shop", shop[1], shop[3]))
	second := run(t, strings.Replace(first, firstWave, appToV2+"}", 1), "olmwave lock -f - -f dump.yaml --catalog catalog.json")
	assert.Regexp(t, `app.v1.0.0, .*\n.*app.v1.1.0, .*\n.*app.v2.0.0, `, second.stdout)
}

func TestNothingIsLockedThatWouldStall(t *testing.T) {
	inShop(t)
	text := rolloutOf("operators:", firstWave, "- {namespace: data, package: db, wave: 2, version: 1.7.0}")
	writeFiles(t, "rollout.yaml", text)
	for args, want := range map[string]string{"--catalog catalog.json": "data/db: db cannot reach 1.7.0", "": "give it with --catalog"} {
		got := run(t, "", "olmwave lock -w -f rollout.yaml -f dump.yaml "+args)
		assert.Equal(t, 2, got.code)
		assert.Contains(t, got.stderr, want)
		after, _ := os.ReadFile("rollout.yaml")
		assert.Equal(t, text, string(after))
	}
}

func TestALockedFollowerGoesWithALeaderThatNeedsIt(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", running("storage", odfMinor(14)...), "catalog.json", rendered("registry.example", slices.Concat(odfMinor(14), odfMinor(15), odfMinor(16))...),
		"r.yaml", rolloutOf("mode: Enforce", "operators:", "- {namespace: storage, package: mcg-operator, wave: 1, version: latest}",
			"- {namespace: storage, package: odf-operator, wave: 1, version: 4.16.x, channels: [{name: stable-4.15}, {name: stable-4.16}], followers: [mcg-operator]}"))
	const input = " -f r.yaml -f dump.yaml --catalog catalog.json"
	require.Equal(t, outcome{stderr: "Warning: no InstallPlan or receipt shows the content of these installed bundles, so they are locked as the catalog has them now: " +
		"mcg-operator.v4.14.0, odf-operator.v4.14.0\nWrote the lock to r.yaml.\n"}, run(t, "", "olmwave lock -w"+input))
	played := run(t, "", "olmwave plan"+input)
	assert.Zero(t, played.code, played.stdout)
	assert.Contains(t, played.stdout, "storage/mcg-operator: 4.14.0 → 4.15.0 (stable-4.15) → 4.16.0 (stable-4.16)")
}

func TestALockNeedsNoChangeForGoingBack(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", running("apps", "db 1.0.0"), "catalog.json", catalogWith("db 0.9.0", "db 1.0.0", "db 1.1.0"))
	locked := run(t, rolloutOf("operators: [{namespace: apps, package: db, wave: 1, version: 1.1.0}]"), "olmwave lock -f -"+onDump).stdout
	for version, code := range map[string]int{"1.0.0, reinstallFrom: 1.1.0": 0, "1.0.0": 1, "1.2.0, reinstallFrom: 1.1.0": 1} {
		got := run(t, strings.Replace(locked, "wave: 1, version: 1.1.0", "wave: 1, version: "+version, 1), "olmwave lint -")
		assert.Equal(t, code, got.code, "%s: %s", version, got.stdout)
	}
}
