package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const onDump = " -f dump.yaml --catalog catalog.json"

func openShift(version string) string { return strings.ReplaceAll(openShift416, "4.16", version) }

func catalogWith(bundles ...published) string { return rendered("registry.example", bundles...) }

// ownedBy gives the Subscriptions of a dump an owner.
func ownedBy(parent, dump string) string {
	return strings.ReplaceAll(dump, "uid: s}", "uid: s, ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, name: "+parent+", uid: s}]}")
}

// runningBeside is running for a namespace that has its OperatorGroup already.
func runningBeside(namespace string, bundles ...published) string {
	return strings.TrimPrefix(running(namespace, bundles...), running(namespace))
}

// planned returns the dump of an operator with a plan for its next release, in a namespace that has its OperatorGroup already.
func planned(namespace string, from, to published, phase string) string {
	properties := status.JSON(olm.Fields{"properties": to.properties()})
	pointer := status.JSON(olm.Fields{"kind": "ConfigMap", "namespace": "olm", "name": "unpacked", "replaces": from.csv(), "properties": properties})
	awaiting := "currentCSV: " + to.csv() + ", state: UpgradePending, installPlanRef: {name: install-1, uid: p}"
	return strings.Replace(runningBeside(namespace, from), "currentCSV: "+from.csv()+", state: AtLatestKnown", awaiting, 1) + fmt.Sprintf(`---
{apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, metadata: {namespace: %[1]s, name: install-1, uid: p},
 spec: {approval: Manual, approved: %[2]t, generation: 1, clusterServiceVersionNames: [%[3]s]},
 status: {phase: %[4]s, bundleLookups: [{identifier: %[3]s, replaces: %[5]s, properties: '%[6]s'}],
  plan: [{resolving: %[3]s, status: Unknown, resource: {kind: ClusterServiceVersion, name: %[3]s, sourceName: operators, sourceNamespace: olm, manifest: '%[7]s'}}]}}
`, namespace, phase == "Installing", to.csv(), phase, from.csv(), properties, pointer)
}

// follows requires that plan follows a rollout to its end, and returns what it prints.
func follows(t *testing.T, rollout, input string) string {
	t.Helper()
	played := run(t, rollout, "olmwave plan -f -"+input)
	require.Zero(t, played.code, "%s\n%s%s", rollout, played.stdout, played.stderr)
	return played.stdout
}

func TestALaterCatalogThatLacksAnOperatorIsInTheWay(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", openShift416+clusterCatalog+running("apps", "db 1.0.0", "web 1.0.0", "kept 1.0.0")+extended("certs 1.0.0")+extended("dns 1.0.0"),
		"catalog.json", catalogWith("db 1.0.0", "web 1.0.0", "kept 1.0.0", "certs 1.0.0", "dns 1.0.0"),
		"later.json", catalogWith("web 2.0.0 channel=v2", "kept 1.0.0", "dns 2.0.0 channel=v2"))
	for _, input := range []string{
		onDump + " --later-catalog 4.17=later.json",
		withClusterCatalog + " --catalog olm/operators=catalog.json --later-catalog 4.17=olm/operators=later.json --later-catalog 4.17=clustercatalog/operators=later.json",
	} {
		got := run(t, "", "olmwave upgrades --platform 4.17"+input)
		assert.Equal(t, 1, got.code, input)
		assert.NotRegexp(t, "no operator blocks it|not checked|kept", got.stdout)
		for _, name := range []string{"apps/db", "ClusterExtension certs"} {
			assert.Contains(t, got.stdout, name+": later.json lacks the package")
		}
		for _, name := range []string{"apps/web", "ClusterExtension dns"} {
			assert.Contains(t, got.stdout, name+": later.json lacks its channel stable, and has only v2")
		}
		assert.Contains(t, run(t, "", "olmwave upgrades --platform 4.17 -o rollout"+input).stdout, "apps/db: later.json lacks the package")
	}

	got := run(t, "", "olmwave upgrades --platform 4.17"+onDump)
	assert.Zero(t, got.code)
	assert.Contains(t, got.stdout, "It was not checked whether the catalog of OpenShift 4.17 still has each operator and its channel")
}

func TestALaterCatalogSaysNothingOfAnotherCatalogsOperators(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", openShift416+running("apps", "db 1.0.0")+strings.Replace(running("own", "tool 1.0.0"), "source: operators", "source: ours", 1),
		"catalog.json", catalogWith("db 1.0.0", "tool 1.0.0"), "later.json", catalogWith("db 1.0.0"))
	got := run(t, "", "olmwave upgrades --platform 4.17 --later-catalog 4.17=later.json"+onDump)
	assert.Zero(t, got.code, got)
	assert.Contains(t, got.stdout, "It was not checked whether OpenShift 4.17 still has own/tool")
	assert.Contains(t, got.stdout, "--later-catalog 4.17=olm/ours=SOURCE")
}

func TestAChannelThatIsLeftInTimeIsNotMissed(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", openShift416+running("apps", "db 1.0.0 channel=v1 max=4.17")+running("web", "web 1.0.0 max=4.16")+running("old", "old 1.0.0 max=4.17"),
		"catalog.json", catalogWith("db 1.0.0 channel=v1 max=4.17", "web 1.0.0 max=4.16", "web 1.1.0", "web 2.0.0 channel=v2", "old 1.0.0 max=4.17", "old 1.1.0"),
		"later.json", catalogWith("db 2.0.0 channel=v2 skipRange=<2.0.0", "web 2.0.0 channel=v2"))
	got := run(t, "", "olmwave upgrades --platform 4.18 --later-catalog 4.17=later.json"+onDump).stdout
	assert.NotContains(t, got, "lacks its channel")
	assert.Contains(t, got, "1.0.0 → 1.1.0 → 2.0.0 (v2)")
	assert.Regexp(t, `old/old +1.0.0 +4.17 +- +the catalog of OpenShift 4.17 lacks the package`, got)
}

func TestKubeGreenIsGoneFromOpenShift422(t *testing.T) {
	samples := filepath.Join(sampleCatalogs(t), "community-operators-prod", "catalogs")
	inFolder(t)
	require.NoError(t, os.Symlink(samples, "samples"))
	writeFiles(t, "dump.yaml", openShift("4.21")+running("green", "kube-green 0.7.0 channel=alpha"))
	got := run(t, "", "olmwave upgrades --platform 4.22 -f dump.yaml --catalog samples/v4.18/kube-green --later-catalog 4.22=samples/v4.22")
	assert.Equal(t, 1, got.code, got)
	assert.Contains(t, got.stdout, "green/kube-green: samples/v4.22 lacks the package")
}

// odfWithChild is a release of ODF from 4.18 on. Only the child requires the components.
func odfWithChild(minor, patch int, parentsCeiling bool) []published {
	common := fmt.Sprintf(" 4.%d.%d channel=stable-4.%[1]d", minor, patch)
	ceiling := fmt.Sprintf(" max=4.%d", minor+1)
	parent := "odf-operator" + common
	if parentsCeiling {
		parent += ceiling
	}
	return []published{
		published(parent),
		published("odf-dependencies" + common + ceiling + fmt.Sprintf(" needs=mcg-operator:4.%d.%d", minor, patch)),
		published("mcg-operator" + common),
	}
}

func runningODF(release []published) string {
	return running("storage", release[0]) + ownedBy("odf-operator", runningBeside("storage", release[1:]...))
}

func TestAChildClearsThePlatformWithItsParent(t *testing.T) {
	for _, parentsCeiling := range []bool{true, false} {
		inFolder(t)
		odf := func(minor, patch int) []published { return odfWithChild(minor, patch, parentsCeiling) }
		now := slices.Concat(odf(18, 0), odf(19, 0), odf(19, 1))
		writeFiles(t, "dump.yaml", openShift("4.19")+runningODF(odf(18, 0)), "catalog.json", catalogWith(now...), "later.json", catalogWith(slices.Concat(now, odf(20, 0))...))
		const input = onDump + " --later-catalog 4.20=later.json"
		got := run(t, "", "olmwave upgrades --platform 4.21"+input)
		assert.Zero(t, got.code, got.stdout)
		assert.Regexp(t, `(?s)odf-dependencies +4.18.0 +4.19 +4.19.0 +it moves with odf-operator.*odf-dependencies +4.19.1 +4.20 +4.20.0 +it moves with odf-operator`, got.stdout)

		printed := run(t, "", "olmwave upgrades --platform 4.21 -o rollout"+input).stdout
		assert.NotContains(t, printed, "package: odf-dependencies")
		assert.Regexp(t, `storage/odf-dependencies: 4.18.0 → .* → 4.20.0`, follows(t, printed, input))
		assert.NotContains(t, run(t, "", "olmwave upgrades --platform 4.21 -o rollout"+onDump).stdout, "package: odf-dependencies", "a guess is for the parent")
	}
}

func TestAChildOfACSVStaysAChildOnceThatIsReplaced(t *testing.T) {
	inFolder(t)
	odf := func(minor int) []published { return odfWithChild(minor, 0, true) }
	dump := strings.ReplaceAll(runningODF(odf(18)), "kind: Subscription, name: odf-operator,", "kind: ClusterServiceVersion, name: odf-operator.v4.18.0,")
	writeFiles(t, "dump.yaml", openShift("4.19")+dump, "catalog.json", catalogWith(slices.Concat(odf(18), odf(19), odf(20))...))
	got := run(t, "", "olmwave upgrades --platform 4.21 --later-catalog 4.20=catalog.json"+onDump)
	assert.Zero(t, got.code, got.stdout)
	assert.Regexp(t, `odf-dependencies +4.19.0 +4.20 +4.20.0 +it moves with odf-operator\n`, got.stdout)
}

func TestAChildThatLagsNeedsOnlyAnEntryForItsParent(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", openShift416+running("apps", "suite 3.0.0")+ownedBy("suite", runningBeside("apps", "db 1.0.0 max=4.16")),
		"catalog.json", catalogWith("suite 3.0.0", "db 1.0.0 max=4.16", "db 1.1.0 max=4.17"),
		"later.json", catalogWith("suite 3.0.0", "db 1.0.0 max=4.16", "db 1.1.0 max=4.17", "db 1.2.0"))
	assert.Contains(t, run(t, "", "olmwave upgrades --platform 4.17"+onDump).stdout, "it moves with suite: no upgrade of its own, with db 1.1.0\n")
	printed := run(t, "", "olmwave upgrades --platform 4.18 -o rollout"+withLater).stdout
	assert.Equal(t, 1, strings.Count(printed, "package:"), printed)
	assert.Contains(t, follows(t, printed, withLater), "apps/db: 1.0.0 → 1.1.0, for suite")

	writeFiles(t, "catalog.json", catalogWith("suite 3.0.0", "db 1.0.0 max=4.16"))
	got := run(t, "", "olmwave upgrades --platform 4.17"+onDump)
	assert.Equal(t, 1, got.code)
	assert.Contains(t, got.stdout, "it moves with suite, and no upgrade of that takes it to a release that supports OpenShift 4.17")
}

func TestARunningPlanInventsNoBlocker(t *testing.T) {
	inFolder(t)
	db := []published{"db 1.0.0 max=4.16", "db 1.1.0 max=4.18"}
	writeFiles(t, "dump.yaml", openShift416+running("apps")+planned("apps", db[0], db[1], "Installing"), "catalog.json", catalogWith(db...))
	got := run(t, "", "olmwave upgrades --platform 4.18"+onDump)
	assert.Zero(t, got.code, got)
	assert.NotContains(t, got.stdout, "4.18 and 4.18")

	writeFiles(t, "dump.yaml", openShift416+running("apps")+planned("apps", db[0], db[1]+" max=4.18", "Installing"))
	assert.Contains(t, run(t, "", "olmwave upgrades --platform 4.18"+onDump).stdout, "4.18 and 4.18", "OLM does block for a bundle that has the property twice")
}

func TestThePlatformIsClearedWithTheNewestPatch(t *testing.T) {
	inFolder(t)
	releases := func(pkg string) (bundles []published) {
		for _, rest := range []string{"1.0.0 max=4.16", "1.1.0", "1.1.1", "1.1.2", "1.1.3 max=4.16", "1.1.4 needs=absent:>=1.0.0", "1.2.0", "1.1.9 channel=fast skipRange=<1.1.9"} {
			bundles = append(bundles, published(pkg+" "+rest))
		}
		return bundles
	}
	writeFiles(t, "dump.yaml", openShift416+clusterCatalog+running("apps", releases("db")[0])+extended(releases("certs")[0]),
		"catalog.json", catalogWith(slices.Concat(releases("db"), releases("certs"))...))
	got := run(t, "", "olmwave upgrades --platform 4.17"+onDump).stdout
	played := follows(t, run(t, "", "olmwave upgrades --platform 4.17 -o rollout"+onDump).stdout, onDump)
	for _, name := range []string{"apps/db", "ClusterExtension certs"} {
		assert.Regexp(t, name+` +1.0.0 +4.16 +1.1.0 +1.0.0 → 1.1.0 → 1.1.1 → 1.1.2\n`, got)
		assert.Contains(t, played, name+": 1.0.0 → 1.1.0 → 1.1.1 → 1.1.2\n")
	}
}

func TestOpenShift423KeepsItsName(t *testing.T) {
	db := []published{"db 1.0.0 max=5.0", "db 2.0.0 max=5.1"}
	for _, name := range []string{"4.23", "5.0"} {
		inFolder(t)
		writeFiles(t, "dump.yaml", openShift("4.22")+running("apps", db[0]), "catalog.json", catalogWith(db[0]), "later.json", catalogWith(db...))
		input := onDump + " --later-catalog " + name + "=later.json"
		assert.Contains(t, run(t, "", "olmwave upgrades --platform "+name+input).stdout, "OpenShift 4.22 to "+name+": no operator blocks it.")

		printed := run(t, "", "olmwave upgrades --platform 5.1 -o rollout"+input).stdout
		assert.Contains(t, printed, "Wave 20 runs on OpenShift "+name+".")
		assert.Contains(t, run(t, printed, "olmwave images -o imageset -f -"+input).stdout, "catalog: registry.example/index:v"+name+"\n")

		writeFiles(t, "dump.yaml", openShift(name)+running("apps", db[0]), "catalog.json", catalogWith(db...))
		assert.Contains(t, follows(t, printed, onDump), "apps/db: 1.0.0 → 2.0.0\n", "the wave waits no longer")
		assert.Contains(t, run(t, "", "olmwave upgrades --platform 5.1"+onDump).stdout, "OpenShift "+name+" to 5.1 is blocked by")
	}
}

func TestComponentsMoveWithTheirParent(t *testing.T) {
	pinning := func(patch int) []published {
		return []published{
			published(fmt.Sprintf("odf-operator 4.18.%d channel=stable-4.18 needs=mcg-operator:4.18.%[1]d", patch)),
			published(fmt.Sprintf("mcg-operator 4.18.%d channel=stable-4.18", patch)),
		}
	}
	for name, c := range map[string]struct {
		dump    string
		catalog []published
	}{
		"children":     {runningODF(odfWithChild(18, 0, true)), slices.Concat(odfWithChild(18, 0, true), odfWithChild(18, 1, true), odfWithChild(19, 0, true))},
		"a dependency": {running("storage", pinning(0)...), slices.Concat(pinning(0), pinning(1))},
	} {
		inFolder(t)
		writeFiles(t, "dump.yaml", c.dump, "catalog.json", catalogWith(c.catalog...))
		got := run(t, "", "olmwave upgrades"+onDump).stdout
		assert.NotContains(t, got, "hold", name)
		assert.Regexp(t, `mcg-operator +4.18.0 +stable-4.18 +4.18.1 +it moves with odf-operator\n`, got, name)
		assert.Regexp(t, `odf-operator +4.18.0 +stable-4.18 +4.18.1 +4.18.0 → 4.18.1, with .*mcg-operator 4.18.1`, got, name)
		assert.Contains(t, follows(t, run(t, "", "olmwave upgrades -o rollout"+onDump).stdout, onDump), "mcg-operator: 4.18.0 → 4.18.1, for odf-operator", name)
	}

	writeFiles(t, "dump.yaml", running("storage", pinning(0)...), "catalog.json", catalogWith(slices.Concat(pinning(0), pinning(1), pinning(2)[1:])...))
	assert.Regexp(t, `4.18.2 +it moves with odf-operator, and no upgrade of that takes it to 4.18.2\n`, run(t, "", "olmwave upgrades"+onDump).stdout)
}
