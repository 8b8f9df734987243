package judge

import (
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// obstacles finds what stands in a rollout's way that only a person can clear. A rollout without any has to finish.
type obstacles struct{ *rolloutView }

func (r obstacles) exist() bool {
	// A cache may still have shown a new rollout the wave that was dropped as it was created.
	return r.Spec.Adopt != nil && r.judge.waveDroppedAt.Sub(r.CreationTimestamp.Time).Abs() < slack ||
		slices.ContainsFunc(r.ofExtensions().extensions(), r.isExtensionStuck) || r.mayMissExtension() ||
		slices.ContainsFunc(r.Spec.Gates, func(g gate) bool { return !r.isOpen(g) }) ||
		slices.ContainsFunc(r.Spec.Dormant, func(rule dormant) bool {
			_, unknown := r.isNeeded(rule)
			return unknown || r.isObstructed(rule.Namespace)
		}) ||
		slices.ContainsFunc(r.memory.members, func(seen *sighting) bool { return !r.isAsSeen(seen) }) ||
		slices.ContainsFunc(r.members, func(m *member) bool { return r.isObstructed(m.Namespace) || r.isStuck(m) || r.breaksLock(m) })
}

// isAsSeen reports whether a member still has its wave from the rollout, a manifest or its Subscription.
func (r obstacles) isAsSeen(seen *sighting) bool {
	m := r.member(seen.Operator)
	return m != nil && !m.remembered
}

// mayBeForeign reports whether an older rollout has, or has had, anything in a namespace.
func (r *rolloutView) mayBeForeign(namespace string) bool {
	return slices.ContainsFunc(r.rollouts[:slices.Index(r.rollouts, r)], func(older *rolloutView) bool {
		return older.claims(namespace) || slices.ContainsFunc(older.memory.members, func(s *sighting) bool { return s.Namespace == namespace })
	})
}

// isObstructed reports whether a namespace is another's, is fought over, has pods that crash, or was left broken by someone else.
func (r obstacles) isObstructed(namespace string) bool {
	for key := range r.judge.corrections {
		if key.Namespace == namespace {
			return true
		}
	}
	for _, csv := range history.List[*v1alpha1.ClusterServiceVersion](r.state, namespace) {
		if isHelper(csv) {
			continue
		}
		o := Operator{namespace, packageOf(csv.Name)}
		if _, version := history.ParseCSVName(csv.Name); r.judge.disturbed[namespace] && version.LT(r.memory.glimpsed[o]) {
			return true
		}
		broken := r.catalog.Entry(csv.Name).Crashes && replicas(csv) > 0
		if slices.Contains(r.Spec.BadReleases, csv.Name) {
			broken = !r.hasFix(o, csv.Name)
		}
		if broken || r.judge.disturbed[namespace] && (r.subscription(o) == nil || r.unsettled(o) != "") {
			return true
		}
	}
	return r.mayBeForeign(namespace) || slices.ContainsFunc(history.List[*v1alpha1.Subscription](r.state, namespace), func(sub *v1alpha1.Subscription) bool {
		o, current := Operator{namespace, sub.Spec.Package}, sub.Status.CurrentCSV
		// OLM generated it while the manifest's was gone, or for another rollout.
		inTheWay := sub.Name != o.Package && r.hasManifest(o)
		deleted := r.judge.deleted[history.Key{Resource: csvs, Namespace: namespace, Name: current}] && !slices.Contains(r.installed(namespace), current)
		return inTheWay && len(r.judge.rollouts) > 1 || r.judge.disturbed[namespace] && (inTheWay || deleted || len(r.csvs(o)) == 0)
	})
}

func (r obstacles) hasManifest(o Operator) bool {
	return slices.ContainsFunc(r.manifests, func(file manifest) bool { return file.key.Namespace == o.Namespace && file.key.Name == o.Package })
}

// hasFix reports whether a member may go on from a bad release, with no help from any other operator.
func (r obstacles) hasFix(o Operator, csv string) bool {
	m, sub := r.member(o), r.subscription(o)
	return m != nil && sub != nil && m.Wave != nil && len(r.shortfalls(*m.Wave)) == 0 &&
		slices.ContainsFunc(r.catalog.Hops(o.Package, sub.Spec.Channel, csv), func(e *history.Entry) bool { return m.Version.compare(e.Version) <= 0 && r.allows(e.CSV()) })
}

// isStuck reports whether what is asked of a member cannot be had in its turn.
func (r obstacles) isStuck(m *member) bool {
	sub := r.subscription(m.Operator)
	if m.Wave == nil || !r.mayEnter(channel{When: m.When}) {
		return true
	}
	if sub == nil {
		return !r.hasManifest(m.Operator)
	}
	path, installed := m.path(sub.Spec.Channel), sub.Status.InstalledCSV
	if installed == "" && sub.Spec.StartingCSV != "" {
		installed = sub.Spec.StartingCSV
	}
	if !r.reaches(m, installed, path) || slices.ContainsFunc(path, func(c channel) bool { return !r.mayEnter(c) || r.lacksChannel(m, c.Name) }) {
		return true
	}
	if r.needsTheUnavailable(m) || r.isPinnedShort(m) || r.isPinnedByLaterWave(m) || r.isSkippedPast(m) || r.followsEarlierWave(m) || r.wasPinnedThroughASwitch(m) {
		return true
	}
	if r.judge.disturbed[m.Namespace] && slices.ContainsFunc(r.dependencies(m, nil), func(d Operator) bool { return len(r.csvs(d)) == 0 }) {
		return true
	}
	return len(r.shortfalls(*m.Wave)) == 0 && (r.isEntangled(m.Namespace) || r.shortfall(m) != "" && r.isOfferUnacceptable(m))
}

// followsEarlierWave reports whether a member is taken to other channels before its own turn.
func (r obstacles) followsEarlierWave(m *member) bool {
	return slices.ContainsFunc(r.members, func(leader *member) bool {
		return leader.Namespace == m.Namespace && slices.Contains(leader.Followers, m.Package) && leader.Wave != nil && *leader.Wave < *m.Wave
	})
}

// wasPinnedThroughASwitch reports whether a member that has had another version is in a channel with no edge from where it stopped.
func (r obstacles) wasPinnedThroughASwitch(m *member) bool {
	sub, seen := r.subscription(m.Operator), find(r.memory.members, func(s *sighting) bool { return s.Operator == m.Operator })
	inChannel := func(e *history.Entry) bool { return e.CSV() == sub.Status.InstalledCSV }
	return seen != nil && seen.retargeted && len(r.catalog.Hops(m.Package, sub.Spec.Channel, sub.Status.InstalledCSV)) == 0 &&
		!slices.ContainsFunc(r.catalog.Hops(m.Package, sub.Spec.Channel, ""), inChannel)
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
		return !slices.ContainsFunc(r.catalog.Entries, func(e *history.Entry) bool {
			inReach := e.Version.EQ(installed) || e.Version.GT(installed) && (other == nil || other.Version.compare(e.Version) <= 0)
			return e.Package == pkg && inReach && !slices.ContainsFunc(e.Requires, rulesOutTarget)
		})
	})
}

// isPinnedByLaterWave reports whether a member of a later wave, as installed, rules out a newer version within a member's target.
func (r obstacles) isPinnedByLaterWave(m *member) bool {
	_, installed := history.ParseCSVName(r.subscription(m.Operator).Status.InstalledCSV)
	rulesOutUpgrade := func(q history.Requirement) bool {
		return q.Package == m.Package && slices.ContainsFunc(r.catalog.Entries, func(e *history.Entry) bool {
			return e.Package == m.Package && e.Version.GT(installed) && m.Version.compare(e.Version) == 0 && !q.Range.Includes(e.Version)
		})
	}
	return slices.ContainsFunc(r.installed(m.Namespace), func(csv string) bool {
		other := r.member(Operator{m.Namespace, packageOf(csv)})
		return other != nil && other.Wave != nil && *other.Wave > *m.Wave && slices.ContainsFunc(r.requirements(csv), rulesOutUpgrade)
	})
}

// isSkippedPast reports whether OLM may prefer a version past a member's target or its lock, and nothing steers it.
func (r obstacles) isSkippedPast(m *member) bool {
	return !r.steers() && slices.ContainsFunc(r.catalog.Entries, func(e *history.Entry) bool {
		return e.Package == m.Package && e.SkipRange.Text != "" && (m.Version.compare(e.Version) > 0 || !r.allows(e.CSV()))
	})
}

// needsTheUnavailable reports whether a version within a member's target requires what the catalog lacks, or what is not within another member's.
func (r obstacles) needsTheUnavailable(m *member) bool {
	available := func(q history.Requirement) bool {
		other := r.member(Operator{m.Namespace, q.Package})
		return slices.ContainsFunc(r.catalog.Entries, func(e *history.Entry) bool {
			return e.Package == q.Package && q.Range.Includes(e.Version) && (other == nil || other.Version.compare(e.Version) <= 0)
		})
	}
	return slices.ContainsFunc(r.catalog.Entries, func(e *history.Entry) bool {
		return e.Package == m.Package && m.Version.compare(e.Version) <= 0 && slices.ContainsFunc(e.Requires, func(q history.Requirement) bool { return !available(q) })
	})
}

func (r obstacles) lacksChannel(m *member, name string) bool {
	return slices.ContainsFunc(append([]string{m.Package}, m.Followers...), func(pkg string) bool { return len(r.catalog.Hops(pkg, name, "")) == 0 })
}

// isEntangled reports whether the versions that some operator needs of another keep either from its next hop, and OLM has no plan for both.
func (r obstacles) isEntangled(namespace string) bool {
	if offered := r.offered(namespace); len(offered) > 1 && r.mayTake(namespace, offered) && r.inOneWave(namespace, offered) {
		return false
	}
	return slices.ContainsFunc(history.List[*v1alpha1.Subscription](r.state, namespace), func(sub *v1alpha1.Subscription) bool {
		return slices.ContainsFunc(r.catalog.Hops(sub.Spec.Package, sub.Spec.Channel, sub.Status.InstalledCSV), func(e *history.Entry) bool {
			return !r.isFree(namespace, e) || slices.ContainsFunc(r.offered(namespace), func(csv string) bool {
				return slices.ContainsFunc(r.requirements(csv), func(q history.Requirement) bool { return q.Package == e.Package && !q.Range.Includes(e.Version) })
			})
		})
	})
}

func (r obstacles) inOneWave(namespace string, csvs []string) bool {
	waves := map[int]bool{}
	for _, csv := range csvs {
		if m := r.member(Operator{namespace, packageOf(csv)}); m != nil && m.Wave != nil {
			waves[*m.Wave] = true
		}
	}
	return len(waves) < 2
}

// isOfferUnacceptable reports whether OLM's plan holds more than may be taken, and steering cannot help. It cannot keep a first install out.
func (r obstacles) isOfferUnacceptable(m *member) bool {
	offered := r.offered(m.Namespace)
	if r.steers() {
		offered = slices.DeleteFunc(slices.Clone(offered), func(csv string) bool {
			o := Operator{m.Namespace, packageOf(csv)}
			return len(r.csvs(o)) > 0 || o == m.Operator
		})
	}
	return !r.mayTake(m.Namespace, offered)
}

func (r obstacles) mayTake(namespace string, offered []string) bool {
	return !slices.ContainsFunc(offered, func(csv string) bool {
		pkg, version := history.ParseCSVName(csv)
		o := Operator{namespace, pkg}
		if m := r.member(o); m != nil && m.Version.compare(version) > 0 || !r.allows(csv) {
			return true
		}
		return !slices.ContainsFunc(r.sponsors(o, r.offered(namespace)), func(m *member) bool { return m.Wave != nil && len(r.shortfalls(*m.Wave)) == 0 })
	})
}
