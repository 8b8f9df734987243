package policy

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ConfigurationSpec is a ConfigurationPolicy's. What only ACM's controller has to understand is passed on as it is.
type ConfigurationSpec struct {
	RemediationAction   Action             `json:"remediationAction"`
	Severity            string             `json:"severity,omitempty"`
	NamespaceSelector   *NamespaceSelector `json:"namespaceSelector,omitempty"`
	Templates           []ObjectTemplate   `json:"object-templates,omitzero"`
	Raw                 string             `json:"object-templates-raw,omitempty"`
	PruneObjectBehavior string             `json:"pruneObjectBehavior,omitempty"`
	EvaluationInterval  ByVerdict          `json:"evaluationInterval,omitzero"`
	CustomMessage       ByVerdict          `json:"customMessage,omitzero"`
	// Misspelled is how PolicyGenTemplate writes the selector. The API server drops it.
	Misspelled json.RawMessage `json:"namespaceselector,omitempty"`
}

// NamespaceSelector picks the namespaces for the objects that name none.
type NamespaceSelector struct {
	metav1.LabelSelector `json:",inline"`

	Include              []string `json:"include,omitempty"`
	Exclude              []string `json:"exclude,omitempty"`
	TerminatingInclusion string   `json:"terminatingInclusion,omitempty"`
}

// ByVerdict is a setting that has one value while the policy is compliant, and another while it is not.
type ByVerdict struct {
	Compliant    string `json:"compliant,omitempty"`
	NonCompliant string `json:"noncompliant,omitempty"`
}

// Validate says what cannot be run.
func (s *ConfigurationSpec) Validate() error {
	switch {
	case len(s.Templates) > 0 && s.Raw != "":
		return errors.New("it may have only one of object-templates and object-templates-raw")
	case s.PruneObjectBehavior != "" && s.PruneObjectBehavior != "None":
		return fmt.Errorf("pruneObjectBehavior: %s cannot be carried over, since olmwave lets a policy delete only what a mustnothave names; set it to None", s.PruneObjectBehavior)
	}
	return s.RemediationAction.Validate()
}

// Action is a remediationAction.
type Action string

// The actions. Whether a policy says inform or enforce makes no difference, since the rollout decides that.
const (
	Inform     Action = "inform"
	Enforce    Action = "enforce"
	InformOnly Action = "informonly"
)

// UnmarshalText takes every spelling that ACM does.
func (a *Action) UnmarshalText(text []byte) error {
	*a = Action(strings.ToLower(string(text)))
	return nil
}

// Validate refuses a word that may be a mistyped InformOnly.
func (a Action) Validate() error {
	if !slices.Contains([]Action{"", Inform, Enforce, InformOnly}, a) {
		return fmt.Errorf("remediationAction must be inform, enforce or InformOnly, and not %q", a)
	}
	return nil
}

// ComplianceType says how an object is compared with its definition.
type ComplianceType string

// The compliance types.
const (
	MustHave     ComplianceType = "musthave"
	MustOnlyHave ComplianceType = "mustonlyhave"
	MustNotHave  ComplianceType = "mustnothave"
)

// UnmarshalText takes every spelling that ACM does.
func (c *ComplianceType) UnmarshalText(text []byte) error {
	*c = ComplianceType(strings.ToLower(string(text)))
	return nil
}

// ObjectTemplate is one object of a ConfigurationPolicy, or one for each that its selectors pick.
type ObjectTemplate struct {
	Definition             map[string]any        `json:"objectDefinition"`
	ComplianceType         ComplianceType        `json:"complianceType"`
	MetadataComplianceType ComplianceType        `json:"metadataComplianceType,omitempty"`
	ObjectSelector         *metav1.LabelSelector `json:"objectSelector,omitempty"`
	RecreateOption         string                `json:"recreateOption,omitempty"`
	RecordDiff             string                `json:"recordDiff,omitempty"`
}

// Validate says what cannot be run.
func (t *ObjectTemplate) Validate() error {
	switch {
	case !slices.Contains([]ComplianceType{MustHave, MustOnlyHave, MustNotHave}, t.ComplianceType):
		return fmt.Errorf("complianceType must be %s, %s or %s", MustHave, MustOnlyHave, MustNotHave)
	case !slices.Contains([]ComplianceType{"", MustHave, MustOnlyHave}, t.MetadataComplianceType):
		return fmt.Errorf("metadataComplianceType must be %s or %s", MustHave, MustOnlyHave)
	case t.RecreateOption != "" && t.RecreateOption != "None":
		return errors.New("recreateOption cannot be carried over; set it to None, or delete the object with a mustnothave in an earlier wave")
	}
	return nil
}
