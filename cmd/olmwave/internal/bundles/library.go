package bundles

import (
	"context"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

// Library holds the most that is known of each bundle.
type Library map[bundle]*Contents

type bundle struct {
	v1alpha1.PackageRef
	csv string
}

// InCluster reads what the cluster has of a forecast's bundles: the installed CSVs, and what OLM has unpacked, which is at most each first hop.
func InCluster(reader *olm.Reader, f *forecast.Forecast) Library {
	l := Library{}
	for _, route := range f.Routes() {
		first := route[0]
		if first.Extension != "" {
			continue // OLM v1 keeps neither
		}
		l.readUnpacked(reader, first, first.Entry)
		if first.Installed != nil {
			l.readUnpacked(reader, first, first.Catalog.Entry(first.Package, first.Installed.CSV))
			query := olm.Query{GroupVersionKind: olm.CSVs.GroupVersionKind, Namespace: first.Namespace, Name: first.Installed.CSV}
			installed, _ := olm.Read(reader, query, installedView)
			l.add(bundle{first.PackageRef, first.Installed.CSV}, installed...)
		}
	}
	return l
}

func (l Library) readUnpacked(reader *olm.Reader, hop *forecast.Hop, e *olm.Entry) {
	if e != nil && e.Image != "" {
		query := olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("ConfigMap"), Namespace: hop.Source.Namespace, Name: olm.UnpackName(e.Image)}
		unpacked, _ := olm.Read(reader, query, unpackedView)
		l.add(bundle{hop.PackageRef, e.CSV}, unpacked...)
	}
}

// add keeps the deepest contents. A catalog may list images that no manifest names, so those of all are kept.
func (l Library) add(b bundle, found ...*Contents) {
	for _, c := range found {
		deeper, other := *c, l.of(b)
		if other.Depth > c.Depth {
			deeper, other = *other, c
		}
		deeper.Images = deeper.Images.Union(other.Images)
		l[b] = &deeper
	}
}

func (l Library) of(b bundle) *Contents {
	if c := l[b]; c != nil {
		return c
	}
	return newContents(Nothing)
}

// To returns what a hop installs.
func (l Library) To(hop *forecast.Hop) *Contents { return l.of(bundle{hop.PackageRef, hop.CSV}) }

// From returns what a hop replaces.
func (l Library) From(hop *forecast.Hop) *Contents {
	if hop.Installed == nil {
		return newContents(Whole)
	}
	return l.of(bundle{hop.PackageRef, hop.Installed.CSV})
}

// entriesOf returns the entry that a hop installs, and the one that it replaces if its catalog has that.
func entriesOf(hop *forecast.Hop) []*olm.Entry {
	if hop.Installed == nil || !hop.Catalog.Has(hop.Package, hop.Installed.CSV) {
		return []*olm.Entry{hop.Entry}
	}
	return []*olm.Entry{hop.Entry, hop.Catalog.Entry(hop.Package, hop.Installed.CSV)}
}

// Fetch adds what the catalogs have of the bundles that a forecast installs, and of those that it starts from.
func (l Library) Fetch(ctx context.Context, f *forecast.Forecast) error {
	wanted := map[*olm.Catalog]map[*olm.Entry][]v1alpha1.PackageRef{}
	for _, hop := range f.Hops {
		if wanted[hop.Catalog] == nil {
			wanted[hop.Catalog] = map[*olm.Entry][]v1alpha1.PackageRef{}
		}
		for _, e := range entriesOf(hop) {
			if !slices.Contains(wanted[hop.Catalog][e], hop.PackageRef) {
				wanted[hop.Catalog][e] = append(wanted[hop.Catalog][e], hop.PackageRef)
			}
		}
	}
	for catalog, users := range wanted {
		if catalog.Fetch == nil {
			continue
		}
		err := catalog.Fetch(ctx, slices.Collect(maps.Keys(users)), func(e *olm.Entry, published olm.Published) {
			contents := fromCatalog(published)
			contents.Images.Delete(e.Image)
			for _, ref := range users[e] {
				l.add(bundle{ref, e.CSV}, contents)
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}
