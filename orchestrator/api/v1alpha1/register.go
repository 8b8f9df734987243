package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// OperatorRolloutList is a list of rollouts.
//
// +kubebuilder:object:root=true
type OperatorRolloutList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitzero"`
	Items           []OperatorRollout `json:"items"`
}

// AddToScheme lets a client of the scheme read and write rollouts.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion, &OperatorRollout{}, &OperatorRolloutList{})
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}
