// Package lockfile writes a lock into the file that holds its rollout, and leaves the rest of that as it is.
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

// Edit is what locking changes in one rollout.
type Edit struct {
	Rollout string                    `json:"rollout"`
	Lock    []v1alpha1.LockedOperator `json:"lock"`
	// Steer adds steering: WhenNeeded.
	Steer bool `json:"-"`
}

// Apply returns a file with the edit made. In block-style YAML no other line changes. The result is in UTF-8.
func (e Edit) Apply(file []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return nil, err
	}
	documents, err := yamldoc.Parse(text)
	if err != nil {
		return nil, err
	}
	spec := e.findSpec(documents...)
	if spec == nil {
		return nil, fmt.Errorf("the spec of %s is not written out in the file, so no lock can be added to it", e.Rollout)
	}
	spliced := e.splice(text, spec)
	e.set(spec)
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
func (e Edit) findSpec(nodes ...*yaml.Node) *yaml.Node {
	for _, node := range nodes {
		kind, rollout := yamldoc.TextAt(node, "kind"), node
		if kind == v1alpha1.FleetKind.Kind {
			kind, rollout = v1alpha1.RolloutKind.Kind, child(child(node, "spec"), "template")
		}
		if kind == v1alpha1.RolloutKind.Kind && cmp.Or(nameOf(rollout), nameOf(node)) == e.Rollout {
			if spec := child(rollout, "spec"); spec.Kind == yaml.MappingNode {
				return spec
			}
		} else if spec := e.findSpec(node.Content...); spec != nil {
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

// additions returns the keys that the edit sets. Each bundle has a line of its own, which keeps a review's diff small.
func (e Edit) additions() *yaml.Node {
	lock := &yaml.Node{Kind: yaml.SequenceNode}
	for _, locked := range e.Lock {
		bundles := &yaml.Node{Kind: yaml.SequenceNode}
		for _, b := range locked.Bundles {
			bundle := mapping(yaml.FlowStyle, scalar("csv"), quoted(b.CSV), scalar("version"), scalar(b.Version))
			if b.Digest != "" {
				bundle.Content = append(bundle.Content, scalar("digest"), scalar(b.Digest))
			}
			bundles.Content = append(bundles.Content, bundle)
		}
		lock.Content = append(lock.Content, mapping(0, scalar("namespace"), quoted(locked.Namespace), scalar("package"), quoted(locked.Package), scalar("bundles"), bundles))
	}
	if e.Steer {
		return mapping(0, scalar("steering"), scalar(string(v1alpha1.WhenNeeded)), scalar("lock"), lock)
	}
	return mapping(0, scalar("lock"), lock)
}

func (e Edit) set(spec *yaml.Node) {
	for pair := range slices.Chunk(e.additions().Content, 2) {
		if key, _ := yamldoc.Field(spec, pair[0].Value); key != nil {
			spec.Content[slices.Index(spec.Content, key)+1] = pair[1]
		} else {
			spec.Content = append(spec.Content, pair...)
		}
	}
}

// splice puts the additions in place of the old lock's lines, or else after the spec's last line.
func (e Edit) splice(text []byte, spec *yaml.Node) []byte {
	lines := slices.Collect(strings.Lines(string(text)))
	// YAML also ends a line at a lone CR, and at Unicode's separators.
	if len(spec.Content) == 0 || spec.Content[len(spec.Content)-1].Line > len(lines) {
		return text
	}
	old, _ := yamldoc.Field(spec, "lock")
	key := cmp.Or(old, spec.Content[len(spec.Content)-2])
	indent, end := key.Column-1, lastLine(lines, key)
	start, newline := min(end, len(lines)), "\n"
	if old != nil {
		start = key.Line - 1
	}
	if bytes.Contains(text, []byte("\r\n")) {
		newline = "\r\n"
	}
	added, _ := yamldoc.EncodeNodes(e.additions()) // it has only text
	var block strings.Builder
	if start > 0 && !strings.HasSuffix(lines[start-1], "\n") {
		block.WriteString(newline)
	}
	for line := range strings.Lines(string(added)) {
		block.WriteString(strings.Repeat(" ", indent) + strings.TrimSuffix(line, "\n") + newline)
	}
	return []byte(strings.Join(slices.Replace(lines, start, min(end, len(lines)), block.String()), ""))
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
