package manifests

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
)

var (
	versionField         = []string{"spec", "source", "catalog", "version"}
	pinnedField          = []string{"metadata", "annotations", olm.PinnedAnnotation}
	originalVersionField = []string{"metadata", "annotations", olm.OriginalVersionAnnotation}
)

// IsExtension reports whether applying the object has OLM v1 install an operator.
func (o *Object) IsExtension() bool {
	return o.GroupKind() == olm.ExtensionKind.GroupKind() && o.Content != nil
}

// Extension returns what the manifest of a ClusterExtension says.
func (o *Object) Extension() *olm.Extension {
	return olm.NewExtension(&unstructured.Unstructured{Object: o.Content.Body()})
}

// Extensions returns the manifests of ClusterExtensions that are in force.
func (s *Sources) Extensions() (inForce []*Object) {
	for _, o := range s.Objects {
		if o.IsExtension() && !o.Supersedes && o.SupersededBy == nil && !o.Unnamed() {
			inForce = append(inForce, o)
		}
	}
	return inForce
}

// pin makes a ClusterExtension pinned from birth, or OLM would install the newest version that the manifest allows.
func (s Start) pin(body map[string]any) {
	original, _, _ := unstructured.NestedString(body, versionField...)
	setField(body, original, originalVersionField)
	setField(body, s.Version, pinnedField)
	setField(body, s.Version, versionField)
}
