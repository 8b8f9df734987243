package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const withCatalog = " -f dump.yaml --catalog catalog.json"

func appTo(version string) string {
	return rolloutOf("operators:", "- {namespace: shop, package: app, wave: 1, version: "+version+"}")
}

func TestAConstraintOnALaterHopIsPlannedLockedAndMirrored(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", openShift416+running("shop", "app 1.0.0"), "r.yaml", appTo("1.2.0"),
		"catalog.json", rendered("registry.example", "app 1.0.0", "app 1.1.0", "app 1.2.0 any=absent any=binding", "binding 1.0.0"))
	assert.Contains(t, run(t, "", "olmwave plan -f r.yaml"+withCatalog).stdout, "shop/binding: nothing → 1.0.0, for app")
	assert.Contains(t, run(t, "", "olmwave lock -f r.yaml"+withCatalog).stdout, "binding.v1.0.0")
	assert.Contains(t, run(t, "", "olmwave images -f r.yaml"+withCatalog).stdout, "registry.example/binding-bundle@")

	writeFiles(t, "catalog.json", rendered("registry.example", "app 1.0.0", "app 1.1.0", "app 1.2.0 any=absent any=binding"))
	unmet := run(t, "", "olmwave plan -f r.yaml --catalog olm/operators=catalog.json -f dump.yaml")
	assert.Equal(t, 1, unmet.code)
	assert.Contains(t, unmet.stdout, "app 1.2.0 needs any of (absent >=1.0.0, binding >=1.0.0)")
	assert.NotContains(t, unmet.stdout, "→ 1.1.0", "nothing is started that cannot finish")
}

func TestADependencyComesFromTheBestCatalogThatItsNamespaceSees(t *testing.T) {
	inFolder(t)
	dump, flags := openShift416+running("shop", "app 1.0.0"), " --catalog olm/operators=catalog.json"
	for i, source := range []struct {
		namespace, name string
		priority        int
	}{{"another", "private", 200}, {"olm", "community", -400}, {"olm", "vendor", 100}} {
		dump += fmt.Sprintf("---\n{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, metadata: {namespace: %s, name: %s, uid: c}, spec: {priority: %d}}\n",
			source.namespace, source.name, source.priority)
		writeFiles(t, source.name+".json", rendered("registry.example", published(fmt.Sprintf("lib %d.0.0", i+1))))
		flags += fmt.Sprintf(" --catalog %s/%s=%[2]s.json", source.namespace, source.name)
	}
	writeFiles(t, "dump.yaml", dump, "r.yaml", appTo("1.1.0"), "catalog.json", rendered("registry.example", "app 1.0.0", "app 1.1.0 needs=lib:>=1.0.0"))
	assert.Contains(t, run(t, "", "olmwave plan -f r.yaml -f dump.yaml"+flags).stdout, "shop/lib: nothing → 3.0.0, for app")
}

func TestADroppedDependencyIsForecastToGoOn(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", openShift416+running("shop", "app 1.0.0"), "r.yaml", appTo("1.3.0"),
		"catalog.json", rendered("registry.example", "app 1.0.0", "app 1.1.0 needs=lib:<1.1.0", "app 1.2.0", "app 1.3.0", "lib 1.0.0", "lib 1.1.0", "lib 1.2.0"))
	played := run(t, "", "olmwave plan -f r.yaml"+withCatalog)
	assert.Zero(t, played.code, played)
	assert.Contains(t, played.stdout, "shop/lib: nothing → 1.0.0 → 1.1.0 → 1.2.0, for app")
}

func TestUpgradesFindsEveryWayThatThereIs(t *testing.T) {
	noChannel := func(dump string) string { return strings.Replace(dump, "channel: stable, ", "", 1) }
	for name, c := range map[string]struct {
		dump    string
		bundles []published
		says    string
	}{
		"without a channel, the newest head need not be reachable": {
			noChannel(running("shop", "app 1.0.0")), []published{"app 1.0.0", "app 1.1.0", "app 9.0.0 channel=other replaces=8.0.0"}, `\(any\) +1.1.0 +1.0.0 → 1.1.0\n`,
		},
		"a third channel with a newer head leads there": {
			running("shop", "app 1.0.0"), []published{"app 1.0.0", "app 1.1.0 channel=fast", "app 3.0.0 channel=fast", "app 2.0.0 channel=lts replaces=1.1.0"},
			`lts +2.0.0 +1.0.0 → 1.1.0 \(fast\) → 2.0.0 \(lts\)\n`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t)
			writeFiles(t, "dump.yaml", c.dump, "catalog.json", rendered("registry.example", c.bundles...))
			assert.Regexp(t, c.says, run(t, "", "olmwave upgrades"+withCatalog).stdout)
		})
	}
}

var skippedSuccessor = []published{"app 1.0.0", "app 1.1.0", "app 1.2.0 skips=1.1.0"}

func TestASuccessorThatIsItselfSkippedIsNamed(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", openShift416+running("shop", "app 1.0.0"), "r.yaml", appTo("1.2.0"), "catalog.json", rendered("registry.example", skippedSuccessor...))
	for _, command := range []string{"olmwave plan -f r.yaml", "olmwave diagnose", "olmwave upgrades"} {
		assert.Contains(t, run(t, "", command+withCatalog).stdout, `only app.v1.1.0 follows app.v1.0.0 in channel "stable", and OLM never offers it`, command)
	}
}

func TestAStartingCSVMayBeOneThatIsSkipped(t *testing.T) {
	inFolder(t)
	writeFiles(t, "r.yaml", appTo("1.2.0"), "catalog.json", rendered("registry.example", skippedSuccessor...), "dump.yaml", openShift416+running("shop")+`---
{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: shop, name: app, uid: s},
 spec: {name: app, channel: stable, source: operators, sourceNamespace: olm, installPlanApproval: Manual, startingCSV: app.v1.1.0}}`)
	assert.Contains(t, run(t, "", "olmwave plan -f r.yaml"+withCatalog).stdout, "shop/app: nothing → 1.1.0 → 1.2.0")
}

func TestAnExtensionIsPlannedFromTheCatalogThatOLMWouldTake(t *testing.T) {
	inFolder(t)
	community := strings.NewReplacer("name: operators", "name: community", "spec: {", "spec: {priority: -400, ").Replace(clusterCatalog)
	writeFiles(t, "dump.yaml", openShift416+clusterCatalog+community+extended("certs 1.0.0"),
		"catalog.json", rendered("vendor.example", "certs 1.0.0", "certs 1.1.0"), "community.json", rendered("community.example", "certs 1.0.0", "certs 1.5.0"))
	for version, want := range map[string]string{"latest": "vendor.example/certs:1.1.0", "1.5.0": "community.example/certs:1.5.0"} {
		writeFiles(t, "r.yaml", rolloutOf("extensions: [{name: certs, wave: 1, version: "+version+"}]"))
		listed := run(t, "", "olmwave images -f r.yaml --catalog clustercatalog/community=community.json"+withClusterCatalog)
		require.Zero(t, listed.code, listed)
		assert.Contains(t, listed.stdout, want)
		assert.Equal(t, 2, strings.Count(listed.stdout, "\n"), listed.stdout)
	}
}

func TestThePlatformsRouteForAnExtensionIsOneThatTheDaemonTakes(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", openShift416+clusterCatalog+extended("certs 1.0.0"),
		"catalog.json", rendered("registry.example", "certs 1.0.0 max=4.16", "certs 1.1.0 needs=lib:>=1.0.0", "certs 1.2.0 skipRange=<1.2.0"))
	assert.Regexp(t, `certs +1.0.0 +4.16 +1.2.0 +1.0.0 → 1.2.0\n`, run(t, "", "olmwave upgrades --platform 4.17"+withClusterCatalog).stdout)

	writeFiles(t, "catalog.json", rendered("registry.example", "certs 1.0.0 max=4.16", "certs 1.1.0 needs=lib:>=1.0.0"))
	refused := run(t, "", "olmwave upgrades --platform 4.17"+withClusterCatalog)
	assert.Equal(t, 1, refused.code)
	assert.Contains(t, refused.stdout, "1.1.0 would clear it, but certs 1.1.0 is held back")
}

func TestNoOperatorGoesPastWhatADeclaredVersionNeeds(t *testing.T) {
	const app = "- {namespace: shop, package: app, wave: 2, version: 1.2.0}"
	for name, c := range map[string]struct {
		installed []published
		rollout   []string
		lib       string
	}{
		"a dependency":                {[]published{"app 1.0.0", "lib 1.0.0"}, []string{app}, "shop/lib: 1.0.0 → 1.1.0, for app\n"},
		"a dependency that is new":    {[]published{"app 1.0.0"}, []string{app}, "shop/lib: nothing → 1.1.0, for app\n"},
		"a member of an earlier wave": {[]published{"app 1.0.0", "lib 1.0.0"}, []string{app, "- {namespace: shop, package: lib, wave: 1, version: latest}"}, "shop/lib: 1.0.0 → 1.1.0\n"},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t)
			writeFiles(t, "dump.yaml", openShift416+running("shop", c.installed...),
				"r.yaml", rolloutOf(append([]string{"steering: WhenNeeded", "operators:"}, c.rollout...)...),
				"catalog.json", rendered("registry.example", "app 1.0.0", "app 1.1.0 needs=lib:>=1.0.0", "app 1.2.0 needs=lib:<2.0.0", "lib 1.0.0", "lib 1.1.0", "lib 2.0.0"))
			played := run(t, "", "olmwave plan -f r.yaml"+withCatalog)
			assert.Zero(t, played.code, played)
			assert.Contains(t, played.stdout, "shop/app: 1.0.0 → 1.1.0 → 1.2.0\n")
			assert.Contains(t, played.stdout, c.lib)
		})
	}
}

func TestOneSideOfAnAnyIsKeptForADeclaredVersion(t *testing.T) {
	for name, c := range map[string]struct {
		left  published
		goal  string
		moves string
	}{
		"both may move":            {"left 1.0.0", "latest", "shop/right: 1.0.0 → 2.0.0\n"},
		"the first is to go on":    {"left 1.0.0", "2.0.0", "shop/left: 1.0.0 → 2.0.0\n"},
		"the first has gone ahead": {"left 2.0.0", "latest", "shop/app: 1.0.0 → 1.1.0\n"},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t)
			writeFiles(t, "dump.yaml", openShift416+running("shop", "app 1.0.0", c.left, "right 1.0.0"),
				"catalog.json", rendered("registry.example", "app 1.0.0", "app 1.1.0 any=left:<2.0.0 any=right:<2.0.0", "left 1.0.0", "left 2.0.0", "right 1.0.0", "right 2.0.0"),
				"r.yaml", rolloutOf("steering: WhenNeeded", "operators:", "- {namespace: shop, package: left, wave: 1, version: "+c.goal+"}",
					"- {namespace: shop, package: right, wave: 1, version: latest}", "- {namespace: shop, package: app, wave: 2, version: 1.1.0}"))
			played := run(t, "", "olmwave plan -f r.yaml"+withCatalog)
			assert.Zero(t, played.code, played)
			assert.Contains(t, played.stdout, "shop/app: 1.0.0 → 1.1.0\n")
			assert.Contains(t, played.stdout, c.moves)
		})
	}
}

func TestAWaveStaysFinishedWhileALaterMembersDependencyPinsIt(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", openShift416+running("shop", "app 1.0.0", "middle 1.0.0", "lib 1.0.0"),
		"catalog.json", rendered("registry.example", "app 1.0.0", "app 1.1.0 needs=middle:>=1.1.0", "middle 1.0.0", "middle 1.1.0 needs=lib:<2.0.0", "lib 1.0.0", "lib 1.1.0", "lib 2.0.0"),
		"r.yaml", rolloutOf("steering: WhenNeeded", "operators:", "- {namespace: shop, package: lib, wave: 1, version: latest}", "- {namespace: shop, package: app, wave: 2, version: 1.1.0}"))
	played := run(t, "", "olmwave plan -f r.yaml"+withCatalog)
	assert.Zero(t, played.code, played)
	assert.Contains(t, played.stdout, "shop/lib: 1.0.0 → 1.1.0\n")
}

func TestABadReleaseDivertsNothingToAPrerelease(t *testing.T) {
	for name, c := range map[string]struct {
		installed []published
		catalog   []published
		route     string
	}{
		"its own candidate": {[]published{"app 1.0.0"}, []published{"app 1.0.0", "app 1.1.0", "app 1.2.0-rc1", "app 1.2.0"}, "shop/app: 1.0.0 → 1.1.0\n"},
		"a dependency's": {
			[]published{"app 1.0.0 needs=lib:>=1.0.0", "lib 1.0.0"},
			[]published{"app 1.0.0 needs=lib:>=1.0.0", "lib 1.0.0", "lib 1.1.0", "lib 1.2.0-rc1", "lib 1.2.0"},
			"shop/lib: 1.0.0 → 1.1.0, for app\n",
		},
		"a channel that ends in one": {[]published{"app 1.0.0"}, []published{"app 1.0.0", "app 1.1.0-rc1"}, "shop/app: 1.0.0 → 1.1.0-rc1\n"},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t)
			writeFiles(t, "dump.yaml", openShift416+running("shop", c.installed...), "catalog.json", rendered("registry.example", c.catalog...),
				"r.yaml", rolloutOf("badReleases: [app.v1.2.0, lib.v1.2.0]", "operators:", "- {namespace: shop, package: app, wave: 1, version: latest}"))
			played := run(t, "", "olmwave plan -f r.yaml"+withCatalog)
			assert.Zero(t, played.code, played)
			assert.Contains(t, played.stdout, c.route)
		})
	}
}

func TestABadReleaseOfALaterCatalogIsNoTypo(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", openShift416+running("shop", "app 1.0.0"), "catalog.json", rendered("registry.example", "app 1.0.0"),
		"later.json", rendered("registry.example", "app 1.0.0", "app 1.1.0"),
		"r.yaml", rolloutOf("badReleases: [app.v1.1.0]", "operators:", "- {namespace: shop, package: app, wave: 1, version: 1.0.0}"))
	assert.Contains(t, run(t, "", "olmwave plan -f r.yaml"+withCatalog).stdout, "keeps nothing out")
	assert.NotContains(t, run(t, "", "olmwave plan -f r.yaml --later-catalog 4.17=later.json"+withCatalog).stdout, "keeps nothing out")
}

func TestWithoutSteeringAPlanThatCutsOffADeclaredVersionIsRefused(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", openShift416+running("shop", "app 1.0.0", "lib 1.0.0"), "r.yaml", appTo("1.2.0"),
		"catalog.json", rendered("registry.example", "app 1.0.0", "app 1.1.0 needs=lib:>=1.0.0", "app 1.2.0 needs=lib:<2.0.0", "lib 1.0.0", "lib 2.0.0"))
	played := run(t, "", "olmwave plan -f r.yaml"+withCatalog)
	assert.Equal(t, 1, played.code)
	assert.Contains(t, played.stdout, "a declared version could not be reached after it ← app 1.2.0 does not work with lib 2.0.0")
	assert.Contains(t, played.stdout, "steering: WhenNeeded")
	assert.NotContains(t, played.stdout, "→ 2.0.0")
}

func TestTheRemedySuitsTheOperatorThatIsInTheWay(t *testing.T) {
	for _, c := range []struct {
		lib, app published
		remedy   string
	}{
		{"lib 1.0.0", "app 1.1.0 needs=lib:>=1.2.0", "Remedy: add lib "},
		{"lib 1.2.0", "app 1.1.0 needs=lib:<1.2.0", "Remedy: declare a version that works with lib 1.2.0"},
	} {
		inFolder(t)
		writeFiles(t, "dump.yaml", openShift416+running("shop", "app 1.0.0", c.lib), "r.yaml", appTo("1.1.0"),
			"catalog.json", rendered("registry.example", "app 1.0.0", c.app, "lib 1.0.0", "lib 1.1.0", "lib 1.2.0"))
		assert.Contains(t, run(t, "", "olmwave plan -f r.yaml"+withCatalog).stdout, c.remedy)
	}
}

func TestUpgradesNamesTheRequirementThatRulesAHeadOut(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", running("shop", "app 1.0.0"),
		"catalog.json", rendered("registry.example", "app 1.0.0", "app 1.1.0 needs=lib:>=1.0.0", "app 1.2.0 needs=absent:>=1.0.0", "lib 1.0.0"))
	assert.Contains(t, run(t, "", "olmwave upgrades"+withCatalog).stdout, "app 1.2.0 needs absent >=1.0.0")
}

func TestTwoSubscriptionsAreNamedBeforeTheCSVThatOneOfThemLacks(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", running("shop", "lib 2.0.0")+`---
{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: shop, name: again, uid: s},
 spec: {name: lib, channel: stable, source: operators, sourceNamespace: olm}, status: {installedCSV: lib.v1.0.0, currentCSV: lib.v1.0.0}}`)
	found := run(t, "", "olmwave diagnose -f dump.yaml").stdout
	assert.Contains(t, found, "DuplicateSubscription")
	assert.Regexp(t, `delete subscription\S* again`, found)
	assert.NotContains(t, found, "delete csv")
}
