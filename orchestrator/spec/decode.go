package spec

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	openapierrors "k8s.io/kube-openapi/pkg/validation/errors"
	openapi "k8s.io/kube-openapi/pkg/validation/spec"
	"k8s.io/kube-openapi/pkg/validation/strfmt"
	"k8s.io/kube-openapi/pkg/validation/validate"
	strictjson "sigs.k8s.io/json"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/deploy"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/expression"
)

var rolloutSchema = sync.OnceValue(func() *openapi.Schema { return schemaOf(deploy.CRD) })

func schemaOf(definition []byte) *openapi.Schema {
	var crd struct {
		Spec struct {
			Versions []struct {
				Schema struct{ OpenAPIV3Schema *openapi.Schema }
			}
		}
	}
	if err := yaml.Unmarshal(definition, &crd); err != nil {
		panic(err) // it is generated and embedded
	}
	return crd.Spec.Versions[0].Schema.OpenAPIV3Schema
}

// Decode reads a rollout from JSON, and finds all that the API server or the
// daemon would object to. The rollout is nil if the API server would refuse it.
// A FleetRollout gives the rollout of its template.
func Decode(data []byte) (*v1alpha1.OperatorRollout, []Problem) {
	var document map[string]any
	if err := strictjson.UnmarshalCaseSensitivePreserveInts(data, &document); err != nil {
		return nil, []Problem{{Field: "rollout", Message: err.Error()}}
	}
	if document["kind"] == v1alpha1.FleetKind.Kind {
		return decodeTemplate(document)
	}
	rollout := &v1alpha1.OperatorRollout{}
	if ps := decode(document, rolloutSchema(), v1alpha1.RolloutKind, rollout); len(ps) > 0 {
		return nil, ps
	}
	return rollout, Problems(&rollout.Spec)
}

type apiObject interface {
	GroupVersionKind() schema.GroupVersionKind
	GetName() string
}

// decode fills an object from a document, and finds what the API server would object to.
func decode(document map[string]any, root *openapi.Schema, kind schema.GroupVersionKind, into apiObject) problems {
	delete(document, "status")
	ps := normalise(document, root, "")
	for _, err := range validate.NewSchemaValidator(root, nil, "", strfmt.Default).Validate(document).Errors {
		if invalid, ok := errors.AsType[*openapierrors.Validation](err); ok {
			_, message, _ := strings.Cut(invalid.Error(), " in body ")
			if field := strings.TrimPrefix(invalid.Name, "."); !slices.ContainsFunc(ps, func(p Problem) bool { return p.Field == field }) {
				ps.add(errors.New(message), "%s", field)
			}
		} else {
			ps.add(err, "spec")
		}
	}
	if len(ps) > 0 {
		slices.SortFunc(ps, func(a, b Problem) int { return strings.Compare(a.String(), b.String()) })
		return ps
	}
	defaulted, _ := json.Marshal(document) // it came from JSON
	strict, err := strictjson.UnmarshalStrict(defaulted, into)
	for _, err := range append(strict, err) {
		ps.add(err, "rollout")
	}
	if into.GroupVersionKind() != kind {
		ps.add(fmt.Errorf("must be %s, with kind %s", kind.GroupVersion(), kind.Kind), "apiVersion")
	}
	ps.add(CheckName(into.GetName()), "metadata.name")
	return ps
}

// CheckName says why a name cannot be a rollout's.
func CheckName(name string) error {
	if len(validation.IsDNS1123Subdomain(name)) > 0 || len(name) > validation.LabelValueMaxLength {
		return errors.New("must be at most 63 lower-case letters, digits, dashes and dots")
	}
	return nil
}

// normalise does what the API server does around validation: it drops nulls,
// fills in defaults, applies the rules about text, and finds list entries that are there twice.
func normalise(value any, schema *openapi.Schema, path string) (ps problems) {
	switch value := value.(type) {
	case map[string]any:
		maps.DeleteFunc(value, func(_ string, field any) bool { return field == nil })
		for name, property := range schema.Properties {
			if _, set := value[name]; !set && property.Default != nil {
				value[name] = property.Default
			}
			ps = append(ps, normalise(value[name], &property, strings.TrimPrefix(path+"."+name, "."))...)
		}
	case []any:
		if schema.Items == nil {
			return nil
		}
		seen := map[string]bool{}
		for i, item := range value {
			ps = append(ps, normalise(item, schema.Items.Schema, fmt.Sprintf("%s[%d]", path, i))...)
			if key, keyed := listKey(item, schema); keyed && seen[key] {
				ps.add(fmt.Errorf("%s is listed twice", key), "%s[%d]", path, i)
			} else {
				seen[key] = true
			}
		}
	case string, bool, int64, float64:
		if schema.Type.Contains("string") {
			ps.add(checkText(value, schema), "%s", path)
		}
	}
	return ps
}

// checkText applies a field's CEL rules. The CRD has those in place of patterns, because a rule has a message.
func checkText(value any, schema *openapi.Schema) error {
	var rules apiextensionsv1.ValidationRules
	if err := schema.Extensions.GetObject("x-kubernetes-validations", &rules); err != nil {
		return err
	}
	for _, rule := range rules {
		condition, err := expression.Compile(rule.Rule)
		if err != nil {
			return err
		}
		// A number is tried as text, so that nobody is told to put quotes around what would still be wrong.
		if holds, _ := condition.Holds(expression.Variables{Self: fmt.Sprint(value)}); !holds {
			return errors.New(rule.Message)
		}
	}
	if _, isText := value.(string); !isText && len(schema.Enum) == 0 {
		return errors.New("must be text: put quotes around it")
	}
	return nil
}

func listKey(item any, list *openapi.Schema) (string, bool) {
	if kind, _ := list.Extensions.GetString("x-kubernetes-list-type"); kind == "set" {
		return fmt.Sprint(item), true
	}
	keys, keyed := list.Extensions.GetStringSlice("x-kubernetes-list-map-keys")
	fields, _ := item.(map[string]any)
	parts := make([]string, len(keys))
	for i, key := range keys {
		parts[i] = fmt.Sprint(fields[key])
	}
	return strings.Join(parts, "/"), keyed
}
