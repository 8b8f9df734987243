package main

import (
	"archive/tar"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const planDB = "olmwave plan -f rollout.yaml" + onDump

// withDB publishes releases of db, of which the first is installed and the last is wanted.
func withDB(t *testing.T, releases ...published) *mirror {
	inFolder(t)
	m := newMirror(t)
	for _, b := range releases {
		m.push(b, csvOf(b))
	}
	writeFiles(t, "dump.yaml", openShift416+onKubernetes("1.29.5")+running("apps", releases[0]), "catalog.json", m.catalog(releases...),
		"rollout.yaml", rolloutOf("operators: [{namespace: apps, package: db, wave: 1, version: latest}]"))
	return m
}

func TestTheDiffIsCompleteForEveryHop(t *testing.T) {
	m := withDB(t, "db 1.0.0", "db 1.1.0", "db 1.2.0 reads=secrets")
	got := run(t, "", planDB+" --diff"+m.flags())
	assert.Zero(t, got.code, got)
	assert.Regexp(t, `(?s)1.1.0 → 1.2.0.*\(Secrets\) manager, cluster-wide: get on secrets.*https://example.com/1.2.0`, got.stdout)
	assert.NotContains(t, got.stdout, "cannot be compared")
	assert.NotContains(t, got.stdout, "https://example.com\n")

	before := m.requests.Load()
	assert.Equal(t, got, run(t, "", planDB+" --diff"+m.flags()))
	assert.Equal(t, before, m.requests.Load(), "the cache has every digest")

	cached, err := filepath.Glob(filepath.Join(os.Getenv("XDG_CACHE_HOME"), "olmwave", "bundles", "*"))
	require.NoError(t, err)
	for _, file := range cached {
		require.NoError(t, os.Truncate(file, 100))
	}
	assert.Equal(t, got, run(t, "", planDB+" --diff"+m.flags()), "a damaged cache is not believed")
}

func TestTheDiffNamesASchemaThatChanges(t *testing.T) {
	m, plain := withDB(t, "db 1.0.0"), crdOf("Cluster", "", "v1")
	wider := strings.Replace(plain, "type: object", "type: object, properties: {size: {type: string}}", 1)
	m.push("db 1.0.0", csvOf("db 1.0.0"), plain)
	m.push("db 1.1.0", csvOf("db 1.1.0"), wider)
	m.push("db 1.2.0", csvOf("db 1.2.0"), wider)
	writeFiles(t, "catalog.json", m.catalog("db 1.0.0", "db 1.1.0", "db 1.2.0"))
	assert.Equal(t, 1, strings.Count(run(t, "", planDB+" --diff"+m.flags()).stdout, "~ tables.example.com v1\n"))
}

func TestABundleThatCannotBePulledMakesTheAnswerIncomplete(t *testing.T) {
	m := withDB(t, "db 1.0.0", "db 1.1.0")
	writeFiles(t, "catalog.json", m.catalog("db 1.0.0", "db 1.1.0", "db 1.2.0"))
	for _, command := range []string{planDB, "olmwave images -f rollout.yaml" + onDump} {
		got := run(t, "", command+m.flags())
		assert.Equal(t, 1, got.code, command)
		assert.Regexp(t, "the bundle of db.v1.2.0 cannot be pulled: .*: the registry does not have it", got.stdout+got.stderr)
	}

	before := m.requests.Load()
	got := run(t, "", planDB+" --diff"+m.flags()+" --pull=false")
	assert.Zero(t, got.code, got)
	assert.Contains(t, got.stdout, "Pulling is off, so preflight has not seen the bundles of 2 of the 2 upgrades.")
	assert.Equal(t, before, m.requests.Load())

	t.Setenv(pullVariable, "nope")
	assert.Contains(t, run(t, "", planDB).stderr, `OLMWAVE_PULL must be true or false, and not "nope"`)
}

func TestPullingUsesTheUsersLogin(t *testing.T) {
	m := withDB(t, "db 1.0.0", "db 1.1.0")
	m.password.Store(new("sesame"))
	assert.Contains(t, run(t, "", planDB+m.flags()).stdout, "the registry refuses access; log in to it with podman or docker")

	writeFiles(t, "auth.json", fmt.Sprintf(`{"auths": {%q: {"auth": %q}}}`, m.host, base64.StdEncoding.EncodeToString([]byte("admin:sesame"))))
	t.Setenv("REGISTRY_AUTH_FILE", "auth.json")
	got := run(t, "", planDB+m.flags())
	assert.Zero(t, got.code, got)
}

func TestPullingUsesTheClustersMirrors(t *testing.T) {
	m := withDB(t, "db 1.0.0", "db 1.1.0 reads=secrets")
	writeFiles(t, "mirrors.yaml", fmt.Sprintf(`{apiVersion: config.openshift.io/v1, kind: ImageDigestMirrorSet, metadata: {name: site}, spec: {imageDigestMirrors: [
 {source: %s, mirrors: ["%s/empty", "%[2]s"], mirrorSourcePolicy: NeverContactSource}]}}`, publicHost, m.host))
	got := run(t, "", planDB+" -f mirrors.yaml --diff --pull")
	assert.Zero(t, got.code, got)
	assert.Contains(t, got.stdout, "get on secrets")
}

func TestAnImageIsReadAsANodeWouldAndWithinBounds(t *testing.T) {
	const next = published("db 1.1.0")
	good, grasping := csvOf(next), csvOf(next+" reads=secrets")
	many := map[string]string{}
	for i := range 10_001 {
		many[fmt.Sprint("other/", i)] = ""
	}
	layer := func(pathsAndTexts ...string) v1.Layer {
		files := map[string]string{}
		for i := 0; i < len(pathsAndTexts); i += 2 {
			files[pathsAndTexts[i]] = pathsAndTexts[i+1]
		}
		return layerOf(t, files)
	}
	for name, c := range map[string]struct {
		layers []v1.Layer
		says   string
	}{
		"a later layer replaces a file": {[]v1.Layer{layer("manifests/a.yaml", good), layer("./manifests/a.yaml", grasping)}, "get on secrets"},
		"a later layer deletes a file":  {[]v1.Layer{layer("manifests/z.yaml", good), layer("manifests/.wh.z.yaml", "", "manifests/a.yaml", grasping)}, "get on secrets"},
		"a path climbs out":             {[]v1.Layer{layer("manifests/../../../escaped.yaml", good)}, "it has no files in /manifests"},
		"a manifest is a link":          {[]v1.Layer{layerOf(t, nil, &tar.Header{Name: "manifests/a.yaml", Typeflag: tar.TypeSymlink, Linkname: "/etc/passwd"})}, "is not a plain file"},
		"there are too many files":      {[]v1.Layer{layerOf(t, many)}, "more than 10000 files"},
		"the manifests are too large":   {[]v1.Layer{layer("manifests/a.yaml", strings.Repeat(" ", 65<<20))}, "more than 64 MiB"},
		"it has no CSV":                 {[]v1.Layer{layer("manifests/a.yaml", crdOf("Cluster", "", "v1"))}, "BundleUnreadable"},
	} {
		t.Run(name, func(t *testing.T) {
			m := withDB(t, "db 1.0.0")
			m.pushLayers(next, c.layers...)
			writeFiles(t, "catalog.json", m.catalog("db 1.0.0", next))
			got := run(t, "", planDB+" --diff"+m.flags())
			assert.Contains(t, got.stdout, c.says)
			assert.Equal(t, c.says != "get on secrets", got.code == 1, got)
		})
	}
}

func TestATagIsLockedByItsManifests(t *testing.T) {
	m := withDB(t, "db 1.0.0 tagged", "db 1.1.0 tagged")
	const lock = "olmwave lock -f rollout.yaml" + onDump
	assert.Contains(t, run(t, "", lock).stderr, "db.v1.1.0 is locked only by its tag")

	locked := run(t, "", lock+m.flags())
	assert.Regexp(t, `csv: db.v1.1.0, .*manifests:[0-9a-f]{64}`, locked.stdout)
	assert.NotContains(t, locked.stderr, "only by its tag")
	writeFiles(t, "rollout.yaml", locked.stdout)
	assert.Zero(t, run(t, "", planDB+m.flags()).code)
	assert.Equal(t, locked.stdout, run(t, "", lock).stdout, "without pulling, the lock keeps what it knew")

	m.push("db 1.1.0 tagged", csvOf("db 1.1.0 reads=secrets"))
	got := run(t, "", planDB+m.flags())
	assert.Equal(t, 1, got.code)
	assert.Contains(t, got.stdout, "LockedBundleChanged")
	assert.Contains(t, run(t, "", lock+m.flags()).stderr, "--accept db.v1.1.0")
	accepted := run(t, "", lock+m.flags()+" --accept db.v1.1.0")
	assert.Zero(t, accepted.code, accepted)
	assert.NotEqual(t, locked.stdout, accepted.stdout)
}
