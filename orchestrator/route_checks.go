package orchestrator

import (
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// replanTime is how long OLM gets to plan again after a plan that the catalog did not explain was discarded.
const replanTime = 2 * time.Minute

// routeChecks each keep a member, and its dependencies for its sake, from taking any step. The first that objects is reported.
var routeChecks = []func(*rollout, *member) bool{
	(*rollout).targetPassed,
	(*rollout).catalogBehind,
	(*rollout).routeUnknown,
	(*rollout).targetUnreachable,
	(*rollout).followerCannotFollow,
	(*rollout).downgrade,
	(*rollout).overshootAhead,
}

func (r *rollout) targetPassed(m *member) bool {
	if m.csv == nil || m.target.Allows(m.csv.Version) {
		return false
	}
	m.block(refused, TargetBelowInstalled, fmt.Sprintf("%s is installed, which is past the declared %s, and OLM cannot go back", m.csv, m.target),
		r.edit(fmt.Sprintf("set its version to %s or later", m.csv.Version)))
	return true
}

func (r *rollout) catalogBehind(m *member) bool {
	return (!m.target.Exact() || !m.reached()) && r.blockOnStaleCatalog(m, &m.operator)
}

// blockOnStaleCatalog makes a member unknown if OLM knows more of it, or of a dependency, than the catalog showed.
func (r *rollout) blockOnStaleCatalog(m *member, o *operator) bool {
	if o.unexplained == "" {
		return false
	}
	m.block(unknown, CatalogStale,
		status.Chain(fmt.Sprintf("it is unknown what is still to come for %s", o.pkg), o.unexplained, "olmwave may have read an older copy of the catalog than OLM did"),
		r.edit("see that all pods of catalog "+o.sub.Catalog.String()+" serve the same content, or if the release was withdrawn, declare an exact version for "+o.pkg))
	return true
}

// findUnexplained says what OLM did for an operator that its catalog does not account for, or nothing.
func (r *rollout) findUnexplained(o *operator) string {
	if o.channel == nil || o.channel.Broken != "" {
		return ""
	}
	sub := o.sub
	switch {
	case sub.CurrentCSV == "":
		if since := sub.Replanning(); !since.IsZero() && !r.Reached(since.Add(replanTime)) {
			return "OLM has yet to plan again, after a plan that the catalog did not explain"
		}
	case o.csv == nil || sub.CurrentCSV != o.csv.Name:
		if o.channel.Entry(sub.CurrentCSV) == nil {
			return fmt.Sprintf("OLM offers %s, which channel %q does not have", sub.CurrentCSV, o.channel.Name)
		}
	case !o.catalog.Has(o.pkg, o.csv.Name) && olm.Below(o.channel.Entries[0].Version, o.csv.Version):
		return fmt.Sprintf("%s is installed, which is newer than all that channel %q has", o.csv, o.channel.Name)
	}
	return ""
}

// routeUnknown lets only a hop that itself meets the target go without the catalog.
func (r *rollout) routeUnknown(m *member) bool {
	if m.catalog != nil || m.reached() || r.Reader.Offline() || m.next != nil && m.target.Includes(m.next.Version) {
		return false
	}
	if m.next == nil {
		return false // it is going nowhere, and its state says why
	}
	m.blockOnCatalog(&m.operator)
	return true
}

func (r *rollout) targetUnreachable(m *member) bool {
	switch {
	case m.route.found:
		return false
	case m.route.unusable != nil:
		return !r.hasChannel(m, &m.operator, m.route.unusable.Name)
	}
	r.blockOnDeadEnd(m)
	return true
}

func (r *rollout) blockOnDeadEnd(m *member) {
	m.block(refused, diagnosis.NoUpgradePath, status.Chain(fmt.Sprintf("%s cannot reach %s", m.pkg, m.target), m.deadEnd()),
		r.edit("name a version or a channel that the catalog leads to, or ask the publisher for an upgrade edge"))
}

func (m *member) deadEnd() string {
	hops, path := m.hops(), m.route.path
	last := path.Channels[len(path.Channels)-1]
	switch {
	case !path.Published():
		return fmt.Sprintf("the catalog has no such version in channel %q, whose head is %s", last.Name, last.Entries[0].CSV)
	case len(m.allowed(hops)) > 0:
		return "every chain of upgrade edges stops short of it, passes it, or needs a dependency that cannot be had"
	case len(hops) > 0:
		return fmt.Sprintf("the nearest that channel %q offers is %s, which passes it", m.channel.Name, hops[len(hops)-1].CSV)
	case m.csv == nil:
		return fmt.Sprintf("channel %q has nothing to start from", m.channel.Name)
	}
	return fmt.Sprintf("nothing in channel %q replaces or skips %s; its head is %s", m.channel.Name, m.csv.Name, m.channel.Entries[0].CSV)
}

// followerCannotFollow finds a switch on the way to the target that a follower's catalog rules out.
func (r *rollout) followerCannotFollow(m *member) bool {
	if m.reached() {
		return false
	}
	for _, step := range m.channelsAfter(m.sub.Channel) {
		if !slices.ContainsFunc(m.route.hops, func(e *olm.Entry) bool { return e.Channel == step.Name }) {
			continue
		}
		for _, follower := range m.followers() {
			if follower.catalog != nil && follower.catalog.Channel(follower.pkg, step.Name) == nil && m.awaitedChannel(step) == "" {
				return !r.hasChannel(m, follower, step.Name)
			}
		}
	}
	return false
}

func (r *rollout) downgrade(m *member) bool {
	if m.next == nil || !m.goesBack(m.next) {
		return false
	}
	chain, remedy := r.explainDowngrade(m.site, &m.operator, m.next)
	m.block(refused, Downgrade, chain, remedy)
	return true
}

// goesBack reports whether a hop is below a version that was seen installed.
func (o *operator) goesBack(hop *olm.Release) bool {
	return o.highest != nil && olm.Below(hop.Version, *o.highest)
}

func (r *rollout) explainDowngrade(s *site, o *operator, hop *olm.Release) (chain, remedy string) {
	chain = status.Chain(hop.String()+" is not approved", fmt.Sprintf("%s was installed before, and an older version can damage what that wrote", o.highest))
	remedy = "if going back is meant: " + r.ForgetCommand(s.Name, o.pkg)
	if o.csv != nil || o.channel == nil {
		return chain, remedy
	}
	for _, e := range slices.Backward(o.channel.Entries) {
		if !o.goesBack(&e.Release) {
			return chain, "start where it was: " + status.Command("kubectl", "patch", "subscription.operators.coreos.com", o.sub.Name, "-n", s.Name,
				"--type=merge", "-p", fmt.Sprintf(`{"spec":{"startingCSV":%q}}`, e.CSV)) + " # or, " + remedy
		}
	}
	return chain, remedy
}

// overshootAhead finds a later hop that only steering could have. A parent may pin the member, and then only OLM can tell.
func (r *rollout) overshootAhead(m *member) bool {
	if r.Rollout.Spec.Steering == v1alpha1.WhenNeeded || m.reached() || len(m.route.hops) == 0 {
		return false
	}
	from, offered := m.route.path.Overshoot(m.installed(), m.route.hops)
	if offered == nil || slices.ContainsFunc(m.site.Installed(), func(other *olm.Release) bool { return other.Needs(&offered.Release) }) {
		return false
	}
	m.block(refused, VersionOvershoot, status.Chain(fmt.Sprintf("%s cannot reach %s", m.pkg, m.target), fmt.Sprintf("from %s, OLM will offer %s, which passes it", from, offered.CSV)),
		r.edit(fmt.Sprintf("%s, or raise the version of %s to %s", steeringRemedy, m.pkg, offered.Version)))
	return true
}
