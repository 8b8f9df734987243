package manifests

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/redact"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// maxExpanded bounds the objects that one policy's selectors and templates give.
const maxExpanded = 10_000

// expansion is a policy's objects on one cluster. It serves for as long as what it read stays the same.
type expansion struct {
	policy  *Policy
	results []*Object
	answers map[olm.Request]olm.Answer

	// These are in use only while it is made. seen is what the present source has read, and secrets the data of the Secrets among that.
	reader  *olm.Reader
	seen    map[objectKey]bool
	secrets []any
}

// expand returns the policy's objects. One that cannot be worked out stands there as its failure.
func (p *Policy) expand(r *olm.Reader) []*Object {
	if last := p.last.Load(); last != nil && last.current(r) {
		return last.results
	}
	x := &expansion{policy: p, answers: map[olm.Request]olm.Answer{}, reader: r}
	for _, source := range p.sources {
		x.seen, x.secrets = map[objectKey]bool{}, nil
		objects, err := source(x)
		if err == nil && len(x.results)+len(objects) > maxExpanded {
			err = fmt.Errorf("it gives more than %d objects", maxExpanded)
		}
		if err = cmp.Or(err, x.guardSecrets(objects)); err != nil {
			objects = []*Object{x.failure(err)}
		}
		for _, o := range objects {
			if x.seen[o.key()] {
				o.reflexive = true
			}
		}
		x.results = append(x.results, objects...)
	}
	x.reader, x.seen, x.secrets = nil, nil, nil
	p.last.Store(x)
	return x.results
}

// current asks every question again, which also keeps the watches open.
func (x *expansion) current(r *olm.Reader) bool {
	for request, before := range x.answers {
		now := r.Served(request.GroupVersionKind)
		if request.View != nil {
			_, now = olm.Read(r, request.Query, olm.Whole)
		}
		if now.State != before.State || now.Namespaced != before.Namespaced || !slices.Equal(now.Items, before.Items) {
			return false
		}
	}
	return true
}

// unreadError is a read that has no answer.
type unreadError struct {
	query  olm.Query
	answer olm.Answer
}

func (e *unreadError) Error() string { return e.answer.Why(e.query) }

func (x *expansion) read(q olm.Query) ([]*unstructured.Unstructured, error) {
	found, answer := olm.Read(x.reader, q, olm.Whole)
	if x.answers[olm.Request{Query: q, View: olm.Whole}] = answer; answer.State != olm.Known {
		return nil, &unreadError{q, answer}
	}
	for _, object := range found {
		if x.seen[objectKey{q.GroupKind(), object.GetNamespace(), object.GetName()}] = true; q.GroupKind() == secretKind {
			x.secrets = append(x.secrets, object.Object["data"])
		}
	}
	return found, nil
}

func (x *expansion) hide(text string) string {
	return redact.Values(text, map[string]any{"data": x.secrets})
}

// guardSecrets marks objects that may hold a Secret's value, and refuses one whose name would show it.
func (x *expansion) guardSecrets(objects []*Object) error {
	if len(x.secrets) == 0 {
		return nil
	}
	// A name that is in the file, or that some object has already, gives nothing away.
	public := sets.New[string]()
	for key := range x.seen {
		public.Insert(key.namespace, key.name)
	}
	for _, sketch := range x.policy.File.Objects {
		public.Insert(sketch.Namespace, sketch.Name)
	}
	for _, o := range objects {
		for _, name := range []string{o.Name, o.Namespace} {
			if !public.Has(name) && x.hide(name) != name {
				return errNamedBySecret
			}
		}
		o.confidential = true
	}
	return nil
}

var errNamedBySecret = errors.New("it names an object after a Secret's value, which reports would show")

func (x *expansion) failure(err error) *Object {
	p := x.policy
	v := &Verdict{Object: status.Object{Name: p.Root.String(), Source: p.File.Name}}
	missing, _ := errors.AsType[*apierrors.StatusError](err)
	switch unread, isUnread := errors.AsType[*unreadError](err); {
	case isUnread:
		v.Unread(NotCompliant, unread.query, unread.answer)
	case missing != nil:
		v.Fail(NotCompliant, "a template reads what does not exist: "+missing.Error(), "create it, or see what should have made it")
	case len(x.secrets) > 0 && !errors.Is(err, errNamedBySecret):
		v.Fail(NotCompliant, "a template fails, and the error is not shown since it may quote a Secret", "try the template with a ConfigMap in place of the Secret")
	default:
		v.Fail(NotCompliant, err.Error(), "correct the policy, or the objects that it reads")
	}
	if len(x.secrets) > 0 {
		v.Message = x.hide(v.Message)
	}
	return &Object{File: p.File, Line: p.Line, Wave: p.Wave, Policy: p, failure: v}
}

// objectContext is what a template in an object sees as the dot.
type objectContext struct {
	ObjectNamespace, ObjectName string
	Object                      map[string]any
}

// skipper returns ACM's function by which a template leaves its object out.
func skipper(skipped *bool) map[string]any {
	return map[string]any{"skipObject": func(conditions ...bool) string {
		*skipped = *skipped || len(conditions) == 0 || conditions[0]
		return ""
	}}
}

// render evaluates the templates of an object. It returns nil for one that is skipped.
func (x *expansion) render(content map[string]any, context objectContext) (map[string]any, error) {
	skipped := false
	data, _ := json.Marshal(content) // a document holds only JSON values
	data, err := template.Evaluator{Read: x.read, Context: context, Functions: skipper(&skipped)}.JSON(data)
	switch {
	case skipped:
		return nil, nil
	case err != nil:
		return nil, err
	}
	return parseJSON(data)
}

func (x *expansion) raw(text string) (objects []*Object, err error) {
	data, err := template.Evaluator{Read: x.read}.YAML(text)
	if err != nil {
		return nil, err
	}
	templates, err := parseRaw(string(data))
	if err != nil {
		return nil, err
	}
	for _, t := range templates {
		o, err := x.policy.newObject(t, document.Document{Line: x.policy.Line, Content: t.Definition})
		if err != nil {
			return nil, err
		}
		selected, err := x.objects(t, o, false)
		if err != nil {
			return nil, err
		}
		objects = append(objects, selected...)
	}
	return objects, nil
}

// objects returns what an object template comes to in each namespace, and for each object, that it selects.
func (x *expansion) objects(t policy.ObjectTemplate, sketch *Object, templated bool) (objects []*Object, err error) {
	targets, err := x.targets(t, sketch)
	if err != nil {
		return nil, err
	}
	if !templated && len(targets) == 1 && targets[0] == sketch.query() {
		return []*Object{sketch}, nil
	}
	for _, target := range targets {
		content := runtime.DeepCopyJSON(t.Definition)
		if templated {
			if content, err = x.renderFor(target, content); err != nil {
				return nil, err
			}
		}
		if content == nil {
			continue
		}
		object := &unstructured.Unstructured{Object: content}
		for field, selected := range map[string]string{"name": target.Name, "namespace": target.Namespace} {
			if written, _ := child(content, "metadata")[field].(string); written != "" || selected != "" {
				setField(content, cmp.Or(strings.TrimSpace(written), selected), []string{"metadata", field})
			}
		}
		if target.Namespace != "" && object.GetNamespace() != target.Namespace || target.Name != "" && object.GetName() != target.Name {
			return nil, fmt.Errorf("a template gives %s another name or namespace than its selector does", target)
		}
		o, err := x.policy.newObject(t, document.Document{Line: sketch.Line, Content: content})
		if err != nil {
			return nil, err
		}
		objects = append(objects, o)
	}
	return objects, nil
}

var objectField = regexp.MustCompile(`\.Object\b`)

func (x *expansion) renderFor(target olm.Query, content map[string]any) (map[string]any, error) {
	context := objectContext{ObjectNamespace: target.Namespace, ObjectName: target.Name}
	if data, _ := json.Marshal(content); target.Name != "" && objectField.Match(data) {
		found, err := x.read(target)
		if err != nil {
			return nil, err
		}
		if len(found) > 0 {
			context.Object = found[0].DeepCopy().Object
		}
	}
	return x.render(content, context)
}

// targets returns the objects that a template is about. What only the template can say is left empty.
func (x *expansion) targets(t policy.ObjectTemplate, sketch *Object) (targets []olm.Query, err error) {
	namespaces, err := x.namespacesOf(sketch)
	for _, namespace := range namespaces {
		target := olm.Query{GroupVersionKind: sketch.GroupVersionKind, Namespace: namespace, Name: template.Known(sketch.Name)}
		if !sketch.Selects {
			targets = append(targets, target)
			continue
		}
		selector, _ := metav1.LabelSelectorAsSelector(t.ObjectSelector) // it has been validated
		selected, err := x.read(olm.Query{GroupVersionKind: sketch.GroupVersionKind, Namespace: namespace, Selector: selector.String()})
		if err != nil {
			return nil, err
		}
		for _, object := range selected {
			target.Namespace, target.Name = object.GetNamespace(), object.GetName()
			targets = append(targets, target)
		}
	}
	return targets, err
}

func (x *expansion) namespacesOf(sketch *Object) (names []string, err error) {
	selector := &x.policy.namespaces
	if namespace := template.Known(sketch.Namespace); namespace != "" || selector.Empty() {
		return []string{namespace}, nil
	}
	kind := olm.Query{GroupVersionKind: sketch.GroupVersionKind}
	served := x.reader.Served(kind.GroupVersionKind)
	if x.answers[olm.Request{Query: kind}] = served; served.State == olm.Pending {
		return nil, &unreadError{kind, served}
	}
	if !served.Namespaced {
		return []string{""}, nil
	}
	all, err := x.read(olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind(namespaceKind.Kind)})
	for _, namespace := range all {
		if namespace.GetDeletionTimestamp() == nil && selector.Selects(namespace) {
			names = append(names, namespace.GetName())
		}
	}
	switch {
	case err != nil || len(names) > 0:
		return names, err
	case sketch.Namespace != "":
		return []string{""}, nil
	}
	return nil, fmt.Errorf("its namespaceSelector selects no namespace for %s", sketch)
}
