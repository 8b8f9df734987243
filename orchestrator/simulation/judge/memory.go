package judge

import (
	"time"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// memory is what the daemon must remember about one rollout, whatever crashes.
type memory struct {
	members []*sighting
	// extensions are those that the daemon cannot have missed.
	extensions []extension
	// versions holds the highest version at which each member and dependency was seen installed.
	versions map[Operator]semver.Version
	// glimpsed is versions with what the daemon only may have seen.
	glimpsed map[Operator]semver.Version
	// opened holds the gates that have ever been open.
	opened map[gate]bool
	// last is the latest report, and explainedAt is when one last said what the rollout waits for.
	last        Report
	explainedAt time.Time
}

// sighting is an operator that has been a member.
type sighting struct {
	Operator
	wave int
	// certain is set once the daemon cannot have missed it.
	certain bool
	// target is its first, and retargeted is set once it has had another.
	target     target
	retargeted bool
}

func (j *Judge) memory(r *rollout) *memory {
	if j.rollouts[r.UID] == nil {
		j.rollouts[r.UID] = &memory{versions: map[Operator]semver.Version{}, glimpsed: map[Operator]semver.Version{}, opened: map[gate]bool{}}
	}
	return j.rollouts[r.UID]
}

// remember notes what the daemon may have seen by now or, if it is idle, what it has seen for certain.
func (j *Judge) remember(idle bool) *view {
	v := j.view(j.state, j.state.Catalog())
	if idle {
		clear(j.excusable)
		j.idleState = j.state
	}
	// A wave with nothing to do passes its gate in Inform mode too.
	for _, change := range j.state.Select(history.Rollouts, "") {
		r := j.decode(change.Object)
		for _, g := range r.Spec.Gates {
			j.memory(r).opened[g] = j.memory(r).opened[g] || v.isOpen(g)
		}
	}
	v.sightMembers(idle)
	for _, r := range v.rollouts {
		r.ofExtensions().sightExtensions(idle)
		r.notePermissions()
	}
	return v
}

func (v *view) sightMembers(certain bool) {
	for _, r := range v.rollouts {
		for _, m := range r.members {
			if m.Wave != nil && !m.remembered && v.subscription(m.Operator) != nil {
				r.sight(m, certain)
			}
		}
	}
}

func (r *rolloutView) sight(m *member, certain bool) {
	seen := find(r.memory.members, func(s *sighting) bool { return s.Operator == m.Operator })
	if seen == nil {
		seen = &sighting{Operator: m.Operator, target: m.Version}
		r.memory.members = append(r.memory.members, seen)
	}
	seen.wave, seen.certain, seen.retargeted = *m.Wave, seen.certain || certain, seen.retargeted || seen.target != m.Version
	for _, o := range append(r.dependencies(m, nil), m.Operator) {
		for _, csv := range r.csvs(o) {
			_, version := history.ParseCSVName(csv.Name)
			if version.GT(r.memory.glimpsed[o]) {
				r.memory.glimpsed[o] = version
			}
			if certain && version.GT(r.memory.versions[o]) {
				r.memory.versions[o] = version
			}
		}
	}
}

// Begin notes that the daemon may start now. What was written before is the stage, and disturbs nothing.
func (j *Judge) Begin() {
	clear(j.disturbed)
	j.remember(false)
}
