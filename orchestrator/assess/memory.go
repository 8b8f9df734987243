package assess

import (
	"cmp"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// seenBefore returns what is recorded of an operator, which may be nothing.
func (a *assessor) seenBefore(namespace, pkg string) v1alpha1.SeenOperator {
	ref := v1alpha1.PackageRef{Namespace: namespace, Package: pkg}
	if i, found := slices.BinarySearchFunc(a.before.Operators, ref, func(o v1alpha1.SeenOperator, ref v1alpha1.PackageRef) int { return o.Ref().Compare(ref) }); found {
		return a.before.Operators[i]
	}
	return v1alpha1.SeenOperator{}
}

// recalled returns what is recorded of a member, which may be nothing.
func (a *assessor) recalled(id memberID) v1alpha1.SeenOperator {
	if id.extension == "" {
		return a.seenBefore(id.Namespace, id.Package)
	}
	for _, seen := range a.before.Extensions {
		if seen.Name == id.extension {
			return asOperator(seen)
		}
	}
	return v1alpha1.SeenOperator{}
}

// allRecalled yields every operator and extension that is recorded.
func (a *assessor) allRecalled(yield func(memberID, v1alpha1.SeenOperator) bool) {
	for _, seen := range a.before.Operators {
		if !yield(memberID{PackageRef: seen.Ref()}, seen) {
			return
		}
	}
	for _, seen := range a.before.Extensions {
		if !yield(memberID{extension: seen.Name}, asOperator(seen)) {
			return
		}
	}
}

// The stored status has a list for each OLM.

func asOperator(e v1alpha1.SeenExtension) v1alpha1.SeenOperator {
	return v1alpha1.SeenOperator{Namespace: e.Namespace, Package: e.Package, Origin: e.Origin, Wave: e.Wave, Highest: e.Highest, WayBack: e.WayBack}
}

func asExtension(name string, o v1alpha1.SeenOperator) v1alpha1.SeenExtension {
	return v1alpha1.SeenExtension{Name: name, Namespace: o.Namespace, Package: o.Package, Origin: o.Origin, Wave: o.Wave, Highest: o.Highest, WayBack: o.WayBack}
}

// seenIn returns what is recorded of a namespace's operators.
func (a *assessor) seenIn(namespace string) []v1alpha1.SeenOperator {
	all := a.before.Operators
	first, _ := slices.BinarySearchFunc(all, namespace, func(o v1alpha1.SeenOperator, name string) int { return strings.Compare(o.Namespace, name) })
	end := first
	for end < len(all) && all[end].Namespace == namespace {
		end++
	}
	return all[first:end]
}

// record works out which members and dependencies are to be remembered.
func (a *assessor) record() {
	var present []v1alpha1.SeenOperator
	for m := range a.members {
		entry := m.seen(m.Origin)
		entry.Target, entry.Wave = m.Target.String(), cmp.Or(m.Wave.Number(), a.recalled(m.id).Wave)
		if m.Extension != nil {
			a.seen.Extensions = append(a.seen.Extensions, asExtension(m.Extension.Name, entry))
		} else {
			present = append(present, entry)
		}
	}
	slices.SortFunc(a.seen.Extensions, func(a, b v1alpha1.SeenExtension) int { return strings.Compare(a.Name, b.Name) })
	for _, n := range a.namespaces {
		for _, d := range n.Dependencies {
			entry := d.seen(v1alpha1.Dependency)
			entry.Parent = a.ownerOf(n, d.Package)
			// A repair may remove the only sign that OLM made the Subscription.
			madeByOLM := d.Subscription != nil && d.Subscription.MadeByOLM
			if madeByOLM || a.seenBefore(n.Name, d.Package).InstalledFor != "" {
				entry.InstalledFor = d.Parents[0]
			}
			if n.isFollower(d.Package) {
				entry.Follower = d.Subscription != nil || a.seenBefore(n.Name, d.Package).Follower
			}
			present = append(present, entry)
		}
	}
	kept := slices.DeleteFunc(slices.Clone(a.before.Operators), func(o v1alpha1.SeenOperator) bool { return !a.mayComeBack(o) })
	a.seen.Operators = decision.MergeOperators(kept, present)
}

// mayComeBack reports whether an operator is to be remembered even if it is not in the rollout now.
func (a *assessor) mayComeBack(o v1alpha1.SeenOperator) bool {
	switch {
	case a.isDeclaredChild(o.Ref()):
		return true
	case o.Origin == v1alpha1.Manifest:
		// A source that cannot be read may still have its members.
		return a.sources.Partial()
	case o.Origin == v1alpha1.Dependency:
		_, n := a.member(o.Namespace, o.Package)
		return n != nil || a.sources.Partial()
	}
	return false
}

func (o *Operator) seen(origin v1alpha1.Origin) v1alpha1.SeenOperator {
	entry := v1alpha1.SeenOperator{Namespace: o.Namespace, Package: o.Package, Origin: origin, WayBack: o.WayBack}
	if o.installed != nil {
		entry.Installed = o.installed.Version.String()
	}
	if o.Highest != nil {
		entry.Highest = o.Highest.String()
	}
	return entry
}
