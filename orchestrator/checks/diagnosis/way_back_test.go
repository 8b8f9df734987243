package diagnosis

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
)

// dbAt is the CSV of db at a major version, which replaces the one before. Its Deployment has a selector.
func dbAt(namespace string, major int, selector, status string) string {
	metadata := fmt.Sprintf(`db.v%[1]d, uid: v%[1]d, annotations: {operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"db","version":"%[1]d.0.0"}}]}'}`, major)
	return object("ClusterServiceVersion", namespace, metadata, fmt.Sprintf(
		"spec: {displayName: x, version: %d.0.0, replaces: db.v%d, install: {strategy: deployment, spec: {deployments: [{name: db, spec: {selector: {matchLabels: {%s}}}}]}}}\nstatus: {%s}",
		major, major-1, selector, status))
}

func dbRelease(major int, status string) string { return dbAt("apps", major, "app: db", status) }

// dbDeployment was last written by a CSV. Its newest ReplicaSet is db-new.
func dbDeployment(owner, selector, counts string) string {
	return core("Deployment", "apps", "db, labels: {olm.owner: "+owner+", olm.owner.kind: ClusterServiceVersion}", fmt.Sprintf(
		`spec: {selector: {matchLabels: {%s}}}
status: {%s, conditions: [{type: Progressing, status: "True", message: 'ReplicaSet "db-new" is progressing.'}]}`, selector, counts))
}

func dbPod(hash, labels, status string) string {
	return core("Pod", "apps", fmt.Sprintf("db-%[1]s-x, generateName: db-%[1]s-, labels: {pod-template-hash: %[1]s, %s}", hash, labels), status)
}

// dbCatalog lists releases in the channel stable, newest first.
func dbCatalog(majors ...int) string {
	var entries []string
	for _, major := range majors {
		entries = append(entries, fmt.Sprintf("{name: db.v%[1]d, version: %[1]d.0.0}", major))
	}
	return fmt.Sprintf(`apiVersion: packages.operators.coreos.com/v1
kind: PackageManifest
metadata: {namespace: olm, name: db, labels: {catalog: main, catalog-namespace: olm}}
status: {packageName: db, catalogSource: main, catalogSourceNamespace: olm, defaultChannel: stable, channels: [{name: stable, currentCSV: db.v%d, entries: [%s]}]}`,
		majors[0], strings.Join(entries, ", "))
}

func dbPlan(name string, major int, status string) string {
	return object("InstallPlan", "apps", name, fmt.Sprintf(`spec: {approved: true, approval: Manual, generation: %[1]d, clusterServiceVersionNames: [db.v%[1]d]}
status:
  bundleLookups: [{identifier: db.v%[1]d, properties: '{"properties":[{"type":"olm.package","value":{"packageName":"db","version":"%[1]d.0.0"}}]}'}]
  %s`, major, status))
}

const (
	atV2          = "currentCSV: db.v2, installedCSV: db.v2, installPlanRef: {name: p}"
	waitsForPods  = "phase: Installing, reason: InstallWaiting"
	onePod        = "replicas: 1, updatedReplicas: 1, readyReplicas: 1"
	oldAndNewPod  = "replicas: 2, updatedReplicas: 1, readyReplicas: 1"
	noReadyPod    = "replicas: 1, updatedReplicas: 1"
	crashingPod   = "status: {containerStatuses: [{name: m, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, reason: Error}}}]}"
	unpulledPod   = "status: {containerStatuses: [{name: m, state: {waiting: {reason: ErrImagePull, message: denied}}}]}"
	waitingPod    = "status: {containerStatuses: [{name: m, state: {running: {startedAt: '2026-01-01T00:00:00Z'}}}]}"
	selectorError = `{phase: Failed, reason: InstallComponentFailed, message: "spec.selector: field is immutable"}`
	oldServes     = "db 1.0.0 still serves: its pods are ready."
	goBack        = "olmwave rollback apps/db --apply"
)

// rollingToV2 has a ready pod of the old release, and a pod of the new one.
func rollingToV2(newPod string, more ...string) []string {
	return append([]string{
		subscription("apps", "db", atV2), dbRelease(1, "phase: Replacing"), dbRelease(2, waitsForPods), dbDeployment("db.v2", "app: db", oldAndNewPod),
		dbPod("old", "app: db", readyPod), dbPod("new", "app: db", newPod),
	}, more...)
}

// failedAtCRD has a plan for db.v2 that has stopped at its CRD.
func failedAtCRD(message string, more ...string) []string {
	return append([]string{
		subscription("apps", "db", atV2), dbRelease(1, "phase: Replacing"), dbRelease(2, "phase: Pending"), dbDeployment("db.v1", "app: db", onePod),
		dbPlan("p", 2, fmt.Sprintf("phase: Failed\n  message: %q\n  plan: [{resolving: db.v2, status: Unknown, "+
			"resource: {group: apiextensions.k8s.io, version: v1, kind: CustomResourceDefinition, name: tables.db.io}}]", message)),
	}, more...)
}

func tablesCRD(annotations string) string {
	return `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tables.db.io, annotations: {` + annotations + `}}
spec: {versions: [{name: v2, served: true, storage: true, schema: {openAPIV3Schema: {properties: {spec: {properties: {ports: {items: {properties: {name: {}}}}}}}}}}]}`
}

func resubscribed(approval, start string) []string {
	return []string{
		object("Subscription", "apps", "db-sub", fmt.Sprintf("spec: {name: db, channel: stable, source: main, sourceNamespace: olm, installPlanApproval: %s, startingCSV: %s}", approval, start)),
		dbRelease(2, "phase: Succeeded"), dbDeployment("db.v2", "app: db", onePod), dbCatalog(2, 1),
	}
}

func TestTheRemedyFitsTheCase(t *testing.T) {
	const (
		rejected = "error validating existing CRs: updated validation is too restrictive: "
		dropped  = "risk of data loss updating tables.db.io: new CRD removes version v2 that is listed as a stored version"
		retry    = "kubectl -n apps patch installplan p"
		link     = "kubectl -n apps patch subscription.operators.coreos.com db-sub --subresource=status"
		noPkg    = "no operators found in package db in the catalog referenced by subscription db-sub"
		retiered = "app: db, tier: new"
		turn     = selectorError + ", {phase: Pending}, {phase: InstallReady}"
	)
	crashedAlone := []string{subscription("apps", "db", atV2), dbRelease(2, waitsForPods), dbDeployment("db.v2", "app: db", noReadyPod), dbPod("new", "app: db", crashingPod), dbCatalog(2, 1)}
	recreated := []string{
		subscription("apps", "db", atV2), dbRelease(1, "phase: Replacing"),
		dbAt("apps", 2, retiered, waitsForPods+", conditions: ["+turn+", "+turn+", {phase: Installing}]"),
		dbDeployment("db.v2", retiered, noReadyPod), dbPod("new", retiered, unpulledPod),
	}
	changesSelector := []string{
		subscription("apps", "db", atV2), dbRelease(1, "phase: Replacing"), dbAt("apps", 2, retiered, "phase: Pending, conditions: ["+turn+"]"), dbDeployment("db.v1", "app: db", onePod),
	}
	for name, c := range map[string]struct {
		objects []string
		// serving is the whole line, and command starts the first command.
		reason, serving, command string
		// says are in the chain or the remedy, or with a ! in front, in neither.
		says []string
	}{
		"a new release that crashes": {
			rollingToV2(crashingPod, dbCatalog(2, 1)), "OperatorNotReady", oldServes, goBack, []string{"describe pods -l app=db,pod-template-hash=new", "!dormant", "!leader"},
		},
		"a new release that crashes, and has a fix": {
			rollingToV2(crashingPod, dbCatalog(3, 2, 1)), "OperatorNotReady", oldServes, "olmwave reinstall apps/db --to 3.0.0 --apply", []string{goBack},
		},
		"a new release that crashes, and an old one that was withdrawn": {
			rollingToV2(crashingPod, dbCatalog(2)), "OperatorNotReady", oldServes, "", []string{"!rollback", "!dormant"},
		},
		"a release that crashes after it has taken over": {
			append(slices.Clone(crashedAlone), dbPlan("first", 1, "phase: Complete")), "OperatorNotReady", "Nothing runs: no pod of db is ready.", goBack, nil,
		},
		"a first installation that crashes": {crashedAlone, "OperatorNotReady", "Nothing runs: no pod of db is ready.", "", []string{"!rollback", "# or declare it dormant"}},
		"a new pod that waits beside the old": {
			rollingToV2(waitingPod), "OperatorNotReady", oldServes, "kubectl -n apps delete replicaset db-old", []string{"leader lock", "logs -l app=db,pod-template-hash=new", goBack},
		},
		"a changed selector": {
			append(slices.Clone(changesSelector), dbPod("old", "app: db", readyPod), core("Pod", "apps", "web-a-x, generateName: web-a-, labels: {pod-template-hash: a, app: db}", readyPod)),
			"SelectorChanged", oldServes, "kubectl -n apps patch replicaset db-old", []string{`"name":"db.v1","uid":"v1"`, "&& kubectl -n apps delete deployment db", "!web-a"},
		},
		"a changed selector, with no pods in sight": {changesSelector, "SelectorChanged", oldServes, "kubectl -n apps delete deployment db --cascade=orphan", nil},
		"an error that is over":                     {recreated, "OperatorNotReady", "Nothing runs: no pod of db is ready.", goBack, []string{"ImagePullBackOff", "!immutable"}},
		"a pod that has outlived its Deployment":    {append(slices.Clone(recreated), dbPod("old", "app: db", readyPod)), "OperatorNotReady", oldServes, goBack, nil},
		"an error that comes after each Installing": {
			[]string{
				subscription("apps", "db", atV2), dbDeployment("db.v2", "app: db", onePod),
				dbRelease(2, "phase: Installing, conditions: ["+strings.Repeat("{phase: Failed, reason: InstallComponentFailed, message: bad}, {phase: Installing}, ", 3)+"]"),
			},
			"InstallFailed", "db 2.0.0 still serves: its pods are ready.", "", []string{"the publisher has to correct the CSV"},
		},
		"a required status field": {
			failedAtCRD(rejected+"[].status.phase: Required value", dbCatalog(3, 2, 1)), "SchemaIncompatible", oldServes, "olmwave reinstall apps/db --to 3.0.0 --apply", []string{"!remove"},
		},
		"a field that changes its type": {
			failedAtCRD(rejected+`[].spec.size: Invalid value: "integer": spec.size in body must be of type string`, dbCatalog(2, 1)),
			"SchemaIncompatible", oldServes, goBack, []string{"spec.size changes its type", "!remove"},
		},
		"a required field that the installed CRD lacks": {
			failedAtCRD(rejected+"[].spec.ports[0].number: Required value", tablesCRD("")), "SchemaIncompatible", oldServes, goBack, []string{"the installed CRD drops it"},
		},
		"a required field that can be added": {
			failedAtCRD(rejected+"[].spec.ports[0].name: Required value", tablesCRD("")), "SchemaIncompatible", oldServes, retry, []string{"correct the objects", goBack},
		},
		"a newer release in another namespace": {
			failedAtCRD(dropped, dbAt("test", 3, "app: db", "phase: Succeeded")), "StoredVersionDropped", oldServes, "olmwave reinstall apps/db --to 3.0.0 --apply", []string{"in namespace test"},
		},
		"a newer release that only the CRD names": {
			failedAtCRD(dropped, dbCatalog(3, 2, 1), tablesCRD("operatorframework.io/installed-alongside-1: test/db.v3")),
			"StoredVersionDropped", oldServes, "olmwave reinstall apps/db --to 3.0.0 --apply", []string{"in namespace test"},
		},
		"an older release in another namespace": {failedAtCRD(dropped, dbAt("test", 1, "app: db", "phase: Succeeded")), "StoredVersionDropped", oldServes, retry, []string{"!namespace test"}},
		"a release that no edge leaves": {
			[]string{subscription("apps", "db", atV1), dbRelease(1, "phase: Succeeded"), dbDeployment("db.v1", "app: db", onePod), dbCatalog(3, 2)},
			"NoUpgradePath", oldServes, "olmwave reinstall apps/db --to 3.0.0 --apply", []string{"ask the publisher"},
		},
		"a new Subscription that starts lower": {
			resubscribed("Manual", "db.v1"), "UnclaimedCSV", "db 2.0.0 still serves: its pods are ready.", "olmwave reinstall apps/db --to 1.0.0 --apply", []string{"its startingCSV is db.v1", link},
		},
		"one that would come straight up again": {resubscribed("Automatic", "db.v1"), "UnclaimedCSV", "db 2.0.0 still serves: its pods are ready.", link, []string{"!olmwave"}},
		"one that starts where it is":           {resubscribed("Manual", "db.v2"), "UnclaimedCSV", "db 2.0.0 still serves: its pods are ready.", link, []string{"!olmwave"}},
		"a new CSV that was deleted": {
			[]string{subscription("apps", "db", atV2), dbRelease(1, "phase: Replacing"), dbPlan("p", 2, "phase: Complete"), dbCatalog(2, 1), core("Deployment", "apps", "other", "spec: {}")},
			"ReplacementStuck", "Nothing runs: db has no Deployment.", goBack, []string{"--to 2.0.0", "!link"},
		},
		"the only CSV, deleted": {
			[]string{subscription("apps", "db", atV2), dbAt("test", 1, "app: db", "phase: Succeeded"), dbPlan("first", 1, "phase: Complete"), dbPlan("p", 2, "phase: Complete"), dbCatalog(2, 1), core("Deployment", "apps", "other", "spec: {}")},
			"CSVMissing", "Nothing runs: db has no CSV, and no ready pod.", "olmwave reinstall apps/db --to 2.0.0 --apply", []string{"go back: olmwave reinstall apps/db --to 1.0.0 --apply"},
		},
		"a package that has left the catalog": {
			[]string{subscription("apps", "db", atV1+failing(noPkg)), dbRelease(1, "phase: Succeeded"), dbDeployment("db.v1", "app: db", onePod)},
			"ChannelNotFound", oldServes, "kubectl -n apps delete subscription.operators.coreos.com db-sub", []string{"!spec.name"},
		},
		"a package that was never there": {[]string{subscription("apps", "db", failing(noPkg))}, "ChannelNotFound", "", "", []string{"correct spec.name", "!delete"}},
		"one plan for a pinned operator and a new one": {
			[]string{
				object("Subscription", "apps", "db-sub", "spec: {name: db, channel: stable, source: main, sourceNamespace: olm, installPlanApproval: Manual}\n"+
					"status: {currentCSV: db.v2, installedCSV: db.v1, state: UpgradePending, installPlanRef: {name: p}}"),
				subscription("apps", "web", "currentCSV: web.v1, state: UpgradePending, installPlanRef: {name: p}"), dbRelease(1, "phase: Succeeded"), dbDeployment("db.v1", "app: db", onePod),
				object("InstallPlan", "apps", "p", `spec: {approval: Manual, clusterServiceVersionNames: [db.v2, web.v1]}
status:
  phase: RequiresApproval
  bundleLookups:
  - {identifier: db.v2, replaces: db.v1, catalogSourceRef: {namespace: olm, name: main}, properties: '{"properties":[{"type":"olm.package","value":{"packageName":"db","version":"2.0.0"}}]}'}
  - {identifier: web.v1, catalogSourceRef: {namespace: olm, name: main}, properties: '{"properties":[{"type":"olm.package","value":{"packageName":"web","version":"1.0.0"}}]}'}`),
			},
			"AwaitingApproval", oldServes, retry, []string{"to get web 1.0.0 without db 2.0.0", `"package":"db","version":"1.0.0"`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			found := survey(t, muchLater, c.objects...).Findings
			require.Len(t, verdicts(found), 1)
			f := found[0]
			assert.EqualValues(t, c.reason, f.Reason)
			assert.Equal(t, c.serving, f.Serving)
			if c.command == "" {
				assert.Empty(t, f.Commands)
			} else if assert.NotEmpty(t, f.Commands, f.Text) {
				assert.True(t, strings.HasPrefix(f.Commands[0], c.command), f.Text)
			}
			for _, words := range c.says {
				if absent, is := strings.CutPrefix(words, "!"); is {
					assert.NotContains(t, f.Chain+f.Text, absent)
				} else {
					assert.Contains(t, f.Chain+f.Text, words)
				}
			}
		})
	}
}

func TestWhatServesIsTheSameInEveryTurnOfTheLoops(t *testing.T) {
	for _, phase := range []string{waitsForPods, "phase: Failed, reason: InstallCheckFailed", "phase: Pending, reason: NeedsReinstall", "phase: InstallReady, reason: AllRequirementsMet"} {
		for _, pod := range []string{crashingPod, unpulledPod, waitingPod, "status: {phase: Pending}"} {
			objects := rollingToV2(pod)
			objects[2] = dbRelease(2, phase)
			found := survey(t, muchLater, objects...).Findings
			require.Len(t, found, 1)
			assert.Equal(t, oldServes, found[0].Serving, phase, pod)
		}
	}
}

func TestNoRepairInstallsADeletedReleaseAgain(t *testing.T) {
	objects := []string{subscription("apps", "db", atV2), dbRelease(1, "phase: Replacing"), dbPlan("first", 1, "phase: Complete"), dbPlan("p", 2, "phase: Complete")}
	snapshot, source, err := dump.Read([]string{dump.Stdin}, strings.NewReader(strings.Join(objects, "\n---\n")))
	require.NoError(t, err)
	r := olm.NewReader(snapshot, source)
	faults := Namespace(r, r.Namespace("apps"), muchLater)
	require.Len(t, faults, 1)
	assert.Empty(t, faults[0].Repair)
	assert.Empty(t, faults[0].RepairAction.Writes)
}
