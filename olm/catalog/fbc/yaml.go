package fbc

import (
	"bufio"
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"
	"go.yaml.in/yaml/v3"

	"github.com/olmwave/olmwave/olm/yamldoc"
)

// UnmarshalYAML implements yaml.Unmarshaler. Every number becomes a string, so that the version 4.10 is not read as 4.1.
func (v *propertyValue) UnmarshalYAML(node *yaml.Node) (err error) {
	quoteScalars(node)
	var value any
	if err := node.Decode(&value); err != nil {
		return err
	}
	*v, err = json.Marshal(value)
	return err
}

func quoteScalars(node *yaml.Node) {
	if node.Alias != nil && node.Alias.Kind == yaml.ScalarNode {
		node = node.Alias
	}
	if node.Kind == yaml.ScalarNode && !slices.Contains([]string{"!!merge", "!!null", "!!bool"}, node.Tag) {
		node.Tag = "!!str"
	}
	for _, child := range node.Content {
		quoteScalars(child)
	}
}

// eachYAML visits the documents of a YAML stream, each with its first line.
func eachYAML(text *bufio.Reader, whole func(*document) bool, visit func(*document, int) error) error {
	for part, err := range yamldoc.Split(text) {
		if err != nil {
			return err
		}
		if err := parseYAML(part.Text, part.Line, whole, visit); err != nil {
			return err
		}
	}
	return nil
}

var yamlFault = regexp.MustCompile(`(?s)line (\d+): ([^\n]*)`)

// parseYAML visits the documents in a text that starts at a line of its file.
func parseYAML(text []byte, first int, whole func(*document) bool, visit func(*document, int) error) error {
	// Only the whole text can say whether there is a fault, and where.
	docs, err := decodeYAML(withoutBulk(text))
	if err != nil || slices.ContainsFunc(docs, func(doc yamlDocument) bool { return whole(doc.document) }) {
		docs, err = decodeYAML(text)
	}
	if err != nil {
		at, message := place{line: first}, err.Error()
		if found := yamlFault.FindStringSubmatch(message); found != nil {
			line, _ := strconv.Atoi(found[1]) // it is all digits
			at.line, message = first+line-1, found[2]
		}
		return at.fault("this is not the YAML of a catalog: %s", message)
	}
	for _, doc := range docs {
		if err := visit(doc.document, first+doc.line-1); err != nil {
			return err
		}
	}
	return nil
}

type yamlDocument struct {
	*document
	line int
}

func decodeYAML(text []byte) ([]yamlDocument, error) {
	nodes, err := yamldoc.Parse(text)
	if err != nil {
		return nil, err
	}
	var docs []yamlDocument
	for _, node := range nodes {
		root := node.Content[0]
		if root.Kind != yaml.MappingNode && root.Tag != "!!null" {
			return nil, fmt.Errorf("line %d: a catalog is a series of objects, not a list or a text", root.Line)
		}
		var doc document
		err := node.Decode(&doc)
		switch {
		case err == nil:
			docs = append(docs, yamlDocument{&doc, root.Line})
		case doc.Schema == "", inGraph(doc.Schema):
			// Only another schema may use the same names for other types.
			return nil, err
		}
	}
	return docs, nil
}

// withoutBulk leaves out the blocks that the graph has no use for, since the parser is slow. It knows only opm's layout.
func withoutBulk(text []byte) (kept []byte) {
	// Lines that are indented further than this are left out.
	const nothing = -1
	depth, inList := nothing, false
	for line := range bytes.Lines(text) {
		content := bytes.TrimLeft(line, " ")
		indent, content := len(line)-len(content), bytes.TrimSpace(content)
		if depth != nothing {
			// The items of a list are indented no further than its key.
			isItem := inList && bytes.HasPrefix(line, []byte("- "))
			if indent > depth || len(content) == 0 || isItem {
				continue
			}
		}
		kind, isProperty := bytes.CutPrefix(content, []byte("- type: "))
		inList = indent == 0 && string(content) == "relatedImages:"
		switch {
		case inList, indent == 0 && (string(content) == "icon:" || bytes.HasPrefix(content, []byte("description: |"))):
			depth = 0
		case isProperty && slices.Contains(bulky, string(kind)):
			depth = indent
		default:
			depth = nothing
		}
		kept = append(kept, line...)
	}
	return kept
}
