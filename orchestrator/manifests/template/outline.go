// Package template tells what can be told of ACM's templates without evaluating them.
package template

import (
	"errors"
	"regexp"
	"strings"
	"text/template/parse"
)

// The delimiters that start a template of the managed cluster's, and one of the hub's.
const (
	Start    = "{{"
	HubStart = "{{hub"
)

// Unknown stands in an outline for what only evaluating can tell.
const Unknown = "TEMPLATED"

// Hides reports whether a template has yet to say what a text is.
func Hides(text string) bool { return strings.Contains(text, Start) || strings.Contains(text, Unknown) }

// Known returns text, or nothing if a template hides it.
func Known(text string) string {
	if Hides(text) {
		return ""
	}
	return text
}

var (
	lonelyUnknown = regexp.MustCompile(`(?m)^\s*(` + Unknown + `)+\s*$`)
	parserPrefix  = regexp.MustCompile(`^template: outline:[\d:]+ `)
)

// Outline returns what a template would give if every branch and loop ran once.
func Outline(text string) (string, error) {
	tree := parse.New("outline")
	// Which functions there are is the controller's business.
	tree.Mode = parse.SkipFuncCheck
	if _, err := tree.Parse(text, "", "", map[string]*parse.Tree{}); err != nil {
		return "", errors.New(parserPrefix.ReplaceAllString(err.Error(), ""))
	}
	return lonelyUnknown.ReplaceAllString(output(tree.Root), ""), nil
}

func output(node parse.Node) string {
	switch node := node.(type) {
	case *parse.TextNode:
		return string(node.Text)
	case *parse.ListNode:
		var text strings.Builder
		for i := 0; node != nil && i < len(node.Nodes); i++ {
			text.WriteString(output(node.Nodes[i]))
		}
		return text.String()
	case *parse.ActionNode:
		// An action that declares a variable prints nothing.
		if len(node.Pipe.Decl) == 0 {
			return Unknown
		}
	case *parse.TemplateNode:
		return Unknown
	case *parse.IfNode:
		return branches(&node.BranchNode)
	case *parse.RangeNode:
		return branches(&node.BranchNode)
	case *parse.WithNode:
		return branches(&node.BranchNode)
	}
	return ""
}

func branches(node *parse.BranchNode) string {
	text := output(node.List) + output(node.ElseList)
	if text != "" && !strings.Contains(text, "\n") {
		return Unknown // it chooses a value, and the choices must not be joined
	}
	return text
}
