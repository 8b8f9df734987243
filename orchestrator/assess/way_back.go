package assess

import (
	"slices"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// maxRolledBack bounds what the status keeps of one operator. The oldest are far below any version that is still asked for.
const maxRolledBack = 20

// wentBack returns the reinstall by which an extension has gone back or is going back, or nil. The ID tells it from any other.
func (e *Extension) wentBack() (_ *olm.Reinstall, id string, finished bool) {
	r := e.Reinstall
	if r == nil || !r.GoesBack() || e.Version != r.To.Version.String() {
		return nil, "", false
	}
	return r, decision.Fingerprint(e.UID, r.Generation), !e.Reinstalling()
}

func (n *Namespace) wentBack(pkg string) (_ *olm.Reinstall, id string, finished bool) {
	r := n.Reinstallation(pkg)
	if r == nil || !r.GoesBack() || (!r.UnderWay() && !r.Finished()) {
		return nil, "", false
	}
	return r.Reinstall, decision.Fingerprint(r.Plan.UID), r.Finished()
}

// afterGoingBack adds a reinstall to what is recorded of an operator.
func afterGoingBack(seen v1alpha1.SeenOperator, r *olm.Reinstall, id string, finished bool) v1alpha1.SeenOperator {
	if r == nil || seen.Reinstall == id {
		return seen
	}
	seen.Failure = r.Failure
	// One that the spec asks for may be overtaken by the upgrade, which is then still on trial.
	if finished || r.Cause != olm.FromSpec {
		seen.Fallback = ""
	}
	// With reinstallFrom, the spec itself says what is not wanted.
	for _, left := range r.Abandoned() {
		if r.Cause != olm.FromSpec && !slices.Contains(seen.RolledBack, left.CSV) {
			seen.RolledBack = append(slices.Clone(seen.RolledBack[max(0, len(seen.RolledBack)-maxRolledBack+1):]), left.CSV)
		}
	}
	if finished {
		seen.Highest, seen.Reinstall = r.To.Version.String(), id
	}
	return seen
}

// remembered returns what is recorded of a namespace's operator, and any rollback that the cluster shows since.
func (a *assessor) remembered(n *Namespace, pkg string) v1alpha1.SeenOperator {
	r, id, finished := n.wentBack(pkg)
	return afterGoingBack(a.seenBefore(n.Name, pkg), r, id, finished)
}

// withRolledBack adds the releases that were rolled back to the bad ones, less those that a waiver lets be tried again.
// One that is there all the same is being left, or could not be left, and must not be stopped for being bad.
func (a *assessor) withRolledBack(bad olm.BadReleases, namespace string, csvs []string, isThere func(csv string) bool) olm.BadReleases {
	for _, csv := range csvs {
		waived := v1alpha1.Waives(a.Rollout.Spec.Waivers, status.RolledBack, csv, namespace)
		if !waived && !isThere(csv) && !slices.Contains(bad.Listed, csv) {
			bad.Listed, bad.RolledBack = append(slices.Clip(bad.Listed), csv), append(slices.Clip(bad.RolledBack), csv)
		}
	}
	return bad
}

// rolledBack keeps a member from passing for finished below a release that it was rolled back from, until another release takes that one's place.
func rolledBack(s *subject) *Standing {
	if len(s.BadReleases.RolledBack) == 0 || len(s.Route) > 0 || s.installed == nil {
		return nil
	}
	for _, e := range s.releases() {
		if slices.Contains(s.BadReleases.RolledBack, e.CSV) && s.Target.Allows(e.Version) && olm.Below(s.installed.Version, e.Version) {
			return &Standing{State: Blocked, Cause: RolledBack, Hop: &e.Release}
		}
	}
	return nil
}

// releases returns all that the member's catalog has of it, if that is known.
func (s *subject) releases() []*olm.Entry {
	if s.Extension != nil {
		return s.reader.Offering(s.Extension.Extension).Channel.Entries
	}
	if s.Catalog == nil {
		return nil
	}
	return s.Catalog.Releases(s.Package, s.Subscription.Channel)
}

// findFallback keeps the release to go back to, from olmwave's upgrade until its wave has finished.
func (s *subject) findFallback(before v1alpha1.SeenOperator) {
	rollsBack := slices.ContainsFunc(s.pass.Rollout.Spec.Waves, func(w v1alpha1.Wave) bool {
		return unit.Wave(w.Wave) == s.Wave && w.OnFailure == v1alpha1.Rollback
	})
	if !rollsBack {
		s.WayBack.Fallback = ""
		return
	}
	if earlier := s.upgradedFrom(before); earlier != "" {
		s.WayBack.Fallback = s.fallbackAfter(earlier)
	}
	// This is asked each time, since the watch of plans may be behind that of CSVs.
	if s.upgradedByOthers() {
		s.WayBack.Fallback = ""
	}
	if s.WayBack.Fallback != "" {
		s.Fallback = s.release(s.WayBack.Fallback)
	}
}

// upgradedFrom returns the version that ran before, if the member has been upgraded since it was last recorded.
func (s *subject) upgradedFrom(before v1alpha1.SeenOperator) string {
	highest, err := semver.Parse(before.Highest)
	// A daemon that was killed just after its first approval has recorded nothing.
	if err != nil && s.CSV != nil && s.ns.Plans.ApprovedByUs(s.CSV) && s.ns.CSVs.Predecessor(s.CSV) != nil {
		return s.ns.CSVs.Predecessor(s.CSV).Version.String()
	}
	if err != nil || s.installed == nil || !olm.Below(highest, s.installed.Version) {
		return ""
	}
	// The record may have missed a hop.
	for _, e := range s.releases() {
		if s.CSV != nil && e.CSV == s.CSV.Replaces {
			return e.Version.String()
		}
	}
	return before.Highest
}

func (s *subject) upgradedByOthers() bool {
	if s.Extension != nil {
		return !s.Extension.Pinned()
	}
	return s.CSV != nil && s.ns.Plans.ApprovedByOthers(s.CSV)
}

// fallbackAfter returns the fallback of a member that has just been upgraded from a version.
func (s *subject) fallbackAfter(earlier string) string {
	switch from := s.release(earlier); {
	// A release that is tried again by a waiver does not go back a second time.
	case slices.Contains(s.WayBack.RolledBack, s.installed.CSV):
		return ""
	case from != nil && s.BadReleases.Lists(&from.Release):
		return s.WayBack.Fallback
	}
	return earlier
}

func (s *subject) release(version string) *olm.Entry {
	releases := s.releases()
	if i := slices.IndexFunc(releases, func(e *olm.Entry) bool { return e.Version.String() == version }); i >= 0 {
		return releases[i]
	}
	return nil
}

// Unhealthy reports whether the member's own newest release is known not to run.
func (m *Member) Unhealthy() bool {
	if m.Extension != nil {
		return m.Cause == PodsUnready
	}
	return m.CSV != nil && (!m.CSV.Succeeded() || m.Relapsing)
}

// FailsItsWave reports whether the object is a query that has to pass for its wave to finish, and is known not to.
func (o Object) FailsItsWave() bool { return o.Failing && o.Role == unit.Work }
