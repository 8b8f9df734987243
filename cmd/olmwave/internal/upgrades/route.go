package upgrades

import (
	"cmp"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

// routeTo writes the entry that takes an operator to a release in a channel, and plays it on a copy of the cluster, which it also returns.
func routeTo(cluster forecast.Cluster, o assess.Operator, last *olm.Channel, release *olm.Entry) (Route, forecast.Cluster) {
	if o.Catalog.Edgeless {
		return Route{Obstacle: "the route is unknown, since PackageManifests have no upgrade edges"}, cluster
	}
	channels, found := channelsTo(o, last, olm.Only(release.Version))
	if !found {
		return Route{Obstacle: "no upgrade edges lead there"}, cluster
	}
	entry := v1alpha1.Operator{
		PackageRef: v1alpha1.PackageRef{Namespace: o.Subscription.Namespace, Package: o.Package}, Wave: new(int32(1)), Version: release.Version.String(), Channels: channels,
	}
	if len(channels) > 0 {
		entry.Followers = followers(&cluster, o, channels)
	}
	f := cluster.Play(&v1alpha1.OperatorRollout{Spec: v1alpha1.Spec{Steering: v1alpha1.WhenNeeded, Operators: []v1alpha1.Operator{entry}}})
	switch {
	case len(f.Stalls) > 0:
		return Route{Obstacle: f.Stalls[0].Chain}, cluster
	case !f.Complete():
		return Route{Obstacle: slices.Concat(f.Unread, f.Unknown)[0]}, cluster
	}
	return Route{Entry: &entry, Hops: f.Hops}, cluster
}

// channelsTo returns the channels to switch to on the way to a target in the last of them. It
// tries that one alone, then those in between that are named like it, and then all in between.
func channelsTo(o assess.Operator, last *olm.Channel, target olm.Target) (switches []v1alpha1.Channel, found bool) {
	own := cmp.Or(o.Channel, &olm.Channel{Name: o.Subscription.Channel})
	family := func(c *olm.Channel) string { return strings.TrimRight(c.Name, "0123456789.xv-") }
	for _, mayPass := range []func(*olm.Channel) bool{
		func(*olm.Channel) bool { return false },
		func(c *olm.Channel) bool { return family(c) == family(last) },
		func(*olm.Channel) bool { return true },
	} {
		path := olm.UpgradePath{Channels: []*olm.Channel{own}, Target: target}
		if last != own {
			between := slices.DeleteFunc(options(o), func(c *olm.Channel) bool {
				return c == own || c == last || !mayPass(c) || !olm.Below(c.Head().Version, last.Head().Version)
			})
			path.Channels = append(append(path.Channels, between...), last)
		}
		if hops, found := path.From(o.Installed()); found {
			for _, hop := range hops {
				if step := (v1alpha1.Channel{Name: hop.Channel}); hop.Channel != own.Name && !slices.Contains(switches, step) {
					switches = append(switches, step)
				}
			}
			return switches, true
		}
	}
	return nil, false
}

// followers returns the operator's dependencies that are on its channel, and that have the channels which it goes on to.
func followers(cluster *forecast.Cluster, o assess.Operator, channels []v1alpha1.Channel) (packages []string) {
	ns := cluster.Namespace()
	for _, pkg := range olm.NewGraph(ns.CSVs.Installed()).Dependencies(o.Package, func(string) bool { return false }) {
		d := cluster.Locate(pkg)
		if d.Catalog != nil && d.Subscription.Channel == o.Subscription.Channel && olm.Parent(ns, d.Subscription) == "" &&
			!slices.ContainsFunc(channels, func(c v1alpha1.Channel) bool { return d.Catalog.Channel(pkg, c.Name) == nil }) {
			packages = append(packages, pkg)
		}
	}
	return packages
}
