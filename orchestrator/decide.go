// Package orchestrator decides what to do about rollouts. It is pure: the
// daemon, `olmwave plan` and the tests all ask the same question of it.
package orchestrator

import (
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/dormancy"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Input is all that a decision about one rollout depends on, besides the cluster and the time.
type Input struct {
	Rollout *v1alpha1.OperatorRollout
	Memory  decision.Memory
	// Previous is the last report, if there is one. It only gives the new one its history.
	Previous *status.Report
	// DaemonNamespace is the daemon's namespace.
	DaemonNamespace string
	// Owners names, by namespace, the older enforcing rollout that owns it.
	Owners map[string]string
	// Preconditions is what the caller relied on in choosing the above.
	Preconditions olm.Preconditions
}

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
	// Namespaces are those that the rollout manages.
	Namespaces []string

	claimsPending bool
}

// rollout is one decision in the making.
type rollout struct {
	*decision.Pass
	input Input

	sites []*site
	waves []*wave
	// unplaced holds what belongs in a wave that cannot be told. It comes before all others.
	unplaced  *wave
	unmanaged []string
	dormancy  dormancy.Outcome
	gate      gate
	sources   *manifests.Sources
	// subscribed are the members whose Subscription is a manifest.
	subscribed []*member
	// values are worked out for the first member that has an env.
	values values.Set
	// seen is what earlier decisions recorded, and policies are the adopted Policies to record now.
	seen     v1alpha1.Seen
	policies []v1alpha1.SeenPolicy
	// selected holds the namespaces to adopt from. It is nil for all.
	selected map[string]bool
	// rehearsals counts the plans that were checked ahead of their turn.
	rehearsals int
}

// Decide works out what to do now. The reader's Wants then say what must be read for it to be final.
func Decide(in Input, reader *olm.Reader, now time.Time) Decision {
	r := &rollout{Pass: decision.NewPass(in.Rollout, reader.Fork(), in.Memory, in.DaemonNamespace, now), input: in}
	r.unplaced, r.seen = &wave{reader: r.Reader.Fork()}, r.Seen()

	r.checkSpec()
	r.dormancy = dormancy.Decide(r.Pass, r.owns)
	r.gather()
	for _, s := range r.sites {
		r.assess(s)
	}
	r.assessConfiguration()
	r.order()
	r.configure()
	r.checkExpedites()
	r.liftStrayHolds()
	for _, s := range r.sitesByWave() {
		r.advance(s)
	}
	for _, s := range r.sites {
		r.explain(s)
	}

	r.keepPlansManual()
	r.Record(r.record())
	report := r.report()
	return Decision{
		Rollout: in.Rollout, Actions: r.Actions, Withheld: r.Withheld, Report: report,
		Memory: r.Memory(), Wake: r.Wake, Provisional: r.Reader.Pending(), Namespaces: r.namespaces(),
		claimsPending: r.unplaced.reader.Pending(),
	}
}

// advance takes the next step in a namespace. OLM does one thing at a time in each, and so does olmwave.
func (r *rollout) advance(s *site) {
	r.limitConcurrency(s)
	acted := r.takeControl(s)
	r.endSwitches(s)
	_ = acted ||
		r.tendHold(s) ||
		s.reading ||
		r.finishSwitches(s) ||
		r.startSwitch(s) ||
		r.replaceOutdatedPlans(s) ||
		r.answerPlan(s) ||
		r.nudge(s)
}

func (r *rollout) checkSpec() {
	for _, problem := range spec.Problems(&r.Rollout.Spec) {
		r.Report(status.Finding{
			Reason: RolloutInvalid, Severity: status.Error, Object: problem.Field,
			Chain: status.Chain("whatever depends on "+problem.Field+" waits", problem.Message), Remedy: r.edit("correct it"),
		})
	}
}

// edit is the remedy for something that the rollout itself must say differently.
func (r *rollout) edit(change string) string {
	return change + ": " + status.Command("kubectl", "edit", "operatorrollout", r.Rollout.Name)
}
