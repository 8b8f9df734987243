package judge

import (
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// The judge knows of at most two entries for an operator, in the order of their waves, and the first has an exact version.

// declare adds an entry to the members, or keeps it for later if its operator has one.
func (r *rolloutView) declare(d declared) {
	if m := r.member(d.Operator); m != nil {
		d.Channels, d.Followers = slices.Concat(m.Channels, d.Channels), m.Followers
		m.later, m.final = &d, d.Version
	} else {
		r.members = append(r.members, &member{declared: d, final: d.Version})
	}
}

// finishEntries moves each member on to its second entry if it has met the first, or has gone beyond it.
func (r *rolloutView) finishEntries() {
	for _, m := range r.members {
		if m.later != nil && (r.shortfall(m) == "" || r.hasLeft(m)) {
			m.earlier, m.declared, m.later = &member{declared: m.declared, final: m.final}, *m.later, nil
		}
	}
}

func (r *rolloutView) hasLeft(m *member) bool {
	beyond := func(csv string) bool {
		pkg, version := history.ParseCSVName(csv)
		return pkg == m.Package && m.Version.compare(version) > 0
	}
	if sub := r.subscription(m.Operator); sub != nil && m.isLaterChannel(sub.Spec.Channel) {
		return true
	}
	// It has met this entry, and is being installed afresh at a release of the next.
	hasMet := m.Version.compare(r.memory.glimpsed[m.Operator]) == 0
	if sub := r.subscription(m.Operator); hasMet && sub != nil && len(r.csvs(m.Operator)) == 0 && beyond(sub.Spec.StartingCSV) {
		return true
	}
	return m.Version.compare(r.memory.glimpsed[m.Operator]) > 0 || slices.ContainsFunc(r.installed(m.Namespace), beyond) ||
		slices.ContainsFunc(history.List[*v1alpha1.InstallPlan](r.state, m.Namespace), func(plan *v1alpha1.InstallPlan) bool {
			return plan.Spec.Approved && slices.ContainsFunc(plan.Spec.ClusterServiceVersionNames, beyond)
		})
}

// isLaterChannel reports whether only a member's second entry lists a channel.
func (m *member) isLaterChannel(name string) bool {
	return m.later != nil && slices.ContainsFunc(m.later.Channels[len(m.Channels):], func(c channel) bool { return c.Name == name })
}

// withEarlier adds the first entries of some members, where a step is one that those allow too. The daemon may be stricter about when one is met.
func withEarlier(members []*member, allows func(*member) bool) []*member {
	for _, m := range members {
		if m.earlier != nil && allows(m.earlier) {
			members = append(slices.Clip(members), m.earlier)
		}
	}
	return members
}

// mayBeAtFirstEntry reports whether a member has left its first entry by a release that was deleted as it came. The daemon need not have seen that.
func (r *rolloutView) mayBeAtFirstEntry(m *member) bool {
	return m.earlier != nil && r.judge.disturbed[m.Namespace] && len(r.csvs(m.Operator)) == 0
}

// mayBeIn reports whether a member is in a wave, or has yet to go beyond its first entry there. The daemon is stricter about when that is met.
func (r *rolloutView) mayBeIn(m *member, wave int) bool {
	if m.earlier != nil && *m.earlier.Wave == wave && !r.hasLeft(m.earlier) {
		return true
	}
	return m.Wave != nil && *m.Wave == wave
}
