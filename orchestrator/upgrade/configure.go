package upgrade

import (
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// configure applies the manifests and environments that are outdated and due.
func (r *run) configure() {
	waves, exists := r.assessment.Waves(), map[*manifests.Object]bool{}
	for _, w := range waves {
		for _, o := range w.Objects {
			if o.Comparison != nil {
				exists[o.Comparison.Manifest] = o.Comparison.Exists()
			}
		}
	}
	r.verdicts = map[*manifests.Object]manifests.Verdict{}
	expedited := r.expeditedManifests()
	for _, w := range waves {
		turn := w.Wave
		if !r.schedule.Wave(w.Wave).Permit.Granted() {
			turn = unit.Unplaced
		}
		for _, o := range w.Objects {
			if c := o.Comparison; c != nil && c.Outdated && (turn != unit.Unplaced || expedited[c.Manifest]) {
				r.apply(*c, turn, exists, expedited[c.Manifest])
			}
		}
	}
	for _, n := range r.namespaces {
		for _, m := range n.Members {
			passEnv(n, m)
		}
	}
}

// expeditedManifests returns what expedited members take along: their Subscription, and what that needs.
func (r *run) expeditedManifests() map[*manifests.Object]bool {
	expedited := map[*manifests.Object]bool{}
	for _, n := range r.namespaces {
		for _, m := range n.Members {
			if permit := n.permits[m.Package]; m.Manifest != nil && permit.Expedite != nil && permit.MayConfigure() {
				for _, o := range append(slices.Clone(r.assessment.Sources().Needs(m.Manifest)), m.Manifest) {
					expedited[o] = true
				}
			}
		}
	}
	return expedited
}

// apply applies one manifest, unless it has something to wait for.
func (r *run) apply(state manifests.State, turn unit.Wave, exists map[*manifests.Object]bool, expedited bool) {
	o, reader := state.Manifest, r.Reader.Fork()
	n := r.namespace(o.Namespace)
	if n != nil && n.Owner != "" {
		return
	}
	start, ready := manifests.Start{}, true
	if o.IsSubscription() && !state.Exists() {
		m := n.Member(o.Spec("name"))
		start, ready = state.Start(reader, manifests.Subscriber{
			Spec: m.Spec, Target: m.Target, Env: m.Env.Wanted, Expedited: expedited,
			Twin:    m.Manifest != o || m.Subscription != nil && m.Subscription.Name != o.Name,
			Missing: slices.DeleteFunc(slices.Clone(r.assessment.Sources().Needs(o)), func(needed *manifests.Object) bool { return exists[needed] }),
		})
	}
	if ready && !state.Homeless(reader) {
		action := state.Apply(start)
		action.Preconditions = r.turnPreconditions(turn)
		r.Correct(action, status.Error)
	}
	r.verdicts[o] = state.Verdict
}

func passEnv(n *namespace, m *assess.Member) {
	if m.Env.Outdated && n.permits[m.Package].MayConfigure() {
		n.run.Correct(decision.Action{
			Reason: "EnvSet", Namespace: n.Name, Package: m.Package, Preconditions: n.preconditions(),
			Message: fmt.Sprintf("pass %s to %s", strings.Join(m.Spec.Env, ", "), m.Package),
			Writes:  []olm.Write{m.Subscription.SetEnv(m.Env.Wanted)},
			Attempt: decision.Attempt{Key: "env/" + m.Name(), Scope: decision.Fingerprint(m.Env.Wanted)},
		}, status.Error)
	}
}
