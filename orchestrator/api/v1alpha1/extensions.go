package v1alpha1

// Extension is a member of a rollout that OLM v1 installs.
type Extension struct {
	// The ClusterExtension's name.
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$')`,message="must be an object's name: lower-case letters and digits, with dashes and dots only inside"
	Name string `json:"name"`
	// Lower waves go first. The default is the ClusterExtension's `ran.openshift.io/ztp-deploy-wave` annotation.
	Wave *int32 `json:"wave,omitempty"`
	// `X.Y.Z`, `X.Y.x` or `latest`, as for an operator. It is never exceeded.
	// The default is the newest version that the ClusterExtension's own `version` allowed before olmwave pinned it.
	// +kubebuilder:validation:MaxLength=128
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^(latest|v?(\d{1,18}\.){2}x|=?v?(\d{1,18}\.){2}\d{1,18}(-(0|[1-9]\d{0,18}|\d*[A-Za-z-][0-9A-Za-z-]*)(\.(0|[1-9]\d{0,18}|\d*[A-Za-z-][0-9A-Za-z-]*))*)?(\+[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*)?)$')`,message="must be a full version (4.17.3), every patch of a minor (4.17.x), one build (4.17.3-202501150000 or =4.17.3), or latest"
	Version string `json:"version,omitempty"`
	// The installed version that may be left for `version` without an upgrade edge, as for an operator.
	// +kubebuilder:validation:MaxLength=128
	// +kubebuilder:validation:XValidation:rule=`self.matches(r'^=?v?(\d{1,18}\.){2}\d{1,18}([-+][0-9A-Za-z.+-]+)?$')`,message="must be the full version that is to be left, such as 4.17.3"
	ReinstallFrom string `json:"reinstallFrom,omitempty"`
}

// SeenExtension is an extension that is a member.
type SeenExtension struct {
	// The ClusterExtension's name.
	Name string `json:"name"`
	// How it came to be in the rollout.
	Origin Origin `json:"origin"`
	// The namespace that it is installed in.
	Namespace string `json:"namespace,omitempty"`
	// Its package.
	Package string `json:"package,omitempty"`
	// Its wave, which waits for it even if it disappears.
	Wave *int32 `json:"wave,omitempty"`
	// The highest version that was seen installed. No lower one is chosen.
	Highest string `json:"highest,omitempty"`

	WayBack `json:",inline"`
}
