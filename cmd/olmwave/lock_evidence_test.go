package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const lockOffline = "olmwave lock -f - -f dump.yaml --catalog catalog.json"

// installedBy returns the dump of a complete plan.
func installedBy(namespace string, number int, b published) string {
	return fmt.Sprintf(`---
{apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, metadata: {namespace: %[4]s, name: install-%[1]d, uid: p%[1]d},
 spec: {approved: true, approval: Manual, generation: %[1]d, clusterServiceVersionNames: [%[2]s]},
 status: {phase: Complete, bundleLookups: [{identifier: %[2]s, path: "registry.example/bundle@%[3]s"}], plan: [{resolving: %[2]s, resource: {kind: ClusterServiceVersion}}]}}
`, number, b.csv(), b.digest(), namespace)
}

// receiptFor returns the dump of a page of the history, with the approval of one bundle in the namespace data.
func receiptFor(b published, outcome receipts.Outcome) string {
	pkg, version := b.name()
	receipt := status.JSON(olm.Fields{
		"id": "r", "at": "2026-01-01T00:00:00Z", "finished": "2026-01-01T00:01:00Z", "rollout": "r", "action": "PlanApproved", "namespace": "data", "outcome": outcome,
		"changes": []receipts.Change{{Package: pkg, To: version, CSV: b.csv(), Digest: b.digest()}},
	})
	return "---\n" + status.JSON(olm.Fields{
		"apiVersion": "v1", "kind": "ConfigMap", "data": olm.Fields{"r": receipt},
		"metadata": olm.Fields{"namespace": defaultDaemonNamespace, "name": "olmwave-history-1", "uid": "h", "labels": olm.Fields{receipts.Label: "true"}},
	}) + "\n"
}

func TestWhatRanIsLockedAndNotWhatIsPublishedNow(t *testing.T) {
	const tested, again published = "db 1.0.0", "db 1.0.0 build=2"
	rollout := rolloutOf("operators: [{namespace: data, package: db, wave: 1, version: 1.0.0}]")
	for source, evidence := range map[string]string{
		"its InstallPlan installed": installedBy("data", 1, "db 1.0.0 build=0") + installedBy("data", 2, tested),
		"its receipt has":           receiptFor(tested, receipts.Succeeded),
	} {
		inFolder(t)
		writeFiles(t, "dump.yaml", running("data", tested)+evidence, "catalog.json", rendered("registry.example", tested))
		assert.Empty(t, run(t, rollout, lockOffline).stderr)

		writeFiles(t, "catalog.json", rendered("registry.example", again))
		got := run(t, rollout, lockOffline)
		assert.Contains(t, got.stdout, tested.digest())
		assert.Contains(t, got.stderr, "db.v1.0.0 has been published again: "+source+" "+tested.digest())
		assert.Contains(t, run(t, rollout, lockOffline+" --accept db.v1.0.0").stdout, again.digest())
	}
}

func TestAReceiptCountsOnlyIfItIsVerifiedAndWasInstalled(t *testing.T) {
	const current, other published = "db 1.0.0", "db 1.0.0 build=2"
	unverified := strings.Replace(receiptFor(other, receipts.Succeeded), `\"id\"`, `\"unverified\":true,\"id\"`, 1)
	for _, receipt := range []string{unverified, receiptFor(other, receipts.Failed)} {
		inFolder(t)
		writeFiles(t, "dump.yaml", running("data", current)+receipt, "catalog.json", rendered("registry.example", current))
		got := run(t, rolloutOf("operators: [{namespace: data, package: db, wave: 1, version: 1.0.0}]"), lockOffline)
		assert.Contains(t, got.stdout, current.digest())
		assert.Contains(t, got.stderr, "no InstallPlan or receipt shows")
	}
}

func TestLockingAgainTakesNoOtherContentUnasked(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", running("data", "db 1.0.0"), "catalog.json", rendered("registry.example", "db 1.0.0", "db 1.1.0"))
	locked := run(t, rolloutOf("operators: [{namespace: data, package: db, wave: 1, version: 1.1.0}]"), lockOffline).stdout

	const again published = "db 1.1.0 build=2"
	writeFiles(t, "catalog.json", rendered("registry.example", "db 1.0.0", again))
	refused := run(t, locked, lockOffline)
	require.Equal(t, 2, refused.code)
	assert.Regexp(t, "db.v1.1.0 has been published again: .* add --accept db.v1.1.0", refused.stderr)
	assert.Contains(t, run(t, locked, lockOffline+" --accept db.v1.1.0").stdout, again.digest())
	assert.Contains(t, run(t, locked, lockOffline+" --accept db.v1.1.0 --accept db.1.0.0").stderr, "no CSV named db.1.0.0")
}

func TestALockedExtensionIsNotCompleteWithAnotherImage(t *testing.T) {
	inFolder(t)
	writeFiles(t, "dump.yaml", clusterCatalog+extended(certs[0]), "catalog.json", rendered("registry.example", certs[0]))
	locked := run(t, rolloutOf("extensions: [{name: certs, wave: 1, version: 1.0.0}]"), "olmwave lock -f -"+withClusterCatalog).stdout
	require.Zero(t, run(t, locked, "olmwave plan -f -"+withClusterCatalog).code)
	assert.Equal(t, 1, run(t, locked, "olmwave plan -f - -f dump.yaml").code, "without the catalog, nobody can tell")

	writeFiles(t, "catalog.json", rendered("registry.example", certs[0]+" build=2"))
	assert.Contains(t, run(t, locked, "olmwave plan -f -"+withClusterCatalog).stdout, "ERROR LockedBundleChanged")
	again := run(t, locked, "olmwave lock -f -"+withClusterCatalog)
	assert.Equal(t, locked, again.stdout)
	assert.Contains(t, again.stderr, "certs.v1.0.0 has been published again")
}

// inlineCatalog has db 1.0.0 with its manifests in the catalog, and any further objects.
func inlineCatalog(objects ...string) string {
	const (
		csv = `{"kind": "ClusterServiceVersion", "metadata": {"name": "db.v1"}, "spec": {"version": "1.0.0", "install": {"spec": {"deployments": [{"name": "db"}]}}}}`
		crd = `{"kind": "CustomResourceDefinition", "metadata": {"name": "dbs.a"}, "spec": {"group": "a", "scope": "Cluster"}}`
	)
	properties := published("db 1.0.0").properties()
	for _, object := range append(objects, csv, crd) {
		properties = append(properties, olm.Fields{"type": "olm.bundle.object", "value": olm.Fields{"data": []byte(object)}})
	}
	return `{"schema": "olm.package", "name": "db", "defaultChannel": "stable"}
{"schema": "olm.channel", "package": "db", "name": "stable", "entries": [{"name": "db.v1"}]}
` + status.JSON(olm.Fields{"schema": "olm.bundle", "package": "db", "name": "db.v1", "properties": properties})
}

func TestAStoredLockVouchesOnlyForWhatItCovered(t *testing.T) {
	stored := rolloutOf("operators: [{namespace: data, package: db, wave: 1, version: 1.0.0}]", "steering: WhenNeeded", "lock:", "- namespace: data", "  package: db", "  bundles:",
		"  - {csv: db.v1, version: 1.0.0, digest: 'sha256:fa37dfa3b7d4abc1c971f97dc5fd4f2d0c9b29c1317a68cd7c31ff9e6ef7d64c'}")
	const planOffline = "olmwave plan -f - -f dump.yaml --catalog catalog.json"
	inFolder(t)
	writeFiles(t, "catalog.json", inlineCatalog(), "dump.yaml", running("data")+`---
{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: data, name: db, uid: s},
 spec: {name: db, channel: stable, source: operators, sourceNamespace: olm, installPlanApproval: Manual}}`)
	goesOn := run(t, stored, planOffline)
	assert.Zero(t, goesOn.code, goesOn)
	assert.Contains(t, goesOn.stdout, "data/db: nothing → 1.0.0")
	assert.Contains(t, run(t, stored, lockOffline).stdout, "digest: 'inline:")

	writeFiles(t, "catalog.json", inlineCatalog(`{"kind": "ClusterRoleBinding", "metadata": {"name": "root"}}`))
	held := run(t, stored, planOffline)
	assert.Equal(t, 1, held.code)
	assert.Contains(t, held.stdout, "the lock has an older kind of digest")
	assert.Contains(t, run(t, stored, lockOffline).stderr, "does not cover the ClusterRoleBinding root")
	assert.Zero(t, run(t, run(t, stored, lockOffline+" --accept db.v1").stdout, planOffline).code)
}
