package fleet

import (
	"cmp"
	"maps"
	"slices"

	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// maxClusters is how many a status ConfigMap has room for, whatever their names.
const maxClusters = 10000

// roster says which clusters one revision is for, and in which stage. It is frozen once the first has started, so that
// a cluster that fails cannot release the fleet by losing a label, dropping out of a Placement or being deleted.
type roster struct {
	revision string
	// selection is a digest of the fields that select clusters. The owner's change to those draws the roster up again.
	selection string
	// passed counts the leading stages that have been done.
	passed  int
	members map[string]member
}

type member struct {
	Stage string `json:"stage"`
	Mark  mark   `json:"mark,omitempty"`
	// Late is set if the cluster joined a stage that had been done. It then holds no later stage, unless it fails.
	Late bool `json:"late,omitempty"`
}

// mark is how far a cluster is known to have come with a revision.
type mark string

const (
	unmarked mark = ""
	// admitted has a slot, and a ManifestWork that may not show yet.
	admitted mark = "admitted"
	started  mark = "started"
	// stalled counts as failed until it is done, so that a fault that comes and goes starts no other cluster.
	stalled   mark = "stalled"
	completed mark = "completed"
)

func (m mark) delivered() bool { return m != unmarked && m != admitted }

// enrol returns the roster as the fleet's spec and clusters now make it.
func (p *pass) enrol() roster {
	previous, next := p.roster, roster{revision: p.revision.name, selection: p.selectionDigest(), members: map[string]member{}}
	if previous.revision != next.revision {
		previous = roster{}
	}
	if previous.selection == next.selection && p.underWay(previous) {
		next.passed, next.members = previous.passed, maps.Clone(previous.members)
	}
	for _, name := range p.fleet.Spec.Exclude {
		delete(next.members, name)
	}
	canaries := 0
	for name, m := range next.members {
		if canary := m.Stage == p.stages[0].Name && p.stages[0].canary; canary {
			canaries++
		} else if m.Mark == completed && p.hub.clusters[name] == nil {
			delete(next.members, name) // it was done, and has been decommissioned
		}
	}
	// With no canary nothing starts, and the way out is to label one.
	restage := p.stages[0].canary && canaries == 0
	if restage {
		next.passed = 0
	}
	for name := range p.selected {
		_, enrolled := next.members[name]
		if (enrolled && !restage) || (!enrolled && len(next.members) >= maxClusters) {
			continue
		}
		if i := p.stageOf(name); i >= 0 {
			next.members[name] = member{Stage: p.stages[i].Name, Mark: previous.members[name].Mark, Late: i < next.passed}
		}
	}
	return next
}

func (p *pass) underWay(r roster) bool {
	for name, m := range r.members {
		if m.Mark != unmarked || p.current(p.workOf(name)) {
			return true
		}
	}
	return false
}

func (p *pass) selectionDigest() string {
	parts := []any{p.fleet.Spec.Placement, p.fleet.Spec.ClusterSelector}
	for _, s := range p.stages {
		parts = append(parts, s.Name, s.ClusterSelector)
	}
	return decision.Fingerprint(status.JSON(parts))
}

// storedRoster lists the clusters that are alike together, which takes little more room than their names.
type storedRoster struct {
	Revision  string        `json:"revision"`
	Selection string        `json:"selection"`
	Passed    int           `json:"passed"`
	Groups    []rosterGroup `json:"groups"`
}

type rosterGroup struct {
	member
	Clusters []string `json:"clusters"`
}

func (r roster) stored() storedRoster {
	alike := map[member][]string{}
	for name, m := range r.members {
		alike[m] = append(alike[m], name)
	}
	out := storedRoster{Revision: r.revision, Selection: r.selection, Passed: r.passed}
	for m, names := range alike {
		slices.Sort(names)
		out.Groups = append(out.Groups, rosterGroup{m, names})
	}
	slices.SortFunc(out.Groups, func(a, b rosterGroup) int { return cmp.Compare(a.Clusters[0], b.Clusters[0]) })
	return out
}

func (s storedRoster) roster() roster {
	r := roster{revision: s.Revision, selection: s.Selection, passed: s.Passed, members: map[string]member{}}
	for _, group := range s.Groups {
		for _, name := range group.Clusters {
			r.members[name] = group.member
		}
	}
	return r
}
