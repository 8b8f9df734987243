package daemon

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const keptActions = 20

// rolloutState is what the leader keeps about one rollout.
type rolloutState struct {
	rollout *v1alpha1.OperatorRollout
	memory  decision.Memory
	// report is the last that was not provisional.
	report *status.Report
	recent []status.RecentAction
	// events have yet to be sent.
	events []olm.Write
	pace   publishPace
	// flushed is set once the last word before a shutdown has been written.
	flushed bool
}

// recall starts from what an earlier leader stored.
func recall(rollout *v1alpha1.OperatorRollout, stored *orchestrator.Stored) *rolloutState {
	s := &rolloutState{}
	if s.memory, s.report = stored.Recall(rollout); s.report != nil {
		s.recent = s.report.Recent
	}
	return s
}

// adopt takes over what a decision concluded.
func (s *rolloutState) adopt(d orchestrator.Decision) {
	s.memory = d.Memory
	if d.Provisional {
		return
	}
	s.pace.note(newsIn(d.Report, s.report))
	s.announce(d.Report)
	d.Report.Recent = s.recent
	s.report = d.Report
}

// succeeded keeps an action that was done in the memory, the report and an Event.
func (s *rolloutState) succeeded(a *decision.Action, now time.Time) {
	s.memory.Succeeded(a, now)
	// These counts bound what cannot be undone, so they must outlast a crash.
	if a.Repair || a.Attempt.Note != "" {
		s.pace.note(urgent)
	}
	if a.NoEvent {
		return
	}
	done := status.RecentAction{At: now.UTC().Truncate(time.Second), Reason: a.Reason, Namespace: a.Namespace, Message: status.Clip(a.Message)}
	s.recent = append(slices.Clone(s.recent[max(0, len(s.recent)-keptActions+1):]), done)
	s.event(corev1.EventTypeNormal, done.Reason, done.Namespace, done.Message)
}

// retriesCleanup reports whether one of olmwave's helpers could not be removed, and will be tried again.
func (s *rolloutState) retriesCleanup() bool {
	for _, failure := range s.memory.Failures {
		if failure.Cleanup {
			return true
		}
	}
	return false
}
