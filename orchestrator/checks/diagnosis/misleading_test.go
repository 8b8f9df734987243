package diagnosis

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// channelHead is what the package server says of a package in the catalog olm/main.
func channelHead(pkg string, major int) string {
	return fmt.Sprintf(`apiVersion: packages.operators.coreos.com/v1
kind: PackageManifest
metadata: {namespace: olm, name: %[1]s, labels: {catalog: main, catalog-namespace: olm}}
status:
  packageName: %[1]s
  catalogSource: main
  catalogSourceNamespace: olm
  defaultChannel: stable
  channels:
  - {name: stable, currentCSV: %[1]s.v%[2]d, entries: [{name: %[1]s.v%[2]d, version: %[2]d.0.0}, {name: %[1]s.v1, version: 1.0.0}]}`, pkg, major)
}

// In each of these clusters, what is plainest to see is not the cause.
func TestCausesBehindMisleadingSigns(t *testing.T) {
	unpacking := func(pkg string) []string {
		return []string{
			subscription("apps", pkg, fmt.Sprintf("currentCSV: %[1]s.v1, installedCSV: %[1]s.v1, conditions: [%s]", pkg, unpackFailure)),
			object("ClusterServiceVersion", "apps", pkg+".v1", "spec: {displayName: x, version: 1.0.0, install: {strategy: deployment}}\nstatus: {phase: Succeeded}"),
		}
	}
	const (
		ownedByDB = "db, labels: {olm.owner: db.v1, olm.owner.kind: ClusterServiceVersion}"
		noService = `error validating existing CRs against new CRD's schema for "tables.example.com": conversion webhook for example.com/v1, Kind=Table failed: ` +
			`Post "https://convert.apps.svc:443/?timeout=30s": service "convert" not found`
	)
	failedJob := fmt.Sprintf(jobFailed, "DeadlineExceeded")
	for name, c := range map[string]struct {
		objects []string
		verdict string
		// says are in the chain or the remedy, and omits in neither.
		says, omits []string
	}{
		"a retry that hides a failed unpack": {
			objects: append(unpacking("db"), job("r/db-bundle:2", "active: 1"),
				core("Pod", "olm", "j-2, labels: {job-name: j}", "status: {phase: Pending, initContainerStatuses: [{name: pull, state: {waiting: {reason: ImagePullBackOff}}}]}")),
			verdict: "BundleUnpackFailed apps/db []",
			says:    []string{"Job olm/j has not finished ← ImagePullBackOff", "kubectl -n olm delete job j "},
		},
		"an image that is named after an operator at its channel's head": {
			objects: slices.Concat(unpacking("db"), unpacking("web"), []string{channelHead("db", 2), channelHead("web", 1), job("r/web-bundle:2", failedJob)}),
			verdict: "BundleUnpackFailed apps/db [web]",
			says:    []string{"Job olm/j has failed"},
			omits:   []string{"candidates"},
		},
		"two suspects, and a folder of the image that is named after the wrong one": {
			objects: slices.Concat(unpacking("db"), unpacking("web"), []string{job("r/web/db-bundle:2", failedJob)}),
			verdict: "BundleUnpackFailed apps/db [web]",
			says:    []string{"the candidates are db and web; the image's name suggests db"},
		},
		"a plan that fails with its unpack Job, which is still there": {
			objects: append(failedPlan("Bundle unpacking failed. Reason: DeadlineExceeded",
				"bundleLookups: [{identifier: db.v2, path: 'r/db-bundle:2', replaces: db.v1, catalogSourceRef: {namespace: olm, name: main}}]"), job("r/db-bundle:2", failedJob)),
			verdict: "BundleUnpackFailed apps/db []",
			says:    []string{"Job olm/j has failed ← DeadlineExceeded", "delete job j --ignore-not-found && kubectl -n apps delete installplan p"},
			omits:   []string{"retry the plan", "OperatorGroup"},
		},
		"ready pods behind a conversion Service that does not exist": {
			objects: []string{
				failedPlan(noService, "")[0], failedPlan(noService, "plan: [{resolving: db.v2, status: Unknown, resource: {kind: ClusterServiceVersion, name: db.v2}}]")[2],
				operator("phase: Succeeded"), core("Deployment", "apps", ownedByDB, readyDB), core("Service", "apps", "metrics", "spec: {}"),
			},
			verdict: "ConversionWebhookUnreachable apps/db []",
			says:    []string{"Service apps/convert does not exist, though the operator's pods are ready", "create Service apps/convert"},
			omits:   []string{"bring up the pods"},
		},
		"a pod that seems only to be starting": {
			objects: []string{
				subscription("apps", "db", atV1), operator("phase: Installing, reason: InstallWaiting"),
				core("Deployment", "apps", ownedByDB, "spec: {selector: {matchLabels: {app: db}}}\nstatus: {replicas: 2, updatedReplicas: 1, readyReplicas: 1, "+
					`conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}`),
				core("Pod", "apps", "old, labels: {app: db}", readyPod),
				core("Pod", "apps", "new, labels: {app: db}", "status: {phase: Pending, containerStatuses: [{name: m, state: {waiting: {reason: ContainerCreating}}}]}"),
				warningAbout("apps", "Pod", "new", "FailedAttachVolume", `Multi-Attach error for volume "tables"`),
			},
			verdict: "OperatorNotReady apps/db []",
			says:    []string{"has 0 of 1 pods of the new version", `FailedAttachVolume: Multi-Attach error for volume "tables"`, "free the volume"},
		},
		"a ready catalog in a namespace that lets nothing in": {
			objects: []string{
				subscription("apps", "db", failing("error using catalogsource olm/main: refused")), object("CatalogSource", "olm", "main", downCatalog),
				core("Pod", "olm", "c, labels: {olm.catalogSource: main}", readyPod), core("NetworkPolicy", "olm", "closed", "spec: {podSelector: {}, policyTypes: [Ingress]}"),
			},
			verdict: "CatalogUnreachable CatalogSource olm/main [db]",
			says:    []string{"NetworkPolicy olm/closed"},
		},
		"a missing catalog of which the resolver says nothing": {
			objects: []string{subscription("apps", "db", "lastUpdated: '2026-01-01T00:00:00Z', catalogHealth: [{healthy: true, catalogSourceRef: {namespace: olm, name: other}}], "+
				`conditions: [{type: CatalogSourcesUnhealthy, status: "True", reason: UnhealthyCatalogSourceFound, message: targeted catalogsource olm/main missing}]`)},
			verdict: "ChannelNotFound apps/db []",
			says:    []string{"its CatalogSource olm/main is missing", "spec.source"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			found := survey(t, muchLater, c.objects...).Findings
			require.Equal(t, []string{"error " + c.verdict}, verdicts(found))
			text := found[0].Chain + " Remedy: " + found[0].Text
			for _, words := range c.says {
				assert.Contains(t, text, words)
			}
			for _, words := range c.omits {
				assert.NotContains(t, text, words)
			}
		})
	}
}
