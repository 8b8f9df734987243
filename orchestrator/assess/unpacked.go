package assess

import (
	"cmp"
	"strings"

	"github.com/olmwave/olmwave/olm"
)

// A lock has the digest of a bundle's manifests where the catalog names its image only by a tag. The daemon pulls
// no image, so it holds that against what OLM has unpacked, which is also just what the plan would install.

// unpackedBundle is a plan's bundle, with the digest of its manifests if the lock asks for that.
type unpackedBundle struct {
	*olm.Bundle
	manifests string
}

func (b unpackedBundle) Digests() olm.Digests {
	digests := b.Bundle.Digests()
	digests.Manifests = b.manifests
	return digests
}

// readUnpacked finds the digests of those of the pending plan's bundles that are locked by their manifests.
func (n *Namespace) readUnpacked(reader *olm.Reader) {
	reader, n.unpacked = reader.Fork(), map[string]string{}
	for _, b := range n.Pending.Bundles {
		locked := n.locks.Of(n.Name, b.Package).Bundle(b.CSV)
		if locked == nil || !strings.HasPrefix(locked.Digest, olm.ManifestsDigest) {
			continue
		}
		switch {
		case b.ConfigMap.Name != "":
			// What cannot be read is not known to be what was locked.
			n.unpacked[b.CSV] = cmp.Or(reader.UnpackedDigest(b.ConfigMap), "manifests that cannot be read")
		case len(b.Steps) > 0:
			n.unpacked[b.CSV] = b.Digest() // it has become an inline bundle
		}
	}
	n.Unpacked = reader.Preconditions()
}
