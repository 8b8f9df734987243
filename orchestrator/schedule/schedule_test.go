package schedule

import (
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

var noon = time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)

// clocks are those of one decision, with what the last one left.
type clocks struct {
	now        time.Time
	last, next map[string]time.Time
}

func (c *clocks) Since(key string) time.Time {
	c.next[key] = c.now
	if c.Running(key) {
		c.next[key] = c.last[key]
	}
	return c.next[key]
}
func (c *clocks) Running(key string) bool  { return !c.last[key].IsZero() }
func (c *clocks) Reached(t time.Time) bool { return !t.After(c.now) }

func (c *clocks) Keep(prefix string) {
	for key := range c.last {
		if strings.HasPrefix(key, prefix) {
			c.Since(key)
		}
	}
}

func (c *clocks) Stop(prefix string) {
	maps.DeleteFunc(c.next, func(key string, _ time.Time) bool { return strings.HasPrefix(key, prefix) })
}

func (c *clocks) schedule(elapsed time.Duration, pace Pace, groups ...unit.Group) Schedule {
	c.now, c.last, c.next = noon.Add(elapsed), c.next, map[string]time.Time{}
	return New(groups, pace, c, c.now)
}

func wave(number unit.Wave, units ...unit.Unit) unit.Group {
	return unit.Group{Wave: number, Units: units}
}

func TestPermits(t *testing.T) {
	done, undone := unit.Unit{Health: unit.Compliant}, unit.Unit{Health: unit.Unfinished}
	closed := unit.Unit{Name: "gate", Role: unit.EntryGate, Health: unit.Unfinished}
	shut := []v1alpha1.Window{{Schedule: "0 2 * * *", Duration: "1h"}}
	expedite := func(d time.Duration) unit.Unit {
		return unit.Unit{Expedite: &v1alpha1.Expedite{Until: metav1.NewTime(noon.Add(d))}}
	}
	for name, c := range map[string]struct {
		earlier, subject, neighbour, unplaced unit.Unit
		pace                                  Pace
		verdict                               Verdict
	}{
		"in its turn":                {done, undone, done, done, Pace{}, Granted},
		"behind unfinished work":     {undone, undone, done, done, Pace{}, AwaitsWave},
		"behind what is unknown":     {unit.Unit{}, undone, done, done, Pace{}, AwaitsWave},
		"behind what has no wave":    {done, undone, done, undone, Pace{}, OrderUnknown},
		"behind a soak":              {done, undone, done, done, Pace{Waves: []v1alpha1.Wave{{Wave: 1, Soak: "1h"}}}, AwaitsSoak},
		"behind its wave's gate":     {done, undone, closed, done, Pace{}, AwaitsGate},
		"beside something invalid":   {done, undone, unit.Unit{Name: "file", Role: unit.Invalid}, done, Pace{}, InvalidUnit},
		"outside the window":         {done, undone, done, done, Pace{Windows: shut}, AwaitsWindow},
		"during a freeze":            {done, undone, done, done, Pace{Frozen: true}, Frozen},
		"expedited":                  {undone, expedite(time.Hour), closed, done, Pace{Windows: shut}, Granted},
		"expedited, but paused":      {done, expedite(time.Hour), done, done, Pace{Paused: true}, Paused},
		"no longer expedited":        {undone, expedite(0), done, done, Pace{}, AwaitsWave},
		"owned by another rollout":   {done, unit.Unit{Owner: "older"}, done, done, Pace{}, NotOwner},
		"before it has been set up":  {done, unit.Unit{Unconfigured: true}, done, done, Pace{Enforcing: true}, ConfigureFirst},
		"which Inform mode never is": {done, unit.Unit{Unconfigured: true}, done, done, Pace{}, Granted},
	} {
		t.Run(name, func(t *testing.T) {
			c.subject.Name = "subject"
			s := new(clocks).schedule(0, c.pace, wave(1, c.earlier), wave(2, c.subject, c.neighbour), wave(unit.Unplaced, c.unplaced))
			require.Equal(t, c.verdict, s.Permit(2, "subject").Verdict)
			require.False(t, s.Permit(unit.Unplaced, "").Granted())
		})
	}
}

func TestOnlyWhatIsKnownToBeWrongRestartsASoak(t *testing.T) {
	for health, end := range map[unit.Health]time.Duration{unit.Unknown: time.Hour, unit.Unhealthy: 80 * time.Minute} {
		c, soaking := new(clocks), unit.Group{Wave: 1, Soak: time.Hour, Units: []unit.Unit{{Health: unit.Compliant}}}
		c.schedule(0, Pace{}, soaking)
		c.schedule(10*time.Minute, Pace{}, unit.Group{Wave: 1, Soak: time.Hour, Units: []unit.Unit{{Health: health}}})
		require.Equal(t, noon.Add(end), c.schedule(20*time.Minute, Pace{}, soaking).Wave(1).SoakEnd)
	}
}

func TestSlots(t *testing.T) {
	admitted := func(active, taken, units int, splittable bool) int {
		group := wave(1)
		for range active {
			group.Units = append(group.Units, unit.Unit{Active: true})
		}
		slots := new(clocks).schedule(0, Pace{Waves: []v1alpha1.Wave{{Wave: 1, MaxConcurrent: 2}}}, group).Slots()
		for range taken {
			slots.Take(1)
		}
		count, _ := slots.Admit(1, units, splittable)
		return count
	}
	require.Equal(t, 1, admitted(1, 0, 1, false))
	require.Equal(t, 0, admitted(1, 1, 1, true))
	require.Equal(t, 1, admitted(0, 1, 3, true))
	require.Equal(t, 0, admitted(0, 1, 3, false))
	require.Equal(t, 3, admitted(0, 0, 3, false), "what cannot be split runs alone")
}
