package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/images"
)

const imagesOfRollout = "olmwave images -f rollout.yaml" + onDump

const toODF419 = "operators: [{namespace: storage, package: odf-operator, wave: 1, version: 4.19.0, channels: [{name: stable-4.19}]}]"

func TestChildrenFollowTheirParentInEveryPreview(t *testing.T) {
	inFolder(t)
	odf := func(minor, patch int) []published { return odfWithChild(minor, patch, false) }
	writeFiles(t, "dump.yaml", openShift("4.19")+runningODF(odf(18, 0)), "catalog.json", catalogWith(slices.Concat(odf(18, 0), odf(19, 0), odf(19, 1))...),
		"rollout.yaml", rolloutOf("steering: WhenNeeded", toODF419))
	for _, command := range []string{imagesOfRollout, "olmwave lock -f rollout.yaml" + onDump, planDB} {
		got := run(t, "", command)
		assert.Zero(t, got.code, got)
		assert.Regexp(t, `mcg-operator.*4.19.0`, got.stdout, command)
		assert.Regexp(t, `odf-dependencies.*4.19.0`, got.stdout, command)
		assert.NotRegexp(t, `(mcg-operator|odf-dependencies).*4.19.1`, got.stdout, command)
	}
}

func TestAChildThatALaterParentCreatesIsForeseen(t *testing.T) {
	inFolder(t)
	before := []published{"odf-operator 4.17.0 channel=stable-4.17"}
	writeFiles(t, "dump.yaml", openShift("4.18")+running("storage", before...), "catalog.json", catalogWith(slices.Concat(before, odfWithChild(18, 0, false))...),
		"rollout.yaml", rolloutOf(strings.ReplaceAll(toODF419, "4.19", "4.18")))
	got := run(t, "", imagesOfRollout)
	assert.Zero(t, got.code, got)
	assert.Regexp(t, `(?s)mcg-operator:4.18.0.*odf-dependencies:4.18.0`, got.stdout)
}

func TestAChildWhoseWayOnlyItsParentKnowsMakesThePreviewIncomplete(t *testing.T) {
	const (
		hub    = "- {namespace: hub, package: hub, wave: 1, version: latest, children: [{namespace: %s, package: engine}]}"
		engine = "- {namespace: %s, package: engine, wave: 1, version: 7.1.0, channels: [{name: v7.1}]}"
	)
	releases := []published{"hub 2.0.0", "hub 2.1.0", "engine 7.0.0 channel=v7.0", "engine 7.1.0 channel=v7.1"}
	for namespace, child := range map[string]string{"hub": runningBeside("hub", releases[2]), "engine": running("engine", releases[2])} {
		inFolder(t)
		in := func(entry string) string { return strings.Replace(entry, "%s", namespace, 1) }
		writeFiles(t, "dump.yaml", running("hub", releases[0])+child, "catalog.json", catalogWith(releases...), "rollout.yaml", rolloutOf("operators:", in(hub)))
		for _, command := range []string{imagesOfRollout, "olmwave lock -f rollout.yaml" + onDump, planDB} {
			got := run(t, "", command)
			assert.NotZero(t, got.code, command)
			assert.Contains(t, got.stdout+got.stderr, namespace+"/engine: its parent hub may move it beyond 7.0.0", command)
		}

		writeFiles(t, "rollout.yaml", rolloutOf("operators:", in(hub), in(engine)))
		got := run(t, "", imagesOfRollout)
		assert.Zero(t, got.code, got)
		assert.Contains(t, got.stdout, "engine:7.1.0")

		writeFiles(t, "dump.yaml", running("hub", releases[0]), "rollout.yaml", rolloutOf("operators:", in(hub)))
		got = run(t, "", imagesOfRollout)
		assert.Equal(t, 1, got.code)
		assert.Contains(t, got.stderr, namespace+"/engine: only its parent hub knows which version of it will be installed")
	}
}

func TestAnImageThatWouldGetItsSetRefusedIsLeftOut(t *testing.T) {
	inFolder(t)
	catalog := strings.Replace(catalogWith("db 1.0.0", "db 1.1.0"), "registry.example/db:1.1.0", "registry.example/a/b/c/db:1.1.0", 1)
	writeFiles(t, "dump.yaml", running("apps", "db 1.0.0"), "catalog.json", catalog, "rollout.yaml", rolloutOf("operators: [{namespace: apps, package: db, wave: 1, version: latest}]"))
	got := run(t, "", imagesOfRollout+" -o pinnedimageset")
	assert.Equal(t, 1, got.code)
	assert.Contains(t, got.stdout, "name: registry.example/db-bundle@sha256:")
	assert.NotContains(t, got.stdout, "a/b/c")
	assert.Regexp(t, "a/b/c/db.* cannot be pinned", got.stderr)
}

func TestAnImageSetNamesAnInstalledOperatorThatItsCatalogLacks(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", openShift416+running("apps", "db 1.0.0")+running("old", "gone 1.0.0"), "catalog.json", catalogWith("db 1.0.0", "db 1.1.0", "gone 2.0.0 channel=v2"),
		"rollout.yaml", rolloutOf("operators: [{namespace: apps, package: db, wave: 1, version: latest}]"))
	got := run(t, "", imagesOfRollout+" -o imageset")
	assert.Equal(t, 1, got.code)
	assert.Contains(t, got.stderr, "old/gone: registry.example/index:v4.16 lacks its package or its channel")
	assert.Regexp(t, `maxVersion: 1.1.0\s+minVersion: 1.0.0`, got.stdout)
}

func TestALaterCatalogThatDropsANeighbourMakesEveryPreviewFail(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", openShift416+running("apps", "db 1.0.0", "neighbour 1.0.0"), "catalog.json", catalogWith("db 1.0.0", "neighbour 1.0.0"),
		"rollout.yaml", rolloutOf("operators: [{namespace: apps, package: db, wave: 1, version: 1.1.0, when: cluster.version.minor >= 17}]"))
	for _, command := range []string{planDB, imagesOfRollout + " -o imageset", "olmwave lock -f rollout.yaml" + onDump} {
		writeFiles(t, "later.json", catalogWith("db 1.0.0", "db 1.1.0", "neighbour 1.0.0"))
		assert.Zero(t, run(t, "", command+" --later-catalog 4.17=later.json").code, command)
		writeFiles(t, "later.json", catalogWith("db 1.0.0", "db 1.1.0"))
		assert.NotZero(t, run(t, "", command+" --later-catalog 4.17=later.json").code, command)
	}
}

func TestPlanNamesWhatALaterCatalogHasDropped(t *testing.T) {
	const lacks = "the catalog of OpenShift 4.17 (later.json) lacks "
	beside, apart := running("apps", "db 1.0.0", "other 1.0.0"), running("apps", "db 1.0.0")+running("far", "other 1.0.0")
	for name, c := range map[string]struct {
		dump        string
		later       []published
		fault, says string
	}{
		"a neighbour's channel": {beside, []published{"db 1.0.0", "db 1.1.0", "other 2.0.0 channel=v2"}, "other", "the channel stable of other, and has only v2"},
		"a neighbour's package": {beside, []published{"db 1.0.0", "db 1.1.0"}, "other", "the package other"},
		"the member's channel":  {beside, []published{"db 1.1.0 channel=v2", "other 1.0.0"}, "db", "the channel stable of db, and has only v2"},
		"the member's package":  {beside, []published{"other 1.0.0"}, "db", "the package db"},
		"all of a namespace":    {apart, []published{"other 1.0.0"}, "db", "the package db"},
		"all that is installed": {beside, []published{"unused 1.0.0"}, "db", "the package db"},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t)
			writeFiles(t, "dump.yaml", openShift416+c.dump, "catalog.json", catalogWith("db 1.0.0", "db 1.1.0", "other 1.0.0"), "later.json", catalogWith(c.later...),
				"rollout.yaml", rolloutOf("operators: [{namespace: apps, package: db, wave: 1, version: 1.1.0, when: cluster.version.minor >= 17}]"))
			got := run(t, "", planDB+" --later-catalog 4.17=later.json")
			assert.Equal(t, 1, got.code)
			assert.Contains(t, got.stdout, "ERROR ChannelNotFound: apps/"+c.fault)
			assert.Contains(t, got.stdout, lacks+c.says)
			assert.NotRegexp(t, "Unknown|--later-catalog", got.stdout)
		})
	}
}

func TestAnImageSetMissesNoInstalledOperator(t *testing.T) {
	const toLatest = "operators: [{namespace: apps, package: db, wave: 1, version: latest}]"
	ours := strings.Replace(running("own", "other 1.0.0"), "source: operators", "source: ours", 1)
	for name, c := range map[string]struct{ dump, says string }{
		"a neighbour":          {running("apps", "db 1.0.0", "other 1.0.0"), "apps/other: registry.example/index:v4.16 lacks its package"},
		"in another namespace": {running("apps", "db 1.0.0") + running("far", "other 1.0.0"), "far/other: registry.example/index:v4.16 lacks its package"},
		"from another catalog": {running("apps", "db 1.0.0") + ours, ""},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t)
			writeFiles(t, "dump.yaml", openShift416+c.dump, "catalog.json", catalogWith("db 1.0.0", "db 1.1.0"), "rollout.yaml", rolloutOf(toLatest))
			got := run(t, "", imagesOfRollout+" -o imageset")
			assert.Equal(t, c.says != "", got.code == 1, got)
			assert.Contains(t, got.stderr, c.says)
			assert.NotContains(t, got.stdout, "name: other")
		})
	}
}

func TestAnImageSetHasALaterCatalogWithoutHops(t *testing.T) {
	const db = "db 1.1.0 needs=lib:>=1.0.0"
	extension := strings.Replace(clusterCatalog, "index:v1", "extensions:v4.16", 1) + extended("certs 1.0.0")
	for name, c := range map[string]struct {
		later       []published
		holds, says string
	}{
		"all is there":             {later: []published{"db 1.0.0", db, "db 1.2.0", "lib 1.0.0", "other 1.0.0", "certs 1.0.0"}, holds: "certs 1.0.0-1.0.0, db 1.1.0-1.1.0, lib 1.0.0-1.0.0, other 1.0.0-1.0.0"},
		"a release is pruned":      {later: []published{db, "lib 1.0.0", "other 2.0.0", "certs 2.0.0"}, holds: "certs 2.0.0-2.0.0, db 1.1.0-1.1.0, lib 1.0.0-1.0.0, other 2.0.0-2.0.0"},
		"a neighbour is gone":      {later: []published{db, "lib 1.0.0", "certs 1.0.0"}, says: "far/other: registry.example/index:v4.17 lacks"},
		"a new dependency is gone": {later: []published{db, "other 1.0.0", "certs 1.0.0"}, says: "apps/lib: registry.example/index:v4.17 lacks"},
		"an extension is gone":     {later: []published{db, "lib 1.0.0", "other 1.0.0"}, says: "ClusterExtension certs: registry.example/extensions:v4.17 lacks"},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t)
			writeFiles(t, "dump.yaml", openShift416+running("apps", "db 1.0.0")+running("far", "other 1.0.0")+extension,
				"catalog.json", catalogWith("db 1.0.0", db, "lib 1.0.0", "other 1.0.0", "certs 1.0.0"), "later.json", catalogWith(c.later...),
				"rollout.yaml", rolloutOf("operators: [{namespace: apps, package: db, wave: 1, version: 1.1.0}]"))
			got := run(t, "", "olmwave images -o imageset -f rollout.yaml --catalog olm/operators=catalog.json"+withClusterCatalog+
				" --later-catalog 4.17=later.json --later-catalog 4.17=clustercatalog/operators=later.json")
			if c.says != "" {
				assert.Equal(t, 1, got.code)
				assert.Contains(t, got.stderr, c.says)
				return
			}
			assert.Zero(t, got.code, got)
			assert.Equal(t, c.holds, mirroredFrom(t, got.stdout, ":v4.17"))
		})
	}
}

// mirroredFrom lists the packages and ranges that an ImageSetConfiguration takes from the catalogs with a tag.
func mirroredFrom(t *testing.T, imageSet, tag string) string {
	t.Helper()
	var config images.ImageSetConfiguration
	require.NoError(t, yaml.Unmarshal([]byte(imageSet), &config))
	var ranges []string
	for _, catalog := range config.Mirror.Operators {
		if !strings.HasSuffix(catalog.Catalog, tag) {
			continue
		}
		for _, pkg := range catalog.Packages {
			for _, channel := range pkg.Channels {
				ranges = append(ranges, pkg.Name+" "+channel.MinVersion+"-"+channel.MaxVersion)
			}
		}
	}
	return strings.Join(ranges, ", ")
}
