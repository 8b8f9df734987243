package fleet

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/olmwave/olmwave/deploy"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// installed is one of the objects that install olmwave.
type installed struct{ *unstructured.Unstructured }

// installation returns the objects that install olmwave from an image, in the order in which they are applied.
func installation(image string) (objects []installed) {
	for _, file := range deploy.Installation() {
		decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(strings.ReplaceAll(string(file), "image: "+deploy.Image, "image: "+strconv.QuoteToASCII(image))))
		for {
			object := &unstructured.Unstructured{}
			if err := decoder.Decode(object); errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				panic(err) // the files are embedded
			}
			objects = append(objects, installed{object})
		}
	}
	return objects
}

// manifest asks for the state of the daemon's Deployment too. Otherwise the daemon that is being replaced could vouch for an image that does not run.
func (object installed) manifest(revision string) manifest {
	if object.GetKind() != "Deployment" {
		return newManifest(object.GroupVersionKind(), object)
	}
	object.SetAnnotations(map[string]string{v1alpha1.RevisionAnnotation: revision})
	return newManifest(object.GroupVersionKind(), object, daemonPaths...)
}
