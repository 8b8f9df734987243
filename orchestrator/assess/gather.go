package assess

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/spec"
)

// roster holds the members that have been found so far.
type roster map[memberID]*Member

func (r roster) sorted() []memberID { return slices.SortedFunc(maps.Keys(r), memberID.compare) }

// unlisted makes a member that has no entry in the rollout.
func unlisted(id memberID, origin v1alpha1.Origin) *Member {
	m := &Member{Spec: v1alpha1.Operator{PackageRef: id.PackageRef}, Origin: origin}
	// An extension without a version goes by its own range.
	if id.extension == "" {
		m.Spec.Version = "latest"
	}
	return m
}

// gatherMembers finds the members, and puts each in its wave, and each operator in its namespace.
func (a *assessor) gatherMembers() {
	members := roster{}
	for _, id := range a.adopted() {
		members[id] = unlisted(id, v1alpha1.Adopted)
	}
	for ref, entries := range a.Rollout.Spec.Entries() {
		members[memberID{PackageRef: ref}] = a.listed(entries)
	}
	for _, entry := range a.Rollout.Spec.Extensions {
		members[memberID{extension: entry.Name}] = &Member{Spec: v1alpha1.Operator{Wave: entry.Wave, Version: entry.Version, ReinstallFrom: entry.ReinstallFrom}, Origin: v1alpha1.Listed}
	}
	a.enlistManifests(members)
	a.enlistFormerManifests(members)
	for id, m := range members {
		a.locate(m, id)
		m.Wave, m.Placement = a.place(m)
	}
	a.enlistChildren(members)
	a.arrange(members)
}

func (a *assessor) arrange(members roster) {
	a.namespaces = nil
	for _, w := range a.waves {
		w.members = nil
	}
	for _, id := range members.sorted() {
		m := placed{Member: members[id]}
		if m.Extension == nil {
			m.ns = a.lastNamespace(id.Namespace)
			m.ns.Members = append(m.ns.Members, m.Member)
		}
		w := a.wave(m.Wave)
		w.members = append(w.members, m)
	}
	for _, n := range a.namespaces {
		slices.SortStableFunc(n.Members, func(a, b *Member) int { return cmp.Compare(a.Wave, b.Wave) })
		for i, m := range n.Members {
			n.memberIndex[m.Spec.Package] = i
			a.barUnlisted(n, m)
		}
	}
}

// lastNamespace returns the namespace of that name, and adds it unless it is the last that was added.
func (a *assessor) lastNamespace(name string) *Namespace {
	if last := len(a.namespaces) - 1; last >= 0 && a.namespaces[last].Name == name {
		return a.namespaces[last]
	}
	n := &Namespace{
		Namespace: a.Reader.Namespace(name), Owner: a.Owners[name], BadReleases: spec.BadReleases(&a.Rollout.Spec, name),
		locks: a.locks, memberIndex: map[string]int{},
	}
	for _, sub := range n.Subscriptions {
		n.BadReleases = a.withRolledBack(n.BadReleases, name, a.remembered(n, sub.Package).RolledBack, func(csv string) bool { return n.CSV(csv) != nil })
	}
	a.namespaces = append(a.namespaces, n)
	return n
}

// member returns the member for a package with its namespace, or nils.
func (a Assessment) member(namespace, pkg string) (*Member, *Namespace) {
	if i, found := slices.BinarySearchFunc(a.namespaces, namespace, func(n *Namespace, name string) int { return strings.Compare(n.Name, name) }); found {
		return a.namespaces[i].Member(pkg), a.namespaces[i]
	}
	return nil, nil
}
