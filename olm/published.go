package olm

import (
	"context"
	"crypto/sha256"
	"fmt"

	"k8s.io/apimachinery/pkg/util/validation"
)

// Published is what a catalog has of a bundle besides its edges. Recent catalogs have no
// manifests, but only a CSV without Deployments, which still names the CRDs and the images.
type Published struct {
	Manifests     []string
	RelatedImages []string
	// Demands is set if the catalog has them apart from the manifests.
	Demands *Demands
}

// AllDemands returns what the bundle asks of the cluster, wherever the catalog has that. It returns nil if it has none.
func (p Published) AllDemands() *Demands {
	if p.Demands != nil {
		return p.Demands
	}
	return DemandsOf(p.Manifests...)
}

// Fetcher reads what a catalog has of some of its entries. That is far too much to keep for all of them.
type Fetcher func(ctx context.Context, entries []*Entry, visit func(*Entry, Published)) error

// Deprecated names what a catalog warns of: a package, or one of its channels or bundles.
type Deprecated struct{ Package, Channel, CSV string }

// UnpackName returns the name of the Job that unpacks a bundle image, and of the ConfigMap that it fills. Both are in the catalog's namespace.
func UnpackName(image string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(image)))[:validation.DNS1123LabelMaxLength]
}
