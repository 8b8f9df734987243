package assess

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/catalog"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// Every question about dependencies is put to the one resolver. They differ in what may move meanwhile.

// choiceOf returns the choice that has one release of an operator alone.
func (o *Operator) choiceOf(release *olm.Release) catalog.Choice {
	candidate := catalog.Candidate{Release: release}
	if o.Subscription != nil {
		candidate.Source = o.Subscription.Catalog
	}
	return catalog.Choice{candidate}
}

// conflict says why an operator cannot take a hop while the others stay as they are, or returns nil.
// A catalog that is being read is taken to have what the hop needs, so that no wave ends for lack of it.
func (n *Namespace) conflict(o *Operator, hop *olm.Release, others []*olm.Release, moving ...catalog.Choice) *catalog.Conflict {
	_, conflict := n.resolver.Beside(others, append([]catalog.Choice{o.choiceOf(hop)}, moving...)...)
	if conflict == nil || conflict.Pending {
		return nil
	}
	return conflict
}

// fits reports whether an operator can take a hop with no other moving. If so, OLM is sure to offer that or a better one.
func (n *Namespace) fits(o *Operator, hop *olm.Release) bool {
	return n.conflict(o, hop, n.installed) == nil
}

// FreeHop returns the best of an operator's hops that needs none of the others to move. Any other comes with its parent's, or not at all.
func (n *Namespace) FreeHop(o *Operator, hops []*olm.Entry, others []*olm.Release) *olm.Release {
	for _, hop := range hops {
		if !o.belowInstalled(&hop.Release) && n.conflict(o, &hop.Release, others) == nil {
			return &hop.Release
		}
	}
	return nil
}

// fitsWithSiblings reports whether a child's hop works with every operator, where the other dependencies may take a hop too.
func (n *Namespace) fitsWithSiblings(child *Dependency, hop *olm.Release) bool {
	var siblings []catalog.Choice
	for _, d := range n.Dependencies {
		if d != child && d.Subscription != nil && d.installed != nil {
			siblings = append(siblings, append(catalog.Choice{{Release: d.installed}}, catalog.ChoiceOf(d.Subscription, d.Catalog, d.allowedHops())...))
		}
	}
	return n.conflict(&child.Operator, hop, n.installed, siblings...) == nil
}

// findSettled finds the members that are going nowhere. What they require holds for good.
func (n *Namespace) findSettled() {
	for _, m := range n.Members {
		if m.Channel == nil || !m.Reached() || len(m.Wanted(m.Hops())) > 0 {
			continue
		}
		// A follower's leader, or a child's parent, may take it to a channel with more.
		mayChangeChannel := len(m.channelsAfter(m.Channel.Name)) > 0 || n.isFollower(m.Package) || m.IsChild()
		final := lockedTarget(m.Declared, m.Lock)
		if !mayChangeChannel || (final.Exact() && final.Includes(m.installed.Version)) {
			n.settled = append(n.settled, m.installed)
		}
	}
}

// settleDependencies adds what the settled members need, and has nowhere to go either. That binds the others just as much.
func (a memberAssessor) settleDependencies(n *Namespace, reader *olm.Reader) {
	graph := olm.NewGraph(n.installed)
	for _, member := range slices.Clone(n.settled) {
		for _, pkg := range graph.Dependencies(member.Package, func(pkg string) bool { return n.Member(pkg) != nil }) {
			o := Locate(n.Namespace, reader, pkg)
			if o.Channel == nil || len(o.Hops()) > 0 || slices.Contains(n.settled, o.installed) {
				continue
			}
			if !n.isFollower(pkg) && a.parentOf(n, o.Subscription).Package == "" {
				n.settled = append(n.settled, o.installed)
			}
		}
	}
}

// besideSettled returns the releases that a member's later hops have to work with, and the one that they replace.
func (s *subject) besideSettled() []*olm.Release {
	if s.installed == nil || slices.Contains(s.ns.settled, s.installed) {
		return s.ns.settled
	}
	return append(slices.Clip(s.ns.settled), s.installed)
}

// pinnedForGood reports whether a member that is going nowhere itself requires that a hop not be taken.
func (s *subject) pinnedForGood(hop *olm.Entry) bool {
	return s.ns.resolver.Pin(&hop.Release, s.besideSettled()) != nil
}

// laterTerms are for the hops that OLM has yet to judge. They ask whether it could ever take one,
// if the other operators went to any release that the rollout allows them.
func (s *subject) laterTerms() Terms {
	resolver := s.ns.resolver.Only(s.ns.inReach)
	return s.resolving(func(hop *olm.Release) string {
		_, conflict := resolver.Beside(s.besideSettled(), s.choiceOf(hop))
		if conflict == nil || conflict.Unsure {
			return ""
		}
		return conflict.String()
	})
}

// inReach reports whether the rollout could take any operator to a release in the end. A lock that lacks it has a finding of its own.
func (n *Namespace) inReach(e *olm.Entry) bool {
	terms := n.Terms(e.Package)
	// A locked follower's own target stops at its channel, and its leader is about to take it further.
	if m := n.Member(e.Package); m != nil {
		terms.Target = lockedTarget(m.Declared, terms.Lock)
	}
	terms.Lock = nil
	return terms.Allows(&e.Release)
}

// findConflict asks why OLM does not offer a member's next hop. It drops one whose dependencies cannot be met without a word.
func (s *subject) findConflict() {
	n := s.ns
	if s.Next == nil || s.Catalog == nil || n.Offered(s.Package) != nil {
		return
	}
	s.Conflict = n.conflict(&s.Operator, s.Next, n.installed)
	// OLM may have preferred what the pending plan has.
	if s.Conflict == nil && n.Pending != nil {
		s.Conflict = n.conflict(&s.Operator, s.Next, n.CSVs.After(n.Pending))
		s.CrowdedOut = s.Conflict != nil && s.CSV != nil && !s.Edgeless() && s.pass.Rollout.Spec.Steering == v1alpha1.WhenNeeded
	}
	if s.Conflict != nil || n.Pending != nil {
		return
	}
	if lacking := n.lackingDependencies(s.Package); len(lacking) > 0 {
		s.Conflict = n.conflict(&s.Operator, s.Next, nil, lacking...)
	}
}

// Suitable says where the releases are that would resolve a conflict, in the channel of the operator that is in the way.
type Suitable int

// The places, as seen from the installed release.
const (
	Nowhere Suitable = iota
	OnlyEarlier
	Later
)

func (s *subject) findSuitable() {
	c := s.Conflict
	if c == nil || c.Other == nil || c.Unmet == nil {
		return
	}
	channel := Locate(s.ns.Namespace, s.reader, c.Other.Package).Channel
	if channel == nil {
		return
	}
	for _, e := range channel.Entries {
		switch {
		case !c.Unmet.MetBy(&e.Release):
		case olm.Below(c.Other.Version, e.Version):
			s.Suitable = Later
			return
		default:
			s.Suitable = OnlyEarlier
		}
	}
}

// lackingDependencies returns the installed operators, but for one, that have lost something that they require. OLM counts on installing that again.
func (n *Namespace) lackingDependencies(but string) (choices []catalog.Choice) {
	isLost := func(q olm.Requirement) bool { return q.OnlyPackage() != "" && n.CSVs.Newest(q.OnlyPackage()) == nil }
	for _, release := range n.installed {
		if release.Package != but && slices.ContainsFunc(release.Requires, isLost) {
			choices = append(choices, catalog.Choice{{Release: release}})
		}
	}
	return choices
}

func (n *Namespace) pendingChoices() (choices []catalog.Choice) {
	for _, b := range n.Pending.Bundles {
		choices = append(choices, catalog.Choice{{Release: &b.Release, Source: b.Catalog}})
	}
	return choices
}

// outgrown says which hop of the pending plan does not work with what has been installed since it was made, or nothing. OLM would run it all the same.
func (n *Namespace) outgrown() string {
	_, conflict := catalog.NewResolver(nil, n.Namespace).Beside(n.installed, n.pendingChoices()...)
	// A CSV and a catalog need not list the same APIs, so only a range of a package is proof.
	if conflict == nil || conflict.Other == nil || conflict.Unmet == nil || conflict.Unmet.Package == "" {
		return ""
	}
	return conflict.String()
}

// hasGoodRelease reports whether a package that is yet to be installed may have a release that is allowed, and suits the rest of the pending plan.
func (n *Namespace) hasGoodRelease(pkg string) bool {
	own := n.Owners(pkg)[0].Catalog
	// Another catalog may have the package.
	if own == nil || len(own.Channels(pkg)) == 0 {
		return true
	}
	var good catalog.Choice
	for _, name := range own.Channels(pkg) {
		for _, e := range own.Channel(pkg, name).Entries {
			if n.Terms(pkg).Allows(&e.Release) {
				good = append(good, catalog.Candidate{Release: &e.Release, Source: n.Pending.Bundle(pkg).Catalog})
			}
		}
	}
	// A hop that passes its member's target is steered away, and what it needs goes with it.
	rest := slices.DeleteFunc(n.pendingChoices(), func(c catalog.Choice) bool {
		m := n.Member(c[0].Package)
		return c[0].Package == pkg || (m != nil && m.Passing != nil)
	})
	_, conflict := n.resolver.Beside(nil, append(rest, good)...)
	return conflict == nil
}

// Newcomers returns the releases of new packages that the next hops of some operators are to bring with them, where OLM must not have its own choice.
// It would install the newest release that will do, whatever the rollout allows.
func (n *Namespace) Newcomers(movers []*Operator) (newcomers []*olm.Release) {
	var choices []catalog.Choice
	for _, o := range movers {
		choices = append(choices, o.choiceOf(o.Next))
	}
	resolver := n.resolver
	resolver.Narrow = n.mayComeNext
	added, _ := resolver.Beside(nil, choices...)
	for _, c := range added {
		if !n.isNew(c.Package) {
			continue
		}
		refused := func(e *olm.Entry) bool { return !n.mayStartAt(e) }
		if n.Terms(c.Package).Lock != nil || slices.ContainsFunc(c.Catalog.Channel(c.Package, "").Entries, refused) {
			newcomers = append(newcomers, c.Release)
		}
	}
	return newcomers
}

func (n *Namespace) isNew(pkg string) bool {
	return n.Subscription(pkg) == nil && n.CSVs.Newest(pkg) == nil
}

func (n *Namespace) mayStartAt(e *olm.Entry) bool {
	return n.Terms(e.Package).Allows(&e.Release) && !n.BadReleases.Lists(&e.Release)
}

// mayComeNext returns those of some entries that the next plan may have.
func (n *Namespace) mayComeNext(entries []*olm.Entry) (allowed []*olm.Entry) {
	for _, e := range entries {
		o := n.Operator(e.Package)
		isHop := o != nil && slices.ContainsFunc(o.AllowedHops(), func(hop *olm.Entry) bool { return hop.CSV == e.CSV })
		if isHop || (n.isNew(e.Package) && n.mayStartAt(e)) {
			allowed = append(allowed, e)
		}
	}
	// A locked route begins with its earliest bundle.
	if n.locks != nil {
		slices.Reverse(allowed)
	}
	return allowed
}
