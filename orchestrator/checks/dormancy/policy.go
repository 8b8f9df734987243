package dormancy

import (
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// parameters returns what the admission policy is to know of the rules.
func parameters(reader *olm.Reader, rules []*rule, current map[string]string) map[string]string {
	data := map[string]string{}
	for _, r := range rules {
		key := r.Namespace + "_" + r.Package
		value := ""
		if r.state == status.AtZero {
			value = strings.Join(r.csvNames(reader), "\n")
		} else if r.state == status.Undecided && !r.sparing {
			value = current[key]
		}
		if value != "" {
			data[key] = value
		}
	}
	return data
}

// csvNames returns the CSVs that the rule covers and that are installed, planned or
// in the channel, so that the policy also knows those that arrive while the daemon is down.
func (r *rule) csvNames(reader *olm.Reader) (names []string) {
	for _, csv := range r.ns.CSVs.Of(r.Package) {
		if csv.OwnsAPIService {
			return nil
		}
		if r.covers(csv) {
			names = append(names, csv.Name)
		}
	}
	if r.Versions == "" {
		return []string{"*"}
	}
	for _, plan := range r.ns.Plans {
		if b := plan.Bundle(r.Package); b != nil && r.versions(b.Version) {
			names = append(names, b.CSV)
		}
	}
	for _, sub := range r.ns.Subscriptions {
		if catalog := reader.CatalogOf(sub).Catalog; catalog != nil {
			for _, name := range catalog.Channels(r.Package) {
				for _, e := range catalog.Channel(r.Package, name).Entries {
					if r.versions(e.Version) {
						names = append(names, e.CSV)
					}
				}
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
