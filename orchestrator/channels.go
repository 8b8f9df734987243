package orchestrator

import (
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const channelSwitched = "ChannelSwitched"

// channelsAfter returns what is left of the member's path. A channel that is not on the path comes before it.
func (m *member) channelsAfter(current string) []v1alpha1.Channel {
	return m.spec.Channels[1+slices.IndexFunc(m.spec.Channels, func(c v1alpha1.Channel) bool { return c.Name == current }):]
}

// followers returns the member's followers that have a Subscription and no path of their own.
func (m *member) followers() (followers []*operator) {
	for _, pkg := range m.spec.Followers {
		if other := m.site.byPackage[pkg]; other != nil && other.sub != nil && len(other.spec.Channels) == 0 {
			followers = append(followers, &other.operator)
		} else if d := m.site.dependency(pkg); d != nil && d.sub != nil {
			followers = append(followers, &d.operator)
		}
	}
	return followers
}

// assessChannelPath looks for the next channel of a member that has finished its current one.
// It returns false if the path has nothing more for it.
func (r *rollout) assessChannelPath(m *member) bool {
	step := m.route.unusable
	if len(m.route.hops) > 0 {
		step = &m.spec.Channels[slices.IndexFunc(m.spec.Channels, func(c v1alpha1.Channel) bool { return c.Name == m.route.hops[0].Channel })]
	} else if step == nil || m.catalog.Channel(m.pkg, step.Name) == nil && m.reached() && !m.target.Latest() {
		return false
	}
	if !r.mayEnter(m, *step) {
		return true
	}
	for _, o := range append([]*operator{&m.operator}, m.followers()...) {
		if o.catalog != nil && o.catalog.Channel(o.pkg, step.Name) == nil && m.awaitedChannel(*step) != "" {
			m.awaitChannel(m.awaitedChannel(*step))
			return true
		}
		if !r.hasChannel(m, o, step.Name) {
			return true
		}
	}
	m.switchTo = step.Name
	m.set(wanted, "switching to channel "+step.Name)
	return true
}

// awaitChannel makes a member wait for its next channel, unless its version is already met.
func (m *member) awaitChannel(why string) {
	if m.set(held, why); m.reached() {
		m.set(met, why)
	}
}

// mayEnter reports whether a channel's condition holds, and otherwise says what that means for the member.
func (r *rollout) mayEnter(m *member, step v1alpha1.Channel) bool {
	if step.When == "" {
		return true
	}
	holds, err := facts.Holds(m.wave.reader, step.When, nil)
	closed := fmt.Sprintf("channel %s is not entered until %s", step.Name, step.When)
	switch {
	case err != nil:
		m.block(unknown, ConditionUnknown, status.Chain(closed, err.Error()), r.edit("correct the expression, or let the daemon read the facts that it uses"))
	case holds:
		return true
	default:
		m.awaitChannel(closed)
	}
	return false
}

// hasChannel checks a channel before any Subscription is pointed at it, since one wrong channel blocks the whole namespace.
func (r *rollout) hasChannel(m *member, o *operator, name string) bool {
	cannot := fmt.Sprintf("%s is not switched to channel %s", m.pkg, name)
	if o.catalog == nil {
		m.block(unknown, CatalogUnreadable, status.Chain(cannot, fmt.Sprintf("catalog %s cannot be read", o.sub.Catalog)), "let the daemon reach the catalog's gRPC port")
		return false
	}
	why := fmt.Sprintf("in catalog %s, %s has only the channels %q", o.sub.Catalog, o.pkg, o.catalog.Channels(o.pkg))
	if channel := o.catalog.Channel(o.pkg, name); channel != nil {
		if channel.Broken == "" {
			return true
		}
		why = fmt.Sprintf("OLM cannot use that channel of %s: %s", o.pkg, channel.Broken)
	}
	m.block(refused, diagnosis.ChannelNotFound, status.Chain(cannot, why), r.edit("add the channel to the catalog, or correct channels or followers"))
	if m.fault.Package = o.pkg; o.pkg != m.pkg {
		m.fault.Blocks = []string{m.pkg}
	}
	return false
}

// startSwitch moves a member on to its next channel. Its own Subscription goes
// first, and the annotation in that patch is the record that the switch has begun.
func (r *rollout) startSwitch(s *site) bool {
	i := slices.IndexFunc(s.members, func(m *member) bool { return m.switchTo != "" && m.mayGo() })
	if i < 0 || s.Upgrading() || len(s.Holds) > 0 {
		return false
	}
	m := s.members[i]
	action := decision.Action{
		Reason: channelSwitched, Namespace: s.Name, Package: m.pkg,
		Message:       fmt.Sprintf("switch %s from channel %s to %s", m.pkg, m.channel.Name, m.switchTo),
		Preconditions: r.siteConfirmation(s),
		Attempt:       decision.Attempt{Key: "channel/" + s.Name + "/" + m.pkg, Scope: m.switchTo},
	}
	var followers []string
	for _, follower := range m.followers() {
		if follower.sub.Channel != m.switchTo {
			followers = append(followers, follower.pkg)
			action.Message += ", with " + follower.pkg
			action.Writes = append(action.Writes, follower.sub.FollowChannel(m.switchTo))
		}
	}
	action.Writes = slices.Insert(action.Writes, 0, m.sub.SwitchChannel(m.switchTo, followers))
	if !r.Enforcing() {
		m.set(held, "Enforce would "+action.Message)
	}
	r.Correct(action, status.Error)
	return true
}

// assessFollowers finds the followers that are behind their member's channel, and reports whether there are any.
// Each is moved once: if it is then set back, something else manages it, most likely its parent.
func (r *rollout) assessFollowers(m *member) bool {
	channel := m.sub.Channel
	position := func(name string) int {
		return slices.IndexFunc(m.spec.Channels, func(c v1alpha1.Channel) bool { return c.Name == name })
	}
	if position(channel) < 0 {
		return false
	}
	for _, follower := range m.followers() {
		switch at := position(follower.sub.Channel); {
		case follower.sub.Channel == channel:
		case follower.sub.Annotations[olm.SwitchedAnnotation] == channel:
			r.Report(status.Finding{
				Reason: decision.FieldConflict, Severity: status.Warning, Namespace: m.site.Name, Package: follower.pkg,
				Chain:  status.Chain(fmt.Sprintf("%s is left on channel %s", follower.pkg, follower.sub.Channel), "something else moved it off "+channel),
				Remedy: r.edit("if " + m.pkg + " manages that channel itself, take it out of followers"),
			})
		case m.sub.Annotations[olm.SwitchedAnnotation] == channel || 0 <= at && at < position(channel):
			m.behind = append(m.behind, follower)
		}
	}
	for _, follower := range m.behind {
		if !r.hasChannel(m, follower, channel) {
			m.stopped, m.followersBlocked = true, true
			return true
		}
		m.set(wanted, fmt.Sprintf("%s has yet to follow it to channel %s", follower.pkg, channel))
	}
	return len(m.behind) > 0
}

// finishSwitches brings along the followers that are behind. Those of a switch that has begun
// move whatever has happened to the window or the rollout since. Any other waits for its member's turn.
func (r *rollout) finishSwitches(s *site) (unfinished bool) {
	for _, m := range s.members {
		if s.foreign || m.signal == absent || m.sub == nil || len(m.spec.Channels) == 0 {
			continue
		}
		channel, begun := m.sub.Channel, strings.Split(m.sub.Annotations[olm.SwitchingAnnotation], ",")
		for _, follower := range m.behind {
			midway := slices.Contains(begun, follower.pkg) && m.sub.Annotations[olm.SwitchedAnnotation] == channel
			if unfinished = unfinished || midway || m.mayGo(); m.followersBlocked || !midway && (m.stopped || !m.mayGo() || s.Upgrading() || len(s.Holds) > 0) {
				continue
			}
			action := decision.Action{
				Reason: channelSwitched, Namespace: s.Name, Package: follower.pkg,
				Message: fmt.Sprintf("switch %s to channel %s, after %s", follower.pkg, channel, m.pkg),
				Writes:  []olm.Write{follower.sub.FollowChannel(channel)},
			}
			if !midway {
				action.Preconditions = r.siteConfirmation(s)
			}
			r.Do(action)
		}
	}
	return unfinished
}

// endSwitches removes the record of each switch whose followers have all moved.
func (r *rollout) endSwitches(s *site) {
	for _, m := range s.members {
		if s.foreign || m.signal == absent || m.sub == nil || len(m.spec.Channels) == 0 {
			continue
		}
		if m.sub.Annotations[olm.SwitchedAnnotation] != "" && len(m.behind) == 0 {
			r.Do(decision.Action{
				Reason: "SwitchEnded", Namespace: s.Name, Package: m.pkg, Message: "note that the followers of " + m.pkg + " have moved",
				Writes: []olm.Write{m.sub.EndSwitch()}, Preconditions: r.Reader.Progress(s.Namespace), NoEvent: true,
			})
		}
	}
}
