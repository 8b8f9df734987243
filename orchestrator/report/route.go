package report

import (
	"cmp"
	"fmt"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func unknownFuture(o *assess.Operator) string {
	return "olmwave cannot tell which upgrades are left for " + o.Package
}

func unreadable(o *assess.Operator) string {
	return fmt.Sprintf("catalog %s cannot be read", o.Subscription.Catalog)
}

func unexplained(o *assess.Operator) string {
	switch o.Unexplained {
	case assess.OfferUnlisted:
		return fmt.Sprintf("OLM offers %s, which %s does not have", o.Subscription.CurrentCSV, o.Channel)
	case assess.Replanning:
		return "OLM has yet to plan again, after a plan that the catalog did not explain"
	case assess.InstalledUnlisted:
		return fmt.Sprintf("%s is installed, which is newer than all that %s has", o.CSV, o.Channel)
	case assess.Explained:
	}
	return ""
}

func (m *member) cannotReach() string { return fmt.Sprintf("%s cannot reach %s", m.Package, m.Target) }

// noRoute words a target that cannot be reached.
func (m *member) noRoute() status.Finding {
	if m.Extension != nil {
		return m.noBundle()
	}
	if rest := m.Lock.After(m.Installed()); len(rest) > 0 && m.CSV != nil {
		return lockedHopGone(&m.Operator, firstMissing(&m.Operator, rest))
	}
	// A Subscription that was made anew may start where the rollout does not let it.
	if start := m.Channel.Entry(m.Subscription.StartingCSV); m.CSV == nil && start != nil {
		switch refusals := m.Refusals(assess.Hop{Release: &start.Release}); {
		case refusals.Has(status.Downgrade):
			return m.downgrade(&m.Operator, &start.Release)
		case refusals.Has(status.LockMismatch):
			return fault(status.LockMismatch, status.Refer(status.Owner, "start it on that route, or run olmwave lock again"),
				m.cannotReach(), fmt.Sprintf("its startingCSV, %s, is not on its locked route, %s", start.CSV, lockedRoute(m.Lock)))
		}
	}
	if sub := m.Subscription; m.CSV == nil && sub.StartingCSV != "" && m.Channel.Lacks(sub, sub.StartingCSV) {
		return fault(diagnosis.ChannelNotFound, diagnosis.DropStartingCSV(sub), m.cannotReach(), fmt.Sprintf("%s has no %s, which is its startingCSV", m.Channel, sub.StartingCSV))
	}
	return fault(diagnosis.NoUpgradePath, m.reroute(), m.cannotReach(), m.deadEnd())
}

func (m *member) deadEnd() string {
	hops, last := m.Hops(), m.Path.Channels[len(m.Path.Channels)-1]
	switch {
	case last.Head() == nil:
		return "the catalog has none of the channels that are listed for it"
	case !m.Path.Published() && last.HeadOnly:
		return fmt.Sprintf("of %s, PackageManifests list only the head, %s", last, last.Head().CSV)
	case !m.Path.Published() && olm.Prerelease(last.Head().Version):
		return fmt.Sprintf("the catalog has no such version in %s, whose head, %s, is a prerelease and meets only a version with that suffix", last, last.Head().CSV)
	case !m.Path.Published():
		return fmt.Sprintf("the catalog has no such version in %s, whose head is %s", last, last.Head().CSV)
	case len(m.Wanted(hops)) > 0, m.BadReleases.FirstBarred(hops) != nil:
		return "every chain of upgrade edges stops short of it, passes it, or needs a dependency that cannot be had"
	case len(hops) > 0:
		return fmt.Sprintf("the nearest that %s offers is %s, which passes it", m.Channel, hops[len(hops)-1].CSV)
	case m.CSV == nil:
		return fmt.Sprintf("%s has nothing to start from", m.Channel)
	}
	return cmp.Or(m.Channel.SkippedHop(m.Installed()), fmt.Sprintf("nothing in %s replaces or skips %s; its head is %s", m.Channel, m.CSV.Name, m.Channel.Head().CSV))
}

// unusableChannel says why the member, or one of its followers, cannot be pointed at a channel.
func (m *member) unusableChannel(o *assess.Operator, name string) status.Finding {
	cannot := fmt.Sprintf("%s is not switched to channel %s", m.Package, name)
	if o.Catalog == nil {
		return fault(status.CatalogUnreadable, catalogRemedy, cannot, unreadable(o))
	}
	why := fmt.Sprintf("in catalog %s, %s has only the channels %q", o.Subscription.Catalog, o.Package, o.Catalog.Channels(o.Package))
	if channel := o.Catalog.Channel(o.Package, name); channel != nil {
		why = fmt.Sprintf("OLM cannot use that channel of %s: %s", o.Package, channel.Broken)
	}
	return m.about(o, fault(diagnosis.ChannelNotFound, status.Refer(status.Owner, "add the channel to the catalog, or correct channels or followers"), cannot, why))
}

// followerCutOff words a follower that cannot get into its member's channel.
func (m *member) followerCutOff(o *assess.Operator, channel string) status.Finding {
	symptom := fmt.Sprintf("%s cannot follow %s to channel %s", o.Package, m.Package, channel)
	if o.Fix != nil {
		return m.reporter.barredWayBehind(symptom, o)
	}
	if bad := o.BadReleases.FirstBarred(o.Hops()); bad != nil {
		return fault(status.BadRelease, m.reporter.passThrough(o, bad), symptom, "the only way there leads through "+bad.CSV, "that "+o.BadReleases.Why(&bad.Release))
	}
	return fault(diagnosis.NoUpgradePath, status.Refer(status.Owner, "move its Subscription to a channel that leads there, or take it out of followers"),
		symptom, cmp.Or(o.Catalog.Channel(o.Package, channel).SkippedHop(o.Installed()), "nothing in that channel replaces or skips "+o.CSV.Name))
}

// reportMistypedChannels warns of the channels that members will fail to find.
func reportMistypedChannels(n *namespace) {
	for _, m := range n.members {
		if channel := m.Mistyped; channel.Name != "" {
			n.reporter.Report(status.Finding{
				Reason: diagnosis.ChannelNotFound, Severity: status.Warning, Namespace: n.Name, Package: m.Package, Wave: m.wave.number(),
				Chain: status.Chain(fmt.Sprintf("%s cannot use channel %s", m.Package, channel.Name),
					fmt.Sprintf("in catalog %s, it has only the channels %q", channel.Catalog, channel.Offered)),
				Remedy: status.Refer(status.Owner, "correct the channel's name, or add the channel to the catalog"),
			})
		}
	}
}
