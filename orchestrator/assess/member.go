package assess

import (
	"slices"

	"github.com/olmwave/olmwave/olm/catalog"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// Member is an operator that the rollout names or adopts, whichever OLM installs it.
type Member struct {
	Operator
	Standing
	// Extension is set if that is OLM v1.
	Extension *Extension
	// Owner names the older rollout that has the say over the member, if one does.
	Owner string
	// Spec is the entry that is in force, and Entries are all that the rollout lists for the operator.
	Spec    v1alpha1.Operator
	Entries []v1alpha1.Operator
	Origin  v1alpha1.Origin
	// Declared is the entry's version, or else an extension's own range.
	Declared olm.Target
	Wave     unit.Wave
	// Placement says what is wrong with the member's wave or version, if anything is.
	Placement Standing
	// Objection says what keeps it from its target. That is also its standing, unless OLM is at work on it.
	Objection Standing
	// Stopped is set if no step may be taken for the member's sake, even in its turn.
	Stopped bool
	// Active is set while the member takes up one of its wave's slots.
	Active bool
	// Bound is set if its next hop, or else a dependency's, cannot be taken alone, and Together are the members of its wave that are bound up with it.
	Bound    bool
	Together []string

	// Path knows the member's channels, and Route holds the hops that lead through them to the target.
	Path  catalog.Path
	Route []*olm.Entry
	// OtherWay holds the channels after its present one that would lead there, if those that it lists do not.
	OtherWay []string
	// Conflict says why OLM does not offer the next hop, if the catalogs show that.
	Conflict *catalog.Conflict
	// CrowdedOut is set if that is only because OLM has preferred other hops, and steering could have it instead.
	CrowdedOut bool
	// Suitable says where the other operator has a release that would resolve the conflict.
	Suitable Suitable
	// Passing is the hop that OLM offers, if that passes the target or does not lead there.
	Passing *olm.Bundle
	// SwitchTo is the channel to go on to, once the current one is finished.
	SwitchTo string

	// ReinstallTo is the release that its entry consents to reinstall.
	ReinstallTo *olm.Entry
	// Fallback is the release to go back to if its upgrade fails. It is nil if the catalog lacks that, or there is none.
	Fallback *olm.Entry

	// Dependencies are the packages that go with the member, nearest first.
	Dependencies []string
	// Behind are the followers that have yet to move to the member's channel. SetBack are those that were moved off it again.
	Behind, SetBack []string
	// Mistyped is a channel that the member is to use, and that its catalog lacks for no good reason.
	Mistyped MistypedChannel
	// CannotBeFollowed is set if one of those that are behind lacks that channel.
	CannotBeFollowed bool

	// Manifest is that of its Subscription or ClusterExtension, if it has one, and ManifestDiffers says that it has yet to be applied.
	Manifest        *manifests.Object
	ManifestDiffers bool
	// Env is what the member's env comes to, if it has one.
	Env manifests.Env
	// SoakErr is what is wrong with its soak annotation.
	SoakErr error

	id   memberID
	name string
	// request is nil if its Subscription or ClusterExtension does not exist.
	request *request
	// waveless is set if its manifest has lost its wave.
	waveless bool
	// entry is the index of Spec among Entries, and left counts those that the operator has moved past.
	entry, left int
	entriesErr  error
	// boundsErr says why its policies give it no version.
	boundsErr error
}

// Dependency is an operator that is no member, and that members need.
type Dependency struct {
	Operator
	// Parents are those members' packages, ordered by wave.
	Parents []string
	// Gone is set if something that is installed requires it, and it is not installed itself.
	Gone bool
	// Vanished is set for a child or a follower that has lost its Subscription.
	Vanished bool
	// InStepWith is the member whose version a child is to have, if it is one that is released with its parent.
	InStepWith *olm.Release
}

// Name is the name of the member's unit.
func (m *Member) Name() string { return m.name }

// Claim names what only one rollout can have the say over: the member's namespace, since OLM plans for all of that, or else its ClusterExtension.
func (m *Member) Claim() string {
	if m.Extension != nil {
		return m.name
	}
	return m.Spec.Namespace
}

// Reached reports whether the installed version is one that the target asks for.
func (m *Member) Reached() bool { return m.installed != nil && m.Target.Includes(m.installed.Version) }

// PastTarget reports whether the installed version is beyond the target.
func (m *Member) PastTarget() bool {
	return m.installed != nil && !m.Target.Allows(m.installed.Version)
}

// wants reports whether a hop is within the member's target, allowed by the rollout, and no step back.
func (m *Member) wants(hop *olm.Release) bool {
	return m.Allows(hop) && !m.belowInstalled(hop) && (!m.Target.OneBuild() || !m.Reached())
}

// Wanted returns those of the hops that are within the member's target, and no step back.
func (m *Member) Wanted(hops []*olm.Entry) []*olm.Entry {
	return slices.DeleteFunc(slices.Clone(hops), func(e *olm.Entry) bool { return !m.wants(&e.Release) })
}

// LeadsOn reports whether the member wants a hop in its channel, and can reach its target from there.
func (m *Member) LeadsOn(hop *olm.Release) bool {
	_, found := m.routeVia(hop)
	return found && m.wants(hop)
}

func (m *Member) channelsAfter(name string) []v1alpha1.Channel {
	return m.Spec.Channels[m.Spec.ChannelIndex(name)+1:]
}

// ChannelDropped reports whether a later catalog lacks the member's channel, which leaves it nothing to do but switch to its next.
func (m *Member) ChannelDropped() bool {
	return m.Catalog != nil && m.CSV != nil && m.Subscription.Channel != "" &&
		m.Catalog.Channel(m.Package, m.Subscription.Channel) == nil && len(m.channelsAfter(m.Subscription.Channel)) > 0
}
