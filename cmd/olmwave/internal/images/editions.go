package images

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
)

// edition is the content of a CatalogSource or a ClusterCatalog on one version of OpenShift.
type edition struct {
	source   types.NamespacedName
	platform olm.Minor
	image    string
}

// editions returns the catalogs to mirror: those that a hop comes from, and those that were given for a later OpenShift.
// The cluster resolves against the latter even if nothing is upgraded there.
func (l *List) editions(r *olm.Reader) (editions []edition) {
	add := func(e edition) {
		if e.image != "" && !slices.Contains(editions, e) {
			editions = append(editions, e)
		}
	}
	for _, hop := range l.Hops {
		add(edition{hop.Source, hop.Platform, hop.CatalogImage})
	}
	for _, platform := range r.LaterPlatforms() {
		for _, ns := range r.Namespaces() {
			for _, sub := range ns.Subscriptions {
				if source := r.CatalogSource(sub.Catalog); source != nil && r.HasCatalogOf(sub, platform) {
					add(edition{sub.Catalog, platform, imageOn(platform, source.Image)})
				}
			}
		}
		for _, e := range suppliedExtensions(r) {
			if r.StandIn(platform, e.source(), e.Package) != nil {
				add(edition{e.source(), platform, imageOn(platform, e.supplier.Image)})
			}
		}
	}
	return editions
}

// imageOn follows the custom that a catalog for an OpenShift version has that version as its tag. It is empty for an image that does not.
func imageOn(platform olm.Minor, present string) string {
	if platform == (olm.Minor{}) {
		return present
	}
	repository := olm.Repository(present)
	if _, err := olm.ParseMinor(strings.TrimPrefix(present, repository+":")); err != nil {
		return ""
	}
	return repository + ":v" + platform.String()
}

// suppliedExtension is an installed extension, with the ClusterCatalog that has its release.
type suppliedExtension struct {
	*olm.Extension
	supplier olm.Supplier
}

func (e suppliedExtension) source() types.NamespacedName {
	return olm.ClusterCatalogName(e.supplier.Name)
}

func suppliedExtensions(r *olm.Reader) (supplied []suppliedExtension) {
	extensions, _ := r.Extensions() // a cluster may lack OLM v1
	for _, e := range extensions {
		if e.Installed == nil {
			continue
		}
		if supplier, entry := r.Offering(e).SupplierOf(e.Installed); entry != nil {
			supplied = append(supplied, suppliedExtension{e, supplier})
		}
	}
	return supplied
}
