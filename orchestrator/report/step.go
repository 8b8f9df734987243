package report

import (
	"fmt"
	"slices"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/orchestrator/act"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// startUpTime is how long a predecessor may hold a plan without remark. OLM plans the next
// hop while a first install is still starting, and a dormant operator succeeds once it is at zero.
const startUpTime = 5 * time.Minute

// namespace is all that the stages say of one namespace.
type namespace struct {
	assess.Namespace
	reporter *reporter
	step     act.Step
	// members are in the order of Members.
	members []*member
}

func (n *namespace) member(pkg string) *member {
	return n.members[slices.Index(n.Members, n.Member(pkg))]
}

// showWaiting sets what is shown of the due members that wait for the pending plan.
func (n *namespace) showWaiting(state assess.OperatorState, format string, args ...any) {
	for _, m := range n.members {
		forItself := m.shown == assess.UpgradeAvailable && n.Offered(m.Package) != nil
		forADependency := m.shown == assess.Settling && n.InPlan(m.Member)
		if m.permit.Granted() && (forItself || forADependency) {
			m.shown, m.message = state, fmt.Sprintf(format, args...)
		}
	}
}

// showIntent is showWaiting for an action, which Inform mode only announces.
func (n *namespace) showIntent(doing, intent string) {
	switch {
	case !n.reporter.Enforcing():
		n.showWaiting(assess.NotDue, "Enforce would %s", intent)
	case n.reporter.DryRun:
		n.showWaiting(assess.UpgradeAvailable, "the daemon would %s", intent)
	default:
		n.showWaiting(assess.UpgradeAvailable, "%s", doing)
	}
}

// explainWait replaces the message of those of the packages that are members with an upgrade available.
func (n *namespace) explainWait(message string, packages ...string) {
	for _, m := range n.members {
		if m.shown == assess.UpgradeAvailable && slices.Contains(packages, m.Package) {
			m.message = message
		}
	}
}

// reportStep says what a namespace's step means for its members.
func reportStep(n *namespace) {
	step := n.step
	if len(n.Holds) > 0 && step.State != act.HoldUnneeded && step.State != act.NeedsManualApproval {
		for _, m := range n.Owners(n.Holds[0].Hold().Moves) {
			n.explainWait("steering OLM with a hold on "+n.Holds[0].Hold().String(), m.Package)
		}
	}
	reportPreflight(n)
	switch step.State {
	case act.ChannelSwitchDue:
		if m := n.member(step.Packages[0]); !n.reporter.Enforcing() {
			m.shown, m.message = assess.NotDue, "Enforce would "+step.Intent
		} else if n.reporter.DryRun {
			m.message = "the daemon would " + step.Intent
		}
	case act.PlanOutdated:
		reportOutdated(n)
	case act.PlanImprovable:
		n.showWaiting(assess.UpgradeAvailable, "%s", outOfDate(step))
	case act.WavesConflict:
		reportConflicts(n)
	case act.Busy:
		n.showWaiting(assess.UpgradeAvailable, "another upgrade is under way")
	case act.PlanNeedsCatalog:
		if len(step.Packages) == 0 {
			n.showWaiting(assess.UpgradeAvailable, "plan %s may need steering, and its catalog cannot be read", n.Pending.Name)
		} else {
			n.showWaiting(assess.UpgradeAvailable, "plan %s cannot be matched to the new channels while %s", n.Pending.Name, unreadable(n.Operator(step.Packages[0])))
		}
	case act.PlanNeedsHold:
		n.showIntent("steering OLM to "+step.Hop.String(), step.Intent)
	case act.SteeringBlocked:
		reportFailedSteering(n)
	case act.PlanRefused:
		reportRefusal(n)
	case act.PlanSuperseded:
		n.showWaiting(assess.UpgradeAvailable, "OLM is about to replace plan %s, since the catalog now leads straight to %s", n.Pending.Name, step.Hop)
	case act.PlanInPreflight:
		n.showWaiting(assess.UpgradeAvailable, "checking plan %s", n.Pending.Name)
	case act.PlanDelayed:
		n.showWaiting(assess.UpgradeAvailable, "%s", step.Why)
	case act.PlanApprovable:
		n.showIntent("approving plan "+n.Pending.Name, "approve plan "+n.Pending.Name)
	case act.NeedsManualApproval, act.HoldUnneeded, act.HoldFailed, act.HoldActive, act.ReadingCatalog, act.FollowersBehind,
		act.PlanUnsettled, act.AwaitingPlan, act.PlanNotDue, act.PlanHeld, act.Idle, act.ReinstallDue, act.Reinstalling:
	}
}

func outOfDate(step act.Step) string {
	return fmt.Sprintf("plan %s is out of date: %s", step.Plan.Name, step.Why)
}

func reportOutdated(n *namespace) {
	if first := n.step.Packages[0]; n.step.GivenUp {
		n.reporter.Report(status.Finding{
			Reason: diagnosis.OutdatedPlan, Severity: status.Error, Namespace: n.Name, Package: first, Wave: n.WaveOf(first).Number(),
			Chain:  status.Chain(first+" has no plan that may be approved", outOfDate(n.step)),
			Remedy: remedy.Replace(n.Namespace.Namespace, n.step.Plan),
		})
	}
	n.explainWait(outOfDate(n.step), n.step.Packages...)
}

// reportPreflight reports preflight's findings. An unhealthy predecessor is only a warning, since the diagnosis reports the cause.
func reportPreflight(n *namespace) {
	r := n.reporter
	for _, f := range n.step.Preflight {
		f.Remedy = preflightRemedy(n, f)
		if f.Reason != preflight.PredecessorNotHealthy {
			r.Report(f)
		} else if csv := n.CSVs.Newest(f.Package); csv != nil {
			if m := n.Member(f.Package); m != nil && m.State == assess.Unhealthy {
				n.member(f.Package).message = f.Chain
			}
			f.Severity = status.Warning
			if r.Lasted("predecessor/"+n.Name+"/"+csv.Name, min(startUpTime, r.StallAfter())) || csv.Phase == operators.CSVPhaseFailed {
				r.Report(f)
			}
		}
	}
	if held := act.FirstError(n.step.Preflight); held != nil && held.Reason == preflight.PredecessorNotHealthy {
		n.showWaiting(assess.UpgradeAvailable, "%s", held.Chain)
	} else if held != nil {
		n.showWaiting(assess.Blocked, "%s", held.Chain)
	}
}
