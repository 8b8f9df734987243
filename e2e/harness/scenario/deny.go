package scenario

import (
	"fmt"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Deny has the API server refuse an operation on one of OLM's resources where a CEL condition holds,
// until allow is called. That stops the daemon or OLM at an exact step, with no race.
func (s *Scenario) Deny(operation, resource, condition string) (allow func()) {
	s.T.Helper()
	name := strings.ToLower("deny-" + operation + "-" + resource)
	s.Apply(`
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: %[1]s}
spec:
  matchConstraints:
    resourceRules:
    - {apiGroups: [operators.coreos.com], apiVersions: ["*"], resources: [%[2]s], operations: [%[3]s]}
    - {apiGroups: [""], apiVersions: [v1], resources: [configmaps], resourceNames: [%[1]s], operations: [CREATE]}
  validations:
  - {expression: %[4]q, reason: Forbidden}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: %[1]s}
spec: {policyName: %[1]s, validationActions: [Deny]}`,
		name, resource, operation, fmt.Sprintf("request.resource.resource != 'configmaps' && !(%s)", condition))
	// The policy also refuses a ConfigMap of its own name, which shows when it is in force.
	inForce := func() bool {
		return s.Client.Create(s.Context(), &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: name}}, client.DryRunAll) != nil
	}
	s.Eventually("the denial to apply", inForce)
	return sync.OnceFunc(func() {
		s.Delete(Object("admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicyBinding", "", name))
		s.Eventually("the denial to end", func() bool { return !inForce() })
	})
}
