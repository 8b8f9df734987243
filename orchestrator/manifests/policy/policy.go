// Package policy has as much of Open Cluster Management's policies as it takes to hand them to their controller, and says which cannot be.
package policy

import (
	"cmp"
	gojson "encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/json"
)

const (
	// Group is the API group of policies.
	Group = "policy.open-cluster-management.io"
	// DisableTemplates is the annotation that makes every template in a policy text.
	DisableTemplates = Group + "/disable-templates"
)

// The kinds that olmwave runs. The first wraps the others.
const (
	Kind              = "Policy"
	ConfigurationKind = "ConfigurationPolicy"
	OperatorKind      = "OperatorPolicy"
)

// IsTrue reads an annotation as ACM does.
func IsTrue(text string) bool {
	value, _ := strconv.ParseBool(text)
	return value
}

// CanRun reports whether olmwave runs a kind of the Group.
func CanRun(kind string) bool {
	return kind == Kind || kind == ConfigurationKind || kind == OperatorKind
}

// Object is a policy of any kind.
type Object[Spec any] struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec   Spec    `json:"spec"`
	Status ignored `json:"status"`
}

// ignored is a field that matters only to a hub, or to how ACM reports.
type ignored = gojson.RawMessage

// Spec is a Policy's.
type Spec struct {
	Disabled     bool         `json:"disabled"`
	Dependencies []Dependency `json:"dependencies"`
	Templates    []Template   `json:"policy-templates"`
	HubOptions   struct {
		ServiceAccountName string `json:"serviceAccountName"`
	} `json:"hubTemplateOptions"`

	RemediationAction  Action  `json:"remediationAction"`
	CopyPolicyMetadata ignored `json:"copyPolicyMetadata"`
}

// Template is a policy inside a Policy.
type Template struct {
	Definition        map[string]any `json:"objectDefinition"`
	ExtraDependencies []Dependency   `json:"extraDependencies"`
	// IgnorePending makes it compliant while its dependencies are not met.
	IgnorePending bool `json:"ignorePending"`
}

// Compliance is how a policy stands.
type Compliance string

// The states of a policy. One is Pending while its dependencies are not met.
const (
	Compliant    Compliance = "Compliant"
	NonCompliant Compliance = "NonCompliant"
	Pending      Compliance = "Pending"
)

// Ref names a policy. The namespace may be unknown.
type Ref struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

func (r Ref) String() string { return r.Kind + " " + strings.TrimPrefix(r.Namespace+"/"+r.Name, "/") }

// Dependency is a policy that must be in some state first.
type Dependency struct {
	Ref        `json:",inline"`
	APIVersion string     `json:"apiVersion"`
	Compliance Compliance `json:"compliance"`
}

// Validate checks what the schema would.
func (d Dependency) Validate() error {
	if d.Compliance != Compliant && d.Compliance != NonCompliant && d.Compliance != Pending {
		return fmt.Errorf("the compliance of its dependency %s must be %s, %s or %s", d.Ref, Compliant, NonCompliant, Pending)
	}
	if d.APIVersion != "" && !strings.HasPrefix(d.APIVersion, Group+"/") {
		return fmt.Errorf("the apiVersion of its dependency %s must be in the group %s", d.Ref, Group)
	}
	return nil
}

// Decode fills a type from JSON values. A field that the type lacks is an error, since to pass it over could change the meaning.
func Decode(content, into any) error {
	data, err := gojson.Marshal(content)
	if err != nil {
		return err
	}
	unknown, err := json.UnmarshalStrict(data, into)
	if mismatch, ok := errors.AsType[*gojson.UnmarshalTypeError](err); ok {
		written, _, _ := strings.Cut(mismatch.Value, " ") // a number follows its type
		return fmt.Errorf("%s cannot be of type %s", cmp.Or(mismatch.Field, "it"), written)
	}
	if len(unknown) > 0 {
		return unknown[0]
	}
	return err
}

// CheckNames fails if a map has a field that a type lacks. The values do not matter, since they may be templates.
func CheckNames[T any](fields map[string]any) error {
	names := map[string]any{}
	for name := range fields {
		names[name] = nil
	}
	return Decode(names, new(T))
}
