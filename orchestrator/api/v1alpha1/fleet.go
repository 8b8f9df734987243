package v1alpha1

import (
	"cmp"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

var (
	// FleetKind is the kind of FleetRollout.
	FleetKind = GroupVersion.WithKind("FleetRollout")
	// FleetResource is the resource of FleetRollout.
	FleetResource = GroupVersion.WithResource("fleetrollouts")
)

// FleetRollout delivers one OperatorRollout to the clusters of an Open Cluster Management hub, stage by stage.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=fro
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=Revision,type=string,JSONPath=`.status.revision`
// +kubebuilder:printcolumn:name=Stage,type=string,JSONPath=`.status.currentStage`
// +kubebuilder:printcolumn:name=Clusters,type=integer,JSONPath=`.status.clusters.total`
// +kubebuilder:printcolumn:name=Done,type=integer,JSONPath=`.status.clusters.done`
// +kubebuilder:printcolumn:name=Failed,type=integer,JSONPath=`.status.clusters.failed`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Status,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Message,type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:validation:XValidation:rule="size(self.metadata.name) <= 63",message="metadata.name must be at most 63 characters, since it names the OperatorRollout"
type FleetRollout struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitzero"`

	// What is wanted.
	Spec FleetSpec `json:"spec"`
	// A short account of where the fleet stands. `olmwave fleet status` shows the full report.
	// +optional
	// +kubebuilder:default={observedGeneration: 0}
	Status FleetStatus `json:"status,omitzero"`
}

// RolloutName returns the name of the OperatorRollout on each cluster.
func (f *FleetRollout) RolloutName() string { return cmp.Or(f.Spec.Template.Metadata.Name, f.Name) }

// FleetSpec is what the administrator of a fleet wants.
// +kubebuilder:validation:XValidation:rule="has(self.placement) != has(self.clusterSelector)",message="set either placement or clusterSelector; clusterSelector: {} selects every cluster"
type FleetSpec struct {
	// A Placement in the FleetRollout's namespace, whose decisions are the fleet.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')`,message="must be an object's name: lower-case letters and digits, with dashes and dots only inside"
	Placement string `json:"placement,omitempty"`
	// Selects the fleet by the labels of ManagedClusters, in place of a Placement.
	ClusterSelector *metav1.LabelSelector `json:"clusterSelector,omitempty"`
	// Names of clusters to leave out, even if they have started or failed.
	// +listType=set
	// +kubebuilder:validation:MaxItems=10000
	// +kubebuilder:validation:items:MaxLength=63
	Exclude []string `json:"exclude,omitempty"`
	// The OperatorRollout that each cluster gets. The ConfigMaps that it names are taken from the FleetRollout's namespace.
	Template Template `json:"template"`
	// Values of the rollout that each cluster takes from a label of its ManagedCluster.
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=100
	ValuesFromLabels []LabelValue `json:"valuesFromLabels,omitempty"`
	// Also installs olmwave on each cluster, as `deploy/base` does.
	Install *Install `json:"install,omitempty"`
	// The order of the clusters. Each belongs to the first stage that selects it. If the first stage has a selector, its clusters are the canaries.
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=20
	Stages []Stage `json:"stages"`
	// How many clusters may fail before no more are started: a number, or a share of the fleet such as `2%`, rounded down. No canary may fail.
	// +kubebuilder:default=0
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:XValidation:rule=`type(self) == int ? self >= 0 && self <= 10000 : self.endsWith('%')`,message="must be a number up to 10000 without quotes, or a share such as 2%"
	// +kubebuilder:validation:Pattern=`^(100|[1-9]?[0-9])%$`
	MaxFailures *intstr.IntOrString `json:"maxFailures,omitempty"`
	// Starts no more clusters, and pauses the rollout on those that have started and are not done.
	Paused bool `json:"paused,omitempty"`
}

// Template is an OperatorRollout.
type Template struct {
	// The rollout's name, labels and annotations.
	// +optional
	Metadata TemplateMetadata `json:"metadata,omitzero"`
	// The spec of an OperatorRollout.
	// +kubebuilder:validation:XValidation:rule="!has(self.paused) || !self.paused",message="pause the fleet with the FleetRollout's own spec.paused"
	Spec Spec `json:"spec"`
}

// TemplateMetadata is the metadata of a delivered rollout.
type TemplateMetadata struct {
	// The rollout's name. The default is the FleetRollout's.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')`,message="must be an object's name: lower-case letters and digits, with dashes and dots only inside"
	Name string `json:"name,omitempty"`
	// The rollout's labels.
	Labels map[string]string `json:"labels,omitempty"`
	// The rollout's annotations.
	Annotations map[string]string `json:"annotations,omitempty"`
}

// ValueType says how the text of a label is read.
// +kubebuilder:validation:Enum=String;Integer;Boolean
type ValueType string

// The types of values from labels.
const (
	StringValue  ValueType = "String"
	IntegerValue ValueType = "Integer"
	BooleanValue ValueType = "Boolean"
)

// LabelValue takes one value from a label.
type LabelValue struct {
	// The value's name. If the template has a value of this name, it serves for clusters without the label. Otherwise such a cluster is not started.
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"name"`
	// The key of the label.
	// +kubebuilder:validation:MaxLength=317
	Label string `json:"label"`
	// How the label's text is read.
	// +kubebuilder:default=String
	Type ValueType `json:"type,omitempty"`
}

// Install says how olmwave is installed on the clusters.
type Install struct {
	// The image that `make image` pushed, by tag or digest.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=1024
	Image string `json:"image"`
}

// Stage is a group of clusters that starts when the stages before it are done.
type Stage struct {
	// The stage's name.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')`,message="must be lower-case letters and digits, with dashes and dots only inside"
	Name string `json:"name"`
	// Selects the stage's clusters by their labels. Without it, the stage has all that are left.
	ClusterSelector *metav1.LabelSelector `json:"clusterSelector,omitempty"`
	// How many clusters may be upgrading at once: a number, or a share of the stage, rounded down but at least one.
	// +kubebuilder:default="10%"
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:XValidation:rule=`type(self) == int ? self >= 1 && self <= 10000 : self.endsWith('%')`,message="must be a number from 1 to 10000 without quotes, or a share such as 10%"
	// +kubebuilder:validation:Pattern=`^(100|[1-9][0-9]?)%$`
	MaxConcurrent *intstr.IntOrString `json:"maxConcurrent,omitempty"`
	// How long one cluster may take before it counts as failed. That includes its waits for windows and soaks.
	// +kubebuilder:default="4h"
	Timeout Duration `json:"timeout,omitempty"`
	// How long the stage's clusters must stay done before the next stage starts.
	Soak Duration `json:"soak,omitempty"`
}

// DefaultClusterTimeout is the value of a stage's timeout where none is given.
const DefaultClusterTimeout = 4 * time.Hour

// FleetStatus is the short form of a fleet's report.
type FleetStatus struct {
	// The generation of the spec that this status describes.
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// A digest of all that is delivered. Each cluster's rollout repeats it in its own status.
	Revision string `json:"revision,omitempty"`
	// The earliest stage that is not finished. Empty when all are.
	CurrentStage string `json:"currentStage,omitempty"`
	// How many clusters are in each state.
	// +optional
	Clusters ClusterCounts `json:"clusters,omitzero"`
	// `Ready`, `Reconciling` and `Stalled`.
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// ClusterCounts counts clusters by their state.
type ClusterCounts struct {
	// All clusters.
	Total int `json:"total"`
	// Those that wait for their turn.
	Waiting int `json:"waiting"`
	// Those that cannot be started.
	Blocked int `json:"blocked"`
	// Those that have started.
	Progressing int `json:"progressing"`
	// Those that are available, and whose rollout is complete at this revision.
	Done int `json:"done"`
	// Those that have started and failed.
	Failed int `json:"failed"`
}
