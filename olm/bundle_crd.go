package olm

import (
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
		Name string `json:"name"`
	} `json:"metadata"`
	Spec struct {
		Group string `json:"group"`
		Names struct {
			Kind string `json:"kind"`
		} `json:"names"`
		Conversion struct {
			Strategy string `json:"strategy"`
		} `json:"conversion"`
		Versions []struct {
			Name         string `json:"name"`
			Served       bool   `json:"served"`
			Storage      bool   `json:"storage"`
			Subresources struct {
				Status *struct{} `json:"status"`
			} `json:"subresources"`
			Schema struct {
				// Root is untyped because the API's type for it is many times slower to fill.
				Root map[string]any `json:"openAPIV3Schema"`
			} `json:"schema"`
		} `json:"versions"`
	} `json:"spec"`
	Status struct {
		StoredVersions []string `json:"storedVersions"`
	} `json:"status"`
}

func (in *crdManifest) compact() *CRD {
	crd := &CRD{
		Name:              in.Metadata.Name,
		GroupKind:         schema.GroupKind{Group: in.Spec.Group, Kind: in.Spec.Names.Kind},
		StoredVersions:    in.Status.StoredVersions,
		ConvertsByWebhook: in.Spec.Conversion.Strategy == "Webhook",
	}
	for _, v := range in.Spec.Versions {
		crd.Versions = append(crd.Versions, &CRDVersion{
			Name: v.Name, Served: v.Served, Storage: v.Storage, Status: v.Subresources.Status != nil, Schema: newSchema(v.Schema.Root),
		})
	}
	return crd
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
