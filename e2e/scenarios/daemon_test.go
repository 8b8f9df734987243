package scenarios

import (
	"bufio"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestInformWritesOnlyItsStatus(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0", "1.1.0").Inline(), catalog.Package("client", "1.0.0").Inline())
	s.Namespace("db", "client")
	s.Subscribe("client", "client", scenario.Automatic)
	s.Install("db", "db", "1.0.0")
	s.Offer("db", "db", "1.1.0")
	s.WaitInstalled("client", "client", "1.0.0")
	s.StartDaemon()
	s.Rollout("r", `
operators:
- {namespace: db, package: db, wave: 1, version: latest}
- {namespace: client, package: client, wave: 1, version: latest}
dormant:
- {namespace: client, package: client}`)

	report := s.WaitReport("r", "Inform's verdict", func(r *status.Report) bool { return r.Phase == status.Informing })
	withheld := strings.Join(report.Withheld, "\n")
	require.Contains(t, withheld, "approve plan")
	require.Contains(t, withheld, "to Manual approval")
	require.Contains(t, withheld, "keep client 1.0.0 at zero")
	s.Refrains("no write but the status", func() bool {
		return !slices.ContainsFunc(s.Writes(), func(w cluster.Request) bool {
			// Every daemon creates the empty ConfigMap for its intents.
			own := w.Name == status.ConfigMapName("r") || (w.Name == "olmwave-intents" && w.Verb == "create")
			return w.Resource != "events" && w.Resource != "operatorrollouts/status" && !own
		})
	})
	require.NotEmpty(t, s.Writes("configmaps"))
}

func TestStatusEventsAndMetricsTellOneStory(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Pods(node.NeverReady))
	s.GlobalNamespace("db")
	s.Subscribe("db", "db", scenario.Wave("1"))
	d := s.StartDaemon()
	require.True(t, d.Healthy())
	require.Equal(t, 2, s.CLI("status").ExitCode)

	watch := s.Command("status", "--watch")
	pages, err := watch.StdoutPipe()
	s.Must(err)
	s.Must(watch.Start())
	t.Cleanup(func() { _, _ = watch.Process.Kill(), watch.Wait() })
	lines := bufio.NewScanner(pages)
	shows := func(phase status.Phase) bool {
		defer time.AfterFunc(s.Timeout, func() { _ = watch.Process.Kill() }).Stop()
		for lines.Scan() {
			if strings.HasPrefix(lines.Text(), "r (Enforce) is "+string(phase)) {
				return true
			}
		}
		return false
	}
	s.Rollout("r", "{mode: Enforce, adopt: {}}")
	require.True(t, shows(status.Progressing))
	s.Node.Set(catalog.Image("db", "1.0.0"), node.Ready)
	require.True(t, shows(status.Complete))
	for lines.Scan() && !strings.Contains(lines.Text(), "PROGRESS") {
		require.NotContains(t, lines.Text(), "(Enforce)", "a page has no progress")
	}
	require.True(t, lines.Scan())
	require.Regexp(t, `^1 +#{20} +1 of 1 +Compliant$`, lines.Text())
	// OLM goes on tidying for a moment, which stops clocks that the report holds.
	s.WaitSilence(3 * aWhile)
	s.WaitRest()

	require.Equal(t, scenario.Output{Stdout: s.Summary("r")}, s.CLI("status", "r"))
	var printed status.Report
	s.Must(json.Unmarshal([]byte(s.CLI("status", "-o", "json").Stdout), &printed))
	require.Equal(t, s.Report("r"), &printed)
	row := runTool(t, toolchain.Kubectl, "get", "oro", "r", "--no-headers", "--kubeconfig="+s.Kubeconfig)
	require.Equal(t, []string{"r", "Enforce", "1/1", "db", "1.0.0", "latest", "True"}, strings.Fields(row)[:7])
	require.Contains(t, printed.Recent[0].Message, "db 1.0.0")
	require.Contains(t, d.Metrics(), `olmwave_operator_info{installed="1.0.0",namespace="db",package="db",rollout="r",target="latest",wave="1"} 1`)
	require.Contains(t, d.Metrics(), `olmwave_approvals_total{rollout="r"} 1`)
	require.Len(t, eventsOf(s, "PlanApproved"), 1)
	require.Len(t, eventsOf(s, "WaveCompliant"), 1)

	for _, request := range s.Requests() {
		if request.Resource == "clusterserviceversions" && (request.Verb == "list" || request.Verb == "watch") {
			require.Contains(t, request.URI, "%21olm.copiedFrom", "copied CSVs are never listed")
		}
	}

	s.Delete(scenario.RolloutObject("r"))
	s.Eventually("the status and the series to go", func() bool { return s.StatusConfigMap("r") == nil && !strings.Contains(d.Metrics(), `rollout="r"`) })
}

// eventsOf returns the messages of the Events of rollout r that have a reason.
func eventsOf(s *scenario.Scenario, reason string) (messages []string) {
	rollout, events := scenario.RolloutObject("r"), &corev1.EventList{}
	s.Exists(rollout)
	s.Must(s.Client.List(s.Context(), events))
	for _, event := range events.Items {
		if event.InvolvedObject.UID == rollout.GetUID() && event.Reason == reason {
			messages = append(messages, event.Message)
		}
	}
	return messages
}

func TestAStandbyTakesOverAtOnceFromALeaderThatStops(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Inline())
	s.Namespace("db")
	s.Subscribe("db", "db", scenario.Wave("1"))
	leader := s.StartDaemon("--lease-duration=1h")
	s.Rollout("r", "{adopt: {}}")
	s.WaitMember("r", "db", "db", status.MemberWaiting)
	standby := s.StartDaemon("--lease-duration=6s")
	require.Contains(t, standby.Metrics(), "olmwave_leader 0")
	require.NotContains(t, standby.Metrics(), `rollout="r"`)

	leader.Stop()
	s.Rollout("r", "{mode: Enforce, adopt: {}}")
	s.WaitReady("r")
	require.Contains(t, standby.Metrics(), "olmwave_leader 1")
}

func TestWithoutOLMItSaysSoAndWaits(t *testing.T) {
	s := scenario.NewWith(t, cluster.Options{})
	crd := scenario.Object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "", "installplans.operators.coreos.com")
	require.True(t, s.Exists(crd))
	again := scenario.Object(crd.GetAPIVersion(), crd.GetKind(), "", crd.GetName())
	again.Object["spec"] = crd.Object["spec"]
	s.Delete(crd)
	s.Eventually("the CRD to go", func() bool { return !s.Exists(crd) })

	d := s.LaunchDaemon()
	s.Eventually("the daemon to say so", func() bool { return strings.Contains(d.Log(), "OLM is not installed") })
	require.True(t, d.Healthy())
	require.False(t, d.Ready())
	s.ApplyObjects(again)
	s.Eventually("readiness", d.Ready)
}

// The commands that read rollouts from files must refuse what the API server refuses.
func TestABadSpecIsRejectedByItsField(t *testing.T) {
	s := scenario.New(t)
	const db = "namespace: db, package: db"
	for field, bad := range map[string]string{
		"spec.mode":                         "{mode: enforce}",
		"spec.operators[0].version":         "{operators: [{" + db + ", version: '4.17'}]}",
		"spec.operators[0].wave":            "{operators: [{" + db + ", version: latest, wave: ten}]}",
		"spec.operators[0].namespace":       "{operators: [{namespace: Db, package: db, version: latest}]}",
		"spec.lock[1]":                      "{lock: [{" + db + ", bundles: [{csv: a, version: 1.0.0}]}, {" + db + ", bundles: [{csv: b, version: 1.0.0}]}]}",
		"spec.operators[1].version":         "{operators: [{namespace: a, package: a, version: latest}, {" + db + "}]}",
		"spec.dormant[0].versions":          "{dormant: [{" + db + ", versions: 'before 4.19'}]}",
		"spec.dormant[0].unless[0].kind":    "{dormant: [{" + db + ", unless: [{apiVersion: v1}]}]}",
		"spec.operators[0].package":         "{operators: [{namespace: db, package: 'my db', version: latest}]}",
		"spec.operators[0].env[0]":          "{operators: [{" + db + ", version: latest, env: [1ST]}]}",
		"spec.operators[0].env[1]":          "{operators: [{" + db + ", version: latest, env: [_A1, A-B]}]}",
		"spec.dormant[0].removeWebhooks[0]": "{dormant: [{" + db + ", removeWebhooks: [Hook]}]}",
		"spec.manifests[0].configMap":       "{manifests: [{configMap: site_1}]}",
		"spec.gates[0].apiVersion":          "{gates: [{wave: 1, apiVersion: apps/, kind: Deployment}]}",
		"spec.gates[0].kind":                "{gates: [{wave: 1, apiVersion: apps/v1, kind: Deployment.apps}]}",
		"spec.gates[0].namespace":           "{gates: [{wave: 1, apiVersion: v1, kind: Pod, namespace: '*'}]}",
		"spec.stallAfter":                   "{stallAfter: 1d}",
		"spec.waves[0].maxConcurrent":       "{waves: [{wave: 1, maxConcurrent: 0}]}",
		"spec.repairs.enable[0]":            "{repairs: {enable: [DeleteEverything]}}",
	} {
		text := "{apiVersion: olmwave.io/v1alpha1, kind: OperatorRollout, metadata: {name: r}, spec: " + bad + "}"
		rollout := scenario.RolloutObject("r")
		s.Must(yaml.Unmarshal([]byte(text), rollout))
		refusal := s.Client.Create(t.Context(), rollout)
		require.ErrorContains(t, refusal, field)
		require.NotContains(t, refusal.Error(), "[a-z", "a regular expression is no message")

		data, err := yaml.YAMLToJSON([]byte(text))
		s.Must(err)
		decoded, problems := spec.Decode(data)
		require.Nil(t, decoded, field)
		require.Equal(t, field, problems[0].Field)
		if strings.HasPrefix(problems[0].Message, "must be a") {
			require.ErrorContains(t, refusal, problems[0].Message)
		}
	}
	s.Rollout("builds", "operators: [{%s, version: 4.16.0-202501150000}, {namespace: a, package: a, version: '=1.0.0+b2'}]", db)
}
