package olm

import (
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// CRDKind is the only version of CustomResourceDefinition that clusters still serve.
var CRDKind = schema.GroupVersionKind{Group: "apiextensions.k8s.io", Version: "v1", Kind: "CustomResourceDefinition"}

// CRD is a compacted CustomResourceDefinition, from a bundle or from the cluster.
type CRD struct {
	Name string
	schema.GroupKind
	Versions          []*CRDVersion
	StoredVersions    []string
	ConvertsByWebhook bool
	// Frame is the CRD without its schemas, which are nearly all of its size. It must not be changed.
	Frame *apiextensionsv1.CustomResourceDefinition
}

// CRDVersion is one version of a CRD.
type CRDVersion struct {
	Name            string
	Served, Storage bool
	// Status says that the version has the status subresource.
	Status bool
	Schema *Schema
}

// CRDs is the View of the cluster's CRDs. The API server has seen to it that they fit the type.
var CRDs = TypedView(func(in *crdManifest, _ error) *CRD { return in.compact() })

// NewCRD compacts a CRD of the cluster's or of a bundle's.
func NewCRD(u *unstructured.Unstructured) *CRD { return CRDs.convert(u) }

type crdManifest struct {
	metav1.TypeMeta `json:",inline"`
	Metadata        struct {
		Name        string `json:"name"`
		Annotations struct {
			// A group of Kubernetes' own needs this one.
			Approval string `json:"api-approved.kubernetes.io"`
		} `json:"annotations"`
	} `json:"metadata"`
	Spec struct {
		Group                 string                                        `json:"group"`
		Names                 apiextensionsv1.CustomResourceDefinitionNames `json:"names"`
		Scope                 apiextensionsv1.ResourceScope                 `json:"scope"`
		Conversion            *apiextensionsv1.CustomResourceConversion     `json:"conversion"`
		PreserveUnknownFields bool                                          `json:"preserveUnknownFields"`
		Versions              []crdVersionManifest                          `json:"versions"`
	} `json:"spec"`
	Status struct {
		StoredVersions []string `json:"storedVersions"`
	} `json:"status"`
}

type crdVersionManifest struct {
	Name         string                                      `json:"name"`
	Served       bool                                        `json:"served"`
	Storage      bool                                        `json:"storage"`
	Subresources *apiextensionsv1.CustomResourceSubresources `json:"subresources"`
	Schema       struct {
		// Root is untyped because the API's type for it is many times slower to fill.
		Root map[string]any `json:"openAPIV3Schema"`
	} `json:"schema"`
}

func (in *crdManifest) compact() *CRD {
	crd := &CRD{
		Name:              in.Metadata.Name,
		GroupKind:         schema.GroupKind{Group: in.Spec.Group, Kind: in.Spec.Names.Kind},
		StoredVersions:    in.Status.StoredVersions,
		ConvertsByWebhook: in.Spec.Conversion != nil && in.Spec.Conversion.Strategy == apiextensionsv1.WebhookConverter,
		Frame:             in.frame(),
	}
	for _, v := range in.Spec.Versions {
		hasStatus := v.Subresources != nil && v.Subresources.Status != nil
		crd.Versions = append(crd.Versions, &CRDVersion{Name: v.Name, Served: v.Served, Storage: v.Storage, Status: hasStatus, Schema: newSchema(v.Schema.Root)})
	}
	return crd
}

var anyObject = &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: &apiextensionsv1.JSONSchemaProps{Type: "object"}}

func (in *crdManifest) frame() *apiextensionsv1.CustomResourceDefinition {
	spec := &in.Spec
	frame := &apiextensionsv1.CustomResourceDefinition{
		ObjectMeta: metav1.ObjectMeta{Name: in.Metadata.Name},
		Spec: apiextensionsv1.CustomResourceDefinitionSpec{
			Group: spec.Group, Names: spec.Names, Scope: spec.Scope, Conversion: spec.Conversion, PreserveUnknownFields: spec.PreserveUnknownFields,
		},
	}
	if approval := in.Metadata.Annotations.Approval; approval != "" {
		frame.Annotations = map[string]string{apiextensionsv1.KubeAPIApprovedAnnotation: approval}
	}
	for _, v := range spec.Versions {
		version := apiextensionsv1.CustomResourceDefinitionVersion{Name: v.Name, Served: v.Served, Storage: v.Storage, Subresources: v.Subresources}
		if v.Schema.Root != nil {
			version.Schema = anyObject
		}
		frame.Spec.Versions = append(frame.Spec.Versions, version)
	}
	return frame
}

// WrittenOver returns a bundle's CRD as the cluster has it once OLM has written it over another, which may be nil.
func (c *CRD) WrittenOver(existing *CRD) *CRD {
	written := *c
	written.StoredVersions = nil
	if existing != nil {
		written.StoredVersions = slices.Clone(existing.StoredVersions)
	}
	if storage := c.Storage(); storage != nil && !slices.Contains(written.StoredVersions, storage.Name) {
		written.StoredVersions = append(written.StoredVersions, storage.Name)
	}
	return &written
}

// Version returns the version of that name, or nil.
func (c *CRD) Version(name string) *CRDVersion {
	return find(c.Versions, func(v *CRDVersion) bool { return v.Name == name })
}

// Serves reports whether the CRD serves the version of that name.
func (c *CRD) Serves(name string) bool {
	v := c.Version(name)
	return v != nil && v.Served
}

// Storage returns the version in which objects are written, or nil.
func (c *CRD) Storage() *CRDVersion {
	return find(c.Versions, func(v *CRDVersion) bool { return v.Storage })
}
