package scenarios

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestManifestsAreStoredAsWrittenOrNotAtAll(t *testing.T) {
	s := scenario.New(t)
	s.Namespace("app")
	s.Grant("", "secrets", applyVerbs...)
	files := map[string]string{
		"login.yaml": manifestOf(1, "v1", "Secret", "app/login", "stringData: {password: pa$$word1, escaped: $$site, filled: $site}"),
		"alert.yaml": manifestOf(2, "v1", "Secret", "app/alert", `stringData: {summary: "{{ $labels.instance }} in $site is at {{ $value | humanize }}"}`),
		"copy.yaml":  manifestOf(3, "v1", "Secret", "app/copy", `stringData: {password: '{{- fromSecret "app" "login" "password" | base64dec }}'}`),
	}
	putSource(s, "site", files)
	s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, manifests: [{configMap: site, values: {site: edge}}]}")
	report := s.WaitReport("r", "a wave to stall", func(r *status.Report) bool { return r.Phase == status.Stalled })

	require.Equal(t, map[string][]byte{"password": []byte("pa$$word1"), "escaped": []byte("$site"), "filled": []byte("edge")},
		scenario.Get[corev1.Secret](s, "app", "login").Data)
	require.Contains(t, report.Message, "site/copy.yaml:5: ACM templates ({{ fromSecret ... }}) are not evaluated")
	require.Equal(t, "{{ $labels.instance }} in edge is at {{ $value | humanize }}", string(scenario.Get[corev1.Secret](s, "app", "alert").Data["summary"]))
	require.Nil(t, scenario.Get[corev1.Secret](s, "app", "copy"))
}

// Every value here has s3cret in it, and each takes another way towards a message.
func TestNoValueReachesAReportAnEventOrALog(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Inline())
	s.Namespace("app")
	s.Install("app", "db", "1.0.0")
	s.Grant("", "configmaps", applyVerbs...)
	s.Grant("", "services", applyVerbs...)
	s.Apply(`
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: app, name: drifted}, data: {token: old-s3cret}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: app, name: permit}, data: {until: gate-s3cret}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: echo}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [operators.coreos.com], apiVersions: ["*"], resources: [subscriptions], operations: [UPDATE]}]}
  validations: [{expression: "!has(object.spec.config)", messageExpression: "'no proxy like ' + object.spec.config.env[0].value", reason: Forbidden}]
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: echo}, spec: {policyName: echo, validationActions: [Deny]}}`)
	s.Eventually("the policy to apply", func() bool {
		sub := s.Subscription("app", "db")
		sub.Spec.Config = &v1alpha1.SubscriptionConfig{Env: []corev1.EnvVar{{Name: "A", Value: "a"}}}
		return apierrors.IsForbidden(s.Client.Update(t.Context(), sub, client.DryRunAll))
	})
	putSource(s, "site", map[string]string{
		"drift.yaml":    manifestOf(1, "v1", "ConfigMap", "app/drifted", "data: {token: new-s3cret}"),
		"rejected.yaml": manifestOf(1, "v1", "Service", "app/web", "spec: {ports: [{port: 80, protocol: port-s3cret}]}"),
		"status.yaml":   manifestOf(1, "v1", "Namespace", "app", "status: {token: status-s3cret}"),
		"alias.yaml":    manifestOf(2, "v1", "ConfigMap", "app/alias", "data: {token: *alias-s3cret}"),
		"typed.yaml":    manifestOf(2, "coordination.k8s.io/v1", "Lease", "app/typed", "spec: {renewTime: time-s3cret}"),
		"dollar.yaml":   manifestOf(2, "v1", "ConfigMap", "app/dollar", "data: {token: pa$s3cret}"),
	})
	daemon := s.StartDaemon("-v", "10")
	const spec = `mode: Enforce
manifests: [{configMap: site, force: true}]
values: {PROXY: "http://me:env-s3cret@proxy"}
operators: [{namespace: app, package: db, version: latest, wave: 1, env: [PROXY]}]
gates: [{wave: 1, apiVersion: v1, kind: ConfigMap, namespace: app, name: permit, expression: "timestamp(self.data.until) > timestamp(0) && self[self.data.until]"}]`
	preview := s.CLI("plan", "-o", "json", "-f", rolloutFile(s, "r", spec))
	require.Contains(t, preview.Stdout, "data.token")
	s.Rollout("r", "%s", spec)

	var events *corev1.EventList
	s.Eventually("Events about the drift, the files and both refusals", func() bool {
		var err error
		events, err = s.Kube.CoreV1().Events("default").List(t.Context(), metav1.ListOptions{FieldSelector: "involvedObject.kind=OperatorRollout"})
		s.Must(err)
		return !slices.ContainsFunc([]string{"data.token", "site/alias.yaml:", "spec.ports[0].protocol: Unsupported value", "no proxy like"},
			func(words string) bool { return !strings.Contains(events.String(), words) })
	})
	waitObject(s, "ConfigMap app/permit", "the expression failed")
	rollout := scenario.RolloutObject("r")
	s.Exists(rollout)
	for where, text := range map[string]string{
		"plan": preview.Stdout + preview.Stderr, "status": s.CLI("status", "r").Stdout, "Events": events.String(), "log": daemon.Log(),
		"report": fmt.Sprint(s.StatusConfigMap("r").Data), "conditions": fmt.Sprint(rollout.Object["status"]),
	} {
		assert.Empty(t, regexp.MustCompile(`[\w$]*.?s3cret`).FindAllString(text, 20), where)
	}
}
