// Package lockfile writes a lock or new entries into the file that holds their rollout, and leaves the rest of that as it is.
package lockfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/olmwave/olmwave/olm/yamldoc"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// change alters a rollout's parsed spec, and returns the file's text with its lines altered to match, as far as it can.
type change func(text []byte, spec *yaml.Node) (spliced []byte, err error)

func notWrittenOut(what string) error {
	return fmt.Errorf("%s is not written out in the file, so it cannot be changed", what)
}

// rewrite makes a change to a rollout's file. Where altering lines does not give the right result, the file is laid out anew.
func rewrite(file []byte, rollout string, apply change) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return nil, err
	}
	documents, err := yamldoc.Parse(text)
	if err != nil {
		return nil, err
	}
	spec := findSpec(rollout, documents...)
	if spec == nil {
		return nil, notWrittenOut("the spec of " + rollout)
	}
	spliced, err := apply(text, spec)
	if err != nil {
		return nil, err
	}
	if spec.Style&yaml.FlowStyle == 0 && saysTheSame(spliced, documents) {
		return spliced, nil
	}
	if json.Valid(text) {
		indented, err := json.MarshalIndent(values(documents)[0], "", "  ")
		return append(indented, '\n'), err
	}
	return yamldoc.EncodeNodes(documents...)
}

// saysTheSame checks what lines seem to say against what the parser makes of them.
func saysTheSame(text []byte, documents []*yaml.Node) bool {
	parsed, err := yamldoc.Parse(text)
	return err == nil && reflect.DeepEqual(values(parsed), values(documents))
}

func values(documents []*yaml.Node) []any {
	decoded := make([]any, len(documents))
	for i, document := range documents {
		_ = document.Decode(&decoded[i]) // it has been read as a rollout before
	}
	return decoded
}

// findSpec also looks among the items of lists. A fleet's is that of its template.
func findSpec(name string, nodes ...*yaml.Node) *yaml.Node {
	for _, node := range nodes {
		kind, rollout := yamldoc.TextAt(node, "kind"), node
		if kind == v1alpha1.FleetKind.Kind {
			kind, rollout = v1alpha1.RolloutKind.Kind, child(child(node, "spec"), "template")
		}
		if kind == v1alpha1.RolloutKind.Kind && cmp.Or(nameOf(rollout), nameOf(node)) == name {
			if spec := child(rollout, "spec"); spec.Kind == yaml.MappingNode {
				return spec
			}
		} else if spec := findSpec(name, node.Content...); spec != nil {
			return spec
		}
	}
	return nil
}

func nameOf(object *yaml.Node) string { return yamldoc.TextAt(object, "metadata", "name") }

// child returns the value that a mapping has for a name, or an empty node.
func child(mapping *yaml.Node, name string) *yaml.Node {
	_, value := yamldoc.Field(mapping, name)
	return cmp.Or(value, &yaml.Node{})
}

func scalar(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}

func mapping(style yaml.Style, pairs ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.MappingNode, Style: style, Content: pairs}
}

// quoted is for text that Kubernetes' older YAML would take for a boolean.
func quoted(text string) *yaml.Node {
	node := scalar(text)
	if _, isBoolean := yamldoc.Boolean(text); isBoolean {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

func steering() []*yaml.Node {
	return []*yaml.Node{scalar("steering"), scalar(string(v1alpha1.WhenNeeded))}
}

// setFields puts fields in place of the lines of one that the spec has, or else after the spec's last line.
func setFields(replaced string, fields *yaml.Node) change {
	return func(text []byte, spec *yaml.Node) ([]byte, error) {
		spliced := spliceFields(text, spec, replaced, fields)
		for pair := range slices.Chunk(fields.Content, 2) {
			if key, _ := yamldoc.Field(spec, pair[0].Value); key != nil {
				spec.Content[slices.Index(spec.Content, key)+1] = pair[1]
			} else {
				spec.Content = append(spec.Content, pair...)
			}
		}
		return spliced, nil
	}
}

func spliceFields(text []byte, spec *yaml.Node, replaced string, fields *yaml.Node) []byte {
	if len(spec.Content) == 0 {
		return text
	}
	old, _ := yamldoc.Field(spec, replaced)
	key := cmp.Or(old, spec.Content[len(spec.Content)-2])
	end := lastLine(linesOf(text), key)
	start := end
	if old != nil {
		start = key.Line - 1
	}
	return replaceLines(text, start, end, key.Column-1, fields)
}

func linesOf(text []byte) []string { return slices.Collect(strings.Lines(string(text))) }

// replaceLines writes a node in place of the lines after start, up to end.
func replaceLines(text []byte, start, end, indent int, node *yaml.Node) []byte {
	lines, newline := linesOf(text), "\n"
	// YAML also ends a line at a lone CR, and at Unicode's separators.
	if end > len(lines) {
		return text
	}
	if bytes.Contains(text, []byte("\r\n")) {
		newline = "\r\n"
	}
	added, _ := yamldoc.EncodeNodes(node) // it has only text and numbers
	var block strings.Builder
	if start > 0 && !strings.HasSuffix(lines[start-1], "\n") {
		block.WriteString(newline)
	}
	for line := range strings.Lines(string(added)) {
		block.WriteString(strings.Repeat(" ", indent) + strings.TrimSuffix(line, "\n") + newline)
	}
	return []byte(strings.Join(slices.Replace(lines, start, end, block.String()), ""))
}

// lastLine returns the line at which the value of a key in block style ends.
func lastLine(lines []string, key *yaml.Node) int {
	indent, last := key.Column-1, key.Line
	for i := key.Line; i < len(lines); i++ {
		content := strings.TrimLeft(lines[i], " ")
		depth, trimmed := len(lines[i])-len(content), strings.TrimSpace(content)
		switch {
		case trimmed == "":
		case depth > indent:
			last = i + 1
		case depth == indent && strings.HasPrefix(content, "- "):
			// The items of a list need be indented no further than its key.
			last = i + 1
		case trimmed[0] != '#':
			return last
		}
	}
	return last
}
