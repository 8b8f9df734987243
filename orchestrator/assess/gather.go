package assess

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// gatherMembers finds the members, and puts each in its namespace and its wave.
func (a *assessor) gatherMembers() {
	a.namespaces = nil
	for _, w := range a.waves {
		w.members = nil
	}
	members := map[v1alpha1.PackageRef]*Member{}
	for _, ref := range a.adopted() {
		members[ref] = &Member{Spec: v1alpha1.Operator{PackageRef: ref, Version: "latest"}, Origin: v1alpha1.Adopted}
	}
	for ref, entries := range a.Rollout.Spec.Entries() {
		members[ref] = a.listed(entries)
	}
	a.enlistManifests(members)
	a.enlistWaveless(members)
	for ref, m := range members {
		m.Wave, m.Placement = a.place(m, a.Reader.Namespace(ref.Namespace).Subscription(ref.Package))
	}
	a.enlistChildren(members)

	var n *Namespace
	for _, ref := range slices.SortedFunc(maps.Keys(members), v1alpha1.PackageRef.Compare) {
		if n == nil || n.Name != ref.Namespace {
			n = &Namespace{Namespace: a.Reader.Namespace(ref.Namespace), Owner: a.Owners[ref.Namespace], locks: a.locks, memberIndex: map[string]int{}}
			n.BadReleases = spec.BadReleases(&a.Rollout.Spec, n.Name)
			a.namespaces = append(a.namespaces, n)
		}
		m := members[ref]
		w := a.wave(m.Wave)
		n.Members, w.members = append(n.Members, m), append(w.members, placed{m, n})
	}
	for _, n := range a.namespaces {
		slices.SortStableFunc(n.Members, func(a, b *Member) int { return cmp.Compare(a.Wave, b.Wave) })
		for i, m := range n.Members {
			n.memberIndex[m.Spec.Package] = i
			a.barUnlisted(n, m)
		}
	}
}

// enlistWaveless keeps the members whose manifest is still there, and has lost its wave.
func (a *assessor) enlistWaveless(members map[v1alpha1.PackageRef]*Member) {
	for _, o := range a.sources.Waveless {
		ref := v1alpha1.PackageRef{Namespace: o.Namespace, Package: o.Spec("name")}
		if members[ref] == nil && a.seenBefore(ref.Namespace, ref.Package).Origin == v1alpha1.Manifest {
			members[ref] = &Member{Spec: v1alpha1.Operator{PackageRef: ref, Version: "latest"}, Origin: v1alpha1.Manifest}
		}
	}
}

// place reads a member's target and finds its wave. One that has lost its wave keeps the last that it had.
func (a *assessor) place(m *Member, sub *olm.Subscription) (unit.Wave, Standing) {
	if m.boundsErr != nil {
		return unit.Unplaced, Standing{Cause: VersionHidden, Err: m.boundsErr}
	}
	var err error
	if m.Declared, err = olm.ParseTarget(m.Spec.Version); cmp.Or(err, m.entriesErr) != nil {
		return unit.Unplaced, Standing{Cause: VersionInvalid, Err: cmp.Or(err, m.entriesErr)}
	}
	last := unit.WaveOf(a.seenBefore(m.Spec.Namespace, m.Spec.Package).Wave)
	if m.Origin == v1alpha1.Manifest && m.Manifest == nil {
		return last, Standing{State: Missing, Cause: WaveLost}
	}
	if m.Spec.Wave != nil || sub == nil {
		return unit.WaveOf(cmp.Or(m.Spec.Wave, last.Number())), Standing{}
	}
	return a.annotatedWave(sub.Namespace, sub.Annotations, m.Origin, last)
}

// annotatedWave finds the wave of a member that the rollout gives none.
func (a *assessor) annotatedWave(namespace string, annotations map[string]string, origin v1alpha1.Origin, last unit.Wave) (unit.Wave, Standing) {
	text, annotated := annotations[v1alpha1.WaveAnnotation]
	switch adopted := origin == v1alpha1.Adopted; {
	case adopted && !a.selects(namespace):
		return last, Standing{State: Missing, Cause: NamespaceDeselected}
	case !annotated && (adopted || last != unit.Unplaced):
		return last, Standing{State: Missing, Cause: WaveLost}
	case !annotated:
		return unit.Unplaced, Standing{Cause: WaveNeverGiven}
	}
	number, err := v1alpha1.ParseWave(text)
	if err != nil {
		return unit.Unplaced, Standing{Cause: WaveInvalid, Err: err}
	}
	return unit.Wave(number), Standing{}
}

// member returns the member for a package with its namespace, or nils.
func (a Assessment) member(namespace, pkg string) (*Member, *Namespace) {
	if i, found := slices.BinarySearchFunc(a.namespaces, namespace, func(n *Namespace, name string) int { return strings.Compare(n.Name, name) }); found {
		return a.namespaces[i].Member(pkg), a.namespaces[i]
	}
	return nil, nil
}
