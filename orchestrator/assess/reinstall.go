package assess

import (
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/reinstall"
)

// reinstallStanding overrides the standing of a member that is being reinstalled, or is to be. Its route then plays no part.
func (s *subject) reinstallStanding() *Standing {
	underWay := s.reinstallUnderWay()
	if wanted := s.wantedReinstall(underWay); wanted != nil {
		return wanted
	}
	if underWay == nil {
		return nil
	}
	to := &olm.Release{CSV: underWay.To.CSV, Package: s.Package, Version: underWay.To.Version}
	// A release that turns out to be bad is got past like any other.
	if s.BadReleases.Lists(to) {
		return nil
	}
	return &Standing{State: Installing, Cause: Reinstalling, Hop: to}
}

func (s *subject) reinstallUnderWay() *olm.Reinstall {
	if s.Extension != nil && s.Extension.Reinstalling() {
		return s.Extension.Reinstall
	}
	if s.Extension != nil {
		return nil
	}
	if r := s.ns.Reinstallation(s.Package); r.UnderWay() {
		return r.Reinstall
	}
	return nil
}

// Leaving returns the release that a reinstall of the member would leave, or nil.
func (m *Member) Leaving(reader *olm.Reader) *olm.InstalledRelease {
	if m.Subscription != nil {
		return olm.Latest(reinstall.Present(reader, m.Subscription))
	}
	if m.Extension == nil || m.installed == nil {
		return nil
	}
	return &olm.InstalledRelease{CSV: m.installed.CSV, Version: m.installed.Version}
}

// wantedReinstall finds the reinstall that the member's entry consents to.
func (s *subject) wantedReinstall(underWay *olm.Reinstall) *Standing {
	if s.Spec.ReinstallFrom == "" || s.Placement.Cause != NoCause {
		return nil
	}
	from, invalid := olm.ParseTarget(s.Spec.ReinstallFrom)
	left := s.Leaving(s.reader)
	if underWay != nil {
		left = &underWay.To
	}
	// So a typo, or a line that was left in Git, moves nothing.
	if invalid != nil || left == nil || !from.Includes(left.Version) {
		return nil
	}
	// Where OLM's own upgrade works, that is the better way forward.
	goesBack := !s.Target.Allows(left.Version)
	if !goesBack && !s.isStuck(left, underWay != nil) {
		return nil
	}
	releases := s.releases()
	if len(releases) == 0 {
		return nil // its standing says why
	}
	to := reinstall.Newest(releases, func(e *olm.Entry) bool {
		// A release that is being rolled back counts as bad only once it has gone.
		isBad := s.BadReleases.Lists(&e.Release) || (underWay != nil && slices.Contains(s.WayBack.RolledBack, e.CSV) && !goesBack)
		return s.Target.Includes(e.Version) && !isBad && (goesBack || s.leadsForward(left, e))
	})
	switch {
	case to == nil && !goesBack:
		return nil
	case to == nil:
		gone := &Standing{State: Blocked, Cause: ReleaseGone}
		if bad := reinstall.Newest(releases, func(e *olm.Entry) bool { return s.Target.Includes(e.Version) }); bad != nil {
			gone.Hop = &bad.Release
		}
		return gone
	}
	if refusal := s.ReinstallRefusal(to); refusal != nil {
		return &Standing{State: Blocked, Cause: HopRefused, Refusal: refusal}
	}
	s.ReinstallTo = to
	return &Standing{State: UpgradeAvailable, Cause: ReinstallDue, Hop: &to.Release}
}

// stuckAfter outlasts a restart and an ordinary install, which a line that was left in Git must not cut short.
const stuckAfter = 5 * time.Minute

// isStuck reports whether the member cannot leave a release by an upgrade.
func (s *subject) isStuck(at *olm.InstalledRelease, reinstalling bool) bool {
	switch {
	case s.State == Compliant, s.State == UpgradeAvailable, s.State == NotDue, s.State == Unknown, s.State == Settling:
		return false
	case s.State == Blocked && !reinstalling:
		return true
	}
	return s.pass.Lasted("stuck/"+s.Name()+"/"+at.CSV, min(stuckAfter, s.pass.StallAfter()))
}

// leadsForward reports whether a later release is one that the member could be subscribed to.
func (s *subject) leadsForward(left *olm.InstalledRelease, e *olm.Entry) bool {
	if !olm.Below(left.Version, e.Version) {
		return false
	}
	return s.Subscription == nil || s.Subscription.Channel == "" || s.Subscription.Channel == e.Channel
}

// ReinstallRefusal applies the rule for a hop to a reinstall. Going back does not count, nor does what OLM would resolve.
// The release that ran before is the way back even if a still lower version has been declared since.
func (m *Member) ReinstallRefusal(to *olm.Entry) *Refusal {
	terms := m.Terms
	terms.Target, terms.Highest, terms.from, terms.resolve = olm.Target{}, nil, nil, nil
	if refusals := terms.Refusals(entryHop(to)); len(refusals) > 0 {
		return &refusals[0]
	}
	return nil
}

// considerReinstall comes last, since a member that is stuck in any way may be reinstalled.
func (s *subject) considerReinstall() {
	if standing := s.reinstallStanding(); standing != nil {
		s.Standing, s.Stopped, s.Next, s.Route = *standing, true, nil, nil
	}
}
