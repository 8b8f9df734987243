package olm

import (
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// FieldManager is the name under which olmwave writes.
const FieldManager = "olmwave"

// Verb is what a Write does, as RBAC names it.
type Verb string

// The verbs.
const (
	Create Verb = "create"
	Patch  Verb = "patch"
	Delete Verb = "delete"
)

// Write is one change to one object, as data.
type Write struct {
	Verb                         Verb
	Resource                     schema.GroupVersionResource
	Namespace, Name, Subresource string
	// Body is the object to create, or the patch.
	Body      string
	PatchType types.PatchType
	// Force takes over fields in a server-side apply.
	Force bool
	// Confidential says that the body has a user's values, which no error may repeat.
	Confidential bool
	// UID and ResourceVersion are the preconditions of a deletion. A patch carries its own.
	UID             types.UID
	ResourceVersion string
}

// Fields is part of an object in a merge patch. A nil value removes its field.
type Fields map[string]any

// MergePatch changes an object only if it is still exactly as it was seen.
func MergePatch(resource schema.GroupVersionResource, object metav1.Object, patch Fields) Write {
	patch.metadata()["resourceVersion"] = object.GetResourceVersion()
	return LoosePatch(resource, object, patch)
}

// LoosePatch changes an object whatever else has happened to it, unless it was replaced by another of its name.
func LoosePatch(resource schema.GroupVersionResource, object metav1.Object, patch Fields) Write {
	patch.metadata()["uid"] = object.GetUID()
	return PatchByName(resource, object.GetNamespace(), object.GetName(), patch)
}

// PatchByName changes whichever object has a name.
func PatchByName(resource schema.GroupVersionResource, namespace, name string, patch Fields) Write {
	return Write{Verb: Patch, Resource: resource, Namespace: namespace, Name: name, PatchType: types.MergePatchType, Body: encode(patch)}
}

// New creates an object.
func New(resource schema.GroupVersionResource, object metav1.Object) Write {
	return Write{Verb: Create, Resource: resource, Namespace: object.GetNamespace(), Name: object.GetName(), Body: encode(object)}
}

// Apply is a server-side apply of an object, given as anything that encodes to it.
func Apply(resource schema.GroupVersionResource, namespace, name string, object any, force bool) Write {
	return Write{
		Verb: Patch, Resource: resource, Namespace: namespace, Name: name,
		PatchType: types.ApplyPatchType, Body: encode(object), Force: force,
	}
}

// Remove deletes an object only if it is still exactly as it was seen.
func Remove(resource schema.GroupVersionResource, object metav1.Object) Write {
	return Write{
		Verb: Delete, Resource: resource, Namespace: object.GetNamespace(), Name: object.GetName(),
		UID: object.GetUID(), ResourceVersion: object.GetResourceVersion(),
	}
}

func (f Fields) metadata() Fields {
	metadata, ok := f["metadata"].(Fields)
	if !ok {
		metadata = Fields{}
		f["metadata"] = metadata
	}
	return metadata
}

func annotations(values Fields) Fields { return Fields{"annotations": values} }

func encode(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // only values that came from JSON get here
	}
	return string(data)
}

// Creates reports whether the write makes its object if that does not exist.
func (w Write) Creates() bool { return w.Verb == Create || w.PatchType == types.ApplyPatchType }
