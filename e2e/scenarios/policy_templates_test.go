package scenarios

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/e2e/harness/acm"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestAPolicysSecretIsNeitherReadNorShown(t *testing.T) {
	const (
		password = "hunter2"
		fetch    = `fromSecret "site" "vault" "password" | base64dec`
	)
	scenario.NeedsRealPolicyController(t)
	s := scenario.New(t)
	s.RunPolicies()
	s.Apply("%s\n---\n{apiVersion: v1, kind: Secret, metadata: {namespace: site, name: vault}, stringData: {password: %s}}", namespaceNamed("site"), password)
	// The controller quotes the value in an object's name, in a diff and in an error.
	s.Apply("%s", siteConfig("url", "url: none"))
	putSource(s, "site", map[string]string{"site.yaml": policyOf(1, "login",
		mustHave(`{apiVersion: v1, kind: Secret, metadata: {namespace: site, name: login}, stringData: {url: 'db://{{ `+fetch+` }}'}}`),
		mustHave(siteConfig("url", `url: 'db://{{ `+fetch+` }}'`)),
		mustHave(siteConfig(`'{{ `+fetch+` }}'`, "size: large"))) +
		policyOf(2, "broken", mustHave(siteConfig("broken", `size: '{{ fromConfigMap "site" (`+fetch+` | printf "%s-absent") "size" }}'`)))})
	daemon := s.StartDaemon()
	s.Rollout("r", "{stallAfter: 1s, manifests: [{configMap: site}]}")
	waitObject(s, "Policy hub/login", "Secret site/login")
	shown := succeeds(t, s, "status", "r") + succeeds(t, s, "plan", "-f", rolloutFile(s, "r", "manifests: [{configMap: site}]"))

	s.Patch(scenario.RolloutObject("r"), "spec: {mode: Enforce}")
	s.Eventually("wave 2 to be enforced", func() bool { return len(enforcements(s)) == 2 })
	waitPolicy(s, "broken", acm.NonCompliant)
	require.Contains(t, s.Policy("r", "broken").String(), password)
	waitObject(s, "Policy hub/broken", "Error processing template")
	require.Equal(t, "db://"+password, string(scenario.Get[corev1.Secret](s, "site", "login").Data["url"]))
	require.NotNil(t, liveConfig(s, password))

	written, err := json.Marshal(s.Writes())
	require.NoError(t, err)
	for _, text := range []string{string(written), daemon.Log(), shown + succeeds(t, s, "history") + s.CLI("diagnose").Stdout} {
		require.Contains(t, text, "hub/login")
		require.NotContains(t, text, password)
		require.NotContains(t, text, base64.StdEncoding.EncodeToString([]byte(password[:6])))
	}
	require.Empty(t, secretRequests(s))
}

func TestPoliciesMeanWhatTheyMeanToACM(t *testing.T) {
	scenario.NeedsRealPolicyController(t)
	s := scenario.New(t)
	controller := s.RunPolicies()
	address := unlistedCatalog(s, inline("db", "1.0.0"))
	s.Apply(`%s
---
{apiVersion: v1, kind: Service, metadata: {namespace: site, name: db, labels: {tier: db}, annotations: {owner: shop}},
  spec: {ports: [{name: sql, port: 5432}, {name: debug, port: 1}]}}`, namespaceNamed("site"))
	putSource(s, "site", map[string]string{"site.yaml": policyOf(1, "service",
		`{complianceType: mustonlyhave, objectDefinition: {apiVersion: v1, kind: Service, metadata: {namespace: site, name: db}, spec: {ports: [{name: sql, port: 5432}]}}}`) +
		policyOf(1, "password", mustHave(`{apiVersion: v1, kind: Secret, metadata: {namespace: site, name: db}, stringData: {password: '{{ randAlphaNum 16 }}'}}`)) +
		policyOf(1, "catalog", mustHave(`{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource,
      metadata: {namespace: site, name: index, annotations: {olm.catalogImageTemplate: 'registry.example.com/index:v{kube_major_version}'}},
      spec: {sourceType: grpc, address: '`+address+`', image: 'registry.example.com/index:v0'}}`))})
	daemon := s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, manifests: [{configMap: site}]}")

	// Each evaluation gives another password. As under TALM, that is drift and no more. The image that OLM replaces is not even that.
	waitObject(s, "Policy hub/password", "no longer enforced")
	s.WaitReport("r", "the catalog's policy to finish", func(r *status.Report) bool {
		return slices.ContainsFunc(r.Waves[0].Objects, func(o status.Object) bool { return o.Name == "Policy hub/catalog" && o.Compliant })
	})
	waitPolicy(s, "service", acm.Compliant)
	service := scenario.Get[corev1.Service](s, "site", "db")
	require.Len(t, service.Spec.Ports, 1)
	require.Equal(t, map[string]string{"tier": "db"}, service.Labels)
	require.Equal(t, map[string]string{"owner": "shop"}, service.Annotations)
	secret, source := scenario.Get[corev1.Secret](s, "site", "db"), scenario.Get[v1alpha1.CatalogSource](s, "site", "index")
	require.Len(t, secret.Data["password"], 16)
	require.Equal(t, "registry.example.com/index:v1", source.Spec.Image)

	daemon.Crash()
	controller.Stop()
	s.StartPolicyController()
	s.StartDaemon()
	// A verdict on this shows that the new controller is at work.
	s.Patch(service, "spec: {ports: [{name: sql, port: 5432}, {name: debug, port: 1}]}")
	waitObject(s, "Policy hub/service", "no longer enforced")
	s.Refrains("nothing to be enforced again", func() bool { return len(enforcements(s)) == 3 })
	require.Equal(t, secret.Data, scenario.Get[corev1.Secret](s, "site", "db").Data)
	require.Equal(t, source.Generation, scenario.Get[v1alpha1.CatalogSource](s, "site", "index").Generation)
}

func TestAPolicysNullsAndListsMeanWhatTheyMeanToACM(t *testing.T) {
	const service = "{apiVersion: v1, kind: Service, metadata: {namespace: site, name: db}, spec: {%s}}"
	scenario.NeedsRealPolicyController(t)
	s := scenario.New(t)
	s.RunPolicies()
	s.Apply("%s", namespaceNamed("site"))
	s.Apply(service, "selector: {tier: db}, publishNotReadyAddresses: true, ports: [{name: sql, port: 5432}]")
	wanted := fmt.Sprintf(service, "selector: null, publishNotReadyAddresses: null, ports: [{name: sql, port: 5433}]")
	putSource(s, "site", map[string]string{"site.yaml": policyOf(1, "service", mustHave(wanted))})
	s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, manifests: [{configMap: site}]}")
	s.WaitReady("r")

	spec := scenario.Get[corev1.Service](s, "site", "db").Spec
	// To ACM a null clears a single value, and leaves a map as it is.
	require.False(t, spec.PublishNotReadyAddresses)
	require.Equal(t, map[string]string{"tier": "db"}, spec.Selector)
	require.Len(t, spec.Ports, 1)
	require.EqualValues(t, 5433, spec.Ports[0].Port)
}
