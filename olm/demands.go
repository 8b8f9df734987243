package olm

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Demands is what a catalog says that a bundle asks of the cluster. OLM v1 makes no plan, so nothing else tells before it installs.
type Demands struct {
	MinKubeVersion string                    `json:"minKubeVersion,omitempty"`
	InstallModes   []v1alpha1.InstallMode    `json:"installModes,omitempty"`
	NativeAPIs     []metav1.GroupVersionKind `json:"nativeAPIs,omitempty"`
	APIServices    struct {
		Owned []struct{} `json:"owned,omitempty"`
	} `json:"apiServiceDefinitions,omitzero"`
}

// ReadDemands reads a bundle's property olm.csv.metadata, or an olm.bundle.object that holds its CSV. Any other gives nil.
func ReadDemands(kind string, value []byte) *Demands {
	var demands *Demands
	switch kind {
	case "olm.csv.metadata":
		_ = json.Unmarshal(value, &demands, Lenient) // what does not parse is left to OLM
	case "olm.bundle.object":
		var property struct {
			Data []byte `json:"data"`
		}
		var object struct {
			Kind string   `json:"kind"`
			Spec *Demands `json:"spec"`
		}
		// A CSV spells apiservicedefinitions in lower case.
		if json.Unmarshal(value, &property, Lenient) == nil && json.Unmarshal(property.Data, &object, Lenient, json.MatchCaseInsensitiveNames(true)) == nil && object.Kind == CSVs.Kind {
			demands = object.Spec
		}
	}
	return demands
}

// WatchesAll reports whether install modes allow an operator to watch all namespaces.
func WatchesAll(modes []v1alpha1.InstallMode) bool {
	return slices.Contains(modes, v1alpha1.InstallMode{Type: v1alpha1.InstallModeTypeAllNamespaces, Supported: true})
}
