package v1alpha1

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// OperatorRollout says which operators go to which versions, and in which order.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,shortName=oro
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=Mode,type=string,JSONPath=`.spec.mode`
// +kubebuilder:printcolumn:name=Wave,type=integer,JSONPath=`.status.currentWave`
// +kubebuilder:printcolumn:name=Compliant,type=string,JSONPath=`.status.progress.summary`
// +kubebuilder:printcolumn:name=Operator,type=string,JSONPath=`.status.progress.package`
// +kubebuilder:printcolumn:name=Installed,type=string,JSONPath=`.status.progress.installed`
// +kubebuilder:printcolumn:name=Target,type=string,JSONPath=`.status.progress.target`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Status,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Finding,type=string,JSONPath=`.status.finding.reason`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Message,type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:validation:XValidation:rule="size(self.metadata.name) <= 63",message="metadata.name must be at most 63 characters, since it is used as a label value"
type OperatorRollout struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitzero"`

	// What is wanted.
	Spec Spec `json:"spec"`
	// A short account of where the rollout stands. The full report is the
	// ConfigMap `olmwave-status-<name>` in the daemon's namespace.
	// +optional
	// +kubebuilder:default={observedGeneration: 0}
	Status Status `json:"status,omitzero"`
}

// Mode says whether a rollout acts or only reports.
// +kubebuilder:validation:Enum=Inform;Enforce
type Mode string

// The modes.
const (
	Inform  Mode = "Inform"
	Enforce Mode = "Enforce"
)

// Steering says whether olmwave may constrain OLM's resolver.
// +kubebuilder:validation:Enum=Never;WhenNeeded
type Steering string

// The steering settings.
const (
	Never      Steering = "Never"
	WhenNeeded Steering = "WhenNeeded"
)

// Spec is what an administrator wants.
type Spec struct {
	// `Inform` reports what would be done and changes nothing. `Enforce` does it.
	// +kubebuilder:default=Inform
	Mode Mode `json:"mode,omitempty"`
	// Stops approvals, channel switches, repairs and manifests. Upgrades that have started finish,
	// members stay on Manual approval, and dormant operators stay at zero.
	Paused bool `json:"paused,omitempty"`
	// The operators to manage. Their dependencies go with them and need no entry.
	// An operator may have several entries, each with a later wave and a higher version.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=2000
	Operators []Operator `json:"operators,omitempty"`
	// The ClusterExtensions to manage, which OLM v1 installs.
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=500
	Extensions []Extension `json:"extensions,omitempty"`
	// Also manages every Subscription that has the wave annotation, at `latest`, and every such
	// ClusterExtension, within its own version range. An ACM Policy with that annotation becomes a gate of its wave.
	Adopt *Adopt `json:"adopt,omitempty"`
	// With `WhenNeeded`, olmwave has OLM make another plan if the first would pass
	// a version, or would also upgrade an operator that is to stay where it is.
	// +kubebuilder:default=Never
	Steering Steering `json:"steering,omitempty"`
	// Written by `olmwave lock`. Only these bundles are approved, and each member stops at the last of them that its version allows.
	// +listType=map
	// +listMapKey=namespace
	// +listMapKey=package
	// +kubebuilder:validation:MaxItems=4000
	Lock []LockedOperator `json:"lock,omitempty"`
	// Operators that are installed and upgraded but never run.
	// +listType=map
	// +listMapKey=namespace
	// +listMapKey=package
	// +kubebuilder:validation:MaxItems=200
	Dormant []Dormant `json:"dormant,omitempty"`
	// ConfigMaps of files whose objects are applied, or checked, in their wave.
	// +listType=map
	// +listMapKey=configMap
	// +kubebuilder:validation:MaxItems=100
	Manifests []ManifestSource `json:"manifests,omitempty"`
	// Live objects that must be compliant, and Prometheus queries that must pass, for a wave to start or to finish.
	// +kubebuilder:validation:MaxItems=200
	Gates []Gate `json:"gates,omitempty"`
	// Strings, numbers or booleans that fill `$name` and `${name}` in manifests.
	Values Values `json:"values,omitempty"`
	// The entry of `flavors` to take values from.
	Flavor string `json:"flavor,omitempty"`
	// Named sets of values that differ between builds of a product. They override `values`.
	Flavors map[string]Values `json:"flavors,omitempty"`
	// The soak, timeout and concurrency of individual waves.
	// +listType=map
	// +listMapKey=wave
	// +kubebuilder:validation:MaxItems=200
	Waves []Wave `json:"waves,omitempty"`
	// When approvals, channel switches and manifests may go ahead. Without windows, at any time.
	// +kubebuilder:validation:MaxItems=50
	Windows []Window `json:"windows,omitempty"`
	// Members that for a while need not wait for earlier waves, soaks, windows or an upgrade of OpenShift.
	// Their version and preflight still apply.
	// +listType=map
	// +listMapKey=namespace
	// +listMapKey=package
	// +kubebuilder:validation:MaxItems=200
	Expedite []Expedite `json:"expedite,omitempty"`
	// Preflight checks to skip, each for one CSV.
	// +kubebuilder:validation:MaxItems=200
	Waivers []Waiver `json:"waivers,omitempty"`
	// Names of CSVs that do not work. None is approved without a waiver. While one is installed, its wave
	// is not compliant, and if it blocks the way to a later release, it is scaled to zero so that OLM can replace it.
	// +listType=set
	// +kubebuilder:validation:MaxItems=200
	// +kubebuilder:validation:items:MinLength=1
	// +kubebuilder:validation:items:MaxLength=253
	BadReleases []string `json:"badReleases,omitempty"`
	// How long an upgrade that may start can go without progress before it is reported as stalled.
	// +kubebuilder:default="15m"
	StallAfter Duration `json:"stallAfter,omitempty"`
	// Switches individual repairs on or off.
	// +optional
	Repairs Repairs `json:"repairs,omitzero"`
}

// DefaultStallAfter is the value of stallAfter where none is given.
const DefaultStallAfter = 15 * time.Minute

// Status is the short form of a rollout's report.
type Status struct {
	// The generation of the spec that this status describes.
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// The earliest wave that is not complete. Absent when all are.
	CurrentWave *int32 `json:"currentWave,omitempty"`
	// How far the members have come.
	Progress *Progress `json:"progress,omitempty"`
	// `Ready`, `Reconciling` and `Stalled`, and on OpenShift `ReadyForNextMinor`.
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// While the rollout is stalled, the finding that stops it.
	Finding *MainFinding `json:"finding,omitempty"`

	Echo `json:",inline"`
	Seen `json:",inline"`
}

// Progress counts the members, and names the one that matters most now.
type Progress struct {
	// How many members there are.
	Members int32 `json:"members"`
	// How many of them are compliant.
	Compliant int32 `json:"compliant"`
	// The two counts for `kubectl get`, such as `3/5`.
	Summary string `json:"summary"`
	// The first member that is not compliant, or the only one. Otherwise it is empty.
	Package string `json:"package"`
	// That member's installed version.
	Installed string `json:"installed"`
	// The version that it is to reach.
	Target string `json:"target"`
}

// The types of a rollout's conditions.
const (
	ConditionReady       = "Ready"
	ConditionReconciling = "Reconciling"
	ConditionStalled     = "Stalled"
	// ConditionReadyForNextMinor says that the operators let OpenShift go to its next minor version.
	ConditionReadyForNextMinor = "ReadyForNextMinor"
)
