package upgrades

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

// clear moves each of a namespace's blockers to the first minor version that clears the step. Parents go first, since they take the others along.
func (s *Step) clear(cluster *forecast.Cluster) {
	f := familyIn(cluster.Namespace())
	movedFor := map[string]string{}
	for _, release := range f.parentsFirst() {
		if release.RunsOn(s.To) {
			continue
		}
		o := cluster.Locate(release.Package)
		b := Blocker{
			Subject:   Subject{PackageRef: v1alpha1.PackageRef{Namespace: f.ns.Name, Package: cmp.Or(release.Package, release.CSV)}},
			Installed: release.Version.String(), MaxOpenShiftVersion: release.MaxOpenShiftVersion,
		}
		switch {
		case o.Subscription == nil:
			b.Obstacle = "it has no Subscription, so OLM cannot upgrade it"
		case o.CSV.RunsOn(s.To):
			b.Least, b.With = s.leastOf(release, o), movedFor[o.Package]
		case s.gone(b.Subject) != "":
			b.Obstacle = s.gone(b.Subject)
		case !hasEdges(o):
			b.Obstacle = unknownReleases(o)
		case f.owner(o.Package) != "":
			s.moveWith(&b, cluster, o, f.owner(o.Package))
		default:
			s.move(&b, cluster, o)
		}
		for _, hop := range b.Hops {
			movedFor[hop.Package] = cmp.Or(hop.For, b.Package)
		}
		s.Blockers = append(s.Blockers, b)
	}
}

func hasEdges(o assess.Operator) bool { return o.Catalog != nil && !o.Catalog.Edgeless }

func unknownReleases(o assess.Operator) string {
	return fmt.Sprintf("the releases in catalog %s are unknown; give it with --catalog", o.Subscription.Catalog)
}

// move takes an operator to a release that clears the step, by its own channel if possible.
func (s *Step) move(b *Blocker, cluster *forecast.Cluster, o assess.Operator) {
	releases := s.keptFirst(o.Subscription, s.clearing(o.Installed(), options(o)...))
	s.findRouteIn(b, cluster, o, releases, func(*forecast.Cluster) string { return "" })
	if b.Least != "" {
		return
	}
	f := familyIn(cluster.Namespace())
	if len(releases) > 0 {
		if parent := f.holder(&releases[0].Release); parent != "" {
			s.moveWith(b, cluster, o, parent)
			return
		}
	}
	b.Obstacle = cmp.Or(b.Obstacle, fmt.Sprintf("catalog %s has no release that supports OpenShift %s", o.Subscription.Catalog, s.To))
	if !cluster.KnowsCatalogOf(o.Subscription) {
		s.guess(b, o)
	}
}

// moveWith upgrades the parent of an operator that cannot move by itself, until that clears the step too.
func (s *Step) moveWith(b *Blocker, cluster *forecast.Cluster, o assess.Operator, pkg string) {
	parent := cluster.Locate(pkg)
	switch {
	case parent.Subscription == nil || parent.CSV == nil:
		b.Route = Route{With: pkg, Obstacle: fmt.Sprintf("it moves with %s, which is not installed from a Subscription", pkg)}
		return
	case !hasEdges(parent):
		b.Route = Route{With: pkg, Obstacle: fmt.Sprintf("it moves with %s, and %s", pkg, unknownReleases(parent))}
		return
	}
	releases := s.keptFirst(parent.Subscription, s.clearing(parent.Installed(), options(parent)...))
	// A parent may stay as it is, since its entry also brings what lags behind it up to date.
	if parent.Channel != nil && parent.CSV.RunsOn(s.To) {
		if installed := parent.Channel.Entry(parent.CSV.Name); installed != nil {
			releases = slices.Insert(releases, 0, installed)
		}
	}
	s.findRouteIn(b, cluster, parent, releases, func(after *forecast.Cluster) string {
		if after.Locate(o.Package).CSV.RunsOn(s.To) {
			return ""
		}
		return o.Package + " would still block"
	})
	b.With = pkg
	switch {
	case b.Least != "":
		b.Least = s.leastOf(o.Installed(), cluster.Locate(o.Package))
	case !cluster.KnowsCatalogOf(parent.Subscription):
		s.guess(b, parent)
	default:
		b.Obstacle = fmt.Sprintf("it moves with %s, and no upgrade of that takes it to a release that supports OpenShift %s", pkg, s.To)
	}
}

// guess has an operator take the latest in its channel, where the catalog is not known yet.
func (s *Step) guess(b *Blocker, o assess.Operator) {
	b.AwaitsCatalog = true
	b.Entry = &v1alpha1.Operator{PackageRef: v1alpha1.PackageRef{Namespace: o.Namespace, Package: o.Package}, Version: latest}
	b.Obstacle = fmt.Sprintf("only the catalog of OpenShift %s can tell; give it with --later-catalog %[1]s=SOURCE", s.From)
}

// leastOf returns the first version that clears the step, for an operator that has been taken along from a release.
func (s *Step) leastOf(from *olm.Release, moved assess.Operator) string {
	if moved.Channel != nil {
		if releases := s.clearing(from, moved.Channel); len(releases) > 0 {
			return releases[0].Version.String()
		}
	}
	return moved.CSV.Version.String()
}

// clearing returns the later releases in some channels that clear the step, oldest first, and of equals the first channel's.
func (s *Step) clearing(installed *olm.Release, channels ...*olm.Channel) (releases []*olm.Entry) {
	for _, channel := range channels {
		for _, e := range channel.Entries {
			if e.RunsOn(s.To) && olm.Below(installed.Version, e.Version) {
				releases = append(releases, e)
			}
		}
	}
	slices.SortStableFunc(releases, func(a, b *olm.Entry) int { return a.Version.Compare(b.Version) })
	return releases
}

// findRouteIn is findRoute for an operator of OLM v0, and leaves the cluster at the route's end. objection says why an end will not do, or nothing.
func (s *Step) findRouteIn(b *Blocker, cluster *forecast.Cluster, o assess.Operator, releases []*olm.Entry, objection func(after *forecast.Cluster) string) {
	ends := map[*olm.Entry]forecast.Cluster{}
	// A patch is no reason to go to yet another channel.
	sameLine := func(least, patch *olm.Entry) bool { return patch.Channel == least.Channel }
	chosen := b.findRoute(releases, sameLine, func(release *olm.Entry) Route {
		route, after := s.rules.routeTo(*cluster, o, release)
		ends[release] = after
		if route.Obstacle == "" {
			route.Obstacle = objection(&after)
		}
		return route
	})
	if chosen != nil {
		*cluster = ends[chosen]
	}
}

// findRoute finds the first of some releases that has a route, and takes the newest of its patches that has one too.
// If there is none it returns nil, and says why the very first has no route.
func (b *Blocker) findRoute(releases []*olm.Entry, sameLine func(least, patch *olm.Entry) bool, routeTo func(*olm.Entry) Route) *olm.Entry {
	for i, least := range releases {
		route := routeTo(least)
		if route.Obstacle != "" {
			b.Obstacle = cmp.Or(b.Obstacle, fmt.Sprintf("%s would clear it, but %s", least.Version, route.Obstacle))
			continue
		}
		b.Least, b.Route = least.Version.String(), route
		for _, patch := range slices.Backward(releases[i+1:]) {
			if !isPatchOf(least, patch) || !sameLine(least, patch) {
				continue
			}
			if further := routeTo(patch); further.Obstacle == "" {
				b.Route = further
				return patch
			}
		}
		return least
	}
	return nil
}

// isPatchOf reports whether a later release is of the same minor version. Only a prerelease is followed by another.
func isPatchOf(release, later *olm.Entry) bool {
	if olm.Prerelease(later.Version) && !olm.Prerelease(release.Version) {
		return false
	}
	return olm.MinorOf(later.Version) == olm.MinorOf(release.Version)
}
