package document

import (
	"encoding/base64"
	"math"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/olmwave/olmwave/olm/yamldoc"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

const blockStyles = yaml.LiteralStyle | yaml.FoldedStyle

func isNull(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.Style == 0 && node.ShortTag() == "!!null"
}

func (c *converter) scalar(node *yaml.Node, at position) any {
	switch {
	case isNull(node) && node.Anchor != "" && node.Value == "":
		c.fault(node.Line, Malformed, "YAML reads a leading & as an anchor, and would drop the value; put quotes around it")
		return nil
	case isNull(node):
		return nil
	case node.Style&yaml.TaggedStyle != 0 && node.Tag != "!!str":
		return c.tagged(node)
	case at.text, node.Style != 0 && node.Style != jsonString:
		return c.text(node, at)
	}
	if value, ok := c.values.Whole(node.Value); ok {
		if _, isText := value.(string); !isText {
			return value
		}
	}
	if node.Style == jsonString {
		return c.text(node, at)
	}
	if value, ok := yamldoc.Boolean(node.Value); ok {
		return value
	}
	if tag := node.ShortTag(); tag == "!!int" || tag == "!!float" {
		return c.tagged(node)
	}
	return c.text(node, at)
}

// tagged converts a scalar whose tag, written or implied, is not that of a string.
func (c *converter) tagged(node *yaml.Node) any {
	switch tag := node.ShortTag(); tag {
	case "!!null":
		return nil
	case "!!timestamp":
		return node.Value
	case "!!binary":
		if data, err := base64.StdEncoding.DecodeString(node.Value); err == nil {
			return string(data)
		}
	case "!!bool", "!!int", "!!float":
		var value any
		if node.Decode(&value) != nil {
			break
		}
		if value, ok := jsonScalar(value); ok {
			return value
		}
		c.fault(node.Line, Malformed, "JSON has no infinity or NaN; put quotes around the value if it is text")
		return nil
	default:
		c.fault(node.Line, Malformed, "YAML reads a leading ! as a tag, and would drop it; put quotes around the value")
		return nil
	}
	c.fault(node.Line, Malformed, "the value does not fit its tag %s", node.Tag)
	return nil
}

// jsonScalar gives a number the type that it has after a trip through JSON.
func jsonScalar(value any) (any, bool) {
	switch v := value.(type) {
	case int:
		return int64(v), true
	case uint64:
		return float64(v), true
	case float64:
		if v == math.Trunc(v) && math.Abs(v) < 1<<53 {
			return int64(v), true
		}
		return v, !math.IsInf(v, 0) && !math.IsNaN(v)
	default:
		return v, true
	}
}

func (c *converter) text(node *yaml.Node, at position) string {
	if c.values == nil {
		return node.Value
	}
	if template := values.FindTemplate(node.Value); template != nil && c.refusesTemplate(node.Value) {
		line := node.Line
		if node.Style&yaml.LiteralStyle != 0 {
			line += 1 + strings.Count(node.Value[:template.Offset], "\n")
		}
		c.templated = true
		c.fault(line, Template, "%v", template)
		return node.Value
	}
	filled := c.fill(node, at)
	c.textLeft -= len(filled.Text)
	if filled.TooLong {
		c.fault(node.Line, Unreadable, "values and aliases make the file larger than %d MiB", MaxFilledBytes>>20)
	}
	for _, unfilled := range filled.Unfilled {
		c.unfilled, unfilled.Stray = true, unfilled.Stray || c.secret
		c.fault(node.Line, Unfilled, "%s", unfilled)
	}
	return filled.Text
}

// refusesTemplate reports whether a template in a text would be left for nobody to evaluate.
func (c *converter) refusesTemplate(text string) bool {
	if c.templatesOff {
		return false
	}
	// A policy's controller evaluates all templates but the hub's.
	return !c.policy || strings.Contains(text, "{{hub")
}

// scriptField matches the name of a field that holds a program.
var scriptField = regexp.MustCompile(`^(?:command|args|script)$|\.(?:sh|bash|ps1|pl|php|awk|jq)$`)

// fill replaces the placeholders of a string. How it is written, and where, says whether it may have variables of its own.
func (c *converter) fill(node *yaml.Node, at position) values.Filled {
	multiLine := strings.Contains(node.Value, "\n")
	switch {
	case node.Style&blockStyles == 0 && !multiLine:
		return c.values.Fill(node.Value, false, c.textLeft)
	case scriptField.MatchString(at.key), c.secret && !multiLine: // a password may hold anything
		return c.values.Fill(node.Value, true, c.textLeft)
	}
	return c.values.FillBlock(node.Value, c.textLeft)
}
