package scenarios

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var applyVerbs = []string{"list", "watch", "create", "patch"}

// putSource makes files a ConfigMap in the daemon's namespace, in place of what it held.
func putSource(s *scenario.Scenario, name string, files map[string]string) {
	s.ApplyObjects(&corev1.ConfigMap{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: metav1.ObjectMeta{Namespace: cluster.DaemonNamespace, Name: name}, Data: files,
	})
}

// manifestOf writes an object in a wave. ref is its name, or namespace/name.
func manifestOf(wave int, apiVersion, kind, ref, rest string) string {
	if namespace, name, found := strings.Cut(ref, "/"); found {
		ref = name + ", namespace: " + namespace
	}
	return fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata: {name: %s, annotations: {ran.openshift.io/ztp-deploy-wave: '%d'}}\n%s\n", apiVersion, kind, ref, wave, rest)
}

// waitObject waits until the rollout r says something about a manifest or a gate that is not compliant.
func waitObject(s *scenario.Scenario, name, message string) *status.Report {
	s.T.Helper()
	return s.WaitReport("r", name+": "+message, func(r *status.Report) bool {
		return slices.ContainsFunc(r.Waves, func(w status.Wave) bool {
			return slices.ContainsFunc(w.Objects, func(o status.Object) bool {
				return o.Name == name && !o.Compliant && strings.Contains(o.Message, message)
			})
		})
	})
}

var appliedWave = regexp.MustCompile(`olmwave.io/applied.*"ran.openshift.io/ztp-deploy-wave":"(\d+)"`)

// appliedWaves returns the wave of each manifest that the daemon has tried to apply, in order.
func appliedWaves(s *scenario.Scenario) (waves []string) {
	for _, write := range s.Writes() {
		if match := appliedWave.FindStringSubmatch(write.Body); match != nil {
			waves = append(waves, match[1])
		}
	}
	return waves
}

func TestManifestsAreAppliedOnceAndOnlyWhenTheyMayBe(t *testing.T) {
	s := scenario.New(t)
	files := map[string]string{
		// The API server respells or drops much of this, and the Namespace comes last.
		"app.yaml": manifestOf(1, "v1", "Secret", "app/login", "stringData: {password: hunter2}") +
			manifestOf(1, "v1", "Service", "app/web", `spec: {type: "", ports: [{port: 80}], publishNotReadyAddresses: false, selector: {}}`) +
			manifestOf(1, "v1", "LimitRange", "app/limits", "spec: {limits: [{type: Container, max: {cpu: 0.5, memory: 1024Mi}}]}") +
			manifestOf(1, "v1", "Namespace", "app", ""),
		"second.yaml": manifestOf(2, "v1", "Namespace", "second", "") + manifestOf(2, "v1", "Namespace", "$name", ""),
		"third.yaml":  manifestOf(3, "v1", "Namespace", "third", ""),
	}
	s.Grant("", "services", applyVerbs...)
	s.Grant("", "limitranges", applyVerbs...)
	s.StartDaemon()
	const spec = "{mode: Enforce, paused: %t, manifests: [{configMap: site, values: {%s}}]}"
	s.Rollout("r", spec, true, "")
	require.Contains(t, s.WaitFinding("r", manifests.ManifestInvalid).Chain, "ConfigMap olmwave/site blocks every wave")

	putSource(s, "site", files)
	require.Contains(t, s.WaitFinding("r", decision.PermissionMissing).Text, `resources: ["secrets"], verbs: ["list", "watch", "create", "patch"]`)
	s.Grant("", "secrets", applyVerbs...)
	waitObject(s, "Secret app/login", "does not exist")
	require.Empty(t, s.Writes("namespaces"), "paused")

	s.Rollout("r", spec, false, "")
	report := s.WaitReport("r", "wave 2 to stall", func(r *status.Report) bool { return r.Phase == status.Stalled })
	require.Equal(t, int32(2), *report.CurrentWave)
	require.Contains(t, report.Message, "site/second.yaml:9: $name has no value")
	require.Len(t, s.Writes("namespaces"), 1, "nothing of an invalid file, nor of a later wave")

	s.Rollout("r", spec, false, "name: filled")
	s.WaitReady("r")
	s.Patch(scenario.Object("v1", "Service", "app", "web"), "spec: {ports: [{name: web, port: 80}, {name: theirs, port: 81}]}")
	s.Refrains("each object to be applied once", func() bool { return len(s.Writes("namespaces", "secrets", "services", "limitranges")) == 7 })

	// A field that leaves the manifest leaves the object. An object that leaves it stays.
	files["app.yaml"] = strings.Replace(files["app.yaml"], "cpu: 0.5, ", "", 1)
	delete(files, "third.yaml")
	putSource(s, "site", files)
	s.Eventually("the limit to go", func() bool { return len(scenario.Get[corev1.LimitRange](s, "app", "limits").Spec.Limits[0].Max) == 1 })
	require.Nil(t, scenario.Get[corev1.Namespace](s, "", "third").DeletionTimestamp)

	s.Patch(scenario.Object("v1", "Secret", "app", "login"), "stringData: {password: changed}")
	s.WaitFinding("r", decision.FieldConflict)
	waitObject(s, "Secret app/login", "data.password differs")
	require.NotRegexp(t, "hunter2|aHVudGVyMg|Y2hhbmdlZA", fmt.Sprint(s.StatusConfigMap("r").Data))
}

func TestManifestsShareASubscriptionWithTheRollout(t *testing.T) {
	s := scenario.New(t)
	// One product is converged, and the other is one CSV among several.
	s.Publish(
		catalog.Package("suite", "1.0.0").Channels("v1").Deployment("helper", 1).Inline(),
		catalog.Package("suite", "2.0.0").Channels("v2").Replaces("1.0.0").Deployment("helper", 1).Inline(),
		catalog.Package("suite", "2.1.0").Channels("v2").Inline(),
		catalog.Package("part", "1.0.0").Inline())
	s.Namespace("part")
	s.Subscribe("part", "part")
	subscription := func(label string) map[string]string {
		return map[string]string{"suite.yaml": manifestOf(2, "operators.coreos.com/v1alpha1", "Subscription", "suite/suite", `
spec: {name: suite, channel: v1, source: operators, sourceNamespace: olm, installPlanApproval: Automatic, config: {env: [{name: OWN, value: `+label+`}]}}
status: {state: AtLatestKnown}`) +
			manifestOf(2, "operators.coreos.com/v1", "OperatorGroup", "suite/suite", "spec: {targetNamespaces: [suite]}") +
			manifestOf(2, "v1", "Namespace", "suite", "")}
	}
	putSource(s, "site", subscription("first"))
	s.StartDaemon()
	// OLM v0.28 often loses the status of a Subscription that comes together with its namespace.
	const spec = `
mode: Enforce
repairs: {enable: [RelinkCSV]}
manifests: [{configMap: site}]
operators:
- {namespace: suite, package: suite, version: 2.0.0, channels: [{name: v1}, {name: v2}], env: [NETWORK]}
- {namespace: part, package: part, version: latest, wave: 3, env: [NETWORK]}
flavor: %s
flavors: {downstream: {NETWORK: cnv-sriov}, upstream: {NETWORK: sriov}}`
	requireEnv := func(own, network string) {
		t.Helper()
		for _, ref := range [][2]string{{"suite", "suite"}, {"suite", "helper"}, {"part", "part"}} {
			env := scenario.Get[appsv1.Deployment](s, ref[0], ref[1]).Spec.Template.Spec.Containers[0].Env
			require.Contains(t, env, corev1.EnvVar{Name: "NETWORK", Value: network})
			require.Equal(t, ref[0] == "suite", slices.Contains(env, corev1.EnvVar{Name: "OWN", Value: own}))
		}
	}
	s.Rollout("r", spec, "downstream")
	s.WaitInstalled("suite", "suite", "1.0.0")
	require.Nil(t, s.Subscription("part", "part").Spec.Config, "its wave is not due")
	s.WaitReady("r")
	requireEnv("first", "cnv-sriov")

	putSource(s, "site", subscription("second"))
	s.Rollout("r", spec, "upstream")
	s.Eventually("the manifest's change", func() bool { return s.Subscription("suite", "suite").Spec.Config.Env[0].Value == "second" })
	s.WaitReady("r")
	requireEnv("second", "sriov")

	sub := s.Subscription("suite", "suite")
	require.Equal(t, "v2", sub.Spec.Channel)
	require.Equal(t, "Automatic", sub.Annotations[olm.OriginalApprovalAnnotation])
	require.Equal(t, []string{"suite.v1.0.0", "suite.v2.0.0", "part.v1.0.0"}, s.History().Approvals().CSVs())
	writes := s.SubscriptionEdits()
	s.Refrains("the two to leave each other alone", func() bool { return s.SubscriptionEdits() == writes })
}
