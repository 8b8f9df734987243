package assess

import (
	"cmp"
	"slices"
	"time"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// A child is an operator whose Subscription another one manages. In its parent's namespace it is a dependency.
// Elsewhere it is a member of its parent's wave, since plans belong to namespaces.

const (
	// childrenTime is how long a parent that has just started gets to create or move its children.
	childrenTime = time.Minute
	// channelTime is how long it gets while a child is still on one of its earlier channels. It may mean to leave it there.
	channelTime = 5 * time.Minute
)

// children returns a member's declared children, each with its namespace.
func (m *Member) children() []v1alpha1.Child {
	children := slices.Clone(m.Spec.Children)
	for i := range children {
		children[i].Namespace = cmp.Or(children[i].Namespace, m.Spec.Namespace)
	}
	return children
}

// HasChild reports whether a version of its parent has a declared child. A range that does not parse is reported, and the child waited for.
func HasChild(child v1alpha1.Child, parent semver.Version) bool {
	applies, err := olm.ParseVersions(child.Versions)
	return err != nil || applies(parent)
}

// enlistChildren makes members of the children that exist in other namespaces, unless they are members already.
func (a *assessor) enlistChildren(members roster) {
	for _, parentID := range members.sorted() {
		parent := members[parentID]
		for _, child := range parent.children() {
			id := memberID{PackageRef: child.Ref()}
			exists := a.Reader.Namespace(child.Namespace).Subscription(child.Package) != nil
			if members[id] == nil && child.Namespace != parentID.Namespace && exists {
				members[id] = a.childElsewhere(parent, child.Ref())
				a.locate(members[id], id)
			}
			if !a.isDeclaredChild(child.Ref()) && id != parentID {
				a.parents[child.Ref()] = parentID.PackageRef
			}
		}
	}
}

// childElsewhere makes the member for a child in another namespace than its parent.
func (a *assessor) childElsewhere(parent *Member, ref v1alpha1.PackageRef) *Member {
	reader := a.wave(parent.Wave).reader
	locate := func(ref v1alpha1.PackageRef) *Operator {
		return new(Locate(reader.Namespace(ref.Namespace), reader, ref.Package))
	}
	target := targetElsewhere(locate(parent.Spec.PackageRef), locate(ref))
	return &Member{Spec: v1alpha1.Operator{PackageRef: ref, Version: target.String()}, Declared: target, Origin: v1alpha1.ChildOfMember, Wave: parent.Wave}
}

func (a *assessor) isDeclaredChild(ref v1alpha1.PackageRef) bool {
	_, declared := a.parents[ref]
	return declared
}

// parentOf returns the operator that manages a Subscription, by the rollout's word or by an ownerReference.
func (a memberAssessor) parentOf(n *Namespace, sub *olm.Subscription) v1alpha1.PackageRef {
	if parent, declared := a.parents[v1alpha1.PackageRef{Namespace: n.Name, Package: sub.Package}]; declared {
		return parent
	}
	if pkg := a.ownerOf(n, sub.Package); pkg != "" {
		return v1alpha1.PackageRef{Namespace: n.Name, Package: pkg}
	}
	return v1alpha1.PackageRef{}
}

// ownerOf returns the package that owns another's Subscription, or that last did. An owner that is a CSV goes with each upgrade.
func (a *assessor) ownerOf(n *Namespace, pkg string) string {
	owner := ""
	if sub := n.Subscription(pkg); sub != nil {
		owner = olm.Parent(n.Namespace, sub)
	}
	return cmp.Or(owner, a.seenBefore(n.Name, pkg).Parent)
}

// stopWithParent keeps a child in another namespace from moving for a parent that cannot.
func (a memberAssessor) stopWithParent(m *Member) {
	if parent, _ := a.member(m.Parent.Namespace, m.Parent.Package); m.Origin == v1alpha1.ChildOfMember && parent.Stopped {
		m.Stopped = true
		if m.State == UpgradeAvailable {
			m.Standing = Standing{State: NotDue, Cause: ParentStopped}
		}
	}
}

// childrenStanding makes a member wait for the children that its dependencies do not cover: those
// that are missing, those in other namespaces, and those that it has had no time to bring about.
func (a memberAssessor) childrenStanding(s *subject) *Standing {
	if s.CSV == nil {
		return nil
	}
	isParent := s.CSV.MaySubscribe
	for _, child := range s.children() {
		if !HasChild(child, s.CSV.Version) {
			continue
		}
		isParent = true
		if a.Reader.Namespace(child.Namespace).Subscription(child.Package) == nil {
			return &Standing{State: Settling, Cause: ChildMissing, Child: child.Ref()}
		}
		if m, _ := a.member(child.Namespace, child.Package); m != nil && m.Origin == v1alpha1.ChildOfMember && m.State != Compliant {
			return &Standing{State: Settling, Cause: ChildUnfinished, Child: child.Ref()}
		}
	}
	wait := time.Duration(0)
	for _, sub := range s.ns.Subscriptions {
		if o := s.ns.Operator(sub.Package); o == nil || o.Parent != s.Spec.PackageRef {
			continue
		}
		isParent = true
		if i := s.Spec.ChannelIndex(sub.Channel); 0 <= i && i < s.Spec.ChannelIndex(s.Subscription.Channel) {
			wait = channelTime
		}
	}
	if isParent {
		wait = max(wait, childrenTime)
	}
	wait = s.Spec.WaitForChildren.Or(wait)
	if wait > 0 && !a.Reached(s.CSV.PhaseSince.Add(wait)) {
		return &Standing{State: Settling, Cause: ChildrenMayCome, Until: s.CSV.PhaseSince.Add(wait)}
	}
	return nil
}
