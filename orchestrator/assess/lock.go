package assess

import (
	"slices"

	"github.com/olmwave/olmwave/orchestrator/status"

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
		if !slices.Contains(n.Followers(leader), &m.Operator) {
			return false
		}
		return len(leader.channelsAfter(m.Subscription.Channel)) > 0 || !leader.lastEntry()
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
	blocked := func(cause Cause, of *Operator) *Standing {
		return &Standing{State: Blocked, Cause: cause, Of: of.Package}
	}
	if _, found := s.Lock.Last(s.Declared); !found {
		return blocked(NotLocked, &s.Operator)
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
			return blocked(NotLocked, o)
		case o.installed != nil && !o.Lock.Lists(o.installed):
			return blocked(OffLockedRoute, o)
		}
		if changed := o.changedBundle(); changed != nil {
			return &Standing{State: Blocked, Cause: HopRefused, Of: o.Package, Refusal: changed}
		}
	}
	return nil
}

// changedBundle finds a bundle that is still to come, and that the catalog has with other content than the lock.
func (o *Operator) changedBundle() *Refusal {
	if o.Catalog == nil {
		return nil
	}
	for _, locked := range o.Lock.After(o.Installed()) {
		e := o.Catalog.Entry(o.Package, locked.CSV)
		if e == nil {
			continue
		}
		if refusal := o.asking(status.LockedBundleChanged).refusal(entryHop(e), Stop); refusal != nil {
			return refusal
		}
	}
	return nil
}

// unlocked reports whether the lock lacks a hop, by its name or by its content.
func (rs Refusals) unlocked() bool {
	return rs.Has(status.LockMismatch) || rs.Has(status.LockedBundleChanged)
}

// shortOfLock returns the next bundle that a dependency is locked to, if this member is the last that could bring it there.
func (s *subject) shortOfLock(d *Dependency) *olm.Release {
	rest := d.Lock.After(d.Installed())
	if len(rest) == 0 || d.IsChild() {
		return nil
	}
	if offered := s.ns.Offered(d.Package); offered != nil && !d.Refusals(s.ns.bundleHop(offered)).unlocked() {
		return nil
	}
	if s.comesWithLaterWave(d, rest[0]) {
		return nil
	}
	isDone := s.State == Compliant && !s.Stopped && s.Cause == NoCause
	isLast := d.Parents[len(d.Parents)-1] == s.Package
	hasMoreToCome := func(m *Member) bool {
		// A follower's target ends with its channel, until its leader takes it further.
		return !m.lastEntry() || m.Target.Before(lockedTarget(m.Declared, m.Lock))
	}
	if !isDone || !isLast || slices.ContainsFunc(s.ns.Owners(d.Package), hasMoreToCome) {
		return nil
	}
	return &rest[0].Release
}

// comesWithLaterWave reports whether a dependency's locked hop has to wait for a member of a later wave to move.
func (s *subject) comesWithLaterWave(d *Dependency, locked *olm.LockedBundle) bool {
	hops := d.Hops()
	i := slices.IndexFunc(hops, func(e *olm.Entry) bool { return e.CSV == locked.CSV })
	if i < 0 {
		return false
	}
	conflict := s.ns.conflict(&d.Operator, &hops[i].Release, s.ns.installed)
	if conflict == nil || conflict.Other == nil {
		return false
	}
	return slices.ContainsFunc(s.ns.Members, func(m *Member) bool {
		isInTheWay := m.Package == conflict.Release.Package || m.Package == conflict.Other.Package
		return isInTheWay && m.Wave > s.Wave && !m.Reached()
	})
}

// republished says which hop of a plan is from before the catalog got back the content that the lock has, or nothing.
func republished(n *Namespace, reader *olm.Reader) string {
	for _, b := range n.Pending.Bundles {
		terms := n.Terms(b.Package)
		if !terms.Refusals(n.bundleHop(b)).Has(status.LockedBundleChanged) {
			continue
		}
		published := reader.CatalogWith(b.Catalog, b.Package).Catalog
		if published == nil {
			continue
		}
		e := published.Entry(b.Package, b.CSV)
		if e != nil && e.Digests().ProvenBy(terms.Lock.Bundle(b.CSV).Digest) {
			return b.String() + " has other content than the catalog now has"
		}
	}
	return ""
}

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
