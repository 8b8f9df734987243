package olm

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/yaml"
)

// TagDigest starts the digest of an image that is named only by a tag, which its publisher can move.
const TagDigest = "tag:"

// Digest identifies the entry's content in any registry. It is empty if the catalog does not show it.
func (e *Entry) Digest() string {
	if e.Image == "" {
		return e.inlineDigest
	}
	return imageDigest(e.Image)
}

// Digest is Entry.Digest for a bundle of a plan that awaits approval.
func (b *Bundle) Digest() string {
	if b.Lookup.Image != "" {
		return imageDigest(b.Lookup.Image)
	}
	return b.inlineDigest.Get(struct{}{}, func() string { return manifestsDigest(b.Manifests()) })
}

// Manifests returns the objects of an inline bundle, while its plan awaits approval.
func (b *Bundle) Manifests() (manifests []string) {
	for _, step := range b.Steps {
		if step.Manifest != "" {
			manifests = append(manifests, step.Manifest)
		}
	}
	return manifests
}

// imageDigest leaves out the registry and the repository, since a mirror changes both.
func imageDigest(image string) string {
	if _, digest, pinned := strings.Cut(image, "@"); pinned {
		return digest
	}
	return TagDigest + cmp.Or(strings.TrimPrefix(image[len(Repository(image)):], ":"), "latest")
}

// Repository returns an image's name without its tag and its digest.
func Repository(image string) string {
	image, _, _ = strings.Cut(image, "@")
	if colon := strings.LastIndex(image, ":"); colon > strings.LastIndex(image, "/") {
		return image[:colon]
	}
	return image
}

// manifestsDigest covers what OLM passes unchanged from a catalog into a plan: the CRDs' specs, and the CSV's Deployments and rights.
func manifestsDigest(manifests []string) string {
	var parts []string
	for _, manifest := range manifests {
		var object struct {
			metav1.TypeMeta `json:",inline"`
			Spec            jsontext.Value `json:"spec"`
		}
		data, _ := yaml.ToJSON([]byte(manifest)) // OLM passes over what is no object
		_ = json.Unmarshal(data, &object, Lenient)
		switch object.Kind {
		case v1alpha1.ClusterServiceVersionKind:
			var spec struct {
				Install v1alpha1.NamedInstallStrategy `json:"install"`
			}
			_ = json.Unmarshal(object.Spec, &spec, Lenient)
			parts = append(parts, encode(spec))
		case CRDKind.Kind:
			_ = object.Spec.Canonicalize(Lenient)
			parts = append(parts, string(object.Spec))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	slices.Sort(parts)
	return fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(strings.Join(parts, "\n"))))
}
