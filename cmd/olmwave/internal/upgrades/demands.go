package upgrades

import (
	"context"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/forecast"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Demands holds what catalogs say that their bundles ask of the cluster, such as a version of Kubernetes.
// Many catalogs say that only when asked for one bundle, so a hop passes until its own have been fetched.
type Demands struct {
	// fetched has nil for a bundle of which the catalog says nothing.
	fetched map[*olm.Entry]*olm.Demands
	// unchecked are the hops that have passed for that reason.
	unchecked []*forecast.Hop
}

// NewDemands returns Demands that have fetched nothing.
func NewDemands() *Demands { return &Demands{fetched: map[*olm.Entry]*olm.Demands{}} }

// held says why preflight would hold one of some hops back, or nothing.
func (d *Demands) held(reader *olm.Reader, hops []*forecast.Hop, waivers []v1alpha1.Waiver) string {
	for _, hop := range hops {
		next := preflight.Ahead{Release: &hop.Entry.Release, Namespace: hop.Namespace, Demands: d.of(hop), Kubernetes: hop.Platform.Kubernetes()}
		for _, f := range preflight.Demanded(reader, next, waivers) {
			// What the user may not read, the daemon may.
			if f.Severity == status.Error && f.Reason != preflight.Incomplete {
				return f.Chain
			}
		}
	}
	return ""
}

func (d *Demands) of(hop *forecast.Hop) *olm.Demands {
	if hop.Entry.Demands != nil || hop.Catalog.Fetch == nil {
		return hop.Entry.Demands
	}
	demands, fetched := d.fetched[hop.Entry]
	if !fetched {
		d.unchecked = append(d.unchecked, hop)
	}
	return demands
}

// overturn fetches the demands of the hops that have passed unchecked. It reports whether any is now held back, so that the routes must be laid again.
func (d *Demands) overturn(ctx context.Context, reader *olm.Reader, waivers []v1alpha1.Waiver) (bool, error) {
	hops := d.unchecked
	d.unchecked = nil
	if err := d.fetch(ctx, hops); err != nil {
		return false, err
	}
	return d.held(reader, hops, waivers) != "", nil
}

// fetch asks each catalog once, since one that is a file is read whole each time.
func (d *Demands) fetch(ctx context.Context, hops []*forecast.Hop) error {
	wanted := map[*olm.Catalog][]*olm.Entry{}
	for _, hop := range hops {
		if _, fetched := d.fetched[hop.Entry]; !fetched {
			d.fetched[hop.Entry] = nil
			wanted[hop.Catalog] = append(wanted[hop.Catalog], hop.Entry)
		}
	}
	for catalog, entries := range wanted {
		err := catalog.Fetch(ctx, entries, func(e *olm.Entry, published olm.Published) { d.fetched[e] = published.AllDemands() })
		if err != nil {
			return err
		}
	}
	return nil
}
