// Package assess is the first stage of a decision. From the cluster and the spec it works out where each member
// is, its route, its health and its dependencies. Whose turn it is plays no part.
package assess

import (
	"slices"

	"github.com/olmwave/olmwave/olm"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// Assessment is where everything in a rollout stands. It hands out copies, so no later stage can change it.
type Assessment struct {
	namespaces []*Namespace
	// waves are in order, and end with the unplaced one.
	waves   []*WaveContents
	sources *manifests.Sources
	seen    v1alpha1.Seen
	// frozen says why the platform allows nothing new, if it does not.
	frozen string
}

// assessor makes an Assessment.
type assessor struct {
	Assessment
	*decision.Pass
	unplaced *WaveContents
	// before is what earlier decisions recorded.
	before v1alpha1.Seen
	// parents holds the parent of each declared child.
	parents map[v1alpha1.PackageRef]v1alpha1.PackageRef
	// selected holds the namespaces to adopt from. It is nil for all.
	selected map[string]bool
	// finished counts, for an operator with several entries, those that were found compliant.
	finished map[v1alpha1.PackageRef]int
	locks    spec.Locks
	// extensions are the cluster's, less those that are being deleted, if extensionsAnswer says that they are known.
	extensions       []*olm.Extension
	extensionsAnswer olm.Answer
	// values are worked out for the first member that has an env.
	values values.Set
}

// Rollout assesses the pass's rollout.
func Rollout(p *decision.Pass) Assessment {
	a := &assessor{Pass: p, before: p.Seen(), parents: map[v1alpha1.PackageRef]v1alpha1.PackageRef{}}
	a.finished, a.locks = map[v1alpha1.PackageRef]int{}, spec.LocksOf(&p.Rollout.Spec)
	a.unplaced = a.wave(unit.Unplaced)
	a.sources = manifests.ReadSources(a.unplaced.reader, p.Rollout, p.DaemonNamespace)
	a.readExtensions()
	for again := true; again; again = a.finishEntries() {
		a.gatherMembers()
		memberAssessor{a}.assessOperators()
	}
	a.placeOtherEntries()
	memberAssessor{a}.assessExtensions()
	a.assessConfiguration()
	a.frozen = facts.PlatformUpgrading(p.Reader)
	a.record()
	for _, w := range a.waves {
		w.group = a.group(w)
	}
	return a.Assessment
}

// Namespaces returns the namespaces that have members, by name.
func (a Assessment) Namespaces() []Namespace {
	namespaces := make([]Namespace, len(a.namespaces))
	for i, n := range a.namespaces {
		namespaces[i] = *n
		namespaces[i].Members, namespaces[i].Dependencies = copies(n.Members), copies(n.Dependencies)
	}
	return namespaces
}

// Members returns all members by wave, operators first.
func (a Assessment) Members() []*Member { return a.membersWhere(func(*Member) bool { return true }) }

// Extensions returns the members that OLM v1 installs.
func (a Assessment) Extensions() []*Member {
	return a.membersWhere(func(m *Member) bool { return m.Extension != nil })
}

func (a Assessment) membersWhere(wanted func(*Member) bool) (members []*Member) {
	for m := range a.members {
		if wanted(m.Member) {
			members = append(members, m.Member)
		}
	}
	return copies(members)
}

// members yields all members, by wave.
func (a Assessment) members(yield func(placed) bool) {
	for _, w := range a.waves {
		for _, m := range w.members {
			if !yield(m) {
				return
			}
		}
	}
}

// Waves returns the waves in order. The last is unit.Unplaced.
func (a Assessment) Waves() []WaveContents {
	waves := make([]WaveContents, len(a.waves))
	for i, w := range a.waves {
		waves[i] = *w
		waves[i].Objects, waves[i].Entries = slices.Clone(w.Objects), slices.Clone(w.Entries)
	}
	return waves
}

// Groups returns the waves as package schedule takes them.
func (a Assessment) Groups() []unit.Group {
	groups := make([]unit.Group, len(a.waves))
	for i, w := range a.waves {
		groups[i] = w.group
		groups[i].Units = slices.Clone(w.group.Units)
	}
	return groups
}

// Has reports whether a package is a member or a dependency of one. An empty package means any in the namespace.
func (a Assessment) Has(namespace, pkg string) bool {
	_, n := a.member(namespace, pkg)
	return n != nil && (pkg == "" || n.Operator(pkg) != nil)
}

// Sources returns the rollout's manifests.
func (a Assessment) Sources() *manifests.Sources { return a.sources }

// Frozen says why the platform allows nothing new, or nothing.
func (a Assessment) Frozen() string { return a.frozen }

// Seen returns the operators and Policies that are to be remembered.
func (a Assessment) Seen() v1alpha1.Seen { return a.seen }

// Incomplete reports whether a read is under way that may bring more members.
func (a Assessment) Incomplete() bool { return a.waves[len(a.waves)-1].reader.Pending() }

func copies[T any](originals []*T) []*T {
	values, pointers := make([]T, len(originals)), make([]*T, len(originals))
	for i, original := range originals {
		values[i], pointers[i] = *original, &values[i]
	}
	return pointers
}
