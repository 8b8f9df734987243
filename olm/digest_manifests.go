package olm

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// DigestOfManifests gives the same for a bundle that was pulled as for one that OLM has unpacked. It is empty if there is no CSV among them.
func DigestOfManifests(manifests []string) string {
	hash, hasCSV := strings.CutPrefix(inlineDigests(manifests).Whole, InlineDigest)
	if !hasCSV {
		return ""
	}
	return ManifestsDigest + hash
}

var unpackedDigests = TypedView(func(in *corev1.ConfigMap, _ error) string {
	return DigestOfManifests(UnpackAll(in))
})

// UnpackedDigest returns that of the manifests in the ConfigMap of an unpacked bundle. It is empty if they cannot be read.
func (r *Reader) UnpackedDigest(configMap types.NamespacedName) string {
	digests, _ := Read(r, (&Bundle{ConfigMap: configMap}).query(), unpackedDigests)
	if len(digests) == 0 {
		return ""
	}
	return digests[0]
}
