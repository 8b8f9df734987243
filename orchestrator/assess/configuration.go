package assess

import (
	"slices"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/gates"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// assessConfiguration works out which manifests, gates and environments are compliant. Members must have been assessed.
func (a *assessor) assessConfiguration() {
	for _, fault := range a.sources.Faults {
		w := a.wave(unit.WaveOf(fault.Wave))
		w.Objects = append(w.Objects, Object{Verdict: fault.Verdict, Role: unit.Invalid})
	}
	a.compareManifests()
	a.seen.Superseded = a.sources.Recorded(nil)
	a.adoptPolicies()
	for _, gate := range a.Rollout.Spec.Gates {
		if w := a.wave(unit.Wave(gate.Wave)); gate.Query == "" && gate.When != v1alpha1.Before {
			w.Objects = append(w.Objects, Object{Verdict: gates.Check(w.outcome, gate)})
		}
	}
	for _, w := range a.waves {
		for _, m := range w.members {
			a.readSoak(m.Member, w)
			a.compareEnv(m.Member, w)
		}
	}
	for _, gate := range a.Rollout.Spec.Gates {
		if w := a.wave(unit.Wave(gate.Wave)); gate.Query == "" && gate.When == v1alpha1.Before {
			w.Objects = append(w.Objects, Object{Verdict: gates.Check(w.reader, gate), Role: unit.EntryGate})
		}
	}
	a.askQueries()
}

// askQueries judges the gates that are queries, each by an answer from after the work that comes before it. All else must have been assessed.
func (a *assessor) askQueries() {
	queries := map[unit.Wave][]v1alpha1.Gate{}
	for _, gate := range a.Rollout.Spec.Gates {
		if gate.Query != "" {
			queries[unit.Wave(gate.Wave)] = append(queries[unit.Wave(gate.Wave)], gate)
		}
	}
	// earlier is when the last of the earlier waves did its work.
	var earlier time.Time
	for _, w := range a.waves {
		// No clock is kept that no query goes by.
		if len(queries) == 0 {
			return
		}
		done := earlier
		if since := a.workDoneSince(w); since.After(done) {
			done = since
		}
		// These reads are not the wave's own. A soak that a member breaks must start again though Prometheus has yet to answer.
		reader := a.Reader.Fork()
		for _, gate := range queries[w.Wave] {
			role, notBefore := unit.Work, done
			if gate.When == v1alpha1.Before {
				role, notBefore = unit.EntryGate, earlier
			}
			w.Objects = append(w.Objects, Object{Verdict: gates.CheckQuery(reader, gate, notBefore, a.Now), Role: role})
		}
		delete(queries, w.Wave)
		earlier = done
	}
}

func (a *assessor) compareManifests() {
	comparers := map[int32]*manifests.Comparer{}
	for number, soak := range a.sources.Soaks {
		w := a.wave(unit.Wave(number))
		w.soak = max(w.soak, soak)
		comparers[number] = a.sources.Comparer(w.outcome, func(namespace, pkg string) manifests.Terms { return a.terms(namespace, pkg, w.Wave) })
	}
	states := make([]*manifests.State, len(a.sources.Objects))
	for i, o := range a.sources.Objects {
		states[i] = comparers[o.Wave].Compare(o)
	}
	policies := make([]*manifests.PolicyState, len(a.sources.Handovers))
	for i, h := range a.sources.Handovers {
		policies[i] = comparers[h.Wave].Judge(h)
	}
	a.sources.AwaitDependencies(states, policies)
	for _, state := range policies {
		w := a.wave(unit.Wave(state.Wave))
		w.Objects = append(w.Objects, Object{Verdict: state.Verdict, Policy: state})
	}
	for _, state := range states {
		o := state.Manifest
		w := a.wave(unit.Wave(o.Wave))
		w.Objects = append(w.Objects, Object{Verdict: state.Verdict, Comparison: state})
		if !o.IsSubscription() {
			continue
		}
		m, _ := a.member(o.Namespace, o.Spec("name"))
		if m == nil || m.Manifest != o {
			continue
		}
		// An entry may put a member in an earlier wave than its manifest. It then goes by the Subscription that it has.
		if m.Wave >= w.Wave || m.Subscription == nil {
			m.ManifestDiffers = state.Differs()
		}
	}
}

// terms says what the rollout adds to an operator whose manifest is in a wave. A dependency is held with the members that need it.
func (a *assessor) terms(namespace, pkg string, wave unit.Wave) manifests.Terms {
	m, n := a.member(namespace, pkg)
	if n == nil {
		return manifests.Terms{}
	}
	owners := n.Owners(pkg)
	terms := manifests.Terms{
		Channel: n.isFollower(pkg),
		Held:    len(owners) > 0 && !slices.ContainsFunc(owners, func(owner *Member) bool { return owner.State != Compliant && owner.Wave <= wave }),
	}
	if m != nil {
		terms.Listed = m.Origin == v1alpha1.Listed
		terms.Member, terms.Channel, terms.Env = true, terms.Channel || len(m.Spec.Channels) > 0, len(m.Spec.Env) > 0
	}
	return terms
}

// compareEnv makes a member's env one of its wave's objects.
func (a *assessor) compareEnv(m *Member, w *WaveContents) {
	if len(m.Spec.Env) == 0 {
		return
	}
	if a.values == nil {
		a.values = values.Of(&a.Rollout.Spec, facts.Values(a.Reader.Fork()))
	}
	m.Env = manifests.CompareEnv(m.Spec, a.values, m.Manifest, m.Subscription)
	if m.Env.Compliant && m.State == Compliant && m.CSV != nil {
		m.Env.CheckDeployments(w.outcome, m.CSV)
	}
	w.Objects = append(w.Objects, Object{Verdict: m.Env.Verdict})
}
