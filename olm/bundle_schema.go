package olm

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/kube-openapi/pkg/validation/spec"
	"k8s.io/kube-openapi/pkg/validation/strfmt"
	"k8s.io/kube-openapi/pkg/validation/validate"
)

// Schema is the part of a CRD version's schema by which OLM judges existing objects.
// OLM applies no defaults, prunes nothing and runs no CEL rules, so none of that is kept.
type Schema struct {
	// Misfits says of each object why it fails the schema, or nothing if it passes.
	Misfits *View[string]
	rules   []byte
}

var jsonTypes = []string{"array", "boolean", "integer", "null", "number", "object", "string"}

func newSchema(root map[string]any) *Schema {
	rules, _ := json.Marshal(keepRules(root)) // It came from JSON.
	// Most kinds have no objects, and the parsed form is large.
	parsed := sync.OnceValues(func() (*spec.Schema, error) {
		var schema spec.Schema
		return &schema, json.Unmarshal(rules, &schema)
	})
	return &Schema{rules: rules, Misfits: NewView(func(u *unstructured.Unstructured) string {
		schema, err := parsed()
		if err == nil {
			problems := validate.NewSchemaValidator(schema, nil, "", strfmt.Default).Validate(u.Object).Errors
			if len(problems) == 0 {
				return ""
			}
			err = slices.MinFunc(problems, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
		}
		problem := strings.Replace(strings.TrimPrefix(err.Error(), "."), " in body ", " ", 1)
		if what, found, quotes := strings.Cut(problem, `: "`); quotes && !slices.Contains(jsonTypes, strings.TrimSuffix(found, `"`)) {
			problem = what // text that is not in its format
		}
		return fmt.Sprintf("%s: %s", strings.TrimPrefix(u.GetNamespace()+"/"+u.GetName(), "/"), problem)
	})}
}

// Misfit says why an object fails the schema, or nothing.
func (s *Schema) Misfit(u *unstructured.Unstructured) string { return s.Misfits.convert(u) }

// Equal reports whether two schemas have the same rules.
func (s *Schema) Equal(other *Schema) bool { return bytes.Equal(s.rules, other.rules) }

// keepRules copies a schema, or a list of them, with only the keywords that can refuse an object.
func keepRules(value any) any {
	switch schema := value.(type) {
	case []any:
		kept := make([]any, len(schema))
		for i, item := range schema {
			kept[i] = keepRules(item)
		}
		return kept
	case map[string]any:
		return keepKeywords(schema)
	default:
		return value
	}
}

func keepKeywords(schema map[string]any) map[string]any {
	kept := map[string]any{}
	for keyword, argument := range schema {
		switch keyword {
		case "type", "nullable", "required", "enum", "pattern", "minLength", "maxLength", "minItems", "maxItems", "uniqueItems",
			"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minProperties", "maxProperties":
			kept[keyword] = argument
		case "items", "additionalProperties", "allOf", "anyOf", "oneOf", "not":
			kept[keyword] = keepRules(argument)
		case "properties":
			fields, _ := argument.(map[string]any)
			properties := make(map[string]any, len(fields))
			for name, field := range fields {
				properties[name] = keepRules(field)
			}
			kept[keyword] = properties
		case "format":
			kind, _ := schema["type"].(string)
			if format, _ := argument.(string); knowsFormat(kind, format) {
				kept[keyword] = format
			}
		}
	}
	if schema["x-kubernetes-int-or-string"] == true {
		kept["type"] = []string{"integer", "string"}
	}
	return kept
}

// knowsFormat reports whether Kubernetes enforces a format. It passes over the others.
func knowsFormat(kind, format string) bool {
	switch kind {
	case "", "string":
		return strfmt.Default.ContainsName(format)
	case "integer":
		return format == "int32" || format == "int64"
	case "number":
		return format == "float" || format == "double"
	default:
		return false
	}
}
