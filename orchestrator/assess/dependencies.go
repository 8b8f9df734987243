package assess

import (
	"maps"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// findDependencies gives each member the packages that it needs, as installed and after its next hop.
func (a memberAssessor) findDependencies(n *Namespace) {
	releases := slices.Clone(n.installed)
	if n.Pending != nil {
		for _, b := range n.Pending.Bundles {
			// PackageManifests do not say what a first install needs, and its offer is the only sign of that.
			m := n.Member(b.Package)
			if (m == nil || (m.CSV == nil && m.Edgeless())) && n.Offered(b.Package) != nil {
				releases = append(releases, &b.Release)
			}
		}
	}
	for _, m := range n.Members {
		if m.Next != nil && (n.Pending == nil || n.Offered(m.Package) != nil) {
			releases = append(releases, m.Next)
		}
	}
	graph, found := olm.NewGraph(releases), map[string]*Dependency{}
	graph.AddChildren(n.Namespace)
	gone, vanished := a.findGone(n, graph), a.findVanished(n, graph)
	for _, m := range n.Members {
		n.addDeclared(graph, m)
	}
	a.addDropped(n, graph)
	for _, m := range n.Members {
		m.Dependencies = graph.Dependencies(m.Package, func(pkg string) bool { return n.Member(pkg) != nil })
		for _, pkg := range m.Dependencies {
			if found[pkg] == nil {
				found[pkg] = &Dependency{Operator: a.inspect(n, a.wave(m.Wave).reader, pkg), Gone: gone[pkg], Vanished: vanished[pkg]}
			}
			found[pkg].Parents = append(found[pkg].Parents, m.Package)
		}
	}
	n.Dependencies = slices.SortedFunc(maps.Values(found), func(a, b *Dependency) int { return strings.Compare(a.Package, b.Package) })
	for _, d := range n.Dependencies {
		n.keepInStep(d)
	}
	for _, d := range n.Dependencies {
		d.Next = n.nextHop(d)
		if d.Next == nil {
			d.findBarred()
		}
	}
}

// addDropped adds to the graph what OLM installed for a member whose later releases no longer need it. OLM goes on
// upgrading such an operator, in the member's plans, and nobody else has asked for it.
func (a memberAssessor) addDropped(n *Namespace, graph olm.Graph) {
	for _, seen := range a.seenIn(n.Name) {
		isLeft := n.Subscription(seen.Package) != nil && n.Member(seen.Package) == nil
		if seen.InstalledFor != "" && isLeft && !graph.IsNeeded(seen.Package) {
			graph.Add(seen.InstalledFor, seen.Package)
		}
	}
}

// addDeclared adds to the graph the followers and children that a member's entry names.
func (n *Namespace) addDeclared(graph olm.Graph, m *Member) {
	for _, follower := range m.Spec.Followers {
		if n.Subscription(follower) != nil {
			graph.Add(m.Package, follower)
		}
	}
	for _, child := range m.children() {
		if child.Namespace == n.Name && n.Subscription(child.Package) != nil {
			graph.Add(m.Package, child.Package)
		}
	}
}

// nextHop returns the hop that a dependency is to take, or nil.
func (n *Namespace) nextHop(d *Dependency) *olm.Release {
	if d.IsChild() && d.hasChannel() && !d.Edgeless() {
		return n.childHop(d)
	}
	return n.freeHop(d)
}

// freeHop returns a dependency's best hop that needs no other operator to move.
func (n *Namespace) freeHop(d *Dependency) *olm.Release {
	// A bound offer settles it if there is no version in between.
	if b := n.boundOffer(d); b != nil && !slices.ContainsFunc(d.Hops(), func(e *olm.Entry) bool { return olm.Below(e.Version, b.Version) }) {
		return nil
	}
	return n.FreeHop(&d.Operator, d.allowedHops(), n.installed)
}

// boundOffer returns OLM's offer for a dependency whose catalog shows no edges, if that needs another operator to move.
// PackageManifests do not say what a hop needs, and the offer does.
func (n *Namespace) boundOffer(d *Dependency) *olm.Bundle {
	b := n.Offered(d.Package)
	if b == nil || !d.Edgeless() || n.fits(&d.Operator, &b.Release) {
		return nil
	}
	return b
}

// allowedHops returns the hops that the dependency may take.
func (d *Dependency) allowedHops() []*olm.Entry {
	return slices.DeleteFunc(d.AllowedHops(), func(e *olm.Entry) bool { return d.Passes(&e.Release) })
}

// Passes reports whether a hop takes a dependency past its target, or somewhere that it must not stop and cannot leave.
func (d *Dependency) Passes(hop *olm.Release) bool {
	if !d.Target.Allows(hop.Version) {
		return true
	}
	if d.Target.Latest() && !d.isNoPlaceToStop(hop) {
		return false
	}
	if !d.hasChannel() || d.Channel.Entry(hop.CSV) == nil {
		return false
	}
	// A hop that the lock lacks is refused for that, and not for where it leads.
	_, found := d.asking(status.BadRelease).path(d.Channel).Via(d.Channel.Entry(hop.CSV))
	return !found
}

// findGone adds to the graph the packages that an installed operator requires and that have no CSV.
// An API may be served from elsewhere, so its provider counts only if it has a Subscription here.
func (a memberAssessor) findGone(n *Namespace, graph olm.Graph) map[string]bool {
	gone := map[string]bool{}
	for _, release := range n.installed {
		for _, q := range release.Requires {
			if slices.ContainsFunc(n.installed, q.MetBy) {
				continue
			}
			pkg := q.OnlyPackage()
			for _, sub := range n.Subscriptions {
				catalog := a.Reader.CatalogOf(sub).Catalog
				if catalog == nil {
					continue
				}
				// PackageManifests name no APIs, so there it is whichever operator has lost its CSV.
				lost := catalog.Edgeless && q.Package == "" && sub.InstalledCSV != "" && n.CSVs.Newest(sub.Package) == nil
				if lost || slices.ContainsFunc(catalog.Meeting(q), func(e *olm.Entry) bool { return e.Package == sub.Package }) {
					pkg = sub.Package
				}
			}
			if pkg != "" && n.CSVs.Newest(pkg) == nil {
				graph.Add(release.Package, pkg)
				gone[pkg] = true
			}
		}
	}
	return gone
}

// dependenciesStanding returns the first thing about its dependencies that keeps a member from being compliant.
func (s *subject) dependenciesStanding() *Standing {
	for _, pkg := range s.Dependencies {
		if standing := s.unfinished(s.ns.Dependency(pkg)); standing != nil {
			// Nothing is installed for a member that waits for a condition, though its own version is met.
			if standing.Cause == DependencyNotInstalled && s.Stopped && s.Objection.Cause == EntryClosed {
				return &Standing{State: NotDue, Cause: EntryClosed}
			}
			standing.State, standing.Of = Settling, pkg
			return standing
		}
	}
	// A dependency has no declared version, so only its catalog or its lock can say that it has arrived. A dump need not have one.
	for _, pkg := range s.Dependencies {
		switch d := s.ns.Dependency(pkg); {
		case d.Lock != nil && !d.IsChild() && len(d.Lock.After(d.Installed())) == 0:
		case d.Subscription != nil && d.Catalog == nil && !s.reader.Offline():
			return s.withoutCatalog(&d.Operator)
		case d.Unexplained != Explained:
			return &Standing{State: Unknown, Cause: CatalogStale, Of: pkg}
		}
	}
	return nil
}

func (s *subject) unfinished(d *Dependency) *Standing {
	if d.Vanished {
		return &Standing{Cause: DependencyVanished}
	}
	if d.Subscription != nil {
		if standing := s.ns.underWay(&d.Operator); standing != nil {
			return standing
		}
		if s.reader.CatalogOf(d.Subscription).State == olm.Pending {
			return &Standing{Cause: ReadingCatalog}
		}
	} else if d.CSV != nil && !d.CSV.Succeeded() {
		return &Standing{Cause: NotSucceeded}
	}
	switch next := s.awaitedHop(d); {
	case next != nil && !s.Stopped:
		return &Standing{Cause: DependencyToCome, Hop: next}
	case d.Bad:
		return &Standing{Cause: BadRelease}
	case d.Gone, d.CSV == nil && d.Subscription != nil:
		return &Standing{Cause: DependencyNotInstalled}
	case s.shortOfLock(d) != nil:
		return &Standing{Cause: LockedHopGone, Hop: s.shortOfLock(d)}
	case d.behind():
		return &Standing{Cause: ChildBehind}
	}
	return nil
}

// awaitedHop returns the hop of a dependency that the member has to wait for, or nil.
func (s *subject) awaitedHop(d *Dependency) *olm.Release {
	offered := s.ns.Offered(d.Package)
	if offered == nil {
		// The answer must not change when a hold has the plan discarded, or the wave that placed the hold would lose its turn.
		if !d.IsChild() && d.Lock == nil && s.ns.awaitsInstallAfter(s.Wave) {
			return nil
		}
		return d.Next
	}
	obstacles := s.ns.Obstacles(func(m *Member) bool { return m.Wave <= s.Wave })
	unlocked := d.Refusals(s.ns.bundleHop(offered)).unlocked()
	switch {
	case len(obstacles) == 0:
		return &offered.Release
	case d.IsChild() && unlocked && len(obstacles) == 1 && !obstacles[0].Passes && !obstacles[0].Has(status.BadRelease):
		// Its parent approves that plan whatever the lock says.
		return &offered.Release
	case d.IsChild(), unlocked, Removable(&s.pass.Rollout.Spec, obstacles):
		return d.Next
	case slices.ContainsFunc(obstacles, func(o Obstacle) bool { return o.unlocked() && slices.Contains(s.Dependencies, o.Package) }):
		// The lock has this hop, and only a release that has been published since is in its way.
		return d.Next
	}
	// A plain dependency's hop that cannot be had in the member's turn is not waited for.
	return nil
}

// awaitsInstallAfter reports whether a member of a later wave has its first install still to come. That is in every plan.
func (n *Namespace) awaitsInstallAfter(wave unit.Wave) bool {
	return slices.ContainsFunc(n.Members, func(m *Member) bool {
		return m.Wave > wave && m.Subscription != nil && m.CSV == nil && m.Next != nil
	})
}
