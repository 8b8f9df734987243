package assess

import (
	"cmp"
	"errors"
	"slices"

	"github.com/olmwave/olmwave/olm/catalog"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// subject is one member under assessment.
type subject struct {
	placed
	pass *decision.Pass
	// reader is its wave's.
	reader *olm.Reader
	// reachable is false if the catalog shows that no hops lead to the target.
	reachable bool
	// unusable is the first of the member's later channels that the catalog lacks or cannot order.
	unusable *v1alpha1.Channel
	// heldAhead is what preflight will have against a later hop, as far as the catalog shows.
	heldAhead *status.Finding
}

// memberAssessor works out where the members stand, once they have been gathered.
type memberAssessor struct{ *assessor }

func (a memberAssessor) subject(m placed) subject {
	return subject{placed: m, pass: a.Pass, reader: a.wave(m.Wave).reader}
}

// firstOf returns what the first of some checks has to say, or nil.
func (s *subject) firstOf(checks []func(*subject) *Standing) *Standing {
	for _, check := range checks {
		if standing := check(s); standing != nil {
			return standing
		}
	}
	return nil
}

// assessOperators goes over OLM v0's members once for each question, since each answer may depend on the others' earlier ones.
func (a memberAssessor) assessOperators() {
	var subjects []subject
	for _, n := range a.namespaces {
		subjects = append(subjects, a.assessNamespace(n)...)
	}
	for _, s := range subjects {
		a.stopWithParent(s.Member)
	}
	waitFor := func(standing func(*subject) *Standing) {
		for _, s := range subjects {
			// What is not installed has nothing to finish before a switch, and its dependencies come in its own plan.
			if s.State == Compliant || (s.Cause == SwitchDue && s.CSV != nil) {
				s.Standing = *cmp.Or(standing(&s), &s.Standing)
			}
		}
	}
	waitFor((*subject).dependenciesStanding)
	waitFor((*subject).followersStanding)
	waitFor(a.childrenStanding)
	for _, s := range subjects {
		s.findFallback(a.recalled(s.id))
		s.considerReinstall()
		if s.Cause == SwitchDue {
			s.SwitchTo = s.Step.Name
		}
		s.Active = s.active(a.Memory.Unseen)
	}
}

// assessNamespace finds each member's route, its dependencies, and its standing apart from them.
func (a memberAssessor) assessNamespace(n *Namespace) []subject {
	reader := a.Reader.Fork()
	for _, sub := range n.Subscriptions {
		reader.CatalogOf(sub)
	}
	n.Pending, n.installed, n.resolver = n.Plans.Pending(), n.CSVs.Installed(), catalog.NewResolver(reader, n.Namespace)
	n.NotOffered = a.predatesHead(n, reader)
	if n.Pending != nil {
		n.readUnpacked(reader)
		n.NotOffered = cmp.Or(reader.NotOffered(n.Namespace, n.Pending), republished(n, reader), n.outgrown(), n.NotOffered)
	}

	n.findCeilings(reader)
	subjects := make([]subject, len(n.Members))
	for _, m := range n.Members {
		m.Target = lockedTarget(m.Declared, n.locks.Of(n.Name, m.Spec.Package))
	}
	for i, m := range n.Members {
		subjects[i] = a.subject(placed{m, n})
		m.Operator = a.inspect(n, subjects[i].reader, m.Spec.Package)
		if m.ChannelDropped() {
			m.Channel = &olm.Channel{Name: m.Subscription.Channel}
		}
	}
	for _, m := range n.Members {
		if target, found := n.lockedInItsChannel(m); found {
			m.Target = target
		}
	}
	n.findSettled()
	a.settleDependencies(n, reader)
	for i := range subjects {
		subjects[i].findRoute()
		subjects[i].findConflict()
		subjects[i].findSuitable()
		subjects[i].findMistypedChannel()
		subjects[i].checkLaterHops(reader)
	}
	a.findDependencies(n)
	a.findInseparable(n)
	a.findInTheWay(n)
	for _, s := range subjects {
		s.Standing, s.Stopped = s.ownStanding()
	}
	n.Reading = reader.Pending()
	return subjects
}

// ownStanding finds the first thing that keeps a member from being compliant, its dependencies aside.
func (s *subject) ownStanding() (_ Standing, stopped bool) {
	switch {
	case s.Subscription == nil && s.Manifest != nil:
		return Standing{State: NotDue, Cause: AwaitsManifest}, false
	case s.Subscription == nil:
		return Standing{State: Missing, Cause: NotRequested}, true
	case s.Placement.State == Missing:
		return s.Placement, true
	}
	objection := s.findFollowersBehind()
	if objection == nil {
		objection = s.firstOf(routeChecks)
	}
	if objection != nil && objection.State == Compliant && s.Bad {
		objection.State = NotDue
	}
	if objection != nil {
		s.Objection = *objection
	}
	if standing := cmp.Or(s.ns.underWay(&s.Operator), objection); standing != nil {
		return *standing, objection != nil
	}
	switch {
	case len(s.Behind) > 0:
		return Standing{State: UpgradeAvailable, Cause: FollowerBehind, Of: s.Behind[len(s.Behind)-1]}, false
	case s.Next != nil:
		return Standing{State: UpgradeAvailable, Cause: HopAvailable}, false
	}
	standing := s.endOfChannel()
	if standing.State != Compliant || !s.Bad {
		return standing, standing.State == Blocked
	}
	// The fix for a bad release may be in the channel that it waits for.
	if standing.Cause != NoCause {
		standing.State = NotDue
		return standing, true
	}
	return Standing{State: Blocked, Cause: BadRelease}, true
}

// underWay says what OLM is doing, or has failed to do, for an operator that has a Subscription.
func (n *Namespace) underWay(o *Operator) *Standing {
	installing := func(cause Cause) *Standing { return &Standing{State: Installing, Cause: cause} }
	switch plan := n.Plan(o.Subscription.PlanName); {
	case n.Plans.Running().Bundle(o.Package) != nil:
		return installing(PlanRunning)
	case plan != nil && plan.Failed() && plan.Bundle(o.Package) != nil:
		return installing(PlanFailed)
	case n.Moving(o.Subscription):
		return installing(CSVArriving)
	case o.CSV == nil:
	case n.CSVs.Predecessor(o.CSV) != nil:
		return installing(Replacing)
	case o.Subscription.InstalledCSV != o.CSV.Name:
		return installing(Unclaimed)
	case !o.CSV.Succeeded():
		return &Standing{State: Unhealthy, Cause: NotSucceeded}
	case o.Relapsing:
		return &Standing{State: Unhealthy, Cause: Relapsing}
	case !o.CertificateDue.IsZero():
		return &Standing{State: Installing, Cause: CertificateInherited, Until: o.CertificateDue}
	case !o.RoutingDue.IsZero():
		return &Standing{State: Installing, Cause: WebhooksMoving, Until: o.RoutingDue}
	}
	return nil
}

// endOfChannel judges a member whose channel has no hop for it, as far as is known.
func (s *subject) endOfChannel() Standing {
	switch {
	case s.reader.CatalogOf(s.Subscription).State == olm.Pending:
		return Standing{State: Unknown, Cause: ReadingCatalog}
	case s.Target.Exact() && s.Reached():
		return Standing{State: Compliant}
	case s.Catalog == nil && s.Passing != nil && !s.Reached():
		return Standing{State: UpgradeAvailable, Cause: OnlyPassingHop}
	case s.Catalog == nil && s.reader.Offline():
		return Standing{State: Unknown, Cause: CatalogNotInDump}
	case s.Catalog == nil:
		return *s.withoutCatalog(&s.Operator)
	case !s.hasChannel():
		return Standing{State: UpgradeAvailable, Cause: CurrentChannelUnusable}
	}
	if next := s.nextChannel(); next != nil {
		return *next
	}
	// A range is met by the last good release, even if a bad one hides later ones.
	if s.Reached() && (s.Barred != nil || len(s.Wanted(s.Hops())) > 0 || !s.cutOff()) {
		return Standing{State: Compliant}
	}
	return *s.noRoute()
}

// withoutCatalog is the standing of a member whose own catalog, or a dependency's, is not known.
func (s *subject) withoutCatalog(o *Operator) *Standing {
	answer := s.reader.CatalogOf(o.Subscription)
	if answer.State == olm.Pending {
		return &Standing{State: Unknown, Cause: ReadingCatalog, Of: o.Package}
	}
	return &Standing{State: Unknown, Cause: CatalogUnreadable, Of: o.Package, Err: cmp.Or(answer.Err, errHeadOnly)}
}

var errHeadOnly = errors.New("the PackageManifests of this OLM list nothing below a channel's head")

// cutOff reports whether the channel has a wanted version above the installed one.
func (s *subject) cutOff() bool {
	return slices.ContainsFunc(s.Wanted(s.Channel.Line(s.Installed()).Entries), func(e *olm.Entry) bool {
		return olm.Core(e.Version).GT(olm.Core(s.CSV.Version)) && s.Target.Includes(e.Version) && !s.BadReleases.Lists(&e.Release)
	})
}

// active reports whether the member has started something that has not finished. unseen are the actions that the snapshot may not show.
func (s *subject) active(unseen []decision.Action) bool {
	n := s.ns
	movesWith := func(steered string) bool { return slices.ContainsFunc(n.Owners(steered), s.MovesWith) }
	switch {
	// An upgrade goes on when its Subscription is deleted.
	case len(n.CSVs.Of(s.Package)) > 1, n.Plans.Running().Bundle(s.Package) != nil:
		return true
	case s.Subscription != nil && n.underWay(&s.Operator) != nil:
		return true
	case s.State == Settling && n.Upgrading() && s.Cause != DependencyToCome:
		return true
	case slices.ContainsFunc(n.Holds, func(hold *olm.CSV) bool { return movesWith(hold.Hold().Moves) }):
		return true
	}
	// An action counts as it will once it shows, so that the next decision still asks for the same one.
	return slices.ContainsFunc(unseen, func(a decision.Action) bool {
		switch {
		case a.Namespace != n.Name:
			return false
		case a.Reason == decision.HoldPlaced:
			return movesWith(a.Package)
		}
		return a.Reason == decision.Approved && n.InPlan(s.Member)
	})
}
