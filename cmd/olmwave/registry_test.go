package main

import (
	"archive/tar"
	"bytes"
	"fmt"
	"io"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/stretchr/testify/require"
)

// publicHost is the registry that the tests' catalogs name. It does not exist, so every pull goes to a mirror of it.
const publicHost = "registry.example"

// mirror is a registry on loopback that stands in for publicHost.
type mirror struct {
	t    testing.TB
	host string
	// images holds each bundle's name in the public registry, by its CSV.
	images   map[string]string
	requests atomic.Int64
	// password is asked for once it is set.
	password atomic.Pointer[string]
}

// newMirror also gives the test a cache and a registry login of its own.
func newMirror(t testing.TB) *mirror {
	m, serve := &mirror{t: t, images: map[string]string{}}, registry.New(registry.Logger(log.New(io.Discard, "", 0)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		m.requests.Add(1)
		if _, given, _ := r.BasicAuth(); m.password.Load() != nil && given != *m.password.Load() {
			w.Header().Set("WWW-Authenticate", `Basic realm="mirror"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		serve.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	m.host = server.Listener.Addr().String()
	for _, variable := range []string{"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "DOCKER_CONFIG"} {
		t.Setenv(variable, t.TempDir())
	}
	t.Setenv("REGISTRY_AUTH_FILE", "")
	return m
}

// flags turns pulling on, from this registry alone.
func (m *mirror) flags() string { return " --pull --mirror " + publicHost + "=" + m.host }

// layerOf holds files by their paths.
func layerOf(t testing.TB, files map[string]string, others ...*tar.Header) v1.Layer {
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		require.NoError(t, writer.WriteHeader(&tar.Header{Name: path, Size: int64(len(files[path])), Mode: 0o644}))
		_, err := io.WriteString(writer, files[path])
		require.NoError(t, err)
	}
	for _, header := range others {
		require.NoError(t, writer.WriteHeader(header))
	}
	require.NoError(t, writer.Flush())
	layer, err := tarball.LayerFromOpener(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil }, tarball.WithCompressedCaching)
	require.NoError(t, err)
	return layer
}

// push stores a bundle with some manifests.
func (m *mirror) push(b published, manifests ...string) {
	files := map[string]string{"metadata/annotations.yaml": "annotations: {}"}
	for i, manifest := range manifests {
		files[fmt.Sprintf("manifests/%d.yaml", i)] = manifest
	}
	m.pushLayers(b, layerOf(m.t, files))
}

// pushLayers stores a bundle's image. The catalog names it by its digest, unless the bundle has the word tagged.
func (m *mirror) pushLayers(b published, layers ...v1.Layer) {
	pkg, version := b.name()
	image, err := mutate.AppendLayers(empty.Image, layers...)
	require.NoError(m.t, err)
	tag, err := name.NewTag(m.host + "/" + pkg + "-bundle:" + version)
	require.NoError(m.t, err)
	require.NoError(m.t, remote.Write(tag, image))
	digest, err := image.Digest()
	require.NoError(m.t, err)
	m.images[b.csv()] = publicHost + "/" + pkg + "-bundle@" + digest.String()
	if strings.Contains(string(b), " tagged") {
		m.images[b.csv()] = publicHost + "/" + pkg + "-bundle:" + version
	}
}

// catalog names the images that were pushed. The others are in no registry.
func (m *mirror) catalog(bundles ...published) string {
	var replacements []string
	for _, b := range bundles {
		if pkg, _ := b.name(); m.images[b.csv()] != "" {
			replacements = append(replacements, publicHost+"/"+pkg+"-bundle@"+b.digest(), m.images[b.csv()])
		}
	}
	return strings.NewReplacer(replacements...).Replace(rendered(publicHost, bundles...))
}

// csvOf returns a bundle's CSV. Its words may set selector, minKube, and the resources that it reads across the cluster.
func csvOf(b published) string {
	pkg, version := b.name()
	return fmt.Sprintf(`apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: %[1]s}
spec:
  version: %[3]s
  minKubeVersion: %[4]q
  links: [{name: Release notes, url: "https://example.com/%[3]s"}, {name: Website, url: "https://example.com"}]
  installModes: [{type: AllNamespaces, supported: true}]
  install:
    strategy: deployment
    spec:
      clusterPermissions: [{serviceAccountName: manager, rules: [{apiGroups: [""], verbs: [get], resources: [%[6]s]}]}]
      deployments: [{name: %[2]s, spec: {selector: {matchLabels: {app: %[5]s}}, template: {spec: {containers: [{name: manager, image: "%[7]s/%[2]s:%[3]s"}]}}}}]
`, b.csv(), pkg, version, strings.Join(b.values("minKube"), ""), append(b.values("selector"), pkg)[0], strings.Join(append(b.values("reads"), "pods"), ", "), publicHost)
}

// crdOf returns a CRD that stores the last of its versions.
func crdOf(scope, more string, versions ...string) string {
	var served []string
	for i, version := range versions {
		served = append(served, fmt.Sprintf("{name: %s, served: true, storage: %t, schema: {openAPIV3Schema: {type: object}}}", version, i == len(versions)-1))
	}
	return fmt.Sprintf(`apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tables.example.com}
spec: {group: example.com, names: {kind: Table, plural: tables}, scope: %s, versions: [%s], %s}`, scope, strings.Join(served, ", "), more)
}

// onKubernetes is the part of a dump that kubectl version prints.
func onKubernetes(version string) string {
	return "---\nserverVersion: {gitVersion: v" + version + "}\n"
}
