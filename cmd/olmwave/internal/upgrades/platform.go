package upgrades

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

// maxSteps is more minor versions than anyone plans for at once.
const maxSteps = 10

// Platform is what the operators have to do for OpenShift to reach a later version.
type Platform struct {
	Steps []*Step `json:"steps"`
	// Catalogs says where each catalog was read.
	Catalogs []string `json:"catalogs,omitempty"`
	// Unseen says why extensions are left out, if they are.
	Unseen []string `json:"unseen,omitempty"`
}

// Step is one upgrade of OpenShift, with the operators that have to move before it.
type Step struct {
	From     olm.Minor `json:"from"`
	To       olm.Minor `json:"to"`
	Blockers []Blocker `json:"blockers"`
}

// Blocker is an operator whose olm.maxOpenShiftVersion is in a step's way.
type Blocker struct {
	Subject
	// Installed is the version that it has by then.
	Installed           string `json:"installed"`
	MaxOpenShiftVersion string `json:"maxOpenShiftVersion"`
	// Least is the first version that clears the step. It is empty if the catalog has none.
	Least string `json:"least,omitempty"`
	// With names the operator that it moves with, if it is a dependency.
	With string `json:"with,omitempty"`
	// AwaitsCatalog is set if only the catalog of a later OpenShift can tell, and Entry is then a guess.
	AwaitsCatalog bool `json:"awaitsCatalog,omitempty"`
	Route
}

// ForPlatform works out the steps from one version of OpenShift to another, in one namespace or in all.
func ForPlatform(reader *olm.Reader, namespace string, from, to olm.Minor, now time.Time) (*Platform, error) {
	p := &Platform{}
	if !from.Before(to) {
		return nil, fmt.Errorf("this cluster runs OpenShift %s, so %s is no upgrade", from, to)
	}
	for at := from; at != to; {
		next := reader.NextPlatform(at)
		// The last step has the name that the user asked for.
		if slices.Contains(next.Names(), to) {
			next = to
		}
		p.Steps = append(p.Steps, &Step{From: at, To: next, Blockers: []Blocker{}})
		at = next
		if len(p.Steps) > maxSteps {
			return nil, fmt.Errorf("OpenShift %s is not among the next %d minor versions after this cluster's %s", to, maxSteps, from)
		}
	}
	for _, ns := range reader.Namespaces() {
		if cmp.Or(namespace, ns.Name) != ns.Name || !slices.ContainsFunc(ns.CSVs, func(csv *olm.CSV) bool { return !csv.RunsOn(to) }) {
			continue
		}
		cluster := forecast.NewCluster(reader, ns, now)
		for i, step := range p.Steps {
			if i > 0 {
				cluster.Upgrade(step.From)
			}
			step.clear(&cluster)
		}
	}
	extensions, unseen := installedExtensions(reader, namespace)
	for _, e := range extensions {
		p.clearExtension(reader, e, now)
	}
	p.Unseen = unseen
	p.Catalogs = reader.Wants().CatalogOrigins()
	return p, nil
}

// Incomplete reports whether some step has an operator in its way that no known release clears.
func (p *Platform) Incomplete() bool {
	return slices.ContainsFunc(p.Steps, func(s *Step) bool {
		return slices.ContainsFunc(s.Blockers, func(b Blocker) bool { return b.Least == "" })
	})
}

// clear moves each of a namespace's blockers as little as it must. Parents go first, since they take their dependencies along.
func (s *Step) clear(cluster *forecast.Cluster) {
	installed := cluster.Namespace().CSVs.Installed()
	graph := olm.NewGraph(installed)
	size := func(r *olm.Release) int {
		return len(graph.Dependencies(r.Package, func(string) bool { return false }))
	}
	slices.SortStableFunc(installed, func(a, b *olm.Release) int { return size(b) - size(a) })
	movedFor := map[string]string{}
	for _, release := range installed {
		if release.RunsOn(s.To) {
			continue
		}
		o := cluster.Locate(release.Package)
		b := Blocker{
			Subject:   Subject{PackageRef: v1alpha1.PackageRef{Namespace: cluster.Namespace().Name, Package: cmp.Or(release.Package, release.CSV)}},
			Installed: release.Version.String(), MaxOpenShiftVersion: release.MaxOpenShiftVersion,
		}
		switch {
		case o.Subscription == nil:
			b.Obstacle = "it has no Subscription, so OLM cannot upgrade it"
		case o.CSV.RunsOn(s.To):
			b.Least, b.With = o.CSV.Version.String(), movedFor[o.Package]
		case o.Catalog == nil || o.Catalog.Edgeless:
			b.Obstacle = fmt.Sprintf("the releases in catalog %s are unknown; give it with --catalog", o.Subscription.Catalog)
		default:
			s.findLeast(&b, cluster, o)
		}
		for _, hop := range b.Hops {
			movedFor[hop.Package] = hop.For
		}
		s.Blockers = append(s.Blockers, b)
	}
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

// findLeast takes the first of some releases that has a route, or else says why the very first has none.
func (b *Blocker) findLeast(releases []*olm.Entry, routeTo func(*olm.Entry) Route) {
	for _, e := range releases {
		route := routeTo(e)
		if route.Obstacle == "" {
			b.Least, b.Route = e.Version.String(), route
			return
		}
		b.Obstacle = cmp.Or(b.Obstacle, fmt.Sprintf("%s would clear it, but %s", e.Version, route.Obstacle))
	}
}

// findLeast takes an operator to the first release that clears the step and can be reached, by its own channel if possible.
func (s *Step) findLeast(b *Blocker, cluster *forecast.Cluster, o assess.Operator) {
	var after forecast.Cluster
	b.findLeast(s.clearing(o.Installed(), options(o)...), func(release *olm.Entry) (route Route) {
		route, after = routeTo(*cluster, o, release)
		return route
	})
	if b.Least != "" {
		*cluster = after
		return
	}
	b.Obstacle = cmp.Or(b.Obstacle, fmt.Sprintf("catalog %s has no release that supports OpenShift %s", o.Subscription.Catalog, s.To))
	if !cluster.KnowsCatalogOf(o.Subscription) {
		b.AwaitsCatalog, b.Entry = true, &v1alpha1.Operator{PackageRef: b.PackageRef, Version: "latest"}
		b.Obstacle = fmt.Sprintf("only the catalog of OpenShift %s can tell; give it with --later-catalog %[1]s=SOURCE", s.From)
	}
}
