package assess

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// ExtensionCause says why an extension is in its state.
type ExtensionCause int

// The causes.
const (
	AtTarget ExtensionCause = iota
	// ExtensionUnread is for the ClusterExtension or its Deployments, and OfferingUnread for its catalogs.
	ExtensionUnread
	OfferingUnread
	NoExtension
	Misplaced
	ManifestInOtherWave

	// OLM is at work on it, or has failed.
	NotObserved
	HopFailing
	NotReconciled
	PodsUnready
	NoDeployment

	// It cannot reach its target.
	PastTarget
	OutsideLock
	InstalledRepublished
	Unreachable
	InstalledIsBad
	SelfCertified
	BelowHighest
	HeldByPreflight

	NextHop
)

// deploymentPatience is how long a bundle that shows no Deployment is expected to get one. OLM soon restores one that was deleted.
const deploymentPatience = time.Minute

// extensionSubject is an extension under assessment.
type extensionSubject struct {
	*Extension
	pass *decision.Pass
	// reader is its wave's, so that a hop in that wave or a later one confirms what it reads.
	reader *olm.Reader
}

// extensionChecks are asked in order, and the first that has something to say sets the state.
var extensionChecks = []func(*extensionSubject) bool{
	(*extensionSubject).missing,
	(*extensionSubject).withOLM,
	(*extensionSubject).pastTarget,
	(*extensionSubject).outsideLock,
	(*extensionSubject).unhealthy,
	(*extensionSubject).republished,
	(*extensionSubject).atExactTarget,
	(*extensionSubject).withoutRoute,
	(*extensionSubject).held,
}

func (a extensionAssessor) judgeExtension(e *Extension, reader *olm.Reader) {
	s := &extensionSubject{Extension: e, pass: a.Pass, reader: reader}
	if (e.Exists || e.Manifest != nil) && (!s.reachedExactly() || s.isBad(e.Installed)) {
		s.findRoute()
	}
	e.Unpinned = s.unpinned()
	if !slices.ContainsFunc(extensionChecks, func(check func(*extensionSubject) bool) bool { return check(s) }) {
		s.is(UpgradeAvailable, NextHop)
	}
	started := slices.ContainsFunc(a.Memory.Unseen, func(action decision.Action) bool {
		return action.Lane == e.String() && action.Reason == decision.HopStarted
	})
	e.Active = started || s.hopUnderWay() || e.Exists && e.State == Unhealthy || e.Cause == NotObserved && !e.AtRest() || s.podsUnready()
}

func (e *Extension) is(state OperatorState, cause ExtensionCause) bool {
	e.State, e.Cause = state, cause
	return true
}

func (e *Extension) unread(query olm.Query, answer olm.Answer) bool {
	if e.Unread = answer.Why(query); answer.State == olm.Forbidden {
		e.Grant = status.Grant(answer.Resource.GroupResource(), status.ReadVerbs)
	}
	return e.is(Unknown, ExtensionUnread)
}

func (s *extensionSubject) isBad(release *olm.Release) bool {
	return release != nil && slices.Contains(s.pass.Rollout.Spec.BadReleases, release.CSV)
}

// reachedExactly reports whether no catalog can have anything more for the extension.
func (s *extensionSubject) reachedExactly() bool {
	if s.Installed == nil {
		return false
	}
	only, exact := olm.ExactVersion(s.Range)
	return s.Target.Exact() && s.Target.Includes(s.Installed.Version) || exact && only.EQ(s.Installed.Version)
}

// hopUnderWay reports whether olmwave has pinned a version that is yet to be installed.
func (s *extensionSubject) hopUnderWay() bool {
	version, _ := s.Exact()
	return s.Exists && s.Pinned() && (s.Installed == nil || s.Version != s.Installed.Version.String() && !olm.Below(version, s.Installed.Version))
}

// unpinned lets OLM first act on an exact version, since the status may be about to show it installed.
// With SelfCertified a pin that lost that race would be a downgrade, so there is none.
func (s *extensionSubject) unpinned() bool {
	version, exact := s.Exact()
	switch {
	case !s.Exists || s.Installed == nil || s.SelfCertified || s.AtRest() || s.RollingOut():
		return false
	case !exact || !s.Observed():
		return !exact
	case !s.hopUnderWay():
		return true
	case s.Offering.State != olm.Known:
		return s.reachedExactly() || !s.Target.Allows(version)
	}
	// A hop that has failed is withdrawn once it is no longer on the way, unless another can take its place.
	return len(s.Route) == 0 || s.objected() || !s.Target.Allows(version) || !s.stillUsable()
}

func (s *extensionSubject) missing() bool {
	switch {
	case !s.Exists && s.Manifest == nil:
		return s.is(Missing, NoExtension)
	case !s.Exists && s.Wave != unit.Wave(s.Manifest.Wave):
		return s.is(Blocked, ManifestInOtherWave)
	case s.Placement.State == Missing:
		return s.is(Missing, Misplaced)
	}
	return false
}

// withOLM finds an extension that only OLM can take further.
func (s *extensionSubject) withOLM() bool {
	switch {
	case !s.Exists:
	case !s.Observed() || s.RollingOut():
		return s.is(Installing, NotObserved)
	case s.InstalledCondition.Status == metav1.ConditionUnknown:
		return s.is(Unhealthy, NotReconciled)
	case s.hopUnderWay() && s.Installed != nil && (s.Unpinned || len(s.Route) == 0), len(s.Route) > 0 && s.Route[0].Version.String() == s.Version:
		return s.is(Installing, HopFailing)
	}
	return false
}

func (s *extensionSubject) pastTarget() bool {
	return s.Installed != nil && !s.Target.Allows(s.Installed.Version) && s.is(Blocked, PastTarget)
}

func (s *extensionSubject) outsideLock() bool {
	return s.Lock != nil && (s.lockedEnd() == nil || s.Installed != nil && !s.Lock.Lists(s.Installed)) && s.is(Blocked, OutsideLock)
}

// unhealthy makes the next hop wait for the last, unless that is known to be at fault.
func (s *extensionSubject) unhealthy() bool {
	if s.Installed == nil || s.isBad(s.Installed) || s.hopUnderWay() || s.mayReplaceUnhealthy() {
		return false
	}
	deployments, answer := s.reader.ExtensionDeployments(s.Extension.Extension)
	s.availableSince = olm.AvailableSince(deployments)
	switch {
	case s.FailsToApply():
		return s.is(Unhealthy, NotReconciled)
	case answer.State != olm.Known:
		return s.unread(s.DeploymentQuery(), answer)
	case olm.Unready(deployments) != nil:
		return s.is(Unhealthy, PodsUnready)
	case len(deployments) == 0 && !s.pass.Lasted("undeployed/"+s.revision(), deploymentPatience):
		return s.is(Unhealthy, NoDeployment)
	}
	return false
}

// podsUnready reports whether the extension is not known to run, whatever else is wrong with it.
func (s *extensionSubject) podsUnready() bool {
	if s.Installed == nil {
		return false
	}
	deployments, answer := s.reader.ExtensionDeployments(s.Extension.Extension)
	return answer.State != olm.Known || olm.Unready(deployments) != nil
}

// republished keeps an extension from being finished with other content than its lock has. OLM v1 resolves the installed version again
// whenever a catalog changes, and applies the image that it finds. The ClusterExtension does not show that, so only the catalog can tell.
func (s *extensionSubject) republished() bool {
	// On the way to its target, the next hop replaces the content anyway.
	if !s.reachedExactly() {
		return false
	}
	locked := s.Lock.Bundle(s.Installed.CSV)
	if locked == nil || locked.Digest == "" {
		return false
	}
	offering := s.reader.Offering(s.Extension.Extension)
	if offering.State != olm.Known {
		s.Offering, s.Unread = offering, offering.Err.Error()
		return s.is(Unknown, OfferingUnread)
	}
	for _, e := range offering.Channel.Entries {
		if e.CSV == locked.CSV && !e.Digests().ProvenBy(locked.Digest) {
			s.Republished = e
			return s.is(Blocked, InstalledRepublished)
		}
	}
	return false
}

func (s *extensionSubject) atExactTarget() bool {
	return s.reachedExactly() && !s.isBad(s.Installed) && s.is(Compliant, AtTarget)
}

func (s *extensionSubject) withoutRoute() bool {
	switch {
	case s.Offering.State != olm.Known:
		s.Unread = s.Offering.Err.Error()
		return s.is(Unknown, OfferingUnread)
	case !s.Reachable || len(s.Offering.Channel.Entries) == 0: // a package that has vanished is not finished
		return s.is(Blocked, Unreachable)
	case len(s.Route) > 0:
		return false
	case s.isBad(s.Installed):
		return s.is(Blocked, InstalledIsBad)
	}
	return s.is(Compliant, AtTarget)
}

// held finds what speaks against the next hop.
func (s *extensionSubject) held() bool {
	next := s.Route[0].Version.String()
	switch {
	case s.SelfCertified:
		return s.is(Blocked, SelfCertified)
	case decision.Highest(s.Highest, next) != next:
		return s.is(Blocked, BelowHighest)
	case s.objected():
		return s.is(Blocked, HeldByPreflight)
	}
	return false
}
