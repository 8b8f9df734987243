package assess

import (
	"errors"
	"slices"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// findExtensionRoute takes the longest hops, as OLM would. Where preflight holds one, it looks for a way round.
// Failing that it keeps the route, and takes none of it.
func (s *subject) findExtensionRoute() {
	e := s.Extension
	e.Offering = s.reader.Offering(e.Extension)
	if e.Offering.State != olm.Known {
		return
	}
	checks := s.reader.Fork()
	s.Route, e.Reachable = s.path().ForExtension(e.Offering, s.installed)
	e.Preflight = s.preflightRoute(checks, s.Route)
	if hasError(e.Preflight) {
		s.goRoundPreflight(checks)
	}
	switch {
	case checks.Pending():
		e.Offering.State, e.Offering.Err, s.Route = olm.Pending, errors.New("its route is being checked"), nil
	case len(s.Route) > 0:
		s.Next = &s.Route[0].Release
	default:
		s.findBarred(e.Reachable)
	}
}

func (s *subject) goRoundPreflight(checks *olm.Reader) {
	e, path := s.Extension, s.path()
	path.Allows = func(release *olm.Release) bool {
		_, hop := e.Offering.SupplierOf(release)
		return s.Allows(release) && !hasError(s.preflight(checks, hop))
	}
	detour, found := path.ForExtension(e.Offering, s.installed)
	if !found || len(detour) == 0 {
		return
	}
	s.Route, e.Preflight = detour, s.preflightRoute(checks, detour)
	e.Beyond, _ = s.path().ForExtension(e.Offering, &detour[len(detour)-1].Release)
	e.HeldBeyond = s.preflightRoute(checks, e.Beyond)
}

// preflightRoute returns the findings about the first hop that is held, or else the warnings about the next.
func (s *subject) preflightRoute(r *olm.Reader, route []*olm.Entry) (warnings []status.Finding) {
	for i, hop := range route {
		findings := s.preflight(r, hop)
		if hasError(findings) {
			return findings
		}
		if i == 0 {
			warnings = findings
		}
	}
	return warnings
}

func (s *subject) preflight(r *olm.Reader, hop *olm.Entry) []status.Finding {
	return preflight.Extension(r, s.Extension.Extension, hop, s.pass.Rollout.Spec.Waivers)
}

// bundlesAt returns every entry that OLM might install for a version, since a pin cannot say which of them it is to take.
func (e *Extension) bundlesAt(version semver.Version) []*olm.Entry {
	return slices.DeleteFunc(slices.Clone(e.Offering.Channel.Entries), func(entry *olm.Entry) bool { return !entry.Version.EQ(version) })
}

// mayStayPinned reports whether a pinned version is one that olmwave could choose now.
func (s *subject) mayStayPinned(version semver.Version) bool {
	return slices.ContainsFunc(s.Extension.bundlesAt(version), func(hop *olm.Entry) bool {
		return len(s.Refusals(entryHop(hop))) == 0 && !hasError(s.preflight(s.reader, hop))
	})
}

func hasError(findings []status.Finding) bool {
	return slices.ContainsFunc(findings, func(f status.Finding) bool { return f.Severity == status.Error })
}
