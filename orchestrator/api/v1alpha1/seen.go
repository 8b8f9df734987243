package v1alpha1

import (
	"cmp"
	"strings"
)

// Seen is what olmwave has seen and must not forget, since the cluster may stop showing it.
type Seen struct {
	// The members and their dependencies. `olmwave forget` removes an entry.
	// +listType=atomic
	Operators []SeenOperator `json:"operators,omitempty"`
	// The extensions that are members. `olmwave forget --extension` removes an entry.
	// +listType=atomic
	Extensions []SeenExtension `json:"extensions,omitempty"`
	// The ACM Policies that were adopted as gates.
	// +listType=atomic
	Policies []SeenPolicy `json:"policies,omitempty"`
	// The namespace selector under which operators and Policies were adopted.
	AdoptedFrom string `json:"adoptedFrom,omitempty"`
	// The waves that have passed their `Before` gates, and have had nothing to do since.
	// +listType=set
	PassedGates []int32 `json:"passedGates,omitempty"`
	// The objects with a manifest in several waves that a later wave has taken over.
	// +listType=atomic
	Superseded []SupersededObject `json:"superseded,omitempty"`
}

// SupersededObject is an object whose first manifest is no longer the one in force.
type SupersededObject struct {
	// The object's kind and name.
	Object string `json:"object"`
	// The wave whose manifest is in force.
	Wave int32 `json:"wave"`
}

// Origin says how an operator came to be in a rollout.
// +kubebuilder:validation:Enum=Listed;Adopted;Manifest;Dependency;Child
type Origin string

// The origins.
const (
	Listed     Origin = "Listed"
	Adopted    Origin = "Adopted"
	Manifest   Origin = "Manifest"
	Dependency Origin = "Dependency"
	// ChildOfMember is a declared child in another namespace than its parent.
	ChildOfMember Origin = "Child"
)

// SeenOperator is a member, or a dependency of one.
type SeenOperator struct {
	// The operator's namespace.
	Namespace string `json:"namespace"`
	// The operator's package.
	Package string `json:"package"`
	// How it came to be in the rollout.
	Origin Origin `json:"origin"`
	// The member's wave. That wave waits for it even if its Subscription disappears.
	Wave *int32 `json:"wave,omitempty"`
	// The package in the same namespace that owns its Subscription. That one's wave waits for it even if the Subscription disappears.
	Parent string `json:"parent,omitempty"`
	// Set once it has had a Subscription as a member's follower. That member's wave waits for it likewise.
	Follower bool `json:"follower,omitempty"`
	// The member for which OLM installed a dependency. That stays its dependency after a later release has dropped it.
	InstalledFor string `json:"installedFor,omitempty"`
	// The version that is installed.
	Installed string `json:"installed,omitempty"`
	// The version that the member is to reach.
	Target string `json:"target,omitempty"`
	// The highest version that was seen installed. No lower one is approved.
	Highest string `json:"highest,omitempty"`

	WayBack `json:",inline"`
}

// WayBack is what is remembered of a member for the sake of rollbacks.
type WayBack struct {
	// The version to go back to if the upgrade fails. It is kept until a wave with `onFailure: Rollback` has finished.
	Fallback string `json:"fallback,omitempty"`
	// The CSVs that it was rolled back from. None is approved again without a waiver.
	// +listType=atomic
	RolledBack []string `json:"rolledBack,omitempty"`
	// How the last of them had failed, if `onFailure` rolled it back.
	Failure string `json:"failure,omitempty"`
	// Identifies the last reinstall that has lowered the highest version.
	Reinstall string `json:"reinstall,omitempty"`
}

// Ref names the operator.
func (o SeenOperator) Ref() PackageRef { return PackageRef{Namespace: o.Namespace, Package: o.Package} }

// SeenPolicy is an adopted Policy.
type SeenPolicy struct {
	// The Policy's namespace.
	Namespace string `json:"namespace"`
	// The Policy's name.
	Name string `json:"name"`
	// The Policy's wave, which waits for it even if it disappears.
	Wave int32 `json:"wave"`
}

// Compare orders operators by namespace and package.
func (r PackageRef) Compare(other PackageRef) int {
	return cmp.Or(strings.Compare(r.Namespace, other.Namespace), strings.Compare(r.Package, other.Package))
}
