package simulation

import (
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator/simulation/apiserver"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/olmmodel"
)

// Data is something that going back could lose.
type Data string

// The kinds of Data. Each is put to use as soon as OLM has installed it.
const (
	NoData Data = ""
	// Settings is a ConfigMap of the bundle that the operator writes to.
	Settings Data = "settings"
	// NewField is a field of a CRD. With NewVersion, that CRD also stops serving the version that the earlier releases need.
	NewField   Data = "field"
	NewVersion Data = "version"
)

// withData is the index of the first version that has an operator's Data.
const withData = 2

func (o *Operator) kind() string   { return "Thing" + o.Package }
func (o *Operator) plural() string { return "thing" + o.Package + "s" }

// manifests returns what the bundle of one of an operator's versions has besides its CSV.
func (o *Operator) manifests(i int) []*unstructured.Unstructured {
	if o.Data == NoData || (o.Data == Settings && i < withData) {
		return nil
	}
	if o.Data == Settings {
		settings := newObject("v1", "ConfigMap", o.Package+"-settings", nil)
		settings.Object["data"] = map[string]any{"shipped": "yes"}
		return []*unstructured.Unstructured{settings}
	}
	type schema = apiextensionsv1.JSONSchemaProps
	fields := map[string]schema{"colour": {Type: "string"}}
	if i >= withData {
		fields["size"] = schema{Type: "string"}
	}
	validation := &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: &schema{Type: "object", Properties: map[string]schema{"spec": {Type: "object", Properties: fields}}}}
	return []*unstructured.Unstructured{asUnstructured(&apiextensionsv1.CustomResourceDefinition{
		TypeMeta:   metav1.TypeMeta{APIVersion: "apiextensions.k8s.io/v1", Kind: "CustomResourceDefinition"},
		ObjectMeta: metav1.ObjectMeta{Name: o.plural() + "." + exampleGroup},
		Spec: apiextensionsv1.CustomResourceDefinitionSpec{
			Group: exampleGroup, Scope: apiextensionsv1.ClusterScoped, Names: apiextensionsv1.CustomResourceDefinitionNames{Kind: o.kind(), Plural: o.plural()},
			Versions: []apiextensionsv1.CustomResourceDefinitionVersion{
				{Name: "v1alpha1", Served: o.Data == NewField || i < withData, Schema: validation}, {Name: "v1", Served: true, Storage: true, Schema: validation},
			},
		},
		Status: apiextensionsv1.CustomResourceDefinitionStatus{StoredVersions: []string{"v1"}},
	})}
}

// installData unpacks the bundles of a world with a way back, and gives each operator's CRD an object.
func (r *run) installData() {
	if !r.WayBack {
		return
	}
	for i := range r.Operators {
		o := &r.Operators[i]
		for version := range versions {
			r.server.Create(olmmodel.Unpacked(r.entry(o, version)))
		}
		for _, crd := range o.manifests(1) {
			thing := newObject(exampleAPI, o.kind(), "thing", nil)
			thing.Object["spec"] = map[string]any{"colour": "red"}
			delete(thing.Object, "status")
			r.server.Create(crd)
			r.server.Create(thing)
		}
	}
	r.server.Watch(func(change *history.Change) {
		if r.actor == theOLM && change.Object != nil && (change.Resource == history.CRDs || change.Resource == "configmaps") {
			r.after(0, func() { r.as(theOperator, func() { r.use(change.Key) }) })
		}
	})
}

// use puts data in what OLM has just written.
func (r *run) use(key history.Key) {
	object := r.server.State.Object(key)
	if settings, ok := object.(*corev1.ConfigMap); ok {
		apiserver.Update(r.server, settings, func(settings *corev1.ConfigMap) {
			settings.Data["written"], settings.ManagedFields = "yes", olmmodel.WrittenBy("operator")
		})
	}
	crd := history.AsCRD(object)
	if crd == nil {
		return
	}
	r.edit(history.Key{Resource: crd.Spec.Names.Plural, Name: "thing"}, func(thing *unstructured.Unstructured) {
		for field := range crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"].Properties {
			thing.Object["spec"].(map[string]any)[field] = "set"
		}
	})
}

// dropNewField is the administrator's answer to a reinstall that would hide it.
func (r *run) dropNewField(o *Operator) {
	r.edit(history.Key{Resource: o.plural(), Name: "thing"}, func(thing *unstructured.Unstructured) {
		unstructured.RemoveNestedField(thing.Object, "spec", "size")
	})
}
