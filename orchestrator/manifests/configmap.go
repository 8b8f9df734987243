package manifests

import (
	"encoding/base64"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

// LoadConfigMap loads each key of a ConfigMap as the file directory/key.
func LoadConfigMap(directory string, configMap *unstructured.Unstructured, set values.Set) []*File {
	contents := map[string][]byte{}
	for key, value := range child(configMap.Object, "data") {
		text, _ := value.(string)
		contents[key] = []byte(text)
	}
	// This is where kubectl and kustomize put a file that is not UTF-8.
	for key, value := range child(configMap.Object, "binaryData") {
		text, _ := value.(string)
		contents[key], _ = base64.StdEncoding.DecodeString(text) // the API server accepts nothing else
	}
	files := make([]*File, 0, len(contents))
	for _, key := range slices.Sorted(maps.Keys(contents)) {
		files = append(files, Load(directory+"/"+key, contents[key], set))
	}
	return files
}
