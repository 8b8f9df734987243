package upgrade

import (
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
)

// lockedRange returns the range of an operator's locked bundles that could be approved next, and unless it is to move, of its own.
func lockedRange(n *namespace, o *assess.Operator, mustMove bool) string {
	var versions []string
	if o.CSV != nil && !mustMove {
		versions = append(versions, olm.Exactly(o.CSV.Version))
	}
	for _, b := range o.Lock.After(o.Installed()) {
		if m := n.Member(o.Package); m == nil || m.Target.Allows(b.Version) {
			versions = append(versions, olm.Exactly(b.Version))
		}
	}
	return strings.Join(versions, " || ")
}

// lockedNewcomers returns a range for each locked package that is not subscribed to yet, and that hops would bring with them.
// OLM would otherwise install the newest release that will do.
func lockedNewcomers(n *namespace, hops []*olm.Release, catalog *olm.Catalog) (ranges []olm.Requirement) {
	installed := n.CSVs.Installed()
	for i := 0; i < len(hops) && catalog != nil; i++ {
		for _, q := range hops[i].Requires {
			if q.Alternative || slices.ContainsFunc(installed, q.MetBy) || slices.ContainsFunc(hops, q.MetBy) {
				continue
			}
			if e := lockedProvider(n, q, catalog); e != nil {
				hops, ranges = append(hops, &e.Release), append(ranges, olm.Requirement{Package: e.Package, Range: olm.Exactly(e.Version)})
			}
		}
	}
	return ranges
}

// lockedProvider returns the earliest locked bundle of a new package that meets a requirement, from the catalog that OLM looks in first.
func lockedProvider(n *namespace, q olm.Requirement, first *olm.Catalog) *olm.Entry {
	candidates := first.Meeting(q)
	for name := range n.run.Reader.CatalogNames {
		if len(candidates) == 0 {
			if catalog := n.run.Reader.Catalog(name).Catalog; catalog != nil {
				candidates = catalog.Meeting(q)
			}
		}
	}
	for _, e := range slices.Backward(candidates) {
		if n.Lock(e.Package).Bundle(e.CSV) != nil && n.Subscription(e.Package) == nil && n.CSVs.Newest(e.Package) == nil {
			return e
		}
	}
	return nil
}
