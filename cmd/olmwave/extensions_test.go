package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const clusterCatalog = `---
{apiVersion: olm.operatorframework.io/v1, kind: ClusterCatalog, metadata: {name: operators, uid: k}, spec: {source: {image: {ref: "registry.example/index:v1"}}},
 status: {conditions: [{type: Serving, status: "True"}], urls: {base: "https://catalogd.example/catalogs/operators"}}}
`

// extended returns the dump of an extension in the channel stable, which has installed a bundle in a namespace of its name.
func extended(b published) string {
	pkg, version := b.name()
	return fmt.Sprintf(`---
{apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: %[1]s, uid: e, generation: 1},
 spec: {namespace: %[1]s, source: {catalog: {packageName: %[1]s, channels: [stable], version: %[2]s}}},
 status: {install: {bundle: {name: %[3]s, version: %[2]s}},
  conditions: [{type: Installed, status: "True", observedGeneration: 1}, {type: Progressing, status: "True", reason: Succeeded, observedGeneration: 1}]}}
---
{apiVersion: apps/v1, kind: Deployment, spec: {replicas: 1}, status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: "True"}]},
 metadata: {namespace: %[1]s, name: %[1]s, uid: d, labels: {olm.operatorframework.io/owner-kind: ClusterExtension, olm.operatorframework.io/owner-name: %[1]s}}}
`, pkg, version, b.csv())
}

var certs = []published{"certs 1.0.0 max=4.16", "certs 1.1.0 max=4.16", "certs 1.2.0 max=4.17", "certs 1.3.0", "certs 2.0.0 channel=fast"}

const withClusterCatalog = " -f dump.yaml --catalog clustercatalog/operators=catalog.json"

func TestUpgradesIncludesExtensions(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", openShift416+clusterCatalog+extended(certs[0])+extended("needy 1.0.0")+extended("gone 1.0.0"),
		"catalog.json", rendered("registry.example", append(certs, "needy 1.0.0", "needy 1.1.0 needs=certs:>=1.0.0")...)+
			`{"schema": "olm.deprecations", "package": "certs", "entries": [{"reference": {"schema": "olm.bundle", "name": "certs.v1.1.0"}, "message": "It leaks."}]}`)
	assert.Equal(t, outcome{code: 1, stdout: `OPERATOR                INSTALLED  CHANNEL  NEWEST  ROUTE
ClusterExtension certs  1.0.0      stable   1.3.0   1.0.0 → 1.1.0 → 1.2.0 → 1.3.0
                                   fast     2.0.0   add that channel to the ClusterExtension first
ClusterExtension gone   1.0.0      stable   -       no ClusterCatalog that it selects has gone
ClusterExtension needy  1.0.0      stable   1.1.0   needy 1.1.0 is held back ← it depends on certs >=1.0.0, and OLM v1 installs no bundle with dependencies

Deprecated:
  ClusterExtension certs, certs.v1.1.0: It leaks.

Catalogs:
  clustercatalog/operators was read from catalog.json.
`}, run(t, "", "olmwave upgrades"+withClusterCatalog))

	played := run(t, run(t, "", "olmwave upgrades -o rollout"+withClusterCatalog).stdout, "olmwave plan -f -"+withClusterCatalog)
	require.Zero(t, played.code, played)
	assert.Contains(t, played.stdout, "ClusterExtension certs: 1.0.0 → 1.1.0 → 1.2.0 → 1.3.0\n")
	assert.Contains(t, played.stdout, "certs 1.0.0 has olm.maxOpenShiftVersion 4.16")

	steps := run(t, "", "olmwave upgrades --platform 4.18"+withClusterCatalog)
	assert.Equal(t, 1, steps.code)
	assert.Regexp(t, `(?s)certs +1.0.0 +4.16 +1.2.0 +1.0.0 → 1.1.0 → 1.2.0\n.*gone .* only a catalog that has gone.v1.0.0 can tell.*certs +1.2.0 +4.17 +1.3.0 +1.2.0 → 1.3.0\n`, steps.stdout)
	printed := run(t, "", "olmwave upgrades --platform 4.18 -o rollout"+withClusterCatalog).stdout
	assert.Contains(t, printed, "- name: certs\n    version: =1.2.0\n    wave: 10\n")
	assert.Contains(t, printed, "On OpenShift 4.17, give ClusterExtension certs the version 1.3.0")
}

func TestUpgradesSaysWhatCouldRunOnOLMv1(t *testing.T) {
	inFolder(t)
	const all = "installModes: [{type: AllNamespaces, supported: true}]"
	with := func(pkg, spec string) string {
		return strings.Replace(running(pkg, published(pkg+" 1.0.0")), all, spec, 1)
	}
	writeFiles(t, "dump.yaml", with("own", "installModes: [{type: OwnNamespace, supported: true}]")+
		with("api", all+", apiservicedefinitions: {owned: [{group: a.example, version: v1, kind: A}]}")+with("hook", all+", webhookdefinitions: [{generateName: h}]")+
		strings.Replace(with("narrow", all), "uid: g}", "uid: g}, status: {namespaces: [narrow]}", 1))
	assert.Contains(t, run(t, "", "olmwave upgrades -f dump.yaml").stdout, `On OLM v1:
  api/api could not run: it owns an APIService, which OLM v1 does not install.
  hook/hook could run, but it has webhooks, which not every release of OLM v1 installs.
  narrow/narrow could run, but it would watch all namespaces, where it now watches some.
  own/own could not run: it does not support the install mode AllNamespaces.
`)
}

func TestAnExtensionIsLockedAndMirrored(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", clusterCatalog+extended(certs[0]), "catalog.json", rendered("registry.example", certs[:3]...),
		"r.yaml", rolloutOf("extensions: [{name: certs, wave: 1, version: latest}]"))
	require.Contains(t, run(t, "", "olmwave lock -f r.yaml -f dump.yaml").stderr, "give it with --catalog")
	locked := run(t, "", "olmwave lock -f r.yaml"+withClusterCatalog).stdout
	for _, b := range certs[:3] {
		require.Contains(t, locked, b.digest())
	}

	writeFiles(t, "catalog.json", rendered("registry.example", certs...))
	assert.Contains(t, run(t, locked, "olmwave plan --diff -f -"+withClusterCatalog).stdout, "ClusterExtension certs: 1.0.0 → 1.1.0 → 1.2.0\n")
	pulled := run(t, locked, "olmwave images -f -"+withClusterCatalog)
	assert.Len(t, strings.Fields(pulled.stdout), 4, pulled)
	assert.Contains(t, pulled.stdout, "registry.example/certs:1.2.0@"+certs[2].digest())
	assert.Contains(t, run(t, locked, "olmwave images -o imageset -f -"+withClusterCatalog).stdout,
		"- catalog: registry.example/index:v1\n    packages:\n    - channels:\n      - maxVersion: 1.2.0\n        minVersion: 1.0.0\n        name: stable\n")

	writeFiles(t, "catalog.json", rendered("registry.example", certs[0], certs[1], certs[2]+" build=2"))
	republished := run(t, locked, "olmwave plan -f -"+withClusterCatalog)
	assert.Equal(t, 1, republished.code)
	assert.Contains(t, republished.stdout, "ERROR LockedBundleChanged")
}

func TestPlanFindsWhereALaterExtensionWillStall(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", clusterCatalog+extended(certs[0])+extended("db 1.0.0"),
		"catalog.json", rendered("registry.example", append(certs, "db 1.0.0", "db 1.1.0", "db 1.2.0 needs=certs:>=1.0.0")...))
	for entry, want := range map[string]string{
		"db, version: 9.0.0":      "wave 2 will stall ← db cannot reach 9.0.0",
		"db, version: 1.2.0":      "wave 2 will stall ← db 1.2.0 is held",
		"db, version: latest":     "wave 2 will stall ← db 1.2.0 is held",
		"absent, version: latest": "wave 2 will stall ← there is no ClusterExtension absent",
	} {
		got := run(t, rolloutOf("extensions: [{name: certs, wave: 1, version: 1.1.0}, {wave: 2, name: "+entry+"}]"), "olmwave plan -f -"+withClusterCatalog)
		assert.Equal(t, 1, got.code, entry)
		assert.Contains(t, got.stdout, want, entry)
	}
}
