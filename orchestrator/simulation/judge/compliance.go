package judge

import (
	"fmt"
	"slices"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// shortfalls returns what keeps the waves before one from being compliant.
func (r *rolloutView) shortfalls(before int) (found []objection) {
	add := func(cause history.Key, wave int, why string) {
		if why != "" {
			found = append(found, objection{OutOfOrder, cause, fmt.Sprintf("in wave %d %s", wave, why)})
		}
	}
	for _, m := range r.members {
		// One without a wave may belong before any other.
		if m.Wave == nil {
			add(m.key(), 0, r.shortfall(m))
		} else if *m.Wave < before {
			add(m.key(), *m.Wave, r.shortfall(m))
		}
	}
	for _, source := range r.unread {
		add(source, 0, "the manifests in "+source.Name+" are missing, and may be of any wave")
	}
	found = append(found, r.ofExtensions().extensionShortfalls(before)...)
	for _, file := range r.manifests {
		if file.wave < before && !r.ofManifests().isApplied(file) {
			add(file.key, file.wave, file.key.String()+" is not as its manifest says")
		}
	}
	for _, g := range r.Spec.Gates {
		if g.Wave < before && r.holdsLaterWaves(g) {
			add(g.key(), g.Wave, "the gate "+g.Name+" is closed")
		}
	}
	for _, p := range r.Spec.Waves {
		if p.Wave < before && p.Soak.Duration > 0 {
			if since, cause := r.healthySince(p.Wave); r.judge.now.Add(slack).Sub(since) < p.Soak.Duration {
				add(cause, p.Wave, "the soak has run only since "+since.UTC().Format(time.TimeOnly))
			}
		}
	}
	return found
}

// holdsLaterWaves reports whether a gate is closed, and its wave cannot have passed it.
func (r *rolloutView) holdsLaterWaves(g gate) bool {
	return !r.isOpen(g) && (g.When != "Before" || !r.memory.opened[g])
}

// healthySince returns when the last CSV of a wave succeeded, or else when the rollout began.
func (r *rolloutView) healthySince(wave int) (since time.Time, cause history.Key) {
	since, cause = r.ofExtensions().extensionsChangedAt(wave)
	for _, m := range r.members {
		if m.Wave == nil || *m.Wave != wave {
			continue
		}
		if since.IsZero() {
			since, cause = r.CreationTimestamp.Time, m.key()
		}
		for _, o := range append(r.dependencies(m, nil), m.Operator) {
			for _, csv := range r.csvs(o) {
				if at := csv.Status.LastTransitionTime; at != nil && at.After(since) {
					since, cause = at.Time, m.key()
				}
			}
		}
	}
	return since, cause
}

// shortfall says why a member is not compliant, or nothing.
func (r *rolloutView) shortfall(m *member) string {
	sub := r.subscription(m.Operator)
	if m.vanished || sub == nil {
		return m.String() + " is missing"
	}
	if why := r.unsettled(m.Operator); why != "" {
		return why
	}
	installed := sub.Status.InstalledCSV
	if _, version := history.ParseCSVName(installed); m.Version.compare(version) != 0 {
		return fmt.Sprintf("%s is not at %s", installed, m.Version)
	}
	if r.isBad(installed) {
		return installed + " is a bad release"
	}
	if from := r.rolledBackFrom(m); from != "" {
		return "nothing has taken the place of " + from
	}
	if why := r.kinShortfall(m); why != "" {
		return why
	}
	if hop := r.nextHop(m, sub); hop != "" {
		return hop + " is still to come"
	}
	for _, follower := range r.leftBehind(m) {
		return fmt.Sprintf("%s has not followed %s to its channel", follower, m)
	}
	return r.dependencyShortfall(m)
}

func (r *rolloutView) dependencyShortfall(m *member) string {
	dependencies := r.dependencies(m, nil)
	for _, d := range dependencies {
		if r.mayBeUnclaimed(d) {
			continue
		}
		// One that the daemon may remember as a member holds its own wave instead.
		if len(r.csvs(d)) == 0 && !slices.ContainsFunc(r.memory.members, func(s *sighting) bool { return s.Operator == d }) {
			return "its dependency " + d.String() + " is not installed"
		}
		if r.subscription(d) == nil {
			continue
		}
		if why := r.unsettled(d); why != "" {
			return why
		}
		if installed := r.subscription(d).Status.InstalledCSV; r.isBad(installed) {
			return "its dependency " + installed + " is a bad release"
		}
		// A child goes only as far as its parent.
		if slices.Contains(r.children(m), d) {
			continue
		}
		// A hop that comes only in one plan with another operator's need not be waited for.
		alone := !slices.ContainsFunc(r.offered(m.Namespace), func(csv string) bool {
			return !slices.Contains(dependencies, Operator{m.Namespace, packageOf(csv)})
		})
		alone = alone && !r.awaitsInstallAfter(m)
		// One that the daemon may have seen as a member keeps its own wave, with all that it needs.
		own := !slices.ContainsFunc(r.memory.members, func(s *sighting) bool { return slices.Contains(dependencies, s.Operator) })
		if hop := r.freeHop(d); hop != nil && alone && own {
			return "its dependency " + hop.CSV() + " is still to come"
		}
	}
	return ""
}

// awaitsInstallAfter reports whether a member of a later wave has a Subscription beside a member's, and no CSV. Its first install is in every plan.
func (r *rolloutView) awaitsInstallAfter(m *member) bool {
	return slices.ContainsFunc(r.members, func(later *member) bool {
		if later.Namespace != m.Namespace || r.subscription(later.Operator) == nil || len(r.csvs(later.Operator)) > 0 {
			return false
		}
		return m.Wave != nil && (later.Wave == nil || *later.Wave > *m.Wave)
	})
}

// mayBeUnclaimed reports whether nothing needs an operator that OLM once installed, and the daemon need not know whose it was.
// It was needed only for a moment, or a person has since replaced OLM's Subscription, which was the only sign of that.
func (r *rolloutView) mayBeUnclaimed(o Operator) bool {
	origin, sub := r.memory.installedFor[o], r.subscription(o)
	if origin.subscription == "" || sub == nil || r.isRequired(o) {
		return false
	}
	return !origin.certain || sub.UID != origin.subscription
}

// isRequired reports whether the latest CSV of any operator in its namespace requires one.
func (v *view) isRequired(o Operator) bool {
	return slices.ContainsFunc(v.installed(o.Namespace), func(csv string) bool {
		latest := v.latest(Operator{o.Namespace, packageOf(csv)})
		return latest != nil && slices.ContainsFunc(v.requirements(latest.Name), func(q history.Requirement) bool { return q.Package == o.Package })
	})
}

// certificateTime is how long OLM may take to notice that a webhook's Secret has gone with the CSV before.
const certificateTime = 6 * time.Minute

// unsettled says why an operator with a Subscription does not have exactly one CSV that is claimed and has succeeded for good, or nothing.
func (v *view) unsettled(o Operator) string {
	switch csvs := v.csvs(o); {
	case len(csvs) != 1:
		return fmt.Sprintf("%s has %d CSVs", o, len(csvs))
	case csvs[0].Status.Phase != v1alpha1.CSVPhaseSucceeded:
		return fmt.Sprintf("%s is %s", csvs[0].Name, csvs[0].Status.Phase)
	case v.subscription(o).Status.InstalledCSV != csvs[0].Name:
		return csvs[0].Name + " is not claimed"
	case len(csvs[0].Spec.WebhookDefinitions) > 0 && csvs[0].Status.CertsLastUpdated == nil && v.judge.now.Sub(csvs[0].Status.LastTransitionTime.Time) < certificateTime:
		return csvs[0].Name + " is about to be installed again, for a certificate of its own"
	}
	return ""
}

// nextHop returns a CSV within a member's version that OLM asks for, or that its channels lead to.
func (r *rolloutView) nextHop(m *member, sub *v1alpha1.Subscription) string {
	hops := []string{sub.Status.CurrentCSV}
	// OLM goes on asking for a hop when the Subscription is taken out of that hop's channel.
	if !slices.ContainsFunc(r.state.Catalog().Hops(m.Package, sub.Spec.Channel, ""), func(e *history.Entry) bool { return e.CSV() == hops[0] }) {
		hops[0] = ""
	}
	for _, c := range m.path(sub.Spec.Channel) {
		if !r.mayEnter(c) {
			if sub.Spec.Channel == "" {
				hops = hops[1:] // OLM then offers the closed channel's hops too
			}
			break
		}
		for _, e := range r.catalog.Hops(m.Package, c.Name, sub.Status.InstalledCSV) {
			hops = append(hops, e.CSV())
		}
	}
	_, installed := history.ParseCSVName(sub.Status.InstalledCSV)
	for _, hop := range hops {
		_, version := history.ParseCSVName(hop)
		if version.LTE(installed) || m.Version.compare(version) > 0 || !r.allows(hop) || r.isBad(hop) || r.breaksOthers(m.Namespace, hop) {
			continue
		}
		if r.cutOffBy(m.Namespace, hop) != nil {
			continue
		}
		// A release candidate is only a step on the way to a release.
		if len(version.Pre) == 0 || r.reaches(m, hop, m.path(sub.Spec.Channel)[:1]) {
			return hop
		}
	}
	return ""
}

// path returns the channel that a member is in, and those that are to follow.
func (m *member) path(current string) []channel {
	if current == "" && len(m.Channels) > 0 {
		return m.Channels
	}
	return append([]channel{{Name: current}}, m.Channels[1+slices.IndexFunc(m.Channels, func(c channel) bool { return c.Name == current }):]...)
}

// leftBehind returns the followers that are in an earlier channel of a member's path, and were not set back there after following it.
func (r *rolloutView) leftBehind(m *member) (followers []Operator) {
	sub := r.subscription(m.Operator)
	if sub == nil {
		return nil
	}
	for _, pkg := range m.Followers {
		o := Operator{m.Namespace, pkg}
		// One with channels of its own goes by those.
		if own := r.member(o); own != nil && len(own.Channels) > 0 {
			continue
		}
		follower := r.subscription(o)
		if follower == nil || m.isLaterChannel(follower.Spec.Channel) || r.isPast(follower, sub.Spec.Channel) {
			continue
		}
		if len(m.path(follower.Spec.Channel)) > len(m.path(sub.Spec.Channel)) && follower.Annotations[switchedAnnotation] != sub.Spec.Channel {
			followers = append(followers, o)
		}
	}
	return followers
}

// isPast reports whether a Subscription has a later release than any in a channel, as one that OLM made in the default channel may.
func (v *view) isPast(sub *v1alpha1.Subscription, channel string) bool {
	_, installed := history.ParseCSVName(sub.Status.InstalledCSV)
	releases := v.catalog.Hops(sub.Spec.Package, channel, "")
	return len(releases) > 0 && !slices.ContainsFunc(releases, func(e *history.Entry) bool { return e.Version.GTE(installed) })
}

// freeHop returns a hop of an operator for which nothing else has to move, or nil.
func (r *rolloutView) freeHop(o Operator) *history.Entry {
	sub := r.subscription(o)
	return find(r.catalog.Hops(o.Package, sub.Spec.Channel, sub.Status.InstalledCSV), func(e *history.Entry) bool {
		return r.wouldTake(o, e) && r.isFree(o.Namespace, e)
	})
}

// wouldTake reports whether the rollout has nothing against a dependency's hop.
func (r *rolloutView) wouldTake(o Operator, e *history.Entry) bool {
	return r.allows(e.CSV()) && !r.isBad(e.CSV()) && r.cutOffBy(o.Namespace, e.CSV()) == nil
}

func (v *view) isFree(namespace string, e *history.Entry) bool {
	return !v.breaksOthers(namespace, e.CSV()) && !slices.ContainsFunc(e.Requires, func(q history.Requirement) bool {
		return !slices.ContainsFunc(v.installed(namespace), func(csv string) bool {
			pkg, version := history.ParseCSVName(csv)
			return pkg == q.Package && q.Range.Includes(version)
		})
	})
}

// breaksOthers reports whether an installed operator requires another version of a CSV's package.
func (v *view) breaksOthers(namespace, csv string) bool {
	pkg, version := history.ParseCSVName(csv)
	return slices.ContainsFunc(v.installed(namespace), func(other string) bool {
		return slices.ContainsFunc(v.requirements(other), func(q history.Requirement) bool { return q.Package == pkg && !q.Range.Includes(version) })
	})
}

// requirements does not depend on the version of the catalog, since a CSV and a plan carry their own.
func (v *view) requirements(csv string) []history.Requirement {
	return v.state.Catalog().Entry(csv).Requires
}

// dependencies returns the followers and children of a member, what OLM installed for it, and what it needs, as installed or as planned. Other members are not among them.
func (r *rolloutView) dependencies(m *member, planned []string) []Operator {
	found, all := []Operator{m.Operator}, append(r.installed(m.Namespace), planned...)
	add := func(pkg string) {
		if o := (Operator{m.Namespace, pkg}); !slices.Contains(found, o) && r.member(o) == nil {
			found = append(found, o)
		}
	}
	for _, pkg := range m.Followers {
		if r.subscription(Operator{m.Namespace, pkg}) != nil {
			add(pkg)
		}
	}
	for _, child := range r.children(m) {
		if r.subscription(child) != nil {
			add(child.Package)
		}
	}
	for _, sub := range history.List[*v1alpha1.Subscription](r.state, m.Namespace) {
		if r.memory.installedFor[Operator{m.Namespace, sub.Spec.Package}].member == m.Operator {
			add(sub.Spec.Package)
		}
	}
	for i := 0; i < len(found); i++ { //nolint:intrange // it grows meanwhile
		for _, csv := range all {
			if packageOf(csv) == found[i].Package {
				for _, q := range r.requirements(csv) {
					add(q.Package)
				}
			}
		}
	}
	return found[1:]
}

// reaches reports whether a member's channels lead from a CSV to its version. A channel that
// may not be entered yet is taken to do so, since its catalog may come with the next platform.
func (r *rolloutView) reaches(m *member, from string, path []channel) bool {
	return r.reachesRound(r.bars, m, from, path)
}

// mayReach is reaches as far as the daemon can tell. Without the catalog it cannot see that no edge leads round a bad release.
func (r *rolloutView) mayReach(m *member, from string, path []channel) bool {
	return r.reachesRound(func(csv string) bool { return !r.judge.Hosted && r.bars(csv) }, m, from, path)
}

func (r *rolloutView) reachesRound(barred func(csv string) bool, m *member, from string, path []channel) bool {
	if _, version := history.ParseCSVName(from); from != "" && m.Version.compare(version) >= 0 {
		// No route ends at a bad release.
		if past := m.Version.compare(version) > 0; past || !r.isBad(from) {
			return !past
		}
	}
	if len(path) == 0 {
		return false
	}
	if !r.mayEnter(path[0]) && len(r.catalog.Hops(m.Package, path[0].Name, "")) == 0 {
		return true
	}
	return r.reachesRound(barred, m, from, path[1:]) ||
		slices.ContainsFunc(r.catalog.Hops(m.Package, path[0].Name, from), func(e *history.Entry) bool { return !barred(e.CSV()) && r.reachesRound(barred, m, e.CSV(), path) })
}
