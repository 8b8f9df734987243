package orchestrator_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// installedIn is a package at 1.0.0, with the status of its CSV and the conditions of its Subscription.
func installedIn(namespace, pkg, csvStatus, conditions string) string {
	return fmt.Sprintf(`
{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {namespace: %[1]s, name: group}}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {namespace: %[1]s, name: %[2]s}
spec: {name: %[2]s, channel: stable, source: main, sourceNamespace: olm, installPlanApproval: Manual}
status: {installedCSV: %[2]s.v1, currentCSV: %[2]s.v1, conditions: [%[4]s]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {namespace: %[1]s, name: %[2]s.v1}
spec: {displayName: %[2]s, version: 1.0.0, install: {strategy: deployment}}
status: {%[3]s}
`, namespace, pkg, csvStatus, conditions)
}

// stallWatch decides on one rollout again and again, with its memory.
type stallWatch struct {
	t  *testing.T
	in orchestrator.Input
}

func watchStalls(t *testing.T, operators string) *stallWatch {
	rollout := &v1alpha1.OperatorRollout{}
	require.NoError(t, yaml.Unmarshal([]byte("metadata: {name: r}\nspec: {mode: Enforce, operators: ["+operators+"]}"), rollout))
	return &stallWatch{t, orchestrator.Input{Rollout: rollout, DaemonNamespace: "olmwave"}}
}

func (w *stallWatch) after(elapsed time.Duration, objects ...string) (findings []string) {
	d := orchestrator.Decide(w.in, olmtest.New(w.t, strings.Split(strings.Join(objects, "---"), "---")...).Reader(), noon.Add(elapsed))
	w.in.Memory = d.Memory
	for _, f := range d.Report.Findings {
		findings = append(findings, fmt.Sprint(f.Severity, " ", f.Reason, " ", f.Subject(), " ", f.Blocks, " since ", f.Since.Sub(noon)))
	}
	return findings
}

const (
	dbMember   = "{namespace: a, package: db, wave: 1, version: 1.0.0}"
	csvHealthy = "phase: Succeeded"
	csvWaiting = "phase: Installing, reason: InstallWaiting"
)

func TestOLMsRetryLoopIsNoProgress(t *testing.T) {
	w := watchStalls(t, dbMember)
	assert.Empty(t, w.after(0, installedIn("a", "db", csvWaiting, "")))
	assert.Empty(t, w.after(5*time.Minute, installedIn("a", "db", "phase: Failed, reason: InstallCheckFailed", "")))
	assert.Empty(t, w.after(14*time.Minute, installedIn("a", "db", "phase: Pending, reason: RequirementsUnknown", "")))
	assert.Equal(t, []string{"error OperatorNotReady a/db [] since 0s"}, w.after(15*time.Minute, installedIn("a", "db", csvWaiting, "")))
}

func TestADefiniteFaultMustOutlastABlink(t *testing.T) {
	w, conflict := watchStalls(t, dbMember), installedIn("a", "db", "phase: Failed, reason: OwnerConflict", "")
	assert.Empty(t, w.after(0, installedIn("a", "db", csvWaiting, "")))
	assert.Empty(t, w.after(time.Minute, conflict))
	assert.Equal(t, []string{"error OwnerConflict a/db [] since 0s"}, w.after(time.Minute+5*time.Second, conflict))
}

func TestANeighboursFaultPagesNobody(t *testing.T) {
	w, cluster := watchStalls(t, dbMember), []string{installedIn("a", "db", csvHealthy, ""), installedIn("a", "web", csvWaiting, "")}
	w.after(0, cluster...)
	assert.Equal(t, []string{"warning OperatorNotReady a/web [] since 0s"}, w.after(time.Hour, cluster...))
}

func TestACatalogThatStopsTwoNamespacesIsOneFinding(t *testing.T) {
	const complaint = `{type: ResolutionFailed, status: "True", message: "error using catalogsource olm/other: refused"}`
	w := watchStalls(t, "{namespace: a, package: db, wave: 1, version: 2.0.0}, {namespace: b, package: web, wave: 1, version: 2.0.0}")
	cluster := []string{installedIn("a", "db", csvHealthy, complaint), installedIn("b", "web", csvHealthy, complaint)}
	w.after(0, cluster...)
	assert.Equal(t, []string{"error ResolutionOutdated a/db [] since 0s", "error ResolutionOutdated b/web [] since 0s"}, w.after(time.Hour, cluster...), "the catalog was deleted")

	cluster = append(cluster, "{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, metadata: {namespace: olm, name: other}}")
	w.after(time.Hour, cluster...)
	assert.Equal(t, []string{"error CatalogUnreachable CatalogSource olm/other [db web] since 1h0m0s"}, w.after(2*time.Hour, cluster...))
}

func TestAnOperatorThatKeepsFailingIsOneFinding(t *testing.T) {
	const pod = `---
{apiVersion: v1, kind: Pod, metadata: {namespace: a, name: p, labels: {app: db}}, status: {containerStatuses: [{name: m, restartCount: 7, lastState: {terminated: {exitCode: 1}}}]}}`
	w := watchStalls(t, dbMember)
	var history []string
	for minute := range 20 {
		phase := fmt.Sprintf("%s, lastTransitionTime: %q", []string{csvHealthy, "phase: Failed, reason: ComponentUnhealthy"}[minute%2], noon.Add(time.Duration(minute)*time.Minute).Format(time.RFC3339))
		history = append(history, "{"+phase+"}")
		cluster := strings.Replace(installedIn("a", "db", phase+", conditions: ["+strings.Join(history, ", ")+"]", ""),
			"strategy: deployment", "strategy: deployment, spec: {deployments: [{name: db, spec: {selector: {matchLabels: {app: db}}}}]}", 1) + pod
		if found := w.after(time.Duration(minute)*time.Minute, cluster); minute > 3 {
			require.Equal(t, []string{"error OperatorNotReady a/db [] since 3m0s"}, found, phase)
		}
		if minute == 18 {
			cured := *w
			assert.Empty(t, cured.after(time.Hour, cluster), "it has stayed up")
		}
	}
}

func TestAnUnpackFailureStaysAFindingWhileOLMRetries(t *testing.T) {
	const job = "---\n{apiVersion: batch/v1, kind: Job, metadata: {namespace: olm, name: j}, spec: {template: {spec: {initContainers: [{name: pull, image: db}]}}}, status: {%s}}"
	w := watchStalls(t, "{namespace: a, package: db, wave: 1, version: 2.0.0}")
	cluster := installedIn("a", "db", csvHealthy, `{type: BundleUnpackFailed, reason: BundleUnpackFailed, status: "True"}`)
	for minute, jobs := range []string{fmt.Sprintf(job, `conditions: [{type: Failed, status: "True"}]`), fmt.Sprintf(job, "succeeded: 1"), fmt.Sprintf(job, "active: 1")} {
		assert.Equal(t, []string{"error BundleUnpackFailed a/db [] since 0s"}, w.after(time.Duration(minute)*time.Minute, cluster+jobs), jobs)
	}
}

func TestABadReleaseIsNeverCompliant(t *testing.T) {
	w := watchStalls(t, dbMember)
	w.in.Rollout.Spec.BadReleases = []string{"db.v1"}
	assert.Equal(t, []string{"error BadRelease a/db [] since 0s"}, w.after(0, installedIn("a", "db", csvHealthy, "")))
}

func TestAnOperatorInACrashLoopIsNotCompliantBetweenCrashes(t *testing.T) {
	var history []string
	for i, phase := range []string{"Succeeded", "Failed", "Succeeded", "Failed", "Succeeded"} {
		history = append(history, fmt.Sprintf("{phase: %s, lastTransitionTime: '%s'}", phase, noon.Add(time.Duration(i-4)*10*time.Second).Format(time.RFC3339)))
	}
	operator := strings.Replace(
		installedIn("a", "db", fmt.Sprintf("%s, lastTransitionTime: '%s', conditions: [%s]", csvHealthy, noon.Format(time.RFC3339), strings.Join(history, ", ")), ""),
		"{strategy: deployment}", "{strategy: deployment, spec: {deployments: [{name: db, spec: {selector: {matchLabels: {app: db}}}}]}}", 1)
	const pod = "{apiVersion: v1, kind: Pod, metadata: {namespace: a, name: p, labels: {app: db}}, status: {containerStatuses: [{name: m, restartCount: %d, lastState: {terminated: {exitCode: 1}}}]}}"
	for name, c := range map[string]struct {
		restarts  int
		elapsed   time.Duration
		compliant bool
	}{
		"just after a start":            {3, 119 * time.Second, false},
		"once it has run for a while":   {3, 2 * time.Minute, true},
		"if its pods were only evicted": {0, 0, true},
	} {
		t.Run(name, func(t *testing.T) {
			in := watchStalls(t, "{namespace: a, package: db, wave: 1, version: 1.0.0}").in
			cluster := olmtest.New(t, append(strings.Split(operator, "---"), fmt.Sprintf(pod, c.restarts))...)
			report := orchestrator.Decide(in, cluster.Reader(), noon.Add(c.elapsed)).Report
			require.Equal(t, c.compliant, report.Waves[0].Phase == v1alpha1.WaveCompliant, report.Waves[0].Members[0].Message)
		})
	}
}
