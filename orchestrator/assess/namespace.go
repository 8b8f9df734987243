package assess

import (
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm/catalog"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// Namespace is a namespace with members. OLM plans for all of it at once.
type Namespace struct {
	*olm.Namespace
	// Owner names the older rollout that enforces here, if one does.
	Owner string
	// Reading is set while one of its catalogs is being read.
	Reading bool
	// Pending is the current plan if it awaits approval, and NotOffered says why its hops are no longer on offer, if so.
	Pending     *olm.Plan
	NotOffered  string
	BadReleases olm.BadReleases
	// Members are ordered by wave and package, and Dependencies by package.
	Members      []*Member
	Dependencies []*Dependency

	// Unpacked is what an approval relies on for the manifests that the lock has a digest of.
	Unpacked olm.Preconditions

	unpacked    map[string]string
	locks       spec.Locks
	ceilings    map[string][]ceiling
	memberIndex map[string]int
	// installed has the newest release of each package, and settled those of the members and dependencies that are going nowhere.
	installed, settled []*olm.Release
	resolver           catalog.Resolver
}

// Member returns the member for a package, or nil.
func (n *Namespace) Member(pkg string) *Member {
	if i, found := n.memberIndex[pkg]; found {
		return n.Members[i]
	}
	return nil
}

// Dependency returns the dependency for a package, or nil.
func (n *Namespace) Dependency(pkg string) *Dependency {
	if i, found := slices.BinarySearchFunc(n.Dependencies, pkg, func(d *Dependency, pkg string) int { return strings.Compare(d.Package, pkg) }); found {
		return n.Dependencies[i]
	}
	return nil
}

// Operator returns a member or a dependency, or nil.
func (n *Namespace) Operator(pkg string) *Operator {
	if m := n.Member(pkg); m != nil {
		return &m.Operator
	}
	if d := n.Dependency(pkg); d != nil {
		return &d.Operator
	}
	return nil
}

// Owners returns the members for whose sake a package may move: itself if it is one, and else its parents.
func (n *Namespace) Owners(pkg string) (owners []*Member) {
	if m := n.Member(pkg); m != nil {
		return []*Member{m}
	}
	if d := n.Dependency(pkg); d != nil {
		for _, parent := range d.Parents {
			owners = append(owners, n.Member(parent))
		}
	}
	return owners
}

// MayTake reports whether a member or a dependency may take a hop when its turn comes.
func (n *Namespace) MayTake(hop *olm.Release) bool {
	if m := n.Member(hop.Package); m != nil {
		return m.LeadsOn(hop)
	}
	d := n.Dependency(hop.Package)
	return d.Allows(hop) && !d.Passes(hop)
}

// Terms returns those of any package in the namespace, be it installed or not.
func (n *Namespace) Terms(pkg string) Terms {
	var terms Terms
	if o := n.Operator(pkg); o != nil {
		terms = o.Terms
	}
	terms.Lock, terms.BadReleases, terms.ceilings = n.locks.Of(n.Name, pkg), n.BadReleases, n.ceilings[pkg]
	return terms
}

// WaveOf returns the earliest wave that a package may move in. A bystander has none.
func (n *Namespace) WaveOf(pkg string) unit.Wave {
	if owners := n.Owners(pkg); len(owners) > 0 {
		return owners[0].Wave
	}
	return unit.Unplaced
}

// Followers returns a member's followers that have a Subscription, and neither a parent nor channels of their own.
func (n *Namespace) Followers(m *Member) (followers []*Operator) {
	for _, pkg := range m.Spec.Followers {
		if o, other := n.Operator(pkg), n.Member(pkg); o != nil && o.Subscription != nil && !o.IsChild() && (other == nil || len(other.Spec.Channels) == 0) {
			followers = append(followers, o)
		}
	}
	return followers
}

// isFollower reports whether any member lists a package among its followers.
func (n *Namespace) isFollower(pkg string) bool {
	return slices.ContainsFunc(n.Members, func(m *Member) bool { return slices.Contains(m.Spec.Followers, pkg) })
}

// Offered returns the hop that the pending plan has for a package, unless that is out of date.
func (n *Namespace) Offered(pkg string) *olm.Bundle {
	b := n.Pending.Bundle(pkg)
	if b == nil || n.NotOffered != "" || n.CSV(b.CSV) != nil {
		return nil
	}
	// A plan outlives the Subscription that it was made for, and OLM no longer upgrades that operator.
	if n.Subscription(pkg) == nil && !b.Subscribes && n.CSVs.Newest(pkg) != nil {
		return nil
	}
	return b
}

// InPlan reports whether the pending plan would move a member, or one of its dependencies for its sake.
func (n *Namespace) InPlan(m *Member) bool {
	if m.Next != nil && n.Offered(m.Package) != nil {
		return true
	}
	return slices.ContainsFunc(m.Dependencies, func(pkg string) bool { return n.Dependency(pkg).Parents[0] == m.Package && n.Offered(pkg) != nil })
}
