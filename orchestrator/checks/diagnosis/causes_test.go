package diagnosis

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func core(kind, namespace, metadata, body string) string {
	version := map[string]string{"Job": "batch/", "Deployment": "apps/", "NetworkPolicy": "networking.k8s.io/", "EndpointSlice": "discovery.k8s.io/"}[kind]
	return fmt.Sprintf("apiVersion: %sv1\nkind: %s\nmetadata: {namespace: %s, name: %s}\n%s", version, kind, namespace, metadata, body)
}

func job(image, status string) string {
	return core("Job", "olm", "j", fmt.Sprintf("spec: {template: {spec: {initContainers: [{name: pull, image: %q}]}}}\nstatus: {%s}", image, status))
}

func warningAbout(namespace, kind, name, reason, message string) string {
	return core("Event", namespace, strings.ToLower(reason), fmt.Sprintf("type: Warning\nreason: %s\nmessage: %q\ninvolvedObject: {kind: %s, name: %s}", reason, message, kind, name))
}

// operator is db.v1 with one Deployment.
func operator(status string) string {
	return object("ClusterServiceVersion", "apps", "db.v1", "spec: {displayName: x, install: {strategy: deployment, spec: {deployments: [{name: db, spec: {selector: {matchLabels: {app: db}}}}]}}}\nstatus: {"+status+"}")
}

// failedPlan has failed to install db.v2, with more of its status.
func failedPlan(message, more string) []string {
	return []string{
		subscription("apps", "db", "currentCSV: db.v2, installedCSV: db.v1, state: UpgradePending, installPlanRef: {name: p}"), csv("db.v1", "phase: Succeeded"),
		object("InstallPlan", "apps", "p", fmt.Sprintf("spec: {approved: true, approval: Manual, clusterServiceVersionNames: [db.v2]}\nstatus: {phase: Failed, message: %q, %s}", message, more)),
	}
}

const (
	unpackFailure = `{type: BundleUnpackFailed, reason: BundleUnpackFailed, status: "True"}`
	jobFailed     = `conditions: [{type: Failed, status: "True", reason: %s}]`
	readyPod      = `status: {phase: Running, conditions: [{type: Ready, status: "True"}]}`
	readyDB       = "spec: {selector: {matchLabels: {app: db}}}\nstatus: {replicas: 1, updatedReplicas: 1, readyReplicas: 1}"
	downCatalog   = "spec: {sourceType: grpc}\nstatus: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}"
)

// Most of these are the situations of public bug reports, which a local cluster cannot produce, or only slowly.
func TestCauses(t *testing.T) {
	unpacking := func(pkg string) string {
		return subscription("apps", pkg, fmt.Sprintf("currentCSV: %[1]s.v1, installedCSV: %[1]s.v1, conditions: [%s]", pkg, unpackFailure))
	}
	unreachable := []string{subscription("apps", "db", failing("error using catalogsource olm/main: refused")), object("CatalogSource", "olm", "main", downCatalog), core("Pod", "olm", "c, labels: {olm.catalogSource: main}", readyPod)}
	const webhookDown = `failed calling webhook "v.example.com": Post "https://hook.infra.svc:443/validate": no endpoints available for service "hook"`
	for name, c := range map[string]struct {
		objects []string
		want    string
		// says are in the chain or the remedy, or with a ! in front, in neither.
		says []string
	}{
		"a CSV that the API server refuses": {
			failedPlan(`error creating csv db.v2: ClusterServiceVersion.operators.coreos.com "db.v2" is invalid: spec.customresourcedefinitions.owned.displayName: Required value`, ""),
			"BundleInvalid apps/db []", []string{"the publisher has to correct the bundle", "!retry the plan"},
		},
		"a conflict on a CRD": {
			failedPlan(`error updating CRD: a.example.com: Operation cannot be fulfilled on customresourcedefinitions.apiextensions.k8s.io "a.example.com": the object has been modified`, ""),
			"PlanFailed apps/db []", []string{`"phase":"Installing"`},
		},
		"an immutable field of a Service": {
			failedPlan(`error updating service: metrics: Service "metrics" is invalid: spec.clusterIP: Invalid value: "": field is immutable`, ""),
			"ImmutableField apps/db []", []string{"kubectl -n apps delete service metrics && "},
		},
		"an immutable field of a CRD": {
			failedPlan(`CustomResourceDefinition.apiextensions.k8s.io "a.example.com" is invalid: spec.scope: Invalid value: "Cluster": field is immutable`, ""),
			"ImmutableField apps/db []", []string{"publisher", "!kubectl"},
		},
		"a webhook whose pod crashes": {
			append(failedPlan(webhookDown, ""), core("Service", "infra", "hook", "spec: {selector: {app: hook}}"),
				core("Pod", "infra", "h, labels: {app: hook}", "status: {containerStatuses: [{name: h, state: {waiting: {reason: ErrImagePull, message: denied}}}]}")),
			"PlanFailed apps/db []", []string{"Service infra/hook has no ready endpoint ← ImagePullBackOff ← denied"},
		},
		"a webhook without endpoints": {
			append(failedPlan(webhookDown, ""), core("EndpointSlice", "infra", "hook-1, labels: {kubernetes.io/service-name: hook}", "endpoints: [{conditions: {ready: false}}]")),
			"PlanFailed apps/db []", []string{"Service infra/hook has no ready endpoint"},
		},
		"an old Job that fails every new plan": {
			failedPlan("Bundle unpacking failed. Reason: DeadlineExceeded", "bundleLookups: [{identifier: db.v2, path: a, replaces: db.v1, catalogSourceRef: {namespace: olm, name: main}}]"),
			"BundleUnpackFailed apps/db []", []string{"kubectl -n olm delete job ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48b --ignore-not-found && kubectl -n apps delete installplan p", "!OperatorGroup"},
		},
		"an unpack pod that a quota refuses": {
			[]string{unpacking("db"), job("r/db-bundle:2", fmt.Sprintf(jobFailed, "DeadlineExceeded")), warningAbout("olm", "Job", "j", "DeadlineExceeded", "too long"),
				warningAbout("olm", "Job", "j", "FailedCreate", `pods "j-1" is forbidden: exceeded quota: pods`)},
			"BundleUnpackFailed apps/db []", []string{"← FailedCreate: pods \"j-1\" is forbidden: exceeded quota", "lift the quota"},
		},
		"an unpack pod that a pod security policy refuses": {
			[]string{subscription("apps", "db", `conditions: [{type: BundleUnpacking, status: "True"}]`), job("r/x:2", ""),
				warningAbout("olm", "Job", "j", "FailedCreate", `pods "j-" is forbidden: unable to validate against any pod security policy`)},
			"BundleUnpackSlow apps/db []", []string{"pod security policy"},
		},
		"a bundle too large to extract": {
			[]string{unpacking("db"), job("r/db-bundle:2", fmt.Sprintf(jobFailed, "BackoffLimitExceeded")),
				core("Pod", "olm", "j-1, labels: {job-name: j}", "spec: {restartPolicy: Never}\nstatus: {containerStatuses: [{name: extract, state: {terminated: {exitCode: 1, reason: Error}}}]}")},
			"BundleUnpackFailed apps/db []", []string{"container extract ends with exit code 1", "logs job/j", "!CrashLoopBackOff"},
		},
		"several candidates for one Job": {
			[]string{unpacking("db"), unpacking("web"), job("r/web/art@sha256:1", fmt.Sprintf(jobFailed, "DeadlineExceeded"))},
			"BundleUnpackFailed apps [db web]", []string{"the candidates are db and web", "Job olm/j"},
		},
		"a live Job and a complaint about a deleted catalog": {
			[]string{
				subscription("apps", "db", atV1+`conditions: [{type: ResolutionFailed, status: "True", message: "error using catalogsource olm/gone: refused"}, `+unpackFailure+"]"),
				job("r/db:2", fmt.Sprintf(jobFailed, "DeadlineExceeded")),
			},
			"BundleUnpackFailed apps/db []", []string{"!olm/gone"},
		},
		"a complaint about a deleted catalog alone": {
			[]string{subscription("apps", "db", atV1+failing("error using catalogsource olm/gone: refused")), object("CatalogSource", "olm", "main", "spec: {sourceType: grpc}")},
			"ResolutionOutdated apps/db []", nil,
		},
		"a catalog that pod security refuses": {
			[]string{subscription("apps", "db", ""), object("CatalogSource", "olm", "main", "spec: {sourceType: grpc}\nstatus: {message: 'pods is forbidden: violates PodSecurity restricted'}")},
			"CatalogUnreachable CatalogSource olm/main [db]", []string{`"securityContextConfig":"restricted"`},
		},
		"a NetworkPolicy that opens another port": {
			append(unreachable, core("NetworkPolicy", "olm", "web", "spec: {ingress: [{ports: [{port: 443}]}]}")), "CatalogUnreachable CatalogSource olm/main [db]", []string{"NetworkPolicy olm/web"},
		},
		"NetworkPolicies that let OLM in": {
			append(unreachable, core("NetworkPolicy", "olm", "deny", "spec: {}"), core("NetworkPolicy", "olm", "open", "spec: {ingress: [{ports: [{port: 50051}]}]}")),
			"CatalogUnreachable CatalogSource olm/main [db]", []string{"look for a NetworkPolicy", "!olm/deny"},
		},
		"a ServiceAccount that another CSV owns": {
			[]string{subscription("apps", "db", atV1), csv("db.v1", "phase: Pending, reason: RequirementsNotMet, requirementStatus: [{kind: ServiceAccount, name: default, status: PresentNotSatisfied, message: Service account is not owned by this ClusterServiceVersion}]")},
			"RequirementsNotMet apps/db []", []string{`patch serviceaccount default --type=merge -p '{"metadata":{"ownerReferences":null}}'`},
		},
		"an APIService that cannot be reached": {
			[]string{
				subscription("apps", "db", atV1), core("Deployment", "apps", "db, labels: {olm.owner: db.v1, olm.owner.kind: ClusterServiceVersion}", readyDB),
				operator("phase: InstallReady, reason: AllRequirementsMet, message: all requirements found, conditions: [{phase: Failed, reason: ComponentUnhealthy, message: apiServices not installed}]"),
			},
			"OperatorNotReady apps/db []", []string{"← apiServices not installed", "its pods are ready", "!get its pods to run"},
		},
		"a changed selector, between two failures": {
			[]string{
				subscription("apps", "db", atV1),
				operator(`phase: Pending, reason: NeedsReinstall, conditions: [{phase: Failed, reason: InstallComponentFailed, message: "Deployment.apps db is invalid: spec.selector: field is immutable"}, {phase: Pending}]`),
			},
			"SelectorChanged apps/db []", []string{"delete deployment db"},
		},
	} {
		found := survey(t, muchLater, c.objects...).Findings
		if !assert.Equal(t, []string{"error " + c.want}, verdicts(found), name) {
			continue
		}
		text := found[0].Chain + " Remedy: " + found[0].Text
		for _, words := range c.says {
			words, absent := strings.CutPrefix(words, "!")
			assert.Equal(t, !absent, strings.Contains(text, words), "%s: %q in %s", name, words, text)
		}
	}
}

func history(start time.Time, step time.Duration, turns int, phases ...string) (all []string) {
	for i := range turns * len(phases) {
		all = append(all, fmt.Sprintf("%s, lastTransitionTime: %q", phases[i%len(phases)], start.Add(time.Duration(i)*step).Format(time.RFC3339)))
	}
	return all
}

// upTo is the status of a CSV that has come so far in a history.
func upTo(all []string, last int) string {
	return all[last] + ", conditions: [{" + strings.Join(all[:last+1], "}, {") + "}]"
}

func TestEveryPhaseOfALoopGivesTheSameFinding(t *testing.T) {
	start := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	crashes := history(start, time.Minute, 4, "phase: Succeeded", "phase: Failed, reason: ComponentUnhealthy", "phase: Pending, reason: NeedsReinstall",
		"phase: InstallReady, reason: AllRequirementsMet", "phase: Installing, reason: InstallWaiting")
	refusals := history(start, time.Minute, 6, "phase: Pending, reason: NeedsReinstall", "phase: InstallReady, reason: AllRequirementsMet", "phase: Failed, reason: InstallComponentFailed, message: no way")
	pod := func(restarts int) string {
		return core("Pod", "apps", "p, labels: {app: db}", fmt.Sprintf("status: {containerStatuses: [{name: m, ready: true, restartCount: %d, lastState: {terminated: {exitCode: 137, reason: OOMKilled}}}]}", restarts))
	}
	for want, all := range map[string][]string{
		"db.v1 keeps failing soon after it starts ← CrashLoopBackOff ← container m ends with exit code 137 (OOMKilled)": crashes,
		"db.v1 cannot be installed ← no way": refusals,
	} {
		for last := len(all) - 5; last < len(all); last++ {
			found := survey(t, start.Add(time.Duration(last)*time.Minute), operator(upTo(all, last)), pod(7)).Findings
			require.Len(t, found, 1, all[last])
			assert.Equal(t, want, found[0].Chain, all[last])
		}
	}

	const running = 15
	assert.Empty(t, survey(t, start.Add(time.Hour), operator(upTo(crashes, running)), pod(7)).Findings, "it has run for long since")
	assert.Empty(t, survey(t, start.Add(running*time.Minute), operator(upTo(crashes, running)), pod(0)).Findings, "its pods were evicted, or the faulty one was replaced")
}
