package orchestrator

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const worlds = 3000

// compliant is what a member must at least be, in the world's own terms.
func (w *world) compliant(p *pkg) bool {
	arrived := p.installed == p.target || (p.target < 0 && p.installed == head && w.catalog == olm.Known)
	if !p.subscribed || !arrived {
		return false
	}
	for q := p; q != nil && (q == p || (!q.member && q.installed >= 0)); q = q.needs {
		if q.phase != operators.CSVPhaseSucceeded || (q.replacing() && q.subscribed) {
			return false
		}
	}
	return true
}

// turn returns the earliest wave that a package may move in: its own, or that of a member that needs it.
func (w *world) turn(p *pkg) (wave int32) {
	if p.member {
		return p.wave
	}
	wave = math.MaxInt32
	for _, parent := range w.packages {
		if parent.needs == p {
			wave = min(wave, w.turn(parent))
		}
	}
	return wave
}

// brokenPromise says what is wrong with approving a plan, or nothing.
func (w *world) brokenPromise(pl *plan) string {
	switch {
	case w.rollout.Spec.Mode != v1alpha1.Enforce || w.rollout.Spec.Paused:
		return "the rollout is not to act"
	case pl.phase != operators.InstallPlanPhaseRequiresApproval:
		return "it does not await approval"
	case !slices.ContainsFunc(w.packages, func(p *pkg) bool { return p.subscribed && p.awaits == pl }):
		return "no Subscription refers to it"
	case slices.ContainsFunc(w.packages, func(p *pkg) bool { return p.namespace == pl.namespace && p.replacing() }):
		return "a replacement is under way"
	}
	for _, other := range w.plans {
		if other.namespace == pl.namespace && (other.phase == operators.InstallPlanPhaseInstalling || (other.number > pl.number && other.phase != "")) {
			return "another plan is running or newer"
		}
	}
	for _, h := range pl.hops {
		switch {
		case !h.subscribed || (h.from != h.installed && h.installed >= 0) || h.awaits == nil || h.awaits.hopOf(h.pkg).to != h.to:
			return "it is stale for " + h.name
		case h.installed >= 0 && h.phase != operators.CSVPhaseSucceeded:
			return "the predecessor of " + h.name + " is not healthy"
		case h.member && h.target >= 0 && h.to > h.target:
			return "it passes the version of " + h.name
		case w.turn(h.pkg) == math.MaxInt32:
			return h.name + " is a bystander"
		case slices.ContainsFunc(w.packages, func(p *pkg) bool { return p.member && p.wave < w.turn(h.pkg) && !w.compliant(p) }):
			return "a wave before that of " + h.name + " is not compliant"
		}
	}
	return ""
}

func TestThePromisesHoldInAnyWorld(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(worlds) {
		w, d := newWorld(seed)
		first := w.decide(d.Shuffle, decision.Memory{}, noon)
		// An hour later every grace period has run out.
		for _, a := range steps(first, w.decide(d.Shuffle, first.Memory, noon.Add(time.Hour))) {
			seen[a.Reason]++
			require.Equal(t, v1alpha1.Enforce, w.rollout.Spec.Mode, "seed %d: %s", seed, a.Message)
			for _, write := range a.Writes {
				if write.Resource != olm.InstallPlans.Resource() {
					require.NotEqual(t, olm.Delete, write.Verb, "seed %d: %s", seed, a.Message)
					continue
				}
				pl := w.plans[slices.IndexFunc(w.plans, func(p *plan) bool { return p.namespace == write.Namespace && p.name() == write.Name })]
				require.NotEmpty(t, slices.Concat(a.Preconditions...), "seed %d: %s", seed, a.Message)
				require.Equal(t, operators.InstallPlanPhaseRequiresApproval, pl.phase, "seed %d: %s", seed, a.Message)
				if write.Verb == olm.Patch {
					require.Empty(t, w.brokenPromise(pl), "seed %d: %s", seed, a.Message)
				}
			}
		}
		for _, p := range w.packages {
			require.False(t, first.Report.Phase == status.Complete && p.member && !w.compliant(p), "seed %d: complete without %s", seed, p.name)
		}
	}
	for _, reason := range []string{decision.Approved, decision.HoldPlaced, "ReplacePlan", "Nudged", "SetManual", "ScaledDown"} {
		require.Greater(t, seen[reason], 20, "too few worlds lead to %s", reason)
	}
}

func TestDueWorkNeverWaitsInSilence(t *testing.T) {
	for seed := range uint64(worlds) {
		w, d := newWorld(seed)
		w.rollout.Spec.Mode, w.rollout.Spec.Paused = v1alpha1.Enforce, false
		later := w.decide(d.Shuffle, w.decide(d.Shuffle, decision.Memory{}, noon).Memory, noon.Add(time.Hour))
		if !later.Provisional && len(steps(later)) == 0 && !slices.ContainsFunc(later.Actions, func(a decision.Action) bool { return a.Lane == "olmwave-dormant-r" }) {
			require.Contains(t, []status.Phase{status.Complete, status.Stalled}, later.Report.Phase, "seed %d:\n%s", seed, later.Report.Summary())
		}
	}
}

func TestTheOrderOfTheInputDoesNotMatter(t *testing.T) {
	// A patch finds an operator by its index, so that is put back to the operator which it stands for.
	findings := func(d Decision) string {
		text := status.JSON(d.Report.Findings)
		for i, o := range d.Rollout.Spec.Operators {
			text = strings.ReplaceAll(text, fmt.Sprintf("/spec/operators/%d/", i), "/spec/operators/"+o.Package+"/")
		}
		return text
	}
	effect := func(d Decision) (writes []olm.Write) {
		for _, a := range d.Actions {
			writes = append(writes, a.Writes...)
		}
		return writes
	}
	for seed := range uint64(worlds / 3) {
		w, d := newWorld(seed)
		one, other := w.decide(d.Shuffle, decision.Memory{}, noon), w.decide(d.Shuffle, decision.Memory{}, noon)
		require.ElementsMatch(t, effect(one), effect(other), "seed %d", seed)
		require.Equal(t, one.Report.Waves, other.Report.Waves, "seed %d", seed)
		require.Equal(t, findings(one), findings(other), "seed %d", seed)
		require.Equal(t, one.Memory, other.Memory, "seed %d", seed)
	}
}

func TestASettledWorldGivesNoAction(t *testing.T) {
	for seed := range uint64(worlds / 5) {
		w, d := newWorld(seed)
		w.settle()
		first := w.decide(d.Shuffle, decision.Memory{}, noon)
		later := w.decide(d.Shuffle, first.Memory, noon.Add(time.Hour))
		require.Empty(t, steps(first, later), "seed %d", seed)
		require.Equal(t, status.Complete, later.Report.Phase, "seed %d", seed)
		require.Equal(t, first.Memory, later.Memory, "seed %d", seed)
		require.Zero(t, later.Wake, "seed %d", seed)
	}
}
