// Package document reads a YAML or JSON file into plain values that remember their line. It fills
// placeholders on the way, in parsed text, so that a value cannot add structure.
package document

import (
	"fmt"
	"strconv"

	"go.yaml.in/yaml/v3"

	"github.com/olmwave/olmwave/olm/dump"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

// The limits on one file.
const (
	// MaxBytes is what a ConfigMap can hold.
	MaxBytes = 1 << 20
	// MaxValues keeps the parser, which holds some hundred bytes for each, within the daemon's memory.
	MaxValues = 250_000
	// MaxDepth bounds the nesting of maps and lists.
	MaxDepth = 100
	// MaxFilledBytes bounds a file's text once values are filled in.
	MaxFilledBytes = 8 << 20
	// Aliases may repeat aliasAllowance bytes and aliasFactor times the file's size. The bound is
	// relative so that a thousand small files cannot cost more than one large one by much.
	aliasAllowance = 16 << 10
	aliasFactor    = 20
)

// Document is one object of a file: a YAML document, or an item of a List.
type Document struct {
	Line    int
	Content map[string]any
	// Unfilled says that a placeholder is still in Content.
	Unfilled bool

	node *yaml.Node
}

// Cause sorts faults by what a caller may conclude from the rest of the file.
type Cause int

const (
	// Unreadable means that reading stopped, so there may be more documents than were returned.
	Unreadable Cause = iota
	// Malformed is a fault in a file that was read to its end.
	Malformed
	// Unfilled is a placeholder without a value.
	Unfilled
)

// Fault is something wrong at a line of the file.
type Fault struct {
	Line    int
	Cause   Cause
	Message string
}

func unreadable(line int, format string, args ...any) *Fault {
	return &Fault{Line: line, Cause: Unreadable, Message: fmt.Sprintf(format, args...)}
}

// Read returns the documents of a file that are not empty, and everything that is wrong with them.
// With a nil set the file is no template: placeholders and escapes are text like any other.
func Read(data []byte, set values.Set) ([]Document, []Fault) {
	if len(data) > MaxBytes {
		return nil, []Fault{*unreadable(1, "the file is larger than %d MiB, which is all that a ConfigMap holds", MaxBytes>>20)}
	}
	if dump.CountValues(data) > MaxValues {
		return nil, []Fault{*unreadable(1, "the file has more than %d line breaks, commas, colons, brackets and dashes: split it", MaxValues)}
	}
	roots, fault := parse(data)
	if fault != nil {
		return nil, []Fault{*fault}
	}
	c := converter{values: set, textLeft: MaxFilledBytes, aliasLeft: aliasAllowance + aliasFactor*len(data)}
	for _, root := range roots {
		c.document(root, position{})
	}
	return c.documents, c.faults
}

// LineOf returns the line of the field at path, or of the closest field above it that exists.
// A step into a list is the item's index.
func (d Document) LineOf(path ...string) int {
	line, node := d.Line, d.node
	for _, step := range path {
		key, value := field(node, step)
		if i, err := strconv.Atoi(step); err == nil && node.Kind == yaml.SequenceNode && 0 <= i && i < len(node.Content) {
			key, value = node.Content[i], node.Content[i]
		}
		if key == nil {
			break
		}
		line, node = key.Line, value
	}
	return line
}

// field returns the entry that a mapping itself has for name, or nils.
func field(node *yaml.Node, name string) (key, value *yaml.Node) {
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		if node.Content[i].Value == name {
			return node.Content[i], node.Content[i+1]
		}
	}
	return nil, nil
}

// textAt returns the scalar at path as it is written, or nothing.
func textAt(node *yaml.Node, path ...string) string {
	for _, name := range path {
		if _, node = field(node, name); node == nil {
			return ""
		}
	}
	return node.Value
}
