package images

import (
	"cmp"
	"fmt"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// OLM resolves nothing in a namespace if the package or the channel of any Subscription there is missing from its catalog.
// So a mirrored catalog needs all that is installed from it, whether it moves or not. That is also what a rollback goes to.

// installed is an operator or an extension, as it is when a catalog comes into use.
type installed struct {
	v1alpha1.PackageRef
	catalogImage string
	// catalog is nil if it cannot be read. release is nil if nothing is installed yet.
	catalog *olm.Catalog
	release *olm.Release
	// channels are those that it is subscribed to. With none, it may take any.
	channels []string
	// moves is set if it has a hop in that catalog.
	moves bool
}

// edition is the content of a CatalogSource or a ClusterCatalog on one version of OpenShift.
type edition struct {
	source   types.NamespacedName
	platform olm.Minor
	image    string
}

// FindInstalled notes what is installed from the catalogs that the hops use. While r is pending, the result is not final.
func (l *List) FindInstalled(r *olm.Reader) {
	l.installed = nil
	seen := map[edition]bool{}
	for _, hop := range l.Hops {
		e := edition{hop.Source, hop.Platform, hop.CatalogImage}
		if e.image != "" && !seen[e] {
			seen[e] = true
			l.findSubscribed(r.Expecting(r.Snapshot, e.platform), e)
			l.findExtensions(r, e)
		}
	}
}

func (l *List) findSubscribed(r *olm.Reader, e edition) {
	for _, ns := range r.Namespaces() {
		for _, sub := range ns.Subscriptions {
			if sub.Catalog != e.source {
				continue
			}
			found := installed{PackageRef: v1alpha1.PackageRef{Namespace: ns.Name, Package: sub.Package}, catalog: r.CatalogOf(sub).Catalog}
			if csv := ns.CSVs.Newest(sub.Package); csv != nil {
				found.release = &csv.Release
			}
			if sub.Channel != "" {
				found.channels = []string{sub.Channel}
			}
			l.note(found, e)
		}
	}
}

func (l *List) findExtensions(r *olm.Reader, e edition) {
	extensions, _ := r.Extensions() // a cluster may lack OLM v1
	for _, extension := range extensions {
		if extension.Installed == nil || e.source != olm.ClusterCatalogName(e.source.Name) {
			continue
		}
		if supplier, entry := r.Offering(extension).SupplierOf(extension.Installed); entry != nil && supplier.Name == e.source.Name {
			ref := v1alpha1.PackageRef{Namespace: extension.InstallNamespace, Package: extension.Package}
			l.note(installed{PackageRef: ref, catalog: supplier.Catalog, release: extension.Installed, channels: extension.Channels}, e)
		}
	}
}

// note adds an operator as the hops on earlier versions of OpenShift will have left it.
func (l *List) note(found installed, e edition) {
	found.catalogImage = e.image
	for _, hop := range l.Hops {
		switch {
		case hop.PackageRef != found.PackageRef:
		case hop.Platform.Compare(e.platform) < 0:
			found.release, found.channels = &hop.Entry.Release, []string{cmp.Or(hop.Channel, hop.Entry.Channel)}
		case hop.Platform == e.platform:
			found.moves = true
		}
	}
	l.installed = append(l.installed, found)
}

// entries returns what a catalog has to keep for the operator, or says what that catalog lacks.
func (o installed) entries() (entries []*olm.Entry, lacking string) {
	if o.catalog == nil || o.catalog.Edgeless {
		return o.assumedEntries()
	}
	for _, name := range o.channels {
		if e := o.keeps(o.catalog.Channel(o.Package, name)); e != nil {
			entries = append(entries, e)
		}
	}
	isSubscribable := len(entries) > 0 || len(o.channels) == 0
	if o.release != nil && o.catalog.Has(o.Package, o.release.CSV) {
		// It is what a rollback needs, even where the Subscription has gone on to another channel.
		if len(entries) == 0 || entries[0].CSV != o.release.CSV {
			entries = append(entries, o.catalog.Entry(o.Package, o.release.CSV))
		}
	} else if channels := o.catalog.Channels(o.Package); len(o.channels) == 0 && len(channels) > 0 {
		entries = append(entries, o.keeps(o.catalog.Channel(o.Package, channels[0])))
	}
	// One that moves is switched to a channel that the catalog has.
	if !o.moves && (!isSubscribable || len(entries) == 0) {
		lacking = fmt.Sprintf("%s/%s: %s lacks its package or its channel, so OLM would resolve nothing in that namespace", o.Namespace, o.Package, o.catalogImage)
	}
	return entries, lacking
}

// keeps returns the installed release's entry in a channel. Without that, any entry keeps the channel, and the oldest offers least.
func (o installed) keeps(channel *olm.Channel) *olm.Entry {
	if channel == nil || len(channel.Entries) == 0 {
		return nil
	}
	if o.release == nil {
		return channel.Head()
	}
	for _, e := range o.catalog.Releases(o.Package, channel.Name) {
		if e.CSV == o.release.CSV && e.Channel == channel.Name {
			return e
		}
	}
	return channel.Entries[len(channel.Entries)-1]
}

// assumedEntries is for a catalog that cannot be read. Its channel is taken to have what was installed from it.
func (o installed) assumedEntries() (entries []*olm.Entry, lacking string) {
	if o.release == nil || len(o.channels) == 0 {
		return nil, fmt.Sprintf("%s/%s: only its catalog can say what to mirror of it; give that with --catalog", o.Namespace, o.Package)
	}
	release := *o.release
	release.Package = o.Package
	return []*olm.Entry{{Release: release, Channel: o.channels[0]}}, ""
}
