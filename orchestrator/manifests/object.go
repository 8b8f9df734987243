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
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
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
	operatorKind      = schema.GroupKind{Group: "operators.coreos.com", Kind: "Operator"}
	csvKind           = olm.CSVs.GroupKind()
	crdKind           = schema.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
	catalogSourceKind = schema.GroupKind{Group: "operators.coreos.com", Kind: "CatalogSource"}
)

// Object is one manifest. It is shared between decisions and never changed.
type Object struct {
	schema.GroupVersionKind
	Namespace string
	// Name is empty in a check of every object of the kind, or in a policy of any.
	Name string
	File *File
	Line int
	Wave int32
	// Content is what is applied. It is nil for an object that is only checked, or is to be absent.
	Content *Content
	// Expectation is the status stanza, if there is one.
	Expectation map[string]any

	// Policy is the one that the object is part of, if any is.
	Policy *Policy
	// Handed is set for one that ACM's controller writes and checks, and Absent for a mustnothave.
	Handed, Absent bool
	// Supersedes is set if an earlier wave's manifest of the object is in force. SupersededBy is the later wave whose manifest is.
	Supersedes   bool
	SupersededBy *int32

	unfilled bool
	// template is what the controller gets for a handed object, and digest tells it from any other.
	template *policy.ObjectTemplate
	digest   string
	// bounds is what policies say about a Subscription's versions. implied is set for what an OperatorPolicy needs and does not spell out.
	bounds  *bounds
	implied bool
	// taken are the fields that later waves have taken from a superseded manifest. A void one has nothing more to say.
	taken map[string]any
	void  bool
	// shared is set if the controller writes some of the object, so that olmwave must keep to its own fields.
	shared bool
	// follows is set if an earlier wave writes the object too.
	follows bool
	// displaces is set for a handed object that is to supersede one of olmwave's, and retargets for one that is to supersede with another version.
	displaces, retargets bool
}

func (o *Object) String() string {
	if o.Name != "" {
		return o.query().String()
	}
	text := "every " + o.Kind
	if o.Policy != nil && o.template.ObjectSelector == nil {
		text = "any " + o.Kind
	}
	if o.Namespace != "" {
		text += " in " + o.Namespace
	}
	return text
}

func (o *Object) query() olm.Query {
	return olm.Query{GroupVersionKind: o.GroupVersionKind, Namespace: o.Namespace, Name: o.Name}
}

// Unnamed reports whether a placeholder or a template still hides which object this is.
func (o *Object) Unnamed() bool {
	if o.Name == "" {
		return true
	}
	return o.unfilled && (strings.Contains(o.Namespace+o.Name, "$") || template.Hides(o.Namespace+o.Name))
}

// Deletes reports whether the object is to be deleted, and not just to be found absent.
func (o *Object) Deletes() bool { return o.Absent && o.Name != "" && !o.Policy.InformOnly }

// Writes reports whether the object is to be written or deleted, and not just to be checked.
func (o *Object) Writes() bool { return o.Content != nil || o.Deletes() }

// IsSubscription reports whether applying the object subscribes to an operator. One that names no package can only change a Subscription.
func (o *Object) IsSubscription() bool {
	if !o.subscribes() {
		return false
	}
	if !o.Handed {
		return true
	}
	// A raw template need not give the objects that its outline has.
	return o.Policy.settings.Raw == "" && o.Namespace != "" && !o.Unnamed() && !template.Hides(o.Spec("name"))
}

// subscribes is IsSubscription, also where only a cluster can tell to what or where.
func (o *Object) subscribes() bool {
	return o.GroupKind() == subscriptionKind && o.Content != nil && o.Spec("name") != ""
}

// Spec returns a text field of the object's spec.
func (o *Object) Spec(field string) string {
	text, _ := child(o.Content.body, "spec")[field].(string)
	return text
}

var kindName = regexp.MustCompile(`^[A-Za-z][-A-Za-z0-9]*$`)

// identify returns nil for a document that does not say what kind of object it is.
func (f *File) identify(doc document.Document) *Object {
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
	if !doc.Unfilled {
		f.checkShape(o, doc)
	}
	if stanza := child(doc.Content, "status"); len(stanza) > 0 {
		o.Expectation = stanza
	}
	return o
}

// addObject reads a document that is no policy.
func (f *File) addObject(doc document.Document, wave int32, checkOnly bool) {
	o := f.identify(doc)
	if o == nil {
		return
	}
	// A name that was left blank is a slip, and must not come to mean every object.
	if _, written := child(doc.Content, "metadata")["name"]; o.Name == "" && (written || !checkOnly) {
		f.report(status.Error, doc.LineOf("metadata"), "%s has no metadata.name; only a file of nothing but names and status may leave it out", o.Kind)
		return
	}
	f.Objects, o.Wave = append(f.Objects, o), wave
	if checkOnly {
		return
	}
	var err error
	if o.Content, err = newContent(o.GroupVersionKind, doc.Content); err != nil && !doc.Unfilled {
		f.report(status.Error, doc.Line, "%s: %v", o, err)
	}
	if o.GroupKind() == subscriptionKind && (o.Namespace == "" || o.Spec("name") == "") {
		f.report(status.Error, doc.Line, "%s needs metadata.namespace, and its package in spec.name", o)
	}
}

// respelled returns the built-in kind, or OLM's or a policy's, that differs from this one in case alone.
func respelled(kind schema.GroupVersionKind) string {
	if scheme.Scheme.Recognizes(kind) {
		return ""
	}
	known := slices.Collect(maps.Keys(scheme.Scheme.KnownTypes(kind.GroupVersion())))
	if kind.Group == policy.Group {
		known = append(known, policy.Kind, policy.ConfigurationKind, policy.OperatorKind)
	}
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
		if !onlyIdentity(doc.Content) {
			return false
		}
		expects = expects || len(child(doc.Content, "status")) > 0
	}
	return expects
}

// onlyIdentity reports whether an object says nothing but which it is, its place in the order, and its status.
func onlyIdentity(content map[string]any) bool {
	return hasOnly(content, "apiVersion", "kind", "metadata", "status") &&
		hasOnly(child(content, "metadata"), "name", "namespace", "annotations") &&
		hasOnly(child(content, "metadata", "annotations"), v1alpha1.WaveAnnotation, v1alpha1.SoakAnnotation, document.LiteralAnnotation)
}

func hasOnly(fields map[string]any, names ...string) bool {
	for name, value := range fields {
		if value != nil && !slices.Contains(names, name) {
			return false
		}
	}
	return true
}
