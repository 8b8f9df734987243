package simulation

import (
	"io"
	"os"
	"runtime"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/olmwave/olmwave/orchestrator/fleet"
	"github.com/olmwave/olmwave/orchestrator/simulation/fleetsim"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// worldsForAFleet keeps the fleets, which take longer, to a part of the whole simulation's time.
const worldsForAFleet = 4

func TestFleetsThatOnceFailed(t *testing.T) {
	for name, seeds := range map[string][]int{
		"a cluster whose work was deleted gave up its slot":      {2065, 4070},
		"a cluster whose work was deleted was passed over":       {2390},
		"a delivery was tried again though its stage had shrunk": {4973, 5349},
	} {
		for _, seed := range seeds {
			require.Empty(t, fleetsim.Run(seed, io.Discard).Violations, name)
		}
	}
}

func TestFleets(t *testing.T) {
	if *transcriptPath != "" {
		file, err := os.Create(*transcriptPath)
		require.NoError(t, err)
		require.Empty(t, fleetsim.Run(*firstSeed, file).Violations)
		require.NoError(t, file.Close())
		return
	}
	var (
		mu      sync.Mutex
		workers errgroup.Group
	)
	count, actions, reasons := *worldCount/worldsForAFleet, map[string]int{}, map[status.Reason]int{}
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for seed := *firstSeed; seed < *firstSeed+count && (!*stopAtFirst || !t.Failed()); seed++ {
		workers.Go(func() error {
			result := fleetsim.Run(seed, io.Discard)
			mu.Lock()
			defer mu.Unlock()
			for reason, n := range result.Actions {
				actions[reason] += n
			}
			for reason := range result.Reasons {
				reasons[reason]++
			}
			if len(result.Violations) > 0 {
				t.Errorf("seed %d: %s: %s", seed, result.Violations[0].Kind, result.Violations[0].Detail)
			}
			return nil
		})
	}
	require.NoError(t, workers.Wait())
	t.Logf("%d fleets, actions %v, fleets by finding %v", count, actions, reasons)
	if *worldCount < defaultWorlds || t.Failed() {
		return
	}
	assert.Greater(t, actions[fleet.Delivered], 3*count)
	assert.Positive(t, actions[fleet.Paused])
	assert.Positive(t, actions[fleet.Released])
	for _, reason := range []status.Reason{
		fleet.FleetConflict, fleet.StageEmpty, fleet.ClusterMissing, fleet.ClusterUnavailable, fleet.DeliveryRefused,
		fleet.RolloutEdited, fleet.ClusterRegressed, fleet.ClusterSilent, "OperatorNotReady",
	} {
		assert.Positive(t, reasons[reason], reason)
	}
}
