package bench

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestPercentileIsByNearestRank(t *testing.T) {
	var samples durations
	for i := 40; i > 0; i-- {
		samples = append(samples, time.Duration(i)*time.Millisecond)
	}
	for p, want := range map[int]float64{1: 1, 50: 20, 95: 38, 96: 39, 100: 40} {
		require.InDelta(t, want, samples.percentile(p), 1e-9, "p%d", p)
	}
}

func TestMergeKeepsOtherParts(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bench.json")
	require.NoError(t, figures{"rss_mib": 50, "idle_writes": 0}.mergeInto(path))
	require.NoError(t, figures{"rss_mib": 40.12345}.mergeInto(path))
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	require.JSONEq(t, `{"idle_writes": 0, "rss_mib": 40.123}`, string(text))
}
