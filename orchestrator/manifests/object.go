package manifests

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// MachineConfig is the kind that needs no wave: ZTP installs these with the cluster, before any wave.
const MachineConfig = "MachineConfig"

// The kinds that mean something to the order of waves.
var (
	namespaceKind     = schema.GroupKind{Kind: "Namespace"}
	secretKind        = schema.GroupKind{Kind: "Secret"}
	subscriptionKind  = schema.GroupKind{Group: "operators.coreos.com", Kind: "Subscription"}
	operatorGroupKind = schema.GroupKind{Group: "operators.coreos.com", Kind: "OperatorGroup"}
	catalogSourceKind = schema.GroupKind{Group: "operators.coreos.com", Kind: "CatalogSource"}
)

// Object is one manifest. It is shared between decisions and never changed.
type Object struct {
	schema.GroupVersionKind
	Namespace string
	// Name is empty only in a file that is only checked, and then stands for every object of the kind.
	Name string
	File *File
	Line int
	// Content is what is applied. It is nil in a file that is only checked.
	Content *Content
	// Expectation is the status stanza, if there is one.
	Expectation map[string]any

	unfilled bool
}

func (o *Object) String() string {
	switch {
	case o.Name == "" && o.Namespace == "":
		return "every " + o.Kind
	case o.Name == "":
		return "every " + o.Kind + " in " + o.Namespace
	case o.Namespace == "":
		return o.Kind + " " + o.Name
	default:
		return o.Kind + " " + o.Namespace + "/" + o.Name
	}
}

// unnamed reports whether a placeholder still hides which object this is.
func (o *Object) unnamed() bool {
	return o.unfilled && strings.Contains(o.Namespace+o.Name, "$")
}

// IsSubscription reports whether applying the object subscribes to an operator.
func (o *Object) IsSubscription() bool {
	return o.GroupKind() == subscriptionKind && o.Content != nil
}

// Spec returns a text field of the object's spec.
func (o *Object) Spec(field string) string {
	text, _ := child(o.Content.body, "spec")[field].(string)
	return text
}

var kindName = regexp.MustCompile(`^[A-Za-z][-A-Za-z0-9]*$`)

// newObject returns nil for a document that does not say which object it is.
func (f *File) newObject(doc document.Document) *Object {
	apiVersion, _ := doc.Content["apiVersion"].(string)
	kind, _ := doc.Content["kind"].(string)
	if apiVersion == "" || kind == "" {
		f.report(status.Error, doc.Line, "not a Kubernetes object: it needs both apiVersion and kind")
		return nil
	}
	if !kindName.MatchString(kind) && !doc.Unfilled {
		f.report(status.Error, doc.LineOf("kind"), "%q cannot be a kind", kind)
		return nil
	}
	groupVersion, err := schema.ParseGroupVersion(apiVersion)
	if err != nil || groupVersion.Version == "" {
		f.report(status.Error, doc.LineOf("apiVersion"), "apiVersion %q is neither a version nor group/version", apiVersion)
		return nil
	}
	if meant := respelled(groupVersion.WithKind(kind)); meant != "" {
		f.report(status.Error, doc.LineOf("kind"), "%s is spelled %s", kind, meant)
	}
	o := &Object{GroupVersionKind: groupVersion.WithKind(kind), File: f, Line: doc.Line, unfilled: doc.Unfilled}
	metadata := child(doc.Content, "metadata")
	o.Name, _ = metadata["name"].(string)
	o.Namespace, _ = metadata["namespace"].(string)
	// A name that was left blank is a slip, and must not come to mean every object.
	if _, written := metadata["name"]; o.Name == "" && (written || !f.CheckOnly) {
		f.report(status.Error, doc.LineOf("metadata"), "%s has no metadata.name; only a file of nothing but names and status may leave it out", kind)
		return nil
	}
	if !doc.Unfilled {
		f.checkShape(o, doc)
	}
	if stanza := child(doc.Content, "status"); len(stanza) > 0 {
		o.Expectation = stanza
	}
	if f.CheckOnly {
		return o
	}
	if o.Content, err = newContent(o.GroupVersionKind, doc.Content); err != nil && !doc.Unfilled {
		f.report(status.Error, doc.Line, "%s: %v", o, err)
	}
	if o.IsSubscription() && (o.Namespace == "" || o.Spec("name") == "") {
		f.report(status.Error, doc.Line, "%s needs metadata.namespace, and its package in spec.name", o)
	}
	return o
}

// respelled returns the built-in kind, or OLM's, that differs from this one in case alone.
func respelled(kind schema.GroupVersionKind) string {
	if scheme.Scheme.Recognizes(kind) {
		return ""
	}
	known := slices.Collect(maps.Keys(scheme.Scheme.KnownTypes(kind.GroupVersion())))
	for _, k := range olm.Kinds {
		if k.Group == kind.Group {
			known = append(known, k.Kind)
		}
	}
	if i := slices.IndexFunc(known, func(name string) bool { return name != kind.Kind && strings.EqualFold(name, kind.Kind) }); i >= 0 {
		return known[i]
	}
	return ""
}

// checkShape finds what the API server would reject, or what would pass for something else.
func (f *File) checkShape(o *Object, doc document.Document) {
	if strings.ContainsAny(o.Name, "/%") || o.Name == "." || o.Name == ".." {
		f.report(status.Error, doc.LineOf("metadata", "name"), "%q cannot be an object's name", o.Name)
	}
	if o.Namespace != "" && len(validation.IsDNS1123Label(o.Namespace)) > 0 {
		f.report(status.Error, doc.LineOf("metadata", "namespace"), "%q cannot be a namespace's name", o.Namespace)
	}
	for _, path := range [][]string{{"status"}, {"metadata", "annotations"}, {"metadata", "labels"}} {
		last := len(path) - 1
		if child(doc.Content, path[:last]...)[path[last]] != nil && child(doc.Content, path...) == nil {
			f.report(status.Error, doc.LineOf(path...), "%s must be a map", strings.Join(path, "."))
		}
	}
}

// onlyChecks reports whether the documents have nothing but identity, and some a status.
func onlyChecks(documents []document.Document) bool {
	expects := false
	for _, doc := range documents {
		if !hasOnly(doc.Content, "apiVersion", "kind", "metadata", "status") ||
			!hasOnly(child(doc.Content, "metadata"), "name", "namespace", "annotations") ||
			!hasOnly(child(doc.Content, "metadata", "annotations"), v1alpha1.WaveAnnotation, v1alpha1.SoakAnnotation) {
			return false
		}
		expects = expects || len(child(doc.Content, "status")) > 0
	}
	return expects
}

func hasOnly(fields map[string]any, names ...string) bool {
	for name, value := range fields {
		if value != nil && !slices.Contains(names, name) {
			return false
		}
	}
	return true
}
