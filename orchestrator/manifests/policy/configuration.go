package policy

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// ConfigurationSpec is a ConfigurationPolicy's.
type ConfigurationSpec struct {
	NamespaceSelector   NamespaceSelector `json:"namespaceSelector"`
	Templates           []ObjectTemplate  `json:"object-templates"`
	Raw                 string            `json:"object-templates-raw"`
	PruneObjectBehavior string            `json:"pruneObjectBehavior"`
	EvaluationInterval  struct {
		Compliant    string `json:"compliant"`
		NonCompliant string `json:"noncompliant"`
	} `json:"evaluationInterval"`

	RemediationAction ignored `json:"remediationAction"`
	Severity          ignored `json:"severity"`
	CustomMessage     ignored `json:"customMessage"`
	// Misspelled is how PolicyGenTemplate writes the selector. The API server drops it.
	Misspelled ignored `json:"namespaceselector"`
}

// Validate says what cannot be run.
func (s *ConfigurationSpec) Validate() error {
	switch {
	case len(s.Templates) > 0 && s.Raw != "":
		return errors.New("it may have only one of object-templates and object-templates-raw")
	case s.PruneObjectBehavior != "" && s.PruneObjectBehavior != "None":
		return fmt.Errorf("pruneObjectBehavior: %s cannot be carried over, since olmwave deletes only what a mustnothave names; set it to None", s.PruneObjectBehavior)
	}
	return s.NamespaceSelector.validate()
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
	MetadataComplianceType ComplianceType        `json:"metadataComplianceType"`
	ObjectSelector         *metav1.LabelSelector `json:"objectSelector"`
	RecreateOption         string                `json:"recreateOption"`

	RecordDiff ignored `json:"recordDiff"`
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
	if _, err := metav1.LabelSelectorAsSelector(t.ObjectSelector); err != nil {
		return fmt.Errorf("objectSelector: %w", err)
	}
	return nil
}

// NamespaceSelector picks the namespaces of the objects that name none.
type NamespaceSelector struct {
	metav1.LabelSelector `json:",inline"`

	Include []string `json:"include"`
	Exclude []string `json:"exclude"`
}

// Empty reports whether it can select nothing. An exclusion alone is not enough.
func (s *NamespaceSelector) Empty() bool {
	return len(s.Include) == 0 && s.MatchLabels == nil && s.MatchExpressions == nil
}

// Selects reports whether a valid selector that is not empty picks a namespace.
func (s *NamespaceSelector) Selects(namespace metav1.Object) bool {
	matches := func(pattern string) bool {
		matched, _ := path.Match(pattern, namespace.GetName())
		return matched
	}
	byLabel, err := metav1.LabelSelectorAsSelector(&s.LabelSelector)
	return err == nil && byLabel.Matches(labels.Set(namespace.GetLabels())) &&
		(len(s.Include) == 0 || slices.ContainsFunc(s.Include, matches)) && !slices.ContainsFunc(s.Exclude, matches)
}

func (s *NamespaceSelector) validate() error {
	for _, pattern := range slices.Concat(s.Include, s.Exclude) {
		if _, err := path.Match(pattern, ""); err != nil {
			return fmt.Errorf("namespaceSelector: %q: %w", pattern, err)
		}
	}
	if _, err := metav1.LabelSelectorAsSelector(&s.LabelSelector); err != nil {
		return fmt.Errorf("namespaceSelector: %w", err)
	}
	return nil
}
