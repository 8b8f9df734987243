package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// memory is what the daemon must remember about one rollout, whatever crashes.
type memory struct {
	members []*sighting
	kin     []*kinship
	// installedFor holds the member for which OLM made a dependency's Subscription.
	installedFor map[Operator]origin
	// extensions are those that the daemon cannot have missed.
	extensions []extension
	// versions holds the highest version at which each member and dependency was seen installed.
	versions map[Operator]semver.Version
	// glimpsed is versions with what the daemon only may have seen.
	glimpsed map[Operator]semver.Version
	// opened holds the gates that have ever been open.
	opened map[gate]bool
	// last is the latest report, and namedAt is when one last had each finding.
	last    Report
	namedAt map[Finding]time.Time
}

// origin is a Subscription that OLM made for a member's sake.
type origin struct {
	member       Operator
	subscription types.UID
	// certain is set once the daemon cannot have missed it.
	certain bool
}

// sighting is an operator that has been a member.
type sighting struct {
	Operator
	wave, firstWave int
	// certain is set once the daemon cannot have missed it.
	certain bool
	// target is its first, and retargeted is set once it has had another.
	target     target
	retargeted bool
}

func (j *Judge) memory(r *rollout) *memory {
	if j.rollouts[r.UID] == nil {
		j.rollouts[r.UID] = &memory{installedFor: map[Operator]origin{}, versions: map[Operator]semver.Version{}, glimpsed: map[Operator]semver.Version{}, opened: map[gate]bool{}, namedAt: map[Finding]time.Time{}}
	}
	return j.rollouts[r.UID]
}

// remember notes what the daemon may have seen by now or, if it is idle, what it has seen for certain.
func (j *Judge) remember(idle bool) *view {
	v := j.view(j.state, j.state.Catalog())
	if idle {
		clear(j.excusable)
		j.unseen = []history.State{j.state}
	}
	// A wave with nothing to do passes its gate in Inform mode too.
	for _, change := range j.state.Select(history.Rollouts, "") {
		r := j.decode(change.Object)
		for _, g := range r.Spec.Gates {
			j.memory(r).opened[g] = j.memory(r).opened[g] || v.isOpen(g)
		}
	}
	v.noteOvertaken()
	v.sightMembers(idle)
	for _, r := range v.rollouts {
		r.ofExtensions().sightExtensions(idle)
		r.notePermissions()
	}
	return v
}

func (v *view) sightMembers(certain bool) {
	// A rollout in Inform mode keeps what it has seen of its operators too.
	for _, r := range v.inEitherMode() {
		for _, m := range r.members {
			// The daemon also sees a CSV that has lost its Subscription.
			for _, o := range append(r.dependencies(m, nil), m.Operator) {
				for _, csv := range v.csvs(o) {
					r.memory.noteInstalled(o, csv.Name, false)
				}
			}
		}
		for _, e := range r.ofExtensions().extensions() {
			if live, exists := v.state.Extension(e.Name); exists {
				r.memory.noteInstalled(e.operator(), live.Installed(), false)
			}
		}
	}
	for _, r := range v.rollouts {
		for _, m := range r.members {
			if m.Wave != nil && !m.remembered && v.subscription(m.Operator) != nil {
				r.sight(m, certain)
				r.sightKin(m, certain)
				r.sightInstalledFor(m, certain)
			}
		}
	}
}

func (r *rolloutView) sight(m *member, certain bool) {
	seen := find(r.memory.members, func(s *sighting) bool { return s.Operator == m.Operator })
	if seen == nil {
		seen = &sighting{Operator: m.Operator, firstWave: *m.Wave, target: m.Version}
		r.memory.members = append(r.memory.members, seen)
	}
	seen.wave, seen.certain, seen.retargeted = *m.Wave, seen.certain || certain, seen.retargeted || seen.target != m.Version
	for _, o := range append(r.dependencies(m, nil), m.Operator) {
		for _, csv := range r.csvs(o) {
			r.memory.noteInstalled(o, csv.Name, certain && !r.judge.abandoned[csv.UID])
		}
	}
}

// sightInstalledFor notes the dependencies that stay a member's even if its later releases drop them. Of several members, the earliest has them.
func (r *rolloutView) sightInstalledFor(m *member, certain bool) {
	present := r.dependencies(m, nil)
	// The member's release that OLM made it for may be gone already.
	var planned []string
	for _, plan := range history.List[*v1alpha1.InstallPlan](r.state, m.Namespace) {
		if plan.Spec.Approved {
			planned = append(planned, plan.Spec.ClusterServiceVersionNames...)
		}
	}
	for _, o := range r.dependencies(m, planned) {
		sub, before := r.subscription(o), r.memory.installedFor[o]
		if sub == nil || sub.Annotations[generatedByAnnotation] == "" {
			continue
		}
		if other := r.member(before.member); other == nil || other.Wave == nil || *other.Wave > *m.Wave {
			before = origin{member: m.Operator, subscription: sub.UID, certain: before.certain}
		}
		before.certain = before.certain || (certain && slices.Contains(present, o) && r.isRequired(o))
		r.memory.installedFor[o] = before
	}
}

func (m *memory) noteInstalled(o Operator, csv string, certain bool) {
	_, version := history.ParseCSVName(csv)
	if version.GT(m.glimpsed[o]) {
		m.glimpsed[o] = version
	}
	if certain && version.GT(m.versions[o]) {
		m.versions[o] = version
	}
}

// namedSince returns the findings that any report has had since a time.
func (m *memory) namedSince(since time.Time) (findings []Finding) {
	for f, at := range m.namedAt {
		if at.After(since) {
			findings = append(findings, f)
		}
	}
	slices.SortFunc(findings, func(a, b Finding) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	return findings
}

// Forgotten notes that olmwave forget has made a rollout drop all that it knew of an operator or an extension.
func (j *Judge) Forgotten(rollout string, o Operator) {
	m := j.memory(j.decode(j.state.Object(history.Key{Resource: history.Rollouts, Name: rollout})))
	m.members = slices.DeleteFunc(m.members, func(s *sighting) bool { return s.Operator == o })
	m.kin = slices.DeleteFunc(m.kin, func(k *kinship) bool { return k.kin == o })
	m.extensions = slices.DeleteFunc(m.extensions, func(e extension) bool { return e.operator() == o })
	delete(m.installedFor, o)
	delete(m.versions, o)
	delete(m.glimpsed, o)
}

// unadoption is a Subscription or an extension that an administrator deleted, or took its wave from.
type unadoption struct {
	Operator
	key  history.Key
	wave int
	at   time.Time
}

func (j *Judge) noteUnadoption(change *history.Change) {
	before := j.state.Object(change.Key)
	if before == nil || (change.Object != nil && change.Object.GetAnnotations()[waveAnnotation] != "") {
		return
	}
	if wave, err := strconv.Atoi(before.GetAnnotations()[waveAnnotation]); err == nil {
		j.unadopted = append(j.unadopted, unadoption{Operator{change.Namespace, change.Name}, change.Key, wave, change.At})
	}
}

// Begin notes that the daemon may start now. What was written before is the stage, and disturbs nothing.
func (j *Judge) Begin() {
	clear(j.disturbed)
	j.unseen = nil
	j.remember(false)
}
