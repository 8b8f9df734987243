package olm

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"
)

// GivenCatalog is content that the user has supplied in place of a CatalogSource's.
type GivenCatalog struct {
	// For names the CatalogSource. If it is empty, the content stands for its packages in any.
	For types.NamespacedName
	// Platform, if set, is the OpenShift whose catalog this is. Only a preview gets that far.
	Platform Minor
	From     string
	Catalog  *Catalog
}

// Subscriber is an installed package, with the catalogs that it may come from.
type Subscriber struct {
	Package string
	Sources []types.NamespacedName
}

// givenCatalogs are all that the user has supplied.
type givenCatalogs struct {
	catalogs []GivenCatalog
	// subscribers are the real cluster's, since a forecast's copy has only one namespace.
	subscribers []Subscriber
}

// Give makes the Reader, and its later forks, answer from catalogs that the user has supplied.
func (r *Reader) Give(catalogs []GivenCatalog) *Reader {
	r.given = &givenCatalogs{catalogs: catalogs}
	for _, ns := range r.Namespaces() {
		for _, sub := range ns.Subscriptions {
			r.given.subscribers = append(r.given.subscribers, Subscriber{sub.Package, []types.NamespacedName{sub.Catalog}})
		}
	}
	return r
}

// LaterPlatforms returns the versions of OpenShift that the user has supplied a catalog for, in order.
func (r *Reader) LaterPlatforms() (platforms []Minor) {
	if r.given == nil {
		return nil
	}
	for _, g := range r.given.catalogs {
		if g.Platform != (Minor{}) {
			platforms = append(platforms, g.Platform)
		}
	}
	slices.SortFunc(platforms, Minor.Compare)
	return slices.Compact(platforms)
}

// HasCatalogOf reports whether the user has supplied a Subscription's catalog as it is on a later OpenShift.
func (r *Reader) HasCatalogOf(sub *Subscription, platform Minor) bool {
	return r.StandIn(platform, sub.Catalog, sub.Package) != nil
}

// StandIn returns the given catalog that takes the place of a package's source on one platform, or nil. It may lack the package.
// The Subscriptions help to tell what a catalog without a name is, and so do any extensions that are passed.
func (r *Reader) StandIn(platform Minor, source types.NamespacedName, pkg string, extensions ...Subscriber) *GivenCatalog {
	if r.given == nil {
		return nil
	}
	if g := r.given.supplying(platform, source, pkg); g != nil {
		return g
	}
	// Only a package of a known source can be missed.
	if pkg == "" || source.Name == "" {
		return nil
	}
	return r.given.recognise(platform, source, slices.Concat(r.given.subscribers, extensions))
}

// givenFor returns the catalog to ask about a package: that of the latest platform which has been reached.
func (r *Reader) givenFor(source types.NamespacedName, pkg string) *GivenCatalog {
	if r.given == nil {
		return nil
	}
	for _, platform := range slices.Backward(r.LaterPlatforms()) {
		if platform.Compare(r.platform) > 0 {
			continue
		}
		if g := r.StandIn(platform, source, pkg); g != nil {
			return g
		}
	}
	// A file may hold only a part of the present catalog, and the cluster has the rest.
	return r.given.supplying(Minor{}, source, pkg)
}

// supplying returns the catalog that has a source's name, or else the first without a name that has the package.
func (c *givenCatalogs) supplying(platform Minor, source types.NamespacedName, pkg string) *GivenCatalog {
	for i, g := range c.catalogs {
		if g.Platform == platform && g.For.Name != "" && g.For == source {
			return &c.catalogs[i]
		}
	}
	return c.unnamed(platform, func(content *Catalog) bool { return content.packages[pkg] != nil })
}

// recognise returns the catalog without a name that is a source's, going by what is installed from that.
func (c *givenCatalogs) recognise(platform Minor, source types.NamespacedName, subscribers []Subscriber) *GivenCatalog {
	isUsed, hasRival := false, false
	isOfSameOLM := func(other types.NamespacedName) bool { return isClusterCatalog(other) == isClusterCatalog(source) }
	for _, s := range subscribers {
		if !slices.Contains(s.Sources, source) {
			hasRival = hasRival || slices.ContainsFunc(s.Sources, isOfSameOLM)
			continue
		}
		isUsed = true
		if g := c.unnamed(platform, func(content *Catalog) bool { return content.packages[s.Package] != nil }); g != nil {
			return g
		}
	}
	// Where all operators of one OLM have one source, a catalog can stand for no other.
	if isUsed && !hasRival {
		return c.unnamed(platform, func(*Catalog) bool { return true })
	}
	return nil
}

// unnamed returns the first catalog without a name that fits, or nil.
func (c *givenCatalogs) unnamed(platform Minor, fits func(*Catalog) bool) *GivenCatalog {
	for i, g := range c.catalogs {
		if g.Platform == platform && g.For.Name == "" && fits(g.Catalog) {
			return &c.catalogs[i]
		}
	}
	return nil
}

func isClusterCatalog(name types.NamespacedName) bool { return name == ClusterCatalogName(name.Name) }
