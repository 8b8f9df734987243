package scenarios

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

// policyAround writes a Policy in a wave, around one inner policy of the same name. more has further fields of its spec.
func policyAround(wave int, name, more, apiVersion, kind, spec string) string {
	return manifestOf(wave, "policy.open-cluster-management.io/v1", "Policy", "hub/"+name, fmt.Sprintf(`spec:
  %s
  policy-templates:
  - objectDefinition: {apiVersion: policy.open-cluster-management.io/%s, kind: %s, metadata: {name: %s}, spec: %s}`, more, apiVersion, kind, name, spec))
}

// policyOf writes a Policy with some object templates.
func policyOf(wave int, name string, templates ...string) string {
	return policyWith(wave, name, "", templates...)
}

func policyWith(wave int, name, more string, templates ...string) string {
	return policyAround(wave, name, more, "v1", "ConfigurationPolicy", "{object-templates: ["+strings.Join(templates, ", ")+"]}")
}

func mustHave(object string) string {
	return "{complianceType: musthave, objectDefinition: " + object + "}"
}

func mustNotHave(object string) string {
	return "{complianceType: mustnothave, objectDefinition: " + object + "}"
}

func namespaceNamed(name string) string {
	return "{apiVersion: v1, kind: Namespace, metadata: {name: " + name + "}}"
}

// siteConfig writes a ConfigMap in the namespace site.
func siteConfig(name, data string) string {
	return "{apiVersion: v1, kind: ConfigMap, metadata: {namespace: site, name: " + name + "}, data: {" + data + "}}"
}

func liveConfig(s *scenario.Scenario, name string) *corev1.ConfigMap {
	s.T.Helper()
	return scenario.Get[corev1.ConfigMap](s, "site", name)
}

// enforcements names the policies of the rollout r in the order in which the daemon turned them to enforce.
func enforcements(s *scenario.Scenario) (names []string) {
	s.T.Helper()
	enforced := map[string]bool{}
	for _, write := range s.Writes("configurationpolicies") {
		if write.Code >= 300 {
			continue
		}
		// A policy may be written again while it stays enforced.
		enforces := strings.Contains(write.Body, `"remediationAction":"enforce"`)
		if enforces && !enforced[write.Name] {
			names = append(names, write.Name[len("r-"):strings.LastIndex(write.Name, "-")])
		}
		enforced[write.Name] = enforces
	}
	return names
}

// secretRequests returns whatever the daemon has asked about Secrets.
func secretRequests(s *scenario.Scenario) []cluster.Request {
	s.T.Helper()
	return slices.DeleteFunc(s.Requests(), func(r cluster.Request) bool { return r.Resource != "secrets" })
}

// waitPolicy waits for a verdict on a policy of the rollout r, as that is now.
func waitPolicy(s *scenario.Scenario, name, compliance string) {
	s.T.Helper()
	s.Eventually("the policy "+name+" to be "+compliance, func() bool {
		policy := s.Policy("r", name)
		return policy != nil && policy.Is(compliance)
	})
}
