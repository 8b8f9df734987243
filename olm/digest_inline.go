package olm

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	csvrelease "github.com/operator-framework/api/pkg/lib/release"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kubejson "k8s.io/apimachinery/pkg/util/json"

	"github.com/olmwave/olmwave/olm/yamldoc"
)

// inlineBundle is the objects of a bundle, in the form that is the same in a catalog and in a plan.
type inlineBundle struct {
	csv     *v1alpha1.ClusterServiceVersion
	objects []*unstructured.Unstructured
	partial []string
}

// inlineDigests takes a bundle's manifests from a catalog, or from the steps of a plan.
func inlineDigests(manifests []string) Digests {
	var b inlineBundle
	for _, manifest := range manifests {
		b.add(manifest)
	}
	if b.csv == nil {
		return Digests{}
	}
	parts := []string{canonical([]byte(encode(b.csv)))}
	for _, object := range b.objects {
		parts = append(parts, encode(object.Object))
	}
	return Digests{Whole: InlineDigest + hashOf(parts), Partial: "sha256:" + hashOf(b.partial), Uncovered: b.uncovered()}
}

func (b *inlineBundle) add(manifest string) {
	data := yamldoc.ManifestJSON([]byte(manifest))
	object := &unstructured.Unstructured{}
	_ = kubejson.Unmarshal(data, &object.Object) // what is no object has no kind

	switch object.GetKind() {
	case "":
		// OLM refuses a bundle's object without a kind. It writes none in the steps that it makes up
		// itself: the Subscription of a dependency, and the accounts, roles and bindings for the CSV's permissions.
	case v1alpha1.ClusterServiceVersionKind:
		// OLM installs the first, and drops any other.
		if b.csv == nil {
			b.csv = publishedCSV(data)
			b.partial = append(b.partial, partialOfCSV(data))
		}
	case CRDKind.Kind:
		b.objects = append(b.objects, object)
		b.partial = append(b.partial, partialOfCRD(data))
	default:
		b.objects = append(b.objects, object)
	}
}

// publishedCSV reads a CSV with OLM's own decoder, and leaves out what OLM changes on the way into a plan.
func publishedCSV(data []byte) *v1alpha1.ClusterServiceVersion {
	csv := &v1alpha1.ClusterServiceVersion{}
	_ = json.Unmarshal(data, csv) // OLM makes no plan of one that does not fit its type
	csv.Namespace, csv.Spec.Replaces = "", ""
	delete(csv.Annotations, PropertiesAnnotation)
	// The API server drops the status, and an older OLM the release, which only orders a catalog.
	csv.Status, csv.Spec.Release = v1alpha1.ClusterServiceVersionStatus{}, csvrelease.OperatorRelease{}
	return csv
}

// canonical sorts the keys of the raw JSON that a CSV's descriptors may hold.
func canonical(data []byte) string {
	var fields Fields
	_ = kubejson.Unmarshal(data, &fields) // it has just been encoded
	return encode(fields)
}

func hashOf(parts []string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(slices.Sorted(slices.Values(parts)), "\n"))))
}
