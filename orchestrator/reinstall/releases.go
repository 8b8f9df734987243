package reinstall

import (
	"errors"
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
)

// Newest returns the latest of some entries that is wanted, or nil. Of two builds that have no order, it takes the first.
func Newest(entries []*olm.Entry, wanted func(*olm.Entry) bool) (newest *olm.Entry) {
	for _, e := range entries {
		if wanted(e) && (newest == nil || olm.Below(newest.Version, e.Version)) {
			newest = e
		}
	}
	return newest
}

// Versions names the versions of some entries, newest first.
func Versions(entries []*olm.Entry) string {
	entries = slices.SortedStableFunc(slices.Values(entries), func(a, b *olm.Entry) int { return b.Version.Compare(a.Version) })
	var versions []string
	for _, e := range entries {
		versions = append(versions, e.Version.String())
	}
	return some(slices.Compact(versions))
}

// Previous names the CSV of the last release that ran before the one that a Subscription has now.
func Previous(r *olm.Reader, sub *olm.Subscription) (string, error) {
	ns := r.Namespace(sub.Namespace)
	if last := ns.Reinstallation(sub.Package); last != nil && last.GoesBack() {
		// It is finished, or begun again. Running the command twice must not go back twice.
		return last.To.CSV, nil
	}
	csvs := olm.CSVList(ns.CSVs.Of(sub.Package))
	if len(csvs) == 0 {
		return "", errors.New("it has no CSV, so nothing shows what ran before")
	}
	// OLM keeps a CSV until its successor has succeeded. The versions say which that is, since a rollback turns replaces round.
	installed := slices.MinFunc(csvs, func(a, b *olm.CSV) int { return a.Version.Compare(b.Version) })
	if len(Present(r, sub)) > 1 || ReplacesLater(installed, r.CatalogOf(sub).Catalog) {
		return installed.Name, nil
	}
	if installed.Replaces == "" {
		return "", fmt.Errorf("%s has replaced nothing", installed)
	}
	// The CSV of a first install names its predecessor in the catalog, which never ran here. OLM keeps the last five plans.
	ran := slices.ContainsFunc(ns.Plans, func(p *olm.Plan) bool { return p.Approved && p.Lists(installed.Replaces) })
	if first := slices.IndexFunc(ns.Plans, func(p *olm.Plan) bool { return p.Number == 1 }); !ran && first >= 0 {
		return "", fmt.Errorf("%s is the first release that was installed here", installed)
	}
	return installed.Replaces, nil
}

// ReplacesLater reports whether a CSV has come from a rollback, which then lost its plan before it was finished.
func ReplacesLater(csv *olm.CSV, catalog *olm.Catalog) bool {
	return catalog != nil && catalog.Has(csv.Package, csv.Replaces) && olm.Below(csv.Version, catalog.Entry(csv.Package, csv.Replaces).Version)
}
