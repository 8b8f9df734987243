package upgrades

import (
	"cmp"
	"slices"

	"github.com/olmwave/olmwave/orchestrator/status"

	"github.com/olmwave/olmwave/olm/catalog"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

// routeTo writes the entry that takes an operator to a release, and plays it on a copy of the cluster, which it also returns.
func (r Rules) routeTo(cluster forecast.Cluster, o assess.Operator, release *olm.Entry) (Route, forecast.Cluster) {
	if o.Catalog.Edgeless {
		return Route{Obstacle: "the route is unknown, since PackageManifests have no upgrade edges"}, cluster
	}
	own := cmp.Or(o.Channel, &olm.Channel{Name: o.Subscription.Channel})
	names, found := r.channelsTo(o, own, release)
	if !found {
		return Route{Obstacle: status.Chain("no upgrade edges lead there", own.SkippedHop(o.Installed()))}, cluster
	}
	var channels []v1alpha1.Channel
	for _, name := range names {
		channels = append(channels, v1alpha1.Channel{Name: name})
	}
	entry := v1alpha1.Operator{
		PackageRef: v1alpha1.PackageRef{Namespace: o.Subscription.Namespace, Package: o.Package}, Wave: new(int32(1)), Version: release.Version.String(), Channels: channels,
	}
	if len(channels) > 0 {
		entry.Followers = followers(&cluster, o, channels)
	}
	rollout := r.rollout()
	rollout.Spec.Operators = []v1alpha1.Operator{entry}
	f := cluster.Play(rollout)
	switch {
	case len(f.Stalls) > 0:
		return Route{Obstacle: f.Stalls[0].Chain}, cluster
	case !f.Complete():
		return Route{Obstacle: slices.Concat(f.Unread, f.Unknown)[0]}, cluster
	}
	if held := r.demands.held(r.reader, f.Hops, r.waivers); held != "" {
		return Route{Obstacle: held}, cluster
	}
	return Route{Entry: &entry, Hops: f.Hops}, cluster
}

// channelsTo returns the channels that lead on from an operator's own to a release, and whether any do.
func (r Rules) channelsTo(o assess.Operator, own *olm.Channel, release *olm.Entry) (names []string, found bool) {
	terms := r.terms(o.Subscription.Namespace, release)
	path := catalog.Path{Channels: []*olm.Channel{own}, Target: terms.Target, Allows: terms.Allows}
	names, found = path.ChannelsTo(o.Catalog, o.Installed(), release.Channel)
	if found {
		return names, true
	}
	// Playing a way that the rules forbid shows which hop they refuse, and why.
	path.Allows = nil
	return path.ChannelsTo(o.Catalog, o.Installed(), release.Channel)
}

// followers returns the operator's dependencies that are on its channel, and that have the channels which it goes on to.
func followers(cluster *forecast.Cluster, o assess.Operator, channels []v1alpha1.Channel) (packages []string) {
	ns := cluster.Namespace()
	for _, pkg := range familyIn(ns).below(o.Package) {
		d := cluster.Locate(pkg)
		if d.Catalog != nil && d.Subscription.Channel == o.Subscription.Channel && olm.Parent(ns, d.Subscription) == "" &&
			!slices.ContainsFunc(channels, func(c v1alpha1.Channel) bool { return d.Catalog.Channel(pkg, c.Name) == nil }) {
			packages = append(packages, pkg)
		}
	}
	return packages
}
