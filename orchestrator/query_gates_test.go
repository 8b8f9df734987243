package orchestrator_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/checks/gates"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// measuredSite is a rollout whose wave 1 has work until a Service opens, and whose gates a Prometheus answers.
type measuredSite struct {
	t      *testing.T
	in     orchestrator.Input
	open   bool
	answer olm.MetricAnswer
}

func newMeasuredSite(t *testing.T, gate, more string) *measuredSite {
	const work = "{wave: 1, apiVersion: v1, kind: Service, expression: self.spec.open}"
	return &measuredSite{t: t, in: siteRollout(t, fmt.Sprintf("gates: [%s, {query: errors < 1, %s}], %s", work, gate, more))}
}

func (s *measuredSite) measure(elapsed time.Duration, value float64) {
	s.answer = olm.MetricAnswer{State: olm.Known, At: noon.Add(elapsed), Series: []olm.Series{{Value: value}}}
}

func (s *measuredSite) decide(elapsed time.Duration) orchestrator.Decision {
	cluster := olmtest.New(s.t, sourceOf(), fmt.Sprintf("{apiVersion: v1, kind: Service, metadata: {namespace: db, name: app}, spec: {open: %t}}", s.open))
	d := orchestrator.Decide(s.in, cluster.ReaderWithMetrics(func(olm.MetricRequest) olm.MetricAnswer { return s.answer }), noon.Add(elapsed))
	s.in.Memory, s.in.Previous = d.Memory, d.Report
	return d
}

func TestNoWaveFinishesOnAnAnswerFromBeforeTheWork(t *testing.T) {
	for _, gate := range []string{"wave: 1", "wave: 2", "wave: 2, when: Before"} {
		t.Run(gate, func(t *testing.T) {
			s := newMeasuredSite(t, gate, "")
			s.measure(0, 1)
			require.NotEqual(t, status.Complete, s.decide(0).Report.Phase)
			s.open = true
			require.NotEqual(t, status.Complete, s.decide(time.Second).Report.Phase)
			s.measure(2*time.Second, 1)
			require.Equal(t, status.Complete, s.decide(3*time.Second).Report.Phase)

			// The same holds when the work is done a second time.
			s.open = false
			s.decide(4 * time.Second)
			s.open = true
			require.NotEqual(t, status.Complete, s.decide(5*time.Second).Report.Phase)
		})
	}
}

func TestANewAnswerWithTheSameResultChangesNothing(t *testing.T) {
	for _, value := range []float64{0, 1} {
		s := newMeasuredSite(t, "wave: 1", "")
		s.open = true
		s.measure(0, value)
		first := s.decide(0)
		s.measure(time.Minute, value)
		second := s.decide(time.Minute)
		require.Equal(t, first.Memory, second.Memory)
		require.Equal(t, first.Report, second.Report)
	}
}

func TestOnlyAFailingQueryRestartsASoak(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(*measuredSite)
		ends      string
	}{
		"it fails":    {func(s *measuredSite) { s.measure(10*time.Minute, 0) }, "13:20"},
		"it is old":   {func(s *measuredSite) { s.measure(0, 0) }, "13:00"},
		"it is asked": {func(s *measuredSite) { s.answer = olm.MetricAnswer{} }, "13:00"},
		"no answer":   {func(s *measuredSite) { s.answer = olm.MetricAnswer{State: olm.Unavailable, Err: errors.New("down")} }, "13:00"},

		"other work regresses while it is asked": {func(s *measuredSite) { s.answer, s.open = olm.MetricAnswer{}, false }, "13:20"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newMeasuredSite(t, "wave: 1", "waves: [{wave: 1, soak: 1h}]")
			s.open = true
			s.measure(0, 1)
			require.Contains(t, s.decide(0).Report.Message, "soaking until 2027-01-01T13:00")
			c.meanwhile(s)
			s.decide(10 * time.Minute)
			s.open = true
			s.measure(20*time.Minute, 1)
			require.Contains(t, s.decide(20*time.Minute).Report.Message, "soaking until 2027-01-01T"+c.ends)
		})
	}
}

func TestADaemonWithoutPrometheusSaysSoAtOnce(t *testing.T) {
	s := newMeasuredSite(t, "wave: 1", "")
	s.answer = olm.MetricAnswer{State: olm.Unavailable, Fault: olm.NoPrometheus}
	findings := s.decide(0).Report.Findings
	require.Len(t, findings, 1)
	require.Equal(t, gates.Unknown, findings[0].Reason)
	require.Contains(t, findings[0].Text, "--prometheus-url")
}
