package importer

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"text/template/parse"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
)

const rawField = "object-templates-raw"

// place is where a value stands in an item.
type place struct {
	// path tells it from every other place, and key is the name of the nearest field.
	path, key string
	// evaluated is set where the cluster's controller evaluates templates, and disabled where a policy has turned them off.
	evaluated, disabled bool
	// absent is set in a mustnothave, and raw inside object-templates-raw.
	absent, raw bool
}

// opaque is object-templates-raw that cannot be read as YAML before a cluster has evaluated it.
type opaque string

// walk visits a value and all that is inside it, including the objects of object-templates-raw.
func walk(value any, at place, visit func(any, place)) {
	if text, isText := value.(string); isText && at.key == rawField {
		walkRaw(text, at, visit)
		return
	}
	visit(value, at)
	switch value := value.(type) {
	case []any:
		for n, item := range value {
			next := at
			next.path = fmt.Sprint(at.path, "/", n)
			walk(item, next, visit)
		}
	case map[string]any:
		if (&unstructured.Unstructured{Object: value}).GroupVersionKind().Group == policy.Group {
			at.disabled = at.disabled || disablesTemplates(value)
			at.evaluated = !at.disabled
		}
		compliance, _ := value["complianceType"].(string)
		at.absent = at.absent || strings.EqualFold(compliance, string(policy.MustNotHave))
		for _, name := range slices.Sorted(maps.Keys(value)) {
			next := at
			next.path, next.key = at.path+"/"+name, name
			walk(value[name], next, visit)
		}
	}
}

func walkRaw(text string, at place, visit func(any, place)) {
	// Each level could multiply the aliases of the one above.
	if at.raw || len(text) > document.MaxBytes {
		visit(opaque(text), at)
		return
	}
	for n, sketch := range sketches(text, at.evaluated) {
		list, err := document.Value([]byte(sketch))
		if err != nil && wholeLine.MatchString(sketch) {
			list, err = document.Value([]byte(wholeLine.ReplaceAllString(sketch, "")))
		}
		if err != nil {
			visit(opaque(text), at)
			return
		}
		next := at
		next.path, next.key, next.raw = fmt.Sprint(at.path, "#", n), "", true
		walk(list, next, visit)
	}
}

func disablesTemplates(definition map[string]any) bool {
	text, _ := annotationOf(definition, policy.DisableTemplates)
	return policy.IsTrue(text)
}

// sketches returns what a text gives if every choice in its templates goes one way, and if every choice goes both.
// What comes from the cluster is template.Unknown there, and unlike in an outline, what the text itself spells out is not.
func sketches(text string, evaluated bool) []string {
	if !evaluated || !strings.Contains(text, template.Start) {
		return []string{text}
	}
	tree := parse.New("sketch")
	tree.Mode = parse.SkipFuncCheck
	if _, err := tree.Parse(text, "", "", map[string]*parse.Tree{}); err != nil {
		return []string{text}
	}
	first, both := sketcher{constants: map[string]bool{}}, sketcher{constants: map[string]bool{}, both: true}
	return slices.Compact([]string{first.sketch(tree.Root), both.sketch(tree.Root)})
}

var (
	// wholeLine is a line that only the cluster fills. Among fields it is no YAML, and it may be all that a block of text has from the cluster.
	wholeLine = regexp.MustCompile(`(?m)^ *(?:` + template.Unknown + `)+ *$`)
	// Only the cluster can answer a template that calls one of these functions, or that has a field or a variable.
	clusterFunction = regexp.MustCompile(`\b(from(Secret|ConfigMap|ClusterClaim)|copy\w+Data|lookup\w*|\w+NodesWithExactRoles|rand\w+|gen[A-Z]\w+|uuidv4)\b|(^|[ (])\.`)
	variable        = regexp.MustCompile(`\$\w*`)
	stringLiteral   = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|` + "`[^`]*`")
)

type sketcher struct {
	both bool
	// constants are the variables whose values the text spells out.
	constants map[string]bool
}

func (s sketcher) sketch(node parse.Node) string {
	switch node := node.(type) {
	case *parse.TextNode:
		return string(node.Text)
	case *parse.ListNode:
		var text strings.Builder
		for i := 0; node != nil && i < len(node.Nodes); i++ {
			text.WriteString(s.sketch(node.Nodes[i]))
		}
		return text.String()
	case *parse.ActionNode:
		return s.action(node.Pipe)
	case *parse.IfNode:
		return s.branches(&node.BranchNode)
	case *parse.RangeNode:
		return s.branches(&node.BranchNode)
	case *parse.WithNode:
		return s.branches(&node.BranchNode)
	case *parse.TemplateNode:
		return "text"
	}
	return ""
}

func (s sketcher) branches(node *parse.BranchNode) string {
	text := s.sketch(node.List)
	if !s.both || node.ElseList == nil {
		return text
	}
	// Of two choices for one value, the first is in the other sketch.
	if !strings.Contains(text, "\n") {
		return s.sketch(node.ElseList)
	}
	return text + s.sketch(node.ElseList)
}

func (s sketcher) action(pipe *parse.PipeNode) string {
	constant := true
	for _, command := range pipe.Cmds {
		code := stringLiteral.ReplaceAllString(command.String(), `""`)
		varies := slices.ContainsFunc(variable.FindAllString(code, -1), func(name string) bool { return !s.constants[name] })
		constant = constant && !varies && !clusterFunction.MatchString(code)
	}
	for _, declared := range pipe.Decl {
		s.constants[declared.Ident[0]] = constant
	}
	switch {
	case len(pipe.Decl) > 0:
		return ""
	case constant:
		return "text"
	}
	return template.Unknown
}
