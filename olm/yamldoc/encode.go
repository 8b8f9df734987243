package yamldoc

import (
	"bytes"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Encode writes a JSON value as YAML, with sorted keys, so that it reads back the same.
func Encode(value any) []byte {
	text, _ := encode(quoteFragile(value)) // JSON values always encode
	return text
}

// EncodeNodes writes a document for each node, with its comments.
func EncodeNodes(documents ...*yaml.Node) ([]byte, error) {
	return encode(documents...)
}

// encode indents as kubectl does.
func encode[T any](documents ...T) ([]byte, error) {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	for _, document := range documents {
		if err := encoder.Encode(document); err != nil {
			return nil, err
		}
	}
	err := encoder.Close()
	return text.Bytes(), err
}

// fragile matches the text that the encoder, left to itself, would write in a form that reads back as something else.
var fragile = regexp.MustCompile(`^(?:\s|<<$|=$)`)

type quoted string

func (q quoted) MarshalYAML() (any, error) {
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: string(q)}, nil
}

// quoteFragile returns a copy of a JSON value in which fragile text is quoted.
func quoteFragile(value any) any {
	switch value := value.(type) {
	case string:
		if fragile.MatchString(value) || strings.ContainsAny(value, "\u0085\u2028\u2029") {
			return quoted(value)
		}
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = quoteFragile(item)
		}
		return items
	case map[string]any:
		fields := make(map[any]any, len(value))
		for name, field := range value {
			fields[quoteFragile(name)] = quoteFragile(field)
		}
		return fields
	}
	return value
}
