// Package document reads a YAML or JSON file into plain values that remember their line. It fills
// placeholders on the way, in parsed text, so that a value cannot add structure.
package document

import (
	"errors"
	"fmt"
	"strconv"

	"go.yaml.in/yaml/v3"

	"github.com/olmwave/olmwave/olm/yamldoc"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

// The limits on one file.
const (
	// MaxBytes is what a ConfigMap can hold.
	MaxBytes = 1 << 20
	// MaxValues keeps the parser, which holds some hundred bytes for each, within the daemon's memory.
	MaxValues = 250_000
	// MaxStreamBytes and maxStreamValues bound what a command reads, which may fill many ConfigMaps.
	MaxStreamBytes  = 32 << 20
	maxStreamValues = 4_000_000
	// MaxDepth bounds the nesting of maps and lists.
	MaxDepth = 100
	// MaxFilledBytes bounds a file's text once values are filled in.
	MaxFilledBytes = 8 << 20
)

// Document is one object of a file: a YAML document, or an item of a List.
type Document struct {
	Line    int
	Content map[string]any
	// Unfilled says that a placeholder is still in Content.
	Unfilled bool
	// Templated says that an ACM template is in Content, though it is no policy.
	Templated bool
	// Policy says that it is an ACM policy to be run. Its text is then as written.
	Policy bool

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
	// Template is an ACM template outside a policy.
	Template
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
		return nil, []Fault{*unreadable(1, "the file is larger than %d MiB, which is all that a ConfigMap holds; olmwave import splits it", MaxBytes>>20)}
	}
	return read(data, set, MaxValues, MaxFilledBytes)
}

// ReadStream is Read for the input of a command, which need not fit a ConfigMap.
func ReadStream(data []byte, set values.Set) ([]Document, []Fault) {
	if len(data) > MaxStreamBytes {
		return nil, []Fault{*unreadable(1, "the file is larger than %d MiB: split it", MaxStreamBytes>>20)}
	}
	return read(data, set, maxStreamValues, len(data)+MaxFilledBytes)
}

func read(data []byte, set values.Set, maxValues int64, maxText int) ([]Document, []Fault) {
	if yamldoc.CountValues(data) > maxValues {
		return nil, []Fault{*unreadable(1, "the file has more than %d line breaks, commas, colons, brackets and dashes: split it", maxValues)}
	}
	roots, fault := parse(data)
	if fault != nil {
		return nil, []Fault{*fault}
	}
	c := converter{declared: set, textLeft: maxText, aliasLeft: yamldoc.MaxExpanded(data)}
	for _, root := range roots {
		c.document(root, position{})
	}
	return c.documents, c.faults
}

// LineOf returns the line of the field at path, or of the closest field above it that exists.
// A step into a list is the item's index.
func (d Document) LineOf(path ...string) int {
	line, _ := d.find(path)
	return line
}

// Nested returns the document for an object inside this one, at path.
func (d Document) Nested(content map[string]any, path ...string) Document {
	line, node := d.find(path)
	return Document{Line: line, Content: content, node: node}
}

func (d Document) find(path []string) (line int, node *yaml.Node) {
	line, node = d.Line, d.node
	for _, step := range path {
		if node == nil {
			break
		}
		key, value := yamldoc.Field(node, step)
		if i, err := strconv.Atoi(step); err == nil && node.Kind == yaml.SequenceNode && 0 <= i && i < len(node.Content) {
			key, value = node.Content[i], node.Content[i]
		}
		node = value
		if key != nil {
			line = key.Line
		}
	}
	return line, node
}

// ErrTooLarge is for YAML that passes a limit, as when its aliases repeat far more than its own size.
var ErrTooLarge = errors.New("it is too large")

// Value reads YAML that is held in a string of a document, within the same limits. Its templates and placeholders are text.
func Value(data []byte) (any, error) {
	roots, fault := parse(data)
	switch {
	case fault != nil:
		return nil, errors.New(fault.Message)
	case len(roots) == 0:
		return nil, nil
	}
	// A file may have thousands of such strings, so they get no allowance of their own.
	c := converter{policy: true, templatesOff: true, textLeft: MaxFilledBytes, aliasLeft: yamldoc.AliasFactor * len(data)}
	value := c.value(roots[0], position{})
	if c.stopped {
		return nil, fmt.Errorf("%w: %s", ErrTooLarge, c.faults[len(c.faults)-1].Message)
	}
	return value, nil
}
