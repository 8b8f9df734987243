package assess

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
)

// Some parents, such as ODF's, are released together with their children, and want each at their own version and no other.

// releasedTogether reports whether a child is to have the version of its parent's release.
// Their version numbers could agree by chance, so the catalog has to show more than that.
func releasedTogether(parent, child *Operator, version semver.Version) bool {
	if child.Catalog == nil || !parent.hasChannel() {
		return false
	}
	channel := child.Catalog.Channel(child.Package, parent.Channel.Name)
	if channel == nil || channel.Head() == nil || !hasVersion(channel, version) {
		return false
	}
	namedForTheMinor := strings.HasSuffix(channel.Name, fmt.Sprintf("%d.%d", version.Major, version.Minor))
	return namedForTheMinor || hasVersion(parent.Channel, channel.Head().Version)
}

// ReleasedWith returns the release of a package in the operator's own catalog that goes with its installed one, or nil.
func (o *Operator) ReleasedWith(pkg string) *olm.Entry {
	child := &Operator{}
	child.Package, child.Catalog = pkg, o.Catalog
	if o.CSV == nil || !releasedTogether(o, child, o.CSV.Version) {
		return nil
	}
	entries, target := o.Catalog.Channel(pkg, o.Channel.Name).Entries, olm.AnyBuild(o.CSV.Version)
	return entries[slices.IndexFunc(entries, func(e *olm.Entry) bool { return target.Includes(e.Version) })]
}

func hasVersion(channel *olm.Channel, version semver.Version) bool {
	target := olm.AnyBuild(version)
	return slices.ContainsFunc(channel.Entries, func(e *olm.Entry) bool { return target.Includes(e.Version) })
}

// keepInStep ties a child's target to its parent's, if the two are released together.
func (n *Namespace) keepInStep(d *Dependency) {
	parent := n.ancestor(d)
	if parent == nil || (parent.CSV == nil && parent.Next == nil) {
		return
	}
	if parent.CSV != nil && releasedTogether(&parent.Operator, &d.Operator, parent.CSV.Version) {
		d.InStepWith = parent.Installed()
	}
	// OLM plans the parent's upgrades and the child's at once, so the child may go as far as the parent will in this channel.
	last := cmp.Or(parent.Installed(), parent.Next).Version
	for _, hop := range parent.Route {
		if hop.Channel == parent.Subscription.Channel {
			last = hop.Version
		}
	}
	// In an earlier channel it is free to go to the end.
	if releasedTogether(&parent.Operator, &d.Operator, last) && d.Subscription.Channel == parent.Subscription.Channel {
		d.Target = olm.AnyBuild(last)
	}
}

// ancestor returns the member that manages a dependency's Subscription, at whatever depth, or nil.
func (n *Namespace) ancestor(d *Dependency) *Member {
	// Owners can form a circle, which no chain of distinct dependencies is longer than.
	for range n.Dependencies {
		if d == nil || d.Parent.Namespace != n.Name {
			return nil
		}
		if m := n.Member(d.Parent.Package); m != nil {
			return m
		}
		d = n.Dependency(d.Parent.Package)
	}
	return nil
}

// behind reports whether a child has yet to reach the version of its parent.
func (d *Dependency) behind() bool {
	if d.InStepWith == nil || d.CSV == nil {
		return false
	}
	wanted := d.InStepWith.Version
	return !olm.AnyBuild(wanted).Includes(d.CSV.Version) && olm.Below(d.CSV.Version, wanted)
}

// childHop returns a child's best hop. Children often require each other's versions, and so move all at once or not at all.
func (n *Namespace) childHop(d *Dependency) *olm.Release {
	hops := d.allowedHops()
	if free := n.FreeHop(&d.Operator, hops, n.installed); free != nil {
		return free
	}
	for _, hop := range hops {
		if !d.belowInstalled(&hop.Release) && n.fitsWithSiblings(d, &hop.Release) {
			return &hop.Release
		}
	}
	return nil
}

// targetElsewhere returns the version that a child in another namespace is to reach.
func targetElsewhere(parent, child *Operator) (latest olm.Target) {
	if parent.CSV == nil || !releasedTogether(parent, child, parent.CSV.Version) {
		return latest
	}
	if child.Subscription.Channel != parent.Subscription.Channel {
		return latest
	}
	target := olm.AnyBuild(parent.CSV.Version)
	// One that has gone further cannot come back, and stays where it is.
	if child.CSV != nil && !target.Allows(child.CSV.Version) {
		return olm.AnyBuild(child.CSV.Version)
	}
	return target
}
