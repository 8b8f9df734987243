package judge

import (
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// ofBrokenNamespace finds a startingCSV that its channel lacks, and what someone other than the daemon has left in a state
// that OLM does not get out of. OLM resolves a namespace as a whole, so that blocks all of it.
func (r obstacles) ofBrokenNamespace(namespace string) (found []obstacle) {
	disturbed := r.judge.disturbed[namespace]
	for _, sub := range history.List[*v1alpha1.Subscription](r.state, namespace) {
		o := Operator{namespace, sub.Spec.Package}
		if disturbed && (r.awaitsDeletedCSV(o) || len(r.csvs(o)) == 0) {
			found = append(found, blame(o, csvMissing, generatedDeadlock, downgrade)...)
		}
		if disturbed && r.awaitsDeletedPlan(sub) {
			found = append(found, blame(o, generatedDeadlock)...)
		}
		if sub != r.subscription(o) {
			found = append(found, blame(o, duplicateSubscription)...)
		}
		if len(r.csvs(o)) == 0 && sub.Spec.StartingCSV != "" {
			found = append(found, r.ofStart(o, sub.Spec.StartingCSV)...)
		}
		startsHere := func(e *history.Entry) bool { return sub.Spec.StartingCSV == "" || sub.Spec.StartingCSV == e.CSV() }
		fits := func(e *history.Entry) bool { return startsHere(e) && r.worksWithInstalled(namespace, e) }
		if len(r.csvs(o)) == 0 && !slices.ContainsFunc(r.catalog.Hops(o.Package, sub.Spec.Channel, ""), fits) {
			found = append(found, blame(o, dependencyUnsatisfiable)...)
		}
		// Nothing is approved while any Subscription there is Automatic.
		found = append(found, r.ofFight(o)...)
		// A parent may move its child to a channel that the catalog lacks.
		releases := r.catalog.Hops(o.Package, sub.Spec.Channel, "")
		if len(releases) == 0 || (len(r.csvs(o)) == 0 && !slices.ContainsFunc(releases, startsHere)) {
			found = append(found, blame(o, channelNotFound)...)
		}
	}
	if !disturbed {
		return found
	}
	return append(found, r.ofDisturbedCSVs(namespace)...)
}

// ofDisturbedCSVs finds what an administrator's deletions have done to the operators that are still installed.
func (r obstacles) ofDisturbedCSVs(namespace string) (found []obstacle) {
	for _, csv := range r.installed(namespace) {
		pkg, version := history.ParseCSVName(csv)
		o := Operator{namespace, pkg}
		if r.subscription(o) == nil || r.unsettled(o) != "" {
			found = append(found, blame(o, unclaimedCSV, replacementStuck, ownerConflict, csvMissing)...)
		}
		if version.LT(r.memory.glimpsed[o]) {
			found = append(found, blame(o, downgrade)...)
		}
		if r.isNeededByTheLost(o) {
			found = append(found, blame(o, noUpgradePath)...)
		}
	}
	return found
}

// isNeededByTheLost reports whether an operator is needed by one that was uninstalled, and that OLM has to install again for a third.
func (v *view) isNeededByTheLost(o Operator) bool {
	return slices.ContainsFunc(v.installed(o.Namespace), func(csv string) bool {
		return slices.ContainsFunc(v.requirements(csv), func(q history.Requirement) bool {
			return len(v.csvs(Operator{o.Namespace, q.Package})) == 0 && v.mayNeed(q.Package, o.Package)
		})
	})
}

// worksWithInstalled reports whether a release and the operators that are installed accept each other's versions.
func (v *view) worksWithInstalled(namespace string, e *history.Entry) bool {
	return !v.breaksOthers(namespace, e.CSV()) && !slices.ContainsFunc(v.installed(namespace), func(csv string) bool {
		pkg, version := history.ParseCSVName(csv)
		return slices.ContainsFunc(e.Requires, func(q history.Requirement) bool { return q.Package == pkg && !q.Range.Includes(version) })
	})
}

// ofStart finds the operators that need another version than the one at which a Subscription is to start.
func (r obstacles) ofStart(o Operator, start string) (found []obstacle) {
	_, version := history.ParseCSVName(start)
	for _, csv := range r.installed(o.Namespace) {
		if slices.ContainsFunc(r.requirements(csv), func(q history.Requirement) bool { return q.Package == o.Package && !q.Range.Includes(version) }) {
			found = append(found, blame(Operator{o.Namespace, packageOf(csv)}, dependencyUnsatisfiable)...)
		}
	}
	return found
}

// awaitsDeletedCSV reports whether an administrator has deleted the CSV that a Subscription waits for.
func (v *view) awaitsDeletedCSV(o Operator) bool {
	current := v.subscription(o).Status.CurrentCSV
	return v.judge.deleted[history.Key{Resource: csvs, Namespace: o.Namespace, Name: current}] && !slices.Contains(v.installed(o.Namespace), current)
}

// awaitsDeletedPlan reports whether a Subscription has yet to be linked to the plan that generated it, which is gone.
func (v *view) awaitsDeletedPlan(sub *v1alpha1.Subscription) bool {
	plan, isGenerated := sub.Annotations[generatedByAnnotation]
	return isGenerated && sub.Status.InstallPlanRef == nil && history.Get[*v1alpha1.InstallPlan](v.state, sub.Namespace, plan) == nil
}

// ofOffer finds what OLM's plan holds and may not be taken. Steering leaves out any of that but a first install, or what needs it.
func (r obstacles) ofOffer(m *member) (found []obstacle) {
	offered := r.offered(m.Namespace)
	for _, csv := range offered {
		pkg, version := history.ParseCSVName(csv)
		o := Operator{m.Namespace, pkg}
		if version.LT(r.memory.glimpsed[o]) {
			found = append(found, blame(o, downgrade)...)
		}
		found = append(found, r.ofRule(o)...)
		// A hold chooses by version, and cannot keep out other content of the same one.
		if len(r.Spec.Lock) > 0 && r.hasOtherContent(o) {
			found = append(found, blame(o, lockedBundleChanged)...)
		}
		// A hold keeps an installed operator where it is, unless the member's own hop needs it to move.
		if r.steers() && len(r.csvs(o)) > 0 && !r.mayNeed(m.Package, pkg) && !r.mayNeed(pkg, m.Package) {
			continue
		}
		for _, former := range r.formerMembers() {
			if former.Namespace == o.Namespace && (former.Package == pkg || r.mayNeed(former.Package, pkg)) {
				found = append(found, blame(former.Operator, waveMissing, subscriptionMissing)...)
			}
		}
		found = append(found, r.ofOfferedHop(m, csv, offered)...)
	}
	return found
}

// ofOfferedHop finds what speaks against one hop of a plan that a member waits for.
func (r obstacles) ofOfferedHop(m *member, csv string, offered []string) (found []obstacle) {
	pkg, version := history.ParseCSVName(csv)
	o := Operator{m.Namespace, pkg}
	other, sponsors := r.member(o), r.sponsors(o, offered)
	if r.mayBeUnclaimed(o) {
		found = append(found, blame(o, bystanderInPlan)...)
	}
	// What only a refused hop needs is no dependency.
	mayBeTaken := slices.DeleteFunc(slices.DeleteFunc(slices.Clone(offered), r.passesTarget(m.Namespace)), r.bars)
	switch {
	case len(r.sponsors(o, mayBeTaken)) == 0:
		found = slices.Concat(found, blame(o, bystanderInPlan), r.ofRequirers(o))
	case r.isBad(csv):
		found = append(found, blame(o, badRelease)...)
	case r.cutOffBy(m.Namespace, csv) != nil:
		found = append(found, blame(o, dependencyUnsatisfiable, versionOvershoot)...)
	case other != nil && other.Version.compare(version) != 0 && !r.reaches(other, csv, other.path(r.catalog.Entry(csv).Channel)), r.passesParent(m.Namespace, csv), !r.allows(csv):
		found = append(found, blame(o, r.orLockMismatch(versionOvershoot)...)...)
	}
	if other != nil && other != m && r.subscription(o) != nil && r.cannotBeMet(other) {
		found = append(found, blame(o, noUpgradePath)...)
	}
	if other != nil && r.mayBeAtFirstEntry(other) && other.earlier.Version.compare(version) > 0 {
		found = append(found, blame(o, versionOvershoot)...)
	}
	if other != nil && other != m {
		found = append(found, r.ofCeiling(other)...)
	}
	if len(sponsors) > 0 && !slices.ContainsFunc(sponsors, func(sponsor *member) bool { return r.mayGoWith(sponsor, m) }) {
		found = append(found, blame(o, waveConflict)...)
	}
	return found
}

// passesTarget returns a test for the CSVs that lie beyond their member's version.
func (r obstacles) passesTarget(namespace string) func(csv string) bool {
	return func(csv string) bool {
		pkg, version := history.ParseCSVName(csv)
		m := r.member(Operator{namespace, pkg})
		return m != nil && m.Version.compare(version) > 0
	}
}

// ofRequirers finds the operators outside the rollout for whose sake OLM installs another.
func (r obstacles) ofRequirers(o Operator) (found []obstacle) {
	for _, csv := range r.installed(o.Namespace) {
		requirer := Operator{o.Namespace, packageOf(csv)}
		if len(r.csvs(o)) == 0 && r.mayNeed(requirer.Package, o.Package) {
			found = append(found, blame(requirer, bystanderInPlan)...)
		}
	}
	return found
}

// mayGoWith reports whether a member has its turn no later than one that is waiting, and nothing of its own stops it.
func (r obstacles) mayGoWith(m, waiting *member) bool {
	sub := r.subscription(m.Operator)
	switch {
	case sub != nil && sub.Spec.Channel == "" && len(m.Channels) > 0:
		return false // it has to be switched first
	case m == waiting:
		return true
	case m.Wave == nil || m.remembered || sub == nil:
		return false
	case *m.Wave > *waiting.Wave || len(r.shortfalls(*m.Wave)) > 0:
		return false
	}
	return len(r.ofRoute(m, sub)) == 0 && len(r.ofLock(m, m.Operator)) == 0 && r.hasWork(m)
}

// ofRequirements finds the versions that operators need of each other, and that cannot be had in a member's turn.
func (r obstacles) ofRequirements(m *member) (found []obstacle) {
	if r.cannotBeMet(m) || r.isEntangled(m, m.Operator) {
		found = slices.Concat(blame(m.Operator, r.orLockMismatch(noUpgradePath, dependencyUnsatisfiable)...), r.ofBadAhead(m.Operator))
		if slices.ContainsFunc(r.offered(m.Namespace), func(csv string) bool { return packageOf(csv) == m.Package }) {
			found = append(found, blame(m.Operator, versionOvershoot)...)
		}
		// A reinstall that goes forward has the same requirements.
		if r.consents(m) {
			found = append(found, blame(m.Operator, requirementBroken)...)
		}
		for _, sub := range history.List[*v1alpha1.Subscription](r.state, m.Namespace) {
			if o := (Operator{m.Namespace, sub.Spec.Package}); r.mayNeed(m.Package, o.Package) || r.mayNeed(o.Package, m.Package) {
				found = slices.Concat(found, blame(o, dependencyUnsatisfiable), r.ofBadAhead(o))
			}
		}
	}
	return found
}

// cannotBeMet reports whether what operators need of each other rules out a member's target for good.
func (r obstacles) cannotBeMet(m *member) bool { return r.needsTheUnavailable(m) || r.isPinnedShort(m) }

// ofLaterWaves finds the members of later waves that need a member at some version, or that it needs.
func (r obstacles) ofLaterWaves(m *member) (found []obstacle) {
	for _, later := range r.members {
		isLater := later.Namespace == m.Namespace && later.Wave != nil && *later.Wave > *m.Wave
		if isLater && (r.mayNeed(m.Package, later.Package) || r.mayNeed(later.Package, m.Package)) {
			found = append(found, blame(later.Operator, waveConflict)...)
		}
	}
	for _, former := range r.formerMembers() {
		if former.Namespace == m.Namespace && former.wave > *m.Wave && r.mayNeed(m.Package, former.Package) {
			found = append(found, blame(former.Operator, waveConflict)...)
		}
	}
	return found
}

// isEntangled reports whether the versions that operators need of each other keep a member or its dependency from its next hop,
// and OLM has no plan for that which may be taken.
func (r obstacles) isEntangled(m *member, o Operator) bool {
	sub, offered, from := r.subscription(o), r.offered(m.Namespace), ""
	if len(r.csvs(o)) > 0 {
		from = sub.Status.InstalledCSV
	}
	return slices.ContainsFunc(r.catalog.Hops(o.Package, sub.Spec.Channel, from), func(e *history.Entry) bool {
		ruledOut := slices.ContainsFunc(offered, func(csv string) bool {
			return slices.ContainsFunc(r.requirements(csv), func(q history.Requirement) bool { return q.Package == e.Package && !q.Range.Includes(e.Version) })
		})
		hasPlan := slices.Contains(offered, e.CSV()) && !slices.ContainsFunc(offered, func(csv string) bool { return r.isUnwanted(m, csv) })
		return !hasPlan && (ruledOut || !r.isFree(m.Namespace, e))
	})
}

// isUnwanted reports whether a hop may not be taken along with a member's.
func (r obstacles) isUnwanted(m *member, csv string) bool {
	pkg, version := history.ParseCSVName(csv)
	o := Operator{m.Namespace, pkg}
	if other := r.member(o); other != nil && other.Version.compare(version) > 0 {
		return true
	}
	inTurn := slices.ContainsFunc(r.sponsors(o, r.offered(m.Namespace)), func(sponsor *member) bool { return r.mayGoWith(sponsor, m) })
	return !inTurn || r.isBad(csv) || !r.allows(csv)
}

// isPinnedShort reports whether another operator in the namespace has no version, within its own target, that works with a member's target.
func (r obstacles) isPinnedShort(m *member) bool {
	rulesOutTarget := func(q history.Requirement) bool {
		return q.Package == m.Package && !slices.ContainsFunc(r.catalog.Entries, func(e *history.Entry) bool {
			return e.Package == m.Package && m.Version.compare(e.Version) == 0 && q.Range.Includes(e.Version)
		})
	}
	return slices.ContainsFunc(r.installed(m.Namespace), func(csv string) bool {
		pkg, installed := history.ParseCSVName(csv)
		other := r.member(Operator{m.Namespace, pkg})
		canStayAt := func(e *history.Entry) bool {
			return e.Package == pkg && !r.isBad(e.CSV()) && r.canGetTo(Operator{m.Namespace, pkg}, e.CSV())
		}
		return !slices.ContainsFunc(r.catalog.Entries, func(e *history.Entry) bool {
			inReach := e.Version.EQ(installed) || (e.Version.GT(installed) && canStayAt(e) && (other == nil || r.mayHave(other, e)))
			return e.Package == pkg && inReach && !slices.ContainsFunc(e.Requires, rulesOutTarget)
		})
	})
}

// mayHave reports whether a release is within a member's version, and in one of its channels if it lists any.
func (r obstacles) mayHave(m *member, e *history.Entry) bool {
	if m.Version.compare(e.Version) > 0 {
		return false
	}
	sub := r.subscription(m.Operator)
	if sub == nil || len(m.Channels) == 0 {
		return true
	}
	return slices.ContainsFunc(m.path(sub.Spec.Channel), func(c channel) bool { return c.Name == e.Channel })
}

// needsTheUnavailable reports whether a version within a member's target requires what cannot be had.
func (r obstacles) needsTheUnavailable(m *member) bool {
	return slices.ContainsFunc(r.catalog.Entries, func(e *history.Entry) bool {
		return e.Package == m.Package && m.Version.compare(e.Version) <= 0 && !r.hasAllFor(m.Namespace, e)
	})
}

// hasAllFor reports whether each requirement of a release is met by one that can be had, and so on for that one's.
// That is a good release, within its member's target, that is installed or that edges lead to.
func (r obstacles) hasAllFor(namespace string, release *history.Entry) bool {
	return !slices.ContainsFunc(release.Requires, func(q history.Requirement) bool {
		o := Operator{namespace, q.Package}
		return !slices.ContainsFunc(r.catalog.Entries, func(e *history.Entry) bool {
			if e.Package != q.Package || !q.Range.Includes(e.Version) || r.isBad(e.CSV()) {
				return false
			}
			if m := r.member(o); m != nil && m.Version.compare(e.Version) > 0 {
				return false
			}
			return r.canGetTo(o, e.CSV()) && r.hasAllFor(namespace, e)
		})
	})
}

// canGetTo reports whether an operator is yet to be installed, or edges lead from its CSV to a release and through no barred one.
func (r obstacles) canGetTo(o Operator, csv string) bool {
	csvs := r.csvs(o)
	if len(csvs) == 0 {
		return true
	}
	reached := []string{csvs[0].Name}
	for i := 0; i < len(reached); i++ { // it grows meanwhile
		for _, e := range r.catalog.Hops(o.Package, "", reached[i]) {
			if !r.bars(e.CSV()) && !slices.Contains(reached, e.CSV()) {
				reached = append(reached, e.CSV())
			}
		}
	}
	return slices.Contains(reached, csv)
}
