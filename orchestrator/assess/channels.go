package assess

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/facts"
)

// nextChannel judges a member that has finished its channel. It returns nil if its list has nothing more for it.
func (s *subject) nextChannel() *Standing {
	step := s.unusable
	if len(s.Route) > 0 {
		step = &s.Spec.Channels[s.Spec.ChannelIndex(s.Route[0].Channel)]
	} else if step == nil || (s.unpublishedChannel(*step) && s.Reached() && !s.Target.Latest()) {
		return nil
	}
	step = cmp.Or(s.channelForFollowers(*step), step)
	if closed := s.closed(*step); closed != nil {
		step = s.channelToWaitIn(*step)
		if step == nil {
			return closed
		}
	}
	for _, o := range append([]*Operator{&s.Operator}, s.ns.Followers(s.Member)...) {
		if o.unpublishedChannel(*step) {
			return cmp.Or(s.awaited(*step), lacksChannel(o, *step))
		}
		if lacking := lacksChannel(o, *step); lacking != nil {
			return lacking
		}
	}
	return &Standing{State: UpgradeAvailable, Cause: SwitchDue, Step: *step}
}

// channelForFollowers returns a channel before the member's next, which it has no use for itself and yet must not pass over:
// a follower has a hop there, and none in the next. A member is that far ahead when its Subscription is made anew.
func (s *subject) channelForFollowers(next v1alpha1.Channel) *v1alpha1.Channel {
	for _, step := range s.Spec.Channels[:s.Spec.ChannelIndex(next.Name)] {
		passed := s.Spec.ChannelIndex(step.Name) <= s.Spec.ChannelIndex(s.Subscription.Channel)
		if passed || lacksChannel(&s.Operator, step) != nil {
			continue
		}
		for _, follower := range s.ns.Followers(s.Member) {
			hasBoth := lacksChannel(follower, step) == nil && lacksChannel(follower, next) == nil
			if hasBoth && follower.strandedIn(next.Name) && !follower.strandedIn(step.Name) {
				return &step
			}
		}
	}
	return nil
}

// channelToWaitIn returns, for a member that is on no channel, the last before a closed one that has its release.
// OLM would otherwise keep offering the closed channel's hop, in every plan for the namespace.
func (s *subject) channelToWaitIn(closed v1alpha1.Channel) *v1alpha1.Channel {
	if !s.awaitsFirstChannel() || s.CSV == nil {
		return nil
	}
	for _, step := range slices.Backward(s.Spec.Channels[:s.Spec.ChannelIndex(closed.Name)]) {
		if channel := s.Catalog.Channel(s.Package, step.Name); channel.Entry(s.CSV.Name) != nil && s.closed(step) == nil {
			return &step
		}
	}
	return nil
}

// closed returns the standing of a member at a channel whose condition is not known to hold.
func (s *subject) closed(step v1alpha1.Channel) *Standing {
	if step.When == "" {
		return nil
	}
	switch holds, err := facts.Holds(s.reader, step.When, nil); {
	case err != nil:
		return &Standing{State: Unknown, Cause: ConditionUnknown, Step: step, Err: err}
	case !holds:
		return s.waitFor(ChannelClosed, step)
	}
	return nil
}

// waitsAtChannel reports whether the member's route begins in a later channel whose condition is not known to hold.
func (s *subject) waitsAtChannel() bool {
	return len(s.Route) > 0 && slices.ContainsFunc(s.channelsAfter(s.Subscription.Channel), func(step v1alpha1.Channel) bool {
		return step.Name == s.Route[0].Channel && s.closed(step) != nil
	})
}

// waitFor makes a member wait for a channel, unless its version is already met.
func (s *subject) waitFor(cause Cause, step v1alpha1.Channel) *Standing {
	if s.CSV != nil && s.Declared.Includes(s.CSV.Version) {
		return &Standing{State: Compliant, Cause: cause, Step: step}
	}
	return &Standing{State: NotDue, Cause: cause, Step: step}
}

var platformMinor = regexp.MustCompile(`[0-9]{1,9}\.[0-9]{1,9}$`)

// awaited says what a channel that a catalog lacks is waiting for, or nil if it should be there by now.
// OpenShift has a catalog for each of its minor versions, which need not have the channels of later ones.
func (s *subject) awaited(step v1alpha1.Channel) *Standing {
	for _, earlier := range s.Spec.Channels[s.Spec.ChannelIndex(s.Channel.Name)+1 : s.Spec.ChannelIndex(step.Name)+1] {
		if closed := s.closed(earlier); closed != nil && closed.Err == nil {
			return closed
		}
	}
	if s.namedForLaterPlatform(step) {
		return s.waitFor(ChannelAwaitsPlatform, step)
	}
	return nil
}

// namedForLaterPlatform reports whether a channel's name ends in a version of OpenShift that the cluster has yet to reach.
func (s *subject) namedForLaterPlatform(step v1alpha1.Channel) bool {
	named, err := olm.ParseMinor(platformMinor.FindString(step.Name))
	return err == nil && s.platformIsShortOf(named, math.MaxInt32)
}

// eusMinors is how many minor versions an EUS upgrade passes. A version that is further ahead is taken for a typo.
const eusMinors = 2

// platformIsShortOf reports whether OpenShift is yet to reach a minor version, and at most so many away from it.
func (s *subject) platformIsShortOf(later olm.Minor, minors uint64) bool {
	now, err := facts.Platform(s.reader)
	return err == nil && now.Major == later.Major && now.Minor < later.Minor && later.Minor-now.Minor <= minors
}

func (o *Operator) unpublishedChannel(step v1alpha1.Channel) bool {
	return o.Catalog != nil && o.Catalog.Channel(o.Package, step.Name) == nil
}

// lacksChannel checks a channel before any Subscription is pointed at it, since one wrong channel blocks the whole namespace.
func lacksChannel(o *Operator, step v1alpha1.Channel) *Standing {
	if o.Catalog == nil {
		return &Standing{State: Unknown, Cause: ChannelUnusable, Of: o.Package, Step: step}
	}
	if channel := o.Catalog.Channel(o.Package, step.Name); channel == nil || channel.Broken != "" {
		return &Standing{State: Blocked, Cause: ChannelUnusable, Of: o.Package, Step: step}
	}
	return nil
}
