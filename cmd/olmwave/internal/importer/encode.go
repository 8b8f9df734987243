package importer

import (
	"encoding/json"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// encode writes a JSON value as YAML, with sorted keys.
func encode(value any) string { return encodeNode(guarded(value)) }

// encodeTyped is encode for a value of the API's types.
func encodeTyped(typed any) string {
	var value any
	data, _ := json.Marshal(typed) // such types have only JSON values
	_ = utiljson.Unmarshal(data, &value)
	return encode(value)
}

func encodeNode(node any) string {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	_ = encoder.Encode(node) // JSON values always encode, and so does what was parsed
	return text.String()
}

// fragile matches the text that the encoder, left to itself, would write in a form that reads back as something else.
var fragile = regexp.MustCompile(`^\s|^<<$|^=$`)

type quoted string

func (q quoted) MarshalYAML() (any, error) {
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: string(q)}, nil
}

// guarded returns a copy of a JSON value in which fragile text is quoted.
func guarded(value any) any {
	switch value := value.(type) {
	case string:
		if fragile.MatchString(value) || strings.ContainsAny(value, "\u0085\u2028\u2029") {
			return quoted(value)
		}
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = guarded(item)
		}
		return items
	case map[string]any:
		fields := make(map[any]any, len(value))
		for name, field := range value {
			fields[guarded(name)] = guarded(field)
		}
		return fields
	}
	return value
}
