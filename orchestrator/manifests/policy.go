package manifests

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Policy is a ConfigurationPolicy or an OperatorPolicy. Its objects may depend on the cluster.
type Policy struct {
	policy.Ref
	// Root is the Policy around it, or else itself. It is what people know it by.
	Root policy.Ref
	File *File
	Line int
	Wave int32
	// Reads are the objects that its templates and selectors look at, as far as can be told without a cluster.
	Reads []olm.Query

	dependencies  []policy.Dependency
	ignorePending bool
	namespaces    policy.NamespaceSelector
	// sources each give some of its objects.
	sources []objectSource
	last    atomic.Pointer[expansion]
}

// objectSource works out objects on a cluster.
type objectSource func(*expansion) ([]*Object, error)

// loadPolicy reads a Policy, or a policy that stands alone.
func (f *File) loadPolicy(doc document.Document, wave int32) {
	root := refOf(doc.Content)
	fail := func(line int, err error) { f.report(status.Error, line, "%s: %v", root, err) }
	if root.Kind != policy.Kind {
		p := &Policy{Ref: root, Root: root, File: f, Line: doc.Line, Wave: wave}
		p.load(doc, fail)
		return
	}
	var outer policy.Object[policy.Spec]
	switch err := policy.Decode(doc.Content, &outer); {
	case err != nil:
		fail(doc.Line, err)
		return
	case outer.Spec.Disabled:
		f.Disabled = append(f.Disabled, root)
		return
	case len(outer.Spec.Templates) == 0:
		fail(doc.LineOf("spec"), errors.New("it has no policy-templates"))
	}
	for i, t := range outer.Spec.Templates {
		inner := doc.Nested(t.Definition, "spec", "policy-templates", strconv.Itoa(i), "objectDefinition")
		p := &Policy{
			Ref: refOf(t.Definition), Root: root, File: f, Line: inner.Line, Wave: wave,
			dependencies: slices.Concat(outer.Spec.Dependencies, t.ExtraDependencies), ignorePending: t.IgnorePending,
		}
		p.load(inner, fail)
	}
}

func refOf(content map[string]any) policy.Ref {
	object := unstructured.Unstructured{Object: content}
	return policy.Ref{Kind: object.GetKind(), Namespace: object.GetNamespace(), Name: object.GetName()}
}

// policyLoader reads one Policy. What its objects will be is sketched in the file's, for lint and import.
type policyLoader struct {
	*Policy
	doc document.Document
	// evaluates is false where templates are text.
	evaluates bool
	fail      func(line int, err error)
}

func (p *Policy) load(doc document.Document, fail func(line int, err error)) {
	p.File.Policies = append(p.File.Policies, p)
	l := policyLoader{p, doc, child(doc.Content, "metadata", "annotations")[policy.DisableTemplates] != "true", fail}
	if err := l.load(); err != nil {
		fail(doc.Line, err)
	}
}

func (l policyLoader) load() error {
	for _, dependency := range l.dependencies {
		if err := dependency.Validate(); err != nil {
			return err
		}
	}
	switch {
	case l.Name == "" || l.Root.Name == "":
		return errors.New("every policy needs a metadata.name")
	case l.evaluates && Mentions(l.doc.Content["spec"], template.HubStart):
		return &values.TemplateError{Name: "hub"}
	case l.Kind == policy.ConfigurationKind:
		return l.loadConfiguration()
	case l.Kind == policy.OperatorKind:
		return l.loadOperator()
	}
	return fmt.Errorf("%s cannot be carried over: olmwave runs only a %s or an %s", l.Ref, policy.ConfigurationKind, policy.OperatorKind)
}

func (l policyLoader) loadConfiguration() error {
	var configuration policy.Object[policy.ConfigurationSpec]
	spec := &configuration.Spec
	if err := cmp.Or(policy.Decode(l.doc.Content, &configuration), spec.Validate()); err != nil {
		return err
	}
	if l.namespaces = spec.NamespaceSelector; spec.EvaluationInterval.Compliant == "never" || spec.EvaluationInterval.NonCompliant == "never" {
		l.warn("it is watched for as long as the rollout exists, though its evaluationInterval says never")
	}
	if spec.Raw != "" {
		return l.loadRaw(spec.Raw)
	}
	for i, t := range spec.Templates {
		l.loadTemplate(t, l.doc.Nested(t.Definition, "spec", "object-templates", strconv.Itoa(i), "objectDefinition"), l.evaluates)
	}
	return nil
}

func (l policyLoader) warn(message string) {
	l.File.report(status.Warning, l.Line, "%s: %s", l.Root, message)
}

func (l policyLoader) loadTemplate(t policy.ObjectTemplate, doc document.Document, evaluates bool) {
	templated := evaluates && Mentions(t.Definition, template.Start)
	doc.Unfilled = templated
	sketch, err := l.newObject(t, doc)
	if err == nil && templated {
		err = l.outlineJSON(t.Definition)
	}
	if err != nil {
		l.fail(doc.Line, err)
		return
	}
	l.File.Objects = append(l.File.Objects, sketch)
	l.sources = append(l.sources, func(x *expansion) ([]*Object, error) { return x.objects(t, sketch, templated) })
}

func (l policyLoader) outlineJSON(content map[string]any) error {
	data, _ := json.Marshal(content) // a document holds only JSON values
	text, err := template.AsYAML(data)
	if err == nil {
		_, err = l.outline(text)
	}
	return err
}

func (l policyLoader) outline(text string) (template.Outline, error) {
	outline, err := template.OutlineOf(text, skipper(new(false)))
	if err != nil {
		return outline, fmt.Errorf("a template is not valid: %w; if it is meant for something other than ACM, annotate the policy with %s", err, policy.DisableTemplates)
	}
	l.Reads = append(l.Reads, outline.Reads...)
	return outline, nil
}

func (l policyLoader) loadRaw(text string) error {
	if !l.evaluates || !strings.Contains(text, template.Start) {
		templates, err := parseRaw(text)
		for _, t := range templates {
			l.loadTemplate(t, document.Document{Line: l.Line, Content: t.Definition}, false)
		}
		return err
	}
	outline, err := l.outline(text)
	if err != nil {
		return err
	}
	l.sources = append(l.sources, func(x *expansion) ([]*Object, error) { return x.raw(text) })
	// A later key wins here, so the branches of a conditional may repeat one.
	templates, err := parseRaw(outline.Text)
	for _, t := range templates {
		sketch, problem := l.newObject(t, document.Document{Line: l.Line, Content: t.Definition, Unfilled: true})
		if err = cmp.Or(err, problem); problem == nil {
			l.File.Objects = append(l.File.Objects, sketch)
		}
	}
	if err != nil {
		l.warn(fmt.Sprintf("only a cluster can tell all that its object-templates-raw gives, and which rights that takes: %v", err))
	}
	return nil
}

// parseRaw reads a list of object templates from YAML or JSON.
func parseRaw(text string) (templates []policy.ObjectTemplate, err error) {
	data, err := yaml.YAMLToJSON([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("object-templates-raw: %w", err)
	}
	var raw struct {
		Templates []policy.ObjectTemplate `json:"object-templates-raw"`
	}
	content, err := parseJSON(fmt.Appendf(nil, `{"object-templates-raw": %s}`, data))
	if err == nil {
		err = policy.Decode(content, &raw)
	}
	return raw.Templates, err
}

// parseJSON reads an object as a file would be read, within the same limits.
func parseJSON(data []byte) (map[string]any, error) {
	documents, faults := document.Read(data, nil)
	switch {
	case len(faults) > 0:
		return nil, errors.New(faults[0].Message)
	case len(documents) != 1:
		return nil, errors.New("expected one object")
	}
	return documents[0].Content, nil
}

// Mentions reports whether a key or a string anywhere in a JSON value has some text.
func Mentions(value any, text string) bool {
	switch value := value.(type) {
	case string:
		return strings.Contains(value, text)
	case []any:
		return slices.ContainsFunc(value, func(item any) bool { return Mentions(item, text) })
	case map[string]any:
		for name, field := range value {
			if strings.Contains(name, text) || Mentions(field, text) {
				return true
			}
		}
	}
	return false
}
