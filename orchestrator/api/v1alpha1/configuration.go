package v1alpha1

import (
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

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

// Gate makes a wave wait for a Prometheus query, or for live objects. Without an expression, an ACM Policy must
// report `Compliant` and any other object must be current. No match is not compliant.
// +kubebuilder:validation:XValidation:rule="has(self.query) || (has(self.apiVersion) && has(self.kind))",message="set either query, or apiVersion and kind"
// +kubebuilder:validation:XValidation:rule="!has(self.query) || !(has(self.apiVersion) || has(self.kind) || has(self.__namespace__) || has(self.name) || has(self.selector) || has(self.expression))",message="a gate with a query takes only wave and when beside it"
type Gate struct {
	// The wave that waits.
	Wave int32 `json:"wave"`
	// `After` keeps the wave from counting as compliant. `Before` keeps it from starting.
	// +kubebuilder:default=After
	When GateTime `json:"when,omitempty"`

	// A PromQL comparison that must be true for every series, such as `sum(rate(errors_total[5m])) < 1`. It is asked
	// of the Prometheus in the daemon's `--prometheus-url`. A gate has either this, or `apiVersion` and `kind`.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=4096
	Query string `json:"query,omitempty"`

	// The rest are the fields of an ObjectMatch. Embedding one would make its apiVersion and kind required.

	// The objects' group and version, such as `ocs.openshift.io/v1`.
	// +kubebuilder:validation:MaxLength=317
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^([a-z0-9][-a-z0-9.]*/)?[a-z][-a-z0-9]*$')`,message="must be a group and a version in lower case, such as apps/v1, or v1 for the core group"
	APIVersion string `json:"apiVersion,omitempty"`
	// The objects' kind.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^[A-Za-z][-A-Za-z0-9]*$')`,message="must be a kind without its group, such as StorageCluster"
	Kind string `json:"kind,omitempty"`
	// Only objects in this namespace. The default is all namespaces.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^[a-z0-9]([-a-z0-9]*[a-z0-9])?$')`,message="must be a namespace's name: lower-case letters and digits, with dashes only inside"
	Namespace string `json:"namespace,omitempty"`
	// Only objects of this name.
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name,omitempty"`
	// Only objects with these labels.
	Selector *metav1.LabelSelector `json:"selector,omitempty"`
	// A CEL expression over `self`, the object, and `cluster`, the cluster's facts.
	// +kubebuilder:validation:MaxLength=4096
	Expression string `json:"expression,omitempty"`
}

// Match returns the objects that a gate without a query waits for.
func (g Gate) Match() ObjectMatch {
	return ObjectMatch{APIVersion: g.APIVersion, Kind: g.Kind, Namespace: g.Namespace, Name: g.Name, Selector: g.Selector, Expression: g.Expression}
}
