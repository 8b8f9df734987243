package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
)

const introduction = `# OperatorRollout

The API is ~olmwave.io/v1alpha1~. A rollout has no namespace, its short name is ~oro~, and its own name has at most
63 characters. ~kubectl explain operatorrollout.spec~ shows the same descriptions, and ~deploy/examples~ has whole rollouts.

A duration is written like ~90s~ or ~1h30m~. A label selector is Kubernetes' own, with ~matchLabels~ and ~matchExpressions~.
`

const fleetIntroduction = `# FleetRollout

The API is ~olmwave.io/v1alpha1~. A FleetRollout is in a namespace of the hub, its short name is ~fro~, and its own name has at most
63 characters. [Fleets](fleets.md) is the guide, and ~kubectl explain fleetrollout.spec~ shows the same descriptions.
`

var references = []struct{ crd, page, introduction string }{
	{"deploy/base/crd.yaml", "docs/rollout.md", introduction},
	{"deploy/overlays/hub/crd.yaml", "docs/fleet-rollout.md", fleetIntroduction},
}

type schema = apiextensionsv1.JSONSchemaProps

func readSchema(path string) (*schema, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var crd apiextensionsv1.CustomResourceDefinition
	if err := yaml.Unmarshal(text, &crd); err != nil {
		return nil, err
	}
	return crd.Spec.Versions[0].Schema.OpenAPIV3Schema, nil
}

func writeReference() error {
	for _, reference := range references {
		root, err := readSchema(reference.crd)
		if err != nil {
			return err
		}
		var page strings.Builder
		fmt.Fprintf(&page, "<!-- "+notice+" -->\n%s", "the types in orchestrator/api/v1alpha1", strings.ReplaceAll(reference.introduction, "~", "`"))
		for _, name := range []string{"spec", "status"} {
			writeSection(&page, name, new(root.Properties[name]))
		}
		if err := write(reference.page, page.String()); err != nil {
			return err
		}
	}
	return nil
}

// writeSection writes a table of an object's fields, required ones first, and then a section for each that has fields itself.
func writeSection(page *strings.Builder, path string, s *schema) {
	fmt.Fprintf(page, "\n## %s\n\n%s\n\n| Field | Type | Default | Meaning |\n|---|---|---|---|\n", path, oneLine(s.Description))
	s = element(s)
	optional := slices.DeleteFunc(slices.Sorted(maps.Keys(s.Properties)), func(name string) bool { return slices.Contains(s.Required, name) })
	var nested []string
	for _, name := range slices.Concat(s.Required, optional) {
		field := new(s.Properties[name])
		title, fallback := "`"+name+"`", ""
		if len(element(field).Properties) > 0 && borrowed(element(field)) == "" {
			title = fmt.Sprintf("[%s](#%s)", title, strings.ToLower(strings.ReplaceAll(path, ".", "")+name))
			nested = append(nested, name)
		}
		if field.Default != nil {
			fallback = literal(*field.Default)
		} else if slices.Contains(s.Required, name) {
			fallback = "required"
		}
		fmt.Fprintf(page, "| %s | %s | %s | %s |\n", title, typeOf(field), fallback, strings.ReplaceAll(oneLine(field.Description), "|", `\|`))
	}
	for _, name := range nested {
		writeSection(page, path+"."+name, new(s.Properties[name]))
	}
}

// element returns the schema of a list's items, or of anything else the schema itself.
func element(s *schema) *schema {
	if s.Items != nil {
		return s.Items.Schema
	}
	return s
}

// borrowed names a type that is Kubernetes' own or has a page of its own, and so is not spelled out.
func borrowed(s *schema) string {
	if _, selects := s.Properties["matchLabels"]; selects {
		return "label selector"
	} else if _, transitions := s.Properties["lastTransitionTime"]; transitions {
		return "condition"
	} else if _, steers := s.Properties["steering"]; steers {
		return "[rollout spec](rollout.md#spec)"
	}
	return ""
}

func typeOf(s *schema) string {
	switch {
	case s.Items != nil && s.MaxItems != nil:
		return fmt.Sprintf("list of %s, up to %d", typeOf(s.Items.Schema), *s.MaxItems)
	case s.Items != nil:
		return "list of " + typeOf(s.Items.Schema)
	case s.AdditionalProperties != nil:
		return "map of " + typeOf(s.AdditionalProperties.Schema)
	case len(s.Enum) > 0:
		var choices []string
		for _, choice := range s.Enum {
			choices = append(choices, literal(choice))
		}
		return strings.Join(choices, ", ")
	case len(s.XValidations) > 0 && strings.Contains(s.XValidations[0].Message, "a duration"):
		return "duration"
	case s.XIntOrString:
		return "number or share"
	case s.Format == "date-time":
		return "time"
	}
	return cmp.Or(borrowed(s), s.Type, "scalar")
}

func literal(value apiextensionsv1.JSON) string {
	return "`" + strings.Trim(string(value.Raw), `"`) + "`"
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
