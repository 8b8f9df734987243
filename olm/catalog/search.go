package catalog

import (
	"iter"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
)

// maxTries bounds a search. Only a catalog that is made to be hard comes near it.
const maxTries = 50_000

// search goes through needs in OLM's order: all choices first, and then the requirements of what was selected, breadth first.
// Each takes its best candidate that leaves the later ones a solution.
type search struct {
	Resolver
	selected        []Candidate
	tries           int
	unsure, pending bool
}

// need is a choice, or else a requirement of the selected release whose index is by.
type need struct {
	choice      Choice
	by          int
	requirement olm.Requirement
}

const nobody = -1

// failure is a conflict, with the indices of the selected releases that bring it about. Changing any other is of no use.
type failure struct {
	Conflict
	blamed sets.Set[int]
}

// take selects a candidate, and returns what that needs.
func (s *search) take(c Candidate) (needs []need) {
	for _, q := range c.Requires {
		needs = append(needs, need{by: len(s.selected), requirement: q})
	}
	s.selected = append(s.selected, c)
	return needs
}

// meet extends the selection until all needs are met, or else leaves it as it was.
func (s *search) meet(needs []need) *failure {
	for len(needs) > 0 && s.isMet(needs[0]) {
		needs = needs[1:]
	}
	if len(needs) == 0 {
		return nil
	}
	n, index := needs[0], len(s.selected)
	all, explained := &failure{s.unmet(n), sets.New(n.by)}, false
	for c := range s.candidates(n) {
		s.tries++
		if s.tries > maxTries {
			s.unsure = true
			break
		}
		failed := s.obstacle(c, n)
		if failed == nil {
			failed = s.meet(append(slices.Clip(needs[1:]), s.take(c)...))
			if failed == nil {
				return nil
			}
			s.selected = s.selected[:index]
			if !failed.blamed.Has(index) {
				return failed
			}
		}
		all.blamed = all.blamed.Union(failed.blamed).Delete(index)
		// What stood in the way of the best candidate says the most.
		if !explained {
			all.Conflict, explained = failed.Conflict, true
		}
	}
	return all
}

func (s *search) isMet(n need) bool {
	return slices.ContainsFunc(s.selected, func(selected Candidate) bool {
		if n.by != nobody {
			return selected.meets(n.requirement)
		}
		return slices.ContainsFunc(n.choice, func(c Candidate) bool { return c.Release == selected.Release })
	})
}

// unmet is the conflict of a need that has no candidate.
func (s *search) unmet(n need) Conflict {
	if n.by == nobody {
		return Conflict{}
	}
	return Conflict{Release: s.selected[n.by].Release, Unmet: &n.requirement}
}

// obstacle returns what keeps a candidate from joining the selection, or nil.
func (s *search) obstacle(c Candidate, n need) *failure {
	if c.Prohibited {
		return &failure{Conflict: Conflict{Release: c.Release}}
	}
	for i, selected := range s.selected {
		conflict := between(c.Release, selected.Release)
		if conflict == nil {
			continue
		}
		// That another release of the package would do matters less than that the selected one does not.
		if c.Package == selected.Package && n.by != nobody {
			conflict = new(s.unmet(n))
			conflict.Other = selected.Release
		}
		return &failure{*conflict, sets.New(i)}
	}
	return nil
}

// candidates yields those for a need, best first. For a requirement, OLM prefers what is installed,
// then the catalog of the release that has the requirement, and then the other catalogs in their order.
func (s *search) candidates(n need) iter.Seq[Candidate] {
	if n.by == nobody {
		return slices.Values(n.choice)
	}
	return func(yield func(Candidate) bool) {
		for _, release := range s.installedMeeting(n.requirement) {
			if !yield(Candidate{Release: release}) {
				return
			}
		}
		for source, c := range s.catalogs(s.selected[n.by], n.requirement) {
			entries := c.Meeting(n.requirement)
			if s.Narrow != nil {
				entries = s.Narrow(entries)
			}
			for _, e := range entries {
				if !yield(Candidate{&e.Release, e, c, source}) {
					return
				}
			}
		}
	}
}

func (s *search) installedMeeting(q olm.Requirement) []*olm.Release {
	meeting := slices.DeleteFunc(s.ns.CSVs.Installed(), func(r *olm.Release) bool { return !q.MetBy(r) })
	if s.Disregard != nil {
		meeting = slices.DeleteFunc(meeting, s.Disregard)
	}
	slices.SortStableFunc(meeting, func(a, b *olm.Release) int { return strings.Compare(a.Package, b.Package) })
	return meeting
}

// catalogs yields those in which a requirement of a release may be met, and reads each only when its turn comes.
func (s *search) catalogs(requirer Candidate, q olm.Requirement) iter.Seq2[types.NamespacedName, *olm.Catalog] {
	return func(yield func(types.NamespacedName, *olm.Catalog) bool) {
		if s.reader == nil {
			return
		}
		sources := s.reader.VisibleCatalogs(s.ns)
		if requirer.Source.Name != "" {
			sources = slices.DeleteFunc(sources, func(name types.NamespacedName) bool { return name == requirer.Source })
			sources = slices.Insert(sources, 0, requirer.Source)
		}
		for _, source := range sources {
			for _, c := range s.contentOf(source, q, requirer) {
				if !yield(source, c) {
					return
				}
			}
		}
	}
}

// contentOf reads a source. That gives several catalogs only where the user has supplied a file for each of some packages.
func (s *search) contentOf(source types.NamespacedName, q olm.Requirement, requirer Candidate) (catalogs []*olm.Catalog) {
	packages := q.Packages()
	if source == requirer.Source {
		packages = append(packages, requirer.Package)
	}
	for _, sub := range s.ns.Subscriptions {
		if sub.Catalog == source {
			packages = append(packages, sub.Package)
		}
	}
	if len(packages) == 0 {
		packages = []string{""}
	}
	for _, pkg := range packages {
		answer := s.reader.CatalogWith(source, pkg)
		s.pending = s.pending || answer.State == olm.Pending
		s.unsure = s.unsure || answer.Catalog == nil || answer.Catalog.Edgeless
		if answer.Catalog != nil && !slices.Contains(catalogs, answer.Catalog) {
			catalogs = append(catalogs, answer.Catalog)
		}
	}
	return catalogs
}
