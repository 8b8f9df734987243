package template

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	gotemplate "text/template"
	"text/template/parse"

	"github.com/stolostron/go-template-utils/v7/pkg/templates"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
)

// Unknown stands in an Outline for what only evaluating can tell.
const Unknown = "TEMPLATED"

// Known returns text, or nothing if a template has yet to say what it is.
func Known(text string) string {
	if strings.Contains(text, Start) || strings.Contains(text, Unknown) {
		return ""
	}
	return text
}

// Outline is what can be told of a template without a cluster.
type Outline struct {
	// Text is the output if every branch and loop ran once.
	Text string
	// Reads are the objects that it looks up. Namespaces are left empty, and so is a name that is not known.
	Reads []olm.Query
}

var (
	secrets    = schema.GroupVersionKind{Version: "v1", Kind: "Secret"}
	configMaps = schema.GroupVersionKind{Version: "v1", Kind: "ConfigMap"}
	claims     = schema.GroupVersionKind{Group: "cluster.open-cluster-management.io", Version: "v1alpha1", Kind: "ClusterClaim"}
	nodes      = schema.GroupVersionKind{Version: "v1", Kind: "Node"}

	// readers says of each function that reads one kind which argument is the name. 0 is for none.
	readers = map[string]struct {
		kind schema.GroupVersionKind
		name int
	}{
		"fromSecret": {secrets, 2}, "copySecretData": {secrets, 2}, "fromConfigMap": {configMaps, 2}, "copyConfigMapData": {configMaps, 2},
		"fromClusterClaim": {claims, 1}, "lookupClusterClaim": {claims, 1}, "getNodesWithExactRoles": {nodes, 0}, "hasNodesWithExactRoles": {nodes, 0},
	}

	lonelyUnknown = regexp.MustCompile(`(?m)^\s*(` + Unknown + `)+\s*$`)
)

// OutlineOf parses a template that produces YAML. functions are those that will be added to ACM's.
func OutlineOf(text string, functions map[string]any) (Outline, error) {
	// Only the library knows its functions. It names one that is missing before it runs the first action, which stops it.
	_, err := Evaluator{Functions: functions}.YAML(`{{fail ""}}` + text)
	if _, parsed := errors.AsType[gotemplate.ExecError](err); !parsed {
		return Outline{}, err
	}
	tree, trees := parse.New("tmpl"), map[string]*parse.Tree{}
	tree.Mode = parse.SkipFuncCheck
	if _, err := tree.Parse(text, "", "", trees); err != nil {
		return Outline{}, errors.New(position.ReplaceAllString(err.Error(), ""))
	}
	var o Outline
	for _, name := range slices.Sorted(maps.Keys(trees)) {
		if output := o.walk(trees[name].Root); name == tree.Name {
			o.Text = lonelyUnknown.ReplaceAllString(output, "")
		}
	}
	return o, nil
}

// AsYAML returns a JSON value as the text in which its templates are evaluated.
func AsYAML(data []byte) (string, error) {
	text, err := templates.JSONToYAML(data)
	return string(text), err
}

// walk notes a node's reads, and returns its output.
func (o *Outline) walk(node parse.Node) string {
	switch node := node.(type) {
	case *parse.TextNode:
		return string(node.Text)
	case *parse.ListNode:
		var output strings.Builder
		for i := 0; node != nil && i < len(node.Nodes); i++ {
			output.WriteString(o.walk(node.Nodes[i]))
		}
		return output.String()
	case *parse.ActionNode:
		if o.walk(node.Pipe); len(node.Pipe.Decl) == 0 {
			return Unknown
		}
	case *parse.IfNode:
		return o.branches(&node.BranchNode)
	case *parse.RangeNode:
		return o.branches(&node.BranchNode)
	case *parse.WithNode:
		return o.branches(&node.BranchNode)
	case *parse.TemplateNode:
		o.walk(node.Pipe)
		return Unknown
	case *parse.ChainNode:
		o.walk(node.Node)
	case *parse.PipeNode:
		for i := 0; node != nil && i < len(node.Cmds); i++ {
			o.call(node.Cmds[i].Args)
		}
	}
	return ""
}

func (o *Outline) branches(node *parse.BranchNode) string {
	o.walk(node.Pipe)
	output := o.walk(node.List) + o.walk(node.ElseList)
	if output != "" && !strings.Contains(output, "\n") {
		return Unknown // it chooses a value, and the choices must not be joined
	}
	return output
}

func (o *Outline) call(arguments []parse.Node) {
	literal := func(i int, otherwise string) string {
		if i < len(arguments) {
			if text, ok := arguments[i].(*parse.StringNode); ok {
				return text.Text
			}
		}
		return otherwise
	}
	for _, argument := range arguments {
		o.walk(argument)
	}
	function, ok := arguments[0].(*parse.IdentifierNode)
	if !ok {
		return
	}
	if reader, reads := readers[function.Ident]; reads {
		o.Reads = append(o.Reads, olm.Query{GroupVersionKind: reader.kind, Name: literal(reader.name, "")})
	} else if function.Ident == "lookup" {
		o.Reads = append(o.Reads, olm.Query{GroupVersionKind: schema.FromAPIVersionAndKind(literal(1, Unknown), literal(2, Unknown)), Name: literal(4, "")})
	}
}
