package orchestrator

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/gates"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// maxObjectFindings bounds a wave's findings about its objects, which the report lists in full anyway.
const maxObjectFindings = 10

// configuration is what a wave holds besides operators.
type configuration struct {
	// outcome reads what the wave is to bring about. Only later waves confirm
	// that before they act, since the wave's own writes keep changing it.
	outcome *olm.Reader
	// verdicts are about the wave's manifests, gates and environments.
	verdicts []*manifests.Verdict
	// manifests are those of the wave's valid files.
	manifests []*manifests.State
	// entryGates are the gates that keep the wave from starting.
	entryGates []*manifests.Verdict
	// passedGates is set once the wave has been through them.
	passedGates bool
}

// assessConfiguration works out which manifests and gates are compliant. Members must have been assessed.
func (r *rollout) assessConfiguration() {
	for i := range r.sources.Faults {
		fault := &r.sources.Faults[i]
		w := r.waveOrUnplaced(fault.Wave)
		w.verdicts, w.notYet = append(w.verdicts, &fault.Verdict), cmp.Or(w.notYet, fault.Name+" is invalid")
	}
	r.compareManifests()
	r.adoptPolicies()
	for _, gate := range r.Rollout.Spec.Gates {
		if w := r.wave(gate.Wave); gate.When == v1alpha1.Before {
			w.entryGates = append(w.entryGates, new(gates.Check(w.reader, gate)))
		} else {
			w.verdicts = append(w.verdicts, new(gates.Check(w.outcome, gate)))
		}
	}
	for _, w := range r.waves {
		for _, m := range w.members {
			r.assessEnv(m)
		}
		r.guardEntry(w)
	}
}

func (r *rollout) waveOrUnplaced(number *int32) *wave {
	if number == nil {
		return r.unplaced
	}
	return r.wave(*number)
}

func (r *rollout) compareManifests() {
	comparers := map[*wave]*manifests.Comparer{}
	for _, f := range r.sources.Files {
		w := r.wave(f.Wave)
		if comparers[w] == nil {
			comparers[w] = r.sources.Comparer(w.outcome, func(namespace, pkg string) manifests.Terms { return r.terms(r.member(namespace, pkg), w) })
		}
		w.soak = max(w.soak, f.Soak)
		for _, o := range f.Objects {
			state := comparers[w].Compare(o)
			w.manifests, w.verdicts = append(w.manifests, state), append(w.verdicts, &state.Verdict)
		}
	}
}

func (r *rollout) adoptPolicies() {
	if r.Rollout.Spec.Adopt == nil {
		return
	}
	present, unread := map[types.NamespacedName]bool{}, false
	for _, policy := range gates.Adopt(r.unplaced.reader, r.selects) {
		w := r.waveOrUnplaced(policy.Wave)
		w.verdicts, w.soak = append(w.verdicts, &policy.Verdict), max(w.soak, policy.Soak)
		if present[policy.Policy], unread = true, unread || policy.Policy.Name == ""; policy.Wave != nil {
			r.policies = append(r.policies, v1alpha1.SeenPolicy{Namespace: policy.Policy.Namespace, Name: policy.Policy.Name, Wave: *policy.Wave})
		}
	}
	kept := slices.DeleteFunc(slices.Clone(r.seen.Policies), func(p v1alpha1.SeenPolicy) bool { return !r.stillAdopted(p.Namespace) })
	for _, policy := range kept {
		if w := r.wave; !present[types.NamespacedName{Namespace: policy.Namespace, Name: policy.Name}] && !unread {
			w(policy.Wave).verdicts = append(w(policy.Wave).verdicts, gates.Vanished(policy, r.ForgetCommand(policy.Namespace, policy.Name)))
		}
	}
	r.policies = append(kept, r.policies...)
}

// hasWork reports whether anything in the wave is to be upgraded or applied.
func (w *wave) hasWork() bool {
	return slices.ContainsFunc(w.members, func(m *member) bool {
		return m.signal != met && m.signal != unknown && m.signal != unready || m.next != nil || m.env != nil && m.env.outdated
	}) || slices.ContainsFunc(w.manifests, func(state *manifests.State) bool { return state.Outdated })
}

// guardEntry holds a wave while one of its entry gates is closed. A wave that has had
// its turn and has nothing left to do has no need of them, and stays compliant.
func (r *rollout) guardEntry(w *wave) {
	// Memory of the first released format has a clock for it.
	passed := slices.Contains(r.seen.PassedGates, *w.number) || r.Running(fmt.Sprint("entered/", *w.number))
	through := passed && len(w.entryGates) > 0 && !w.hasWork()
	w.passedGates = through || passed && r.Reader.Pending()
	for _, gate := range w.entryGates {
		switch {
		case gate.Compliant:
		case through:
			gate.Compliant, gate.Message = true, "closed again since the wave passed it: "+gate.Message
		default:
			w.notYet = cmp.Or(w.notYet, "waiting for the gate "+gate.Name)
		}
	}
	w.verdicts = append(w.verdicts, w.entryGates...)
}

// configure writes what is due, and reports what is in the way. It runs once the order is known.
func (r *rollout) configure() {
	states := map[*manifests.Object]*manifests.State{}
	for _, w := range r.waves {
		for _, state := range w.manifests {
			states[state.Manifest] = state
		}
	}
	r.applyManifests(states)
	for _, w := range r.waves {
		for _, m := range w.members {
			r.passEnv(m)
		}
		if len(w.entryGates) > 0 && w.turn == "" && w.compliant {
			w.passedGates = true
		}
	}
	for _, m := range r.subscribed {
		// A plan that OLM made for the Subscription as it stands is not what the manifest asks for.
		if state := states[m.manifest]; state != nil && m.mayGo() && r.Enforcing() && (state.Outdated || !state.Exists()) {
			m.wait = "waiting for its Subscription to match " + state.Source
		}
	}
	for _, w := range append([]*wave{r.unplaced}, r.waves...) {
		r.reportVerdicts(w)
	}
	if len(r.sites) > 0 {
		for _, finding := range facts.Blockers(r.Reader.Fork()) {
			r.Report(finding)
		}
	}
}

// reportVerdicts reports at once what takes a person to mend, and the rest
// once the wave has waited for nothing else, and gained nothing, for stallAfter.
func (r *rollout) reportVerdicts(w *wave) {
	var failing []*manifests.Verdict
	for _, v := range w.verdicts {
		if !v.Compliant {
			failing = append(failing, v)
		}
	}
	if len(failing) == 0 {
		return
	}
	// The wave's own gates and faults are no excuse: they are what is to be reported.
	due := w == r.unplaced || w.turn == w.notYet
	waiting := due && r.Enforcing() && r.gate.paused == "" && r.gate.shut == "" && !slices.ContainsFunc(w.members, (*member).pressing)
	stalled := waiting && r.Lasted(fmt.Sprintf("stall/%s/%d", w, len(failing)), r.StallAfter())
	reported := 0
	for _, v := range failing {
		inTheWay := w.notYet == "" || w == r.unplaced || slices.Contains(w.entryGates, v)
		if reported == maxObjectFindings || !v.Definite && (!stalled || !inTheWay) {
			continue
		}
		reported++
		finding := status.Finding{
			Reason: v.Reason, Severity: status.Warning, Object: v.Name, Wave: w.number,
			Chain: status.Chain(v.Name+" holds "+w.String(), v.Message), Remedy: v.Remedy,
		}
		if w == r.unplaced {
			finding.Chain = status.Chain(v.Name+" holds every wave", v.Message)
		}
		if due {
			finding.Severity = status.Error
		}
		r.Report(finding)
	}
}

// objects lists the wave's verdicts for the report.
func (c *configuration) objects() (objects []status.Object) {
	for _, v := range c.verdicts {
		object := v.Object
		object.Message = status.Clip(object.Message)
		objects = append(objects, object)
	}
	return objects
}

// failing returns the first verdict that is not compliant, or nil.
func (c *configuration) failing() *manifests.Verdict {
	if i := slices.IndexFunc(c.verdicts, func(v *manifests.Verdict) bool { return !v.Compliant }); i >= 0 {
		return c.verdicts[i]
	}
	return nil
}
