package loop

import (
	"testing"
	"time"

	"github.com/go-logr/logr"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestOnlySteadyProgressIsPublishedSlowly(t *testing.T) {
	s, now := &rolloutState{rollout: &v1alpha1.OperatorRollout{}}, time.Now()
	// publish returns how long after the last write a report is written.
	publish := func(report status.Report) time.Duration {
		s.adopt(orchestrator.Decision{Report: &report}, now)
		wait := max(s.pace.due().Sub(now), 0)
		now = now.Add(wait)
		s.pace.published(now, true)
		return wait
	}
	progressing := status.Report{Phase: status.Progressing}
	require.Zero(t, publish(progressing))
	for range publishBurst - 1 {
		require.Equal(t, 3*time.Second, publish(progressing))
	}
	require.Equal(t, 10*time.Second, publish(progressing))

	progressing.Findings = []status.Finding{{Reason: "Any", Severity: status.Warning}}
	require.Equal(t, 3*time.Second, publish(progressing), "a new finding")
	require.Equal(t, 10*time.Second, publish(progressing))
	progressing.ObservedGeneration++
	require.Zero(t, publish(progressing), "a new spec")

	now = now.Add(time.Minute)
	require.Zero(t, publish(progressing))
	require.Equal(t, 3*time.Second, publish(progressing), "after a rest")
	require.Zero(t, publish(status.Report{Phase: status.Complete, ObservedGeneration: 1}), "a new phase")
}

func TestEachChangeMakesOneEventAndAProvisionalReportNone(t *testing.T) {
	s := &rolloutState{rollout: &v1alpha1.OperatorRollout{}}
	s.rollout.UID = "u"
	eventsFor := func(phase v1alpha1.WavePhase, provisional bool) []string {
		s.events = nil
		s.adopt(orchestrator.Decision{Report: &status.Report{Waves: []status.Wave{{Wave: 1, Phase: phase}}}, Provisional: provisional}, time.Now())
		var bodies []string
		for _, event := range s.events {
			bodies = append(bodies, event.Body)
		}
		return bodies
	}
	require.Empty(t, eventsFor(v1alpha1.WaveProgressing, false))
	compliant := eventsFor(v1alpha1.WaveCompliant, false)
	require.Len(t, compliant, 1)
	require.Contains(t, compliant[0], `"reason":"WaveCompliant","message":"wave 1 is compliant"`)
	require.Empty(t, eventsFor(v1alpha1.WaveRegressed, true))
	require.Empty(t, eventsFor(v1alpha1.WaveCompliant, false))
}

// startRecorder is a Driver that only notes what is started.
type startRecorder struct {
	Driver
	started []*Batch
}

func (r *startRecorder) Start(b *Batch) Job {
	r.started = append(r.started, b)
	return nil
}

func TestAConditionChangesAtTheTimeOfItsTurn(t *testing.T) {
	driver, rollouts := &startRecorder{}, &Rollouts{}
	turn := &Turn{Now: time.Date(2001, time.February, 3, 4, 5, 6, 0, time.UTC), loop: New(driver, rollouts, logr.Discard())}
	rollouts.publish(turn, &rolloutState{rollout: &v1alpha1.OperatorRollout{}, report: &status.Report{Phase: status.Complete}}, nil)

	writes := driver.started[0].Actions[0].Writes
	require.Contains(t, writes[len(writes)-1].Body, `"lastTransitionTime":"2001-02-03T04:05:06Z"`)
}
