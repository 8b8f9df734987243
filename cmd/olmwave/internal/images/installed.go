package images

import (
	"cmp"
	"fmt"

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
	// extension is the name of its ClusterExtension, if it has one.
	extension string
	// absentFrom names the file that stands for its catalog, if that lacks the package.
	absentFrom string
}

// FindInstalled notes what is installed from the catalogs that are to be mirrored. While r is pending, the result is not final.
func (l *List) FindInstalled(r *olm.Reader) {
	l.installed = nil
	for _, e := range l.editions(r) {
		then := r.Expecting(r.Snapshot, e.platform)
		l.findSubscribed(then, e)
		l.findNewcomers(then, e)
		l.findExtensions(r, e)
	}
}

func (l *List) findSubscribed(r *olm.Reader, e edition) {
	for _, ns := range r.Namespaces() {
		for _, sub := range ns.Subscriptions {
			if sub.Catalog != e.source {
				continue
			}
			found := installed{PackageRef: v1alpha1.PackageRef{Namespace: ns.Name, Package: sub.Package}, catalog: r.CatalogOf(sub).Catalog}
			// Other commands take a file without a name for a part of the catalog. A mirror is made from the whole.
			if given := r.StandIn(e.platform, e.source, sub.Package); given != nil && len(given.Catalog.Channels(sub.Package)) == 0 {
				found.absentFrom = given.From
			}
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

// findNewcomers notes the operators that have no Subscription yet, and that hops on an earlier OpenShift install.
func (l *List) findNewcomers(r *olm.Reader, e edition) {
	for _, hop := range l.Hops {
		if hop.Source != e.source || hop.Platform.Compare(e.platform) >= 0 {
			continue
		}
		if hop.Installed == nil && r.Namespace(hop.Namespace).Subscription(hop.Package) == nil {
			l.note(installed{PackageRef: hop.PackageRef, extension: hop.Extension, catalog: r.CatalogWith(e.source, hop.Package).Catalog}, e)
		}
	}
}

func (l *List) findExtensions(r *olm.Reader, e edition) {
	for _, extension := range suppliedExtensions(r) {
		if extension.source() != e.source {
			continue
		}
		found := installed{
			PackageRef: v1alpha1.PackageRef{Namespace: extension.InstallNamespace, Package: extension.Package}, extension: extension.Name,
			catalog: extension.supplier.Catalog, release: extension.Installed, channels: extension.Channels,
		}
		if given := r.StandIn(e.platform, e.source, extension.Package); given != nil {
			found.catalog = given.Catalog
		}
		l.note(found, e)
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
	if o.absentFrom != "" {
		return nil, fmt.Sprintf("%s; %s stands for that catalog, and has to be the whole of it", o.lack(), o.absentFrom)
	}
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
		lacking = o.lack()
	}
	return entries, lacking
}

// lack says what comes of a catalog that has nothing for the operator.
func (o installed) lack() string {
	if o.extension != "" {
		return fmt.Sprintf("%s: %s lacks its package or its channel, so OLM could not resolve it", olm.ExtensionName(o.extension), o.catalogImage)
	}
	return fmt.Sprintf("%s/%s: %s lacks its package or its channel, so OLM would resolve nothing in that namespace", o.Namespace, o.Package, o.catalogImage)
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
