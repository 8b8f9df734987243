package history

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// Policy is a ConfigurationPolicy about one ConfigMap.
type Policy struct {
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		RemediationAction string `json:"remediationAction"`
		// Severity is low until the daemon asks for the verdict that counts.
		Severity  string           `json:"severity"`
		Templates []PolicyTemplate `json:"object-templates"`
	} `json:"spec"`
	Status struct {
		Compliant               string `json:"compliant"`
		LastEvaluatedGeneration int64  `json:"lastEvaluatedGeneration"`
	} `json:"status"`
}

// PolicyTemplate is what a Policy says about its ConfigMap.
type PolicyTemplate struct {
	ComplianceType string           `json:"complianceType"`
	ConfigMap      corev1.ConfigMap `json:"objectDefinition"`
}

// AsPolicy reads a ConfigurationPolicy. It returns the zero Policy for nil.
func AsPolicy(object metav1.Object) (p Policy) {
	if u, ok := object.(*unstructured.Unstructured); ok {
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(u.Object, &p); err != nil {
			panic(err)
		}
	}
	return p
}

// Enforced reports whether the controller is to change the ConfigMap.
func (p *Policy) Enforced() bool { return p.Spec.RemediationAction == "enforce" }

// Compliant reports whether the controller has found the policy compliant as it is now.
func (p *Policy) Compliant() bool {
	return p.Status.Compliant == "Compliant" && p.Status.LastEvaluatedGeneration == p.Generation
}

// Absent reports whether the ConfigMap must not exist.
func (t *PolicyTemplate) Absent() bool { return t.ComplianceType == "mustnothave" }
