package orchestrator

import (
	"fmt"
	"slices"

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
	for _, step := range m.channelsAfter(m.channel.Name) {
		channel := m.catalog.Channel(m.pkg, step.Name)
		if channel != nil && len(m.allowed(channel.Hops(m.installed()))) == 0 && channel.Broken == "" {
			continue
		}
		if channel == nil && m.reached() && !m.target.Latest() {
			return false
		}
		if !r.mayEnter(m, step) {
			return true
		}
		for _, o := range append([]*operator{&m.operator}, m.followers()...) {
			if !r.hasChannel(m, o, step.Name) {
				return true
			}
		}
		m.switchTo = step.Name
		m.set(wanted, "switching to channel "+step.Name)
		return true
	}
	return false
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
	case m.reached():
		m.set(met, closed)
	default:
		m.set(held, closed)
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
		Writes:        []olm.Write{m.sub.SwitchChannel(m.switchTo)},
		Preconditions: r.siteConfirmation(s),
		Attempt:       decision.Attempt{Key: "channel/" + s.Name + "/" + m.pkg, Scope: m.switchTo},
	}
	for _, follower := range m.followers() {
		if follower.sub.Channel != m.switchTo {
			action.Message += ", with " + follower.pkg
			action.Writes = append(action.Writes, follower.sub.SwitchChannel(m.switchTo))
		}
	}
	if !r.Enforcing() {
		m.set(held, "Enforce would "+action.Message)
	}
	return r.Correct(action, status.Error) != decision.Exhausted
}

// finishSwitches brings along the followers that a switch left behind, whatever has happened to the window or the
// rollout since. Each is moved once: if it is then set back, something else manages it, most likely its parent.
func (r *rollout) finishSwitches(s *site) (unfinished bool) {
	for _, m := range s.members {
		if s.foreign || m.sub == nil || m.sub.Channel == "" || m.sub.Annotations[olm.SwitchedAnnotation] != m.sub.Channel {
			continue
		}
		channel := m.sub.Channel
		for _, follower := range m.followers() {
			switch {
			case follower.sub.Channel == channel:
			case follower.sub.Annotations[olm.SwitchedAnnotation] == channel:
				r.Report(status.Finding{
					Reason: decision.FieldConflict, Severity: status.Warning, Namespace: s.Name, Package: follower.pkg,
					Chain:  status.Chain(fmt.Sprintf("%s is left on channel %s", follower.pkg, follower.sub.Channel), "something else moved it off "+channel),
					Remedy: r.edit("if " + m.pkg + " manages that channel itself, take it out of followers"),
				})
			case !r.hasChannel(m, follower, channel):
				unfinished = true
			default:
				unfinished = true
				r.Do(decision.Action{
					Reason: channelSwitched, Namespace: s.Name, Package: follower.pkg,
					Message: fmt.Sprintf("switch %s to channel %s, after %s", follower.pkg, channel, m.pkg),
					Writes:  []olm.Write{follower.sub.SwitchChannel(channel)},
				})
			}
		}
	}
	return unfinished
}

// expectedHops follows the catalog from where the member is to its target, through all its channels.
func (m *member) expectedHops() (hops []status.Hop) {
	const limit = 50
	if m.channel == nil {
		if m.next != nil {
			hops = append(hops, status.Hop{Version: m.next.Version.String(), Channel: m.sub.Channel})
		}
		return hops
	}
	at := m.installed()
	if m.next != nil {
		at, hops = m.next, append(hops, status.Hop{Version: m.next.Version.String(), Channel: m.channel.Name})
	}
	for _, step := range append([]v1alpha1.Channel{{Name: m.channel.Name}}, m.channelsAfter(m.channel.Name)...) {
		channel := m.catalog.Channel(m.pkg, step.Name)
		if channel == nil {
			break
		}
		for len(hops) < limit && (at == nil || !m.target.Exact() || !m.target.Includes(at.Version)) {
			next := m.allowed(channel.Hops(at))
			if len(next) == 0 {
				break
			}
			at, hops = &next[0].Release, append(hops, status.Hop{Version: next[0].Version.String(), Channel: step.Name})
		}
	}
	return hops
}
