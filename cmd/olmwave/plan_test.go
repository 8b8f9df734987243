package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

var shop = []published{
	"app 1.0.0 channel=v1 needs=lib:<2.0.0", "app 1.1.0 channel=v1 needs=lib:<2.0.0", "app 2.0.0 channel=v2 needs=lib:>=2.0.0 needs=cache:>=1.0.0",
	"lib 1.0.0 channel=v1", "lib 2.0.0 channel=v2", "cache 1.0.0", "cache 1.1.0",
	"db 1.0.0", "db 1.1.0", "db 1.2.0 skipRange=<1.2.0", "web 1.0.0", "web 1.1.0",
}

func inShop(t *testing.T) {
	inFolder(t)
	writeFiles(t, "catalog.json", rendered("registry.example", shop...),
		"dump.yaml", openShift416+running("shop", shop[0], shop[3])+running("data", "db 1.0.0")+running("shared", "db 1.0.0", "web 1.0.0"))
}

const (
	firstWave = "- {namespace: shop, package: app, wave: 1, version: 1.1.0}"
	appToV2   = "- {namespace: shop, package: app, wave: 2, version: 2.0.0, channels: [{name: v2}], followers: [lib]"
)

func TestPlanLooksThroughEveryWave(t *testing.T) {
	inShop(t)
	for name, c := range map[string]struct {
		entries []string
		code    int
		says    []string
	}{
		"dependencies": {[]string{appToV2 + "}"}, 0, []string{
			"shop/app: 1.0.0 → 1.1.0 → 2.0.0 (v2)\n", "shop/lib: 1.0.0 → 2.0.0 (v2), for app\n", "shop/cache: nothing → 1.1.0, for app\n",
		}},
		"a condition":          {[]string{appToV2 + ", when: cluster.version.minor >= 17}"}, 0, []string{"2.0.0 (v2, after cluster.version.minor >= 17)"}},
		"a misspelt package":   {[]string{"- {namespace: data, package: bd, wave: 2, version: latest}"}, 1, []string{"wave 2 will stall ← there is no Subscription to bd in data, though there is one to db"}},
		"a missing version":    {[]string{"- {namespace: data, package: db, wave: 2, version: 1.7.0}"}, 1, []string{"ERROR NoUpgradePath: data/db", "no such version"}},
		"an overshoot":         {[]string{"- {namespace: data, package: db, wave: 2, version: 1.1.0}"}, 1, []string{"ERROR VersionOvershoot: data/db", "steering: WhenNeeded"}},
		"a steered overshoot":  {[]string{"- {namespace: data, package: db, wave: 2, version: 1.1.0}", "steering: WhenNeeded"}, 0, []string{"data/db: 1.0.0 → 1.1.0\n"}},
		"a bystander":          {[]string{"- {namespace: shared, package: web, wave: 2, version: latest}"}, 1, []string{"ERROR BystanderInPlan: shared/db", "Remedy: set spec.steering"}},
		"a forgotten follower": {[]string{"- {namespace: shop, package: app, wave: 2, version: 2.0.0, channels: [{name: v2}]}"}, 1, []string{"it needs lib >=2.0.0"}},
		"a later catalog's version": {[]string{"- {namespace: data, package: db, wave: 2, version: 4.17.x}"}, 1, []string{
			"comes with the catalog of a later OpenShift", "only the catalog of OpenShift 4.17 can tell how wave 2 goes on",
		}},
		"the same wave twice": {[]string{strings.Replace(firstWave, "1.1.0", "2.0.0", 1)}, 2, []string{"rollout.yaml:7: spec.operators[1]: shop/app is listed twice"}},
		"going back":          {[]string{"- {namespace: shop, package: app, wave: 2, version: 1.0.x}"}, 2, []string{"1.0.x in wave 2, which is not beyond the 1.1.0 of wave 1"}},
	} {
		writeFiles(t, "rollout.yaml", rolloutOf(append([]string{"operators:", firstWave}, c.entries...)...))
		got := run(t, "", "olmwave plan -f rollout.yaml -f dump.yaml --catalog catalog.json")
		assert.Equal(t, c.code, got.code, "%s: %v", name, got)
		for _, text := range c.says {
			assert.Contains(t, got.stdout+got.stderr, text, name)
		}
	}
}

func TestMarkdownKeepsTextAsText(t *testing.T) {
	inShop(t)
	writeFiles(t, "rollout.yaml", rolloutOf("operators:", firstWave, appToV2+", when: 'cluster.openshift || \"```\" == \"<b>\"'}",
		"- {namespace: data, package: db, wave: 3, version: latest, when: '\"```\\n# x\" == \"\"'}"))
	got := run(t, "", "olmwave plan -f rollout.yaml -f dump.yaml --catalog catalog.json --diff -o markdown")
	assert.Zero(t, got.code, got)
	assert.Contains(t, got.stdout, "### Expected upgrades\n\n``````text\n")
	assert.Contains(t, got.stdout, "### `Wave 1, shop/app 1.0.0 → 1.1.0`\n\n```text\nImages: 1 rebuilt, 0 added, 0 removed\nNot known: rights,")
	assert.NotContains(t, got.stdout, "\n# x")
}

func TestPlanNamesMistakesInChannelsAndFollowers(t *testing.T) {
	const storage = "openshift-storage"
	inFolder(t)
	writeFiles(t, "catalog.json", rendered("registry.example", slices.Concat(odfMinor(14), odfMinor(15), odfMinor(16))...))
	began := running(storage, odfMinor(14)...)
	for name, c := range map[string]struct{ dump, entry, says string }{
		"a channel left out":  {began, "channels: [{name: stable-4.16}], followers: [mcg-operator]", "list every channel on the way under channels: stable-4.15, stable-4.16"},
		"a misspelt follower": {began, "channels: [{name: stable-4.15}, {name: stable-4.16}], followers: [mcg-operater]", "mcg-operater cannot follow odf-operator"},
		"a follower that was left in the first channel": {
			strings.Replace(began, "stable-4.14", "stable-4.15", 1), "channels: [{name: stable-4.15}, {name: stable-4.16}], followers: [mcg-operator]",
			"mcg-operator: 4.14.0 → 4.15.0 (stable-4.15) → 4.16.0 (stable-4.16)",
		},
	} {
		writeFiles(t, "dump.yaml", c.dump, "rollout.yaml", rolloutOf("operators:", "- {namespace: "+storage+", package: odf-operator, wave: 1, version: 4.16.x, "+c.entry+"}"))
		assert.Contains(t, run(t, "", "olmwave plan -f rollout.yaml -f dump.yaml --catalog catalog.json").stdout, c.says, name)
	}
}

func TestPlanNamesWhatOnlyTheClustersRolloutHas(t *testing.T) {
	inFolder(t)
	stored := strings.Replace(rollout, "{name: r}", "{name: r, uid: u}", 1)
	writeFiles(t, "same.yaml", installed+"---\n"+stored, "patched.yaml", installed+"---\n"+stored+"  waivers: [{csv: db.v1.1.0, check: RolledBack}]\n")
	assert.NotContains(t, run(t, "", "olmwave plan -f rollout.yaml --dump same.yaml").stdout, "which the file lacks")
	assert.Contains(t, run(t, "", "olmwave plan -f rollout.yaml --dump patched.yaml").stdout, "The cluster's rollout has spec.waivers, which the file lacks")
}
