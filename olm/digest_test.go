package olm

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	plainCSV = `{"kind": "ClusterServiceVersion", "metadata": {"name": "db.v1", "annotations": {"support": "us"}},
 "spec": {"version": "1.0.0", "customresourcedefinitions": {"owned": [{"name": "dbs.a"}]}, "install": {"spec": {"deployments": [{"name": "db"}]}}}}`
	plainCRD = `{"kind": "CustomResourceDefinition", "metadata": {"name": "dbs.a"}, "spec": {"group": "a", "scope": "Cluster"}}`
	// storedDigest is what a lock with partial digests has for those two.
	storedDigest = "sha256:fa37dfa3b7d4abc1c971f97dc5fd4f2d0c9b29c1317a68cd7c31ff9e6ef7d64c"
)

func csvWith(old, next string) string { return strings.Replace(plainCSV, old, next, 1) }

func TestAnInlineBundleHasOneDigestInItsCatalogAndInItsPlan(t *testing.T) {
	const binding = `{"kind": "RoleBinding", "metadata": {"name": "b"}, "roleRef": {"name": "view"}}`
	planned := strings.NewReplacer(
		`"name": "db.v1"`, `"name": "db.v1", "namespace": "apps", "creationTimestamp": null`,
		`"support": "us"`, `"operatorframework.io/properties": "{}", "support": "us"`,
		`"version": "1.0.0"`, `"version": "1.0.0", "replaces": "db.v0", "cleanup": {"enabled": false}`,
	).Replace(plainCSV)
	const generated = `{"metadata": {"name": "db.v1-abc"}, "rules": []}`
	listed := inlineDigests([]string{"kind: RoleBinding\nroleRef: {name: view}\nmetadata: {name: b}", plainCRD, plainCSV})
	require.Regexp(t, "^inline:[0-9a-f]{64}$", listed.Whole)
	assert.Equal(t, listed, inlineDigests([]string{planned, plainCRD, binding, generated, ""}))
}

func TestNothingCanBeAddedToALockedInlineBundle(t *testing.T) {
	plain := inlineDigests([]string{plainCSV, plainCRD})
	assert.True(t, plain.ProvenBy(plain.Whole))
	assert.True(t, plain.ProvenBy(storedDigest), "a stored lock covers all that this bundle does")
	assert.False(t, plain.ProvenBy(""))

	inSpec := func(field string) string { return csvWith(`"version"`, field+`, "version"`) }
	for uncovered, manifests := range map[string][]string{
		"the ClusterRoleBinding root":     {plainCSV, plainCRD, `{"kind": "ClusterRoleBinding", "metadata": {"name": "root"}}`},
		"the Subscription more":           {plainCSV, plainCRD, `{"kind": "Subscription", "metadata": {"name": "more"}}`},
		"its webhooks":                    {inSpec(`"WebhookDefinitions": [{"generateName": "w"}]`), plainCRD},
		"its APIServices":                 {inSpec(`"apiservicedefinitions": {"owned": [{"name": "s"}]}`), plainCRD},
		"its cleanup of custom resources": {inSpec(`"cleanup": {"enabled": true}`), plainCRD},
		"its claim to the CRD others.a":   {csvWith(`{"name": "dbs.a"}`, `{"name": "dbs.a"}, {"name": "others.a"}`), plainCRD},
		"a.io/scc on its CSV":             {csvWith(`"support"`, `"a.io/scc"`), plainCRD},
		"a.io/ca on the CRD dbs.a":        {plainCSV, strings.Replace(plainCRD, `"name"`, `"labels": {"a.io/ca": "x"}, "name"`, 1)},
	} {
		changed := inlineDigests(manifests)
		assert.False(t, changed.ProvenBy(plain.Whole), uncovered)
		assert.False(t, changed.ProvenBy(storedDigest), uncovered)
		assert.True(t, changed.PartlyProvenBy(storedDigest), uncovered)
		assert.Equal(t, uncovered, changed.Uncovered)
	}
	other := inlineDigests([]string{csvWith(`{"name": "db"}`, `{"name": "other"}`), plainCRD})
	assert.False(t, other.ProvenBy(plain.Whole))
	assert.False(t, other.ProvenBy(storedDigest))
}
