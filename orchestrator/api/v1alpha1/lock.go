package v1alpha1

// LockedOperator is the bundles that one operator may run.
type LockedOperator struct {
	PackageRef `json:",inline"`
	// The operator's route, oldest first. It begins with what was installed when it was locked.
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=500
	Bundles []LockedBundle `json:"bundles"`
}

// LockedBundle is one release, by its name and its content.
type LockedBundle struct {
	// The name of the bundle's CSV.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	CSV string `json:"csv"`
	// The bundle's version.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=128
	Version string `json:"version"`
	// The digest of the bundle's image, or `inline:` and a hash of its manifests if it has no image. Where the catalog names the
	// image only by a tag, it is `manifests:` and such a hash, or `tag:` and that tag if it was not pulled.
	// A bundle without a digest may be started from, but is never approved.
	// +kubebuilder:validation:MaxLength=160
	Digest string `json:"digest,omitempty"`
}
