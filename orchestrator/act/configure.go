package act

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

// configurer applies manifests. written holds the objects that have an action, by its attempt's key.
type configurer struct {
	*run
	exists  map[*manifests.Object]bool
	written map[string]bool
	// takeovers are the manifests that are due, and must first be recorded as in force.
	takeovers []*manifests.Object
}

// configure applies the manifests and environments that are outdated and due.
func (r *run) configure() {
	waves, c := r.assessment.Waves(), &configurer{run: r, exists: map[*manifests.Object]bool{}, written: map[string]bool{}}
	for _, w := range waves {
		for _, o := range w.Objects {
			if o.Comparison != nil {
				// What waits for a dependency may be waiting for the very Subscription that needs it.
				c.exists[o.Comparison.Manifest] = o.Comparison.Exists() || o.Comparison.Pending
			}
		}
	}
	r.verdicts, r.objections = map[*manifests.Object]manifests.Verdict{}, map[*manifests.PolicyState]manifests.Verdict{}
	expedited := r.expeditedManifests()
	for _, w := range waves {
		turn := w.Wave
		if !r.schedule.Wave(w.Wave).Permit.Granted() {
			turn = unit.Unplaced
		}
		for _, o := range w.Objects {
			if state := o.Comparison; state != nil && state.Outdated && (turn != unit.Unplaced || expedited[state.Manifest]) {
				c.apply(*state, turn, expedited[state.Manifest])
			}
			if o.Policy != nil {
				c.runPolicy(o.Policy)
			}
		}
	}
	c.tidyPolicies()
	c.recordTakeovers()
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
			if permit := n.run.Permit(m); m.Manifest != nil && permit.Expedite != nil && permit.MayConfigure() {
				for _, o := range append(slices.Clone(r.assessment.Sources().Needs(m.Manifest)), m.Manifest) {
					expedited[o] = true
				}
			}
		}
	}
	return expedited
}

// apply applies one manifest, unless it has something to wait for.
func (r *configurer) apply(state manifests.State, turn unit.Wave, expedited bool) {
	o, reader := state.Manifest, r.Reader.Fork()
	if owner := r.Owners[state.Namespace()]; owner != "" {
		state.Refuse(status.NamespaceConflict, fmt.Sprintf("%s, and is left so since the older rollout %s manages the namespace %s", state.Message, owner, state.Namespace()),
			"move the manifest to the rollout "+owner)
		r.verdicts[o] = state.Verdict
		return
	}
	// Inform mode records nothing, and neither does a rollout that is only a file. They list the write.
	if o.Supersedes && r.Enforcing() && r.Rollout.UID != "" {
		r.takeovers = append(r.takeovers, o)
		return
	}
	if o.Handed {
		return // it was outdated only for the sake of that record
	}
	// An extension's first install is a hop.
	if o.IsExtension() && (!state.Exists() || r.Owners[olm.ExtensionName(o.Name)] != "") {
		return
	}
	start, ready := manifests.Start{}, true
	if m := r.subscriber(o); m != nil && !state.Exists() {
		start, ready = state.Start(reader, manifests.Subscriber{
			Spec: m.Spec, Target: m.Target, Bad: m.BadReleases, Env: m.Env.Wanted, Expedited: expedited,
			Twin:    m.Manifest.Name != o.Name || (m.Subscription != nil && m.Subscription.Name != o.Name),
			Missing: slices.DeleteFunc(slices.Clone(r.assessment.Sources().Needs(o)), func(needed *manifests.Object) bool { return r.exists[needed] || needed.Provided(r.Reader.Snapshot) }),
		})
	}
	if ready && !state.AwaitsNamespace(reader) {
		action := state.Apply(start)
		action.Preconditions = r.turnPreconditions(turn)
		// Of several policies with a part of one object, each writes to what the last has left.
		if !r.written[action.Attempt.Key] {
			r.written[action.Attempt.Key] = true
			r.Correct(action, status.Error)
		}
	}
	r.verdicts[o] = state.Verdict
}

// recordTakeovers cannot be undone, so it has the live check of the write that it comes before.
func (r *configurer) recordTakeovers() {
	if len(r.takeovers) == 0 {
		return
	}
	latest, seen := unit.Wave(r.takeovers[len(r.takeovers)-1].Wave), r.Rollout.Status.Seen
	seen.Superseded = r.assessment.Sources().Recorded(r.takeovers)
	r.Do(decision.Action{
		Reason: "TakeoverRecorded", Message: fmt.Sprintf("record that %s takes over %s", latest, r.takeovers[len(r.takeovers)-1]), Lane: "status/" + r.Rollout.Name,
		Writes: []olm.Write{decision.WriteSeen(r.Rollout, seen)}, Preconditions: r.turnPreconditions(latest),
	})
}

// subscriber returns the member that a manifest subscribes to, or nil.
func (r *configurer) subscriber(o *manifests.Object) *assess.Member {
	if n := r.namespace(o.Namespace); n != nil && o.IsSubscription() {
		if m := n.Member(o.Spec("name")); m != nil && m.Manifest != nil {
			return m
		}
	}
	return nil
}

func passEnv(n *namespace, m *assess.Member) {
	if m.Env.Outdated && n.run.Permit(m).MayConfigure() {
		n.run.Correct(decision.Action{
			Reason: "EnvSet", Namespace: n.Name, Package: m.Package, Preconditions: n.preconditions(),
			Message: fmt.Sprintf("pass %s to %s", strings.Join(m.Spec.Env, ", "), m.Package),
			Writes:  []olm.Write{m.Subscription.SetEnv(m.Env.Wanted)},
			Attempt: decision.Attempt{Key: "env/" + m.Name(), Scope: decision.Fingerprint(m.Env.Wanted)},
		}, status.Error)
	}
}
