// Package window works out when a rollout's maintenance windows are open.
package window

import (
	"errors"
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // the image holds nothing but the binary

	"github.com/robfig/cron/v3"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// Window is a parsed window.
type Window struct {
	schedule cron.Schedule
	length   time.Duration
	zone     *time.Location
}

// Parse checks a window.
func Parse(w v1alpha1.Window) (Window, error) {
	if strings.Contains(w.Schedule, "TZ=") || strings.HasPrefix(w.Schedule, "@every") {
		return Window{}, fmt.Errorf("schedule %q must be five cron fields, with its zone in timeZone", w.Schedule)
	}
	schedule, err := cron.ParseStandard("TZ=UTC " + w.Schedule)
	if err != nil {
		return Window{}, fmt.Errorf("schedule %q: %w", w.Schedule, err)
	}
	if schedule.Next(time.Unix(0, 0)).IsZero() {
		return Window{}, fmt.Errorf("schedule %q names a day that does not exist", w.Schedule)
	}
	zone, err := time.LoadLocation(w.TimeZone)
	if err != nil || zone == time.Local {
		return Window{}, fmt.Errorf("timeZone %q is not an IANA time zone, such as Europe/Berlin", w.TimeZone)
	}
	length := w.Duration.Or(0)
	if length == 0 {
		return Window{}, errors.New("duration must be more than zero")
	}
	return Window{schedule, length, zone}, nil
}

// opensAfter returns the first opening after t, or zero if there is none. The schedule is read
// on the wall clock, so an hour that daylight saving skips opens late, and one it repeats opens once.
func (w Window) opensAfter(t time.Time) time.Time {
	// Start early enough to meet an opening that a skipped hour has moved.
	for wall := wallClock(t.In(w.zone)).Add(-2 * time.Hour); ; {
		wall = w.schedule.Next(wall)
		if wall.IsZero() {
			return wall
		}
		opens := time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), 0, 0, w.zone)
		if early := wall.Sub(wallClock(opens)); early > 0 {
			opens = opens.Add(early)
		}
		if opens.After(t) {
			return opens.UTC()
		}
	}
}

func wallClock(t time.Time) time.Time {
	_, offset := t.Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

// State reports whether changes may start now, and when that may next be
// otherwise. With no windows it is always open. A window that does not parse stays shut.
func State(windows []v1alpha1.Window, now time.Time) (open bool, until time.Time) {
	for _, spec := range windows {
		w, err := Parse(spec)
		if err != nil {
			continue
		}
		opens := w.opensAfter(now.Add(-w.length))
		switch {
		case opens.IsZero():
		case !opens.After(now):
			return true, opens.Add(w.length)
		case until.IsZero() || opens.Before(until):
			until = opens
		}
	}
	return len(windows) == 0, until
}
