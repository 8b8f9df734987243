// Package orchestrator decides what to do about rollouts. It is pure: the
// daemon, `olmwave plan` and the tests all ask the same question of it.
package orchestrator

import (
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/act"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/report"
	"github.com/olmwave/olmwave/orchestrator/schedule"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Input is all that a decision about one rollout depends on, besides the cluster and the time.
type Input = decision.Input

// Decision is what to do about one rollout.
type Decision struct {
	Rollout *v1alpha1.OperatorRollout
	Actions []decision.Action
	// Withheld holds what would be done if the rollout were not in Inform mode.
	Withheld []decision.Action
	Report   *status.Report
	Memory   decision.Memory
	// Wake is when to decide again if nothing changes. Zero means never.
	Wake time.Time
	// Provisional is set while a read is under way. The actions are safe, but the report is about to change.
	Provisional bool
	// Assessment is where each member stands, for previews.
	Assessment assess.Assessment
}

// Decide works out what to do now. The reader's Wants then say what must be read for it to be final.
func Decide(in Input, reader *olm.Reader, now time.Time) Decision {
	p := decision.NewPass(in, reader.Fork(), now)

	assessment := assess.Rollout(p)
	turns := schedule.New(assessment.Groups(), schedule.PaceOf(&in.Rollout.Spec, assessment.Frozen() != ""), p, now)
	outcome := act.Act(p, assessment, turns)
	words := report.New(p, report.Stages{Assessment: assessment, Schedule: turns, Outcome: outcome})

	return Decision{
		Rollout: in.Rollout, Actions: p.Actions, Withheld: p.Withheld, Report: words,
		Memory: p.NextMemory(), Wake: p.Wake, Provisional: p.Reader.Pending(), Assessment: assessment,
	}
}
