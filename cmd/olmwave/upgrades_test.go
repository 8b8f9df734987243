package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestUpgradesShowsEachChannelWithItsRoute(t *testing.T) {
	inFolder(t)
	bundles := append([]published{"odf 4.16.0 channel=stable-4.16", "odf 4.17.0 channel=stable-4.17", "odf 4.18.0 channel=stable-4.18"}, shop...)
	writeFiles(t, "dump.yaml", running("shop", shop[0], shop[3])+running("storage", bundles[0])+running("lost", "gone 1.0.0"),
		"catalog.json", rendered("registry.example", bundles...)+
			`{"schema": "olm.deprecations", "package": "odf", "entries": [{"reference": {"schema": "olm.channel", "name": "stable-4.16"}, "message": "Use\nstable-4.18.\n"}]}`)
	got := run(t, "", "olmwave upgrades -f dump.yaml --catalog olm/operators=catalog.json")
	assert.Equal(t, outcome{code: 1, stdout: `OPERATOR     INSTALLED  CHANNEL      NEWEST  ROUTE
lost/gone    1.0.0      stable       -       catalog olm/operators does not have it
shop/app     1.0.0      v1           1.1.0   1.0.0 → 1.1.0
                        v2           2.0.0   1.0.0 → 1.1.0 → 2.0.0 (v2), with cache 1.1.0, lib 2.0.0
shop/lib     1.0.0      v1           1.0.0   up to date
                        v2           2.0.0   it moves with app
storage/odf  4.16.0     stable-4.16  4.16.0  up to date
                        stable-4.17  4.17.0  4.16.0 → 4.17.0 (stable-4.17)
                        stable-4.18  4.18.0  4.16.0 → 4.17.0 (stable-4.17) → 4.18.0 (stable-4.18)

Deprecated:
  storage/odf, channel stable-4.16: Use stable-4.18.

On OLM v1:
  lost/gone, storage/odf could run.
  shop/app could not run: it depends on lib <2.0.0, and OLM v1 installs no bundle with dependencies.
  shop/lib could not run: app 1.0.0 depends on it, and OLM v0 would not find it there.

Catalogs:
  olm/operators was read from catalog.json.
`}, got)
}

func TestThePrintedRolloutClearsEachStep(t *testing.T) {
	inFolder(t)
	minor := func(n int) []published {
		return []published{
			published(fmt.Sprintf("odf 4.%d.0 channel=stable-4.%[1]d max=4.%d needs=noobaa:>=4.%[1]d.0,<4.%[2]d.0", n, n+1)),
			published(fmt.Sprintf("noobaa 4.%d.0 channel=stable-4.%[1]d max=4.%d", n, n+1)),
		}
	}
	now := append(append(minor(15), minor(16)...), "old 1.0.0 max=4.17")
	writeFiles(t, "dump.yaml", openShift416+running("storage", minor(15)...)+running("old", "old 1.0.0 max=4.17"),
		"4.16.json", rendered("registry.example", now...), "4.17.json", rendered("registry.example", append(now, minor(17)...)...))
	const catalogs = " -f dump.yaml --catalog 4.16.json --later-catalog 4.17=4.17.json"

	got := run(t, "", "olmwave upgrades --platform 4.18"+catalogs)
	assert.Equal(t, 1, got.code)
	assert.Regexp(t, `storage/odf +4.16.0 +4.17 +4.17.0 +4.16.0 → 4.17.0 \(stable-4.17\), with noobaa 4.17.0\nstorage/noobaa +4.16.0 +4.17 +4.17.0 +it moves with odf`, got.stdout)
	assert.Regexp(t, `old/old +1.0.0 +4.17 +- +catalog olm/operators has no release that supports OpenShift 4.18`, got.stdout)

	printed := run(t, "", "olmwave upgrades --platform 4.18 -o rollout"+catalogs).stdout
	assert.Contains(t, printed, "#   old/old will still block that")
	played := run(t, printed, "olmwave plan -f -"+catalogs)
	require.Zero(t, played.code, played)
	assert.Contains(t, played.stdout, "storage/noobaa: 4.15.0 → 4.16.0 (stable-4.16) → 4.17.0 (stable-4.17), for odf")

	// Each catalog has what runs when it comes into use, and what that is upgraded to.
	mirrored := func(minor, byDefault int) (text string) {
		channel := "      - maxVersion: 4.%d.0\n        minVersion: 4.%[1]d.0\n        name: stable-4.%[1]d\n"
		channels := "    - channels:\n" + fmt.Sprintf(channel, minor-1) + fmt.Sprintf(channel, minor) + "      defaultChannel: stable-4.%d\n      name: %s\n"
		text = fmt.Sprintf("  - catalog: registry.example/index:v4.%d\n    packages:\n", minor)
		text += fmt.Sprintf(channels, byDefault, "noobaa") + fmt.Sprintf(channels, byDefault, "odf")
		return text + "    - channels:\n      - maxVersion: 1.0.0\n        minVersion: 1.0.0\n        name: stable\n      defaultChannel: stable\n      name: old\n"
	}
	assert.Equal(t, outcome{stdout: "apiVersion: mirror.openshift.io/v2alpha1\nkind: ImageSetConfiguration\nmirror:\n  operators:\n" + mirrored(16, 15) + mirrored(17, 17)},
		run(t, printed, "olmwave images -o imageset -f -"+catalogs))
	assert.Contains(t, run(t, printed, "olmwave images -f -"+catalogs).stdout, "registry.example/noobaa-bundle@"+minor(17)[1].digest()+"\n")

	for args, want := range map[string]string{
		"--platform 4.16": "is no upgrade", "--platform 4.81": "4.81 is not among the next 10", "--platform 1.31": "not a version of OpenShift",
		"--platform 4.18 --later-catalog 4.17.json": "--later-catalog takes X.Y=SOURCE", "-o rollout --name A_b": "--name: must be",
	} {
		got := run(t, "", "olmwave upgrades -f dump.yaml "+args)
		assert.Equal(t, 2, got.code, args)
		assert.Contains(t, got.stderr, want)
	}
}

func TestAStuckOperatorIsNotUpToDate(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", strings.Replace(running("apps", "db 1.0.0"), "phase: Succeeded", "phase: Pending", 1), "catalog.json", rendered("registry.example", "db 1.0.0"))
	got := run(t, "", "olmwave upgrades -f dump.yaml --catalog olm/operators=catalog.json").stdout
	assert.NotContains(t, got, "up to date")
	assert.Contains(t, got, "apps/db: 1.0.0 has not succeeded; olmwave diagnose -n apps says why")
}
