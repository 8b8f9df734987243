package v1alpha1

import (
	"cmp"
	"slices"

	"k8s.io/utils/ptr"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// PackageRef names an operator by where it is subscribed to.
type PackageRef struct {
	// The namespace of the operator's Subscription.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^[a-z0-9]([-a-z0-9]*[a-z0-9])?$')`,message="must be a namespace's name: lower-case letters and digits, with dashes only inside"
	Namespace string `json:"namespace"`
	// The package, as in the Subscription's `spec.name`.
	// +kubebuilder:validation:MaxLength=180
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^[A-Za-z0-9][-A-Za-z0-9_.]*$')`,message="must be a package's name: a letter or digit, then letters, digits, dashes, underscores and dots"
	Package string `json:"package"`
}

// Operator is one member of a rollout.
type Operator struct {
	PackageRef `json:",inline"`
	// Lower waves go first. The default is the Subscription's `ran.openshift.io/ztp-deploy-wave` annotation.
	Wave *int32 `json:"wave,omitempty"`
	// `X.Y.Z`, `X.Y.x` or `latest`. It is never exceeded. `4.17.0` is met by any of its builds, such as
	// `4.17.0-98.stable`, but not by a prerelease such as `4.17.0-rc1`. A version with a suffix, or with `=` in front, means exactly that build.
	// +kubebuilder:validation:MaxLength=128
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^(latest|v?(\d{1,18}\.){2}x|=?v?(\d{1,18}\.){2}\d{1,18}(-(0|[1-9]\d{0,18}|\d*[A-Za-z-][0-9A-Za-z-]*)(\.(0|[1-9]\d{0,18}|\d*[A-Za-z-][0-9A-Za-z-]*))*)?(\+[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*)?)$')`,message="must be a full version (4.17.3), every patch of a minor (4.17.x), one build (4.17.3-202501150000 or =4.17.3), or latest"
	Version string `json:"version"`
	// The installed version that may be left for `version` without an upgrade edge, back or forward. While any other is installed, it does nothing.
	// +kubebuilder:validation:MaxLength=128
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^=?v?(\d{1,18}\.){2}\d{1,18}([-+][0-9A-Za-z.+-]+)?$')`,message="must be the full version that is to be left, such as 4.17.3"
	ReinstallFrom string `json:"reinstallFrom,omitempty"`
	// A CEL expression over `cluster`, the cluster's facts. The entry's wave waits until it is true, unless the version is already met.
	// +kubebuilder:validation:MaxLength=4096
	When string `json:"when,omitempty"`
	// Channels to pass through, in order. Every upgrade in one is installed before the switch to the next.
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=50
	Channels []Channel `json:"channels,omitempty"`
	// Packages in the same namespace whose channel is switched with this operator's.
	// +listType=set
	// +kubebuilder:validation:MaxItems=100
	Followers []string `json:"followers,omitempty"`
	// Operators whose Subscription this one manages, where no ownerReference says so. Its wave waits for them.
	// +kubebuilder:validation:MaxItems=20
	Children []Child `json:"children,omitempty"`
	// How long this operator gets, after each version has started, to create or move its children.
	// The default is a minute if it has children or may create Subscriptions, and otherwise none.
	WaitForChildren Duration `json:"waitForChildren,omitempty"`
	// Names of values to pass to the Subscription's `spec.config.env` when the wave is due.
	// +listType=set
	// +kubebuilder:validation:MaxItems=100
	// +kubebuilder:validation:items:MaxLength=63
	// +kubebuilder:validation:items:XValidation:rule=`self >= 'A' && !self.matches(r'\W')`,message="must be a variable's name: letters, digits and underscores, with no digit first"
	// ---
	// A longer regular expression, for so many names, would pass the API server's budget for rules.
	Env []string `json:"env,omitempty"`
}

// ChannelIndex returns a channel's place in the operator's list. One that is not listed comes before it.
func (o *Operator) ChannelIndex(name string) int {
	return slices.IndexFunc(o.Channels, func(c Channel) bool { return c.Name == name })
}

// Entries returns each listed operator's entries, in the order of their waves.
func (s *Spec) Entries() map[PackageRef][]Operator {
	entries := make(map[PackageRef][]Operator, len(s.Operators))
	for _, o := range s.Operators {
		entries[o.PackageRef] = append(entries[o.PackageRef], o)
	}
	for _, own := range entries {
		slices.SortStableFunc(own, func(a, b Operator) int { return cmp.Compare(ptr.Deref(a.Wave, 0), ptr.Deref(b.Wave, 0)) })
	}
	return entries
}

// Child is an operator whose Subscription another one manages.
type Child struct {
	// The namespace of the child's Subscription. The default is the parent's.
	// +kubebuilder:validation:MaxLength=63
	Namespace string `json:"namespace,omitempty"`
	// The child's package.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=180
	Package string `json:"package"`
	// The parent's versions that have this child, as a range such as `>=4.18`. The default is every version.
	// +kubebuilder:validation:MaxLength=256
	Versions string `json:"versions,omitempty"`
}

// Ref names the child.
func (c Child) Ref() PackageRef { return PackageRef{Namespace: c.Namespace, Package: c.Package} }

// Channel is one step of a channel path.
type Channel struct {
	// The channel's name in the catalog.
	// +kubebuilder:validation:MinLength=1
	Name string `json:"name"`
	// A CEL expression over `cluster`, the cluster's facts. The channel is neither entered nor upgraded in until it is true.
	// +kubebuilder:validation:MaxLength=4096
	When string `json:"when,omitempty"`
}

// Adopt selects where annotated objects are taken in.
type Adopt struct {
	// The namespaces to adopt from. Empty means all.
	NamespaceSelector *metav1.LabelSelector `json:"namespaceSelector,omitempty"`
}

// Dormant keeps an operator at zero replicas.
type Dormant struct {
	PackageRef `json:",inline"`
	// The versions that stay at zero, as a range such as `<4.19` or `>=4.16 <4.18.3`. The default is every version.
	// +kubebuilder:validation:MaxLength=256
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^ *((<=?|>=?|=)? *v?[0-9]+(\.x|\.[0-9]+(\.([0-9]+|x))?)?( +|, *| *\|\| *|$))+$')`,message="must be a range of versions without suffixes, such as '<4.19', '>=4.16 <4.18.3' or '4.16 || 4.18'"
	Versions string `json:"versions,omitempty"`
	// The operator runs if any object matches any entry.
	// +kubebuilder:validation:MaxItems=20
	Unless []ObjectMatch `json:"unless,omitempty"`
	// Webhook configurations to delete while the operator is at zero, since nothing serves them.
	// The daemon needs the opt-in role that names them.
	// +listType=set
	// +kubebuilder:validation:MaxItems=20
	// +kubebuilder:validation:items:MaxLength=253
	// +kubebuilder:validation:items:XValidation:rule=`self.matches(r'^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')`,message="must be an object's name: lower-case letters and digits, with dashes and dots only inside"
	RemoveWebhooks []string `json:"removeWebhooks,omitempty"`
}

// ObjectMatch picks live objects and tests them.
type ObjectMatch struct {
	// The objects' group and version, such as `ocs.openshift.io/v1`.
	// +kubebuilder:validation:MaxLength=317
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^([a-z0-9][-a-z0-9.]*/)?[a-z][-a-z0-9]*$')`,message="must be a group and a version in lower case, such as apps/v1, or v1 for the core group"
	APIVersion string `json:"apiVersion"`
	// The objects' kind.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^[A-Za-z][-A-Za-z0-9]*$')`,message="must be a kind without its group, such as StorageCluster"
	Kind string `json:"kind"`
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

// Check names a preflight check. It is also the reason of the check's finding.
// +kubebuilder:validation:Enum=PredecessorNotHealthy;NotUpgradeable;StoredVersionDropped;SchemaIncompatible;CRDRefused;APINotServed;KubeVersionTooLow;InstallModeUnsupported;SelectorChanged;StatusSubresourceChanged;BundleUnsupported;BadRelease;DataLoss;RequirementBroken;RolledBack
type Check string

// Waiver passes over one preflight check for one CSV.
type Waiver struct {
	// The name of the CSV that the plan would install.
	// +kubebuilder:validation:MinLength=1
	CSV string `json:"csv"`
	// The check, as the finding's reason names it.
	Check Check `json:"check"`
	// Only in this namespace. The default is wherever the CSV is installed.
	Namespace string `json:"namespace,omitempty"`
	// Why the check is skipped.
	Reason string `json:"reason,omitempty"`
}

// AppliesIn reports whether the waiver counts in a namespace.
func (w Waiver) AppliesIn(namespace string) bool {
	return w.Namespace == "" || w.Namespace == namespace
}

// Waives reports whether any of some waivers lets a CSV pass a check in a namespace.
func Waives[Reason ~string](waivers []Waiver, check Reason, csv, namespace string) bool {
	return slices.ContainsFunc(waivers, func(w Waiver) bool { return w.CSV == csv && w.Check == Check(check) && w.AppliesIn(namespace) })
}

// Repair names something that olmwave can put right.
// +kubebuilder:validation:Enum=ReplacePlan;ClearGeneratedBy;RetryUnpack;RetryPlan;RecreateDeployment;RelinkCSV
type Repair string

// The repairs.
const (
	ReplacePlan        Repair = "ReplacePlan"
	ClearGeneratedBy   Repair = "ClearGeneratedBy"
	RetryUnpack        Repair = "RetryUnpack"
	RetryPlan          Repair = "RetryPlan"
	RecreateDeployment Repair = "RecreateDeployment"
	RelinkCSV          Repair = "RelinkCSV"
)

// Repairs switches repairs on and off.
type Repairs struct {
	// Repairs to add to the default ones, which are `ReplacePlan`, `ClearGeneratedBy` and `RetryUnpack`.
	// +listType=set
	Enable []Repair `json:"enable,omitempty"`
	// Repairs never to make. This wins over `enable`.
	// +listType=set
	Disable []Repair `json:"disable,omitempty"`
}

// Enabled reports whether a repair may be made.
func (r Repairs) Enabled(repair Repair) bool {
	byDefault := repair == ReplacePlan || repair == ClearGeneratedBy || repair == RetryUnpack
	return (byDefault || slices.Contains(r.Enable, repair)) && !slices.Contains(r.Disable, repair)
}
