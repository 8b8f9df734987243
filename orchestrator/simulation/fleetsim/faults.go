package fleetsim

import (
	"slices"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// fault is something that goes wrong, or that an administrator does. Some need a cluster.
type fault struct {
	name   string
	strike func(*run, *site)
}

// amend makes a fault of a change that the owner makes to the fleet.
func amend(change func(*intent, *site)) func(*run, *site) {
	return func(r *run, s *site) {
		if in := r.truth.intent; r.truth.exists {
			change(&in, s)
			r.declare(in)
		}
	}
}

var commonFaults = []fault{
	{"the hub crashes", func(r *run, _ *site) { r.startHub() }},
	{"a write is refused", func(r *run, _ *site) { r.mishap = refused }},
	{"a write's answer is lost", func(r *run, _ *site) { r.mishap = unanswered }},
	{"a new release", func(r *run, _ *site) {
		if r.truth.exists {
			r.release()
		}
	}},
	{"a pause, or its end", amend(func(in *intent, _ *site) { in.paused = !in.paused })},
	{"a cluster joins", func(r *run, _ *site) { r.join(r.random.IntN(len(r.stages))) }},
	{"a cluster goes away", func(r *run, s *site) {
		s.away, s.available, s.since = true, false, r.server.Now
		s.register()
	}},
	{"an agent falls silent", func(_ *run, s *site) { s.away = true }},
	{"a cluster refuses what is applied", func(_ *run, s *site) { s.refusing = true }},
	{"a daemon hangs", func(_ *run, s *site) { s.hung = true }},
	{"a cluster regresses", func(r *run, s *site) { s.sick = pick(r.random, status.Stalled, status.Progressing) }},
	{"a rollout is edited", func(_ *run, s *site) {
		if s.rollout != nil {
			s.rollout.Spec.Flavor, s.edited = "edited", true
			s.rollout.Generation++
		}
	}},
	{"a value's label changes", func(_ *run, s *site) {
		s.number++
		s.register()
	}},
	{"a cluster mends", mend},
	{"hours pass", func(r *run, _ *site) { r.play(300, 3*clusterTimeout) }},
}

func mend(r *run, s *site) {
	s.away, s.refusing, s.hung, s.sick, s.applied = false, false, false, "", ""
	if !s.available {
		s.available, s.since = true, r.server.Now
	}
	s.register()
}

// churn makes a fault that changes a cluster's registration, once it is certain that the roster is frozen and has the cluster.
func churn(change func(*run, *site)) func(*run, *site) {
	return func(r *run, s *site) {
		if r.judge.frozenWith(s.name, r.truth.release) {
			change(r, s)
			s.register()
		}
	}
}

var churnFaults = []fault{
	{"a cluster moves to the last ring", churn(func(r *run, s *site) { s.ring = len(r.stages) })},
	{"a cluster moves to the first ring", churn(func(_ *run, s *site) { s.ring = 0 })},
	{"a cluster leaves the fleet", churn(func(_ *run, s *site) { s.selected = false })},
	{"a cluster is deleted", churn(func(_ *run, s *site) { s.deleted = true })},
}

var amnesiaFaults = []fault{
	{"the hub crashes and its ConfigMap is lost", func(r *run, _ *site) {
		for _, stored := range r.server.State.Select("configmaps", hubNamespace) {
			r.server.Delete(stored.Key)
		}
		r.startHub()
	}},
	{"a work is deleted", func(r *run, s *site) {
		r.server.Delete(s.workKey())
		delete(r.truth.works, s.name)
	}},
	{"the release before comes back", amend(func(in *intent, _ *site) { in.release = max(1, in.release-1) })},
	{"a cluster is excluded", amend(func(in *intent, s *site) { in.exclude = append(slices.Clone(in.exclude), s.name) })},
	{"the fleet is deleted", func(r *run, _ *site) {
		r.server.Delete(fleetKey)
		r.truth.exists = false
	}},
}

var rivalFaults = []fault{
	{"a second fleet claims the same rollout", func(r *run, _ *site) {
		if r.server.State.Object(history.Key{Resource: fleetKey.Resource, Namespace: namespace, Name: rivalName}) == nil {
			r.put(r.fleet(rivalName, intent{}))
		}
	}},
}
