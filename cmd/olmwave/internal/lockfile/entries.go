package lockfile

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/olmwave/olmwave/olm/yamldoc"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// Entries is a change to one rollout's operators and extensions.
type Entries struct {
	Rollout string
	// After has each of Before's entries in its place, changed or not, and then the new ones.
	Before, After *v1alpha1.Spec
	// Steer adds steering: WhenNeeded.
	Steer bool
}

// Apply returns a file with the change made, and with its comments. In block-style YAML no other
// line changes, unless an entry that was there gains or loses a field. The result is in UTF-8.
func (e Entries) Apply(file []byte) (_ []byte, err error) {
	changes := slices.Concat(listChanges("operators", e.Before.Operators, e.After.Operators), listChanges("extensions", e.Before.Extensions, e.After.Extensions))
	if e.Steer {
		changes = append(changes, setFields("steering", mapping(0, steering()...)))
	}
	for _, c := range changes {
		file, err = rewrite(file, e.Rollout, c)
		if err != nil {
			return nil, err
		}
	}
	return file, nil
}

type entry interface {
	v1alpha1.Operator | v1alpha1.Extension
}

func listChanges[E entry](list string, before, after []E) (changes []change) {
	for i, old := range before {
		was, is := nodeOf(old), nodeOf(after[i])
		for pair := range slices.Chunk(is.Content, 2) {
			if name := pair[0].Value; !reflect.DeepEqual(values([]*yaml.Node{child(was, name)}), values(pair[1:])) {
				changes = append(changes, setInEntry(list, i, name, pair[1]))
			}
		}
		for pair := range slices.Chunk(was.Content, 2) {
			if key, _ := yamldoc.Field(is, pair[0].Value); key == nil {
				changes = append(changes, setInEntry(list, i, pair[0].Value, nil))
			}
		}
	}
	added := &yaml.Node{Kind: yaml.SequenceNode}
	for _, e := range after[len(before):] {
		added.Content = append(added.Content, nodeOf(e))
	}
	if len(added.Content) > 0 {
		changes = append(changes, appendEntries(list, added))
	}
	return changes
}

// nodeOf lays an entry out on one line, with its fields in their usual order.
func nodeOf[E entry](e E) *yaml.Node {
	text, _ := json.Marshal(e)          // it has only text and numbers
	documents, _ := yamldoc.Parse(text) // JSON is YAML
	node := documents[0].Content[0]
	unquote(node)
	return node
}

func unquote(node *yaml.Node) {
	if node.Tag == "!!str" {
		*node = *quoted(node.Value)
	}
	for _, inner := range node.Content {
		unquote(inner)
	}
}

// appendEntries adds entries at the end of one of the spec's lists.
func appendEntries(name string, added *yaml.Node) change {
	return func(text []byte, spec *yaml.Node) ([]byte, error) {
		key, list := yamldoc.Field(spec, name)
		switch {
		case key == nil, list.Tag == "!!null":
			return setFields(name, mapping(0, scalar(name), added))(text, spec)
		case list.Kind != yaml.SequenceNode:
			return nil, notWrittenOut("spec." + name)
		}
		list.Content = append(list.Content, added.Content...)
		end := lastLine(linesOf(text), key)
		return replaceLines(text, end, end, list.Column-1, added), nil
	}
}

// setInEntry sets one field of an entry, or with no value, removes it.
func setInEntry(list string, index int, name string, value *yaml.Node) change {
	return func(text []byte, spec *yaml.Node) ([]byte, error) {
		entries := child(spec, list).Content
		if index >= len(entries) || entries[index].Kind != yaml.MappingNode {
			return nil, notWrittenOut(fmt.Sprintf("spec.%s[%d]", list, index))
		}
		fields := entries[index]
		key, old := yamldoc.Field(fields, name)
		at := slices.Index(fields.Content, key)
		switch {
		case key == nil && value == nil:
			return nil, notWrittenOut(fmt.Sprintf("spec.%s[%d].%s", list, index, name))
		case key == nil:
			fields.Content = append(fields.Content, scalar(name), value)
		case value == nil:
			fields.Content = slices.Delete(fields.Content, at, at+2)
		case old.Anchor != "":
			return nil, fmt.Errorf("spec.%s[%d].%s has to change, but has an anchor that others may refer to", list, index, name)
		default:
			value.LineComment, fields.Content[at+1] = old.LineComment, value
			return replaceWord(text, old, value), nil
		}
		return text, nil
	}
}

// replaceWord puts one scalar in the place of another on its line.
func replaceWord(text []byte, old, value *yaml.Node) []byte {
	lines := linesOf(text)
	if old.Kind != yaml.ScalarNode || old.Line > len(lines) {
		return text
	}
	line := []rune(lines[old.Line-1])
	column := min(old.Column-1, len(line))
	lines[old.Line-1] = string(line[:column]) + strings.Replace(string(line[column:]), old.Value, value.Value, 1)
	return []byte(strings.Join(lines, ""))
}
