package assess

import (
	"cmp"
	"slices"

	"github.com/olmwave/olmwave/orchestrator/manifests"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// enlistManifests makes a member of each Subscription and ClusterExtension among the manifests, in its file's wave unless the rollout says otherwise.
func (a *assessor) enlistManifests(members roster) {
	for _, o := range slices.Concat(a.sources.Subscriptions, a.sources.Extensions()) {
		id := manifestID(o)
		m := cmp.Or(members[id], unlisted(id, v1alpha1.Manifest))
		// Only an entry overrides a policy's bounds. Being adopted says nothing about versions.
		if m.Origin != v1alpha1.Listed && m.Manifest == nil && o.IsSubscription() {
			m.Spec.Version, m.boundsErr = o.Target(a.lastInstalled(id.PackageRef))
		}
		members[id], m.Manifest, m.Spec.Wave = m, cmp.Or(m.Manifest, o), cmp.Or(m.Spec.Wave, &o.Wave)
	}
	if !a.sources.Partial() {
		return
	}
	// A file that cannot be read now may be the one that bounds an adopted operator.
	for id, m := range members {
		if m.Origin == v1alpha1.Adopted && m.Manifest == nil {
			m.Spec.Version = cmp.Or(a.recalled(id).Target, m.Spec.Version)
		}
	}
}

// enlistFormerManifests keeps the members whose manifest is not in force, and has not let them go either.
func (a *assessor) enlistFormerManifests(members roster) {
	for id, seen := range a.allRecalled {
		if seen.Origin != v1alpha1.Manifest || members[id] != nil {
			continue
		}
		m := unlisted(id, v1alpha1.Manifest)
		switch {
		case slices.ContainsFunc(a.sources.Waveless, func(o *manifests.Object) bool { return manifestID(o) == id }):
			members[id], m.waveless = m, true
		case id.extension != "" && a.sources.Partial():
			// OLM v1 waits for no approval, so an extension has to stay pinned while its manifest cannot be read.
			members[id], m.Spec.Wave = m, seen.Wave
		}
	}
}

// lastInstalled returns the version that an operator has, or had before its CSV was deleted, or nil.
func (a *assessor) lastInstalled(ref v1alpha1.PackageRef) *semver.Version {
	if csv := a.Reader.Namespace(ref.Namespace).CSVs.Newest(ref.Package); csv != nil {
		return &csv.Version
	}
	if version, err := semver.Parse(a.seenBefore(ref.Namespace, ref.Package).Highest); err == nil {
		return &version
	}
	return nil
}

// barUnlisted treats the releases that an OperatorPolicy's versions lack as bad ones: no plan or route may have them.
func (a *assessor) barUnlisted(n *Namespace, m *Member) {
	if m.Manifest == nil || m.Origin == v1alpha1.Listed || m.Manifest.Allows("") {
		return
	}
	pkg := m.Spec.Package
	var offered []string
	if b := n.Plans.Pending().Bundle(pkg); b != nil {
		offered = append(offered, b.CSV)
	}
	if o := Locate(n.Namespace, a.wave(m.Wave).reader, pkg); o.Channel != nil {
		for _, e := range o.Channel.Entries {
			offered = append(offered, e.CSV)
		}
	}
	// One that is installed has to be replaced like any other, and must not be scaled down for it.
	unlisted := slices.DeleteFunc(offered, func(csv string) bool { return m.Manifest.Allows(csv) || n.CSV(csv) != nil })
	n.BadReleases = olm.BadReleases{
		Listed: slices.Concat(n.BadReleases.Listed, unlisted), Waived: n.BadReleases.Waived, Unlisted: slices.Concat(n.BadReleases.Unlisted, unlisted),
	}
}
