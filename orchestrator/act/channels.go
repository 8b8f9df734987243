package act

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func channelSwitchDue(n *namespace) *Step {
	i := slices.IndexFunc(n.Members, func(m *assess.Member) bool { return m.SwitchTo != "" && n.due(m) })
	if i < 0 || n.Upgrading() || len(n.Holds) > 0 {
		return nil
	}
	return &Step{State: ChannelSwitchDue, Packages: []string{n.Members[i].Package}}
}

// switchChannel moves a member on to its next channel. Its own Subscription goes
// first, and the annotations in that patch are the record that the switch has begun.
func switchChannel(n *namespace, m *assess.Member) (intent string) {
	action := decision.Action{
		Reason: receipts.ChannelSwitched, Namespace: n.Name, Package: m.Package, Preconditions: n.preconditions(),
		Message: fmt.Sprintf("switch %s from channel %s to %s", m.Package, cmp.Or(m.Channel.Name, "(none)"), m.SwitchTo),
		Attempt: decision.Attempt{Key: "channel/" + m.Name(), Scope: m.SwitchTo},
	}
	followers := slices.DeleteFunc(n.Followers(m), func(o *assess.Operator) bool { return o.Subscription.Channel == m.SwitchTo })
	action.Record(m.Subscription.SwitchChannel(m.SwitchTo, packages(followers)), switchReceipt(n, m, m.Subscription, m.SwitchTo, action.Message))
	for _, follower := range followers {
		action.Message += ", with " + follower.Package
		action.Record(followWrite(n, m, follower.Subscription, m.SwitchTo))
	}
	n.run.Correct(action, status.Error)
	return action.Message
}

// follow returns the action that takes a follower to a member's channel.
func follow(n *namespace, m *assess.Member, follower *olm.Subscription, channel string) decision.Action {
	write, receipt := followWrite(n, m, follower, channel)
	action := decision.Action{Reason: receipts.ChannelSwitched, Namespace: n.Name, Package: follower.Package, Message: receipt.Message}
	action.Record(write, receipt)
	return action
}

func followWrite(n *namespace, m *assess.Member, follower *olm.Subscription, channel string) (olm.Write, receipts.Receipt) {
	message := fmt.Sprintf("switch %s to channel %s, after %s", follower.Package, channel, m.Package)
	return follower.FollowChannel(channel), switchReceipt(n, m, follower, channel, message)
}

func followersBehind(n *namespace) *Step {
	for _, m := range n.Members {
		if n.Owner == "" && slices.ContainsFunc(m.Behind, func(pkg string) bool { return n.due(m) || m.Subscription.Switching(pkg) }) {
			return &Step{State: FollowersBehind}
		}
	}
	return nil
}

// moveFollowers brings along the followers that are behind. Those of a switch that has begun
// move whatever has happened to the window or the rollout since. Any other waits for its member's turn.
func moveFollowers(n *namespace) {
	for _, m := range n.Members {
		for _, pkg := range m.Behind {
			action := follow(n, m, n.Subscription(pkg), m.Subscription.Channel)
			switch {
			case m.CannotBeFollowed:
			case m.Subscription.Switching(pkg):
				n.run.Do(action)
			case n.mayMove(m) && !n.Upgrading() && len(n.Holds) == 0:
				action.Preconditions = n.preconditions()
				n.run.Do(action)
			}
		}
	}
}

// endSwitches removes the record of each switch whose followers have all moved.
func endSwitches(n *namespace) {
	for _, m := range n.Members {
		leads := n.Owner == "" && m.Subscription != nil && m.State != assess.Missing && len(m.Spec.Channels) > 0
		if leads && m.Subscription.Annotations[olm.SwitchedAnnotation] != "" && len(m.Behind) == 0 {
			n.run.Do(decision.Action{
				Reason: "SwitchEnded", Namespace: n.Name, Package: m.Package, Message: "note that the followers of " + m.Package + " have moved",
				Writes: []olm.Write{m.Subscription.EndSwitch()}, Preconditions: n.progress(), NoEvent: true,
			})
		}
	}
}
