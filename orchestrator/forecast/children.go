package forecast

import (
	"cmp"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
)

// KnownChildren are those that no ownerReference shows in time, by the parent's package. One in another namespace exists only once the product is set up.
var KnownChildren = map[string]v1alpha1.Child{
	"odf-operator":                {Package: "odf-dependencies", Versions: ">=4.18"},
	"advanced-cluster-management": {Package: "multicluster-engine", Namespace: "multicluster-engine"},
	"stolostron":                  {Package: "stolostron-engine", Namespace: "stolostron-engine"},
}

// moveChildren does what a parent does once it runs: it points the children that are released with it at its own channel,
// and subscribes to those that it lacks. It reports whether there was anything to do.
func (p *play) moveChildren(n assess.Namespace) (moved bool) {
	for _, d := range n.Dependencies {
		if d.InStepWith == nil {
			continue
		}
		channel := n.Subscription(d.InStepWith.Package).Channel
		if d.Subscription.Channel != channel {
			p.edit(p.subscription(d.Package), func(sub *olm.Subscription) { sub.Channel = channel })
			moved = true
		}
	}
	for _, m := range n.Members {
		for _, child := range p.childrenToCome(m) {
			moved = p.subscribeChild(m, child.Package) || moved
		}
	}
	if moved {
		p.resolve()
	}
	return moved
}

// childrenToCome returns the children that a member's installed version has in its own namespace, and that do not exist.
func (p *play) childrenToCome(m *assess.Member) []v1alpha1.Child {
	children := slices.Clone(p.children[m.Package])
	// A parent that has not moved has had its chance.
	if known, found := KnownChildren[m.Package]; found && p.Moves(m.Spec.PackageRef) {
		children = append(children, known)
	}
	return slices.DeleteFunc(children, func(child v1alpha1.Child) bool {
		isElsewhere := cmp.Or(child.Namespace, m.Namespace) != m.Namespace
		return isElsewhere || m.CSV == nil || !assess.HasChild(child, m.CSV.Version) || p.subscription(child.Package) >= 0
	})
}

// subscribeChild can foresee only a child that is released with its parent, and reports whether it is one.
func (p *play) subscribeChild(parent *assess.Member, pkg string) bool {
	start := parent.ReleasedWith(pkg)
	if start == nil || p.subscription(pkg) >= 0 {
		return false
	}
	p.subscribe(olm.Subscription{
		ObjectMeta: metav1.ObjectMeta{OwnerReferences: ownedBy(parent.Subscription)},
		Package:    pkg, Channel: start.Channel, StartingCSV: start.CSV, Catalog: parent.Subscription.Catalog,
	})
	return true
}

func ownedBy(parent *olm.Subscription) []metav1.OwnerReference {
	return []metav1.OwnerReference{{Kind: olm.Subscriptions.Kind, Name: parent.Name}}
}

// Moves reports whether an operator has any hop.
func (f *Forecast) Moves(ref v1alpha1.PackageRef) bool { return f.lastHop(ref) != nil }

func (f *Forecast) lastHop(ref v1alpha1.PackageRef) *Hop {
	for _, hop := range slices.Backward(f.Hops) {
		if hop.PackageRef == ref {
			return hop
		}
	}
	return nil
}

// noteUnforeseenChildren says which children of a namespace's operators only their parent knows the way of.
func (f *Forecast) noteUnforeseenChildren(n assess.Namespace, reader *olm.Reader) {
	for _, d := range n.Dependencies {
		if d.IsChild() && d.InStepWith == nil {
			f.noteIfMovable(&d.Operator)
		}
	}
	for _, m := range n.Members {
		if m.Origin == v1alpha1.ChildOfMember {
			f.noteIfMovable(&m.Operator)
		}
		for _, child := range m.Spec.Children {
			child.Namespace = cmp.Or(child.Namespace, n.Name)
			last := f.lastHop(m.Spec.PackageRef)
			exists := reader.Namespace(child.Namespace).Subscription(child.Package) != nil || f.Moves(child.Ref())
			if last != nil && !exists && assess.HasChild(child, last.Entry.Version) {
				f.Unknown = append(f.Unknown, fmt.Sprintf("%s/%s: only its parent %s knows which version of it will be installed; ask again once it has a Subscription", child.Namespace, child.Package, m.Package))
			}
		}
	}
}

// noteIfMovable is for a child that has later releases than the forecast gives it, and whose new parent may want one of them.
func (f *Forecast) noteIfMovable(child *assess.Operator) {
	if !f.Moves(child.Parent) || child.Catalog == nil || child.CSV == nil {
		return
	}
	reached := child.CSV.Version
	if last := f.lastHop(v1alpha1.PackageRef{Namespace: child.Namespace, Package: child.Package}); last != nil {
		reached = last.Entry.Version
	}
	if slices.ContainsFunc(child.Catalog.Releases(child.Package, ""), func(e *olm.Entry) bool { return olm.Below(reached, e.Version) }) {
		f.Unknown = append(f.Unknown, fmt.Sprintf("%s/%s: its parent %s may move it beyond %s; give it an entry with the version and the channels that the parent wants",
			child.Namespace, child.Package, child.Parent.Package, reached))
	}
}
