// Package yamldoc has what all readers and writers of YAML share: cutting a stream into documents, parsing
// them, turning one into JSON, and writing one.
//
// Two libraries are needed. Only go.yaml.in/yaml/v3 keeps lines and comments, but it reads YAML 1.2.
// sigs.k8s.io/yaml reads YAML 1.1 and is what kubectl and OLM use, so it says what a text means to them.
package yamldoc

import (
	"bytes"
	"errors"
	"io"

	"go.yaml.in/yaml/v3"
)

// Parse returns the documents of a text, each a node with one child.
func Parse(text []byte) ([]*yaml.Node, error) {
	var documents []*yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		document := &yaml.Node{}
		err := decoder.Decode(document)
		if errors.Is(err, io.EOF) {
			return documents, nil
		}
		if err != nil {
			return nil, err
		}
		documents = append(documents, document)
	}
}

// Field returns the entry that a mapping itself has for name, or nils.
func Field(mapping *yaml.Node, name string) (key, value *yaml.Node) {
	if mapping.Kind != yaml.MappingNode {
		return nil, nil
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == name {
			return mapping.Content[i], mapping.Content[i+1]
		}
	}
	return nil, nil
}

// TextAt returns the scalar at a path of fields as it is written, or nothing.
func TextAt(node *yaml.Node, path ...string) string {
	for _, name := range path {
		_, node = Field(node, name)
		if node == nil {
			return ""
		}
	}
	return node.Value
}

// Boolean returns the truth value that kubectl gives a word without quotes, if it gives it one.
func Boolean(word string) (value, ok bool) {
	switch word {
	case "true", "True", "TRUE", "y", "Y", "yes", "Yes", "YES", "on", "On", "ON":
		return true, true
	case "false", "False", "FALSE", "n", "N", "no", "No", "NO", "off", "Off", "OFF":
		return false, true
	}
	return false, false
}
