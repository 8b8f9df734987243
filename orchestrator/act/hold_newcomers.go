package act

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
)

// newcomers returns a range for each package that hops would bring with them, where OLM must not have its own choice.
// It would install the newest release that will do, be it locked or not, and bad or good.
func newcomers(n *namespace, hops []*olm.Release, catalog *olm.Catalog) (ranges []olm.Requirement) {
	unconstrained := n.Terms(hops[0].Package).Lock == nil && len(n.BadReleases.Listed) == 0
	if catalog == nil || unconstrained {
		return nil
	}
	installed := n.CSVs.Installed()
	for i := 0; i < len(hops); i++ {
		for _, q := range hops[i].Requires {
			if q.Alternative || slices.ContainsFunc(installed, q.MetBy) || slices.ContainsFunc(hops, q.MetBy) {
				continue
			}
			e, ownChoice := provider(n, candidates(n, q, catalog))
			if e == nil {
				continue
			}
			hops = append(hops, &e.Release)
			if !ownChoice {
				ranges = append(ranges, olm.Requirement{Package: e.Package, Range: olm.Exactly(e.Version)})
			}
		}
	}
	return ranges
}

// candidates returns the releases of new packages that meet a requirement, best first, from the catalog that OLM looks in first.
func candidates(n *namespace, q olm.Requirement, first *olm.Catalog) []*olm.Entry {
	found := first.Meeting(q)
	for name := range n.run.Reader.CatalogNames {
		if len(found) > 0 {
			break
		}
		if catalog := n.run.Reader.Catalog(name).Catalog; catalog != nil {
			found = catalog.Meeting(q)
		}
	}
	return slices.DeleteFunc(found, func(e *olm.Entry) bool { return n.Subscription(e.Package) != nil || n.CSVs.Newest(e.Package) != nil })
}

// provider returns the candidate to install, if any will do, and whether OLM may be left to choose.
func provider(n *namespace, candidates []*olm.Entry) (_ *olm.Entry, ownChoice bool) {
	good := slices.DeleteFunc(slices.Clone(candidates), func(e *olm.Entry) bool { return n.BadReleases.Lists(&e.Release) })
	switch {
	case len(good) == 0:
		return nil, false
	case n.Terms(good[0].Package).Lock == nil:
		return good[0], len(good) == len(candidates)
	}
	// A locked route begins with its earliest bundle.
	for _, e := range slices.Backward(good) {
		if n.Terms(e.Package).Lock.Lists(&e.Release) {
			return e, false
		}
	}
	return nil, false
}
