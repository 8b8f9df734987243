package window

import (
	"strings"
	"testing"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

func TestWindowsAcrossDaylightSaving(t *testing.T) {
	const berlin, newYork = "Europe/Berlin", "America/New_York"
	for _, c := range []struct {
		name, schedule, zone, now string
		open                      bool
		until                     string
	}{
		{"winter", "0 2 * * SAT", berlin, "2027-03-26T12:00:00Z", false, "2027-03-27T01:00:00Z"},
		{"at the opening", "0 2 * * SAT", berlin, "2027-03-27T01:00:00Z", true, "2027-03-27T02:00:00Z"},
		{"at the closing, with summer time next", "0 2 * * SAT", berlin, "2027-03-27T02:00:00Z", false, "2027-04-03T00:00:00Z"},
		{"a skipped hour opens late", "30 2 * * SUN", berlin, "2027-03-28T00:45:00Z", false, "2027-03-28T01:30:00Z"},
		{"and stays open as long", "30 2 * * SUN", berlin, "2027-03-28T02:29:00Z", true, "2027-03-28T02:30:00Z"},
		{"also west of Greenwich", "30 2 * * SUN", newYork, "2027-03-14T06:00:00Z", false, "2027-03-14T07:30:00Z"},
		{"a repeated hour opens once", "0 1 * * SUN", newYork, "2027-11-07T06:15:00Z", false, "2027-11-14T06:00:00Z"},
		{"a window over the change", "30 1 * * SUN", berlin, "2027-03-28T01:15:00Z", true, "2027-03-28T01:30:00Z"},
		{"the default zone", "0 2 * * *", "", "2027-07-01T00:00:00Z", false, "2027-07-01T02:00:00Z"},
	} {
		now, _ := time.Parse(time.RFC3339, c.now)
		open, until := State([]v1alpha1.Window{{Schedule: c.schedule, Duration: "1h", TimeZone: c.zone}}, now)
		if got := until.Format(time.RFC3339); open != c.open || got != c.until {
			t.Errorf("%s: open %t until %s, want %t until %s", c.name, open, got, c.open, c.until)
		}
	}
}

func TestABadWindowStaysShut(t *testing.T) {
	for want, w := range map[string]v1alpha1.Window{
		"5 fields":       {Schedule: "0 0 2 * * SAT", Duration: "1h"},
		"does not exist": {Schedule: "0 2 30 2 *", Duration: "1h"},
		"in timeZone":    {Schedule: "CRON_TZ=UTC * * * * *", Duration: "1h"},
		`"CEST"`:         {Schedule: "* * * * *", Duration: "1h", TimeZone: "CEST"},
		`"Local"`:        {Schedule: "* * * * *", Duration: "1h", TimeZone: "Local"},
		"more than zero": {Schedule: "* * * * *", Duration: "0s"},
	} {
		if _, err := Parse(w); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v, want %s", w, err, want)
		}
		if open, until := State([]v1alpha1.Window{w}, time.Now()); open || !until.IsZero() {
			t.Errorf("%+v: open %t until %s", w, open, until)
		}
	}
}

func FuzzSchedule(f *testing.F) {
	f.Add("0 2 * * SAT", int64(1806195600))
	f.Add("*/7 1-3 * 3,10 ?", int64(1824944400))
	f.Fuzz(func(t *testing.T, schedule string, seconds int64) {
		now := time.Unix(seconds&(1<<32-1), 0)
		windows := []v1alpha1.Window{{Schedule: schedule, Duration: "90m", TimeZone: "Europe/Berlin"}}
		open, until := State(windows, now)
		if until.IsZero() {
			return
		}
		if then, _ := State(windows, until); !until.After(now) || (!open && !then) {
			t.Errorf("%q at %s: open %t until %s, and then %t", schedule, now, open, until, then)
		}
	})
}
