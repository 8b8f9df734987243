package simulation

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// foreseeable takes out of a world what a forecast does not claim to know: faults, pods that crash or count errors, and others who approve plans.
func foreseeable(w World) World {
	w.Faults, w.Hosted, w.Extensions, w.Rollouts = nil, false, nil, w.Rollouts[:1]
	// With a closed window or gate, or an exception, the operators of a namespace may move in another order.
	w.Rollouts[0].Window = false
	for i := range w.Operators {
		o := &w.Operators[i]
		o.Rollout, o.Crashes, o.BadRelease, o.Automatic, o.Expedited, o.Dormancy = 0, false, false, false, false, Awake
		o.Errs = false
		if o.AwaitsPlatform {
			w.Faults = []Fault{{Kind: "upgradePlatform", After: 3000}}
		}
	}
	return w
}

func TestTheHopsThatPlanPredictsAreThoseThatRun(t *testing.T) {
	var hops, stalls int
	// In these two a manifest creates a Subscription: beside a plan that waits, and below its channel's head.
	chosen := []int{2363, 2377}
	for seed := range seeds {
		if (seed-*firstSeed)*4 >= *worldCount {
			break
		}
		chosen = append(chosen, seed)
	}
	for _, seed := range chosen {
		w := foreseeable(Worlds.Example(seed))
		w.Foresee, w.Unattended = true, true
		result := Run(w, nil)
		f, report := result.Forecast, result.Reports[rolloutName(0)]
		predicted, ran := map[string][]string{}, map[string][]string{}
		for _, hop := range f.Hops {
			predicted[hop.Package] = append(predicted[hop.Package], hop.CSV)
		}
		for _, csv := range slices.Concat(result.Approved...) {
			pkg, _ := history.ParseCSVName(csv)
			ran[pkg] = append(ran[pkg], csv)
		}
		hops += len(f.Hops)
		if f.Complete() {
			assert.True(t, report.Phase == "Complete" && maps.EqualFunc(predicted, ran, slices.Equal), "seed %d ended %s with %v, and the forecast was %v: %s", seed, report.Message, ran, predicted, w)
			continue
		}
		stalls++
		assert.NotEqual(t, "Complete", report.Phase, "seed %d was to stop at %v %v: %s", seed, f.Stalls, f.Unknown, w)
		for pkg, csvs := range ran {
			assert.Equal(t, csvs, predicted[pkg][:min(len(csvs), len(predicted[pkg]))], "seed %d: %s", seed, w)
		}
	}
	t.Log(hops, "hops, and", stalls, "forecasts of a stall")
	assert.Greater(t, hops, *worldCount/8)
	assert.Positive(t, stalls)
}
