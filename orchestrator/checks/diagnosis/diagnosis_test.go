package diagnosis

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
)

func survey(t *testing.T, now time.Time, objects ...string) Survey {
	t.Helper()
	snapshot, source, err := dump.Read([]string{"-"}, strings.NewReader(strings.Join(objects, "\n---\n")))
	require.NoError(t, err)
	return Cluster(olm.NewReader(snapshot, source), "", now, stallAfter)
}

// object writes one of OLM's objects, created on the first day of 2026. Its metadata may go on after its name.
func object(kind, namespace, metadata, body string) string {
	return fmt.Sprintf("apiVersion: operators.coreos.com/v1alpha1\nkind: %s\n"+
		"metadata: {namespace: %s, creationTimestamp: \"2026-01-01T00:00:00Z\", name: %s}\n%s", kind, namespace, metadata, body)
}

func subscription(namespace, pkg, status string) string {
	return object("Subscription", namespace, pkg+"-sub", fmt.Sprintf("spec: {name: %s, channel: stable, source: main, sourceNamespace: olm}\nstatus: {%s}", pkg, status))
}

func csv(metadata, status string) string {
	return object("ClusterServiceVersion", "apps", metadata, fmt.Sprintf("spec: {displayName: x, install: {strategy: deployment}}\nstatus: {%s}", status))
}

func failing(message string) string {
	return fmt.Sprintf(`conditions: [{type: ResolutionFailed, status: "True", message: %q}]`, message)
}

const atV1 = "currentCSV: db.v1, installedCSV: db.v1, "

func TestResolverMessages(t *testing.T) {
	for message, want := range map[string]string{
		"failed to populate resolver cache from source community/olm: failed to list bundles: rpc error":      "CatalogUnreachable CatalogSource olm/community [db web]",
		"error using catalog main: no registry client established for catalogsource olm/main":                 "CatalogUnreachable CatalogSource olm/main [db web]",
		"constraints not satisfiable: no operators found matching the criteria of subscription web-sub":       "ChannelNotFound apps/web [db]",
		"no operators found from catalog main in namespace olm referenced by subscription db-sub, and others": "ChannelNotFound apps/db [web]",

		"no operators found in channel since-corrected of package db in the catalog referenced by subscription db-sub, subscription db-sub exists": "ResolutionOutdated apps/db [web]",

		"subscription db-sub exists, subscription web-sub requires at least one of main/olm/stable/web.v2 or main/olm/stable/web.v1, subscription web-sub exists, " +
			"bundle web.v1 requires an operator providing an API with group: a.io, version: v1, kind: A, subscription db-sub requires main/olm/stable/db.v1": "DependencyUnsatisfiable apps/web [db]",
		"main/olm/stable/db.v1 has a dependency without any candidates to satisfy it, subscription db-sub requires main/olm/stable/db.v1": "DependencyUnsatisfiable apps/db [web]",
		`no channel heads (entries not replaced by another entry) found in channel "stable" of package "web"`:                             "DependencyUnsatisfiable apps/web [db]",

		"subscription web-sub exists, main/olm/stable/web.v1 and main/olm/stable/db.v1 provide Widget (a.io/v1)": "OwnerConflict apps/web [db]",

		"the moon is in the wrong phase": "Unknown apps [db web]",
	} {
		found := survey(t, muchLater, subscription("apps", "db", failing(message)), subscription("apps", "web", failing(message))).Findings
		assert.Equal(t, []string{"error " + want}, verdicts(found), message)
	}
}

func TestRareStates(t *testing.T) {
	for name, c := range map[string]struct {
		objects    []string
		want, says string
	}{
		"an unknown reason on a CSV": {
			[]string{subscription("apps", "db", atV1), csv("db.v1", "phase: Failed, reason: Novel, message: OLM's own words")},
			"error Unknown apps/db []", "Novel: OLM's own words",
		},
		"a complaint left over from a replacement": {
			[]string{subscription("apps", "db", atV1+failing("clusterserviceversion db.v0 exists and is not referenced by a subscription")), csv("db.v1", "phase: Succeeded")},
			"error ResolutionOutdated apps/db []", "has not tried again",
		},
		"a deleted successor": {
			[]string{subscription("apps", "db", atV1), csv("db.v1", "phase: Replacing")},
			"error ReplacementStuck apps/db []", "its successor is gone",
		},
		"an unclaimed CSV without properties": {
			[]string{
				subscription("apps", "db", failing("subscription db-sub exists, clusterserviceversion db.v1 exists and is not referenced by a subscription")),
				csv("db.v1", "phase: Succeeded"),
			},
			"error UnclaimedCSV apps/db []", "Subscription db-sub does not claim it",
		},
		"a plan deleted too soon": {
			[]string{
				subscription("apps", "db", "currentCSV: db.v2, installedCSV: db.v1, state: UpgradePending, installPlanRef: {name: gone}"), csv("db.v1", "phase: Succeeded"),
				object("InstallPlan", "apps", "old", "spec: {approved: true, approval: Manual, clusterServiceVersionNames: [db.v1]}\nstatus: {phase: Complete}"),
			},
			"error PlanMissing apps/db []", "InstallPlan gone is gone",
		},
		"a plan that another resolution made": {
			[]string{
				subscription("apps", "db", "currentCSV: db.v1, state: UpgradePending, installPlanRef: {name: twin, uid: twin}"), csv("other.v1", "phase: Succeeded"),
				object("InstallPlan", "apps", "twin, uid: twin", "spec: {approved: true, approval: Manual, clusterServiceVersionNames: [other.v1]}\nstatus: {phase: Complete}"),
			},
			"error PlanMissing apps/db []", "InstallPlan twin was made without it",
		},
		"a failed plan whose operator runs": {
			[]string{
				subscription("apps", "db", atV1+"installPlanRef: {name: p}"), csv("db.v1", "phase: Succeeded"),
				object("InstallPlan", "apps", "p", "spec: {approved: true, approval: Manual, clusterServiceVersionNames: [db.v1]}\nstatus: {phase: Failed, message: timeout}"),
			},
			"warning PlanFailed apps/db []", "timeout",
		},
		"a slow unpack": {
			[]string{subscription("apps", "db", `conditions: [{type: BundleUnpacking, status: "True"}]`)},
			"error BundleUnpackSlow apps/db []", "still unpacking",
		},
		"a hold that outlived the daemon": {
			[]string{subscription("apps", "db", atV1), csv("db.v1", "phase: Succeeded"), csv("olmwave-hold-1, labels: {olmwave.io/hold: platform}", "phase: Failed")},
			"error LeftoverHold ClusterServiceVersion apps/olmwave-hold-1 [db]", "has not deleted it",
		},
		"an unparsable timeout": {
			[]string{subscription("apps", "db", ""), object("OperatorGroup", "apps", "g, annotations: {operatorframework.io/bundle-unpack-timeout: ten}", "spec: {}")},
			"error OperatorGroupInvalid apps/db []", `is "ten", which is not a duration`,
		},
	} {
		found := survey(t, muchLater, c.objects...).Findings
		if assert.Equal(t, []string{c.want}, verdicts(found), name) {
			assert.Contains(t, found[0].Chain, c.says, name)
		}
	}
}

func TestAGlobalCatalogIsOneFinding(t *testing.T) {
	complaint := failing("error using catalogsource olm/main: connection refused")
	found := survey(t, muchLater, subscription("a", "db", complaint), subscription("b", "web", complaint),
		object("CatalogSource", "olm", "main", "spec: {sourceType: grpc}\nstatus: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}")).Findings
	require.Equal(t, []string{"error CatalogUnreachable CatalogSource olm/main [db web]"}, verdicts(found))
	assert.Contains(t, found[0].Chain, "db and web have no plan")
}

func TestACatalogThatIsDownExplainsASilentOLM(t *testing.T) {
	found := survey(t, muchLater, subscription("a", "db", ""), object("CatalogSource", "a", "private", downCatalog)).Findings
	require.Equal(t, []string{"error CatalogUnreachable CatalogSource a/private [db]"}, verdicts(found))
}

func TestAStallIsDatedByItsBeginning(t *testing.T) {
	const looping = `phase: Installing, reason: InstallWaiting, lastTransitionTime: "2026-06-01T11:59:00Z"`
	now := time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)

	neverReady := survey(t, now, csv("db.v1", looping))
	require.Len(t, neverReady.Findings, 1, "a turn of OLM's loop is no progress")
	assert.Equal(t, "2026-01-01", neverReady.Findings[0].Since.Format(time.DateOnly))

	restarting := survey(t, now, csv("db.v1", looping+`, conditions: [{phase: Succeeded}, {phase: Failed, lastTransitionTime: "2026-06-01T11:58:00Z"}]`))
	assert.Empty(t, restarting.Findings, "an old CSV's pod has only just gone")
	assert.Len(t, restarting.Passing, 1)
}

func TestARolloutsApprovalsAreNotSecondGuessed(t *testing.T) {
	waiting := subscription("apps", "db", `currentCSV: db.v2, installPlanRef: {name: p}, conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]`)
	rollout := "apiVersion: olmwave.io/v1alpha1\nkind: OperatorRollout\nmetadata: {name: r}\nspec: {mode: %s, operators: [{namespace: apps, package: db, version: 1.0.0}]}"
	assert.Equal(t, []string{"error AwaitingApproval apps/db []"}, verdicts(survey(t, muchLater, waiting, fmt.Sprintf(rollout, "Inform")).Findings))
	assert.Empty(t, survey(t, muchLater, waiting, fmt.Sprintf(rollout, "Enforce")).Findings)
}

func TestAnUnpackFailureThatARetryHasCuredIsNoFault(t *testing.T) {
	const failed = `lastUpdated: "2026-06-01T11:59:00Z", conditions: [{type: BundleUnpackFailed, reason: BundleUnpackFailed, status: "True"}]`
	now := time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)
	installed := csv("db.v1", "phase: Succeeded")
	finishedJob := "apiVersion: batch/v1\nkind: Job\nmetadata: {namespace: olm, name: unpack, labels: {operatorframework.io/bundle-unpack-ref: db}}"

	assert.NotEmpty(t, survey(t, now, subscription("apps", "db", atV1+failed), installed).Findings, "with no Jobs to look at, OLM is believed")
	assert.Empty(t, survey(t, now, subscription("apps", "db", atV1+failed), installed, finishedJob).Findings)
	planned := subscription("apps", "db", "currentCSV: db.v2, installedCSV: db.v1, state: UpgradePending, installPlanRef: {name: p}, "+failed)
	for _, finding := range survey(t, now, planned, installed).Findings {
		assert.NotEqual(t, BundleUnpackFailed, finding.Reason)
	}
}

func TestAnUnapprovedPlanWithNothingLeftToInstallIsNoFault(t *testing.T) {
	waiting := subscription("apps", "db", atV1+"state: AtLatestKnown, installPlanRef: {name: twin}")
	twin := object("InstallPlan", "apps", "twin, uid: twin", "spec: {approved: false, approval: Manual, clusterServiceVersionNames: [%s]}\nstatus: {phase: RequiresApproval}")
	installed := csv("db.v1", "phase: Succeeded")
	assert.Empty(t, survey(t, muchLater, waiting, installed, fmt.Sprintf(twin, "db.v1")).Findings)
	assert.NotEmpty(t, survey(t, muchLater, waiting, installed, fmt.Sprintf(twin, "db.v2")).Findings)
}

func TestABrokenReleaseIsNeverItsOwnRemedy(t *testing.T) {
	stuck, err := os.ReadFile("testdata/plans/invalid.yaml")
	require.NoError(t, err)
	const catalog = `apiVersion: packages.operators.coreos.com/v1
kind: PackageManifest
metadata: {name: invalid, namespace: invalid}
status: {packageName: invalid, catalogSource: operators, catalogSourceNamespace: olm, defaultChannel: next,
  channels: [{name: next, currentCSV: invalid.v1.1.0, entries: [{name: invalid.v1.1.0, version: 1.1.0}, {name: invalid.v1.0.0, version: 1.0.0}]}]}`
	// OLM may not yet have noticed that the broken release's CSV exists.
	for _, installed := range []string{"installedCSV: invalid.v1.0.0", "installedCSV: invalid.v1.1.0"} {
		found := survey(t, muchLater, regexp.MustCompile(`installedCSV: \S+`).ReplaceAllString(string(stuck), installed), catalog).Findings
		require.Equal(t, BundleInvalid, found[0].Reason)
		assert.Contains(t, found[0].Text, "no channel has a later release", installed)
	}
}
