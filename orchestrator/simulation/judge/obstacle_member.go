package judge

import (
	"slices"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// ofMember returns what blocks a member: its own obstacles, those of what it needs or shares a plan with, and those of its turn.
func (r obstacles) ofMember(m *member) []obstacle {
	found := r.ofOwnWay(m)
	switch {
	case m.Wave == nil:
		return found
	case !r.hasWork(m) && len(found) > 0:
		// The daemon may hold the wave for that, and it is no error before its turn.
		return slices.Concat(found, r.ofTurn(*m.Wave))
	case !r.hasWork(m):
		return nil
	}
	for _, other := range r.members {
		if other != m && other.Namespace == m.Namespace && r.isTiedTo(m, other) {
			found = append(found, r.ofOwnWay(other)...)
		}
		// A hop that cannot go before a later wave's keeps the namespace from having any plan approved.
		if other.Namespace == m.Namespace && other.Wave != nil && *other.Wave <= *m.Wave && r.hasWork(other) {
			found = append(found, r.ofLaterWaves(other)...)
		}
	}
	return slices.Concat(found, r.ofTurn(*m.Wave), r.ofSlots(*m.Wave, m.Operator))
}

// isTiedTo reports whether a member cannot finish without another of its namespace: one leads the other, some release of
// one needs the other, or the other's first install is in every plan.
func (r obstacles) isTiedTo(m, other *member) bool {
	if slices.Contains(m.Followers, other.Package) || slices.Contains(other.Followers, m.Package) {
		return true
	}
	return r.mayNeed(m.Package, other.Package) || r.mayNeed(other.Package, m.Package) || len(r.csvs(other.Operator)) == 0
}

// mayNeed reports whether some release of a package requires another, directly or not.
func (v *view) mayNeed(pkg, needed string) bool {
	found := []string{pkg}
	for i := 0; i < len(found); i++ { // it grows meanwhile
		for _, e := range v.catalog.Entries {
			for _, q := range e.Requires {
				if e.Package == found[i] && !slices.Contains(found, q.Package) {
					found = append(found, q.Package)
				}
			}
		}
	}
	return slices.Contains(found[1:], needed)
}

// ofOwnWay returns what is wrong with a member, with its dependencies, or with its namespace as OLM resolves it.
func (r obstacles) ofOwnWay(m *member) []obstacle {
	found, sub := r.ofOwner(m.Namespace), r.subscription(m.Operator)
	switch {
	case sub == nil && !r.hasManifest(m.Operator):
		return append(found, blame(m.Operator, subscriptionMissing)...)
	case m.Wave == nil || m.remembered:
		return append(found, blame(m.Operator, waveMissing)...)
	// OLM generated one while the manifest's was gone, or for another rollout.
	case sub != nil && sub.Name != m.Package && r.hasManifest(m.Operator):
		found = append(found, obstacle{object: m.Package, reasons: []reason{manifestInvalid}})
	}
	found = slices.Concat(found, r.ofCatalog(m), r.ofEntangledDependencies(m))
	for _, o := range append(r.dependencies(m, r.offered(m.Namespace)), m.Operator) {
		found = slices.Concat(found, r.ofFight(o), r.ofPods(o), r.ofLock(m, o))
		// OLM makes no plan for a dependency alone.
		if r.judge.disturbed[o.Namespace] && r.subscription(o) == nil && len(r.csvs(o)) == 0 {
			found = append(found, blame(o, subscriptionMissing)...)
		}
	}
	if sub == nil {
		return found
	}
	found = slices.Concat(found, r.ofWayBack(m), r.ofBrokenNamespace(m.Namespace), r.ofRoute(m, sub), r.ofCeiling(m), r.ofKin(m))
	if !r.hasWork(m) {
		return found
	}
	return slices.Concat(found, r.ofDormantDependencies(m), r.ofRequirements(m), r.ofLaterWaves(m), r.ofOffer(m), r.ofUpgradesUnderWay(m.Namespace))
}

// ofDormantDependencies finds the rules that cannot be decided for what a member needs, or is going to need.
func (r obstacles) ofDormantDependencies(m *member) (found []obstacle) {
	for _, rule := range r.Spec.Dormant {
		isToCome := rule.Namespace == m.Namespace && len(r.csvs(rule.Operator)) == 0 && r.mayNeed(m.Package, rule.Package)
		if isToCome || slices.Contains(r.dependencies(m, nil), rule.Operator) {
			found = append(found, r.ofRule(rule.Operator)...)
		}
	}
	return found
}

// ofEntangledDependencies finds a dependency whose hop another operator rules out. Without the catalog, the daemon cannot see that it need not wait.
func (r obstacles) ofEntangledDependencies(m *member) (found []obstacle) {
	if !r.judge.Hosted && r.shortfall(m) == "" {
		return nil
	}
	for _, o := range r.dependencies(m, r.offered(m.Namespace)) {
		if r.subscription(o) != nil && r.isEntangled(m, o) {
			found = append(found, blame(o, noUpgradePath)...)
		}
	}
	return found
}

// hasWork reports whether a member is not compliant, or has a hop within its version that needs a waiver or another operator's move.
// The daemon need not wait for such a hop, but may.
func (r obstacles) hasWork(m *member) bool {
	if r.shortfall(m) != "" {
		return true
	}
	// Without the catalog, only a plan shows that no edge leads round a bad release.
	hasBadAhead := func(o Operator) bool { return len(r.ofBadAhead(o)) > 0 }
	if r.judge.Hosted && slices.ContainsFunc(append(r.dependencies(m, nil), m.Operator), hasBadAhead) {
		return true
	}
	if r.isInPlan(m) && !slices.ContainsFunc(r.offered(m.Namespace), func(csv string) bool { return packageOf(csv) == m.Package }) {
		return true // OLM offers its dependencies a hop
	}
	if r.hasDependencyHop(m) {
		return true
	}
	sub := r.subscription(m.Operator)
	if sub.Spec.Channel == "" && len(m.Channels) > 0 {
		return true // it is to be given a channel
	}
	// Without the catalog, it cannot be seen that a hop would cut another member off.
	cutsOff := func(e *history.Entry) bool {
		return m.Version.compare(e.Version) <= 0 && r.cutOffBy(m.Namespace, e.CSV()) != nil
	}
	if r.judge.Hosted && slices.ContainsFunc(r.catalog.Hops(m.Package, sub.Spec.Channel, sub.Status.InstalledCSV), cutsOff) {
		return true
	}
	// Without the catalog, a channel's head looks like a hop though no edge leads there.
	if r.judge.Hosted && r.isStranded(m, sub) {
		return true
	}
	return slices.ContainsFunc(m.path(sub.Spec.Channel), func(c channel) bool {
		return slices.ContainsFunc(r.catalog.Hops(m.Package, c.Name, sub.Status.InstalledCSV), func(e *history.Entry) bool {
			waived := r.isBad(e.CSV()) && !r.bars(e.CSV())
			return m.Version.compare(e.Version) <= 0 && r.allows(e.CSV()) && (waived || !r.isFree(m.Namespace, e))
		})
	})
}

// hasDependencyHop reports whether a dependency has a hop for which no installed operator has to move. It may bring new ones.
func (r obstacles) hasDependencyHop(m *member) bool {
	return slices.ContainsFunc(r.dependencies(m, nil), func(o Operator) bool {
		sub := r.subscription(o)
		return sub != nil && slices.ContainsFunc(r.catalog.Hops(o.Package, sub.Spec.Channel, sub.Status.InstalledCSV), func(e *history.Entry) bool {
			return r.wouldTake(o, e) && r.worksWithInstalled(o.Namespace, e)
		})
	})
}

func (r obstacles) hasManifest(o Operator) bool {
	return slices.ContainsFunc(r.manifests, func(file manifest) bool { return file.key.Namespace == o.Namespace && file.key.Name == o.Package })
}

// ofPods finds a release that does not run, or a bad one, unless the daemon can get the operator past it.
func (r obstacles) ofPods(o Operator) (found []obstacle) {
	for _, csv := range r.csvs(o) {
		d := history.Get[*appsv1.Deployment](r.state, o.Namespace, o.Package)
		switch listed := r.isBad(csv.Name); {
		case listed && !r.hasFix(o, csv.Name):
			found = append(found, blame(o, badRelease, operatorNotReady)...)
		case !listed && d != nil && d.Labels[ownerLabel] == csv.Name && d.Status.ReadyReplicas < replicas(d):
			found = slices.Concat(found, blame(o, operatorNotReady, predecessorNotHealthy), r.ofRule(o))
		}
	}
	return found
}

// hasFix reports whether a member may go on from a bad release, with no help from any other operator.
func (r obstacles) hasFix(o Operator, csv string) bool {
	m, sub := r.member(o), r.subscription(o)
	switch {
	case m == nil || sub == nil || m.Wave == nil:
		return false
	case len(r.notDue(*m.Wave, false)) > 0, !r.mayEnter(channel{When: m.When}), !r.mayEnter(m.path(sub.Spec.Channel)[0]):
		return false
	case slices.ContainsFunc(r.members, func(earlier *member) bool {
		return earlier.Wave != nil && *earlier.Wave < *m.Wave && r.hasWork(earlier)
	}):
		return false
	case r.isPinnedShort(m), r.isEntangled(m, o), r.CatalogDown, !r.steers() && r.sharesPlans(m):
		return false
	}
	return slices.ContainsFunc(r.catalog.Hops(o.Package, sub.Spec.Channel, csv), func(e *history.Entry) bool {
		return r.allows(e.CSV()) && r.reaches(m, e.CSV(), m.path(sub.Spec.Channel))
	})
}

// sharesPlans reports whether another operator in a member's namespace has a hop that may not be taken with the member's.
func (r obstacles) sharesPlans(m *member) bool {
	return slices.ContainsFunc(history.List[*v1alpha1.Subscription](r.state, m.Namespace), func(sub *v1alpha1.Subscription) bool {
		from := sub.Status.InstalledCSV
		if len(r.csvs(Operator{m.Namespace, sub.Spec.Package})) == 0 {
			from = "" // OLM installs it afresh
		}
		_, installed := history.ParseCSVName(from)
		hops := r.catalog.Hops(sub.Spec.Package, sub.Spec.Channel, from)
		if r.judge.Hosted {
			hops = r.catalog.Hops(sub.Spec.Package, sub.Spec.Channel, "") // any later release may be one
		}
		return sub.Spec.Package != m.Package && slices.ContainsFunc(hops, func(e *history.Entry) bool {
			// What the member's outgoing CSV requires will not count by then.
			mayBeOffered := r.judge.Hosted || len(r.csvs(m.Operator)) > 1 || r.isFree(m.Namespace, e)
			return e.Version.GT(installed) && mayBeOffered && r.isUnwanted(m, e.CSV())
		})
	})
}

// ofUpgradesUnderWay finds a hop that does not end. No other plan is approved in its namespace meanwhile.
func (r obstacles) ofUpgradesUnderWay(namespace string) (found []obstacle) {
	for _, csv := range r.installed(namespace) {
		o := Operator{namespace, packageOf(csv)}
		if len(r.csvs(o)) > 1 || slices.ContainsFunc(r.offered(namespace), func(next string) bool { return packageOf(next) == o.Package }) {
			found = append(found, r.ofPods(o)...)
		}
	}
	return found
}

// ofRoute finds what keeps a member's channels from leading it to its version.
func (r obstacles) ofRoute(m *member, sub *v1alpha1.Subscription) (found []obstacle) {
	path, installed := m.path(sub.Spec.Channel), sub.Status.InstalledCSV
	if _, version := history.ParseCSVName(installed); m.Version.compare(version) > 0 {
		// Once that CSV has gone, there is only no way to install the version.
		if len(r.csvs(m.Operator)) == 0 {
			return blame(m.Operator, targetBelowInstalled, noUpgradePath, versionOvershoot)
		}
		return blame(m.Operator, targetBelowInstalled)
	}
	if r.isTooNewFor(m) {
		found = blame(m.Operator, kubeVersionTooLow)
	}
	if !r.mayEnter(channel{When: m.When}) {
		found = append(found, obstacle{about: m.Operator, awaited: m.When})
	}
	for _, c := range path {
		if !r.mayEnter(c) && r.shortfall(m) != "" {
			found = append(found, obstacle{about: m.Operator, awaited: c.When})
		}
		for _, pkg := range append([]string{m.Package}, m.Followers...) {
			if r.mayEnter(c) && len(r.catalog.Hops(pkg, c.Name, "")) == 0 {
				found = append(found, blame(Operator{m.Namespace, pkg}, channelNotFound)...)
			}
		}
	}
	if len(r.csvs(m.Operator)) == 0 {
		installed = sub.Spec.StartingCSV
	}
	if !r.reaches(m, installed, path) || r.isStranded(m, sub) {
		found = slices.Concat(found, blame(m.Operator, r.orLockMismatch(noUpgradePath)...), r.ofBadAhead(m.Operator))
	}
	if r.shortfall(m) != "" && r.isSkippedPast(m) {
		found = append(found, blame(m.Operator, r.orLockMismatch(versionOvershoot)...)...)
	}
	// OLM may prefer the bad release, and a first install begins in the Subscription's own channel.
	if r.shortfall(m) != "" && (!r.steers() || len(r.csvs(m.Operator)) == 0) {
		found = append(found, r.ofBadAhead(m.Operator)...)
	}
	return found
}

// ofBadAhead finds a bad release that an operator has yet to get past.
func (r obstacles) ofBadAhead(o Operator) []obstacle {
	var installed semver.Version
	if csvs := r.csvs(o); len(csvs) > 0 {
		_, installed = history.ParseCSVName(csvs[0].Name)
	}
	if slices.ContainsFunc(r.catalog.Entries, func(e *history.Entry) bool {
		return e.Package == o.Package && e.Version.GT(installed) && r.isBad(e.CSV())
	}) {
		return blame(o, badRelease, rolledBack)
	}
	return nil
}

// orLockMismatch adds the reason that a locked rollout gives for what its route cannot do.
func (r obstacles) orLockMismatch(reasons ...reason) []reason {
	if len(r.Spec.Lock) > 0 {
		return append(reasons, lockMismatch)
	}
	return reasons
}

// isStranded reports whether a member is in a channel with no edge from where it stopped, since another version, another operator or a bad release
// held it at the time of the switch, or its leader went on without it: in an earlier wave, or while its Subscription was gone.
func (r obstacles) isStranded(m *member, sub *v1alpha1.Subscription) bool {
	inChannel := func(e *history.Entry) bool { return e.CSV() == sub.Status.InstalledCSV }
	if len(r.catalog.Hops(m.Package, sub.Spec.Channel, sub.Status.InstalledCSV)) > 0 || slices.ContainsFunc(r.catalog.Hops(m.Package, sub.Spec.Channel, ""), inChannel) {
		return false
	}
	wasHeld := slices.ContainsFunc(r.catalog.Entries, func(e *history.Entry) bool {
		return e.Replaces == sub.Status.InstalledCSV && !r.isFree(m.Namespace, e)
	})
	if r.wasRetargeted(m) || wasHeld || len(r.ofBadAhead(m.Operator)) > 0 {
		return true
	}
	return slices.ContainsFunc(r.members, func(leader *member) bool {
		leads := leader.Namespace == m.Namespace && slices.Contains(leader.Followers, m.Package)
		wentAhead := leader.Wave != nil && (*leader.Wave < *m.Wave || r.hadWaveBefore(leader, *m.Wave))
		return leads && (wentAhead || r.judge.deleted[history.KeyOf(sub)])
	})
}

func (r obstacles) wasRetargeted(m *member) bool {
	return slices.ContainsFunc(r.memory.members, func(s *sighting) bool { return s.Operator == m.Operator && s.retargeted })
}

func (r obstacles) hadWaveBefore(m *member, wave int) bool {
	return slices.ContainsFunc(r.memory.members, func(s *sighting) bool { return s.Operator == m.Operator && s.firstWave < wave })
}

// isSkippedPast reports whether OLM may prefer a version past a member's target or its lock, and nothing steers it.
func (r obstacles) isSkippedPast(m *member) bool {
	return !r.steers() && slices.ContainsFunc(r.catalog.Entries, func(e *history.Entry) bool {
		return e.Package == m.Package && e.SkipRange.Text != "" && (!r.reaches(m, e.CSV(), m.path(e.Channel)) || !r.allows(e.CSV()))
	})
}
