package assess

import (
	"errors"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// findRoute takes the longest hops, as OLM would. Where something speaks against one, it looks for a way round.
// Failing that it keeps the route, and takes none of it.
func (s *extensionSubject) findRoute() {
	if s.Offering = s.reader.Offering(s.Extension.Extension); s.Offering.State != olm.Known {
		return
	}
	checks := s.reader.Fork()
	anyHop := func(*olm.Entry) bool { return true }
	s.Route, s.Reachable = s.routeFrom(s.Installed, anyHop)
	if s.Preflight = s.checkRoute(checks, s.Route); s.objected() {
		if detour, found := s.routeFrom(s.Installed, func(hop *olm.Entry) bool { return s.usable(checks, hop) }); found && len(detour) > 0 {
			s.Route, s.Preflight = detour, s.checkRoute(checks, detour)
			s.Beyond, _ = s.routeFrom(&detour[len(detour)-1].Release, anyHop)
			s.HeldBeyond = s.checkRoute(checks, s.Beyond)
		}
	}
	if checks.Pending() {
		s.Offering.State, s.Offering.Err, s.Route = olm.Pending, errors.New("its route is being checked"), nil
	}
}

func (s *extensionSubject) routeFrom(start *olm.Release, passes func(*olm.Entry) bool) ([]*olm.Entry, bool) {
	usable := func(hop *olm.Entry) bool { return s.Lock.Lists(&hop.Release) && passes(hop) }
	if s.Range != "" {
		return s.Offering.RouteWithin(start, s.Range, usable)
	}
	return s.Offering.Route(start, s.Target, usable)
}

// checkRoute returns the findings about the first hop that is held, or else the warnings about the next.
func (s *extensionSubject) checkRoute(r *olm.Reader, route []*olm.Entry) (warnings []status.Finding) {
	for i, hop := range route {
		if findings := s.check(r, hop); hasError(findings) {
			return findings
		} else if i == 0 {
			warnings = findings
		}
	}
	return warnings
}

func (s *extensionSubject) check(r *olm.Reader, hop *olm.Entry) []status.Finding {
	spec := &s.pass.Rollout.Spec
	return preflight.Extension(r, s.Extension.Extension, hop, preflight.Terms{Waivers: spec.Waivers, BadReleases: spec.BadReleases, Lock: s.Lock, Offering: s.Offering})
}

func (s *extensionSubject) usable(r *olm.Reader, hop *olm.Entry) bool {
	return s.Lock.Lists(&hop.Release) && !hasError(s.check(r, hop))
}

// stillUsable reports whether the pinned version is one that olmwave could choose now.
func (s *extensionSubject) stillUsable() bool {
	return slices.ContainsFunc(s.Offering.Channel.Entries, func(hop *olm.Entry) bool {
		return hop.Version.String() == s.Version && s.usable(s.reader, hop)
	})
}

func (s *extensionSubject) objected() bool { return hasError(s.Preflight) }

func (s *extensionSubject) mayReplaceUnhealthy() bool {
	return len(s.Route) > 0 && preflight.MayReplaceUnhealthy(s.Extension.Extension, s.Route[0], s.pass.Rollout.Spec.Waivers)
}

func hasError(findings []status.Finding) bool {
	return slices.ContainsFunc(findings, func(f status.Finding) bool { return f.Severity == status.Error })
}
