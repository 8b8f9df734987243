package assess

import (
	"cmp"
	"errors"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// deploymentPatience is how long a bundle that shows no Deployment is expected to get one. OLM soon restores one that was deleted.
const deploymentPatience = time.Minute

// extensionChecks are asked in order, and the first that has something to say is right.
var extensionChecks = []func(*subject) *Standing{
	extensionMissing,
	withOLM,
	targetPassed,
	lockMismatch,
	extensionUnhealthy,
	installedRepublished,
	atExactTarget,
	offeringUnread,
	rolledBack,
	extensionUnreachable,
	atEndOfRoute,
	selfCertified,
	routeStopped,
	heldByPreflight,
}

// assessExtensions works out where the extensions stand, once they have been gathered.
func (a memberAssessor) assessExtensions() {
	for m := range a.members {
		if m.Extension == nil {
			continue
		}
		s := a.subject(m)
		m.Operator = a.inspectExtension(m.Member)
		// A hop in its wave, or in a later one, has to confirm this read.
		s.reader.Extensions()
		if a.knowsExtensions() {
			s.assessExtension(a.recalled(m.id))
		} else {
			m.Standing = *s.unread(olm.AllExtensions, a.extensionsAnswer)
		}
	}
}

func (s *subject) assessExtension(before v1alpha1.SeenOperator) {
	e := s.Extension
	if (e.Exists || s.Manifest != nil) && atExactTarget(s) == nil {
		s.findExtensionRoute()
	}
	e.Unpinned = s.unpinned()
	s.Standing = *cmp.Or(s.firstOf(extensionChecks), &Standing{State: UpgradeAvailable, Cause: HopAvailable})
	s.findFallback(before)
	s.considerReinstall()
	s.Active = s.extensionActive()
}

// extensionActive reports whether the extension has started something that has not finished.
func (s *subject) extensionActive() bool {
	e := s.Extension
	switch {
	case s.hopUnderWay(), s.podsUnready(), e.Reinstalling():
		return true
	case e.Exists && s.State == Unhealthy:
		return true
	case s.Cause == NotObserved && !e.AtRest():
		return true
	}
	return slices.ContainsFunc(s.pass.Memory.Unseen, func(action decision.Action) bool {
		return action.Lane == s.Name() && action.Reason == decision.HopStarted
	})
}

func (s *subject) unread(query olm.Query, answer olm.Answer) *Standing {
	if answer.State == olm.Forbidden {
		s.Extension.Grant = status.Grant(answer.Resource.GroupResource(), status.ReadVerbs)
	}
	return &Standing{State: Unknown, Cause: ExtensionUnread, Err: errors.New(answer.Why(query))}
}

// reachedExactly reports whether no catalog can have anything more for the extension.
func (s *subject) reachedExactly() bool {
	if !s.Reached() {
		return false
	}
	_, rangeOfOne := olm.ExactVersion(s.Target.String())
	return s.Target.Exact() || rangeOfOne
}

// hopUnderWay reports whether olmwave has pinned a version that is yet to be installed.
func (s *subject) hopUnderWay() bool {
	e := s.Extension
	if !e.Exists || !e.Pinned() {
		return false
	}
	if e.Installed == nil {
		return true
	}
	version, _ := e.Exact()
	return e.Version != e.Installed.Version.String() && !olm.Below(version, e.Installed.Version)
}

// unpinned lets OLM first act on an exact version, since the status may be about to show it installed.
// With SelfCertified a pin that lost that race would be a downgrade, so there is none.
func (s *subject) unpinned() bool {
	e := s.Extension
	version, exact := e.Exact()
	switch {
	case !e.Exists, e.Installed == nil, e.SelfCertified, e.AtRest(), e.RollingOut():
		return false
	case !exact:
		return true
	case !e.Observed():
		return false
	case !s.hopUnderWay(), !s.Target.Allows(version):
		return true
	case e.Offering.State != olm.Known:
		return s.reachedExactly()
	}
	// A hop that has failed is withdrawn once it is no longer on the way, unless another can take its place.
	return len(s.Route) == 0 || routeStopped(s) != nil || hasError(e.Preflight) || !s.mayStayPinned(version)
}

func extensionMissing(s *subject) *Standing {
	switch e := s.Extension; {
	case !e.Exists && s.Manifest == nil:
		return &Standing{State: Missing, Cause: NotRequested}
	case !e.Exists && s.Wave != unit.Wave(s.Manifest.Wave):
		return &Standing{State: Blocked, Cause: ManifestInOtherWave}
	case s.Placement.State == Missing:
		return &s.Placement
	}
	return nil
}

// withOLM finds an extension that only OLM can take further.
func withOLM(s *subject) *Standing {
	switch e := s.Extension; {
	case !e.Exists:
	case !e.Observed() || e.RollingOut():
		return &Standing{State: Installing, Cause: NotObserved}
	case e.InstalledCondition.Status == metav1.ConditionUnknown:
		return &Standing{State: Unhealthy, Cause: NotReconciled}
	case s.Next != nil && s.Next.Version.String() == e.Version:
		return &Standing{State: Installing, Cause: HopFailing}
	case s.hopUnderWay() && e.Installed != nil && (e.Unpinned || s.Next == nil):
		// The hop is about to be withdrawn, or there is none to put in its place.
		return &Standing{State: Installing, Cause: HopFailing}
	}
	return nil
}

// extensionUnhealthy makes the next hop wait for the last, unless that is known to be at fault.
func extensionUnhealthy(s *subject) *Standing {
	e := s.Extension
	if e.Installed == nil || s.Bad || s.hopUnderWay() {
		return nil
	}
	if len(s.Route) > 0 && preflight.MayReplaceUnhealthy(e.Extension, s.Route[0], s.pass.Rollout.Spec.Waivers) {
		return nil
	}
	deployments, answer := s.reader.ExtensionDeployments(e.Extension)
	e.availableSince = olm.AvailableSince(deployments)
	switch {
	case e.FailsToApply():
		return &Standing{State: Unhealthy, Cause: NotReconciled}
	case answer.State != olm.Known:
		return s.unread(e.DeploymentQuery(), answer)
	case olm.Unready(deployments) != nil:
		return &Standing{State: Unhealthy, Cause: PodsUnready}
	case len(deployments) == 0 && !s.pass.Lasted("undeployed/"+e.revision(), deploymentPatience):
		return &Standing{State: Unhealthy, Cause: NoDeployment}
	}
	return nil
}

// podsUnready reports whether the extension is not known to run, whatever else is wrong with it.
func (s *subject) podsUnready() bool {
	if s.installed == nil {
		return false
	}
	deployments, answer := s.reader.ExtensionDeployments(s.Extension.Extension)
	return answer.State != olm.Known || olm.Unready(deployments) != nil
}

// installedRepublished keeps an extension from being finished with other content than its lock has. OLM v1 resolves the installed version again
// whenever a catalog changes, and applies the image that it finds. The ClusterExtension does not show that, so only the catalog can tell.
func installedRepublished(s *subject) *Standing {
	// On the way to its target, the next hop replaces the content anyway.
	if !s.reachedExactly() {
		return nil
	}
	if locked := s.Lock.Bundle(s.installed.CSV); locked == nil || locked.Digest == "" {
		return nil
	}
	offering := s.reader.Offering(s.Extension.Extension)
	if offering.State != olm.Known {
		s.Extension.Offering = offering
		return offeringUnread(s)
	}
	for _, e := range offering.Channel.Entries {
		if e.CSV != s.installed.CSV {
			continue
		}
		if refusal := s.asking(status.LockedBundleChanged).refusal(entryHop(e), Stop); refusal != nil {
			return &Standing{State: Blocked, Cause: InstalledRepublished, Refusal: refusal}
		}
	}
	return nil
}

func atExactTarget(s *subject) *Standing {
	if !s.reachedExactly() || s.Bad {
		return nil
	}
	return &Standing{State: Compliant}
}

func offeringUnread(s *subject) *Standing {
	if s.Extension.Offering.State == olm.Known {
		return nil
	}
	if _, answer := s.reader.ClusterCatalogs(); answer.State == olm.Forbidden {
		s.Extension.Grant = status.Grant(answer.Resource.GroupResource(), status.ReadVerbs)
	}
	return &Standing{State: Unknown, Cause: OfferingUnread, Err: s.Extension.Offering.Err}
}

func extensionUnreachable(s *subject) *Standing {
	// A package that has vanished is not finished.
	if e := s.Extension; e.Reachable && len(e.Offering.Channel.Entries) > 0 {
		return nil
	}
	return s.noRoute()
}

func atEndOfRoute(s *subject) *Standing {
	switch {
	case len(s.Route) > 0:
		return nil
	case s.Bad:
		return &Standing{State: Blocked, Cause: BadRelease}
	}
	return &Standing{State: Compliant}
}

func selfCertified(s *subject) *Standing {
	if !s.Extension.SelfCertified {
		return nil
	}
	return &Standing{State: Blocked, Cause: SelfCertified}
}

func heldByPreflight(s *subject) *Standing {
	if !hasError(s.Extension.Preflight) {
		return nil
	}
	return &Standing{State: Blocked, Cause: HeldByPreflight}
}
