package assess

import (
	"cmp"
	"slices"

	"github.com/olmwave/olmwave/olm"
)

// followersStanding holds a switch back until the followers have finished their channel, since the next may have no edge from where they are.
func (s *subject) followersStanding() *Standing {
	for _, pkg := range s.Spec.Followers {
		if m := s.ns.Member(pkg); s.Cause == SwitchDue && m != nil && m.Wave <= s.Wave && m.Cause == AwaitsManifest {
			return &Standing{State: Settling, Cause: DependencyNotInstalled, Of: pkg}
		}
	}
	for _, follower := range s.ns.Followers(s.Member) {
		m := s.ns.Member(follower.Package)
		if s.Cause == SwitchDue && m != nil && m.Wave <= s.Wave && m.Next != nil && (s.ns.fits(&m.Operator, m.Next) || m.strandedIn(s.Step.Name)) {
			return &Standing{State: Settling, Cause: DependencyToCome, Of: m.Package, Hop: m.Next}
		}
	}
	return s.followerCutOff()
}

// followerCutOff finds a follower that has nowhere to go in the channel that the member is in, or is to enter. One that is a member answers for itself.
func (s *subject) followerCutOff() *Standing {
	step := s.Step
	if s.Cause != SwitchDue {
		i := s.Spec.ChannelIndex(s.Subscription.Channel)
		if i < 0 {
			return nil
		}
		step = s.Spec.Channels[i]
	}
	for _, follower := range s.ns.Followers(s.Member) {
		switch {
		case s.ns.Member(follower.Package) != nil, slices.Contains(s.SetBack, follower.Package), !follower.cutOffFrom(step.Name):
		case follower.Next != nil:
			// Its own channel may yet lead there, so whatever keeps it from that hop is the thing to name.
			return &Standing{State: Settling, Cause: DependencyToCome, Of: follower.Package, Hop: follower.Next}
		default:
			return &Standing{State: Blocked, Cause: FollowerCutOff, Of: follower.Package, Step: step}
		}
	}
	return nil
}

// cutOffFrom reports whether a channel has later releases for the operator, and no edge that leads to them.
func (o *Operator) cutOffFrom(name string) bool {
	if o.CSV == nil || o.Catalog == nil {
		return false
	}
	channel := o.Catalog.Channel(o.Package, name)
	if channel == nil || channel.Edgeless || channel.Head() == nil {
		return false
	}
	return olm.Below(o.CSV.Version, channel.Head().Version) && o.strandedIn(name)
}

// strandedIn reports whether a channel has no hop from where the operator is.
func (o *Operator) strandedIn(channel string) bool {
	return len(o.hopsIn(o.Catalog.Channel(o.Package, channel))) == 0
}

// findFollowersBehind finds the followers that are behind the member's channel, and objects if one cannot catch up.
// Each is moved once: if it is then set back, something else manages it, most likely its parent.
func (s *subject) findFollowersBehind() (objection *Standing) {
	channel := s.Subscription.Channel
	position := s.Spec.ChannelIndex(channel)
	if position < 0 {
		return nil
	}
	for _, follower := range s.ns.Followers(s.Member) {
		switch sub := follower.Subscription; {
		case sub.Channel == channel:
		case sub.Annotations[olm.SwitchedAnnotation] == channel:
			s.SetBack = append(s.SetBack, follower.Package)
		case s.ns.Member(follower.Package) == nil && follower.cutOffFrom(channel) && !s.Subscription.Switching(follower.Package):
			// It has to finish the channel that it is in first.
		case sub.Channel == "", s.Subscription.Annotations[olm.SwitchedAnnotation] == channel, s.isInEarlierChannel(follower):
			s.Behind, objection = append(s.Behind, follower.Package), cmp.Or(objection, lacksChannel(follower, s.Spec.Channels[position]))
		}
	}
	s.CannotBeFollowed = objection != nil
	return objection
}

// isInEarlierChannel reports whether a follower's channel comes before the member's. The one
// that both began in need not be listed, so for an unlisted channel the catalog decides.
func (s *subject) isInEarlierChannel(follower *Operator) bool {
	if i := s.Spec.ChannelIndex(follower.Subscription.Channel); i >= 0 {
		return i < s.Spec.ChannelIndex(s.Subscription.Channel)
	}
	if !follower.hasChannel() || follower.Channel.Head() == nil {
		return false
	}
	later := follower.Catalog.Channel(follower.Package, s.Subscription.Channel)
	return later != nil && later.Broken == "" && olm.Below(follower.Channel.Head().Version, later.Head().Version)
}
