package loop

import (
	"slices"
	"time"

	"github.com/go-logr/logr"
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
	// history is the one that all rollouts share.
	history *history
	// report is the last that was not provisional.
	report *status.Report
	recent []status.RecentAction
	// events have yet to be sent.
	events []olm.Write
	pace   publishPace
	// publishedLast is set once the last report before a shutdown has been written.
	publishedLast bool
}

// recall starts from what an earlier leader stored.
func recall(rollout *v1alpha1.OperatorRollout, stored *orchestrator.Stored, history *history) *rolloutState {
	s := &rolloutState{history: history}
	s.memory, s.report = stored.Recall(rollout)
	if s.report != nil {
		s.recent = s.report.Recent
	}
	return s
}

// exists is false for the stand-in of a deleted rollout.
func (s *rolloutState) exists() bool { return s.rollout.UID != "" }

// adopt takes over what a decision concluded.
func (s *rolloutState) adopt(d orchestrator.Decision, now time.Time) {
	s.memory = d.Memory
	if d.Provisional {
		return
	}
	s.pace.note(newsIn(d.Report, s.report))
	s.announce(d.Report, now)
	d.Report.Recent = s.recent
	s.report = d.Report
}

func (s *rolloutState) Name() string { return s.rollout.Name }

func (s *rolloutState) Remember(o Outcome, now time.Time, log logr.Logger) {
	a := o.Action
	s.history.keeper.Answered(a.Answers(o.Write, o.Err), now)
	log = log.WithValues("rollout", s.Name(), "action", a.Reason, "namespace", a.Namespace, "detail", a.Message)
	switch {
	case o.Err != nil:
		logFailure(log, o.Err)
		s.memory.Failed(a, o.Write, o.Err, now)
	case a.Reason != Publishing:
		log.Info("Done")
		s.succeeded(a, now)
	}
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
	s.event(now, corev1.EventTypeNormal, done.Reason, done.Namespace, done.Message)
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
