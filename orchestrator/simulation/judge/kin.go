package judge

import (
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// The judge knows of children only in their parent's namespace, and released together with it.

// children returns the operators whose Subscriptions a member manages, by the rollout's word or by an ownerReference.
func (r *rolloutView) children(m *member) (found []Operator) {
	for _, child := range m.Children {
		found = append(found, Operator{m.Namespace, child.Package})
	}
	for _, sub := range history.List[*v1alpha1.Subscription](r.state, m.Namespace) {
		if len(sub.OwnerReferences) > 0 && sub.OwnerReferences[0].Name == m.Package {
			found = append(found, Operator{m.Namespace, sub.Spec.Package})
		}
	}
	return found
}

// kinship is a child or a follower that has had a Subscription beside its member.
type kinship struct {
	member, kin Operator
	// certain is set once the daemon cannot have missed it.
	certain bool
}

func (r *rolloutView) sightKin(m *member, certain bool) {
	kin := r.children(m)
	for _, pkg := range m.Followers {
		kin = append(kin, Operator{m.Namespace, pkg})
	}
	for _, o := range kin {
		if r.subscription(o) == nil || r.member(o) != nil {
			continue
		}
		seen := find(r.memory.kin, func(k *kinship) bool { return k.member == m.Operator && k.kin == o })
		if seen == nil {
			seen = &kinship{member: m.Operator, kin: o}
			r.memory.kin = append(r.memory.kin, seen)
		}
		seen.certain = seen.certain || certain
	}
}

// vanished returns a member's children and followers that have lost their Subscription.
func (r *rolloutView) vanished(m *member) (found []kinship) {
	for _, child := range m.Children {
		found = append(found, kinship{m.Operator, Operator{m.Namespace, child.Package}, true})
	}
	for _, seen := range r.memory.kin {
		if seen.member == m.Operator {
			found = append(found, *seen)
		}
	}
	return slices.DeleteFunc(found, func(k kinship) bool { return r.subscription(k.kin) != nil || r.member(k.kin) != nil })
}

// kinShortfall says which child or follower keeps a member that is at its version from being compliant, or nothing.
func (r *rolloutView) kinShortfall(m *member) string {
	for _, k := range r.vanished(m) {
		if k.certain {
			return k.kin.String() + " has vanished from beside " + m.Package
		}
	}
	if sub := r.subscription(m.Operator); sub != nil && !r.judge.Hosted {
		for _, follower := range r.cutOff(m, sub.Spec.Channel) {
			if r.subscription(follower).Spec.Channel == sub.Spec.Channel {
				return follower.String() + " is stranded in the channel of " + m.Package
			}
		}
	}
	for _, child := range r.children(m) {
		if r.isBehind(child, m) {
			return child.String() + " has not followed " + m.Package + " to its version"
		}
	}
	return ""
}

// cutOff returns a member's followers that are no members, and for which one of its channels has only later releases that no edge leads to.
func (r *rolloutView) cutOff(m *member, name string) (followers []Operator) {
	for _, pkg := range m.Followers {
		o := Operator{m.Namespace, pkg}
		if r.member(o) != nil || r.subscription(o) == nil || len(r.csvs(o)) != 1 || !slices.ContainsFunc(m.Channels, func(c channel) bool { return c.Name == name }) {
			continue
		}
		csv := r.csvs(o)[0].Name
		_, installed := history.ParseCSVName(csv)
		hasLater := slices.ContainsFunc(r.catalog.Hops(pkg, name, ""), func(e *history.Entry) bool { return e.Version.GT(installed) })
		if hasLater && len(r.catalog.Hops(pkg, name, csv)) == 0 {
			followers = append(followers, o)
		}
	}
	return followers
}

// isBehind reports whether a child is below its parent's version, which the catalog has for it too.
func (r *rolloutView) isBehind(child Operator, parent *member) bool {
	leading, following := r.subscription(parent.Operator), r.subscription(child)
	if leading == nil || following == nil {
		return false
	}
	_, wanted := history.ParseCSVName(leading.Status.InstalledCSV)
	_, installed := history.ParseCSVName(following.Status.InstalledCSV)
	release := r.catalog.Entry(history.CSVName(child.Package, wanted.String()))
	return release != nil && release.Channel == leading.Spec.Channel && installed.LT(wanted)
}

// passesParent reports whether a CSV would take a child past the exact version at which its parent is to stop in their channel.
func (r *rolloutView) passesParent(namespace, csv string) bool {
	pkg, version := history.ParseCSVName(csv)
	child := Operator{namespace, pkg}
	return slices.ContainsFunc(r.members, func(parent *member) bool {
		leading, following := r.subscription(parent.Operator), r.subscription(child)
		if leading == nil || following == nil || parent.Version.compare(version) <= 0 || !slices.Contains(r.children(parent), child) {
			return false
		}
		release := r.catalog.Entry(history.CSVName(pkg, string(parent.Version)))
		return release != nil && release.Channel == leading.Spec.Channel && release.Channel == following.Spec.Channel
	})
}

// ofKin finds the children and followers that are gone, and the children that cannot follow.
func (r obstacles) ofKin(m *member) (found []obstacle) {
	for _, k := range r.vanished(m) {
		found = slices.Concat(found, blame(k.kin, childMissing, subscriptionMissing), blame(m.Operator, childMissing))
	}
	// A follower that the daemon remembers as a member has to finish its channel first.
	for _, former := range r.formerMembers() {
		if former.Namespace == m.Namespace && slices.Contains(m.Followers, former.Package) {
			found = append(found, blame(former.Operator, waveMissing, subscriptionMissing)...)
		}
	}
	path := m.path(r.subscription(m.Operator).Spec.Channel)
	for _, c := range path[:min(2, len(path))] {
		for _, follower := range r.cutOff(m, c.Name) {
			if r.freeHop(follower) == nil {
				found = slices.Concat(found, blame(follower, noUpgradePath), r.ofBadAhead(follower))
			}
		}
	}
	for _, child := range r.children(m) {
		// Its parent may approve that whatever the lock says.
		if slices.ContainsFunc(r.offered(m.Namespace), func(csv string) bool {
			return packageOf(csv) == child.Package && !r.allows(csv) && !r.passesParent(m.Namespace, csv)
		}) {
			found = append(found, blame(child, lockMismatch)...)
		}
		if !r.isBehind(child, m) {
			continue
		}
		leading, following := r.subscription(m.Operator), r.subscription(child)
		_, wanted := history.ParseCSVName(leading.Status.InstalledCSV)
		if following.Spec.Channel != leading.Spec.Channel || !r.allows(history.CSVName(child.Package, wanted.String())) {
			found = append(found, blame(child, childBehind)...)
		}
		// OLM prefers a later release than the one that the parent wants.
		if hops := r.catalog.Hops(child.Package, following.Spec.Channel, following.Status.InstalledCSV); !r.steers() && len(hops) > 0 && hops[0].Version.GT(wanted) {
			found = append(found, blame(child, versionOvershoot)...)
		}
	}
	return found
}
