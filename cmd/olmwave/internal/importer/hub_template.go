package importer

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"regexp"
	"strings"
	"sync"
	gotemplate "text/template"

	"github.com/stolostron/go-template-utils/v7/pkg/templates"
	watches "github.com/stolostron/kubernetes-dependency-watches/client"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/klog"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
)

// hubIndentation is what the hub adds to the argument of indent.
const hubIndentation = 8

// readFunc returns the objects that a template asks for. They are not changed.
type readFunc func(olm.Query) ([]*unstructured.Unstructured, error)

// hubEvaluator evaluates {{hub ... hub}} with ACM's own library, and leaves other templates to the cluster's controller.
type hubEvaluator struct {
	read readFunc
	// namespace, if set, is the default and the only one that templates may read.
	namespace string
	// context is the struct that templates see as the dot.
	context any
	// functions are added to ACM's.
	functions gotemplate.FuncMap
}

// silence keeps the library from logging each failure, which may quote a Secret. Nothing else uses this version of klog.
var silence = sync.OnceFunc(func() {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	klog.InitFlags(flags)
	_ = flags.Parse([]string{"-logtostderr=false", "-stderrthreshold=FATAL"})
	klog.SetOutput(io.Discard)
})

// evaluate evaluates the templates in the strings of a JSON value, and returns JSON.
func (e hubEvaluator) evaluate(data []byte) ([]byte, error) {
	silence()
	resolver, err := templates.NewResolverWithDynamicWatcher(watcher{read: e.read}, templates.Config{
		SkipBatchManagement: true, StartDelim: template.HubStart, StopDelim: "hub}}", AdditionalIndentation: hubIndentation,
	})
	if err != nil {
		return nil, err
	}
	result, err := resolver.ResolveTemplate(data, e.context, &templates.ResolveOptions{
		LookupNamespace: e.namespace, Watcher: &watches.ObjectIdentifier{}, CustomFunctions: maps.Clone(e.functions),
		// The same input has to give the same output.
		DenylistFunctions: []string{"getHostByName"},
	})
	if err != nil {
		return nil, &templateError{err}
	}
	return result.ResolvedJSON, nil
}

// templateError is a template that does not parse, fails, or produces no YAML.
type templateError struct{ cause error }

// position is a place in the library's own rendering of the input, which the user has never seen.
var position = regexp.MustCompile(`^template: tmpl:[\d:]+ (executing "tmpl" )?`)

// Error leaves out the library's outermost sentence, which repeats the whole input.
func (e *templateError) Error() string {
	inner := errors.Unwrap(e.cause)
	if inner == nil {
		return e.cause.Error()
	}
	if !strings.HasPrefix(inner.Error(), "template: ") {
		return fmt.Sprintf("the result is not valid YAML: %s", strings.TrimPrefix(inner.Error(), "yaml: "))
	}
	return position.ReplaceAllString(inner.Error(), "")
}

func (e *templateError) Unwrap() error { return e.cause }

// watcher answers the library's reads. It calls no other method unless it manages batches.
type watcher struct {
	watches.DynamicWatcher
	read readFunc
}

func (watcher) GVKToGVR(kind schema.GroupVersionKind) (watches.ScopedGVR, error) {
	resource, _ := meta.UnsafeGuessKindToResource(kind) // it is only for a message
	return watches.ScopedGVR{GroupVersionResource: resource, Namespaced: true}, nil
}

func (w watcher) Get(_ watches.ObjectIdentifier, kind schema.GroupVersionKind, namespace, name string) (*unstructured.Unstructured, error) {
	found, err := w.read(olm.Query{GroupVersionKind: kind, Namespace: namespace, Name: name})
	if len(found) == 0 {
		return nil, err
	}
	return found[0].DeepCopy(), err
}

func (w watcher) List(_ watches.ObjectIdentifier, kind schema.GroupVersionKind, namespace string, selector labels.Selector) ([]unstructured.Unstructured, error) {
	found, err := w.read(olm.Query{GroupVersionKind: kind, Namespace: namespace, Selector: selector.String()})
	copies := make([]unstructured.Unstructured, len(found))
	for i, object := range found {
		object.DeepCopyInto(&copies[i])
	}
	return copies, err
}
