package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"time"
)

// figures are measurements by key. A key ends in its unit.
type figures map[string]float64

// goals are the most that a figure should be.
var goals = figures{
	"approve_busy_p50_ms": 14, "approve_busy_p95_ms": 100, "writes_busy_per_operator": 13, "rss_busy_mib": 40,
	"rss_catalog_update_mib": 100, "rss_catalog_withdrawn_mib": 100,
	"approve_p50_ms": 20, "approve_p95_ms": 50, "rollout_ratio": 1.03, "wave_gap_p95_ms": 100, "dormant_p95_ms": 50,
	"writes_per_operator": 13, "idle_writes": 0, "rss_mib": 45, "rss_large_mib": 100, "start_large_s": 5,
	"approve_kubevirt_install_ms": 150, "approve_kubevirt_upgrade_ms": 150,
	"diagnose_large_s": 15, "diagnose_large_mib": 300,
	"hub3500_refill_p95_ms": 1000, "hub3500_rss_peak_mib": 200, "hub3500_rss_restart_mib": 200, "hub3500_writes_per_cluster": 3, "hub3500_idle_writes": 0,
}

func (f figures) String() string {
	var text strings.Builder
	for _, key := range slices.Sorted(maps.Keys(f)) {
		fmt.Fprintf(&text, "  %-32s %10.3f", key, f[key])
		if goal, set := goals[key]; set && f[key] > goal {
			fmt.Fprintf(&text, "  MISSES %v", goal)
		} else if set {
			fmt.Fprintf(&text, "  meets %v", goal)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// mergeInto writes the figures to a file, and keeps those of other parts that it has.
func (f figures) mergeInto(path string) error {
	merged := figures{}
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &merged)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("reading %s: %w", path, err)
	}
	for key, value := range f {
		merged[key] = math.Round(value*1000) / 1000
	}
	if text, err = json.MarshalIndent(merged, "", "  "); err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o600)
}

// durations are samples of one measure.
type durations []time.Duration

// percentile returns the p-th percentile by nearest rank, in milliseconds.
func (d durations) percentile(p int) float64 {
	return milliseconds(slices.Sorted(slices.Values(d))[(len(d)*p+99)/100-1])
}

func (d durations) mean() (mean time.Duration) {
	for _, sample := range d {
		mean += sample / time.Duration(len(d))
	}
	return mean
}

func (d durations) String() string {
	return fmt.Sprintf("%d samples, p50 %.1f ms, p95 %.1f ms, at most %.1f ms", len(d), d.percentile(50), d.percentile(95), d.percentile(100))
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
