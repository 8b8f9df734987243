package yamldoc

import (
	"bytes"
	"errors"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"
	kubeyaml "sigs.k8s.io/yaml"
)

// ManifestJSON converts a file of a bundle with the library that OLM uses. A file that opens with a brace is taken
// for JSON, and of YAML only the first document counts. It returns nil for YAML that does not parse.
func ManifestJSON(manifest []byte) []byte {
	if bytes.HasPrefix(bytes.TrimSpace(manifest), []byte("{")) {
		return manifest
	}
	data, _ := kubeyaml.YAMLToJSON(manifest) // OLM passes over such a file
	return data
}

// ToJSON converts one document, with the meaning that kubectl gives it. Unlike kubectl, it refuses
// repeated keys, anything after the document, and aliases beyond MaxExpanded.
func ToJSON(text []byte) ([]byte, error) {
	documents, err := Parse(text)
	switch {
	case err != nil:
		return nil, atLineOfFault(err, text)
	case len(documents) == 0:
		return []byte("null"), nil
	case len(documents) > 1:
		return nil, errors.New("another document starts inside this one")
	}
	root := documents[0].Content[0]

	// Nearly all that kubectl prints is plain, and so is not parsed a second time.
	data := bytes.NewBuffer(make([]byte, 0, len(text)))
	if writePlain(jsontext.NewEncoder(data), root) == nil {
		return bytes.TrimSpace(data.Bytes()), nil
	}

	if expandsBeyond(root, MaxExpanded(text)) {
		return nil, ErrAliases
	}
	convert := kubeyaml.YAMLToJSONStrict
	if bytes.Contains(text, []byte("<<:")) {
		// To the strict one, overriding a merged key is repeating it.
		convert = kubeyaml.YAMLToJSON
	}
	converted, err := convert(text)
	if err != nil && strings.Contains(err.Error(), "excessive aliasing") {
		return nil, ErrAliases
	}
	return converted, err
}

// atLineOfFault returns a syntax error as kubectl reports it, which is at the line of the fault and not where its block starts.
func atLineOfFault(err error, text []byte) error {
	const withLine = "yaml: line "
	if !strings.HasPrefix(err.Error(), withLine) {
		return err
	}
	// Nothing has bounded the aliases, so they are made plain text.
	_, kubectl := kubeyaml.YAMLToJSON(bytes.ReplaceAll(text, []byte("*"), []byte("x")))
	if kubectl != nil && strings.HasPrefix(kubectl.Error(), withLine) {
		return kubectl
	}
	return err
}

var errNotPlain = errors.New("the YAML has an alias, a merge or a tag")

// writePlain writes a node that has no aliases, merges or tags. The encoder refuses keys that are repeated or are not text.
func writePlain(out *jsontext.Encoder, node *yaml.Node) error {
	if node.Style&yaml.TaggedStyle != 0 {
		return errNotPlain
	}
	switch node.Kind {
	case yaml.MappingNode:
		return writeChildren(out, jsontext.BeginObject, node, jsontext.EndObject)
	case yaml.SequenceNode:
		return writeChildren(out, jsontext.BeginArray, node, jsontext.EndArray)
	case yaml.ScalarNode:
		return writeScalar(out, node)
	default:
		return errNotPlain
	}
}

func writeChildren(out *jsontext.Encoder, begin jsontext.Token, node *yaml.Node, end jsontext.Token) error {
	if err := out.WriteToken(begin); err != nil {
		return err
	}
	for _, child := range node.Content {
		if err := writePlain(out, child); err != nil {
			return err
		}
	}
	return out.WriteToken(end)
}

func writeScalar(out *jsontext.Encoder, node *yaml.Node) error {
	if node.Style != 0 {
		// It is in quotes, or is a block.
		return out.WriteToken(jsontext.String(node.Value))
	}
	if value, ok := Boolean(node.Value); ok {
		return out.WriteToken(jsontext.Bool(value))
	}
	switch node.Tag {
	case "!!str", "!!timestamp":
		return out.WriteToken(jsontext.String(node.Value))
	case "!!null":
		return out.WriteToken(jsontext.Null)
	case "!!int", "!!float":
		var number any
		if err := node.Decode(&number); err != nil {
			return err
		}
		return json.MarshalEncode(out, number)
	default:
		return errNotPlain
	}
}
