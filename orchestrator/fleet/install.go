package fleet

import (
	"bytes"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/deploy"
	"github.com/olmwave/olmwave/olm/yamldoc"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// installation returns the manifests that install olmwave from an image, in the order in which they are applied, and a digest of them.
// They say nothing of the fleet, so that two fleets can install the same.
func installation(image string) (manifests []manifest, digest string) {
	text := strings.ReplaceAll(string(bytes.Join(deploy.Installation(), []byte("---\n"))), "image: "+deploy.Image, "image: "+strconv.QuoteToASCII(image))
	digest = decision.Fingerprint(text)
	for part := range yamldoc.Split(strings.NewReader(text)) {
		var object *unstructured.Unstructured
		err := yaml.Unmarshal(part.Text, &object)
		switch {
		case err != nil:
			panic(err) // the files are embedded
		case object == nil: // an empty document
		case object.GetKind() == "Deployment":
			// Without its feedback, the daemon that is being replaced could vouch for an image that does not run.
			object.SetAnnotations(map[string]string{installAnnotation: digest})
			manifests = append(manifests, newManifest(object.GroupVersionKind(), object, daemonPaths...))
		default:
			manifests = append(manifests, newManifest(object.GroupVersionKind(), object))
		}
	}
	return manifests, digest
}
