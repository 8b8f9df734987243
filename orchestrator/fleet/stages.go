package fleet

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/schedule"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// stage is a wave whose units are clusters.
type stage struct {
	v1alpha1.Stage
	wave     unit.Wave
	canary   bool
	selector labels.Selector
	// clusters are in the order of their names.
	clusters []*cluster
}

func stagesOf(spec *v1alpha1.FleetSpec) (stages []*stage) {
	for i, declared := range spec.Stages {
		selector := selectorOf(declared.ClusterSelector)
		stages = append(stages, &stage{Stage: declared, wave: unit.Wave(i), canary: i == 0 && !selector.Empty(), selector: selector})
	}
	return stages
}

// stageOf returns the index of the first stage that selects a cluster now, or -1.
func (p *pass) stageOf(cluster string) int {
	managed := p.hub.clusters[cluster]
	return slices.IndexFunc(p.stages, func(s *stage) bool { return managed != nil && s.selector.Matches(labels.Set(managed.Labels)) })
}

func (s *stage) count(matches func(*cluster) bool) (n int) {
	for _, c := range s.clusters {
		if matches(c) {
			n++
		}
	}
	return n
}

// slots returns how many of the stage's clusters may be upgrading at once.
func (s *stage) slots() int { return max(1, scaled(s.MaxConcurrent, len(s.clusters))) }

// scaled rounds a share down. The schema admits only text that parses.
func scaled(amount *intstr.IntOrString, total int) int {
	n, _ := intstr.GetScaledValueFromIntOrPercent(amount, total, false)
	return n
}

// turns says whose turn it is.
type turns struct {
	schedule.Schedule
	// failed counts the clusters that draw on the budget, which no canary does.
	budget, failed int
	canaryFailed   bool
	// holding has the clusters that are blocked or have failed, and that their stage does not pass over.
	holding map[*cluster]bool
}

func (t turns) overBudget() bool { return t.failed > t.budget }

func (p *pass) schedule() turns {
	t := turns{budget: scaled(p.fleet.Spec.MaxFailures, len(p.roster.members)), holding: map[*cluster]bool{}}
	for _, s := range p.stages {
		if failures := count(s.clusters).Failed; s.canary {
			t.canaryFailed = failures > 0
		} else {
			t.failed += failures
		}
	}
	pace := schedule.Pace{Paused: p.fleet.Spec.Paused, Frozen: t.canaryFailed || t.overBudget(), Enforcing: true}
	groups, spare := make([]unit.Group, len(p.stages)), t.budget-t.failed
	for i, s := range p.stages {
		// A cluster that cannot start stops no other in its stage. To go on without it takes a place in the budget.
		for _, c := range s.clusters {
			if c.state == blocked && !c.Late && !s.canary {
				spare--
			}
		}
		groups[i] = s.group(p.revision.name, t, spare)
		pace.Waves = append(pace.Waves, v1alpha1.Wave{Wave: int32(i), MaxConcurrent: int32(s.slots())})
	}
	t.Schedule = schedule.New(groups, pace, p, p.Now)
	for _, s := range p.stages {
		if w := t.Wave(s.wave); w.First && isDone(w) {
			p.roster.passed = max(p.roster.passed, int(s.wave)+1)
		}
	}
	return t
}

func isDone(w schedule.WaveState) bool {
	return w.Phase == v1alpha1.WaveCompliant || w.Phase == v1alpha1.WaveSoaking
}

// group makes the stage's units. spare is what is left of the budget after this stage.
func (s *stage) group(revision string, t turns, spare int) unit.Group {
	g := unit.Group{Wave: s.wave, Units: make([]unit.Unit, 0, len(s.clusters))}
	if len(s.clusters) > 0 {
		g.Soak = s.Soak.Or(0)
	} else if s.canary {
		g.Units = []unit.Unit{{Name: s.Name, Role: unit.Invalid}}
	}
	// A stage in which no cluster is done has shown nothing, however large the budget.
	proven := slices.ContainsFunc(s.clusters, func(c *cluster) bool { return c.state == done })
	var history strings.Builder
	for _, c := range s.clusters {
		u := unit.Unit{Name: c.name, Health: unit.Unfinished, Active: c.active()}
		switch {
		case c.state == done,
			proven && c.state != failed && c.Late,
			proven && c.state == failed && !s.canary && !c.upgrading() && !t.overBudget(),
			proven && c.state == blocked && !s.canary && spare >= 0:
			u.Health = unit.Compliant
		case c.state == failed || c.state == blocked:
			u.Health, t.holding[c] = unit.Unhealthy, true
		}
		// A canary that regressed or was away while no hub looked starts the soak again.
		if s.canary && c.state == done && !c.Late {
			fmt.Fprintln(&history, c.name, c.work.since, c.managed.since.Unix())
		}
		g.Units = append(g.Units, u)
	}
	g.Revision = decision.Fingerprint(revision, s.Name, history.String())
	return g
}
