package fbc

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"
	"go.yaml.in/yaml/v3"
)

// UnmarshalYAML implements yaml.Unmarshaler. Every scalar becomes a string, so that the version 4.10 is not read as 4.1.
func (v *propertyValue) UnmarshalYAML(node *yaml.Node) (err error) {
	quoteScalars(node)
	var value any
	if err = node.Decode(&value); err == nil {
		*v, err = json.Marshal(value)
	}
	return err
}

func quoteScalars(node *yaml.Node) {
	if node.Alias != nil && node.Alias.Kind == yaml.ScalarNode {
		node = node.Alias
	}
	if node.Kind == yaml.ScalarNode && node.Tag != "!!merge" && node.Tag != "!!null" {
		node.Tag = "!!str"
	}
	for _, child := range node.Content {
		quoteScalars(child)
	}
}

// eachYAML visits the documents of a YAML stream, each with its first line.
func eachYAML(text *bufio.Reader, whole func(*document) bool, visit func(*document, int) error) error {
	var chunk []byte
	first, midLine := 1, false
	for {
		part, err := text.ReadSlice('\n')
		atEnd := errors.Is(err, io.EOF)
		if err != nil && !atEnd && !errors.Is(err, bufio.ErrBufferFull) {
			return err
		}
		if atEnd {
			return parseYAML(append(chunk, part...), first, whole, visit)
		}
		if !midLine && startsDocument(part) && !onlyDirectives.Match(chunk) {
			if err := parseYAML(chunk, first, whole, visit); err != nil {
				return err
			}
			chunk, first = chunk[:0], first+bytes.Count(chunk, []byte("\n"))
		}
		chunk, midLine = append(chunk, part...), err != nil
	}
}

// onlyDirectives matches what belongs to the document that follows it.
var onlyDirectives = regexp.MustCompile(`^(?:[%#].*\n|\s)*$`)

func startsDocument(line []byte) bool {
	return len(line) > 3 && string(line[:3]) == "---" && line[3] <= ' '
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

func decodeYAML(text []byte) (docs []yamlDocument, err error) {
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var node yaml.Node
		if err := decoder.Decode(&node); errors.Is(err, io.EOF) {
			return docs, nil
		} else if err != nil {
			return nil, err
		}
		var doc document
		if top := node.Content[0]; top.Kind != yaml.MappingNode && top.Tag != "!!null" {
			return nil, fmt.Errorf("line %d: a catalog is a series of objects, not a list or a text", top.Line)
		}
		if err := node.Decode(&doc); err == nil {
			docs = append(docs, yamlDocument{&doc, node.Content[0].Line})
		} else if doc.Schema == "" || inGraph(doc.Schema) {
			return nil, err
		}
	}
}

// withoutBulk leaves out the blocks that the graph has no use for, since the parser is slow. It knows only opm's layout.
func withoutBulk(text []byte) (kept []byte) {
	// Lines that are indented further than this are left out.
	const nothing = -1
	depth, inList := nothing, false
	for line := range bytes.Lines(text) {
		content := bytes.TrimLeft(line, " ")
		indent, content := len(line)-len(content), bytes.TrimSpace(content)
		if depth != nothing && (indent > depth || len(content) == 0 || inList && bytes.HasPrefix(line, []byte("- "))) {
			continue
		}
		kind, isProperty := bytes.CutPrefix(content, []byte("- type: "))
		switch inList = indent == 0 && string(content) == "relatedImages:"; {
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
