package main

import (
	"fmt"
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
