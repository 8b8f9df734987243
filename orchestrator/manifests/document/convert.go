package document

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/olmwave/olmwave/olm/yamldoc"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

const (
	// nodeWeight is what a repeated node costs besides its text.
	nodeWeight = 8
	// maxFaults keeps the report on a hopeless file short.
	maxFaults = 100
)

// Annotations that say how a document is read, if they are "true".
const (
	// LiteralAnnotation makes placeholders and templates text like any other.
	LiteralAnnotation = "olmwave.io/literal"
	// ApplyAnnotation has a policy applied as an object, for ACM to run.
	ApplyAnnotation = "olmwave.io/apply-as-object"
)

// converter turns nodes into the values that encoding/json and the API machinery use.
type converter struct {
	declared  values.Set
	textLeft  int
	aliasLeft int
	stopped   bool

	// These describe the document being converted.
	secret, policy, templatesOff, unfilled, templated bool
	values                                            values.Set

	documents []Document
	faults    []Fault
}

// position is what the path to a node says about it.
type position struct {
	depth int
	// alias is the line of the outermost alias that led here, or 0.
	alias int
	// metadata is an object's metadata, and text a place where only strings belong.
	metadata, text bool
	// key is the name of the nearest field.
	key string
}

// textFields are the fields of metadata that hold only strings.
var textFields = []string{"name", "namespace", "labels", "annotations"}

func (p position) below() position {
	return position{depth: p.depth + 1, alias: p.alias, text: p.text, key: p.key}
}

func (p position) field(name string) position {
	next := p.below()
	next.metadata, next.key = name == "metadata", name
	if p.metadata && slices.Contains(textFields, name) {
		next.text = true
	}
	return next
}

func (c *converter) fault(line int, cause Cause, format string, args ...any) {
	if c.stopped {
		return
	}
	fault := Fault{Line: line, Cause: cause, Message: fmt.Sprintf(format, args...)}
	if n := len(c.faults); n > 0 && c.faults[n-1] == fault {
		return
	}
	if len(c.faults) < maxFaults || cause == Unreadable {
		c.faults = append(c.faults, fault)
	}
	c.stopped = cause == Unreadable
}

// enter follows an alias and charges the node to the limits. It returns nil once one is passed.
func (c *converter) enter(node *yaml.Node, at *position) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		if at.alias == 0 {
			at.alias = node.Line
		}
		node = node.Alias
	}
	if at.alias != 0 {
		cost := nodeWeight + len(node.Value)
		// Its own aliases are followed anew for each copy.
		if at.key == "object-templates-raw" && strings.Contains(node.Value, "&") && strings.Contains(node.Value, "*") {
			cost *= yamldoc.AliasFactor
		}
		c.aliasLeft -= cost
		if c.aliasLeft < 0 {
			c.fault(at.alias, Unreadable, "aliases make the file more than %d times as large", yamldoc.AliasFactor)
		}
	}
	if at.depth > MaxDepth {
		c.fault(node.Line, Unreadable, "nested more than %d levels deep", MaxDepth)
	}
	if c.stopped {
		return nil
	}
	return node
}

func (c *converter) document(node *yaml.Node, at position) {
	node = c.enter(node, &at)
	if node == nil || isNull(node) {
		return
	}
	if node.Kind != yaml.MappingNode {
		c.fault(node.Line, Malformed, "expected an object with apiVersion and kind; put --- between objects, or make them the items of a List")
		return
	}
	kind := yamldoc.TextAt(node, "kind")
	if items := listItems(node, kind); items != nil {
		for _, item := range items.Content {
			c.document(item, at.below())
		}
		return
	}
	c.secret, c.unfilled, c.templated = kind == "Secret", false, false
	annotated := func(name string) bool { return yamldoc.TextAt(node, "metadata", "annotations", name) == "true" }
	c.policy, c.templatesOff = strings.HasPrefix(yamldoc.TextAt(node, "apiVersion"), policy.Group+"/"), annotated(policy.DisableTemplates)
	spec, _ := yamldoc.Field(node, "spec")
	run := c.policy && policy.CanRun(kind) && spec != nil && !annotated(ApplyAnnotation)
	c.values = c.declared
	if run || annotated(LiteralAnnotation) {
		c.values = nil
	}
	content := c.mapping(node, at)
	if len(content) > 0 && !c.stopped {
		c.documents = append(c.documents, Document{Line: node.Line, Content: content, Unfilled: c.unfilled, Templated: c.templated, Policy: run, node: node})
	}
}

// listItems returns the items of a List, or nil if the object is none.
func listItems(object *yaml.Node, kind string) *yaml.Node {
	_, items := yamldoc.Field(object, "items")
	if items == nil || !strings.HasSuffix(kind, "List") {
		return nil
	}
	if items.Kind != yaml.SequenceNode && !isNull(items) {
		return nil
	}
	return items
}

func (c *converter) value(node *yaml.Node, at position) any {
	node = c.enter(node, &at)
	if node == nil {
		return nil
	}
	switch node.Kind {
	case yaml.MappingNode:
		return c.mapping(node, at)
	case yaml.SequenceNode:
		list := make([]any, len(node.Content))
		for i, item := range node.Content {
			list[i] = c.value(item, at.below())
		}
		return list
	default:
		return c.scalar(node, at)
	}
}

func (c *converter) mapping(node *yaml.Node, at position) map[string]any {
	fields := make(map[string]any, len(node.Content)/2)
	var merges []*yaml.Node
	for i := 0; i < len(node.Content) && !c.stopped; i += 2 {
		key, value := node.Content[i], node.Content[i+1]
		if key.Tag == "!!merge" {
			merges = append(merges, value)
			continue
		}
		name := c.key(key, at.below())
		if _, repeated := fields[name]; repeated {
			c.fault(key.Line, Malformed, "the key %q appears twice; if another object starts here, put --- before it", name)
		}
		fields[name] = c.value(value, at.field(name))
	}
	for _, merge := range merges {
		c.merge(fields, merge, at)
	}
	return fields
}

// merge adds the fields that a << key brings. The mapping's own fields win, then the earlier merge.
func (c *converter) merge(fields map[string]any, node *yaml.Node, at position) {
	at.depth++
	node = c.enter(node, &at)
	if node == nil {
		return
	}
	switch node.Kind {
	case yaml.SequenceNode:
		for _, item := range node.Content {
			c.merge(fields, item, at)
		}
	case yaml.MappingNode:
		for name, value := range c.mapping(node, at) {
			if _, set := fields[name]; !set {
				fields[name] = value
			}
		}
	default:
		c.fault(node.Line, Malformed, "<< merges a map or a list of maps")
	}
}

func (c *converter) key(node *yaml.Node, at position) string {
	node = c.enter(node, &at)
	if node == nil {
		return ""
	}
	if node.Kind == yaml.ScalarNode {
		// It looks like indentation, and would quietly put the field somewhere else.
		if strings.HasPrefix(node.Value, "\u00a0") {
			c.fault(node.Line, Malformed, noBreakMessage)
		}
		return values.Text(c.scalar(node, at))
	}
	// Without quotes, YAML reads {{x}} as a map whose key is a map.
	message := "a key must be text; put quotes around a {{ ... }} template"
	if len(node.Content) > 0 {
		if template := values.FindTemplate("{{" + node.Content[0].Value + "}}"); template != nil {
			message = template.Error()
		}
	}
	c.fault(node.Line, Malformed, "%s", message)
	return ""
}
