package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"go.yaml.in/yaml/v3"

	"github.com/olmwave/olmwave/olm/redact"
	"github.com/olmwave/olmwave/olm/yamldoc"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

// parse reads a file as kubectl does: as JSON if it is JSON, some of whose escapes the YAML parser
// rejects, and as YAML otherwise.
func parse(data []byte) ([]*yaml.Node, *Fault) {
	if roots, err := parseJSON(bytes.TrimRight(bytes.TrimPrefix(data, []byte("\uFEFF")), " \t\r\n")); err == nil {
		return roots, nil
	}
	documents, err := yamldoc.Parse(data)
	if err != nil {
		return nil, syntaxFault(data, err)
	}
	var roots []*yaml.Node
	for _, doc := range documents {
		roots = append(roots, doc.Content...)
	}
	return roots, nil
}

const noBreakMessage = "there is a no-break space here, as in text copied from a web page: replace it with a plain space"

var (
	noBreakSpace = regexp.MustCompile(`(?m)^(?:[ -]*|[^#\n]*:)\x{A0}`)
	commentLine  = regexp.MustCompile(`(?m)^ *#.*$`)
)

// syntaxFault first looks for what the parser stumbles over without naming it, and often a line late.
func syntaxFault(data []byte, err error) *Fault {
	line, message := redact.YAML(err, data)
	// A policy may well have templates, so there only one at the parser's line is suspect.
	code, hasPolicy := commentLine.ReplaceAll(data, nil), bytes.Contains(data, []byte(policy.Group+"/"))
	if template := values.FindTemplate(string(code)); template != nil && (!hasPolicy || lineAt(code, template.Offset) == line) {
		return unreadable(lineAt(code, template.Offset), "%v", template)
	}
	if at := noBreakSpace.FindIndex(data); at != nil {
		return unreadable(lineAt(data, at[0]), noBreakMessage)
	}
	return unreadable(line, "not valid YAML: %s", message)
}

func lineAt(data []byte, offset int) int {
	return 1 + bytes.Count(data[:offset], []byte("\n"))
}

// jsonString marks a JSON string. Unlike YAML's quotes, JSON's do not say that a placeholder is text.
const jsonString = yaml.FlowStyle

type jsonParser struct {
	*json.Decoder
	data    []byte
	counted int64
	line    int
}

func parseJSON(data []byte) ([]*yaml.Node, error) {
	p := jsonParser{Decoder: json.NewDecoder(bytes.NewReader(data)), data: data, line: 1}
	p.UseNumber()
	var roots []*yaml.Node
	for p.InputOffset() < int64(len(data)) {
		root, err := p.node(0)
		if err != nil {
			return nil, err
		}
		roots = append(roots, root)
	}
	return roots, nil
}

func (p *jsonParser) node(depth int) (*yaml.Node, error) {
	if depth > MaxDepth {
		return nil, errors.New("nested too deeply")
	}
	token, err := p.Token()
	if err != nil {
		return nil, err
	}
	p.line += bytes.Count(p.data[p.counted:p.InputOffset()], []byte("\n"))
	p.counted = p.InputOffset()
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: p.line}
	switch token := token.(type) {
	case json.Delim:
		node.Kind = yaml.SequenceNode
		if token == '{' {
			node.Kind = yaml.MappingNode
		}
		for p.More() {
			child, err := p.node(depth + 1)
			if err != nil {
				return nil, err
			}
			node.Content = append(node.Content, child)
		}
		_, err = p.Token()
	case string:
		node.Value, node.Style = token, jsonString
	case nil:
		node.Value = "null"
	default:
		node.Value = fmt.Sprint(token)
	}
	return node, err
}
