// Package v1alpha1 defines the resources OperatorRollout and FleetRollout.
//
// +groupName=olmwave.io
// +kubebuilder:object:generate=true
package v1alpha1

import "k8s.io/apimachinery/pkg/runtime/schema"

//go:generate sh -c "go tool -C ../../../e2e/tools/generate controller-gen object paths=$DOLLAR{PWD}/..."
//go:generate sh -c "go tool -C ../../../e2e/tools/generate controller-gen crd paths=$DOLLAR{PWD}/... output:dir=$DOLLAR{PWD}"
//go:generate mv olmwave.io_operatorrollouts.yaml ../../../deploy/base/crd.yaml
//go:generate mv olmwave.io_fleetrollouts.yaml ../../../deploy/overlays/hub/crd.yaml
//go:generate go run -C ../../.. ./deploy/generate

var (
	// GroupVersion is the API group and version of OperatorRollout.
	GroupVersion = schema.GroupVersion{Group: "olmwave.io", Version: "v1alpha1"}
	// RolloutKind is the kind of OperatorRollout.
	RolloutKind = GroupVersion.WithKind("OperatorRollout")
	// RolloutResource is the resource of OperatorRollout.
	RolloutResource = GroupVersion.WithResource("operatorrollouts")
)

// Annotations that users set.
const (
	// WaveAnnotation places an object in a wave.
	WaveAnnotation = "ran.openshift.io/ztp-deploy-wave"
	// SoakAnnotation asks, in seconds, for a soak of the object's wave.
	SoakAnnotation = "ran.openshift.io/soak-seconds"
	// RetryAnnotation on a rollout restarts everything that olmwave gave up on, whenever its value changes.
	RetryAnnotation = "olmwave.io/retry"
)
