package catalog

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
)

// Candidate is a release that the resolver may select.
type Candidate struct {
	*olm.Release
	// Entry is nil, and Catalog and Source are unset, for one that is installed.
	Entry   *olm.Entry
	Catalog *olm.Catalog
	Source  types.NamespacedName
}

// meets reports whether the candidate counts for a requirement. A startingCSV that its channel skips can be installed, and meets none.
func (c Candidate) meets(q olm.Requirement) bool {
	if !q.MetBy(c.Release) {
		return false
	}
	return c.Entry == nil || c.Catalog.Channel(c.Package, c.Entry.Channel).Entry(c.CSV) != nil
}

// Choice holds releases of one package, best first, of which one has to be selected.
type Choice []Candidate

// ChoiceOf returns the choice among some of a Subscription's entries.
func ChoiceOf(sub *olm.Subscription, c *olm.Catalog, entries []*olm.Entry) (choice Choice) {
	for _, e := range entries {
		choice = append(choice, Candidate{&e.Release, e, c, sub.Catalog})
	}
	return choice
}

// Resolver selects releases as OLM's resolver does. Unlike that one, it reads a catalog only when those before it have not sufficed.
type Resolver struct {
	reader *olm.Reader
	ns     *olm.Namespace
	// Narrow, if set, says which of a catalog's entries may meet a requirement, and in what order. It must not change its argument.
	Narrow func([]*olm.Entry) []*olm.Entry
	// Disregard, if set, says which installed releases are not to meet a requirement, since they may not stay.
	Disregard func(*olm.Release) bool
}

// NewResolver returns the resolver for a namespace. Without a reader it adds nothing that is not installed.
func NewResolver(reader *olm.Reader, ns *olm.Namespace) Resolver {
	return Resolver{reader: reader, ns: ns}
}

// Only returns a resolver that meets requirements with some of the catalogs' entries alone.
func (r Resolver) Only(wanted func(*olm.Entry) bool) Resolver {
	r.Narrow = func(entries []*olm.Entry) []*olm.Entry {
		return slices.DeleteFunc(slices.Clone(entries), func(e *olm.Entry) bool { return !wanted(e) })
	}
	return r
}

// Plan returns what OLM would install next. It takes each Subscription as near its channel's head as all requirements allow,
// keeps each CSV that has no Subscription, and adds the packages that those need. Where two Subscriptions cannot
// both have their best, OLM chooses at random, and Plan favours the first by name.
func (r Resolver) Plan() ([]Candidate, *Conflict) {
	var choices []Choice
	for _, csv := range slices.Concat(r.ns.Holds, r.ns.CSVs) {
		if r.ns.Subscription(csv.Package) == nil {
			choices = append(choices, Choice{{Release: &csv.Release}})
		}
	}
	for _, sub := range r.ns.Subscriptions {
		if choice, known := r.choiceFor(sub); known {
			choices = append(choices, choice)
		}
	}
	return r.Beside(nil, choices...)
}

// choiceFor takes an operator whose catalog cannot be read to stay as it is.
func (r Resolver) choiceFor(sub *olm.Subscription) (choice Choice, known bool) {
	var installed *olm.Release
	if csv := r.ns.CSVs.Newest(sub.Package); csv != nil {
		installed = &csv.Release
	}
	c := r.reader.CatalogOf(sub).Catalog
	if c == nil {
		return Choice{{Release: installed}}, installed != nil
	}
	// OLM does not let an operator stay in a channel that it cannot use.
	channel := c.Channel(sub.Package, sub.Channel)
	if channel == nil {
		return nil, true
	}
	choice = ChoiceOf(sub, c, channel.Offers(sub, installed))
	if installed != nil && channel.Broken == "" {
		choice = append(choice, Candidate{Release: installed})
	}
	return choice, true
}

// Beside returns what has to be installed for a release of each choice to run beside others, which stay unless a choice is for their package.
// What is wrong among those others already is overlooked.
func (r Resolver) Beside(others []*olm.Release, choices ...Choice) (added []Candidate, _ *Conflict) {
	s := &search{Resolver: r}
	var needs []need
	for _, choice := range choices {
		needs = append(needs, need{by: nobody, choice: choice})
	}
	for _, release := range staying(others, choices) {
		needs = append(needs, s.take(Candidate{Release: release})...)
	}
	if failed := s.meet(needs); failed != nil {
		failed.Unsure, failed.Pending = s.unsure, s.pending
		return nil, &failed.Conflict
	}
	return slices.DeleteFunc(s.selected, func(c Candidate) bool { return c.Entry == nil }), nil
}

// Pin says why one of some others does not let a release replace its package's there, or returns nil. What the release itself needs plays no part.
func (r Resolver) Pin(next *olm.Release, others []*olm.Release) *Conflict {
	needless := *next
	needless.Requires = nil
	_, conflict := r.Beside(others, Choice{{Release: &needless}})
	return conflict
}

// staying returns the releases that no choice replaces, each with only those of its requirements that the choices put in question.
func staying(others []*olm.Release, choices []Choice) (kept []*olm.Release) {
	var replaced []*olm.Release
	apisUnknown := false
	for _, release := range others {
		i := slices.IndexFunc(choices, func(c Choice) bool { return len(c) > 0 && c[0].Package == release.Package })
		if i < 0 {
			kept = append(kept, release)
			continue
		}
		replaced, apisUnknown = append(replaced, release), apisUnknown || choices[i][0].APIsUnknown
	}
	settled := func(q olm.Requirement) bool {
		// An API is taken to be kept unless it is known to go.
		if apisUnknown && q.Package == "" {
			return true
		}
		return !slices.ContainsFunc(replaced, q.MetBy)
	}
	for i, release := range kept {
		if len(release.Requires) > 0 {
			kept[i] = new(*release)
			kept[i].Requires = slices.DeleteFunc(slices.Clone(release.Requires), settled)
		}
	}
	return kept
}
