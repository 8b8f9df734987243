package v1alpha1

import apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

// Values are named strings, numbers and booleans.
type Values map[string]apiextensionsv1.JSON

// ManifestSource is a set of files.
type ManifestSource struct {
	// A ConfigMap in the daemon's namespace, with one file per key.
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')`,message="must be an object's name: lower-case letters and digits, with dashes and dots only inside"
	ConfigMap string `json:"configMap"`
	// Values for this source alone. They override the rollout's.
	Values Values `json:"values,omitempty"`
	// Takes over fields that another manager owns, instead of reporting a conflict.
	Force bool `json:"force,omitempty"`
	// Lets a Policy's `mustnothave` delete objects of these kinds, which take other things with them.
	// +listType=set
	MayDelete []ProtectedKind `json:"mayDelete,omitempty"`
}

// ProtectedKind is a kind that is deleted only where the rollout allows it.
// +kubebuilder:validation:Enum=Namespace;CustomResourceDefinition;ClusterServiceVersion
type ProtectedKind string

// GateTime says which end of a wave a gate guards.
// +kubebuilder:validation:Enum=Before;After
type GateTime string

// The ends of a wave.
const (
	Before GateTime = "Before"
	After  GateTime = "After"
)

// Gate makes a wave wait for live objects. Without an expression, an ACM Policy must
// report `Compliant` and any other object must be current. No match is not compliant.
type Gate struct {
	// The wave that waits.
	Wave int32 `json:"wave"`
	// `After` keeps the wave from counting as compliant. `Before` keeps it from starting.
	// +kubebuilder:default=After
	When GateTime `json:"when,omitempty"`

	ObjectMatch `json:",inline"`
}
