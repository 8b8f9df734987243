package reinstall

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm/yamldoc"
)

func parse(t *testing.T, text string) *unstructured.Unstructured {
	t.Helper()
	u := &unstructured.Unstructured{}
	require.NoError(t, u.UnmarshalJSON(yamldoc.ManifestJSON([]byte(text))))
	return u
}

// withSpec returns a CRD whose one version has a schema for its spec.
func withSpec(t *testing.T, spec string) *crd {
	t.Helper()
	return newCRD(parse(t, fmt.Sprintf(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tables.example.com}
spec:
  group: example.com
  names: {kind: Table, plural: tables}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: %s}}}}]`, spec)))
}

const (
	named     = `{type: object, properties: {name: {type: string}}}`
	sized     = `{type: object, properties: {name: {type: string}, size: {type: string}}}`
	anyFields = `{type: object, x-kubernetes-preserve-unknown-fields: true}`
)

func listOf(item string) string {
	return `{type: object, properties: {parts: {type: array, items: ` + item + `}}}`
}

func mapOf(value string) string { return `{type: object, additionalProperties: ` + value + `}` }

func TestANewerCRDStaysOnlyIfItKeepsAllThatTheOlderReleaseWrites(t *testing.T) {
	for name, c := range map[string]struct {
		newer, older string
		covers       bool
	}{
		"a field is added":                {sized, named, true},
		"a field is dropped":              {named, sized, false},
		"a field changes its type":        {`{type: object, properties: {name: {type: integer}}}`, named, false},
		"a new field is required":         {`{type: object, required: [size], properties: {name: {type: string}, size: {type: string}}}`, named, false},
		"a required field has a default":  {`{type: object, required: [size], properties: {name: {type: string}, size: {type: string, default: small}}}`, named, true},
		"unknown fields are kept now":     {anyFields, sized, true},
		"unknown fields were kept before": {sized, anyFields, false},
		"an item gains a field":           {listOf(sized), listOf(named), true},
		"an item loses one":               {listOf(named), listOf(sized), false},
		"a map's value loses one":         {mapOf(named), mapOf(sized), false},
		"a map becomes fixed fields":      {named, mapOf(`{type: string}`), false},
	} {
		t.Run(name, func(t *testing.T) {
			require.Equal(t, c.covers, withSpec(t, c.newer).covers(withSpec(t, c.older)))
		})
	}
}

func TestTheFieldsThatACRDWouldHideAreNamed(t *testing.T) {
	for name, c := range map[string]struct {
		schema, spec string
		hidden       []string
	}{
		"all are known":   {sized, `{name: a, size: b}`, nil},
		"one is not":      {named, `{name: a, size: b}`, []string{"spec.size"}},
		"any are kept":    {anyFields, `{name: a, size: b}`, nil},
		"one is in list":  {listOf(named), `{parts: [{name: a}, {size: b}]}`, []string{"spec.parts[1].size"}},
		"one is in a map": {mapOf(named), `{first: {size: b}}`, []string{"spec.first.size"}},
	} {
		t.Run(name, func(t *testing.T) {
			object := parse(t, "apiVersion: example.com/v1\nkind: Table\nmetadata: {name: orders, labels: {a: b}}\nspec: "+c.spec)
			before := object.DeepCopy()
			require.ElementsMatch(t, c.hidden, withSpec(t, c.schema).hidden(object))
			require.Equal(t, before, object, "the cache's object is not changed")
		})
	}
}
