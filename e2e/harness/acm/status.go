package acm

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// The verdicts.
const (
	Compliant    = "Compliant"
	NonCompliant = "NonCompliant"
)

// Policy is what tests and the stand-in read of a ConfigurationPolicy. It shares no code with the daemon.
type Policy struct {
	Metadata struct {
		Name       string `json:"name"`
		Generation int64  `json:"generation"`
	} `json:"metadata"`
	Spec struct {
		RemediationAction string           `json:"remediationAction"`
		Templates         []objectTemplate `json:"object-templates"`
		Raw               string           `json:"object-templates-raw"`
	} `json:"spec"`
	Status Status `json:"status"`
}

type objectTemplate struct {
	ComplianceType string         `json:"complianceType"`
	Definition     map[string]any `json:"objectDefinition"`
}

// Status has the fields in which the real controller gives its verdict.
type Status struct {
	Compliance              string           `json:"compliant,omitempty"`
	LastEvaluatedGeneration int64            `json:"lastEvaluatedGeneration,omitempty"`
	Details                 []templateStatus `json:"compliancyDetails,omitempty"`
	Related                 []relatedObject  `json:"relatedObjects,omitempty"`
}

type templateStatus struct {
	Compliance string      `json:"Compliant"`
	Conditions []condition `json:"conditions"`
}

type condition struct {
	Type    string `json:"type"`
	Reason  string `json:"reason"`
	Message string `json:"message,omitempty"`
}

type relatedObject struct {
	Object struct {
		APIVersion string `json:"apiVersion"`
		Kind       string `json:"kind"`
		Metadata   struct {
			Namespace string `json:"namespace,omitempty"`
			Name      string `json:"name"`
		} `json:"metadata"`
	} `json:"object"`
	Compliance string `json:"compliant"`
	Reason     string `json:"reason"`
}

// Read decodes a ConfigurationPolicy.
func Read(object *unstructured.Unstructured) (*Policy, error) {
	policy := &Policy{}
	return policy, runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, policy)
}

// Enforced reports whether the controller may change the cluster for the policy.
func (p *Policy) Enforced() bool { return p.Spec.RemediationAction == "enforce" }

// Is reports whether the policy, as it is now, has some verdict.
func (p *Policy) Is(compliance string) bool {
	return p.Status.LastEvaluatedGeneration == p.Metadata.Generation && p.Status.Compliance == compliance
}

func (p *Policy) String() string {
	lines := []string{fmt.Sprintf("%s: %s at generation %d, %s at %d", p.Metadata.Name, p.Spec.RemediationAction, p.Metadata.Generation,
		p.Status.Compliance, p.Status.LastEvaluatedGeneration)}
	for _, template := range p.Status.Details {
		if template.Compliance != Compliant {
			lines = append(lines, fmt.Sprint(template.Conditions))
		}
	}
	return strings.Join(lines, "\n    ")
}
