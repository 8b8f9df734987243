package manifests

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Policy is a ConfigurationPolicy or an OperatorPolicy. ACM's controller runs it, less the objects that decide operators' versions.
type Policy struct {
	policy.Ref
	// Root is the Policy around it, or else itself. It is what people know it by.
	Root policy.Ref
	File *File
	Line int
	Wave int32
	// InformOnly is set for one that is never enforced.
	InformOnly bool

	dependencies  []policy.Dependency
	ignorePending bool
	// settings is the spec for the controller, without its object templates. annotations are those that mean something to it.
	settings    policy.ConfigurationSpec
	annotations map[string]string
	// digests tell its content from any other. There is one for each object, so that their order and their files do not matter.
	digests []string
	// mentionsSecrets says that the names of its objects may come from a Secret.
	mentionsSecrets bool
}

// loadPolicy reads a Policy, or a policy that stands alone.
func (f *File) loadPolicy(doc document.Document, wave int32) {
	root := refOf(doc.Content)
	fail := func(line int, err error) { f.report(status.Error, line, "%s: %v", root, err) }
	if root.Kind != policy.Kind {
		p := &Policy{Ref: root, Root: root, File: f, Line: doc.Line, Wave: wave}
		p.load(doc, nil, fail)
		return
	}
	var outer policy.Object[policy.Spec]
	err := policy.Decode(doc.Content, &outer)
	switch err = cmp.Or(err, outer.Spec.RemediationAction.Validate()); {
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
			Ref: refOf(t.Definition), Root: root, File: f, Line: inner.Line, Wave: wave, InformOnly: outer.Spec.RemediationAction == policy.InformOnly,
			dependencies: slices.Concat(outer.Spec.Dependencies, t.ExtraDependencies), ignorePending: t.IgnorePending,
		}
		p.load(inner, outer.Annotations, fail)
	}
}

func refOf(content map[string]any) policy.Ref {
	object := unstructured.Unstructured{Object: content}
	return policy.Ref{Kind: object.GetKind(), Namespace: object.GetNamespace(), Name: object.GetName()}
}

// policyLoader reads one Policy, and adds its objects to the file's.
type policyLoader struct {
	*Policy
	doc document.Document
	// evaluates is false where templates are text.
	evaluates bool
	fail      func(line int, err error)
}

func (p *Policy) load(doc document.Document, outerAnnotations map[string]string, fail func(line int, err error)) {
	p.File.Policies = append(p.File.Policies, p)
	// As on a hub, either policy can turn templates off.
	own, _ := child(doc.Content, "metadata", "annotations")[policy.DisableTemplates].(string)
	evaluates := !policy.IsTrue(own) && !policy.IsTrue(outerAnnotations[policy.DisableTemplates])
	if !evaluates {
		p.annotations = map[string]string{policy.DisableTemplates: "true"}
	}
	p.mentionsSecrets = evaluates && Mentions(doc.Content["spec"], template.Start) && Mentions(doc.Content["spec"], "Secret")
	if err := (policyLoader{p, doc, evaluates, fail}).load(); err != nil {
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
	l.InformOnly = l.InformOnly || spec.RemediationAction == policy.InformOnly
	l.settings = policy.ConfigurationSpec{NamespaceSelector: spec.NamespaceSelector, EvaluationInterval: spec.EvaluationInterval, CustomMessage: spec.CustomMessage}
	if l.mentionsSecrets {
		// The controller puts its message in an Event on the policy's owner, which is the rollout.
		l.settings.CustomMessage = policy.ByVerdict{Compliant: "see the ConfigurationPolicy", NonCompliant: "see the ConfigurationPolicy"}
	}
	if spec.EvaluationInterval.NonCompliant == "never" {
		l.warn("it is evaluated until it is compliant, though its evaluationInterval says never")
		l.settings.EvaluationInterval.NonCompliant = ""
	}

	var objects []*Object
	var err error
	if spec.Raw != "" {
		objects, err = l.readRaw(spec.Raw)
	}
	for i, t := range spec.Templates {
		objects = append(objects, l.read(t, l.doc.Nested(t.Definition, "spec", "object-templates", strconv.Itoa(i), "objectDefinition"))...)
	}
	return cmp.Or(err, l.add(objects))
}

func (l policyLoader) warn(message string) {
	l.File.report(status.Warning, l.Line, "%s: %s", l.Root, message)
}

// read returns the object of an object template, or none if that is at fault.
func (l policyLoader) read(t policy.ObjectTemplate, doc document.Document) []*Object {
	doc.Unfilled = l.evaluates && Mentions(t.Definition, template.Start)
	o, err := l.newObject(t, doc)
	if err != nil {
		l.fail(doc.Line, err)
		return nil
	}
	return []*Object{o}
}

// readRaw reads object-templates-raw. Without templates that is a list like any other.
func (l policyLoader) readRaw(text string) (objects []*Object, err error) {
	if !l.evaluates || !strings.Contains(text, template.Start) {
		templates, err := parseRaw(text)
		for _, t := range templates {
			objects = append(objects, l.read(t, document.Document{Line: l.Line, Content: t.Definition})...)
		}
		return objects, err
	}
	outline, err := template.Outline(text)
	if err != nil {
		return nil, fmt.Errorf("a template is not valid: %w; if it is meant for something other than ACM, annotate the policy with %s", err, policy.DisableTemplates)
	}
	l.settings.Raw = text
	l.digests = append(l.digests, l.digest(text))
	templates, unclear := parseRaw(outline)
	if errors.Is(unclear, document.ErrTooLarge) {
		return nil, unclear
	}
	if unclear != nil {
		l.warn(fmt.Sprintf("only a cluster can tell which objects its object-templates-raw gives: %v", unclear))
	}
	for _, t := range templates {
		o, err := l.newObject(t, document.Document{Line: l.Line, Content: t.Definition, Unfilled: true})
		if err != nil {
			return nil, err
		}
		objects = append(objects, o)
	}
	return objects, nil
}

// parseRaw reads a list of object templates from YAML or JSON.
func parseRaw(text string) ([]policy.ObjectTemplate, error) {
	var raw struct {
		Templates []policy.ObjectTemplate `json:"object-templates-raw"`
	}
	list, err := document.Value([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("object-templates-raw: %w", err)
	}
	err = policy.Decode(map[string]any{"object-templates-raw": list}, &raw)
	return raw.Templates, err
}

// digest names a part of the policy, as its settings make the controller read it.
func (p *Policy) digest(part any) string {
	encoded, _ := json.Marshal([]any{p.settings.NamespaceSelector, p.annotations, part}) // a document holds only JSON values
	return decision.Fingerprint(string(encoded))
}

// Mentions reports whether a key or a string anywhere in a JSON value has some text.
func Mentions(value any, text string) (found bool) {
	EachText(value, func(each string) { found = found || strings.Contains(each, text) })
	return found
}

// EachText visits every key and every string in a JSON value.
func EachText(value any, visit func(string)) {
	switch value := value.(type) {
	case string:
		visit(value)
	case []any:
		for _, item := range value {
			EachText(item, visit)
		}
	case map[string]any:
		for name, field := range value {
			visit(name)
			EachText(field, visit)
		}
	}
}
