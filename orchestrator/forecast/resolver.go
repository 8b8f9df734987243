package forecast

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
)

// maxTries bounds a search. Only constraints that cannot be met come near it.
const maxTries = 50_000

// choice is a release that the resolver may select. One that is installed has no entry.
type choice struct {
	*olm.Release
	entry   *olm.Entry
	catalog *olm.Catalog
	source  types.NamespacedName
}

// resolver does what OLM's does: it takes each Subscription as near its channel's head as all requirements
// allow, keeps each CSV that has no Subscription, and adds the packages that those need.
type resolver struct {
	reader *olm.Reader
	// options has a list for each package, best first.
	options [][]choice
	tries   int
}

// resolve has OLM plan afresh.
func (c *Cluster) resolve() {
	c.offer, c.unsatisfiable, c.plans = nil, false, c.plans+1
	r := resolver{reader: c.read()}
	ns := r.reader.Namespace(c.origin.Name)
	for _, csv := range slices.Concat(ns.Holds, ns.CSVs) {
		if ns.Subscription(csv.Package) == nil {
			r.options = append(r.options, []choice{{Release: &csv.Release}})
		}
	}
	for _, sub := range ns.Subscriptions {
		o := assess.Locate(ns, r.reader, sub.Package)
		var options []choice
		for _, e := range o.Hops() {
			options = append(options, choice{&e.Release, e, o.Catalog, sub.Catalog})
		}
		if o.CSV != nil && (o.Catalog == nil || o.Channel != nil) {
			options = append(options, choice{Release: o.Installed()})
		}
		if o.Catalog != nil || o.CSV != nil {
			r.options = append(r.options, options)
		}
	}
	selected, found := r.search(r.settleIndependent())
	c.unsatisfiable = !found && c.hold != nil
	c.offer = slices.DeleteFunc(selected, func(s choice) bool { return s.entry == nil })
	slices.SortFunc(c.offer, func(a, b choice) int { return strings.Compare(a.CSV, b.CSV) })
}

// settleIndependent gives each package its best release if no requirement involves it, and leaves the search the rest.
func (r *resolver) settleIndependent() (selected []choice, rest [][]choice) {
	var requirements []olm.Requirement
	all := slices.Concat(r.options...)
	for _, c := range all {
		requirements = append(requirements, c.Requires...)
	}
	// A package that is yet to be added can require any other.
	adds := slices.ContainsFunc(requirements, func(q olm.Requirement) bool {
		return !slices.ContainsFunc(all, func(c choice) bool { return q.Concerns(c.Release) })
	})
	involved := func(c choice) bool {
		return adds || len(c.Requires) > 0 || slices.ContainsFunc(requirements, func(q olm.Requirement) bool { return q.Concerns(c.Release) })
	}
	for _, options := range r.options {
		if len(options) == 0 || slices.ContainsFunc(options, involved) {
			rest = append(rest, options)
		} else {
			selected = append(selected, options[0])
		}
	}
	return selected, rest
}

// search extends a selection by one release from each list, and then by whatever it requires.
func (r *resolver) search(selected []choice, rest [][]choice) ([]choice, bool) {
	var options []choice
	if len(rest) > 0 {
		options, rest = rest[0], rest[1:]
	} else if needy, q := unmet(selected); q != nil {
		options = r.providers(*q, needy)
	} else {
		return selected, true
	}
	for _, option := range options {
		if r.tries++; r.tries > maxTries {
			break
		}
		if fits(option, selected, rest) {
			if all, found := r.search(append(slices.Clip(selected), option), rest); found {
				return all, true
			}
		}
	}
	return nil, false
}

// fits reports whether a release works with those that are selected, and leaves each package that is still open some release.
func fits(option choice, selected []choice, open [][]choice) bool {
	agrees := func(other choice) bool { return option.Accepts(other.Release) && other.Accepts(option.Release) }
	return !slices.ContainsFunc(selected, func(other choice) bool {
		return other.Package == option.Package && other.Package != "" || !agrees(other)
	}) &&
		!slices.ContainsFunc(open, func(options []choice) bool { return !slices.ContainsFunc(options, agrees) })
}

// unmet returns a requirement that nothing in a selection meets, and who has it.
func unmet(selected []choice) (choice, *olm.Requirement) {
	for _, c := range selected {
		for _, q := range c.Requires {
			if !q.Alternative && !slices.ContainsFunc(selected, func(other choice) bool { return q.MetBy(other.Release) }) {
				return c, &q
			}
		}
	}
	return choice{}, nil
}

// providers returns what could meet a requirement. OLM looks first in the catalog of the bundle that has it, and in each package's default channel.
func (r *resolver) providers(q olm.Requirement, needy choice) (options []choice) {
	add := func(catalog *olm.Catalog, source types.NamespacedName) {
		if catalog == nil {
			return
		}
		rank := func(e *olm.Entry) (channel, place int) {
			return slices.Index(catalog.Channels(e.Package), e.Channel), slices.Index(catalog.Channel(e.Package, e.Channel).Entries, e)
		}
		for _, e := range slices.SortedStableFunc(slices.Values(catalog.Meeting(q)), func(a, b *olm.Entry) int {
			aChannel, aPlace := rank(a)
			bChannel, bPlace := rank(b)
			return cmp.Or(strings.Compare(a.Package, b.Package), aChannel-bChannel, aPlace-bPlace)
		}) {
			if _, place := rank(e); place >= 0 {
				options = append(options, choice{&e.Release, e, catalog, source})
			}
		}
	}
	add(needy.catalog, needy.source)
	for _, ns := range r.reader.Namespaces() {
		for _, sub := range ns.Subscriptions {
			if len(options) == 0 {
				add(r.reader.CatalogOf(sub).Catalog, sub.Catalog)
			}
		}
	}
	for name := range r.reader.CatalogNames {
		if len(options) == 0 {
			add(r.reader.CatalogWith(name, q.Package).Catalog, name)
		}
	}
	return options
}
