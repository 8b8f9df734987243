package orchestrator

import (
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// findDependencies gives each member the packages that it needs, as installed and after its next hop.
func (r *rollout) findDependencies(s *site) {
	releases := s.Installed()
	if s.plan != nil {
		for _, b := range s.plan.Bundles {
			if s.byPackage[b.Package] == nil && s.offered(b.Package) != nil {
				releases = append(releases, &b.Release)
			}
		}
	}
	for _, m := range s.members {
		if m.next != nil && (s.plan == nil || s.offered(m.pkg) != nil) {
			releases = append(releases, m.next)
		}
	}
	graph := olm.NewGraph(releases)
	isMember := func(pkg string) bool { return s.byPackage[pkg] != nil }
	found := map[string]*dependency{}
	for _, m := range s.members {
		for _, follower := range m.spec.Followers {
			if s.Subscription(follower) != nil {
				graph.Add(m.pkg, follower)
			}
		}
		for _, pkg := range graph.Dependencies(m.pkg, isMember) {
			if found[pkg] == nil {
				found[pkg] = &dependency{operator: r.inspect(s, pkg, m.wave.reader)}
				s.dependencies = append(s.dependencies, found[pkg])
			}
			found[pkg].parents = append(found[pkg].parents, m)
			m.dependencies = append(m.dependencies, found[pkg])
		}
	}
	slices.SortFunc(s.dependencies, func(a, b *dependency) int { return strings.Compare(a.pkg, b.pkg) })
	for _, d := range s.dependencies {
		d.next = d.freeHop(s.Installed())
	}
}

// freeHop returns the best hop that needs none of the others to move. Any other comes with its parent's, or not at all.
func (o *operator) freeHop(others []*olm.Release) *olm.Release {
	for _, hop := range o.hops() {
		if (o.csv == nil || !olm.Below(hop.Version, o.csv.Version)) && o.catalog.Fits(&hop.Release, others) {
			return &hop.Release
		}
	}
	return nil
}

func (r *rollout) assessDependencies(m *member) {
	for _, d := range m.dependencies {
		if why := r.unfinished(m, d); why != "" {
			m.switchTo = ""
			m.set(settling, why)
			return
		}
	}
	// A dependency has no declared version, so only its catalog can say that it has arrived. A dump need not have one.
	for _, d := range m.dependencies {
		if d.sub != nil && d.catalog == nil && !m.wave.reader.Offline() {
			m.switchTo = ""
			m.blockOnCatalog(&d.operator)
			return
		}
		if r.blockOnStaleCatalog(m, &d.operator) {
			m.switchTo = ""
			return
		}
	}
}

// unfinished says why a dependency keeps its parent from being compliant, or nothing.
func (r *rollout) unfinished(parent *member, d *dependency) string {
	s := parent.site
	if d.sub != nil {
		if signal, why := s.unsettled(&d.operator); signal != met {
			return why
		}
		if parent.wave.reader.Catalog(d.sub.Catalog).State == olm.Pending {
			return "reading catalog " + d.sub.Catalog.String()
		}
	} else if d.csv != nil && !d.csv.Succeeded() {
		return fmt.Sprintf("%s has not succeeded", d.csv)
	}
	next := d.next
	if b := s.offered(d.pkg); b != nil {
		// A hop that cannot be had in the parent's turn is not waited for.
		obstacles := s.obstacles(func(m *member) bool { return m.wave.rank() <= parent.wave.rank() })
		if len(obstacles) == 0 {
			next = &b.Release
		} else if r.Rollout.Spec.Steering != v1alpha1.WhenNeeded || slices.ContainsFunc(obstacles, s.immovable) {
			next = nil
		}
	}
	if next == nil && d.csv == nil && d.sub != nil {
		return fmt.Sprintf("its dependency %s is not installed", d.pkg)
	}
	if next == nil {
		return ""
	}
	return fmt.Sprintf("its dependency %s is still to come", next)
}
