package judge

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// obstacle is something that only a person can clear, with the ways in which a report may name it.
type obstacle struct {
	// about is the operator at fault. A namespace has no package. If object is set, that is at fault instead.
	about   Operator
	object  string
	reasons []reason
	// awaited is set for a wait that is no fault. The operator's message, or without one the rollout's, has to have these words.
	awaited string
}

func (o obstacle) String() string { return fmt.Sprint(o.about, o.object, " ", o.reasons, o.awaited) }

func blame(o Operator, reasons ...reason) []obstacle { return []obstacle{{about: o, reasons: reasons}} }

// obstacles finds what stands in the way of each of a rollout's units.
type obstacles struct {
	*rolloutView
	Troubles
}

// ofTurn returns what keeps a wave from starting anything.
func (r obstacles) ofTurn(wave int) (found []obstacle) {
	for _, g := range r.Spec.Gates {
		if g.Wave == wave && g.When == "Before" {
			found = append(found, r.ofGate(g)...)
		}
	}
	if !r.isWindowOpen() {
		found = append(found, obstacle{awaited: "window"})
	}
	return found
}

// ofGate finds a gate that is not known to be open. It may be waiting for its wave's work, so what blocks that blocks it too.
func (r obstacles) ofGate(g gate) []obstacle {
	var own obstacle
	switch {
	case g.Query != "" && r.judge.isBlind():
		own = obstacle{object: g.Name, reasons: []reason{gateUnknown}}
	case r.ReadsForbidden:
		own = obstacle{object: g.Name, reasons: []reason{permissionMissing}}
	case !r.isOpen(g):
		own = obstacle{object: g.Name, reasons: []reason{gateClosed}}
	default:
		return nil
	}
	found := []obstacle{own}
	for _, m := range r.members {
		if m.Wave != nil && *m.Wave == g.Wave && (g.When != "Before" || (r.hasWork(m) && r.hasBegun(m))) {
			found = append(found, r.ofOwnWay(m)...)
		}
	}
	for _, e := range r.ofExtensions().extensions() {
		if e.Wave == g.Wave && r.ofExtensions().extensionShortfall(e) != "" && (g.When != "Before" || r.extensionHasBegun(e)) {
			found = append(found, r.ofExtensionItself(e)...)
		}
	}
	return found
}

func (r obstacles) ofManifest(file manifest) []obstacle {
	if m := r.member(Operator{file.key.Namespace, file.key.Name}); m != nil {
		return slices.Concat(r.ofTurn(file.wave), r.ofMember(m))
	}
	found := slices.Concat(r.ofTurn(file.wave), r.ofPolicy(file))
	if r.mayBeForeign(file.key.Namespace) {
		found = append(found, obstacle{object: file.key.Name, reasons: []reason{namespaceConflict}})
	}
	return found
}

func (r obstacles) ofDormant(rule dormant) []obstacle {
	return slices.Concat(r.ofOwner(rule.Namespace), r.ofRule(rule.Operator), r.ofFight(rule.Operator))
}

// ofRule finds a dormancy rule of which it cannot be told whether it is in force.
func (r obstacles) ofRule(o Operator) (found []obstacle) {
	for _, rule := range r.Spec.Dormant {
		switch _, mistyped := r.isNeeded(rule); {
		case rule.Operator != o:
		case mistyped:
			found = append(found, blame(o, dormancyKindAbsent, dormancyUnknown)...)
		case r.ReadsForbidden && len(rule.Unless) > 0:
			found = append(found, blame(o, permissionMissing, dormancyUnknown)...)
		}
	}
	return found
}

// ofCatalog finds a catalog that cannot be read. It is the same one for all in a member's namespace.
func (r obstacles) ofCatalog(m *member) (found []obstacle) {
	for _, other := range r.members {
		if r.CatalogDown && other.Namespace == m.Namespace {
			found = append(found, blame(other.Operator, catalogUnreadable)...)
		}
	}
	return found
}

func (r obstacles) ofFight(o Operator) []obstacle {
	if slices.Contains(r.Fought, o) {
		return blame(o, fieldConflict)
	}
	return nil
}

func (r obstacles) ofOwner(namespace string) []obstacle {
	if r.mayBeForeign(namespace) {
		return blame(Operator{Namespace: namespace}, namespaceConflict)
	}
	return nil
}

// mayBeForeign reports whether an older rollout has, or has had, anything in a namespace.
func (r *rolloutView) mayBeForeign(namespace string) bool {
	return slices.ContainsFunc(r.rollouts[:slices.Index(r.rollouts, r)], func(older *rolloutView) bool {
		return older.claims(namespace) || slices.ContainsFunc(older.memory.members, func(s *sighting) bool { return s.Namespace == namespace })
	})
}

// ofSlots returns what keeps the other units of a wave from finishing what they have begun, if they use up its maxConcurrent.
func (r obstacles) ofSlots(wave int, waiting Operator) (found []obstacle) {
	begun := 0
	for _, m := range r.members {
		switch {
		case !r.mayBeIn(m, wave) || m.Operator == waiting:
		case r.hasBegun(m):
			begun++
			found = append(found, r.ofOwnWay(m)...)
		case m.Namespace == waiting.Namespace && r.isInPlan(m):
			// Those that share a plan need a slot each.
			begun++
		}
	}
	for _, e := range r.ofExtensions().extensions() {
		if e.Wave == wave && e.operator() != waiting && r.extensionHasBegun(e) {
			begun++
			found = append(found, r.ofExtensionItself(e)...)
		}
	}
	if !slices.ContainsFunc(r.Spec.Waves, func(p pace) bool { return p.Wave == wave && p.MaxConcurrent > 0 && begun >= p.MaxConcurrent }) {
		return nil
	}
	return found
}

// isInPlan reports whether OLM offers a hop to a member or to one of its dependencies.
func (r obstacles) isInPlan(m *member) bool {
	offered := r.offered(m.Namespace)
	return slices.ContainsFunc(offered, func(csv string) bool {
		return slices.Contains(r.sponsors(Operator{m.Namespace, packageOf(csv)}, offered), m)
	})
}

// hasBegun reports whether a member, or something that goes with it, is between two versions or does not run.
func (r obstacles) hasBegun(m *member) bool {
	together := append(r.dependencies(m, nil), m.Operator)
	for _, pkg := range m.Followers {
		together = append(together, Operator{m.Namespace, pkg})
	}
	return slices.ContainsFunc(together, func(o Operator) bool {
		if r.subscription(o) == nil {
			return len(r.csvs(o)) > 1
		}
		return (len(r.csvs(o)) > 0 && r.unsettled(o) != "") || r.awaitsDeletedCSV(o)
	})
}

func (r obstacles) extensionHasBegun(e extension) bool {
	live, exists := r.state.Extension(e.Name)
	return exists && (isMoving(live) || !r.runs(e.Name))
}

// mayBeRemembered returns a unit for each member or entry that is gone, and that the daemon may still go by.
func (r obstacles) mayBeRemembered() (units []unit) {
	for _, seen := range r.formerMembers() {
		units = append(units, unit{wave: seen.wave, obstacles: append(r.ofOwner(seen.Namespace), blame(seen.Operator, subscriptionMissing, waveMissing)...)})
		// A daemon that never saw it finds an exception for nothing.
		if slices.ContainsFunc(r.Spec.Expedite, func(e expedite) bool { return e.Operator == seen.Operator }) {
			units = append(units, unit{wave: beforeAll, obstacles: blame(seen.Operator, rolloutInvalid)})
		}
	}
	for _, m := range r.members {
		if r.mayBeAtFirstEntry(m) {
			units = append(units, unit{wave: *m.earlier.Wave, obstacles: slices.Concat(r.ofMember(m.earlier), blame(m.Operator, noUpgradePath))})
		} else if m.earlier != nil {
			// It is stricter than the judge about when that entry's dependencies are done.
			found := slices.Concat(r.ofBrokenNamespace(m.Namespace), r.ofCatalog(m), r.ofEntangledDependencies(m.earlier))
			for _, o := range append(r.dependencies(m, nil), m.Operator) {
				found = append(found, r.ofLock(m, o)...)
			}
			if r.subscription(m.Operator) == nil {
				found = append(found, blame(m.Operator, subscriptionMissing)...)
			}
			if r.hasDependencyHop(m) {
				found = slices.Concat(found, r.ofTurn(*m.earlier.Wave), r.ofDormantDependencies(m))
			}
			units = append(units, unit{wave: *m.earlier.Wave, obstacles: found})
		}
	}
	for _, gone := range r.judge.unadopted {
		if r.Spec.Adopt != nil && gone.key.Resource == history.Extensions && r.state.Object(gone.key) == nil {
			missing := obstacle{object: gone.key.Name, reasons: []reason{extensionMissing}}
			// An older rollout that adopts has had it too.
			if slices.ContainsFunc(r.rollouts[:slices.Index(r.rollouts, r.rolloutView)], func(older *rolloutView) bool { return older.Spec.Adopt != nil }) {
				missing.reasons = append(missing.reasons, namespaceConflict)
			}
			units = append(units, unit{wave: gone.wave, obstacles: []obstacle{missing}})
			// A daemon that never saw it finds an exception for nothing.
			if slices.ContainsFunc(r.Spec.Expedite, func(e expedite) bool { return e.Package == gone.key.Name }) {
				units = append(units, unit{wave: beforeAll, obstacles: blame(Operator{gone.key.Name, gone.key.Name}, rolloutInvalid)})
			}
		}
	}
	return units
}

// formerMembers returns the operators that are members no longer, and that the daemon may have seen as such.
func (r obstacles) formerMembers() (former []sighting) {
	for _, seen := range r.memory.members {
		former = append(former, *seen)
	}
	for _, gone := range r.judge.unadopted {
		// A cache may still have shown a new rollout the wave that was dropped as it was created.
		if r.Spec.Adopt != nil && gone.key.Resource == subscriptions && gone.at.Sub(r.CreationTimestamp.Time).Abs() < slack {
			former = append(former, sighting{Operator: gone.Operator, wave: gone.wave})
		}
	}
	return slices.DeleteFunc(former, func(seen sighting) bool { return r.member(seen.Operator) != nil })
}
