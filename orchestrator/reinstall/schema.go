package reinstall

import (
	"slices"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/olmwave/olmwave/olm"
)

// crd is a CustomResourceDefinition with the shapes by which the API server drops the fields that it does not know.
type crd struct {
	*olm.CRD
	meta metav1.ObjectMeta
	// shapes are by version. One that is missing drops every field.
	shapes map[string]*structural.Structural
}

var liveCRDs = olm.NewView(newCRD)

func newCRD(u *unstructured.Unstructured) *crd {
	var typed apiextensionsv1.CustomResourceDefinition
	_ = runtime.DefaultUnstructuredConverter.FromUnstructured(u.Object, &typed) // the API server refuses one that does not fit
	typed.ManagedFields = nil
	c := &crd{CRD: olm.NewCRD(u), meta: typed.ObjectMeta, shapes: map[string]*structural.Structural{}}
	for _, version := range typed.Spec.Versions {
		var props apiextensions.JSONSchemaProps
		if version.Schema == nil || version.Schema.OpenAPIV3Schema == nil {
			continue
		}
		if apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(version.Schema.OpenAPIV3Schema, &props, nil) == nil {
			c.shapes[version.Name], _ = structural.NewStructural(&props)
		}
	}
	return c
}

// hidden returns the fields of an object that the API server would no longer show under this CRD, and would drop at the next write.
func (c *crd) hidden(object *unstructured.Unstructured) []string {
	shape := c.shapes[object.GroupVersionKind().Version]
	return pruning.PruneWithOptions(object.DeepCopy().Object, shape, true, structural.UnknownFieldPathOptions{TrackUnknownFieldPaths: true})
}

// covers reports whether whatever is written for another CRD is served and kept whole under this one.
func (c *crd) covers(other *crd) bool {
	for _, version := range other.Versions {
		own := c.Version(version.Name)
		if !version.Served {
			continue
		}
		if own == nil || !own.Served || own.Status != version.Status || !covers(c.shapes[version.Name], other.shapes[version.Name]) {
			return false
		}
	}
	return true
}

func covers(wide, narrow *structural.Structural) bool {
	switch {
	case narrow == nil:
		return true
	case wide == nil, wide.Type != narrow.Type, narrow.XPreserveUnknownFields && !wide.XPreserveUnknownFields:
		return false
	}
	for _, name := range required(wide) {
		if !slices.Contains(required(narrow), name) && wide.Properties[name].Default.Object == nil {
			return false
		}
	}
	for name, field := range narrow.Properties {
		own, known := wide.Properties[name]
		if known && !covers(&own, &field) {
			return false
		}
		if !known && !wide.XPreserveUnknownFields {
			return false
		}
	}
	if narrow.AdditionalProperties != nil {
		return wide.AdditionalProperties != nil && covers(wide.AdditionalProperties.Structural, narrow.AdditionalProperties.Structural)
	}
	return covers(wide.Items, narrow.Items)
}

func required(shape *structural.Structural) []string {
	if shape.ValueValidation == nil {
		return nil
	}
	return shape.ValueValidation.Required
}
