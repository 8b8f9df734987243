package history

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// The resources of OLM v1, which are kept unstructured.
const (
	Extensions      = "clusterextensions"
	ClusterCatalogs = "clustercatalogs"
)

// Extension is a ClusterExtension. Its namespace and its package have its own name.
type Extension struct{ *unstructured.Unstructured }

// Extension returns a ClusterExtension, and whether it exists.
func (s State) Extension(name string) (Extension, bool) {
	object, exists := s.Object(Key{Resource: Extensions, Name: name}).(*unstructured.Unstructured)
	return Extension{object}, exists
}

// VersionField is where a ClusterExtension says which versions it allows.
var VersionField = []string{"spec", "source", "catalog", "version"}

// Version returns the version or range in the spec.
func (e Extension) Version() string {
	text, _, _ := unstructured.NestedString(e.Object, VersionField...)
	return text
}

// Installed returns the name of the bundle that the status says is installed, or nothing.
func (e Extension) Installed() string {
	text, _, _ := unstructured.NestedString(e.Object, "status", "install", "bundle", "name")
	return text
}
