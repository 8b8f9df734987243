package olm

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Demands is what a catalog says that a bundle asks of the cluster. Nothing else tells before there is a plan, and OLM v1 makes none.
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
		if json.Unmarshal(value, &property, Lenient) == nil {
			demands = DemandsOf(string(property.Data))
		}
	}
	return demands
}

// DemandsOf reads the CSV among some manifests. It returns nil if there is none.
func DemandsOf(manifests ...string) *Demands {
	for _, manifest := range manifests {
		var object struct {
			Kind string   `json:"kind"`
			Spec *Demands `json:"spec"`
		}
		// A CSV spells apiservicedefinitions in lower case.
		err := json.Unmarshal([]byte(manifest), &object, AsOLM)
		if err == nil && object.Kind == CSVs.Kind {
			return object.Spec
		}
	}
	return nil
}

// DemandsSource is a Source that can ask a catalog about one bundle, since a catalog's gRPC API lists none with its CSV.
type DemandsSource interface {
	Demands(DemandsRequest) (_ *Demands, answered bool)
}

// DemandsRequest names a bundle at a catalog's address.
type DemandsRequest struct{ Address, Package, Channel, CSV, Image string }

// Demands returns what a release in a CatalogSource asks of the cluster. It returns nil if the catalog does not say, or has yet to.
func (r *Reader) Demands(catalog types.NamespacedName, e *Entry) *Demands {
	source, asks := r.source.(DemandsSource)
	switch {
	case r.expecting:
		return nil // a preview reads the bundles themselves, and looks past what they lack
	case e.Demands != nil, e.Image == "", !asks, r.CatalogSource(catalog) == nil:
		return e.Demands
	}
	request := DemandsRequest{r.CatalogSource(catalog).Address, e.Package, e.Channel, e.CSV, e.Image}
	r.wants.Demands[request] = true
	demands, answered := source.Demands(request)
	if !answered {
		r.note(Pending)
	}
	return demands
}

// WatchesAll reports whether install modes allow an operator to watch all namespaces.
func WatchesAll(modes []v1alpha1.InstallMode) bool {
	return slices.Contains(modes, v1alpha1.InstallMode{Type: v1alpha1.InstallModeTypeAllNamespaces, Supported: true})
}
