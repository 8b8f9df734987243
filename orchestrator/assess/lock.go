package assess

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
)

// lockedTarget narrows what a member declares to the one version that its lock leads to.
func lockedTarget(declared olm.Target, lock *olm.Lock) olm.Target {
	if lock != nil {
		if last, found := lock.Last(declared); found {
			return olm.Only(last)
		}
	}
	return declared
}

// lockedInItsChannel returns the version at which a follower's lock leaves its channel, if its leader is yet to take it further.
func (n *Namespace) lockedInItsChannel(m *Member) (_ olm.Target, found bool) {
	ledOn := slices.ContainsFunc(n.Members, func(leader *Member) bool {
		return slices.Contains(n.Followers(leader), &m.Operator) && len(leader.channelsAfter(m.Subscription.Channel)) > 0
	})
	if m.Lock == nil || !ledOn || !m.hasChannel() {
		return olm.Target{}, false
	}
	within := olm.Lock{Bundles: slices.DeleteFunc(slices.Clone(m.Lock.Bundles), func(b *olm.LockedBundle) bool {
		return m.Channel.Entry(b.CSV) == nil && (m.CSV == nil || m.CSV.Name != b.CSV)
	})}
	last, found := within.Last(m.Declared)
	return olm.Only(last), found
}

// lockMismatch stops a member whose lock cannot be kept to here, by it or by one of its dependencies.
func lockMismatch(s *subject) *Standing {
	if s.Lock == nil {
		return nil
	}
	blocked := func(cause Cause, of *Operator, hop *olm.Release) *Standing {
		return &Standing{State: Blocked, Cause: cause, Of: of.Package, Hop: hop}
	}
	if _, found := s.Lock.Last(s.Declared); !found {
		return blocked(NotLocked, &s.Operator, nil)
	}
	operators := []*Operator{&s.Operator}
	for _, pkg := range s.Dependencies {
		// A parent moves its children whatever the lock says. What is only on offer is an obstacle in its plan.
		if o := s.ns.Operator(pkg); !o.IsChild() && o.CSV != nil {
			operators = append(operators, o)
		}
	}
	for _, o := range operators {
		switch {
		case len(o.Lock.Bundles) == 0:
			return blocked(NotLocked, o, nil)
		case o.CSV != nil && !o.Lock.Lists(o.Installed()):
			return blocked(OffLockedRoute, o, nil)
		}
		if changed := o.changedBundle(); changed != nil {
			return blocked(LockedBundleChanged, o, &changed.Release)
		}
	}
	return nil
}

// changedBundle returns a bundle that is still to come, and that the catalog has with other content than the lock.
func (o *Operator) changedBundle() *olm.Entry {
	if o.Catalog == nil {
		return nil
	}
	for _, locked := range o.Lock.After(o.Installed()) {
		if e := o.Catalog.Entry(o.Package, locked.CSV); e != nil && e.Digest() != "" && locked.Digest != "" && !e.Digests().ProvenBy(locked.Digest) {
			return e
		}
	}
	return nil
}

// shortOfLock returns the next bundle that a dependency is locked to, if this member is the last that could bring it there.
func (s *subject) shortOfLock(d *Dependency) *olm.Release {
	rest, offered := d.Lock.After(d.Installed()), s.ns.Offered(d.Package)
	hasMoreToCome := func(m *Member) bool {
		// A follower's target ends with its channel, until its leader takes it further.
		return !m.lastEntry() || m.Target.Before(lockedTarget(m.Declared, m.Lock))
	}
	lastChance := s.State == Compliant && !s.Stopped && s.Cause == NoCause && d.Parents[len(d.Parents)-1] == s.Package &&
		!slices.ContainsFunc(s.ns.Owners(d.Package), hasMoreToCome)
	if len(rest) == 0 || !lastChance || d.IsChild() || offered != nil && d.Lock.Admits(offered) {
		return nil
	}
	return &rest[0].Release
}

// republished says which hop of a plan is from before the catalog got back the content that the lock has, or nothing.
func republished(n *Namespace, reader *olm.Reader) string {
	for _, b := range n.Pending.Bundles {
		lock := n.locks.Of(n.Name, b.Package)
		if lock.Admits(b) || !lock.Lists(&b.Release) {
			continue
		}
		if catalog := reader.CatalogWith(b.Catalog, b.Package).Catalog; catalog != nil {
			if e := catalog.Entry(b.Package, b.CSV); e != nil && e.Digests().ProvenBy(lock.Bundle(b.CSV).Digest) && e.Digest() != b.Digest() {
				return b.String() + " has other content than the catalog now has"
			}
		}
	}
	return ""
}

// Lock returns the lock of any package in the namespace, be it installed or not.
func (n *Namespace) Lock(pkg string) *olm.Lock { return n.locks.Of(n.Name, pkg) }

// Newer returns the newest release in the operator's channel, if its lock stops short of that.
func (o *Operator) Newer() *olm.Entry {
	if o.Lock == nil || len(o.Lock.Bundles) == 0 || !o.hasChannel() || o.Channel.Head() == nil {
		return nil
	}
	if head := o.Channel.Head(); !o.Lock.Lists(&head.Release) && !olm.Below(head.Version, o.Lock.Bundles[len(o.Lock.Bundles)-1].Version) {
		return head
	}
	return nil
}
