package scenarios

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/ocm"
	"github.com/olmwave/olmwave/e2e/harness/prometheus"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/fleet"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// heldFor is how long a fleet is watched for a delivery that must not come. It outlasts the hub's three seconds for settling, and its three for publishing.
const heldFor = 8 * time.Second

func TestABadReleaseStopsAtTheCanaryAndItsFixReachesTheFleet(t *testing.T) {
	const name = ocm.StoryFleet
	s := ocm.NewStory(scenario.NewWith(t, cluster.Options{WithoutOLM: true, WithoutOlmwave: true}))
	canary, north, south := s.Sites[0], s.Sites[1], s.Sites[2]
	await := func(what string, holds func(*status.FleetReport) bool) *status.FleetReport {
		return s.WaitFleet(name, what, func(r *status.FleetReport) bool { s.RunDaemons(); return holds(r) })
	}
	hub := s.StartHub()
	s.Fleet(name, "%s", ocm.BadRelease)
	await("the canary's pods to be blamed", func(r *status.FleetReport) bool {
		return len(r.Findings) > 0 && r.Findings[0].Reason == diagnosis.OperatorNotReady
	})
	shown := s.CLI("fleet", "status", name)
	require.Equal(t, 1, shown.ExitCode)
	require.Contains(t, shown.Stdout, "ERROR 1 cluster: OperatorNotReady (apps/db)")
	require.Contains(t, shown.Stdout, "add badReleases: [db.v1.1.0]")
	guide := newReader(t, s.Scenario, "docs/fleets.md")
	guide.follow("When the fleet stops")

	// A Placement drops a cluster that is in trouble, and the next leader must still know that it was the canary.
	hub.Crash()
	s.Place("all-edge", north.Name, south.Name)
	s.Patch(scenario.Object("cluster.open-cluster-management.io/v1", "ManagedCluster", "", north.Name), "metadata: {labels: {ring: canary}}")
	hub = s.StartHub()
	s.Eventually("the new hub to report the stall", func() bool { return strings.Contains(hub.Metrics(), `reason="OperatorNotReady",severity="error"} 1`) })
	s.Consistently("no other cluster has a work", heldFor, func() bool { return s.Work(north.Name, name) == nil && s.Work(south.Name, name) == nil })
	s.Patch(scenario.Object("cluster.open-cluster-management.io/v1", "ManagedCluster", "", north.Name), "metadata: {labels: {ring: null}}")
	s.Place("all-edge", canary.Name, north.Name, south.Name)

	s.PublishFix()
	s.Fleet(name, "%s", ocm.Fix)
	s.Eventually("the second cluster to get the fix", func() bool { return s.Work(north.Name, name) != nil })
	guide.follow("3. Watch it")
	hub.Crash()
	require.True(t, canary.Installed(ocm.Apps, ocm.Package, "1.1.1"), "the canary goes first")
	require.Nil(t, s.Work(south.Name, name), "there is one slot")
	s.Eventually("that cluster to finish without a hub", func() bool {
		s.RunDaemons()
		return north.Installed(ocm.Apps, ocm.Package, "1.1.1")
	})
	s.StartHub()
	report := await("the fleet to be complete", func(r *status.FleetReport) bool { return r.Phase == status.Complete })
	require.Equal(t, 3, report.Clusters.Done)
	require.Equal(t, []string{"db.v1.1.0", "db.v1.1.1"}, canary.Versions())
	for _, site := range s.Sites {
		require.Equal(t, site.Name+"-1", scenario.Get[corev1.Namespace](site.Scenario, "", "site").Labels["site"])
		require.Equal(t, "registry.example.com/olmwave:1", scenario.Get[appsv1.Deployment](site.Scenario, "olmwave", "olmwave").Spec.Template.Spec.Containers[0].Image)
	}
	taken := slices.DeleteFunc(s.Writes("manifestworks"), func(r cluster.Request) bool { return r.Code == http.StatusConflict })
	require.Len(t, taken, 4, "one for each cluster and revision")
	s.WaitSilence(heldFor)

	s.Fleet(name, "%s", ocm.Revert)
	s.Eventually("the second cluster to start going back", func() bool { return north.CSV(ocm.Apps, ocm.Package, "1.0.0") != nil })
	require.True(t, canary.Installed(ocm.Apps, ocm.Package, "1.0.0"), "the canary goes back first")
	await("the fleet to have gone back", func(r *status.FleetReport) bool { return r.Phase == status.Complete && r.Revision != report.Revision })

	s.Delete(ocm.FleetObject(name))
	s.Eventually("the works and the report to go", func() bool {
		return s.FleetReport(name).Name == "" && !slices.ContainsFunc(s.Sites, func(site *ocm.Site) bool { return s.Work(site.Name, name) != nil })
	})
	for _, site := range []*ocm.Site{north, south} {
		require.Equal(t, []string{"db.v1.1.1"}, site.Versions(), site.Name)
		require.True(t, site.Exists(scenario.RolloutObject(name)) && site.Installed(ocm.Apps, ocm.Package, "1.0.0"), site.Name)
	}
}

// The hub is its own canary here. The other cluster has no agent, and only shows what it is given.
func TestAFleetIsNotMisledByItsAgent(t *testing.T) {
	const name = "site"
	s := ocm.NewHub(scenario.NewWith(t, cluster.Options{}))
	s.ApplyComponent("work-agent")
	agent := s.Join("lab", s.Scenario, map[string]string{"ring": "canary"})
	s.StartDaemon()
	hub := s.StartHub()
	apply := func(colour, more string) {
		s.Fleet(name, `clusterSelector: {}
template: {spec: {mode: Enforce, manifests: [{configMap: files}], values: {colour: %s}}}
stages: [{name: canary, clusterSelector: {matchLabels: {ring: canary}}}, {name: rest}]
%s`, colour, more)
	}
	files := func(label string) {
		s.Apply(`{apiVersion: v1, kind: ConfigMap, metadata: {namespace: edge, name: files}, data: {ns.yaml: %q}}`,
			`{apiVersion: v1, kind: Namespace, metadata: {name: painted, labels: {`+label+`: $colour}, annotations: {ran.openshift.io/ztp-deploy-wave: "1"}}}`)
	}
	labels := func() map[string]string { return scenario.Get[corev1.Namespace](s.Scenario, "", "painted").Labels }
	held := func(why string) {
		s.Consistently("the other cluster gets nothing while "+why, heldFor, func() bool { return s.Work("north", name) == nil })
	}
	appliedSince := func(before int64) func() bool {
		return func() bool {
			applied := meta.FindStatusCondition(s.Work("lab", name).Status.Conditions, workv1.WorkApplied)
			return applied.ObservedGeneration > before && applied.Status == metav1.ConditionTrue
		}
	}
	apply("red", "")
	require.Contains(t, s.WaitStalled(name, fleet.FleetInvalid).Chain, "ConfigMap edge/files does not exist")
	files("colour")
	first := s.WaitPhase(name, status.Complete).Revision
	require.Equal(t, "red", labels()["colour"])

	// The new generation is stamped on the old feedback. Only a ConfigMap changes, so the rollout's own generation stays too.
	agent.StaleFeedback.Store(true)
	generation := s.Work("lab", name).Generation
	files("paint")
	s.Eventually("the agent to say that it has applied the change", appliedSince(generation))
	s.Must(s.Register("north", nil))
	require.Contains(t, status.JSON(s.Work("lab", name).Status), `"Complete"`)
	s.WaitFleet(name, "a new revision", func(r *status.FleetReport) bool { return r.Revision != first && r.Clusters.Waiting == 1 })
	s.Eventually("the new file to be applied", func() bool { return labels()["paint"] == "red" })
	held("the feedback is stale")

	// The cluster refuses the next change, and the old feedback stays.
	s.Delete(scenario.Object("rbac.authorization.k8s.io/v1", "ClusterRole", "", "olmwave-work-agent"))
	s.Eventually("the agent to lose its rights", func() bool {
		agent.Resync()
		return meta.IsStatusConditionFalse(s.Work("lab", name).Status.Conditions, workv1.WorkApplied)
	})
	apply("green", "")
	require.Contains(t, s.WaitStalled(name, fleet.DeliveryRefused).Chain, "forbidden")
	require.Contains(t, status.JSON(s.Work("lab", name).Status), `"Complete"`)
	server := prometheus.Start(s.Scenario, hub, quickRules(t, fleetAlerts), "")
	server.Wait(`ALERTS{alertname="OlmwaveFleetStalled", alertstate="firing", fleet="edge/site", reason="DeliveryRefused"}`)
	for _, query := range dashboardQueries(t, fleetDashboard) {
		server.Wait(query)
	}
	require.NotRegexp(t, `"(lab|north)"`, hub.Metrics(), "no series is for one cluster")

	// A pause reaches the cluster that is at work, and its end does too.
	apply("green", "paused: true")
	s.Eventually("the agent to have the pause", func() bool {
		work := s.Work("lab", name)
		return strings.Contains(status.JSON(work.Spec), `"paused":true`) && work.Status.Conditions[0].ObservedGeneration == work.Generation
	})
	s.ApplyComponent("work-agent")
	agent.StaleFeedback.Store(false)
	s.WaitReport(name, "the cluster to be paused", func(r *status.Report) bool { return r.Phase == status.Paused })
	s.WaitPhase(name, status.Paused)
	require.Equal(t, "red", labels()["paint"])
	apply("green", "exclude: [north]")
	s.WaitPhase(name, status.Complete)
	require.Equal(t, "green", labels()["paint"])

	// An edit by hand lasts, and the daemon completes the edited rollout.
	s.Patch(scenario.RolloutObject(name), "spec: {values: {colour: blue}}")
	s.WaitReady(name)
	s.WaitStalled(name, fleet.RolloutEdited)
	apply("green", "")
	held("the canary's rollout is edited")

	// The agent is gone, so that the work says Complete whatever happens.
	s.Must(s.SetAvailable("lab", metav1.ConditionUnknown))
	s.WaitStalled(name, fleet.ClusterUnavailable)
	agent.Resync()
	s.Eventually("the work to say that the delivered rollout is complete", func() bool {
		work := s.Work("lab", name)
		text := status.JSON(work.Status)
		return strings.Contains(text, `"Complete"`) && strings.Contains(text, work.Annotations["olmwave.io/spec-digest"])
	})
	agent.Away.Store(true)
	held("the canary is away")
	agent.Away.Store(false)
	s.Must(s.SetAvailable("lab", metav1.ConditionTrue))
	s.Eventually("the other cluster to get its turn", func() bool { return s.Work("north", name) != nil })

	s.Fleet("rival", "{clusterSelector: {}, template: {metadata: {name: site}, spec: {}}, stages: [{name: all}]}")
	conflict := s.WaitStalled("rival", fleet.FleetConflict)
	require.Equal(t, []string{"lab", "north"}, conflict.Clusters)
	var printed status.FleetReport
	require.NoError(t, json.Unmarshal([]byte(s.CLI("fleet", "status", "edge/rival", "-o", "json").Stdout), &printed))
	require.Equal(t, "FleetRollout edge/site", printed.Findings[0].Object)
	require.Equal(t, 2, s.CLI("fleet", "status", "-n", "elsewhere").ExitCode)
}

func TestTheFleetExamplesAreAcceptedAndMistakesAreNot(t *testing.T) {
	s := ocm.NewHub(scenario.NewWith(t, cluster.Options{WithoutOLM: true}))
	example := checkoutFile(t, "deploy/examples/fleet/fleet.yaml")
	for _, mistake := range [][3]string{
		{"maxConcurrent: 10%", "maxConcurrent: 0", "must be a number from 1"},
		{"maxConcurrent: 10%", `maxConcurrent: "10"`, "without quotes"},
		{"maxFailures: 2%", "maxFailures: 200%", "spec.maxFailures in body should match"},
		{"maxFailures: 2%", "placement: edge", "either placement or clusterSelector"},
		{"soak: 24h", "soak: 1d", "must be a duration"},
		{"name: rest", "name: canary", "duplicate entries"},
		{"mode: Enforce", "paused: true", "the FleetRollout's own spec.paused"},
	} {
		require.ErrorContains(t, s.TryApply(strings.Replace(example, mistake[0], mistake[1], 1)), mistake[2])
	}
	s.Must(s.TryApply(example))
	s.Must(s.Register("lab", map[string]string{"fleet": "edge", "ring": "canery"}))
	s.StartHub()
	require.Equal(t, "stage canary", s.WaitStalled("logging", fleet.StageEmpty).Object)
	s.Patch(scenario.Object("cluster.open-cluster-management.io/v1", "ManagedCluster", "", "lab"), "metadata: {labels: {ring: canary}}")
	s.Eventually("the canary to be started", func() bool { return s.Work("lab", "logging") != nil })

	// What a cluster stores of a template is the template, with the digest that the hub expects.
	const template = `{mode: Enforce, steering: WhenNeeded, extensions: [{name: certs, wave: 1, version: 1.3.x}], values: {ratio: 1.50, count: 2.0, text: "<é>"},
operators: [{namespace: apps, package: db, wave: 2, version: 1.1.0}, {namespace: apps, package: db, wave: 3, version: 2.0.0, when: cluster.version.minor >= 18}],
expedite: [{namespace: apps, package: db, reason: urgent, until: "2030-01-01T02:00:00+02:00"}],
lock: [{namespace: apps, package: db, bundles: [{csv: db.v1.1.0, version: 1.1.0, digest: "sha256:%064[1]d"}, {csv: db.v2.0.0, version: 2.0.0, digest: "sha256:%064[1]d"}]}]}`
	s.Fleet("whole", "clusterSelector: {}\nstages: [{name: all}]\ntemplate: {spec: "+template+"}", 1)
	s.Rollout("direct", template, 1)
	s.Eventually("the template to be delivered", func() bool {
		require.NotEqual(t, status.Stalled, s.FleetReport("whole").Phase)
		return s.Work("lab", "whole") != nil
	})
	work := s.Work("lab", "whole")
	s.Must(s.TryApply(string(work.Spec.Workload.Manifests[0].Raw)))
	for _, name := range []string{"direct", "whole"} {
		var stored v1alpha1.OperatorRollout
		live := scenario.RolloutObject(name)
		require.True(t, s.Exists(live))
		require.NoError(t, runtime.DefaultUnstructuredConverter.FromUnstructured(live.Object, &stored))
		require.Len(t, stored.Spec.Lock, 1)
		require.Equal(t, work.Annotations["olmwave.io/spec-digest"], stored.Spec.Digest(), name)
	}
}

func TestTheExamplePolicyMatchesOnlyItsCompletedRevision(t *testing.T) {
	s := scenario.New(t)
	objects, err := cluster.Decode(checkoutFile(t, "deploy/examples/fleet/policy.yaml"))
	require.NoError(t, err)
	definition := func(object map[string]any, list string) map[string]any {
		templates, _, err := unstructured.NestedSlice(object, "spec", list)
		require.NoError(t, err)
		return templates[0].(map[string]any)["objectDefinition"].(map[string]any)
	}
	wanted := &unstructured.Unstructured{Object: definition(definition(objects[0].(*unstructured.Unstructured).Object, "policy-templates"), "object-templates")}
	revision := func(rollout *unstructured.Unstructured) string {
		text, _, _ := unstructured.NestedString(rollout.Object, "status", "revision")
		return text
	}
	live := scenario.RolloutObject("logging")
	s.Publish(inline("cluster-logging", "6.0.1"))
	s.Namespace("openshift-logging")
	s.Subscribe("openshift-logging", "cluster-logging")
	s.ApplyObjects(wanted)
	require.True(t, s.Exists(live))
	require.Empty(t, revision(live))

	s.StartDaemon()
	s.WaitReady("logging")
	require.True(t, s.Exists(live))
	require.Equal(t, revision(wanted), revision(live))
	s.Patch(live, "metadata: {annotations: {olmwave.io/revision: release-8}}")
	s.Eventually("the status to follow", func() bool { return s.Exists(live) && revision(live) == "release-8" })
}
