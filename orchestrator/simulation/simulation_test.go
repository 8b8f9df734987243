package simulation

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
)

const defaultWorlds = 2000

var (
	firstSeed      = flag.Int("seed", 1, "the first seed")
	worldCount     = flag.Int("worlds", defaultWorlds, "how many seeds")
	transcriptPath = flag.String("transcript", "", "where TestTranscript writes")
	worldText      = flag.String("world", "", "a world as JSON, which TestTranscript plays instead of seeds")
	stopAtFirst    = flag.Bool("first", false, "stop at the first world that fails")
	shrink         = flag.Bool("shrink", true, "shrink the first world that fails")
	shown          = flag.Int("show", 8, "how many failing seeds to describe for each kind of violation")
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(800) // a world leaves much garbage and nothing else
	os.Exit(m.Run())
}

func (w World) String() string { return string(must(json.Marshal(w))) }

// GoString is how rapid prints a world.
func (w World) GoString() string { return w.String() }

func seeds(yield func(int) bool) {
	for i := range *worldCount {
		if !yield(*firstSeed + i) {
			return
		}
	}
}

// tally adds up the results of many worlds.
type tally struct {
	sync.Mutex
	counts map[string]int
	failed map[judge.Kind][]int
	// first holds the first violation of each seed that failed.
	first map[int]judge.Violation
}

func (t *tally) add(seed int, result Result) {
	t.Lock()
	defer t.Unlock()
	t.counts["excused approvals"] += result.Excused
	for reason, count := range result.Actions {
		t.counts[reason] += count
	}
	t.counts["rollouts"] += result.Rollouts
	t.counts["rollouts that had to finish"] += result.Demanded
	for _, report := range result.Mended {
		t.counts["mended "+report.Phase]++
		if reason, _, _ := strings.Cut(report.Message, ":"); report.Phase == "Stalled" {
			t.counts["still stalled on "+reason]++
		}
	}
	for _, report := range result.Reports {
		t.counts["ended "+report.Phase]++
		if reason, _, _ := strings.Cut(report.Message, ":"); report.Phase == "Stalled" {
			t.counts["stalled on "+reason]++
		}
	}
	if len(result.Violations) > 0 {
		kind := result.Violations[0].Kind
		t.failed[kind] = append(t.failed[kind], seed)
		t.first[seed] = result.Violations[0]
	}
}

func (t *tally) hasFailed() bool {
	t.Lock()
	defer t.Unlock()
	return len(t.failed) > 0
}

// pinnedSchedules is under how many schedules each pinned world is played.
const pinnedSchedules = 20

func pinnedWorlds(t *testing.T) (worlds map[string]World) {
	data, err := os.ReadFile("testdata/regressions.yaml")
	require.NoError(t, err)
	require.NoError(t, yaml.UnmarshalStrict(data, &worlds))
	return worlds
}

// TestWorldsThatOnceFailed plays the shrunk worlds of past faults, each under many schedules.
func TestWorldsThatOnceFailed(t *testing.T) {
	for name, w := range pinnedWorlds(t) {
		t.Run(name, func(t *testing.T) {
			for range pinnedSchedules {
				result := Run(w, nil)
				require.Empty(t, result.Violations, "%s", w)
				if !w.Unsteerable {
					require.LessOrEqual(t, result.Actions["HoldPlaced"], result.Approvals+1, "holds were placed in vain in %s", w)
				}
				w.Schedule++
			}
		})
	}
}

func TestWorlds(t *testing.T) {
	total := tally{counts: map[string]int{}, failed: map[judge.Kind][]int{}, first: map[int]judge.Violation{}}
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for seed := range seeds {
		if *stopAtFirst && total.hasFailed() {
			break
		}
		workers.Go(func() error {
			total.add(seed, Run(Worlds.Example(seed), nil))
			return nil
		})
	}
	require.NoError(t, workers.Wait())
	t.Log(total.counts)
	demanded, rollouts := total.counts["rollouts that had to finish"], total.counts["rollouts"]
	t.Logf("finishing was demanded of %d of %d rollouts, or %.1f%%", demanded, rollouts, 100*float64(demanded)/float64(rollouts))
	if *worldCount >= defaultWorlds && len(total.failed) == 0 {
		require.GreaterOrEqual(t, 10*demanded, 9*rollouts, "finishing must be demanded of nine rollouts in ten")
		// Worlds in which nothing happens would pass too.
		require.Greater(t, total.counts["ended Complete"], *worldCount/2)
		for _, reason := range []string{"PlanApproved", "ExtensionPinned", "HopStarted", "HoldPlaced", "ChannelSwitched", "ManifestApplied", "PolicyEnforced", "ScaledDown", "ScaledUp", "ReplacePlan", "RelinkCSV", "Reinstalled"} {
			require.Positive(t, total.counts[reason], reason)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(total.failed)) {
		failed := slices.Sorted(slices.Values(total.failed[kind]))
		t.Errorf("%s, in %d worlds:", kind, len(failed))
		for _, seed := range failed[:min(len(failed), *shown)] {
			t.Logf("seed %d: %s", seed, total.first[seed])
		}
	}
	if failed := slices.Concat(slices.Collect(maps.Values(total.failed))...); len(failed) > 0 && *shrink {
		t.Run("shrunk", func(t *testing.T) { shrinkWorld(t, slices.Min(failed)) })
	}
}

// TestACrashAtEveryWrite plays each small world once for each of the daemon's writes.
func TestACrashAtEveryWrite(t *testing.T) {
	for seed, left := *firstSeed, *worldCount/100; left > 0; seed++ {
		w := Worlds.Example(seed)
		w.Faults, w.Unattended = nil, true
		if len(w.Operators) > 3 {
			continue
		}
		left--
		for write := range Run(w, nil).Writes {
			w.CrashAtWrite = write + 1
			require.Empty(t, Run(w, nil).Violations, "%s", w)
		}
	}
}

// shrinkWorld has rapid print the smallest world that it can find with the same kind of violation.
func shrinkWorld(t *testing.T, seed int) {
	kind := Run(Worlds.Example(seed), nil).Violations[0].Kind
	require.NoError(t, flag.Set("rapid.seed", strconv.Itoa(seed)))
	require.NoError(t, flag.Set("rapid.nofailfile", "true"))
	rapid.Check(t, func(t *rapid.T) {
		if violations := Run(Worlds.Draw(t, "world"), nil).Violations; len(violations) > 0 && violations[0].Kind == kind {
			t.Fatal(violations[0])
		}
	})
}

// TestTranscript writes worlds down for a person to read or to compare.
func TestTranscript(t *testing.T) {
	if *transcriptPath == "" {
		t.Skip("it needs -transcript")
	}
	file, err := os.Create(*transcriptPath)
	require.NoError(t, err)
	out := bufio.NewWriter(file)
	play := func(w World) {
		fmt.Fprintln(out, "world", w)
		fmt.Fprintln(out, "violations", Run(w, out).Violations)
	}
	if *worldText != "" {
		var w World
		require.NoError(t, json.Unmarshal([]byte(*worldText), &w))
		play(w)
	} else {
		for seed := range seeds {
			fmt.Fprintln(out, "seed", seed)
			play(Worlds.Example(seed))
		}
	}
	require.NoError(t, out.Flush())
	require.NoError(t, file.Close())
}

func TestASeedAlwaysRunsTheSameWay(t *testing.T) {
	for seed := range 50 {
		var first, second bytes.Buffer
		Run(Worlds.Example(seed), &first)
		Run(Worlds.Example(seed), &second)
		require.Equal(t, first.String(), second.String(), "seed %d", seed)
	}
}
